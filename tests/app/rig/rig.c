#include "rig.h"

#include "app/desktop.h"
#include "support/wrap.h"

#define BREATH_SECONDS 0.04
#define FRAME_COST_SECONDS 0.001

const Machine PLAIN_MACHINE = {{LEAST_POINTS_WIDE, LEAST_POINTS_HIGH}, 1, .hertz = 60};

/* The linker sends the game's calls here, and they have no other way to find the rig. */
static Rig *the_rig; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

WRAP(double, clock_seconds, void)
{
    return the_rig->clock;
}

WRAP(void, SDL_Delay, Uint32 milliseconds)
{
    the_rig->clock += milliseconds / 1000.0;
    the_rig->sleeps++;
}

WRAP(int, SDL_WaitEventTimeout, SDL_Event *event, int milliseconds)
{
    (void)event;
    wrapped_SDL_Delay((Uint32)milliseconds);
    return 0;
}

WRAP(int, SDL_GetCurrentDisplayMode, int display, SDL_DisplayMode *mode)
{
    (void)display;
    mode->refresh_rate = the_rig->machine.hertz;
    return 0;
}

WRAP(void, SDL_GetWindowSize, SDL_Window *window, int *width, int *height)
{
    real_SDL_GetWindowSize(window, width, height);
    *width = (int)((float)*width / the_rig->machine.density);
}

WRAP(SDL_Texture *, SDL_CreateTexture, SDL_Renderer *renderer, Uint32 format, int access, int width,
     int height)
{
    the_rig->textures_made++;
    return real_SDL_CreateTexture(renderer, format, access, width, height);
}

WRAP(SDL_TouchDeviceType, SDL_GetTouchDeviceType, SDL_TouchID screen)
{
    return screen == FORGETFUL_SCREEN ? SDL_TOUCH_DEVICE_DIRECT
                                      : real_SDL_GetTouchDeviceType(screen);
}

WRAP(void, canvas_begin_frame, Canvas *canvas, bool unseen)
{
    the_rig->labels.count = 0;
    real_canvas_begin_frame(canvas, unseen || !the_rig->machine.drawn);
}

WRAP(void, canvas_end_frame, Canvas *canvas)
{
    real_canvas_end_frame(canvas);
    the_rig->frames++;
    the_rig->clock += FRAME_COST_SECONDS;
    if (the_rig->machine.vsync)
        the_rig->clock = ceil(the_rig->clock * the_rig->machine.hertz) / the_rig->machine.hertz;
}

static void note_label(Proofreader *proofreader, Lettering lettering)
{
    Label label = {phrase("%s", lettering.text), lettering.ink};
    LIST_PUSH(&((Rig *)proofreader)->labels, label);
}

Rig *rig_open(Machine machine)
{
    Rig *rig = the_rig = NEW(Rig);
    *rig = (Rig){.proofreader.read = note_label, .machine = machine};
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Error error = {0};
    Window *window = &rig->window;
    assert_true(
        window_open(window, (WindowOptions){.size = machine.pixels, .icon_path = ""}, &error));
    window->waits_for_display = machine.vsync;
    if (machine.renderer)
        window->renderer = SDL_CreateSoftwareRenderer(SDL_GetWindowSurface(window->handle));
    Canvas *canvas =
        canvas_create((Display){.renderer = window->renderer, .window = window->handle},
                      DATA_FOLDER, test_jobs(), &error);
    assert_string_equal(error.message, "");
    canvas->proofreader = &rig->proofreader;
    rig->game = game_create(canvas, window, NULL, profile_open(".", test_jobs()));
    game_push(rig->game, main_menu_screen(rig->game));
    rig->loop = loop_start(rig->game);
    rig_breathe(rig);
    return rig;
}

void rig_close(Rig *rig)
{
    Canvas *canvas = rig->game->ui.canvas;
    Profile *profile = rig->game->profile;
    game_free(rig->game);
    profile_close(profile);
    canvas_free(canvas);
    window_close(&rig->window);
    LIST_FREE(&rig->labels);
    free(rig);
}

void rig_wait(Rig *rig, double seconds)
{
    for (double end = rig->clock + seconds; rig->clock < end;) {
        NextTurn next;
        assert_true(loop_turn(&rig->loop, &next));
        desktop_sleep(next);
    }
}

void rig_breathe(Rig *rig)
{
    rig_wait(rig, BREATH_SECONDS);
}

void rig_wait_until_ready(Rig *rig)
{
    while (input_guard_is_up(&rig->game->ui.guard))
        rig_breathe(rig);
}

void rig_push(Rig *rig, SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
    rig_breathe(rig);
}

void rig_tell_window(Rig *rig, SDL_WindowEventID what)
{
    rig_push(rig, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void rig_resize(Rig *rig, SDL_Point pixels)
{
    rig->machine.pixels = pixels;
    SDL_SetWindowSize(rig->window.handle, pixels.x, pixels.y);
    rig_breathe(rig);
}

const char *rig_screen(const Rig *rig)
{
    return rig->game->screens.items[rig->game->screens.count - 1]->type->title;
}

bool rig_shows(const Rig *rig, const char *text)
{
    for (int i = 0; i < rig->labels.count; i++)
        if (strstr(rig->labels.items[i].text.text, text))
            return true;
    return false;
}

void rig_play(Rig *rig, Level *level)
{
    Game *game = rig->game;
    game_replace_all(game,
                     match_screen(game, match_start(record_create(level)), (MatchOptions){0}));
    rig_tell_window(rig, SDL_WINDOWEVENT_EXPOSED);
    rig_wait_until_ready(rig);
}

void rig_play_field(Rig *rig)
{
    Level *level = valid_level(
        "{'format': 1, 'title': 'The Field', 'rules': {'march_ticks': 10000},"
        "'spells': ['thunderbolt', 'earthquake', 'takeover', 'wind', 'frost'], 'tribes': ["
        "{'id': 'us', 'control': 'human', 'honey': 500, 'mana': 2000},"
        "{'id': 'them', 'control': 'human'}], 'vertices': ["
        "{'id': 'home', 'kind': 'village', 'x': -9, 'y': 2, 'garrison': 900, 'owner': 'us'},"
        "{'id': 'north', 'kind': 'village', 'x': -5, 'y': -5, 'garrison': 900, 'owner': 'us'},"
        "{'id': 'mill', 'kind': 'village', 'x': 0, 'y': 2, 'garrison': 10},"
        "{'id': 'camp', 'kind': 'village', 'x': 9, 'y': 0, 'garrison': 900, 'owner': 'them'}],"
        "'edges': [{'a': 'home', 'b': 'north'}, {'a': 'home', 'b': 'mill'},"
        "{'a': 'north', 'b': 'mill'}, {'a': 'mill', 'b': 'camp'}]}");
    rig_play(rig, level);
}

Screen *rig_match_screen(const Rig *rig)
{
    Screen *screen = rig->game->screens.items[0];
    assert_string_equal(screen->type->title, "Match");
    return screen;
}

MatchScreenParts rig_match(const Rig *rig)
{
    return match_screen_parts(rig_match_screen(rig));
}

vec2s rig_place(const Rig *rig, int vertex)
{
    return stage_vertex(&match_screen_scene(rig_match_screen(rig))->stage, vertex);
}

static Phrase words_for_order(Order order)
{
    const char *kind = ORDER_NAMES[order.kind];
    if (order_raises_army(order))
        return phrase("%s %d %d %d", kind, order.from, order.to, order.percent);
    if (order.kind == ORDER_SUPPLY)
        return phrase("%s %d %d", kind, order.from, order.to);
    return phrase("%s %d", order.kind == ORDER_CAST ? SPELL_NAMES[order.spell] : kind, order.to);
}

Phrase rig_orders(const Rig *rig)
{
    const Record *record = rig_match(rig).match->record;
    Phrase all = {""};
    for (int i = 0; i < record->orders.count; i++)
        all = phrase("%s%s%s", all.text, i > 0 ? "; " : "",
                     words_for_order(record->orders.items[i].order).text);
    return all;
}

uint64_t rig_picture(Rig *rig)
{
    bool drawn = rig->machine.drawn;
    rig->machine.drawn = true;
    do
        rig_tell_window(rig, SDL_WINDOWEVENT_EXPOSED);
    while (rig->game->ui.canvas->unsettled || rig->game->darkness > 0);
    rig->machine.drawn = drawn;
    const SDL_Surface *surface = SDL_GetWindowSurface(rig->window.handle);
    uint64_t hash = 0;
    for (int i = 0; i < surface->w * surface->h; i++)
        hash = hash_mix(hash, colour_rgb(((const Colour *)surface->pixels)[i]));
    return hash;
}

Rig *rig_open_field(Machine machine)
{
    Rig *rig = rig_open(machine);
    rig_play_field(rig);
    return rig;
}
