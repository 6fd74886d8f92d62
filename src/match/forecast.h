#ifndef MATCH_FORECAST_H
#define MATCH_FORECAST_H

/* A forecast plays a copy of the match, to show what will happen if no one gives another order. */

#include "sim/sim.h"

enum { FORECAST_HORIZON_TICKS = 5 * TICKS_PER_MINUTE };

typedef enum {
    PROSPECT_UNKNOWN,    /* They would land beyond the horizon, or after the match has ended. */
    PROSPECT_TAKES,      /* `amount` then hold the vertex. */
    PROSPECT_REINFORCES, /* `amount` then hold the vertex. */
    PROSPECT_SHORT,      /* `amount` more in the last army would have taken it, or kept it. */
    PROSPECT_HALTED,     /* They stop short of an edge that closes. */
    PROSPECT_STOPPED,    /* None get that far. */
} Prospect;

/* A battle that a march fights before its goal. */
typedef struct {
    int vertex;
    bool won;
    int32_t go_on; /* So many march out of the vertex again. */
} MarchBattle;

typedef struct {
    int64_t sent;
    int64_t ticks; /* The last of them is due in this many. */
    Prospect prospect;
    int32_t amount;
    int taken_on_the_way;
} Forecast;

typedef struct {
    Sim *future;
    EventList events;
    LIST(MarchBattle) battles; /* The last forecast of sends found these, one for each vertex. */
} Forecaster;

Forecaster forecaster_create(const Level *level);
void forecaster_free(Forecaster *forecaster);

/* The orders must be one tribe's, to one vertex, and all sends or all marches. Those that the rules
 * refuse are left out. */
Forecast forecast_sends(Forecaster *forecaster, const Sim *sim, const OrderList *sends);

/* How a place will stand. */
typedef struct {
    int owner;
    int32_t garrison;
} PlaceForecast;

/* All that a cast will do, from now until it is over. */
typedef struct {
    int64_t kills; /* These are in garrisons and in armies, and not in any battle that follows. */
    int64_t moved; /* So many warriors are carried, expelled, emboldened, turned or held. */
    int64_t raised, honey; /* The caster's places yield these. */
    int places;            /* So many different places are struck, or are lifted from. */
    int32_t ticks; /* The spell is over, and the armies now at `to` have arrived, in so many. */
    PlaceForecast target, target_without; /* This is `to` by then, with the cast and without. */
} CastForecast;

/* Plays a cast out, or returns all zeros if the rules refuse it. The spell's own events are left in
 * forecaster->events, in order, and the state at the end in forecaster->future. */
CastForecast forecast_cast(Forecaster *forecaster, const Sim *sim, Order cast);

/* Sets, for every vertex, whether the tribe will lose it to armies and spells on their way. */
void forecast_losses(Forecaster *forecaster, const Sim *sim, int tribe, bool *doomed);

#endif
