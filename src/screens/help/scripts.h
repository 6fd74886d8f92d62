#ifndef SCREENS_HELP_SCRIPTS_H
#define SCREENS_HELP_SCRIPTS_H

/* What each lesson's picture plays. */

#include "screens/help/demo.h"

typedef enum {
    LESSON_SENDING,
    LESSON_FIGHTS,
    LESSON_PLACES,
    LESSON_SPELLS,
    LESSON_MANY,
    LESSON_DEFENCE,
    LESSON_WINNING,
    LESSON_COUNT,
} Lesson;

extern const Script SCRIPTS[LESSON_COUNT];

#endif
