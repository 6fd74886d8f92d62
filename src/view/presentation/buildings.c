#include "view/presentation/buildings.h"

#include "sim/features.h"
#include "view/numerals.h"
#include "view/presentation/demo_shorthand.h"

#define EMBER 0xFFFFA860U
#define USUAL_SOUNDS                                                                               \
    .assault_sound = SOUND_SIEGE, .capture_sound = SOUND_CAPTURE, .upgrade_sound = SOUND_UPGRADE

static Phrase gord_rule(void)
{
    return phrase(tr("A stronghold of timber and earth. It raises no one, but its defenders "
                     "count for %d%% of their number, and %d%% more with each upgrade."),
                  building_strength(KIND_GORD, 1), BUILDING_RULES[KIND_GORD].strength_per_level);
}

static Phrase watchtower_rule(void)
{
    return phrase(tr("While a tribe mans it, its archers shoot at the largest enemy army in "
                     "range %s. Each volley kills one warrior for each of its levels."),
                  words_for_period(VOLLEY_TICKS).text);
}

static Phrase forge_rule(void)
{
    return phrase(tr("Its holder's attacks on places are %d%% stronger, and %d%% more with "
                     "each upgrade. Several forges add up, to at most %d%%."),
                  building_strength(KIND_FORGE, 1), BUILDING_RULES[KIND_FORGE].strength_per_level,
                  MOST_ATTACK_MIGHT - PLAIN_MIGHT);
}

/* clang-format off */
static const BuildingPresentation ROW(KIND_VILLAGE) = {
    .topic = {.title = TR_LATER("Village"), .icon = "house", .about = TR_LATER("Raises warriors.")},
    .fell = TR_LATER("Your village fell"),
    .icon_tint = COLOUR_WHITE, .pip_colour = COLOUR_LINEN, USUAL_SOUNDS,
};

static const BuildingPresentation ROW(KIND_SHRINE) = {
    .topic = {.title = TR_LATER("Shrine"), .icon = "mana",
              .about = TR_LATER("Makes mana for spells.")},
    .fell = TR_LATER("Your shrine fell"),
    .icon_tint = COLOUR_WHITE, .pip_colour = COLOUR_MANA, USUAL_SOUNDS,
};

static const BuildingPresentation ROW(KIND_APIARY) = {
    .topic = {.title = TR_LATER("Apiary"), .icon = "honey",
              .about = TR_LATER("Makes honey for upgrades.")},
    .fell = TR_LATER("Your apiary fell"),
    .icon_tint = COLOUR_WHITE, .pip_colour = COLOUR_GOLD, .has_bees = true, USUAL_SOUNDS,
};

static const BuildingPresentation ROW(KIND_GORD) = {
    .topic = {.title = TR_LATER("Gord"), .icon = "palisade",
              .about = TR_LATER("A stronghold, whose defenders count for more.")},
    .fell = TR_LATER("Your gord fell"),
    .icon_tint = COLOUR_GOOD, .pip_colour = COLOUR_GOOD, .tag_shows_strength = true,
    .strength_title = TR_LATER("Defence"), .assault_sound = SOUND_PALISADE,
    .capture_sound = SOUND_CAPTURE, .upgrade_sound = SOUND_UPGRADE,
    .page = {
        .title = TR_LATER("The gord"), .rule_with_numbers = gord_rule,
        .advice = TR_LATER("Take the villages round it first, or thin it with a spell, which its "
                           "walls do not stop. Once it is yours, a few warriors can hold the "
                           "road."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 4.6, 2, 20, DEMO_YOU),
                       PLACE(GORD, 4.4, 2, 3, 20, DEMO_YOU),
                       PLACE(VILLAGE, 10.4, 4, 2, 35, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 11, .season = SEASON_SUMMER,
            CUES(WATCH(30, TR_LATER("The attackers far outnumber the defenders")),
                 GO(90, FOE, 2, 1, NULL), WATCH(80, TR_LATER("But the gord holds")))}},
};

static const BuildingPresentation ROW(KIND_WATCHTOWER) = {
    .topic = {.title = TR_LATER("Watchtower"), .icon = "watchtower",
              .about = TR_LATER("Shoots at enemy armies that pass near it.")},
    .fell = TR_LATER("Your watchtower fell"),
    .icon_tint = COLOUR_WHITE, .pip_colour = COLOUR_LINEN, .strength_title = TR_LATER("Kills"),
    USUAL_SOUNDS,
    .page = {
        .title = TR_LATER("The watchtower"), .rule_with_numbers = watchtower_rule,
        .advice = TR_LATER("It kills as many of a small band as of a great one, so gather your "
                           "warriors out of range and pass it once. A wild or frozen tower does "
                           "not shoot."),
        .demo = &(const DemoScript){
            .places = {PLACE(APIARY, 0, 5, 2, 41, DEMO_YOU),
                       PLACE(WATCHTOWER, 5.4, 2, 2, 10, DEMO_FOE),
                       PLACE(SHRINE, 11, 5.4, 1, 6, DEMO_FOE)},
            .roads = {ROAD(0, 2), ROAD(1, 2)},
            .seed = 12, .season = SEASON_AUTUMN,
            CUES(CUE(ORDER, 130, MARCH(DEMO_YOU, 0, 2, 20),
                     .caption = TR_LATER("A small band is shot down on the way")),
                 GO(200, YOU, 0, 2,
                     TR_LATER("A large one pays the same price, and gets through")))}},
};

static const BuildingPresentation ROW(KIND_FORGE) = {
    .topic = {.title = TR_LATER("Forge"), .icon = "forge",
              .about = TR_LATER("Strengthens every assault of its tribe.")},
    .fell = TR_LATER("Your forge fell"),
    .icon_tint = EMBER, .pip_colour = EMBER, .tag_shows_strength = true,
    .strength_title = TR_LATER("Attack"), .assault_sound = SOUND_SIEGE,
    .capture_sound = SOUND_ANVIL, .upgrade_sound = SOUND_ANVIL,
    .page = {
        .title = TR_LATER("The forge"), .rule_with_numbers = forge_rule,
        .advice = TR_LATER("It is no help on the road or in defence, so with a forge it pays to "
                           "strike first. Against one, meet the enemy on the road."),
        .demo = &(const DemoScript){
            .places = {PLACE(FORGE, 0, 0.6, 4, 5, DEMO_YOU),
                       PLACE(APIARY, 3.4, 4.6, 2, 21, DEMO_YOU),
                       PLACE(SHRINE, 10, 3, 2, 24, DEMO_FOE),
                       PLACE(VILLAGE, 7.4, -1.4, 1, 9, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3)},
            .seed = 13, .season = SEASON_AUTUMN,
            CUES(WATCH(30, TR_LATER("Your attackers are fewer than the defenders")),
                 GO(95, YOU, 1, 2, NULL),
                 WATCH(80, TR_LATER("But they carry the forge's iron, and take the place")))}},
};
/* clang-format on */

const BuildingPresentation *building_presentation(VertexKind kind)
{
    static const BuildingPresentation *const ROWS[] = {BUILDING_ROWS(ROW_ADDRESS)};
    return ROWS[kind];
}

Phrase words_for_strength(VertexKind kind, int level)
{
    switch (BUILDING_RULES[kind].power) {
    case POWER_WALLS:
        return phrase("%d%%", building_strength(kind, level));
    case POWER_ARMS:
        return phrase("+%d%%", building_strength(kind, level));
    case POWER_ARCHERS:
    case POWER_NONE:
        break;
    }
    return phrase("%d", building_strength(kind, level));
}

const char SAY_TAGLINE[] = TR_LATER("Villages, honey and the old gods");
const char SAY_DRAGON_ABOUT[] = TR_LATER("Flies from its lair to feed on the strongest village.");
const char SAY_DRAGON_COMES[] = TR_LATER("The dragon is flying at one of your villages");
const char SAY_EMPTY_LAND[] = TR_LATER(
    "Found a village, drag a road to another, and it is ready to play. The rest is up to you.");
const char SAY_FOUND_HOME[] = TR_LATER(
    "Click on the land to found your own village. For a fair map, first choose a symmetry above.");
const char SAY_FOUND_TWIN_HOMES[] =
    TR_LATER("Click away from the middle to found your village. Your rivals get its twins.");
const char SAY_FOUND_RIVAL_HOME[] = TR_LATER("Drag from a place to open land. That lays a road, "
                                             "and founds the next tribe's village at its end.");
const char SAY_NEXT_HOME[] = TR_LATER("A tribe with no place gets the next village that you build. "
                                      "Any place's owner can be changed under Selection.");
const char SAY_CAP_TITLE[] = TR_LATER("Village holds");
const char SAY_CAP_ABOUT[] = TR_LATER("A village grows to this many warriors for each level.");

Phrase say_dragon_eats(int percent)
{
    return phrase(tr("He eats %d%% of the fullest village of any tribe."), percent);
}

Phrase say_honey_income(int honey, const char *period)
{
    return phrase(tr("Pays for upgrades. Your apiaries give %d %s."), honey, period);
}

Phrase say_mana_income(int mana, const char *period)
{
    return phrase(tr("Pays for the gods' spells. Your shrines give %d %s."), mana, period);
}

Phrase say_too_many_towers(void)
{
    return phrase(tr("There are too many watchtowers: the limit is %d."), MAX_TOWERS);
}
