#include "gfx/compositor.h"

#include <limits.h>

#include "base/number.h"
#include "base/random.h"
#include "gfx/raster.h"

enum { TILE_WIDTH = 32, TILE_HEIGHT = 16 };

/* A tile's `first` is BACKDROP if no draw fills it, and UNCHANGED if it needs no painting. */
enum { BACKDROP = -1, UNCHANGED = INT_MAX };

enum { BACKDROP_HASH = 1 }; /* A hash of 0 stands for a tile that was never painted. */

void compositor_reset(Compositor *compositor)
{
    for (int row = 0; row < compositor->rows; row++)
        LIST_FREE(&compositor->row_draws[row]);
    free(compositor->row_draws);
    free(compositor->tiles);
    LIST_FREE(&compositor->damage);
    *compositor = (Compositor){0};
}

static void begin(Compositor *compositor, const SDL_Surface *surface)
{
    if (!compositor->tiles || compositor->width != surface->w || compositor->height != surface->h) {
        compositor_reset(compositor);
        compositor->width = surface->w;
        compositor->height = surface->h;
        compositor->columns = (surface->w + TILE_WIDTH - 1) / TILE_WIDTH;
        compositor->rows = (surface->h + TILE_HEIGHT - 1) / TILE_HEIGHT;
        compositor->tiles = NEW_ARRAY(CompositorTile, compositor->columns * compositor->rows);
        compositor->row_draws = NEW_ARRAY(CompositorRow, compositor->rows);
    }
    for (int i = 0; i < compositor->columns * compositor->rows; i++) {
        compositor->tiles[i].wanted = BACKDROP_HASH;
        compositor->tiles[i].first = BACKDROP;
    }
    for (int row = 0; row < compositor->rows; row++)
        compositor->row_draws[row].count = 0;
    compositor->damage.count = 0;
}

static inline SDL_Rect tile_pixels(const Compositor *compositor, int column, int row, int count)
{
    return pixels_shared(
        (SDL_Rect){column * TILE_WIDTH, row * TILE_HEIGHT, count * TILE_WIDTH, TILE_HEIGHT},
        (SDL_Rect){0, 0, compositor->width, compositor->height});
}

static inline uint64_t packed(SDL_Rect box)
{
    return (uint64_t)(uint16_t)box.x << 48 | (uint64_t)(uint16_t)box.y << 32 |
           (uint64_t)(uint16_t)box.w << 16 | (uint16_t)box.h;
}

static uint64_t hash_draw(const Draw *draw)
{
    uint64_t hash = hash_mix(draw->colour, packed(draw->area));
    return draw->texture ? hash_mix(hash, hash_mix(draw->texture->serial, packed(draw->place)))
                         : hash;
}

/* Returns the tiles that lie wholly inside an area, even if the surface's edge cuts them short. */
static SDL_Rect tiles_within(const Compositor *compositor, SDL_Rect area)
{
    int left = (area.x + TILE_WIDTH - 1) / TILE_WIDTH;
    int top = (area.y + TILE_HEIGHT - 1) / TILE_HEIGHT;
    int right = area.x + area.w;
    int bottom = area.y + area.h;
    return (SDL_Rect){
        left, top, (right == compositor->width ? compositor->columns : right / TILE_WIDTH) - left,
        (bottom == compositor->height ? compositor->rows : bottom / TILE_HEIGHT) - top};
}

/* This is cheaper than hash_mix, and is enough when what is added is a hash already. */
static inline uint64_t hash_chain(uint64_t chain, uint64_t hash)
{
    return (chain ^ chain >> 29) * 0x9E3779B97F4A7C15U + hash;
}

/* Has the tiles of an area painted again where they show what was retouched. */
static void forget_retouched(Compositor *compositor, const Draw *draw, SDL_Rect area)
{
    const Texture *texture = draw->texture;
    for (int i = 0; i < texture->retouched.count; i++) {
        SDL_Rect box = pixels_moved(texture->retouched.items[i], draw->place.x, draw->place.y);
        box = draw_is_stretched(draw) ? area : pixels_shared(box, area);
        if (SDL_RectEmpty(&box))
            continue;
        for (int row = box.y / TILE_HEIGHT; row * TILE_HEIGHT < box.y + box.h; row++)
            for (int column = box.x / TILE_WIDTH; column * TILE_WIDTH < box.x + box.w; column++)
                compositor->tiles[row * compositor->columns + column].shown = 0;
    }
}

/* Notes a draw in the rows and the tiles that it touches. */
static void enter_draw(Compositor *compositor, const Draw *draw, int index)
{
    SDL_Rect area =
        pixels_shared(draw->area, (SDL_Rect){0, 0, compositor->width, compositor->height});
    if (SDL_RectEmpty(&area))
        return;
    if (draw->texture)
        forget_retouched(compositor, draw, area);
    uint64_t hash = hash_draw(draw);
    int columns = compositor->columns;
    for (int row = area.y / TILE_HEIGHT; row * TILE_HEIGHT < area.y + area.h; row++) {
        LIST_PUSH(&compositor->row_draws[row], index);
        CompositorTile *tiles = compositor->tiles + row * columns;
        for (int column = area.x / TILE_WIDTH; column * TILE_WIDTH < area.x + area.w; column++)
            tiles[column].wanted = hash_chain(tiles[column].wanted, hash);
    }
    if (!draw_is_opaque(draw))
        return;
    SDL_Rect filled = tiles_within(compositor, area);
    for (int row = filled.y; row < filled.y + filled.h; row++) {
        CompositorTile *tiles = compositor->tiles + row * columns;
        for (int column = filled.x; column < filled.x + filled.w; column++) {
            tiles[column].wanted = hash;
            tiles[column].first = index;
        }
    }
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

/* Returns whether any tile of the row has changed. */
static bool find_damage(Compositor *compositor, int row)
{
    CompositorTile *tiles = compositor->tiles + row * compositor->columns;
    bool any = false;
    for (int column = 0; column < compositor->columns; column++) {
        int start = column;
        for (; column < compositor->columns && tiles[column].shown != tiles[column].wanted;
             column++)
            tiles[column].shown = tiles[column].wanted;
        if (column < compositor->columns)
            tiles[column].first = UNCHANGED;
        if (column > start)
            add_damage(compositor, tile_pixels(compositor, start, row, column - start));
        any |= column > start;
    }
    return any;
}

/* Paints a draw on those tiles of a row that have changed and in which it shows. */
static inline void paint_in_row(const Compositor *compositor, SDL_Surface *surface,
                                const Draw *draw, int index, int row)
{
    const CompositorTile *tiles = compositor->tiles + row * compositor->columns;
    int end = MIN(compositor->columns, (draw->area.x + draw->area.w - 1) / TILE_WIDTH + 1);
    for (int column = MAX(0, draw->area.x) / TILE_WIDTH; column < end; column++) {
        int start = column;
        while (column < end && tiles[column].first <= index)
            column++;
        if (column > start)
            raster_paint(
                surface, draw,
                pixels_shared(draw->area, tile_pixels(compositor, start, row, column - start)));
    }
}

/* A row is finished before the next is begun, so that its pixels stay in the processor's cache. */
void compositor_paint(Compositor *compositor, const DrawList *list, SDL_Surface *surface)
{
    const Draw backdrop = {.colour = COLOUR_BLACK, .area = {0, 0, surface->w, surface->h}};
    begin(compositor, surface);
    for (int i = 0; i < list->draws.count; i++)
        enter_draw(compositor, &list->draws.items[i], i);
    for (int i = 0; i < list->draws.count; i++)
        if (list->draws.items[i].texture)
            list->draws.items[i].texture->retouched.count = 0;
    for (int row = 0; row < compositor->rows; row++) {
        if (!find_damage(compositor, row))
            continue;
        paint_in_row(compositor, surface, &backdrop, BACKDROP, row);
        const CompositorRow *draws = &compositor->row_draws[row];
        for (int i = 0; i < draws->count; i++)
            paint_in_row(compositor, surface, &list->draws.items[draws->items[i]], draws->items[i],
                         row);
    }
}
