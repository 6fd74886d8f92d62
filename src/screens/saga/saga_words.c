#include "screens/saga/saga_words.h"

#include "base/language.h"
#include "base/number.h"
#include "saga/vows.h"
#include "screens/saga/meeting_words.h"

SagaSign twist_sign(Twist twist)
{
    static const char *const ICONS[TWIST_COUNT] = {
        [TWIST_OPEN_FIELD] = "swords",    [TWIST_HOLY_PLACES] = "flag",
        [TWIST_WAVES] = "shield",         [TWIST_FLOODS] = "flood",
        [TWIST_LESHY] = "leshy",          [TWIST_RUSALKA] = "rusalka",
        [TWIST_STRONGHOLDS] = "palisade", [TWIST_KINSMEN] = "warriors",
        [TWIST_THREE_WAYS] = "scales",    [TWIST_ALLY] = "allies",
        [TWIST_TITHE] = "honey",          [TWIST_CART] = "cart",
        [TWIST_SEAT] = "target",          [TWIST_DRAGON] = "dragon",
        [TWIST_MICE] = "watchtower",      [TWIST_LONGSHIPS] = "river",
    };
    return (SagaSign){.icon = ICONS[twist], .tint = COLOUR_WHITE};
}

SagaSign prize_sign(Prize prize)
{
    static const SagaSign SIGNS[PRIZE_COUNT] = {
        [PRIZE_NONE] = {"star", COLOUR_GOLD},     [PRIZE_LIFE] = {"heart", COLOUR_ALARM},
        [PRIZE_REWIND] = {"rewind", COLOUR_MANA}, [PRIZE_WARRIORS] = {"warriors", COLOUR_WHITE},
        [PRIZE_HONEY] = {"honey", COLOUR_WHITE},  [PRIZE_MANA] = {"mana", COLOUR_WHITE},
    };
    return SIGNS[prize];
}

const char *stop_title(const SagaStop *stop)
{
    return stop->kind == STOP_MEETING ? meeting_title(stop->meeting) : tr_story(stop->title);
}

const char *stop_threat(const SagaStop *stop)
{
    static const char *const THREATS[THREAT_COUNT] = {[THREAT_SLIGHT] = TR_LATER("A slight threat"),
                                                      [THREAT_EVEN] = TR_LATER("An even fight"),
                                                      [THREAT_GRAVE] = TR_LATER("A grave threat")};
    return stop->kind == STOP_GREAT_FOE ? tr("A great foe")
           : stop->kind == STOP_MEETING ? tr("A meeting")
                                        : tr(THREATS[stop->threat]);
}

Phrase words_for_prize(Prize prize, int amount)
{
    switch (prize) {
    case PRIZE_LIFE:
        return phrase(tr("Lives: +%d"), amount);
    case PRIZE_REWIND:
        return phrase(tr("Rewinds: +%d"), amount);
    case PRIZE_WARRIORS:
        return phrase(tr("Warriors at the start of every battle: +%d"), amount);
    case PRIZE_HONEY:
        return phrase(tr("Honey at the start of every battle: +%d"), amount);
    case PRIZE_MANA:
        return phrase(tr("Mana at the start of every battle: +%d"), amount);
    case PRIZE_NONE:
    case PRIZE_COUNT:
        break;
    }
    return (Phrase){""};
}

static const char *plain_juncture(const SagaRun *run)
{
    const SagaStop *last = saga_stop(run);
    if (run->phase != SAGA_ON_RIVER)
        return NULL;
    if (!last)
        return tr("Choose where to sail first");
    if (last->kind != STOP_MEETING && !run->visits[run->visit_count - 1].won)
        return last->kind == STOP_GREAT_FOE ? tr("A life is lost, and the foe still bars the river")
                                            : tr("A life is lost, but the boat slips past");
    bool barred = run->river.rows[saga_next_row(run)].stops->kind == STOP_GREAT_FOE;
    return barred ? tr("A great foe bars the river") : NULL;
}

/* One press at a saga's end swears the next vow, so the springs tell what it asks. */
Phrase words_for_juncture(const SagaRun *run)
{
    if (run->visit_count == 0 && run->vow > 0)
        return phrase(tr("Vow %d: %s"), run->vow, vow_about(run->vow));
    const char *words = plain_juncture(run);
    return phrase("%s", words ? words : "");
}

Phrase words_for_reckoning(const SagaRun *run, bool won, int32_t ticks)
{
    SagaRun after = *run;
    saga_settle(&after, won, ticks);
    if (won)
        return phrase(tr("The saga's score rises by %d, to %d."),
                      saga_score(&after).total - saga_score(run).total, saga_score(&after).total);
    if (after.phase == SAGA_LOST)
        return phrase("%s", tr("This was your last life."));
    return phrase("%s",
                  saga_stop(run)->kind == STOP_GREAT_FOE
                      ? tr("At the cost of a life, you will meet this foe again on other ground.")
                      : tr("At the cost of a life, you will sail on without the prize."));
}

const char *score_part_title(ScorePart part)
{
    static const char *const TITLES[SCORE_PART_COUNT] = {
        [SCORE_BATTLES] = TR_LATER("Battles won"),
        [SCORE_GREAT_FOES] = TR_LATER("Great foes"),
        [SCORE_SPEED] = TR_LATER("Swiftness"),
        [SCORE_GLORY] = TR_LATER("Glory"),
        [SCORE_SEA] = TR_LATER("Reaching the sea"),
        [SCORE_SPARED] = TR_LATER("Lives and rewinds left"),
        [SCORE_VOWS] = TR_LATER("Vows")};
    return tr(TITLES[part]);
}

Phrase words_for_vow(int vow)
{
    return vow == 0 ? phrase("%s", tr("No vow")) : phrase(tr("Vow %d: %s"), vow, vow_title(vow));
}

Phrase words_for_progress(const SagaRun *run)
{
    const SagaStop *stop = saga_stop(run);
    int row = stop && run->phase != SAGA_ON_RIVER ? stop->row : saga_next_row(run);
    return phrase(
        tr_count("Stop %d of %d, with %d life", "Stop %d of %d, with %d lives", run->baggage.lives),
        MIN(row + 1, SAGA_ROWS), SAGA_ROWS, run->baggage.lives);
}

Phrase words_for_rewinds(int left)
{
    return phrase(tr("Rewinds left: %d"), left);
}

Phrase words_for_streak(int days)
{
    return phrase(tr_count("%d day in a row", "%d days in a row", days), days);
}
