#ifndef STORE_PLAYER_PLAYER_FILE_H
#define STORE_PLAYER_PLAYER_FILE_H

/* Reads one of the player's files, and decides what becomes of one that cannot be used.
 * Private to this folder. */

#include "store/json_file.h"
#include "store/node.h"

typedef struct {
    int newest_format;
    const SizeLimit *limit;
    void (*read)(const Node *root, void *into); /* It puts nothing unsound into `into`. */
    Names long_lists; /* A list under one of these keys can be long. It may be NULL. */
} PlayerFileFormat;

typedef enum {
    PLAYER_FILE_READ,
    PLAYER_FILE_MISSING,
    PLAYER_FILE_SET_ASIDE,  /* It was damaged, and its path is now free. */
    PLAYER_FILE_LEFT_ALONE, /* It is newer, or cannot be read or moved. Never overwrite it. */
} PlayerFileState;

/* For the last two states, error says what is wrong and what was done. */
PlayerFileState player_file_read(const char *path, const PlayerFileFormat *format, void *into,
                                 Error *error);

/* Gives a damaged file a name that is not in use, and adds that and the path to its error. */
PlayerFileState player_file_set_aside(const char *path, Error *error);

#endif
