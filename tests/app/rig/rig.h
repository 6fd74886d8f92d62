#ifndef TESTS_APP_RIG_RIG_H
#define TESTS_APP_RIG_RIG_H

/* The game's real loop and SDL's real events, in a window that shows nothing, on a machine whose
 * clock and display are made up. The profile is in the working directory. */

#include "app/loop.h"
#include "gfx/text_layout.h"
#include "screens/screens.h"
#include "support/controls.h"
#include "support/files.h"

typedef struct {
    SDL_Point pixels;
    float density; /* Pixels across one of the window's units. */
    int hertz;     /* 0 for a display that does not say. */
    bool vsync;
    bool renderer; /* Draws with textures, as on a graphics card. */
    bool drawn;    /* Without it frames are run but not painted, which is far quicker. */
} Machine;

extern const Machine PLAIN_MACHINE;

/* SDL lists no fingers on this touch screen, as if every touch had been broken off. */
enum { FORGETFUL_SCREEN = 7 };

typedef struct {
    Phrase text;
    Rect ink;
} Label;

typedef struct {
    Proofreader proofreader;
    LIST(Label) labels; /* The last frame's. */
    Machine machine;
    double clock;
    int frames, sleeps;
    int textures_made;
    Window window;
    Game *game;
    Loop loop;
    SDL_Joystick *pad;
    Uint16 modifiers; /* Keys are pressed with these held. */
} Rig;

/* There can be only one at a time. It opens on the main menu. */
Rig *rig_open(Machine machine);
void rig_close(Rig *rig);

void rig_wait(Rig *rig, double seconds);

/* Waits long enough for what has been done to be seen. */
void rig_breathe(Rig *rig);

/* Waits until the screen on top no longer ignores what may have been meant for the last. */
void rig_wait_until_ready(Rig *rig);

void rig_push(Rig *rig, SDL_Event event);
void rig_tell_window(Rig *rig, SDL_WindowEventID what);
void rig_resize(Rig *rig, SDL_Point pixels);

const char *rig_screen(const Rig *rig);

bool rig_shows(const Rig *rig, const char *text);

/* Starts a match on this level, which it takes. */
void rig_play(Rig *rig, Level *level);

/* Starts a small level with the places below, where no march ends and the enemy never acts. */
void rig_play_field(Rig *rig);
enum { HOME, NORTH, MILL, CAMP };

/* rig_open, and then rig_play_field. */
Rig *rig_open_field(Machine machine);

Screen *rig_match_screen(const Rig *rig);
MatchScreenParts rig_match(const Rig *rig);
vec2s rig_place(const Rig *rig, int vertex);

/* The player's orders so far, as in "send 0 2 50; upgrade 1". */
Phrase rig_orders(const Rig *rig);

/* Paints until the picture is final, and returns a hash of the window's pixels. */
uint64_t rig_picture(Rig *rig);

#endif
