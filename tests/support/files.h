#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

/* A scratch folder for each test, and short ways to look into it. */

#include "store/player/profile.h"
#include "store/player/saves.h"
#include "support/support.h"

/* Runs a test with a new, empty folder as its working directory and its home. */
#define IN_SCRATCH(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)
int scratch_enter(void **state);
int scratch_leave(void **state);

void write_text(const char *path, const char *text);

/* For the caller to free. */
char *read_text(const char *path);

void assert_file_holds(const char *path, const char *text);
int count_files(const char *folder, const char *ending);
int count_saves(Profile *profile, Shelf shelf);

/* These two treat every mission as the same empty level. */
void win_mission(Profile *profile, const char *mission, int32_t ticks, bool rewound);
MissionResult mission_result(const Profile *profile, const char *mission);

/* Waits for the profile's writes, and takes one notice, which must contain these words. */
void assert_notice(Profile *profile, const char *words);

/* Checks that nothing is left to tell, and closes the profile. */
void close_quietly(Profile *profile);

#endif
