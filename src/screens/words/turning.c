#include "screens/words/turning.h"

#include "base/language.h"
#include "screens/words/words.h"
#include "view/heraldry.h"

static Phrase words_for_capture(const Level *level, Blow blow, int player)
{
    const LevelVertex *place = &level->vertices.items[blow.vertex];
    const BuildingPresentation *building = building_presentation(place->kind);
    const char *name = place->name ? tr_story(place->name) : tr(building->topic.title);
    Phrase time = words_for_time(blow.tick);
    if (!place->name && player != NO_TRIBE && blow.rival == player)
        /* TRANSLATORS: The first is such as "Your village fell", and the second is a time. */
        return phrase(tr("%s at %s."), tr(building->fell), time.text);
    if (blow.tribe == WILD)
        return phrase(tr("%s was lost to the wild at %s."), name, time.text);
    Phrase taker = owner_name(level, blow.tribe);
    return place->name ? phrase(tr("The %s took %s at %s."), taker.text, name, time.text)
                       : phrase(tr("%s taken by the %s at %s."), name, taker.text, time.text);
}

static Phrase words_for_blow(const Level *level, Blow blow, int player)
{
    Phrase time = words_for_time(blow.tick);
    Phrase tribe = owner_name(level, blow.tribe);
    switch (blow.kind) {
    case BLOW_CAPTURE:
        return words_for_capture(level, blow, player);
    case BLOW_FAILED_ATTACK:
        return phrase(tr_count("The %s lost %d warrior in a failed attack at %s.",
                               "The %s lost %d warriors in a failed attack at %s.", blow.amount),
                      tribe.text, blow.amount, time.text);
    case BLOW_SPELL:
        return phrase(tr("The %s cast %s at %s."), tribe.text, spell_title(blow.spell), time.text);
    case BLOW_DRAGON:
        return phrase(tr_count("The dragon ate %d warrior at %s.",
                               "The dragon ate %d warriors at %s.", blow.amount),
                      blow.amount, time.text);
    case BLOW_SURRENDER:
        return phrase(tr("The %s gave up at %s."), tribe.text, time.text);
    case BLOW_NONE:
        break;
    }
    return phrase("%s", tr("No one battle or spell stands out as the cause."));
}

/* A few dozen playouts cannot tell a chance more finely. */
static int in_tens(int chance)
{
    return (chance + 5) / 10 * 10;
}

static Phrase words_for_swing(const TurningPoint *point, int player)
{
    Phrase time = words_for_time(point->tick);
    return phrase(player == NO_TRIBE
                      ? tr("Turning point at %s: the winners' chances rose from %d%% to %d%%")
                  : point->won ? tr("Turning point at %s: your chances rose from %d%% to %d%%")
                               : tr("Turning point at %s: your chances fell from %d%% to %d%%"),
                  time.text, in_tens(point->chance_before), in_tens(point->chance_after));
}

static TurningWords said(const char *heading, const char *detail)
{
    return (TurningWords){.heading = phrase("%s", heading), .detail = phrase("%s", detail)};
}

TurningWords words_for_turning_point(const Level *level, const TurningPoint *point, int player)
{
    if (point->turned)
        return (TurningWords){.heading = words_for_swing(point, player),
                              .detail = words_for_blow(level, point->blow, player)};
    if (point->moment_count == 0)
        return said(tr("The turning point is unknown"), tr("This match cannot be played again."));
    if (point->was_open)
        return said(point->won ? tr("No turning point: it was won little by little")
                               : tr("No turning point: it was lost little by little"),
                    tr("No one battle or spell stands out as the cause."));
    if (point->won)
        return said(tr("No turning point: it was never in much doubt"),
                    tr("Played on from any moment, it mostly ends the same way."));
    return said(tr("No turning point: the odds were long from the start"),
                tr("The computer seldom won in your place either. Try another plan."));
}
