#include "level/cast.h"

#include <stddef.h>

#define ROW_TITLE(id, name, title, epithet) [id] = title,
#define ROW_EPITHET(id, name, title, epithet) [id] = epithet,

const char *const CHARACTER_NAMES[] = {"none", CHARACTER_ROWS(ROW_NAME) NULL};
const char *const MOOD_NAMES[] = {"calm", "glad", "angry", "worried", "sly", NULL};

const char *character_title(Character character)
{
    static const char *const TITLES[] = {CHARACTER_ROWS(ROW_TITLE)};
    return character == CHARACTER_NONE ? "" : tr(TITLES[character]);
}

const char *character_epithet(Character character)
{
    static const char *const EPITHETS[] = {CHARACTER_ROWS(ROW_EPITHET)};
    return character == CHARACTER_NONE ? "" : tr(EPITHETS[character]);
}
