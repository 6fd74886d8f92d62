/* The pages of How to play, and the little matches that illustrate them. */

#include "screens/help/basics.h"
#include "screens/help/demo.h"
#include "screens/help/features.h"
#include "store/player/settings.h"
#include "support/support.h"
#include "view/presentation/buildings.h"
#include "view/presentation/spells.h"

/* The owner of each place once its script has played: you, foe, ally or wild. Then "!" if the
 * match is over, and "+" if that is because the objectives are met. */
static const char *const BASIC_ENDINGS[BASIC_COUNT] = {
    [BASIC_SENDING] = "yyyf",    [BASIC_FIGHTS] = "yyyf",  [BASIC_PLACES] = "yyyyyyyf",
    [BASIC_SPELLS] = "yffy",     [BASIC_MANY] = "yyyyf",   [BASIC_DEFENCE] = "yyf",
    [BASIC_WINNING] = "yayaww!", [BASIC_STARS] = "yyyf!+",
};

/* Each also has an event that its captions promise. */
static const struct {
    const char *name, *ending;
    EventKind event;
} FEATURE_ENDINGS[] = {
    {"gord", "yyf", EVENT_HELD},
    {"watchtower", "yfy", EVENT_VOLLEY},
    {"forge", "yyyf", EVENT_CAPTURED},
    {"earthquake", "yfff", EVENT_SPELL_HIT},
    {"takeover", "yfy", EVENT_SPELL_HIT},
    {"wind", "yfyf", EVENT_CAST},
    {"frost", "yfff", EVENT_SPELL_HIT},
    {"ford", "yyf", EVENT_EDGE_OPENED},
    {"river", "yyf", EVENT_REINFORCED},
    {"barrier", "yyf", EVENT_EDGE_OPENED},
    {"leshy", "yyyf", EVENT_HALTED},
    {"rusalka", "yyf", EVENT_TOLL},
    {"dragon", "ywf", EVENT_DRAGON_RAID},
    {"slay", "yywf", EVENT_DRAGON_SLAIN},
    {"take", "yyyf!+", EVENT_OBJECTIVE_MET},
    {"hold", "yywf!+", EVENT_OBJECTIVE_MET},
    {"settle", "yyyf!+", EVENT_OBJECTIVE_MET},
    {"gather", "yywf!+", EVENT_OBJECTIVE_MET},
    {"raise", "ywwf!+", EVENT_OBJECTIVE_MET},
    {"escort", "yyyf!+", EVENT_OBJECTIVE_MET},
    {"survive", "yyf!+", EVENT_HELD},
    {"keep", "yyf", EVENT_HELD},
    {"protect", "yaf", EVENT_HELD},
    {"holy_places", "yywf!+", EVENT_CAPTURED},
    {"hunt", "yywf", EVENT_DRAGON_BAITED},
    {"perun", "yyff", EVENT_GIFT},
    {"war_cry", "yyyf", EVENT_ARMY_CHARMED},
    {"thunderbolt", "yyyf", EVENT_SPELL_HIT},
    {"tempest", "yyf", EVENT_ARMY_HIT},
    {"veles", "yyf", EVENT_GIFT},
    {"briars", "yyf", EVENT_HELD},
    {"under_road", "yyfy", EVENT_SPELL_DROPPED},
    {"mokosh", "yff", EVENT_GIFT},
    {"pulled_thread", "yyf", EVENT_REINFORCED},
    {"plenty", "yyyf", EVENT_SPELL_RAISED},
    {"stribog", "yyff", EVENT_REINFORCED},
    {"gale", "yyf", EVENT_SPELL_LIFTED},
    {"whirlwind", "yyfy", EVENT_SPELL_DROPPED},
    {"marzanna", "yf", EVENT_HELD},
    {"ice_grip", "yyf", EVENT_HELD},
    {"long_winter", "yfff", EVENT_ARMY_HIT},
    {"svarog", "yyf", EVENT_GIFT},
    {"hearth_wall", "yyf", EVENT_HELD},
    {"sun_hammer", "yyyyf", EVENT_UPGRADED},
    {"wildfire", "yfff", EVENT_SPELL_ENDED},
};

static Phrase ending_of(const Sim *sim)
{
    Phrase owners = {0};
    for (int v = 0; v < sim->level->vertices.count; v++)
        owners.text[v] = "wyfa"[1 + sim->vertices[v].owner];
    return phrase("%s%s%s", owners.text, sim->finished ? "!" : "",
                  sim->fate == FATE_WON ? "+" : "");
}

/* Returns a bit for each kind of event. With no ending, it checks only that no order is refused. */
static uint64_t play_twice(const DemoScript *script, const char *ending)
{
    Demo demo = demo_create(script);
    Error error = {0};
    level_finish(demo.level, &error);
    assert_string_equal(error.message, "");
    uint64_t seen = 0;
    for (int round = 0; round < 2; round++) {
        assert_non_null(demo.caption);
        while (!demo_has_ended(&demo)) {
            demo_step(&demo);
            for (int i = 0; i < demo.events.count; i++)
                seen |= UINT64_C(1) << demo.events.items[i].kind;
        }
        Phrase actual = ending_of(demo.sim);
        if ((ending && strcmp(actual.text, ending) != 0) || demo.refusals > 0)
            fail_msg("\"%s\" ends as %s, with %d refusals", demo.caption, actual.text,
                     demo.refusals);
        demo_rewind(&demo);
    }
    demo_free(&demo);
    return seen;
}

TEST(every_picture_does_what_its_captions_say_each_time_round)
{
    for (int basic = 0; basic < BASIC_COUNT; basic++)
        play_twice(basic_page((Basic)basic).demo, BASIC_ENDINGS[basic]);
    FeatureList all = features_all();
    int checked = 0;
    for (int i = 0; i < all.count; i++) {
        HelpPage page = feature_page(all.items[i]);
        play_twice(page.demo, NULL);
        for (int row = 0; row < COUNT_OF(FEATURE_ENDINGS); row++) {
            if (strcmp(FEATURE_ENDINGS[row].name, page.name) != 0)
                continue;
            checked++;
            if (!(play_twice(page.demo, FEATURE_ENDINGS[row].ending) >> FEATURE_ENDINGS[row].event &
                  1))
                fail_msg("the picture of \"%s\" lacks its event", page.title);
        }
    }
    assert_int_equal(checked, COUNT_OF(FEATURE_ENDINGS));
}

TEST(every_feature_has_its_words_and_a_name_of_its_own_that_the_settings_can_hold)
{
    FeatureList all = features_all();
    IntroducedFeatures introduced = {0};
    for (int i = 0; i < all.count; i++) {
        HelpPage page = feature_page(all.items[i]);
        assert_true(page.title && page.icon && page.advice && feature_rule(all.items[i]).text[0]);
        assert_false(introduced_has(&introduced, page.name));
        introduced_add(&introduced, page.name);
        assert_true(introduced_has(&introduced, page.name));
    }
}

/* The released game counted its features in the order of FEATURE_ENDINGS. */
TEST(each_bit_of_old_settings_becomes_the_name_of_its_feature)
{
    enum { RELEASED_FEATURES = 23 };
    for (int bit = 0; bit < RELEASED_FEATURES; bit++) {
        Error error = {0};
        Node old = node_root(json_pack("{si si}", "format", 2, "introduced", 1 << bit), &error);
        Node saved = node_root(settings_to_json(settings_from_json(&old)), &error);
        Settings settings = settings_from_json(&saved);
        assert_string_equal(error.message, "");
        assert_true(json_is_array(node_field(&saved, "introduced").value));
        assert_int_equal(settings.introduced.count, 1);
        assert_string_equal(settings.introduced.names[0], FEATURE_ENDINGS[bit].name);
        json_decref(old.value);
        json_decref(saved.value);
    }
}

static void assert_icon_exists(const char *icon)
{
    assert_non_null(icon);
    FILE *file = fopen(phrase("%s/icons/%s.svg", DATA_FOLDER, icon).text, "rb");
    if (!file)
        fail_msg("there is no icon \"%s\"", icon);
    fclose(file);
}

TEST(no_row_of_presentation_leaves_out_what_is_needed)
{
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        const SpellPresentation *row = spell_presentation(spell);
        assert_true(row->title && row->full_title && row->describe);
        assert_true(row->effect || row->army_effect);
        for (Spell other = 0; other < spell; other++)
            assert_int_not_equal(row->sound, spell_presentation(other)->sound);
        assert_true(!spell_has_source(spell) || (row->prompts[0] && row->prompts[1]));
        assert_icon_exists(row->icon);
    }
    for (VertexKind kind = 0; kind < KIND_COUNT; kind++) {
        const BuildingPresentation *row = building_presentation(kind);
        assert_true(row->topic.title && row->topic.about && row->icon_tint && row->pip_colour);
        assert_true(row->assault_sound && row->capture_sound && row->upgrade_sound);
        assert_icon_exists(row->topic.icon);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_picture_does_what_its_captions_say_each_time_round),
        cmocka_unit_test(
            every_feature_has_its_words_and_a_name_of_its_own_that_the_settings_can_hold),
        cmocka_unit_test(each_bit_of_old_settings_becomes_the_name_of_its_feature),
        cmocka_unit_test(no_row_of_presentation_leaves_out_what_is_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
