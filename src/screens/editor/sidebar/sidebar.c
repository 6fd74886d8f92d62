#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/editor/editor.h"
#include "ui/panel.h"

enum { TAB_HEIGHT = 46, TAB_GAP = 4, TAB_COLUMNS = 4, BAND_HEIGHT = 22, COUNT_RADIUS = 10 };

static const struct {
    const char *title, *icon;
    void (*fill)(Editor *editor, Form *form);
} TABS[TAB_COUNT] = {
    [TAB_SELECTION] = {TR_LATER("Selection"), "pointer", selection_tab},
    [TAB_TRIBES] = {TR_LATER("Tribes"), "allies", tribes_tab},
    [TAB_STORY] = {TR_LATER("Story"), "book", story_tab},
    [TAB_LAND] = {TR_LATER("Land"), "pine", land_tab},
    [TAB_RULES] = {TR_LATER("Rules"), "sliders", rules_tab},
    [TAB_GOALS] = {TR_LATER("Goals"), "flag", goals_tab},
    [TAB_EVENTS] = {TR_LATER("Events"), "hourglass", events_tab},
    [TAB_PROBLEMS] = {TR_LATER("Problems"), "warning", problems_tab},
};

static void draw_count(Canvas *canvas, Rect tab, int count)
{
    enum { MOST_SHOWN = 99 };
    vec2s centre = VEC2(tab.x + tab.w - COUNT_RADIUS - 3, tab.y + COUNT_RADIUS + 3);
    vector_disc(canvas, centre, COUNT_RADIUS, COLOUR_ALARM);
    text_draw_at(canvas, centre, phrase("%d", MIN(count, MOST_SHOWN)).text,
                 BOLD(13, COLOUR_WHITE, ALIGN_CENTRE));
}

static void tabs_frame(Editor *editor, Rect *box)
{
    Ui *ui = &editor->game->ui;
    int problems = editor->document->problems.count + document_has_standoff(editor->document);
    Rect row = {0};
    for (Tab tab = 0; tab < TAB_COUNT; tab++) {
        if (tab % TAB_COLUMNS == 0)
            row = rect_inset(rect_cut_top(box, TAB_HEIGHT + TAB_GAP), 0, TAB_GAP / 2.0F);
        Rect place = rect_column(row, (int)tab % TAB_COLUMNS, TAB_COLUMNS, TAB_GAP);
        bool all_well = tab == TAB_PROBLEMS && problems == 0;
        Button button = {tr(TABS[tab].title), all_well ? "check" : TABS[tab].icon,
                         .chosen = editor->tab == tab};
        if (tile_button(ui, place, button, 0))
            editor_show_tab(editor, tab);
        if (tab == TAB_PROBLEMS && !all_well)
            draw_count(ui->canvas, place, problems);
    }
    ui_embroidery(ui, rect_cut_top(box, BAND_HEIGHT));
}

void sidebar_frame(Editor *editor, Rect box)
{
    Ui *ui = &editor->game->ui;
    tabs_frame(editor, &box);
    Form form = {ui, &editor->typed, .column = ui_scroll_begin(ui, &editor->scroll, box)};
    TABS[editor->tab].fill(editor, &form);
    ui_scroll_end(ui, &editor->scroll, form.column);
    if (form.changed)
        document_commit(editor->document);
    if (form.rejected)
        document_abandon_step(editor->document);
    if (form.entered)
        document_end_step(editor->document);
}
