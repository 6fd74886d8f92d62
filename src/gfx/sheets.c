#include "gfx/sheets.h"

#include <SDL_image.h>
#include <jansson.h>
#include <string.h>

#include "base/list.h"
#include "base/number.h"
#include "base/os.h"
#include "gfx/compact_png.h"

enum { POINT_KINDS = POINT_FIRE + 1 };

static const char *const POINT_NAMES[POINT_KINDS] = {"flag", "smoke", "fire"};

typedef enum { ROW_BODY, ROW_SHADOW_AND_MASK, ROW_COUNT } Row;

struct Sheet {
    char *name, *path;
    int frames;
    float pixels_per_unit;
    SDL_Point anchor;
    LIST(vec2s) points[POINT_KINDS];

    SDL_mutex *lock;      /* Guards what follows. */
    SDL_Surface *picture; /* Left in its palette, which takes a quarter of the memory. */
    bool damaged;
};

struct Sheets {
    LIST(Sheet) by_name;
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
        Sheet sheet = {.name = text_copy(name),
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
    IMG_Init(IMG_INIT_PNG); /* Left to the first load, two threads could race to do it. */
    Sheets *sheets = NEW(Sheets);
    char *path = text_format("%s/index.json", folder);
    json_error_t problem;
    json_t *index = json_load_file(path, 0, &problem);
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
        SDL_FreeSurface(sheet->picture);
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

static Image cut_cell(Sheet *sheet, int frame, Row row)
{
    Image cell = {0};
    SDL_LockMutex(sheet->lock);
    if (!sheet->picture && !sheet->damaged) {
        sheet->picture = compact_png_load(sheet->path);
        sheet->damaged = !sheet->picture;
        if (sheet->damaged)
            fprintf(stderr, "%s: %s\n", sheet->path, IMG_GetError());
    }
    if (sheet->picture) {
        int width = sheet->picture->w / sheet->frames;
        int height = sheet->picture->h / ROW_COUNT;
        cell = image_from_surface(sheet->picture,
                                  (SDL_Rect){frame * width, (int)row * height, width, height});
    }
    SDL_UnlockMutex(sheet->lock);
    return cell;
}

/* Frees the cell. Every frame is scaled from the same corner, so animations do not tremble. */
static Sprite finish(const Sheet *sheet, Image *cell, float pixels_per_unit)
{
    float scale = pixels_per_unit / sheet->pixels_per_unit;
    Image image = image_resample(cell, (SDL_Rect){0, 0, cell->width, cell->height}, scale, scale);
    image_free(cell);
    SDL_Point corner = image_trim(&image);
    return (Sprite){image, (int)lroundf((float)sheet->anchor.x * scale) - corner.x,
                    (int)lroundf((float)sheet->anchor.y * scale) - corner.y};
}

static uint32_t dyed(uint32_t pixel, float mask, uint32_t tribe_rgb)
{
    /* The dye is a little lighter than the tribe's colour, as the cloth is never pure white. */
    const float gain = 1.08F;
    const float lift = 0.06F;
    uint32_t result = pixel & 0xFF000000U;
    for (int shift = 0; shift < 24; shift += 8) {
        float dye = (float)(tribe_rgb >> shift & 0xFF) / 255 * gain + lift;
        long value = lrintf((float)(pixel >> shift & 0xFF) * (1 + mask * (dye - 1)));
        result |= (uint32_t)MIN(value, 255) << shift;
    }
    return result;
}

Sprite sheet_bake_body(Sheet *sheet, int frame, float pixels_per_unit, uint32_t tribe_rgb)
{
    Image body = cut_cell(sheet, frame, ROW_BODY);
    Image masks = cut_cell(sheet, frame, ROW_SHADOW_AND_MASK);
    for (int i = 0; i < MIN(body.width * body.height, masks.width * masks.height); i++) {
        uint32_t mask = masks.pixels[i] >> 8 & 0xFF;
        if (mask)
            body.pixels[i] = dyed(body.pixels[i], (float)mask / 255, tribe_rgb);
    }
    image_free(&masks);
    return finish(sheet, &body, pixels_per_unit);
}

Sprite sheet_bake_shadow(Sheet *sheet, int frame, float pixels_per_unit)
{
    Image cell = cut_cell(sheet, frame, ROW_SHADOW_AND_MASK);
    for (int i = 0; i < cell.width * cell.height; i++) {
        uint32_t strength = cell.pixels[i] >> 16 & 0xFF;
        cell.pixels[i] = (strength * SHADOW_ALPHA / 255) << 24 | SHADOW_RGB;
    }
    return finish(sheet, &cell, pixels_per_unit);
}
