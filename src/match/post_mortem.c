#include "match/post_mortem.h"

#include "base/memory.h"

enum { LOOK_BACK_TICKS = 10 * TICKS_PER_SECOND, TICKS_TO_PREPARE = 20 * TICKS_PER_SECOND };
enum { THIN_GUARD = 10, MANY_TIMES = 5 };

/* The replay must stand at its end. */
static const Capture *decisive_fall(const Replay *replay, int tribe, int32_t from_tick)
{
    const CaptureList *captures = replay_captures(replay);
    const Sim *end = replay_sim(replay);
    bool *lost_later = NEW_ARRAY(bool, end->level->vertices.count);
    const Capture *first = NULL;
    for (int i = captures->count - 1; i >= 0 && captures->items[i].tick >= from_tick; i--) {
        const Capture *capture = &captures->items[i];
        if (capture->rival != tribe || lost_later[capture->vertex])
            continue;
        lost_later[capture->vertex] = true;
        if (!sim_friends(end, tribe, end->vertices[capture->vertex].owner))
            first = capture;
    }
    free(lost_later);
    return first;
}

static bool is_sworn_to(const Level *level, ClauseKind vow)
{
    for (int i = 0; i < level->objectives.count; i++)
        if (level->objectives.items[i].kind == vow)
            return true;
    return false;
}

static void look_at_stores(PostMortem *facts, const Sim *sim, int tribe)
{
    const Tribe *stores = &sim->tribes[tribe];
    const SpellList *spells = sim_spells(sim, tribe);
    for (int i = 0; i < spells->count && !is_sworn_to(sim->level, VOW_NO_SPELLS); i++)
        if (stores->mana >= sim_spell_cost(sim, tribe, spells->items[i]))
            facts->idle_mana = stores->mana;
    if (is_sworn_to(sim->level, VOW_NO_UPGRADES) || is_sworn_to(sim->level, GOAL_GATHER))
        return;
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner == tribe && sim->vertices[v].level < MAX_VERTEX_LEVEL &&
            stores->honey / 2 >= sim_upgrade_cost(sim, v))
            facts->idle_honey = stores->honey;
}

static void look_at_garrisons(PostMortem *facts, const Sim *sim, int tribe)
{
    int64_t elsewhere = 0;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Vertex *vertex = &sim->vertices[v];
        if (vertex->owner != tribe)
            continue;
        elsewhere += v == facts->fallen ? 0 : vertex->garrison;
        facts->full_places +=
            sim_yield(sim, v) == YIELD_WARRIORS && vertex->garrison >= sim_garrison_cap(sim, v);
    }
    if (facts->fallen == NO_VERTEX || sim->vertices[facts->fallen].owner != tribe)
        return;
    int32_t guard = sim->vertices[facts->fallen].garrison;
    if (guard > 0 && guard <= THIN_GUARD && elsewhere >= (int64_t)MANY_TIMES * guard) {
        facts->thin_guard = guard;
        facts->stood_elsewhere = elsewhere;
    }
}

PostMortem post_mortem(Replay *replay, int tribe)
{
    const History *history = replay_history(replay);
    int32_t end = replay_record(replay)->last_tick;
    int32_t decline = history_before_decline(history, tribe);
    replay_seek(replay, end);
    const Capture *fall = decisive_fall(replay, tribe, decline);
    PostMortem facts = {.fallen = fall ? fall->vertex : NO_VERTEX,
                        .fall_tick = fall ? fall->tick : end,
                        .never_marched = history->totals[tribe].warriors_sent == 0};
    /* A tribe that lost nothing was too slow, which its last seconds could not have mended. */
    facts.rewind_tick = CLAMP(fall ? fall->tick - TICKS_TO_PREPARE : end / 2, 0, decline);

    replay_seek(replay, facts.fall_tick - LOOK_BACK_TICKS);
    look_at_stores(&facts, replay_sim(replay), tribe);
    look_at_garrisons(&facts, replay_sim(replay), tribe);
    return facts;
}
