#ifndef STORE_CAMPAIGN_H
#define STORE_CAMPAIGN_H

/* A campaign is a folder of levels, played in the order of their file names. */

#include "store/profile.h"

typedef struct {
    char *name;   /* The file's name without ".json". */
    Level *level; /* NULL if the file is bad, and then `error` says why. */
    Error error;
} Mission;

typedef struct {
    LIST(Mission) missions;
} Campaign;

/* A missing folder has no missions. */
Campaign *campaign_load(const char *folder);
void campaign_free(Campaign *campaign);

/* The index of the mission with this name, or -1, as for NULL. */
int campaign_find(const Campaign *campaign, const char *name);

/* The first mission is open, as is any that is won or follows a won one. A bad file, which
 * cannot be won, does not bar the way to the next. */
bool campaign_is_open(const Campaign *campaign, const Profile *profile, int index);

/* The record with which to start a mission. It must have a level. */
Record *mission_record(const Mission *mission);

#endif
