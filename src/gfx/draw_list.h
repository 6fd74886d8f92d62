#ifndef GFX_DRAW_LIST_H
#define GFX_DRAW_LIST_H

/* A draw list is a frame as fills and copies, from back to front, over black. It measures in
 * pixels. */

#include "gfx/colour.h"
#include "gfx/texture.h"

typedef struct {
    Texture *texture; /* Without a texture, the draw fills its area with the colour. */
    Colour colour;    /* With a texture, only the colour's alpha counts. */
    SDL_Rect place;   /* The whole texture is fitted to this box. */
    SDL_Rect area;    /* Only this part of the place is drawn. */
} Draw;

/* A list of all zeros is empty. */
typedef struct {
    LIST(Draw) draws;
    SDL_Rect view; /* New draws are measured from this box's corner, and clipped to it. */
    uint64_t serials;
} DrawList;

void draw_list_clear(DrawList *list);
void draw_list_free(DrawList *list);

void draw_list_fill(DrawList *list, SDL_Rect area, Colour colour);

/* Fits a texture to a place, and draws what falls within `area`. Stretching is smooth only where
 * the draw is opaque. */
void draw_list_copy(DrawList *list, Texture *texture, SDL_Rect place, SDL_Rect area, Uint8 alpha);

static inline bool draw_is_stretched(const Draw *draw)
{
    return draw->place.w != draw->texture->image.width ||
           draw->place.h != draw->texture->image.height;
}

/* Clips the draws from `first` on to a box of the window. */
void draw_list_crop(DrawList *list, int first, SDL_Rect box);

/* Returns whether the draw hides all that is behind its area. */
static inline bool draw_is_opaque(const Draw *draw)
{
    return draw->colour >> 24 == SDL_ALPHA_OPAQUE && (!draw->texture || draw->texture->opaque);
}

static inline SDL_Rect pixels_moved(SDL_Rect box, int right, int down)
{
    return (SDL_Rect){box.x + right, box.y + down, box.w, box.h};
}

/* Returns the overlap, whose sides may be 0 or less. Unlike SDL_IntersectRect, it is inlined. */
static inline SDL_Rect pixels_shared(SDL_Rect a, SDL_Rect b)
{
    int left = SDL_max(a.x, b.x);
    int top = SDL_max(a.y, b.y);
    return (SDL_Rect){left, top, SDL_min(a.x + a.w, b.x + b.w) - left,
                      SDL_min(a.y + a.h, b.y + b.h) - top};
}

#endif
