#include "screens/together/chatter.h"

#include <string.h>

#include "base/language.h"
#include "screens/together/people.h"
#include "ui/panel.h"

enum { REMARK_SECONDS = 6, REMARK_SIZE = 16, REMARK_STEP = 32 };

const char *saying_words(Saying saying)
{
    static const char *const WORDS[SAYING_COUNT] = {
        [SAYING_HELLO] = TR_LATER("Hail!"),
        [SAYING_GOOD_LUCK] = TR_LATER("Good luck!"),
        [SAYING_ATTACK] = TR_LATER("Attack!"),
        [SAYING_HELP] = TR_LATER("Help me!"),
        [SAYING_WAIT] = TR_LATER("Wait!"),
        [SAYING_YES] = TR_LATER("Yes."),
        [SAYING_NO] = TR_LATER("No."),
        [SAYING_THANKS] = TR_LATER("Thank you!"),
        [SAYING_WELL_PLAYED] = TR_LATER("Well played!"),
    };
    return tr(WORDS[saying]);
}

static void add_remark(Chatter *chatter, Phrase text, bool spoken, double now)
{
    Remark *remarks = chatter->remarks;
    memmove(remarks, remarks + 1, (MOST_REMARKS - 1) * sizeof *remarks);
    remarks[MOST_REMARKS - 1] =
        (Remark){.text = text, .spoken = spoken, .until = now + REMARK_SECONDS};
}

static void hear_signal(Chatter *chatter, Signal signal, const Member *sender, Ui *ui, double now)
{
    MapMark mark = {.from = signal.from, .at = signal.at, .since = now};
    switch (signal.kind) {
    case SIGNAL_PING:
        memmove(chatter->pings, chatter->pings + 1, (MOST_PINGS - 1) * sizeof mark);
        chatter->pings[MOST_PINGS - 1] = mark;
        ui_sound(ui, SOUND_AIM);
        break;
    case SIGNAL_SAYING:
        add_remark(chatter, phrase("%s: %s", member_name(sender).text, saying_words(signal.saying)),
                   true, now);
        ui_sound(ui, SOUND_MESSAGE);
        break;
    case SIGNAL_POINTER:
        chatter->pointer = mark;
        break;
    }
}

/* Either may be NULL, for one who was not in the room or no longer is. The news may be empty. */
static Phrase news_of(const Member *before, const Member *after, const Roster *roster)
{
    bool was_here = before && before->presence != PRESENCE_ABSENT;
    bool is_here = after && after->presence != PRESENCE_ABSENT;
    if (was_here == is_here)
        return (Phrase){0};
    Phrase name = member_name(after ? after : before);
    if (is_here)
        return phrase(before ? tr("%s is back") : tr("%s has come"), name.text);
    bool minded = after && roster->phase == ROOM_PLAYING && after->tribe != NO_TRIBE &&
                  after->tribe != roster->shared_tribe;
    return phrase(minded ? tr("%s is away. An opponent minds their tribe") : tr("%s has left"),
                  name.text);
}

static void hear_news(Chatter *chatter, const Roster *roster, int id, Ui *ui, double now)
{
    Phrase news = news_of(roster_member(&chatter->known, id), roster_member(roster, id), roster);
    if (!news.text[0])
        return;
    add_remark(chatter, news, false, now);
    ui_sound(ui, SOUND_MESSAGE);
}

void chatter_listen(Chatter *chatter, Client *client, Ui *ui, double now)
{
    const Roster *roster = client_roster(client);
    const Member *me = client_me(client);
    for (Signal signal; client_next_signal(client, &signal);)
        if (roster_member(roster, signal.from))
            hear_signal(chatter, signal, roster_member(roster, signal.from), ui, now);
    for (int i = 0; me && chatter->known.member_count > 0 && i < roster->member_count; i++)
        if (roster->members[i].id != me->id)
            hear_news(chatter, roster, roster->members[i].id, ui, now);
    for (int i = 0; me && i < chatter->known.member_count; i++)
        if (!roster_member(roster, chatter->known.members[i].id))
            hear_news(chatter, roster, chatter->known.members[i].id, ui, now);
    chatter->known = *roster;
}

void chatter_clear_map(Chatter *chatter)
{
    memset(chatter->pings, 0, sizeof chatter->pings);
    chatter->pointer = (MapMark){.from = NOBODY};
}

void chatter_draw(const Chatter *chatter, Ui *ui, Rect column)
{
    for (int i = 0; i < MOST_REMARKS; i++) {
        const Remark *remark = &chatter->remarks[i];
        if (remark->until <= ui->seconds)
            continue;
        Rect row = rect_cut_top(&column, REMARK_STEP);
        float width = ui_caption_box(ui, rect_centre(row), remark->text.text, REMARK_SIZE).w;
        ui_caption(ui, rect_centre(rect_cut_right(&row, width)), remark->text.text, REMARK_SIZE,
                   remark->spoken ? COLOUR_GOLD : COLOUR_LINEN);
    }
}
