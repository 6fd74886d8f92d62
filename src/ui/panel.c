#include "ui/panel.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/ornament.h"

enum { CORNER = 6, HEM_ROOM = 8, DIALOG_LACE = 34, SASH_HEIGHT = 54, DIALOG_BAND = 16 };

#define DIMMING 0.45F

void panel_draw(Canvas *canvas, Rect box)
{
    ornament_sheet(canvas, box, COLOUR_PANEL, HEM_BEADS);
}

void ui_panel(Ui *ui, Rect box)
{
    ui_cover(ui, box);
    panel_draw(ui->canvas, box);
}

void patch_draw(Canvas *canvas, Rect box)
{
    vector_box(canvas, box, CORNER, colour_mix(COLOUR_PANEL, COLOUR_INK, 0.45F));
    vector_outline(canvas, box, CORNER, 1, colour_mix(COLOUR_PANEL, COLOUR_BRASS, 0.3F));
}

Rect linen_draw(Canvas *canvas, Rect box)
{
    enum { LARGE_CLOTH = 240, LARGE_LACE = 36, SMALL_LACE = 18 };
    bool large = fminf(box.w, box.h) >= LARGE_CLOTH && !canvas->compact;
    ornament_sheet(canvas, box, COLOUR_LINEN, HEM_SCALLOPS);
    ornament_corners(canvas, box, large ? LARGE_LACE : SMALL_LACE, COLOUR_MADDER, COLOUR_LINEN);
    float margin = large ? LARGE_LINEN_MARGIN : LINEN_MARGIN;
    return rect_inset(box, margin, margin);
}

Rect ui_linen(Ui *ui, Rect box)
{
    ui_cover(ui, box);
    return linen_draw(ui->canvas, box);
}

void ui_embroidery(Ui *ui, Rect box)
{
    if (box.w > 2 * EMBROIDERY_HEIGHT)
        ornament_band(ui->canvas, rect_around(rect_centre(box), box.w, EMBROIDERY_HEIGHT));
}

void ui_sash(Ui *ui, Rect box, const char *title)
{
    TextStyle style = BOLD(roundf(0.58F * box.h), COLOUR_LINEN, ALIGN_CENTRE);
    float room = box.w - 2.2F * box.h;
    float share = room / fmaxf(text_width(ui->canvas, title, style), 1);
    style.size = floorf(style.size * glm_clamp(share, 0.6F, 1));
    float width = fminf(box.w, roundf(text_width(ui->canvas, title, style) + 3.2F * box.h));
    Rect sash = rect_around(rect_centre(box), width, box.h);
    text_draw_line(ui->canvas, ornament_sash(ui->canvas, sash, COLOUR_MADDER), title, style);
}

void ui_scale_for_dialog(Ui *ui, float width)
{
    ui_fit(ui, width + HEM_ROOM, 1);
}

Rect ui_dialog(Ui *ui, float width, float height, const char *title)
{
    ui_fit(ui, width + HEM_ROOM, height + HEM_ROOM / 2.0F);
    Rect box = ui_arriving(ui, rect_around(rect_centre(ui->canvas->bounds), width, height));
    ui_panel(ui, box);
    ornament_corners(ui->canvas, rect_inset(box, 1, 1), DIALOG_LACE, COLOUR_RAISED, COLOUR_PANEL);
    vec2s middle = VEC2(rect_centre(box).x, box.y + (DIALOG_MARGIN + DIALOG_HEADING) / 2.0F + 4);
    ornament_band(ui->canvas, rect_around(middle, width, DIALOG_BAND));
    ui_sash(ui, rect_around(middle, width - HEM_ROOM, SASH_HEIGHT), title);
    box = rect_inset(box, DIALOG_MARGIN, DIALOG_MARGIN);
    rect_cut_top(&box, DIALOG_HEADING);
    return box;
}

Rect ui_page(Ui *ui, float width, float height, const char *title)
{
    enum { SIDE_MARGIN = 16, END_MARGIN = 10, HEADING = 36 };
    Canvas *canvas = ui->canvas;
    if (!canvas->compact)
        return ui_dialog(ui, width, height, title);
    ui_magnify(ui, width, height);
    ui_panel(ui, canvas->bounds);
    Rect box = rect_inset(canvas->bounds, SIDE_MARGIN, END_MARGIN);
    Rect heading = rect_cut_top(&box, HEADING);
    heading = rect_inset(heading, -SIDE_MARGIN, 0);
    heading.y -= END_MARGIN - 3;
    ui_embroidery(ui, heading);
    ui_sash(ui, heading, title);
    return box;
}

void ui_dim(Ui *ui)
{
    canvas_fill(ui->canvas, ui->canvas->bounds, colour_faded(COLOUR_INK, DIMMING));
}

Rect ui_caption_box(Ui *ui, vec2s centre, const char *text, float size)
{
    Rect window = rect_inset(ui->canvas->bounds, CORNER, CORNER);
    float width = text_width(ui->canvas, text, BOLD(size, 0, ALIGN_CENTRE)) + 1.4F * size;
    return rect_kept_in(rect_around(centre, fminf(width, window.w), 1.75F * size), window);
}

void ui_caption(Ui *ui, vec2s centre, const char *text, float size, Colour colour)
{
    Canvas *canvas = ui->canvas;
    TextStyle style = BOLD(size, colour, ALIGN_CENTRE);
    Rect box = ui_caption_box(ui, centre, text, size);
    float opacity = colour_opacity(colour);
    vector_box(canvas, box, CORNER, colour_faded(COLOUR_INK, opacity));
    vector_outline(canvas, box, CORNER, 1, colour_faded(COLOUR_BRASS, opacity));
    text_draw_line(canvas, rect_inset(box, size / 2, 0), text, style);
}
