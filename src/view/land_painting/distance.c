/* The distance is painted a column of pixels at a time, from the farthest range to the nearest.
 * The numbers are strengths and distances, chosen by eye. */

#include "view/land_painting/distance.h"

#include "base/random.h"
#include "land/noise.h"

enum { RANGES = 4 };
#define PEAK_SPACING 5.6F

typedef struct {
    const Scenery *scenery;
    uint32_t seed;
    float horizon;
    float x, top; /* Where the first pixel is on the map. */
    float per_pixel;
    int rows;
    Paint paints[CHUNK_SIDE];
} DistanceColumn;

static float y_of_row(const DistanceColumn *column, int row)
{
    return column->top + (float)row * column->per_pixel;
}

static int first_row_below(const DistanceColumn *column, float y)
{
    return floor_int(glm_clamp((y - column->top) / column->per_pixel, 0, CHUNK_SIDE));
}

/* From 0 to 1 over the width of a pixel, as a distance down the map passes 0. */
static float past(const DistanceColumn *column, float distance)
{
    return glm_clamp_zo(0.5F + distance / column->per_pixel);
}

static Paint sky_paint(const Paint *paints, float above_horizon)
{
    Paint paint = paints[PAINT_SKY_LOW];
    /* Straight from gold to blue it would pass through grey, so it is paler on the way. */
    float height = ramp(-1, 9, above_horizon);
    paint_over(&paint, paints[PAINT_SKY_HIGH], height);
    return glms_vec4_scale(paint, 1 + 0.3F * height * (1 - height));
}

/* Nearer ranges are darker. */
static Paint range_paint(const Paint *paints, int range)
{
    Paint paint = paints[PAINT_HAZE];
    paint_over(&paint, paints[PAINT_FAR_HILLS], 0.4F + 0.6F * (float)range / (RANGES - 1));
    return paint;
}

/* A peak or a range of hills, where it crosses the column. Heights are on the map. */
typedef struct {
    int range;
    float edge;     /* It hides the sky below this. */
    float top;      /* This is a peak's summit, or a hill's crest under its woods. */
    int first, end; /* It shows in these rows. */
    uint32_t seed;  /* This and the rest are of a peak only. */
    float across;   /* The column is this far to the right of the summit. */
} Silhouette;

static float foot_of(const DistanceColumn *column, int range)
{
    return column->horizon + 2.9F + 2.4F * (float)range;
}

static Silhouette find_peak(const DistanceColumn *column, int range, int index)
{
    Random random = {hash_mix(column->seed + (uint64_t)range, (uint64_t)index)};
    Silhouette peak = {.range = range, .seed = (uint32_t)random_next(&random)};
    peak.across = column->x - ((float)index + random_between(&random, 0.1F, 0.9F)) * PEAK_SPACING;
    peak.top = foot_of(column, range) - random_between(&random, 2.9F, 5.4F);
    peak.edge = peak.top + 0.95F * fabsf(peak.across) +
                0.42F * zigzag(peak.seed, peak.across * 1.1F) * MIN(fabsf(peak.across), 1);
    return peak;
}

/* A peak has a lit side and a shaded one, a cap of snow, and its foot in haze. */
static void paint_peak(DistanceColumn *column, const Silhouette *peak)
{
    const Paint *paints = column->scenery->palette.paints;
    float foot = foot_of(column, peak->range);
    float snow_line = peak->top + 1.25F - 0.2F * (float)peak->range +
                      0.6F * zigzag(~peak->seed, peak->across * 2.3F);
    Paint shaded = range_paint(paints, peak->range);
    for (int row = peak->first; row < peak->end; row++) {
        float y = y_of_row(column, row);
        float below = y - peak->top;
        float sunward = 0.14F * below - peak->across;
        if (fabsf(sunward) < 0.6F)
            sunward += 0.2F * MIN(below, 2.5F) * zigzag(peak->seed * 3, below * 1.2F);
        float lit = past(column, 1.5F * sunward);
        Paint paint = shaded;
        paint_over(&paint, paints[PAINT_SKY_LOW], 0.3F * lit);
        Paint snow = paints[PAINT_SNOW];
        paint_over(&snow, paints[PAINT_SKY_HIGH], 0.45F * (1 - lit));
        paint_over(&paint, snow, 0.85F * past(column, snow_line - y));
        paint_over(&paint, paints[PAINT_HAZE], 0.9F * ramp(foot - 2.8F, foot + 1.2F, y));
        paint_over(&column->paints[row], paint, past(column, y - peak->edge));
    }
}

/* The nearer hills have woods along their crests. */
static Silhouette find_hills(const DistanceColumn *column, int range)
{
    uint32_t seed = column->seed + (uint32_t)range * 977;
    vec2s at = VEC2(column->x, 0);
    float crest = column->horizon - 1.7F + 0.85F * (float)range + 1.1F * rough_noise(seed, at, 11);
    float woods = ramp(0, 0.3F, noise(~seed, at, 4)) * 0.07F * (float)range;
    return (Silhouette){
        .range = range, .top = crest, .edge = crest - woods * (1 + zigzag(seed, column->x * 7))};
}

static void paint_hills(DistanceColumn *column, const Silhouette *hills)
{
    const Paint *paints = column->scenery->palette.paints;
    for (int row = hills->first; row < hills->end; row++) {
        float y = y_of_row(column, row);
        Paint paint = range_paint(paints, hills->range);
        paint_over(&paint, paints[PAINT_HAZE], 0.6F * ramp(0, 2.2F, y - hills->top));
        paint_over(&column->paints[row], paint, past(column, y - hills->edge));
    }
}

/* A low sun or the moon stands left of the middle, where no panel covers it. */
static void paint_heavens(DistanceColumn *column, int rows)
{
    const Paint white = paint_from_rgb(0xFFFFFF);
    const float star_cell = 0.7F;
    const Land *land = column->scenery->land;
    bool night = land->time == TIME_NIGHT;
    vec2s disc = VEC2(glm_lerp(land->opening.low.x, land->opening.high.x, 0.27F),
                      column->horizon - (night ? 3.4F : 2));
    for (int row = 0; row < rows; row++) {
        vec2s at = VEC2(column->x, y_of_row(column, row));
        float away = glms_vec2_norm(VEC2(at.x - disc.x, (at.y - disc.y) * GROUND_SQUASH));
        float halo = ramp(night ? 4 : 9, 0, away);
        float light = 0.55F * halo * halo + past(column, 1.5F * (0.85F - away));
        if (night) {
            vec2s cell = VEC2(floor_int(at.x / star_cell), floor_int(at.y / star_cell));
            Random random = {hash_mix(column->seed + (uint64_t)(int)cell.x, (uint64_t)(int)cell.y)};
            cell.x += random_between(&random, 0.2F, 0.8F);
            cell.y += random_between(&random, 0.2F, 0.8F);
            light += MAX(random_between(&random, -1.5F, 1.5F), 0) *
                     ramp(0.09F, 0, glms_vec2_distance(at, glms_vec2_scale(cell, star_cell)));
        }
        paint_over(&column->paints[row], white, MIN(light, 1));
    }
}

static void paint_high_clouds(DistanceColumn *column, int rows)
{
    const Paint *paints = column->scenery->palette.paints;
    Paint cloud = paints[PAINT_SKY_LOW];
    paint_over(&cloud, paints[PAINT_SNOW], column->scenery->land->time == TIME_DAY ? 0.8F : 0.2F);
    for (int row = 0; row < rows; row++) {
        float y = y_of_row(column, row);
        float above = column->horizon - y;
        if (above > 2 && above < 12)
            paint_over(
                &column->paints[row], cloud,
                0.7F * ramp(2, 4, above) * ramp(12, 8, above) *
                    ramp(0.2F, 0.7F, rough_noise(column->seed, VEC2(0.16F * column->x, y), 1.5F)));
    }
}

static void paint_sky(DistanceColumn *column, int rows)
{
    const Land *land = column->scenery->land;
    for (int row = 0; row < rows; row++)
        column->paints[row] =
            sky_paint(column->scenery->palette.paints, column->horizon - y_of_row(column, row));
    if (land->time != TIME_DAY && (land->weather == WEATHER_CLEAR || land->weather == WEATHER_MIST))
        paint_heavens(column, rows);
    paint_high_clouds(column, rows);
}

static void paint_column(DistanceColumn *column)
{
    enum { PEAKS_IN_REACH = 3, SOFT_ROWS = 2 };
    const Land *land = column->scenery->land;
    bool has_peaks = land->skyline == SKYLINE_PEAKS;
    int each = has_peaks ? PEAKS_IN_REACH : 1;
    /* Across the sea, only the farthest range shows. */
    int count = each * (land->sea == SEA_NORTH ? 1 : RANGES);
    Silhouette shapes[RANGES * PEAKS_IN_REACH];
    int unhidden = column->rows;
    for (int i = count - 1; i >= 0; i--) {
        Silhouette *shape = &shapes[i];
        *shape = has_peaks ? find_peak(column, i / each,
                                       floor_int(column->x / PEAK_SPACING) - 1 + i % each)
                           : find_hills(column, i);
        shape->first = first_row_below(column, shape->edge);
        shape->end = unhidden;
        unhidden = MIN(unhidden, shape->first + SOFT_ROWS);
    }
    paint_sky(column, unhidden);
    for (int i = 0; i < count; i++)
        (has_peaks ? paint_peak : paint_hills)(column, &shapes[i]);
}

bool distance_hides(const Easel *easel, int end_row)
{
    for (int x = 0; x < CHUNK_SIDE; x++) {
        vec2s at = easel_to_map(easel, (float)x + 0.5F, (float)end_row + 1);
        if (at.y > land_skyline(easel->scenery->land, at.x))
            return false;
    }
    return true;
}

void distance_paint(Easel *easel)
{
    const float unreachable = -30;
    const Land *land = easel->scenery->land;
    if (land->skyline == SKYLINE_NONE)
        return;
    DistanceColumn column = {.scenery = easel->scenery,
                             .seed = paint_seed(easel->scenery, NOISE_DISTANCE),
                             .horizon = land->horizon,
                             .top = easel_to_map(easel, 0, 0.5F).y,
                             .per_pixel = 1 / (easel->scale * GROUND_SQUASH)};
    for (int x = 0; x < CHUNK_SIDE; x++) {
        column.x = easel_to_map(easel, (float)x + 0.5F, 0).x;
        float edge = land_skyline(land, column.x);
        column.rows = first_row_below(&column, edge + 1.5F * column.per_pixel);
        if (column.rows > 0)
            paint_column(&column);
        for (int row = 0; row < column.rows; row++) {
            int i = row * CHUNK_SIDE + x;
            float ground = past(&column, y_of_row(&column, row) - edge);
            paint_over(&column.paints[row], paint_from_rgb(easel->pixels[i]), ground);
            easel->pixels[i] = surface_pixel(
                column.paints[row], ground < 0.5F ? SURFACE_SKY : surface_of(easel->pixels[i]));
            easel->elevations[i] = ground < 0.5F ? unreachable : easel->elevations[i];
        }
    }
}

/* Cloud lies in banks behind the low parts of the skyline, and laps a little over it. */
static void add_cloud(Paint *paint, const Scenery *scenery, vec2s at, float inland, float bank)
{
    float body = bank - fabsf(inland + 1.3F) / 2.4F;
    if (body < -0.5F)
        return;
    float billow = rough_noise(paint_seed(scenery, NOISE_CLOUDS), VEC2(at.x, 1.15F * at.y), 1.5F);
    Paint cloud = scenery->palette.paints[PAINT_SNOW];
    paint_over(&cloud, range_paint(scenery->palette.paints, 0),
               ramp(-1.7F, 0.5F, inland - 0.9F * billow));
    paint_over(paint, cloud, 0.9F * ramp(0, 0.55F, body + 0.45F * billow));
}

void distance_veil(Easel *easel)
{
    const float depth = 7;
    const Scenery *scenery = easel->scenery;
    const Land *land = scenery->land;
    if (land->skyline == SKYLINE_NONE)
        return;
    for (int x = 0; x < CHUNK_SIDE; x++) {
        vec2s at = easel_to_map(easel, (float)x + 0.5F, 0);
        float edge = land_skyline(land, at.x);
        float low = ramp(1, 5, edge - land->horizon);
        float bank = land->skyline == SKYLINE_PEAKS
                         ? 1.15F * low - 0.6F + 0.6F * noise(scenery->seed, VEC2(at.x, 0), 6)
                         : -1;
        float haze = land->skyline == SKYLINE_PEAKS ? 0.14F + 0.36F * low : 0.45F;
        for (int y = 0; y < CHUNK_SIDE; y++) {
            at.y = easel_to_map(easel, 0, (float)y + 0.5F).y;
            if (at.y > edge + depth)
                break;
            uint32_t *pixel = &easel->pixels[y * CHUNK_SIDE + x];
            Surface surface = surface_of(*pixel);
            Paint paint = paint_from_rgb(*pixel);
            float nearness = ramp(depth, -2, at.y - edge);
            if (surface != SURFACE_SKY)
                paint_over(&paint, scenery->palette.paints[PAINT_HAZE], haze * nearness * nearness);
            add_cloud(&paint, scenery, at, at.y - edge, bank);
            *pixel = surface_pixel(paint, surface);
        }
    }
}

Paint distance_colour(const Scenery *scenery, vec2s at)
{
    float above = scenery->land->horizon - at.y;
    Paint paint = range_paint(scenery->palette.paints, 0);
    paint_over(&paint, sky_paint(scenery->palette.paints, above), ramp(0, 3, above));
    return paint;
}
