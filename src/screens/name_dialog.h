#ifndef SCREENS_NAME_DIALOG_H
#define SCREENS_NAME_DIALOG_H

/* Asks for a name to save something under. */

#include "screens/screen.h"

typedef enum { NAME_OF_MATCH, NAME_OF_LEVEL } NameKind;

typedef struct {
    NameKind kind;
    const char *suggestion; /* It is copied, and typing replaces it. */
    int most_bytes;
    void (*save)(Game *game, void *context, const char *name); /* The name is never blank. */
    void *context;                                             /* It must outlive the dialog. */
} NameRequest;

Screen *name_dialog(NameRequest request);

#endif
