#include "screens/match/attempt.h"

#include "sim/objectives.h"

Attempt attempt_begin(Game *game, MatchRunner *match, Scene *scene, MatchOptions options)
{
    Attempt attempt = {.match = match,
                       .seat = match_join(match, record_player(match->record)),
                       .options = options};
    attempt.saver = match_saver_create(game, match, attempt.seat, scene, &options);
    /* A room's match may have been won while this player was away. */
    attempt.concluded = match_is_over(match) && !options.together;
    if (game->profile && match->record->mission)
        attempt.earlier_best = profile_mission(game->profile, match->record->mission,
                                               level_version(match->record->level));
    return attempt;
}

void attempt_end(Attempt *attempt)
{
    match_saver_save(&attempt->saver);
    match_saver_write_record(&attempt->saver);
    match_free(attempt->match);
}

Outcome attempt_outcome(const Attempt *attempt)
{
    return match_outcome_for(attempt->match, attempt->seat->tribe);
}

void attempt_update(Attempt *attempt, Game *game, float seconds)
{
    MatchRunner *match = attempt->match;
    match_saver_update(&attempt->saver, seconds);
    if (attempt->concluded || !match_is_over(match))
        return;
    attempt->concluded = true;
    if (attempt_outcome(attempt) == OUTCOME_VICTORY)
        profile_mission_won(game->profile, match_record(match), sim_challenge_met(match->sim));
    match_saver_write_record(&attempt->saver);
}

void attempt_restart(Attempt *attempt, Game *game)
{
    const Record *old = attempt->match->record;
    Record *record = record_create(level_copy(old->level));
    record->mission = text_copy(old->mission);
    record->seed =
        (int64_t)((uint64_t)old->seed + 1); /* The opponents must not repeat themselves. */
    memcpy(record->controls, old->controls, sizeof record->controls);
    MatchRunner *match = match_start(record);
    match_set_difficulty(match, old->difficulty);
    MatchOptions options = {.record_path = match_saver_abandon(&attempt->saver),
                            .skirmish = attempt->options.skirmish,
                            .no_lessons = attempt->options.no_lessons,
                            .restarted = true,
                            .heard = attempt->options.heard};
    game_go(game, (Destination){.to = SCREEN_MATCH, .match = match, .options = options});
}

void attempt_look_back(const Attempt *attempt, Game *game, Destination viewer)
{
    Error error = {0};
    viewer.replay = replay_open(record_copy(match_record(attempt->match)), &error);
    viewer.options.stakes = attempt->options.stakes;
    if (viewer.replay)
        game_go(game, viewer);
    else
        toast_notice(&game->toast, &error);
}

void attempt_go_back(const Attempt *attempt, Game *game)
{
    if (attempt->options.stakes.held) {
        game_go(game, (Destination){.to = SCREEN_RIVER, .saga = attempt->options.stakes.saga});
        return;
    }
    game_go(game, (Destination){.to = SCREEN_HOME});
    if (attempt->match->record->mission)
        game_go(game, (Destination){.to = SCREEN_CAMPAIGN});
    else if (attempt->options.skirmish)
        game_go(game, (Destination){.to = SCREEN_SKIRMISH});
}
