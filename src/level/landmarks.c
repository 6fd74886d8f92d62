#include "level/landmarks.h"

#include <stddef.h>

#include "base/language.h"

#define LANDMARK(id, name, its_title, its_kinds, its_margin)                                       \
    {.title = (its_title), .kinds = (its_kinds), .margin = (its_margin)},

const char *const LOOK_NAMES[] = {LOOK_ROWS(ROW_NAME) NULL};
const Landmark LANDMARKS[LOOK_COUNT] = {LOOK_ROWS(LANDMARK)};

bool look_suits(VertexLook look, VertexKind kind)
{
    return LANDMARKS[look].kinds >> kind & 1;
}
