#include "screens/hud/omen.h"

#include <limits.h>

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/hud/top_bar.h"
#include "ui/ornament.h"
#include "view/faces.h"
#include "view/features/whereabouts.h"
#include "view/heraldry.h"
#include "view/highlights.h"
#include "view/presentation/patrons.h"
#include "view/presentation/spells.h"

enum { WIDTH = 232, FACE_HEIGHT = 250, COMPACT_FACE_HEIGHT = 130, PLAQUE_HEIGHT = 62, MARGIN = 16 };
enum { ENTRANCE_TICKS = 6, SLIDE = 14, POINTER_SIZE = 30 };

/* The god stands at the edge of the window where the fewest places are hidden, and never over the
 * target. */
static Rect clearest_stand(const Stage *stage, int target, Rect room, float height)
{
    enum { STANDS = 6, TARGET_WEIGHT = 100 };
    rect_cut_top(&room, TOP_BAR_HEIGHT);
    room = rect_inset(room, MARGIN, MARGIN);
    Rect best = {0};
    int least = INT_MAX;
    for (int stand = 0; stand < STANDS; stand++) {
        static const float HEIGHTS[] = {0.5F, 0.15F, 0.85F};
        Rect box = {stand % 2 ? room.x : room.x + room.w - WIDTH,
                    roundf(room.y + (room.h - height) * HEIGHTS[stand / 2]), WIDTH, height};
        int hidden = 0;
        for (int v = 0; v < stage->level->vertices.count; v++)
            if (rect_holds(rect_inset(box, -stage->unit, -stage->unit), stage_vertex(stage, v)))
                hidden += v == target ? TARGET_WEIGHT : 1;
        if (hidden < least) {
            best = box;
            least = hidden;
        }
    }
    return best;
}

static void draw_god(const Stage *stage, const Sim *sim, const Casting *casting, float age,
                     Rect room, bool with_face)
{
    Canvas *canvas = stage->canvas;
    const PatronPresentation *god = patron_presentation(SPELL_RULES[casting->spell].patron);
    float face = (float)(canvas->compact ? COMPACT_FACE_HEIGHT : FACE_HEIGHT);
    Rect box = clearest_stand(stage, casting->to, room, (with_face ? face : 0) + PLAQUE_HEIGHT);
    bool on_left = box.x < rect_centre(room).x;
    float to_come = canvas->reduced_motion ? 0 : ramp(ENTRANCE_TICKS, 0, age);
    box.x += (float)(on_left ? -SLIDE : SLIDE) * to_come * to_come;
    Rect plaque = rect_cut_bottom(&box, PLAQUE_HEIGHT);
    if (with_face)
        face_draw_portrait(
            canvas, box,
            (Face){.character = god->character, .mood = MOOD_ANGRY, .look.mirrored = !on_left});
    ornament_sheet(canvas, plaque, god->ground, HEM_BEADS);
    plaque = rect_inset(plaque, MARGIN / 2.0F, 5);
    text_draw_line(canvas, rect_cut_top(&plaque, 28),
                   tr(spell_presentation(casting->spell)->full_title),
                   BOLD(19, COLOUR_GOLD, ALIGN_CENTRE));
    /* TRANSLATORS: A tribe's great spell lands in so many seconds. */
    Phrase warning = phrase(tr("%s: lands in %d s"), owner_name(sim->level, casting->tribe).text,
                            seconds_until(sim, casting->lands));
    emblem_draw(canvas, rect_centre(rect_cut_left(&plaque, MARGIN + 4)),
                arms_of(sim->level, casting->tribe), 0.45F);
    text_draw_line(canvas, plaque, warning.text, BOLD(15, COLOUR_LINEN, ALIGN_CENTRE));
}

static void point_at_unseen_target(const Stage *stage, const Casting *casting, Rect room)
{
    vec2s target = stage_vertex(stage, casting->to);
    if (rect_holds(stage->canvas->bounds, target))
        return;
    vec2s at = rect_centre(
        rect_kept_in(rect_around(target, 0, 0),
                     rect_inset(room, POINTER_SIZE, TOP_BAR_HEIGHT + 2 * POINTER_SIZE)));
    arrowhead_draw(stage->canvas, at, glms_vec2_normalize(glms_vec2_sub(target, at)), POINTER_SIZE,
                   COLOUR_GOLD);
}

/* Of several, the god of the one that lands first is shown. */
void omen_draw(const Stage *stage, const Sim *sim, float fraction, Rect room, bool with_face)
{
    const Casting *first = NULL;
    for (int i = 0; i < sim->castings.count && !sim->finished; i++) {
        const Casting *casting = &sim->castings.items[i];
        if (!sim_is_announced(sim, casting) || !spell_is_great(casting->spell))
            continue;
        point_at_unseen_target(stage, casting, room);
        first = first && first->lands <= casting->lands ? first : casting;
    }
    if (!first)
        return;
    int32_t cast = first->lands - sim_spell_delay(sim, first->tribe, first->spell);
    draw_god(stage, sim, first, ticks_since(sim, cast, fraction), room, with_face);
}
