#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

/* The player's settings and their format, which docs/player-files.md describes. */

#include "store/node.h"

enum { SETTINGS_FORMAT = 1, MAX_VOLUME = 100 };

typedef struct {
    int music_volume, effects_volume; /* From 0 to MAX_VOLUME. */
    bool fullscreen;
} Settings;

extern const Settings DEFAULT_SETTINGS;

/* What is missing takes its default. After a complaint the result means nothing. */
Settings settings_from_json(const Node *root);

/* Brings every value into the range that settings_from_json accepts. */
json_t *settings_to_json(Settings settings);

#endif
