#include "support/matches.h"

#include "support/scripts.h"

/* Most are aimed along a road, and many where an army is, or nearly all would be refused. */
Order random_cast(Random *random, const Sim *sim, int tribe)
{
    const Level *level = sim->level;
    const SpellList *spells = sim_spells(sim, tribe);
    Spell spell = spells->items[random_below(random, spells->count)];
    LevelEdge road = level->edges.items[random_below(random, level->edges.count)];
    if (sim->armies.count > 0 && random_below(random, 2) == 0) {
        const Army *army = &sim->armies.items[random_below(random, sim->armies.count)];
        road = (LevelEdge){.a = army->from, .b = army->to};
    }
    if (random_below(random, 4) == 0)
        road.b = random_below(random, level->vertices.count);
    return order_cast_between(tribe, spell, spell_has_source(spell) ? road.a : 0,
                              spell_has_target(spell) ? road.b : 0);
}

Order random_order(Random *random, const Sim *sim)
{
    const Level *level = sim->level;
    int from = random_below(random, level->vertices.count);
    int to = random_below(random, level->vertices.count);
    int tribe = sim->vertices[from].owner;
    if (tribe == WILD || random_below(random, 10) == 0)
        tribe = random_below(random, level->tribe_count);
    int roll = random_below(random, 400);
    if (roll == 0)
        return order_at(ORDER_SURRENDER, tribe, 0);
    if (sim_patron(sim, tribe) != PATRON_NONE && roll % 4 == 0)
        return random_cast(random, sim, tribe);
    if (roll < 20) /* The first five numbers are those of the spells that need no patron. */
        return order_cast(tribe, spell_with_code(random_below(random, MOST_SPELLS)), to);
    if (roll < 50)
        return order_at(ORDER_UPGRADE, tribe, from);
    if (roll < 90)
        return order_supply(tribe, from, to);
    if (roll < 110)
        return order_at(ORDER_UNSUPPLY, tribe, from);
    if (roll < 150)
        return order_march(tribe, from, to, 1 + random_below(random, 100));
    return order_send(tribe, from, to, 1 + random_below(random, 100));
}

static Level *random_match_level(uint64_t seed)
{
    Random random = random_stream(seed, 0);
    int tribes = MIN_TRIBES + random_below(&random, 3);
    int vertices = 8 + random_below(&random, 9);
    Level *level = random_level(&random, vertices, tribes);
    level->rules.harvest_ticks = 4 + random_below(&random, 8);
    if (random_below(&random, 3) == 0)
        level->rules.storm_tick = 1 + random_below(&random, 400);
    if (tribes > MIN_TRIBES && random_below(&random, 2) == 0)
        level->tribes[0].team = level->tribes[2].team = 1;
    for (int t = 1; t < tribes; t++)
        level->tribes[t].control = CONTROL_CLASSIC;
    return level;
}

static MatchRunner *start(Level *level, uint64_t seed)
{
    Record *record = record_create(level);
    record->seed = (int64_t)seed;
    return match_start(record);
}

MatchRunner *random_match(uint64_t seed)
{
    return start(random_match_level(seed), seed);
}

MatchRunner *random_scripted_match(uint64_t seed)
{
    Level *level = random_match_level(seed);
    Random random = random_stream(seed, 2);
    embellish(level, &random);
    return start(level, seed);
}

MatchRunner *random_patron_match(uint64_t seed)
{
    Level *level = random_match_level(seed);
    Random random = random_stream(seed, 2);
    if (random_below(&random, 2) == 0)
        embellish(level, &random);
    for (int t = 0; t < level->tribe_count; t++) {
        level->tribes[t].patron = (Patron)(FIRST_PATRON + random_below(&random, GOD_COUNT));
        level->tribes[t].mana = random_below(&random, 4000);
        for (int n = seed % 2 ? random_below(&random, MOST_KEEPSAKES + 1) : 0; n > 0; n--)
            keepsake_list_add(&level->tribes[t].keepsakes,
                              (Keepsake)(FIRST_KEEPSAKE +
                                         random_below(&random, KEEPSAKE_COUNT - FIRST_KEEPSAKE)));
    }
    return start(level, seed);
}

void give_orders(MatchRunner *match, uint64_t seed)
{
    Random random = random_stream(seed, 1 + (uint64_t)match->sim->tick);
    while (random_below(&random, 4) == 0)
        match_order(match, random_order(&random, match->sim));
}

void play_to(MatchRunner *match, int32_t tick)
{
    while (match->sim->tick < tick && !match->sim->finished)
        match_step(match);
}

void play_until(MatchRunner *match, uint64_t seed, int32_t tick)
{
    while (match->sim->tick < tick && !match->sim->finished) {
        give_orders(match, seed);
        match_step(match);
    }
}

void make_winner(MatchRunner *match, int tribe)
{
    for (int t = 0; t < match->sim->level->tribe_count; t++)
        if (!sim_friends(match->sim, t, tribe))
            match_order(match, order_at(ORDER_SURRENDER, t, 0));
    match_step(match);
}
