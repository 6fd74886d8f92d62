/* These tests cast every spell as a player does, and hold its caption to what then happens. */

#include "match/forecast.h"
#include "rig/hands.h"
#include "view/features/whereabouts.h"
#include "view/presentation/spells.h"

enum { US, THEM };
enum { HALL, HIVES, MARCH, FRONT, REAR };
enum { LONG_AFTER = 500 };

/* Armies of both tribes are on their way: theirs to MARCH, and ours to FRONT by another road. */
static Rig *play_as_follower_of(Spell spell)
{
    Level *level = valid_level(
        "{'format': 1, 'title': 'The March', 'rules': {'march_ticks': 12}, 'tribes': ["
        "{'id': 'us', 'control': 'human', 'mana': 900}, {'id': 'them', 'control': 'human'}],"
        "'vertices': ["
        "{'id': 'hall', 'kind': 'village', 'x': -3, 'y': -5, 'level': 4, 'garrison': 150,"
        " 'owner': 'us'},"
        "{'id': 'hives', 'kind': 'apiary', 'x': -11, 'y': 0, 'garrison': 37, 'owner': 'us'},"
        "{'id': 'march', 'kind': 'village', 'x': -3, 'y': 4, 'garrison': 40, 'owner': 'us'},"
        "{'id': 'front', 'kind': 'village', 'x': 6, 'y': 0, 'level': 2, 'garrison': 140,"
        " 'owner': 'them'},"
        "{'id': 'rear', 'kind': 'village', 'x': 13, 'y': 3, 'garrison': 61, 'owner': 'them'}],"
        "'edges': [{'a': 'hall', 'b': 'hives'}, {'a': 'hall', 'b': 'march'},"
        "{'a': 'hall', 'b': 'front'}, {'a': 'march', 'b': 'front'}, {'a': 'front', 'b': 'rear'}]}");
    level->tribes[US].patron = SPELL_RULES[spell].patron;
    Rig *rig = rig_open(PLAIN_MACHINE);
    rig_play(rig, level);
    MatchRunner *match = rig_match(rig).match;
    match_set_paused(match, true);
    assert_int_equal(match_order(match, order_send(THEM, FRONT, MARCH, 50)), ACCEPTED);
    assert_int_equal(match_order(match, order_send(US, HALL, FRONT, 40)), ACCEPTED);
    match_step(match);
    rig_breathe(rig);
    return rig;
}

static Order good_cast(Spell spell)
{
    switch (SPELL_RULES[spell].target) {
    case TARGET_OWN:
        return order_cast(US, spell, SPELL_RULES[spell].action == ACTION_WALL ? MARCH : HALL);
    case TARGET_ROAD:
        return order_cast_between(US, spell, FRONT, MARCH);
    case TARGET_OUT_OF_ENEMY:
        return order_cast_between(US, spell, FRONT, HALL);
    case TARGET_NEAR_OWN:
        return order_cast_between(US, spell, HALL, REAR);
    case TARGET_NONE:
        return order_cast(US, spell, 0);
    case TARGET_FOREIGN:
    case TARGET_ENEMY:
    case TARGET_ANY:
        break;
    }
    return order_cast(US, spell, FRONT);
}

static void take_up(Rig *rig, Device device, Spell spell)
{
    hand_key(rig, device, spell_key(sim_spells(rig_match(rig).match->sim, US), spell));
}

static void assert_was_cast(const Rig *rig, Order cast)
{
    const TimedOrderList *orders = &rig_match(rig).match->record->orders;
    assert_memory_equal(&orders->items[orders->count - 1].order, &cast, sizeof cast);
}

static void cast_all_of(Patron patron, Device device)
{
    SpellList spells = spells_of_patron(patron);
    Rig *rig = play_as_follower_of(spells.items[0]);
    if (device == DEVICE_PAD)
        hand_plug_pad(rig);
    for (int i = 0; i < spells.count; i++) {
        Order cast = good_cast(spells.items[i]);
        take_up(rig, device, cast.spell);
        if (spell_has_source(cast.spell))
            hand_choose(rig, device, cast.from);
        if (spell_has_target(cast.spell))
            hand_choose(rig, device, cast.to);
        assert_was_cast(rig, cast);
    }
    rig_close(rig);
}

TEST(every_spell_can_be_cast_with_every_device)
{
    static const Device DEVICES[] = {DEVICE_MOUSE, DEVICE_TOUCH, DEVICE_KEYBOARD, DEVICE_PAD};
    for (int patron = FIRST_PATRON; patron < PATRON_COUNT; patron++)
        for (int i = 0; i < COUNT_OF(DEVICES); i++)
            cast_all_of((Patron)patron, DEVICES[i]);
}

TEST(a_road_takes_one_click_and_two_places_take_one_drag)
{
    for (int touch = 0; touch < 2; touch++) {
        Device device = touch ? DEVICE_TOUCH : DEVICE_MOUSE;
        Rig *rig = play_as_follower_of(SPELL_BRIARS);
        const Stage *stage = &match_screen_scene(rig_match_screen(rig))->stage;
        int road = level_link(stage->level, MARCH, FRONT)->edge;
        take_up(rig, device, SPELL_BRIARS);
        hand_click(rig, device, stage_point(stage, edge_heart(stage, road).map));
        assert_was_cast(rig, good_cast(SPELL_BRIARS));
        take_up(rig, device, SPELL_UNDER_ROAD);
        hand_send(rig, device, HALL, REAR);
        assert_was_cast(rig, good_cast(SPELL_UNDER_ROAD));
        rig_close(rig);
    }
}

/* Returns a letter for each place that is lit as a target. */
static Phrase targets_shown(const Rig *rig)
{
    const Scene *scene = match_screen_scene(rig_match_screen(rig));
    Phrase shown = {""};
    for (int v = 0; v <= REAR; v++)
        shown.text[v] = scene->highlights.vertices[v] & HIGHLIGHT_SPELL_TARGET ? 'x' : '-';
    return shown;
}

TEST(only_lawful_targets_are_lit_and_a_wrong_source_costs_nothing)
{
    Rig *rig = play_as_follower_of(SPELL_GALE);
    take_up(rig, DEVICE_MOUSE, SPELL_GALE);
    assert_string_equal(targets_shown(rig).text, "---xx");
    hand_choose(rig, DEVICE_MOUSE, HALL);
    assert_true(rig_shows(rig, "will not strike your own side"));
    hand_choose(rig, DEVICE_MOUSE, FRONT);
    assert_string_equal(targets_shown(rig).text, "x-x-x");
    hand_choose(rig, DEVICE_MOUSE, FRONT);
    assert_string_equal(targets_shown(rig).text, "---xx");
    assert_int_equal(rig_match(rig).match->sim->spells_cast, 0);
    rig_close(rig);
}

/* Returns the numbers in the text on the screen that starts so, as "12 3". */
static Phrase figures_after(const Rig *rig, const char *start)
{
    Phrase figures = {""};
    for (int i = 0; i < rig->labels.count; i++) {
        const char *text = rig->labels.items[i].text.text;
        if (strncmp(text, start, strlen(start)) != 0)
            continue;
        for (char *end = NULL; (text = strpbrk(text, "0123456789")); text = end)
            figures = phrase("%s%ld ", figures.text, strtol(text, &end, 10));
    }
    return figures;
}

typedef struct {
    int killed, moved, raised, honey;
    bool struck[REAR + 1];
    int at_the_end; /* The target held so many when the spell and its armies had done. */
} Happened;

static void count_event(Happened *happened, const Event *event)
{
    EventKind kind = event->kind;
    happened->killed += kind == EVENT_SPELL_HIT || kind == EVENT_ARMY_HIT ? event->amount : 0;
    happened->moved += kind == EVENT_SPELL_LIFTED || kind == EVENT_ARMY_CHARMED ? event->amount : 0;
    happened->raised += kind == EVENT_SPELL_RAISED ? event->amount : 0;
    happened->honey += kind == EVENT_SPELL_GAVE ? event->amount : 0;
    if (kind == EVENT_SPELL_HIT)
        happened->struck[event->vertex] = true;
}

static Happened play_out(MatchRunner *match, Seat *seat, Order cast, int32_t foreseen_ticks)
{
    Happened happened = {0};
    assert_int_equal(match_order(match, cast), ACCEPTED);
    for (int tick = 1; tick <= LONG_AFTER; tick++) {
        match_step(match);
        const EventList *events = match_collect_events(seat);
        for (int i = 0; i < events->count; i++)
            count_event(&happened, &events->items[i]);
        if (tick == foreseen_ticks)
            happened.at_the_end = match->sim->vertices[cast.to].garrison;
    }
    return happened;
}

static Phrase figures_of(Spell spell, const Happened *happened)
{
    const SpellRule *rule = &SPELL_RULES[spell];
    int places = 0;
    for (int v = 0; v <= REAR; v++)
        places += happened->struck[v];
    Phrase killed = happened->killed > 0 ? phrase("%d ", happened->killed) : (Phrase){""};
    if (rule->action == ACTION_YIELD)
        return phrase("%d %d ", happened->raised, happened->honey);
    if (rule->action == ACTION_WALL)
        return phrase("%d ", rule->percent);
    if (rule->action == ACTION_FREEZE || rule->action == ACTION_BURN ||
        rule->action == ACTION_RAISE)
        return phrase("%d %s", places, killed.text);
    return happened->moved > 0 ? phrase("%d %s", happened->moved, killed.text) : killed;
}

TEST(the_figures_in_every_caption_are_what_then_happens)
{
    int outcomes = 0;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        if (!spell_has_target(spell))
            continue;
        Order cast = good_cast(spell);
        Rig *rig = play_as_follower_of(spell);
        MatchScreenParts parts = rig_match(rig);
        take_up(rig, DEVICE_MOUSE, spell);
        if (spell_has_source(spell))
            hand_choose(rig, DEVICE_MOUSE, cast.from);
        hand_move(rig, DEVICE_MOUSE, rig_place(rig, cast.to));
        Phrase said = figures_after(rig, phrase("%s: ", spell_title(spell)).text);
        Phrase outcome = figures_after(rig, "Then ");
        Forecaster forecaster = forecaster_create(parts.match->sim->level);
        int32_t ticks = forecast_cast(&forecaster, parts.match->sim, cast).ticks;
        forecaster_free(&forecaster);

        Happened happened = play_out(parts.match, (Seat *)parts.seat, cast, ticks);
        assert_string_not_equal(said.text, "");
        assert_string_equal(said.text, figures_of(spell, &happened).text);
        if (outcome.text[0])
            assert_string_equal(outcome.text, phrase("%d ", happened.at_the_end).text);
        outcomes += outcome.text[0] != 0;
        rig_close(rig);
    }
    assert_true(outcomes >= 5);
}

TEST(a_great_spell_names_its_god_and_counts_down_until_it_lands)
{
    Rig *rig = play_as_follower_of(SPELL_WILDFIRE);
    MatchRunner *match = rig_match(rig).match;
    int seconds = sim_spell_delay(match->sim, US, SPELL_WILDFIRE) / TICKS_PER_SECOND;
    assert_int_equal(match_order(match, good_cast(SPELL_WILDFIRE)), ACCEPTED);
    take_up(rig, DEVICE_MOUSE, SPELL_HEARTH_WALL);
    hand_move(rig, DEVICE_MOUSE, rig_place(rig, MARCH));
    assert_false(rig_shows(rig, "Svarog's wildfire"));
    hand_key(rig, DEVICE_KEYBOARD, KEY_BACK);
    for (; seconds > 0; seconds--) {
        rig_tell_window(rig, SDL_WINDOWEVENT_EXPOSED);
        assert_true(rig_shows(rig, "Svarog's wildfire"));
        assert_true(rig_shows(rig, phrase("lands in %d", seconds).text));
        for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
            match_step(match);
    }
    rig_tell_window(rig, SDL_WINDOWEVENT_EXPOSED);
    assert_false(rig_shows(rig, "Svarog's wildfire"));
    rig_close(rig);
}

TEST(a_wall_that_cannot_save_a_place_says_so_and_no_hint_covers_its_caption)
{
    Rig *rig = play_as_follower_of(SPELL_HEARTH_WALL);
    Sim *sim = rig_match(rig).match->sim;
    sim->vertices[MARCH].garrison = 0;
    /* The enemy arrives before anyone can be raised. */
    sim->next_arrival = sim->armies.items[0].arrives = sim->tick + 1;
    assert_true(rig_shows(rig, "Time is stopped"));
    take_up(rig, DEVICE_MOUSE, SPELL_HEARTH_WALL);
    hand_move(rig, DEVICE_MOUSE, rig_place(rig, MARCH));
    assert_true(rig_shows(rig, "Then the "));
    assert_false(rig_shows(rig, "Time is stopped"));
    rig_close(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_spell_can_be_cast_with_every_device),
        IN_SCRATCH(a_road_takes_one_click_and_two_places_take_one_drag),
        IN_SCRATCH(only_lawful_targets_are_lit_and_a_wrong_source_costs_nothing),
        IN_SCRATCH(the_figures_in_every_caption_are_what_then_happens),
        IN_SCRATCH(a_great_spell_names_its_god_and_counts_down_until_it_lands),
        IN_SCRATCH(a_wall_that_cannot_save_a_place_says_so_and_no_hint_covers_its_caption),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
