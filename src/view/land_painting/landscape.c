#include "view/land_painting/landscape.h"

#include "view/land_painting/chunks.h"
#include "view/land_painting/ground.h"
#include "view/land_painting/shimmer.h"

enum { SKETCH_WIDTH = 80, SKETCH_HEIGHT = 48 };

/* In pixels round the window: how far to paint ahead of a pan, and how far to remember. */
enum { PREFETCH_MARGIN = 128, KEEP_MARGIN = 200 };

enum { FRAMES_BEFORE_REST = 120 };

struct Landscape {
    Scenery scenery;
    ChunkPainter *chunk_painter;
    Shimmer *shimmer;
    Chunks sharp; /* What is being painted, at the camera's scale once that settles. */
    Chunks stale; /* An earlier scale, which stands in until then. */
    Chunks wide;  /* The widest view so far, which stands in while zooming back out. */
    Camera previous;
    bool moving;       /* Smooth frames then matter more than a sharp picture. */
    bool panned;       /* Since the scale last changed. */
    ChunkKeys missing; /* These include the chunks whose fires have changed. */
    int idle_frames;   /* Nothing has been missing for this many. */
    Polyline fires;
    const Territory *territory;
    const Sheet *late_sheet; /* The sharp chunks are painted again when this arrives. */
};

Landscape *landscape_create(const Land *land, Sheets *sheets, JobQueue *jobs)
{
    Landscape *landscape = NEW(Landscape);
    landscape->scenery = scenery_of(land, sheets);
    landscape->chunk_painter = chunk_painter_create(&landscape->scenery, jobs);
    landscape->shimmer = shimmer_create(&landscape->scenery);
    return landscape;
}

void landscape_free(Landscape *landscape)
{
    if (!landscape)
        return;
    chunk_painter_free(landscape->chunk_painter);
    shimmer_free(landscape->shimmer);
    chunks_clear(&landscape->sharp);
    chunks_clear(&landscape->stale);
    chunks_clear(&landscape->wide);
    LIST_FREE(&landscape->missing);
    LIST_FREE(&landscape->fires);
    free(landscape);
}

void landscape_put_out_fires(Landscape *landscape)
{
    landscape->fires.count = 0;
}

void landscape_light_fire(Landscape *landscape, vec2s at)
{
    if (landscape->scenery.grade.firelight > 0)
        LIST_PUSH(&landscape->fires, at);
}

void landscape_show_territory(Landscape *landscape, const Territory *territory)
{
    landscape->territory = territory;
}

static float stretch_of(const Chunks *chunks, const Camera *camera)
{
    return chunks->scale > 0 ? fmaxf(chunks->scale / camera->scale, camera->scale / chunks->scale)
                             : INFINITY;
}

static bool fills_window(const Chunks *chunks, const Camera *camera)
{
    return chunks_cover(chunks, chunks_in_view(chunks, camera, 0));
}

/* A grid that begins at the window's corner fills it with a quarter fewer chunks. */
static SDL_Point grid_for(const Landscape *landscape, const Camera *camera)
{
    vec2s origin = camera_origin(camera);
    return camera->scale == landscape->wide.scale ? landscape->wide.grid
                                                  : (SDL_Point){-(int)origin.x, -(int)origin.y};
}

static void start_scale(Landscape *landscape, float scale, SDL_Point grid)
{
    if (landscape->missing.count == 0 ||
        landscape->sharp.list.count > landscape->stale.list.count / 2) {
        chunks_clear(&landscape->stale);
        landscape->stale = landscape->sharp;
    } else {
        chunks_clear(&landscape->sharp);
    }
    landscape->sharp = (Chunks){.scale = scale, .grid = grid};
    if (landscape->wide.scale == 0 || scale < landscape->wide.scale) {
        chunks_clear(&landscape->wide);
        landscape->wide = (Chunks){.scale = scale, .grid = grid};
    }
}

/* Starts on the camera's scale when that has settled, or when a long zoom has left the picture
 * far behind. */
static void follow_zoom(Landscape *landscape, const Camera *camera, bool wait)
{
    const float behind = 2;
    const float far_behind = 3;
    float stretch = stretch_of(&landscape->sharp, camera);
    bool steady = camera->scale == landscape->previous.scale;
    bool idle = landscape->missing.count == 0;
    if (stretch > 1 && (wait || steady || stretch > (idle ? behind : far_behind)))
        start_scale(landscape, camera->scale, grid_for(landscape, camera));
    landscape->moving = !steady || !glms_vec2_eqv(camera->centre, landscape->previous.centre);
    landscape->panned = steady && (landscape->panned || landscape->moving);
    landscape->previous = *camera;
}

static void forget_far_chunks(Landscape *landscape, const Camera *camera)
{
    Camera widest = *camera;
    widest.scale = landscape->wide.scale;
    chunks_keep_only(&landscape->sharp, chunks_in_view(&landscape->sharp, camera, KEEP_MARGIN));
    chunks_keep_only(&landscape->stale, chunks_in_view(&landscape->stale, camera, 0));
    chunks_keep_only(&landscape->wide, chunks_in_view(&landscape->wide, &widest, 2 * KEEP_MARGIN));
    chunks_halve_one(&landscape->wide, landscape->territory);
}

static bool is_missing(const Landscape *landscape, SDL_Point place)
{
    const Chunk *chunk = chunks_find(&landscape->sharp, place);
    ChunkKey key = chunks_key(&landscape->sharp, place);
    return !chunk || chunk->painting.fires != fires_reaching(&landscape->fires, key, NULL);
}

static bool is_final(const Landscape *landscape, const Camera *camera)
{
    SDL_Rect places = chunks_in_view(&landscape->sharp, camera, 0);
    if (landscape->sharp.scale != camera->scale || landscape->late_sheet)
        return false;
    for (int i = 0; i < places.w * places.h; i++)
        if (is_missing(landscape,
                       (SDL_Point){.x = places.x + i % places.w, .y = places.y + i / places.w}))
            return false;
    return true;
}

/* Lists what is missing in rings, from the middle outwards. */
static void list_missing(Landscape *landscape, SDL_Rect places)
{
    landscape->missing.count = 0;
    for (int inset = (MIN(places.w, places.h) - 1) / 2; inset >= 0; inset--) {
        for (int i = 0; i < places.w * places.h; i++) {
            int x = i % places.w;
            int y = i / places.w;
            SDL_Point place = {places.x + x, places.y + y};
            if (MIN(MIN(x, places.w - 1 - x), MIN(y, places.h - 1 - y)) == inset &&
                is_missing(landscape, place))
                LIST_PUSH(&landscape->missing, chunks_key(&landscape->sharp, place));
        }
    }
}

static void collect(Landscape *landscape, bool wait)
{
    Painting painting;
    while (chunk_painter_collect(landscape->chunk_painter, wait, &painting)) {
        chunks_add(&landscape->sharp, painting.late_sheet ? NULL : &landscape->wide, painting,
                   landscape->territory);
        if (painting.late_sheet)
            landscape->late_sheet = painting.late_sheet;
    }
}

static void order_missing(Landscape *landscape, const Camera *camera, bool wait)
{
    const Chunks *sharp = &landscape->sharp;
    bool ahead = !wait && landscape->panned && fills_window(sharp, camera);
    /* While zooming out, an old scale would need ever more chunks to fill the window. */
    Camera view = *camera;
    view.scale = fmaxf(camera->scale, sharp->scale);
    list_missing(landscape, chunks_in_view(sharp, &view, ahead ? PREFETCH_MARGIN : 0));
    chunk_painter_order(landscape->chunk_painter, &landscape->missing, &landscape->fires,
                        landscape->moving && !wait);
    landscape->idle_frames = landscape->missing.count > 0 ? 0 : landscape->idle_frames + 1;
    if (landscape->idle_frames == FRAMES_BEFORE_REST)
        chunk_painter_rest(landscape->chunk_painter);
}

/* Colours the cells of a sketch that a gap needs, but for those that another has. */
static void sketch_gap(const Landscape *landscape, const Camera *camera, SDL_Rect gap,
                       Image *sketch)
{
    vec2s cell = VEC2((float)camera->width / SKETCH_WIDTH, (float)camera->height / SKETCH_HEIGHT);
    SDL_Rect cells = {(int)((float)gap.x / cell.x) - 1, (int)((float)gap.y / cell.y) - 1,
                      (int)((float)gap.w / cell.x) + 4, (int)((float)gap.h / cell.y) + 4};
    cells = pixels_shared(cells, (SDL_Rect){0, 0, SKETCH_WIDTH, SKETCH_HEIGHT});
    for (int y = cells.y; y < cells.y + cells.h; y++) {
        for (int x = cells.x; x < cells.x + cells.w; x++) {
            vec2s at = camera_to_map(camera, glms_vec2_mul(VEC2(x + 0.5, y + 0.5), cell));
            uint32_t *pixel = &sketch->pixels[y * SKETCH_WIDTH + x];
            if (*pixel == 0)
                *pixel = landscape_colour_at(landscape, at, cell.x / camera->scale);
        }
    }
}

/* A blur of the right colours, quick enough to make for every frame. */
static void draw_sketch(const Landscape *landscape, DrawList *list, const Camera *camera,
                        const WindowGaps *gaps)
{
    Image image = image_create(SKETCH_WIDTH, SKETCH_HEIGHT);
    for (int i = 0; i < gaps->count; i++)
        sketch_gap(landscape, camera, gaps->items[i], &image);
    for (int i = 0; i < SKETCH_WIDTH * SKETCH_HEIGHT; i++)
        image.pixels[i] |= 0xFF000000U;
    Texture *sketch = texture_create(image);
    for (int i = 0; i < gaps->count; i++)
        draw_list_copy(list, sketch, (SDL_Rect){0, 0, camera->width, camera->height},
                       gaps->items[i], SDL_ALPHA_OPAQUE);
    texture_release(sketch);
}

/* Each picture fills only the gaps that the better ones have left. */
static void draw_best(Landscape *landscape, DrawList *list, const Camera *camera)
{
    Chunks *best_first[] = {&landscape->sharp, &landscape->stale, &landscape->wide};
    WindowGaps gaps = {0};
    LIST_PUSH(&gaps, (SDL_Rect){0, 0, camera->width, camera->height});
    for (int i = 0; i < COUNT_OF(best_first) && gaps.count > 0; i++)
        chunks_draw(best_first[i], list, camera, landscape->territory, &gaps);
    if (gaps.count > 0)
        draw_sketch(landscape, list, camera, &gaps);
    LIST_FREE(&gaps);
}

bool landscape_draw(Landscape *landscape, DrawList *list, const Camera *camera, bool wait)
{
    Chunks *sharp = &landscape->sharp;
    collect(landscape, wait);
    if (landscape->late_sheet && landscape->missing.count == 0 &&
        sheet_has_arrived(landscape->late_sheet)) {
        landscape->late_sheet = NULL;
        start_scale(landscape, sharp->scale, sharp->grid);
    }
    follow_zoom(landscape, camera, wait);
    forget_far_chunks(landscape, camera);
    order_missing(landscape, camera, wait);
    if (wait)
        collect(landscape, true);
    bool final = is_final(landscape, camera);
    if (final)
        chunks_clear(&landscape->stale);
    draw_best(landscape, list, camera);
    return final;
}

void landscape_draw_water(Landscape *landscape, DrawList *list, const Camera *camera,
                          double seconds)
{
    if (landscape->sharp.scale == camera->scale)
        shimmer_draw(landscape->shimmer, &landscape->sharp, list, camera, seconds);
}

uint32_t landscape_colour_at(const Landscape *landscape, vec2s at, float units_per_pixel)
{
    const Scenery *scenery = &landscape->scenery;
    return graded_rgb(&scenery->grade, ground_colour_from_afar(scenery, at, units_per_pixel));
}
