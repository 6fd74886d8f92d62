#include "level/level.h"

#include <math.h>
#include <string.h>

#include "base/number.h"
#include "level/validate.h"

const char *const EDGE_KIND_NAMES[] = {"road", "ford", "river", NULL};
const char *const CONTROL_NAMES[] = {"human", "classic", "easy", "normal", "hard", "master", NULL};
const char *const TEMPERAMENT_NAMES[] = {"balanced", "raider", "builder", "mystic", NULL};
const char *const BANNER_NAMES[] = {"blue", "red", "purple", "orange", "teal", "black", NULL};
const char *const SEASON_NAMES[] = {"spring", "summer", "autumn", "winter", NULL};
const char *const REGION_NAMES[] = {"meadows", "old_forest", "mountains",   "gorge",
                                    "marsh",   "dunes",      "amber_coast", "lakeland",
                                    "loess",   "burnt_land", NULL};
const char *const SEA_NAMES[] = {"automatic", "none", "north", "east", "south", "west", NULL};
const char *const TIME_OF_DAY_NAMES[] = {"day", "dusk", "night", "dawn", NULL};
const char *const WEATHER_NAMES[] = {"clear", "mist", "rain", "snow", NULL};
const char *const SKYLINE_NAMES[] = {"automatic", "none", "hills", "peaks", NULL};

const Rules DEFAULT_RULES = {
    .harvest_ticks = 20, .march_ticks = 15, .garrison_cap = 40, .upgrade_cost = 25};

const Tides DEFAULT_TIDES = {.first = 600, .every = 900, .lasts = 300};

Level *level_create(void)
{
    Level *level = NEW(Level);
    level->rules = DEFAULT_RULES;
    level->spells = spells_offered(OFFER_BY_DEFAULT);
    level->land = (LandPlan){
        .season = SEASON_SUMMER, .land_budget = BUDGET_AUTOMATIC, .river_budget = BUDGET_AUTOMATIC};
    return level;
}

static int compare_links(const void *a, const void *b)
{
    return COMPARE(((const Link *)a)->to, ((const Link *)b)->to);
}

static void link_vertices(Level *level)
{
    int *first = level->first_link = NEW_ARRAY(int, level->vertices.count + 1);
    level->links = NEW_ARRAY(Link, 2 * level->edges.count);

    /* This is a counting sort: first[v] starts at the end of v's run and is filled backwards. */
    for (int e = 0; e < level->edges.count; e++) {
        first[level->edges.items[e].a]++;
        first[level->edges.items[e].b]++;
    }
    for (int v = 1; v <= level->vertices.count; v++)
        first[v] += first[v - 1];
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        int ticks = level_edge_ticks(level, edge);
        int down =
            edge.kind == EDGE_RIVER ? (ticks + DOWNSTREAM_SPEED - 1) / DOWNSTREAM_SPEED : ticks;
        level->links[--first[edge.a]] =
            (Link){.ticks = down, .ticks_back = ticks, .to = (int16_t)edge.b, .edge = (int16_t)e};
        level->links[--first[edge.b]] =
            (Link){.ticks = ticks, .ticks_back = down, .to = (int16_t)edge.a, .edge = (int16_t)e};
    }
    for (int v = 0; v < level->vertices.count; v++)
        qsort(level->links + first[v], (size_t)(first[v + 1] - first[v]), sizeof(Link),
              compare_links);
}

static void free_derived(Level *level)
{
    free(level->links);
    free(level->first_link);
    free(level->positions);
    LIST_FREE(&level->towers);
    LIST_FREE(&level->floods);
}

/* Makes the links and the other derived fields, without freeing what they held. */
static void derive(Level *level)
{
    link_vertices(level);
    memset(&level->towers, 0, sizeof level->towers);
    memset(&level->floods, 0, sizeof level->floods);
    level->positions = NEW_ARRAY(FixedPoint, level->vertices.count);
    for (int v = 0; v < level->vertices.count; v++) {
        const LevelVertex *vertex = &level->vertices.items[v];
        level->positions[v] = (FixedPoint){(int32_t)floor(vertex->at.x * FIXED_UNIT),
                                           (int32_t)floor(vertex->at.y * FIXED_UNIT)};
        if (BUILDING_RULES[vertex->kind].power == POWER_ARCHERS)
            LIST_PUSH(&level->towers, v);
    }
    for (int e = 0; e < level->edges.count; e++)
        if (level->edges.items[e].kind == EDGE_FORD && level->edges.items[e].flood.lasts > 0)
            LIST_PUSH(&level->floods, e);
}

void level_derive(Level *level)
{
    free_derived(level);
    derive(level);
}

/* Repeats are dropped last, so that a complaint counts the edges as the file does. */
bool level_finish(Level *level, Error *error)
{
    Problems problems = {0};
    level_derive(level);
    level_find_problems(level, &problems);
    bool sound = problems.count == 0 || problem_explain(level, problems.items, error);
    LIST_FREE(&problems);
    if (sound)
        level_drop_repeated_edges(level);
    return sound;
}

int *level_unreached(const Level *level)
{
    int *towards = NEW_ARRAY(int, level->vertices.count);
    for (int v = 0; v < level->vertices.count; v++)
        towards[v] = NO_VERTEX;
    return towards;
}

int level_spread(const Level *level, int start, int *towards)
{
    LIST(int) queue = {0};
    LIST_PUSH(&queue, start);
    towards[start] = start;
    for (int i = 0; i < queue.count; i++) {
        FOR_EACH_LINK (link, level, queue.items[i]) {
            if (towards[link->to] != NO_VERTEX)
                continue;
            towards[link->to] = queue.items[i];
            LIST_PUSH(&queue, link->to);
        }
    }
    free(queue.items);
    return queue.count;
}

Level *level_copy(const Level *level)
{
    Level *copy = memory_copy(level, 1, sizeof *level);
    copy->title = text_copy(level->title);
    copy->schema = text_copy(level->schema);
    copy->briefing = text_copy(level->briefing);
    copy->ending = text_copy(level->ending);
    for (int t = 0; t < level->tribe_count; t++) {
        copy->tribes[t].id = text_copy(level->tribes[t].id);
        copy->tribes[t].name = text_copy(level->tribes[t].name);
    }
    LIST_DETACH(&copy->vertices);
    for (int v = 0; v < copy->vertices.count; v++) {
        copy->vertices.items[v].id = text_copy(level->vertices.items[v].id);
        copy->vertices.items[v].name = text_copy(level->vertices.items[v].name);
    }
    LIST_DETACH(&copy->edges);
    LIST_DETACH(&copy->land.lakes);
    LIST_DETACH(&copy->land.rivers);
    for (int r = 0; r < copy->land.rivers.count; r++)
        LIST_DETACH(&copy->land.rivers.items[r]);
    LIST_DETACH(&copy->land.ridges);
    for (int r = 0; r < copy->land.ridges.count; r++)
        LIST_DETACH(&copy->land.ridges.items[r].crest);
    for (Section section = 0; section < SECTION_COUNT; section++) {
        LIST_DETACH(&copy->script[section]);
        for (int i = 0; i < copy->script[section].count; i++)
            copy->script[section].items[i] = clause_copy(&level->script[section].items[i]);
    }
    derive(copy);
    return copy;
}

void level_free(Level *level)
{
    if (!level)
        return;
    free(level->title);
    free(level->schema);
    free(level->briefing);
    free(level->ending);
    for (int t = 0; t < level->tribe_count; t++) {
        free(level->tribes[t].id);
        free(level->tribes[t].name);
    }
    for (int v = 0; v < level->vertices.count; v++) {
        free(level->vertices.items[v].id);
        free(level->vertices.items[v].name);
    }
    for (Section section = 0; section < SECTION_COUNT; section++) {
        for (int i = 0; i < level->script[section].count; i++)
            clause_free(&level->script[section].items[i]);
        LIST_FREE(&level->script[section]);
    }
    for (int r = 0; r < level->land.rivers.count; r++)
        LIST_FREE(&level->land.rivers.items[r]);
    LIST_FREE(&level->land.rivers);
    for (int r = 0; r < level->land.ridges.count; r++)
        LIST_FREE(&level->land.ridges.items[r].crest);
    LIST_FREE(&level->land.ridges);
    LIST_FREE(&level->land.lakes);
    LIST_FREE(&level->vertices);
    LIST_FREE(&level->edges);
    free_derived(level);
    free(level);
}

int level_edge_ticks(const Level *level, LevelEdge edge)
{
    if (edge.ticks > 0)
        return edge.ticks;
    const LevelVertex *vertices = level->vertices.items;
    double length = point_distance(vertices[edge.a].at, vertices[edge.b].at) + DECIMAL_SLACK;
    if (edge.kind == EDGE_FORD)
        length *= FORD_SLOWNESS_PERCENT / 100.0;
    return MAX(1, (int)floor(length * level->rules.march_ticks + 0.5));
}

int level_hero(const Level *level)
{
    for (int t = 0; t < level->tribe_count; t++)
        if (level->tribes[t].control == CONTROL_HUMAN)
            return t;
    return 0;
}

const Clause *level_objective(const Level *level, int objective)
{
    if (objective == CHALLENGE)
        return level->challenge.count > 0 ? level->challenge.items : NULL;
    return objective < level->objectives.count ? &level->objectives.items[objective] : NULL;
}

static SpellList tribe_spells(const Level *level, const LevelTribe *tribe)
{
    if (tribe->lists_spells)
        return tribe->spells;
    return tribe->patron == PATRON_NONE ? level->spells : spells_of_patron(tribe->patron);
}

static void add_patron(TribeRules *rules)
{
    const PatronRule *patron = &PATRON_RULES[rules->patron];
    rules->gifts[patron->gift] += patron->strength;
    rules->gifts[GIFT_ANCESTORS] += ANCESTORS_PERCENT;
    rules->free_mana += PATRON_MANA;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        const SpellRule *rule = &SPELL_RULES[spell];
        rules->spell_costs[spell] = rule->patron_mana > 0 ? rule->patron_mana : rule->mana;
        rules->spell_delays[spell] = MAX(rule->delay, rule->patron_delay);
    }
}

static void add_keepsake(TribeRules *rules, const KeepsakeRule *keepsake)
{
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        rules->charms[charm] += keepsake->charms[charm];
    for (Gift gift = 0; gift < GIFT_COUNT; gift++)
        rules->gifts[gift] += keepsake->gifts[gift];
}

/* Keeps every price, pace and wall above nothing, and a defence from growing by its losses. */
static void limit_strengths(TribeRules *rules)
{
    static const Charm CUT_BY_DRAWBACKS[] = {CHARM_PACE, CHARM_WALLS, CHARM_ROOM};
    for (int i = 0; i < COUNT_OF(CUT_BY_DRAWBACKS); i++)
        rules->charms[CUT_BY_DRAWBACKS[i]] = MAX(rules->charms[CUT_BY_DRAWBACKS[i]], -MOST_CUT);
    rules->charms[CHARM_THRIFT] = MIN(rules->charms[CHARM_THRIFT], MOST_CUT);
    rules->gifts[GIFT_CRAFT] = MIN(rules->gifts[GIFT_CRAFT], MOST_CUT);
    rules->gifts[GIFT_MENDING] = MIN(rules->gifts[GIFT_MENDING], MOST_CUT);
}

static void apply_strengths(TribeRules *rules)
{
    const int *charms = rules->charms;
    rules->march_percent = 100 * 100 / (100 + charms[CHARM_PACE]);
    rules->upgrade_cost += rules->upgrade_cost * charms[CHARM_LUXURY] / 100;
    rules->upgrade_cost -= rules->upgrade_cost * rules->gifts[GIFT_CRAFT] / 100;
    rules->garrison_cap += rules->garrison_cap * charms[CHARM_ROOM] / 100;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++)
        rules->spell_costs[spell] -= rules->spell_costs[spell] * charms[CHARM_THRIFT] / 100;
}

TribeRules level_tribe_rules(const Level *level, int owner)
{
    static const LevelTribe THE_WILD = {.lists_spells = true};
    const LevelTribe *tribe = owner == WILD ? &THE_WILD : &level->tribes[owner];
    TribeRules rules = {.patron = tribe->patron,
                        .spells = tribe_spells(level, tribe),
                        .upgrade_cost = level->rules.upgrade_cost,
                        .garrison_cap = level->rules.garrison_cap};
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        rules.spell_costs[spell] = SPELL_RULES[spell].mana;
        rules.spell_delays[spell] = SPELL_RULES[spell].delay;
    }
    for (Yield yield = 0; yield < YIELD_COUNT; yield++)
        rules.yields[yield] = yield != YIELD_NOTHING;
    if (rules.patron != PATRON_NONE)
        add_patron(&rules);
    for (int i = 0; i < tribe->keepsakes.count; i++)
        add_keepsake(&rules, &KEEPSAKE_RULES[tribe->keepsakes.items[i]]);
    limit_strengths(&rules);
    apply_strengths(&rules);
    return rules;
}

const Link *level_link(const Level *level, int from, int to)
{
    const Link wanted = {.to = (int16_t)to};
    const int *first = level->first_link + from;
    return bsearch(&wanted, level->links + first[0], (size_t)(first[1] - first[0]), sizeof wanted,
                   compare_links);
}

int level_find_tribe(const Level *level, const char *id)
{
    for (int t = 0; t < level->tribe_count; t++)
        if (strcmp(level->tribes[t].id, id) == 0)
            return t;
    return NO_TRIBE;
}

int level_find_vertex(const Level *level, const char *id)
{
    for (int v = 0; v < level->vertices.count; v++)
        if (strcmp(level->vertices.items[v].id, id) == 0)
            return v;
    return NO_VERTEX;
}

void level_extent(const Level *level, Point *low, Point *high)
{
    *low = *high = level->vertices.items[0].at;
    for (int v = 1; v < level->vertices.count; v++) {
        Point at = level->vertices.items[v].at;
        *low = (Point){MIN(low->x, at.x), MIN(low->y, at.y)};
        *high = (Point){MAX(high->x, at.x), MAX(high->y, at.y)};
    }
}

double point_distance(Point a, Point b)
{
    /* Unlike hypot, sqrt gives the same bits in every C library. */
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
