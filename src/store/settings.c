#include "store/settings.h"

#include "base/number.h"

const Settings DEFAULT_SETTINGS = {.music_volume = 60, .effects_volume = 80};

static void read_volume(const Node *root, const char *key, int *volume)
{
    *volume = node_int_or(node_field(root, key), 0, MAX_VOLUME, *volume);
}

Settings settings_from_json(const Node *root)
{
    static const char *const KEYS[] = {"format", "music_volume", "effects_volume", "fullscreen",
                                       NULL};
    node_format(root, SETTINGS_FORMAT);
    node_object(root, KEYS);
    Settings settings = DEFAULT_SETTINGS;
    read_volume(root, "music_volume", &settings.music_volume);
    read_volume(root, "effects_volume", &settings.effects_volume);
    settings.fullscreen = node_flag(node_field(root, "fullscreen"));
    return settings;
}

json_t *settings_to_json(Settings settings)
{
    return json_pack("{si si si sb}", "format", SETTINGS_FORMAT, "music_volume",
                     CLAMP(settings.music_volume, 0, MAX_VOLUME), "effects_volume",
                     CLAMP(settings.effects_volume, 0, MAX_VOLUME), "fullscreen",
                     settings.fullscreen);
}
