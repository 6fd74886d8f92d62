/* Few changes get past a code's checksums, so the bytes are tried in two ways: as a code, and as a
 * level that must come back the same from its own code. */

#include "fuzz/fuzz.h"
#include "store/level_code.h"
#include "store/level_file.h"

static void check_round_trip(const Level *level)
{
    Error error = {0};
    char *code = level_to_code(level, &error);
    REQUIRE(code);
    Level *again = unfinished_level_from_code(code, &error);
    REQUIRE(again);
    json_t *before = level_to_json(level);
    json_t *after = level_to_json(again);
    REQUIRE(json_equal(before, after));
    json_decref(before);
    json_decref(after);
    level_free(again);
    free(code);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bytes text = {0};
    bytes_append(&text, data, size);
    Error error = {0};
    Level *level = unfinished_level_from_code(text.items, &error);
    fuzz_check_verdict(level != NULL, &error);
    if (!level)
        level = unfinished_level_parse(text.items, size, &(Error){0});
    if (level)
        check_round_trip(level);
    level_free(level);
    LIST_FREE(&text);
    return 0;
}
