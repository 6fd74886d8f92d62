#include "ai/style.h"

/* The judgement is shared by all four opponents. It was fitted by playing matches, so its
 * numbers are to be judged in the arena and not one by one. */
static const AiStyle MASTER = {
    .most_marches = 64,
    .most_sources = 8,
    .top_level = MAX_VERTEX_LEVEL,
    .defends = true,

    .honey_worth = 61,
    .calm_honey = 22,
    .idle_honey = 41,
    .mana_worth = 20,
    .mana_growth = 4,
    .enemy_worth = 465,
    .rescue_worth = 148,
    .beyond = 32,
    .beyond_enemy = 43,
    .beyond_cost = 150,
    .toll = 44,

    .payback_limit = 14,
    .calm_limit = 16,
    .peril = 37,
    .small_change = 14,
    .lead_credit = 63,

    .detour = 141,
    .bargain = 14,
    .trifle = 6,

    .reach = 148,
    .haste = 148,
    .tie_up = 28,
    .wild_loss = 66,
    .rescue = {.horizon = -43, .wariness = 6, .excess = 69},
    .wild = {.horizon = 153, .wariness = 114, .excess = 0},
    .enemy = {.horizon = -28, .wariness = 15, .excess = 244},
    .overkill = 56,
    .caution = 7,
    .feed_caution = 402,
    .wall = 24,
    .depth = 3,

    .batch = 3,
    .edge_drag = 230,
    .enemy_pull = 147,
    .lead_ease = 1514,
    .danger_pull = 68,
    .guard_pull = 218,
    .prize_pull = 548,
    .wild_pull = 212,
    .race_pull = 130,
    .wild_drag = 59,

    .honey_zeal = 131,
    .mana_zeal = 55,
    .risky_upgrades = 100,
    .rear_upgrades = -41,
    .spell_thrift = 70,
    .spell_scale = 46,
    .hoard_scale = 25,
    .spell_patience = 30,
};

typedef struct {
    int most_marches, most_sources, batch, spell_patience;
    bool defends;
    int wariness; /* This is added, as a slow opponent must not trade away every warrior. */
} Handicap;

static const Handicap HANDICAPS[CONTROL_COUNT] = {
    [CONTROL_EASY] = {.most_marches = 1, .most_sources = 3, .batch = 12},
    [CONTROL_NORMAL] = {.most_marches = 2,
                        .most_sources = 2,
                        .batch = 8,
                        .spell_patience = 10,
                        .defends = true,
                        .wariness = 30},
    [CONTROL_HARD] = {.most_marches = 4,
                      .most_sources = 3,
                      .batch = 6,
                      .spell_patience = 30,
                      .defends = true,
                      .wariness = 30},
};

static void add_handicap(AiStyle *style, const Handicap *handicap)
{
    style->most_marches = handicap->most_marches;
    style->most_sources = handicap->most_sources;
    style->batch = handicap->batch;
    style->spell_patience = handicap->spell_patience;
    style->defends = handicap->defends;
    style->enemy.wariness += handicap->wariness;
    style->caution += handicap->wariness;
}

/* The easy opponent is too slow to win by care. It keeps nothing back, and presses a lead so that
 * its matches end. */
static void add_rashness(AiStyle *style)
{
    style->extra_marches = 3;
    style->top_level = 2;
    style->caution = 0;
    style->feed_caution = 0;
    style->wild.wariness = 0;
    style->enemy.excess = 2000;
}

static void add_temperament(AiStyle *style, Temperament temperament, int lean)
{
    switch (temperament) {
    case TEMPERAMENT_RAIDER:
        style->enemy_pull += 60 * lean;
        style->beyond_enemy += 30 * lean;
        style->enemy.wariness -= style->enemy.wariness * lean / 4;
        style->calm_limit -= style->calm_limit * lean / 6;
        style->honey_worth -= style->honey_worth * lean / 8;
        style->honey_zeal -= style->honey_zeal * lean / 8;
        break;
    case TEMPERAMENT_BUILDER:
        style->honey_worth += 20 * lean;
        style->honey_zeal += 10 * lean;
        style->wild_pull += 40 * lean;
        style->payback_limit += 8 * lean;
        style->enemy.wariness += 5 * lean;
        style->caution += 5 * lean;
        break;
    case TEMPERAMENT_MYSTIC:
        style->mana_worth += 20 * lean;
        style->mana_zeal += 15 * lean;
        style->spell_thrift -= 8 * lean;
        style->spell_scale -= style->spell_scale * lean / 8;
        break;
    case TEMPERAMENT_BALANCED:
    case TEMPERAMENT_COUNT:
        break;
    }
}

static Control rung_of(Control control, Difficulty difficulty)
{
    if (difficulty == DIFFICULTY_GENTLE && control > CONTROL_NORMAL)
        return control - 1;
    return difficulty == DIFFICULTY_FIERCE && control < CONTROL_MASTER ? control + 1 : control;
}

Rhythm rhythm_of(Control control, Difficulty difficulty)
{
    static const Rhythm RHYTHMS[CONTROL_COUNT] = {
        [CONTROL_EASY] = {.think_ticks = 337, .hesitation = 168},
        [CONTROL_NORMAL] = {.think_ticks = 83},
        [CONTROL_HARD] = {.think_ticks = 37},
        [CONTROL_MASTER] = {.think_ticks = 3},
    };
    Rhythm rhythm = RHYTHMS[rung_of(control, difficulty)];
    if (difficulty == DIFFICULTY_GENTLE)
        rhythm.think_ticks = 2 * rhythm.think_ticks + 1;
    return rhythm;
}

AiStyle style_of(Control control, Temperament temperament, Difficulty difficulty)
{
    /* A master lets its temperament cost it little. */
    enum { MASTER_LEAN = 1, FULL_LEAN = 4 };
    AiStyle style = MASTER;
    style.think_ticks = rhythm_of(control, difficulty).think_ticks;
    control = rung_of(control, difficulty);
    if (control != CONTROL_MASTER)
        add_handicap(&style, &HANDICAPS[control]);
    if (control == CONTROL_EASY)
        add_rashness(&style);
    add_temperament(&style, temperament, control == CONTROL_MASTER ? MASTER_LEAN : FULL_LEAN);
    return style;
}
