#include "level/landmarks.h"

#include <stddef.h>

#include "base/language.h"

#define LANDMARK(id, name, its_title, suited, its_margin)                                          \
    {.title = (its_title), .suits = (suited), .margin = (its_margin)},

const char *const LOOK_NAMES[] = {LOOK_ROWS(ROW_NAME) NULL};
const Landmark LANDMARKS[LOOK_COUNT] = {LOOK_ROWS(LANDMARK)};

bool look_suits(VertexLook look, VertexKind kind)
{
    const BuildingRule *rule = &BUILDING_RULES[kind];
    return LANDMARKS[look].suits & (1U << rule->yield | 1U << (YIELD_COUNT + rule->power));
}
