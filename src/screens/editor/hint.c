#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level_edit/vertices.h"
#include "screens/editor/editor.h"
#include "screens/editor/wording.h"

enum { ICON_ROOM = 36, ICON_SIZE = 22, TEXT_SIZE = 15 };

static const char *picking_hint(const Field *field)
{
    if (field->type == FIELD_VERTEX)
        return tr("Click the place on the map.");
    if (field->type == FIELD_VERTICES)
        return tr("Click places to add or remove them, and then press Done.");
    return tr("Click the places of the path in order, and then press Done. "
              "Clicking the last one again takes it back.");
}

static const char *building_hint(const Editor *editor)
{
    const Level *level = editor->document->level;
    if (editor->gesture.kind == GESTURE_JOIN)
        return tr("Let go on a place to join it, or on open land to build there.");
    if (edit_next_owner(level, editor->building) == WILD)
        return tr("Click on open land to build. Drag from a place to lay a road, to another place "
                  "or to a new one.");
    if (level->vertices.count == 0 && editor->document->symmetry != SYMMETRY_NONE)
        return tr("Click away from the middle to found your village. Your rivals get its twins.");
    if (level->vertices.count == 0)
        return tr("Click on the land to found your own village. For a fair map, first choose a "
                  "symmetry above.");
    return tr("Drag from a place to open land. That lays a road, and founds the next tribe's "
              "village at its end.");
}

static const char *tool_hint(const Editor *editor)
{
    const Selection *selection = &editor->document->selection;
    switch (editor->tool) {
    case TOOL_BUILD:
        return building_hint(editor);
    case TOOL_ERASE:
        return tr("Click what you want removed, or drag a box around several places.");
    case TOOL_JOIN:
        return editor->anchor.set ? tr("Now click the place that it leads to.")
               : editor->way == EDGE_RIVER
                   ? tr("Drag from one place to another, downstream. Clicking a road changes it.")
                   : tr("Drag from one place to another. Clicking a road changes its kind.");
    case TOOL_LAKE:
        return tr("Click to make a lake, or drag from its middle to its shore.");
    case TOOL_RIVER:
        return editor->anchor.set || selection->kind == THING_RIVER
                   ? tr("Click further downstream to lead the river on, or drag to draw another.")
                   : tr("Drag to draw a river's course, from its spring downstream.");
    default:
        return selection->kind == THING_NONE || editor->tab != TAB_SELECTION
                   ? tr("Click something to change it, drag it to move it, or drag a box around "
                        "several places.")
                   : tr("Change it on the right, or drag it. Shift and a click add to the "
                        "selection.");
    }
}

/* That of the thing under the pointer, or else the first that the present tool would not mend. */
static const Problem *problem_to_tell(const Editor *editor)
{
    const Problems *problems = &editor->document->problems;
    ProblemSite pointed = editor->pointed.kind == THING_VERTEX ? SITE_VERTEX : SITE_EDGE;
    bool points = editor->pointed.kind == THING_VERTEX || editor->pointed.kind == THING_EDGE;
    if (editor->gesture.kind != GESTURE_NONE || editor->picking || editor->anchor.set)
        return NULL;
    const Problem *problem = points ? problem_at(problems, pointed, editor->pointed.index) : NULL;
    bool idle = editor->tool == TOOL_SELECT && editor->document->selection.kind == THING_NONE;
    return !problem && idle && problems->count > 0 ? problems->items : problem;
}

void hint_draw(Editor *editor, Rect box)
{
    Canvas *canvas = editor->game->ui.canvas;
    const Problem *problem = problem_to_tell(editor);
    Phrase hint = problem           ? problem_words_in_full(editor->document->level, problem)
                  : editor->picking ? phrase("%s", picking_hint(editor->picking))
                                    : phrase("%s", tool_hint(editor));
    Colour colour = problem ? COLOUR_BAD : COLOUR_GOLD;
    vector_icon(canvas, problem ? "warning" : "pencil", rect_centre(rect_cut_left(&box, ICON_ROOM)),
                ICON_SIZE, colour);
    TextStyle type = PLAIN(TEXT_SIZE, problem ? colour : COLOUR_LINEN, ALIGN_LEFT);
    Rect room = rect_inset(box, 4, -PADDING);
    room.h = text_paragraph_height(canvas, room, hint.text, type);
    text_draw_paragraph(canvas, rect_around(rect_centre(box), room.w, room.h), hint.text, type);
}
