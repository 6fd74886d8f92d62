#include <math.h>

#include "store/clause_file.h"
#include "store/level_file.h"
#include "store/outfit_file.h"
#include "store/voice_file.h"

static json_t *number(double value)
{
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

/* With json_pack's "o*", NULL leaves a key out. */
static json_t *int_unless(int value, int usual)
{
    return value == usual ? NULL : json_integer(value);
}

static json_t *unless_empty(json_t *value)
{
    if (json_array_size(value) + json_object_size(value) > 0)
        return value;
    json_decref(value);
    return NULL;
}

static json_t *rules_to_json(const Rules *rules)
{
    return json_pack("{si si si si so*}", "harvest_ticks", rules->harvest_ticks, "march_ticks",
                     rules->march_ticks, GARRISON_CAP_KEY, rules->garrison_cap, "upgrade_cost",
                     rules->upgrade_cost, "storm_tick", int_unless(rules->storm_tick, 0));
}

static json_t *point_to_json(Point point)
{
    return json_pack("{so so}", "x", number(point.x), "y", number(point.y));
}

static json_t *course_to_json(const Course *course)
{
    json_t *points = json_array();
    for (int i = 0; i < course->count; i++)
        json_array_append_new(points, point_to_json(course->items[i]));
    return points;
}

static const char *name_unless(Names names, int value, int usual)
{
    return value == usual ? NULL : names[value];
}

static json_t *land_to_json(const LandPlan *land)
{
    json_t *lakes = json_array();
    for (int i = 0; i < land->lakes.count; i++) {
        json_t *lake = point_to_json(land->lakes.items[i].centre);
        json_object_set_new(lake, "radius", number(land->lakes.items[i].radius));
        json_array_append_new(lakes, lake);
    }
    json_t *rivers = json_array();
    for (int r = 0; r < land->rivers.count; r++)
        json_array_append_new(rivers,
                              json_pack("{so}", "through", course_to_json(&land->rivers.items[r])));
    json_t *ridges = json_array();
    for (int r = 0; r < land->ridges.count; r++) {
        const Ridge *ridge = &land->ridges.items[r];
        json_array_append_new(ridges, json_pack("{so* so}", "height",
                                                int_unless(ridge->height, USUAL_RIDGE_HEIGHT),
                                                "through", course_to_json(&ridge->crest)));
    }
    /* clang-format off */
    return unless_empty(json_pack("{ss* ss* ss* ss* ss* ss* so* so* so* so* so* so*}",
        "region", name_unless(REGION_NAMES, land->region, REGION_MEADOWS),
        "season", name_unless(SEASON_NAMES, land->season, SEASON_SUMMER),
        "time", name_unless(TIME_OF_DAY_NAMES, land->time, TIME_DAY),
        "weather", name_unless(WEATHER_NAMES, land->weather, WEATHER_CLEAR),
        "sea", name_unless(SEA_NAMES, land->sea, SEA_AUTOMATIC),
        "skyline", name_unless(SKYLINE_NAMES, land->skyline, SKYLINE_AUTOMATIC),
        "land_budget", int_unless(land->land_budget, BUDGET_AUTOMATIC),
        "river_budget", int_unless(land->river_budget, BUDGET_AUTOMATIC),
        "river_width", int_unless(land->river_width, 0),
        "lakes", unless_empty(lakes),
        "rivers", unless_empty(rivers),
        "ridges", unless_empty(ridges)));
    /* clang-format on */
}

static json_t *spells_to_json(const SpellList *spells)
{
    json_t *list = json_array();
    for (int i = 0; i < spells->count; i++)
        json_array_append_new(list, json_string(SPELL_NAMES[spells->items[i]]));
    return list;
}

static json_t *tribes_to_json(const Level *level)
{
    json_t *list = json_array();
    for (int t = 0; t < level->tribe_count; t++) {
        const LevelTribe *tribe = &level->tribes[t];
        const char *colour = (int)tribe->banner == t ? NULL : BANNER_NAMES[tribe->banner];
        const char *temperament = tribe->temperament == TEMPERAMENT_BALANCED
                                      ? NULL
                                      : TEMPERAMENT_NAMES[tribe->temperament];
        json_array_append_new(
            list, json_pack("{ss ss* so* ss ss* ss* so* so* so* ss* so* so*}", "id", tribe->id,
                            "name", tribe->name, "chief", character_to_json(tribe->chief),
                            "control", CONTROL_NAMES[tribe->control], "temperament", temperament,
                            "colour", colour, "team", int_unless(tribe->team, NO_TEAM), "honey",
                            int_unless(tribe->honey, 0), "mana", int_unless(tribe->mana, 0),
                            "patron", name_unless(PATRON_NAMES, tribe->patron, PATRON_NONE),
                            "spells", tribe->lists_spells ? spells_to_json(&tribe->spells) : NULL,
                            "keepsakes", unless_empty(keepsakes_to_json(&tribe->keepsakes))));
    }
    return list;
}

static json_t *vertices_to_json(const Level *level)
{
    json_t *list = json_array();
    for (int v = 0; v < level->vertices.count; v++) {
        const LevelVertex *vertex = &level->vertices.items[v];
        const char *owner = vertex->owner == WILD ? NULL : level->tribes[vertex->owner].id;
        json_array_append_new(
            list,
            json_pack("{ss ss* ss ss* so so so* so* so* ss* so*}", "id", vertex->id, "name",
                      vertex->name, "kind", KIND_NAMES[vertex->kind], "look",
                      name_unless(LOOK_NAMES, vertex->look, LOOK_USUAL), "x", number(vertex->at.x),
                      "y", number(vertex->at.y), "height", int_unless(vertex->height, 0), "level",
                      int_unless(vertex->level, 1), "garrison", int_unless(vertex->garrison, 0),
                      "owner", owner, "warded", vertex->warded ? json_true() : NULL));
    }
    return list;
}

static json_t *flood_to_json(Tides flood)
{
    return json_pack("{si si si}", "first", flood.first, "every", flood.every, "lasts",
                     flood.lasts);
}

static json_t *edges_to_json(const Level *level)
{
    const LevelVertex *vertices = level->vertices.items;
    json_t *list = json_array();
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        const char *kind = edge.kind == EDGE_ROAD ? NULL : EDGE_KIND_NAMES[edge.kind];
        json_t *flood = edge.kind == EDGE_FORD ? flood_to_json(edge.flood) : NULL;
        json_array_append_new(list, json_pack("{ss ss ss* so* so* so*}", "a", vertices[edge.a].id,
                                              "b", vertices[edge.b].id, "kind", kind, "ticks",
                                              int_unless(edge.ticks, 0), "flood", flood, "shut",
                                              edge.shut ? json_true() : NULL));
    }
    return list;
}

static json_t *level_spells_to_json(const Level *level)
{
    SpellList usual = spells_offered(OFFER_BY_DEFAULT);
    return memcmp(&level->spells, &usual, sizeof usual) != 0 ? spells_to_json(&level->spells)
                                                             : NULL;
}

json_t *level_to_json(const Level *level)
{
    json_t *root = json_pack(
        "{ss* si ss so* so* so* sI so so* so* so* so so so}", "$schema", level->schema, "format",
        LEVEL_FORMAT, "title", level->title, "campaign",
        unless_empty(campaign_part_to_json(&level->campaign)), "briefing",
        story_to_json(level->briefing, level->briefing_voice), "ending",
        story_to_json(level->ending, level->ending_voice), "seed", (json_int_t)level->seed, "rules",
        rules_to_json(&level->rules), "spells", level_spells_to_json(level), "par_ticks",
        int_unless(level->par_ticks, 0), "land", land_to_json(&level->land), "tribes",
        tribes_to_json(level), "vertices", vertices_to_json(level), "edges", edges_to_json(level));
    script_to_json(level, root);
    return root;
}

bool level_file_write(const char *path, const Level *level, Error *error)
{
    return json_file_write(path, level_to_json(level), LEVEL_SIZE_LIMIT, error);
}
