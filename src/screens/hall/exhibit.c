#include "screens/hall/exhibit.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/ornament.h"
#include "view/faces.h"
#include "view/presentation/keepsakes.h"
#include "view/presentation/patrons.h"
#include "view/presentation/spells.h"

Peg exhibit_peg(const Hall *hall, Exhibit exhibit)
{
    return exhibit.god != PATRON_NONE ? hall->gods[exhibit.god] : hall->keepsakes[exhibit.keepsake];
}

bool exhibit_is_chosen(const Hall *hall, Exhibit exhibit)
{
    return exhibit.god != PATRON_NONE
               ? hall->chosen.patron == exhibit.god
               : keepsake_list_count(&hall->chosen.keepsakes, exhibit.keepsake) > 0;
}

void exhibit_choose(Hall *hall, Exhibit exhibit, bool wanted)
{
    if (exhibit.god != PATRON_NONE)
        hall->chosen.patron = wanted ? exhibit.god : PATRON_NONE;
    else if (wanted)
        hall_carry(hall, exhibit.keepsake);
    else
        keepsake_list_remove(&hall->chosen.keepsakes, exhibit.keepsake);
}

const char *exhibit_title(Exhibit exhibit)
{
    return exhibit.god != PATRON_NONE ? patron_title(exhibit.god)
                                      : keepsake_title(exhibit.keepsake);
}

const char *exhibit_story(Exhibit exhibit)
{
    return exhibit.god != PATRON_NONE ? tr(patron_presentation(exhibit.god)->way)
                                      : keepsake_story(exhibit.keepsake);
}

Phrase exhibit_rule(Exhibit exhibit)
{
    if (exhibit.god == PATRON_NONE)
        return words_for_keepsake(exhibit.keepsake);
    SpellList spells = spells_of_patron(exhibit.god);
    return phrase("%s\n%s", words_for_gift(exhibit.god).text,
                  phrase(tr("Spells: %s, %s, %s."), spell_title(spells.items[0]),
                         spell_title(spells.items[1]), spell_title(spells.items[2]))
                      .text);
}

Phrase exhibit_whereabouts(const Campaign *campaign, Peg peg)
{
    if (peg.mission == NO_MISSION)
        return phrase("%s", tr("Not in this campaign"));
    return phrase(peg.won ? tr("From mission %d, %.200s") : tr("Win mission %d, %.200s"),
                  peg.mission + 1, tr_story(campaign->missions.items[peg.mission].level->title));
}

void exhibit_draw(Canvas *canvas, Rect box, Exhibit exhibit, Cutout look)
{
    if (exhibit.god == PATRON_NONE) {
        keepsake_draw(canvas, box, exhibit.keepsake, look);
        return;
    }
    Face face = {.character = patron_presentation(exhibit.god)->character, .look = look};
    (box.h > box.w ? face_draw_portrait : face_draw_medallion)(canvas, box, face);
}

static void draw_empty_slot(Canvas *canvas, Rect box, int slot, bool open)
{
    vec2s centre = rect_centre(box);
    ornament_medallion(canvas, centre, 0.4F * box.h, open ? COLOUR_FLAX : COLOUR_RULE, COLOUR_INK);
    if (open) {
        vector_icon(canvas, "plus", centre, 0.35F * box.h, COLOUR_LINEN);
        return;
    }
    vector_icon(canvas, "star", VEC2(centre.x, centre.y - 0.18F * box.h), 0.26F * box.h,
                COLOUR_GOLD);
    text_draw_at(canvas, VEC2(centre.x, centre.y + 0.12F * box.h),
                 phrase("%d", STARS_TO_CARRY[slot]).text,
                 BOLD(roundf(0.3F * box.h), COLOUR_MUTED, ALIGN_CENTRE));
}

void hall_draw_slots(Canvas *canvas, Rect box, const Hall *hall)
{
    const KeepsakeList *carried = &hall->chosen.keepsakes;
    for (int slot = 0; slot < MOST_CARRIED; slot++) {
        Rect place = rect_column(box, slot, MOST_CARRIED, 0);
        if (slot < carried->count)
            keepsake_draw(canvas, place, carried->items[slot], (Cutout){0});
        else
            draw_empty_slot(canvas, place, slot, slot < hall->room);
    }
}
