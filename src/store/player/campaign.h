#ifndef STORE_PLAYER_CAMPAIGN_H
#define STORE_PLAYER_CAMPAIGN_H

/* A campaign is a folder of levels, played in the order of their file names. */

#include "store/player/profile.h"

typedef struct {
    char *name;   /* This is the file's name without ".json". */
    Level *level; /* It is NULL if the file is bad, and then `error` says why. */
    Error error;
    uint64_t version; /* This is the level's level_version. */
} Mission;

typedef struct {
    LIST(Mission) missions;
} Campaign;

/* A missing folder has no missions. */
Campaign *campaign_load(const char *folder);
void campaign_free(Campaign *campaign);

/* Returns the index of the mission with this name. Returns -1 if there is none, or for NULL. */
int campaign_find(const Campaign *campaign, const char *name);

enum { CHAPTER_MISSIONS = 6 };

static inline int campaign_chapter(int index)
{
    return index / CHAPTER_MISSIONS;
}

/* Once the first mission is won, one in each chapter may be left for later. Any that is won or
 * follows a won one is open too. A bad file, which cannot be won, bars nothing. */
bool campaign_is_open(const Campaign *campaign, const Profile *profile, int index);

/* Returns the mission to offer, which is the one after the furthest win. Once the last is won, it
 * is the first that is left. */
int campaign_next(const Campaign *campaign, const Profile *profile);

typedef struct {
    int earned, offered;
} StarTotal;

StarTotal campaign_stars(const Campaign *campaign, const Profile *profile);

/* Returns the record with which to start a mission at the player's difficulty. The mission must
 * have a level. */
Record *mission_record(const Mission *mission, const Profile *profile);

#endif
