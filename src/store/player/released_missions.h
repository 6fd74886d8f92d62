#ifndef STORE_PLAYER_RELEASED_MISSIONS_H
#define STORE_PLAYER_RELEASED_MISSIONS_H

/* Formats 1 and 2 of progress.json do not say which version of a mission a time was set on, but
 * each was released with one set of missions. Private to this folder. */

#include <stdint.h>

enum { UNKNOWN_VERSION = 0 };

/* Returns the mission's level_version as it was released with this format, or UNKNOWN_VERSION. */
uint64_t released_mission_version(const char *mission, int progress_format);

#endif
