#include <string.h>

#include "app/commands/commands.h"
#include "base/os/threads.h"
#include "mapgen/mapgen.h"
#include "match/arena.h"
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

/* The arena's levels come from a file or from the generator. */
typedef struct {
    Level *file; /* It is NULL for generated maps. */
    int tribes, vertices;
    bool calm;
} LevelSource;

typedef LIST(Series) SeriesList;

static Level *make_level(const void *context, int64_t seed)
{
    const LevelSource *source = context;
    MapRecipe recipe = mapgen_recipe(seed);
    recipe.tribes = source->tribes;
    recipe.vertices = source->vertices;
    Level *level = source->file ? level_copy(source->file) : mapgen_generate(&recipe);
    if (source->calm)
        level->rules.storm_tick = 0;
    /* No person plays here, and opponents hold out longer against one. A hero who is not the first
     * tribe must stay human, or its objectives would pass to the first. */
    int hero = level->objectives.count > 0 ? level_hero(level) : 0;
    for (int t = 0; t < level->tribe_count; t++)
        level->tribes[t].control = t == hero && t > 0 ? CONTROL_HUMAN : CONTROL_NORMAL;
    return level;
}

static void read_players(const char *text, Series *series, Error *misuse)
{
    const char *names[PLAYER_COUNT + 1] = {NULL};
    for (Player player = 0; player < PLAYER_COUNT; player++)
        names[player] = arena_player_name(player);
    const char *word = text;
    do {
        size_t length = strcspn(word, ",");
        Phrase name = phrase("%.*s", (int)length, word);
        Player player = names_find(names, name.text);
        if (player <= CONTROL_HUMAN)
            error_set(misuse, "--players: \"%s\" is not one of %s", name.text,
                      names_listed(names + CONTROL_HUMAN + 1).text);
        if (series->player_count < MAX_TRIBES)
            series->players[series->player_count] = player;
        series->player_count++;
        word += length;
    } while (*word++ == ',');
    if (series->player_count < MIN_TRIBES || series->player_count > MAX_TRIBES)
        error_set(misuse, "--players takes %d to %d names with commas between, not \"%s\"",
                  MIN_TRIBES, MAX_TRIBES, text);
}

static void add_series(SeriesList *programme, Series series, const char *players, Error *misuse)
{
    read_players(players, &series, misuse);
    LIST_PUSH(programme, series);
}

/* Seats the level's own opponents, with `normal` standing in for a person. */
static Series with_own_players(const Level *level, Series series)
{
    series.player_count = level->tribe_count;
    for (int t = 0; t < level->tribe_count; t++) {
        Control control = level->tribes[t].control;
        series.players[t] = (Player)(control == CONTROL_HUMAN ? CONTROL_NORMAL : control);
    }
    return series;
}

static SeriesList read_programme(Arguments *arguments, const LevelSource *source)
{
    Series common = {
        .levels = (int)argument_number(arguments, "maps", 1, MOST_MAPS, DEFAULT_MAPS),
        .first_seed = argument_number(arguments, "seed", INT64_MIN, INT64_MAX - MOST_MAPS, 1),
        .most_ticks = (int32_t)argument_number(arguments, "ticks", 1, MAX_TICK, DEFAULT_TICKS),
        .fight_to_the_end = argument_text(arguments, "no-surrender") != NULL,
        .lapse_percent = source->file ? ARENA_LAPSE_PERCENT : 0,
        .make_level = make_level,
        .context = source,
    };
    SeriesList programme = {0};
    for (int i = 0; i < arguments->options.count; i++)
        if (strcmp(arguments->options.items[i].name, "players") == 0)
            add_series(&programme, common, arguments->options.items[i].value, &arguments->misuse);
    if (programme.count == 0 && source->file)
        LIST_PUSH(&programme, with_own_players(source->file, common));
    if (programme.count == 0)
        for (int i = 0; i < COUNT_OF(LADDER); i++)
            add_series(&programme, common, LADDER[i], &arguments->misuse);

    for (int i = 0; source->file && i < programme.count; i++)
        if (programme.items[i].player_count != source->file->tribe_count)
            error_set(&arguments->misuse, "--players: the level has %d tribes",
                      source->file->tribe_count);
    if (source->file && argument_text(arguments, "vertices"))
        error_set(&arguments->misuse, "--vertices cannot change a level file");
    return programme;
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

static Phrase billing(const Series *series)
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

/* Among equals, and on a level of one's own, it is the seats that are compared. */
static void play_series(Series series, LevelSource *source, JobQueue *jobs, Error *error)
{
    bool equals = true;
    for (int i = 1; i < series.player_count; i++)
        equals &= series.players[i] == series.players[0];
    bool by_seat = equals || source->file;
    series.rotations = by_seat ? 1 : series.player_count;
    source->tribes = series.player_count;

    Arena *arena = arena_start(series, jobs);
    SeriesResult result = arena_result(arena);
    arena_free(arena);
    if (by_seat)
        print_seats(&series, source->file, &result, error);
    else
        print_row(billing(&series).text, result.player_wins[0], &result, error);
    if (series.fight_to_the_end)
        command_print_line(text_format("  %d would have surrendered, and %d of them won",
                                       result.surrenders, result.comebacks),
                           error);
}

static Status run(Arguments *arguments)
{
    Error error = {0};
    LevelSource source = {.calm = argument_text(arguments, "no-storm") != NULL};
    source.vertices = (int)argument_number(arguments, "vertices", MAPGEN_MIN_VERTICES, MAX_VERTICES,
                                           mapgen_recipe(0).vertices);
    int threads = (int)argument_number(arguments, "threads", 1, MOST_THREADS, os_processor_count());
    if (arguments->file_count > 0) {
        source.file = level_file_read(arguments->files[0], &error);
        if (!source.file)
            return command_fail(&error);
    }
    SeriesList programme = read_programme(arguments, &source);
    bool misused = arguments_misused(arguments);
    if (!misused)
        command_print_line(text_format("%-*s %7s %7s %14s %6s %7s", NAME_WIDTH, "", "matches",
                                       "won", "95% interval", "draws", "median"),
                           &error);
    JobQueue *jobs = job_queue_create(threads);
    for (int i = 0; !misused && !error_is_set(&error) && i < programme.count; i++)
        play_series(programme.items[i], &source, jobs, &error);
    job_queue_free(jobs);
    LIST_FREE(&programme);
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
            {"players", "A,B",
             "2 to 6 of classic, easy, normal, hard, master, rusher, turtle, careful", 0},
            {"maps", "N", "maps to play from every seat, or matches on FILE (200)", 0},
            {"seed", "N", "the first map's seed (1)", 0},
            {"vertices", "M", "about how many each map has", 0},
            {"ticks", "N", "a match is a draw when the counter reads N (36000)", 0},
            {"no-storm", NULL, "switch the storm off", 0},
            {"no-surrender", NULL, "play on, and count those who would have given up but won", 0},
            {"threads", "N", "matches at a time (one for each processor)", 0},
        },
    .run = run,
};
