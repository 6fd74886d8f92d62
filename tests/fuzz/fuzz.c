#include "fuzz/fuzz.h"

#include <math.h>
#include <string.h>

#include "land/decorations.h"
#include "match/replay.h"
#include "store/record_file.h"

enum { TICKS_PLAYED = 90, SIGHT = 8 };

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
    Land *land = land_create(level);
    Point first = level->vertices.items[0].at;
    vec2s at = {{(float)first.x, (float)first.y}};
    DecorationList near = {0};
    land_decorations(land, (MapArea){glms_vec2_subs(at, SIGHT), glms_vec2_adds(at, SIGHT)}, &near);
    REQUIRE(isfinite(land_sample(land, at).water) && isfinite(land_road_point(land, 0, 0.5F).x));
    LIST_FREE(&near);
    land_free(land);
}

void fuzz_play(MatchRunner *match)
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
