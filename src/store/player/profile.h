#ifndef STORE_PLAYER_PROFILE_H
#define STORE_PLAYER_PROFILE_H

/* A profile is the player's folder. Its settings and progress are here, its matches in saves.h and
 * its levels in own_levels.h. A change holds at once and is written in the background. Trouble with
 * the disk becomes a notice, and play goes on. Only one thread may use a profile. See
 * docs/player-files.md. */

#include "base/jobs.h"
#include "match/record.h"
#include "store/player/progress.h"
#include "store/player/settings.h"

typedef struct Profile Profile;

/* With a NULL folder, nothing outlasts the profile and a notice says so. */
Profile *profile_open(const char *folder, JobQueue *jobs);

/* Tries once more each write that has failed, and returns whether nothing is left unsaved. Each
 * that fails again becomes a notice, even if the player has been told before. */
bool profile_finish(Profile *profile);

/* Finishes the profile's writes, without saying how they went, and frees it. */
void profile_close(Profile *profile);

/* Waits until every change so far has been written, or has failed. */
void profile_flush(Profile *profile);

/* Merges this copy's settings, progress and Saga into the files once more. It is for a system that
 * has no lock, when it finds that another copy wrote at the same moment. */
void profile_save_again(Profile *profile);

/* Hands over the oldest thing that the player must be told, if there is one. */
bool profile_take_notice(Profile *profile, Error *notice);

/* Returns NULL where there is none. */
const char *profile_folder(const Profile *profile);

Settings profile_settings(const Profile *profile);
void profile_set_settings(Profile *profile, Settings settings);

/* Returns a mission's stars, and the time set on the version that has this level_version. */
MissionResult profile_mission(const Profile *profile, const char *name, uint64_t version);

/* Notes the win in this record, if it is of a mission: see result_of_win. */
void profile_mission_won(Profile *profile, const Record *record, bool challenge_met);

#endif
