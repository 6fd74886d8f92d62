#include "view/presentation/spells.h"

#include "view/presentation/demo_shorthand.h"

static Phrase describe_thunderbolt(const SpellRule *rule)
{
    return phrase(tr_count("Kills up to %d warrior in one place. One always survives.",
                           "Kills up to %d warriors in one place. One always survives.",
                           rule->kills),
                  rule->kills);
}

static Phrase describe_earthquake(const SpellRule *rule)
{
    return phrase(tr_count("Kills up to %d warrior in every place that the target's owner holds.",
                           "Kills up to %d warriors in every place that the target's owner holds.",
                           rule->kills),
                  rule->kills);
}

static Phrase describe_takeover(const SpellRule *rule)
{
    (void)rule;
    return phrase("%s", tr("Makes a place yours at once, with half of its warriors."));
}

static Phrase describe_wind(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, all your armies march %d%% faster."),
                  rule->ticks / TICKS_PER_SECOND, (HASTE_SPEED - 1) * 100);
}

static Phrase describe_frost(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, an enemy place and its owner's places next to it give "
                     "nothing and shoot nothing."),
                  rule->ticks / TICKS_PER_SECOND);
}

static Phrase describe_war_cry(const SpellRule *rule)
{
    return phrase(
        tr("Your armies on the roads into a place count for %d%% more in the battle there."),
        rule->percent);
}

static Phrase describe_tempest(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, lightning strikes a place and its roads. Enemies there lose "
                     "%d%% a second."),
                  rule->ticks / TICKS_PER_SECOND, rule->kills_percent);
}

static Phrase describe_briars(const SpellRule *rule)
{
    return phrase(tr("Closes a road for %d seconds. Enemies caught on it lose %d%%."),
                  rule->ticks / TICKS_PER_SECOND, rule->army_kills_percent);
}

static Phrase describe_under_road(const SpellRule *rule)
{
    (void)rule;
    return phrase("%s", tr("One of your garrisons goes under the earth, and comes up in any place "
                           "within two roads."));
}

static Phrase describe_pulled_thread(const SpellRule *rule)
{
    (void)rule;
    return phrase("%s",
                  tr("Every army on its way into a place turns back, whoever it belongs to."));
}

static Phrase describe_plenty(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, a place and your places next to it give an extra harvest of "
                     "warriors and honey each second."),
                  rule->ticks / TICKS_PER_SECOND);
}

static Phrase describe_gale(const SpellRule *rule)
{
    return phrase(tr("Blows %d%% of an enemy garrison out down the road that you choose, and kills "
                     "%d%% of those."),
                  rule->percent, rule->army_kills_percent);
}

static Phrase describe_whirlwind(const SpellRule *rule)
{
    return phrase(tr("Lifts %d%% of each of your garrisons, and drops them all on any place."),
                  rule->percent);
}

static Phrase describe_ice_grip(const SpellRule *rule)
{
    return phrase(tr("Enemy armies on a road stand frozen for %d seconds."),
                  rule->ticks / TICKS_PER_SECOND);
}

static Phrase describe_long_winter(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, an enemy's places give nothing and shoot nothing, and its "
                     "armies dwindle on every road."),
                  rule->ticks / TICKS_PER_SECOND);
}

static Phrase describe_hearth_wall(const SpellRule *rule)
{
    return phrase(tr("For %d seconds, the defenders of one of your places count for %d%% more."),
                  rule->ticks / TICKS_PER_SECOND, rule->percent);
}

static Phrase describe_sun_hammer(const SpellRule *rule)
{
    (void)rule;
    return phrase("%s", tr("Strikes one of your places. Each of yours next to it that is of a "
                           "lower level rises by one."));
}

static Phrase describe_wildfire(const SpellRule *rule)
{
    return phrase(tr("An enemy place loses a level and %d%% of its warriors. The fire then leaps "
                     "to its fullest neighbour, until %d have burnt."),
                  rule->kills_percent, MOST_BURNT_PLACES);
}

/* clang-format off */
static const SpellPresentation ROW(SPELL_THUNDERBOLT) = {
    .title = TR_LATER("Thunderbolt"),
    .full_title = TR_LATER("Perun's thunderbolt"), .icon = "lightning", .describe = describe_thunderbolt,
    .sound = SOUND_THUNDER, .effect = &LIGHTNING_EFFECT,
};

static const SpellPresentation ROW(SPELL_EARTHQUAKE) = {
    .title = TR_LATER("Earthquake"),
    .full_title = TR_LATER("Veles's earthquake"), .icon = "earthquake",
    .describe = describe_earthquake,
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
    .full_title = TR_LATER("Mokosh's takeover"), .icon = "takeover", .describe = describe_takeover,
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
    .full_title = TR_LATER("Stribog's wind"), .icon = "wind", .describe = describe_wind,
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
    .full_title = TR_LATER("Marzanna's frost"), .icon = "snowflake", .describe = describe_frost,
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
};

static const SpellPresentation ROW(SPELL_TEMPEST) = {
    .title = TR_LATER("Tempest"),
    .full_title = TR_LATER("Perun's tempest"), .icon = "storm",
    .describe = describe_tempest,
    .prompts = {TR_LATER("Choose the place over which the storm will stand")},
    .sound = SOUND_STROKE, .sounds_each_strike = true,
    .effect = &STROKE_EFFECT, .army_effect = &STROKE_EFFECT, .lasting = &STANDING_STORM,
};

static const SpellPresentation ROW(SPELL_BRIARS) = {
    .title = TR_LATER("Briars"),
    .full_title = TR_LATER("Veles's briars"), .icon = "barrier",
    .describe = describe_briars,
    .prompts = {TR_LATER("Choose a road, or one of its ends"),
                TR_LATER("Choose the other end of the road")},
    .sound = SOUND_THORNS, .army_effect = &LEAVES_EFFECT, .lasting = &THORN_HEDGE,
};

static const SpellPresentation ROW(SPELL_UNDER_ROAD) = {
    .title = TR_LATER("Under-road"),
    .full_title = TR_LATER("Veles's under-road"), .icon = "road",
    .describe = describe_under_road,
    .prompts = {TR_LATER("Choose the garrison that goes under the earth"),
                TR_LATER("Choose where it comes up")},
    .sound = SOUND_DIGGING, .effect = &PIT_EFFECT, .arrival_effect = &PIT_EFFECT,
    .lasting = &BURROW,
};

static const SpellPresentation ROW(SPELL_PULLED_THREAD) = {
    .title = TR_LATER("Pulled thread"),
    .full_title = TR_LATER("Mokosh's pulled thread"), .icon = "undo",
    .describe = describe_pulled_thread,
    .prompts = {TR_LATER("Choose a place that armies are marching into")},
    .sound = SOUND_TUG, .army_effect = &TUG_EFFECT,
};

static const SpellPresentation ROW(SPELL_PLENTY) = {
    .title = TR_LATER("Plenty"),
    .full_title = TR_LATER("Mokosh's plenty"), .icon = "honey",
    .describe = describe_plenty,
    .prompts = {TR_LATER("Choose one of your places that has many of yours round it")},
    .sound = SOUND_GRAIN, .effect = &GRAIN_EFFECT, .lasting = &RIPE_GRAIN,
};

static const SpellPresentation ROW(SPELL_GALE) = {
    .title = TR_LATER("Gale"),
    .full_title = TR_LATER("Stribog's gale"), .icon = "faster",
    .describe = describe_gale,
    .prompts = {TR_LATER("Choose the enemy garrison to blow out"),
                TR_LATER("Choose the place that it is blown towards")},
    .sound = SOUND_BLAST, .landing_effect = &BLAST_EFFECT, .effect = &DUST_EFFECT,
};

static const SpellPresentation ROW(SPELL_WHIRLWIND) = {
    .title = TR_LATER("Whirlwind"),
    .full_title = TR_LATER("Stribog's whirlwind"), .icon = "motion",
    .describe = describe_whirlwind,
    .prompts = {TR_LATER("Choose where all your garrisons come down")},
    .sound = SOUND_FUNNEL, .effect = &LIFTING_EFFECT, .arrival_effect = &TOUCHDOWN_EFFECT,
    .lasting = &GATHERING_FUNNELS,
};

static const SpellPresentation ROW(SPELL_ICE_GRIP) = {
    .title = TR_LATER("Grip of ice"),
    .full_title = TR_LATER("Marzanna's grip of ice"), .icon = "lock",
    .describe = describe_ice_grip,
    .prompts = {TR_LATER("Choose a road with enemies on it, or one of its ends"),
                TR_LATER("Choose the other end of the road")},
    .sound = SOUND_GLAZE, .landing_effect = &GLAZE_EFFECT, .army_effect = &CHILL_EFFECT,
};

static const SpellPresentation ROW(SPELL_LONG_WINTER) = {
    .title = TR_LATER("Long winter"),
    .full_title = TR_LATER("Marzanna's long winter"), .icon = "hourglass",
    .describe = describe_long_winter,
    .sound = SOUND_BLIZZARD, .effect = &SNOW_EFFECT, .army_effect = &CHILL_EFFECT,
    .lasting = &BLIZZARD,
};

static const SpellPresentation ROW(SPELL_HEARTH_WALL) = {
    .title = TR_LATER("Hearth wall"),
    .full_title = TR_LATER("Svarog's hearth wall"), .icon = "shield",
    .describe = describe_hearth_wall,
    .prompts = {TR_LATER("Choose one of your places to defend")},
    .sound = SOUND_FLAMES, .effect = &EMBERS_EFFECT, .lasting = &RING_OF_FLAME,
};

static const SpellPresentation ROW(SPELL_SUN_HAMMER) = {
    .title = TR_LATER("Sun hammer"),
    .full_title = TR_LATER("Svarog's sun hammer"), .icon = "upgrade",
    .describe = describe_sun_hammer,
    .prompts = {TR_LATER("Choose one of your places that is higher than its neighbours")},
    .sound = SOUND_HAMMER, .landing_effect = &HAMMER_EFFECT, .effect = &EMBERS_EFFECT,
};

static const SpellPresentation ROW(SPELL_WILDFIRE) = {
    .title = TR_LATER("Wildfire"),
    .full_title = TR_LATER("Svarog's wildfire"), .icon = "sulphur",
    .describe = describe_wildfire,
    .sound = SOUND_BLAZE, .sounds_each_strike = true,
    .effect = &FIRE_EFFECT, .lasting = &CREEPING_FIRE,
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

Key spell_key(const SpellList *spells, Spell spell)
{
    static const Key KEYS[] = {KEY_SPELL_1, KEY_SPELL_2, KEY_SPELL_3, KEY_SPELL_4, KEY_SPELL_5};
    _Static_assert(COUNT_OF(KEYS) == MOST_SPELLS, "every slot has a key");
    return KEYS[spell_list_slot(spells, spell)];
}
