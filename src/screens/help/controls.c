#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/help/pages.h"
#include "ui/prompt.h"

enum { MOST_KEYS = 6, ACTION_WIDTH = 270, CHORD_GAP = 7, ICON_COLUMN = 30, ICON_SIZE = 21 };
enum { LEAST_ROW_HEIGHT = 27 };

typedef struct {
    const char *action;
    const char *icon, *mouse;
    const char *touch;   /* NULL where the mouse's words will do. */
    Key keys[MOST_KEYS]; /* Up to the first KEY_NONE. */
    Key on_pad;          /* Stands for them all on a controller. */
    bool shifted;
    bool confirmed; /* The keys are followed by KEY_CONFIRM on a place. */
} ControlsRow;

#define LEFT "mouse-left"
#define RIGHT "mouse-right"

/* clang-format off */
static const ControlsRow COMMANDS[] = {
    {.action = TR_LATER("Choose a place"), .icon = LEFT, .mouse = TR_LATER("Click it"),
     .touch = TR_LATER("Tap it"), .keys = {KEY_LEFT, KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_NEXT},
     .confirmed = true},
    {.action = TR_LATER("Send its warriors"), .icon = LEFT,
     .mouse = TR_LATER("Click the target, or drag to it"),
     .touch = TR_LATER("Tap the target, or drag to it"),
     .keys = {KEY_LEFT, KEY_UP, KEY_DOWN, KEY_RIGHT}, .confirmed = true},
    {.action = TR_LATER("Choose several"), .icon = LEFT,
     .mouse = TR_LATER("Drag a box, or click with Shift held"),
     .touch = TR_LATER("Drag a box round them"), .keys = {KEY_CONFIRM}, .shifted = true},
    {.action = TR_LATER("Choose all"), .icon = LEFT,
     .mouse = TR_LATER("Select all, in the toolbar"), .keys = {KEY_SELECT_ALL}},
    {.action = TR_LATER("How many to send"), .icon = LEFT,
     .mouse = TR_LATER("25% to 100%, in the toolbar"),
     .keys = {KEY_SHARE_25, KEY_SHARE_50, KEY_SHARE_75, KEY_SHARE_100}, .on_pad = KEY_NEXT_SHARE},
    {.action = TR_LATER("Upgrade"), .icon = LEFT, .mouse = TR_LATER("Choose a place, then Upgrade"),
     .keys = {KEY_UPGRADE}},
    {.action = TR_LATER("Cast a spell"), .icon = LEFT,
     .mouse = TR_LATER("Click the spell, then its target"),
     .touch = TR_LATER("Tap the spell, then its target"),
     .keys = {KEY_SPELL_1, KEY_SPELL_2, KEY_SPELL_3, KEY_SPELL_4, KEY_SPELL_5}},
    {.action = TR_LATER("Lay a supply route"), .icon = RIGHT,
     .mouse = TR_LATER("Right-drag from one of your places"),
     .touch = TR_LATER("Choose a place, Supply, then the target"), .keys = {KEY_SUPPLY},
     .confirmed = true},
    {.action = TR_LATER("Cancel"), .icon = RIGHT, .mouse = TR_LATER("Right-click"),
     .touch = TR_LATER("Tap the open land"), .keys = {KEY_BACK}},
    {.action = TR_LATER("Stop time"), .icon = LEFT, .mouse = TR_LATER("Pause, at the top right"),
     .keys = {KEY_HALT}},
    {.action = TR_LATER("Slower, faster"), .icon = LEFT,
     .mouse = TR_LATER("Minus and plus, at the top right"), .keys = {KEY_SLOWER, KEY_FASTER}},
    {.action = TR_LATER("Move the map"), .icon = RIGHT, .mouse = TR_LATER("Right-drag the land"),
     .touch = TR_LATER("Drag with two fingers"),
     .keys = {KEY_PAN_UP, KEY_PAN_LEFT, KEY_PAN_DOWN, KEY_PAN_RIGHT}},
    {.action = TR_LATER("Zoom"), .icon = "mouse-wheel", .mouse = TR_LATER("Turn the wheel"),
     .touch = TR_LATER("Pinch"), .keys = {KEY_ZOOM_IN, KEY_ZOOM_OUT}},
    {.action = TR_LATER("Back to the opening view"), .icon = LEFT,
     .mouse = TR_LATER("The button above the small map"), .keys = {KEY_FIT}},
    {.action = TR_LATER("Point at anything"), .icon = "pointer",
     .mouse = TR_LATER("Rest the pointer on it to read more"),
     .touch = TR_LATER("Hold a finger on it to read more"), .keys = {KEY_POINTER}},
    {.action = TR_LATER("Menu"), .icon = LEFT,
     .mouse = TR_LATER("The button in the top right corner"), .keys = {KEY_BACK},
     .on_pad = KEY_MENU},
};
/* clang-format on */

/* Chords are placed by their right edge, so this works from right to left. */
static void draw_keys(Ui *ui, Rect box, const ControlsRow *command)
{
    vec2s at = VEC2(box.x + box.w, rect_centre(box).y - 1);
    if (command->on_pad && ui_device(ui) == DEVICE_PAD) {
        ui_prompt(ui, at, command->on_pad);
        return;
    }
    if (command->confirmed) {
        at.x -= ui_chord(ui, at, ui_key_chord(ui, KEY_CONFIRM)) + CHORD_GAP;
        at.x -= text_draw_at(ui->canvas, at, tr("then"), PLAIN(16, COLOUR_MUTED, ALIGN_RIGHT)) +
                CHORD_GAP;
    }
    for (int i = MOST_KEYS - 1; i >= 0; i--) {
        Chord chord = ui_key_chord(ui, command->keys[i]);
        chord.with |= command->shifted ? WITH_SHIFT : ALONE;
        if (chord.code)
            at.x -= ui_chord(ui, at, chord) + (float)(chord.with ? 3 * CHORD_GAP : CHORD_GAP);
    }
}

static void draw_gesture(Ui *ui, Rect box, const ControlsRow *command)
{
    bool touch = ui_device(ui) == DEVICE_TOUCH;
    Rect icon = rect_cut_left(&box, ICON_COLUMN);
    vector_icon(ui->canvas, touch ? "finger" : command->icon,
                VEC2(icon.x + ICON_SIZE / 2.0F, rect_centre(icon).y), ICON_SIZE, COLOUR_MUTED);
    text_draw_line(ui->canvas, box, tr(touch && command->touch ? command->touch : command->mouse),
                   PLAIN(17, COLOUR_LINEN, ALIGN_LEFT));
}

void controls_frame(Ui *ui, Scroll *scroll, Rect room)
{
    Canvas *canvas = ui->canvas;
    float row_height = fmaxf(floorf(room.h / (COUNT_OF(COMMANDS) + 1)), LEAST_ROW_HEIGHT);
    Rect box = ui_scroll_begin(ui, scroll, room);
    float side = (box.w - ACTION_WIDTH) / 2;
    Rect heading = rect_cut_top(&box, row_height);
    text_draw_line(canvas, rect_cut_left(&heading, side),
                   ui_device(ui) == DEVICE_PAD ? tr("Controller") : tr("Keyboard"),
                   BOLD(20, COLOUR_GOLD, ALIGN_RIGHT));
    text_draw_line(canvas, rect_cut_right(&heading, side),
                   ui_device(ui) == DEVICE_TOUCH ? tr("Touch") : tr("Mouse"),
                   BOLD(20, COLOUR_GOLD, ALIGN_LEFT));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        const ControlsRow *command = &COMMANDS[i];
        Rect row = rect_cut_top(&box, row_height);
        if (i % 2 == 0)
            canvas_fill(canvas, row, colour_mix(COLOUR_PANEL, COLOUR_RAISED, 0.5F));
        draw_keys(ui, rect_cut_left(&row, side), command);
        text_draw_line(canvas, rect_cut_left(&row, ACTION_WIDTH), tr(command->action),
                       BOLD(17, COLOUR_LINEN, ALIGN_CENTRE));
        draw_gesture(ui, row, command);
    }
    ui_scroll_end(ui, scroll, box);
}
