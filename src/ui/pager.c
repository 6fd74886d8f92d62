#include "ui/pager.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "ui/button.h"

enum { COUNT_WIDTH = 110 };

int ui_page_count(int items, int per_page)
{
    return SDL_max(1, (items + per_page - 1) / per_page);
}

bool ui_pager(Ui *ui, Rect row, int *page, int pages)
{
    if (pages < 2)
        return false;
    Button earlier = {.icon = "left", .disabled = *page == 0, .key = KEY_ZOOM_IN};
    Button later = {.icon = "right", .disabled = *page == pages - 1, .key = KEY_ZOOM_OUT};
    row = rect_cut_right(&row, fminf(row.w, 2 * row.h + COUNT_WIDTH));
    float wheel = ui->input->now.wheel;
    int turn = (wheel <= -1) - (wheel >= 1);
    turn -= ui_button(ui, rect_cut_left(&row, row.h), earlier);
    turn += ui_button(ui, rect_cut_right(&row, row.h), later);
    int before = *page;
    *page = SDL_clamp(before + turn, 0, pages - 1);
    text_draw_line(ui->canvas, row, phrase(tr("%d of %d"), *page + 1, pages).text,
                   BOLD(18, COLOUR_MUTED, ALIGN_CENTRE));
    return *page != before;
}
