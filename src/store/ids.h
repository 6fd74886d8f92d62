#ifndef STORE_IDS_H
#define STORE_IDS_H

/* Files name tribes and vertices by id; the game knows them by index. */

#include "level/level.h"
#include "store/node.h"

typedef struct {
    json_t *indices;
    const char *thing; /* Messages call one of them this: "vertex" or "tribe". */
} IdTable;

typedef struct {
    IdTable tribes, vertices;
} Ids;

Ids ids_create(void);
Ids ids_of_level(const Level *level);
void ids_free(Ids *ids);

/* Gives the id in `node` the next index, and returns a copy for the caller to free. */
char *ids_declare(IdTable *table, Node node);

/* Returns the index of the id in `node`, or 0 after a complaint. */
int ids_find(const IdTable *table, Node node);

/* Returns a tribe's id, or null for the wild. */
json_t *owner_to_json(const Level *level, int owner);

#endif
