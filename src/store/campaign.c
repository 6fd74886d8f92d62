#include "store/campaign.h"

#include <string.h>

#include "base/os.h"
#include "store/level_file.h"

static const char ENDING[] = ".json";

Campaign *campaign_load(const char *folder)
{
    Campaign *campaign = NEW(Campaign);
    PathList paths = os_list_folder(folder, ENDING);
    for (int i = 0; i < paths.count; i++) {
        Mission mission = {.name = text_copy(os_file_name(paths.items[i]))};
        mission.name[strlen(mission.name) - strlen(ENDING)] = '\0';
        text_make_printable(mission.name);
        mission.level = level_file_read(paths.items[i], &mission.error);
        LIST_PUSH(&campaign->missions, mission);
    }
    os_free_paths(&paths);
    return campaign;
}

void campaign_free(Campaign *campaign)
{
    if (!campaign)
        return;
    for (int i = 0; i < campaign->missions.count; i++) {
        free(campaign->missions.items[i].name);
        level_free(campaign->missions.items[i].level);
    }
    LIST_FREE(&campaign->missions);
    free(campaign);
}

int campaign_find(const Campaign *campaign, const char *name)
{
    for (int i = 0; name && i < campaign->missions.count; i++)
        if (strcmp(campaign->missions.items[i].name, name) == 0)
            return i;
    return -1;
}

bool campaign_is_open(const Campaign *campaign, const Profile *profile, int index)
{
    for (int i = index; i >= 0; i--) {
        const Mission *mission = &campaign->missions.items[i];
        if (profile_mission(profile, mission->name).won)
            return true;
        if (i < index && mission->level)
            return false;
    }
    return true;
}

Record *mission_record(const Mission *mission)
{
    Record *record = record_create(level_copy(mission->level));
    record->mission = text_copy(mission->name);
    return record;
}
