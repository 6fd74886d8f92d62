#include "land/decorations.h"

#include "land/internal.h"

#define NOTHING DECORATION_KINDS

const DecorationForm DECORATION_FORMS[DECORATION_KINDS] = {
    [DECORATION_PINE] = {.name = "pine", .half_width = 0.3F, .height = 0.92F},
    [DECORATION_OAK] = {.name = "oak", .half_width = 0.42F, .height = 0.84F},
    [DECORATION_BIRCH] = {.name = "birch", .half_width = 0.24F, .height = 0.82F},
    [DECORATION_WILLOW] = {.name = "willow", .half_width = 0.44F, .height = 0.8F},
    [DECORATION_BUSH] = {.name = "bush", .half_width = 0.24F, .height = 0.24F},
    [DECORATION_ROCK] = {.name = "rock", .half_width = 0.3F, .height = 0.24F},
    [DECORATION_STUMP] = {.name = "stump", .half_width = 0.16F, .height = 0.16F},
    [DECORATION_MUSHROOMS] = {.name = "mushrooms", .half_width = 0.16F, .height = 0.14F},
    [DECORATION_HAYSTACK] = {.name = "haystack", .half_width = 0.2F, .height = 0.34F},
    [DECORATION_FIELD] = {.name = "field", .half_width = 0.75F},
    [DECORATION_REEDS] = {.name = "reeds", .half_width = 0.18F, .height = 0.35F, .aquatic = true},
    [DECORATION_LILIES] = {.name = "lilies", .half_width = 0.24F, .aquatic = true},
    [DECORATION_SNAG] = {.name = "snag", .half_width = 0.22F, .height = 0.9F},
    [DECORATION_LOG] = {.name = "log", .half_width = 0.45F, .height = 0.2F},
    [DECORATION_FERN] = {.name = "fern", .half_width = 0.24F, .height = 0.22F},
    [DECORATION_MARRAM] = {.name = "marram", .half_width = 0.18F, .height = 0.26F},
    [DECORATION_HEATHER] = {.name = "heather", .half_width = 0.24F, .height = 0.18F},
    [DECORATION_AMBER] = {.name = "amber", .half_width = 0.14F, .height = 0.12F},
};

/* One site, and all that decides what grows there. */
typedef struct {
    const Land *land;
    GrowthSite site;
    LandSample ground;
    float thicket; /* Noise that gathers small things into clumps. */
    float snow;
    Random random;
} Planting;

/* Keeps every check true after a position has been rounded for printing. */
#define HAIR 0.01F

static bool on_dry_tile(const Land *land, vec2s at)
{
    at = hex_fold(&land->map, at);
    for (int corner = 0; corner < 4; corner++) {
        int tile =
            hex_at(&land->map, xy_moved(at, VEC2(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1), HAIR));
        if (is_water(land, tile) || land->tiles[tile].river)
            return false;
    }
    return true;
}

bool decoration_may_stand(const Land *land, vec2s at, DecorationKind kind)
{
    return strokes_distance(&land->edges, at) > EDGE_CLEARANCE + HAIR &&
           strokes_distance(&land->switchbacks, at) > EDGE_CLEARANCE + HAIR &&
           strokes_distance(&land->vertices, at) > VERTEX_CLEARANCE + HAIR &&
           strokes_distance(&land->clearings, at) > 0 &&
           (DECORATION_FORMS[kind].aquatic || on_dry_tile(land, at));
}

static bool chance(Planting *planting, float probability)
{
    return random_between(&planting->random, 0, 1) < probability;
}

static DecorationKind waterside_plant(Planting *planting)
{
    const LandSample *ground = &planting->ground;
    float marsh = ground->layers[LAYER_MARSH];
    float lushness =
        ramp(0.05F, 0.5F, planting->thicket + marsh) * ramp(0.5F, 0.1F, ground->layers[LAYER_SAND]);
    if (planting->land->form->cover.barren || ground->layers[LAYER_SEA] > 0.1F ||
        land_steepness(ground->slope) > 0.2F || planting->snow > 0)
        return NOTHING;
    if (ground->water > -0.1F)
        return ground->water < 0.14F && chance(planting, 0.85F * lushness) ? DECORATION_REEDS
                                                                           : NOTHING;
    bool still = ground->river > 0.2F && planting->land->season != SEASON_WINTER;
    return still && ground->water > -0.7F && ground->water < -0.2F &&
                   chance(planting, 0.4F * lushness)
               ? DECORATION_LILIES
               : NOTHING;
}

/* Pines take the dry and high ground, oaks the moist, willows the banks, birches the fringes. */
static DecorationKind species(Planting *planting)
{
    const float *layers = planting->ground.layers;
    const RegionCover *cover = &planting->land->form->cover;
    float stand = rough_noise(stream_seed(planting->land, STREAM_SPECIES), planting->site.at, 8) +
                  random_between(&planting->random, -0.16F, 0.16F) +
                  0.7F * (layers[LAYER_MOISTURE] - 0.45F) - 1.5F * layers[LAYER_HILLS];
    stand -=
        cover->pines +
        (planting->land->form->relief.snow_line > 0 ? 0.25F * layers[LAYER_ELEVATION] - 0.35F : 0);
    if (chance(planting, cover->dead_trees))
        return DECORATION_SNAG;
    if (planting->land->season == SEASON_WINTER)
        stand -= 0.3F; /* Whole woods of bare twigs would be dreary. */
    if (planting->ground.water < 0.85F && chance(planting, 0.4F + 0.4F * cover->willows))
        return DECORATION_WILLOW;
    if ((stand > 0.62F && cover->birches >= 0) ||
        chance(planting, (layers[LAYER_FOREST] < 0.5F ? 0.3F : 0.03F) * (1 + cover->birches) +
                             0.4F * MAX(cover->birches, 0) - planting->snow))
        return DECORATION_BIRCH;
    return stand < -0.03F ? DECORATION_PINE : DECORATION_OAK;
}

static DecorationKind speciality(Planting *planting)
{
    const float *layers = planting->ground.layers;
    if (planting->ground.water < 0.85F && layers[LAYER_SAND] > 0.3F &&
        chance(planting, planting->land->form->cover.amber))
        return DECORATION_AMBER;
    for (int i = 0; i < MOST_SPECIALITIES; i++) {
        Speciality special = planting->land->form->cover.specialities[i];
        bool dies_back = special.kind == DECORATION_FERN || special.kind == DECORATION_HEATHER ||
                         special.kind == DECORATION_MUSHROOMS;
        if (special.kind == DECORATION_HEATHER && layers[LAYER_SAND] > 0.15F)
            continue;
        if (!(dies_back && planting->land->season == SEASON_WINTER) &&
            chance(planting, 2.5F * special.share * ramp(-0.2F, 0.5F, planting->thicket)))
            return special.kind;
    }
    return NOTHING;
}

static DecorationKind undergrowth(Planting *planting)
{
    const float *layers = planting->ground.layers;
    DecorationKind special = speciality(planting);
    if (special != NOTHING)
        return special;
    float clump = ramp(0.42F, 0.75F, planting->thicket);
    float stony = ramp(-0.3F, -0.7F, planting->thicket);
    float fringe = ramp(0.05F, 0.3F, layers[LAYER_FOREST]) * ramp(0.9F, 0.6F, layers[LAYER_FOREST]);
    float bank = ramp(0.6F, 0.3F, planting->ground.water);
    if (chance(planting, 0.45F * ramp(0.3F, 0.8F, layers[LAYER_MARSH]) *
                             ramp(-0.4F, 0.3F, planting->thicket)))
        return DECORATION_REEDS;
    if (chance(planting, 0.002F + stony * (0.04F + 0.4F * layers[LAYER_HILLS] + 0.35F * bank)))
        return DECORATION_ROCK;
    if (planting->land->form->cover.barren || planting->snow > 0 || layers[LAYER_SAND] > 0.4F)
        return NOTHING;
    if (chance(planting, 0.008F + 0.14F * fringe +
                             0.3F * clump * (1 + MIN(planting->land->form->cover.woods, 0))))
        return DECORATION_BUSH;
    if (planting->land->season != SEASON_WINTER && chance(planting, 0.028F * fringe))
        return DECORATION_MUSHROOMS;
    return chance(planting, 0.012F * fringe) ? DECORATION_STUMP : NOTHING;
}

/* Looks at the ground that the camera sees behind the thing, from its foot to its tip. */
static bool hides_nothing(const Land *land, const Decoration *thing)
{
    enum { LEVELS = 3 };
    const float verge = 0.14F;
    const DecorationForm *form = &DECORATION_FORMS[thing->kind];
    float scale = decoration_scale(thing->size);
    for (int level = 1; level <= LEVELS; level++) {
        float rise = form->height * scale / GROUND_SQUASH * (float)level / LEVELS;
        float radius = verge + form->half_width * scale * (level < LEVELS ? 1.15F : 0.2F);
        vec2s behind = VEC2(thing->at.x, thing->at.y - rise);
        if (road_distance(land, behind) < radius ||
            strokes_distance(&land->vertices, behind) < LARGEST_RING + radius ||
            strokes_distance(&land->clearings, behind) < 0 ||
            (rise > 0.6F && strokes_distance(&land->fields, behind) < 0) ||
            (rise > 0.6F && level < LEVELS && strokes_distance(&land->channels, behind) < 0))
            return false;
    }
    return true;
}

static bool fits(const Planting *planting, const Decoration *thing)
{
    return thing->kind != NOTHING && decoration_may_stand(planting->land, thing->at, thing->kind) &&
           hides_nothing(planting->land, thing);
}

static bool plant_tree(Planting *planting, Decoration *thing)
{
    const float *layers = planting->ground.layers;
    const RegionCover *cover = &planting->land->form->cover;
    float density = ramp(0.2F, 0.72F, layers[LAYER_FOREST] + 0.15F * planting->thicket) +
                    0.55F * layers[LAYER_HILLS] * ramp(-0.1F, 0.5F, planting->thicket) + 0.005F +
                    0.14F * ramp(0.55F, 0.8F, planting->thicket);
    /* Great trees stand farther apart, and few find a hold among rocks. */
    density *= 1 / (1 + 0.3F * (float)cover->tree_growth) * (1 - 0.55F * cover->dead_trees) *
               ramp(0.5F, 0.2F, land_steepness(planting->ground.slope)) *
               ramp(0.9F, 0.2F, layers[LAYER_PEAKS]) * ramp(0.7F, 0.3F, layers[LAYER_SAND]);
    if (planting->ground.water < 0.35F || !chance(planting, density))
        return false;
    thing->kind = (uint8_t)species(planting);
    bool broad = thing->kind == DECORATION_OAK || thing->kind == DECORATION_WILLOW;
    if (broad && !planting->site.roomy)
        return false;
    float vigour = random_between(&planting->random, 0, 2.2F) + layers[LAYER_FOREST] +
                   (planting->site.roomy ? 0.7F : -0.3F);
    for (int size = CLAMP((int)vigour, 0, USUAL_DECORATION_SIZES - 1) + cover->tree_growth;
         size >= 0; size--) {
        thing->size = (uint8_t)size;
        if (fits(planting, thing))
            return true;
    }
    return false;
}

static bool plant(Planting *planting, Decoration *thing)
{
    float field = strokes_distance(&planting->land->fields, thing->at);
    if (field < 0.15F)
        return false;
    if (planting->ground.water < 0.2F)
        thing->kind = (uint8_t)waterside_plant(planting);
    else if (field < 0.45F)
        thing->kind = chance(planting, 0.2F) ? DECORATION_HAYSTACK : NOTHING;
    else if (plant_tree(planting, thing))
        return true;
    else if (land_steepness(planting->ground.slope) > 0.4F)
        return false;
    else
        thing->kind = (uint8_t)undergrowth(planting);
    thing->size = (uint8_t)random_below(&planting->random, USUAL_DECORATION_SIZES);
    return fits(planting, thing);
}

static void try_site(const Land *land, GrowthSite site, uint64_t dice, DecorationList *list)
{
    Planting planting = {.land = land, .site = site, .random = {dice}};
    const Tile *tile = &land->tiles[hex_at(&land->map, hex_fold(&land->map, site.at))];
    if ((!chance(&planting, tile->layers[LAYER_ABUNDANCE]) && tile->layers[LAYER_FOREST] == 0) ||
        site.at.y < land_skyline(land, site.at.x))
        return;
    planting.ground = land_sample(land, site.at);
    planting.thicket = noise(stream_seed(land, STREAM_THICKETS), site.at, 1.9F);
    planting.snow = land_snow(land, site.at, planting.ground.layers[LAYER_ELEVATION]);
    Decoration thing = {
        .at = site.at, .snowy = planting.snow > 0.4F, .variety = (uint8_t)(dice >> 56)};
    if (plant(&planting, &thing))
        LIST_PUSH(list, thing);
}

static void plant_square(const Land *land, MapArea area, int column, int row, DecorationList *list)
{
    uint64_t dice =
        hash_mix(hash_mix(stream_seed(land, STREAM_DECORATIONS), (uint64_t)column), (uint64_t)row);
    for (int i = 0; i < land->sites.count; i++) {
        GrowthSite site = land->sites.items[i];
        site.at = xy_moved(site.at, VEC2((float)column, (float)row), SITE_PATTERN);
        if (area_holds(area, site.at))
            try_site(land, site, hash_mix(dice, (uint64_t)i), list);
    }
}

static int back_to_front(const void *a, const void *b)
{
    vec2s first = ((const Decoration *)a)->at;
    vec2s second = ((const Decoration *)b)->at;
    return first.y != second.y ? COMPARE(first.y, second.y) : COMPARE(first.x, second.x);
}

void land_decorations(const Land *land, MapArea area, DecorationList *list)
{
    list->count = 0;
    for (int row = floor_int(area.low.y / SITE_PATTERN);
         row <= floor_int(area.high.y / SITE_PATTERN); row++)
        for (int column = floor_int(area.low.x / SITE_PATTERN);
             column <= floor_int(area.high.x / SITE_PATTERN); column++)
            plant_square(land, area, column, row, list);
    for (int i = 0; i < land->fields.list.count; i++) {
        const Stroke *field = &land->fields.list.items[i];
        Decoration thing = {.at = glms_vec2_lerp(field->a, field->b, 0.5F),
                            .kind = DECORATION_FIELD,
                            .size = 2,
                            .variety = (uint8_t)hash_mix(land->seed, (uint64_t)i)};
        if (area_holds(area, thing.at))
            LIST_PUSH(list, thing);
    }
    LIST_SORT(list, back_to_front);
}
