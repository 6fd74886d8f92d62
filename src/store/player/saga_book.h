#ifndef STORE_PLAYER_SAGA_BOOK_H
#define STORE_PLAYER_SAGA_BOOK_H

/* All that saga.json holds, which docs/player-files.md describes. The game goes through sagas.h. */

#include "store/node.h"
#include "store/player/sagas.h"

enum { SAGA_FORMAT = 1 };

typedef struct {
    bool exists;
    SagaRun run;
    int64_t kept_at;
    Record *battle; /* It is NULL until the run's present battle has been kept. */
    PlaySettings play;
    int battle_keeps; /* It tells the later of two copies of a battle, even after a rewind. */
} KeptRun;

/* All zeros is an empty book. */
typedef struct {
    KeptRun slots[SAGA_SLOT_COUNT];
    Chronicle chronicle;
} SagaBook;

void saga_book_free(SagaBook *book);
bool saga_book_is_empty(const SagaBook *book);

/* Joins the chronicles, and takes the other's run only where no run that is going on is lost. */
void saga_book_merge(SagaBook *book, const SagaBook *other);

json_t *saga_book_to_json(const SagaBook *book);

/* Merges a file into the book. The chronicle, each run and each battle is taken if it is sound,
 * even when there is a complaint about another. */
void saga_book_add_json(SagaBook *book, const Node *root);

#endif
