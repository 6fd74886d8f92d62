#include "level/keepsakes.h"

#include <stddef.h>

#define RULE(id, name, ...) [id] = {__VA_ARGS__},

const char *const KEEPSAKE_NAMES[] = {"none", KEEPSAKE_ROWS(ROW_NAME) NULL};
const KeepsakeRule KEEPSAKE_RULES[KEEPSAKE_COUNT] = {KEEPSAKE_ROWS(RULE)};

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
