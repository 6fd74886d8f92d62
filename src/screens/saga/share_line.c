#include "screens/saga/share_line.h"

#include "base/language.h"
#include "view/presentation/patrons.h"

Phrase words_for_day(int day)
{
    return phrase("%04d-%02d-%02d", day / 10000, day / 100 % 100, day % 100);
}

const char *words_for_end(bool won)
{
    return won ? tr("The sea at last") : tr("The river has won");
}

Phrase words_for_score(int score)
{
    return phrase(tr_count("%d point", "%d points", score), score);
}

static Phrase marks_of(const SagaSummary *run)
{
    static const char *const MARKS[] = {
        [ROW_UNREACHED] = "·", [ROW_MET] = "◇", [ROW_WON] = "■", [ROW_LOST] = "×"};
    Phrase marks = {""};
    for (int row = 0; row < SAGA_ROWS; row++)
        marks = phrase("%s%s", marks.text, MARKS[run->rows[row]]);
    return marks;
}

Phrase saga_share_line(const SagaSummary *run)
{
    Phrase saga = run->day   ? phrase(tr("Vistulans, the Saga of %s"), words_for_day(run->day).text)
                  : run->vow ? phrase(tr("Vistulans, a Saga under vow %d"), run->vow)
                             : phrase("%s", tr("Vistulans, a Saga"));
    return phrase(run->won ? tr("%s: %s %s %s, and the sea!") : "%s: %s %s %s", saga.text,
                  patron_title(run->patron), marks_of(run).text, words_for_score(run->score).text);
}
