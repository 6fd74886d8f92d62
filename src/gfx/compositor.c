#include "gfx/compositor.h"

#include <stdatomic.h>

#include "base/number.h"
#include "gfx/raster.h"

enum { TILE_WIDTH = 32, TILE_HEIGHT = 16 };

enum { BACKDROP = -1 }; /* This is the index of the black behind all draws. */

/* These have a bit for each column and each row of a tile's pixels in which something changed. */
typedef struct {
    uint32_t columns, rows;
} Smudge;

typedef struct {
    const Draw *draw;
    SDL_Rect part;
} Piece;

struct CompositorBand {
    /* For each tile, these index the last draw that fills it, and so hides those before. */
    int *covers, *earlier_covers;
    Smudge *smudges;
    LIST(SDL_Rect) boxes; /* These hold the smudges, from left to right. */
    uint64_t reach;       /* See reach_of. Most draws are far from every box. */
    LIST(Piece) pieces;   /* These paint the boxes, from back to front. */
};

void compositor_reset(Compositor *compositor)
{
    for (int row = 0; row < compositor->rows; row++) {
        CompositorBand *band = &compositor->bands[row];
        free(band->covers);
        free(band->earlier_covers);
        free(band->smudges);
        LIST_FREE(&band->boxes);
        LIST_FREE(&band->pieces);
    }
    free(compositor->bands);
    draw_history_free(compositor->history);
    LIST_FREE(&compositor->damage);
    *compositor = (Compositor){0};
}

static inline SDL_Rect on_surface(const Compositor *compositor, SDL_Rect area)
{
    return pixels_shared(area, (SDL_Rect){0, 0, compositor->width, compositor->height});
}

/* Returns the bits from `first` up to `end`, of those that a tile's side has. */
static inline uint32_t bits_between(int first, int end, int side)
{
    return (uint32_t)((UINT64_C(1) << MIN(end, side)) - (UINT64_C(1) << MAX(first, 0)));
}

static inline void smudge(Compositor *compositor, DrawChange change)
{
    SDL_Rect area = on_surface(compositor, change.area);
    if (SDL_RectEmpty(&area))
        return;
    for (int row = area.y / TILE_HEIGHT; row * TILE_HEIGHT < area.y + area.h; row++) {
        CompositorBand *band = &compositor->bands[row];
        const int *covers = change.is_gone ? band->earlier_covers : band->covers;
        int top = area.y - row * TILE_HEIGHT;
        uint32_t rows = bits_between(top, top + area.h, TILE_HEIGHT);
        for (int column = area.x / TILE_WIDTH; column * TILE_WIDTH < area.x + area.w; column++) {
            int left = area.x - column * TILE_WIDTH;
            if (covers[column] <= change.index) {
                band->smudges[column].columns |= bits_between(left, left + area.w, TILE_WIDTH);
                band->smudges[column].rows |= rows;
            }
        }
    }
}

static void start_afresh(Compositor *compositor, const SDL_Surface *surface)
{
    compositor_reset(compositor);
    compositor->width = surface->w;
    compositor->height = surface->h;
    compositor->columns = (surface->w + TILE_WIDTH - 1) / TILE_WIDTH;
    compositor->rows = (surface->h + TILE_HEIGHT - 1) / TILE_HEIGHT;
    compositor->bands = NEW_ARRAY(CompositorBand, compositor->rows);
    compositor->history = draw_history_create();
    for (int row = 0; row < compositor->rows; row++)
        compositor->bands[row] =
            (CompositorBand){.covers = NEW_ARRAY(int, compositor->columns),
                             .earlier_covers = NEW_ARRAY(int, compositor->columns),
                             .smudges = NEW_ARRAY(Smudge, compositor->columns)};
    smudge(compositor, (DrawChange){.area = {0, 0, surface->w, surface->h}});
}

/* Covers the tiles that lie wholly inside an area, even if the surface's edge cuts them short. */
static void cover(Compositor *compositor, SDL_Rect area, int index)
{
    int right = area.x + area.w;
    int bottom = area.y + area.h;
    int end_column = right == compositor->width ? compositor->columns : right / TILE_WIDTH;
    int end_row = bottom == compositor->height ? compositor->rows : bottom / TILE_HEIGHT;
    for (int row = (area.y + TILE_HEIGHT - 1) / TILE_HEIGHT; row < end_row; row++)
        for (int column = (area.x + TILE_WIDTH - 1) / TILE_WIDTH; column < end_column; column++)
            compositor->bands[row].covers[column] = index;
}

static void find_covers(Compositor *compositor, const DrawList *list)
{
    for (int row = 0; row < compositor->rows; row++) {
        CompositorBand *band = &compositor->bands[row];
        int *spare = band->earlier_covers;
        band->earlier_covers = band->covers;
        band->covers = spare;
    }
    cover(compositor, (SDL_Rect){0, 0, compositor->width, compositor->height}, BACKDROP);
    for (int i = 0; i < list->draws.count; i++)
        if (draw_is_opaque(&list->draws.items[i]))
            cover(compositor, on_surface(compositor, list->draws.items[i].area), i);
}

static inline int after_highest_bit(uint32_t bits)
{
    return 32 - __builtin_clz(bits);
}

/* Returns a bit for each 64th of the surface's width that a box on it touches. */
static inline uint64_t reach_of(const Compositor *compositor, SDL_Rect box)
{
    int first = 64 * box.x / compositor->width;
    int last = 64 * (box.x + box.w - 1) / compositor->width;
    return (UINT64_C(2) << last) - (UINT64_C(1) << first);
}

static void add_damage(Compositor *compositor, SDL_Rect box)
{
    int count = compositor->damage.count;
    SDL_Rect *last = count > 0 ? &compositor->damage.items[count - 1] : NULL;
    if (last && last->x == box.x && last->w == box.w && last->y + last->h == box.y)
        last->h += box.h;
    else
        LIST_PUSH(&compositor->damage, box);
}

/* Wipes a band's smudges, and gives it a box round each run of them that touch. */
static void find_boxes(Compositor *compositor, int row)
{
    CompositorBand *band = &compositor->bands[row];
    Smudge *smudges = band->smudges;
    band->boxes.count = band->pieces.count = 0;
    band->reach = 0;
    for (int column = 0; column < compositor->columns; column++) {
        if (!smudges[column].rows)
            continue;
        int left = column * TILE_WIDTH + __builtin_ctz(smudges[column].columns);
        uint32_t rows = smudges[column].rows;
        while (column + 1 < compositor->columns &&
               (smudges[column].columns >> (TILE_WIDTH - 1) & smudges[column + 1].columns))
            rows |= smudges[++column].rows;
        int right = column * TILE_WIDTH + after_highest_bit(smudges[column].columns);
        int top = __builtin_ctz(rows);
        SDL_Rect box = {left, row * TILE_HEIGHT + top, right - left, after_highest_bit(rows) - top};
        LIST_PUSH(&band->boxes, box);
        band->reach |= reach_of(compositor, box);
        add_damage(compositor, box);
    }
    memset(smudges, 0, (size_t)compositor->columns * sizeof *smudges);
}

/* Gives a band the pieces of a part of a draw that nothing hides. */
static inline void add_pieces(CompositorBand *band, const Draw *draw, int index, SDL_Rect part)
{
    int end = (part.x + part.w - 1) / TILE_WIDTH + 1;
    for (int column = part.x / TILE_WIDTH; column < end; column++) {
        int start = column;
        while (column < end && band->covers[column] <= index)
            column++;
        SDL_Rect tiles = {start * TILE_WIDTH, part.y, (column - start) * TILE_WIDTH, part.h};
        if (column > start)
            LIST_PUSH(&band->pieces, (Piece){draw, pixels_shared(part, tiles)});
    }
}

static void cut_into_pieces(Compositor *compositor, const Draw *draw, int index)
{
    SDL_Rect area = on_surface(compositor, draw->area);
    if (SDL_RectEmpty(&area))
        return;
    uint64_t reach = reach_of(compositor, area);
    for (int row = area.y / TILE_HEIGHT; row * TILE_HEIGHT < area.y + area.h; row++) {
        CompositorBand *band = &compositor->bands[row];
        if (!(band->reach & reach))
            continue;
        for (int i = 0; i < band->boxes.count && band->boxes.items[i].x < area.x + area.w; i++) {
            SDL_Rect part = pixels_shared(area, band->boxes.items[i]);
            if (!SDL_RectEmpty(&part))
                add_pieces(band, draw, index, part);
        }
    }
}

/* A band is finished before the next is begun, so that its pixels stay in the processor's cache. */
static void paint_band(const CompositorBand *band, SDL_Surface *surface)
{
    enum { PIECES_AHEAD = 8 };
    const Piece *pieces = band->pieces.items;
    for (int i = -PIECES_AHEAD; i < band->pieces.count; i++) {
        if (i + PIECES_AHEAD < band->pieces.count)
            raster_prepare(surface, pieces[i + PIECES_AHEAD].draw, pieces[i + PIECES_AHEAD].part);
        if (i >= 0)
            raster_paint(surface, pieces[i].draw, pieces[i].part);
    }
}

typedef struct {
    const Compositor *compositor;
    SDL_Surface *surface;
    atomic_int next_row;
} Repainting;

static bool paint_next_band(void *context)
{
    Repainting *repainting = context;
    int row = repainting->next_row++;
    if (row >= repainting->compositor->rows)
        return false;
    paint_band(&repainting->compositor->bands[row], repainting->surface);
    return true;
}

int compositor_damaged_pixels(const Compositor *compositor)
{
    int pixels = 0;
    for (int i = 0; i < compositor->damage.count; i++)
        pixels += compositor->damage.items[i].w * compositor->damage.items[i].h;
    return pixels;
}

/* Bands share no pixels, so other threads may take some. For a small change, waking them would cost
 * more than it saved. */
static void paint_bands(const Compositor *compositor, SDL_Surface *surface, JobQueue *jobs)
{
    enum { MOST_HELPERS = 3 };
    Repainting repainting = {.compositor = compositor, .surface = surface};
    Job *helpers[MOST_HELPERS];
    bool is_large = compositor_damaged_pixels(compositor) > surface->w * surface->h / 2;
    int spare = is_large ? job_queue_spare_threads(jobs) : 0;
    int count = CLAMP(spare - 1, 0, MOST_HELPERS); /* This thread needs a core too. */
    for (int i = 0; i < count; i++)
        helpers[i] = job_start(jobs, paint_next_band, &repainting);
    while (paint_next_band(&repainting))
        continue;
    for (int i = 0; i < count; i++)
        job_free(helpers[i]);
}

void compositor_paint(Compositor *compositor, const DrawList *list, SDL_Surface *surface,
                      JobQueue *jobs)
{
    const Draw backdrop = {.colour = COLOUR_BLACK, .area = {0, 0, surface->w, surface->h}};
    if (compositor->rows == 0 || compositor->width != surface->w ||
        compositor->height != surface->h)
        start_afresh(compositor, surface);
    find_covers(compositor, list);
    const DrawChanges *changes = draw_history_advance(compositor->history, list);
    for (int i = 0; i < changes->count; i++)
        smudge(compositor, changes->items[i]);
    compositor->damage.count = 0;
    for (int row = 0; row < compositor->rows; row++)
        find_boxes(compositor, row);
    cut_into_pieces(compositor, &backdrop, BACKDROP);
    for (int i = 0; i < list->draws.count; i++)
        cut_into_pieces(compositor, &list->draws.items[i], i);
    paint_bands(compositor, surface, jobs);
}
