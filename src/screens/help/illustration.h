#ifndef SCREENS_HELP_ILLUSTRATION_H
#define SCREENS_HELP_ILLUSTRATION_H

/* Plays a demo on the screen, over and over, with its hand and its caption. */

#include "screens/help/demo.h"
#include "ui/ui.h"

typedef struct Illustration Illustration;

Illustration *illustration_create(Canvas *canvas, const DemoScript *script);

/* Makes a closer view of one place, with no hand, numbers or caption. */
Illustration *illustration_create_close_up(Canvas *canvas, const DemoScript *script, int place);

void illustration_free(Illustration *illustration);
void illustration_frame(Illustration *illustration, Ui *ui, Rect box);

#endif
