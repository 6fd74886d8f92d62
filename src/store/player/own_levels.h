#ifndef STORE_PLAYER_OWN_LEVELS_H
#define STORE_PLAYER_OWN_LEVELS_H

/* The levels in the player's folder, and the drafts that hold the editor's unsaved work, for any
 * level anywhere. See docs/player-files.md. */

#include "base/os/files.h"
#include "store/player/profile.h"

/* A level as the editor opens it. It owns everything in it. */
typedef struct {
    char *path;      /* It has no links in it, and is NULL until the level is first saved. */
    char *listed_as; /* A list found it as this file or link in the player's folder. */
    char *draft;     /* Its unsaved work is kept at this path. There may be no such file. */
    Level *saved;    /* It is NULL if the file at `path` is missing or bad. */
    Level *unsaved;  /* It is NULL if there is no draft. */
    Error error;     /* This says what is wrong with the file. */
    int64_t changed; /* This is the time of the file or the draft, whichever is later. */
    int64_t version; /* This is the time of the file that the newest work began from, or 0. */
    Claim *claim;    /* An editor holds this while it has the draft open. */
} OwnLevel;

typedef LIST(OwnLevel) OwnLevelList;

/* Reads a level, finished or not, and its draft. A NULL path opens a level that has no file yet. */
OwnLevel own_level_open(Profile *profile, const char *path);
void own_level_free(OwnLevel *own);

/* Lists the levels in the player's folder and all others that have a draft, with the last changed
 * first. */
OwnLevelList own_levels_list(Profile *profile);
void own_levels_free(OwnLevelList *list);

/* Makes the folder of the player's levels, and returns its path for the caller to free, or NULL. */
char *own_levels_folder(const Profile *profile, Error *error);

/* Keeps other windows away from the level's draft until it is released. If another window has the
 * draft already, this returns false, takes a new draft instead, and goes on from the saved level if
 * there is one. */
bool own_level_claim(Profile *profile, OwnLevel *own);
void own_level_release(Profile *profile, OwnLevel *own);

/* Returns whether the file has changed since the work began from it. */
bool own_level_was_changed(const OwnLevel *own);

/* Copies the level, and writes it in the background. */
void own_level_keep_draft(Profile *profile, const OwnLevel *own, const Level *level);
void own_level_drop_draft(Profile *profile, const OwnLevel *own);

/* Writes the level at once, and drops its draft. A level with no path is named for its title. */
bool own_level_save(Profile *profile, OwnLevel *own, const Level *level, Error *error);

/* Returns a name, with no ending, that every system allows. Letters of any script stay, and each
 * run of anything else becomes a hyphen. */
Phrase file_name_for_title(const char *title);

typedef enum {
    DELETES_LEVEL, /* Its draft goes, and its file if that is in the player's folder. */
    DELETES_DRAFT, /* Its file is elsewhere, and stays. */
    DELETES_LINK,  /* The file that the link leads to stays, and so does its draft. */
} LevelDeletion;

/* Both take a level from own_levels_list. The first says what the second would do. */
LevelDeletion own_level_deletion(const OwnLevel *own);
void own_level_delete(Profile *profile, const OwnLevel *own);

#endif
