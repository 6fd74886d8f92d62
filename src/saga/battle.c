#include "saga/battle.h"

#include "base/number.h"
#include "saga/ground.h"
#include "saga/head_start.h"
#include "saga/luck.h"
#include "saga/taunts.h"
#include "saga/twist_plan.h"
#include "saga/vows.h"

enum {
    VERTICES_AT_SPRINGS = 21,
    VERTICES_FOR_A_REACH = 8,
    VERTICES_FOR_A_TRIBE = 5,
    VERTICES_FOR_A_GREAT_FOE = 6,
    KEEPSAKES_FOR_A_REACH = 2,
};

typedef struct {
    Control skill;
    int lead; /* See head_start.h. */
} Strength;

/* These were fitted with the `saga` command, as docs/saga.md tells. */
static const Strength STRENGTHS[SAGA_REACHES][THREAT_COUNT] = {
    {{CONTROL_EASY, 30}, {CONTROL_NORMAL, -5}, {CONTROL_NORMAL, 25}},
    {{CONTROL_NORMAL, 105}, {CONTROL_NORMAL, 205}, {CONTROL_HARD, 190}},
    {{CONTROL_NORMAL, 260}, {CONTROL_HARD, 285}, {CONTROL_HARD, 320}},
};

/* Without this, Mokosh reaches the sea much more often than the others. */
static const int LEADS_AGAINST[PATRON_COUNT] = {[PATRON_MOKOSH] = 15};

static Strength strength_at(const SagaStop *stop)
{
    return STRENGTHS[saga_reach_of(stop->row)][stop->threat];
}

SagaEnemy saga_enemy(const SagaRun *run, const SagaStop *stop)
{
    SagaEnemy enemy = stop->enemy;
    int skill = (int)strength_at(stop).skill + vow_hardship(run->vow, HARDSHIP_ENEMY_SKILL);
    enemy.skill = (Control)MIN(skill, CONTROL_MASTER);
    Random random = luck_stream(run->seed, LUCK_ENEMY, stop->row * SAGA_LANES + stop->lane);
    int carried = saga_reach_of(stop->row) * KEEPSAKES_FOR_A_REACH +
                  (stop->threat == THREAT_GRAVE) + vow_hardship(run->vow, HARDSHIP_ENEMY_KEEPSAKES);
    /* They are all common, as a rarer one would belie the stop's threat. */
    while (enemy.keepsakes.count < carried) {
        Keepsake keepsake = luck_keepsake(RARITY_COMMON, &random);
        if (keepsake_list_count(&enemy.keepsakes, keepsake) == 0)
            keepsake_list_add(&enemy.keepsakes, keepsake);
    }
    return enemy;
}

/* A great foe who has won is met again on other ground. */
static int tries_lost_at(const SagaRun *run, const SagaStop *stop)
{
    int settled = run->visit_count - (run->phase == SAGA_IN_BATTLE);
    int tries = 0;
    for (int i = 0; i < settled; i++)
        tries += run->visits[i].row == stop->row && !run->visits[i].won;
    return tries;
}

static MapRecipe recipe_for(const SagaRun *run, const SagaStop *stop, int draft)
{
    int attempt = tries_lost_at(run, stop) * (SAGA_LAST_DRAFT + 1) + draft;
    Random random = luck_stream(run->seed, LUCK_MAP,
                                (attempt * SAGA_ROWS + stop->row) * SAGA_LANES + stop->lane);
    MapRecipe recipe = TWIST_PLANS[stop->twist].recipe;
    recipe.seed = random_below(&random, INT32_MAX);
    recipe.vertices = VERTICES_AT_SPRINGS + saga_reach_of(stop->row) * VERTICES_FOR_A_REACH +
                      (recipe.tribes - MIN_TRIBES) * VERTICES_FOR_A_TRIBE +
                      (stop->kind == STOP_GREAT_FOE) * VERTICES_FOR_A_GREAT_FOE;
    recipe.brief = saga_reach_of(stop->row) == 0 && stop->kind == STOP_BATTLE;

    /* The sky is the stop's own, so that it is the same in every draft. */
    MapRecipe scenery = mapgen_recipe((int64_t)hash_mix((uint64_t)run->seed, (uint64_t)stop->row));
    recipe.time = scenery.time;
    recipe.weather = scenery.weather;
    recipe.river_width = saga_reach_of(stop->row) + 2;
    recipe.region = stop->region;
    recipe.season = stop->season;

    /* Only the chief is as skilled as the stop says. */
    Control skill = saga_enemy(run, stop).skill;
    for (int t = 0; t < recipe.tribes; t++) {
        recipe.controls[t] = t == CHIEF_TRIBE ? skill : MIN(skill, CONTROL_NORMAL);
        recipe.patrons[t] = stop->enemy.patron;
    }
    recipe.controls[PLAYER_TRIBE] = CONTROL_HUMAN;
    recipe.patrons[PLAYER_TRIBE] = run->patron;
    return recipe;
}

/* Whoever else has the chief's name or banner takes those that the chief has no more use for. */
static void seat_chief(Level *level, const SagaEnemy *enemy)
{
    LevelTribe *chief = &level->tribes[CHIEF_TRIBE];
    for (int t = CHIEF_TRIBE + 1; t < level->tribe_count; t++) {
        LevelTribe *other = &level->tribes[t];
        if (other->banner == enemy->banner)
            other->banner = chief->banner;
        if (strcmp(other->id, enemy->id) == 0) {
            text_replace(&other->id, chief->id);
            text_replace(&other->name, chief->name);
        }
    }
    text_replace(&chief->id, enemy->id);
    text_replace(&chief->name, enemy->people);
    chief->chief = enemy->chief;
    chief->banner = enemy->banner;
    chief->temperament = enemy->temperament;
    chief->keepsakes = enemy->keepsakes;
}

static HeadStart chiefs_start(const SagaRun *run, const SagaStop *stop, int lead)
{
    int vow = run->vow;
    int host = stop->kind == STOP_GREAT_FOE ? vow_hardship(vow, HARDSHIP_GREAT_FOE_WARRIORS) : 0;
    return (HeadStart){.lead = lead,
                       .places = vow_hardship(vow, HARDSHIP_ENEMY_PLACES),
                       .warriors = vow_hardship(vow, HARDSHIP_ENEMY_WARRIORS) + host,
                       .honey = vow_hardship(vow, HARDSHIP_ENEMY_HONEY),
                       .mana = vow_hardship(vow, HARDSHIP_ENEMY_MANA),
                       .boost = run->baggage.foe_boost};
}

/* The player's keepsakes would otherwise sweep up the wild places in the first minute. */
static void harden_wild(Level *level, int reach)
{
    enum { PERCENT_FOR_A_REACH = 50 };
    for (int v = 0; v < level->vertices.count; v++) {
        LevelVertex *place = &level->vertices.items[v];
        if (place->owner == WILD)
            place->garrison += place->garrison * reach * PERCENT_FOR_A_REACH / 100;
    }
}

/* The first few drafts differ in little but their maps. Then the lead falls ever faster, and once
 * the chief has none left it passes to the player. */
static void stage_battle(Level *level, const SagaRun *run, const SagaStop *stop, int draft)
{
    enum { EASING = 3 };
    const TwistPlan *plan = &TWIST_PLANS[stop->twist];
    int home = ground_home(level, PLAYER_TRIBE);
    int seat = ground_home(level, CHIEF_TRIBE);
    harden_wild(level, saga_reach_of(stop->row));
    if (plan->stage)
        plan->stage(level);
    int lead = strength_at(stop).lead + plan->enemy_start + LEADS_AGAINST[run->patron] -
               EASING * draft * draft;
    head_start_give(level, PLAYER_TRIBE, home,
                    (HeadStart){.lead = plan->own_start + MAX(-lead, 0),
                                .warriors = run->stores.warriors,
                                .honey = run->stores.honey,
                                .mana = run->stores.mana,
                                .boost = run->baggage.own_boost});
    head_start_give(level, CHIEF_TRIBE, seat, chiefs_start(run, stop, lead));
}

Level *saga_draft_level(const SagaRun *run, const SagaStop *stop, int draft)
{
    MapRecipe recipe = recipe_for(run, stop, draft);
    Level *level = mapgen_generate(&recipe);
    text_replace(&level->title, stop->title);
    text_replace(&level->briefing, TWIST_PLANS[stop->twist].about);
    level->tribes[PLAYER_TRIBE].keepsakes = run->baggage.keepsakes;
    level->tribes[PLAYER_TRIBE].temperament = TEMPERAMENT_BALANCED;
    SagaEnemy enemy = saga_enemy(run, stop);
    seat_chief(level, &enemy);
    taunts_add(level, enemy.chief, (uint16_t)run->seed + tries_lost_at(run, stop));
    stage_battle(level, run, stop, draft);
    level_derive(level);
    return level;
}

Record *saga_battle_record(const SagaRun *run)
{
    return record_create(
        saga_draft_level(run, saga_stop(run), run->visits[run->visit_count - 1].draft));
}
