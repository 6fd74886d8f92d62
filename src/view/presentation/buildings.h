#ifndef VIEW_PRESENTATION_BUILDINGS_H
#define VIEW_PRESENTATION_BUILDINGS_H

/* How each building reads, looks and sounds, as one row each. Its rules are in level/buildings.h,
 * and its sprites are found by its name there. Texts are in English: pass them through tr. */

#include "gfx/colour.h"
#include "platform/audio/audio.h"
#include "view/presentation/help_page.h"

/* Something that a player can choose, with one sentence about it. */
typedef struct {
    const char *title, *icon, *about;
} Topic;

typedef struct {
    Topic topic;
    const char *fell;             /* It begins a sentence, as "Your village fell" does. */
    Colour icon_tint, pip_colour; /* Of the tag under its badge. */
    bool tag_shows_strength;
    const char *strength_title; /* NULL if it has no power. */
    bool has_bees;
    Sound assault_sound, capture_sound, upgrade_sound;
    HelpPage page; /* Its name and icon are not given. With no demo there is none. */
} BuildingPresentation;

const BuildingPresentation *building_presentation(VertexKind kind);

/* A building's strength at a level, such as "150%", "+20%" or "3". */
Phrase words_for_strength(VertexKind kind, int level);

/* Other screens' sentences that name a building stand here, so that its word has one home. Those
 * with numbers are translated already. */
extern const char SAY_TAGLINE[], SAY_DRAGON_ABOUT[], SAY_DRAGON_COMES[], SAY_EMPTY_LAND[],
    SAY_FOUND_HOME[], SAY_FOUND_TWIN_HOMES[], SAY_FOUND_RIVAL_HOME[], SAY_NEXT_HOME[],
    SAY_CAP_TITLE[], SAY_CAP_ABOUT[];
Phrase say_dragon_eats(int percent);
Phrase say_honey_income(int honey, const char *period);
Phrase say_mana_income(int mana, const char *period);
Phrase say_too_many_towers(void);

#endif
