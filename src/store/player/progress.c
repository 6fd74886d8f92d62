#include "store/player/progress.h"

#include "base/number.h"

MissionResult result_of_win(const Record *record, bool challenge_met)
{
    return (MissionResult){
        .won = true,
        .rewound = record->rewound,
        .best_ticks = record->last_tick,
        .in_par = !record->rewound && record->last_tick <= record->level->par_ticks,
        .challenge_met = !record->rewound && challenge_met,
        .hardest = record->gentlest,
    };
}

bool mark_is_offered(const Level *level, MissionMark mark)
{
    return mark == MARK_WIN ||
           (mark == MARK_PAR ? level->par_ticks > 0 : level->challenge.count > 0);
}

bool mark_is_earned(const Level *level, MissionResult result, MissionMark mark)
{
    /* A time may be older than the par that it beats. */
    bool in_par = result.in_par || (!result.rewound && result.best_ticks <= level->par_ticks);
    return result.won && mark_is_offered(level, mark) &&
           (mark == MARK_WIN || (mark == MARK_PAR ? in_par : result.challenge_met));
}

Progress progress_create(void)
{
    return (Progress){json_object()};
}

void progress_free(Progress *progress)
{
    json_decref(progress->wins);
}

static MissionResult read_win(Node node)
{
    static const char *const KEYS[] = {"best_ticks", "rewound",    "par",
                                       "challenge",  "difficulty", NULL};
    node_object(&node, KEYS);
    MissionResult win = {.won = true, .rewound = node_flag(node_field(&node, "rewound"))};
    win.best_ticks = node_int(node_field(&node, "best_ticks"), 0, MAX_TICK);
    win.in_par = node_flag(node_field(&node, "par"));
    win.challenge_met = node_flag(node_field(&node, "challenge"));
    win.hardest = (Difficulty)node_choice_or(node_field(&node, "difficulty"), DIFFICULTY_NAMES,
                                             DIFFICULTY_FAIR);
    return win;
}

MissionResult progress_result(const Progress *progress, const char *mission)
{
    Error none = {0};
    json_t *win = json_object_get(progress->wins, mission);
    return win ? read_win(node_root(win, &none)) : (MissionResult){0};
}

void progress_add(Progress *progress, const char *mission, MissionResult win)
{
    MissionResult old = progress_result(progress, mission);
    bool better = win.rewound == old.rewound ? win.best_ticks < old.best_ticks : old.rewound;
    MissionResult timed = !old.won || better ? win : old;
    json_object_set_new(progress->wins, mission,
                        json_pack("{si sb sb sb ss}", "best_ticks", timed.best_ticks, "rewound",
                                  timed.rewound, "par", old.in_par || win.in_par, "challenge",
                                  old.challenge_met || win.challenge_met, "difficulty",
                                  DIFFICULTY_NAMES[MAX(old.hardest, win.hardest)]));
}

void progress_add_json(Progress *progress, const Node *root)
{
    static const char *const KEYS[] = {"format", "won", NULL};
    node_optional_format(root, PROGRESS_FORMAT);
    node_object(root, KEYS);
    Node wins = node_field(root, "won");
    if (wins.value && !json_is_object(wins.value))
        node_fail(&wins, "expected an object of missions");

    const char *mission = NULL;
    json_t *value = NULL;
    json_object_foreach (wins.value, mission, value)
        read_win(node_field(&wins, mission));
    if (!node_ok(root))
        return;
    json_object_foreach (wins.value, mission, value)
        progress_add(progress, mission, read_win(node_field(&wins, mission)));
}

json_t *progress_to_json(const Progress *progress)
{
    return json_pack("{si so}", "format", PROGRESS_FORMAT, "won", json_deep_copy(progress->wins));
}
