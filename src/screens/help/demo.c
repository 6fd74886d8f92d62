#include "screens/help/demo.h"

#include "view/stage.h"

#define OFF_CENTRE 0.5F /* The hand must not hide what it points at. */

static void add_clause(Level *level, const DemoClause *written)
{
    Clause clause = clause_create(written->kind);
    for (const char *digit = written->places; *digit; digit++)
        LIST_PUSH(&clause.places, *digit - '0');
    clause.at = written->at ? *written->at - '0' : NO_VERTEX;
    clause.tribe = written->kind == VOW_PROTECT ? DEMO_ALLY : NO_TRIBE;
    clause.amount = written->amount ? written->amount : clause.amount;
    clause.every = written->every ? written->every : clause.every;
    clause.first = written->first;
    clause.ticks = written->ticks;
    int section = written->is_challenge ? SECTION_CHALLENGE : 0;
    while (SECTION_FORMS[section].last_kind < written->kind)
        section++;
    LIST_PUSH(&level->script[section], clause);
}

static Level *level_for(const DemoScript *script)
{
    static const char *const TRIBE_IDS[] = {"vistulans", "polans", "lendians"};
    static const Banner BANNERS[] = {BANNER_BLUE, BANNER_RED, BANNER_TEAL};
    const int our_team = 1;
    Level *level = level_create();
    level->seed = script->seed;
    level->land.season = script->season;
    level->rules.storm_tick = script->storm_tick;
    for (int v = 0; v < DEMO_MOST_PLACES && script->places[v].level > 0; v++) {
        LIST_PUSH(&level->vertices, script->places[v]);
        level->vertices.items[v].id = text_format("place-%d", v);
        level->tribe_count = MAX(level->tribe_count, script->places[v].owner + 1);
    }
    for (int e = 0; e < DEMO_MOST_ROADS && script->roads[e].a != script->roads[e].b; e++)
        LIST_PUSH(&level->edges, script->roads[e]);
    for (int t = 0; t < level->tribe_count && t < COUNT_OF(TRIBE_IDS); t++)
        level->tribes[t] = (LevelTribe){.id = text_copy(TRIBE_IDS[t]),
                                        .control = t == DEMO_YOU ? CONTROL_HUMAN : CONTROL_NORMAL,
                                        .banner = BANNERS[t],
                                        .team = t == DEMO_FOE ? NO_TEAM : our_team,
                                        .honey = script->honey,
                                        .mana = script->mana};
    level->tribes[DEMO_YOU].patron = script->patron;
    level->spells.count = 0;
    for (const Cue *cue = script->cues; cue->kind != CUE_END; cue++)
        if (cue->order.kind == ORDER_CAST)
            spell_list_set(&level->spells, cue->order.spell, true);
    level->par_ticks = script->par_ticks;
    for (int f = 0; f < DEMO_MOST_CLAUSES && script->clauses[f].places; f++)
        add_clause(level, &script->clauses[f]);
    /* This links the graph. The tests hold every script to a valid level. */
    level_finish(level, &(Error){0});
    return level;
}

static void give(Demo *demo, Order order)
{
    demo->refusals += sim_apply(demo->sim, order, &demo->events) != ACCEPTED;
}

static void command(Demo *demo, Order order)
{
    order.to = (int16_t)demo->aimed_at;
    if (order.kind == ORDER_UPGRADE || order.kind == ORDER_CAST)
        give(demo, order);
    for (order.from = 0; order.from < DEMO_MOST_PLACES; order.from++) {
        if (demo->selected[order.from])
            give(demo, order);
        demo->selected[order.from] = false;
    }
}

static void select_places(Demo *demo)
{
    Rect box = rect_between(demo->hand_from, demo->hand_to);
    for (int v = 0; v < demo->level->vertices.count; v++) {
        bool boxed = rect_holds(box, xy_of(demo->level->vertices.items[v].at));
        demo->selected[v] = demo->aimed_at == NO_VERTEX ? boxed : v == demo->aimed_at;
    }
}

static void begin_cue(Demo *demo, const Cue *cue)
{
    demo->cue = cue;
    demo->cue_ticks = 0;
    demo->caption = cue->caption ? cue->caption : demo->caption;
    if (cue->kind == CUE_SELECT || cue->kind == CUE_DRAG)
        select_places(demo);
    else if (cue->kind == CUE_COMMAND)
        command(demo, cue->order);
    else if (cue->kind == CUE_ORDER)
        give(demo, cue->order);

    demo->hand_from = demo->hand_to;
    if (cue->kind == CUE_POINT || cue->kind == CUE_DRAG || cue->kind == CUE_BOX) {
        vec2s place = xy_of(demo->level->vertices.items[cue->place].at);
        demo->hand_to = glms_vec2_adds(place, cue->beyond == 0 ? OFF_CENTRE : cue->beyond);
        demo->aimed_at = cue->beyond == 0 ? cue->place : NO_VERTEX;
    } else if (cue->kind == CUE_WATCH || cue->kind == CUE_ORDER) {
        demo->aimed_at = NO_VERTEX;
    }
}

void demo_rewind(Demo *demo)
{
    const float first_reach = 2;
    sim_free(demo->sim);
    demo->sim = sim_create(demo->level);
    demo->hand_to = glms_vec2_adds(xy_of(demo->script->places[0].at), first_reach);
    begin_cue(demo, demo->script->cues);
}

Demo demo_create(const DemoScript *script)
{
    Demo demo = {.script = script, .level = level_for(script)};
    demo_rewind(&demo);
    return demo;
}

void demo_free(Demo *demo)
{
    LIST_FREE(&demo->events);
    sim_free(demo->sim);
    level_free(demo->level);
}

void demo_step(Demo *demo)
{
    demo->events.count = 0;
    if (!demo->cue->halts)
        sim_step(demo->sim, &demo->events);
    demo->cue_ticks++;
    while (!demo_has_ended(demo) && demo->cue_ticks >= demo->cue->ticks)
        begin_cue(demo, demo->cue + 1);
}

bool demo_has_ended(const Demo *demo)
{
    return demo->cue->kind == CUE_END;
}

int demo_pointed(const Demo *demo)
{
    bool at_rest =
        demo->cue_ticks >= DEMO_GLIDE_TICKS || glms_vec2_eqv(demo->hand_from, demo->hand_to);
    return at_rest ? demo->aimed_at : NO_VERTEX;
}
