#include "saga/run.h"

#include "mapgen/mapgen.h"
#include "saga/luck.h"
#include "saga/offer.h"
#include "saga/vows.h"

const char *const SAGA_PHASE_NAMES[] = {"river", "battle", "meeting", "prize", "won", "lost", NULL};

/* These gods' gifts are slow to tell, and the first battles come before any keepsake. */
static const SagaStores FIRST_STORES[PATRON_COUNT] = {
    [PATRON_MARZANNA] = {.warriors = 20}, [PATRON_SVAROG] = {.warriors = 15}};

SagaRun saga_start(int64_t seed, Patron patron, int vow)
{
    SagaRun run = {.seed = seed,
                   .patron = patron,
                   .vow = vow,
                   .stores = FIRST_STORES[patron],
                   .baggage.lives = SAGA_LIVES - vow_hardship(vow, HARDSHIP_FEWER_LIVES),
                   .baggage.rewinds = SAGA_REWINDS - vow_hardship(vow, HARDSHIP_FEWER_REWINDS)};
    saga_river_draw(&run.river, seed);
    return run;
}

int saga_day_of(const struct tm *date)
{
    return (int)mapgen_daily_recipe(date).seed;
}

SagaRun saga_start_daily(int day)
{
    Random random = luck_stream(day, LUCK_DAY, 0);
    SagaRun run = saga_start(day, (Patron)(FIRST_PATRON + random_below(&random, GOD_COUNT)), 0);
    run.day = day;
    return run;
}

bool saga_is_over(const SagaRun *run)
{
    return run->phase == SAGA_WON || run->phase == SAGA_LOST;
}

const SagaStop *saga_visited(const SagaRun *run, int visit)
{
    return &run->river.rows[run->visits[visit].row].stops[run->visits[visit].lane];
}

const SagaStop *saga_stop(const SagaRun *run)
{
    return run->visit_count > 0 ? saga_visited(run, run->visit_count - 1) : NULL;
}

static bool is_barred(const SagaRun *run)
{
    const SagaStop *stop = saga_stop(run);
    return stop && stop->kind == STOP_GREAT_FOE && !run->visits[run->visit_count - 1].won;
}

int saga_next_row(const SagaRun *run)
{
    const SagaStop *stop = saga_stop(run);
    return stop ? stop->row + !is_barred(run) : 0;
}

bool saga_is_open(const SagaRun *run, int lane)
{
    int row = saga_next_row(run);
    if (run->phase != SAGA_ON_RIVER || run->visit_count == SAGA_MOST_VISITS || row == SAGA_ROWS ||
        lane < 0 || lane >= run->river.rows[row].count)
        return false;
    const SagaStop *stop = saga_stop(run);
    return !stop || is_barred(run) || stop->ways >> lane & 1U;
}

static void enter_phase(SagaRun *run, SagaPhase phase)
{
    run->phase = phase;
    run->steps++;
}

void saga_go(SagaRun *run, int lane, int draft)
{
    if (!saga_is_open(run, lane))
        return;
    SagaVisit visit = {.row = saga_next_row(run), .lane = lane, .draft = draft};
    run->visits[run->visit_count++] = visit;
    enter_phase(run, saga_stop(run)->kind == STOP_MEETING ? SAGA_AT_MEETING : SAGA_IN_BATTLE);
}

static void give_prize(SagaRun *run, Prize prize)
{
    int *const counts[PRIZE_COUNT] = {[PRIZE_LIFE] = &run->baggage.lives,
                                      [PRIZE_REWIND] = &run->baggage.rewinds,
                                      [PRIZE_WARRIORS] = &run->stores.warriors,
                                      [PRIZE_HONEY] = &run->stores.honey,
                                      [PRIZE_MANA] = &run->stores.mana};
    if (counts[prize])
        *counts[prize] += PRIZE_AMOUNTS[prize];
}

void saga_settle(SagaRun *run, bool won, int32_t ticks)
{
    if (run->phase != SAGA_IN_BATTLE)
        return;
    const SagaStop *stop = saga_stop(run);
    run->visits[run->visit_count - 1].won = won;
    run->visits[run->visit_count - 1].ticks = ticks;
    run->baggage.own_boost = run->baggage.foe_boost = 0;
    if (!won) {
        enter_phase(run, --run->baggage.lives > 0 ? SAGA_ON_RIVER : SAGA_LOST);
    } else if (stop->row == SAGA_ROWS - 1) {
        enter_phase(run, SAGA_WON);
    } else {
        give_prize(run, stop->prize);
        if (run->baggage.keepsakes.count < MOST_KEEPSAKES)
            run->offer = saga_offer(run, stop);
        enter_phase(run, SAGA_AT_PRIZE);
    }
}

bool saga_spend_rewind(SagaRun *run)
{
    if (run->phase != SAGA_IN_BATTLE || run->baggage.rewinds == 0)
        return false;
    run->baggage.rewinds--;
    run->steps++;
    return true;
}

void saga_take(SagaRun *run, Keepsake keepsake)
{
    if (run->phase != SAGA_AT_PRIZE)
        return;
    if (keepsake == KEEPSAKE_NONE)
        run->baggage.glory += GLORY_FOR_LEAVING;
    else if (keepsake_list_count(&run->offer, keepsake) > 0)
        keepsake_list_add(&run->baggage.keepsakes, keepsake);
    else
        return;
    run->visits[run->visit_count - 1].taken = keepsake;
    run->offer = (KeepsakeList){0};
    enter_phase(run, SAGA_ON_RIVER);
}

Encounter saga_encounter(const SagaRun *run)
{
    Meeting meeting = saga_stop(run)->meeting;
    Random random = luck_stream(run->seed, LUCK_MEETING, (int)meeting);
    return meeting_encounter(meeting, &run->baggage, random_next(&random));
}

void saga_meet(SagaRun *run, int option)
{
    if (run->phase != SAGA_AT_MEETING || option < 0 || option >= MEETING_OPTIONS)
        return;
    Encounter encounter = saga_encounter(run);
    if (!encounter_allows(&encounter, &run->baggage, option))
        return;
    encounter_settle(&encounter, &run->baggage, option);
    enter_phase(run, SAGA_ON_RIVER);
}

void saga_abandon(SagaRun *run)
{
    if (saga_is_over(run))
        return;
    run->offer = (KeepsakeList){0};
    enter_phase(run, SAGA_LOST);
}
