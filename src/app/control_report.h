#ifndef APP_CONTROL_REPORT_H
#define APP_CONTROL_REPORT_H

/* Tells a program that drives the window which controls are on the screen, so that it can press
 * them by name. docs/controls.md gives the format. */

#include "screens/game.h"

typedef struct {
    bool wanted;
    uint64_t last_printed; /* This is a hash of the line. */
} ControlReport;

/* The report is wanted only if VISTULANS_REPORT_CONTROLS is set in the environment. */
ControlReport control_report_start(void);

/* Prints a line of JSON on standard output, unless it would be the same as the last. */
void control_report_update(ControlReport *report, const Game *game);

#endif
