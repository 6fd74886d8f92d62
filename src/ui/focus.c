#include "ui/focus.h"

#include <float.h>

#include "ui/steering.h"

/* Returns how far one control is from another along a direction. Those off to the side count
 * as further, and those behind as furthest, the most distant first, so that focus wraps round. */
static float distance_towards(Rect from, Rect to, vec2s direction)
{
    const float sideways_cost = 4;
    const float wrapping_cost = 1e5F;
    vec2s offset = glms_vec2_sub(rect_centre(to), rect_centre(from));
    float ahead = glms_vec2_dot(offset, direction);
    float aside = fabsf(glms_vec2_cross(offset, direction));
    float gap = fmaxf(0, aside - (direction.x != 0 ? from.h + to.h : from.w + to.w) / 2 + 1);
    bool level = fabsf(ahead) < (direction.x != 0 ? from.w + to.w : from.h + to.h) / 4;
    if (level || (direction.x != 0 && ahead < 0))
        return FLT_MAX;
    return ahead + gap * sideways_cost + aside / 100 + (ahead < 0 ? wrapping_cost : 0);
}

static int neighbour_of_focus(const Ui *ui, vec2s direction)
{
    int best = ui->focus;
    float least = FLT_MAX;
    for (int i = 0; i < ui->controls.count; i++) {
        float cost = distance_towards(ui->controls.items[ui->focus].reach,
                                      ui->controls.items[i].reach, direction);
        best = cost < least ? i : best;
        least = fminf(cost, least);
    }
    return best;
}

void focus_follow_keys(Ui *ui)
{
    int count = ui->controls.count;
    int before = ui->focus;
    ui->focus = SDL_clamp(ui->focus, 0, count - 1);
    int across = ui->arrows_taken ? 0 : ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT);
    int down = ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP);
    int onward = ui_key(ui, KEY_NEXT) - ui_key(ui, KEY_PREVIOUS);
    if (onward)
        ui->focus = (ui->focus + count + onward) % count;
    else if (across || down)
        ui->focus = neighbour_of_focus(ui, VEC2(across, down));
    if (ui->focus != before) {
        ui_sound(ui, SOUND_HOVER);
        ui_wake_in(ui, 0);
    }
    /* Something else lies where a hidden control is. Its column brings the pointer along. */
    const UiControl *control = &ui->controls.items[ui->focus];
    if (ui->steering.on && !ui->onscreen.open && !control->hidden && (onward || across || down))
        steering_jump(ui, rect_centre(control->box));
}
