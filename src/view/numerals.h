#ifndef VIEW_NUMERALS_H
#define VIEW_NUMERALS_H

/* Amounts and times as players read them. */

#include <stdint.h>

#include "base/text.h"
#include "level/level.h"

/* "9999", then "12k" and "3M", so that a number never outgrows its place. */
Phrase short_amount(int64_t amount);

/* Gives a short amount with its sign, as "+12". */
Phrase signed_amount(int32_t amount);

/* "3:07" */
Phrase words_for_time(int64_t ticks);

/* Gives the time for a countdown, which reads 0:00 only when it is over. */
Phrase words_for_wait(int64_t ticks);

/* Says how often something happens: "a second" or "every 2.5 seconds". */
Phrase words_for_period(int ticks);

#endif
