#include "ai/style.h"

/* The judgement is shared by all four opponents. It was fitted by playing matches, so its
 * numbers are to be judged in the arena and not one by one. */
static const Style MASTER = {
    .think_ticks = 3,
    .most_marches = 64,
    .most_sources = 8,
    .top_level = MAX_VERTEX_LEVEL,
    .defends = true,

    .honey_worth = 58,
    .calm_honey = 22,
    .idle_honey = 39,
    .mana_worth = 16,
    .mana_growth = 7,
    .enemy_worth = 542,
    .rescue_worth = 123,
    .beyond = 36,
    .beyond_enemy = 14,
    .beyond_cost = 120,
    .toll = 67,

    .payback_limit = 2,
    .calm_limit = 14,
    .peril = 47,
    .small_change = 16,
    .lead_credit = 28,

    .detour = 272,
    .bargain = 15,
    .trifle = 6,

    .reach = 142,
    .haste = 163,
    .tie_up = 32,
    .wild_loss = 52,
    .rescue = {.horizon = -32, .wariness = 4, .excess = 79},
    .wild = {.horizon = 144, .wariness = 99, .excess = 0},
    .enemy = {.horizon = -27, .wariness = 32, .excess = 289},
    .overkill = 75,
    .caution = 7,
    .feed_caution = 250,
    .wall = 4,
    .depth = 2,

    .batch = 3,
    .edge_drag = 216,
    .enemy_pull = 144,
    .lead_ease = 1477,
    .danger_pull = 136,
    .guard_pull = 290,
    .prize_pull = 405,
    .wild_pull = 144,
    .race_pull = 246,
    .wild_drag = 70,

    .apiary_zeal = 151,
    .shrine_zeal = 56,
    .risky_upgrades = 91,
    .rear_upgrades = -43,
    .spell_thrift = 70,
    .spell_scale = 47,
    .hoard_scale = 25,
    .spell_patience = 30,
};

typedef struct {
    int think_ticks, most_marches, most_sources, batch, spell_patience;
    bool defends;
    int wariness; /* Added to that of enemies. The slower ones must not trade away every warrior. */
} Handicap;

static const Handicap HANDICAPS[CONTROL_COUNT] = {
    [CONTROL_EASY] = {337, 1, 3, 12, 0, false, 0},
    [CONTROL_NORMAL] = {83, 2, 2, 8, 10, true, 30},
    [CONTROL_HARD] = {29, 4, 3, 6, 30, true, 30},
};

static void add_handicap(Style *style, const Handicap *handicap)
{
    style->think_ticks = handicap->think_ticks;
    style->most_marches = handicap->most_marches;
    style->most_sources = handicap->most_sources;
    style->batch = handicap->batch;
    style->spell_patience = handicap->spell_patience;
    style->defends = handicap->defends;
    style->enemy.wariness += handicap->wariness;
    style->caution += handicap->wariness;
}

/* Too slow to win by care, it keeps nothing back, and presses a lead so that its matches end. */
static void add_rashness(Style *style)
{
    style->hesitation = style->think_ticks / 2;
    style->onslaught = 3;
    style->top_level = 2;
    style->caution = 0;
    style->feed_caution = 0;
    style->wild.wariness = 0;
    style->enemy.excess = 2000;
}

static void add_temperament(Style *style, Temperament temperament, int lean)
{
    switch (temperament) {
    case TEMPERAMENT_RAIDER:
        style->enemy_pull += 60 * lean;
        style->beyond_enemy += 30 * lean;
        style->enemy.wariness -= style->enemy.wariness * lean / 4;
        style->calm_limit -= style->calm_limit * lean / 6;
        style->honey_worth -= style->honey_worth * lean / 8;
        style->apiary_zeal -= style->apiary_zeal * lean / 8;
        break;
    case TEMPERAMENT_BUILDER:
        style->honey_worth += 20 * lean;
        style->apiary_zeal += 10 * lean;
        style->wild_pull += 40 * lean;
        style->payback_limit += 8 * lean;
        style->enemy.wariness += 5 * lean;
        style->caution += 5 * lean;
        break;
    case TEMPERAMENT_MYSTIC:
        style->mana_worth += 20 * lean;
        style->shrine_zeal += 15 * lean;
        style->spell_thrift -= 8 * lean;
        style->spell_scale -= style->spell_scale * lean / 8;
        break;
    default:
        break;
    }
}

Style style_of(Control control, Temperament temperament)
{
    /* A master lets its temperament cost it little. */
    enum { MASTER_LEAN = 1, FULL_LEAN = 4 };
    Style style = MASTER;
    if (control != CONTROL_MASTER)
        add_handicap(&style, &HANDICAPS[control]);
    if (control == CONTROL_EASY)
        add_rashness(&style);
    add_temperament(&style, temperament, control == CONTROL_MASTER ? MASTER_LEAN : FULL_LEAN);
    return style;
}
