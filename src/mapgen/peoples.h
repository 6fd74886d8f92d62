#ifndef MAPGEN_PEOPLES_H
#define MAPGEN_PEOPLES_H

typedef struct {
    const char *id, *name;
} People;

/* The Vistulans come first, and their neighbours follow. */
enum { PEOPLE_COUNT = 7 };
extern const People PEOPLES[PEOPLE_COUNT];

#endif
