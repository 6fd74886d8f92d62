#ifndef STORE_PLAYER_SAGA_BOOK_H
#define STORE_PLAYER_SAGA_BOOK_H

/* All that saga.json holds. Private to this folder. */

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

/* Joins the chronicles, and takes the other's run only where no run that is going on is lost. */
void saga_book_merge(SagaBook *book, const SagaBook *other);

json_t *saga_book_to_json(const SagaBook *book);

/* Merges what was read into the book, unless there has been a complaint. */
void saga_book_add_json(SagaBook *book, const Node *root);

#endif
