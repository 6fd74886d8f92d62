#ifndef SCREENS_LIBRARY_DELETION_H
#define SCREENS_LIBRARY_DELETION_H

/* The question that comes before anything in a list is deleted. Private to this folder. */

#include "screens/screen.h"

typedef enum { DELETE_MATCH, DELETE_MATCHES, DELETE_LEVEL, DELETE_DRAFT, DELETE_LINK } DeletionKind;

typedef struct {
    DeletionKind kind;
    void (*draw)(Canvas *canvas, Rect box, const void *list); /* It shows what would go. */
    void (*carry_out)(Game *game, void *list);
    void *list; /* The list's screen, which stays under the question. */
} Deletion;

Screen *deletion_screen(Deletion deletion);

#endif
