#include "screens/settings/stored_keys.h"

_Static_assert((int)KEY_COUNT <= (int)MOST_REBINDINGS, "every key can be rebound at once");

static Key key_named(const char *id)
{
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++)
        if (text_equal_ignoring_case(KEY_RULES[key].id, id))
            return (Key)key;
    return KEY_NONE;
}

/* What the game wrote can be taken as it stands. In a file edited by hand, or from before some
 * key existed, chords may clash: they are then exchanged one by one, as on the settings screen. */
typedef struct {
    Keymap as_written, exchanged;
} KeymapReadings;

static void take(KeymapReadings *readings, Keyset keyset, const Rebindings *rebindings,
                 Error *trouble)
{
    for (int i = 0; i < rebindings->count; i++) {
        const struct Rebinding *item = &rebindings->items[i];
        Key key = key_named(item->key);
        Chord chord = {0};
        if (key && chord_from_id(item->chord, &chord) && keyset_of(chord.code) == keyset) {
            keymap_set(&readings->as_written, key, keyset, chord);
            keymap_bind(&readings->exchanged, key, chord);
        } else {
            error_set(trouble, tr("The settings give \"%s\" to \"%s\", which cannot be done."),
                      phrase_printable(item->chord).text, phrase_printable(item->key).text);
        }
    }
}

Keymap keymap_from_settings(const Settings *settings, Error *trouble)
{
    KeymapReadings readings = {0};
    take(&readings, ON_KEYBOARD, &settings->keyboard, trouble);
    take(&readings, ON_PAD, &settings->controller, trouble);
    return keymap_clashes(&readings.as_written) ? readings.exchanged : readings.as_written;
}

static Rebindings differences(const Keymap *keymap, Keyset keyset)
{
    Rebindings rebindings = {0};
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++)
        if (keymap->rebound[key][keyset])
            rebindings_add(&rebindings, KEY_RULES[key].id,
                           chord_id(keymap->chords[key][keyset]).text);
    return rebindings;
}

void keymap_to_settings(const Keymap *keymap, Settings *settings)
{
    settings->keyboard = differences(keymap, ON_KEYBOARD);
    settings->controller = differences(keymap, ON_PAD);
}
