#ifndef TESTS_APP_TOUR_TOURIST_H
#define TESTS_APP_TOUR_TOURIST_H

/* Finds its own way round the game, with a reader in tow: it points at every control that it has
 * not met, clicks it, and does the same wherever that leads. */

#include "../sitting.h"
#include "reader.h"

typedef struct {
    Sitting sitting;
    Settings settings; /* Put back whenever a click changes them. */
    Reader *reader;
    json_t *met;     /* A set of controls, and of screens that have been swept. */
    json_t *screens; /* For each title, how many times it has shown much that was new. */
    size_t texts_seen, faults_seen;
    Phrase album; /* The path of each picture begins with this. If it is empty, none is saved. */
} Tourist;

/* Opens the screens that a walk begins on. It is called again whenever the way back is lost. */
typedef void (*Start)(Game *game, int variant);

/* The game is on a phone, or else in a desktop's smallest layout. Its profile is in the working
 * directory. If $VISTULANS_ALBUM is a folder's full path, pictures of the screens are saved there,
 * under names that begin with the tour's. */
Tourist tourist_arrive(const char *tour, Language language, bool on_phone);

/* Fails the test if the reader found any fault. */
void tourist_leave(Tourist *tourist);

/* Stops or resumes the reading. Frames that the tourist does not run would all be read as one. */
void tourist_set_reading(Tourist *tourist, bool reading);

void tourist_walk(Tourist *tourist, Start start, int variant);

/* The title of the screen on top. */
const char *tourist_screen(const Tourist *tourist);

/* These three read one place, with whatever lies over it and then without, and explore nothing. */
void tourist_look(Tourist *tourist);
void tourist_go_to(Tourist *tourist, Start start, int variant);
void tourist_press(Tourist *tourist, SDL_Scancode key);

/* Reads the tip that shows where the pointer rests. */
void tourist_hover(Tourist *tourist, vec2s point);

#endif
