#ifndef SCREENS_MATCH_MATCH_SAVER_H
#define SCREENS_MATCH_MATCH_SAVER_H

/* Keeps a match among the player's saves as it is played, and writes its record if that was asked
 * for. */

#include "screens/screen.h"
#include "view/scene.h"

typedef struct {
    Game *game;
    MatchRunner *match;
    Scene *scene; /* The saves' pictures are taken of this. */
    SaveSlot slot;
    const char *record_path; /* NULL for none. */
    bool watched;  /* No person plays, so the match is worth saving only once it is over. */
    bool playtest; /* The match tries the editor's level, and is never saved. */
    bool together; /* It is a room's match, so it is kept as a replay and never continued. */
    Stakes stakes; /* The Saga's battle is kept with its run, and not among the saves. */
    float seconds_unsaved;
    uint64_t saved_state;
    bool wants_picture; /* The match has been saved since its picture was. */
} MatchSaver;

MatchSaver match_saver_create(Game *game, MatchRunner *match, const Seat *seat, Scene *scene,
                              const MatchOptions *options);

/* Saves the match if it has changed, every few seconds and whenever time is stopped. */
void match_saver_update(MatchSaver *saver, float seconds);

/* Saves the match now, with its picture. That draws over the canvas, so call it between frames. */
void match_saver_save(MatchSaver *saver);

/* Makes a named save, and returns whether it was written. This also draws over the canvas. */
bool match_saver_save_as(MatchSaver *saver, const char *name);

/* Moves a match that is given up to the replays, so that Continue never offers it. Returns the
 * record's path if the next attempt may write over it. It may not, and this returns NULL, if the
 * record holds a whole match or the only copy of this one. */
const char *match_saver_abandon(MatchSaver *saver);

/* Has the Saga's battle kept among the replays from now on, as its run has done with it. */
void match_saver_release(MatchSaver *saver);

void match_saver_write_record(MatchSaver *saver);

#endif
