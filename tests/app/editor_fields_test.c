/* What is typed in the editor and on the skirmish screen is stored whole, or refused. */

#include "editing.h"
#include "level_edit/edges.h"
#include "level_edit/tribes.h"
#include "level_edit/vertices.h"

/* Two homes face each other across a mirror, and the third place is on its axis. */
static Level *three_places(void)
{
    Document *document = document_create(blank_level("Three", 5));
    document->symmetry = SYMMETRY_LEFT_RIGHT;
    int home = edit_place(document, KIND_VILLAGE, (Point){.x = -8});
    edit_join(document, home, edit_place(document, KIND_VILLAGE, (Point){.y = 6}), EDGE_ROAD);
    Level *level = level_copy(document->level);
    document_free(document);
    return level;
}

static void select_place(Sitting *sitting, int vertex)
{
    sitting_click(sitting, stage_vertex(editor_screen_stage(sitting_top(sitting)), vertex));
}

static const LevelVertex *place(Sitting *sitting, int vertex)
{
    return &editing_level(sitting)->vertices.items[vertex];
}

TEST(a_refused_number_leaves_nothing_of_its_start_behind)
{
    static const char *const REFUSED[] = {"12abc", "1.5", "1e3", "1.000", "2000000", "-4", ""};
    Sitting sitting = editing_start(three_places());
    select_place(&sitting, 0);
    editing_type_in(&sitting, "Warriors", "1,000");
    assert_int_equal(place(&sitting, 0)->garrison, 1000);
    for (int i = 0; i < COUNT_OF(REFUSED); i++) {
        editing_type_in(&sitting, "Warriors", REFUSED[i]);
        sitting_press(&sitting, SDL_SCANCODE_RETURN);
        assert_string_equal(editing_shown(&sitting, "Warriors"), REFUSED[i]);
        assert_int_equal(place(&sitting, 0)->garrison, 1000);
        sitting_press(&sitting, SDL_SCANCODE_TAB);
        assert_string_equal(editing_shown(&sitting, "Warriors"), "1000");
        assert_true(sitting_shows(&sitting, phrase("“%s” was not kept", REFUSED[i]).text));
    }
    sitting_click_on(&sitting, "Undo");
    assert_int_equal(place(&sitting, 0)->garrison, 30);
    sitting_close(&sitting);
}

TEST(a_tribe_takes_a_patron_and_a_list_of_spells_that_can_be_undone)
{
    Sitting sitting = editing_start(three_places());
    assert_int_equal(editing_level(&sitting)->tribes[0].patron, PATRON_PERUN);
    assert_int_equal(editing_level(&sitting)->tribes[1].patron, PATRON_VELES);
    static const char *const PRESSES[] = {"Tribes",  "Vistulans",         "Patron",
                                          "Svarog",  "March with Svarog", "Spells of its own",
                                          "War cry", "Wildfire"};
    for (int i = 0; i < COUNT_OF(PRESSES); i++)
        sitting_choose(&sitting, PRESSES[i]);
    TribeRules rules = level_tribe_rules(editing_level(&sitting), 0);
    SpellList wanted = {3, {SPELL_WAR_CRY, SPELL_HEARTH_WALL, SPELL_SUN_HAMMER}};
    assert_int_equal(rules.patron, PATRON_SVAROG);
    assert_memory_equal(&rules.spells, &wanted, sizeof wanted);
    for (int step = 0; step < 4; step++)
        sitting_click_on(&sitting, "Undo");
    assert_int_equal(editing_level(&sitting)->tribes[0].patron, PATRON_PERUN);
    assert_false(editing_level(&sitting)->tribes[0].lists_spells);
    sitting_close(&sitting);
}

TEST(a_mission_is_given_its_prizes_and_the_patrons_that_it_allows)
{
    Sitting sitting = editing_start(three_places());
    sitting_click_on(&sitting, "Rules");
    sitting_choose(&sitting, "Wins over");
    sitting_choose(&sitting, "Gives");
    sitting_choose(&sitting, "Mokosh");
    sitting_click_on(&sitting, "Save");
    Level *saved = unfinished_level_file_read(LEVEL_PATH, &(Error){0});
    CampaignPart part = saved->campaign;
    level_free(saved);
    assert_int_equal(part.god, FIRST_PATRON);
    assert_int_equal(part.keepsake, FIRST_KEEPSAKE);
    assert_true(part.welcomes[PATRON_MOKOSH] && !part.welcomes[PATRON_VELES]);
    sitting_close(&sitting);
}

TEST(a_refused_number_gives_each_selected_place_its_own_back)
{
    Sitting sitting = editing_start(three_places());
    sitting_click_on(&sitting, "Select all");
    editing_type_in(&sitting, "Warriors", "77x");
    assert_true(sitting_shows(&sitting, "Type one number"));
    assert_int_equal(place(&sitting, 0)->garrison, 30);
    assert_int_equal(place(&sitting, 2)->garrison, 10);
    sitting_close(&sitting);
}

TEST(ids_positions_times_and_seeds_are_stored_whole_or_not_at_all)
{
    Sitting sitting = editing_start(three_places());
    sitting_click_on(&sitting, "Symmetry");
    select_place(&sitting, 2);
    editing_type_in(&sitting, "Id", "village-1");
    assert_true(sitting_shows(&sitting, "That id is taken."));
    assert_string_equal(place(&sitting, 2)->id, "village-3");
    editing_type_in(&sitting, "To the east", "4");
    assert_true(sitting_shows(&sitting, "on its axis"));
    editing_type_in(&sitting, "To the south", "7,25");
    assert_true(place(&sitting, 2)->at.x == 0 && place(&sitting, 2)->at.y == 7.25);

    sitting_click_on(&sitting, "Rules");
    editing_type_in(&sitting, "Storm from", "3:75");
    assert_int_equal(editing_level(&sitting)->rules.storm_tick, USUAL_STORM_TICK);
    sitting_click_on(&sitting, "Land");
    editing_type_in(&sitting, "Seed", "9223372036854775808");
    assert_int_equal(editing_level(&sitting)->seed, 5);
    editing_type_in(&sitting, "Seed", "9 007 199 254 740 993");
    assert_int_equal(editing_level(&sitting)->seed, 9007199254740993);
    sitting_close(&sitting);
}

TEST(a_click_from_one_field_into_another_selects_its_text)
{
    Sitting sitting = editing_start(three_places());
    select_place(&sitting, 0);
    sitting_click_on(&sitting, "Name");
    sitting_click_on(&sitting, "Warriors");
    sitting_type(&sitting, "45");
    assert_int_equal(place(&sitting, 0)->garrison, 45);
    sitting_close(&sitting);
}

TEST(a_place_is_given_a_landmark_that_suits_it)
{
    Sitting sitting = editing_start(three_places());
    select_place(&sitting, 0);
    sitting_click_on(&sitting, "Landmark");
    assert_int_equal(place(&sitting, 0)->look, LOOK_BONFIRE);
    sitting_click_on(&sitting, "Undo");
    assert_int_equal(place(&sitting, 0)->look, LOOK_USUAL);
    sitting_close(&sitting);
}

TEST(a_keystroke_adds_to_a_long_title)
{
    Level *level = three_places();
    free(level->title);
    level->title = text_format("%03000d", 7);
    Sitting sitting = editing_start(level);
    sitting_click_on(&sitting, "Story");
    sitting_focus(&sitting, "Title");
    sitting_press(&sitting, SDL_SCANCODE_END);
    sitting_type(&sitting, "水");
    assert_int_equal(strlen(editing_level(&sitting)->title), 3000 + strlen("水"));
    assert_true(sitting_shows(&sitting, "cannot show these letters: U+6C34"));
    sitting_close(&sitting);
}

TEST(a_standoff_is_listed_as_a_problem_until_the_storm_ends_it)
{
    Level *level = three_places();
    level->rules.storm_tick = 0;
    level->tribes[0].patron = level->tribes[1].patron = PATRON_NONE;
    level->vertices.items[2].garrison = MAX_START_AMOUNT;
    Sitting sitting = editing_start(level);
    sitting_click_on(&sitting, "Fairness");
    while (!sitting_shows(&sitting, "With no winner: 100 of 100"))
        assert_true(sitting_shows(&sitting, "Matches played") ||
                    sitting_shows(&sitting, "With no winner: 100"));
    sitting_click_on(&sitting, "Close");
    sitting_click_on(&sitting, "Problems");
    assert_true(sitting_shows(&sitting, "A standoff"));
    sitting_click_on(&sitting, "End it with the storm");
    assert_true(sitting_shows(&sitting, "Ready to play"));
    sitting_close(&sitting);
}

TEST(a_skirmish_does_not_start_from_a_seed_that_was_refused)
{
    Sitting sitting = sitting_open();
    game_push(sitting.game, skirmish_screen(sitting.game));
    sitting_focus(&sitting, "Seed");
    sitting_type(&sitting, "1.5");
    assert_true(sitting_shows(&sitting, "whole number"));
    assert_true(control_named(&sitting.game->ui, "Start")->disabled);
    for (int i = 0; i < 2; i++)
        sitting_press(&sitting, SDL_SCANCODE_BACKSPACE);
    sitting_type(&sitting, " 000");
    sitting_click_on(&sitting, "Start");
    assert_int_equal(sitting.game->last_skirmish.seed, 1000);
    sitting_close(&sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_refused_number_leaves_nothing_of_its_start_behind),
        IN_SCRATCH(a_tribe_takes_a_patron_and_a_list_of_spells_that_can_be_undone),
        IN_SCRATCH(a_mission_is_given_its_prizes_and_the_patrons_that_it_allows),
        IN_SCRATCH(a_refused_number_gives_each_selected_place_its_own_back),
        IN_SCRATCH(ids_positions_times_and_seeds_are_stored_whole_or_not_at_all),
        IN_SCRATCH(a_click_from_one_field_into_another_selects_its_text),
        IN_SCRATCH(a_place_is_given_a_landmark_that_suits_it),
        IN_SCRATCH(a_keystroke_adds_to_a_long_title),
        IN_SCRATCH(a_standoff_is_listed_as_a_problem_until_the_storm_ends_it),
        IN_SCRATCH(a_skirmish_does_not_start_from_a_seed_that_was_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
