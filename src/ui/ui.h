#ifndef UI_UI_H
#define UI_UI_H

/* This is the core of an immediate-mode interface. A screen declares its controls afresh in every
 * frame, and each is known by its number in that order. The Ui remembers which has the focus, which
 * is held, and when the next frame is due. */

#include "base/list.h"
#include "gfx/canvas.h"
#include "platform/audio/audio.h"
#include "platform/keymap.h"
#include "ui/fingers.h"
#include "ui/input_guard.h"
#include "ui/pad_repeat.h"

enum { NO_CONTROL = -1 };

enum { CONTROL_TEXT_BYTES = 96 };

typedef LIST(Rect) RectList;

/* A control's name and value are in the player's language. */
typedef struct {
    Rect box;
    Rect reach; /* The arrow keys find the control anywhere in this box, such as its row. */
    char name[CONTROL_TEXT_BYTES], value[CONTROL_TEXT_BYTES];
    bool disabled, chosen;
    bool scrolls, hidden; /* It is in a column that scrolls, and has been scrolled out of view. */
} UiControl;

typedef LIST(UiControl) UiControlList;

typedef struct {
    Rect anchor;
    Phrase title, body;
    Key key;
} Tooltip;

/* ui/steering.h explains steering. */
typedef struct {
    bool asked, toggled, on;
    bool has_pointer; /* Steering moved the pointer more lately than the mouse did. */
    bool moved, pressing;
    vec2s at; /* This is in the window's units. */
    float seconds_moving;
} Steering;

typedef struct {
    char text[4];
    bool erased, entered;
} OnscreenTyping;

/* ui/onscreen_keys.h explains the keys on the screen. */
typedef struct {
    bool open, shown, served, digits_only, shifted, selected;
    int field, focus, held;
    Phrase text;
    OnscreenTyping typed;
    Input input;
} OnscreenKeys;

typedef struct {
    Canvas *canvas;
    Audio *audio;       /* With NULL the interface is silent. */
    const Input *input; /* Here fingers and steering have become the pointer. */
    Keymap keymap;
    float enlargement; /* This is the interface's scale, less 1. */
    bool fills_screen; /* The window is fullscreen, so the pointer stops at its edges. */
    vec2s pointer;     /* This is in points. */
    double seconds;    /* The game has run this long. */
    float delta;       /* This frame lasts this many seconds, a quarter at most. */
    float arrival;     /* It rises from 0 to 1 as a new screen slides into place. */
    float wake_in;     /* The next frame can wait this long if the player does nothing. */

    bool keeps_display_on;       /* A screen sets this in each frame in which a match runs. */
    bool keyboard_navigates;     /* A map turns this off, to have the arrows for itself. */
    bool arrows_taken;           /* The focused control uses Left and Right itself. */
    bool key_taken;              /* A control has used this frame's key, so the focus stays. */
    bool scrolling;              /* What is being drawn may be partly scrolled out of view. */
    bool typing, will_type;      /* A field has the keyboard, by the last frame and by this. */
    bool listening, will_listen; /* A rebinding awaits a key, so no key has its meaning. */
    int focus, held, hovered;
    UiControlList controls;
    UiControl next; /* It holds what ui_name_next and ui_reach_next have said. */
    RectList covers, earlier_covers;

    Tooltip tooltip;
    bool wants_tooltip, shows_tooltip;
    double tooltip_since;
    bool tooltip_dismissed; /* A press hides the tooltip until the pointer moves on. */

    Input seen;
    float pixels_a_unit;
    InputGuard guard;
    Fingers fingers;
    PadRepeat pad;
    Steering steering;
    OnscreenKeys onscreen;
} Ui;

typedef struct {
    bool hovered, focused, held, clicked;
} Interaction;

/* `pointer_scale` is the number of pixels across one of the window's units. */
void ui_begin_frame(Ui *ui, const Input *input, float pointer_scale, double elapsed);
void ui_end_frame(Ui *ui);
void ui_free(Ui *ui);

/* From here to the end of the frame, draws at the player's scale, but no larger than leaves the
 * window this many points. A frame starts with the least that every screen may count on. */
void ui_magnify(Ui *ui, float width, float height);

/* Does the same, and also shrinks the points of a compact window until it holds this many. */
void ui_fit(Ui *ui, float width, float height);

/* Returns the side of a control: as usual, but large enough for a thumb in a compact window. */
float ui_target(const Ui *ui, float usual);

/* Returns the number of points across one of the window's units. */
float ui_points_a_unit(const Ui *ui);

/* Forgets the controls of the screen that has gone, and focuses one of the next. */
void ui_reset(Ui *ui, int focus);

/* Returns where a panel is while its screen slides into place. */
Rect ui_arriving(Ui *ui, Rect box);

/* Declares a control that can be clicked, focused, and activated with Enter or Space. */
Interaction ui_interact(Ui *ui, Rect box);

/* Declares such a control under a name of its own, and not that from ui_name_next. */
Interaction ui_interact_named(Ui *ui, Rect box, const char *name);

/* Declares a text field. Keys type text only while one of these has the focus, which a passing
 * pointer neither gives nor takes. */
Interaction ui_interact_to_type(Ui *ui, Rect box);

/* Names the next control that has no name of its own, such as the field beside a label. */
void ui_name_next(Ui *ui, const char *name);

/* Returns the control that was declared last, for its caller to describe further. */
UiControl *ui_last_control(Ui *ui);

/* Notes the text that the control declared last is showing. */
void ui_note_value(Ui *ui, const char *value);

/* Returns the control that has the focus, counting the keys on the screen while they are open. */
int ui_focused_control(const Ui *ui);

/* Returns whether the screen on top has come to rest, and will act on whatever is pressed. */
bool ui_is_ready(const Ui *ui);

/* Gives the focus to the next control to be declared. */
void ui_focus_next(Ui *ui);

/* The arrows will find the next control to be declared anywhere in this box, such as its row. */
void ui_reach_next(Ui *ui, Rect box);

bool ui_points_at(const Ui *ui, Rect box);

/* Declares that the map under a box is hidden; ui_covers answers from the last frame. */
void ui_cover(Ui *ui, Rect box);
bool ui_covers(const Ui *ui, vec2s point);

/* Asks for another frame within this many seconds; 0 is as soon as the display allows. */
void ui_wake_in(Ui *ui, float seconds);

bool ui_key(const Ui *ui, Key key);

/* Returns whether a direction, or the key for the next or the previous control, was pressed. */
bool ui_key_moves_focus(const Ui *ui);

/* Returns the direction that was just pressed, which a stick may give at any angle, or (0, 0). */
vec2s ui_direction(const Ui *ui);

/* Returns how hard a key is held down, from 0 to 1. */
float ui_key_strength(const Ui *ui, Key key);

/* Returns the device that the player last pointed with. A hotkey does not count as pointing. */
Device ui_device(const Ui *ui);

/* Returns a key's chord on the controller, if that is in use, and otherwise on the keyboard. */
Chord ui_key_chord(const Ui *ui, Key key);

/* Returns that chord in words, such as "Ctrl+Z" or "LT+X". ui/prompt.h draws it instead. */
Phrase ui_key_name(const Ui *ui, Key key);

void ui_sound(Ui *ui, Sound sound);

#endif
