#include "gfx/text_layout.h"
#include "level_edit/edges.h"
#include "level_edit/tribes.h"
#include "screens/editor/editor.h"
#include "screens/editor/wording.h"

enum { MOST_LISTED = 40, SIGN_ROOM = 38, TEXT_SIZE = 15, TALLEST_TEXT = 200, MARGIN = 7 };

static void go_to(Editor *editor, const Problem *problem)
{
    const Level *level = editor->document->level;
    editor_settle(editor);
    if (problem->site == SITE_VERTEX || problem->site == SITE_EDGE) {
        bool is_vertex = problem->site == SITE_VERTEX;
        selection_set(&editor->document->selection, is_vertex ? THING_VERTEX : THING_EDGE,
                      problem->index);
        board_bring_into_view(&editor->board,
                              level->vertices.items[is_vertex ? problem->index : problem->a].at);
    } else if (problem->site == SITE_CLAUSE) {
        bool is_goal =
            problem->section == SECTION_OBJECTIVES || problem->section == SECTION_CHALLENGE;
        editor->open_clause = (ClauseAt){problem->section, problem->index};
        editor_show_tab(editor, is_goal ? TAB_GOALS : TAB_EVENTS);
    } else if (problem->kind == PROBLEM_LANDLESS) {
        editor->tool = TOOL_BUILD;
        editor->building = KIND_VILLAGE;
    } else if (problem->kind == PROBLEM_NO_ENEMY) {
        editor_show_tab(editor, TAB_TRIBES);
    }
}

static void problem_row(Editor *editor, Form *form, const Problem *problem)
{
    Canvas *canvas = form->ui->canvas;
    const Level *level = editor->document->level;
    Phrase words = problem_words_in_full(level, problem);
    TextStyle type = PLAIN(TEXT_SIZE, COLOUR_LINEN, ALIGN_LEFT);
    Rect room = {0, 0, form->column.w - SIGN_ROOM - MARGIN, TALLEST_TEXT};
    Rect row = form_space(form, text_paragraph_height(canvas, room, words.text, type) + 2 * MARGIN);
    if (ui_button(form->ui, row, (Button){0}))
        go_to(editor, problem);
    alarm_draw(canvas, rect_centre(rect_cut_left(&row, SIGN_ROOM)), 0.85F);
    text_draw_paragraph(canvas, (Rect){row.x, row.y + MARGIN, room.w, room.h}, words.text, type);
}

static bool is_in_pieces(const Problems *problems)
{
    for (int i = 0; i < problems->count; i++)
        if (problems->items[i].kind == PROBLEM_CUT_OFF)
            return true;
    return false;
}

static void standoff_rows(Form *form, Rules *rules)
{
    form_note(form, tr("A standoff: under Fairness, many matches had no winner."), COLOUR_BAD);
    bool storm_would_help = rules->storm_tick == 0 || rules->storm_tick > USUAL_STORM_TICK;
    if (storm_would_help &&
        form_button(form, (Button){.label = tr("End it with the storm"), .icon = "hourglass"})) {
        rules->storm_tick = USUAL_STORM_TICK;
        form->changed = true;
    }
}

void problems_tab(Editor *editor, Form *form)
{
    Document *document = editor->document;
    int count = document->problems.count + document_has_standoff(document);
    if (count == 0) {
        form_heading(form, tr("Ready to play"));
        form_note(form, tr("Nothing is wrong. Play it, or see whether it is fair."), COLOUR_GOOD);
        return;
    }
    form_heading(form, phrase(tr_count("%d problem", "%d problems", count), count).text);
    if (document_has_standoff(document))
        standoff_rows(form, &document->level->rules);
    if (document->problems.count > 0)
        form_note(form, tr("The level can be saved as it is, but not played."), COLOUR_MUTED);
    if (is_in_pieces(&document->problems) &&
        form_button(form, (Button){tr("Join the pieces with roads"), .icon = "road"}))
        edit_join_pieces(document);
    for (int i = 0; i < MIN(document->problems.count, MOST_LISTED); i++)
        problem_row(editor, form, &document->problems.items[i]);
}
