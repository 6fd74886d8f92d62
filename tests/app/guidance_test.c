/* Lessons, story cards, introductions and difficulty, worked as a player would. */

#include "sitting.h"
#include "support/board.h"

#define FRAME_SECONDS 0.1

typedef struct {
    Sitting sitting;
    MatchScreenParts parts;
} Table;

/* Returns the ticks that passed. */
static int32_t wait_for(Table *table, int seconds)
{
    int32_t before = table->parts.match->sim->tick;
    sitting_idle(&table->sitting, (int)(seconds / FRAME_SECONDS), FRAME_SECONDS);
    return table->parts.match->sim->tick - before;
}

static vec2s place(const Table *table, int vertex)
{
    return stage_vertex(&match_screen_scene(table->sitting.game->screens.items[0])->stage, vertex);
}

static void drag(Table *table, Uint8 button, int from, int to)
{
    sitting_mouse(&table->sitting, SDL_MOUSEBUTTONDOWN, button, place(table, from));
    sitting_mouse(&table->sitting, SDL_MOUSEBUTTONUP, button, place(table, to));
}

static void click_the_arrow(Table *table)
{
    assert_int_not_equal(table->parts.lessons->now.task.control, KEY_NONE);
    sitting_click(&table->sitting,
                  rect_centre(match_screen_button(sitting_top(&table->sitting),
                                                  table->parts.lessons->now.task.control)));
}

/* The enemy is too weak to stir, and behind a wild place too strong to take. */
static Level *quiet_level(void)
{
    Level *level = board("rv41 -a5 -s5 -v900 ba1", "AB40 AC40 BD40 DE40");
    level->tribes[RED].control = CONTROL_HUMAN;
    level->tribes[BLUE].control = CONTROL_EASY;
    return level;
}

static Clause *add(ClauseList *list, ClauseKind kind, int from, int at)
{
    Clause clause = clause_create(kind);
    clause.text = text_copy("Do as you are shown.");
    clause.from = from;
    clause.at = at;
    LIST_PUSH(list, clause);
    return &list->items[list->count - 1];
}

static MatchRunner *match_on(Level *level, const char *mission)
{
    Error error = {0};
    level_finish(level, &error);
    assert_string_equal(error.message, "");
    Record *record = record_create(level);
    record->mission = text_copy(mission);
    return match_start(record);
}

static void open_match(Table *table, MatchRunner *match)
{
    match_screen_open(table->sitting.game, match, (MatchOptions){0});
    sitting_do(&table->sitting, (SDL_Event){0});
    sitting_do(&table->sitting, (SDL_Event){0});
    table->parts = sitting_match(&table->sitting);
}

static void sit_down(Table *table, MatchRunner *match)
{
    table->sitting = sitting_open();
    open_match(table, match);
}

#define assert_step(table, number) assert_int_equal((table).parts.lessons->step, number)

TEST(each_kind_of_lesson_waits_for_the_mouse)
{
    Level *level = quiet_level();
    level->rules.upgrade_cost = 10;
    level->tribes[RED].mana = SPELL_RULES[SPELL_THUNDERBOLT].mana;
    add(&level->lessons, LESSON_SEND, A, B);
    add(&level->lessons, LESSON_CAPTURE, NO_VERTEX, B);
    add(&level->lessons, LESSON_UPGRADE, NO_VERTEX, B);
    add(&level->lessons, LESSON_SHARE, NO_VERTEX, NO_VERTEX);
    add(&level->lessons, LESSON_CAST, NO_VERTEX, D);
    add(&level->lessons, LESSON_SUPPLY, A, B);
    add(&level->lessons, LESSON_SELECT_ALL, NO_VERTEX, NO_VERTEX);
    Table table;
    sit_down(&table, match_on(level, NULL));
    assert_int_equal(wait_for(&table, 3), 0);
    drag(&table, SDL_BUTTON_LEFT, A, B);

    /* Time runs for the march and the honey, and stops once the upgrade can be paid for. */
    wait_for(&table, 20);
    assert_step(table, 2);
    assert_int_equal(table.parts.match->sim->tribes[RED].honey, 10);
    sitting_click(&table.sitting, place(&table, B));
    for (int step = 2; step <= 4; step++) {
        assert_step(table, step);
        assert_int_equal(wait_for(&table, 1), 0);
        click_the_arrow(&table);
        if (step == 4)
            sitting_click(&table.sitting, place(&table, D));
        wait_for(&table, 2);
    }
    drag(&table, SDL_BUTTON_RIGHT, A, B);
    wait_for(&table, 2);
    click_the_arrow(&table);
    wait_for(&table, 2);
    assert_null(lesson_now(table.parts.lessons));
    assert_true(wait_for(&table, 1) > 0);
    sitting_close(&table.sitting);
}

static Level *level_that_teaches_sending(void)
{
    Level *level = quiet_level();
    add(&level->lessons, LESSON_READ, NO_VERTEX, A);
    add(&level->lessons, LESSON_SEND, A, B);
    return level;
}

TEST(the_hand_starts_from_the_nearest_place_that_can_spare_enough)
{
    /* A is the fullest, D is too weak, and C is nearer than B but may have to be kept. */
    for (int kept = 0; kept <= 1; kept++) {
        Level *level = board("rv90 rv40 rv40 rv4 -v8 -v900 ba1", "AB40 BC40 CD40 DE40 EF40 FG40");
        level->tribes[RED].control = CONTROL_HUMAN;
        level->tribes[BLUE].control = CONTROL_EASY;
        add(&level->lessons, LESSON_CAPTURE, NO_VERTEX, E);
        Clause vow = clause_create(VOW_KEEP);
        LIST_PUSH(&vow.places, kept ? C : D);
        LIST_PUSH(&level->objectives, vow);
        Table table;
        sit_down(&table, match_on(level, NULL));
        assert_int_equal(table.parts.lessons->now.task.from, kept ? B : C);
        sitting_close(&table.sitting);
    }
}

TEST(upgrade_can_be_pressed_again_until_another_place_is_clicked)
{
    Level *level = quiet_level();
    level->tribes[RED].honey = 900;
    Table table;
    sit_down(&table, match_on(level, NULL));
    vec2s button = rect_centre(match_screen_button(sitting_top(&table.sitting), KEY_UPGRADE));
    sitting_click(&table.sitting, place(&table, A));
    for (int press = 1; press <= 3; press++) {
        if (press == 3)
            sitting_click(&table.sitting, place(&table, B));
        sitting_click(&table.sitting, button);
        wait_for(&table, 1);
        assert_int_equal(table.parts.match->sim->vertices[A].level, 1 + MIN(press, 2));
    }
    sitting_close(&table.sitting);
}

TEST(time_runs_for_a_player_who_does_something_else)
{
    Table table;
    sit_down(&table, match_on(level_that_teaches_sending(), NULL));
    sitting_press(&table.sitting, SDL_SCANCODE_RETURN);
    assert_step(table, 1);
    assert_int_equal(wait_for(&table, 1), 0);
    drag(&table, SDL_BUTTON_LEFT, A, C);
    wait_for(&table, 3);
    assert_int_equal(table.parts.match->sim->vertices[C].owner, RED);
    assert_step(table, 1);

    /* Any source will do. */
    drag(&table, SDL_BUTTON_LEFT, C, B);
    wait_for(&table, 2);
    assert_null(lesson_now(table.parts.lessons));
    sitting_close(&table.sitting);
}

TEST(a_text_gives_way_to_a_player_who_plays_on)
{
    Table table;
    sit_down(&table, match_on(level_that_teaches_sending(), NULL));
    assert_int_equal(wait_for(&table, 15), 0);
    assert_step(table, 0);
    drag(&table, SDL_BUTTON_LEFT, A, C);
    assert_true(wait_for(&table, 1) > 0);
    assert_step(table, 1);
    sitting_close(&table.sitting);
}

TEST(a_refusal_goes_once_it_is_put_right_and_other_news_stays)
{
    Table table;
    sit_down(&table, match_on(quiet_level(), NULL));
    Toast *toast = &table.sitting.game->toast;
    sitting_click(&table.sitting, place(&table, B));
    assert_true(toast->news_seconds > 0);
    drag(&table, SDL_BUTTON_LEFT, A, B);
    assert_true(toast->news_seconds <= 0);
    toast_news(toast, "The dragon flies", COLOUR_BAD);
    drag(&table, SDL_BUTTON_LEFT, A, C);
    assert_true(toast->news_seconds > 0);
    sitting_close(&table.sitting);
}

TEST(time_does_not_wait_for_what_cannot_be_done)
{
    Level *level = quiet_level();
    level->vertices.items[A].level = MAX_VERTEX_LEVEL;
    add(&level->lessons, LESSON_UPGRADE, NO_VERTEX, A);
    add(&level->lessons, LESSON_SEND, B, E);
    Table table;
    sit_down(&table, match_on(level, NULL));
    wait_for(&table, 2);
    assert_step(table, 1);
    assert_true(wait_for(&table, 1) > 0);
    sitting_close(&table.sitting);
}

TEST(lessons_can_be_skipped_by_keyboard_and_stay_skipped)
{
    Table table;
    sit_down(&table, match_on(level_that_teaches_sending(), NULL));
    sitting_press(&table.sitting, SDL_SCANCODE_ESCAPE);
    sitting_choose(&table.sitting, "Skip lessons");
    assert_string_equal(sitting_screen(&table.sitting), "Match");
    assert_true(wait_for(&table, 1) > 0);

    sitting_press(&table.sitting, SDL_SCANCODE_ESCAPE);
    sitting_choose(&table.sitting, "Restart");
    table.parts = match_screen_parts(sitting_top(&table.sitting));
    assert_int_equal(table.parts.match->sim->tick, 0);
    assert_true(wait_for(&table, 1) > 0);
    sitting_close(&table.sitting);
}

TEST(a_resumed_match_has_its_messages_and_no_lessons)
{
    Level *level = level_that_teaches_sending();
    add(&level->triggers, TRIGGER_MESSAGE, NO_VERTEX, NO_VERTEX);
    add(&level->triggers, TRIGGER_MESSAGE, NO_VERTEX, NO_VERTEX)->first = 1000;
    MatchRunner *match = match_on(level, NULL);
    match_step(match);
    Table table;
    sit_down(&table, match);
    assert_null(lesson_now(table.parts.lessons));
    assert_int_equal(table.parts.notifications->told.count, 1);
    sitting_choose(&table.sitting, "Messages");
    assert_string_equal(sitting_screen(&table.sitting), "Messages");
    sitting_close(&table.sitting);
}

TEST(time_slows_for_a_message_until_it_is_put_away)
{
    Level *level = quiet_level();
    add(&level->triggers, TRIGGER_MESSAGE, NO_VERTEX, NO_VERTEX)->every = TICKS_PER_SECOND;
    Table table;
    sit_down(&table, match_on(level, NULL));
    wait_for(&table, 1);
    assert_in_range(wait_for(&table, 1), 4, 6);
    sitting_press(&table.sitting, SDL_SCANCODE_ESCAPE);
    assert_string_equal(sitting_screen(&table.sitting), "Paused");
    sitting_press(&table.sitting, SDL_SCANCODE_ESCAPE);
    assert_in_range(wait_for(&table, 2), 39, 41);
    sitting_close(&table.sitting);
}

/* The enemy defeats the ally in the first second. */
static int messages_after_a_betrayal_at(int32_t tick)
{
    Level *level = board("rv41 -v900 ba30 ga1", "AB40 BC40 CD20");
    level->tribes[RED].control = CONTROL_HUMAN;
    level->tribes[RED].team = level->tribes[GREEN].team = 1;
    Clause *betrayal = add(&level->triggers, TRIGGER_BETRAY, NO_VERTEX, NO_VERTEX);
    betrayal->tribe = GREEN;
    betrayal->first = tick;
    MatchRunner *match = match_on(level, NULL);
    match_order(match, order_send(BLUE, C, D, 100));
    Table table;
    sit_down(&table, match);
    sitting_press(&table.sitting, SDL_SCANCODE_ESCAPE);
    wait_for(&table, 5);
    int told = table.parts.notifications->told.count;
    sitting_close(&table.sitting);
    return told;
}

TEST(a_defeated_ally_is_not_said_to_betray)
{
    assert_int_equal(messages_after_a_betrayal_at(5), 1);
    assert_int_equal(messages_after_a_betrayal_at(60), 0);
}

static Level *level_with_a_gord(const char *briefing)
{
    Level *level = quiet_level();
    level->briefing = text_copy(briefing);
    level->spells.count = 0;
    level->vertices.items[D].kind = KIND_GORD;
    return level;
}

TEST(a_mission_introduces_a_piece_once)
{
    Table table;
    sit_down(&table, match_on(level_with_a_gord("Go."), "first"));
    sitting_press(&table.sitting, SDL_SCANCODE_RETURN);
    assert_string_equal(sitting_screen(&table.sitting), "Something new");
    sitting_press(&table.sitting, SDL_SCANCODE_RETURN);
    assert_string_equal(sitting_screen(&table.sitting), "Match");
    sitting_close(&table.sitting);

    sit_down(&table, match_on(level_with_a_gord("Go."), "second"));
    sitting_press(&table.sitting, SDL_SCANCODE_RETURN);
    assert_string_equal(sitting_screen(&table.sitting), "Match");
    sitting_close(&table.sitting);
}

TEST(a_level_with_no_briefing_introduces_a_piece_at_full_speed)
{
    Table table;
    sit_down(&table, match_on(level_with_a_gord(NULL), NULL));
    assert_in_range(wait_for(&table, 1), 19, 21);
    assert_int_equal(table.parts.notifications->waiting.count, 1);
    assert_true(table.parts.notifications->seconds == 0);
    wait_for(&table, 5);
    assert_true(table.parts.notifications->seconds > 0);
    sitting_close(&table.sitting);
}

/* A crowded map, or one that is moved, can leave a card over a place. */
TEST(no_card_keeps_a_place_from_being_pressed)
{
    Table table;
    sit_down(&table, match_on(level_with_a_gord(NULL), NULL));
    wait_for(&table, 6);
    Rect *card = &table.parts.notifications->card;
    *card = rect_around(place(&table, A), card->w, card->h);
    sitting_do(&table.sitting, (SDL_Event){0});
    sitting_click(&table.sitting, place(&table, A));
    assert_true(order_input_has_selected(table.parts.order_input, A));
    sitting_close(&table.sitting);
}

TEST(the_pause_menu_changes_the_difficulty_and_a_restart_keeps_it)
{
    Table table;
    sit_down(&table, match_on(quiet_level(), "first"));
    wait_for(&table, 1);
    sitting_press(&table.sitting, SDL_SCANCODE_ESCAPE);
    sitting_focus(&table.sitting, "Difficulty");
    sitting_press(&table.sitting, SDL_SCANCODE_RIGHT);
    assert_int_equal(table.parts.match->record->difficulty, DIFFICULTY_FIERCE);
    assert_int_equal(table.parts.match->record->gentlest, DIFFICULTY_FAIR);
    assert_int_equal(profile_settings(table.sitting.game->profile).difficulty, DIFFICULTY_FIERCE);
    sitting_click_on(&table.sitting, "Restart");
    const MatchRunner *again = match_screen_parts(sitting_top(&table.sitting)).match;
    assert_int_equal(again->record->gentlest, DIFFICULTY_FIERCE);
    sitting_close(&table.sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_kind_of_lesson_waits_for_the_mouse),
        IN_SCRATCH(the_hand_starts_from_the_nearest_place_that_can_spare_enough),
        IN_SCRATCH(upgrade_can_be_pressed_again_until_another_place_is_clicked),
        IN_SCRATCH(time_runs_for_a_player_who_does_something_else),
        IN_SCRATCH(a_text_gives_way_to_a_player_who_plays_on),
        IN_SCRATCH(a_refusal_goes_once_it_is_put_right_and_other_news_stays),
        IN_SCRATCH(time_does_not_wait_for_what_cannot_be_done),
        IN_SCRATCH(lessons_can_be_skipped_by_keyboard_and_stay_skipped),
        IN_SCRATCH(a_resumed_match_has_its_messages_and_no_lessons),
        IN_SCRATCH(time_slows_for_a_message_until_it_is_put_away),
        IN_SCRATCH(a_defeated_ally_is_not_said_to_betray),
        IN_SCRATCH(a_mission_introduces_a_piece_once),
        IN_SCRATCH(a_level_with_no_briefing_introduces_a_piece_at_full_speed),
        IN_SCRATCH(no_card_keeps_a_place_from_being_pressed),
        IN_SCRATCH(the_pause_menu_changes_the_difficulty_and_a_restart_keeps_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
