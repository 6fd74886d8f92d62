#ifndef MAPGEN_MAPGEN_H
#define MAPGEN_MAPGEN_H

/* This folder makes fair skirmish levels. A recipe gives the same level on every machine. */

#include <time.h>

#include "level/level.h"

enum { MAPGEN_MIN_VERTICES = 8, TM_FIRST_YEAR = 1900 };

/* Beating every enemy wins a match of any kind. */
typedef enum {
    WIN_BY_CONQUEST,
    WIN_BY_HOLY_PLACES, /* Any side wins by holding most of the holy places for long enough. */
    WIN_BY_DRAGON,      /* Any side wins by holding the dragon's bait at enough of his wakings. */
    WIN_BY_HOLDING_OUT, /* The last tribe attacks in waves, which the others outlast as allies. */
    WAY_TO_WIN_COUNT,
} WayToWin;

extern const char *const WAY_TO_WIN_NAMES[];

typedef struct {
    int64_t seed;
    int tribes;   /* It runs from MIN_TRIBES to MAX_TRIBES. */
    int vertices; /* The map has about this many, from MAPGEN_MIN_VERTICES to MAX_VERTICES. */
    Control controls[MAX_TRIBES];
    Patron patrons[MAX_TRIBES];
    int teams[MAX_TRIBES]; /* Allies settle side by side. */
    Region region;
    Season season;
    TimeOfDay time;
    Weather weather;
    int river_width;
    bool keeps_region;    /* It was chosen, so mapgen_reseed leaves it. */
    bool rains_in_winter; /* Otherwise winter turns rain into snow. */
    bool strongholds;     /* Adds the buildings that fight, and the spells offered with them. */
    WayToWin way_to_win;
    bool leshy;   /* In each tribe's country a leshy closes one road after another. */
    bool rusalka; /* On each border a rusalka takes her toll. */
    bool floods;  /* Some roads are fords, which the river closes from time to time. */
    bool brief;   /* The holy places' clock, the dragon's sleep and the waves are all shorter. */
} MapRecipe;

/* Returns a duel between a person and a normal opponent, on a map of the usual size in the seed's
 * region, season, time of day and weather. */
MapRecipe mapgen_recipe(int64_t seed);

/* Gives a recipe another seed, with that seed's region, river, time of day and weather. */
void mapgen_reseed(MapRecipe *recipe, int64_t seed);

/* Returns the map of the day. Its seed is the date's digits, as in 20270102. */
MapRecipe mapgen_daily_recipe(const struct tm *date);

/* No map is smaller than this, whatever its recipe asks: a home and a source of honey for each
 * tribe, and a source of mana to share. */
int mapgen_fewest_vertices(int tribes);

/* Whether the teams leave anyone to fight. */
bool mapgen_has_enemies(const MapRecipe *recipe);

/* Returns the tribe that sends the waves, or NO_TRIBE. */
int mapgen_raiders(const MapRecipe *recipe);

/* Changes the number of tribes. Whoever sends the waves goes on doing so. */
void mapgen_set_tribes(MapRecipe *recipe, int tribes);

/* Returns the recipe with the teams and controls that its way to win leaves it. Only holding out
 * changes any: its defenders are allies, and no person leads the waves. */
MapRecipe mapgen_seated(MapRecipe recipe);

/* Returns a finished level, for level_free. It never fails: sizes out of range are clamped, and if
 * all the tribes are on one team, each plays for itself. */
Level *mapgen_generate(const MapRecipe *recipe);

/* Returns the place name that ends a generated title, or NULL for any other title. */
const char *mapgen_place_in_title(const char *title);

#endif
