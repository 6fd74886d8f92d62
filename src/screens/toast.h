#ifndef SCREENS_TOAST_H
#define SCREENS_TOAST_H

/* Shows messages that go away by themselves. News, such as a refused order, replaces the last news.
 * A notice about the player's files has a place of its own, and stays long enough to read. */

#include "ui/ui.h"

typedef struct {
    Phrase news;
    Colour news_colour;
    float news_seconds;
    bool news_placed; /* A screen has chosen where the news goes. */
    vec2s news_centre;
    Error notice;
    float notice_seconds;
} Toast;

void toast_news(Toast *toast, const char *text, Colour colour);
Rect toast_news_box(const Toast *toast, Ui *ui);
void toast_place_news(Toast *toast, Rect box); /* The place lasts until the next news. */
void toast_dismiss_news(Toast *toast);
void toast_notice(Toast *toast, const Error *notice);
bool toast_holds_notice(const Toast *toast);
void toast_frame(Toast *toast, Ui *ui);

#endif
