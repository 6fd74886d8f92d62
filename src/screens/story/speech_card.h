#ifndef SCREENS_STORY_SPEECH_CARD_H
#define SCREENS_STORY_SPEECH_CARD_H

/* The linen card on which conversations and tales are told, a line at a time. */

#include "level/cast.h"
#include "ui/ui.h"

typedef struct {
    Voice voice;
    const char *text; /* It is translated already. */
    int line, line_count;
    bool shows_face; /* The speaker's medallion is on the card, as no portrait stands by it. */
} Speech;

/* Returns the height that a card this wide needs for a text. */
float speech_card_height(Canvas *canvas, float width, Speech speech);

/* Returns the line to show next, which is `line_count` once the player has read or skipped all. A
 * click or a tap anywhere goes on, as the button does. */
int speech_card_frame(Ui *ui, Rect card, Speech speech);

#endif
