#include "support/board_matches.h"

#include "store/record_file.h"

Level *alliance(const char *vertices, const char *edges)
{
    Level *level = board(vertices, edges);
    level->tribes[RED].team = level->tribes[GREEN].team = 1;
    return level;
}

MatchRunner *start_match(Level *level)
{
    Error error = {0};
    level_finish(level, &error);
    assert_string_equal(error.message, "");
    return match_start(record_create(level));
}

void assert_replays_and_free(MatchRunner *match)
{
    Error error = {0};
    Node root = node_root(record_to_json(match_record(match), NULL), &error);
    Record *record = record_from_json(&root);
    json_decref(root.value);
    assert_string_equal(error.message, "");
    MatchRunner *again = match_resume(record, MAX_TICK, &error);
    assert_string_equal(error.message, "");
    assert_int_equal(sim_winner(again->sim), sim_winner(match->sim));
    assert_int_equal(again->refused, match->refused);
    match_free(again);
    match_free(match);
}
