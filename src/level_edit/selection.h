#ifndef LEVEL_EDIT_SELECTION_H
#define LEVEL_EDIT_SELECTION_H

/* The selection is what the author has picked on the map: any number of things, all of one kind. */

#include <stdbool.h>

#include "base/list.h"

typedef enum {
    THING_NONE,
    THING_VERTEX,
    THING_EDGE,
    THING_LAKE,
    THING_RIVER,
    THING_RIDGE
} ThingKind;

typedef struct {
    ThingKind kind;
    int index;
    int point; /* For a river or a ridge, this says which point of its course is meant. */
} Thing;

typedef struct {
    ThingKind kind;    /* This is THING_NONE exactly when the selection is empty. */
    LIST(int) indices; /* These are in the order of picking. */
} Selection;

void selection_clear(Selection *selection);
bool selection_holds(const Selection *selection, ThingKind kind, int index);

/* A thing of another kind takes the place of all that was selected. */
void selection_add(Selection *selection, ThingKind kind, int index);
void selection_toggle(Selection *selection, ThingKind kind, int index);
void selection_set(Selection *selection, ThingKind kind, int index);

/* Returns the first thing's index, or -1 if the selection is not of this kind. */
int selection_first(const Selection *selection, ThingKind kind);

#endif
