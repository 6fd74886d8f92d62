#include "level/keepsakes.h"

#include <stddef.h>

#define RULE(id, name, ...) [id] = {__VA_ARGS__},

const char *const KEEPSAKE_NAMES[] = {"none", KEEPSAKE_ROWS(ROW_NAME) NULL};
const KeepsakeRule KEEPSAKE_RULES[KEEPSAKE_COUNT] = {KEEPSAKE_ROWS(RULE)};

Yield charm_yield(Charm charm)
{
    _Static_assert(YIELD_WARRIORS == 0, "the charms that are not listed deal in warriors");
    static const Yield GOODS[CHARM_COUNT] = {
        [CHARM_TOLL] = YIELD_HONEY,    [CHARM_SURPLUS] = YIELD_HONEY, [CHARM_TRADE] = YIELD_HONEY,
        [CHARM_WAX] = YIELD_HONEY,     [CHARM_PLUNDER] = YIELD_HONEY, [CHARM_HOARD] = YIELD_HONEY,
        [CHARM_EMBERS] = YIELD_MANA,   [CHARM_ECHO] = YIELD_MANA,     [CHARM_THRIFT] = YIELD_MANA,
        [CHARM_BLESSING] = YIELD_MANA, [CHARM_TROPHIES] = YIELD_MANA};
    return GOODS[charm];
}

int keepsake_list_count(const KeepsakeList *list, Keepsake keepsake)
{
    int count = 0;
    for (int i = 0; i < list->count; i++)
        count += list->items[i] == keepsake;
    return count;
}

void keepsake_list_add(KeepsakeList *list, Keepsake keepsake)
{
    if (list->count < MOST_KEEPSAKES)
        list->items[list->count++] = keepsake;
}

void keepsake_list_remove(KeepsakeList *list, Keepsake keepsake)
{
    KeepsakeList kept = {0};
    for (int i = 0; i < list->count; i++)
        if (list->items[i] != keepsake)
            keepsake_list_add(&kept, list->items[i]);
    *list = kept;
}

Keepsake keepsake_list_find_charm(const KeepsakeList *list, Charm charm)
{
    for (int i = 0; i < list->count; i++)
        if (KEEPSAKE_RULES[list->items[i]].charms[charm] > 0)
            return list->items[i];
    return KEEPSAKE_NONE;
}

Keepsake keepsake_list_find_gift(const KeepsakeList *list, Gift gift)
{
    for (int i = 0; i < list->count; i++)
        if (KEEPSAKE_RULES[list->items[i]].gifts[gift] > 0)
            return list->items[i];
    return KEEPSAKE_NONE;
}
