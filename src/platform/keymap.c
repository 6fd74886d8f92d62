#include "platform/keymap.h"

#include <math.h>

Chord keymap_chord(const Keymap *keymap, Key key, Keyset keyset)
{
    return keymap->rebound[key][keyset] ? keymap->chords[key][keyset]
                                        : KEY_RULES[key].usual[keyset];
}

void keymap_set(Keymap *keymap, Key key, Keyset keyset, Chord chord)
{
    keymap->rebound[key][keyset] = !chord_equal(chord, KEY_RULES[key].usual[keyset]);
    keymap->chords[key][keyset] = chord;
}

static bool is_in_the_way(const Keymap *keymap, Key other, Key key, Chord chord)
{
    return other != key && chord.code && KEY_RULES[other].where & KEY_RULES[key].where &&
           chord_equal(keymap_chord(keymap, other, keyset_of(chord.code)), chord);
}

Key keymap_rival(const Keymap *keymap, Key key, Chord chord)
{
    for (int other = KEY_NONE + 1; other < KEY_COUNT; other++)
        if (is_in_the_way(keymap, (Key)other, key, chord))
            return (Key)other;
    return KEY_NONE;
}

bool keymap_clashes(const Keymap *keymap)
{
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++)
        for (int keyset = 0; keyset < KEYSET_COUNT; keyset++)
            if (keymap_rival(keymap, (Key)key, keymap_chord(keymap, (Key)key, (Keyset)keyset)))
                return true;
    return false;
}

/* A key that gives way may be in another's way on some other screen, so the exchange spreads. */
bool keymap_bind(Keymap *keymap, Key key, Chord chord)
{
    Keyset keyset = keyset_of(chord.code);
    Chord old = keymap_chord(keymap, key, keyset);
    Keymap changed = *keymap;
    Key moved[KEY_COUNT] = {key};
    int count = 1;
    keymap_set(&changed, key, keyset, chord);
    for (int i = 0; i < count; i++) {
        Chord taken = keymap_chord(&changed, moved[i], keyset);
        for (Key rival; (rival = keymap_rival(&changed, moved[i], taken));) {
            if (!old.code)
                return false;
            keymap_set(&changed, rival, keyset, chord_equal(taken, old) ? chord : old);
            moved[count++] = rival;
        }
    }
    *keymap = changed;
    return true;
}

bool keymap_reset(Keymap *keymap, Keyset keyset)
{
    bool any = false;
    for (int key = 0; key < KEY_COUNT; key++) {
        any |= keymap->rebound[key][keyset];
        keymap->rebound[key][keyset] = false;
    }
    return any;
}

static bool answers_to(const Keymap *keymap, Key key, Chord chord)
{
    Keyset keyset = keyset_of(chord.code);
    return chord_equal(chord, keymap_chord(keymap, key, keyset)) ||
           (chord_equal(chord, KEY_RULES[key].spare[keyset]) && !keymap_rival(keymap, key, chord));
}

static bool is_meant(const Keymap *keymap, const Input *input, Key key, Code code)
{
    Chord chord = chord_of(input, code);
    Chord unshifted = {.code = code, .with = chord.with & ~(unsigned)WITH_SHIFT};
    bool shift_is_free = !(chord.with & WITH_CONTROL) && !keymap_rival(keymap, key, chord);
    return answers_to(keymap, key, chord) || (shift_is_free && answers_to(keymap, key, unshifted));
}

bool keymap_pressed(const Keymap *keymap, const Input *input, Key key)
{
    return input->now.key && (KEY_RULES[key].repeats || !input->now.key_repeats) &&
           is_meant(keymap, input, key, input->now.key);
}

float keymap_strength(const Keymap *keymap, const Input *input, Key key)
{
    float strongest = 0;
    for (int keyset = 0; keyset < KEYSET_COUNT; keyset++) {
        Code codes[] = {keymap_chord(keymap, key, (Keyset)keyset).code,
                        KEY_RULES[key].spare[keyset].code};
        for (size_t i = 0; i < SDL_arraysize(codes); i++) {
            float strength = codes[i] ? input_strength(input, codes[i]) : 0;
            if (strength > 0 && is_meant(keymap, input, key, codes[i]))
                strongest = fmaxf(strongest, strength);
        }
    }
    return strongest;
}
