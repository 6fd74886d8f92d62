#ifndef GFX_TEXTURE_H
#define GFX_TEXTURE_H

/* A texture is an image made ready for drawing. Its holders are counted, so a frame can still show
 * it after its maker has let go. Several threads may paint with it while none changes it. */

#include "base/list.h"
#include "gfx/image.h"

/* A run is the pixels of a row from `start` up to `end`. */
typedef struct {
    int row, start, end;
} PixelRun;

typedef struct {
    Image image; /* Its colours are multiplied by their alpha. */
    bool opaque;
    LIST(PixelRun) runs; /* The runs cover all that can be seen, row after row. */
    int *first_run;      /* This indexes each row's first run, and then the end. */

    LIST(SDL_Rect) retouched; /* The next display to show the texture takes these boxes. */

    int holders;
    uint64_t serial;       /* The first draw sets this. Unlike an address, it is never reused. */
    SDL_Texture *uploaded; /* This is the graphics card's copy. */
    int upload_era;
} Texture;

/* Both take the image, and give NULL for an empty one. */
Texture *texture_create(Image image);
Texture *texture_create_premultiplied(Image image);

/* Tells of a change to a box of an opaque texture's pixels. */
void texture_retouch(Texture *texture, SDL_Rect box);

/* Returns the pixels with straight alpha again, for the caller to free. */
Image texture_to_image(const Texture *texture);

Texture *texture_hold(Texture *texture);

/* The texture may be NULL. */
void texture_release(Texture *texture);

#endif
