#ifndef LEVEL_CAST_H
#define LEVEL_CAST_H

/* The characters who may speak in a level or lead a tribe. docs/art.md says how to add one. */

#include "base/language.h"
#include "base/rows.h"

/* A row is an enumerator, a name for files, the name that players read, and who it is. */
/* clang-format off */
#define CHARACTER_ROWS(X)                                                                          \
    X(CHARACTER_BEEKEEPER, "beekeeper", TR_LATER("The beekeeper"), TR_LATER("Who tells the tale")) \
    X(CHARACTER_PERUN, "perun", TR_LATER("Perun"), TR_LATER("Thunder and the oak"))                \
    X(CHARACTER_VELES, "veles", TR_LATER("Veles"), TR_LATER("Earth and cattle"))                   \
    X(CHARACTER_MOKOSH, "mokosh", TR_LATER("Mokosh"), TR_LATER("The spinner of fate"))             \
    X(CHARACTER_STRIBOG, "stribog", TR_LATER("Stribog"), TR_LATER("Grandfather of winds"))         \
    X(CHARACTER_MARZANNA, "marzanna", TR_LATER("Marzanna"), TR_LATER("Winter, bound in straw"))    \
    X(CHARACTER_SVAROG, "svarog", TR_LATER("Svarog"), TR_LATER("The smith of heaven"))             \
    X(CHARACTER_KRAK, "krak", TR_LATER("Krak"), TR_LATER("Prince under Wawel"))                    \
    X(CHARACTER_WANDA, "wanda", TR_LATER("Wanda"), TR_LATER("Krak's daughter"))                    \
    X(CHARACTER_SVATOPLUK, "svatopluk", TR_LATER("Svatopluk"), TR_LATER("Lord of Great Moravia"))  \
    X(CHARACTER_DOBRAVA, "dobrava", TR_LATER("Dobrava"), TR_LATER("Mother of the tribe"))          \
    X(CHARACTER_GNIEWOSZ, "gniewosz", TR_LATER("Gniewosz"), TR_LATER("Wolf of the Golensizi"))     \
    X(CHARACTER_LUBOMIR, "lubomir", TR_LATER("Lubomir"), TR_LATER("Chief of the Lendians"))        \
    X(CHARACTER_BOGNA, "bogna", TR_LATER("Bogna"), TR_LATER("Priestess of the Ślężans"))           \
    X(CHARACTER_SKARBEK, "skarbek", TR_LATER("Skarbek"), TR_LATER("Taker of tolls"))               \
    X(CHARACTER_POPIEL, "popiel", TR_LATER("Popiel"), TR_LATER("Prince of the Goplans"))           \
    X(CHARACTER_ULF, "ulf", TR_LATER("Ulf"), TR_LATER("A spear for hire"))                         \
    X(CHARACTER_SROKA, "sroka", TR_LATER("Sroka"), TR_LATER("Queen of the robbers"))               \
    X(CHARACTER_LECH, "lech", TR_LATER("Lech"), TR_LATER("Krak's younger son"))                    \
    X(CHARACTER_MASLAW, "maslaw", TR_LATER("Masław"), TR_LATER("Chief of the Mazovians"))          \
    X(CHARACTER_RYTYGIER, "rytygier", TR_LATER("Rytygier"), TR_LATER("Prince of the Alemanni"))    \
    X(CHARACTER_DRAGON, "dragon", TR_LATER("The dragon"), TR_LATER("Who lives under Wawel"))
/* clang-format on */

typedef enum { CHARACTER_NONE, CHARACTER_ROWS(ROW_ENUMERATOR) CHARACTER_COUNT } Character;

enum { FIRST_CHARACTER = CHARACTER_NONE + 1 };

/* It is indexed by Character, begins with "none" and ends with NULL. */
extern const char *const CHARACTER_NAMES[];

/* Both are in the player's language, and are empty for CHARACTER_NONE. */
const char *character_title(Character character);
const char *character_epithet(Character character);

/* Every character has every expression. */
typedef enum { MOOD_CALM, MOOD_GLAD, MOOD_ANGRY, MOOD_WORRIED, MOOD_SLY, MOOD_COUNT } Mood;

extern const char *const MOOD_NAMES[];

/* Who says a text, and how. All zeros is a text that nobody says. */
typedef struct {
    Character speaker;
    Mood mood;
} Voice;

#endif
