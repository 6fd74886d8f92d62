#include "gfx/image_file.h"

#include <SDL_image.h>
#include <png.h>
#include <zlib.h>

static void append(png_structp png, png_bytep bytes, size_t size)
{
    Bytes *file = png_get_io_ptr(png);
    LIST_RESERVE(file, file->count + (int)size);
    memcpy(file->items + file->count, bytes, size);
    file->count += (int)size;
}

/* Painted land has few repeats. SDL_image would take five times as long in looking for them. */
static bool write_png(png_structp png, png_infop info, const Image *image, Bytes *file)
{
    enum { BIT_DEPTH = 8 };
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_write_fn(png, file, append, NULL);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB);
    png_set_compression_strategy(png, Z_HUFFMAN_ONLY);
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, BIT_DEPTH,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE,
                 PNG_FILTER_TYPE_BASE);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    png_set_bgr(png);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, (png_const_bytep)(image->pixels + y * image->width));
    png_write_end(png, info);
    return true;
}

Bytes image_to_png(const Image *image)
{
    Bytes file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    if (!info || !write_png(png, info, image, &file))
        LIST_FREE(&file);
    png_destroy_write_struct(&png, &info);
    return file;
}

Bytes image_to_jpeg(const Image *image)
{
    enum { QUALITY = 80, ROOM_FOR_HEADERS = 4096 };
    Bytes file = {0};
    LIST_RESERVE(&file,
                 image->width * image->height * (int)sizeof *image->pixels + ROOM_FOR_HEADERS);
    SDL_RWops *stream = SDL_RWFromMem(file.items, file.capacity);
    SDL_Surface *surface = image_as_surface(image, SDL_PIXELFORMAT_RGB888);
    if (stream && surface && IMG_SaveJPG_RW(surface, stream, false, QUALITY) == 0)
        file.count = (int)SDL_RWtell(stream);
    SDL_FreeSurface(surface);
    SDL_FreeRW(stream);
    return file;
}
