#include "screens/campaign/chart.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/random.h"
#include "gfx/text_layout.h"

enum { MIDDLE_WIDTH = 860, MIDDLE_HEIGHT = 720, BANDS = 4 };

/* The painting is scaled in strips of this many pixels, as all at once would stall a page. */
enum { STRIP_ROWS = 192 };

/* These must be the bounds that assets/source/atlas paints. */
static const Rect PAINTING = {-360, -180, 1840, 1080};

/* These are the places that levels/README.md lists, a chapter to each pair of lines. */
static const SDL_FPoint PLACES[CHART_PLACES] = {
    {206, 644}, {196, 538}, {286, 640}, {326, 574}, {300, 510}, {366, 506}, {156, 446}, {56, 404},
    {288, 218}, {584, 322}, {678, 376}, {730, 478}, {576, 414}, {516, 590}, {540, 496}, {424, 380},
    {444, 622}, {362, 634}, {754, 290}, {606, 250}, {446, 92},  {376, 130}, {298, 428}, {486, 506},
    {136, 634}, {788, 560}, {548, 640}, {512, 408}, {662, 604}, {404, 574},
};

typedef enum { NAME_PEOPLE, NAME_LAND, NAME_WATER } NameKind;

static const struct {
    const char *text;
    NameKind kind;
    SDL_FPoint at;
} NAMES[] = {
    {TR_LATER("The Baltic Sea"), NAME_WATER, {436, 16}},
    {TR_LATER("Vistula"), NAME_WATER, {500, 166}},
    {TR_LATER("Oder"), NAME_WATER, {74, 356}},
    {TR_LATER("Lake Gopło"), NAME_WATER, {322, 264}},
    {TR_LATER("Nida"), NAME_WATER, {516, 354}},
    {TR_LATER("San"), NAME_WATER, {792, 456}},
    {TR_LATER("Dunajec"), NAME_WATER, {608, 530}},
    {TR_LATER("The Carpathians"), NAME_LAND, {640, 700}},
    {TR_LATER("The Moravian Gate"), NAME_LAND, {84, 604}},
    {TR_LATER("Wawel"), NAME_LAND, {426, 538}},
    {TR_LATER("Sandomierz"), NAME_LAND, {652, 440}},
    {TR_LATER("Goplans"), NAME_PEOPLE, {426, 220}},
    {TR_LATER("Lendians"), NAME_PEOPLE, {796, 372}},
    {TR_LATER("Opolans"), NAME_PEOPLE, {92, 508}},
    {TR_LATER("Dziadoszans"), NAME_PEOPLE, {150, 322}},
    {TR_LATER("Prussians"), NAME_PEOPLE, {626, 132}},
    {TR_LATER("Great Moravia"), NAME_PEOPLE, {100, 704}},
};

void chart_frame(Chart *chart, Rect room)
{
    chart->zoom = fminf(room.w / MIDDLE_WIDTH, room.h / MIDDLE_HEIGHT);
    Rect middle =
        rect_around(rect_centre(room), MIDDLE_WIDTH * chart->zoom, MIDDLE_HEIGHT * chart->zoom);
    chart->origin = VEC2(middle.x, middle.y);
}

static vec2s in_window(const Chart *chart, SDL_FPoint at)
{
    return glms_vec2_muladds(VEC2(at.x, at.y), chart->zoom, chart->origin);
}

vec2s chart_place(const Chart *chart, int mission)
{
    return in_window(chart, PLACES[mission % CHART_PLACES]);
}

static Phrase band_file(int band)
{
    return phrase("ui/campaign-%d.jpg", band + 1);
}

/* Frees the band. Returns false if it is empty or does not fit. Room for all is made at the first,
 * as moving those before would take longer than decoding one. */
static bool add_band(Image *painting, Image band)
{
    int whole_height = (int)((float)band.width * PAINTING.h / PAINTING.w);
    bool fits = band.height > 0 && painting->height + band.height <= whole_height &&
                (!painting->pixels || band.width == painting->width);
    if (fits) {
        size_t row_bytes = (size_t)band.width * sizeof *band.pixels;
        if (!painting->pixels)
            painting->pixels = memory_resize(NULL, (size_t)whole_height, row_bytes);
        memcpy(painting->pixels + painting->height * band.width, band.pixels,
               (size_t)band.height * row_bytes);
        painting->width = band.width;
        painting->height += band.height;
    }
    image_free(&band);
    return fits;
}

/* Returns whether the painting is whole. Decoding it all at once would stall a browser's page. */
static bool load_painting(Chart *chart, Canvas *canvas)
{
    for (int band = chart->bands; band < BANDS; band++)
        canvas_has_file(canvas, band_file(band).text); /* They download side by side. */
    while (chart->bands < BANDS) {
        if (!add_band(&chart->painting, canvas_load_image(canvas, band_file(chart->bands).text)))
            return false;
        chart->bands++;
        if (canvas->hurried) {
            canvas->late_files++; /* The canvas then asks again in the next frame. */
            return false;
        }
    }
    return true;
}

typedef struct {
    Chart *chart;
    int first_row;
} Strip;

/* Bakes a strip of what the window shows of the painting, anchored at the window's corner. */
static Sprite bake_strip(Bake bake)
{
    const Strip *strip = bake.recipe;
    Chart *chart = strip->chart;
    Canvas *canvas = bake.canvas;
    const Image *painting = &chart->painting;
    if (!load_painting(chart, canvas))
        return (Sprite){0};
    float points = PAINTING.w * chart->zoom / (float)painting->width; /* A pixel is this wide. */
    vec2s corner = in_window(chart, (SDL_FPoint){PAINTING.x, PAINTING.y});
    SDL_Rect window = {(int)(-corner.x / points) - 1, (int)(-corner.y / points) - 1,
                       (int)(canvas->bounds.w / points) + 4, (int)(canvas->bounds.h / points) + 4};
    SDL_Rect part;
    SDL_IntersectRect(&window, &(SDL_Rect){0, 0, painting->width, painting->height}, &part);
    vec2s offset = glms_vec2_muladds(VEC2(part.x, part.y), points, corner);
    float scale = points * canvas->scale;
    return (Sprite){image_resample_rows(painting, part, scale, scale, strip->first_row, STRIP_ROWS),
                    (int)lroundf(-offset.x * canvas->scale),
                    (int)lroundf(-offset.y * canvas->scale) - strip->first_row};
}

static void write_name(Canvas *canvas, vec2s at, const char *text, TextStyle type)
{
    static const SDL_FPoint HALO[] = {{-1, 0}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {0, 2}};
    TextStyle halo = type;
    halo.colour = colour_faded(COLOUR_INK, 0.7F);
    for (int i = 0; i < COUNT_OF(HALO); i++)
        text_draw_at(canvas, VEC2(at.x + HALO[i].x, at.y + HALO[i].y), text, halo);
    text_draw_at(canvas, at, text, type);
}

void chart_draw(Chart *chart, Canvas *canvas)
{
    SDL_Rect window = canvas_pixels(canvas, canvas->bounds);
    uint64_t key = hash_text(hash_mix((uint64_t)window.w, (uint64_t)window.h),
                             phrase("chart %f", canvas->scale).text);
    canvas_fill(canvas, canvas->bounds, COLOUR_INK);
    /* The first strip begins a little above the window, so one more may be needed at its foot. */
    for (int row = 0; row < window.h + STRIP_ROWS; row += STRIP_ROWS) {
        Strip strip = {.chart = chart, .first_row = row};
        Picture picture =
            canvas_pixel_picture(canvas, hash_mix(key, (uint64_t)row), bake_strip, &strip);
        canvas_put(canvas, picture, VEC2(0, 0), 1);
    }
}

static TextStyle type_of_name(const Chart *chart, int name)
{
    const TextStyle types[] = {[NAME_PEOPLE] = BOLD(19, COLOUR_LINEN, ALIGN_CENTRE),
                               [NAME_LAND] = BOLD(14, COLOUR_LINEN, ALIGN_CENTRE),
                               [NAME_WATER] = BOLD(14, 0xFFCDF2F4U, ALIGN_CENTRE)};
    TextStyle type = types[NAMES[name].kind];
    type.size = roundf(type.size * sqrtf(chart->zoom));
    return type;
}

/* A compact map has room only for the peoples. */
static bool is_written(const Canvas *canvas, int name)
{
    return !canvas->compact || NAMES[name].kind == NAME_PEOPLE;
}

void chart_write_names(const Chart *chart, Canvas *canvas)
{
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (is_written(canvas, i))
            write_name(canvas, in_window(chart, NAMES[i].at), tr(NAMES[i].text),
                       type_of_name(chart, i));
}

RectList chart_name_boxes(const Chart *chart, Canvas *canvas)
{
    RectList boxes = {0};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        if (!is_written(canvas, i))
            continue;
        TextStyle type = type_of_name(chart, i);
        float width = text_width(canvas, tr(NAMES[i].text), type) + type.size / 2;
        LIST_PUSH(&boxes, rect_around(in_window(chart, NAMES[i].at), width, 1.4F * type.size));
    }
    return boxes;
}

void chart_free(Chart *chart)
{
    image_free(&chart->painting);
}
