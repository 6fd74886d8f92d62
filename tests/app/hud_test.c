/* These tests read the panels and the news over a match, as its player does. */

#include "rig/hands.h"
#include "screens/hud/carried.h"
#include "screens/hud/top_bar.h"
#include "support/board.h"

/* Red is the player, and no one moves Blue but the test. */
static Level *duel(const char *vertices, const char *edges)
{
    Level *level = board(vertices, edges);
    level->tribes[RED].control = level->tribes[BLUE].control = CONTROL_HUMAN;
    return level;
}

static Rig *play(Level *level)
{
    Error error = {0};
    level_finish(level, &error);
    assert_string_equal(error.message, "");
    Rig *rig = rig_open(PLAIN_MACHINE);
    rig_play(rig, level);
    return rig;
}

/* Returns every time that is written under the top bar, such as "0:30 0:05". */
static Phrase clocks_shown(const Rig *rig)
{
    enum { TOP_BAR = 62 };
    Phrase clocks = {""};
    for (int i = 0; i < rig->labels.count; i++) {
        const Label *label = &rig->labels.items[i];
        if (label->ink.y > TOP_BAR && strlen(label->text.text) == 4 && label->text.text[1] == ':')
            clocks = phrase("%s%s%s", clocks.text, clocks.text[0] ? " " : "", label->text.text);
    }
    return clocks;
}

static Level *level_with_challenge(ClauseKind kind, int place, int seconds)
{
    Level *level = duel("rv90 -v1 -v900 bv1", "AB20 BC20 CD20");
    Clause challenge = clause_create(kind);
    LIST_PUSH(&challenge.places, place);
    challenge.within = seconds * TICKS_PER_SECOND;
    LIST_PUSH(&level->challenge, challenge);
    return level;
}

TEST(a_challenge_that_is_met_keeps_the_time_that_was_left)
{
    Rig *rig = play(level_with_challenge(GOAL_TAKE, B, 30));
    assert_string_equal(clocks_shown(rig).text, "0:30");
    hand_send(rig, DEVICE_MOUSE, A, B);
    rig_wait(rig, 3);
    assert_true(rig_shows(rig, "Challenge met"));
    Phrase when_met = clocks_shown(rig);
    assert_true(strncmp(when_met.text, "0:2", 3) == 0);
    rig_wait(rig, 10);
    assert_string_equal(clocks_shown(rig).text, when_met.text);
    rig_close(rig);
}

TEST(a_hold_that_has_failed_counts_no_further)
{
    Level *level = level_with_challenge(GOAL_HOLD, B, 8);
    level->challenge.items[0].ticks = 7 * TICKS_PER_SECOND;
    Rig *rig = play(level);
    rig_wait(rig, 5);
    hand_send(rig, DEVICE_MOUSE, A, B);
    rig_wait(rig, 4);
    assert_true(rig_shows(rig, "Challenge missed"));
    assert_string_equal(clocks_shown(rig).text, "0:00");
    rig_close(rig);
}

TEST(the_player_is_told_when_a_supplied_place_falls)
{
    Rig *rig = play(duel("rv5 rv1 bv900", "AB20 BC20"));
    MatchRunner *match = rig_match(rig).match;
    assert_int_equal(match_order(match, order_supply(RED, A, B)), ACCEPTED);
    assert_int_equal(match_order(match, order_send(BLUE, C, B, 50)), ACCEPTED);
    assert_false(rig_shows(rig, "has fallen"));
    rig_wait(rig, 2);
    assert_true(rig_shows(rig, "has fallen, so your routes to it have ended"));
    assert_int_equal(match->sim->vertices[A].supply_to, NO_VERTEX);
    rig_close(rig);
}

TEST(incomes_are_given_by_the_second_and_count_favour)
{
    Level *level = duel("ra5 rs5 bv900", "AB20 BC20");
    level->rules.harvest_ticks = 36;
    level->vertices.items[A].level = 4;
    Rig *rig = play(level);
    assert_true(rig_shows(rig, "+2.2/s"));
    assert_true(rig_shows(rig, "+0.56/s"));
    match_set_difficulty(rig_match(rig).match, DIFFICULTY_GENTLE);
    rig_breathe(rig);
    assert_true(rig_shows(rig, "+3.3/s"));
    rig_close(rig);
}

TEST(objectives_are_not_shown_as_those_of_a_player_who_fights_their_side)
{
    Level *level = duel("rv90 -v900 bv90", "AB20 BC20");
    Clause goal = clause_create(GOAL_TAKE);
    LIST_PUSH(&goal.places, B);
    LIST_PUSH(&level->objectives, goal);
    Rig *rig = play(level);
    assert_false(rig_shows(rig, "Objectives of the"));

    Record *record = record_create(level_copy(level));
    record->controls[RED] = CONTROL_EASY;
    game_go(rig->game, (Destination){.to = SCREEN_MATCH, .match = match_start(record)});
    rig_wait(rig, 1);
    assert_int_equal(rig_match(rig).seat->tribe, BLUE);
    assert_true(rig_shows(rig, "Objectives of the"));
    rig_close(rig);
}

/* Returns how far the map moves to the left. */
static float scroll_with_pointer_in_from_right(Rig *rig, float points)
{
    Rect window = rig->game->ui.canvas->bounds;
    float before = rig_place(rig, A).x;
    hand_move(rig, DEVICE_MOUSE, VEC2(window.w - points, window.h / 2));
    rig_wait(rig, 0.2);
    hand_move(rig, DEVICE_MOUSE, rect_centre(window));
    rig_wait(rig, 0.1);
    return before - rig_place(rig, A).x;
}

static void zoom_in(Rig *rig)
{
    for (int i = 0; i < 6; i++)
        hand_key(rig, DEVICE_KEYBOARD, KEY_ZOOM_IN);
    rig_wait(rig, 1);
}

TEST(the_map_scrolls_at_the_edge_in_fullscreen_unless_no_place_lies_beyond)
{
    Rig *rig = rig_open_field(PLAIN_MACHINE);
    zoom_in(rig);
    assert_true(scroll_with_pointer_in_from_right(rig, 1) == 0);

    hand_key(rig, DEVICE_KEYBOARD, KEY_FULLSCREEN);
    rig_wait(rig, 1);
    assert_true(scroll_with_pointer_in_from_right(rig, 20) == 0);
    assert_true(scroll_with_pointer_in_from_right(rig, 1) > 0);

    hand_key(rig, DEVICE_KEYBOARD, KEY_FIT);
    rig_wait(rig, 1);
    assert_true(scroll_with_pointer_in_from_right(rig, 1) == 0);
    rig_close(rig);
}

static Rect ink_of(const Rig *rig, const char *text)
{
    for (int i = 0; i < rig->labels.count; i++)
        if (strcmp(rig->labels.items[i].text.text, text) == 0)
            return rig->labels.items[i].ink;
    fail_msg("\"%s\" is not shown", text);
    return (Rect){0};
}

TEST(a_patrons_mana_stands_right_under_its_tribes_name)
{
    Level *level = duel("rv5 bv900", "AB20");
    text_replace(&level->tribes[BLUE].name, "Smiths");
    level->tribes[BLUE].patron = PATRON_SVAROG;
    level->tribes[BLUE].mana = 77;
    Rig *rig = play(level);
    Rect name = ink_of(rig, "Smiths");
    Rect mana = ink_of(rig, "77");
    assert_float_equal(mana.x, name.x, 5);
    assert_true(mana.y > name.y + name.h && mana.y < name.y + 2.5F * name.h);
    rig_close(rig);
}

TEST(the_hint_of_stopped_time_keeps_off_the_keepsakes)
{
    Level *level = duel("rv9 bv9", "AB20");
    level->tribes[RED].keepsakes = (KeepsakeList){.items = {(Keepsake)1}, .count = 1};
    Rig *rig = play(level);
    hand_key(rig, DEVICE_KEYBOARD, KEY_HALT);
    rig_breathe(rig);
    const Canvas *canvas = rig->game->ui.canvas;
    Rect corner = top_bar_right_box(canvas);
    corner.h += carried_height(level, RED);
    rect_cut_left(&corner, corner.w - carried_height(level, RED));
    assert_true(rig_shows(rig, "Time is stopped"));
    for (int i = 0; i < rig->labels.count; i++)
        if (strstr(rig->labels.items[i].text.text, "Time is stopped"))
            assert_true(rect_area_shared(rig->labels.items[i].ink, corner) <= 0);
    rig_close(rig);
}

TEST(the_hint_of_stopped_time_gives_way_to_news_in_its_spot)
{
    Rig *rig = play(duel("rv9 bv9", "AB20"));
    hand_key(rig, DEVICE_KEYBOARD, KEY_HALT);
    rig_breathe(rig);
    assert_true(rig_shows(rig, "Time is stopped"));
    toast_news(&rig->game->toast, "News", COLOUR_BAD);
    for (int i = 0; i < rig->labels.count; i++)
        if (strstr(rig->labels.items[i].text.text, "Time is stopped"))
            toast_place_news(&rig->game->toast, rig->labels.items[i].ink);
    rig_tell_window(rig, SDL_WINDOWEVENT_EXPOSED);
    assert_true(rig_shows(rig, "News"));
    assert_false(rig_shows(rig, "Time is stopped"));
    rig_close(rig);
}

TEST(two_of_a_keepsake_are_listed_as_one_entry)
{
    Level *level = duel("rv9 bv9", "AB20");
    level->tribes[BLUE].keepsakes =
        (KeepsakeList){.items = {KEEPSAKE_MOUSE, KEEPSAKE_MOUSE}, .count = 2};
    Rig *rig = play(level);
    hand_key(rig, DEVICE_KEYBOARD, KEY_MENU);
    rig_breathe(rig);
    int entries = 0;
    for (int i = 0; i < rig->labels.count; i++)
        entries += strstr(rig->labels.items[i].text.text, "Popiel's mouse") != NULL;
    assert_int_equal(entries, 1);
    assert_true(rig_shows(rig, "Popiel's mouse ×2"));
    rig_close(rig);
}

TEST(the_pause_menu_says_which_stars_are_missed)
{
    Level *level = level_with_challenge(GOAL_TAKE, B, 2);
    level->par_ticks = TICKS_PER_MINUTE;
    Rig *rig = play(level);
    rig_wait(rig, 3);
    hand_key(rig, DEVICE_KEYBOARD, KEY_MENU);
    rig_breathe(rig);
    assert_true(rig_shows(rig, "Missed: Take"));
    assert_true(rig_shows(rig, "Win within"));
    assert_false(rig_shows(rig, "Missed: Win"));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_hint_of_stopped_time_keeps_off_the_keepsakes),
        IN_SCRATCH(the_hint_of_stopped_time_gives_way_to_news_in_its_spot),
        IN_SCRATCH(two_of_a_keepsake_are_listed_as_one_entry),
        IN_SCRATCH(the_pause_menu_says_which_stars_are_missed),
        IN_SCRATCH(a_challenge_that_is_met_keeps_the_time_that_was_left),
        IN_SCRATCH(a_hold_that_has_failed_counts_no_further),
        IN_SCRATCH(the_player_is_told_when_a_supplied_place_falls),
        IN_SCRATCH(the_map_scrolls_at_the_edge_in_fullscreen_unless_no_place_lies_beyond),
        IN_SCRATCH(incomes_are_given_by_the_second_and_count_favour),
        IN_SCRATCH(objectives_are_not_shown_as_those_of_a_player_who_fights_their_side),
        IN_SCRATCH(a_patrons_mana_stands_right_under_its_tribes_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
