#include <string.h>
#include <time.h>

#include "app/commands/commands.h"
#include "app/commands/map_options.h"
#include "mapgen/mapgen.h"
#include "store/level_file.h"

/* Reads YYYY-MM-DD. A day that the calendar lacks comes back from mktime as another. */
static struct tm read_date(const char *text, Error *misuse)
{
    enum { NOON = 12, DATE_LENGTH = sizeof "YYYY-MM-DD" - 1, MONTH_AT = 5, DAY_AT = 8 };
    struct tm day = {.tm_hour = NOON};
    char written[DATE_LENGTH + 1] = "";
    if (strlen(text) == DATE_LENGTH && strspn(text, "0123456789") == MONTH_AT - 1) {
        day.tm_year = (int)strtol(text, NULL, 10) - TM_FIRST_YEAR;
        day.tm_mon = (int)strtol(text + MONTH_AT, NULL, 10) - 1;
        day.tm_mday = (int)strtol(text + DAY_AT, NULL, 10);
        mktime(&day);
    }
    if (!strftime(written, sizeof written, "%Y-%m-%d", &day) || strcmp(written, text) != 0)
        error_set(misuse, "--daily takes a date such as 2027-06-21, not \"%s\"", text);
    return day;
}

static MapRecipe starting_recipe(Arguments *arguments)
{
    bool daily = argument_text(arguments, "daily");
    if (daily == (argument_text(arguments, "seed") != NULL))
        error_set(&arguments->misuse, "give either --seed or --daily");
    if (!daily && arguments->file_count > 0)
        error_set(&arguments->misuse, "unexpected argument \"%s\"", arguments->files[0]);
    if (!daily)
        return mapgen_recipe(argument_number(arguments, "seed", INT64_MIN, INT64_MAX, 0));
    time_t now = time(NULL);
    struct tm date = arguments->file_count > 0 ? read_date(arguments->files[0], &arguments->misuse)
                                               : *localtime(&now);
    return mapgen_daily_recipe(&date);
}

static int choose_or(Arguments *arguments, const char *option, Names names, int usual)
{
    const char *word = argument_text(arguments, option);
    return word ? argument_choice(arguments, option, word, names) : usual;
}

/* Reads one word for each tribe, with commas between. False if the option is absent or wrong. */
static bool choose_each(Arguments *arguments, const char *option, Names names, int tribes,
                        int *choices)
{
    const char *text = argument_text(arguments, option);
    if (!text)
        return false;
    if (argument_choices(arguments, option, text, names, choices, tribes) != tribes)
        error_set(&arguments->misuse,
                  "--%s takes %d values with commas between, one for each tribe", option, tribes);
    return !error_is_set(&arguments->misuse);
}

static MapRecipe read_recipe(Arguments *arguments)
{
    static const char *const TEAM_NAMES[] = {"0", "1", "2", "3", "4", "5", "6", NULL};
    MapRecipe recipe = starting_recipe(arguments);
    recipe.tribes =
        (int)argument_number(arguments, "tribes", MIN_TRIBES, MAX_TRIBES, recipe.tribes);
    recipe.vertices = (int)argument_number(arguments, "vertices", MAPGEN_MIN_VERTICES, MAX_VERTICES,
                                           recipe.vertices);
    map_options_read(arguments, &recipe);
    recipe.region = (Region)choose_or(arguments, "region", REGION_NAMES, recipe.region);
    recipe.season = (Season)choose_or(arguments, "season", SEASON_NAMES, recipe.season);
    recipe.time = (TimeOfDay)choose_or(arguments, "time", TIME_OF_DAY_NAMES, recipe.time);
    recipe.weather = (Weather)choose_or(arguments, "weather", WEATHER_NAMES, recipe.weather);
    recipe.rains_in_winter = argument_text(arguments, "weather");

    int controls[MAX_TRIBES] = {0};
    if (choose_each(arguments, "controls", CONTROL_NAMES, recipe.tribes, controls))
        for (int t = 0; t < recipe.tribes; t++)
            recipe.controls[t] = (Control)controls[t];
    int patrons[MAX_TRIBES] = {0};
    if (choose_each(arguments, "patrons", PATRON_NAMES, recipe.tribes, patrons))
        for (int t = 0; t < recipe.tribes; t++)
            recipe.patrons[t] = (Patron)patrons[t];
    if (choose_each(arguments, "teams", TEAM_NAMES, recipe.tribes, recipe.teams) &&
        !mapgen_has_enemies(&recipe))
        error_set(&arguments->misuse, "--teams: all are on one team, with no one to fight");
    int raiders = mapgen_raiders(&recipe);
    if (raiders != NO_TRIBE && argument_text(arguments, "teams"))
        error_set(&arguments->misuse, "--teams: with waves, all but the last tribe are allies");
    if (raiders != NO_TRIBE && recipe.controls[raiders] == CONTROL_HUMAN)
        error_set(&arguments->misuse,
                  "--controls: the last tribe sends the waves, so it cannot be human");
    return recipe;
}

static Status run(Arguments *arguments)
{
    MapRecipe recipe = read_recipe(arguments);
    if (arguments_misused(arguments))
        return STATUS_BAD_USAGE;
    Level *level = mapgen_generate(&recipe);
    Status status = command_print_json(level_to_json(level));
    level_free(level);
    return status;
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .usage = "(--seed N | --daily [DATE]) [--tribes K] [--vertices M] [OPTION]...",
    .summary = "Prints a fair skirmish level.",
    .most_files = 1,
    .options =
        {
            {.name = "seed", .value = "N", .help = "which map"},
            {.name = "daily",
             .help = "the map of the day: today's, or that of a DATE such as 2027-06-21"},
            {.name = "tribes", .value = "K", .help = "from 2 to 6 (2)"},
            {.name = "vertices", .value = "M", .help = "about how many, from 8 to 2000 (23)"},
            {.name = "controls",
             .value = "WHO,...",
             .help = "who plays each tribe (human, then normal for the rest)"},
            {.name = "patrons",
             .value = "GOD,...",
             .help = "each tribe's patron, such as perun or mokosh (none)"},
            {.name = "teams",
             .value = "T,...",
             .help = "each tribe's team, from 1 to 6, or 0 for none (0)"},
            {.name = "region",
             .value = "NAME",
             .help = "such as mountains, marsh or amber_coast (the seed's)"},
            {.name = "season",
             .value = "NAME",
             .help = "spring, summer, autumn or winter (the seed's)"},
            {.name = "time", .value = "NAME", .help = "dawn, day, dusk or night (the seed's)"},
            {.name = "weather", .value = "NAME", .help = "clear, mist, rain or snow (the seed's)"},
            MAP_OPTIONS,
        },
    .run = run,
};
