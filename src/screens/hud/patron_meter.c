#include "screens/hud/patron_meter.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/words/words.h"
#include "ui/tooltip.h"
#include "view/presentation/patrons.h"

enum { NUMBER_WIDTH = 36, GAP = 4, BAR_HEIGHT = 5, LEAST_BAR_WIDTH = 24, PIP = 4 };
enum { PIP_PITCH = 2 * PIP + 3 };

bool level_has_patrons(const Level *level)
{
    for (int t = 0; t < level->tribe_count; t++)
        if (level->tribes[t].patron != PATRON_NONE)
            return true;
    return false;
}

static Phrase report_on(const Sim *sim, int tribe)
{
    const SpellList *spells = sim_spells(sim, tribe);
    Phrase text = words_for_gift(sim_patron(sim, tribe));
    for (int i = 0; i < spells->count; i++) {
        Spell spell = spells->items[i];
        int lacking = sim_spell_cost(sim, tribe, spell) - sim->tribes[tribe].mana;
        words_add_line(&text, lacking > 0
                                  ? phrase(tr("%s needs %d more mana"), spell_title(spell), lacking)
                                  : phrase(tr("%s: ready"), spell_title(spell)));
    }
    return text;
}

/* Counts the pips that come before one: the cheaper, and the equal that are listed first. */
static int pip_rank(const Sim *sim, int tribe, int index)
{
    const SpellList *spells = sim_spells(sim, tribe);
    int cost = sim_spell_cost(sim, tribe, spells->items[index]);
    int rank = 0;
    for (int i = 0; i < spells->count; i++) {
        int other = sim_spell_cost(sim, tribe, spells->items[i]);
        rank += other < cost || (other == cost && i < index);
    }
    return rank;
}

/* A pip stands at its spell's price, unless it must make way for those of dearer spells. */
static float pip_offset(const Sim *sim, int tribe, int index, float points_per_mana)
{
    const SpellList *spells = sim_spells(sim, tribe);
    int rank = pip_rank(sim, tribe, index);
    float offset = INFINITY;
    for (int i = 0; i < spells->count; i++) {
        float at_price = points_per_mana * (float)sim_spell_cost(sim, tribe, spells->items[i]);
        int pips_on = pip_rank(sim, tribe, i) - rank;
        if (pips_on >= 0)
            offset = fminf(offset, at_price - (float)pips_on * PIP_PITCH);
    }
    return fmaxf(offset, 0);
}

/* The bar is full at the price of the dearest spell, and has a pip at each price. */
static void draw_bar(Canvas *canvas, Rect bar, const Sim *sim, int tribe)
{
    const SpellList *spells = sim_spells(sim, tribe);
    int32_t mana = sim->tribes[tribe].mana;
    int dearest = 1;
    for (int i = 0; i < spells->count; i++)
        dearest = MAX(dearest, sim_spell_cost(sim, tribe, spells->items[i]));
    Colour colour = mana >= dearest ? COLOUR_GOLD : COLOUR_MANA;
    canvas_fill(canvas, bar, COLOUR_INK);
    canvas_fill(canvas,
                (Rect){bar.x, bar.y, bar.w * (float)MIN(mana, dearest) / (float)dearest, bar.h},
                colour);
    for (int i = 0; i < spells->count; i++) {
        int cost = sim_spell_cost(sim, tribe, spells->items[i]);
        vec2s at =
            VEC2(bar.x + pip_offset(sim, tribe, i, bar.w / (float)dearest), rect_centre(bar).y);
        vector_disc(canvas, at, PIP + 1, mana >= cost ? COLOUR_LINEN : COLOUR_RULE);
        vector_disc(canvas, at, PIP - 0.5F, mana >= cost ? colour : COLOUR_INK);
    }
}

void patron_meter_frame(Ui *ui, Rect box, const Sim *sim, int tribe)
{
    Canvas *canvas = ui->canvas;
    Patron patron = sim_patron(sim, tribe);
    if (patron == PATRON_NONE || sim->tribes[tribe].out)
        return;
    if (ui_points_at(ui, box))
        tooltip_show(ui, box, patron_title(patron), report_on(sim, tribe).text, KEY_NONE);
    box.x -= GAP; /* The face is wider than the emblem above it. */
    patron_draw_medallion(canvas, rect_cut_left(&box, box.h), patron);
    rect_cut_left(&box, GAP);
    text_draw_line(canvas, rect_cut_left(&box, NUMBER_WIDTH),
                   short_amount(sim->tribes[tribe].mana).text, BOLD(14, COLOUR_MANA, ALIGN_LEFT));
    rect_cut_right(&box, 4 * GAP);
    if (box.w >= LEAST_BAR_WIDTH)
        draw_bar(canvas, rect_around(rect_centre(box), box.w, BAR_HEIGHT), sim, tribe);
}
