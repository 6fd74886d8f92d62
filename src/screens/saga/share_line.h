#ifndef SCREENS_SAGA_SHARE_LINE_H
#define SCREENS_SAGA_SHARE_LINE_H

#include "base/text.h"
#include "saga/chronicle.h"

/* Tells a run in one line of plain text, with a mark for each row of the river. It gives away
 * nothing of the day's river but where the meetings are. */
Phrase saga_share_line(const SagaSummary *run);

/* Writes a day's digits as a date, such as 2027-01-02. */
Phrase words_for_day(int day);

const char *words_for_end(bool won);
Phrase words_for_score(int score);

#endif
