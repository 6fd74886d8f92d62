/* The calls that SDL does badly in a page, or not at all. The linker sends each call of NAME here,
 * to __wrap_NAME, so the rest of the game uses SDL as it does everywhere. */
#include <SDL.h>

#include "base/memory.h"
#include "gfx/lanes.h"
#include "web/page.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 * The linker chooses these names. */
SDL_Surface *__wrap_SDL_GetWindowSurface(SDL_Window *window);
int __wrap_SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *parts, int count);
int __wrap_SDL_SetWindowFullscreen(SDL_Window *window, Uint32 flags);
int __wrap_SDL_SetClipboardText(const char *text);
char *__wrap_SDL_GetClipboardText(void);

/* The window keeps the picture that the game paints, and a copy in the order that a canvas
 * takes. */
static const char PAINTED[] = "painted";
static const char CONVERTED[] = "converted";

static SDL_Surface *surface_to_fit(SDL_Window *window, const char *name, Uint32 format)
{
    SDL_Surface *surface = SDL_GetWindowData(window, name);
    int width = SDL_max(page_canvas_width(), 1);
    int height = SDL_max(page_canvas_height(), 1);
    if (surface && surface->w == width && surface->h == height)
        return surface;
    SDL_FreeSurface(surface);
    surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, format);
    if (!surface)
        memory_exhausted();
    SDL_SetWindowData(window, name, surface);
    return surface;
}

/* SDL's own surface ignores a dense screen, and has its colours in another order. */
SDL_Surface *__wrap_SDL_GetWindowSurface(SDL_Window *window)
{
    return surface_to_fit(window, PAINTED, SDL_PIXELFORMAT_RGB888);
}

static inline Pixels for_canvas(Pixels pixels)
{
    return 0xFF000000U | (pixels & 0xFF00) | (pixels & 0xFF) << 16 | (pixels >> 16 & 0xFF);
}

static void convert(const SDL_Surface *from, SDL_Surface *to, SDL_Rect part)
{
    for (int y = part.y; y < part.y + part.h; y++) {
        const uint32_t *source = (const uint32_t *)from->pixels + y * from->w + part.x;
        uint32_t *target = (uint32_t *)to->pixels + y * to->w + part.x;
        int x = 0;
        for (; x + LANES <= part.w; x += LANES)
            lanes_store(target + x, for_canvas(lanes_load(source + x)));
        for (; x < part.w; x++)
            target[x] = for_canvas(lanes_repeat(source[x]))[0];
    }
}

/* SDL would send the whole picture, however little had changed. */
int __wrap_SDL_UpdateWindowSurfaceRects(SDL_Window *window, const SDL_Rect *parts, int count)
{
    const SDL_Surface *painted = SDL_GetWindowData(window, PAINTED);
    SDL_Surface *converted = surface_to_fit(window, CONVERTED, SDL_PIXELFORMAT_RGBA32);
    for (int i = 0; i < count; i++) {
        convert(painted, converted, parts[i]);
        page_present(converted->pixels, converted->w, converted->h, parts[i].x, parts[i].y,
                     parts[i].w, parts[i].h);
    }
    return 0;
}

/* SDL would enlarge the canvas alone, and stop following its size. */
int __wrap_SDL_SetWindowFullscreen(SDL_Window *window, Uint32 flags)
{
    (void)window;
    page_set_fullscreen(flags != 0);
    return 0;
}

/* SDL's clipboard never leaves the page. */
int __wrap_SDL_SetClipboardText(const char *text)
{
    page_copy(text);
    return 0;
}

char *__wrap_SDL_GetClipboardText(void)
{
    char *text = page_clipboard();
    char *copy = SDL_strdup(text);
    free(text);
    return copy;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
 * That is the last of the linker's names. */
