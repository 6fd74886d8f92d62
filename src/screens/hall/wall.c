#include "screens/hall/wall.h"

#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/panel.h"

enum { MOST_WIDTH = 1400, MOST_HEIGHT = 790, MARGIN = 26, SASH_HEIGHT = 54 };
enum { BAND = 16, LOG_HEIGHT = 45, BEAM = 12, LINE = 22 };

#define CHINK 0xFF1E110BU
#define DARK_LOG 0xFF3A2214U
#define PALE_LOG 0xFF4C2D19U
#define BEAM_WOOD 0xFF8A5A30U

static void draw_logs(Canvas *canvas)
{
    enum { SHADES = 8, GRAINS = 5, LEAST_GRAIN = 60 };
    Rect wall = canvas->bounds;
    Random random = random_stream(0, 0);
    canvas_fill(canvas, wall, CHINK);
    while (wall.h > 0) {
        Rect log = rect_inset(rect_cut_top(&wall, LOG_HEIGHT), 0, 1.5F);
        Colour wood = colour_mix(DARK_LOG, PALE_LOG, (float)random_below(&random, SHADES) / SHADES);
        canvas_fill(canvas, log, wood);
        canvas_fill(canvas, rect_cut_top(&log, 4), colour_mix(wood, BEAM_WOOD, 0.25F));
        canvas_fill(canvas, rect_cut_bottom(&log, 7), colour_mix(wood, CHINK, 0.4F));
        for (int i = 0; i < GRAINS; i++) {
            Rect grain = {.x = (float)random_below(&random, (int)log.w), .h = 1.5F};
            grain.y = log.y + (float)random_below(&random, (int)log.h);
            grain.w = (float)(LEAST_GRAIN + random_below(&random, 3 * LEAST_GRAIN));
            canvas_fill(canvas, grain, colour_mix(wood, CHINK, 0.3F));
        }
    }
    if (canvas->compact)
        return;
    wall = canvas->bounds;
    ornament_band(canvas, rect_cut_top(&wall, BAND));
    ornament_band(canvas, rect_cut_bottom(&wall, BAND));
}

static void draw_beam(Canvas *canvas, Rect beam)
{
    vector_box(canvas, (Rect){beam.x + 2, beam.y + 4, beam.w, beam.h}, 4, CHINK);
    vector_box(canvas, beam, 4, BEAM_WOOD);
    canvas_fill(canvas, (Rect){beam.x + 4, beam.y + 1, beam.w - 8, 2}, COLOUR_BRASS);
}

Rect wall_begin(Ui *ui)
{
    Canvas *canvas = ui->canvas;
    ui_magnify(ui, LEAST_POINTS_WIDE, LEAST_POINTS_HIGH);
    draw_logs(canvas);
    Rect box = rect_around(rect_centre(canvas->bounds), fminf(canvas->bounds.w, MOST_WIDTH),
                           fminf(canvas->bounds.h, MOST_HEIGHT));
    return canvas->compact ? rect_inset(box, WALL_GAP, WALL_GAP / 2.0F)
                           : rect_inset(box, MARGIN, MARGIN + 2);
}

Rect wall_cut_cloth(Ui *ui, Rect *room, const char *title)
{
    bool compact = ui->canvas->compact;
    Rect side = rect_cut_right(room, roundf(room->w * (compact ? 0.37F : 0.33F)));
    rect_cut_right(room, compact ? WALL_GAP : MARGIN);
    if (!compact) {
        ui_sash(ui, rect_cut_top(&side, SASH_HEIGHT), title);
        rect_cut_top(&side, WALL_GAP);
    }
    return ui_arriving(ui, rect_inset(side, 4, 4));
}

/* What is on the last beam hangs in its middle. */
Rect shelves_cell(Canvas *canvas, Shelves shelves, int place)
{
    int beams = (shelves.count + shelves.columns - 1) / shelves.columns;
    int beam = place / shelves.columns;
    Rect shelf = shelves.box;
    shelf.h = floorf(shelf.h / (float)beams);
    shelf.y += (float)beam * shelf.h;
    if (place % shelves.columns == 0)
        draw_beam(canvas, (Rect){shelf.x, shelf.y, shelf.w, BEAM});
    Rect cell = rect_column(shelf, place % shelves.columns, shelves.columns, 0);
    if (beam == beams - 1)
        cell.x += (float)(beams * shelves.columns - shelves.count) * cell.w / 2;
    return cell;
}

void wall_look_at(Ui *ui, Rect cell, const char *name, int place, int *shown)
{
    Interaction touch = ui_button_interact(ui, cell, (Button){.name = name});
    if (touch.clicked || (touch.focused && ui_device(ui) != DEVICE_TOUCH))
        *shown = place;
}

Rect hanging_draw(Canvas *canvas, Rect cell, Hanging hanging)
{
    vec2s nail = rect_centre(rect_cut_top(&cell, BEAM));
    float side = floorf(fminf(cell.w, cell.h) - (canvas->compact ? WALL_GAP / 2.0F : WALL_GAP));
    if (hanging.found)
        canvas_fill(canvas, (Rect){nail.x - 1.5F, nail.y, 3, cell.h / 2}, COLOUR_THREAD);
    vector_disc(canvas, nail, 4, COLOUR_GOLD);
    if (hanging.lit || hanging.chosen)
        ornament_medallion(canvas, rect_centre(cell), side / 2 + 2,
                           hanging.lit ? COLOUR_WHITE : COLOUR_GOLD,
                           hanging.chosen ? COLOUR_GOLD : CHINK);
    return rect_around(rect_centre(cell), side, side);
}

Cutout hanging_look(bool found)
{
    return (Cutout){.greyed = !found, .faded = found ? 0 : 0.72F};
}

void hanging_draw_tag(Canvas *canvas, Rect square, const char *text)
{
    TextStyle style = BOLD(14, COLOUR_LINEN, ALIGN_CENTRE);
    Rect tag = rect_around(VEC2(rect_centre(square).x, square.y + square.h - WALL_GAP / 2.0F),
                           text_width(canvas, text, style) + WALL_GAP, LINE - 2);
    vector_box(canvas, tag, 4, COLOUR_INK);
    text_draw_line(canvas, tag, text, style);
}

Rect cloth_begin(Ui *ui, Rect cloth, const char *status)
{
    Canvas *canvas = ui->canvas;
    ui_linen(ui, cloth);
    Rect box = rect_inset(cloth, canvas->compact ? LINEN_MARGIN : LARGE_LINEN_MARGIN, LINEN_MARGIN);
    text_draw_label(canvas, rect_inset(rect_cut_bottom(&box, 2 * LINE), WALL_GAP, 0), status,
                    BOLD(16, COLOUR_MADDER, ALIGN_CENTRE));
    ornament_stitches(canvas, rect_cut_bottom(&box, WALL_GAP / 2.0F));
    return box;
}

void cloth_draw_title(Canvas *canvas, Rect *box, const char *title)
{
    text_draw_line(canvas, rect_cut_top(box, canvas->compact ? 30 : 42), title,
                   BOLD(canvas->compact ? 22 : 28, COLOUR_MADDER, ALIGN_CENTRE));
}

/* Takes a paragraph's room off the bottom of the box. */
static void write_above(Canvas *canvas, Rect *box, const char *text, TextStyle style)
{
    float height = text_paragraph_height(canvas, *box, text, style);
    text_draw_centred(canvas, rect_cut_bottom(box, height + WALL_GAP / 2.0F), text, style);
}

Rect legend_draw(Ui *ui, Rect cloth, const Legend *legend)
{
    Canvas *canvas = ui->canvas;
    bool compact = canvas->compact;
    Rect box = cloth_begin(ui, cloth, legend->status.text);
    Rect picture = rect_cut_top(&box, fminf(box.w, floorf(box.h * (compact ? 0.35F : 0.52F))));
    cloth_draw_title(canvas, &box, legend->title);
    write_above(canvas, &box, legend->source.text,
                BOLD(compact ? 14 : 15, legend->story ? COLOUR_BARK : COLOUR_INK, ALIGN_CENTRE));
    if (legend->story)
        write_above(canvas, &box, legend->story,
                    PLAIN(compact ? 14 : 16, COLOUR_BARK, ALIGN_CENTRE));
    float size = (compact ? 16.0F : 19.0F) - (legend->wordy ? 2.0F : 0);
    text_draw_centred(canvas, box, legend->rule.text, BOLD(size, COLOUR_INK, ALIGN_CENTRE));
    return picture;
}
