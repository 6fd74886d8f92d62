#ifndef LEVEL_PATRONS_H
#define LEVEL_PATRONS_H

/* The gods whom a tribe may follow, as one row each. */

#include "base/rows.h"

/* A row is an enumerator and a name for files, which may never change. */
/* clang-format off */
#define PATRON_ROWS(X)                                                                             \
    X(PATRON_PERUN, "perun", 0)                                                                    \
    X(PATRON_VELES, "veles", 0)                                                                    \
    X(PATRON_MOKOSH, "mokosh", 0)                                                                  \
    X(PATRON_STRIBOG, "stribog", 0)                                                                \
    X(PATRON_MARZANNA, "marzanna", 0)                                                              \
    X(PATRON_SVAROG, "svarog", 0)
/* clang-format on */

typedef enum { PATRON_NONE, PATRON_ROWS(ROW_ENUMERATOR) PATRON_COUNT } Patron;

enum { FIRST_PATRON = PATRON_NONE + 1, GOD_COUNT = PATRON_COUNT - FIRST_PATRON };

/* The first is "none", which a level says by leaving the key out. */
extern const char *const PATRON_NAMES[];

#endif
