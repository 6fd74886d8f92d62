/* Proofreads each way to win, from the skirmish screen to the result, in every language. */

#include "screens/match/match_screen.h"
#include "tour/tourist.h"

static const char *const WAYS[] = {"Holy places", "Dragon hunt", "Hold out"};

static void read_screen(Tourist *tourist)
{
    tourist->texts_seen = 0; /* Each is worth a picture. */
    tourist_look(tourist);
}

static void press(Tourist *tourist, const char *english)
{
    tourist_set_reading(tourist, false);
    sitting_click_on(&tourist->sitting, tr(english));
    sitting_idle(&tourist->sitting, 2, 0);
    tourist_set_reading(tourist, true);
    read_screen(tourist);
}

static void read_at(Tourist *tourist, int32_t tick)
{
    play_to(sitting_match(&tourist->sitting).match, tick);
    tourist_set_reading(tourist, false);
    sitting_idle(&tourist->sitting, 10, 0.2);
    tourist_set_reading(tourist, true);
    read_screen(tourist);
}

/* The player gives no orders, but has an ally who does. */
static void read_way(Tourist *tourist, const char *way)
{
    Game *game = tourist->sitting.game;
    game->last_skirmish = mapgen_recipe(3);
    game->last_skirmish.tribes = MAX_TRIBES;
    game->last_skirmish.vertices = 36;
    game->last_skirmish.teams[0] = game->last_skirmish.teams[2] = 1;
    game_replace_all(game, skirmish_screen(game));
    press(tourist, way);
    press(tourist, "Start");
    assert_string_equal(tourist_screen(tourist), "Briefing");
    press(tourist, "Begin");
    read_at(tourist, 100 * TICKS_PER_SECOND);
    assert_string_equal(tourist_screen(tourist), "Match");
    read_at(tourist, MAX_TICK);
    assert_string_not_equal(tourist_screen(tourist), "Match");
}

static void tour_ways(const char *name, Language language, bool on_phone)
{
    Tourist tourist = tourist_arrive(name, language, on_phone);
    for (int way = 0; way < COUNT_OF(WAYS); way++)
        read_way(&tourist, WAYS[way]);
    tourist_leave(&tourist);
}

TEST(the_ways_to_win_read_well_in_english)
{
    tour_ways("english", LANGUAGE_ENGLISH, false);
}

TEST(the_ways_to_win_read_well_in_polish)
{
    tour_ways("polish", LANGUAGE_POLISH, false);
}

TEST(the_ways_to_win_read_well_and_suit_a_thumb_on_a_phone)
{
    tour_ways("phone", LANGUAGE_POLISH, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_ways_to_win_read_well_in_english),
        IN_SCRATCH(the_ways_to_win_read_well_in_polish),
        IN_SCRATCH(the_ways_to_win_read_well_and_suit_a_thumb_on_a_phone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
