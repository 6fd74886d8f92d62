#ifndef VIEW_FACES_H
#define VIEW_FACES_H

/* Draws the cast, and the round emblems of spells and gifts. */

#include "gfx/cutout.h"
#include "level/cast.h"

/* A portrait is this many times as high as it is wide. */
#define PORTRAIT_TALLNESS (840.0F / 640)

typedef struct {
    Character character; /* CHARACTER_NONE draws nothing. */
    Mood mood;
    Cutout look; /* Its name and variant are ignored. */
} Face;

static inline Face face_of(Voice voice)
{
    return (Face){.character = voice.speaker, .mood = voice.mood};
}

/* Each is as large as fits in the box, in its middle. A portrait is a bust in an arch, and a
 * medallion is the head in a ring, for 200 points and less. */
void face_draw_portrait(Canvas *canvas, Rect box, Face face);
void face_draw_medallion(Canvas *canvas, Rect box, Face face);

/* The look's name is a spell's name in files, or "gift_" and a patron's. */
void roundel_draw(Canvas *canvas, Rect box, Cutout look);

#endif
