#include "support/board.h"

#include <string.h>

/* Reads the number after a word's two letters, and moves on to the next word. */
static int finish_word(const char **word)
{
    char *end = NULL;
    int number = (int)strtol(*word + 2, &end, 10);
    *word = end + strspn(end, " ");
    return number;
}

static int place_of(char letter, const char *letters)
{
    return (int)(strchr(letters, letter) - letters);
}

Level *board(const char *vertices, const char *edges)
{
    Level *level = level_create();
    level->spells = spells_offered(OFFER_WITH_STRONGHOLDS);
    level->title = text_copy("Board");
    for (int v = 0; *vertices; v++) {
        LevelVertex vertex = {.id = text_format("%c", 'A' + v),
                              .at = {v * MIN_VERTEX_SPACING, 0},
                              .kind = (VertexKind)place_of(vertices[1], "vsagtf"),
                              .level = 1,
                              .owner = WILD + place_of(vertices[0], "-rbg")};
        vertex.garrison = finish_word(&vertices);
        level->tribe_count = MAX(level->tribe_count, vertex.owner + 1);
        LIST_PUSH(&level->vertices, vertex);
    }
    while (*edges) {
        LevelEdge edge = {.a = edges[0] - 'A', .b = edges[1] - 'A'};
        edge.ticks = finish_word(&edges);
        LIST_PUSH(&level->edges, edge);
    }
    for (int t = 0; t < level->tribe_count; t++)
        level->tribes[t] = (LevelTribe){.id = text_format("t%d", t), .banner = (Banner)t};
    return level;
}

Sim *board_start(Level *level)
{
    Error error = {0};
    level_finish(level, &error);
    assert_string_equal(error.message, "");
    return sim_create(level);
}

void board_free(Sim *sim)
{
    level_free((Level *)sim->level);
    sim_free(sim);
}

void step_to(Sim *sim, int32_t tick)
{
    while (sim->tick < tick && !sim->finished)
        sim_step(sim, NULL);
    assert_int_equal(sim->tick, tick);
}
