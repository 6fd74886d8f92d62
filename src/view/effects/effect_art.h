#ifndef VIEW_EFFECTS_EFFECT_ART_H
#define VIEW_EFFECTS_EFFECT_ART_H

/* How each effect is drawn. Private to this folder. */

#include "base/random.h"
#include "view/effects/effects.h"

/* One effect at one moment. */
typedef struct {
    Stage *stage;
    const Effect *effect;
    vec2s at;
    float life; /* From 0 to 1. */
    Random random;
} Moment;

struct EffectStyle {
    float seconds;
    void (*draw[PASS_COUNT])(Moment *moment); /* NULL where it draws nothing in a pass. */
    bool shakes;                              /* Whether a building that it strikes trembles. */
};

extern const EffectStyle MELEE_EFFECT, BREACH_EFFECT, CAPTURE_EFFECT, BUILDING_EFFECT,
    NUMBER_EFFECT, TRICKLE_EFFECT, VOLLEY_EFFECT, BURSTING_EFFECT, FORK_EFFECT, STITCHES_EFFECT,
    SOULS_EFFECT, SPELL_TOKEN_EFFECT, GIFT_TOKEN_EFFECT, KEEPSAKE_EFFECT;

#define CLOUD_HEIGHT 3.6F /* A storm that lasts stands this far above its place. */

/* A ring of specks flung out from a point, which rise and fall back. */
typedef struct {
    int count;
    float from, to; /* Radii on the ground. */
    float rise, size;
    Colour colour;
    bool soft; /* It is made of glows that drift upwards, and not of specks. */
} Burst;

/* `life` runs from 0 to 1, and outside that nothing is drawn. The macro takes a Burst's fields. */
void draw_burst(Moment *moment, Burst burst, float life);
#define BURST(moment, life, ...) draw_burst(moment, (Burst){__VA_ARGS__}, life)

#define BATTLE_DUST 0xB0E4D2A6U

/* Draws the flash and the sparks of steel on steel. `life` is as for a burst. */
void draw_blow(Moment *moment, float life);

#endif
