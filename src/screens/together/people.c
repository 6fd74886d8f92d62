#include "screens/together/people.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"

Phrase member_name(const Member *member)
{
    return member->name[0] ? phrase("%s", member->name) : phrase(tr("Player %d"), member->id);
}

const Member *member_at(const Roster *roster, int tribe, int which)
{
    for (int i = 0; i < roster->member_count; i++)
        if (roster->members[i].tribe == tribe && which-- == 0)
            return &roster->members[i];
    return NULL;
}

void member_draw_sign(Canvas *canvas, Rect *row, const Member *member)
{
    enum { ICON = 15, ICON_ROOM = 24 };
    if (member->presence == PRESENCE_HERE)
        return;
    bool absent = member->presence == PRESENCE_ABSENT;
    Colour colour = absent ? COLOUR_BAD : COLOUR_GOLD;
    /* TRANSLATORS: These stand by the name of a player whose connection is lost, or is slow. */
    const char *words = absent ? tr("away") : tr("poor line");
    rect_cut_right(row, text_draw_line(canvas, *row, words, BOLD(14, colour, ALIGN_RIGHT)));
    vector_icon(canvas, "warning", rect_centre(rect_cut_right(row, ICON_ROOM)), ICON, colour);
}
