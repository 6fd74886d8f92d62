#ifndef SCREENS_MATCH_SAVE_DIALOG_H
#define SCREENS_MATCH_SAVE_DIALOG_H

#include "screens/match/match_saver.h"

/* Asks for a name, and saves the match under it. */
Screen *save_screen(MatchSaver *saver);

#endif
