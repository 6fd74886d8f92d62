#include "store/player/progress.h"

#include <inttypes.h>

#include "base/number.h"
#include "store/player/released_missions.h"

MissionResult result_of_win(const Record *record, bool challenge_met)
{
    return (MissionResult){
        .won = true,
        .has_time = true,
        .rewound = record->rewound,
        .best_ticks = record->last_tick,
        .in_par = !record->rewound && record->last_tick <= record->level->par_ticks,
        .challenge_met = !record->rewound && challenge_met,
        .hardest = record->gentlest,
    };
}

bool star_is_offered(const Level *level, MissionStar star)
{
    return star == STAR_WIN ||
           (star == STAR_PAR ? level->par_ticks > 0 : level->challenge.count > 0);
}

bool star_is_earned(const Level *level, MissionResult result, MissionStar star)
{
    /* A time may be older than the par that it beats. */
    bool in_par = result.in_par ||
                  (result.has_time && !result.rewound && result.best_ticks <= level->par_ticks);
    return result.won && star_is_offered(level, star) &&
           (star == STAR_WIN || (star == STAR_PAR ? in_par : result.challenge_met));
}

Progress progress_create(void)
{
    return (Progress){.wins = json_object()};
}

void progress_free(Progress *progress)
{
    json_decref(progress->wins);
}

static Phrase key_of(uint64_t version)
{
    return phrase("%016" PRIx64, version);
}

static MissionResult read_stars(const Node *win)
{
    MissionResult result = {.won = win->value != NULL};
    result.in_par = node_flag(node_field(win, "par"));
    result.challenge_met = node_flag(node_field(win, "challenge"));
    if (result.won)
        result.hardest = (Difficulty)node_choice_or(node_field(win, "difficulty"), DIFFICULTY_NAMES,
                                                    DIFFICULTY_FAIR);
    return result;
}

static MissionResult with_time(MissionResult result, const Node *time)
{
    Node ticks = node_field(time, "best_ticks");
    result.has_time = ticks.value != NULL;
    result.best_ticks = node_int_or(ticks, 0, MAX_TICK, 0);
    result.rewound = node_flag(node_field(time, "rewound"));
    return result;
}

static MissionResult stored_result(const Progress *progress, const char *mission, uint64_t version)
{
    Error none = {0};
    Node win = node_root(json_object_get(progress->wins, mission), &none);
    Node time = node_root(
        json_object_get(json_object_get(win.value, "times"), key_of(version).text), &none);
    return with_time(read_stars(&win), &time);
}

static MissionResult best_of(MissionResult a, MissionResult b)
{
    bool quicker = a.rewound == b.rewound ? a.best_ticks < b.best_ticks : b.rewound;
    MissionResult best = !b.has_time || (a.has_time && quicker) ? a : b;
    best.in_par = a.in_par || b.in_par;
    best.challenge_met = a.challenge_met || b.challenge_met;
    best.hardest = MAX(a.hardest, b.hardest);
    return best;
}

MissionResult progress_result(const Progress *progress, const char *mission, uint64_t version)
{
    /* An old file's time for a mission of someone's own making counts for any version. */
    return best_of(stored_result(progress, mission, version),
                   stored_result(progress, mission, UNKNOWN_VERSION));
}

void progress_add(Progress *progress, const char *mission, uint64_t version, MissionResult win)
{
    MissionResult best = best_of(stored_result(progress, mission, version), win);
    json_t *times = json_object_get(json_object_get(progress->wins, mission), "times");
    times = times ? json_incref(times) : json_object();
    if (best.has_time)
        json_object_set_new(
            times, key_of(version).text,
            json_pack("{si sb}", "best_ticks", best.best_ticks, "rewound", best.rewound));
    json_object_set_new(progress->wins, mission,
                        json_pack("{sb sb ss so}", "par", best.in_par, "challenge",
                                  best.challenge_met, "difficulty", DIFFICULTY_NAMES[best.hardest],
                                  "times", times));
}

static void add_win(Progress *progress, Node win, int format)
{
    static const char *const KEYS[] = {"par",        "challenge", "difficulty", "times",
                                       "best_ticks", "rewound",   NULL};
    static const char *const TIME_KEYS[] = {"best_ticks", "rewound", NULL};
    node_object(&win, KEYS);
    MissionResult stars = read_stars(&win);
    progress_add(progress, win.key, released_mission_version(win.key, format),
                 with_time(stars, &win));

    Node times = node_field(&win, "times");
    if (times.value && !json_is_object(times.value))
        node_fail(&times, "expected an object of versions");
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (times.value, key, value) {
        Node time = node_field(&times, key);
        node_object(&time, TIME_KEYS);
        progress_add(progress, win.key, node_checksum_in(&time, key), with_time(stars, &time));
    }
}

static void add_wins(Progress *progress, const Node *root)
{
    static const char *const KEYS[] = {"format", "won", NULL};
    int format = node_optional_format(root, PROGRESS_FORMAT);
    node_object(root, KEYS);
    Node wins = node_field(root, "won");
    if (wins.value && !json_is_object(wins.value))
        node_fail(&wins, "expected an object of missions");
    const char *mission = NULL;
    json_t *value = NULL;
    json_object_foreach (wins.value, mission, value)
        add_win(progress, node_field(&wins, mission), format);
}

void progress_add_json(Progress *progress, const Node *root)
{
    Progress merged = {.wins = json_deep_copy(progress->wins)};
    add_wins(&merged, root);
    progress_free(node_ok(root) ? progress : &merged);
    if (node_ok(root))
        *progress = merged;
}

json_t *progress_to_json(const Progress *progress)
{
    return json_pack("{si so}", "format", PROGRESS_FORMAT, "won", json_deep_copy(progress->wins));
}
