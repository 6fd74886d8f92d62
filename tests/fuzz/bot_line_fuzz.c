#include "fuzz/fuzz.h"
#include "store/level_file.h"
#include "store/order_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error = {0};
    Level *level = level_file_read(TESTS_FOLDER "/samples/level/format-1.json", &error);
    REQUIRE(level);
    Ids ids = ids_of_level(level);
    OrderList orders = {0};
    bool read = bot_orders_parse((const char *)data, size, &ids, 0, &orders, &error);
    fuzz_check_verdict(read, &error);
    if (read) {
        MatchRunner *match = match_start(record_create(level));
        for (int i = 0; i < orders.count; i++)
            match_intend(match, orders.items[i]);
        fuzz_play(match);
    } else {
        level_free(level);
    }
    LIST_FREE(&orders);
    ids_free(&ids);
    return 0;
}
