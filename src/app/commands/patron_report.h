#ifndef APP_COMMANDS_PATRON_REPORT_H
#define APP_COMMANDS_PATRON_REPORT_H

#include "base/error.h"
#include "match/arena.h"

/* Plays every pairing of patrons between two equal players, and prints the tables. */
void print_patron_report(Series duels, JobQueue *jobs, Error *error);

#endif
