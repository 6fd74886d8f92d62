#include "ui/ui.h"

static Interaction declare(Ui *ui, Rect box, const char *name, bool hover_focuses)
{
    const struct InputFrame *now = &ui->input->now;
    int id = ui->controls.count;
    UiControl control = {
        .box = box, .reach = ui->next.reach.w > 0 ? ui->next.reach : box, .scrolls = ui->scrolling};
    SDL_utf8strlcpy(control.name, name ? name : ui->next.name, sizeof control.name);
    LIST_PUSH(&ui->controls, control);
    ui->next.reach = (Rect){0};
    if (!name)
        ui->next.name[0] = '\0';
    ui_cover(ui, box);

    bool free_to_take = ui->held == NO_CONTROL || ui->held == id;
    Interaction interaction = {.hovered = free_to_take && ui_points_at(ui, box)};
    if (interaction.hovered && now->pointer_moved && (hover_focuses || now->pressed)) {
        if (ui->hovered != id)
            ui_sound(ui, SOUND_HOVER);
        if (ui->focus != id)
            ui_wake_in(ui, 0);
        ui->focus = ui->hovered = id;
    } else if (!interaction.hovered && ui->hovered == id) {
        ui->hovered = NO_CONTROL;
    }
    if (interaction.hovered && now->pressed == MOUSE_LEFT)
        ui->held = id;
    interaction.held = ui->held == id;
    interaction.focused = ui->keyboard_navigates ? ui->focus == id : interaction.hovered;
    bool activated = ui_key(ui, KEY_CONFIRM) || ui_key(ui, KEY_PRESS);
    interaction.clicked = (interaction.held && interaction.hovered && now->released == MOUSE_LEFT &&
                           !now->called_off) ||
                          (ui->keyboard_navigates && interaction.focused && activated);
    return interaction;
}

Interaction ui_interact(Ui *ui, Rect box)
{
    return ui_interact_named(ui, box, NULL);
}

Interaction ui_interact_named(Ui *ui, Rect box, const char *name)
{
    return declare(ui, box, name, !ui->typing);
}

Interaction ui_interact_to_type(Ui *ui, Rect box)
{
    Interaction interaction = declare(ui, box, NULL, false);
    ui->will_type |= interaction.focused;
    ui->arrows_taken |= interaction.focused;
    return interaction;
}

void ui_focus_next(Ui *ui)
{
    ui->focus = ui->controls.count;
}

void ui_reach_next(Ui *ui, Rect box)
{
    ui->next.reach = box;
}

void ui_name_next(Ui *ui, const char *name)
{
    SDL_utf8strlcpy(ui->next.name, name, sizeof ui->next.name);
}

UiControl *ui_last_control(Ui *ui)
{
    return &ui->controls.items[ui->controls.count - 1];
}

void ui_note_value(Ui *ui, const char *value)
{
    SDL_utf8strlcpy(ui_last_control(ui)->value, value, CONTROL_TEXT_BYTES);
}

int ui_focused_control(const Ui *ui)
{
    return ui->onscreen.open ? ui->onscreen.focus : ui->focus;
}

bool ui_points_at(const Ui *ui, Rect box)
{
    return ui->input->pointer_present && rect_holds(box, ui->pointer);
}

void ui_cover(Ui *ui, Rect box)
{
    LIST_PUSH(&ui->covers, box);
    ui->canvas->drawing_panels = true;
}

bool ui_covers(const Ui *ui, vec2s point)
{
    for (int i = 0; i < ui->earlier_covers.count; i++)
        if (rect_holds(ui->earlier_covers.items[i], point))
            return true;
    return false;
}
