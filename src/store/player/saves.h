#ifndef STORE_PLAYER_SAVES_H
#define STORE_PLAYER_SAVES_H

/* The player's unfinished matches, named saves and replays. Each is one record file with a picture
 * beside it. They are written in the background, and a failure becomes one of the profile's
 * notices. */

#include "match/replay.h"
#include "store/player/profile.h"
#include "store/player/summary.h"

/* Where a match is kept from when it is opened until it is left, which is one sitting. Every
 * sitting has a file of its own, so that no other match or copy of the game can overwrite it. A new
 * match starts with a slot of all zeros. */
typedef struct {
    Phrase file;
    Phrase continues;        /* The match was resumed from this file, which the new one replaces. */
    int64_t continues_order; /* If that file's order is no longer this, it is left alone. */
    PlaySettings play; /* These are stored with the match, and come back when it is resumed. */
} SaveSlot;

/* Copies the match to be written, and returns at once. The match is listed as unfinished until it
 * has an outcome, and then as a replay. */
void saves_keep(Profile *profile, SaveSlot *slot, MatchRunner *match);

/* Keeps a match that its player has given up, as a replay. */
void saves_keep_abandoned(Profile *profile, SaveSlot *slot, MatchRunner *match);

/* Keeps the match as a new named save, and returns a slot for saves_keep_picture. */
SaveSlot saves_keep_named(Profile *profile, const char *name, MatchRunner *match,
                          PlaySettings play);

/* Waits for pending writes, and returns whether the slot has its file. */
bool saves_wait_for(Profile *profile, SaveSlot *slot);

/* Copies the bytes of a JPEG file, to be the picture of the match in this slot. */
void saves_keep_picture(Profile *profile, SaveSlot *slot, const void *jpeg, size_t size);

/* Writes a match's record at once, to a path that the player chose. It replaces nothing but another
 * record, and if that is a save, the save keeps its name and its list. */
bool saves_write_to(const char *path, MatchRunner *match, Error *error);

typedef struct {
    char *path;
    char *picture; /* This is a path, or NULL if there is no picture. */
    Summary summary;
} Save;

typedef LIST(Save) SaveList;

/* Waits for pending writes, and lists a shelf with the last saved first. Files that cannot be used
 * become notices. Release the list with saves_free_list. */
SaveList saves_list(Profile *profile, Shelf shelf);
void saves_free_list(SaveList *list);

/* Both return NULL on failure, and the error says why and whether the file was set aside.
 * Resuming fills in the slot to keep the match in. It never changes a named save. */
MatchRunner *saves_resume(const Save *save, SaveSlot *slot, Error *error);
Replay *saves_watch(const Save *save, Error *error);

/* If the save is a link, only the link goes. */
void saves_delete(Profile *profile, const Save *save);

#endif
