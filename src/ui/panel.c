#include "ui/panel.h"

#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"

enum { CORNER = 8, SHADOW_RINGS = 6, STITCH_COLUMNS = 10, STITCH_ROWS = 7 };

#define SHADOW 0x800C1418U
#define DIMMING 0.35F
#define STITCH_POINTS 1.6F

void panel_draw(Canvas *canvas, Rect box)
{
    float step =
        fmaxf(1, floorf(canvas->scale)) / canvas->scale; /* Rings of whole pixels leave no gaps. */
    for (int ring = 1; ring <= SHADOW_RINGS; ring++) {
        float reach = step * (float)ring;
        float strength = 1 - (float)ring / (SHADOW_RINGS + 1);
        vector_outline(canvas, rect_inset(box, -reach, -reach), CORNER + reach, step,
                       colour_faded(SHADOW, strength * strength));
    }
    vector_box(canvas, box, CORNER, COLOUR_PANEL);
    vector_outline(canvas, rect_inset(box, 3, 3), CORNER - 2, 1, COLOUR_RULE);
}

void ui_panel(Ui *ui, Rect box)
{
    ui_cover(ui, box);
    panel_draw(ui->canvas, box);
}

/* Stitches are whole pixels, so that they stay crisp. */
typedef struct {
    int stitch_pixels, lozenges;
} EmbroideryBand;

static Sprite bake_band(Bake bake)
{
    static const char PATTERN[STITCH_ROWS][STITCH_COLUMNS + 1] = {
        "...r......", "..r.r...k.", ".r...r....", "r..k..r.r.",
        ".r...r....", "..r.r...k.", "...r......"};
    const EmbroideryBand *band = bake.recipe;
    int stitches = (band->lozenges - 1) * STITCH_COLUMNS + STITCH_ROWS;
    Image image = image_create(stitches * band->stitch_pixels, STITCH_ROWS * band->stitch_pixels);
    for (int y = 0; y < image.height; y++) {
        for (int x = 0; x < image.width; x++) {
            char thread =
                PATTERN[y / band->stitch_pixels][x / band->stitch_pixels % STITCH_COLUMNS];
            if (thread != '.')
                image.pixels[y * image.width + x] = thread == 'r' ? COLOUR_THREAD : COLOUR_MUTED;
        }
    }
    return (Sprite){image, image.width / 2, image.height / 2};
}

void ui_embroidery(Ui *ui, Rect box)
{
    Canvas *canvas = ui->canvas;
    EmbroideryBand band = {.stitch_pixels =
                               SDL_max(1, (int)lroundf(STITCH_POINTS * canvas->scale))};
    int stitches = (int)(box.w * canvas->scale) / band.stitch_pixels;
    band.lozenges = (stitches + STITCH_COLUMNS - STITCH_ROWS) / STITCH_COLUMNS;
    if (band.lozenges < 1)
        return;
    uint64_t key = hash_text((uint64_t)band.lozenges << 8 | (uint64_t)band.stitch_pixels, "band");
    canvas_put(canvas, canvas_pixel_picture(canvas, key, bake_band, &band), rect_centre(box), 1);
}

void ui_scale_for_dialog(Ui *ui, float width)
{
    ui_fit(ui, width + CORNER, 1);
}

Rect ui_dialog(Ui *ui, float width, float height, const char *title)
{
    ui_fit(ui, width + CORNER, height + CORNER / 2.0F);
    Rect box = ui_arriving(ui, rect_around(rect_centre(ui->canvas->bounds), width, height));
    ui_panel(ui, box);
    box = rect_inset(box, DIALOG_MARGIN, DIALOG_MARGIN);
    Rect heading = rect_cut_top(&box, DIALOG_HEADING);
    text_draw_line(ui->canvas, rect_cut_top(&heading, 34), title,
                   BOLD(32, COLOUR_LINEN, ALIGN_CENTRE));
    ui_embroidery(ui, rect_cut_top(&heading, 30));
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
    rect_cut_bottom(&heading, END_MARGIN / 2.0F);
    float words = text_draw_line(canvas, heading, title, BOLD(24, COLOUR_LINEN, ALIGN_CENTRE));
    float band = (heading.w - words) / 2 - SIDE_MARGIN;
    ui_embroidery(ui, rect_cut_left(&heading, band));
    ui_embroidery(ui, rect_cut_right(&heading, band));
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
    vector_outline(canvas, box, CORNER, 1, colour_faded(COLOUR_RULE, opacity));
    text_draw_line(canvas, rect_inset(box, size / 2, 0), text, style);
}
