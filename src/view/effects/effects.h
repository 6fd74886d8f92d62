#ifndef VIEW_EFFECTS_EFFECTS_H
#define VIEW_EFFECTS_EFFECTS_H

/* What the sim's events leave on the map for a moment. An effect holds no particles: each frame
 * works them out from its age and its seed. */

#include "view/buildings.h"
#include "view/effects/melee.h"

/* How an effect is drawn, and for how long. */
typedef struct EffectStyle EffectStyle;

/* A spell's row may choose any of these. */
extern const EffectStyle LIGHTNING_EFFECT, TREMOR_EFFECT, THREADS_EFFECT, GUSTS_EFFECT, SNOW_EFFECT,
    STORM_EFFECT, SPLASH_EFFECT, FIRE_EFFECT, LEAVES_EFFECT, DUST_EFFECT, SHOUT_EFFECT,
    STROKE_EFFECT, PIT_EFFECT, TUG_EFFECT, GRAIN_EFFECT, BLAST_EFFECT, LIFTING_EFFECT,
    TOUCHDOWN_EFFECT, GLAZE_EFFECT, CHILL_EFFECT, EMBERS_EFFECT, HAMMER_EFFECT;

typedef struct {
    const EffectStyle *style;
    float age;
    vec2s map;
    vec2s source; /* A volley is shot from here. */
    float radius; /* This is a vertex's ring's, or the height of a volley's source. */
    int from, to; /* A spell or a gift acts along the road between these. */
    Spell spell;
    Patron giver;
    Colour colour;
    int32_t amount; /* This many warriors were lost, or gained if it is negative. */
    Keepsake keepsake;
    Yield yield; /* A keepsake's amount is of this. With YIELD_NOTHING none is shown. */
    int tier;    /* So many other keepsakes are rising from the same spot. */
    uint64_t seed;
    Melee melee;
} Effect;

typedef struct {
    LIST(Effect) playing;
    Ages *ages; /* Each vertex has its own. */
    int vertex_count;
    uint64_t started;
} Effects;

Effects effects_create(const Level *level);
void effects_free(Effects *effects);
void effects_clear(Effects *effects);

void effects_observe(Effects *effects, const Stage *stage, const Sim *sim, const Event *event);

/* Returns whether anything is still playing. */
bool effects_advance(Effects *effects, float seconds);

/* Effects are drawn in three passes, from the ground up. */
typedef enum { PASS_GROUND, PASS_AIR, PASS_TEXT, PASS_COUNT } EffectPass;
void effects_draw(const Effects *effects, Stage *stage, EffectPass pass);

#endif
