#ifndef SCREENS_TOGETHER_INVITATION_H
#define SCREENS_TOGETHER_INVITATION_H

/* Shows the room's link, to be copied or scanned. */

#include "screens/screen.h"
#include "screens/together/qr_code.h"

/* Takes its room off the top of a column. A compact window gets only the buttons. */
void invitation_card(Game *game, Rect *column, QrCode *qr);

/* Shows the code large, and says whom the link will serve. */
Screen *invitation_screen(void);

#endif
