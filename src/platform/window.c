#include "platform/window.h"

#include <SDL_image.h>
#include <SDL_opengl.h>

#include "base/memory.h"
#include "base/number.h"
#include "base/os.h"

enum { USUAL_WIDTH = 1600, USUAL_HEIGHT = 900, USUAL_HERTZ = 60, ICON_PIXELS = 64 };
enum { TITLE_BAR_HEIGHT = 40, SMALL_WIDTH = 900, SMALL_HEIGHT = 520 };

/* With no display SDL quietly falls back to a driver that shows nothing. */
static bool fell_back_to_nothing(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return !SDL_GetHint(SDL_HINT_VIDEODRIVER) &&
           (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0);
}

/* Returns the largest window that the desktop has room for, under its title bar. */
static SDL_Point room_on_desktop(void)
{
    SDL_Rect desktop = {0, 0, USUAL_WIDTH, USUAL_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &desktop);
    return (SDL_Point){desktop.w, desktop.h - TITLE_BAR_HEIGHT};
}

static SDL_Point no_larger_than(SDL_Point size, SDL_Point most)
{
    return (SDL_Point){MIN(size.x, most.x), MIN(size.y, most.y)};
}

static SDL_Point size_for_desktop(SDL_Point size, SDL_Point room)
{
    if (size.x == 0 || size.y == 0) {
        size.x = MIN(room.x, (room.y + TITLE_BAR_HEIGHT) * USUAL_WIDTH / USUAL_HEIGHT) * 5 / 6;
        size.y = size.x * USUAL_HEIGHT / USUAL_WIDTH;
    }
    return no_larger_than(
        (SDL_Point){MAX(size.x, MIN_WINDOW_WIDTH), MAX(size.y, MIN_WINDOW_HEIGHT)}, room);
}

/* OpenGL emulated on the processor is several times slower than painting the window's surface. */
static bool opengl_is_emulated(SDL_Renderer *renderer)
{
    static const char *const EMULATORS[] = {"llvmpipe", "softpipe", "SwiftShader", "Software"};
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !SDL_strstr(info.name, "opengl"))
        return false;
    union {
        void *address;
        const char *(APIENTRY *call)(GLenum);
    } get_string = {SDL_GL_GetProcAddress("glGetString")};
    const char *name = get_string.address ? get_string.call(GL_RENDERER) : NULL;
    for (int i = 0; name && i < COUNT_OF(EMULATORS); i++)
        if (SDL_strstr(name, EMULATORS[i]))
            return true;
    return false;
}

static void destroy(Window *window)
{
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    *window = (Window){0};
}

/* Returns whether the game can paint straight on the window's pixels. */
static bool has_plain_surface(SDL_Window *handle)
{
    const SDL_Surface *surface = SDL_GetWindowSurface(handle);
    return surface && (surface->format->format == SDL_PIXELFORMAT_RGB888 ||
                       surface->format->format == SDL_PIXELFORMAT_ARGB8888);
}

/* The quickest method comes first, and the last suits any display. */
typedef enum { BY_GRAPHICS_CARD, BY_PAINTING, BY_SOFTWARE_RENDERER } DrawingMethod;

static bool start_drawing(Window *window, DrawingMethod method)
{
    if (method == BY_PAINTING)
        return has_plain_surface(window->handle);
    window->waits_for_display = method == BY_GRAPHICS_CARD;
    Uint32 flags = method == BY_GRAPHICS_CARD ? SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC
                                              : SDL_RENDERER_SOFTWARE;
    window->renderer = SDL_CreateRenderer(window->handle, -1, flags);
    return window->renderer && !opengl_is_emulated(window->renderer);
}

static bool create(Window *window, SDL_Point size, DrawingMethod method)
{
    /* Left alone, a window's surface would be presented through OpenGL. */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION,
                SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? "0" : "1");
    /* It stays hidden for now, as making a renderer may replace it with another. */
    window->handle = SDL_CreateWindow(
        "Vistulans", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle && start_drawing(window, method))
        return true;
    destroy(window);
    return false;
}

static void set_icon(Window *window, const char *path)
{
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file)
        return;
    SDL_Surface *icon = IMG_LoadSizedSVG_RW(file, ICON_PIXELS, ICON_PIXELS);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
    SDL_RWclose(file);
}

static void set_hints(void)
{
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* These two are newer than the headers may be. A pen would otherwise be both a mouse and a
     * finger, and the system's keyboard would fight the game's own. */
    SDL_SetHint("SDL_PEN_TOUCH_EVENTS", "0");
    SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", "0");
}

bool window_open(Window *window, WindowOptions options, Error *error)
{
    *window = (Window){0};
    set_hints();
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || fell_back_to_nothing())
        return error_set(error, "there is no display to open a window on; "
                                "`vistulans --help` lists the commands that need none");
    /* The game is whole without controllers, so this may fail. */
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_Point room = room_on_desktop();
    SDL_Point size = options.size.x > 0 ? options.size : size_for_desktop(options.last_size, room);
    /* Merely trying OpenGL costs more time and memory than the rest of start-up. */
    if (!(os_has_graphics_card() && create(window, size, BY_GRAPHICS_CARD)) &&
        !create(window, size, BY_PAINTING) && !create(window, size, BY_SOFTWARE_RENDERER))
        return error_set(error, "cannot open a window: %s", SDL_GetError());
    SDL_Point least = no_larger_than((SDL_Point){MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT},
                                     no_larger_than(size, room));
    SDL_SetWindowMinimumSize(window->handle, least.x, least.y);
    set_icon(window, options.icon_path);
    SDL_ShowWindow(window->handle);
    window->size = window->opening_size = size;
    return true;
}

void window_close(Window *window)
{
    destroy(window);
    SDL_Quit();
}

double window_frame_seconds(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    double period = 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_HERTZ);
    /* Under vsync this only guards against a driver that does not really wait. */
    return window->waits_for_display ? period / 2 : period;
}

float window_pixel_density(const Window *window)
{
    const SDL_Surface *surface = window->renderer ? NULL : SDL_GetWindowSurface(window->handle);
    int pixels = surface ? surface->w : 1;
    int units = 1;
    if (window->renderer)
        SDL_GetRendererOutputSize(window->renderer, &pixels, NULL);
    SDL_GetWindowSize(window->handle, &units, NULL);
    return (float)pixels / (float)MAX(units, 1);
}

bool window_is_small(const Window *window)
{
    SDL_Point size = {0};
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    return size.x < SMALL_WIDTH || size.y < SMALL_HEIGHT;
}

bool window_is_visible(const Window *window)
{
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

void window_note_size(Window *window)
{
    if (!(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN))
        SDL_GetWindowSize(window->handle, &window->size.x, &window->size.y);
}

void window_take_text(bool wanted)
{
    if (wanted && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!wanted && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

void window_keep_display_on(bool wanted)
{
    if (wanted)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

void window_set_title(Window *window, const char *title)
{
    if (SDL_strcmp(SDL_GetWindowTitle(window->handle), title) != 0)
        SDL_SetWindowTitle(window->handle, title);
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->handle, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

double clock_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
