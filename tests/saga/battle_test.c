/* The Saga's levels, and the scout that finds those that can be won. */

#include "saga/battle.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "level/waves.h"
#include "match/match.h"
#include "saga/scout.h"
#include "saga/vows.h"
#include "store/level_file.h"
#include "store/level_version.h"
#include "support/sagas.h"

enum { DRAGONS_ROW = 3, LAST_BATTLES_ROW = 9 };

static Patron patron_for(int seed)
{
    return (Patron)(FIRST_PATRON + seed % GOD_COUNT);
}

/* A battle is kept as a record, so its level must pass all that a level's file must. */
static void assert_reads_back(const SagaRun *run, const SagaStop *stop, int draft)
{
    Error error = {0};
    Level *level = saga_draft_level(run, stop, draft);
    Node root = node_root(level_to_json(level), &error);
    Level *again = level_from_json(&root);
    assert_string_equal(error.message, "");
    assert_int_equal(again->tribes[CHIEF_TRIBE].chief, stop->enemy.chief);
    assert_int_equal(again->tribes[PLAYER_TRIBE].keepsakes.count, run->baggage.keepsakes.count);
    if (stop->twist == TWIST_ALLY)
        assert_int_equal(again->tribes[again->tribe_count - 1].banner, BANNER_TEAL);
    if (stop->twist == TWIST_LONGSHIPS)
        assert_int_not_equal(again->land.sea, SEA_AUTOMATIC);
    assert_non_null(again->ending);
    /* Sentences put their own "the" before a tribe's name. */
    for (int t = 0; t < again->tribe_count; t++)
        assert_false(again->tribes[t].name && strncmp(again->tribes[t].name, "The ", 4) == 0);
    level_free(again);
    level_free(level);
    json_decref(root.value);
}

TEST(every_stop_makes_a_sound_level_in_any_draft)
{
    enum { SEEDS = 22 };
    for (int seed = 0; seed < SEEDS; seed++) {
        SagaRun run = saga_start(seed, patron_for(seed), seed % (SAGA_VOWS + 1));
        win_down_to(&run, seed % SAGA_ROWS);
        for (const SagaRow *row = run.river.rows; row < run.river.rows + SAGA_ROWS; row++)
            for (const SagaStop *stop = row->stops; stop < row->stops + row->count; stop++)
                if (stop->kind != STOP_MEETING)
                    assert_reads_back(&run, stop, (seed + stop->row) % (SAGA_LAST_DRAFT + 1));
    }
}

static int warriors_of(const SagaRun *run, int draft, int tribe)
{
    Level *level = saga_draft_level(run, &run->river.rows[DRAGONS_ROW].stops[0], draft);
    int warriors = 0;
    for (int v = 0; v < level->vertices.count; v++)
        if (level->vertices.items[v].owner == tribe)
            warriors += level->vertices.items[v].garrison;
    level_free(level);
    return warriors;
}

TEST(stores_boosts_and_vows_reach_the_battle)
{
    const SagaRun plain = saga_start(1, PATRON_PERUN, 0);
    int own = warriors_of(&plain, 0, PLAYER_TRIBE);
    int foes = warriors_of(&plain, 0, CHIEF_TRIBE);
    SagaRun run = plain;
    run.stores.warriors = 10;
    run.baggage.own_boost = run.baggage.foe_boost = 100;
    assert_int_equal(warriors_of(&run, 0, PLAYER_TRIBE), 2 * (own + 10));
    assert_int_equal(warriors_of(&run, 0, CHIEF_TRIBE), 2 * foes);
    run = saga_start(1, PATRON_PERUN, 1);
    assert_true(warriors_of(&run, 0, CHIEF_TRIBE) > foes);
    assert_true(warriors_of(&plain, SAGA_LAST_DRAFT, PLAYER_TRIBE) > 5 * own);
}

static uint64_t battles_version(const SagaRun *run)
{
    Record *record = saga_battle_record(run);
    uint64_t version = level_version(record->level);
    record_free(record);
    return version;
}

TEST(a_great_foe_who_has_won_is_met_again_on_other_ground)
{
    SagaRun run = saga_start(1, PATRON_PERUN, 0);
    win_down_to(&run, DRAGONS_ROW);
    run.baggage.own_boost = run.baggage.foe_boost = 0;
    go_to_first_open(&run);
    uint64_t first = battles_version(&run);
    saga_spend_rewind(&run);
    assert_true(battles_version(&run) == first);
    saga_settle(&run, false, 1);
    go_to_first_open(&run);
    assert_true(battles_version(&run) != first);
}

/* Plays the scout's own trial again. */
static bool is_won_by(const SagaRun *run, Control control)
{
    enum { MOST_TICKS = 10 * TICKS_PER_MINUTE };
    Record *record = saga_battle_record(run);
    record->seed++;
    MatchRunner *match = match_start(record);
    match_set_control(match, PLAYER_TRIBE, control);
    while (match_outcome_for(match, PLAYER_TRIBE) == OUTCOME_UNDECIDED &&
           match->sim->tick < MOST_TICKS)
        match_step(match);
    bool won = match_outcome_for(match, PLAYER_TRIBE) == OUTCOME_VICTORY;
    match_free(match);
    return won;
}

/* The digest is what tools/compare-builds compares between compilers. */
TEST(the_scout_finds_the_same_winnable_drafts_with_threads_and_without)
{
    enum { SEEDS = 4 };
    JobQueue *no_threads = job_queue_create(0);
    uint64_t digest = 0;
    int redrawn = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        SagaRun run = saga_start(seed, patron_for(seed), SAGA_VOWS - 1);
        SagaScout *threaded = saga_scout_start(&run, test_jobs());
        SagaScout *stepped = saga_scout_start(&run, no_threads);
        while (job_queue_run_step(no_threads))
            continue;
        for (int lane = 0; lane < SAGA_LANES; lane++) {
            assert_true(saga_scout_is_done(stepped, lane));
            int draft = saga_scout_draft(stepped, lane);
            assert_int_equal(saga_scout_draft(threaded, lane), draft);
            SagaRun sailed = run;
            saga_go(&sailed, lane, draft);
            assert_true(is_won_by(&sailed, CONTROL_HARD) || is_won_by(&sailed, CONTROL_MASTER));
            digest = hash_mix(digest, battles_version(&sailed));
            redrawn += draft > 0;
        }
        saga_scout_free(threaded);
        saga_scout_free(stepped);
    }
    job_queue_free(no_threads);
    assert_true(redrawn > 0);
    printf("digest %016" PRIx64 "\n", digest);
}

static const SagaStop *first_waves(const SagaRun *run)
{
    for (const SagaRow *row = run->river.rows; row < run->river.rows + SAGA_ROWS; row++)
        for (const SagaStop *stop = row->stops; stop < row->stops + row->count; stop++)
            if (stop->kind == STOP_BATTLE && stop->twist == TWIST_WAVES)
                return stop;
    return NULL;
}

TEST(no_opponents_spell_or_flight_looses_a_war_camps_guard)
{
    enum { SEEDS = 12, TICKS = 100 * TICKS_PER_SECOND, MANA = 1000, LEAST_GUARD = 400 };
    for (int seed = 0; seed < SEEDS; seed++) {
        SagaRun run = saga_start(seed, seed % 2 ? PATRON_STRIBOG : PATRON_VELES, 0);
        Level *level = saga_draft_level(&run, first_waves(&run), 0);
        level->tribes[CHIEF_TRIBE].patron = seed % 4 < 2 ? PATRON_STRIBOG : PATRON_VELES;
        for (int t = 0; t < level->tribe_count; t++) {
            level->tribes[t].mana = MANA;
            level->tribes[t].control = CONTROL_HARD;
        }
        MatchRunner *match = match_start(record_create(level));
        int camp = level_war_camp(level);
        for (int tick = 0; tick < TICKS; tick++) {
            match_step(match);
            assert_true(match->sim->vertices[camp].garrison > LEAST_GUARD);
        }
        match_free(match);
    }
}

TEST(a_scout_may_be_dropped_in_the_middle_of_its_trials)
{
    JobQueue *no_threads = job_queue_create(0);
    SagaRun run = saga_start(1, PATRON_PERUN, 0);
    win_down_to(&run, LAST_BATTLES_ROW);
    SagaScout *scout = saga_scout_start(&run, no_threads);
    for (int step = 0; step < 3 * SAGA_LANES; step++)
        assert_true(job_queue_run_step(no_threads));
    saga_scout_free(scout);
    assert_false(job_queue_run_step(no_threads));
    job_queue_free(no_threads);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stop_makes_a_sound_level_in_any_draft),
        cmocka_unit_test(stores_boosts_and_vows_reach_the_battle),
        cmocka_unit_test(a_great_foe_who_has_won_is_met_again_on_other_ground),
        cmocka_unit_test(the_scout_finds_the_same_winnable_drafts_with_threads_and_without),
        cmocka_unit_test(no_opponents_spell_or_flight_looses_a_war_camps_guard),
        cmocka_unit_test(a_scout_may_be_dropped_in_the_middle_of_its_trials),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
