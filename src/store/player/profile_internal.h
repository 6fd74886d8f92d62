#ifndef STORE_PLAYER_PROFILE_INTERNAL_H
#define STORE_PLAYER_PROFILE_INTERNAL_H

/* What profile.c shares with the other files of this folder, and with no others. */

#include "store/player/profile.h"
#include "store/player/saga_book.h"
#include "store/player/writer.h"

#define DRAFTS_FOLDER "drafts"

struct Profile {
    char *folder, *matches_folder; /* Both are empty where there is no folder. */
    Notices *notices;
    Writer *writer;
    Settings settings;
    json_t *changed_settings; /* Only these are written over what another copy has saved. */
    Progress progress;
    SagaBook sagas;
    int64_t last_order; /* No save that this profile has seen has a greater `order`. */
};

/* Takes in the wins and the runs that another copy of the game has saved. */
void profile_reread_progress(Profile *profile);

void profile_save_sagas(Profile *profile);

/* Sets last_order from the saves in the folder. */
void saves_find_last_order(Profile *profile);

#endif
