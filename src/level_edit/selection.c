#include "level_edit/selection.h"

void selection_clear(Selection *selection)
{
    selection->kind = THING_NONE;
    selection->indices.count = 0;
}

bool selection_holds(const Selection *selection, ThingKind kind, int index)
{
    for (int i = 0; selection->kind == kind && i < selection->indices.count; i++)
        if (selection->indices.items[i] == index)
            return true;
    return false;
}

void selection_add(Selection *selection, ThingKind kind, int index)
{
    if (selection->kind != kind)
        selection_clear(selection);
    if (!selection_holds(selection, kind, index))
        LIST_PUSH(&selection->indices, index);
    selection->kind = kind;
}

void selection_toggle(Selection *selection, ThingKind kind, int index)
{
    if (!selection_holds(selection, kind, index)) {
        selection_add(selection, kind, index);
        return;
    }
    int kept = 0;
    for (int i = 0; i < selection->indices.count; i++)
        if (selection->indices.items[i] != index)
            selection->indices.items[kept++] = selection->indices.items[i];
    selection->indices.count = kept;
    if (kept == 0)
        selection_clear(selection);
}

void selection_set(Selection *selection, ThingKind kind, int index)
{
    selection_clear(selection);
    selection_add(selection, kind, index);
}

int selection_first(const Selection *selection, ThingKind kind)
{
    return selection->kind == kind ? selection->indices.items[0] : -1;
}
