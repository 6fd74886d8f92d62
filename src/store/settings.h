#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

/* The player's settings and their format, which docs/player-files.md describes. */

#include "store/node.h"

enum { SETTINGS_FORMAT = 1, MAX_VOLUME = 100, DISPLAY_FINGERPRINT_SIZE = 128 };

typedef enum { RENDERER_UNKNOWN, RENDERER_SOFTWARE, RENDERER_ACCELERATED } RendererChoice;

typedef struct {
    int music_volume, effects_volume; /* From 0 to MAX_VOLUME. */
    bool fullscreen;
    RendererChoice renderer;
    char display[DISPLAY_FINGERPRINT_SIZE]; /* The display for which `renderer` was found. */
} Settings;

extern const Settings DEFAULT_SETTINGS;

/* What is missing takes its default. After a complaint the result means nothing. */
Settings settings_from_json(const Node *root);

/* Brings every value into the range that settings_from_json accepts. */
json_t *settings_to_json(Settings settings);

#endif
