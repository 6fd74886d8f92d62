#include <string.h>

#include "app/commands/commands.h"
#include "app/commands/map_options.h"
#include "app/commands/patron_report.h"
#include "base/os/threads.h"
#include "mapgen/mapgen.h"
#include "match/patron_duels.h"
#include "store/level_file.h"

enum {
    DEFAULT_MAPS = 200,
    MOST_MAPS = 100000,
    MOST_THREADS = 256,
    DEFAULT_TICKS = 36000,
    NAME_WIDTH = 24,
};

static const char *const LADDER[] = {
    "normal,easy",   "hard,normal",   "master,hard",    "master,classic",
    "master,rusher", "master,turtle", "master,careful",
};

/* This says which level each match is played on. */
typedef struct {
    Level *file;      /* It is NULL if the maps are generated. */
    MapRecipe recipe; /* Each map has its own seed. */
    bool without_storm, with_patrons;
} LevelSource;

typedef LIST(Series) SeriesList;

static Level *make_level(const void *context, int64_t seed)
{
    const LevelSource *source = context;
    MapRecipe recipe = source->recipe;
    recipe.seed = seed;
    Level *level = source->file ? level_copy(source->file) : mapgen_generate(&recipe);
    if (source->without_storm)
        level->rules.storm_tick = 0;
    /* No person plays here, and opponents hold out longer against one. A hero who is not the first
     * tribe must stay human, or its objectives would pass to the first. */
    int hero = level->objectives.count > 0 ? level_hero(level) : 0;
    for (int t = 0; t < level->tribe_count; t++)
        level->tribes[t].control = t == hero && t > 0 ? CONTROL_HUMAN : CONTROL_NORMAL;
    return level;
}

static Series with_players(Arguments *arguments, Series series, const char *text)
{
    enum { FIRST_OPPONENT = CONTROL_HUMAN + 1 };
    const char *names[PLAYER_COUNT + 1] = {NULL};
    for (Player player = 0; player < PLAYER_COUNT; player++)
        names[player] = arena_player_name(player);
    int choices[MAX_TRIBES] = {0};
    series.player_count =
        argument_choices(arguments, "players", text, names + FIRST_OPPONENT, choices, MAX_TRIBES);
    for (int t = 0; t < MAX_TRIBES; t++)
        series.players[t] = (Player)(FIRST_OPPONENT + choices[t]);
    if (series.player_count < MIN_TRIBES || series.player_count > MAX_TRIBES)
        error_set(&arguments->misuse,
                  "--players takes %d to %d names with commas between, not \"%s\"", MIN_TRIBES,
                  MAX_TRIBES, text);
    return series;
}

/* The level's own opponents play it, and `normal` stands in for a person. */
static Series with_own_players(const Level *level, Series series)
{
    series.player_count = level->tribe_count;
    for (int t = 0; t < level->tribe_count; t++) {
        Control control = level->tribes[t].control;
        series.players[t] = (Player)(control == CONTROL_HUMAN ? CONTROL_NORMAL : control);
    }
    return series;
}

static SeriesList read_all_series(Arguments *arguments, const LevelSource *source)
{
    int64_t runs = source->with_patrons ? GOD_COUNT * GOD_COUNT : 1; /* Each has its own seeds. */
    Series common = {
        .levels = (int)argument_number(arguments, "maps", 1, MOST_MAPS, DEFAULT_MAPS),
        .first_seed =
            argument_number(arguments, "seed", INT64_MIN, INT64_MAX - runs * MOST_MAPS, 1),
        .most_ticks = (int32_t)argument_number(arguments, "ticks", 1, MAX_TICK, DEFAULT_TICKS),
        .fight_to_the_end = argument_text(arguments, "no-surrender") != NULL,
        .lapse_percent = source->file ? ARENA_LAPSE_PERCENT : 0,
        .make_level = make_level,
        .context = source,
    };
    SeriesList all_series = {0};
    for (int i = 0; i < arguments->options.count; i++)
        if (strcmp(arguments->options.items[i].name, "players") == 0)
            LIST_PUSH(&all_series,
                      with_players(arguments, common, arguments->options.items[i].value));
    if (all_series.count == 0 && source->with_patrons)
        LIST_PUSH(&all_series, with_players(arguments, common, "hard,hard"));
    if (all_series.count == 0 && source->file)
        LIST_PUSH(&all_series, with_own_players(source->file, common));
    if (all_series.count == 0)
        for (int i = 0; i < COUNT_OF(LADDER); i++)
            LIST_PUSH(&all_series, with_players(arguments, common, LADDER[i]));

    for (int i = 0; source->file && i < all_series.count; i++)
        if (all_series.items[i].player_count != source->file->tribe_count)
            error_set(&arguments->misuse, "--players: the level has %d tribes",
                      source->file->tribe_count);
    for (int i = 0; source->with_patrons && i < all_series.count; i++)
        if (all_series.items[i].player_count != MIN_TRIBES)
            error_set(&arguments->misuse, "--patrons takes two players");
    const char *option =
        argument_text(arguments, "vertices") ? "vertices" : map_option_given(arguments);
    if (source->file && option)
        error_set(&arguments->misuse, "--%s cannot change a level file", option);
    return all_series;
}

static bool print_row(const char *name, int wins, const SeriesResult *result, Error *error)
{
    Interval interval = arena_interval(wins, result->matches);
    int seconds = result->median_ticks / TICKS_PER_SECOND;
    return command_print_line(
        text_format("%-*s %7d %6.1f%% %5.1f to %5.1f %6d %4d:%02d", NAME_WIDTH, name,
                    result->matches, 100.0 * wins / result->matches, 100 * interval.low,
                    100 * interval.high, result->draws, seconds / 60, seconds % 60),
        error);
}

static Phrase pairing_name(const Series *series)
{
    Phrase names = phrase("%s v", arena_player_name(series->players[0]));
    for (int i = 1; i < series->player_count; i++)
        names = phrase("%s %s", names.text, arena_player_name(series->players[i]));
    return names;
}

static void print_seats(const Series *series, const Level *file, const SeriesResult *result,
                        Error *error)
{
    for (int t = 0; t < series->player_count; t++) {
        const char *player = arena_player_name(series->players[t]);
        Phrase name = file ? phrase("%s as %s", player, file->tribes[t].id)
                           : phrase("%s in seat %d", player, t + 1);
        text_make_printable(name.text);
        print_row(name.text, result->seat_wins[t], result, error);
    }
}

static void print_heading(Error *error)
{
    command_print_line(text_format("%-*s %7s %7s %14s %6s %7s", NAME_WIDTH, "", "matches", "won",
                                   "95% interval", "draws", "median"),
                       error);
}

/* Waves are as great as the opponent who sends them. A sparring partner sends the usual ones. */
static void seat_players(MapRecipe *recipe, const Series *series)
{
    recipe->tribes = series->player_count;
    for (int t = 0; t < recipe->tribes; t++)
        recipe->controls[t] =
            series->players[t] < FIRST_PARTNER ? (Control)series->players[t] : CONTROL_NORMAL;
}

/* Between equal players the patrons are compared, and otherwise the players. */
static void play_with_patrons(Series series, LevelSource *source, JobQueue *jobs, Error *error)
{
    seat_players(&source->recipe, &series);
    if (series.players[0] == series.players[1]) {
        print_patron_report(series, jobs, error);
        return;
    }
    print_heading(error);
    SeriesResult result = patron_duels_mixed(series, jobs);
    print_row(pairing_name(&series).text, result.player_wins[0], &result, error);
}

/* The seats are compared instead of the players where the players are equal, and where the seats
 * are not: on a level file, and against waves. */
static void play_series(Series series, LevelSource *source, JobQueue *jobs, Error *error)
{
    seat_players(&source->recipe, &series);
    bool equals = true;
    for (int i = 1; i < series.player_count; i++)
        equals &= series.players[i] == series.players[0];
    bool by_seat = equals || source->file || mapgen_raiders(&source->recipe) != NO_TRIBE;
    series.rotations = by_seat ? 1 : series.player_count;

    Arena *arena = arena_start(series, jobs);
    SeriesResult result = arena_result(arena);
    arena_free(arena);
    if (by_seat)
        print_seats(&series, source->file, &result, error);
    else
        print_row(pairing_name(&series).text, result.player_wins[0], &result, error);
    if (source->recipe.way_to_win != WIN_BY_CONQUEST)
        command_print_line(text_format("  %d ended with more than one side left", result.cut_short),
                           error);
    if (series.fight_to_the_end)
        command_print_line(text_format("  %d would have surrendered, and %d of them won",
                                       result.surrenders, result.comebacks),
                           error);
}

static Status run(Arguments *arguments)
{
    Error error = {0};
    LevelSource source = {.recipe = mapgen_recipe(0),
                          .without_storm = argument_text(arguments, "no-storm") != NULL,
                          .with_patrons = argument_text(arguments, "patrons") != NULL};
    source.recipe.vertices = (int)argument_number(arguments, "vertices", MAPGEN_MIN_VERTICES,
                                                  MAX_VERTICES, source.recipe.vertices);
    map_options_read(arguments, &source.recipe);
    int threads = (int)argument_number(arguments, "threads", 1, MOST_THREADS, os_processor_count());
    if (arguments->file_count > 0) {
        source.file = level_file_read(arguments->files[0], &error);
        if (!source.file)
            return command_fail(&error);
    }
    SeriesList all_series = read_all_series(arguments, &source);
    bool misused = arguments_misused(arguments);
    if (!misused && !source.with_patrons)
        print_heading(&error);
    JobQueue *jobs = job_queue_create(threads);
    for (int i = 0; !misused && !error_is_set(&error) && i < all_series.count; i++)
        (source.with_patrons ? play_with_patrons : play_series)(all_series.items[i], &source, jobs,
                                                                &error);
    job_queue_free(jobs);
    LIST_FREE(&all_series);
    level_free(source.file);
    if (misused)
        return STATUS_BAD_USAGE;
    return command_end(&error);
}

const Command ARENA_COMMAND = {
    .name = "arena",
    .usage = "[FILE] [--players A,B]... [--maps N] [--seed N] [--vertices M] [OPTION]...",
    .summary = "Plays opponents against each other and prints their win rates.",
    .most_files = 1,
    .options =
        {
            {.name = "players",
             .value = "A,B",
             .help = "2 to 6 of classic, easy, normal, hard, master, rusher, turtle, careful"},
            {.name = "patrons",
             .help = "play every pairing of patrons, by default between hard and hard"},
            {.name = "maps",
             .value = "N",
             .help = "maps to play from every seat, or matches on FILE (200)"},
            {.name = "seed", .value = "N", .help = "the first map's seed (1)"},
            {.name = "vertices", .value = "M", .help = "about how many each map has"},
            MAP_OPTIONS,
            {.name = "ticks",
             .value = "N",
             .help = "a match is a draw when the counter reads N (36000)"},
            {.name = "no-storm", .help = "switch the storm off"},
            {.name = "no-surrender",
             .help = "play on, and count those who would have given up but won"},
            {.name = "threads", .value = "N", .help = "matches at a time (one for each processor)"},
        },
    .run = run,
};
