#include "view/land_painting/palette.h"

#include "view/land_painting/region_looks.h"

/* Spring, summer, autumn and winter. All are muted, so that the tribes' colours are loudest. */
static const uint32_t COLOURS[PAINT_COUNT][SEASON_COUNT] = {
    [PAINT_GRASS] = {0x8FB061, 0x8CA854, 0xA0A858, 0xDFE7EE},
    [PAINT_DRY_GRASS] = {0xB3C56E, 0xB8BB66, 0xC8B870, 0xF0F1F0},
    [PAINT_LUSH_GRASS] = {0x6C9F5E, 0x689653, 0x7C9458, 0xCBD9E6},
    [PAINT_SUNLIT] = {0xCCDA86, 0xD0CE7C, 0xE0D08A, 0xFDFAF2},
    [PAINT_SHADED] = {0x528E5C, 0x528052, 0x687E56, 0xAEC2DA},
    [PAINT_HEATH] = {0xA9B472, 0xB0A868, 0xBCA462, 0xE9EAEC},
    [PAINT_FOREST_FLOOR] = {0x50794A, 0x4B6A42, 0x6C683E, 0xB4C5D4},
    [PAINT_LITTER] = {0x6C7046, 0x6E6440, 0x9C6636, 0x9FAAB0},
    [PAINT_MARSH] = {0x7C9A60, 0x7C9058, 0x8C8856, 0xC4D0D4},
    [PAINT_SEDGE] = {0x9EAC68, 0xA5A262, 0xB29A5E, 0xC4BCA2},
    [PAINT_SAND] = {0xDCCE9C, 0xDCC993, 0xD6C294, 0xEEEEEA},
    [PAINT_VERGE] = {0xB2BC6C, 0xB5B264, 0xB8A468, 0xF6F6F6},
    [PAINT_ROAD_EDGE] = {0x585834, 0x5C542C, 0x54442A, 0x505060},
    [PAINT_ROAD] = {0xE4CE9E, 0xE8D09A, 0xEAD4A4, 0xB49C80},
    [PAINT_RUT] = {0xB89A68, 0xC2A068, 0xB89668, 0x88705C},
    [PAINT_YARD] = {0xBBA676, 0xBFA672, 0xB89C6E, 0xCFC6B8},
    [PAINT_BANK] = {0x7A6042, 0x806340, 0x765A3C, 0x7C7672},
    [PAINT_SHALLOWS] = {0x84C8B8, 0x7CC0B0, 0x80B2A4, 0xA8D0E0},
    [PAINT_WATER] = {0x4AA0AE, 0x4098AC, 0x428EA4, 0x4E8098},
    [PAINT_DEPTHS] = {0x30799A, 0x246C98, 0x286490, 0x74A8CC},
    [PAINT_POOL] = {0x62A294, 0x5F9C8C, 0x62908A, 0xA8C8D4},
    [PAINT_FOAM] = {0xECF8EC, 0xE9F6E6, 0xE4EEE2, 0xF6FAFC},
    [PAINT_RIVERBED] = {0xBCD8B4, 0xBAD2A8, 0xB0C4A2, 0x9CBCC4},
    [PAINT_STONE] = {0xC4C0B2, 0xC8C2B0, 0xC2BAAA, 0xE6ECF0},
    [PAINT_PLANK] = {0xB88E5A, 0xBC905A, 0xB48654, 0xB8A48E},
    [PAINT_DARK_BLADE] = {0x3C6E3A, 0x3A6234, 0x645C30, 0x7E7660},
    [PAINT_LIGHT_BLADE] = {0xD6EA96, 0xDEE28A, 0xE8D690, 0xFFFFFF},
    [PAINT_BLOOM] = {0xFFF6F0, 0xFFF3C8, 0xC8783A, 0xFFFFFF},
    [PAINT_OTHER_BLOOM] = {0xF0CCDC, 0xF0D868, 0xE2B24C, 0xFFFFFF},
    [PAINT_ROCK_WARM] = {0xFCF0D4, 0xFCF0D4, 0xF4E4C4, 0xC0B8AC},
    [PAINT_ROCK_COOL] = {0xD8D6CE, 0xD8D6CE, 0xD0CCC4, 0x9498A4},
    [PAINT_SNOW] = {0xF8F8FA, 0xF8F8FA, 0xF8F8FA, 0xF0F4FA},
    [PAINT_EMBER] = {0xF05818, 0xF05818, 0xF05818, 0xF05818},
    [PAINT_WHEAT] = {0x9CC45C, 0xECC858, 0xDCB860, 0xF4F4F4},
    [PAINT_RYE] = {0xE4DC58, 0xD8A840, 0xC48C44, 0xDCD8CC},
    [PAINT_FLAX] = {0x6CA850, 0x84A84C, 0xE4D090, 0xD0DCE8},
    [PAINT_PLOUGHED] = {0x9C7448, 0xA87C48, 0x845C38, 0xA89C94},
    [PAINT_FALLOW] = {0xC4A468, 0xE8DC90, 0x9CA050, 0xE8ECF0},
    [PAINT_SKY_HIGH] = {0x86B8E0, 0x7CB0DC, 0x86AED2, 0x98B0CC},
    [PAINT_SKY_LOW] = {0xF4F0D8, 0xF6ECCC, 0xFAE6C0, 0xF4E4DC},
    [PAINT_FAR_HILLS] = {0x6890AC, 0x6488A8, 0x6886AC, 0x7C94B8},
    [PAINT_HAZE] = {0xD4E2EC, 0xD2E0EA, 0xD4DCEA, 0xE4E8F0},
    [PAINT_GLOOM] = {0x648AA0, 0x587A94, 0x647894, 0x8498BC},
};

static bool is_under_snow_or_ice(PaintName name)
{
    return name <= PAINT_SAND || (name >= PAINT_SHALLOWS && name <= PAINT_FOAM);
}

/* A region's colour is given for summer. The other seasons move it as they move the usual one. */
static Paint paint_of(const RegionLook *look, PaintName name, Season season)
{
    Paint usual = paint_from_rgb(COLOURS[name][season]);
    /* Against snow, every region's roads are the same dark mud. */
    bool is_road = name >= PAINT_ROAD_EDGE && name <= PAINT_YARD;
    if (look->colours[name] == 0 || (is_road && season == SEASON_WINTER))
        return usual;
    Paint own = paint_from_rgb(look->colours[name]);
    if (season != SEASON_WINTER)
        return glms_vec4_muladds(glms_vec4_sub(usual, paint_from_rgb(COLOURS[name][SEASON_SUMMER])),
                                 look->season_share, own);
    paint_over(&usual, own, is_under_snow_or_ice(name) ? look->bare_in_winter : 0.7F);
    return usual;
}

/* These are the sky's colours before they are graded. By day it has the season's. */
static void colour_sky(Paint *paints, const Land *land)
{
    static const PaintName NAMES[] = {PAINT_SKY_HIGH, PAINT_SKY_LOW, PAINT_FAR_HILLS, PAINT_HAZE};
    static const uint32_t OVERCAST[] = {0x8894A0, 0xD4D8DC, 0x707C8C, 0xC4CAD0};
    static const uint32_t SKIES[TIME_OF_DAY_COUNT][COUNT_OF(NAMES)] = {
        [TIME_DUSK] = {0x7060C0, 0xFFB860, 0x5050A8, 0xC8A4B8},
        [TIME_NIGHT] = {0x182850, 0x7090B0, 0x405068, 0x8898A8},
        [TIME_DAWN] = {0x78A0E8, 0xFFD8A0, 0x7080C0, 0xE0CCDC},
    };
    bool falling = land->weather == WEATHER_RAIN || land->weather == WEATHER_SNOW;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (land->time != TIME_DAY)
            paints[NAMES[i]] = paint_from_rgb(SKIES[land->time][i]);
        if (falling && land->time != TIME_NIGHT)
            paint_over(&paints[NAMES[i]], paint_from_rgb(OVERCAST[i]), 0.7F);
    }
}

LandPalette land_palette_of(const Land *land)
{
    LandPalette palette;
    for (PaintName name = 0; name < PAINT_COUNT; name++)
        palette.paints[name] = paint_of(&REGION_LOOKS[land->region], name, land->season);
    colour_sky(palette.paints, land);
    return palette;
}
