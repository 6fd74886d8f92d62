#ifndef TESTS_APP_TOUR_READER_H
#define TESTS_APP_TOUR_READER_H

/* Reads all the text that the game sets, and prints each fault once: text that is cut, leaves its
 * panel or runs into other text; a character that a font lacks; a word that no translation gave;
 * on a phone, text that is too small to read. */

#include <jansson.h>

#include "gfx/text_layout.h"
#include "screens/game.h"

/* These are in CSS pixels, each of which is PHONE_DENSITY pixels across. */
enum { PHONE_WIDTH = 844, PHONE_HEIGHT = 390, PHONE_DENSITY = 3 };

typedef struct {
    Phrase text;
    Rect ink;
    int panel;       /* Its place in the interface's covers, or less than 0. */
    bool is_on_view; /* It stands on a panel, with nothing over it, and does not scroll. */
} Reading;

typedef struct {
    Proofreader proofreader;
    const Game *game;
    bool bare;           /* No tooltip or toast lies over this frame's panels. */
    Rect loose_cloth;    /* This frame's card that lets the pointer through, and so is no cover. */
    LIST(Reading) lines; /* This frame's. */
    json_t *read;        /* A set: all the text so far, without its digits. */
    json_t *faults;      /* A set. */
} Reader;

/* There can be only one at a time. */
Reader *reader_start(const Game *game);
void reader_stop(Reader *reader);

void reader_begin_frame(Reader *reader, bool bare);

/* Complains of any label in the frame just run that touches the control beside it. */
void reader_check_gaps(Reader *reader);

/* Complains of any control that leaves the window or lies on another, or on a phone is too small
 * for a thumb. */
void reader_check_controls(Reader *reader);

/* This frame's words within a box, without their digits. */
Phrase reader_words_in(const Reader *reader, Rect box);

/* Adds to a set, and returns whether it was new. */
bool set_add(json_t *set, const char *text);

#endif
