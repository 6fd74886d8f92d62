#include "ui/tooltip.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"

#define DELAY_SECONDS 0.5
#define LONGEST_SECONDS 7.0
#define TITLE BOLD(17, COLOUR_MADDER, ALIGN_LEFT)
#define BODY PLAIN(15, COLOUR_INK, ALIGN_LEFT)

enum { WIDTH = 350, PADDING = 12, TITLE_HEIGHT = 24, GAP = 8 };

void tooltip_show(Ui *ui, Rect anchor, const char *title, const char *body, Key key)
{
    Rect last = ui->tooltip.anchor;
    if (ui->input->now.pointer_moved && (anchor.x != last.x || anchor.y != last.y))
        ui->tooltip_dismissed = false;
    ui->tooltip = (Tooltip){.anchor = anchor,
                            .title = phrase("%s", title),
                            .body = phrase("%s", body ? body : ""),
                            .key = key};
    ui->wants_tooltip = true;
}

void tooltip_start_afresh(Ui *ui)
{
    ui->tooltip_since = INFINITY;
    ui->tooltip_dismissed = ui->shows_tooltip = false;
}

static Rect place(Ui *ui, const Tooltip *tooltip)
{
    Canvas *canvas = ui->canvas;
    float title = text_width(canvas, tooltip->title.text, TITLE) +
                  (tooltip->key ? ui_prompt_width(ui, tooltip->key) + PADDING : 0);
    float body = text_paragraph_width(canvas, WIDTH - 2 * PADDING, tooltip->body.text, BODY);
    float width = ceilf(fmaxf(body, title)) + 2 * PADDING;
    Rect room = {0, 0, width - 2 * PADDING, canvas->bounds.h / 2};
    float height =
        TITLE_HEIGHT + text_paragraph_height(canvas, room, tooltip->body.text, BODY) + 2 * GAP;
    Rect anchor = tooltip->anchor;
    bool above = anchor.y > height + 2 * GAP;
    Rect box = {rect_centre(anchor).x - width / 2,
                above ? anchor.y - GAP - height : anchor.y + anchor.h + GAP, width, height};
    return rect_kept_in(box, rect_inset(canvas->bounds, GAP, GAP));
}

static void draw(Ui *ui, const Tooltip *tooltip)
{
    Rect box = place(ui, tooltip);
    vector_box(ui->canvas, (Rect){box.x - 1, box.y, box.w + 4, box.h + 4}, 5,
               colour_faded(COLOUR_INK, 0.4F));
    vector_box(ui->canvas, box, 3, COLOUR_LINEN);
    vector_outline(ui->canvas, box, 3, 2, COLOUR_MADDER);
    box = rect_inset(box, PADDING, GAP);
    Rect top = rect_cut_top(&box, TITLE_HEIGHT);
    ui_prompt(ui, VEC2(top.x + top.w, rect_centre(top).y - 1), tooltip->key);
    text_draw_line(ui->canvas, top, tooltip->title.text, TITLE);
    text_draw_paragraph(ui->canvas, box, tooltip->body.text, BODY);
}

/* A tooltip hides part of the battle, so it does not stay where the pointer merely rests: not
 * after an order, not on a screen that has just opened, and not for long. */
void tooltip_finish_frame(Ui *ui)
{
    const struct InputFrame *now = &ui->input->now;
    bool ordered = now->pressed || now->released || (now->key && !ui->keyboard_navigates);
    bool stale = ui->seconds > ui->tooltip_since + LONGEST_SECONDS;
    ui->tooltip_dismissed |= ordered || stale || ui->arrival < 1;
    ui->tooltip_dismissed &= ui->wants_tooltip && !ui_key_moves_focus(ui);
    bool lifted = ui_device(ui) == DEVICE_TOUCH && ui->fingers.phase != FINGER_RESTING;
    ui->shows_tooltip = false;
    if (!ui->wants_tooltip || ui->tooltip_dismissed || lifted) {
        ui->tooltip_since = INFINITY;
        return;
    }
    ui->tooltip_since = fmin(ui->tooltip_since, ui->seconds);
    if (now->pointer_moved || now->key)
        ui->tooltip_since = fmax(ui->tooltip_since, ui->seconds - 2 * DELAY_SECONDS);
    double shown_for = ui->seconds - ui->tooltip_since;
    bool due = shown_for >= DELAY_SECONDS;
    ui_wake_in(ui, (float)((due ? LONGEST_SECONDS : DELAY_SECONDS) - shown_for));
    ui->shows_tooltip = due;
    if (due)
        draw(ui, &ui->tooltip);
}
