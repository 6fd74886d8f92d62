#include "screens/hud/carried.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/hud/top_bar.h"
#include "screens/words/words.h"
#include "ui/tooltip.h"
#include "view/heraldry.h"
#include "view/presentation/keepsakes.h"

enum { SIDE = 46, ACROSS = 4, GAP = 6, TITLE_HEIGHT = 20, HEADING_HEIGHT = 28 };

/* A compact window's cards span its top, so there the keepsakes stand at the bottom. */
static Rect place_for(const Canvas *canvas, Rect room, int count)
{
    int rows = (count + ACROSS - 1) / ACROSS;
    Rect box = {.w = (float)(MIN(count, ACROSS) * SIDE), .h = (float)(rows * SIDE)};
    Rect clock = top_bar_right_box(canvas);
    box.x = (canvas->compact ? room.x + room.w - GAP : clock.x + clock.w) - box.w;
    box.y = canvas->compact ? room.y + room.h - GAP - box.h : clock.y + clock.h + GAP;
    return box;
}

void carried_frame(Ui *ui, Rect room, const KeepsakeList *carried)
{
    Rect place = place_for(ui->canvas, room, carried->count);
    for (int i = 0; i < carried->count; i++) {
        Keepsake keepsake = carried->items[i];
        int row = i / ACROSS;
        Rect box = {place.x + (float)(i % ACROSS * SIDE), place.y + (float)(row * SIDE), SIDE,
                    SIDE};
        /* Captions keep clear of a cover. A compact window has no map to spare for one. */
        if (!ui->canvas->compact)
            ui_cover(ui, box);
        keepsake_draw(ui->canvas, box, keepsake, (Cutout){0});
        if (ui_points_at(ui, box))
            tooltip_show(ui, box, keepsake_title(keepsake), words_for_keepsake(keepsake).text,
                         KEY_NONE);
    }
}

float carried_height(const Level *level, int tribe)
{
    int rows = (level->tribes[tribe].keepsakes.count + ACROSS - 1) / ACROSS;
    return (float)(rows * SIDE);
}

static void draw_entry(Canvas *canvas, Rect *column, Keepsake keepsake, int copies)
{
    const char *title = keepsake_title(keepsake);
    Rect words = *column;
    Rect picture = rect_cut_left(&words, SIDE);
    rect_cut_left(&words, GAP);
    keepsake_draw(canvas, rect_cut_top(&picture, SIDE), keepsake, (Cutout){0});
    text_draw_line(canvas, rect_cut_top(&words, TITLE_HEIGHT),
                   copies > 1 ? phrase("%s ×%d", title, copies).text : title,
                   BOLD(15, COLOUR_INK, ALIGN_LEFT));
    float height = text_draw_paragraph(canvas, words, words_for_keepsake(keepsake).text,
                                       PLAIN(14, COLOUR_BARK, ALIGN_LEFT));
    rect_cut_top(column, fmaxf(SIDE, TITLE_HEIGHT + height) + GAP / 2.0F);
}

static void draw_list(Canvas *canvas, Rect *column, const char *heading,
                      const KeepsakeList *carried)
{
    if (carried->count > 0)
        text_draw_line(canvas, rect_cut_top(column, HEADING_HEIGHT), heading,
                       BOLD(17, COLOUR_MADDER, ALIGN_LEFT));
    bool listed[KEEPSAKE_COUNT] = {0};
    for (int i = 0; i < carried->count; i++) {
        Keepsake keepsake = carried->items[i];
        if (!listed[keepsake])
            draw_entry(canvas, column, keepsake, keepsake_list_count(carried, keepsake));
        listed[keepsake] = true;
    }
}

void carried_list_others(Canvas *canvas, Rect *column, const Level *level, int player)
{
    for (int t = 0; t < level->tribe_count; t++)
        if (t != player)
            draw_list(canvas, column, phrase(tr("The %s carry"), owner_name(level, t).text).text,
                      &level->tribes[t].keepsakes);
}

void carried_list_own(Canvas *canvas, Rect *column, const Level *level, int player)
{
    if (player != NO_TRIBE)
        draw_list(canvas, column, tr("You carry"), &level->tribes[player].keepsakes);
}
