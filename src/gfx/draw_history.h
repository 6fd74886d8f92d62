#ifndef GFX_DRAW_HISTORY_H
#define GFX_DRAW_HISTORY_H

/* A history remembers one draw list, to tell how the next differs from it. */

#include "gfx/draw_list.h"

typedef struct DrawHistory DrawHistory;

/* This is a draw that only one of the two lists has, or a part of one that was retouched. */
typedef struct {
    SDL_Rect area;
    int index;
    bool is_gone; /* The index is then in the earlier list. */
} DrawChange;

typedef LIST(DrawChange) DrawChanges;

DrawHistory *draw_history_create(void);

/* The history may be NULL. */
void draw_history_free(DrawHistory *history);

/* Remembers a list in place of the last, and takes its textures' retouched boxes. The draws that
 * the changes leave out are in both lists, in the same order. They last until the next call. */
const DrawChanges *draw_history_advance(DrawHistory *history, const DrawList *list);

#endif
