#ifndef STORE_PLAYER_OWN_LEVELS_H
#define STORE_PLAYER_OWN_LEVELS_H

/* The levels in the player's folder, and the drafts that hold the editor's unsaved work, for any
 * level anywhere. See docs/player-files.md. */

#include "base/os/files.h"
#include "store/player/profile.h"

/* A level as the editor opens it. It owns everything in it. */
typedef struct {
    char *path;     /* NULL until it is first saved. */
    char *draft;    /* Where its unsaved work is kept; there may be no such file. */
    Level *saved;   /* NULL if there is no file at `path`, or a bad one. */
    Level *unsaved; /* NULL if there is no draft. */
    Error error;    /* What is wrong with the file or the draft. */
    int64_t changed;
    int64_t version; /* The time of the file that the newest work began from; 0 for none. */
    Claim *claim;    /* On the draft, while an editor has it. */
} OwnLevel;

typedef LIST(OwnLevel) OwnLevelList;

/* Reads a level, finished or not, and its draft. With a NULL path, one that has no file yet. */
OwnLevel own_level_open(Profile *profile, const char *path);
void own_level_free(OwnLevel *own);

/* Those in the player's folder and all that have a draft, the last changed first. */
OwnLevelList own_levels_list(Profile *profile);
void own_levels_free(OwnLevelList *list);

/* Keeps other windows off its draft until it is released. If another has it already, this returns
 * false, takes a new draft instead, and goes on from the saved level if there is one. */
bool own_level_claim(Profile *profile, OwnLevel *own);
void own_level_release(Profile *profile, OwnLevel *own);

/* Whether saving would replace a file that is not the one which the work began from. */
bool own_level_was_changed(const OwnLevel *own);

/* Copies the level, and writes it in the background. */
void own_level_keep_draft(Profile *profile, const OwnLevel *own, const Level *level);
void own_level_drop_draft(Profile *profile, const OwnLevel *own);

/* Writes it at once, and drops its draft. One with no path is named for its title. */
bool own_level_save(Profile *profile, OwnLevel *own, const Level *level, Error *error);

/* Whether its file is in the player's folder. */
bool own_level_is_at_home(const Profile *profile, const OwnLevel *own);

/* Removes its draft, and its file if that is at home. */
void own_level_delete(Profile *profile, const OwnLevel *own);

#endif
