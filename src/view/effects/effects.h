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
    STORM_EFFECT, SPLASH_EFFECT, FIRE_EFFECT, LEAVES_EFFECT, DUST_EFFECT;

typedef struct {
    const EffectStyle *style;
    float age;
    vec2s map;
    vec2s source; /* Of a volley. */
    float radius; /* Of a vertex's ring, or the height from which a volley is shot. */
    Colour colour;
    int32_t amount; /* Of warriors lost; negative for those gained. */
    uint64_t seed;
    Melee melee;
} Effect;

typedef struct {
    LIST(Effect) playing;
    Ages *ages; /* Per vertex. */
    int vertex_count;
    uint64_t started;
} Effects;

Effects effects_create(const Level *level);
void effects_free(Effects *effects);
void effects_clear(Effects *effects);

void effects_observe(Effects *effects, const Stage *stage, const Sim *sim, const Event *event);

/* Returns whether anything is still playing. */
bool effects_advance(Effects *effects, float seconds);

/* The three passes, from the ground up. */
typedef enum { PASS_GROUND, PASS_AIR, PASS_TEXT, PASS_COUNT } EffectPass;
void effects_draw(const Effects *effects, Stage *stage, EffectPass pass);

#endif
