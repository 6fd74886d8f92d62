#ifndef TESTS_APP_SITTING_H
#define TESTS_APP_SITTING_H

/* The whole game with no window, its profile in the working directory, fed one event at a time. */

#include "app/offscreen.h"
#include "gfx/text_layout.h"
#include "screens/screens.h"
#include "support/controls.h"
#include "support/files.h"
#include "support/matches.h"

/* Small, as painting the land is what takes the time. */
enum { SITTING_WIDTH = 512, SITTING_HEIGHT = 400 };

typedef struct {
    Offscreen offscreen;
    Game *game;
    Input input;
} Sitting;

static inline Sitting sitting_open_in(const char *folder, SDL_Point size)
{
    Sitting sitting = {0};
    Error error = {0};
    offscreen_open(&sitting.offscreen, size, DATA_FOLDER, profile_open(folder, test_jobs()),
                   test_jobs(), &error);
    assert_string_equal(error.message, "");
    sitting.game = sitting.offscreen.game;
    return sitting;
}

static inline Sitting sitting_open_at(SDL_Point size)
{
    return sitting_open_in(".", size);
}

static inline Sitting sitting_open(void)
{
    return sitting_open_at((SDL_Point){SITTING_WIDTH, SITTING_HEIGHT});
}

static inline void sitting_close(Sitting *sitting)
{
    Profile *profile = sitting->game->profile;
    offscreen_close(&sitting->offscreen);
    profile_close(profile);
}

/* Runs one frame. Returns false once the game has quit. */
static inline bool sitting_send(Sitting *sitting, SDL_Event event, double elapsed, bool unseen)
{
    input_begin_frame(&sitting->input);
    input_add(&sitting->input, &event);
    canvas_begin_frame(sitting->offscreen.canvas, unseen);
    bool running = game_frame(sitting->game, &sitting->input, elapsed);
    canvas_end_frame(sitting->offscreen.canvas);
    return running;
}

static inline Screen *sitting_top(const Sitting *sitting)
{
    return sitting->game->screens.items[sitting->game->screens.count - 1];
}

static inline const char *sitting_screen(const Sitting *sitting)
{
    return sitting_top(sitting)->type->title;
}

static inline bool sitting_is_on(const Sitting *sitting, const char *screen)
{
    return strcmp(sitting_screen(sitting), screen) == 0;
}

/* The match must be the bottom screen, whatever lies over it. */
static inline MatchScreenParts sitting_match(const Sitting *sitting)
{
    return match_screen_parts(sitting->game->screens.items[0]);
}

/* Whether a screen is open, or has been asked for. */
static inline bool sitting_is_running(const Sitting *sitting)
{
    const Game *game = sitting->game;
    return game->screens.count + game->arriving.count + game->destinations.count > 0;
}

/* The rest draw nothing, and only sitting_idle lets time pass. */

/* Does nothing once the last screen has gone. Though no time passes, the player is taken to have
 * looked at each new screen first, so nothing is ignored as meant for the last. */
static inline void sitting_do(Sitting *sitting, SDL_Event event)
{
    sitting->game->ui.guard = (InputGuard){0};
    if (sitting_is_running(sitting))
        sitting_send(sitting, event, 0, true);
}

static inline Sitting sitting_open_on_menu(void)
{
    Sitting sitting = sitting_open();
    game_push(sitting.game, main_menu_screen(sitting.game));
    sitting_do(&sitting, (SDL_Event){0});
    return sitting;
}

static inline void sitting_idle(Sitting *sitting, int frames, double seconds_each)
{
    for (int i = 0; i < frames; i++)
        sitting_send(sitting, (SDL_Event){0}, seconds_each, true);
}

/* `modifiers` are SDL's, such as KMOD_LCTRL. */
static inline void sitting_press_with(Sitting *sitting, Uint16 modifiers, SDL_Scancode key)
{
    sitting_do(sitting, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {key, .mod = modifiers}}});
    sitting_do(sitting, (SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = key}});
}

static inline bool is_story(const char *screen)
{
    return strcmp(screen, "Tale") == 0 || strcmp(screen, "Conversation") == 0;
}

static inline void sitting_skip_story(Sitting *sitting)
{
    for (sitting_do(sitting, (SDL_Event){0}); is_story(sitting_screen(sitting));)
        sitting_press_with(sitting, KMOD_NONE, SDL_SCANCODE_ESCAPE);
}

static inline void sitting_press(Sitting *sitting, SDL_Scancode key)
{
    sitting_press_with(sitting, KMOD_NONE, key);
}

/* Types a letter at a time, as a keyboard does. */
static inline void sitting_type(Sitting *sitting, const char *text)
{
    for (; *text; text += text_letter_after(text, 0)) {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        memcpy(event.text.text, text, (size_t)text_letter_after(text, 0));
        sitting_do(sitting, event);
    }
    sitting_do(sitting, (SDL_Event){0});
}

static inline void sitting_press_on_pad(Sitting *sitting, Uint8 button)
{
    sitting_do(sitting, (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONDOWN, .button = button}});
    sitting_do(sitting, (SDL_Event){.cbutton = {SDL_CONTROLLERBUTTONUP, .button = button}});
}

/* Puts down, moves or lifts a finger at a place in points. */
static inline void sitting_touch(Sitting *sitting, Uint32 type, vec2s at)
{
    Rect window = sitting->offscreen.canvas->bounds;
    sitting_do(sitting, (SDL_Event){.tfinger = {type, .x = at.x / window.w, .y = at.y / window.h}});
}

/* Moves the mouse to a place in points, and there presses or releases a button. */
static inline void sitting_mouse(Sitting *sitting, Uint32 type, Uint8 button, vec2s at)
{
    at = glms_vec2_scale(at, sitting->offscreen.canvas->scale);
    sitting_do(sitting, (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
    sitting_do(sitting,
               (SDL_Event){.button = {type, .button = button, .x = (int)at.x, .y = (int)at.y}});
}

static inline void sitting_click(Sitting *sitting, vec2s at)
{
    sitting_mouse(sitting, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, at);
    sitting_mouse(sitting, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, at);
}

/* Presses Tab until the control with this name has the focus. */
static inline void sitting_focus(Sitting *sitting, const char *name)
{
    const Ui *ui = &sitting->game->ui;
    sitting_do(sitting, (SDL_Event){0});
    for (int presses = 0; ui_focused_control(ui) != control_index(ui, name); presses++) {
        assert_true(presses <= ui->controls.count);
        sitting_press(sitting, SDL_SCANCODE_TAB);
    }
}

/* Presses the control with this name, by the keyboard alone. */
static inline void sitting_choose(Sitting *sitting, const char *name)
{
    sitting_focus(sitting, name);
    sitting_press(sitting, SDL_SCANCODE_RETURN);
}

/* Clicks the control with this name. */
static inline void sitting_click_on(Sitting *sitting, const char *name)
{
    sitting_do(sitting, (SDL_Event){0});
    sitting_click(sitting, rect_centre(control_named(&sitting->game->ui, name)->box));
}

typedef struct {
    Proofreader proofreader;
    const char *wanted;
    bool found;
} TextSearch;

static inline void search_lettering(Proofreader *proofreader, Lettering lettering)
{
    TextSearch *search = (TextSearch *)proofreader;
    search->found |= strstr(lettering.text, search->wanted) != NULL;
}

/* Returns whether these words are part of any text on the screen. */
static inline bool sitting_shows(Sitting *sitting, const char *text)
{
    TextSearch search = {.proofreader.read = search_lettering, .wanted = text};
    sitting->game->ui.canvas->proofreader = &search.proofreader;
    sitting_do(sitting, (SDL_Event){0});
    sitting->game->ui.canvas->proofreader = NULL;
    return search.found;
}

#endif
