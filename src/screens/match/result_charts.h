#ifndef SCREENS_MATCH_RESULT_CHARTS_H
#define SCREENS_MATCH_RESULT_CHARTS_H

#include "match/match.h"
#include "ui/ui.h"

/* Draws a panel with the graphs of a match and each tribe's totals. A `turning_tick` of 0 is not
 * marked. */
void result_charts_draw(Ui *ui, Rect box, const MatchRunner *match, int32_t turning_tick);

#endif
