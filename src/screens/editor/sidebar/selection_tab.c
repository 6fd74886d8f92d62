#include "screens/editor/sidebar/selection_tab.h"

#include "base/language.h"
#include "level_edit/edges.h"
#include "level_edit/landforms.h"
#include "level_edit/move.h"
#include "level_edit/vertices.h"
#include "screens/editor/wording.h"

enum { GARRISON_STEP = 5, FLOOD_STEP = 5 * TICKS_PER_SECOND };

static Phrase moving_about(const Ui *ui)
{
    if (ui_device(ui) == DEVICE_MOUSE)
        return phrase("%s",
                      tr("The wheel zooms, and dragging with the right button moves the map."));
    if (ui_device(ui) == DEVICE_TOUCH)
        return phrase("%s", tr("Two fingers move the map and zoom it."));
    return phrase(tr("The directions move the pointer, and %s clicks, or drags while it is held. "
                     "%s goes to the next button."),
                  ui_key_name(ui, KEY_CONFIRM).text, ui_key_name(ui, KEY_NEXT).text);
}

static void overview(SidebarForm *form, Document *document)
{
    const Level *level = document->level;
    int places = level->vertices.count;
    int roads = level->edges.count;
    form_heading(form, tr("Nothing is selected"));
    form_note(form, tr("Click a place, a road, a lake, a river or a ridge to change it here."),
              COLOUR_LINEN);
    form_note(form, moving_about(form->ui).text, COLOUR_MUTED);
    Phrase place_count = phrase(tr_count("%d place", "%d places", places), places);
    Phrase road_count = phrase(tr_count("%d road", "%d roads", roads), roads);
    form_note(form, phrase("%s, %s", place_count.text, road_count.text).text, COLOUR_MUTED);
    Button all = {.label = tr("Select all"),
                  .icon = "select-all",
                  .text_size = BUTTON_TEXT_SIZE,
                  .disabled = places == 0};
    if (ui_button(form->ui, form_space(form, ROW_HEIGHT), all))
        edit_select_all(document);
}

static void position_rows(SidebarForm *form, Document *document, Thing thing, Point at)
{
    const NumberRange range = {
        .least = -MAX_COORDINATE, .most = MAX_COORDINATE, .step = 1, .unit = UNIT_LENGTH};
    Point wanted = {.x = form_number(form, tr("To the east"), at.x, range)};
    wanted.y = form_number(form, tr("To the south"), at.y, range);
    if (point_distance(wanted, at) == 0)
        return;
    Move move = move_begin(document, thing);
    if (!move_to(&move, document, wanted) && form->entry->typing)
        form_reject(form, tr("The symmetry keeps this place on its axis."));
    move_free(&move);
}

static void amount_row(SidebarForm *form, const char *label, int *value, NumberRange range)
{
    form_int(form, label, value,
             range_or_unset(range, *value == MIXED ? tr("Mixed") : NULL, MIXED, (int)range.least));
}

static void style_rows(SidebarForm *form, Document *document)
{
    VertexStyle style = selected_vertex_style(document);
    bool mixed = style.kind == MIXED;
    int kind =
        form_choice(form, tr("Kind"), mixed ? -1 : style.kind, -mixed, KIND_COUNT - 1,
                    mixed ? tr("Mixed") : tr(building_presentation(style.kind)->topic.title));
    style.kind = kind < 0 ? MIXED : kind;
    style.owner = form_tribe(form, tr("Owner"), document->level, style.owner, tr("Wild"));
    amount_row(form, tr("Level"), &style.level, count_range(1, MAX_VERTEX_LEVEL, 1));
    amount_row(form, tr("Warriors"), &style.garrison,
               count_range(0, MAX_START_AMOUNT, GARRISON_STEP));
    form_tip(form, tr("Only scenery. Cliffs show where a high place lies north of a low one."));
    form_int(form, tr("Height"), &style.height,
             style.height == MIXED
                 ? range_or_unset(count_range(1, MAX_HEIGHT, 1), tr("Mixed"), MIXED, 1)
                 : range_or_unset(count_range(1, MAX_HEIGHT, 1), tr("By region"), 0, 1));
    edit_restyle_vertices(document, style);
}

/* The row steps through the looks that suit the vertex's kind. */
static void look_row(SidebarForm *form, LevelVertex *vertex)
{
    VertexLook suited[LOOK_COUNT] = {0};
    int count = 0;
    int present = 0;
    for (VertexLook look = 0; look < LOOK_COUNT; look++) {
        if (look == vertex->look)
            present = count;
        if (look_suits(look, vertex->kind))
            suited[count++] = look;
    }
    form_tip(form, tr("A landmark changes how the place looks, and nothing else."));
    vertex->look = suited[form_choice(form, tr("Landmark"), present, 0, count - 1,
                                      tr(LANDMARKS[vertex->look].title))];
}

static void vertex_rows(SidebarForm *form, Document *document)
{
    int index = document->selection.indices.items[0];
    int count = document->selection.indices.count;
    LevelVertex *vertex = &document->level->vertices.items[index];
    const Topic *topic = &building_presentation(vertex->kind)->topic;
    form_heading(form, count == 1 ? tr(topic->title)
                                  : phrase(tr_count("%d place", "%d places", count), count).text);
    style_rows(form, document);
    if (count == 1) {
        form_tip(form, tr("What players read. Objectives are clearer with names."));
        form_name(form, tr("Name"), &vertex->name, tr("No name"));
        form_id(form, &vertex->id, document->level, level_find_vertex);
        look_row(form, vertex);
        form_tip(form, tr("No spell can harm it."));
        vertex->warded = form_switch(form, tr("Warded"), vertex->warded);
    }
    position_rows(form, document, (Thing){THING_VERTEX, index, 0}, vertex->at);
    if (count == 1) {
        form_note(form, tr(topic->about), COLOUR_MUTED);
    } else {
        form_tip(form, tr("Lays a road between each of them and its neighbours."));
        if (form_button(form, tr("Join them with roads"), "road"))
            edit_join_neighbours(document);
    }
    const Problem *problem = problem_at(&document->problems, SITE_VERTEX, index);
    if (problem)
        form_note(form, problem_words(document->level, problem).text, COLOUR_BAD);
}

static Tides flood_rows(SidebarForm *form, Tides flood)
{
    bool flooded = flood.lasts > 0;
    if (form_switch(form, tr("It floods"), flooded) != flooded)
        flood.lasts = flooded ? 0 : MIN(DEFAULT_TIDES.lasts, flood.every - 1);
    if (flood.lasts == 0)
        return flood;
    form_int(form, tr("First at"), &flood.first, time_range(0, MAX_SCRIPT_TICKS, FLOOD_STEP));
    form_int(form, tr("Again every"), &flood.every,
             time_range(flood.lasts + 1, MAX_SCRIPT_TICKS, FLOOD_STEP));
    form_int(form, tr("How long"), &flood.lasts, time_range(1, flood.every - 1, FLOOD_STEP));
    return flood;
}

static void edge_rows(SidebarForm *form, Document *document)
{
    int count = document->selection.indices.count;
    LevelEdge edge = document->level->edges.items[document->selection.indices.items[0]];
    const Topic *topic = &WAY_TOPICS[edge.kind];
    form_heading(form, count == 1 ? tr(topic->title)
                                  : phrase(tr_count("%d road", "%d roads", count), count).text);
    edge.kind = (EdgeKind)form_choice(form, tr("Kind"), (int)edge.kind, 0, EDGE_KIND_COUNT - 1,
                                      tr(topic->title));
    LevelEdge by_length = {.a = edge.a, .b = edge.b, .kind = edge.kind};
    int usual = MIN(level_edge_ticks(document->level, by_length), MAX_EDGE_TICKS);
    Phrase usual_time = form_time_text(usual);
    form_tip(form, tr("While it is empty, the length decides."));
    form_int(
        form, tr("Time to cross"), &edge.ticks,
        range_or_unset(time_range(1, MAX_EDGE_TICKS, TICKS_PER_SECOND), usual_time.text, 0, usual));
    form_tip(form, tr("An event can open it."));
    edge.shut = form_switch(form, tr("Shut at the start"), edge.shut);
    if (edge.kind == EDGE_FORD)
        edge.flood = flood_rows(form, edge.flood.every > 0 ? edge.flood : DEFAULT_TIDES);
    if (form->changed)
        edit_restyle_edges(document, edge);
    if (edge.kind == EDGE_RIVER && form_button(form, tr("Reverse the flow"), "supply"))
        edit_reverse_edges(document);
    form_note(form, tr(topic->about), COLOUR_MUTED);
}

static void lake_rows(SidebarForm *form, Document *document)
{
    int index = document->selection.indices.items[0];
    Lake *lake = &document->level->land.lakes.items[index];
    form_heading(form, tr("Lake"));
    lake->radius = form_number(
        form, tr("Radius"), lake->radius,
        (NumberRange){.least = 1, .most = MAX_LAKE_RADIUS, .step = 0.5, .unit = UNIT_LENGTH});
    position_rows(form, document, (Thing){THING_LAKE, index, 0}, lake->centre);
}

static void river_rows(SidebarForm *form, Document *document)
{
    form_heading(form, tr("River"));
    form_note(form, tr("It passes near each of its points. Drag a point to move it, or erase it."),
              COLOUR_MUTED);
    if (form_button(form, tr("Reverse the flow"), "supply"))
        edit_reverse_river(document, document->selection.indices.items[0]);
}

static void ridge_rows(SidebarForm *form, Document *document)
{
    Ridge *ridge = &document->level->land.ridges.items[document->selection.indices.items[0]];
    form_heading(form, tr("Ridge"));
    form_int(form, tr("Height"), &ridge->height, count_range(1, MAX_HEIGHT, 1));
    form_note(form, tr("It passes near each of its points. Drag a point to move it, or erase it."),
              COLOUR_MUTED);
}

void selection_tab(SidebarForm *form, Document *document)
{
    typedef void (*Rows)(SidebarForm *, Document *);
    static const Rows ROWS[] = {
        [THING_NONE] = overview,  [THING_VERTEX] = vertex_rows, [THING_EDGE] = edge_rows,
        [THING_LAKE] = lake_rows, [THING_RIVER] = river_rows,   [THING_RIDGE] = ridge_rows};
    ROWS[document->selection.kind](form, document);
}
