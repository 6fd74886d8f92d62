#ifndef LAND_DECORATION_KINDS_H
#define LAND_DECORATION_KINDS_H

/* The small things that stand on the land. */

#include <stdbool.h>

typedef enum {
    DECORATION_PINE,
    DECORATION_OAK,
    DECORATION_BIRCH,
    DECORATION_WILLOW,
    DECORATION_BUSH,
    DECORATION_ROCK,
    DECORATION_STUMP,
    DECORATION_MUSHROOMS,
    DECORATION_HAYSTACK,
    DECORATION_FIELD,
    DECORATION_REEDS,
    DECORATION_LILIES,
    DECORATION_SNAG, /* A dead tree that still stands. */
    DECORATION_LOG,
    DECORATION_FERN,
    DECORATION_MARRAM,
    DECORATION_HEATHER,
    DECORATION_AMBER,
    DECORATION_KINDS,
} DecorationKind;

typedef struct {
    const char *name;
    float half_width, height; /* As the camera sees it at scale 1, in map units. */
    bool aquatic;
} DecorationForm;

extern const DecorationForm DECORATION_FORMS[DECORATION_KINDS];

#endif
