#ifndef SCREENS_TOAST_H
#define SCREENS_TOAST_H

/* Messages that pass by themselves. News, such as a refused order, replaces the last news. A
 * notice about the player's files has a place of its own, and stays long enough to read. */

#include "ui/ui.h"

typedef struct {
    Phrase news;
    Colour news_colour;
    float news_seconds;
    Error notice;
    float notice_seconds;
} Toast;

void toast_news(Toast *toast, const char *text, Colour colour);
void toast_dismiss_news(Toast *toast);
void toast_notice(Toast *toast, const Error *notice);
bool toast_holds_notice(const Toast *toast);
void toast_frame(Toast *toast, Ui *ui);

#endif
