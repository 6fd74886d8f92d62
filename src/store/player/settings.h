#ifndef STORE_PLAYER_SETTINGS_H
#define STORE_PLAYER_SETTINGS_H

/* The player's settings and their format, which docs/player-files.md describes. */

#include "base/language.h"
#include "match/record.h"
#include "store/node.h"

enum { SETTINGS_FORMAT = 2, MAX_VOLUME = 100 };
enum { LEAST_SCALE = 70, USUAL_SCALE = 100, MOST_SCALE = 125 };
enum { MOST_WINDOW_SIDE = 65535 };
enum { MOST_REBINDINGS = 80, REBINDING_BYTES = 48 };

/* The keys that differ from the usual, by the names that platform/ gives them. */
typedef struct {
    struct Rebinding {
        char key[REBINDING_BYTES], chord[REBINDING_BYTES];
    } items[MOST_REBINDINGS];
    int count;
} Rebindings;

typedef struct {
    int music_volume, effects_volume; /* From 0 to MAX_VOLUME. */
    bool fullscreen;
    int window_width, window_height; /* They are 0 until the player has resized the window. */
    int interface_scale;             /* In percent, from LEAST_SCALE to MOST_SCALE. */
    Language language;
    bool reduced_motion;
    Difficulty difficulty; /* Of the campaign. */
    int introduced;        /* A bit for each kind of piece that the player has been shown. */
    Rebindings keyboard, controller;
} Settings;

extern const Settings DEFAULT_SETTINGS;

/* What is missing takes its default. After a complaint the result means nothing. */
Settings settings_from_json(const Node *root);

/* Brings every value into the range that settings_from_json accepts. */
json_t *settings_to_json(Settings settings);

/* There must be room. */
void rebindings_add(Rebindings *rebindings, const char *key, const char *chord);

#endif
