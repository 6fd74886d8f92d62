#include "view/land_painting/props.h"

#include "land/decorations.h"
#include "land/noise.h"
#include "view/land_painting/ground.h"

/* The lengths of the two bridge sheets' decks, in map units. */
#define SHORT_BRIDGE 1.5F
#define LONG_BRIDGE 2.4F

/* Below it a tree is a speck, and a chunk would hold tens of thousands. */
#define LEAST_SCALE_FOR_TREES 3.0F

typedef struct {
    Sheet *sheet;
    int frame;
    float size;
    Sprite body, shadow;
} BakedProp;

/* From the bottom up. Shadows fall on what is flat. */
typedef enum { PROP_FLAT, PROP_BRIDGE, PROP_STANDING } PropLayer;

typedef struct {
    Paint light;
    vec2s at;
    int baked;
    PropLayer layer;
} PlacedProp;

struct Props {
    const Scenery *scenery;
    Sheet *decoration_sheets[DECORATION_KINDS];
    float scale;
    LIST(BakedProp) baked;
    LIST(PlacedProp) placed;
    DecorationList decorations;
    uint8_t shadows[CHUNK_PIXELS];
};

/* A thing that looks the same in several seasons has a sheet with no season in its name. */
static Sheet *seasonal_sheet(const Scenery *scenery, const char *name)
{
    Sheet *sheet = sheets_find(scenery->sheets,
                               phrase("%s-%s", name, SEASON_NAMES[scenery->land->season]).text);
    return sheet ? sheet : sheets_find(scenery->sheets, name);
}

Props *props_create(const Scenery *scenery)
{
    Props *props = NEW(Props);
    props->scenery = scenery;
    for (int kind = 0; kind < DECORATION_KINDS; kind++)
        props->decoration_sheets[kind] = seasonal_sheet(scenery, DECORATION_FORMS[kind].name);
    return props;
}

static void forget_sprites(Props *props)
{
    for (int i = 0; i < props->baked.count; i++) {
        image_free(&props->baked.items[i].body.image);
        image_free(&props->baked.items[i].shadow.image);
    }
    props->baked.count = 0;
}

void props_free(Props *props)
{
    forget_sprites(props);
    LIST_FREE(&props->baked);
    LIST_FREE(&props->placed);
    LIST_FREE(&props->decorations);
    free(props);
}

/* Takes some colour out, so that no tree is as loud as a banner. */
static Sprite muted(Sprite sprite, Season season)
{
    static const float MUTING[SEASON_COUNT] = {0.14F, 0.1F, 0.12F, 0};
    const Paint luminance = {{0.11F, 0.59F, 0.3F, 0}};
    const Paint warm_grey = {{0.86F, 1, 1.06F, 0}};
    for (int i = 0; i < sprite.image.width * sprite.image.height; i++) {
        uint32_t *pixel = &sprite.image.pixels[i];
        Paint paint = paint_from_rgb(*pixel);
        paint_over(&paint, glms_vec4_scale(warm_grey, glms_vec4_dot(paint, luminance)),
                   MUTING[season]);
        *pixel = (*pixel & 0xFF000000U) | paint_to_rgb(paint);
    }
    return sprite;
}

static int bake(Props *props, Sheet *sheet, int frame, float size)
{
    for (int i = 0; i < props->baked.count; i++) {
        const BakedProp *baked = &props->baked.items[i];
        if (baked->sheet == sheet && baked->frame == frame && baked->size == size)
            return i;
    }
    Sprite body =
        muted(sheet_bake_body(sheet, frame, props->scale * size, 0), props->scenery->land->season);
    LIST_PUSH(&props->baked, (BakedProp){sheet, frame, size, body,
                                         sheet_bake_shadow(sheet, frame, props->scale * size)});
    return props->baked.count - 1;
}

static void place(Props *props, Sheet *sheet, int variety, float size, PlacedProp placed)
{
    if (!sheet)
        return;
    placed.baked = bake(props, sheet, variety % sheet_frames(sheet), size);
    LIST_PUSH(&props->placed, placed);
}

/* Neighbours share a tone, from cool and dark in the depth of a wood to warm at its edge. */
static Paint light_on(const Scenery *scenery, const Decoration *thing)
{
    const Paint warmth = {{0.01F, 0.06F, 0.09F, 0}};
    LandSample ground = land_sample(scenery->land, thing->at);
    const float *layers = ground.layers;
    float tone = 1.8F * noise(paint_seed(scenery, NOISE_MIDDLE), thing->at, 2.2F) +
                 ((float)thing->variety - 128) / 128 + 1 - 1.2F * layers[LAYER_FOREST] +
                 layers[LAYER_SUN];
    if (scenery->land->season == SEASON_WINTER || DECORATION_FORMS[thing->kind].height < 0.5F)
        tone *= 0.3F;
    else if (thing->kind == DECORATION_PINE)
        tone = 1.4F * tone + 0.7F; /* Dark needles need more to show it. */
    return glms_vec4_mul(glms_vec4_muladds(warmth, glm_clamp(tone, -2.5F, 3), glms_vec4_one()),
                         ground_light(scenery, thing->at, layers[LAYER_REMOTENESS]));
}

/* The last frame of an oak or a birch is its odd one out: in blossom, turning gold, or still
 * green. Those keep together in groves. */
static int frame_of(const Scenery *scenery, const Sheet *sheet, const Decoration *thing)
{
    if (!sheet || (thing->kind != DECORATION_OAK && thing->kind != DECORATION_BIRCH))
        return thing->variety;
    int last = sheet_frames(sheet) - 1;
    float oddness =
        noise(paint_seed(scenery, NOISE_GROVES), thing->at, 4.5F) + (float)thing->variety / 512;
    float threshold = scenery->land->season == SEASON_AUTUMN ? 0.22F : 0.72F;
    return oddness > threshold ? last : thing->variety % MAX(last, 1);
}

static void place_decorations(Props *props, MapArea area)
{
    land_decorations(props->scenery->land, area, &props->decorations);
    for (int i = 0; i < props->decorations.count; i++) {
        const Decoration *thing = &props->decorations.items[i];
        bool flat = DECORATION_FORMS[thing->kind].height == 0;
        Sheet *sheet = props->decoration_sheets[thing->kind];
        place(props, sheet, frame_of(props->scenery, sheet, thing), decoration_scale(thing->size),
              (PlacedProp){.light = light_on(props->scenery, thing),
                           .at = thing->at,
                           .layer = flat ? PROP_FLAT : PROP_STANDING});
    }
}

static void place_bridge(Props *props, const Bridge *bridge, vec2s middle)
{
    const float size_step = 0.08F;
    float length = glms_vec2_distance(bridge->a, bridge->b);
    bool is_long = length > (SHORT_BRIDGE + LONG_BRIDGE) / 2;
    Sheet *sheet = seasonal_sheet(props->scenery, is_long ? "bridge-long" : "bridge-short");
    if (!sheet)
        return;
    /* The frames make half a turn, anticlockwise from east. */
    float half_turns = 2 + atan2f(bridge->a.y - bridge->b.y, bridge->b.x - bridge->a.x) / GLM_PIf;
    float size = roundf(length / (is_long ? LONG_BRIDGE : SHORT_BRIDGE) / size_step) * size_step;
    place(props, sheet, (int)lroundf(half_turns * (float)sheet_frames(sheet)), size,
          (PlacedProp){.light = glms_vec4_broadcast(0.95F), .at = middle, .layer = PROP_BRIDGE});
}

static void place_everything(Props *props, const Easel *easel)
{
    const Land *land = props->scenery->land;
    /* Shadows fall to the right, and crowns rise over what lies behind them. */
    MapArea standing = easel_area(easel, VEC2(1.4F, 1), VEC2(1, 2));
    MapArea spanning = easel_area(easel, VEC2(2, 2), VEC2(2, 2.2F));
    props->placed.count = 0;
    if (easel->scale >= LEAST_SCALE_FOR_TREES)
        place_decorations(props, standing);
    for (int i = 0; i < land->boats.count; i++)
        if (area_holds(standing, land->boats.items[i]))
            place(props, seasonal_sheet(props->scenery, "boat"), i, 1.15F,
                  (PlacedProp){.light = glms_vec4_broadcast(0.92F),
                               .at = land->boats.items[i],
                               .layer = PROP_BRIDGE});
    for (int i = 0; i < land->bridges.count; i++) {
        const Bridge *bridge = &land->bridges.items[i];
        vec2s middle = glms_vec2_lerp(bridge->a, bridge->b, 0.5F);
        if (area_holds(spanning, middle))
            place_bridge(props, bridge, middle);
    }
}

static void stamp_layer(const Props *props, Easel *easel, PropLayer layer)
{
    for (int i = 0; i < props->placed.count; i++) {
        const PlacedProp *placed = &props->placed.items[i];
        if (placed->layer == layer)
            easel_stamp(easel, &props->baked.items[placed->baked].body, placed->at, placed->light);
    }
}

void props_paint(Props *props, Easel *easel)
{
    if (props->scale != easel->scale)
        forget_sprites(props);
    props->scale = easel->scale;
    place_everything(props, easel);
    ground_lay_crossings(easel);
    stamp_layer(props, easel, PROP_FLAT);
    SDL_zeroa(props->shadows);
    for (int i = 0; i < props->placed.count; i++) {
        const PlacedProp *placed = &props->placed.items[i];
        if (placed->layer != PROP_FLAT)
            easel_gather_shadow(easel, props->shadows, &props->baked.items[placed->baked].shadow,
                                placed->at);
    }
    easel_cast_shadows(easel, props->shadows);
    stamp_layer(props, easel, PROP_BRIDGE);
    stamp_layer(props, easel, PROP_STANDING);
}
