#include "store/progress.h"

#include "sim/sim.h"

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
    static const char *const KEYS[] = {"best_ticks", "rewound", NULL};
    node_object(&node, KEYS);
    MissionResult win = {.won = true, .rewound = node_flag(node_field(&node, "rewound"))};
    win.best_ticks = node_int(node_field(&node, "best_ticks"), 0, MAX_TICK);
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
    if (!old.won || better)
        json_object_set_new(
            progress->wins, mission,
            json_pack("{si sb}", "best_ticks", win.best_ticks, "rewound", win.rewound));
}

void progress_add_json(Progress *progress, const Node *root)
{
    static const char *const KEYS[] = {"format", "won", NULL};
    node_format(root, PROGRESS_FORMAT);
    node_object(root, KEYS);
    Node wins = node_field(root, "won");
    if (!json_is_object(wins.value))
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
