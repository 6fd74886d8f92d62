#include "screens/editor/hint.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level_edit/vertices.h"
#include "screens/editor/wording.h"

enum { ICON_ROOM = 36, ICON_SIZE = 22, TEXT_SIZE = 15, OVERHANG = 10 };

static const char *picking_hint(const Field *field)
{
    if (field->type == FIELD_VERTEX)
        return tr("Click the place on the map.");
    if (field->type == FIELD_VERTICES)
        return tr("Click places to add or remove them, and then press Done.");
    return tr("Click the places of the path in order, and then press Done. "
              "Clicking the last one again takes it back.");
}

static const char *building_hint(const MapInput *input)
{
    const Level *level = input->document->level;
    if (input->drag.kind == DRAG_JOIN)
        return tr("Let go on a place to join it, or on open land to build there.");
    if (edit_next_owner(level, input->tool->building) == WILD)
        return tr("Click on open land to build. Drag from a place to lay a road, to another place "
                  "or to a new one.");
    if (level->vertices.count == 0 && input->document->symmetry != SYMMETRY_NONE)
        return tr(SAY_FOUND_TWIN_HOMES);
    if (level->vertices.count == 0)
        return tr(SAY_FOUND_HOME);
    return tr(SAY_FOUND_RIVAL_HOME);
}

static const char *tool_hint(const MapInput *input, bool shows_selection)
{
    const Selection *selection = &input->document->selection;
    switch (input->tool->kind) {
    case TOOL_BUILD:
        return building_hint(input);
    case TOOL_ERASE:
        return tr("Click what you want removed, or drag a box around several places.");
    case TOOL_JOIN:
        return input->first_click.set ? tr("Now click the place that it leads to.")
               : input->tool->way == EDGE_RIVER
                   ? tr("Drag from one place to another, downstream. Clicking a road changes it.")
                   : tr("Drag from one place to another. Clicking a road changes its kind.");
    case TOOL_LAKE:
        return tr("Click to make a lake, or drag from its middle to its shore.");
    case TOOL_RIVER:
        return input->first_click.set || selection->kind == THING_RIVER
                   ? tr("Click further downstream to lead the river on, or drag to draw another.")
                   : tr("Drag to draw a river's course, from its spring downstream.");
    case TOOL_RIDGE:
        return input->first_click.set || selection->kind == THING_RIDGE
                   ? tr("Click further along to lead the ridge on, or drag to draw another.")
                   : tr("Drag along the crest of a ridge.");
    case TOOL_SELECT:
        break;
    }
    return selection->kind == THING_NONE || !shows_selection
               ? tr("Click something to change it, drag it to move it, or drag a box around "
                    "several places.")
               : tr("Change it on the right, or drag it. Shift and a click add to the selection.");
}

/* Returns the problem of the thing under the pointer, or else the first, if the author is idle. */
static const Problem *problem_to_tell(const MapInput *input)
{
    const Problems *problems = &input->document->problems;
    ProblemSite pointed = input->pointed.kind == THING_VERTEX ? SITE_VERTEX : SITE_EDGE;
    bool points = input->pointed.kind == THING_VERTEX || input->pointed.kind == THING_EDGE;
    if (input->drag.kind != DRAG_NONE || input->picking || input->first_click.set)
        return NULL;
    const Problem *problem = points ? problem_at(problems, pointed, input->pointed.index) : NULL;
    bool idle = input->tool->kind == TOOL_SELECT && input->document->selection.kind == THING_NONE;
    return !problem && idle && problems->count > 0 ? problems->items : problem;
}

void hint_draw(Canvas *canvas, Rect box, const MapInput *input, const Field *picking,
               bool shows_selection)
{
    const Problem *problem = problem_to_tell(input);
    Phrase hint =
        problem ? problem_words_in_full(input->document->level, problem)
                : phrase("%s", picking ? picking_hint(picking) : tool_hint(input, shows_selection));
    Colour colour = problem ? COLOUR_BAD : COLOUR_GOLD;
    vector_icon(canvas, problem ? "warning" : "pencil", rect_centre(rect_cut_left(&box, ICON_ROOM)),
                ICON_SIZE, colour);
    text_draw_centred(canvas, rect_inset(box, 4, -OVERHANG), hint.text,
                      PLAIN(TEXT_SIZE, problem ? colour : COLOUR_LINEN, ALIGN_LEFT));
}
