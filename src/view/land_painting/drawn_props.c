/* Lengths are in map units as the camera sees them, from the foot of the thing, with y down. */

#include "view/land_painting/drawn_props.h"

#include "base/random.h"

enum { MOST_PROP_STROKES = 24 };

typedef struct {
    const Scenery *scenery;
    Random random;
    int count;
    Stroke strokes[MOST_PROP_STROKES];
    Paint paints[MOST_PROP_STROKES];
} PropSketch;

static float roll(PropSketch *sketch, float low, float high)
{
    return random_between(&sketch->random, low, high);
}

/* Returns the stroke's end, from which another may start. */
static vec2s add(PropSketch *sketch, vec2s from, vec2s span, vec2s radii, Paint paint)
{
    vec2s to = glms_vec2_add(from, span);
    sketch->strokes[sketch->count] =
        (Stroke){.a = from, .b = to, .radius_a = radii.x, .radius_b = radii.y};
    sketch->paints[sketch->count++] = paint;
    return to;
}

static Paint dead_wood(const PropSketch *sketch)
{
    return paint_from_rgb(sketch->scenery->look->charred ? 0x2A2220 : 0x948670);
}

static void sketch_snag(PropSketch *sketch)
{
    enum { BRANCHES = 5 };
    float height = roll(sketch, 0.55F, 0.88F);
    vec2s trunk = VEC2(roll(sketch, -0.07F, 0.07F), -height);
    add(sketch, VEC2(0, 0), trunk, VEC2(0.055F, 0.014F), dead_wood(sketch));
    for (int i = 0; i < BRANCHES; i++) {
        float up = 0.3F + 0.12F * (float)i + roll(sketch, 0, 0.06F);
        float out = (i % 2 ? 1.0F : -1.0F) * roll(sketch, 0.08F, 0.2F) * (1.25F - up);
        vec2s elbow = add(sketch, glms_vec2_scale(trunk, up), VEC2(out, -0.06F),
                          VEC2(0.021F, 0.014F), dead_wood(sketch));
        add(sketch, elbow, VEC2(0.35F * out, -roll(sketch, 0.03F, 0.15F)), VEC2(0.014F, 0.005F),
            dead_wood(sketch));
    }
}

static void sketch_log(PropSketch *sketch)
{
    bool charred = sketch->scenery->look->charred;
    Paint bark = charred ? dead_wood(sketch) : paint_from_rgb(0x7A5838);
    Paint moss = sketch->scenery->palette.paints[PAINT_DRY_GRASS];
    vec2s half = VEC2(roll(sketch, 0.28F, 0.38F), roll(sketch, -0.1F, 0.1F));
    vec2s root = VEC2(-half.x, -half.y - 0.05F);
    add(sketch, VEC2(0.05F, -0.06F), VEC2(0.07F, -0.15F), VEC2(0.025F, 0.012F), bark);
    vec2s end = add(sketch, root, glms_vec2_scale(half, 2), VEC2(0.06F, 0.075F), bark);
    add(sketch, VEC2(0.6F * root.x, 0.6F * root.y - 0.065F), glms_vec2_scale(half, 0.9F),
        VEC2(0.022F, 0.03F), moss);
    add(sketch, end, VEC2(0.01F, 0), VEC2(0.052F, 0.052F),
        charred ? sketch->scenery->palette.paints[PAINT_EMBER] : paint_from_rgb(0xD0B07C));
}

static void sketch_fern(PropSketch *sketch)
{
    enum { FRONDS = 7 };
    static const uint32_t COLOURS[SEASON_COUNT] = {0x86BC58, 0x6CA84C, 0xC08438, 0x907050};
    for (int i = 0; i < FRONDS; i++) {
        float out = ((float)(i * 3 % FRONDS) / (FRONDS - 1) - 0.5F) * 0.28F;
        Paint paint = glms_vec4_scale(paint_from_rgb(COLOURS[sketch->scenery->land->season]),
                                      roll(sketch, 0.7F, 1.1F));
        vec2s bend =
            add(sketch, VEC2(0, 0), VEC2(out, 0.6F * fabsf(out) - roll(sketch, 0.12F, 0.18F)),
                VEC2(0.008F, 0.03F), paint);
        add(sketch, bend, VEC2(0.75F * out, 0.45F * fabsf(out) - 0.04F), VEC2(0.03F, 0.004F),
            paint);
    }
}

static void sketch_marram(PropSketch *sketch)
{
    enum { BLADES = 10 };
    static const uint32_t COLOURS[SEASON_COUNT] = {0x88A860, 0x8C9C58, 0xA8944C, 0x988460};
    for (int i = 0; i < BLADES; i++) {
        float out = roll(sketch, -0.07F, 0.07F);
        Paint paint = glms_vec4_scale(paint_from_rgb(COLOURS[sketch->scenery->land->season]),
                                      roll(sketch, 0.7F, 1.15F));
        vec2s bend =
            add(sketch, VEC2(out, 0), VEC2(0.6F * out + 0.01F, -roll(sketch, 0.08F, 0.17F)),
                VEC2(0.011F, 0.008F), paint);
        add(sketch, bend, VEC2(out + 0.04F, -0.07F), VEC2(0.008F, 0.003F), paint);
    }
}

static void sketch_heather(PropSketch *sketch)
{
    enum { SPRIGS = 20 };
    add(sketch, VEC2(-0.12F, -0.02F), VEC2(0.24F, 0), VEC2(0.07F, 0.07F), paint_from_rgb(0x586044));
    for (int i = 0; i < SPRIGS; i++) {
        float out = roll(sketch, -0.19F, 0.19F);
        vec2s root = VEC2(out, (0.14F * (float)i / SPRIGS - 0.11F) * (1 - 3 * fabsf(out)));
        add(sketch, root, VEC2(0.15F * out, -0.05F), VEC2(0.025F, 0.012F),
            glms_vec4_scale(paint_from_rgb(0xB080AC), roll(sketch, 0.75F, 1.2F)));
    }
}

static void sketch_amber(PropSketch *sketch)
{
    enum { LUMPS = 2 };
    for (int i = 0; i < LUMPS; i++) {
        float size = roll(sketch, 0.05F, 0.075F) / (float)(i + 1);
        vec2s at = VEC2(0.11F * (float)i - 0.04F, 0.03F * (float)i - 0.04F);
        vec2s span = VEC2(0.6F * size, roll(sketch, -0.03F, 0.03F));
        add(sketch, at, span, VEC2(size + 0.012F, 0.8F * size + 0.012F), paint_from_rgb(0x8C4410));
        add(sketch, at, span, VEC2(size, 0.8F * size), paint_from_rgb(0xF89818));
        add(sketch, glms_vec2_subs(at, 0.25F * size), VEC2(0.01F, 0),
            VEC2(0.35F * size, 0.3F * size), paint_from_rgb(0xFFF0A0));
    }
}

static void (*const SKETCHERS[DECORATION_KINDS])(PropSketch *) = {
    [DECORATION_SNAG] = sketch_snag,       [DECORATION_LOG] = sketch_log,
    [DECORATION_FERN] = sketch_fern,       [DECORATION_MARRAM] = sketch_marram,
    [DECORATION_HEATHER] = sketch_heather, [DECORATION_AMBER] = sketch_amber,
};

bool prop_is_drawn(DecorationKind kind)
{
    return SKETCHERS[kind] != NULL;
}

/* A stroke is shaded as if it were round, and lit from the upper left. */
static void draw_stroke(Sprite *sprite, Stroke stroke, Paint paint, float scale, int opacity)
{
    float reach = MAX(stroke.radius_a, stroke.radius_b);
    vec2s low = glms_vec2_scale(glms_vec2_subs(glms_vec2_minv(stroke.a, stroke.b), reach), scale);
    vec2s high = glms_vec2_scale(glms_vec2_adds(glms_vec2_maxv(stroke.a, stroke.b), reach), scale);
    for (int y = floor_int(low.y) - 1; y <= floor_int(high.y) + 1; y++) {
        for (int x = floor_int(low.x) - 1; x <= floor_int(high.x) + 1; x++) {
            vec2s at = VEC2(((float)x + 0.5F) / scale, ((float)y + 0.5F) / scale);
            float cover =
                MIN(0.5F - stroke_distance(&stroke, at) * scale, MIN(2.5F * reach * scale, 1));
            if (cover <= 0)
                continue;
            vec2s off =
                glms_vec2_sub(at, glms_vec2_lerp(stroke.a, stroke.b, stroke_along(&stroke, at)));
            uint32_t *pixel =
                &sprite->image
                     .pixels[(y + sprite->anchor_y) * sprite->image.width + x + sprite->anchor_x];
            float alpha = glm_lerp((float)(*pixel >> 24), (float)opacity, cover);
            Paint mixed = paint_from_rgb(*pixel);
            paint_over(&mixed,
                       glms_vec4_scale(paint, 1 - 0.3F * glm_clamp((off.x + off.y) / reach, -1, 1)),
                       cover * (float)opacity / alpha);
            *pixel = (uint32_t)alpha << 24 | paint_to_rgb(mixed);
        }
    }
}

static Sprite draw_sketch(const PropSketch *sketch, float scale, int opacity)
{
    enum { MARGIN = 2 };
    vec2s low = glms_vec2_zero();
    vec2s high = glms_vec2_zero();
    for (int i = 0; i < sketch->count; i++) {
        const Stroke *stroke = &sketch->strokes[i];
        float reach = MAX(stroke->radius_a, stroke->radius_b);
        low = glms_vec2_minv(low, glms_vec2_subs(glms_vec2_minv(stroke->a, stroke->b), reach));
        high = glms_vec2_maxv(high, glms_vec2_adds(glms_vec2_maxv(stroke->a, stroke->b), reach));
    }
    Sprite sprite = {.anchor_x = MARGIN - floor_int(low.x * scale),
                     .anchor_y = MARGIN - floor_int(low.y * scale)};
    sprite.image = image_create(sprite.anchor_x + floor_int(high.x * scale) + MARGIN + 1,
                                sprite.anchor_y + floor_int(high.y * scale) + MARGIN + 1);
    for (int i = 0; i < sketch->count; i++)
        draw_stroke(&sprite, sketch->strokes[i], sketch->paints[i], scale, opacity);
    return sprite;
}

static vec2s shadow_of(vec2s point)
{
    return VEC2(0.6F * point.x - 0.85F * point.y, 0.35F * point.x - 0.06F * point.y);
}

void drawn_prop_bake(const Scenery *scenery, DecorationKind kind, int variant, float scale,
                     Sprite *body, Sprite *shadow)
{
    PropSketch sketch = {.scenery = scenery, .random = random_stream(kind, (uint64_t)variant)};
    SKETCHERS[kind](&sketch);
    *body = draw_sketch(&sketch, scale, SDL_ALPHA_OPAQUE);
    bool lies_flat = kind == DECORATION_LOG || kind == DECORATION_AMBER;
    for (int i = 0; i < sketch.count; i++) {
        Stroke *stroke = &sketch.strokes[i];
        stroke->a = lies_flat ? glms_vec2_adds(stroke->a, 0.04F) : shadow_of(stroke->a);
        stroke->b = lies_flat ? glms_vec2_adds(stroke->b, 0.04F) : shadow_of(stroke->b);
    }
    *shadow = draw_sketch(&sketch, scale, SHADOW_ALPHA);
}
