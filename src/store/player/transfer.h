#ifndef STORE_PLAYER_TRANSFER_H
#define STORE_PLAYER_TRANSFER_H

/* Packs a whole profile into one file, and adds such a file, a level or a record to a profile.
 * docs/player-files.md describes the format and how it is merged. */

#include "store/player/profile.h"

/* Returns the file's text for the caller to free, or NULL if it would be too large to load. A file
 * of the profile that cannot be read is left out, and becomes a notice. */
char *transfer_pack(Profile *profile, Error *error);

/* Returns whether a file says that it is a profile or a level's code. The rest of it may be
 * damaged. */
bool transfer_is_profile_or_code(const char *path);

typedef struct {
    bool whole_profile;
    int levels, matches; /* These count what was added. */
    int repeated;        /* The profile had so many levels and matches already. */
} Transferred;

/* Adds what a file holds, and removes or replaces nothing. If any part of the file is damaged,
 * nothing is added. On failure the error names the file and the cause. */
bool transfer_load(Profile *profile, const char *path, Transferred *added, Error *error);

/* Does the same for one level. */
bool transfer_add_level(Profile *profile, const Level *level, Transferred *added, Error *error);

#endif
