/* Continue, named saves, replays and rewind, as a player at the keyboard meets them. */

#include "screens/match/match_screen.h"
#include "sitting.h"

enum { SEED = 4, HEAD_START = 60 };

#define FRAME_SECONDS 0.05

/* Presses a control, which must lead to this screen. */
static void choose(Sitting *sitting, const char *control, const char *screen)
{
    sitting_idle(sitting, 1, FRAME_SECONDS);
    sitting_choose(sitting, control);
    sitting_skip_story(sitting);
    assert_string_equal(sitting_screen(sitting), screen);
}

static void press(Sitting *sitting, SDL_Scancode key, const char *screen)
{
    sitting_press(sitting, key);
    assert_string_equal(sitting_screen(sitting), screen);
}

/* Checks how many matches the shelf holds, and returns the newest. */
static Summary newest(Sitting *sitting, Shelf shelf, int expected_count)
{
    SaveList list = saves_list(sitting->game->profile, shelf);
    assert_int_equal(list.count, expected_count);
    Summary summary = list.items[0].summary;
    saves_free_list(&list);
    return summary;
}

static MatchRunner *match_under_way(int32_t tick)
{
    MatchRunner *match = random_match(SEED);
    play_to(match, tick);
    assert_int_equal(match_outcome_for(match, record_player(match->record)), OUTCOME_UNDECIDED);
    return match;
}

static void keep_match(Sitting *sitting, int32_t tick)
{
    MatchRunner *match = match_under_way(tick);
    saves_keep(sitting->game->profile, &(SaveSlot){0}, match);
    match_free(match);
}

static void open_menu(Sitting *sitting)
{
    game_replace_all(sitting->game, main_menu_screen(sitting->game));
}

TEST(a_restart_leaves_only_the_new_attempt_to_continue)
{
    Sitting sitting = sitting_open();
    keep_match(&sitting, HEAD_START);
    open_menu(&sitting);
    choose(&sitting, "Continue", "Paused");
    choose(&sitting, "Restart", "Match");
    assert_int_equal(count_saves(sitting.game->profile, SHELF_UNFINISHED), 0);
    sitting_idle(&sitting, HEAD_START / 2, FRAME_SECONDS);
    game_close_screens(sitting.game);
    assert_in_range(newest(&sitting, SHELF_UNFINISHED, 1).last_tick, 1, HEAD_START - 1);
    assert_int_equal(newest(&sitting, SHELF_REPLAYS, 1).last_tick, HEAD_START);
    sitting_close(&sitting);
}

TEST(a_briefing_leads_back_to_where_the_match_was_chosen)
{
    Sitting sitting = sitting_open();
    open_menu(&sitting);
    choose(&sitting, "Campaign", "Campaign");
    choose(&sitting, "Play", "Briefing");
    press(&sitting, SDL_SCANCODE_ESCAPE, "Campaign");
    choose(&sitting, "Back", "Main menu");
    choose(&sitting, "Skirmish", "Skirmish");
    choose(&sitting, "Start", "Briefing");
    int64_t seed = sitting.game->last_skirmish.seed;
    press(&sitting, SDL_SCANCODE_ESCAPE, "Skirmish");
    choose(&sitting, "Start", "Briefing");
    choose(&sitting, "Begin", "Match");
    assert_int_equal(match_screen_scene(sitting_top(&sitting))->stage.level->seed, seed);
    sitting_close(&sitting);
}

TEST(the_match_last_opened_is_the_one_to_continue)
{
    Sitting sitting = sitting_open();
    keep_match(&sitting, HEAD_START);
    keep_match(&sitting, 1);
    game_push(sitting.game, library_screen(sitting.game));
    sitting_focus(&sitting, "Continue");
    sitting_press(&sitting, SDL_SCANCODE_DOWN); /* The older match is in the next row. */
    press(&sitting, SDL_SCANCODE_RETURN, "Paused");
    game_close_screens(sitting.game);
    assert_int_equal(newest(&sitting, SHELF_UNFINISHED, 2).last_tick, HEAD_START);
    sitting_close(&sitting);
}

TEST(a_damaged_save_is_offered_only_once)
{
    Sitting sitting = sitting_open();
    keep_match(&sitting, HEAD_START);
    keep_match(&sitting, 1);
    SaveList list = saves_list(sitting.game->profile, SHELF_UNFINISHED);
    char *text = read_text(list.items[0].path);
    text[strlen(text) / 2] = '\0';
    write_text(list.items[0].path, text);
    free(text);
    saves_free_list(&list);

    open_menu(&sitting);
    choose(&sitting, "Continue", "Main menu");
    assert_contains(sitting.game->toast.notice.message, "set aside");
    choose(&sitting, "Continue", "Paused");
    assert_int_equal(newest(&sitting, SHELF_UNFINISHED, 1).last_tick, HEAD_START);
    sitting_close(&sitting);
}

TEST(a_named_save_is_kept_with_its_picture_until_it_is_deleted)
{
    Sitting sitting = sitting_open();
    match_screen_open(sitting.game, match_under_way(HEAD_START), (MatchOptions){0});
    choose(&sitting, "Save", "Save the match");
    press(&sitting, SDL_SCANCODE_BACKSPACE, "Save the match");
    press(&sitting, SDL_SCANCODE_RETURN, "Save the match");
    sitting_do(&sitting, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "Gród %s"}});
    press(&sitting, SDL_SCANCODE_RETURN, "Paused");
    assert_contains(sitting.game->toast.news.text, "Saved as");
    assert_string_equal(newest(&sitting, SHELF_NAMED, 1).name.text, "Gród %s");
    assert_int_equal(count_files("matches", ".jpg"), 1);

    game_replace_all(sitting.game, library_screen(sitting.game));
    choose(&sitting, "Delete", "Delete this match?");
    press(&sitting, SDL_SCANCODE_RETURN, "Saves and replays");
    assert_int_equal(count_saves(sitting.game->profile, SHELF_NAMED), 1);
    choose(&sitting, "Delete", "Delete this match?");
    choose(&sitting, "Delete", "Saves and replays");
    assert_int_equal(count_saves(sitting.game->profile, SHELF_NAMED), 0);
    assert_int_equal(count_files("matches", ".jpg"), 0);
    sitting_close(&sitting);
}

TEST(several_replays_are_deleted_at_once)
{
    enum { REPLAYS = 7 };
    Sitting sitting = sitting_open();
    for (int i = 0; i < REPLAYS; i++) {
        MatchRunner *match = match_under_way(HEAD_START);
        text_replace(&match->record->level->title, phrase("War %d", i).text);
        saves_keep_abandoned(sitting.game->profile, &(SaveSlot){0}, match);
        match_free(match);
    }
    game_push(sitting.game, library_screen(sitting.game));
    choose(&sitting, "Delete several", "Saves and replays");
    choose(&sitting, "War 6", "Saves and replays");
    sitting_click_on(&sitting, "War 5");
    choose(&sitting, "Delete", "Delete the selected matches?");
    choose(&sitting, "Keep them", "Saves and replays");
    assert_int_equal(count_saves(sitting.game->profile, SHELF_REPLAYS), REPLAYS);
    choose(&sitting, "Delete", "Delete the selected matches?");
    choose(&sitting, "Delete", "Saves and replays");
    assert_string_equal(newest(&sitting, SHELF_REPLAYS, REPLAYS - 2).title.text, "War 4");

    choose(&sitting, "Delete several", "Saves and replays");
    choose(&sitting, "Select all", "Saves and replays");
    choose(&sitting, "War 2", "Saves and replays");
    choose(&sitting, "Delete", "Delete the selected matches?");
    choose(&sitting, "Delete", "Saves and replays");
    assert_string_equal(newest(&sitting, SHELF_REPLAYS, 1).title.text, "War 2");
    sitting_close(&sitting);
}

TEST(a_save_that_fails_does_not_claim_to_be_kept)
{
    write_text("matches", "a file where the folder should be");
    Sitting sitting = sitting_open();
    match_screen_open(sitting.game, match_under_way(HEAD_START), (MatchOptions){0});
    choose(&sitting, "Save", "Save the match");
    choose(&sitting, "Save", "Paused");
    assert_contains(sitting.game->toast.news.text, "could not be saved");
    sitting_close(&sitting);
}

TEST(a_rewind_plays_on_from_the_chosen_moment_and_keeps_the_original)
{
    enum { SKIP_TICKS = 5 * TICKS_PER_SECOND };
    Sitting sitting = sitting_open();
    MatchRunner *match = match_under_way(SKIP_TICKS + HEAD_START);
    make_winner(match, 1);
    saves_keep(sitting.game->profile, &(SaveSlot){0}, match);
    match_screen_open(sitting.game, match, (MatchOptions){0});
    choose(&sitting, "Rewind", "Replay");
    press(&sitting, SDL_SCANCODE_ESCAPE, "Defeat");
    choose(&sitting, "Rewind", "Replay");
    /* These keys skip to the end, where no one can take command, and then to five seconds in. */
    press(&sitting, SDL_SCANCODE_RIGHT, "Replay");
    press(&sitting, SDL_SCANCODE_RIGHT, "Replay");
    press(&sitting, SDL_SCANCODE_RETURN, "Replay");
    press(&sitting, SDL_SCANCODE_LEFT, "Replay");
    press(&sitting, SDL_SCANCODE_LEFT, "Replay");
    press(&sitting, SDL_SCANCODE_RIGHT, "Replay");
    press(&sitting, SDL_SCANCODE_RETURN, "Match");
    sitting_idle(&sitting, HEAD_START, FRAME_SECONDS);
    press(&sitting, SDL_SCANCODE_SPACE, "Match");
    sitting_idle(&sitting, 2, FRAME_SECONDS);
    game_close_screens(sitting.game);

    Summary branch = newest(&sitting, SHELF_UNFINISHED, 1);
    assert_true(branch.rewound);
    assert_in_range(branch.last_tick, SKIP_TICKS + 1, SKIP_TICKS + 2);
    assert_int_equal(newest(&sitting, SHELF_REPLAYS, 1).outcome, OUTCOME_DEFEAT);
    sitting_close(&sitting);
}

/* The enemy gives up at 0:20. */
static MatchRunner *won_by_surrender(void)
{
    MapRecipe recipe = mapgen_recipe(SEED);
    MatchRunner *match = match_start(record_create(mapgen_generate(&recipe)));
    play_to(match, 20 * TICKS_PER_SECOND);
    make_winner(match, 0);
    return match;
}

static void await_turning_point(Sitting *sitting)
{
    while (sitting_shows(sitting, "Looking for the turning point"))
        SDL_Delay(1);
}

TEST(the_turning_point_arrives_without_moving_a_control_and_a_win_can_be_rewound_to_it)
{
    Sitting sitting = sitting_open();
    const Ui *ui = &sitting.game->ui;
    match_screen_open(sitting.game, won_by_surrender(), (MatchOptions){0});
    sitting_idle(&sitting, 20, FRAME_SECONDS);
    sitting_focus(&sitting, "Charts");
    Rect before = control_named(ui, "Rewind")->box;
    await_turning_point(&sitting);
    assert_int_equal(ui_focused_control(ui), control_index(ui, "Charts"));
    assert_memory_equal(&control_named(ui, "Rewind")->box, &before, sizeof before);
    assert_true(sitting_shows(&sitting, "Turning point at 0:20: your chances rose"));
    assert_true(sitting_shows(&sitting, "gave up at 0:20."));
    choose(&sitting, "Rewind", "Replay");
    press(&sitting, SDL_SCANCODE_RETURN, "Match");
    assert_int_equal(match_screen_parts(sitting_top(&sitting)).match->sim->tick / TICKS_PER_SECOND,
                     15);
    sitting_close(&sitting);
}

TEST(a_replay_that_is_opened_by_itself_finds_its_own_turning_point)
{
    enum { MOST_LOOKS = 3000, MILLISECONDS_A_LOOK = 20 };
    Sitting sitting = sitting_open();
    MatchRunner *match = won_by_surrender();
    Replay *replay = replay_open(record_copy(match_record(match)), &(Error){0});
    match_free(match);
    game_push(sitting.game, replay_screen(sitting.game, replay, 0));
    assert_int_equal(replay_sim(replay)->tick, 0);
    sitting_idle(&sitting, 2, FRAME_SECONDS);
    Rect timeline = control_named(&sitting.game->ui, "Timeline")->box;
    sitting_mouse(&sitting, SDL_MOUSEMOTION, 0,
                  VEC2(timeline.x + timeline.w - 2, rect_centre(timeline).y));
    const Tooltip *tooltip = &sitting.game->ui.tooltip;
    for (int looks = 0; strcmp(tooltip->body.text, "The turning point") != 0; looks++) {
        assert_true(looks < MOST_LOOKS);
        SDL_Delay(MILLISECONDS_A_LOOK);
        sitting_idle(&sitting, 1, FRAME_SECONDS);
    }
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_restart_leaves_only_the_new_attempt_to_continue),
        IN_SCRATCH(a_briefing_leads_back_to_where_the_match_was_chosen),
        IN_SCRATCH(the_match_last_opened_is_the_one_to_continue),
        IN_SCRATCH(a_damaged_save_is_offered_only_once),
        IN_SCRATCH(a_named_save_is_kept_with_its_picture_until_it_is_deleted),
        IN_SCRATCH(several_replays_are_deleted_at_once),
        IN_SCRATCH(a_save_that_fails_does_not_claim_to_be_kept),
        IN_SCRATCH(a_rewind_plays_on_from_the_chosen_moment_and_keeps_the_original),
        IN_SCRATCH(
            the_turning_point_arrives_without_moving_a_control_and_a_win_can_be_rewound_to_it),
        IN_SCRATCH(a_replay_that_is_opened_by_itself_finds_its_own_turning_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
