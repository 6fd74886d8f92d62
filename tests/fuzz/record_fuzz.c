#include "fuzz/fuzz.h"
#include "store/player/summary.h"
#include "store/record_file.h"

/* Nearly every change spoils a checksum, so this gives the orders to a match that has none. */
static void play_unchecked(const Record *record)
{
    Record *blank = record_create(level_copy(record->level));
    for (int t = 0; t < MAX_TRIBES; t++)
        blank->controls[t] = CONTROL_HUMAN;
    MatchRunner *match = match_start(blank);
    for (int i = 0; i < record->orders.count; i++) {
        while (match->sim->tick < record->orders.items[i].tick && !match->sim->finished)
            match_step(match);
        match_order(match, record->orders.items[i].order);
    }
    fuzz_play(match);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error = {0};
    Node root = fuzz_parse(data, size, &error);
    summary_from_json(root.value, &(Summary){0});
    Record *record = record_from_json(&root);
    json_decref(root.value);
    fuzz_check_verdict(record != NULL, &error);
    if (!record)
        return 0;
    fuzz_make_landscape(record->level);
    play_unchecked(record);
    MatchRunner *match = match_resume(record, MAX_TICK, &error);
    fuzz_check_verdict(match != NULL, &error);
    if (match)
        fuzz_play(match);
    return 0;
}
