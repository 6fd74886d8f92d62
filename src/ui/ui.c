#include "ui/ui.h"

#include "ui/focus.h"
#include "ui/onscreen_keys.h"
#include "ui/steering.h"
#include "ui/tooltip.h"

#define LONGEST_DELTA 0.25
#define ARRIVAL_SECONDS 0.18F
#define ARRIVAL_POINTS 16.0F
#define FINGER_SLOP_POINTS 12.0F

float ui_points_a_unit(const Ui *ui)
{
    return ui->pixels_a_unit / ui->canvas->scale;
}

static void place_pointer(Ui *ui)
{
    SDL_FPoint at = ui->input->pointer;
    ui->pointer = glms_vec2_scale(VEC2(at.x, at.y), ui_points_a_unit(ui));
}

static float room_for(const Canvas *canvas, float width, float height)
{
    return fminf(canvas->bounds.w / width, canvas->bounds.h / height);
}

void ui_magnify(Ui *ui, float width, float height)
{
    Canvas *canvas = ui->canvas;
    canvas_magnify(canvas, 1);
    float room = canvas->compact ? 1 : fmaxf(1, room_for(canvas, width, height));
    canvas_magnify(canvas, fminf(1 + ui->enlargement, room));
    place_pointer(ui);
}

void ui_fit(Ui *ui, float width, float height)
{
    Canvas *canvas = ui->canvas;
    ui_magnify(ui, width, height);
    if (canvas->compact)
        canvas_magnify(canvas, canvas->magnification * fminf(1, room_for(canvas, width, height)));
    place_pointer(ui);
}

float ui_target(const Ui *ui, float usual)
{
    return ui->canvas->compact ? fmaxf(usual, THUMB_POINTS) : usual;
}

static void leave_input_to_onscreen_keys(Ui *ui)
{
    struct InputFrame now = ui->seen.now;
    ui->onscreen.input = ui->seen;
    ui->onscreen.served = false;
    ui->seen = (Input){.device = ui->seen.device,
                       .pad_has_shapes = ui->seen.pad_has_shapes,
                       .now.focus_lost = now.focus_lost};
}

static bool key_points(const Ui *ui)
{
    return ui_key_moves_focus(ui) || ui_key(ui, KEY_CONFIRM) || ui_key(ui, KEY_POINTER);
}

/* A player whose other hand presses hotkeys is still pointing with the mouse or a finger. */
static void take_input(Ui *ui, const Input *input)
{
    Device before = ui->seen.device;
    ui->seen = *input;
    ui->input = &ui->seen;
    if (input->device == DEVICE_KEYBOARD && before != DEVICE_PAD && !key_points(ui))
        ui->seen.device = before;
    ui->seen.pointer_present &= input->device != DEVICE_PAD;
}

/* This runs before the last frame's scale is forgotten, as that is what the player acted on. */
static void interpret(Ui *ui, const Input *input)
{
    float points = ui_points_a_unit(ui);
    vec2s window = VEC2(ui->canvas->bounds.w / points, ui->canvas->bounds.h / points);
    bool touched = ui->fingers.phase == FINGERS_OFF && input->finger_count > 0;
    take_input(ui, input);
    fingers_interpret(&ui->fingers, &ui->seen, window, FINGER_SLOP_POINTS / points,
                      ui->shows_tooltip);
    if (touched)
        tooltip_start_afresh(ui);
    ui_wake_in(ui, pad_repeat(&ui->pad, &ui->seen, ui->seconds));
    if (input_guard_filter(&ui->guard, &ui->seen, touched, ui->delta))
        fingers_ignore(&ui->fingers);
    if (input->device == DEVICE_KEYBOARD)
        ui->onscreen.open = ui->onscreen.shown = false;
    if (ui->onscreen.open)
        leave_input_to_onscreen_keys(ui);
    else
        steering_interpret(ui);
}

void ui_begin_frame(Ui *ui, const Input *input, float pointer_scale, double elapsed)
{
    ui->pixels_a_unit = pointer_scale;
    ui->seconds += elapsed;
    ui->delta = (float)fmin(elapsed, LONGEST_DELTA);
    ui->wake_in = !ui_is_ready(ui) ? 0 : INFINITY;
    ui->arrival = fminf(ui->arrival + ui->delta / ARRIVAL_SECONDS, 1);
    ui->keyboard_navigates = true;
    ui->keeps_display_on = false;
    ui->typing = ui->will_type;
    ui->listening = ui->will_listen;
    ui->arrows_taken = ui->key_taken = ui->wants_tooltip = ui->will_type = ui->will_listen = false;
    interpret(ui, input);
    ui_magnify(ui, LEAST_POINTS_WIDE, LEAST_POINTS_HIGH);
    ui->controls.count = 0;
    ui->next = (UiControl){0};

    RectList spare = ui->earlier_covers;
    ui->earlier_covers = ui->covers;
    ui->covers = spare;
    ui->covers.count = 0;
}

static void finish_controls(Ui *ui)
{
    const struct InputFrame *now = &ui->input->now;
    if ((ui->keyboard_navigates || ui->steering.on) && !ui->key_taken && ui->controls.count > 0)
        focus_follow_keys(ui);
    if (now->released == MOUSE_LEFT)
        ui->held = NO_CONTROL;
    /* What an event changed may have been drawn before it was handled. */
    if (now->pressed || now->released || now->key || now->text[0] || ui->canvas->unsettled)
        ui_wake_in(ui, 0);
}

static void guard(Ui *ui, GuardKind kind)
{
    input_guard_raise(&ui->guard, kind);
    fingers_ignore(&ui->fingers);
    ui_wake_in(ui, 0);
}

/* The keys are ordinary buttons, with a focus of their own. */
static void run_onscreen_keys(Ui *ui)
{
    OnscreenKeys *keys = &ui->onscreen;
    ui->seen = keys->input;
    ui->focus = keys->focus;
    ui->held = keys->held;
    ui->controls.count = 0;
    ui->keyboard_navigates = true;
    ui->typing = ui->arrows_taken = false;
    place_pointer(ui);
    onscreen_keys_frame(ui);
    finish_controls(ui);
    keys->focus = ui->focus;
    keys->held = ui->held;
    ui->focus = keys->field;
    ui->held = NO_CONTROL;
}

void ui_end_frame(Ui *ui)
{
    finish_controls(ui);
    bool had_keys = ui->onscreen.shown;
    ui->onscreen.open &= ui->onscreen.served;
    ui->wants_tooltip &= !ui->onscreen.open;
    tooltip_finish_frame(ui);
    if (ui->onscreen.open)
        run_onscreen_keys(ui);
    else
        steering_draw(ui);
    /* The keys on the screen, and a wait for a key to bind, are as good as other screens. */
    ui->onscreen.shown = ui->onscreen.open;
    if (ui->onscreen.open != had_keys || (ui->will_listen && !ui->listening))
        guard(ui, GUARD_SAME_PRESS);
}

void ui_free(Ui *ui)
{
    LIST_FREE(&ui->controls);
    LIST_FREE(&ui->covers);
    LIST_FREE(&ui->earlier_covers);
}

/* Tells from this frame's input whether the player asked for the next screen. Going back is never
 * guarded, so that it can be repeated as fast as the player likes. */
static GuardKind guard_for_next_screen(const Ui *ui)
{
    const struct InputFrame *now = &ui->seen.now;
    bool clicked = now->pressed || now->released;
    if (!clicked && !now->key)
        return input_guard_is_fresh(&ui->guard) ? ui->guard.kind : GUARD_EVERY_PRESS;
    if (ui_key(ui, KEY_BACK))
        return GUARD_NOTHING;
    /* On a map most presses are orders, and one may fall in the very frame that ends the match. */
    bool asked = ui->keyboard_navigates || (clicked && ui->hovered != NO_CONTROL) ||
                 ui_key(ui, KEY_MENU) || ui_key(ui, KEY_PLAY);
    return asked ? GUARD_SAME_PRESS : GUARD_EVERY_PRESS;
}

void ui_reset(Ui *ui, int focus)
{
    guard(ui, guard_for_next_screen(ui));
    ui->focus = focus;
    ui->held = ui->hovered = NO_CONTROL;
    ui->will_type = ui->will_listen = false;
    ui->steering.asked = ui->steering.toggled = false;
    ui->onscreen = (OnscreenKeys){0};
    ui->controls.count = ui->covers.count = 0;
    ui->arrival = 0;
}

Rect ui_arriving(Ui *ui, Rect box)
{
    float scale = ui->canvas->scale;
    float travel = ui->canvas->reduced_motion ? 0 : ARRIVAL_POINTS;
    /* It moves by whole pixels, so that nothing inside changes size on the way. */
    box.y += roundf(travel * (1 - glm_ease_cubic_out(ui->arrival)) * scale) / scale;
    return box;
}

bool ui_is_ready(const Ui *ui)
{
    return ui->arrival >= 1 && !input_guard_is_up(&ui->guard);
}

void ui_wake_in(Ui *ui, float seconds)
{
    ui->wake_in = fminf(ui->wake_in, seconds);
}

void ui_sound(Ui *ui, Sound sound)
{
    if (ui->audio)
        audio_play(ui->audio, sound, 0, 1);
}
