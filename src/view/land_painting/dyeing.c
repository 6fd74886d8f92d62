#include "view/land_painting/dyeing.h"

#include "view/heraldry.h"

enum { CELLS = SURVEY_SIDE - 1, WHOLE = 256, TONES = 64 };

/* The dye is this many 256ths of a pixel far inside a border, and this many more at the border. */
enum { INLAND_SHARE = 70, BORDER_SHARE = 104 };

enum { GLOW_DEPTH = 5 * DEPTH_UNIT / 2 };

/* Each covering takes this many 256ths of the dye, and of the border's line. */
static const uint32_t DYE_TAKEN[] = {[COVERING_SPARED] = 0,
                                     [COVERING_WATER] = 0,
                                     [COVERING_RAISED] = 150,
                                     [COVERING_GROUND] = WHOLE};
static const float LINE_TAKEN[] = {[COVERING_SPARED] = 0,
                                   [COVERING_WATER] = 0.7F,
                                   [COVERING_RAISED] = 0.8F,
                                   [COVERING_GROUND] = 1};

/* A dye keeps a pixel's lightness and replaces its hue. Plain blending would turn red on grass to
 * mud, flatten the relief and light up the night. */
typedef struct {
    uint32_t tones[TONES];
    uint32_t line, line_on_snow, shadow;
} Dye;

static uint32_t lightness_of(uint32_t pixel)
{
    return ((pixel >> 16 & 0xFF) * 77 + (pixel >> 8 & 0xFF) * 150 + (pixel & 0xFF) * 29) / WHOLE;
}

/* By night a border shines a little, as blue would be lost in the moonlight. */
static Dye dye_of(const Arms *arms, bool by_night)
{
    const float lightest = 165;
    const uint32_t dark_arms = 50;
    bool is_black = lightness_of(arms->colour) < dark_arms;
    Colour bright = colour_mix(arms->colour, arms->bright, 0.6F);
    Colour line = by_night ? colour_mix(arms->bright, COLOUR_WHITE, 0.3F) : bright;
    Dye dye = {.line = is_black ? arms->colour : line,
               .line_on_snow = arms->colour,
               .shadow = is_black ? arms->bright : colour_mix(arms->colour, 0xFF000000U, 0.68F)};
    for (int tone = 0; tone < TONES; tone++) {
        float gain = 0.14F + 0.8F * fminf((float)(tone * WHOLE) / TONES, lightest) /
                                 (float)lightness_of(bright);
        Paint paint = glms_vec4_scale(paint_from_rgb(bright), is_black ? 0.45F * gain : gain);
        dye.tones[tone] = paint_to_rgb(glms_vec4_clamp(paint, 0, 255));
    }
    return dye;
}

static inline uint32_t mixed(uint32_t under, uint32_t over, uint32_t share)
{
    uint32_t red_blue = (under & 0xFF00FF) * (WHOLE - share) + (over & 0xFF00FF) * share;
    uint32_t green = (under & 0xFF00) * (WHOLE - share) + (over & 0xFF00) * share;
    return 0xFF000000U | (red_blue >> 8 & 0xFF00FF) | (green >> 8 & 0xFF00);
}

static inline uint32_t dyed_pixel(uint32_t pixel, const Dye *dye, uint32_t share, Covering covering)
{
    return mixed(pixel, dye->tones[lightness_of(pixel) / (WHOLE / TONES)],
                 share * DYE_TAKEN[covering] / WHOLE);
}

typedef struct {
    PlainChunk plain;
    uint32_t *pixels;
    int side, cell_side;
    int shrink;       /* A pixel stands for this many of the chunk's, each way. */
    float line_width; /* This is in pixels. */
    Dye dyes[MAX_TRIBES];
} Vat;

/* A square between four points of the survey, with one tribe's depths at them. */
typedef struct {
    int left, top;
    float top_left, top_right, bottom_left, bottom_right;
    const Dye *dye;
} DyeCell;

static inline Covering covering_in(const Vat *vat, int x, int y)
{
    return covering_at(vat->plain.coverings, (y * CHUNK_SIDE + x) * vat->shrink);
}

static inline uint32_t share_at(float depth)
{
    float glow = MAX(1 - MAX(depth, 0) * (1.0F / GLOW_DEPTH), 0);
    return INLAND_SHARE + (uint32_t)(BORDER_SHARE * glow * glow);
}

/* How deep inside the border the two ends of a row of a cell's pixels lie. */
typedef struct {
    float left, right;
} RowDepths;

static inline RowDepths depths_of_row(const DyeCell *cell, int row, int rows)
{
    float down = (float)row / (float)rows;
    return (RowDepths){.left = glm_lerp(cell->top_left, cell->bottom_left, down),
                       .right = glm_lerp(cell->top_right, cell->bottom_right, down)};
}

static void dye_inland(const Vat *vat, const DyeCell *cell)
{
    for (int row = 0; row < vat->cell_side; row++) {
        int y = cell->top + row;
        RowDepths depths = depths_of_row(cell, row, vat->cell_side);
        int share = (int)share_at(depths.left) * WHOLE;
        int gain = ((int)share_at(depths.right) * WHOLE - share) / vat->cell_side;
        uint32_t *pixel = vat->pixels + y * vat->side + cell->left;
        for (int x = cell->left; x < cell->left + vat->cell_side; x++, pixel++, share += gain)
            *pixel = dyed_pixel(*pixel, cell->dye, (uint32_t)share / WHOLE, covering_in(vat, x, y));
    }
}

/* `inside` is the pixel's distance from the border. */
static uint32_t bordered_pixel(const Vat *vat, uint32_t pixel, const Dye *dye, float inside,
                               Covering covering)
{
    const uint32_t snow = 185;
    float taken = WHOLE * LINE_TAKEN[covering];
    float shadow = 0.55F * glm_clamp_zo(MIN(inside + 1.6F, 1 - inside));
    float line = 0.95F * glm_clamp_zo(MIN(inside + 0.3F, vat->line_width + 0.5F - inside));
    uint32_t colour = lightness_of(pixel) > snow ? dye->line_on_snow : dye->line;
    return mixed(mixed(pixel, dye->shadow, (uint32_t)(taken * shadow)), colour,
                 (uint32_t)(taken * line));
}

static void dye_border(const Vat *vat, const DyeCell *cell, float slope)
{
    for (int row = 0; row < vat->cell_side; row++) {
        int y = cell->top + row;
        RowDepths depths = depths_of_row(cell, row, vat->cell_side);
        float depth = depths.left;
        float rise = (depths.right - depths.left) / (float)vat->cell_side;
        uint32_t *pixel = vat->pixels + y * vat->side + cell->left;
        for (int x = cell->left; x < cell->left + vat->cell_side; x++, pixel++, depth += rise) {
            float inside = depth / slope;
            Covering covering = covering_in(vat, x, y);
            if (inside > 0)
                *pixel = dyed_pixel(*pixel, cell->dye, share_at(depth), covering);
            if (inside > -2 && inside < vat->line_width + 1)
                *pixel = bordered_pixel(vat, *pixel, cell->dye, inside, covering);
        }
    }
}

/* Dividing a depth by its slope gives pixels, so the line keeps its width round every bend. */
static void dye_for_tribe(const Vat *vat, const DyeCell *cell)
{
    float across = cell->top_right + cell->bottom_right - cell->top_left - cell->bottom_left;
    float down = cell->bottom_left + cell->bottom_right - cell->top_left - cell->top_right;
    float slope = sqrtf(across * across + down * down) / (float)(2 * vat->cell_side) + 1;
    float least =
        MIN(MIN(cell->top_left, cell->top_right), MIN(cell->bottom_left, cell->bottom_right));
    float most =
        MAX(MAX(cell->top_left, cell->top_right), MAX(cell->bottom_left, cell->bottom_right));
    if (least > slope * (vat->line_width + 1))
        dye_inland(vat, cell);
    else if (most > -2 * slope)
        dye_border(vat, cell, slope);
}

static void dye_cell(const Vat *vat, const Depths *corner, int column, int row, int tribes)
{
    DyeCell cell = {.left = column * vat->cell_side, .top = row * vat->cell_side};
    for (int y = cell.top; y < cell.top + vat->cell_side; y++)
        memcpy(vat->pixels + y * vat->side + cell.left,
               vat->plain.picture->pixels + y * vat->side + cell.left,
               (size_t)vat->cell_side * sizeof *vat->pixels);
    for (int t = 0; t < tribes; t++) {
        cell.top_left = corner[0].of_tribe[t];
        cell.top_right = corner[1].of_tribe[t];
        cell.bottom_left = corner[SURVEY_SIDE].of_tribe[t];
        cell.bottom_right = corner[SURVEY_SIDE + 1].of_tribe[t];
        cell.dye = &vat->dyes[t];
        dye_for_tribe(vat, &cell);
    }
}

/* Depths that lie beyond the glow, or far outside, all look alike. */
static bool looks_alike(const Depths *a, const Depths *b)
{
    for (int t = 0; t < MAX_TRIBES; t++) {
        int least = MIN(a->of_tribe[t], b->of_tribe[t]);
        int most = MAX(a->of_tribe[t], b->of_tribe[t]);
        if (least != most && most > -2 * GLOW_DEPTH && least < 2 * GLOW_DEPTH)
            return false;
    }
    return true;
}

static Vat vat_of(PlainChunk plain, const Image *start, const Level *level)
{
    int side = plain.picture->width;
    Vat vat = {.plain = plain,
               .pixels = memory_copy(start->pixels, (size_t)side * (size_t)side, sizeof(uint32_t)),
               .side = side,
               .cell_side = side / CELLS,
               .shrink = CHUNK_SIDE / side};
    vat.line_width = glm_clamp(0.095F * plain.key.scale, 2.4F, 5) / (float)vat.shrink;
    for (int t = 0; t < level->tribe_count; t++)
        vat.dyes[t] = dye_of(arms_of(level, t), level->land.time == TIME_NIGHT);
    return vat;
}

static bool reaches_any(const Depths *depths)
{
    for (int i = 0; i < SURVEY_POINTS; i++)
        for (int t = 0; t < MAX_TRIBES; t++)
            if (depths[i].of_tribe[t] > -GLOW_DEPTH)
                return true;
    return false;
}

static void dye_changes(DyedChunk *dyed, PlainChunk plain, const Level *level, const Depths *depths)
{
    bool changed[SURVEY_POINTS];
    bool any = false;
    for (int i = 0; i < SURVEY_POINTS; i++) {
        changed[i] = !dyed->texture || !looks_alike(&dyed->depths[i], &depths[i]);
        any |= changed[i];
    }
    if (!any)
        return;
    Vat vat = vat_of(plain, dyed->texture ? &dyed->texture->image : plain.picture, level);
    for (int row = 0; row < CELLS; row++) {
        for (int column = 0; column < CELLS; column++) {
            int i = row * SURVEY_SIDE + column;
            if (changed[i] || changed[i + 1] || changed[i + SURVEY_SIDE] ||
                changed[i + SURVEY_SIDE + 1])
                dye_cell(&vat, &depths[i], column, row, level->tribe_count);
        }
    }
    texture_release(dyed->texture);
    dyed->texture =
        texture_create((Image){.width = vat.side, .height = vat.side, .pixels = vat.pixels});
}

void dyed_chunk_follow(DyedChunk *dyed, PlainChunk plain, const Territory *territory)
{
    MapArea area = chunk_area(plain.key);
    if (territory_has_changed(territory, area, dyed->version)) {
        Depths depths[SURVEY_POINTS];
        territory_survey(territory, area, depths);
        if (reaches_any(depths)) {
            dye_changes(dyed, plain, territory->level, depths);
            free(dyed->depths);
            dyed->depths = memory_copy(depths, SURVEY_POINTS, sizeof *depths);
        } else {
            dyed_chunk_free(dyed);
        }
    }
    dyed->version = territory->version;
}

void dyed_chunk_free(DyedChunk *dyed)
{
    texture_release(dyed->texture);
    free(dyed->depths);
    *dyed = (DyedChunk){0};
}
