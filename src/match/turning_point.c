#include "match/turning_point.h"

#include "base/random.h"
#include "match/playback.h"
#include "match/playout.h"
#include "sim/standing.h"

/* The match is first cut into even spans. Those round the turn are then cut again, a few times. */
enum { FIRST_SPANS = 24, SPANS_ROUND_TURN = 3, CUTS = 4, MOST_CLOSER_LOOKS = 3 };
enum { SHORTEST_SPAN_TICKS = 2 * TICKS_PER_SECOND, UNPLAYED = -1 };
_Static_assert(1 + FIRST_SPANS + MOST_CLOSER_LOOKS * SPANS_ROUND_TURN * (CUTS - 1) <= MOST_MOMENTS,
               "every moment has room");

/* A moment's playouts share its work, so a large level has fewer, and they stop sooner. */
enum { WORK_FOR_A_MOMENT = 500000, LEAST_WORK_PER_VERTEX = 1000, WORK_TO_TRY_AGAIN = 12000000 };
enum { MOST_PLAYOUTS = 16, PLAYOUTS_TO_AGREE = 8, REPLAY_WORK_IN_A_STEP = 100000 };

/* One moment's chance is rough, so a turn just after the first must be steeper. */
enum { LEAST_SWING = 30, LEAST_FIRST_SWING = 45 };
enum { OPENING_MOMENTS = 4 };
enum { TICKS_TO_PREPARE = 3 * TICKS_PER_SECOND, TICKS_TO_LAND = 15 * TICKS_PER_SECOND };

struct TurningSearch {
    Job *job;
    Record *record;
    int tribe;
    TurningPoint answer;

    Playback playback; /* It walks the match from one moment to the next. */
    EventList events;
    Playout playout;
    Control stand_in;
    int closer_looks;
    int32_t last_open_tick; /* The match turned between this and the answer's tick. */

    /* These are of the playouts from the present moment. */
    bool playing;
    int played, scores;
};

/* Moments */

static void rewind_playback(TurningSearch *search)
{
    sim_free(search->playback.sim);
    search->playback = (Playback){.record = search->record,
                                  .sim = sim_create(search->record->level),
                                  .events = &search->events};
}

/* Adds moments between the one at this index and the next. */
static void cut_span(TurningPoint *answer, int index, int most_spans)
{
    Moment *first = &answer->moments[index];
    int64_t ticks = first[1].tick - first->tick;
    int spans = (int)CLAMP(ticks / SHORTEST_SPAN_TICKS, 1, most_spans);
    memmove(first + spans, first + 1, (size_t)(answer->moment_count - index - 1) * sizeof *first);
    answer->moment_count += spans - 1;
    for (int i = 1; i < spans; i++)
        first[i] = (Moment){.tick = first->tick + (int32_t)(ticks * i / spans), .chance = UNPLAYED};
}

static void survey_whole_match(TurningSearch *search)
{
    TurningPoint *answer = &search->answer;
    answer->moments[0] = (Moment){.chance = UNPLAYED};
    answer->moments[1] =
        (Moment){.tick = search->record->last_tick, .chance = answer->won ? 100 : 0};
    answer->moment_count = 2;
    cut_span(answer, 0, FIRST_SPANS);
    rewind_playback(search);
}

static Moment *next_unplayed(TurningPoint *answer)
{
    for (int i = 0; i < answer->moment_count; i++)
        if (answer->moments[i].chance == UNPLAYED)
            return &answer->moments[i];
    return NULL;
}

/* Takes the first and the one after the last. */
static int mean_chance(const TurningPoint *answer, int from, int to)
{
    int sum = 0;
    for (int i = from; i < to; i++)
        sum += answer->moments[i].chance;
    return sum / MAX(to - from, 1);
}

/* Fits one step towards the ending to the chances, by least squares, so that no stray moment
 * misleads. Returns the first moment after the step, or 0 if none is steep enough. */
static int steepest_step(const TurningPoint *answer)
{
    int count = answer->moment_count;
    int best = 0;
    int best_fit = 0;
    for (int i = 1; i < count; i++) {
        int rise = mean_chance(answer, i, count) - mean_chance(answer, 0, i);
        int swing = answer->won ? rise : -rise;
        int fit = swing * swing * i * (count - i);
        if (swing >= (i == 1 ? LEAST_FIRST_SWING : LEAST_SWING) && fit > best_fit) {
            best = i;
            best_fit = fit;
        }
    }
    return best;
}

/* Stand-ins */

/* A stand-in as good as the best enemy wins by the position, and not by its skill. */
static Control equal_of_enemies(const TurningSearch *search)
{
    const Sim *sim = search->playout.sim;
    Control best = CONTROL_EASY;
    for (int t = 0; t < sim->level->tribe_count; t++) {
        Control control = search->record->controls[t];
        if (!sim_friends(sim, t, search->tribe))
            best = MAX(best, control < CONTROL_EASY ? CONTROL_NORMAL : control);
    }
    return best;
}

/* Where a stand-in always wins, a weaker one may show when the win became safe. Where it never
 * does, a stronger one may show until when it was possible. */
static bool try_another_stand_in(TurningSearch *search)
{
    bool won = search->answer.won;
    if (search->stand_in == (won ? CONTROL_EASY : CONTROL_MASTER) || search->closer_looks > 0 ||
        search->playout.work > WORK_TO_TRY_AGAIN)
        return false;
    search->stand_in = won ? search->stand_in - 1 : search->stand_in + 1;
    survey_whole_match(search);
    return true;
}

/* The steps of the job */

static void play_on_from(TurningSearch *search, Moment *moment)
{
    int vertices = search->record->level->vertices.count;
    int most = CLAMP(WORK_FOR_A_MOMENT / LEAST_WORK_PER_VERTEX / vertices, 1, MOST_PLAYOUTS);
    if (!search->playing) {
        uint64_t seed = hash_mix(hash_mix((uint64_t)search->record->seed, (uint64_t)moment->tick),
                                 (uint64_t)search->played);
        playout_begin(&search->playout, search->playback.sim, search->stand_in, seed,
                      WORK_FOR_A_MOMENT / most);
    }
    search->playing = playout_step(&search->playout);
    if (search->playing)
        return;
    search->scores += playout_score(&search->playout);
    search->played++;
    bool all_agree = search->scores == 0 || search->scores == 100 * search->played;
    if (search->played == most || (all_agree && search->played == PLAYOUTS_TO_AGREE)) {
        moment->chance = search->scores / search->played;
        search->played = search->scores = 0;
    }
}

static void note_blow(TurningSearch *search)
{
    TurningPoint *answer = &search->answer;
    const Sim *sim = search->playback.sim;
    if (!answer->turned || sim->tick < search->last_open_tick)
        return;
    Blow blow = weightiest_blow(sim, &search->events, search->tribe, answer->won);
    bool followed_from_it = blow.kind == BLOW_SURRENDER && sim->tick > answer->tick;
    if (blow.weight > answer->blow.weight && !followed_from_it)
        answer->blow = blow;
}

/* Goes some of the way to a tick. Returns false, and voids the answer, if the record is faulty. */
static bool replay_towards(TurningSearch *search, int32_t tick)
{
    const Sim *sim = search->playback.sim;
    for (int work = 0; work < REPLAY_WORK_IN_A_STEP && sim->tick < tick;
         work += sim->level->vertices.count + sim->armies.count) {
        if (search->record->overworked || !playback_step(&search->playback, &(Error){0})) {
            search->answer = (TurningPoint){0};
            return false;
        }
        note_blow(search);
    }
    return true;
}

static bool look_closer(TurningSearch *search, int turn)
{
    TurningPoint *answer = &search->answer;
    if (search->closer_looks++ == MOST_CLOSER_LOOKS)
        return false;
    for (int i = MIN(turn, answer->moment_count - 2); i > turn - SPANS_ROUND_TURN && i >= 0; i--)
        cut_span(answer, i, CUTS);
    return next_unplayed(answer) != NULL;
}

/* Runs once every moment has been played. Returns false if there is nothing more to find. */
static bool weigh_moments(TurningSearch *search)
{
    TurningPoint *answer = &search->answer;
    int opening = mean_chance(answer, 0, MIN(OPENING_MOMENTS, answer->moment_count - 1));
    answer->was_open = (answer->won ? 100 - opening : opening) >= LEAST_SWING;
    int turn = steepest_step(answer);
    if (turn == 0)
        return try_another_stand_in(search);
    rewind_playback(search);
    if (look_closer(search, turn))
        return true;
    search->last_open_tick = answer->moments[turn - 1].tick;
    answer->turned = true;
    answer->tick = answer->moments[turn].tick;
    answer->rewind_tick = MAX(search->last_open_tick - TICKS_TO_PREPARE, 0);
    answer->chance_before = mean_chance(answer, 0, turn);
    answer->chance_after = mean_chance(answer, turn, answer->moment_count);
    return true;
}

/* A playout sees the armies on the roads, so what they do comes a little after the turn. */
static bool look_for_blow(TurningSearch *search)
{
    int32_t end = search->record->last_tick;
    int32_t tick = MIN(search->answer.tick + TICKS_TO_LAND, end);
    if (search->playback.sim->tick < tick)
        return replay_towards(search, tick);
    if (tick == end && playback_finish(&search->playback, &(Error){0}))
        note_blow(search);
    return false;
}

static bool search_on(void *context)
{
    TurningSearch *search = context;
    if (search->answer.turned)
        return look_for_blow(search);
    Moment *moment = next_unplayed(&search->answer);
    if (!moment)
        return weigh_moments(search);
    if (search->playback.sim->tick < moment->tick)
        return replay_towards(search, moment->tick);
    play_on_from(search, moment);
    return true;
}

TurningSearch *turning_search_start(const Record *record, const Sim *end, int tribe, JobQueue *jobs)
{
    int winner = sim_winner(end);
    tribe = tribe == NO_TRIBE ? winner : tribe;
    if (tribe == NO_TRIBE)
        return NULL;
    TurningSearch *search = NEW(TurningSearch);
    search->record = record_copy(record);
    search->tribe = tribe;
    search->answer.won = winner != NO_TRIBE && sim_friends(end, tribe, winner);
    search->playout = playout_create(search->record, tribe);
    search->stand_in = equal_of_enemies(search);
    survey_whole_match(search);
    search->job = job_start(jobs, search_on, search);
    return search;
}

void turning_search_free(TurningSearch *search)
{
    if (!search)
        return;
    job_free(search->job);
    playout_free(&search->playout);
    sim_free(search->playback.sim);
    LIST_FREE(&search->events);
    record_free(search->record);
    free(search);
}

const TurningPoint *turning_search_answer(const TurningSearch *search)
{
    return job_is_idle(search->job) ? &search->answer : NULL;
}
