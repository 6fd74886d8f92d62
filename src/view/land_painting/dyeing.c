#include "view/land_painting/dyeing.h"

#include "view/heraldry.h"

enum { CELLS = SURVEY_SIDE - 1, TONES = 64 };

/* The dye is this many 256ths of a pixel far inside a border, and this many more at the border. */
enum { INLAND_SHARE = 70, BORDER_SHARE = 104 };

enum { GLOW_DEPTH = 5 * DEPTH_UNIT / 2 };

/* A covering takes this many 256ths of the dye, and of the border's line. */
typedef struct {
    uint16_t water, raised, ground;
} Uptake;

static const Uptake DYE_TAKEN = {.raised = 150, .ground = WHOLE_SHARE};
static const Uptake LINE_TAKEN = {.water = 179, .raised = 205, .ground = WHOLE_SHARE};

/* A dye keeps a pixel's lightness and replaces its hue. Plain blending would turn red on grass to
 * mud, flatten the relief and light up the night. */
typedef struct {
    uint32_t tones[TONES];
    uint32_t line, line_on_snow, shadow;
} Dye;

static inline Pixels lightnesses(Pixels pixels)
{
    const Halves blue_and_red = (Halves)lanes_repeat(77 << 16 | 29);
    const Halves green = (Halves)lanes_repeat(150);
    Pixels parts = (Pixels)(((Halves)pixels & 0xFF) * blue_and_red + ((Halves)pixels >> 8) * green);
    return ((parts & 0xFFFF) + (parts >> 16)) / WHOLE_SHARE;
}

static uint32_t lightness_of(Colour colour)
{
    return lightnesses(lanes_repeat(colour))[0];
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
               .shadow = is_black ? arms->bright : colour_mix(arms->colour, COLOUR_BLACK, 0.68F)};
    float full = (float)lightness_of(bright);
    for (int tone = 0; tone < TONES; tone++) {
        float gain = 0.14F + 0.8F * MIN((float)(tone * WHOLE_SHARE) / TONES, lightest) / full;
        Paint paint = glms_vec4_scale(paint_from_rgb(bright), is_black ? 0.45F * gain : gain);
        dye.tones[tone] = COLOUR_BLACK | paint_to_rgb(paint);
    }
    return dye;
}

struct DyeRecord {
    Depths depths;         /* The painting shows these. */
    LIST(uint32_t) undyed; /* These are the pixels of each cell that has been dyed, as they were. */
    int kept_until[CELLS *
                   CELLS]; /* A cell's pixels end here in that list. It is 0 for the rest. */
};

typedef struct {
    uint32_t *pixels;
    const uint8_t *coverings;
    const Depths *depths;
    int side, cell_side;
    float line_width; /* This is in pixels. */
    /* At these depths and beyond, a cell is untouched, and dyed evenly. */
    int16_t outside, inland;
    Dye dyes[MAX_TRIBES];
} Vat;

/* A square between four points of the survey, with one tribe's depths at them. */
typedef struct {
    int first_pixel;
    float top_left, top_right, bottom_left, bottom_right;
    const Dye *dye;
} DyeCell;

/* A byte holds the coverings of four pixels. */
static inline Halves uptakes(uint8_t coverings, Uptake uptake)
{
    Halves covering = lanes_share(coverings) * (Halves){64, 64, 16, 16, 4, 4, 1, 1} >> 6 & 3;
    return ((Halves)(covering == COVERING_WATER) & uptake.water) |
           ((Halves)(covering == COVERING_RAISED) & uptake.raised) |
           ((Halves)(covering == COVERING_GROUND) & uptake.ground);
}

/* Both are in 256ths, and the first must be less than the whole. */
static inline Halves part_of(Reals shares, Halves taken)
{
    return lanes_shares((Pixels) __builtin_convertvector(shares, Wholes)) * taken >> 8;
}

static inline Pixels stained(Pixels pixels, const Dye *dye, Reals depths, uint8_t coverings)
{
    Reals glow = 1 - reals_saturate(depths * (1.0F / GLOW_DEPTH));
    Halves shares =
        part_of(INLAND_SHARE + BORDER_SHARE * glow * glow, uptakes(coverings, DYE_TAKEN));
    Pixels tone = lightnesses(pixels) / (WHOLE_SHARE / TONES);
    Pixels tones = {dye->tones[tone[0]], dye->tones[tone[1]], dye->tones[tone[2]],
                    dye->tones[tone[3]]};
    return lanes_mix(pixels, tones, shares & (Halves)(depths > 0));
}

/* `inside` is each pixel's distance from the border. */
static inline Pixels bordered(const Vat *vat, Pixels pixels, const Dye *dye, Reals inside,
                              uint8_t coverings)
{
    enum { SNOW = 185, SHADOW_SHARE = 141, LINE_SHARE = 243 };
    Halves taken = uptakes(coverings, LINE_TAKEN);
    Reals shadow = reals_saturate(inside + 1.6F) * reals_saturate(1 - inside);
    Reals line = reals_saturate(inside + 0.3F) * reals_saturate(vat->line_width + 0.5F - inside);
    Pixels colour = lanes_choose((Wholes)lightnesses(pixels) > SNOW,
                                 lanes_repeat(dye->line_on_snow), lanes_repeat(dye->line));
    pixels = lanes_mix(pixels, lanes_repeat(dye->shadow), part_of(SHADOW_SHARE * shadow, taken));
    return lanes_mix(pixels, colour, part_of(LINE_SHARE * line, taken));
}

/* Dividing a depth by its slope gives pixels, so the line keeps its width round every bend. */
static void dye_for_tribe(const Vat *vat, const DyeCell *cell)
{
    float across = cell->top_right + cell->bottom_right - cell->top_left - cell->bottom_left;
    float down = cell->bottom_left + cell->bottom_right - cell->top_left - cell->top_right;
    float per_pixel = 1 / (float)vat->cell_side;
    float slope = sqrtf(across * across + down * down) * per_pixel / 2 + 1;
    float least =
        MIN(MIN(cell->top_left, cell->top_right), MIN(cell->bottom_left, cell->bottom_right));
    bool has_line = least < MIN(slope * (vat->line_width + 1), (float)vat->inland);
    for (int x = 0; x < vat->cell_side; x += LANES) {
        Reals shares = reals_from(x) * per_pixel;
        Reals depths = cell->top_left + (cell->top_right - cell->top_left) * shares;
        Reals bottom = cell->bottom_left + (cell->bottom_right - cell->bottom_left) * shares;
        Reals rise = (bottom - depths) * per_pixel;
        for (int y = 0; y < vat->cell_side; y++, depths += rise) {
            int first = cell->first_pixel + y * vat->side + x;
            uint8_t coverings = vat->coverings[first / COVERINGS_IN_A_BYTE];
            Pixels pixels = stained(lanes_load(vat->pixels + first), cell->dye, depths, coverings);
            if (has_line)
                pixels = bordered(vat, pixels, cell->dye, depths * (1 / slope), coverings);
            lanes_store(vat->pixels + first, pixels);
        }
    }
}

static inline int16_t least_of_cell(const int16_t *corner)
{
    return (int16_t)MIN(MIN(corner[0], corner[1]),
                        MIN(corner[SURVEY_SIDE], corner[SURVEY_SIDE + 1]));
}

static inline int16_t most_of_cell(const int16_t *corner)
{
    return (int16_t)MAX(MAX(corner[0], corner[1]),
                        MAX(corner[SURVEY_SIDE], corner[SURVEY_SIDE + 1]));
}

/* Gives a cell its own colours back, or keeps them if it still has them. */
static void undye_cell(const Vat *vat, DyeRecord *record, int index, uint32_t *corner)
{
    int count = vat->cell_side * vat->cell_side;
    bool is_kept = record->kept_until[index] > 0;
    if (!is_kept) {
        LIST_RESERVE(&record->undyed, record->undyed.count + count);
        record->kept_until[index] = record->undyed.count += count;
    }
    uint32_t *kept = record->undyed.items + record->kept_until[index] - count;
    for (int y = 0; y < vat->cell_side; y++, corner += vat->side)
        for (int x = 0; x < vat->cell_side; x += LANES, kept += LANES)
            lanes_store(is_kept ? corner + x : kept, lanes_load(is_kept ? kept : corner + x));
}

static void dye_cell(const Vat *vat, DyeRecord *record, int column, int row)
{
    DyeCell cell = {.first_pixel = (row * vat->side + column) * vat->cell_side};
    undye_cell(vat, record, row * CELLS + column, vat->pixels + cell.first_pixel);
    for (int t = 0; t < MAX_TRIBES; t++) {
        const int16_t *corner = &vat->depths->of_tribe[t][row * SURVEY_SIDE + column];
        if (!vat->depths->is_near[t] || most_of_cell(corner) <= vat->outside)
            continue;
        cell.top_left = corner[0];
        cell.top_right = corner[1];
        cell.bottom_left = corner[SURVEY_SIDE];
        cell.bottom_right = corner[SURVEY_SIDE + 1];
        cell.dye = &vat->dyes[t];
        dye_for_tribe(vat, &cell);
    }
}

/* Marks the cells of a row that look different at a tribe's new depths. It has no branches, so that
 * several cells are compared at once. */
static void mark_changes(const Vat *vat, const int16_t *old, const int16_t *new,
                         int16_t *restrict changed)
{
    for (int i = 0; i < CELLS; i++) {
        int below = i + SURVEY_SIDE;
        int differs = (old[i] != new[i]) | (old[i + 1] != new[i + 1]) | (old[below] != new[below]) |
                      (old[below + 1] != new[below + 1]);
        int touched = most_of_cell(old + i) > vat->outside;
        touched |= most_of_cell(new + i) > vat->outside;
        int uneven = least_of_cell(old + i) < vat->inland;
        uneven |= least_of_cell(new + i) < vat->inland;
        changed[i] = (int16_t)(changed[i] | (differs & touched & uneven));
    }
}

static Vat vat_of(const Painting *painting, const Depths *depths)
{
    const float steepest = 19.0F * DEPTH_UNIT; /* Depths change at most this much in a map unit. */
    int side = painting->texture->image.width;
    float kept = (float)side / CHUNK_SIDE;
    float slope = steepest / (painting->key.scale * kept);
    Vat vat = {.pixels = painting->texture->image.pixels,
               .coverings = painting->coverings,
               .depths = depths,
               .side = side,
               .cell_side = side / CELLS,
               .line_width = glm_clamp(0.095F * painting->key.scale, 2.4F, 5) * kept,
               .outside = (int16_t)-MIN(2 * slope, GREATEST_DEPTH)};
    vat.inland = (int16_t)glm_clamp((vat.line_width + 1) * slope, GLOW_DEPTH, GREATEST_DEPTH);
    return vat;
}

static bool is_touched(const Vat *vat)
{
    int16_t most = -GREATEST_DEPTH;
    for (int t = 0; t < MAX_TRIBES; t++)
        for (int i = 0; vat->depths->is_near[t] && i < SURVEY_POINTS; i++)
            most = (int16_t)MAX(most, vat->depths->of_tribe[t][i]);
    return most > vat->outside;
}

static void dye_row(const Vat *vat, DyeRecord *record, Texture *texture, int row)
{
    int16_t changed[CELLS] = {0};
    for (int t = 0; t < MAX_TRIBES; t++)
        if (record->depths.is_near[t] || vat->depths->is_near[t])
            mark_changes(vat, &record->depths.of_tribe[t][row * SURVEY_SIDE],
                         &vat->depths->of_tribe[t][row * SURVEY_SIDE], changed);
    int side = vat->cell_side;
    for (int column = 0; column < CELLS; column++) {
        int first = column;
        for (; column < CELLS && changed[column]; column++)
            dye_cell(vat, record, column, row);
        if (column > first)
            texture_retouch(texture,
                            (SDL_Rect){first * side, row * side, (column - first) * side, side});
    }
}

static void dye_changes(Dyeing *dyeing, const Painting *painting, const Territory *territory)
{
    Depths depths;
    if (territory)
        territory_survey(territory, chunk_area(painting->key), &depths);
    else
        depths_clear(&depths);
    Vat vat = vat_of(painting, &depths);
    for (int t = 0; territory && t < MAX_TRIBES; t++)
        if (depths.is_near[t])
            vat.dyes[t] =
                dye_of(arms_of(territory->level, t), territory->level->land.time == TIME_NIGHT);
    bool touched = is_touched(&vat);
    if (touched && !dyeing->record) {
        dyeing->record = NEW(DyeRecord);
        depths_clear(&dyeing->record->depths);
    }
    for (int row = 0; dyeing->record && row < CELLS; row++)
        dye_row(&vat, dyeing->record, painting->texture, row);
    if (touched)
        dyeing->record->depths = depths;
    else
        dyeing_free(dyeing);
}

void dyeing_follow(Dyeing *dyeing, const Painting *painting, const Territory *territory)
{
    if (territory ? territory_has_changed(territory, chunk_area(painting->key), dyeing->version)
                  : dyeing->record != NULL)
        dye_changes(dyeing, painting, territory);
    dyeing->version = territory ? territory->version : 0;
}

void dyeing_free(Dyeing *dyeing)
{
    if (dyeing->record)
        LIST_FREE(&dyeing->record->undyed);
    free(dyeing->record);
    *dyeing = (Dyeing){0};
}
