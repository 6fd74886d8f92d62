#include "store/player/settings.h"

#include <stdio.h>
#include <string.h>

#include "base/number.h"
#include "store/outfit_file.h"

const Settings DEFAULT_SETTINGS = {.music_volume = 60,
                                   .effects_volume = 80,
                                   .interface_scale = USUAL_SCALE,
                                   .difficulty = DIFFICULTY_FAIR};

void rebindings_add(Rebindings *rebindings, const char *key, const char *chord)
{
    struct Rebinding *item = &rebindings->items[rebindings->count++];
    snprintf(item->key, sizeof item->key, "%s", key);
    snprintf(item->chord, sizeof item->chord, "%s", chord);
}

static void read_rebindings(Node object, Rebindings *rebindings)
{
    if (!object.value)
        return;
    if (!json_is_object(object.value) || json_object_size(object.value) > MOST_REBINDINGS) {
        node_fail(&object, "must be an object of at most %d keys", MOST_REBINDINGS);
        return;
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (object.value, key, value) {
        if (strlen(key) < REBINDING_BYTES)
            rebindings_add(rebindings, key,
                           node_text(node_field(&object, key), REBINDING_BYTES - 1));
        else
            node_fail(&object, "has a name of more than %d bytes", REBINDING_BYTES - 1);
    }
}

bool introduced_has(const IntroducedFeatures *introduced, const char *name)
{
    for (int i = 0; i < introduced->count; i++)
        if (text_equal_ignoring_case(introduced->names[i], name))
            return true;
    return false;
}

void introduced_add(IntroducedFeatures *introduced, const char *name)
{
    if (introduced->count < MOST_INTRODUCED && !introduced_has(introduced, name))
        snprintf(introduced->names[introduced->count++], FEATURE_NAME_BYTES, "%s", name);
}

/* Format 2 held a number, with a bit for each of these from the lowest up. */
static void read_introduced(Node node, IntroducedFeatures *introduced)
{
    static const char *const BITS[] = {
        "gord",   "watchtower", "forge", "earthquake", "takeover", "wind", "frost",  "ford",
        "river",  "barrier",    "leshy", "rusalka",    "dragon",   "slay", "take",   "hold",
        "settle", "gather",     "raise", "escort",     "survive",  "keep", "protect"};
    if (json_is_number(node.value)) {
        int bits = node_int(node, 0, INT32_MAX);
        for (int i = 0; i < COUNT_OF(BITS); i++)
            if (bits >> i & 1)
                introduced_add(introduced, BITS[i]);
    } else if (node.value) {
        int count = node_array(&node, 0, MOST_INTRODUCED, "names");
        for (int i = 0; i < count; i++)
            introduced_add(introduced, node_text(node_item(&node, i), FEATURE_NAME_BYTES - 1));
    }
}

static void read_number(const Node *root, const char *key, int least, int most, int *number)
{
    *number = node_int_or(node_field(root, key), least, most, *number);
}

Settings settings_from_json(const Node *root)
{
    static const char *const KEYS[] = {"format",         "music_volume",    "effects_volume",
                                       "fullscreen",     "interface_scale", "language",
                                       "reduced_motion", "difficulty",      "keyboard",
                                       "controller",     "introduced",      "window_width",
                                       "window_height",  "patron",          "keepsakes",
                                       "network",        "skirmish",        NULL};
    node_optional_format(root, SETTINGS_FORMAT);
    node_object(root, KEYS);
    Settings settings = DEFAULT_SETTINGS;
    read_number(root, "music_volume", 0, MAX_VOLUME, &settings.music_volume);
    read_number(root, "effects_volume", 0, MAX_VOLUME, &settings.effects_volume);
    read_number(root, "interface_scale", LEAST_SCALE, MOST_SCALE, &settings.interface_scale);
    read_introduced(node_field(root, "introduced"), &settings.introduced);
    read_number(root, "window_width", 0, MOST_WINDOW_SIDE, &settings.window_width);
    read_number(root, "window_height", 0, MOST_WINDOW_SIDE, &settings.window_height);
    settings.fullscreen = node_flag(node_field(root, "fullscreen"));
    settings.reduced_motion = node_flag(node_field(root, "reduced_motion"));
    settings.language =
        (Language)node_choice_or(node_field(root, "language"), LANGUAGE_NAMES, LANGUAGE_SYSTEM);
    settings.difficulty = (Difficulty)node_choice_or(node_field(root, "difficulty"),
                                                     DIFFICULTY_NAMES, settings.difficulty);
    settings.outfit = (Outfit){
        .patron = (Patron)node_choice_or(node_field(root, "patron"), PATRON_NAMES, PATRON_NONE),
        .keepsakes = keepsakes_from_json(node_field(root, "keepsakes"))};
    settings.network = network_settings_from_json(node_field(root, "network"));
    settings.skirmish = skirmish_settings_from_json(node_field(root, "skirmish"));
    read_rebindings(node_field(root, "keyboard"), &settings.keyboard);
    read_rebindings(node_field(root, "controller"), &settings.controller);
    return settings;
}

static json_t *rebindings_to_json(const Rebindings *rebindings)
{
    json_t *object = json_object();
    for (int i = 0; i < rebindings->count; i++)
        json_object_set_new(object, rebindings->items[i].key,
                            json_string(rebindings->items[i].chord));
    return object;
}

json_t *settings_to_json(Settings settings)
{
    json_t *introduced = json_array();
    for (int i = 0; i < settings.introduced.count; i++)
        json_array_append_new(introduced, json_string(settings.introduced.names[i]));
    return json_pack(
        "{si si si sb si ss sb ss so so so si si ss so so so*}", "format", SETTINGS_FORMAT,
        "music_volume", CLAMP(settings.music_volume, 0, MAX_VOLUME), "effects_volume",
        CLAMP(settings.effects_volume, 0, MAX_VOLUME), "fullscreen", settings.fullscreen,
        "interface_scale", CLAMP(settings.interface_scale, LEAST_SCALE, MOST_SCALE), "language",
        LANGUAGE_NAMES[settings.language], "reduced_motion", settings.reduced_motion, "difficulty",
        DIFFICULTY_NAMES[settings.difficulty], "keyboard", rebindings_to_json(&settings.keyboard),
        "controller", rebindings_to_json(&settings.controller), "introduced", introduced,
        "window_width", CLAMP(settings.window_width, 0, MOST_WINDOW_SIDE), "window_height",
        CLAMP(settings.window_height, 0, MOST_WINDOW_SIDE), "patron",
        PATRON_NAMES[settings.outfit.patron], "keepsakes",
        keepsakes_to_json(&settings.outfit.keepsakes), "network",
        network_settings_to_json(&settings.network), "skirmish",
        skirmish_settings_to_json(&settings.skirmish));
}
