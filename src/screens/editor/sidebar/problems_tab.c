#include "screens/editor/sidebar/problems_tab.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "level_edit/edges.h"
#include "level_edit/tribes.h"
#include "screens/editor/wording.h"
#include "view/highlights.h"

enum { MOST_LISTED = 40, SIGN_ROOM = 38, TEXT_SIZE = 15, TALLEST_TEXT = 200, MARGIN = 7 };

static bool problem_row(SidebarForm *form, const Level *level, const Problem *problem)
{
    Canvas *canvas = form->ui->canvas;
    Phrase words = problem_words_in_full(level, problem);
    TextStyle style = PLAIN(TEXT_SIZE, COLOUR_LINEN, ALIGN_LEFT);
    Rect room = {0, 0, form->column.w - SIGN_ROOM - MARGIN, TALLEST_TEXT};
    Rect row =
        form_space(form, text_paragraph_height(canvas, room, words.text, style) + 2 * MARGIN);
    bool pressed = ui_button(form->ui, row, (Button){.name = words.text});
    alarm_draw(canvas, rect_centre(rect_cut_left(&row, SIGN_ROOM)), 0.85F);
    text_draw_paragraph(canvas, (Rect){row.x, row.y + MARGIN, room.w, room.h}, words.text, style);
    return pressed;
}

static bool is_in_pieces(const Problems *problems)
{
    for (int i = 0; i < problems->count; i++)
        if (problems->items[i].kind == PROBLEM_CUT_OFF)
            return true;
    return false;
}

static void standoff_rows(SidebarForm *form, Rules *rules)
{
    form_note(form, tr("A standoff: under Fairness, many matches had no winner."), COLOUR_BAD);
    bool storm_would_help = rules->storm_tick == 0 || rules->storm_tick > USUAL_STORM_TICK;
    if (storm_would_help && form_button(form, tr("End it with the storm"), "hourglass")) {
        rules->storm_tick = USUAL_STORM_TICK;
        form->changed = true;
    }
}

const Problem *problems_tab(SidebarForm *form, Document *document)
{
    int count = document->problems.count + document_has_standoff(document);
    if (count == 0) {
        form_heading(form, tr("Ready to play"));
        form_note(form, tr("Nothing is wrong. Play it, or see whether it is fair."), COLOUR_GOOD);
        return NULL;
    }
    form_heading(form, phrase(tr_count("%d problem", "%d problems", count), count).text);
    if (document_has_standoff(document))
        standoff_rows(form, &document->level->rules);
    if (document->problems.count > 0)
        form_note(form, tr("The level can be saved as it is, but not played."), COLOUR_MUTED);
    if (is_in_pieces(&document->problems) &&
        form_button(form, tr("Join the pieces with roads"), "road"))
        edit_join_pieces(document);
    const Problem *pressed = NULL;
    for (int i = 0; i < MIN(document->problems.count, MOST_LISTED); i++)
        if (problem_row(form, document->level, &document->problems.items[i]))
            pressed = &document->problems.items[i];
    return pressed;
}
