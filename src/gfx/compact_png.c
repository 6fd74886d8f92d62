#include "gfx/compact_png.h"

#include <SDL_image.h>
#include <string.h>

/* A PNG is a signature and then chunks: a big-endian length, a name, the data and a checksum. */
enum { SIGNATURE_BYTES = 8, FIELD_BYTES = 4, CHUNK_OVERHEAD = 3 * FIELD_BYTES, MOST_COLOURS = 256 };

/* Cuts out the chunk that lists the palette's alphas, which is what makes SDL_image expand the
 * picture, and copies them. Returns the size of what is left. */
static size_t take_alphas(Uint8 *png, size_t size, Uint8 alphas[MOST_COLOURS])
{
    for (size_t at = SIGNATURE_BYTES; at + CHUNK_OVERHEAD <= size;) {
        Uint32 stored = 0;
        memcpy(&stored, png + at, FIELD_BYTES);
        size_t length = SDL_SwapBE32(stored);
        if (length > size - at - CHUNK_OVERHEAD)
            break;
        size_t next = at + CHUNK_OVERHEAD + length;
        if (memcmp(png + at + FIELD_BYTES, "tRNS", FIELD_BYTES) == 0 && length <= MOST_COLOURS) {
            memcpy(alphas, png + at + 2 * FIELD_BYTES, length);
            memmove(png + at, png + next, size - next);
            return size - (next - at);
        }
        at = next;
    }
    return size;
}

SDL_Surface *compact_png_load(const char *path)
{
    size_t size = 0;
    Uint8 *png = SDL_LoadFile(path, &size);
    if (!png)
        return NULL;
    Uint8 alphas[MOST_COLOURS];
    memset(alphas, SDL_ALPHA_OPAQUE, sizeof alphas);
    size = take_alphas(png, size, alphas);
    SDL_Surface *surface = IMG_Load_RW(SDL_RWFromConstMem(png, (int)size), SDL_TRUE);
    SDL_free(png);
    SDL_Palette *palette = surface ? surface->format->palette : NULL;
    for (int i = 0; palette && i < palette->ncolors; i++)
        palette->colors[i].a = alphas[i];
    return surface;
}
