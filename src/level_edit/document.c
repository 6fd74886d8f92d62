#include "level_edit/document.h"

#include <string.h>

/* The history holds this many vertices and edges in all: hundreds of steps of a level of 2,000
 * vertices, and thousands of a usual one. */
enum { HISTORY_WEIGHT = 1500000, WEIGHT_OF_THE_REST = 64 };

static int weight_of(const Level *level)
{
    return level->vertices.count + level->edges.count + WEIGHT_OF_THE_REST;
}

static void forget_oldest_steps(Document *document)
{
    HistoryStep *steps = document->steps.items;
    int first = document->present;
    for (int weight = 0; first > 0 && weight < HISTORY_WEIGHT; first--)
        weight += weight_of(steps[first].level);
    for (int i = 0; i < first; i++)
        level_free(steps[i].level);
    document->present -= first;
    document->steps.count -= first;
    memmove(steps, steps + first, (size_t)document->steps.count * sizeof *steps);
}

static void keep_steps(Document *document, int count)
{
    while (document->steps.count > count)
        level_free(document->steps.items[--document->steps.count].level);
}

static void add_step(Document *document)
{
    level_derive(document->level);
    level_find_problems(document->level, &document->problems);
    document->revision = ++document->revisions_made;
    document->present = document->steps.count;
    LIST_PUSH(&document->steps,
              (HistoryStep){.level = level_copy(document->level), .revision = document->revision});
}

Document *document_create(Level *level)
{
    Document *document = NEW(Document);
    document->level = level;
    add_step(document);
    document_mark_saved(document);
    return document;
}

void document_free(Document *document)
{
    keep_steps(document, 0);
    LIST_FREE(&document->steps);
    LIST_FREE(&document->problems);
    LIST_FREE(&document->selection.indices);
    level_free(document->level);
    free(document);
}

void document_commit(Document *document)
{
    keep_steps(document, document->present + !document->step_is_open);
    add_step(document);
    document->step_is_open = true;
    forget_oldest_steps(document);
}

void document_end_step(Document *document)
{
    document->step_is_open = false;
}

void document_abandon_step(Document *document)
{
    if (!document->step_is_open)
        return;
    document_undo(document);
    keep_steps(document, document->present + 1);
}

void document_replace(Document *document, Level *level)
{
    document_end_step(document);
    level_free(document->level);
    document->level = level;
    selection_clear(&document->selection);
    document_commit(document);
    document_end_step(document);
}

static bool same_things(const Level *a, const Level *b)
{
    return a->vertices.count == b->vertices.count && a->edges.count == b->edges.count &&
           a->land.lakes.count == b->land.lakes.count &&
           a->land.rivers.count == b->land.rivers.count &&
           a->land.ridges.count == b->land.ridges.count;
}

static void go_to_step(Document *document, int index)
{
    HistoryStep step = document->steps.items[index];
    if (!same_things(document->level, step.level))
        selection_clear(&document->selection);
    level_free(document->level);
    document->level = level_copy(step.level);
    document->revision = step.revision;
    document->present = index;
    level_find_problems(document->level, &document->problems);
    document_end_step(document);
}

bool document_can_undo(const Document *document)
{
    return document->present > 0;
}

bool document_can_redo(const Document *document)
{
    return document->present + 1 < document->steps.count;
}

void document_undo(Document *document)
{
    if (document_can_undo(document))
        go_to_step(document, document->present - 1);
}

void document_redo(Document *document)
{
    if (document_can_redo(document))
        go_to_step(document, document->present + 1);
}

void document_note_standoff(Document *document, bool stalled)
{
    document->stalled = stalled;
    document->stalled_storm_tick = document->level->rules.storm_tick;
}

bool document_has_standoff(const Document *document)
{
    return document->stalled && document->stalled_storm_tick == document->level->rules.storm_tick;
}

void document_mark_saved(Document *document)
{
    document->saved_revision = document->revision;
    document_end_step(document);
}

bool document_is_saved(const Document *document)
{
    return document->saved_revision == document->revision;
}
