/* How following a patron changes an opponent's style. */

#include "ai/style.h"
#include "base/random.h"

enum {
    WHIM = 25, /* A tribe's own leanings move some weights by up to this share. */
    FANCY = 45,
    MOOD_TICKS = 900,     /* It saves for its great spell, or does not, for this long. */
    SAVING_MOODS = 50,    /* It saves in this share of its moods. */
    LADDER_SLOWNESS = 10, /* Only a master decides more often than this many ticks. */
};

static const Devotion DEVOTION = {
    .think_ticks = 24,
    .tenure = 12,
    .level_tenure = 40,
    .exposure = 45,
    .wild_kills = 40,
    .haste_worth = 18,
    .thrift = 32,
    .saving_thrift = 250,
};

/* A trial has no new orders in it, so it misses what a closed road denies the enemy and what new
 * warriors go on to win, and it overrates delays and raids that the enemy will answer. */
static int trust_in(const SpellRule *rule)
{
    enum { UNDERRATED = 140, OVERRATED = 70 };
    if (rule->action == ACTION_CLOSE || rule->action == ACTION_YIELD)
        return UNDERRATED;
    bool delays = rule->action == ACTION_HOLD || rule->action == ACTION_TURN_BACK;
    return delays || rule->action == ACTION_CARRY ? OVERRATED : 100;
}

static void lean_to_gift(AiStyle *style, Gift gift)
{
    switch (gift) {
    case GIFT_FORKED_LIGHTNING: /* It presses on, as each capture softens the next. */
        style->enemy_pull += 80;
        style->beyond_enemy += 30;
        style->reserve = 12;
        break;
    case GIFT_WILD_KIN: /* It takes wild places that others would think too dear. */
        style->wild_loss -= 20;
        style->payback_limit += 8;
        style->wild_pull += 60;
        style->reserve = 12;
        break;
    case GIFT_MENDING: /* It guards what it has. */
        style->rescue_worth += 80;
        style->guard_pull += 80;
        style->reserve = 38;
        break;
    case GIFT_HOME_SPEED: /* It gathers from further off, and shifts between fronts. */
        style->reach += 60;
        style->prize_pull += 120;
        style->reserve = 25;
        break;
    case GIFT_KILLING_COLD: /* It lets the enemy come to it, and bides its time. */
        style->enemy.wariness += 10;
        style->danger_pull += 60;
        style->reserve = 28;
        style->devotion.saving_thrift += 50;
        break;
    case GIFT_CRAFT: /* It wants honey. */
        style->honey_worth += 10;
        style->honey_zeal += 10;
        style->reserve = 18;
        break;
    case GIFT_ANCESTORS:
    case GIFT_COUNT:
        break;
    }
}

/* Tribes on a fair map would otherwise make the same moves from their like homes. */
static void add_whims(AiStyle *style, uint64_t whim)
{
    int *weights[] = {&style->honey_worth, &style->mana_worth, &style->beyond,    &style->haste,
                      &style->wild_loss,   &style->wild_pull,  &style->enemy_pull};
    style->whim = whim;
    style->fancy = FANCY;
    Random random = random_stream(whim, 0);
    for (int i = 0; i < COUNT_OF(weights); i++)
        *weights[i] += *weights[i] * (random_below(&random, 2 * WHIM + 1) - WHIM) / 100;
}

void style_add_patron(AiStyle *style, Patron patron, uint64_t whim, int32_t tick)
{
    style->devotion = DEVOTION;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        style->devotion.trust[spell] = trust_in(&SPELL_RULES[spell]);
    uint64_t mood = ((uint64_t)tick + whim % MOOD_TICKS) / MOOD_TICKS;
    style->devotion.saving = hash_mix(whim, mood) % 100 < SAVING_MOODS;
    if (patron == PATRON_NONE)
        return;
    style->mana_worth += 35;
    lean_to_gift(style, PATRON_RULES[patron].gift);
    if (style->think_ticks <= LADDER_SLOWNESS)
        style->reserve = 0;
    add_whims(style, whim);
}
