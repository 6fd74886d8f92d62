#ifndef TESTS_APP_MONKEY_OPENINGS_H
#define TESTS_APP_MONKEY_OPENINGS_H

#include "app/monkey/monkey.h"

/* A monkey seldom ends a match or finds the deepest dialogs, so many visits begin there. Those
 * that one function opens stand together, as they are told apart by their ranges. */
typedef enum {
    AT_MENU,
    AT_VICTORY,
    AT_DEFEAT,
    AT_DRAW,
    AT_WATCHED,
    AT_WAR,
    AT_TRIBE_CHOICE,
    AT_EDITOR,
    AT_SAVING_ELSEWHERE,
    AT_LEAVING_EDITOR,
    AT_FAIRNESS,
    AT_NEW_LEVEL,
    AT_OWN_LEVELS,
    AT_LEVEL_DELETION,
    AT_DELETION,
    AT_SEVERAL_DELETIONS,
    AT_LINK_REMOVAL,
    AT_DRAFT_DISCARDING,
    AT_PRIZES,
    AT_NAMING,
    AT_ARRIVAL,
    AT_RECEIPT,
    AT_MISSION,
    AT_INTRODUCTION,
    AT_MESSAGES,
    AT_VOYAGE,
    OPENING_COUNT
} Opening;

/* From AT_EDITOR to AT_FAIRNESS, and from AT_NEW_LEVEL to AT_LEVEL_DELETION. */
void open_editor(Monkey *monkey, Opening opening);
void open_own_levels(Monkey *monkey, Opening opening);

#endif
