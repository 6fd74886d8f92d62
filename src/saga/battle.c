#include "saga/battle.h"

#include "base/number.h"
#include "saga/luck.h"
#include "saga/twist_plan.h"
#include "saga/vows.h"

SagaEnemy saga_enemy(const SagaRun *run, const SagaStop *stop)
{
    SagaEnemy enemy = stop->enemy;
    Random random = luck_stream(run->seed, LUCK_ENEMY, stop->row * SAGA_LANES + stop->lane);
    for (int i = 0; i < vow_hardship(run->vow, HARDSHIP_ENEMY_KEEPSAKES); i++)
        luck_arm_enemy(&enemy.keepsakes, &random);
    return enemy;
}

Level *saga_draft_level(const SagaRun *run, const SagaStop *stop, int draft)
{
    Random random =
        luck_stream(run->seed, LUCK_MAP, (draft * SAGA_ROWS + stop->row) * SAGA_LANES + stop->lane);
    const TwistPlan *plan = &TWIST_PLANS[stop->twist];
    MapRecipe recipe = plan->recipe;
    recipe.seed = random_below(&random, INT32_MAX);
    recipe.vertices = 17;
    recipe.region = stop->region;
    recipe.season = stop->season;
    recipe.brief = true;
    for (int t = 0; t < recipe.tribes; t++) {
        recipe.controls[t] = t == PLAYER_TRIBE ? CONTROL_HUMAN : CONTROL_NORMAL;
        recipe.patrons[t] = t == PLAYER_TRIBE ? run->patron : stop->enemy.patron;
    }
    Level *level = mapgen_generate(&recipe);
    text_replace(&level->title, stop->title);
    text_replace(&level->briefing, plan->about);
    SagaEnemy enemy = saga_enemy(run, stop);
    level->tribes[PLAYER_TRIBE].keepsakes = run->baggage.keepsakes;
    level->tribes[CHIEF_TRIBE].keepsakes = enemy.keepsakes;
    level->tribes[CHIEF_TRIBE].chief = enemy.chief;
    return level;
}

Record *saga_battle_record(const SagaRun *run)
{
    return record_create(
        saga_draft_level(run, saga_stop(run), run->visits[run->visit_count - 1].draft));
}
