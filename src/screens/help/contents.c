#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "screens/help/pages.h"
#include "ui/list_row.h"

enum { HEADING_HEIGHT = 36, ROW_HEIGHT = 44, LEAST_ROW_HEIGHT = 34, ROW_GAP = 4, COLUMN_GAP = 16 };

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

/* A patron's spells stand in its row. */
static bool starts_a_row(int page)
{
    return page_feature(page).kind != FEATURE_SPELL;
}

static int rows_in_longest_part(void)
{
    int most = 0;
    for (int part = 0, page = 0; part < COUNT_OF(PARTS); part++) {
        int rows = 0;
        for (int end = end_of_part(part); page < end; page++)
            rows += starts_a_row(page);
        most = MAX(most, rows);
    }
    return most;
}

static bool emblem_button(Ui *ui, Rect box, Feature feature)
{
    const char *title = tr(feature_page(feature).title);
    Interaction interaction = ui_button_interact(ui, box, (Button){.tip = title});
    ui_face(ui, box, COLOUR_RAISED, interaction.focused);
    feature_draw_emblem(ui->canvas, rect_inset(rect_cut_left(&box, box.h), 2, 2), feature);
    if (!ui->canvas->compact && box.w > box.h)
        text_draw_line(ui->canvas, box, title, BOLD(16, COLOUR_LINEN, ALIGN_LEFT));
    return interaction.clicked;
}

/* Takes the page's button off the left of its row. */
static bool page_button(Ui *ui, Rect *row, int page)
{
    Feature feature = page_feature(page);
    if (feature.kind == FEATURE_SPELL)
        return emblem_button(ui, rect_cut_left(row, row->h), feature);
    if (feature.kind == FEATURE_PATRON)
        return emblem_button(
            ui, rect_cut_left(row, row->w - row->h * (float)spells_of_patron(feature.patron).count),
            feature);
    return ui_list_row(ui, *row,
                       (Button){.label = tr(page_at(page).title), .icon = page_at(page).icon})
        .clicked;
}

int contents_frame(Ui *ui, Scroll *scroll, Rect box, int focused_page)
{
    int chosen = NO_PAGE;
    float rows = (float)rows_in_longest_part();
    float share = floorf((box.h - HEADING_HEIGHT) / rows) - ROW_GAP;
    float row_height = ui_target(ui, glm_clamp(share, LEAST_ROW_HEIGHT, ROW_HEIGHT));
    float height = HEADING_HEIGHT + rows * (row_height + ROW_GAP);
    bool scrolls = height > box.h;
    Rect content = scrolls ? ui_scroll_begin(ui, scroll, box) : box;
    for (int part = 0, page = 0; part < COUNT_OF(PARTS); part++) {
        Rect column = rect_column(content, part, COUNT_OF(PARTS), COLUMN_GAP);
        text_draw_line(ui->canvas, rect_cut_top(&column, HEADING_HEIGHT), tr(PARTS[part].title),
                       BOLD(20, COLOUR_GOLD, ALIGN_LEFT));
        Rect row = {0};
        for (int end = end_of_part(part); page < end; page++) {
            if (starts_a_row(page)) {
                row = rect_cut_top(&column, row_height);
                rect_cut_top(&column, ROW_GAP);
            }
            if (page == focused_page)
                ui_focus_next(ui);
            if (page_button(ui, &row, page))
                chosen = page;
        }
    }
    rect_cut_top(&content, height);
    if (scrolls)
        ui_scroll_end(ui, scroll, content);
    return chosen;
}
