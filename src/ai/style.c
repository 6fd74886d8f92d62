#include "ai/style.h"

/* The judgement is shared by all four opponents. It was fitted by playing matches, so its
 * numbers are to be judged in the arena and not one by one. */
static const Style MASTER = {
    .think_ticks = 3,
    .most_marches = 64,
    .most_sources = 8,
    .defends = true,

    .honey_worth = 86,
    .calm_honey = 19,
    .mana_worth = 17,
    .mana_growth = 37,
    .enemy_worth = 781,
    .rescue_worth = 105,
    .beyond = 40,
    .beyond_enemy = 16,
    .beyond_cost = 81,
    .toll = 50,

    .payback_limit = 2,
    .calm_limit = 17,
    .small_change = 23,
    .lead_credit = 26,

    .detour = 311,
    .bargain = 17,
    .trifle = 10,

    .reach = 152,
    .haste = 208,
    .tie_up = 17,
    .wild_loss = 44,
    .rescue = {.horizon = -36, .wariness = 14, .excess = 44},
    .wild = {.horizon = 139, .wariness = 120, .excess = 0},
    .enemy = {.horizon = -27, .wariness = 4, .excess = 276},
    .overkill = 65,
    .caution = 38,
    .feed_caution = 202,
    .wall = 8,
    .depth = 26,

    .batch = 3,
    .edge_drag = 188,
    .enemy_pull = 144,
    .lead_ease = 1163,
    .danger_pull = 55,
    .guard_pull = 316,
    .prize_pull = 299,
    .wild_pull = 92,
    .race_pull = 201,
    .wild_drag = 86,

    .apiary_zeal = 101,
    .shrine_zeal = 61,
    .risky_upgrades = 74,
    .rear_upgrades = -45,
    .spell_thrift = 70,
    .spell_scale = 84,
    .spell_patience = 30,
};

typedef struct {
    int think_ticks, most_marches, most_sources, batch, spell_patience;
    bool defends;
    int wariness; /* Added to that of enemies. The slower ones must not trade away every warrior. */
} Handicap;

static const Handicap HANDICAPS[CONTROL_COUNT] = {
    [CONTROL_EASY] = {223, 1, 1, 12, 0, false, 0},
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
    add_temperament(&style, temperament, control == CONTROL_MASTER ? MASTER_LEAN : FULL_LEAN);
    return style;
}
