#include <limits.h>

#include "level/validate.h"
#include "store/clause_file.h"
#include "store/level_file.h"
#include "store/outfit_file.h"
#include "store/voice_file.h"

const SizeLimit LEVEL_SIZE_LIMIT = {.mebibytes = 8, .kind = "a level"};

enum { UNPICKED = BANNER_COUNT };

static Point read_point(const Node *object)
{
    double x = node_number(node_field(object, "x"), -MAX_COORDINATE, MAX_COORDINATE);
    double y = node_number(node_field(object, "y"), -MAX_COORDINATE, MAX_COORDINATE);
    return (Point){.x = x, .y = y};
}

static int read_amount(const Node *object, const char *key)
{
    return node_int_or(node_field(object, key), 0, MAX_START_AMOUNT, 0);
}

static void read_rule(const Node *object, const char *key, int *rule)
{
    *rule = node_int_or(node_field(object, key), 1, MAX_RULE, *rule);
}

static void read_rules(Node node, Rules *rules)
{
    static const char *const KEYS[] = {"harvest_ticks", "march_ticks", GARRISON_CAP_KEY,
                                       "upgrade_cost",  "storm_tick",  NULL};
    if (!node.value || !node_object(&node, KEYS))
        return;
    read_rule(&node, "harvest_ticks", &rules->harvest_ticks);
    read_rule(&node, "march_ticks", &rules->march_ticks);
    read_rule(&node, GARRISON_CAP_KEY, &rules->garrison_cap);
    read_rule(&node, "upgrade_cost", &rules->upgrade_cost);
    rules->storm_tick = node_int_or(node_field(&node, "storm_tick"), 0, MAX_STORM_TICK, 0);
}

static void read_lakes(Node list, LandPlan *land)
{
    static const char *const KEYS[] = {"x", "y", "radius", NULL};
    int count = list.value ? node_array(&list, 0, MAX_LAKES, "lakes") : 0;
    for (int i = 0; i < count; i++) {
        Node node = node_item(&list, i);
        node_object(&node, KEYS);
        Lake lake = {.centre = read_point(&node)};
        lake.radius = node_number(node_field(&node, "radius"), 1, MAX_LAKE_RADIUS);
        LIST_PUSH(&land->lakes, lake);
    }
}

static Course read_course(Node points)
{
    static const char *const POINT_KEYS[] = {"x", "y", NULL};
    int count = node_array(&points, 2, MAX_COURSE_POINTS, "points");
    Course course = {0};
    for (int i = 0; i < count; i++) {
        Node point = node_item(&points, i);
        node_object(&point, POINT_KEYS);
        LIST_PUSH(&course, read_point(&point));
    }
    return course;
}

static void read_rivers(Node list, LandPlan *land)
{
    static const char *const KEYS[] = {"through", NULL};
    int count = list.value ? node_array(&list, 0, MAX_COURSES, "rivers") : 0;
    for (int i = 0; i < count; i++) {
        Node node = node_item(&list, i);
        node_object(&node, KEYS);
        LIST_PUSH(&land->rivers, read_course(node_field(&node, "through")));
    }
}

static void read_ridges(Node list, LandPlan *land)
{
    static const char *const KEYS[] = {"through", "height", NULL};
    int count = list.value ? node_array(&list, 0, MAX_RIDGES, "ridges") : 0;
    for (int i = 0; i < count; i++) {
        Node node = node_item(&list, i);
        node_object(&node, KEYS);
        Ridge ridge = {.crest = read_course(node_field(&node, "through"))};
        ridge.height = node_int_or(node_field(&node, "height"), 1, MAX_HEIGHT, USUAL_RIDGE_HEIGHT);
        LIST_PUSH(&land->ridges, ridge);
    }
}

static void read_land(Node node, LandPlan *land)
{
    static const char *const KEYS[] = {
        "region",       "season",      "time",   "weather", "sea",    "skyline", "land_budget",
        "river_budget", "river_width", "ridges", "lakes",   "rivers", NULL};
    if (!node.value || !node_object(&node, KEYS))
        return;
    land->region = (Region)node_choice_or(node_field(&node, "region"), REGION_NAMES, land->region);
    land->sea = (SeaSide)node_choice_or(node_field(&node, "sea"), SEA_NAMES, land->sea);
    land->skyline =
        (Skyline)node_choice_or(node_field(&node, "skyline"), SKYLINE_NAMES, land->skyline);
    land->river_width = node_int_or(node_field(&node, "river_width"), 0, MAX_RIVER_WIDTH, 0);
    land->season = (Season)node_choice_or(node_field(&node, "season"), SEASON_NAMES, land->season);
    land->time =
        (TimeOfDay)node_choice_or(node_field(&node, "time"), TIME_OF_DAY_NAMES, land->time);
    land->weather =
        (Weather)node_choice_or(node_field(&node, "weather"), WEATHER_NAMES, land->weather);
    land->land_budget =
        node_int_or(node_field(&node, "land_budget"), MIN_LAND_BUDGET, 100, BUDGET_AUTOMATIC);
    land->river_budget =
        node_int_or(node_field(&node, "river_budget"), 0, MAX_RIVER_BUDGET, BUDGET_AUTOMATIC);
    read_lakes(node_field(&node, "lakes"), land);
    read_rivers(node_field(&node, "rivers"), land);
    read_ridges(node_field(&node, "ridges"), land);
}

static bool banner_taken(const Level *level, int banner)
{
    for (int t = 0; t < level->tribe_count; t++)
        if ((int)level->tribes[t].banner == banner)
            return true;
    return false;
}

static SpellList read_spells(Node allowed)
{
    if (!allowed.value)
        return spells_offered(OFFER_BY_DEFAULT);
    SpellList spells = {0};
    int count = node_array(&allowed, 0, MOST_SPELLS, "spells");
    for (int i = 0; i < count; i++)
        spell_list_set(&spells, (Spell)node_choice(node_item(&allowed, i), SPELL_NAMES), true);
    return spells;
}

static LevelTribe read_tribe(Node node, const Level *level, Ids *ids)
{
    static const char *const KEYS[] = {"id",     "control",   "honey",       "mana",   "name",
                                       "team",   "colour",    "temperament", "patron", "chief",
                                       "spells", "keepsakes", NULL};
    node_object(&node, KEYS);
    LevelTribe tribe = {.id = ids_declare(&ids->tribes, node_field(&node, "id"))};
    tribe.control = (Control)node_choice(node_field(&node, "control"), CONTROL_NAMES);
    tribe.honey = read_amount(&node, "honey");
    tribe.mana = read_amount(&node, "mana");
    tribe.name = node_optional_text(node_field(&node, "name"), MAX_ID_BYTES);
    tribe.team = node_int_or(node_field(&node, "team"), 1, MAX_TRIBES, NO_TEAM);
    tribe.temperament = (Temperament)node_choice_or(node_field(&node, "temperament"),
                                                    TEMPERAMENT_NAMES, TEMPERAMENT_BALANCED);
    tribe.chief = character_from_json(node_field(&node, "chief"));
    tribe.patron = patron_from_json(node_field(&node, "patron"));
    tribe.keepsakes = keepsakes_from_json(node_field(&node, "keepsakes"));
    Node spells = node_field(&node, "spells");
    tribe.lists_spells = spells.value != NULL;
    if (tribe.lists_spells)
        tribe.spells = read_spells(spells);
    Node colour = node_field(&node, "colour");
    tribe.banner = (Banner)node_choice_or(colour, BANNER_NAMES, UNPICKED);
    if (colour.value && banner_taken(level, tribe.banner))
        node_fail(&colour, "an earlier tribe is already %s", BANNER_NAMES[tribe.banner]);
    return tribe;
}

static void read_tribes(Node list, Level *level, Ids *ids)
{
    int count = node_array(&list, MIN_TRIBES, MAX_TRIBES, "tribes");
    for (int t = 0; t < count; t++) {
        level->tribes[t] = read_tribe(node_item(&list, t), level, ids);
        level->tribe_count++;
    }
    /* A tribe with no colour takes the one for its place in the list, or the next that is free. */
    for (int t = 0; t < count; t++)
        for (int next = t; (int)level->tribes[t].banner == UNPICKED; next++)
            if (!banner_taken(level, next % BANNER_COUNT))
                level->tribes[t].banner = (Banner)(next % BANNER_COUNT);
}

static VertexLook read_look(Node node, VertexKind kind)
{
    VertexLook look = (VertexLook)node_choice_or(node, LOOK_NAMES, LOOK_USUAL);
    if (look_suits(look, kind))
        return look;
    Phrase suited = {0};
    for (VertexKind other = 0; other < KIND_COUNT; other++)
        if (look_suits(look, other))
            suited =
                phrase("%s%s\"%s\"", suited.text, *suited.text ? " or " : "", KIND_NAMES[other]);
    node_fail(&node, "\"%s\" needs the kind %s, not \"%s\"", LOOK_NAMES[look], suited.text,
              KIND_NAMES[kind]);
    return LOOK_USUAL;
}

static void read_vertices(Node list, Level *level, Ids *ids)
{
    static const char *const KEYS[] = {"id",    "kind", "x",      "y",    "level",  "garrison",
                                       "owner", "name", "height", "look", "warded", NULL};
    int count = node_array(&list, 0, MAX_VERTICES, "vertices");
    for (int v = 0; v < count && node_ok(&list); v++) {
        Node node = node_item(&list, v);
        node_object(&node, KEYS);
        LevelVertex vertex = {.id = ids_declare(&ids->vertices, node_field(&node, "id"))};
        vertex.kind = (VertexKind)node_choice(node_field(&node, "kind"), KIND_NAMES);
        vertex.at = read_point(&node);
        vertex.level = node_int_or(node_field(&node, "level"), 1, MAX_VERTEX_LEVEL, 1);
        vertex.garrison = read_amount(&node, "garrison");
        vertex.name = node_optional_text(node_field(&node, "name"), MAX_ID_BYTES);
        vertex.height = node_int_or(node_field(&node, "height"), 0, MAX_HEIGHT, 0);
        vertex.look = read_look(node_field(&node, "look"), vertex.kind);
        vertex.warded = node_flag(node_field(&node, "warded"));
        Node owner = node_field(&node, "owner");
        bool wild = !owner.value || json_is_null(owner.value);
        vertex.owner = wild ? WILD : ids_find(&ids->tribes, owner);
        LIST_PUSH(&level->vertices, vertex);
    }
}

static Tides read_flood(Node node, EdgeKind kind)
{
    static const char *const KEYS[] = {"first", "every", "lasts", NULL};
    Tides flood = DEFAULT_TIDES;
    if (!node.value || !node_object(&node, KEYS))
        return flood;
    if (kind != EDGE_FORD)
        node_fail(&node, "only a ford floods: add \"kind\": \"ford\"");
    flood.first = node_int_or(node_field(&node, "first"), 0, MAX_SCRIPT_TICKS, flood.first);
    flood.every = node_int_or(node_field(&node, "every"), 2, MAX_SCRIPT_TICKS, flood.every);
    flood.lasts = node_int_or(node_field(&node, "lasts"), 0, MAX_SCRIPT_TICKS, flood.lasts);
    if (flood.lasts >= flood.every)
        node_fail(&node, "it would never ebb: \"lasts\" (%d) must be less than \"every\" (%d)",
                  flood.lasts, flood.every);
    return flood;
}

/* The limit on edges is checked later, because an edge that is listed twice counts once. */
static void read_edges(Node list, Level *level, const Ids *ids)
{
    static const char *const KEYS[] = {"a", "b", "ticks", "kind", "flood", "shut", NULL};
    int count = node_array(&list, 0, INT_MAX, "edges");
    for (int e = 0; e < count && node_ok(&list); e++) {
        Node node = node_item(&list, e);
        node_object(&node, KEYS);
        LevelEdge edge = {.a = ids_find(&ids->vertices, node_field(&node, "a"))};
        edge.b = ids_find(&ids->vertices, node_field(&node, "b"));
        edge.ticks = node_int_or(node_field(&node, "ticks"), 1, MAX_EDGE_TICKS, 0);
        edge.kind = (EdgeKind)node_choice_or(node_field(&node, "kind"), EDGE_KIND_NAMES, EDGE_ROAD);
        edge.flood = read_flood(node_field(&node, "flood"), edge.kind);
        edge.shut = node_flag(node_field(&node, "shut"));
        LIST_PUSH(&level->edges, edge);
    }
}

/* Returns NULL after a complaint. */
static Level *read_level(const Node *root)
{
    static const char *const KEYS[] = {
        "format",    "title",      "briefing",  "ending",   "seed",    "rules",
        "land",      "tribes",     "vertices",  "edges",    "spells",  "par_ticks",
        "creatures", "objectives", "challenge", "triggers", "lessons", "opening",
        "closing",   "defeat",     "$schema",   "campaign", "race",    NULL};
    /* A newer format may have keys that are unknown here, and its number is the real cause. */
    if (json_object_get(root->value, "format"))
        node_format(root, LEVEL_FORMAT);
    node_object(root, KEYS);
    node_format(root, LEVEL_FORMAT);

    Level *level = level_create();
    level->title = text_copy(node_text(node_field(root, "title"), INT_MAX));
    level->schema = node_optional_text(node_field(root, "$schema"), MAX_SCHEMA_BYTES);
    level->briefing = story_from_json(node_field(root, "briefing"), &level->briefing_voice);
    level->ending = story_from_json(node_field(root, "ending"), &level->ending_voice);
    Node seed = node_field(root, "seed");
    level->seed = seed.value ? node_int64(seed, INT64_MIN, INT64_MAX) : 0;
    read_rules(node_field(root, "rules"), &level->rules);
    read_land(node_field(root, "land"), &level->land);
    level->spells = read_spells(node_field(root, "spells"));
    level->par_ticks = node_int_or(node_field(root, "par_ticks"), 0, MAX_SCRIPT_TICKS, 0);
    level->campaign = campaign_part_from_json(node_field(root, "campaign"));
    Ids ids = ids_create();
    read_tribes(node_field(root, "tribes"), level, &ids);
    read_vertices(node_field(root, "vertices"), level, &ids);
    read_edges(node_field(root, "edges"), level, &ids);
    script_from_json(root, &ids, level);
    ids_free(&ids);

    if (node_ok(root))
        return level;
    level_free(level);
    return NULL;
}

Level *level_from_json(const Node *root)
{
    Level *level = read_level(root);
    if (level && level_finish(level, root->error))
        return level;
    level_free(level);
    return NULL;
}

Level *unfinished_level_from_json(const Node *root)
{
    Level *level = read_level(root);
    if (!level)
        return NULL;
    level_drop_repeated_edges(level);
    if (level->edges.count <= MAX_EDGES)
        return level;
    level_finish(level, root->error); /* It is called only for its complaint. */
    level_free(level);
    return NULL;
}

Level *unfinished_level_parse(const char *text, size_t size, Error *error)
{
    if (!size_limit_check(LEVEL_SIZE_LIMIT, size, error))
        return NULL;
    Node root = node_root(json_parse(text, size, error), error);
    Level *level = node_ok(&root) ? unfinished_level_from_json(&root) : NULL;
    json_decref(root.value);
    return level;
}

bool json_is_record(const json_t *file)
{
    return json_is_object(json_object_get(file, "level")) || json_object_get(file, "checksums");
}

static Level *read_file(const char *path, Level *(*from_json)(const Node *root), Error *error)
{
    Node root = node_root(json_file_read(path, LEVEL_SIZE_LIMIT, error), error);
    if (json_is_record(root.value))
        error_set(error, "is a match record, not a level: `vistulans sim` replays and checks it");
    Level *level = node_ok(&root) ? from_json(&root) : NULL;
    json_decref(root.value);
    if (!level)
        error_prefix(error, path);
    return level;
}

Level *level_file_read(const char *path, Error *error)
{
    return read_file(path, level_from_json, error);
}

Level *unfinished_level_file_read(const char *path, Error *error)
{
    return read_file(path, unfinished_level_from_json, error);
}
