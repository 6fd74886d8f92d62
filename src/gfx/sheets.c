#include "gfx/sheets.h"

#include <SDL_image.h>
#include <jansson.h>
#include <string.h>

#include "base/list.h"
#include "base/number.h"
#include "base/os.h"
#include "gfx/sheet_pixels.h"

enum { POINT_KINDS = POINT_IDOL + 1 };

static const char *const POINT_NAMES[POINT_KINDS] = {"flag", "smoke", "fire", "blaze", "idol"};

struct Sheet {
    Sheets *owner;
    char *name, *path;
    int frames;
    float pixels_per_unit;
    SDL_Point anchor;
    LIST(vec2s) points[POINT_KINDS];

    SDL_mutex *lock; /* The lock guards the setting of what follows, which happens once. */
    SheetPixels *pixels;
    bool damaged;
};

struct Sheets {
    LIST(Sheet) by_name;
    int misses; /* It changes only where there are no threads. */
};

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const Sheet *)a)->name, ((const Sheet *)b)->name);
}

static void read_points(Sheet *sheet, json_t *points)
{
    for (int kind = 0; kind < POINT_KINDS; kind++) {
        size_t i = 0;
        json_t *pair = NULL;
        json_array_foreach (json_object_get(points, POINT_NAMES[kind]), i, pair) {
            vec2s pixels = {{(float)json_number_value(json_array_get(pair, 0)),
                             (float)json_number_value(json_array_get(pair, 1))}};
            LIST_PUSH(&sheet->points[kind], glms_vec2_divs(pixels, sheet->pixels_per_unit));
        }
    }
}

static bool read_sheet(Sheet *sheet, json_t *entry, Error *error)
{
    if (json_unpack(entry, "{s:i, s:[ii]}", "frames", &sheet->frames, "anchor", &sheet->anchor.x,
                    &sheet->anchor.y) != 0 ||
        sheet->frames < 1)
        return error_set(error, "the sheet \"%s\" needs frames and an anchor", sheet->name);
    if (!os_file_exists(sheet->path))
        return error_set(error, "%s is missing", sheet->path);
    read_points(sheet, json_object_get(entry, "points"));
    return true;
}

static bool read_index(Sheets *sheets, const char *folder, json_t *index, Error *error)
{
    json_t *entries = json_object_get(index, "sheets");
    float pixels_per_unit = (float)json_number_value(json_object_get(index, "pixels_per_unit"));
    if (json_object_size(entries) == 0 || pixels_per_unit <= 0)
        return error_set(error, "it needs pixels_per_unit and sheets");
    const char *name = NULL;
    json_t *entry = NULL;
    json_object_foreach (entries, name, entry) {
        Sheet sheet = {.owner = sheets,
                       .name = text_copy(name),
                       .path = text_format("%s/%s.png", folder, name),
                       .pixels_per_unit = pixels_per_unit,
                       .lock = SDL_CreateMutex()};
        bool good = read_sheet(&sheet, entry, error);
        LIST_PUSH(&sheets->by_name, sheet);
        if (!good)
            return false;
    }
    LIST_SORT(&sheets->by_name, compare_names);
    return true;
}

Sheets *sheets_open(const char *folder, Error *error)
{
    enum { MOST_INDEX_BYTES = 1 << 24 };
    /* If this were left to the first load, two threads could race to do it. */
    IMG_Init(IMG_INIT_PNG);
    Sheets *sheets = NEW(Sheets);
    char *path = text_format("%s/index.json", folder);
    Bytes text = {0};
    json_error_t problem = {0};
    json_t *index = os_read_file(path, MOST_INDEX_BYTES, &text, error)
                        ? json_loads(text.items, 0, &problem)
                        : NULL;
    LIST_FREE(&text);
    if (!(index ? read_index(sheets, folder, index, error)
                : error_set(error, "%s", problem.text))) {
        error_prefix(error, path);
        sheets_free(sheets);
        sheets = NULL;
    }
    json_decref(index);
    free(path);
    return sheets;
}

void sheets_free(Sheets *sheets)
{
    if (!sheets)
        return;
    for (int i = 0; i < sheets->by_name.count; i++) {
        Sheet *sheet = &sheets->by_name.items[i];
        for (int kind = 0; kind < POINT_KINDS; kind++)
            LIST_FREE(&sheet->points[kind]);
        sheet_pixels_free(sheet->pixels);
        SDL_DestroyMutex(sheet->lock);
        free(sheet->path);
        free(sheet->name);
    }
    LIST_FREE(&sheets->by_name);
    free(sheets);
}

static int compare_name_to_sheet(const void *name, const void *sheet)
{
    return strcmp(name, ((const Sheet *)sheet)->name);
}

Sheet *sheets_find(Sheets *sheets, const char *name)
{
    return bsearch(name, sheets->by_name.items, (size_t)sheets->by_name.count, sizeof(Sheet),
                   compare_name_to_sheet);
}

int sheet_frames(const Sheet *sheet)
{
    return sheet->frames;
}

int sheet_points(const Sheet *sheet, SheetPoint kind, const vec2s **offsets)
{
    *offsets = sheet->points[kind].items;
    return sheet->points[kind].count;
}

static void decode(Sheet *sheet)
{
    Error error = {0};
    sheet->pixels = sheet_pixels_load(sheet->path, sheet->frames, &error);
    sheet->damaged = !sheet->pixels;
    if (sheet->damaged)
        fprintf(stderr, "%s\n", error.message);
}

bool sheet_has_arrived(const Sheet *sheet)
{
    if (os_data_has_arrived(sheet->path))
        return true;
    sheet->owner->misses++;
    return false;
}

int sheets_misses(const Sheets *sheets)
{
    return sheets->misses;
}

void sheet_prepare(Sheet *sheet)
{
    SDL_LockMutex(sheet->lock);
    if (!sheet->pixels && !sheet->damaged && sheet_has_arrived(sheet))
        decode(sheet);
    SDL_UnlockMutex(sheet->lock);
}

/* Returns an empty image if the sheet is damaged or has not arrived. */
static Image blank_cell(Sheet *sheet)
{
    sheet_prepare(sheet);
    const SheetPixels *pixels = sheet->pixels;
    return pixels ? image_create(pixels->cell_width, pixels->cell_height) : (Image){0};
}

static SheetLine cell_line(const Sheet *sheet, int frame, SheetRow row, int y)
{
    return sheet_pixels_cell(sheet->pixels, CLAMP(frame, 0, sheet->frames - 1), row)[y];
}

/* Frees the cell. Every frame is scaled from the same corner, so animations do not tremble. */
static Sprite finish(const Sheet *sheet, Image *cell, float pixels_per_unit)
{
    float scale = pixels_per_unit / sheet->pixels_per_unit;
    Image image = image_resample(cell, (SDL_Rect){0, 0, cell->width, cell->height}, scale, scale);
    image_free(cell);
    SDL_Point corner = image_trim(&image);
    return (Sprite){.image = image,
                    .anchor_x = (int)lroundf((float)sheet->anchor.x * scale) - corner.x,
                    .anchor_y = (int)lroundf((float)sheet->anchor.y * scale) - corner.y};
}

enum { CHANNELS = 3, DYE_BITS = 16 };

/* A pixel that is wholly masked gains this share of itself in each channel. */
typedef struct {
    int32_t change[CHANNELS];
} Dye;

static Dye dye_of(uint32_t tribe_rgb)
{
    /* The dye is a little lighter than the tribe's colour, as the cloth is never pure white. */
    const float gain = 1.08F;
    const float lift = 0.06F;
    Dye dye;
    for (int c = 0; c < CHANNELS; c++) {
        float share = (float)(tribe_rgb >> 8 * c & 0xFF) / 255 * gain + lift;
        dye.change[c] = (int32_t)lroundf((share - 1) * (1 << DYE_BITS));
    }
    return dye;
}

static uint32_t dyed(uint32_t pixel, int32_t mask, const Dye *dye)
{
    uint32_t result = pixel & 0xFF000000U;
    for (int c = 0; c < CHANNELS; c++) {
        uint32_t share = (uint32_t)((1 << DYE_BITS) + mask * dye->change[c] / 255);
        uint32_t value = ((pixel >> 8 * c & 0xFF) * share + (1 << DYE_BITS) / 2) >> DYE_BITS;
        result |= MIN(value, 255U) << 8 * c;
    }
    return result;
}

Sprite sheet_bake_body(Sheet *sheet, int frame, float pixels_per_unit, uint32_t tribe_rgb)
{
    Image cell = blank_cell(sheet);
    Dye dye = dye_of(tribe_rgb);
    for (int y = 0; y < cell.height; y++) {
        const uint32_t *palette = sheet->pixels->palette;
        const uint8_t *indices = sheet->pixels->indices.items;
        SheetLine body = cell_line(sheet, frame, ROW_BODY, y);
        SheetLine masks = cell_line(sheet, frame, ROW_SHADOW_AND_MASK, y);
        for (int x = body.left; x < body.right; x++) {
            uint32_t pixel = palette[indices[body.first + x - body.left]];
            int32_t mask = (uint8_t)(palette[indices[masks.first + x - masks.left]] >> 8);
            cell.pixels[y * cell.width + x] = mask ? dyed(pixel, mask, &dye) : pixel;
        }
    }
    return finish(sheet, &cell, pixels_per_unit);
}

Sprite sheet_bake_shadow(Sheet *sheet, int frame, float pixels_per_unit)
{
    Image cell = blank_cell(sheet);
    for (int y = 0; y < cell.height; y++) {
        const uint32_t *palette = sheet->pixels->palette;
        SheetLine line = cell_line(sheet, frame, ROW_SHADOW_AND_MASK, y);
        const uint8_t *indices = sheet->pixels->indices.items + line.first;
        for (int x = line.left; x < line.right; x++) {
            uint32_t depth = palette[indices[x - line.left]] >> 16 & 0xFF;
            cell.pixels[y * cell.width + x] = depth * SHADOW_ALPHA / 255 << 24 | SHADOW_RGB;
        }
    }
    return finish(sheet, &cell, pixels_per_unit);
}
