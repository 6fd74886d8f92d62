#ifndef SCREENS_MATCH_RESULT_MARKS_H
#define SCREENS_MATCH_RESULT_MARKS_H

#include "match/match.h"
#include "store/player/progress.h"
#include "ui/ui.h"

/* Draws the marks of a won mission, which light up one after another as `seconds` pass. */
void result_marks_frame(Ui *ui, Rect box, MatchRunner *match, MissionResult earlier_best,
                        float seconds);

#endif
