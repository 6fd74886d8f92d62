/* The sentences that the screens build from a level and its state. */

#include "base/language.h"
#include "screens/editor/wording.h"
#include "screens/help/features.h"
#include "screens/hud/map_tooltips.h"
#include "screens/match/result_stars.h"
#include "screens/words/verdict.h"
#include "screens/words/words.h"
#include "support/board.h"

static void assert_reads(const Level *level, const Clause *clause, const char *expected)
{
    Phrase words = words_for_objective_in_full(level, clause);
    assert_string_equal(words.text, expected);
}

TEST(an_objective_names_its_places_if_they_all_have_names)
{
    Level *level = board("rv9 -v9 bv9", "AB10 BC10");
    level->vertices.items[A].name = text_copy("The old oak");
    level->vertices.items[B].name = text_copy("Tyniec");
    Clause take = clause_create(GOAL_TAKE);
    LIST_PUSH(&take.places, A);
    assert_reads(level, &take, "Take the old oak");
    LIST_PUSH(&take.places, B);
    assert_reads(level, &take, "Take the old oak and Tyniec");
    LIST_PUSH(&take.places, C);
    assert_reads(level, &take, "Take the 3 marked places");
    take.text = text_copy("Light 100% of the beacons");
    take.within = 90 * TICKS_PER_SECOND;
    assert_reads(level, &take, "Light 100% of the beacons (within 1:30)");
    clause_free(&take);
    level_free(level);
}

static Phrase names_in(const Level *level)
{
    FeatureList met = features_in(level, RED);
    Phrase names = {""};
    for (int i = 0; i < met.count; i++)
        names = phrase("%s %s", names.text, feature_page(met.items[i]).name);
    return names;
}

TEST(a_spell_is_a_feature_only_where_there_is_mana_for_it)
{
    Level *level = board("rv9 -g9 bv9", "AB10 BC10");
    level->spells = (SpellList){.count = 1, .items = {SPELL_FROST}};
    level->edges.items[1].kind = EDGE_RIVER;
    assert_string_equal(names_in(level).text, " gord river");
    level->vertices.items[C].kind = KIND_SHRINE;
    assert_string_equal(names_in(level).text, " gord frost river");
    level_free(level);
}

TEST(a_problem_away_from_its_card_names_the_clause)
{
    Level *level = board("rv9 bv9", "AB10");
    LIST_PUSH(&level->objectives, clause_create(GOAL_HOLD));
    level_derive(level);
    Problems problems = {0};
    level_find_problems(level, &problems);
    assert_int_equal(problems.count, 1);
    Phrase words = problem_words_in_full(level, problems.items);
    assert_string_equal(words.text, "Hold places: “Where” is not filled in.");
    LIST_FREE(&problems);
    level_free(level);
}

TEST(the_fall_of_a_nameless_place_agrees_with_its_building)
{
    Sim *sim = board_start(board("rv9 bg9", "AB10"));
    PostMortem facts = {.fallen = A, .fall_tick = 75 * TICKS_PER_SECOND};
    sim->tick = facts.fall_tick;
    Mistakes last_blow = words_for_mistakes(sim, &facts);
    assert_string_equal(last_blow.items[0].text.text,
                        "Your village fell at 1:15, for want of defenders.");
    sim->tick = 2 * facts.fall_tick;
    Mistakes village = words_for_mistakes(sim, &facts);
    assert_string_equal(village.items[0].text.text,
                        "Your village fell at 1:15, and you never won it back.");
    language_load(DATA_FOLDER);
    language_set(LANGUAGE_POLISH);
    village = words_for_mistakes(sim, &facts);
    facts.fallen = B;
    Mistakes gord = words_for_mistakes(sim, &facts);
    language_set(LANGUAGE_ENGLISH);
    assert_non_null(strstr(village.items[0].text.text, "Twoja wieś padła o"));
    assert_non_null(strstr(gord.items[0].text.text, "Twój gród padł o"));
    board_free(sim);
}

TEST(two_stars_fill_the_first_two_rosettes)
{
    Awards awards = {.items = {{.earned = true}, {.earned = false}, {.had = true}}, .count = 3};
    assert_int_equal(award_on_rosette(&awards, 0), 0);
    assert_int_equal(award_on_rosette(&awards, 1), 2);
    assert_int_equal(award_on_rosette(&awards, 2), 1);
}

TEST(a_ford_tells_its_next_tide)
{
    Level *level = board("rv9 bv9", "AB40");
    level->edges.items[0].kind = EDGE_FORD;
    level->edges.items[0].flood = (Tides){.first = 200, .every = 600, .lasts = 100};
    Sim *sim = board_start(level);
    SightWords words = words_for_sight(sim, (Sight){SIGHT_EDGE, 0});
    assert_true(text_ends_with(words.body.text, "It floods in 0:10."));
    step_to(sim, 200);
    words = words_for_sight(sim, (Sight){SIGHT_EDGE, 0});
    assert_true(text_ends_with(words.body.text, "The water falls in 0:05."));
    board_free(sim);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_stars_fill_the_first_two_rosettes),
        cmocka_unit_test(an_objective_names_its_places_if_they_all_have_names),
        cmocka_unit_test(a_spell_is_a_feature_only_where_there_is_mana_for_it),
        cmocka_unit_test(a_problem_away_from_its_card_names_the_clause),
        cmocka_unit_test(the_fall_of_a_nameless_place_agrees_with_its_building),
        cmocka_unit_test(a_ford_tells_its_next_tide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
