#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "screens/help/pages.h"
#include "ui/list_row.h"

enum { HEADING_HEIGHT = 36, ROW_HEIGHT = 44, ROW_GAP = 4, COLUMN_GAP = 16 };

/* Each part is a column, which holds the features up to its last kind. */
static const struct {
    const char *title;
    FeatureKind last_kind;
} PARTS[] = {
    {.title = TR_LATER("The basics"), .last_kind = FEATURE_NONE},
    {.title = TR_LATER("Strongholds and spells"), .last_kind = FEATURE_SPELL},
    {.title = TR_LATER("Ways and creatures"), .last_kind = FEATURE_SLAY},
    {.title = TR_LATER("Objectives"), .last_kind = FEATURE_KIND_COUNT},
};

int page_count(void)
{
    return FIRST_FEATURE_PAGE + features_all().count;
}

Feature page_feature(int page)
{
    return page < FIRST_FEATURE_PAGE ? FEATURE(FEATURE_NONE)
                                     : features_all().items[page - FIRST_FEATURE_PAGE];
}

HelpPage page_at(int page)
{
    if (page == CONTROLS_PAGE)
        return (HelpPage){.title = TR_LATER("Controls"), .icon = "mouse-left"};
    return page < CONTROLS_PAGE ? basic_page((Basic)page) : feature_page(page_feature(page));
}

static int end_of_part(int part)
{
    int page = 0;
    while (page < page_count() && page_feature(page).kind <= PARTS[part].last_kind)
        page++;
    return page;
}

static int pages_in_longest_part(void)
{
    int most = 0;
    for (int part = 0, page = 0; part < COUNT_OF(PARTS); part++) {
        int first = page;
        page = end_of_part(part);
        most = MAX(most, page - first);
    }
    return most;
}

int contents_frame(Ui *ui, Scroll *scroll, Rect box, int focused_page)
{
    int chosen = -1;
    float row_height = ui_target(ui, ROW_HEIGHT);
    float height = HEADING_HEIGHT + (float)pages_in_longest_part() * (row_height + ROW_GAP);
    bool scrolls = height > box.h;
    Rect content = scrolls ? ui_scroll_begin(ui, scroll, box) : box;
    for (int part = 0, page = 0; part < COUNT_OF(PARTS); part++) {
        Rect column = rect_column(content, part, COUNT_OF(PARTS), COLUMN_GAP);
        text_draw_line(ui->canvas, rect_cut_top(&column, HEADING_HEIGHT), tr(PARTS[part].title),
                       BOLD(20, COLOUR_GOLD, ALIGN_LEFT));
        for (int end = end_of_part(part); page < end; page++) {
            if (page == focused_page)
                ui_focus_next(ui);
            Button button = {.label = tr(page_at(page).title), .icon = page_at(page).icon};
            if (ui_list_row(ui, rect_cut_top(&column, row_height), button).clicked)
                chosen = page;
            rect_cut_top(&column, ROW_GAP);
        }
    }
    rect_cut_top(&content, height);
    if (scrolls)
        ui_scroll_end(ui, scroll, content);
    return chosen;
}
