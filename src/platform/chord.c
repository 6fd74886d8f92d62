#include "platform/chord.h"

#include "base/language.h"
#include "base/memory.h"

enum { LAST_LATIN_LETTER = 0x24F };

typedef struct {
    const char *id;
    const char *lettered, *shaped; /* The second is NULL where they are the same. */
} PadName;

#define PAD(code) [(code)-PAD_A]

static const PadName PAD_NAMES[CODE_COUNT - PAD_A] = {
    PAD(PAD_A) = {"Pad A", "A", TR_LATER("Cross")},
    PAD(PAD_B) = {"Pad B", "B", TR_LATER("Circle")},
    PAD(PAD_X) = {"Pad X", "X", TR_LATER("Square")},
    PAD(PAD_Y) = {"Pad Y", "Y", TR_LATER("Triangle")},
    PAD(PAD_BACK) = {"Pad Back", "View", "Share"},
    PAD(PAD_GUIDE) = {"Pad Guide", "Guide", "PS"},
    PAD(PAD_START) = {"Pad Start", "Start", "Options"},
    PAD(PAD_LEFT_STICK) = {"Pad LS", "LS", "L3"},
    PAD(PAD_RIGHT_STICK) = {"Pad RS", "RS", "R3"},
    PAD(PAD_LEFT_BUMPER) = {"Pad LB", "LB", "L1"},
    PAD(PAD_RIGHT_BUMPER) = {"Pad RB", "RB", "R1"},
    PAD(PAD_UP) = {"Pad Up", TR_LATER("D-pad up"), NULL},
    PAD(PAD_DOWN) = {"Pad Down", TR_LATER("D-pad down"), NULL},
    PAD(PAD_LEFT) = {"Pad Left", TR_LATER("D-pad left"), NULL},
    PAD(PAD_RIGHT) = {"Pad Right", TR_LATER("D-pad right"), NULL},
    PAD(PAD_MOVE_LEFT) = {"Pad LS Left", TR_LATER("Left stick left"), NULL},
    PAD(PAD_MOVE_RIGHT) = {"Pad LS Right", TR_LATER("Left stick right"), NULL},
    PAD(PAD_MOVE_UP) = {"Pad LS Up", TR_LATER("Left stick up"), NULL},
    PAD(PAD_MOVE_DOWN) = {"Pad LS Down", TR_LATER("Left stick down"), NULL},
    PAD(PAD_LOOK_LEFT) = {"Pad RS Left", TR_LATER("Right stick left"), NULL},
    PAD(PAD_LOOK_RIGHT) = {"Pad RS Right", TR_LATER("Right stick right"), NULL},
    PAD(PAD_LOOK_UP) = {"Pad RS Up", TR_LATER("Right stick up"), NULL},
    PAD(PAD_LOOK_DOWN) = {"Pad RS Down", TR_LATER("Right stick down"), NULL},
    PAD(PAD_LEFT_TRIGGER) = {"Pad LT", "LT", "L2"},
    PAD(PAD_RIGHT_TRIGGER) = {"Pad RT", "RT", "R2"},
};

/* Keyboards bear other words on these keys than SDL's names for them. */
static const struct {
    Code code;
    const char *label;
} KEY_NAMES[] = {
    {SDL_SCANCODE_RETURN, "Enter"},          {SDL_SCANCODE_ESCAPE, "Esc"},
    {SDL_SCANCODE_PAGEUP, "PgUp"},           {SDL_SCANCODE_PAGEDOWN, "PgDn"},
    {SDL_SCANCODE_SPACE, TR_LATER("Space")}, {SDL_SCANCODE_LEFT, TR_LATER("Left")},
    {SDL_SCANCODE_RIGHT, TR_LATER("Right")}, {SDL_SCANCODE_UP, TR_LATER("Up")},
    {SDL_SCANCODE_DOWN, TR_LATER("Down")},
};

Chord chord_of(const Input *input, Code code)
{
    Chord chord = {.code = code, .with = input_shift(input) ? WITH_SHIFT : ALONE};
    if (code < PAD_A && input_control(input))
        chord.with |= WITH_CONTROL;
    if (code < PAD_A && input_alt(input))
        chord.with |= WITH_ALT;
    return chord;
}

static const char *code_id(Code code)
{
    return code >= PAD_A ? PAD_NAMES[code - PAD_A].id : SDL_GetScancodeName((SDL_Scancode)code);
}

bool code_can_be_bound(Code code)
{
    bool modifies = (code >= SDL_SCANCODE_LCTRL && code <= SDL_SCANCODE_RGUI) ||
                    code == SDL_SCANCODE_MODE || code == PAD_LEFT_TRIGGER;
    return !modifies && code_id(code)[0] != '\0';
}

/* A French keyboard's top row types accents but bears digits too, and a Russian one bears Latin
 * letters beside its own. */
static const char *layout_label(SDL_Scancode place)
{
    SDL_Keycode typed = SDL_WasInit(SDL_INIT_VIDEO) ? SDL_GetKeyFromScancode(place) : SDLK_UNKNOWN;
    bool digit = place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_0;
    return digit || typed < SDLK_SPACE || typed > LAST_LATIN_LETTER ? SDL_GetScancodeName(place)
                                                                    : SDL_GetKeyName(typed);
}

static const char *code_label(Code code, bool shapes)
{
    if (code >= PAD_A) {
        const PadName *name = &PAD_NAMES[code - PAD_A];
        if (!name->shaped)
            return tr(name->lettered);
        /* Words that are printed on a button stay as they are. */
        return !shapes ? name->lettered : code <= PAD_Y ? tr(name->shaped) : name->shaped;
    }
    for (int i = 0; i < COUNT_OF(KEY_NAMES); i++)
        if (KEY_NAMES[i].code == code)
            return tr(KEY_NAMES[i].label);
    return layout_label((SDL_Scancode)code);
}

const char *chord_last_label(Chord chord, bool shapes)
{
    bool by_letter = chord.with & WITH_CONTROL && chord.code <= SDL_SCANCODE_Z;
    return by_letter ? code_id(chord.code) : code_label(chord.code, shapes);
}

static Phrase joined(Chord chord, const char *shift, const char *last)
{
    bool shifted = chord.with & WITH_SHIFT;
    return phrase("%s%s%s%s%s", chord.with & WITH_CONTROL ? "Ctrl+" : "",
                  chord.with & WITH_ALT ? "Alt+" : "", shifted ? shift : "", shifted ? "+" : "",
                  last);
}

const char *chord_shift_label(Chord chord, bool shapes)
{
    return chord.code >= PAD_A ? code_label(PAD_LEFT_TRIGGER, shapes) : "Shift";
}

Phrase chord_label(Chord chord, bool shapes)
{
    return joined(chord, chord_shift_label(chord, shapes), chord_last_label(chord, shapes));
}

Phrase chord_id(Chord chord)
{
    return joined(chord, "Shift", code_id(chord.code));
}

bool chord_from_id(const char *id, Chord *chord)
{
    for (Code code = 1; code < CODE_COUNT; code++) {
        unsigned most = code >= PAD_A ? WITH_SHIFT : WITH_SHIFT | WITH_CONTROL | WITH_ALT;
        for (unsigned with = ALONE; with <= most && code_can_be_bound(code); with++) {
            *chord = (Chord){.code = code, .with = with};
            if (text_equal_ignoring_case(chord_id(*chord).text, id))
                return true;
        }
    }
    return false;
}
