#include "ui/onscreen_keys.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "ui/prompt.h"
#include "ui/text_box.h"

enum { ROWS = 5, COLUMNS = 10, ROW_HEIGHT = THUMB_POINTS, GAP = 5, PADDING = 16, WIDTH = 720 };

static const char *const SMALL[ROWS] = {"1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,.'",
                                        "ąćęłńóśźż?"};
static const char *const CAPITAL[ROWS] = {"!\"#%&*+/()", "QWERTYUIOP", "ASDFGHJKL_",
                                          "ZXCVBNM;:=", "ĄĆĘŁŃÓŚŹŻ@"};

void onscreen_keys_open(Ui *ui, bool digits_only)
{
    ui->onscreen = (OnscreenKeys){.open = true,
                                  .served = true,
                                  .field = ui->controls.count - 1,
                                  .focus = digits_only ? 0 : COLUMNS,
                                  .held = NO_CONTROL,
                                  .digits_only = digits_only,
                                  .input.device = ui_device(ui)};
}

OnscreenTyping onscreen_keys_serve(Ui *ui, const char *text, bool selected)
{
    OnscreenKeys *keys = &ui->onscreen;
    if (keys->field != ui->controls.count - 1)
        return (OnscreenTyping){0};
    OnscreenTyping typed = keys->typed;
    keys->typed = (OnscreenTyping){0};
    keys->text = phrase("%s", text);
    keys->selected = selected;
    keys->served = true;
    return typed;
}

static Rect next_row(Rect *box)
{
    Rect row = rect_cut_top(box, ROW_HEIGHT);
    rect_cut_top(box, GAP);
    return row;
}

static void letter_row(Ui *ui, Rect row, const char *letters)
{
    OnscreenKeys *keys = &ui->onscreen;
    for (int column = 0; column < COLUMNS; column++) {
        OnscreenTyping typed = {0};
        int bytes = text_letter_after(letters, 0);
        memcpy(typed.text, letters, (size_t)bytes);
        letters += bytes;
        if (ui_button(ui, rect_column(row, column, COLUMNS, GAP), (Button){.label = typed.text})) {
            keys->typed = typed;
            keys->shifted = false;
        }
    }
}

/* These have a controller's usual buttons for typing, whatever those do elsewhere. */
static bool command(Ui *ui, Rect box, Button button, Code shortcut)
{
    bool pressed = ui_button(ui, box, button);
    if (ui_device(ui) == DEVICE_PAD)
        ui_chord(ui, VEC2(box.x + box.w - GAP, rect_centre(box).y), (Chord){.code = shortcut});
    return pressed || ui->input->now.key == shortcut;
}

static void command_row(Ui *ui, Rect row)
{
    enum { COMMANDS = 4 };
    OnscreenKeys *keys = &ui->onscreen;
    if (!keys->digits_only) {
        keys->shifted ^=
            command(ui, rect_column(row, 0, COMMANDS, GAP),
                    (Button){.icon = "shift", .chosen = keys->shifted}, PAD_LEFT_TRIGGER);
        if (command(ui, rect_column(row, 1, COMMANDS, GAP),
                    (Button){.label = tr("Space"), .text_size = 17}, PAD_Y))
            keys->typed.text[0] = ' ';
    }
    keys->typed.erased |=
        command(ui, rect_column(row, 2, COMMANDS, GAP), (Button){.icon = "erase"}, PAD_X);
    keys->typed.entered |= command(ui, rect_column(row, 3, COMMANDS, GAP),
                                   (Button){.icon = "check", .primary = true}, PAD_START);
}

/* The keyboard may hide the field, so it shows the end of the text itself. */
static void draw_text(Canvas *canvas, Rect box, const OnscreenKeys *keys)
{
    TextStyle style = PLAIN(22, COLOUR_LINEN, ALIGN_LEFT);
    vector_box(canvas, box, GAP, COLOUR_INK);
    box = rect_inset(box, PADDING, 2 * GAP);
    const char *text = keys->text.text;
    while (text_width(canvas, text, style) > box.w)
        text += text_letter_after(text, 0);
    Rect after = box;
    Rect words = rect_cut_left(&after, text_width(canvas, text, style));
    if (keys->selected)
        canvas_fill(canvas, words, COLOUR_SELECTION);
    text_draw_line(canvas, box, text, style);
    canvas_fill(canvas, rect_cut_left(&after, 2), COLOUR_GOLD);
}

void onscreen_keys_frame(Ui *ui)
{
    OnscreenKeys *keys = &ui->onscreen;
    Rect window = ui->canvas->bounds;
    int rows = keys->digits_only ? 1 : ROWS;
    float height = (float)(rows + 2) * (ROW_HEIGHT + GAP) - GAP + 2 * PADDING;
    Rect panel = {(window.w - WIDTH) / 2, window.h - height - PADDING, WIDTH, height};
    canvas_fill(ui->canvas, window, colour_faded(COLOUR_INK, 0.5F));
    ui_panel(ui, panel);
    Rect box = rect_inset(panel, PADDING, PADDING);
    draw_text(ui->canvas, next_row(&box), keys);
    for (int row = 0; row < rows; row++)
        letter_row(ui, next_row(&box), (keys->shifted ? CAPITAL : SMALL)[row]);
    command_row(ui, box);
    bool pressed_outside = ui->input->now.pressed && !ui_points_at(ui, panel);
    keys->open = !keys->typed.entered && !pressed_outside && !ui_key(ui, KEY_BACK);
}
