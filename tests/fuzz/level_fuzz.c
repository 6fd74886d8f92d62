#include "fuzz/fuzz.h"
#include "store/level_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error = {0};
    Node root = fuzz_parse(data, size, &error);
    Level *level = level_from_json(&root);
    json_decref(root.value);
    fuzz_check_verdict(level != NULL, &error);
    if (level) {
        fuzz_make_landscape(level);
        fuzz_play(match_start(record_create(level)));
    }
    return 0;
}
