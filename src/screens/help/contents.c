#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/help/pages.h"
#include "ui/list_row.h"

enum { HEADING_HEIGHT = 36, ROW_HEIGHT = 44, ROW_GAP = 4, COLUMN_GAP = 16 };

static const struct {
    const char *title;
    int first_page;
} PARTS[] = {
    {TR_LATER("First steps"), 0},
    {TR_LATER("Strongholds and spells"), FIRST_PIECE_PAGE},
    {TR_LATER("Ways and creatures"), FIRST_PIECE_PAGE + PIECE_FORD},
    {TR_LATER("Objectives"), FIRST_PIECE_PAGE + PIECE_TAKE},
};

const char *page_title(int page)
{
    if (page >= FIRST_PIECE_PAGE)
        return tr(PIECE_WORDS[page - FIRST_PIECE_PAGE].title);
    return page == CONTROLS_PAGE ? tr("Controls") : basic_title((Basic)page);
}

static const char *page_icon(int page)
{
    if (page >= FIRST_PIECE_PAGE)
        return PIECE_WORDS[page - FIRST_PIECE_PAGE].icon;
    return page == CONTROLS_PAGE ? "mouse-left" : basic_icon((Basic)page);
}

int contents_frame(Ui *ui, Rect box, int focused_page)
{
    int chosen = -1;
    for (int part = 0; part < COUNT_OF(PARTS); part++) {
        Rect column = rect_column(box, part, COUNT_OF(PARTS), COLUMN_GAP);
        text_draw_line(ui->canvas, rect_cut_top(&column, HEADING_HEIGHT), tr(PARTS[part].title),
                       BOLD(21, COLOUR_GOLD, ALIGN_LEFT));
        int end = part + 1 < COUNT_OF(PARTS) ? PARTS[part + 1].first_page : PAGE_COUNT;
        for (int page = PARTS[part].first_page; page < end; page++) {
            if (page == focused_page)
                ui_focus_next(ui);
            Button button = {.label = page_title(page), .icon = page_icon(page)};
            if (ui_list_row(ui, rect_cut_top(&column, ROW_HEIGHT), button).clicked)
                chosen = page;
            rect_cut_top(&column, ROW_GAP);
        }
    }
    return chosen;
}
