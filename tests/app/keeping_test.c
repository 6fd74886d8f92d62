/* However a match is left, what was played is kept, and what was not played replaces nothing. */

#include "sitting.h"
#include "store/record_file.h"

enum { SEED = 4, HEAD_START = 60 };

#define FRAME_SECONDS 0.05

static const char OUT[] = "m.json";

static void choose(Sitting *sitting, const char *control, const char *screen)
{
    sitting_idle(sitting, 1, FRAME_SECONDS);
    sitting_choose(sitting, control);
    assert_string_equal(sitting_screen(sitting), screen);
}

static void open_match(Sitting *sitting, MatchRunner *match, const char *record_path)
{
    game_go(sitting->game,
            (Destination){.to = SCREEN_MATCH, .match = match, .options.record_path = record_path});
    sitting_send(sitting, (SDL_Event){0}, 0, true);
}

static MatchRunner *match_under_way(void)
{
    MatchRunner *match = random_match(SEED);
    play_to(match, HEAD_START);
    return match;
}

/* Does what `play m.json --record m.json` does. */
static Sitting play_over_own_file(MatchRunner *match)
{
    assert_true(record_file_write(OUT, match_record(match), &(Error){0}));
    Sitting sitting = sitting_open();
    open_match(&sitting, match, OUT);
    return sitting;
}

static int32_t ticks_in(const char *path)
{
    Record *record = record_file_read(path, &(bool){false}, &(Error){0});
    assert_non_null(record);
    int32_t ticks = record->last_tick;
    record_free(record);
    return ticks;
}

/* Returns the last tick of the only match on a shelf, or -1 if it has none. */
static int32_t ticks_on(Sitting *sitting, Shelf shelf)
{
    SaveList list = saves_list(sitting->game->profile, shelf);
    assert_in_range(list.count, 0, 1);
    int32_t ticks = list.count > 0 ? ticks_in(list.items[0].path) : -1;
    saves_free_list(&list);
    return ticks;
}

static void play_a_little_and_quit(Sitting *sitting)
{
    sitting_idle(sitting, 10, FRAME_SECONDS);
    game_close_screens(sitting->game);
}

TEST(a_restart_over_the_record_moves_the_old_match_to_the_replays)
{
    static const Control FIRST_TRIBE[] = {CONTROL_HUMAN, CONTROL_CLASSIC};
    for (int i = 0; i < COUNT_OF(FIRST_TRIBE); i++) {
        void *folder = NULL;
        assert_int_equal(scratch_enter(&folder), 0);
        MatchRunner *match = match_under_way();
        match->record->controls[0] = FIRST_TRIBE[i];
        Sitting sitting = play_over_own_file(match);
        choose(&sitting, "Restart", "Match");
        play_a_little_and_quit(&sitting);
        assert_int_equal(ticks_on(&sitting, SHELF_REPLAYS), HEAD_START);
        assert_in_range(ticks_in(OUT), 1, HEAD_START - 1);
        sitting_close(&sitting);
        assert_int_equal(scratch_leave(&folder), 0);
    }
}

TEST(a_restart_spares_the_record_if_the_replay_cannot_be_written)
{
    write_text("matches", "a file where the folder should be");
    Sitting sitting = play_over_own_file(match_under_way());
    choose(&sitting, "Restart", "Match");
    play_a_little_and_quit(&sitting);
    assert_int_equal(ticks_in(OUT), HEAD_START);
    sitting_close(&sitting);
}

TEST(no_way_on_from_a_result_replaces_the_finished_match)
{
    static const char *const WAYS[][2] = {{"Retry"}, {"Rewind", "Take command"}};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        MatchRunner *match = match_under_way();
        make_winner(match, 1);
        int32_t end = match->sim->tick;
        Sitting sitting = play_over_own_file(match);
        choose(&sitting, WAYS[i][0], WAYS[i][1] ? "Replay" : "Match");
        if (WAYS[i][1]) {
            sitting_click_on(&sitting, WAYS[i][1]);
            sitting_click_on(&sitting, "Let time run");
        }
        play_a_little_and_quit(&sitting);
        assert_int_equal(ticks_in(OUT), end);
        sitting_close(&sitting);
    }
}

TEST(a_dropped_file_keeps_the_match_that_it_replaces)
{
    Sitting sitting = play_over_own_file(match_under_way());
    choose(&sitting, "Resume", "Match");
    sitting_idle(&sitting, 10, FRAME_SECONDS);
    int32_t played = match_screen_parts(sitting_top(&sitting)).match->sim->tick;
    assert_true(played > HEAD_START);
    open_dropped_file(sitting.game, DATA_FOLDER "/levels/campaign/01-the-clearing.json");
    game_close_screens(sitting.game);
    assert_int_equal(ticks_on(&sitting, SHELF_UNFINISHED), played);
    assert_int_equal(ticks_in(OUT), played);
    sitting_close(&sitting);
}

static MatchRunner *first_mission(Sitting *sitting)
{
    return match_start(
        mission_record(&sitting->game->campaign->missions.items[0], sitting->game->profile));
}

static void begin(Sitting *sitting)
{
    sitting_skip_story(sitting);
    sitting_choose(sitting, "Begin");
    while (!sitting_is_on(sitting, "Match"))
        sitting_press(sitting, SDL_SCANCODE_RETURN);
}

TEST(a_match_that_never_began_writes_nothing)
{
    enum { BACK, QUIT, GENTLER, WAIT_AT_LESSON, RESTART, WAYS };
    for (int way = 0; way < WAYS; way++) {
        MatchRunner *earlier = match_under_way();
        assert_true(record_file_write(OUT, match_record(earlier), &(Error){0}));
        match_free(earlier);
        Sitting sitting = sitting_open();
        open_match(&sitting, first_mission(&sitting), OUT);
        sitting_skip_story(&sitting);
        if (way == BACK) {
            sitting_choose(&sitting, "Back");
            sitting_skip_story(&sitting);
            assert_string_equal(sitting_screen(&sitting), "Campaign");
        }
        if (way == GENTLER) {
            sitting_focus(&sitting, "Difficulty");
            sitting_press(&sitting, SDL_SCANCODE_LEFT);
        }
        if (way >= WAIT_AT_LESSON)
            begin(&sitting);
        if (way == RESTART) {
            sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
            choose(&sitting, "Restart", "Match");
        }
        play_a_little_and_quit(&sitting);
        profile_flush(sitting.game->profile);
        assert_int_equal(ticks_in(OUT), HEAD_START);
        assert_int_equal(count_files("matches", ""), 0);
        sitting_close(&sitting);
    }
}

static void assert_as_it_was_left(Sitting *sitting)
{
    choose(sitting, "Resume", "Match");
    MatchScreenParts parts = match_screen_parts(sitting_top(sitting));
    int32_t tick = parts.match->sim->tick;
    sitting_idle(sitting, 10, FRAME_SECONDS);
    assert_int_equal(parts.match->sim->tick, tick);
    assert_true(parts.match->paused);
    assert_true(SPEEDS[parts.match->pacer.speed] == 3);
    assert_true(control_named(&sitting->game->ui, "75%")->chosen);
}

/* Nothing but these three changes after the match is opened. */
TEST(continue_and_load_restore_the_speed_the_share_and_stopped_time)
{
    Sitting sitting = sitting_open();
    open_match(&sitting, match_under_way(), NULL);
    choose(&sitting, "Resume", "Match");
    static const char *const PRESSES[] = {"Stop time", "Faster", "Faster", "75%", "Menu"};
    for (int i = 0; i < COUNT_OF(PRESSES); i++)
        sitting_click_on(&sitting, PRESSES[i]);
    choose(&sitting, "Save", "Save the match");
    choose(&sitting, "Save", "Paused");
    sitting_close(&sitting);

    sitting = sitting_open();
    game_go(sitting.game, (Destination){.to = SCREEN_HOME});
    choose(&sitting, "Continue", "Paused");
    assert_as_it_was_left(&sitting);

    SaveList named = saves_list(sitting.game->profile, SHELF_NAMED);
    assert_true(resume_save(sitting.game, &named.items[0]));
    saves_free_list(&named);
    assert_as_it_was_left(&sitting);
    sitting_close(&sitting);
}

TEST(continue_goes_on_with_the_lesson_that_was_left)
{
    Sitting sitting = sitting_open();
    open_match(&sitting, first_mission(&sitting), NULL);
    begin(&sitting);
    MatchScreenParts parts = match_screen_parts(sitting_top(&sitting));
    match_step(parts.match);
    lessons_continue(parts.lessons);
    sitting_press(&sitting, SDL_SCANCODE_ESCAPE);
    choose(&sitting, "Quit to menu", "Main menu");
    choose(&sitting, "Continue", "Paused");
    choose(&sitting, "Resume", "Match");
    const Lessons *lessons = match_screen_parts(sitting_top(&sitting)).lessons;
    assert_non_null(lesson_now(lessons));
    assert_int_equal(lessons->step, 1);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_restart_over_the_record_moves_the_old_match_to_the_replays),
        IN_SCRATCH(a_restart_spares_the_record_if_the_replay_cannot_be_written),
        IN_SCRATCH(no_way_on_from_a_result_replaces_the_finished_match),
        IN_SCRATCH(a_dropped_file_keeps_the_match_that_it_replaces),
        IN_SCRATCH(a_match_that_never_began_writes_nothing),
        IN_SCRATCH(continue_and_load_restore_the_speed_the_share_and_stopped_time),
        IN_SCRATCH(continue_goes_on_with_the_lesson_that_was_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
