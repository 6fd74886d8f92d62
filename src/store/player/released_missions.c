#include "store/player/released_missions.h"

#include <string.h>

#include "base/memory.h"
#include "base/number.h"

typedef struct {
    int format;
    const char *name;
    uint64_t version;
} ReleasedMission;

static const ReleasedMission MISSIONS[] = {
    {.format = 1, .name = "01-the-clearing", .version = 0x5930778D5F73F69AU},
    {.format = 1, .name = "02-the-honey-wood", .version = 0xF91F155B169229FFU},
    {.format = 1, .name = "03-the-holy-mountain", .version = 0xDC1069EE500B5E73U},
    {.format = 1, .name = "04-the-ford-at-tyniec", .version = 0x4BD1438774854C3DU},
    {.format = 1, .name = "05-three-fires-on-the-shore", .version = 0xA6393EB694B40DD4U},
    {.format = 1, .name = "06-wawel", .version = 0x175C1D0B6CAE43A4U},
    {.format = 2, .name = "01-the-clearing", .version = 0xA2620095712B0339U},
    {.format = 2, .name = "02-the-honey-wood", .version = 0x9D24280CD39B743FU},
    {.format = 2, .name = "03-the-holy-mountain", .version = 0x5ABCEDA0491736ACU},
    {.format = 2, .name = "04-the-ford-at-tyniec", .version = 0xCEAB91F104E44E39U},
    {.format = 2, .name = "05-three-fires-on-the-shore", .version = 0x6DC36F43C835FF41U},
    {.format = 2, .name = "06-wawel", .version = 0xF79EC693419CDAFFU},
    {.format = 2, .name = "07-the-watchers", .version = 0x7CDD8388066E3F64U},
    {.format = 2, .name = "08-veles-turns-over", .version = 0x827EB53DBA6B2482U},
    {.format = 2, .name = "09-the-mice-of-goplo", .version = 0xE2259EBE908821A9U},
    {.format = 2, .name = "10-the-iron-hills", .version = 0xF14A781EC1B52D90U},
    {.format = 2, .name = "11-the-raftsmen", .version = 0x6BC1DC7EDEAC04E9U},
    {.format = 2, .name = "12-the-leshys-wood", .version = 0x9EAF141565B3AA7FU},
    {.format = 2, .name = "13-the-choosing-of-krak", .version = 0x43862B63DEE3C205U},
    {.format = 2, .name = "14-the-salt-road", .version = 0x35A15DDABC6E8526U},
    {.format = 2, .name = "15-the-swallower", .version = 0xF23850FF3D2007DEU},
    {.format = 2, .name = "16-the-honey-tithe", .version = 0x37C57D1A0B12E41DU},
    {.format = 2, .name = "17-hides-and-sulphur", .version = 0xF90E569F6A665357U},
    {.format = 2, .name = "18-the-younger-son", .version = 0xCE0AB254524409FDU},
    {.format = 2, .name = "19-midsummer-night", .version = 0x1504A35E102035BBU},
    {.format = 2, .name = "20-high-water", .version = 0x8784E7CA7216FA81U},
    {.format = 2, .name = "21-the-amber-shore", .version = 0x8D29A6DC2522F410U},
    {.format = 2, .name = "22-marzannas-winter", .version = 0x3536762683478977U},
    {.format = 2, .name = "23-stribogs-grandsons", .version = 0x7EC1E64BE4EB9B17U},
    {.format = 2, .name = "24-wanda", .version = 0x63C4F66B1FA2EF8BU},
    {.format = 2, .name = "25-the-moravian-gate", .version = 0x1E4E06DC082992AFU},
    {.format = 2, .name = "26-the-lendians-cup", .version = 0xE7CCD2987DABCD1AU},
    {.format = 2, .name = "27-the-long-retreat", .version = 0x4E791F7BC5EB1966U},
    {.format = 2, .name = "28-stradow", .version = 0x926384D7D3057517U},
    {.format = 2, .name = "29-the-beacons", .version = 0x13339FB2F2B7C317U},
    {.format = 2, .name = "30-the-prince-on-the-vistula", .version = 0x6E2B507571F6D678U},
};

uint64_t released_mission_version(const char *mission, int progress_format)
{
    for (int i = 0; i < COUNT_OF(MISSIONS); i++)
        if (MISSIONS[i].format >= MIN(progress_format, 2) && strcmp(MISSIONS[i].name, mission) == 0)
            return MISSIONS[i].version;
    return UNKNOWN_VERSION;
}
