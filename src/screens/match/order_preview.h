#ifndef SCREENS_MATCH_ORDER_PREVIEW_H
#define SCREENS_MATCH_ORDER_PREVIEW_H

/* Works out what the player's plan would do and which places are about to fall, and highlights
 * both on the map. The forecasts are kept until the match or the plan changes. */

#include "match/forecast.h"
#include "screens/match/order_input.h"

/* What the spell that is being aimed has to do with one vertex. */
typedef struct {
    bool is_target, is_struck;
    int32_t change; /* Its garrison gains this many by the spell itself, or loses them. */
} VertexUnderSpell;

typedef struct {
    Forecaster forecaster;
    uint64_t of_match, of_plan; /* The forecasts were made for these versions. */
    bool *doomed;               /* Armies already on their way will take each such vertex. */
    bool *was_doomed;
    Refusal refusal;   /* It is ACCEPTED if any of the plan's orders would be. */
    int detour;        /* The army from this vertex goes the long way round. It may be NO_VERTEX. */
    Forecast forecast; /* The plan's armies would achieve this. */
    CastForecast cast; /* The plan's spell would do this. */
    VertexUnderSpell *under_spell;
} OrderPreview;

OrderPreview order_preview_create(const Level *level);
void order_preview_free(OrderPreview *preview);

/* Sets the scene's highlights, and sounds the alarm for each place that is newly doomed. */
void order_preview_update(OrderPreview *preview, const OrderInput *input, Scene *scene,
                          Audio *audio);

#endif
