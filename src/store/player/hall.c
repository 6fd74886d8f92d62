#include "store/player/hall.h"

const int STARS_TO_CARRY[MOST_CARRIED] = {0, 12, 36, 66};

int hall_room_for(int stars)
{
    int room = 0;
    while (room < MOST_CARRIED && stars >= STARS_TO_CARRY[room])
        room++;
    return room;
}

static void note_giver(Peg *peg, int mission, bool won)
{
    if (peg->mission == NO_MISSION)
        peg->mission = mission;
    peg->won |= won;
}

Hall hall_of(const Campaign *campaign, const Profile *profile)
{
    Hall hall = {.stars = campaign_stars(campaign, profile).earned};
    hall.room = hall_room_for(hall.stars);
    for (Patron god = 0; god < PATRON_COUNT; god++)
        hall.gods[god].mission = NO_MISSION;
    for (Keepsake keepsake = 0; keepsake < KEEPSAKE_COUNT; keepsake++)
        hall.keepsakes[keepsake].mission = NO_MISSION;
    for (int i = 0; i < campaign->missions.count; i++) {
        const Mission *mission = &campaign->missions.items[i];
        CampaignPart part = mission->level ? mission->level->campaign : (CampaignPart){0};
        bool won = profile_mission(profile, mission->name, mission->version).won;
        if (part.god != PATRON_NONE)
            note_giver(&hall.gods[part.god], i, won);
        if (part.keepsake != KEEPSAKE_NONE)
            note_giver(&hall.keepsakes[part.keepsake], i, won);
    }
    Outfit wanted = profile_settings(profile).outfit;
    hall.chosen.patron = hall.gods[wanted.patron].won ? wanted.patron : PATRON_NONE;
    for (int i = 0; i < wanted.keepsakes.count; i++)
        hall_carry(&hall, wanted.keepsakes.items[i]);
    return hall;
}

bool hall_is_empty(const Hall *hall)
{
    bool holds = false;
    for (Patron god = 0; god < PATRON_COUNT; god++)
        holds |= hall->gods[god].won;
    for (Keepsake keepsake = 0; keepsake < KEEPSAKE_COUNT; keepsake++)
        holds |= hall->keepsakes[keepsake].won;
    return !holds;
}

Outfit hall_outfit_for(const Hall *hall, const Level *mission)
{
    Outfit outfit = hall->chosen;
    if (!mission->campaign.welcomes[outfit.patron])
        outfit.patron = PATRON_NONE;
    return outfit;
}

void hall_carry(Hall *hall, Keepsake keepsake)
{
    KeepsakeList *carried = &hall->chosen.keepsakes;
    if (!hall->keepsakes[keepsake].won || keepsake_list_count(carried, keepsake) > 0)
        return;
    if (carried->count == hall->room)
        keepsake_list_remove(carried, carried->items[0]);
    keepsake_list_add(carried, keepsake);
}

void hall_store(const Hall *hall, Profile *profile)
{
    Settings settings = profile_settings(profile);
    settings.outfit = hall->chosen;
    profile_set_settings(profile, settings);
}

Record *hall_mission_record(const Campaign *campaign, const Mission *mission,
                            const Profile *profile)
{
    Hall hall = hall_of(campaign, profile);
    Outfit outfit = hall_outfit_for(&hall, mission->level);
    Record *record = mission_record(mission, profile);
    LevelTribe *hero = &record->level->tribes[level_hero(record->level)];
    if (hero->patron == PATRON_NONE)
        hero->patron = outfit.patron;
    for (int i = 0; i < outfit.keepsakes.count; i++)
        keepsake_list_add(&hero->keepsakes, outfit.keepsakes.items[i]);
    return record;
}
