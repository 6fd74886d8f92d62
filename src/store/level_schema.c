#include "store/level_schema.h"

#include <ctype.h>

#include "store/level_file.h"

/* Each function here takes over the schemas that it is given. Its `about` may be NULL. */

static json_t *whole(const char *about, int least, int most)
{
    return json_pack("{ss* ss si si}", "description", about, "type", "integer", "minimum", least,
                     "maximum", most);
}

static json_t *real(const char *about, int least, int most)
{
    json_t *schema = whole(about, least, most);
    json_object_set_new(schema, "type", json_string("number"));
    return schema;
}

static json_t *usually(int usual, json_t *schema)
{
    json_object_set_new(schema, "default", json_integer(usual));
    return schema;
}

static json_t *text(const char *about, int least, int most)
{
    return json_pack("{ss* ss si si}", "description", about, "type", "string", "minLength", least,
                     "maxLength", most);
}

static json_t *id(const char *about)
{
    return text(about, 1, MAX_ID_BYTES);
}

/* The list is for completion, and the pattern admits any letter case. */
static json_t *choice(const char *about, Names names)
{
    json_t *list = json_array();
    char *pattern = text_copy("^(");
    for (Names name = names; *name; name++) {
        json_array_append_new(list, json_string(*name));
        for (const char *letter = *name; *letter; letter++)
            if (isalpha(*letter))
                text_append(&pattern, "[%c%c]", *letter, toupper(*letter));
            else
                text_append(&pattern, "%c", *letter);
        text_append(&pattern, "%s", name[1] ? "|" : ")$");
    }
    json_t *schema = json_pack("{ss* ss s[{so} {ss}]}", "description", about, "type", "string",
                               "anyOf", "enum", list, "pattern", pattern);
    free(pattern);
    return schema;
}

static json_t *list(const char *about, json_t *item, int least, int most)
{
    return json_pack("{ss* ss so si si}", "description", about, "type", "array", "items", item,
                     "minItems", least, "maxItems", most);
}

/* The first `required` of the properties must be present. */
static json_t *object(const char *about, size_t required, json_t *properties)
{
    json_t *keys = json_array();
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (properties, key, value) {
        if (json_array_size(keys) < required)
            json_array_append_new(keys, json_string(key));
    }
    return json_pack("{ss* ss so so sb}", "description", about, "type", "object", "properties",
                     properties, "required", keys, "additionalProperties", false);
}

static json_t *character(const char *about)
{
    return choice(about, CHARACTER_NAMES + FIRST_CHARACTER);
}

static json_t *story(const char *about)
{
    json_t *plain = text(NULL, 0, MAX_STORY_BYTES);
    json_t *spoken = json_pack("{so so sO}", "speaker", character(NULL), "mood",
                               choice(NULL, MOOD_NAMES), "text", plain);
    return json_pack("{ss s[oo]}", "description", about, "anyOf", plain, object(NULL, 0, spoken));
}

static json_t *coordinate(const char *about)
{
    return real(about, -MAX_COORDINATE, MAX_COORDINATE);
}

static json_t *amount(const char *about)
{
    return usually(0, whole(about, 0, MAX_START_AMOUNT));
}

static json_t *rule(const char *about, int usual)
{
    return usually(usual, whole(about, 1, MAX_RULE));
}

/* clang-format off */
static json_t *rules(void)
{
    return object(NULL, 0, json_pack("{so so so so so}",
        "harvest_ticks", rule("Between harvests. A second is 20 ticks.", DEFAULT_RULES.harvest_ticks),
        "march_ticks", rule("To walk one map unit.", DEFAULT_RULES.march_ticks),
        GARRISON_CAP_KEY, rule(GARRISON_CAP_ABOUT, DEFAULT_RULES.garrison_cap),
        "upgrade_cost", rule("In honey, for each present level.", DEFAULT_RULES.upgrade_cost),
        "storm_tick", whole("When the storm first strikes; 0 for never.", 0, MAX_STORM_TICK)));
}

static json_t *land(void)
{
    json_t *lake = object(NULL, 3, json_pack("{so so so}",
        "x", coordinate(NULL), "y", coordinate(NULL), "radius", real(NULL, 1, MAX_LAKE_RADIUS)));
    json_t *point = object(NULL, 2, json_pack("{so so}", "x", coordinate(NULL), "y", coordinate(NULL)));
    json_t *river = object(NULL, 1, json_pack("{so}",
        "through", list("From upstream down.", point, 2, MAX_COURSE_POINTS)));
    json_t *ridge = object(NULL, 1, json_pack("{so so}",
        "through", list("Along its crest.", json_incref(point), 2, MAX_COURSE_POINTS),
        "height", usually(USUAL_RIDGE_HEIGHT, whole("Above the ground round it.", 1, MAX_HEIGHT))));
    return object("Scenery, which the rules never read.", 0, json_pack("{so so so so so so so so so so so so}",
        "region", choice(NULL, REGION_NAMES),
        "season", choice(NULL, SEASON_NAMES),
        "time", choice("Of day.", TIME_OF_DAY_NAMES),
        "weather", choice(NULL, WEATHER_NAMES),
        "sea", choice("The side on which it lies.", SEA_NAMES),
        "skyline", choice("What is seen where the land ends.", SKYLINE_NAMES),
        "land_budget", whole("The percentage of the map that is dry.", MIN_LAND_BUDGET, 100),
        "river_budget", whole("In tiles.", 0, MAX_RIVER_BUDGET),
        "river_width", whole("Of the first river; 0 leaves it to its flow.", 0, MAX_RIVER_WIDTH),
        "lakes", list(NULL, lake, 0, MAX_LAKES),
        "rivers", list(NULL, river, 0, MAX_COURSES),
        "ridges", list(NULL, ridge, 0, MAX_RIDGES)));
}

static json_t *tribe(void)
{
    return object(NULL, 2, json_pack("{so so so so so so so so so so so so}",
        "id", id(NULL),
        "control", choice("Who plays it.", CONTROL_NAMES),
        "name", text("What players read.", 0, MAX_ID_BYTES),
        "chief", character("Who leads it. The rules never read this."),
        "temperament", choice(NULL, TEMPERAMENT_NAMES),
        "colour", choice("No two tribes may have the same.", BANNER_NAMES),
        "team", whole("Tribes of one team are allies.", 1, MAX_TRIBES),
        "honey", amount(NULL),
        "mana", amount(NULL),
        "patron", choice("The god who gives it a gift and three spells.", PATRON_NAMES + FIRST_PATRON),
        "keepsakes", list("Each changes a rule for it.", choice(NULL, KEEPSAKE_NAMES + FIRST_KEEPSAKE), 0, MOST_KEEPSAKES),
        "spells", list("In place of its patron's or the level's.", choice(NULL, SPELL_NAMES), 0, MOST_SPELLS)));
}

static json_t *campaign_part(void)
{
    return object("It counts only in a campaign's folder.", 0, json_pack("{so so so}",
        "god", choice("A win wins this god over.", PATRON_NAMES + FIRST_PATRON),
        "keepsake", choice("A win gives this.", KEEPSAKE_NAMES + FIRST_KEEPSAKE),
        "patrons", list("The player may bring one of these.", choice(NULL, PATRON_NAMES + FIRST_PATRON), 0, GOD_COUNT)));
}

static json_t *vertex(void)
{
    json_t *owner = id("A tribe's id, or null for the wild.");
    json_object_set_new(owner, "type", json_pack("[ss]", "string", "null"));
    return object("No two may be under 2 units apart.", 4, json_pack("{so so so so so so so so so so s{ss ss}}",
        "id", id(NULL),
        "kind", choice(NULL, KIND_NAMES),
        "x", coordinate("To the right."),
        "y", coordinate("Downwards."),
        "name", text("What players read.", 0, MAX_ID_BYTES),
        "look", choice("A landmark to draw in place of the usual building. It must suit the kind.", LOOK_NAMES),
        "height", whole("Scenery, from 1 on the valley floor; 0 leaves it to the land.", 0, MAX_HEIGHT),
        "level", usually(1, whole(NULL, 1, MAX_VERTEX_LEVEL)),
        "garrison", amount(NULL),
        "owner", owner,
        "warded", "description", "No spell harms it or drives its warriors out.", "type", "boolean"));
}

/* An edge that is listed twice counts once, so the list itself has no limit. */
static json_t *edges(void)
{
    json_t *flood = object("When a ford is closed, in ticks.", 0, json_pack("{so so so}",
        "first", usually(DEFAULT_TIDES.first, whole(NULL, 0, MAX_SCRIPT_TICKS)),
        "every", usually(DEFAULT_TIDES.every, whole(NULL, 2, MAX_SCRIPT_TICKS)),
        "lasts", usually(DEFAULT_TIDES.lasts, whole("Less than every; 0 for never.", 0, MAX_SCRIPT_TICKS))));
    json_t *edge = object(NULL, 2, json_pack("{so so so so so s{ss ss}}",
        "a", id("A vertex's id. A river flows from a to b."),
        "b", id("A vertex's id."),
        "kind", choice(NULL, EDGE_KIND_NAMES),
        "ticks", whole("To cross it. Without this, its length decides.", 1, MAX_EDGE_TICKS),
        "flood", flood,
        "shut", "description", "Until a trigger opens it.", "type", "boolean"));
    json_object_set_new(edge, "dependencies", json_pack("{s{s[s] s{so}}}",
        "flood", "required", "kind", "properties",
        "kind", choice(NULL, (const char *[]){EDGE_KIND_NAMES[EDGE_FORD], NULL})));
    return json_pack("{ss so}", "type", "array", "items", edge);
}
/* clang-format on */

static json_t *field_schema(const Field *field)
{
    switch (field->type) {
    case FIELD_NUMBER:
    case FIELD_TICKS:
        return usually(field->usual, whole(field->type == FIELD_TICKS ? "In ticks." : NULL,
                                           field->least, field->most));
    case FIELD_SPELL:
        return choice(NULL, SPELL_NAMES);
    case FIELD_SPEAKER:
        return character("Who says the text.");
    case FIELD_MOOD:
        return choice("The speaker's expression.", MOOD_NAMES);
    case FIELD_TRIBE:
        return id("A tribe's id.");
    case FIELD_VERTEX:
        return id("A vertex's id.");
    case FIELD_VERTICES:
        return json_pack("{ss s[oo]}", "description", "The ids of vertices, or of one.", "anyOf",
                         id(NULL), list(NULL, id(NULL), field->required, MAX_CLAUSE_PLACES));
    case FIELD_PATH:
        return list("The ids of vertices, each joined to the next.", id(NULL), 2,
                    MAX_CLAUSE_PLACES);
    case FIELD_TEXT:
        break;
    }
    return text("What the player reads.", field->required, MAX_CLAUSE_TEXT_BYTES);
}

/* Adds a kind's fields to these properties, which are all required. */
static json_t *fields_schema(ClauseKind kind, json_t *properties)
{
    size_t required = json_object_size(properties);
    FOR_EACH_FIELD (field, kind) {
        if (field->required)
            json_object_set_new(properties, field->key, field_schema(field));
        required += field->required;
    }
    FOR_EACH_FIELD (field, kind)
        if (!field->required)
            json_object_set_new(properties, field->key, field_schema(field));
    return object(NULL, required, properties);
}

static json_t *kind_schema(ClauseKind kind)
{
    return json_pack("{s{s{so}} so}", "if", "properties", "kind",
                     choice(NULL, (const char *[]){CLAUSE_FORMS[kind].name, NULL}), "then",
                     fields_schema(kind, json_pack("{sb}", "kind", true)));
}

static json_t *section_schema(const SectionForm *section)
{
    if (section_has_one_kind(section))
        return list(NULL, fields_schema(section->first_kind, json_object()), 0, section->most);
    json_t *names = json_array();
    json_t *kinds = json_array();
    for (ClauseKind kind = section->first_kind; kind <= section->last_kind; kind++) {
        json_array_append_new(names, choice(NULL, (const char *[]){CLAUSE_FORMS[kind].name, NULL}));
        json_array_append_new(kinds, kind_schema(kind));
    }
    json_t *clause = json_pack("{ss s[s] s{s{so}} so}", "type", "object", "required", "kind",
                               "properties", "kind", "anyOf", names, "allOf", kinds);
    return section->most == 1 ? clause : list(NULL, clause, 0, section->most);
}

json_t *level_schema(void)
{
    /* clang-format off */
    json_t *properties = json_pack("{so s{ss} so so so so so so s{ss ss} so so so so so}",
        "format", whole(NULL, 1, LEVEL_FORMAT),
        "title", "type", "string",
        "tribes", list(NULL, tribe(), MIN_TRIBES, MAX_TRIBES),
        "vertices", list(NULL, vertex(), MIN_TRIBES, MAX_VERTICES),
        "edges", edges(),
        "$schema", text("Where a text editor finds this schema.", 0, MAX_SCHEMA_BYTES),
        "briefing", story("Told before the match."),
        "ending", story("Told after a victory."),
        "seed", "description", "It fixes the land, and the chance in opponents and the storm.", "type", "integer",
        "rules", rules(),
        "spells", list("Those allowed. Without this, the first three are.", choice(NULL, SPELL_NAMES), 0, MOST_SPELLS),
        "par_ticks", whole("A win within this earns a star; 0 for none.", 0, MAX_SCRIPT_TICKS),
        "campaign", campaign_part(),
        "land", land());
    /* clang-format on */
    enum { REQUIRED_KEYS = 5 };
    for (Section section = 0; section < SECTION_COUNT; section++)
        json_object_set_new(properties, SECTION_FORMS[section].key,
                            section_schema(&SECTION_FORMS[section]));
    json_t *schema = json_pack("{ss ss}", "$schema", "http://json-schema.org/draft-07/schema#",
                               "title", "A Vistulans level");
    json_object_update_new(schema, object("`vistulans check` also looks at ids, at the graph, and "
                                          "at the length of text in bytes.",
                                          REQUIRED_KEYS, properties));
    return schema;
}
