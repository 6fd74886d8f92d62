#include "ai/style.h"

static const Style MASTER = {
    .think_ticks = 7,
    .most_marches = MAX_VERTICES,
    .most_sources = 8,
    .defends = true,
    .patience = 1,
    .rehearses = true,

    .honey_worth = 105,
    .mana_worth = 25,
    .prospects = 12,
    .gateway_worth = 3,
    .enemy_worth = 244,
    .rescue_worth = 79,

    .reach = 167,
    .hops = 1,
    .smallest = 5,
    .wild_extra = 26,
    .spread = 73,
    .distance_drag = 14,
    .march_on = 48,
    .haste = 130,
    .tie_up = 17,
    .payback_limit = 71,
    .small_change = 9,
    .enemy_wariness = 6,
    .wild_wariness = 87,
    .enemy_horizon = -16,
    .wild_horizon = 175,
    .overkill = 51,
    .caution = 21,
    .depth = 42,

    .batch = 3,
    .enemy_pull = 170,
    .danger_pull = 105,
    .prize_pull = 25,
    .wild_drag = 86,

    .apiary_zeal = 16,
    .shrine_zeal = 109,
    .front_upgrades = 133,
    .spell_thrift = 73,
    .spell_scale = 27,
    .spell_patience = 39,
    .tenure = 20,
};

static void blunt_to_hard(Style *style)
{
    style->think_ticks = 31;
    style->most_marches = 4;
    style->most_sources = 3;
    style->patience = 1;
    style->rehearses = false;
    style->batch = 7;
}

static void blunt_to_normal(Style *style)
{
    style->think_ticks = 61;
    style->most_marches = 2;
    style->most_sources = 2;
    style->patience = 0;
    style->batch = 12;
    style->spell_patience = 0;
}

static void blunt_to_easy(Style *style)
{
    style->think_ticks = 161;
    style->most_marches = 1;
    style->most_sources = 1;
    style->defends = false;
    style->batch = 25;
}

static void add_temperament(Style *style, Temperament temperament)
{
    switch (temperament) {
    case TEMPERAMENT_RAIDER:
        style->enemy_worth *= 2;
        style->enemy_pull += 200;
        style->enemy_wariness /= 2;
        style->caution /= 2;
        style->payback_limit /= 2;
        break;
    case TEMPERAMENT_BUILDER:
        style->honey_worth *= 2;
        style->enemy_pull -= 100;
        style->enemy_wariness += 30;
        style->caution += 30;
        style->payback_limit *= 2;
        break;
    case TEMPERAMENT_MYSTIC:
        style->mana_worth *= 3;
        style->spell_thrift = style->spell_thrift * 2 / 3;
        break;
    default:
        break;
    }
}

Style style_of(Control control, Temperament temperament)
{
    Style style = MASTER;
    if (control <= CONTROL_HARD)
        blunt_to_hard(&style);
    if (control <= CONTROL_NORMAL)
        blunt_to_normal(&style);
    if (control <= CONTROL_EASY)
        blunt_to_easy(&style);
    add_temperament(&style, temperament);
    return style;
}
