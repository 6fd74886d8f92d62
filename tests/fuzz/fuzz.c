#include "fuzz/fuzz.h"

#include <string.h>

#include "match/replay.h"
#include "store/record_file.h"

enum { TICKS_PLAYED = 90 };

Node fuzz_parse(const uint8_t *data, size_t size, Error *error)
{
    return node_root(json_parse((const char *)data, size, error), error);
}

void fuzz_check_verdict(bool read, const Error *error)
{
    REQUIRE(read != error_is_set(error));
    Error printable = *error;
    text_make_printable(printable.message);
    REQUIRE(strcmp(printable.message, error->message) == 0);
}

void fuzz_make_landscape(const Level *level)
{
    (void)level;
}

void fuzz_play(Match *match)
{
    for (int i = 0; i < TICKS_PLAYED; i++)
        match_step(match);

    Error error = {0};
    char *text = json_tidy(record_to_json(match_record(match), NULL));
    Node root = fuzz_parse((const uint8_t *)text, strlen(text), &error);
    Record *record = record_from_json(&root);
    REQUIRE(record);
    Replay *replay = replay_open(record, &error);
    REQUIRE(replay);
    replay_seek(replay, match->sim->tick / 2);
    replay_free(replay);
    json_decref(root.value);
    free(text);
    match_free(match);
}
