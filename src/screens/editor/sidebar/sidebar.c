#include "screens/editor/sidebar/sidebar.h"

#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level_edit/script.h"
#include "screens/editor/sidebar/level_tabs.h"
#include "screens/editor/sidebar/problems_tab.h"
#include "screens/editor/sidebar/selection_tab.h"
#include "screens/editor/sidebar/tribes_tab.h"
#include "screens/editor/tile.h"
#include "ui/panel.h"

enum { TAB_HEIGHT = 46, TAB_GAP = 4, TAB_COLUMNS = 4, BAND_HEIGHT = 22, COUNT_RADIUS = 10 };

static const struct {
    const char *title, *icon;
} TABS[] = {
    [TAB_SELECTION] = {.title = TR_LATER("Selection"), .icon = "pointer"},
    [TAB_TRIBES] = {.title = TR_LATER("Tribes"), .icon = "allies"},
    [TAB_STORY] = {.title = TR_LATER("Story"), .icon = "book"},
    [TAB_LAND] = {.title = TR_LATER("Land"), .icon = "pine"},
    [TAB_RULES] = {.title = TR_LATER("Rules"), .icon = "sliders"},
    [TAB_GOALS] = {.title = TR_LATER("Goals"), .icon = "flag"},
    [TAB_EVENTS] = {.title = TR_LATER("Events"), .icon = "hourglass"},
    [TAB_PROBLEMS] = {.title = TR_LATER("Problems"), .icon = "warning"},
};

Sidebar sidebar_create(void)
{
    return (Sidebar){.unfolded_tribe = NO_TRIBE, .script = {.unfolded.index = -1, .adding = -1}};
}

void sidebar_settle(Sidebar *sidebar)
{
    sidebar->script.picking = NULL;
    form_entry_clear(&sidebar->entry);
}

void sidebar_show_tab(Sidebar *sidebar, SidebarTab tab)
{
    if (sidebar->tab == tab)
        return;
    sidebar->tab = tab;
    sidebar->scroll.offset = 0;
    sidebar_settle(sidebar);
}

void sidebar_show_clause(Sidebar *sidebar, ClauseAt at)
{
    bool is_goal = at.section >= SECTION_OBJECTIVES && at.section <= SECTION_RACE;
    bool is_line = at.section >= SECTION_OPENING;
    sidebar_show_tab(sidebar, is_goal ? TAB_GOALS : is_line ? TAB_STORY : TAB_EVENTS);
    script_tabs_unfold(&sidebar->script, at);
    sidebar->script.adding = at.index < 0 ? (int)at.section : -1;
    sidebar->scroll.offset = 0;
}

const Clause *sidebar_clause(const Sidebar *sidebar, const Level *level)
{
    bool in_view = sidebar->tab == TAB_GOALS || sidebar->tab == TAB_EVENTS;
    return in_view ? clause_at(level, sidebar->script.unfolded) : NULL;
}

static void draw_count(Canvas *canvas, Rect tab, int count)
{
    enum { MOST_SHOWN = 99 };
    vec2s centre = VEC2(tab.x + tab.w - COUNT_RADIUS - 3, tab.y + COUNT_RADIUS + 3);
    vector_disc(canvas, centre, COUNT_RADIUS, COLOUR_ALARM);
    text_draw_at(canvas, centre, phrase("%d", MIN(count, MOST_SHOWN)).text,
                 BOLD(13, COLOUR_WHITE, ALIGN_CENTRE));
}

static void tabs_frame(Sidebar *sidebar, Ui *ui, Rect *box, int problems)
{
    Rect row = {0};
    for (SidebarTab tab = 0; tab < COUNT_OF(TABS); tab++) {
        if (tab % TAB_COLUMNS == 0)
            row = rect_inset(rect_cut_top(box, TAB_HEIGHT + TAB_GAP), 0, TAB_GAP / 2.0F);
        Rect place = rect_column(row, (int)tab % TAB_COLUMNS, TAB_COLUMNS, TAB_GAP);
        bool all_well = tab == TAB_PROBLEMS && problems == 0;
        Button button = {.label = tr(TABS[tab].title),
                         .icon = all_well ? "check" : TABS[tab].icon,
                         .chosen = sidebar->tab == tab};
        if (tile_button(ui, place, button, 0))
            sidebar_show_tab(sidebar, tab);
        if (tab == TAB_PROBLEMS && !all_well)
            draw_count(ui->canvas, place, problems);
    }
    ui_embroidery(ui, rect_cut_top(box, BAND_HEIGHT));
}

static SidebarRequest fill_tab(Sidebar *sidebar, SidebarForm *form, Document *document,
                               const char *path)
{
    switch (sidebar->tab) {
    case TAB_SELECTION:
        selection_tab(form, document);
        break;
    case TAB_TRIBES:
        return (SidebarRequest){.choose_patron =
                                    tribes_tab(form, document, &sidebar->unfolded_tribe)};
    case TAB_STORY:
        return (SidebarRequest){.save_as_new = story_tab(form, document, &sidebar->script, path)};
    case TAB_LAND:
        land_tab(form, document->level);
        break;
    case TAB_RULES:
        rules_tab(form, document->level);
        break;
    case TAB_GOALS:
        goals_tab(form, document, &sidebar->script);
        break;
    case TAB_EVENTS:
        events_tab(form, document, &sidebar->script);
        break;
    case TAB_PROBLEMS:
        return (SidebarRequest){.problem = problems_tab(form, document)};
    }
    return (SidebarRequest){0};
}

SidebarRequest sidebar_frame(Sidebar *sidebar, Ui *ui, Rect box, Document *document,
                             const char *path)
{
    tabs_frame(sidebar, ui, &box, document->problems.count + document_has_standoff(document));
    SidebarForm form = {
        .ui = ui, .entry = &sidebar->entry, .column = ui_scroll_begin(ui, &sidebar->scroll, box)};
    SidebarRequest request = fill_tab(sidebar, &form, document, path);
    ui_scroll_end(ui, &sidebar->scroll, form.column);
    if (form.changed)
        document_commit(document);
    if (form.rejected)
        document_abandon_step(document);
    if (form.entered)
        document_end_step(document);
    return request;
}
