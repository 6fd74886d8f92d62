#include "ui/ui.h"

/* In a text field the keyboard has its usual meanings, as a key may have been bound to a letter. */
bool ui_key(const Ui *ui, Key key)
{
    static const Keymap USUAL;
    if (ui->listening)
        return false;
    if (!ui->typing || ui->input->now.key >= PAD_A)
        return keymap_pressed(&ui->keymap, ui->input, key);
    bool steers = key == KEY_UP || key == KEY_DOWN || key == KEY_NEXT || key == KEY_PREVIOUS ||
                  key == KEY_CONFIRM || key == KEY_BACK || key == KEY_FULLSCREEN ||
                  key == KEY_SAVE || key == KEY_UNDO || key == KEY_REDO || key == KEY_PLAY;
    return steers && keymap_pressed(&USUAL, ui->input, key);
}

bool ui_key_moves_focus(const Ui *ui)
{
    return ui_key(ui, KEY_LEFT) || ui_key(ui, KEY_RIGHT) || ui_key(ui, KEY_UP) ||
           ui_key(ui, KEY_DOWN) || ui_key(ui, KEY_NEXT) || ui_key(ui, KEY_PREVIOUS);
}

vec2s ui_direction(const Ui *ui)
{
    Code code = ui->input->now.key;
    vec2s way = VEC2(ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT),
                     ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP));
    if (!code_is_stick(code) || (way.x == 0 && way.y == 0))
        return way;
    SDL_FPoint lean = input_stick(ui->input, code < PAD_LOOK_LEFT ? MOVE_STICK : LOOK_STICK);
    return glms_vec2_normalize(VEC2(lean.x, lean.y));
}

float ui_key_strength(const Ui *ui, Key key)
{
    return ui->typing && ui_device(ui) != DEVICE_PAD ? 0
                                                     : keymap_strength(&ui->keymap, ui->input, key);
}

Device ui_device(const Ui *ui)
{
    return ui->input->device;
}

Chord ui_key_chord(const Ui *ui, Key key)
{
    return keymap_chord(&ui->keymap, key, ui_device(ui) == DEVICE_PAD ? ON_PAD : ON_KEYBOARD);
}

Phrase ui_key_name(const Ui *ui, Key key)
{
    return chord_label(ui_key_chord(ui, key), ui->input->pad_has_shapes);
}
