#include "match/replay.h"

#include "match/playback.h"

enum {
    FIRST_KEYFRAME_PERIOD = 32,
    MOST_KEYFRAMES = 512,
    MOST_KEYFRAME_BYTES = 64 << 20,
    MOST_CAPTURES = 1 << 16, /* This is far more than a timeline has pixels for. */
};

typedef struct {
    Sim *sim;
    int next_order;
} Keyframe;

struct Replay {
    Record *record;
    Playback playback;
    EventList events;
    History history;
    CaptureList captures;
    LIST(Keyframe) keyframes; /* There is one at every multiple of the period. */
    int32_t keyframe_period;
};

static size_t keyframe_bytes(const Replay *replay)
{
    size_t bytes = 0;
    for (int i = 0; i < replay->keyframes.count; i++) {
        const Sim *sim = replay->keyframes.items[i].sim;
        bytes += (size_t)sim->level->vertices.count * sizeof *sim->vertices +
                 (size_t)sim->armies.capacity * sizeof *sim->armies.items +
                 (size_t)sim->routes.capacity * sizeof *sim->routes.items;
    }
    return bytes;
}

static void drop_every_other_keyframe(Replay *replay)
{
    Keyframe *keyframes = replay->keyframes.items;
    int kept = 0;
    for (int i = 0; i < replay->keyframes.count; i++) {
        if (i % 2 == 0)
            keyframes[kept++] = keyframes[i];
        else
            sim_free(keyframes[i].sim);
    }
    replay->keyframes.count = kept;
    replay->keyframe_period *= 2;
}

static void note_keyframe(Replay *replay)
{
    const Playback *playback = &replay->playback;
    if (playback->sim->tick % replay->keyframe_period != 0)
        return;
    Keyframe keyframe = {.sim = sim_create(replay->record->level),
                         .next_order = playback->next_order};
    sim_copy(keyframe.sim, playback->sim);
    LIST_PUSH(&replay->keyframes, keyframe);
    while (replay->keyframes.count > MOST_KEYFRAMES || keyframe_bytes(replay) > MOST_KEYFRAME_BYTES)
        drop_every_other_keyframe(replay);
}

static void note_captures(Replay *replay)
{
    for (int i = 0; i < replay->events.count && replay->captures.count < MOST_CAPTURES; i++) {
        const Event *event = &replay->events.items[i];
        if (event->kind == EVENT_CAPTURED)
            LIST_PUSH(&replay->captures, (Capture){.tick = replay->playback.sim->tick,
                                                   .vertex = (int16_t)event->vertex,
                                                   .tribe = (int8_t)event->tribe,
                                                   .rival = (int8_t)event->rival});
    }
}

static bool play_through(Replay *replay, Error *error)
{
    Playback *playback = &replay->playback;
    History *history = &replay->history;
    history_observe(history, playback->sim);
    note_keyframe(replay);
    while (playback->sim->tick < replay->record->last_tick) {
        if (!playback_step(playback, error))
            return false;
        note_captures(replay);
        note_keyframe(replay);
    }
    if (history->samples.items[history->samples.count - 1].tick < playback->sim->tick)
        history_sample(history, playback->sim);
    return playback_finish(playback, error);
}

static void return_to(Replay *replay, Keyframe keyframe)
{
    sim_copy(replay->playback.sim, keyframe.sim);
    replay->playback.next_order = keyframe.next_order;
    replay->events.count = 0;
}

Replay *replay_open(Record *record, Error *error)
{
    Replay *replay = NEW(Replay);
    replay->record = record;
    replay->keyframe_period = FIRST_KEYFRAME_PERIOD;
    replay->playback = (Playback){.record = record,
                                  .sim = sim_create(record->level),
                                  .events = &replay->events,
                                  .history = &replay->history};
    if (!play_through(replay, error)) {
        replay_free(replay);
        return NULL;
    }
    replay->playback.history = NULL;
    return_to(replay, replay->keyframes.items[0]);
    return replay;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    for (int i = 0; i < replay->keyframes.count; i++)
        sim_free(replay->keyframes.items[i].sim);
    LIST_FREE(&replay->keyframes);
    LIST_FREE(&replay->captures);
    LIST_FREE(&replay->events);
    history_free(&replay->history);
    sim_free(replay->playback.sim);
    record_free(replay->record);
    free(replay);
}

const Record *replay_record(const Replay *replay)
{
    return replay->record;
}

const Sim *replay_sim(const Replay *replay)
{
    return replay->playback.sim;
}

const EventList *replay_events(const Replay *replay)
{
    return &replay->events;
}

const History *replay_history(const Replay *replay)
{
    return &replay->history;
}

const CaptureList *replay_captures(const Replay *replay)
{
    return &replay->captures;
}

bool replay_step(Replay *replay)
{
    Error ruled_out_on_opening = {0};
    replay->events.count = 0;
    return replay->playback.sim->tick < replay->record->last_tick &&
           playback_step(&replay->playback, &ruled_out_on_opening);
}

void replay_seek(Replay *replay, int32_t tick)
{
    const Sim *sim = replay->playback.sim;
    int32_t goal = CLAMP(tick, 0, replay->record->last_tick);
    Keyframe nearest = replay->keyframes.items[goal / replay->keyframe_period];
    if (sim->tick > goal || sim->tick < nearest.sim->tick)
        return_to(replay, nearest);
    while (sim->tick < goal)
        replay_step(replay);
    replay->events.count = 0;
}

MatchRunner *replay_branch(const Replay *replay, int tribe)
{
    Record *branch = record_copy(replay->record);
    record_cut(branch, replay->playback.sim);
    branch->rewound = true;
    branch->controls[tribe] = CONTROL_HUMAN;
    /* To win as a mission's enemy is not to win the mission. */
    if (!sim_friends(replay->playback.sim, tribe, level_hero(branch->level)))
        text_replace(&branch->mission, NULL);
    Error ruled_out_on_opening = {0};
    MatchRunner *match = match_resume(branch, branch->last_tick, &ruled_out_on_opening);

    /* The first orders of this tick ended the supply routes to any place that has just fallen. */
    const TimedOrderList *orders = &replay->record->orders;
    for (int i = replay->playback.next_order; i < orders->count; i++) {
        if (orders->items[i].tick != match->sim->tick ||
            orders->items[i].order.kind != ORDER_UNSUPPLY)
            break;
        match_order(match, orders->items[i].order);
    }
    return match;
}
