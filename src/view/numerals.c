#include "view/numerals.h"

#include <inttypes.h>

#include "base/language.h"
#include "base/number.h"

Phrase short_amount(int64_t amount)
{
    if (amount < 10000)
        return phrase("%" PRId64, amount);
    if (amount < 1000000)
        /* TRANSLATORS: Thousands, in a very small space. */
        return phrase(tr("%dk"), (int)(amount / 1000));
    /* TRANSLATORS: Millions, in a very small space. */
    return phrase(tr("%dM"), (int)(amount / 1000000));
}

Phrase signed_amount(int32_t amount)
{
    return phrase("%s%s", amount > 0 ? "+" : "\xE2\x88\x92", short_amount(abs(amount)).text);
}

Phrase words_for_time(int64_t ticks)
{
    int64_t seconds = ticks / TICKS_PER_SECOND;
    return phrase("%" PRId64 ":%02" PRId64, seconds / 60, seconds % 60);
}

Phrase words_for_wait(int64_t ticks)
{
    return words_for_time(MAX(ticks, 0) + TICKS_PER_SECOND - 1);
}

Phrase words_for_period(int ticks)
{
    if (ticks == TICKS_PER_SECOND)
        /* TRANSLATORS: How often, as in "Gives 2 honey a second." */
        return phrase("%s", tr("a second"));
    /* TRANSLATORS: How often, as in "Gives 2 honey every 2.5 seconds." */
    return phrase(tr("every %s seconds"), tr_decimal((double)ticks / TICKS_PER_SECOND).text);
}
