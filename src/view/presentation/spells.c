#include "view/presentation/spells.h"

#include "view/presentation/demo_shorthand.h"
#include "view/presentation/spell_descriptions.h"

enum { DEMO_MANA = 300 };

/* clang-format off */
static const SpellPresentation ROW(SPELL_THUNDERBOLT) = {
    .title = TR_LATER("Thunderbolt"),
    .full_title = TR_LATER("Perun's thunderbolt"), .icon = "lightning", .describe = describe_bolt,
    .sound = SOUND_THUNDER, .effect = &LIGHTNING_EFFECT,
    .page = {
        .goes_without_saying = true,
        .advice = TR_LATER("It takes no place by itself. Cast it on a full garrison just before "
                           "your warriors arrive."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 0, 3, 12, DEMO_YOU),
                       PLACE(VILLAGE, 1, 5.5, 1, 30, DEMO_YOU),
                       PLACE(VILLAGE, 10, 3, 2, 95, DEMO_FOE),
                       PLACE(APIARY, 12, 8, 1, 5, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3)},
            .seed = 22, .patron = PATRON_PERUN, .mana = DEMO_MANA,
            CUES(GO(50, YOU, 1, 2, TR_LATER("They are too few to take it")),
                 AIM(THUNDERBOLT, 2, NULL),
                 WATCH(80, TR_LATER("A thunderbolt opens the gate for them")))}},
};

static const SpellPresentation ROW(SPELL_EARTHQUAKE) = {
    .title = TR_LATER("Earthquake"),
    .full_title = TR_LATER("Veles's earthquake"), .icon = "earthquake",
    .describe = describe_shaking,
    .sound = SOUND_RUMBLE, .effect = &TREMOR_EFFECT,
    .page = {
        .advice = TR_LATER("The more places a tribe holds, the more it loses. March first, and "
                           "cast just before your warriors arrive."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 4, 5, 12, DEMO_YOU), PLACE(VILLAGE, 5, 0, 2, 60, DEMO_FOE),
                       PLACE(VILLAGE, 10.5, 3, 3, 75, DEMO_FOE),
                       PLACE(APIARY, 5.6, 6, 3, 54, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(0, 3), ROAD(1, 2), ROAD(2, 3)},
            .seed = 4, .mana = 300,
            CUES(AIM(EARTHQUAKE, 2, TR_LATER("An earthquake shakes every place of one tribe")),
                 WATCH(90, NULL))}},
};

static const SpellPresentation ROW(SPELL_TAKEOVER) = {
    .title = TR_LATER("Takeover"),
    .full_title = TR_LATER("Mokosh's takeover"), .icon = "takeover", .describe = describe_conversion,
    .sound = SOUND_SPINDLE, .effect = &THREADS_EFFECT,
    .page = {
        .advice = TR_LATER("It needs no road and ignores walls. Choose the fullest place, or one "
                           "behind the enemy's front."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 4, 5, 12, DEMO_YOU), PLACE(VILLAGE, 5, 1, 2, 30, DEMO_FOE),
                       PLACE(GORD, 10.5, 4, 3, 120, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 14, .season = SEASON_SUMMER, .mana = 500,
            CUES(AIM(TAKEOVER, 2, TR_LATER("A takeover wins a place without a fight")),
                 WATCH(90, NULL))}},
};

static const SpellPresentation ROW(SPELL_WIND) = {
    .title = TR_LATER("Wind"),
    .full_title = TR_LATER("Stribog's wind"), .icon = "wind", .describe = describe_haste,
    .sound = SOUND_GUST, .effect = &GUSTS_EFFECT,
    .page = {
        .advice = TR_LATER("Send first and cast afterwards: it also carries those already "
                           "marching. Use it to bring help in time, or to hurry past a "
                           "watchtower."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 0, 2, 30, DEMO_YOU), PLACE(VILLAGE, 0, 5, 2, 30, DEMO_FOE),
                       PLACE(SHRINE, 12, 0, 1, 5, WILD), PLACE(APIARY, 12, 5, 1, 5, WILD)},
            .roads = {ROAD(0, 2), ROAD(1, 3), ROAD(2, 3)},
            .seed = 15, .season = SEASON_SUMMER, .mana = 60,
            CUES(GO(0, YOU, 0, 2, TR_LATER("Two armies set out side by side")),
                 GO(45, FOE, 1, 3, NULL),
                 CUE(ORDER, 150, CAST(WIND),
                     .caption = TR_LATER("The wind carries yours ahead")))}},
};

static const SpellPresentation ROW(SPELL_FROST) = {
    .title = TR_LATER("Frost"),
    .full_title = TR_LATER("Marzanna's frost"), .icon = "snowflake", .describe = describe_freeze,
    .sound = SOUND_ICE, .effect = &SNOW_EFFECT,
    .page = {
        .advice = TR_LATER("Aim at the place with the most neighbours. Frozen warriors still "
                           "defend themselves, but no new ones join them."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 3, 4, 12, DEMO_YOU), PLACE(VILLAGE, 6, 3, 3, 5, DEMO_FOE),
                       PLACE(VILLAGE, 10.4, 0, 2, 5, DEMO_FOE),
                       PLACE(VILLAGE, 10.8, 6, 2, 5, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(1, 3)},
            .seed = 16, .season = SEASON_AUTUMN, .mana = 120,
            CUES(WATCH(30, TR_LATER("Three enemy villages are filling")), AIM(FROST, 1, NULL),
                 WATCH(120, TR_LATER("Frost on the middle one stops them all")))}},
};

static const SpellPresentation ROW(SPELL_WAR_CRY) = {
    .title = TR_LATER("War cry"),
    .full_title = TR_LATER("Perun's war cry"), .icon = "swords",
    .describe = describe_war_cry,
    .prompts = {TR_LATER("Choose a place that your armies are marching into")},
    .sound = SOUND_SHOUT, .army_effect = &SHOUT_EFFECT,
    .page = {
        .advice = TR_LATER("Send from several places first, and cast when all are on the last "
                           "road. It heartens only those who are already marching in."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 0, 3, 12, DEMO_YOU),
                       PLACE(VILLAGE, 1, 5.5, 2, 80, DEMO_YOU),
                       PLACE(VILLAGE, 11, 3, 2, 90, DEMO_FOE),
                       PLACE(APIARY, 12, 8, 1, 5, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3)},
            .seed = 21, .patron = PATRON_PERUN, .mana = DEMO_MANA,
            CUES(GO(20, YOU, 1, 2, TR_LATER("They are too few to take it")),
                 AIM(WAR_CRY, 2, NULL),
                 WATCH(130, TR_LATER("After the war cry they count for more")))}},
};

static const SpellPresentation ROW(SPELL_TEMPEST) = {
    .title = TR_LATER("Tempest"),
    .full_title = TR_LATER("Perun's tempest"), .icon = "storm",
    .describe = describe_tempest,
    .prompts = {TR_LATER("Choose the place over which the storm will stand")},
    .sound = SOUND_STROKE, .sounds_each_strike = true,
    .effect = &STROKE_EFFECT, .army_effect = &STROKE_EFFECT, .lasting = &STANDING_STORM,
    .page = {
        .advice = TR_LATER("Set it over a crossroads that the enemy must use, or over a place of "
                           "yours that is about to be attacked. It spares your own side."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 0, 3, 12, DEMO_YOU),
                       PLACE(VILLAGE, 1, 5.5, 1, 60, DEMO_YOU),
                       PLACE(VILLAGE, 12, 3, 2, 100, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 23, .patron = PATRON_PERUN, .mana = DEMO_MANA,
            CUES(GO(0, FOE, 2, 1, TR_LATER("A great army marches on your village")),
                 AIM(TEMPEST, 1, NULL),
                 WATCH(170, TR_LATER("It must walk the whole road under the storm")))}},
};

static const SpellPresentation ROW(SPELL_BRIARS) = {
    .title = TR_LATER("Briars"),
    .full_title = TR_LATER("Veles's briars"), .icon = "barrier",
    .describe = describe_briars,
    .prompts = {TR_LATER("Choose a road, or one of its ends"),
                TR_LATER("Choose the other end of the road")},
    .sound = SOUND_THORNS, .army_effect = &LEAVES_EFFECT, .lasting = &THORN_HEDGE,
    .page = {
        .advice = TR_LATER("Wait until an army is on the road, so that it is torn as well as cut "
                           "off from help. The road is closed to you too."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 0, 3, 12, DEMO_YOU),
                       PLACE(VILLAGE, 1, 5.5, 1, 70, DEMO_YOU),
                       PLACE(VILLAGE, 12, 3, 2, 80, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 24, .patron = PATRON_VELES, .mana = DEMO_MANA,
            CUES(GO(0, FOE, 2, 1, TR_LATER("A great army marches on your village")),
                 AIM_BETWEEN(BRIARS, 2, 1, NULL),
                 WATCH(140, TR_LATER("Briars tear it, and no one can follow")))}},
};

static const SpellPresentation ROW(SPELL_UNDER_ROAD) = {
    .title = TR_LATER("Under-road"),
    .full_title = TR_LATER("Veles's under-road"), .icon = "road",
    .describe = describe_under_road,
    .prompts = {TR_LATER("Choose the garrison that goes under the earth"),
                TR_LATER("Choose where it comes up")},
    .sound = SOUND_DIGGING, .effect = &PIT_EFFECT, .arrival_effect = &PIT_EFFECT,
    .lasting = &BURROW,
    .page = {
        .advice = TR_LATER("It passes under a gord, a watchtower or a closed road. The place "
                           "that it leaves is almost empty, so choose one that is safe."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 0, 3, 12, DEMO_YOU),
                       PLACE(VILLAGE, 1, 5.5, 2, 70, DEMO_YOU),
                       PLACE(GORD, 6.5, 3, 3, 120, DEMO_FOE),
                       PLACE(APIARY, 12, 4, 3, 15, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3)},
            .seed = 25, .patron = PATRON_VELES, .mana = DEMO_MANA,
            CUES(AIM_BETWEEN(UNDER_ROAD, 1, 3, TR_LATER("A gord bars the way to the honey")),
                 WATCH(110, TR_LATER("The garrison goes under it")))}},
};

static const SpellPresentation ROW(SPELL_PULLED_THREAD) = {
    .title = TR_LATER("Pulled thread"),
    .full_title = TR_LATER("Mokosh's pulled thread"), .icon = "undo",
    .describe = describe_pulled_thread,
    .prompts = {TR_LATER("Choose a place that armies are marching into")},
    .sound = SOUND_TUG, .army_effect = &TUG_EFFECT,
    .page = {
        .advice = TR_LATER("Cast it at the last moment, so that the enemy walks the whole road "
                           "twice. It also calls back an attack of yours that would fail."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 0, 3, 12, DEMO_YOU),
                       PLACE(VILLAGE, 1, 5.5, 1, 15, DEMO_YOU),
                       PLACE(VILLAGE, 12, 3, 2, 90, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 26, .patron = PATRON_MOKOSH, .mana = DEMO_MANA,
            CUES(GO(60, FOE, 2, 1, TR_LATER("A great army marches on your village")),
                 AIM(PULLED_THREAD, 1, NULL),
                 WATCH(120, TR_LATER("The thread draws it home again")))}},
};

static const SpellPresentation ROW(SPELL_PLENTY) = {
    .title = TR_LATER("Plenty"),
    .full_title = TR_LATER("Mokosh's plenty"), .icon = "honey",
    .describe = describe_plenty,
    .prompts = {TR_LATER("Choose one of your places that has many of yours round it")},
    .sound = SOUND_GRAIN, .effect = &GRAIN_EFFECT, .lasting = &RIPE_GRAIN,
    .page = {
        .advice = TR_LATER("Gather them where they are needed, but it stops if that place falls. "
                           "Not even frost holds it back."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 5.5, 3, 4, 5, DEMO_YOU),
                       PLACE(VILLAGE, 0, 0, 3, 5, DEMO_YOU),
                       PLACE(APIARY, 0.5, 6, 3, 5, DEMO_YOU),
                       PLACE(VILLAGE, 12, 4, 2, 40, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(0, 2), ROAD(0, 3)},
            .seed = 27, .patron = PATRON_MOKOSH, .mana = DEMO_MANA,
            CUES(AIM(PLENTY, 0, TR_LATER("The whole neighbourhood gathers in one place")),
                 WATCH(140, NULL))}},
};

static const SpellPresentation ROW(SPELL_GALE) = {
    .title = TR_LATER("Gale"),
    .full_title = TR_LATER("Stribog's gale"), .icon = "faster",
    .describe = describe_gale,
    .prompts = {TR_LATER("Choose the enemy garrison to blow out"),
                TR_LATER("Choose the place that it is blown towards")},
    .sound = SOUND_BLAST, .landing_effect = &BLAST_EFFECT, .effect = &DUST_EFFECT,
    .page = {
        .advice = TR_LATER("Blow a garrison away just before your warriors arrive, or blow it "
                           "out of its walls and into a larger army of yours."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 2, 2, 70, DEMO_YOU), PLACE(GORD, 7.5, 5, 2, 90, DEMO_FOE),
                       PLACE(VILLAGE, 12, 0, 1, 10, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 28, .patron = PATRON_STRIBOG, .mana = DEMO_MANA,
            CUES(GO(0, YOU, 0, 1, TR_LATER("They are too few to take it")),
                 AIM_BETWEEN(GALE, 1, 2, NULL),
                 WATCH(110, TR_LATER("The gale blows the defenders out of the back gate")))}},
};

static const SpellPresentation ROW(SPELL_WHIRLWIND) = {
    .title = TR_LATER("Whirlwind"),
    .full_title = TR_LATER("Stribog's whirlwind"), .icon = "motion",
    .describe = describe_whirlwind,
    .prompts = {TR_LATER("Choose where all your garrisons come down")},
    .sound = SOUND_FUNNEL, .effect = &LIFTING_EFFECT, .arrival_effect = &TOUCHDOWN_EFFECT,
    .lasting = &GATHERING_FUNNELS,
    .page = {
        .advice = TR_LATER("It needs no road, so it can take the heart of a land or save a far "
                           "place of yours. All your other places are left thin."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 0, 2, 50, DEMO_YOU),
                       PLACE(VILLAGE, 0.5, 6, 2, 50, DEMO_YOU),
                       PLACE(GORD, 6, 3, 2, 90, DEMO_FOE), PLACE(VILLAGE, 12, 4, 2, 45, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(0, 2), ROAD(1, 2), ROAD(2, 3)},
            .seed = 29, .patron = PATRON_STRIBOG, .mana = DEMO_MANA,
            CUES(AIM(WHIRLWIND, 3, TR_LATER("Every garrison is lifted, and all land together")),
                 WATCH(130, NULL))}},
};

static const SpellPresentation ROW(SPELL_ICE_GRIP) = {
    .title = TR_LATER("Grip of ice"),
    .full_title = TR_LATER("Marzanna's grip of ice"), .icon = "lock",
    .describe = describe_ice_grip,
    .prompts = {TR_LATER("Choose a road with enemies on it, or one of its ends"),
                TR_LATER("Choose the other end of the road")},
    .sound = SOUND_GLAZE, .landing_effect = &GLAZE_EFFECT, .army_effect = &CHILL_EFFECT,
    .page = {
        .advice = TR_LATER("Hold an army where the cold or a watchtower can reach it, or until "
                           "your help has come."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 0, 0, 2, 70, DEMO_YOU),
                       PLACE(VILLAGE, 3, 5.5, 1, 10, DEMO_YOU),
                       PLACE(VILLAGE, 12, 3, 2, 70, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 30, .patron = PATRON_MARZANNA, .mana = DEMO_MANA,
            CUES(GO(0, FOE, 2, 1, TR_LATER("A great army marches on your village")),
                 AIM_BETWEEN(ICE_GRIP, 2, 1, NULL),
                 GO(210, YOU, 0, 1, TR_LATER("The ice holds it until help has come")))}},
};

static const SpellPresentation ROW(SPELL_LONG_WINTER) = {
    .title = TR_LATER("Long winter"),
    .full_title = TR_LATER("Marzanna's long winter"), .icon = "hourglass",
    .describe = describe_long_winter,
    .sound = SOUND_BLIZZARD, .effect = &SNOW_EFFECT, .army_effect = &CHILL_EFFECT,
    .lasting = &BLIZZARD,
    .page = {
        .advice = TR_LATER("The larger the enemy, the more harvests it loses. Cast it as their "
                           "armies set out, and attack while nothing grows."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 3, 4, 60, DEMO_YOU),
                       PLACE(VILLAGE, 6.5, 4, 3, 5, DEMO_FOE),
                       PLACE(VILLAGE, 10, 0, 3, 60, DEMO_FOE),
                       PLACE(APIARY, 12, 6, 3, 5, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(1, 3)},
            .seed = 31, .patron = PATRON_MARZANNA, .mana = DEMO_MANA,
            CUES(AIM(LONG_WINTER, 1, TR_LATER("Winter falls on a whole tribe")),
                 WATCH(60, NULL),
                 GO(120, FOE, 2, 3, TR_LATER("Nothing grows, and its armies dwindle")))}},
};

static const SpellPresentation ROW(SPELL_HEARTH_WALL) = {
    .title = TR_LATER("Hearth wall"),
    .full_title = TR_LATER("Svarog's hearth wall"), .icon = "shield",
    .describe = describe_hearth_wall,
    .prompts = {TR_LATER("Choose one of your places to defend")},
    .sound = SOUND_FLAMES, .effect = &EMBERS_EFFECT, .lasting = &RING_OF_FLAME,
    .page = {
        .advice = TR_LATER("It burns only briefly, so wait until the army is near. It is also "
                           "the answer to a great spell that has been announced."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 0, 3, 12, DEMO_YOU),
                       PLACE(VILLAGE, 1, 5.5, 1, 55, DEMO_YOU),
                       PLACE(VILLAGE, 12, 3, 2, 75, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2)},
            .seed = 32, .patron = PATRON_SVAROG, .mana = DEMO_MANA,
            CUES(GO(50, FOE, 2, 1, TR_LATER("A great army marches on your village")),
                 AIM(HEARTH_WALL, 1, NULL),
                 WATCH(110, TR_LATER("Behind the fire, the few are enough")))}},
};

static const SpellPresentation ROW(SPELL_SUN_HAMMER) = {
    .title = TR_LATER("Sun hammer"),
    .full_title = TR_LATER("Svarog's sun hammer"), .icon = "upgrade",
    .describe = describe_sun_hammer,
    .prompts = {TR_LATER("Choose one of your places that is higher than its neighbours")},
    .sound = SOUND_HAMMER, .landing_effect = &HAMMER_EFFECT, .effect = &EMBERS_EFFECT,
    .page = {
        .advice = TR_LATER("Build one place with many roads as high as you can, and then strike "
                           "it again and again."),
        .demo = &(const DemoScript){
            .places = {PLACE(VILLAGE, 5.5, 3.5, 4, 20, DEMO_YOU),
                       PLACE(VILLAGE, 0, 0, 1, 10, DEMO_YOU),
                       PLACE(APIARY, 0.5, 6.5, 2, 5, DEMO_YOU),
                       PLACE(SHRINE, 10, 0, 1, 5, DEMO_YOU),
                       PLACE(VILLAGE, 12, 6.5, 2, 40, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(0, 2), ROAD(0, 3), ROAD(0, 4)},
            .seed = 33, .patron = PATRON_SVAROG, .mana = DEMO_MANA,
            CUES(AIM(SUN_HAMMER, 0, TR_LATER("One blow raises every lower neighbour")),
                 WATCH(90, NULL))}},
};

static const SpellPresentation ROW(SPELL_WILDFIRE) = {
    .title = TR_LATER("Wildfire"),
    .full_title = TR_LATER("Svarog's wildfire"), .icon = "sulphur",
    .describe = describe_wildfire,
    .sound = SOUND_BLAZE, .sounds_each_strike = true,
    .effect = &FIRE_EFFECT, .lasting = &CREEPING_FIRE,
    .page = {
        .advice = TR_LATER("Light it at the end of a chain of high places. When it comes for "
                           "you, empty the place that it will leap to."),
        .demo = &(const DemoScript){
            .places = {PLACE(SHRINE, 0, 5, 4, 12, DEMO_YOU),
                       PLACE(VILLAGE, 3.5, 0, 3, 120, DEMO_FOE),
                       PLACE(VILLAGE, 8, 5.5, 3, 120, DEMO_FOE),
                       PLACE(APIARY, 12, 0.5, 4, 60, DEMO_FOE)},
            .roads = {ROAD(0, 1), ROAD(1, 2), ROAD(2, 3)},
            .seed = 34, .patron = PATRON_SVAROG, .mana = DEMO_MANA,
            CUES(AIM(WILDFIRE, 1, TR_LATER("The fire runs from place to place")),
                 WATCH(200, NULL))}},
};

const DemoScript DEFAULT_SPELLS_DEMO = {
    .places = {PLACE(SHRINE, 0, 4, 5, 12, DEMO_YOU), PLACE(VILLAGE, 5, 0, 4, 180, DEMO_FOE),
               PLACE(VILLAGE, 10.5, 3, 3, 135, DEMO_FOE), PLACE(APIARY, 5.6, 7, 3, 90, DEMO_FOE)},
    .roads = {ROAD(0, 1), ROAD(0, 3), ROAD(1, 2), ROAD(2, 3)},
    .seed = 4, .season = SEASON_AUTUMN, .mana = 900,
    CUES(AIM(THUNDERBOLT, 1, TR_LATER("A thunderbolt strikes one place")), WATCH(50, NULL),
         AIM(EARTHQUAKE, 2, TR_LATER("An earthquake shakes every place of one tribe")),
         WATCH(56, NULL), AIM(TAKEOVER, 3, TR_LATER("A takeover wins a place without a fight")),
         WATCH(70, NULL))};
/* clang-format on */

const char SAY_STRONGHOLDS[] =
    TR_LATER("Adds gords, watchtowers and forges, and the wind and frost spells.");
const char STRONGHOLDS_OPTION_HELP[] =
    "add gords, watchtowers, forges, and the wind and frost spells";

const SpellPresentation *spell_presentation(Spell spell)
{
    static const SpellPresentation *const ROWS[] = {SPELL_ROWS(ROW_ADDRESS)};
    return ROWS[spell];
}

const char *spell_title(Spell spell)
{
    return tr(spell_presentation(spell)->title);
}

Phrase words_for_spell(Spell spell)
{
    return spell_presentation(spell)->describe(&SPELL_RULES[spell]);
}

Phrase words_for_spell_under(Spell spell, Patron patron)
{
    const SpellRule *rule = &SPELL_RULES[spell];
    bool is_gust = rule->action == ACTION_HASTEN && patron != PATRON_NONE;
    return is_gust ? describe_gust(rule) : words_for_spell(spell);
}

Key spell_key(const SpellList *spells, Spell spell)
{
    static const Key KEYS[] = {KEY_SPELL_1, KEY_SPELL_2, KEY_SPELL_3, KEY_SPELL_4, KEY_SPELL_5};
    _Static_assert(COUNT_OF(KEYS) == MOST_SPELLS, "every slot has a key");
    return KEYS[spell_list_slot(spells, spell)];
}
