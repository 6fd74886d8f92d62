#ifndef SCREENS_HELP_FEATURES_H
#define SCREENS_HELP_FEATURES_H

/* A feature is something that only some levels have. Each has a page in How to play, and is
 * introduced when a player first meets it. */

#include "gfx/canvas.h"
#include "view/presentation/help_page.h"

typedef enum {
    FEATURE_NONE,
    FEATURE_BUILDING,
    FEATURE_PATRON,
    FEATURE_SPELL,

    FEATURE_FORD,
    FEATURE_RIVER,
    FEATURE_BARRIER,
    FEATURE_LESHY,
    FEATURE_RUSALKA,
    FEATURE_DRAGON,
    FEATURE_SLAY,

    FEATURE_TAKE,
    FEATURE_HOLD,
    FEATURE_SETTLE,
    FEATURE_GATHER,
    FEATURE_RAISE,
    FEATURE_ESCORT,
    FEATURE_SURVIVE,
    FEATURE_KEEP,
    FEATURE_PROTECT,
    FEATURE_HOLY_PLACES,
    FEATURE_HUNT,
    FEATURE_KIND_COUNT,
} FeatureKind;

typedef struct {
    FeatureKind kind;
    VertexKind building;
    Spell spell;
    Patron patron; /* With a spell, it is the caster's, and decides the price. */
} Feature;

#define FEATURE(which) ((Feature){.kind = (which)})

typedef struct {
    int count;
    Feature items[KIND_COUNT + GOD_COUNT + SPELL_COUNT + FEATURE_KIND_COUNT];
} FeatureList;

/* Both are in the order of their kinds, but each patron is followed by its spells. The second holds
 * those that a tribe meets in a level. */
FeatureList features_all(void);
FeatureList features_in(const Level *level, int tribe);

HelpPage feature_page(Feature feature);

/* The page's rule, in the player's language. */
Phrase feature_rule(Feature feature);

/* Draws a patron's face or the emblem of a patron's spell. For any other feature it draws nothing,
 * and returns false. */
bool feature_draw_emblem(Canvas *canvas, Rect box, Feature feature);

#endif
