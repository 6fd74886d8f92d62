#include "gfx/draw_history.h"

#include "base/random.h"

enum { LEAST_SLOTS = 64, FREE_SLOT = -1 };

typedef struct {
    uint64_t hash;
    SDL_Rect area;
} Trace;

typedef LIST(Trace) Traces;

struct DrawHistory {
    Traces earlier, later;
    LIST(int) slots; /* This hash table indexes the earlier traces. */
    DrawChanges changes;
};

DrawHistory *draw_history_create(void)
{
    return NEW(DrawHistory);
}

void draw_history_free(DrawHistory *history)
{
    if (!history)
        return;
    LIST_FREE(&history->earlier);
    LIST_FREE(&history->later);
    LIST_FREE(&history->slots);
    LIST_FREE(&history->changes);
    free(history);
}

static inline uint64_t packed(SDL_Rect box)
{
    return (uint64_t)(uint16_t)box.x << 48 | (uint64_t)(uint16_t)box.y << 32 |
           (uint64_t)(uint16_t)box.w << 16 | (uint16_t)box.h;
}

static Trace trace_of(const Draw *draw)
{
    uint64_t hash = hash_mix(draw->colour, packed(draw->area));
    if (draw->texture)
        hash = hash_mix(hash, hash_mix(draw->texture->serial, packed(draw->place)));
    return (Trace){.hash = hash, .area = draw->area};
}

/* Returns the slot of an earlier trace with a hash, from `first` on, or else a free slot. */
static inline int *probe(const DrawHistory *history, uint64_t hash, int first)
{
    size_t mask = (size_t)history->slots.count - 1;
    for (size_t at = hash & mask;; at = (at + 1) & mask) {
        int index = history->slots.items[at];
        if (index == FREE_SLOT || (index >= first && history->earlier.items[index].hash == hash))
            return &history->slots.items[at];
    }
}

static void index_earlier(DrawHistory *history)
{
    int count = LEAST_SLOTS;
    while (count < 4 * history->earlier.count)
        count *= 2;
    LIST_RESERVE(&history->slots, count);
    history->slots.count = count;
    for (int i = 0; i < count; i++)
        history->slots.items[i] = FREE_SLOT;
    for (int i = 0; i < history->earlier.count; i++)
        *probe(history, history->earlier.items[i].hash, i) = i;
}

static void note_gone(DrawHistory *history, int first, int end)
{
    for (int i = first; i < end; i++)
        LIST_PUSH(
            &history->changes,
            (DrawChange){.area = history->earlier.items[i].area, .index = i, .is_gone = true});
}

static void note_retouched(DrawHistory *history, const Draw *draw, int index)
{
    const Texture *texture = draw->texture;
    for (int i = 0; texture && i < texture->retouched.count; i++) {
        SDL_Rect box = pixels_moved(texture->retouched.items[i], draw->place.x, draw->place.y);
        box = draw_is_stretched(draw) ? draw->area : pixels_shared(box, draw->area);
        LIST_PUSH(&history->changes, (DrawChange){.area = box, .index = index});
    }
}

/* Each draw is paired with the first like it that follows the last pair. That is not always the
 * most pairs, but draws seldom change their order without moving. */
static void compare(DrawHistory *history, const DrawList *list)
{
    int next = 0;
    for (int i = 0; i < list->draws.count; i++) {
        Trace trace = history->later.items[i];
        bool follows =
            next < history->earlier.count && history->earlier.items[next].hash == trace.hash;
        int twin = follows ? next : *probe(history, trace.hash, next);
        if (twin == FREE_SLOT) {
            LIST_PUSH(&history->changes, (DrawChange){.area = trace.area, .index = i});
            continue;
        }
        note_gone(history, next, twin);
        note_retouched(history, &list->draws.items[i], i);
        next = twin + 1;
    }
    note_gone(history, next, history->earlier.count);
}

const DrawChanges *draw_history_advance(DrawHistory *history, const DrawList *list)
{
    Traces spare = history->earlier;
    history->earlier = history->later;
    history->later = spare;
    history->later.count = history->changes.count = 0;
    for (int i = 0; i < list->draws.count; i++)
        LIST_PUSH(&history->later, trace_of(&list->draws.items[i]));
    index_earlier(history);
    compare(history, list);
    for (int i = 0; i < list->draws.count; i++)
        if (list->draws.items[i].texture)
            list->draws.items[i].texture->retouched.count = 0;
    return &history->changes;
}
