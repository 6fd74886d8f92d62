#include "support/support.h"

#include <math.h>
#include <string.h>

#include "store/level_file.h"

JobQueue *test_jobs(void)
{
    static JobQueue *queue;
    if (!queue)
        queue = job_queue_for_game();
    return queue;
}

void assert_contains(const char *text, const char *words)
{
    if (!strstr(text, words))
        fail_msg("\"%s\" does not contain \"%s\"", text, words);
}

Level *level_from_quoted(const char *text, Error *error)
{
    char *json = text_copy(text);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    Node root = node_root(json_parse(json, strlen(json), error), error);
    Level *level = root.value ? level_from_json(&root) : NULL;
    json_decref(root.value);
    free(json);
    return level;
}

Level *valid_level(const char *text)
{
    Error error = {0};
    Level *level = level_from_quoted(text, &error);
    assert_string_equal(error.message, "");
    return level;
}

static void join(Level *level, Random *random, int a, int b)
{
    LIST_PUSH(&level->edges, (LevelEdge){a, b, .ticks = 4 * (1 + random_below(random, 3))});
}

Level *random_level(Random *random, int vertices, int tribes)
{
    Level *level = level_create();
    level->title = text_copy("Random");
    level->seed = random_below(random, INT32_MAX);
    level->spells = spells_offered(OFFER_WITH_STRONGHOLDS);
    level->tribe_count = tribes;
    for (int t = 0; t < tribes; t++)
        level->tribes[t] = (LevelTribe){.id = text_format("t%d", t),
                                        .banner = (Banner)t,
                                        .honey = random_below(random, 200),
                                        .mana = random_below(random, 900)};
    int columns = (int)ceil(sqrt(vertices));
    for (int v = 0; v < vertices; v++) {
        int column = v % columns;
        int row = v / columns;
        LevelVertex vertex = {.id = text_format("v%d", v)};
        vertex.at.x = column * 5 + random_below(random, 2);
        vertex.at.y = row * 5 + random_below(random, 2);
        vertex.kind = (VertexKind)random_below(random, KIND_GORD);
        vertex.level = 1 + random_below(random, MAX_VERTEX_LEVEL);
        vertex.garrison = random_below(random, 60);
        vertex.owner = v < tribes ? v : random_below(random, tribes + 1) - 1;
        LIST_PUSH(&level->vertices, vertex);
        if (column > 0)
            join(level, random, v - 1, v);
        if (row > 0 && (column == 0 || random_below(random, 4) > 0))
            join(level, random, v - columns, v);
    }
    Error error = {0};
    level_finish(level, &error);
    assert_string_equal(error.message, "");
    return level;
}
