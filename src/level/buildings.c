#include "level/buildings.h"

#include <stddef.h>

#define RULE(id, name, ...) {__VA_ARGS__},

const char *const KIND_NAMES[] = {BUILDING_ROWS(ROW_NAME) NULL};
const BuildingRule BUILDING_RULES[KIND_COUNT] = {BUILDING_ROWS(RULE)};

VertexKind building_with_yield(Yield yield)
{
    VertexKind kind = 0;
    while (kind + 1 < KIND_COUNT && BUILDING_RULES[kind].yield != yield)
        kind++;
    return kind;
}

VertexKind building_with_power(BuildingPower power)
{
    VertexKind kind = 0;
    while (kind + 1 < KIND_COUNT && BUILDING_RULES[kind].power != power)
        kind++;
    return kind;
}
