#ifndef SCREENS_SAGA_STOP_CARD_H
#define SCREENS_SAGA_STOP_CARD_H

/* The card that tells of a stop before it is chosen: its land, its enemy, its twist and its
 * prize. */

#include "saga/run.h"
#include "ui/ui.h"
#include "view/portrait.h"

/* It starts as zeros. */
typedef struct {
    const SagaStop *stop;
    int draft;
    Level *level; /* It is NULL unless its picture is being made. */
    PortraitMaker maker;
    Image picture;
    uint64_t key;
} StopCard;

/* Works on the picture of one of a stop's drafts. This draws on the canvas, so it comes before
 * everything else in a frame. */
void stop_card_paint(StopCard *card, Canvas *canvas, const SagaRun *run, const SagaStop *stop,
                     int draft);

void stop_card_frame(const StopCard *card, Ui *ui, Rect box, const SagaRun *run,
                     const SagaStop *stop);

void stop_card_clear(StopCard *card);

#endif
