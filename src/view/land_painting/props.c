#include "view/land_painting/props.h"

#include "land/decorations.h"
#include "land/noise.h"
#include "view/land_painting/drawn_props.h"
#include "view/land_painting/ground.h"

/* The lengths of the two bridge sheets' decks, in map units. */
#define SHORT_BRIDGE 1.5F
#define LONG_BRIDGE 2.4F

/* Below it a tree is a speck, and a chunk would hold tens of thousands. */
#define LEAST_SCALE_FOR_TREES 3.0F

typedef struct {
    Sheet *sheet; /* It is NULL for a kind of decoration that is drawn. */
    DecorationKind kind;
    int frame;
    float size;
} PropPicture;

typedef struct {
    PropPicture picture;
    Sprite body, shadow;
} BakedProp;

/* From the bottom up. Shadows fall on what is flat. */
typedef enum { PROP_FLAT, PROP_BRIDGE, PROP_STANDING } PropLayer;

typedef struct {
    SpritePlacement placement;
    bool over_water;
    int baked;
    PropLayer layer;
} PlacedProp;

struct Props {
    const Scenery *scenery;
    Sheet *decoration_sheets[DECORATION_KINDS], *snowy_sheets[DECORATION_KINDS];
    float scale;
    const Sheet *late_sheet;
    LIST(BakedProp) baked;
    LIST(PlacedProp) placed;
    DecorationList decorations;
};

/* A thing that looks the same in several seasons has a sheet with no season in its name. */
static Sheet *sheet_in_season(const Scenery *scenery, const char *name, Season season)
{
    Sheet *sheet = sheets_find(scenery->sheets, phrase("%s-%s", name, SEASON_NAMES[season]).text);
    return sheet ? sheet : sheets_find(scenery->sheets, name);
}

static Sheet *seasonal_sheet(const Scenery *scenery, const char *name)
{
    return sheet_in_season(scenery, name, scenery->land->season);
}

Props *props_create(const Scenery *scenery)
{
    Props *props = NEW(Props);
    props->scenery = scenery;
    for (int kind = 0; kind < DECORATION_KINDS; kind++) {
        props->decoration_sheets[kind] = seasonal_sheet(scenery, DECORATION_FORMS[kind].name);
        props->snowy_sheets[kind] =
            sheet_in_season(scenery, DECORATION_FORMS[kind].name, SEASON_WINTER);
    }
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

static int bake(Props *props, PropPicture picture)
{
    for (int i = 0; i < props->baked.count; i++) {
        const PropPicture *known = &props->baked.items[i].picture;
        if (known->sheet == picture.sheet && known->kind == picture.kind &&
            known->frame == picture.frame && known->size == picture.size)
            return i;
    }
    BakedProp baked = {.picture = picture};
    float scale = props->scale * picture.size;
    if (picture.sheet) {
        baked.body = muted(sheet_bake_body(picture.sheet, picture.frame, scale, 0),
                           props->scenery->land->season);
        baked.shadow = sheet_bake_shadow(picture.sheet, picture.frame, scale);
    } else {
        drawn_prop_bake(props->scenery, picture.kind, picture.frame, scale, &baked.body,
                        &baked.shadow);
    }
    LIST_PUSH(&props->baked, baked);
    return props->baked.count - 1;
}

/* The picture's frame may be any number, and wraps round. */
static void place(Props *props, PropPicture picture, PlacedProp placed)
{
    if (!picture.sheet && !prop_is_drawn(picture.kind))
        return;
    if (picture.sheet && !sheet_has_arrived(picture.sheet)) {
        props->late_sheet = picture.sheet;
        return;
    }
    picture.frame %= picture.sheet ? sheet_frames(picture.sheet) : DRAWN_PROP_VARIANTS;
    placed.baked = bake(props, picture);
    LIST_PUSH(&props->placed, placed);
}

static PlacedProp afloat(const Props *props, vec2s at, float brightness)
{
    return (PlacedProp){.placement = {.light = glms_vec4_broadcast(brightness),
                                      .at = at,
                                      .elevation = land_relief(props->scenery->land, at).elevation},
                        .layer = PROP_BRIDGE};
}

/* Neighbours share a tone, from cool and dark in the depth of a wood to warm at its edge. */
static Paint light_on(const Scenery *scenery, const Decoration *thing, const float *layers)
{
    const Paint warmth = {{0.01F, 0.06F, 0.09F, 0}};
    float tone = 1.8F * noise(paint_seed(scenery, NOISE_MIDDLE), thing->at, 2.2F) +
                 ((float)thing->variety - 128) / 128 + 1 - 1.2F * layers[LAYER_FOREST];
    if (scenery->land->season == SEASON_WINTER || thing->snowy ||
        DECORATION_FORMS[thing->kind].height < 0.5F)
        tone *= 0.3F;
    else if (thing->kind == DECORATION_PINE)
        tone = 1.4F * tone + 0.7F; /* Dark needles need more to show it. */
    Paint region =
        prop_is_drawn(thing->kind) ? glms_vec4_one() : multiplier_from_rgb(scenery->look->foliage);
    return glms_vec4_mul(glms_vec4_muladds(warmth, glm_clamp(tone, -2.5F, 3), region),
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
        Sheet *sheet = (thing->snowy ? props->snowy_sheets : props->decoration_sheets)[thing->kind];
        LandSample ground = land_sample(props->scenery->land, thing->at);
        place(props,
              (PropPicture){.sheet = sheet,
                            .kind = thing->kind,
                            .frame = frame_of(props->scenery, sheet, thing),
                            .size = decoration_scale(thing->size)},
              (PlacedProp){.placement = {.light = light_on(props->scenery, thing, ground.layers),
                                         .at = thing->at,
                                         .elevation = ground.layers[LAYER_ELEVATION]},
                           .over_water = !flat && ground.water < 0.85F,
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
    place(props,
          (PropPicture){.sheet = sheet,
                        .frame = (int)lroundf(half_turns * (float)sheet_frames(sheet)),
                        .size = size},
          afloat(props, middle, 0.95F));
}

void props_place(Props *props, Easel *easel)
{
    const Land *land = props->scenery->land;
    if (props->scale != easel->scale)
        forget_sprites(props);
    props->scale = easel->scale;
    props->placed.count = 0;
    props->late_sheet = NULL;
    /* Shadows fall to the right, crowns rise over what lies behind them, and reflections hang. */
    float largest = decoration_scale(USUAL_DECORATION_SIZES - 1 + land->form->cover.tree_growth);
    vec2s before = VEC2(1.15F, easel_shows(easel, SURFACE_WATER) ? 1.6F : 0.8F);
    MapArea standing = easel_area(easel, glms_vec2_scale(before, largest),
                                  glms_vec2_scale(VEC2(0.8F, 1.65F), largest));
    MapArea spanning = easel_area(easel, VEC2(2, 2), VEC2(2, 2.2F));
    if (easel->scale >= LEAST_SCALE_FOR_TREES)
        place_decorations(props, standing);
    for (int i = 0; i < land->boats.count; i++)
        if (area_holds(standing, land->boats.items[i]))
            place(props,
                  (PropPicture){
                      .sheet = seasonal_sheet(props->scenery, "boat"), .frame = i, .size = 1.15F},
                  afloat(props, land->boats.items[i], 0.92F));
    for (int i = 0; i < land->bridges.count; i++) {
        const Bridge *bridge = &land->bridges.items[i];
        vec2s middle = glms_vec2_lerp(bridge->a, bridge->b, 0.5F);
        if (!bridge->trestle && area_holds(spanning, middle))
            place_bridge(props, bridge, middle);
    }
    easel->late_sheet = props->late_sheet;
}

static void stamp_layer(const Props *props, Easel *easel, PropLayer layer)
{
    for (int i = 0; i < props->placed.count; i++) {
        const PlacedProp *placed = &props->placed.items[i];
        if (placed->layer == layer)
            easel_stamp(easel, &props->baked.items[placed->baked].body, &placed->placement);
    }
}

void props_paint_low(Props *props, Easel *easel)
{
    stamp_layer(props, easel, PROP_FLAT);
    for (int i = 0; i < props->placed.count; i++) {
        const PlacedProp *placed = &props->placed.items[i];
        const BakedProp *baked = &props->baked.items[placed->baked];
        if (placed->over_water)
            easel_reflect(easel, &baked->body, &placed->placement);
        if (placed->layer != PROP_FLAT)
            easel_gather_shadow(easel, &baked->shadow, &placed->placement);
    }
    easel_cast_shadows(easel);
}

void props_paint_standing(Props *props, Easel *easel)
{
    stamp_layer(props, easel, PROP_BRIDGE);
    stamp_layer(props, easel, PROP_STANDING);
}
