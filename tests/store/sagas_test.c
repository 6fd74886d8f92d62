/* The Saga in the player's folder. */

#include "store/player/sagas.h"

#include "base/os.h"
#include "store/player/transfer.h"
#include "support/board_matches.h"
#include "support/files.h"
#include "support/sagas.h"

enum { DAY = 20270102, KEPT_TICK = 60, KEPT_ROW = 3 };

static const char SAMPLE[] = TESTS_FOLDER "/samples/saga/format-1.json";

static SagaRun begin(Profile *profile, SagaRun run, int row)
{
    sagas_begin(profile, &run);
    win_down_to(&run, row);
    sagas_keep(profile, &run);
    return run;
}

/* It has a run that was won, a Saga of the day on the river, and a run in mid-battle. */
static Profile *played_profile(const char *folder)
{
    assert_true(os_make_folder(folder, &(Error){0}));
    Profile *profile = profile_open(folder, test_jobs());
    begin(profile, saga_start(1, PATRON_VELES, 0), SAGA_ROWS);
    begin(profile, saga_start_daily(DAY), 2);
    SagaRun run = begin(profile, saga_start(2, PATRON_VELES, 1), KEPT_ROW);
    go_to_first_open(&run);
    sagas_keep(profile, &run);
    MatchRunner *battle = sagas_open_battle(profile, SAGA_OWN, &(PlaySettings){0});
    play_to(battle, KEPT_TICK);
    sagas_keep_battle(profile, SAGA_OWN, battle, (PlaySettings){.percent = 75});
    match_free(battle);
    return profile;
}

static int32_t battles_tick(Profile *profile)
{
    MatchRunner *battle = sagas_open_battle(profile, SAGA_OWN, &(PlaySettings){0});
    int32_t tick = battle->sim->tick;
    match_free(battle);
    return tick;
}

static int open_vow(const Profile *profile)
{
    return sagas_chronicle(profile)->patrons[PATRON_VELES].open_vow;
}

static void assert_as_played(Profile *profile)
{
    assert_int_equal(open_vow(profile), 1);
    assert_int_equal(sagas_run(profile, SAGA_DAILY)->day, DAY);
    assert_int_equal(saga_stop(sagas_run(profile, SAGA_OWN))->row, KEPT_ROW);
    assert_int_equal(battles_tick(profile), KEPT_TICK);
}

static void assert_same_run(const SagaRun *a, const SagaRun *b)
{
    assert_true(a->phase == b->phase && a->steps == b->steps && a->started == b->started);
    assert_int_equal(a->visit_count, b->visit_count);
    assert_int_equal(saga_summary(a).score, saga_summary(b).score);
    assert_memory_equal(&a->stores, &b->stores, sizeof a->stores);
    assert_memory_equal(&a->baggage, &b->baggage, offsetof(Baggage, keepsakes));
    assert_int_equal(a->baggage.keepsakes.count, b->baggage.keepsakes.count);
    assert_memory_equal(&a->offer, &b->offer, sizeof a->offer);
}

static void take_a_step(SagaRun *run)
{
    if (run->phase == SAGA_ON_RIVER)
        go_to_first_open(run);
    else if (run->phase == SAGA_IN_BATTLE)
        saga_settle(run, run->visit_count != KEPT_ROW + 1, 1000);
    else if (run->phase == SAGA_AT_PRIZE)
        saga_take(run, run->offer.items[0]);
    else
        for (int option = 0; option < MEETING_OPTIONS; option++)
            saga_meet(run, option);
}

TEST(a_run_comes_back_as_it_stood_after_every_step)
{
    Profile *profile = profile_open(".", test_jobs());
    SagaRun run = begin(profile, saga_start(INT64_MIN, PATRON_VELES, 0), 0);
    while (!saga_is_over(&run)) {
        take_a_step(&run);
        sagas_keep(profile, &run);
        close_quietly(profile);
        profile = profile_open(".", test_jobs());
        assert_same_run(sagas_run(profile, SAGA_OWN), &run);
    }
    assert_int_equal(sagas_chronicle(profile)->runs.count, 1);
    close_quietly(profile);
}

TEST(a_battle_is_kept_until_it_is_settled_and_never_among_the_saves)
{
    close_quietly(played_profile("."));
    assert_false(os_file_exists("matches"));
    Profile *profile = profile_open(".", test_jobs());
    assert_as_played(profile);
    SagaRun run = *sagas_run(profile, SAGA_OWN);
    saga_settle(&run, false, KEPT_TICK);
    go_to_first_open(&run);
    sagas_keep(profile, &run);
    close_quietly(profile);

    profile = profile_open(".", test_jobs());
    assert_int_equal(battles_tick(profile), 0);
    close_quietly(profile);
}

TEST(a_new_run_ends_the_old_one_and_a_days_second_try_is_practice)
{
    Profile *profile = played_profile(".");
    assert_true(begin(profile, saga_start_daily(DAY), SAGA_ROWS).practice);
    assert_false(chronicle_day(sagas_chronicle(profile), DAY)->won);
    begin(profile, saga_start(3, PATRON_VELES, 0), 0);
    close_quietly(profile);

    profile = profile_open(".", test_jobs());
    assert_int_equal(sagas_run(profile, SAGA_OWN)->seed, 3);
    assert_int_equal(sagas_chronicle(profile)->runs.count, 3);
    close_quietly(profile);
}

TEST(a_copy_of_the_game_that_is_behind_undoes_no_defeat)
{
    close_quietly(played_profile("."));
    Profile *behind = profile_open(".", test_jobs());
    Profile *ahead = profile_open(".", test_jobs());
    SagaRun run = *sagas_run(ahead, SAGA_OWN);
    saga_settle(&run, false, KEPT_TICK);
    sagas_keep(ahead, &run);
    close_quietly(ahead);
    profile_save_again(behind);
    close_quietly(behind);

    Profile *profile = profile_open(".", test_jobs());
    assert_same_run(sagas_run(profile, SAGA_OWN), &run);
    close_quietly(profile);
}

static void write_spoilt(const char *sound, const char *old, const char *new)
{
    const char *at = strstr(sound, old);
    assert_non_null(at);
    char *spoilt = text_format("%.*s%s%s", (int)(at - sound), sound, new, at + strlen(old));
    write_text("saga.json", spoilt);
    free(spoilt);
}

TEST(damage_costs_only_the_part_that_it_is_in)
{
    static const struct {
        const char *sound, *spoilt, *words;
        bool chronicle, run, battle;
    } CASES[] = {
        {"\"open_vow\": 1", "\"open_vow\": 11", "open_vow", .run = true, .battle = true},
        {"\"phase\": \"battle\"", "\"phase\": \"meeting\"", "own.run", .chronicle = true},
        {"\"row\": 3", "\"row\": 9", "has not come to this row", .chronicle = true},
        {"\"vertices\"", "\"vortices\"", "own.battle.level", .chronicle = true, .run = true},
    };
    char *sound = read_text(SAMPLE);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        write_spoilt(sound, CASES[i].sound, CASES[i].spoilt);
        Profile *profile = profile_open(".", test_jobs());
        assert_notice(profile, CASES[i].words);
        close_quietly(profile);
        assert_true(os_file_exists(phrase("saga.json.damaged-%d", i + 1).text));

        profile = profile_open(".", test_jobs());
        assert_non_null(sagas_run(profile, SAGA_DAILY));
        assert_int_equal(open_vow(profile), CASES[i].chronicle);
        assert_int_equal(sagas_run(profile, SAGA_OWN) != NULL, CASES[i].run);
        assert_int_equal(CASES[i].run && battles_tick(profile) > 0, CASES[i].battle);
        close_quietly(profile);
    }
    free(sound);
}

TEST(a_newer_file_is_left_alone)
{
    char *sound = read_text(SAMPLE);
    write_spoilt(sound, "\"format\": 1", "\"format\": 2");
    free(sound);
    char *newer = read_text("saga.json");
    Profile *profile = profile_open(".", test_jobs());
    assert_null(sagas_run(profile, SAGA_OWN));
    begin(profile, saga_start(1, PATRON_VELES, 0), 1);
    assert_notice(profile, "left alone");
    profile_close(profile);
    assert_file_holds("saga.json", newer);
    free(newer);
}

/* A file holds a river only as its seed, so a released seed's river must never change. */
TEST(a_released_file_opens_on_the_same_river)
{
    char *text = read_text(SAMPLE);
    write_text("saga.json", text);
    free(text);
    Profile *profile = profile_open(".", test_jobs());
    assert_as_played(profile);
    const SagaRun *run = sagas_run(profile, SAGA_OWN);
    uint64_t digest = 0;
    for (const SagaRow *row = run->river.rows; row < run->river.rows + SAGA_ROWS; row++)
        for (const SagaStop *stop = row->stops; stop < row->stops + row->count; stop++)
            digest =
                hash_text(digest, phrase("%d %u %d %d %d", (int)stop->kind, stop->ways,
                                         (int)stop->threat, (int)stop->twist, (int)stop->meeting)
                                      .text);
    assert_int_equal(digest, 0x89F694A0B8E8528DU);
    close_quietly(profile);
}

TEST(the_saga_travels_in_a_profile_and_replaces_no_run_that_is_going_on)
{
    Profile *there = played_profile("there");
    char *text = transfer_pack(there, &(Error){0});
    write_text("profile.json", text);
    free(text);
    close_quietly(there);

    for (int busy = false; busy <= true; busy++) {
        const char *folder = busy ? "busy" : "new";
        assert_true(os_make_folder(folder, &(Error){0}));
        Profile *here = profile_open(folder, test_jobs());
        begin(here, saga_start(7, PATRON_PERUN, 0), busy);
        assert_true(transfer_load(here, "profile.json", &(Transferred){0}, &(Error){0}));
        close_quietly(here);
        here = profile_open(folder, test_jobs());
        assert_int_equal(open_vow(here), 1);
        if (busy)
            assert_int_equal(sagas_run(here, SAGA_OWN)->seed, 7);
        else
            assert_as_played(here);
        close_quietly(here);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_run_comes_back_as_it_stood_after_every_step),
        IN_SCRATCH(a_battle_is_kept_until_it_is_settled_and_never_among_the_saves),
        IN_SCRATCH(a_new_run_ends_the_old_one_and_a_days_second_try_is_practice),
        IN_SCRATCH(a_copy_of_the_game_that_is_behind_undoes_no_defeat),
        IN_SCRATCH(damage_costs_only_the_part_that_it_is_in),
        IN_SCRATCH(a_newer_file_is_left_alone),
        IN_SCRATCH(a_released_file_opens_on_the_same_river),
        IN_SCRATCH(the_saga_travels_in_a_profile_and_replaces_no_run_that_is_going_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
