#include "view/land_painting/region_looks.h"

/* clang-format off */
const RegionLook REGION_LOOKS[REGION_COUNT] = {
    [REGION_MEADOWS] = {
        .season_share = 1, .foliage = 0x808080,
    },
    [REGION_OLD_FOREST] = {
        .season_share = 0.6F, .bare_in_winter = 0.1F, .foliage = 0x707874,
        .colours = {
            [PAINT_GRASS] = 0x689048, [PAINT_DRY_GRASS] = 0x90AC4C, [PAINT_LUSH_GRASS] = 0x487844,
            [PAINT_SUNLIT] = 0xA4BA58, [PAINT_SHADED] = 0x2E5640, [PAINT_FOREST_FLOOR] = 0x2E4A34,
            [PAINT_LITTER] = 0x54482E, [PAINT_VERGE] = 0x7A8C48, [PAINT_ROAD] = 0xDCC088,
            [PAINT_RUT] = 0xA08050, [PAINT_YARD] = 0x98845A, [PAINT_ROAD_EDGE] = 0x3A4028,
            [PAINT_SAND] = 0x7C7850, [PAINT_SHALLOWS] = 0x6CAC98, [PAINT_WATER] = 0x388888,
            [PAINT_DEPTHS] = 0x246074, [PAINT_ROCK_WARM] = 0xB0B488, [PAINT_ROCK_COOL] = 0x88988C,
            [PAINT_BLOOM] = 0xD0D8F8, [PAINT_OTHER_BLOOM] = 0xA8B0F0,
        },
    },
    [REGION_MOUNTAINS] = {
        .season_share = 0.45F, .foliage = 0x7C8080,
        .colours = {
            [PAINT_DRY_GRASS] = 0xA8B858, [PAINT_LUSH_GRASS] = 0x58904C, [PAINT_SUNLIT] = 0xC4CC68,
            [PAINT_GRASS] = 0x7CA44C, [PAINT_HEATH] = 0x98A858, [PAINT_SAND] = 0xB0A890,
            [PAINT_ROAD] = 0xEED6A4, [PAINT_ROAD_EDGE] = 0x4C3C28, [PAINT_ROCK_WARM] = 0xE0C498,
            [PAINT_ROCK_COOL] = 0xA0A2AC, [PAINT_WATER] = 0x4AA0B0, [PAINT_DEPTHS] = 0x35839C,
        },
    },
    [REGION_GORGE] = {
        .season_share = 1, .foliage = 0x808480,
        .colours = {
            [PAINT_GRASS] = 0x7EA656, [PAINT_DRY_GRASS] = 0xA4BC62, [PAINT_SAND] = 0xE4DEC8,
            [PAINT_ROAD] = 0xE8D8AC, [PAINT_SHALLOWS] = 0x94DCC8, [PAINT_WATER] = 0x3CB4B0,
            [PAINT_DEPTHS] = 0x1C8498, [PAINT_ROCK_WARM] = 0xFFF4DC, [PAINT_ROCK_COOL] = 0xDCDCDA,
        },
    },
    [REGION_MARSH] = {
        .season_share = 0.6F, .bare_in_winter = 0.22F, .foliage = 0x7C7C70,
        .plank_roads = true,
        .colours = {
            [PAINT_GRASS] = 0x94AC5C, [PAINT_DRY_GRASS] = 0xB4B864, [PAINT_LUSH_GRASS] = 0x6C9050,
            [PAINT_SUNLIT] = 0xA8A864, [PAINT_MARSH] = 0x8CA850, [PAINT_SEDGE] = 0xD0C468,
            [PAINT_VERGE] = 0x747444, [PAINT_ROAD] = 0xE4C48C, [PAINT_YARD] = 0x8C7C58,
            [PAINT_ROAD_EDGE] = 0x34301E, [PAINT_BANK] = 0x44382A, [PAINT_SHALLOWS] = 0x689C8C,
            [PAINT_WATER] = 0x488C98, [PAINT_DEPTHS] = 0x346C84, [PAINT_POOL] = 0x346C70,
            [PAINT_FOAM] = 0xB4C4A4, [PAINT_SAND] = 0x786C48,
        },
    },
    [REGION_DUNES] = {
        .season_share = 0.12F, .bare_in_winter = 0.62F, .foliage = 0x848478,
        .pattern = PATTERN_DUNES,
        .colours = {
            [PAINT_GRASS] = 0xE6CE96, [PAINT_DRY_GRASS] = 0xF0DCA8, [PAINT_LUSH_GRASS] = 0xD4C088,
            [PAINT_SUNLIT] = 0xF8E8BC, [PAINT_SHADED] = 0xCCB088, [PAINT_HEATH] = 0xE0C490,
            [PAINT_FOREST_FLOOR] = 0xA8A068, [PAINT_LITTER] = 0xA08858, [PAINT_SAND] = 0xF0E0B4,
            [PAINT_VERGE] = 0xD8BC84, [PAINT_ROAD] = 0xAC8050, [PAINT_RUT] = 0x845C38,
            [PAINT_YARD] = 0xC0A070, [PAINT_ROAD_EDGE] = 0x54381E, [PAINT_BANK] = 0xB09464,
            [PAINT_DARK_BLADE] = 0x8C8850, [PAINT_ROCK_WARM] = 0xE0C08C,
            [PAINT_ROCK_COOL] = 0xC4A880, [PAINT_SKY_HIGH] = 0x78B0DC,
            [PAINT_FAR_HILLS] = 0xC8B494, [PAINT_HAZE] = 0xF4E8D0,
            [PAINT_GLOOM] = 0x9C98A8,
        },
    },
    [REGION_AMBER_COAST] = {
        .season_share = 0.6F, .bare_in_winter = 0.1F, .foliage = 0x7C8080,
        .colours = {
            [PAINT_GRASS] = 0x98B068, [PAINT_DRY_GRASS] = 0xD0CC88, [PAINT_LUSH_GRASS] = 0x70A068,
            [PAINT_FOREST_FLOOR] = 0x64744C, [PAINT_LITTER] = 0x907048,
            [PAINT_SAND] = 0xF0DEB0, [PAINT_SHALLOWS] = 0x8CD0C4, [PAINT_WATER] = 0x3C98B0,
            [PAINT_DEPTHS] = 0x246088, [PAINT_ROCK_WARM] = 0xDCB480, [PAINT_ROCK_COOL] = 0xB4987C,
            [PAINT_BLOOM] = 0xC890C8, [PAINT_OTHER_BLOOM] = 0xE0A8D0,
        },
    },
    [REGION_LAKELAND] = {
        .season_share = 1, .foliage = 0x808480,
        .colours = {
            [PAINT_GRASS] = 0x88AC60, [PAINT_DRY_GRASS] = 0xA8C468, [PAINT_SHALLOWS] = 0x8CCCD0,
            [PAINT_WATER] = 0x5098B8, [PAINT_DEPTHS] = 0x346C9C, [PAINT_POOL] = 0x5CA0B0,
            [PAINT_ROCK_WARM] = 0xC0A8A0, [PAINT_ROCK_COOL] = 0x989CA4,
        },
    },
    [REGION_LOESS] = {
        .season_share = 1, .bare_in_winter = 0.1F, .foliage = 0x848478,
        .pattern = PATTERN_STRIPS,
        .colours = {
            [PAINT_GRASS] = 0xA0AC54, [PAINT_DRY_GRASS] = 0xC4BC60, [PAINT_ROAD] = 0xF4E0AC,
            [PAINT_ROAD_EDGE] = 0x6C5428, [PAINT_BANK] = 0xA8803C, [PAINT_ROCK_WARM] = 0xECD094,
            [PAINT_ROCK_COOL] = 0xD4B884, [PAINT_SHALLOWS] = 0xA4CCB4, [PAINT_WATER] = 0x60A4AC,
            [PAINT_DEPTHS] = 0x3C809C,
        },
    },
    [REGION_BURNT_LAND] = {
        .season_share = 0.12F, .bare_in_winter = 0.15F, .foliage = 0x605850,
        .pattern = PATTERN_EMBERS, .charred = true,
        .colours = {
            [PAINT_GRASS] = 0x90867A, [PAINT_DRY_GRASS] = 0xB4AA9C, [PAINT_LUSH_GRASS] = 0x786E64,
            [PAINT_SUNLIT] = 0xA89880, [PAINT_SHADED] = 0x545054, [PAINT_HEATH] = 0x74543C,
            [PAINT_FOREST_FLOOR] = 0x484240, [PAINT_LITTER] = 0x5C3424, [PAINT_SAND] = 0x807870,
            [PAINT_VERGE] = 0x88786A, [PAINT_ROAD] = 0xE4D0A8, [PAINT_RUT] = 0x94806A,
            [PAINT_YARD] = 0x8C7C68, [PAINT_ROAD_EDGE] = 0x201A18, [PAINT_BANK] = 0x302824,
            [PAINT_SHALLOWS] = 0x6C7C74, [PAINT_WATER] = 0x4C7078, [PAINT_DEPTHS] = 0x34505E,
            [PAINT_FOAM] = 0xA8ACA0, [PAINT_DARK_BLADE] = 0x181414, [PAINT_LIGHT_BLADE] = 0xA09078,
            [PAINT_ROCK_WARM] = 0x887468, [PAINT_ROCK_COOL] = 0x5C5A60, [PAINT_GLOOM] = 0x887C84,
            [PAINT_SKY_HIGH] = 0x584448, [PAINT_SKY_LOW] = 0xE88848, [PAINT_FAR_HILLS] = 0x443438,
            [PAINT_HAZE] = 0x9C7460,
        },
    },
};
/* clang-format on */
