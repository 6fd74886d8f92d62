#include "gfx/display.h"

/* A window's surface is replaced when it is resized, and may be NULL for a moment. */
static SDL_Surface *surface_of(const Display *display)
{
    return display->window ? SDL_GetWindowSurface(display->window) : display->surface;
}

SDL_Rect display_bounds(const Display *display)
{
    SDL_Rect bounds = {0, 0, 1, 1};
    if (display->renderer) {
        SDL_GetRendererOutputSize(display->renderer, &bounds.w, &bounds.h);
        return bounds;
    }
    const SDL_Surface *surface = surface_of(display);
    return surface ? (SDL_Rect){0, 0, surface->w, surface->h} : bounds;
}

static SDL_Texture *with_retouching(Texture *texture)
{
    const Image *image = &texture->image;
    SDL_Rect box = {0};
    while (texture->retouched.count > 0)
        SDL_UnionRect(&box, &texture->retouched.items[--texture->retouched.count], &box);
    if (!SDL_RectEmpty(&box))
        SDL_UpdateTexture(texture->uploaded, &box, image->pixels + box.y * image->width + box.x,
                          image->width * (int)sizeof *image->pixels);
    return texture->uploaded;
}

static SDL_Texture *uploaded(const Display *display, Texture *texture)
{
    if (texture->uploaded && texture->upload_era == display->era)
        return with_retouching(texture);
    if (texture->uploaded)
        SDL_DestroyTexture(texture->uploaded);
    Image image = texture_to_image(texture); /* Not every renderer can blend it premultiplied. */
    SDL_Texture *copy = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STATIC, image.width, image.height);
    SDL_UpdateTexture(copy, NULL, image.pixels, image.width * (int)sizeof *image.pixels);
    image_free(&image);
    SDL_SetTextureScaleMode(copy, texture->opaque ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    texture->retouched.count = 0;
    texture->upload_era = display->era;
    return texture->uploaded = copy;
}

static void render_draw(const Display *display, const Draw *draw)
{
    SDL_Renderer *renderer = display->renderer;
    Colour colour = draw->colour;
    SDL_BlendMode mode = draw_is_opaque(draw) ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    if (!draw->texture) {
        SDL_SetRenderDrawBlendMode(renderer, mode);
        SDL_SetRenderDrawColor(renderer, (Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                               (Uint8)(colour >> 24));
        SDL_RenderFillRect(renderer, &draw->area);
        return;
    }
    SDL_Texture *texture = uploaded(display, draw->texture);
    SDL_SetTextureBlendMode(texture, mode);
    SDL_SetTextureAlphaMod(texture, (Uint8)(colour >> 24));
    if (SDL_RectEquals(&draw->area, &draw->place)) {
        SDL_RenderCopy(renderer, texture, NULL, &draw->place);
    } else if (draw_is_stretched(draw)) {
        SDL_RenderSetClipRect(renderer, &draw->area);
        SDL_RenderCopy(renderer, texture, NULL, &draw->place);
        SDL_RenderSetClipRect(renderer, NULL);
    } else {
        SDL_Rect part = {draw->area.x - draw->place.x, draw->area.y - draw->place.y, draw->area.w,
                         draw->area.h};
        SDL_RenderCopy(renderer, texture, &part, &draw->area);
    }
}

static void render(const Display *display, const DrawList *list)
{
    SDL_SetRenderDrawColor(display->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(display->renderer);
    for (int i = 0; i < list->draws.count; i++)
        render_draw(display, &list->draws.items[i]);
    SDL_RenderPresent(display->renderer);
}

static void composite(Display *display, const DrawList *list, JobQueue *jobs)
{
    SDL_Surface *surface = surface_of(display);
    Compositor *compositor = &display->compositor;
    if (!surface)
        return;
    Uint64 start = SDL_GetPerformanceCounter();
    compositor_paint(compositor, list, surface, jobs);
    if (display->window && compositor->damage.count > 0)
        SDL_UpdateWindowSurfaceRects(display->window, compositor->damage.items,
                                     compositor->damage.count);
    display->painting_time = SDL_GetPerformanceCounter() - start;
}

void display_show(Display *display, const DrawList *list, JobQueue *jobs)
{
    if (display->renderer)
        render(display, list);
    else
        composite(display, list, jobs);
}

void display_forget(Display *display)
{
    compositor_reset(&display->compositor);
    display->era++;
}
