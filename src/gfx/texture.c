#include "gfx/texture.h"

#include "gfx/lanes.h"

/* Blending across a gap narrower than this is quicker than starting again beyond it. */
enum { LEAST_GAP = 12 };

static bool is_opaque(const Image *image)
{
    for (int y = 0; y < image->height; y++) {
        uint32_t common = UINT32_MAX;
        for (int x = 0; x < image->width; x++)
            common &= image->pixels[y * image->width + x];
        if (common >> 24 != SDL_ALPHA_OPAQUE)
            return false;
    }
    return true;
}

static void premultiply(Image *image)
{
    int count = image->width * image->height;
    int i = 0;
    for (; i + LANES <= count; i += LANES)
        lanes_store(image->pixels + i, lanes_premultiply(lanes_load(image->pixels + i)));
    for (; i < count; i++)
        image->pixels[i] = lanes_premultiply(lanes_repeat(image->pixels[i]))[0];
}

static void find_runs(Texture *texture, int y)
{
    int width = texture->image.width;
    const uint32_t *row = texture->image.pixels + y * width;
    for (int x = 0; x < width; x++) {
        if (row[x] == 0)
            continue;
        PixelRun run = {.row = y, .start = x};
        /* The run leaps to the farthest pixel within reach, and ends when there is none. */
        do {
            run.end = x + 1;
            x = SDL_min(x + LEAST_GAP, width - 1);
            while (row[x] == 0)
                x--;
        } while (x >= run.end);
        LIST_PUSH(&texture->runs, run);
    }
}

Texture *texture_create(Image image)
{
    if (!is_opaque(&image))
        premultiply(&image);
    return texture_create_premultiplied(image);
}

Texture *texture_create_premultiplied(Image image)
{
    if (image.width == 0 || image.height == 0) {
        image_free(&image);
        return NULL;
    }
    Texture *texture = NEW(Texture);
    *texture = (Texture){.image = image, .opaque = is_opaque(&image), .holders = 1};
    texture->first_run = NEW_ARRAY(int, image.height + 1);
    LIST_RESERVE(&texture->runs, image.height);
    for (int y = 0; y < image.height; y++) {
        if (texture->opaque)
            LIST_PUSH(&texture->runs, (PixelRun){.row = y, .start = 0, .end = image.width});
        else
            find_runs(texture, y);
        texture->first_run[y + 1] = texture->runs.count;
    }
    return texture;
}

void texture_retouch(Texture *texture, SDL_Rect box)
{
    if (texture->serial != 0) /* Otherwise no display has seen it. */
        LIST_PUSH(&texture->retouched, box);
}

Image texture_to_image(const Texture *texture)
{
    enum { GAIN_BITS = 16 };
    Image image = texture->image;
    image.pixels =
        memory_copy(image.pixels, (size_t)image.width * (size_t)image.height, sizeof *image.pixels);
    for (int i = 0; i < image.width * image.height; i++) {
        uint32_t pixel = image.pixels[i];
        uint32_t alpha = pixel >> 24;
        if (alpha == 0 || alpha == SDL_ALPHA_OPAQUE)
            continue;
        uint32_t gain = (SDL_ALPHA_OPAQUE << GAIN_BITS) / alpha;
        image.pixels[i] = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8)
            image.pixels[i] |= (pixel >> shift & 0xFF) * gain >> GAIN_BITS << shift;
    }
    return image;
}

Texture *texture_hold(Texture *texture)
{
    if (texture)
        texture->holders++;
    return texture;
}

void texture_release(Texture *texture)
{
    if (!texture || --texture->holders > 0)
        return;
    if (texture->uploaded)
        SDL_DestroyTexture(texture->uploaded);
    image_free(&texture->image);
    LIST_FREE(&texture->retouched);
    LIST_FREE(&texture->runs);
    free(texture->first_run);
    free(texture);
}
