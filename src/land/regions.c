#include "land/regions.h"

/* clang-format off */
const RegionForm REGION_FORMS[REGION_COUNT] = {
    [REGION_MEADOWS] = {
        .relief = {.valley_width = 5, .terrace_height = 2, .roughness = 1.3F, .knoll_height = 2.1F, .knoll_share = 0.22F},
        .water = {.lake_level = -0.5F, .lake_shyness = 0.7F, .has_basin = true,
                  .tiles_per_river_tile = 28, .sea = SEA_NONE},
        .skyline = SKYLINE_NONE,
    },
    [REGION_OLD_FOREST] = {
        .relief = {.valley_width = 5, .terrace_height = 1.2F, .roughness = 1.4F, .knoll_height = 1, .knoll_share = 0.2F},
        .water = {.lake_level = -0.6F, .lake_shyness = 0.7F, .tiles_per_river_tile = 40, .sea = SEA_NONE},
        .cover = {.woods = 1, .heath = -1, .pines = -0.15F, .birches = -1, .willows = -1, .tree_growth = 3,
                  .specialities = {{DECORATION_FERN, 0.3F}, {DECORATION_MUSHROOMS, 0.07F},
                                   {DECORATION_LOG, 0.035F}, {DECORATION_STUMP, 0.02F}}},
        .skyline = SKYLINE_NONE,
    },
    [REGION_MOUNTAINS] = {
        .relief = {.valley_width = 5, .terrace_height = 2.7F, .roughness = 2.2F, .climb = 11, .knoll_height = 1.8F,
                   .knoll_share = 0.4F, .incision = 0.3F, .peak_share = 0.12F, .peak_lean = 0.62F,
                   .snow_line = 6.7F},
        .water = {.lake_level = -0.75F, .lake_shyness = 0.7F, .tiles_per_river_tile = 60, .sea = SEA_NONE},
        .cover = {.woods = 0.12F, .marsh = -1, .heath = -0.6F, .pines = 0.35F, .willows = -1,
                  .specialities = {{DECORATION_ROCK, 0.03F}}},
        .skyline = SKYLINE_PEAKS,
    },
    [REGION_GORGE] = {
        .relief = {.valley_width = 1, .upland = 3.2F, .climb = 6.5F, .terrace_height = 2.4F, .roughness = 1.5F,
                   .incision = 4.5F, .peak_share = 0.27F, .peak_lean = 0.1F},
        .water = {.lake_level = -1, .tiles_per_river_tile = 45, .river_width = 2, .sea = SEA_NONE},
        .cover = {.marsh = -1, .pines = -0.25F, .birches = -0.5F, .willows = -1},
        .skyline = SKYLINE_NONE,
    },
    [REGION_MARSH] = {
        .relief = {.valley_width = 5, .terrace_height = 1},
        .water = {.lake_level = -0.3F, .lake_shyness = 0.3F, .tiles_per_river_tile = 24, .sea = SEA_NONE},
        .cover = {.woods = -0.4F, .marsh = 1, .heath = -1, .pines = -1, .birches = 0.4F, .willows = 1,
                  .beach = -2, .dead_trees = 0.25F, .specialities = {{DECORATION_SNAG, 0.012F}}},
        .skyline = SKYLINE_NONE,
    },
    [REGION_DUNES] = {
        .relief = {.valley_width = 5, .terrace_height = 1},
        .water = {.lake_level = -0.8F, .lake_shyness = 0.7F, .tiles_per_river_tile = 150, .sea = SEA_NONE},
        .cover = {.woods = -0.42F, .marsh = -1, .heath = -1, .pines = 1, .birches = -1, .willows = -1,
                  .dead_trees = 0.12F, .barren = true,
                  .specialities = {{DECORATION_MARRAM, 0.1F}, {DECORATION_SNAG, 0.002F}}},
        .skyline = SKYLINE_HILLS,
    },
    [REGION_AMBER_COAST] = {
        .relief = {.valley_width = 5, .plateau = 0.2F, .terrace_height = 1.9F, .roughness = 1.6F, .knoll_height = 2,
                   .knoll_share = 0.25F},
        .water = {.lake_level = -0.7F, .lake_shyness = 0.7F, .tiles_per_river_tile = 70, .sea = SEA_NORTH},
        .cover = {.woods = -0.08F, .marsh = -1, .heath = -1, .pines = 1, .birches = -0.6F, .willows = -1,
                  .beach = 0.8F, .amber = 0.2F, .specialities = {{DECORATION_HEATHER, 0.25F}, {DECORATION_MARRAM, 0.05F}}},
        .skyline = SKYLINE_NONE,
    },
    [REGION_LAKELAND] = {
        .relief = {.valley_width = 5, .terrace_height = 1, .knoll_height = 0.9F, .knoll_share = 0.2F},
        .water = {.lake_level = 0.12F, .lake_shyness = -0.25F, .has_basin = true, .tiles_per_river_tile = 150, .sea = SEA_NONE},
        .cover = {.woods = 0.55F, .marsh = -0.25F, .heath = -1, .birches = 0.7F, .beach = -0.4F,
                  .specialities = {{DECORATION_ROCK, 0.025F}}},
        .skyline = SKYLINE_NONE,
    },
    [REGION_LOESS] = {
        .relief = {.valley_width = 5, .plateau = 1, .terrace_height = 1.7F, .roughness = 1.6F, .climb = 2, .incision = 1.8F},
        .water = {.lake_level = -1, .tiles_per_river_tile = 60, .sea = SEA_NONE},
        .cover = {.woods = -0.6F, .marsh = -1, .heath = -1, .pines = -1, .willows = 0.4F,
                  .specialities = {{DECORATION_HAYSTACK, 0.014F}}},
        .skyline = SKYLINE_HILLS,
    },
    [REGION_BURNT_LAND] = {
        .relief = {.valley_width = 5, .terrace_height = 1.9F, .roughness = 2.4F, .knoll_height = 2, .knoll_share = 0.4F,
                   .incision = 0.5F, .peak_share = 0.22F, .peak_lean = 0.28F},
        .water = {.lake_level = -0.7F, .lake_shyness = 0.7F, .tiles_per_river_tile = 70, .sea = SEA_NONE},
        .cover = {.woods = 0.1F, .marsh = -1, .dead_trees = 1, .barren = true,
                  .specialities = {{DECORATION_LOG, 0.02F}, {DECORATION_STUMP, 0.025F}}},
        .skyline = SKYLINE_HILLS,
    },
};
/* clang-format on */
