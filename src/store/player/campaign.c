#include "store/player/campaign.h"

#include <string.h>

#include "base/number.h"
#include "base/os/files.h"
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
        mission.version = mission.level ? level_version(mission.level) : 0;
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

static bool is_won(const Campaign *campaign, const Profile *profile, int index)
{
    const Mission *mission = &campaign->missions.items[index];
    return profile_mission(profile, mission->name, mission->version).won;
}

/* Counts the missions from `first` up to `end` that could be won and are not. */
static int count_unwon(const Campaign *campaign, const Profile *profile, int first, int end)
{
    int unwon = 0;
    for (int i = MAX(first, 0); i < end; i++)
        unwon += campaign->missions.items[i].level && !is_won(campaign, profile, i);
    return unwon;
}

bool campaign_is_open(const Campaign *campaign, const Profile *profile, int index)
{
    enum { MAY_LEAVE = 1 };
    if (index == 0 || is_won(campaign, profile, index) || is_won(campaign, profile, index - 1))
        return true;
    int opening = campaign_chapter(index) * CHAPTER_MISSIONS;
    int left_before = count_unwon(campaign, profile, opening - CHAPTER_MISSIONS, opening);
    bool chapter_open = opening == 0
                            ? count_unwon(campaign, profile, 0, 1) == 0
                            : left_before <= MAY_LEAVE || is_won(campaign, profile, opening - 1);
    return chapter_open && count_unwon(campaign, profile, opening, index) <= MAY_LEAVE;
}

int campaign_next(const Campaign *campaign, const Profile *profile)
{
    int count = campaign->missions.count;
    int next = count;
    while (next > 0 && !is_won(campaign, profile, next - 1))
        next--;
    if (next < count)
        return next;
    for (next = 0; next + 1 < count && is_won(campaign, profile, next); next++)
        continue;
    return next;
}

StarTotal campaign_stars(const Campaign *campaign, const Profile *profile)
{
    StarTotal total = {0};
    for (int i = 0; i < campaign->missions.count; i++) {
        const Mission *mission = &campaign->missions.items[i];
        MissionResult best = profile_mission(profile, mission->name, mission->version);
        for (MissionStar star = 0; mission->level && star < STAR_COUNT; star++) {
            total.offered += star_is_offered(mission->level, star);
            total.earned += star_is_earned(mission->level, best, star);
        }
    }
    return total;
}

Record *mission_record(const Mission *mission, const Profile *profile)
{
    Record *record = record_create(level_copy(mission->level));
    record->mission = text_copy(mission->name);
    record->difficulty = record->gentlest = profile_settings(profile).difficulty;
    return record;
}
