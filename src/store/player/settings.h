#ifndef STORE_PLAYER_SETTINGS_H
#define STORE_PLAYER_SETTINGS_H

/* The player's settings and their format, which docs/player-files.md describes. */

#include "base/language.h"
#include "match/record.h"
#include "store/player/network_settings.h"
#include "store/player/skirmish_settings.h"

enum { SETTINGS_FORMAT = 4, MAX_VOLUME = 100 };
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

enum { MOST_INTRODUCED = 128, FEATURE_NAME_BYTES = 32 };

/* The features that the player has been shown, by the names of their pages in How to play. */
typedef struct {
    char names[MOST_INTRODUCED][FEATURE_NAME_BYTES];
    int count;
} IntroducedFeatures;

bool introduced_has(const IntroducedFeatures *introduced, const char *name);

/* A name that is there already, or that finds no room, is left out. */
void introduced_add(IntroducedFeatures *introduced, const char *name);

/* What the player takes on missions: see store/player/hall.h. */
typedef struct {
    Patron patron;
    KeepsakeList keepsakes; /* The one carried longest is first. */
} Outfit;

typedef struct {
    int music_volume, effects_volume; /* They run from 0 to MAX_VOLUME. */
    bool fullscreen;
    int window_width, window_height; /* They are 0 until the player has resized the window. */
    int interface_scale;             /* It is in percent, from LEAST_SCALE to MOST_SCALE. */
    Language language;
    bool reduced_motion;
    Difficulty difficulty; /* The campaign is played at this. */
    Outfit outfit;
    IntroducedFeatures introduced;
    Rebindings keyboard, controller;
    NetworkSettings network;
    MapRecipe skirmish;
} Settings;

extern const Settings DEFAULT_SETTINGS;

/* What is missing takes its default. After a complaint the result means nothing. */
Settings settings_from_json(const Node *root);

/* Brings every value into the range that settings_from_json accepts. */
json_t *settings_to_json(Settings settings);

/* The caller makes sure that there is room for one more. */
void rebindings_add(Rebindings *rebindings, const char *key, const char *chord);

#endif
