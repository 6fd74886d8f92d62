#include "platform/audio/sounds.h"

static const SoundSpec SPECS[SOUND_COUNT] = {
    /* name, variants, voices, gap in milliseconds, role */
    [SOUND_CLICK] = {"click", 2, 2, 40, SOUND_ROLE_SIGNAL},
    [SOUND_HOVER] = {"hover", 2, 1, 70, SOUND_ROLE_TEXTURE},
    [SOUND_PAGE] = {"page", 1, 2, 100, SOUND_ROLE_SIGNAL},
    [SOUND_SELECT] = {"select", 3, 2, 60, SOUND_ROLE_SIGNAL},
    [SOUND_SEND] = {"send", 3, 2, 90, SOUND_ROLE_SIGNAL},
    [SOUND_SUPPLY] = {"supply", 1, 2, 120, SOUND_ROLE_SIGNAL},
    [SOUND_REFUSE] = {"refuse", 1, 1, 250, SOUND_ROLE_SIGNAL},
    [SOUND_REINFORCE] = {"reinforce", 3, 2, 300, SOUND_ROLE_TEXTURE},
    [SOUND_CLASH] = {"clash", 4, 3, 130, SOUND_ROLE_TEXTURE},
    [SOUND_SIEGE] = {"siege", 4, 2, 180, SOUND_ROLE_TEXTURE},
    [SOUND_ONSLAUGHT] = {"onslaught", 2, 2, 700, SOUND_ROLE_TEXTURE},
    [SOUND_CAPTURE] = {"capture", 2, 2, 350, SOUND_ROLE_SIGNAL},
    [SOUND_LOSS] = {"loss", 1, 2, 400, SOUND_ROLE_SIGNAL},
    [SOUND_UPGRADE] = {"upgrade", 1, 2, 250, SOUND_ROLE_SIGNAL},
    [SOUND_AIM] = {"aim", 1, 2, 120, SOUND_ROLE_SIGNAL},
    [SOUND_THUNDER] = {"thunderbolt", 1, 3, 150, SOUND_ROLE_SIGNAL},
    [SOUND_RUMBLE] = {"earthquake", 1, 2, 400, SOUND_ROLE_SIGNAL},
    [SOUND_SPINDLE] = {"takeover", 1, 2, 300, SOUND_ROLE_SIGNAL},
    [SOUND_ALARM] = {"alarm", 1, 1, 3000, SOUND_ROLE_SIGNAL},
    [SOUND_TRIBE_OUT] = {"tribe_out", 1, 2, 800, SOUND_ROLE_SIGNAL},
    [SOUND_OMEN] = {"omen", 1, 1, 3000, SOUND_ROLE_FANFARE},
    [SOUND_PAUSE] = {"pause", 1, 2, 80, SOUND_ROLE_SIGNAL},
    [SOUND_RESUME] = {"resume", 1, 2, 80, SOUND_ROLE_SIGNAL},
    [SOUND_VICTORY] = {"victory", 1, 1, 2000, SOUND_ROLE_FANFARE},
    [SOUND_DEFEAT] = {"defeat", 1, 1, 2000, SOUND_ROLE_FANFARE},
    [SOUND_PALISADE] = {"gord", 2, 2, 250, SOUND_ROLE_TEXTURE},
    [SOUND_VOLLEY] = {"volley", 3, 2, 350, SOUND_ROLE_TEXTURE},
    [SOUND_ANVIL] = {"forge", 1, 1, 500, SOUND_ROLE_SIGNAL},
    [SOUND_FLOOD] = {"flood", 1, 1, 1500, SOUND_ROLE_SIGNAL},
    [SOUND_EBB] = {"ebb", 1, 1, 1500, SOUND_ROLE_SIGNAL},
    [SOUND_BOAT] = {"boat", 2, 2, 300, SOUND_ROLE_TEXTURE},
    [SOUND_LESHY] = {"leshy", 1, 1, 1500, SOUND_ROLE_SIGNAL},
    [SOUND_RUSALKA] = {"rusalka", 2, 1, 1200, SOUND_ROLE_TEXTURE},
    [SOUND_DRAGON_ROAR] = {"dragon_roar", 1, 1, 1000, SOUND_ROLE_SIGNAL},
    [SOUND_DRAGON_RAID] = {"dragon_raid", 1, 1, 1000, SOUND_ROLE_SIGNAL},
    [SOUND_DRAGON_DEATH] = {"dragon_death", 1, 1, 2000, SOUND_ROLE_FANFARE},
    [SOUND_GUST] = {"wind", 1, 2, 400, SOUND_ROLE_SIGNAL},
    [SOUND_ICE] = {"frost", 1, 2, 400, SOUND_ROLE_SIGNAL},
    [SOUND_MESSAGE] = {"message", 1, 1, 500, SOUND_ROLE_SIGNAL},
    [SOUND_HORN] = {"horn", 1, 1, 1500, SOUND_ROLE_SIGNAL},
    [SOUND_ROAD_OPEN] = {"road_open", 1, 1, 500, SOUND_ROLE_SIGNAL},
    [SOUND_ROAD_SHUT] = {"road_shut", 1, 1, 500, SOUND_ROLE_SIGNAL},
    [SOUND_OBJECTIVE] = {"objective", 1, 1, 500, SOUND_ROLE_SIGNAL},
    [SOUND_STAR] = {"star", 1, 3, 150, SOUND_ROLE_SIGNAL},
    [SOUND_INVOCATION] = {"invocation", 1, 1, 400, SOUND_ROLE_FANFARE},
    [SOUND_SHOUT] = {"war_cry", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_STROKE] = {"tempest", 2, 2, 400, SOUND_ROLE_SIGNAL},
    [SOUND_THORNS] = {"briars", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_DIGGING] = {"under_road", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_TUG] = {"pulled_thread", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_GRAIN] = {"plenty", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_BLAST] = {"gale", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_FUNNEL] = {"whirlwind", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_GLAZE] = {"ice_grip", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_BLIZZARD] = {"long_winter", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_FLAMES] = {"hearth_wall", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_HAMMER] = {"sun_hammer", 1, 1, 400, SOUND_ROLE_SIGNAL},
    [SOUND_BLAZE] = {"wildfire", 2, 2, 400, SOUND_ROLE_SIGNAL},
};

const SoundSpec *sound_spec(Sound sound)
{
    return &SPECS[sound];
}

Phrase sound_file(SoundVariant sound)
{
    return phrase("sounds/%s_%d.ogg", SPECS[sound.sound].name, sound.variant + 1);
}

Phrase ambience_file(int ambience)
{
    static const char *const NAMES[AMBIENCE_COUNT] = {
        [AMBIENCE_FOREST] = "forest",
        [AMBIENCE_RIVER] = "river",
    };
    return phrase("sounds/%s.ogg", NAMES[ambience]);
}

Phrase tune_file(int tune)
{
    static const char *const NAMES[TUNE_COUNT] = {"menu", "amber_road", "high_pastures",
                                                  "ember_dance"};
    return phrase("music/%s.ogg", NAMES[tune]);
}
