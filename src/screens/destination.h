#ifndef SCREENS_DESTINATION_H
#define SCREENS_DESTINATION_H

/* Where a screen can ask to go. It passes one of these to game_go, and so never needs to know the
 * screen that it leads to. */

#include "store/player/own_levels.h"
#include "store/player/sagas.h"
#include "store/player/saves.h"

typedef enum {
    /* These open over the screen that asks, and go back to it. */
    SCREEN_CAMPAIGN,
    SCREEN_SAGA,
    SCREEN_SKIRMISH,
    SCREEN_SETTINGS,
    SCREEN_LIBRARY,
    SCREEN_HELP,
    SCREEN_CODEX,
    SCREEN_HALL,
    SCREEN_CHRONICLE,
    SCREEN_MY_LEVELS,
    SCREEN_NEW_LEVEL,
    SCREEN_REPLAY,
    SCREEN_REWIND, /* A replay that is stopped at `rewind_tick`, to take command there. */
    SCREEN_HOST,   /* The lobby of a new room, or else SCREEN_NO_SERVER. */
    SCREEN_NO_SERVER,
    SCREEN_JOIN,
    SCREEN_LOBBY, /* The game must be in a room. */

    /* These replace every screen, except the editor during a playtest. */
    SCREEN_HOME, /* The main menu, or the editor during a playtest. */
    SCREEN_MATCH,
    SCREEN_RIVER,
    SCREEN_EDITOR,
    SCREEN_EDITOR_WITHOUT_FILE,
} ScreenName;

/* What the cast has said in earlier tries at a level, and does not say again. */
typedef struct {
    bool triggers[MAX_TRIGGERS];
    bool closing, defeat;
} LinesHeard;

/* What hangs on a match. */
typedef struct {
    bool held;     /* It is the battle that a run of the Saga is in, */
    SagaSlot saga; /* and the run is in this slot. */
} Stakes;

typedef struct {
    SaveSlot slot;           /* It comes from saves_resume, and is all zeros for a new match. */
    const char *record_path; /* The record is also written here. It must outlive the screen. */
    bool halted;             /* The match opens on the map, with time stopped. */
    bool skirmish;   /* The match was set up on the skirmish screen, and leads back to it. */
    bool story_told; /* The campaign's card has shown the briefing. */
    bool no_lessons; /* The player has skipped the lessons. */
    bool restarted;  /* The player has just tried the level, and needs no briefing. */
    bool together;   /* It is the match of the room that the game is in. */
    Stakes stakes;
    LinesHeard heard;
} MatchOptions;

/* The new screen takes over whatever it is given, except `rules`, which it copies. */
typedef struct {
    ScreenName to;
    const Rules *rules;   /* SCREEN_HELP quotes these, or the first mission's if they are NULL. */
    Replay *replay;       /* For SCREEN_REPLAY and SCREEN_REWIND. */
    int32_t turning_tick; /* Their timeline marks it. If it is 0, they look for it. */
    int32_t rewind_tick;  /* For SCREEN_REWIND. */
    MatchRunner *match;   /* For SCREEN_MATCH. */
    MatchOptions options; /* For SCREEN_MATCH. SCREEN_REWIND reads its stakes. */
    SagaSlot saga;        /* For SCREEN_RIVER. It must hold a run. */
    OwnLevel own_level;   /* For SCREEN_EDITOR. */
    Level *level;         /* For SCREEN_EDITOR_WITHOUT_FILE. NULL gives empty land. */
} Destination;

#endif
