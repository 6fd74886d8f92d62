#ifndef GFX_TYPEFACE_H
#define GFX_TYPEFACE_H

/* The game has one typeface, which lacks the letters of some scripts. */

#include <SDL_ttf.h>

#include "base/error.h"

typedef enum { WEIGHT_PLAIN, WEIGHT_BOLD, WEIGHT_COUNT } Weight;

/* Returns NULL, with the cause, if the font is not in the game's data. TTF_Init must come first. */
TTF_Font *typeface_open(const char *data_folder, Weight weight, Error *error);

/* Lists the first few letters of a text that the font would draw as boxes, or nothing if it has
 * them all. `with_letters` gives "水 (U+6C34)", for a terminal. Without it only "U+6C34" is given,
 * which the font itself can draw. */
Phrase typeface_missing_letters(TTF_Font *font, const char *text, bool with_letters);

#endif
