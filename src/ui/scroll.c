#include "ui/scroll.h"

#include "gfx/vector.h"
#include "ui/steering.h"

enum { BAR_ROOM = 14, BAR_WIDTH = 6, SHORTEST_THUMB = 36, WHEEL_POINTS = 64, FOCUS_MARGIN = 28 };
enum { DEPTH = 4096 }; /* A column starts this tall, so that any paragraph fits in it. */

static void follow_finger(const Ui *ui, Scroll *scroll, Rect box)
{
    box.w -= BAR_ROOM;
    bool begins = ui->input->now.pressed && ui_points_at(ui, box);
    if (scroll->dragged)
        scroll->offset -= ui->pointer.y - scroll->finger_y;
    scroll->dragged = (scroll->dragged || begins) && ui->fingers.phase == FINGER_DRAGGING;
    scroll->finger_y = ui->pointer.y;
}

Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect box)
{
    bool pointed = ui_points_at(ui, box);
    follow_finger(ui, scroll, box);
    if (pointed)
        scroll->offset -= ui->input->now.wheel * WHEEL_POINTS;
    scroll->offset = glm_clamp(scroll->offset, 0, fmaxf(scroll->height - box.h, 0));
    scroll->box = box;
    ui->scrolling = true;
    scroll->first_control = ui->controls.count;
    scroll->first_cover = ui->covers.count;
    scroll->pointer_present = ui->seen.pointer_present;
    ui->seen.pointer_present = pointed && !scroll->dragged;
    scroll->first_draw = ui->canvas->list.draws.count;
    float scale = ui->canvas->scale;
    return (Rect){box.x, box.y - roundf(scroll->offset * scale) / scale, box.w - BAR_ROOM, DEPTH};
}

/* Text has no controls for the focus to pull into view, so keys move it as the wheel does. */
static void follow_keys(Ui *ui, Scroll *scroll)
{
    if (ui->controls.count > scroll->first_control || ui->typing)
        return;
    int way = ui_key(ui, KEY_ZOOM_OUT) - ui_key(ui, KEY_ZOOM_IN);
    scroll->offset += (float)(way * WHEEL_POINTS);
}

static void follow_focus(Ui *ui, Scroll *scroll)
{
    bool inside = ui->focus >= scroll->first_control && ui->focus < ui->controls.count;
    if (inside && ui->focus != scroll->followed && ui->focus != ui->hovered) {
        Rect wanted = rect_inset(ui->controls.items[ui->focus].box, 0, -FOCUS_MARGIN);
        Rect shown = rect_kept_in(wanted, scroll->box);
        float most = fmaxf(scroll->height - scroll->box.h, 0);
        float offset = glm_clamp(scroll->offset + wanted.y - shown.y, 0, most);
        wanted.y -= offset - scroll->offset;
        if (ui->steering.has_pointer && offset != scroll->offset)
            steering_jump(ui, rect_centre(wanted));
        scroll->offset = offset;
    }
    scroll->followed = ui->focus;
}

static void bar_frame(Ui *ui, Scroll *scroll)
{
    Rect box = scroll->box;
    Rect track = rect_cut_right(&box, BAR_ROOM);
    float hidden = scroll->height - box.h;
    float length = fmaxf(box.h * box.h / scroll->height, SHORTEST_THUMB);
    /* The bar is too thin for a thumb, which drags the column itself. */
    bool points = ui_device(ui) == DEVICE_MOUSE || ui_device(ui) == DEVICE_TOUCH;
    Interaction interaction =
        ui->canvas->compact && points ? (Interaction){0} : ui_interact_named(ui, track, "scroll");
    if (interaction.held)
        scroll->offset =
            hidden * glm_clamp_zo((ui->pointer.y - track.y - length / 2) / (track.h - length));
    track = rect_cut_right(&track, BAR_WIDTH);
    vector_box(ui->canvas, track, BAR_WIDTH / 2.0F, colour_faded(COLOUR_RULE, 0.35F));
    track.y += (track.h - length) * glm_clamp_zo(scroll->offset / hidden);
    track.h = length;
    vector_box(ui->canvas, track, BAR_WIDTH / 2.0F,
               interaction.focused ? COLOUR_THREAD : COLOUR_BRASS);
}

void ui_scroll_end(Ui *ui, Scroll *scroll, Rect rest)
{
    draw_list_crop(&ui->canvas->list, scroll->first_draw, canvas_pixels(ui->canvas, scroll->box));
    ui->seen.pointer_present = scroll->pointer_present;
    ui->scrolling = false;
    ui->covers.count = scroll->first_cover;
    ui_cover(ui, scroll->box);
    for (int i = scroll->first_control; i < ui->controls.count; i++)
        ui->controls.items[i].hidden =
            !rect_holds(scroll->box, rect_centre(ui->controls.items[i].box));
    float offset = scroll->offset;
    float height = scroll->height;
    scroll->height = DEPTH - rest.h;
    follow_focus(ui, scroll);
    if (scroll->height > scroll->box.h) {
        follow_keys(ui, scroll);
        bar_frame(ui, scroll);
    }
    if (scroll->offset != offset || scroll->height != height)
        ui_wake_in(ui, 0);
}
