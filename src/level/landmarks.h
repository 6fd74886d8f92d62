#ifndef LEVEL_LANDMARKS_H
#define LEVEL_LANDMARKS_H

/* The looks that a vertex can have in place of its kind's usual building, as one row each. They
 * are scenery, which the rules never read. docs/art.md says how to add one. */

#include <stdbool.h>

#include "level/buildings.h"

typedef struct {
    const char *title; /* Pass this through tr. */
    unsigned suits;    /* It has a sheet called NAME-KIND for each kind that it suits. */
    float margin;      /* Its ring reaches this many map units beyond the usual one. */
} Landmark;

/* A landmark suits a kind of building by what that kind gives or does. */
#define YIELDS(yield) (1U << YIELD_##yield)
#define HAS(power) (1U << (YIELD_COUNT + POWER_##power))

/* A row is an enumerator, a name for files, which may never change, and a Landmark. */
/* clang-format off */
#define LOOK_ROWS(X)                                                                               \
    X(LOOK_USUAL, "usual", TR_LATER("Usual"), ~0U, 0)                                              \
    X(LOOK_BEACON, "beacon", TR_LATER("Beacon"), HAS(ARCHERS), 0.3F)                               \
    X(LOOK_BONFIRE, "bonfire", TR_LATER("Bonfire"), YIELDS(WARRIORS), 0.3F)                        \
    X(LOOK_CAMP, "camp", TR_LATER("Camp"), YIELDS(WARRIORS) | HAS(WALLS) | HAS(ARCHERS), 0.3F)     \
    X(LOOK_CAVE, "cave", TR_LATER("Cave"), YIELDS(WARRIORS), 0.3F)                                 \
    X(LOOK_CLEARING, "clearing", TR_LATER("Clearing"), YIELDS(WARRIORS), 0.3F)                     \
    X(LOOK_CRAG, "crag", TR_LATER("Crag"), YIELDS(WARRIORS) | HAS(WALLS), 0.3F)                    \
    X(LOOK_GARLANDS, "garlands", TR_LATER("Garlands"), YIELDS(WARRIORS), 0.3F)                     \
    X(LOOK_GATE, "gate", TR_LATER("Gate"), YIELDS(WARRIORS) | HAS(WALLS), 0.3F)                    \
    X(LOOK_GREAT_LIME, "great-lime", TR_LATER("Great lime"), YIELDS(HONEY), 0.3F)                  \
    X(LOOK_HALL, "hall", TR_LATER("Great hall"), YIELDS(WARRIORS), 0.3F)                           \
    X(LOOK_LANDING, "landing", TR_LATER("Landing"), YIELDS(WARRIORS) | HAS(WALLS), 0.3F)           \
    X(LOOK_MARKET, "market", TR_LATER("Market"), YIELDS(WARRIORS) | HAS(WALLS), 0.3F)              \
    X(LOOK_MILL, "mill", TR_LATER("Mill"), YIELDS(WARRIORS), 0.3F)                                 \
    X(LOOK_MINE, "mine", TR_LATER("Iron mine"), HAS(ARMS), 0.3F)                                   \
    X(LOOK_MOUND, "mound", TR_LATER("Mound"), YIELDS(WARRIORS), 0.3F)                              \
    X(LOOK_MOUSE_TOWER, "mouse-tower", TR_LATER("Popiel's tower"), HAS(WALLS), 0.3F)               \
    X(LOOK_OLD_OAK, "old-oak", TR_LATER("Old oak"), YIELDS(WARRIORS), 0.3F)                        \
    X(LOOK_PEN, "pen", TR_LATER("Prison pen"), YIELDS(HONEY), 0.5F)                                \
    X(LOOK_SALT_WORKS, "salt-works", TR_LATER("Salt works"), YIELDS(WARRIORS), 0.3F)               \
    X(LOOK_SHEEPFOLD, "sheepfold", TR_LATER("Sheepfold"), YIELDS(WARRIORS), 0.3F)                  \
    X(LOOK_STUMP, "stump", TR_LATER("Leshy's stump"), YIELDS(MANA), 0.3F)                          \
    X(LOOK_SULPHUR_PIT, "sulphur-pit", TR_LATER("Sulphur pit"), HAS(ARMS), 0.3F)                   \
    X(LOOK_SUMMIT, "summit", TR_LATER("Holy summit"), YIELDS(MANA), 0.7F)                          \
    X(LOOK_TANNERY, "tannery", TR_LATER("Tannery"), YIELDS(WARRIORS), 0.3F)                        \
    X(LOOK_WAWEL, "wawel", TR_LATER("Wawel"), HAS(WALLS), 1.7F)                                    \
    X(LOOK_WELL, "well", TR_LATER("Well"), YIELDS(WARRIORS), 0.3F)                                 \
    X(LOOK_WILLOWS, "willows", TR_LATER("Willows"), YIELDS(WARRIORS), 0.3F)
/* clang-format on */

typedef enum { LOOK_ROWS(ROW_ENUMERATOR) LOOK_COUNT } VertexLook;

extern const char *const LOOK_NAMES[];
extern const Landmark LANDMARKS[LOOK_COUNT];

bool look_suits(VertexLook look, VertexKind kind);

#endif
