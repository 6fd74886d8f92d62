#ifndef SCREENS_SCREEN_H
#define SCREENS_SCREEN_H

/* What a screen is, what all screens share, and what a screen can ask of the game. Screens form a
 * stack. Only the top one takes input, over the nearest one below it that has a backdrop. */

#include "mapgen/mapgen.h"
#include "platform/window.h"
#include "screens/destination.h"
#include "screens/toast.h"
#include "screens/together/reach.h"
#include "store/player/campaign.h"
#include "ui/ui.h"

typedef struct Game Game;
typedef struct Screen Screen;
typedef struct Visit Visit;

/* Every member but `title` and `frame` may be NULL. */
typedef struct {
    const char *title; /* The window's title shows it, translated, so mark it with TR_LATER. */
    void (*frame)(Screen *screen, Game *game);
    void (*backdrop)(Screen *screen, Game *game); /* Draws it under the screens on top of it. */
    void (*shown)(Screen *screen, Game *game);    /* Runs each time that it comes to the top. */
    void (*close)(Screen *screen, Game *game);    /* Releases what it holds, but not itself. */

    /* Lets time pass. It runs for every screen in the stack, before anything is drawn. */
    void (*advance)(Screen *screen, Game *game, bool on_top);
} ScreenType;

/* This is the first member of each screen's own struct, which is allocated with NEW. */
struct Screen {
    const ScreenType *type;
    int focus;    /* The control that has the focus, kept while another screen is on top. */
    bool in_room; /* It shows the room that the game is in: see together/visit.h. */
};

typedef LIST(Screen *) ScreenList;

struct Game {
    Ui ui;
    Window *window;   /* NULL when drawing to a file. */
    Profile *profile; /* NULL only for a match that is drawn and never run. */
    Campaign *campaign;
    MapRecipe last_skirmish; /* Its setup screen comes back to it, unless it is all zeros. */
    Toast toast;
    Reach reach;
    Visit *visit;          /* NULL unless the player is in a room with others. */
    bool cannot_quit;      /* A page is closed by its browser. */
    bool drops_are_copies; /* A page gets a copy of a dropped file, and cannot save back to it. */
    bool hides_folder;     /* A page's files are in no folder that the player could open. */
    Error failure;         /* What the program should end by reporting. */

    ScreenList screens;
    int staying; /* How many screens outlast this frame. */
    ScreenList arriving;
    LIST(Destination) destinations; /* Where screens have asked to go in this frame. */
    int screens_under_playtest;     /* The editor and all below it, while its level is played. */
    bool defers_quit;  /* A screen sets this to answer the window's closing with a question. */
    bool watches_file; /* A screen sets this to get a frame now and then, even out of focus. */
    float darkness;    /* It falls from 1 to 0 as a new screen fades in. */
};

/* Asks for another screen, which opens when the frame ends. */
void game_go(Game *game, Destination destination);

/* Returns the words for a button that goes to SCREEN_HOME. */
const char *game_home_label(const Game *game, const char *for_the_menu);

/* These also take effect when the frame ends. A screen pushes only dialogs of its own. */
void game_push(Game *game, Screen *screen);
void game_pop(Game *game);
void game_replace_all(Game *game, Screen *screen); /* It leaves the screens under a playtest. */
void game_quit(Game *game);

void game_play_music(Game *game, Music music);

/* Puts the profile's settings into effect. */
void game_apply_settings(Game *game, Language language_before);

/* Stores the settings, with the keys as the interface now has them, and puts them into effect. */
void game_set_settings(Game *game, Settings settings);

#endif
