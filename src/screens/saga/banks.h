#ifndef SCREENS_SAGA_BANKS_H
#define SCREENS_SAGA_BANKS_H

/* What stands on the valley's floor: a settlement at each stop, and round it what grows in that
 * stop's region. */

#include "saga/run.h"
#include "screens/saga/valley.h"

/* A model is one frame of a sprite sheet. */
typedef struct {
    const char *sheet;
    const char *variety; /* It follows the sheet's name, if there is such a sheet. */
    int frame;
    float size; /* One of its map units is this many of the valley's. */
    Colour colour;
    vec2s place;
} BankModel;

/* They are in order from back to front. */
typedef LIST(BankModel) Banks;

/* The valley must have the run's channels. Release the list with LIST_FREE. */
Banks banks_grow(const SagaRun *run, const Valley *valley);

void banks_draw(const Banks *banks, const Valley *valley, Canvas *canvas);
void bank_model_draw(const BankModel *model, const Valley *valley, Canvas *canvas);

#endif
