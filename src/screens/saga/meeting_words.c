#include "screens/saga/meeting_words.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "screens/saga/meeting_tales.h"
#include "view/presentation/keepsakes.h"

const char *meeting_title(Meeting meeting)
{
    return tr_story(MEETING_TALES[meeting]->title);
}

Phrase meeting_hint(Meeting meeting)
{
    struct {
        const char *words;
        bool offered;
    } goods[] = {{.words = tr("a life")},
                 {.words = tr("keepsakes")},
                 {.words = tr("rewinds")},
                 {.words = tr("help in the next battle")},
                 {.words = tr("a higher score")}};
    for (int option = 0; option < MEETING_OPTIONS; option++) {
        Terms best = option_terms(&MEETING_RULES[meeting][option], true);
        bool helps = best.own_boost > 0 || best.foe_boost < 0;
        const bool gives[COUNT_OF(goods)] = {best.lives > 0, best.wares > 0 || best.twins_pledge,
                                             best.rewinds > 0, helps, best.glory > 0};
        for (int i = 0; i < COUNT_OF(goods); i++)
            goods[i].offered |= gives[i];
    }
    Phrase list = {""};
    for (int i = 0; i < COUNT_OF(goods); i++)
        if (goods[i].offered)
            list = phrase("%s%s%s", list.text, list.text[0] ? ", " : "", goods[i].words);
    return phrase(tr("To be had here, mostly at a price: %s."), list.text);
}

static void add_figure(Changes *changes, const char *icon, Colour tint, int good, Phrase text)
{
    if (good != 0)
        changes->items[changes->count++] =
            (Change){.text = text, .welcome = good > 0, .icon = icon, .tint = tint};
}

static void add_keepsake(Changes *changes, Keepsake keepsake, bool welcome, const char *deed)
{
    bool named = keepsake != KEEPSAKE_NONE;
    changes->items[changes->count++] =
        (Change){.text = phrase("%s %s", deed, named ? keepsake_title(keepsake) : tr("a keepsake")),
                 .welcome = welcome,
                 .keepsake = keepsake,
                 .icon = "lock",
                 .tint = COLOUR_MUTED};
}

static Changes with_costs_first(const Changes *changes)
{
    Changes sorted = {0};
    for (int welcome = 0; welcome <= 1; welcome++)
        for (int i = 0; i < changes->count; i++)
            if (changes->items[i].welcome == welcome)
                sorted.items[sorted.count++] = changes->items[i];
    return sorted;
}

Changes changes_of(Terms terms, const Bargain *bargain)
{
    Changes changes = {0};
    if (terms.takes_pledge)
        add_keepsake(&changes, bargain->pledge, false, tr("Lose:"));
    if (terms.twins_pledge)
        add_keepsake(&changes, bargain->pledge, true, tr("Gain a copy of:"));
    for (int i = 0; i < terms.wares; i++)
        add_keepsake(&changes, bargain->wares[i], true, tr("Gain:"));
    add_figure(&changes, "heart", COLOUR_ALARM, terms.lives,
               phrase(tr_count("%+d life", "%+d lives", abs(terms.lives)), terms.lives));
    add_figure(&changes, "rewind", COLOUR_MANA, terms.rewinds,
               phrase(tr_count("%+d rewind", "%+d rewinds", abs(terms.rewinds)), terms.rewinds));
    add_figure(&changes, "warriors", COLOUR_WHITE, terms.own_boost,
               phrase(tr("%+d%% warriors in the next battle"), terms.own_boost));
    add_figure(&changes, "swords", COLOUR_WHITE, -terms.foe_boost,
               phrase(tr("%+d%% enemies in the next battle"), terms.foe_boost));
    add_figure(&changes, "star", COLOUR_GOLD, terms.glory,
               phrase(tr("%+d to the score"), terms.glory));
    return with_costs_first(&changes);
}

const char *words_for_lack(Lack lack)
{
    static const char *const REASONS[] = {[LACKS_LIFE] = TR_LATER("No life to spare"),
                                          [LACKS_REWINDS] = TR_LATER("Too few rewinds"),
                                          [LACKS_KEEPSAKE] = TR_LATER("You have no keepsake"),
                                          [LACKS_ROOM] = TR_LATER("No room in the boat")};
    return tr(REASONS[lack]);
}
