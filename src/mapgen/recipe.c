#include "base/random.h"
#include "mapgen/mapgen.h"

enum {
    USUAL_VERTICES = 23,
    DAILY_MOST_TRIBES = 4,
    DAILY_FEWEST_VERTICES_EACH = 8,
    DAILY_MOST_VERTICES_EACH = 13,
    MONTHS_PER_SEASON = 3,
};

enum { STREAM_SEASON, STREAM_DAILY, STREAM_REGION };

const char *const WAY_TO_WIN_NAMES[] = {"conquest", "holy_places", "dragon", "waves", NULL};

/* Each is drawn evenly from its list, so a clear day is the likeliest. */
static const TimeOfDay TIMES[] = {TIME_DAY, TIME_DAY, TIME_DAY, TIME_DAWN, TIME_DUSK, TIME_NIGHT};
static const Weather WEATHERS[] = {WEATHER_CLEAR, WEATHER_CLEAR, WEATHER_CLEAR,
                                   WEATHER_CLEAR, WEATHER_MIST,  WEATHER_RAIN};

static const int RIVER_WIDTHS[] = {0, 0, 0, 2, 3, 5};

void mapgen_reseed(MapRecipe *recipe, int64_t seed)
{
    Random random = random_stream((uint64_t)seed, STREAM_REGION);
    Region region = (Region)random_below(&random, REGION_COUNT);
    recipe->seed = seed;
    recipe->region = recipe->keeps_region ? recipe->region : region;
    recipe->time = TIMES[random_below(&random, COUNT_OF(TIMES))];
    recipe->weather = WEATHERS[random_below(&random, COUNT_OF(WEATHERS))];
    recipe->river_width = RIVER_WIDTHS[random_below(&random, COUNT_OF(RIVER_WIDTHS))];
}

MapRecipe mapgen_recipe(int64_t seed)
{
    Random random = random_stream((uint64_t)seed, STREAM_SEASON);
    MapRecipe recipe = {.tribes = MIN_TRIBES,
                        .vertices = USUAL_VERTICES,
                        .season = (Season)random_below(&random, SEASON_COUNT)};
    mapgen_reseed(&recipe, seed);
    for (int t = 0; t < MAX_TRIBES; t++)
        recipe.controls[t] = t == 0 ? CONTROL_HUMAN : CONTROL_NORMAL;
    return recipe;
}

MapRecipe mapgen_daily_recipe(const struct tm *date)
{
    int year = date->tm_year + TM_FIRST_YEAR;
    int month = date->tm_mon + 1;
    int day = date->tm_mday;
    MapRecipe recipe = mapgen_recipe(((int64_t)year * 100 + month) * 100 + day);
    Random random = random_stream((uint64_t)recipe.seed, STREAM_DAILY);
    recipe.tribes = MIN_TRIBES + random_below(&random, DAILY_MOST_TRIBES - MIN_TRIBES + 1);
    int extra = random_below(&random, DAILY_MOST_VERTICES_EACH - DAILY_FEWEST_VERTICES_EACH + 1);
    recipe.vertices = recipe.tribes * (DAILY_FEWEST_VERTICES_EACH + extra);
    /* Spring begins with March. */
    recipe.season = (Season)((month / MONTHS_PER_SEASON + SEASON_WINTER) % SEASON_COUNT);
    return recipe;
}

int mapgen_fewest_vertices(int tribes)
{
    int needed = 2 * tribes + 1;
    return needed > MAPGEN_MIN_VERTICES ? needed : MAPGEN_MIN_VERTICES;
}

bool mapgen_has_enemies(const MapRecipe *recipe)
{
    for (int t = 0; t < recipe->tribes; t++)
        if (recipe->teams[t] == NO_TEAM || recipe->teams[t] != recipe->teams[0])
            return true;
    return mapgen_raiders(recipe) != NO_TRIBE;
}

int mapgen_raiders(const MapRecipe *recipe)
{
    return recipe->way_to_win == WIN_BY_HOLDING_OUT ? recipe->tribes - 1 : NO_TRIBE;
}

void mapgen_set_tribes(MapRecipe *recipe, int tribes)
{
    int before = mapgen_raiders(recipe);
    recipe->tribes = tribes;
    if (before == NO_TRIBE)
        return;
    MapRecipe old = *recipe;
    int after = mapgen_raiders(recipe);
    recipe->controls[before] = old.controls[after];
    recipe->controls[after] = old.controls[before];
    recipe->patrons[before] = old.patrons[after];
    recipe->patrons[after] = old.patrons[before];
}

MapRecipe mapgen_seated(MapRecipe recipe)
{
    enum { DEFENDERS = 1 };
    int raiders = mapgen_raiders(&recipe);
    if (raiders == NO_TRIBE)
        return recipe;
    for (int t = 0; t < raiders; t++)
        recipe.teams[t] = raiders > 1 ? DEFENDERS : NO_TEAM;
    recipe.teams[raiders] = NO_TEAM;
    if (recipe.controls[raiders] == CONTROL_HUMAN)
        recipe.controls[raiders] = CONTROL_NORMAL;
    return recipe;
}
