#include "gfx/jpeg.h"

#include <SDL_image.h>

#include "base/memory.h"

void *image_to_jpeg(const Image *image, size_t *size)
{
    enum { QUALITY = 80, ROOM_FOR_HEADERS = 4096 };
    int room = image->width * image->height * (int)sizeof *image->pixels + ROOM_FOR_HEADERS;
    void *jpeg = NEW_ARRAY(char, room);
    SDL_RWops *file = SDL_RWFromMem(jpeg, room);
    SDL_Surface *surface = image_as_surface(image, SDL_PIXELFORMAT_RGB888);
    bool encoded = file && surface && IMG_SaveJPG_RW(surface, file, false, QUALITY) == 0;
    *size = encoded ? (size_t)SDL_RWtell(file) : 0;
    SDL_FreeSurface(surface);
    SDL_FreeRW(file);
    if (!encoded)
        free(jpeg);
    return encoded ? jpeg : NULL;
}
