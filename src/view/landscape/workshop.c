#include "view/landscape/workshop.h"

#include "view/landscape/ground.h"
#include "view/landscape/props.h"

enum { MOST_PAINTERS = 4 };

typedef struct {
    Workshop *workshop;
    SDL_Thread *thread;
    bool busy;
    ChunkKey painting;
} Painter;

struct Workshop {
    const Scenery *scenery;
    int painter_count;

    SDL_mutex *lock; /* Guards what follows. */
    SDL_cond *ordered, *finished;
    Painter painters[MOST_PAINTERS];
    ChunkKeys orders; /* The most urgent is last. */
    LIST(Painting) done;
    int working; /* The painters after these take no orders. */
    bool closing;
};

static Painting paint(const Scenery *scenery, Props *props, ChunkKey key)
{
    Painting painting = {.key = key, .pixels = NEW_ARRAY(uint32_t, CHUNK_PIXELS)};
    Easel easel = {
        scenery, key.scale, {key.column * CHUNK_SIDE, key.row * CHUNK_SIDE}, painting.pixels};
    ground_paint(&easel);
    ground_strew(&easel);
    props_paint(props, &easel);
    for (int i = 0; i < CHUNK_PIXELS; i++) {
        if (painting.pixels[i] & OPEN_WATER) {
            if (!painting.open_water)
                painting.open_water = NEW_ARRAY(uint8_t, WATER_BYTES);
            painting.open_water[i / 8] |= 1U << i % 8;
        }
        painting.pixels[i] |= 0xFF000000U;
    }
    return painting;
}

void painting_free(Painting *painting)
{
    free(painting->pixels);
    free(painting->open_water);
}

static int work(void *data)
{
    Painter *painter = data;
    Workshop *workshop = painter->workshop;
    Props *props = props_create(workshop->scenery);
    SDL_LockMutex(workshop->lock);
    while (!workshop->closing) {
        if (workshop->orders.count == 0 || painter - workshop->painters >= workshop->working) {
            SDL_CondWait(workshop->ordered, workshop->lock);
            continue;
        }
        painter->painting = workshop->orders.items[--workshop->orders.count];
        painter->busy = true;
        SDL_UnlockMutex(workshop->lock);
        Painting painting = paint(workshop->scenery, props, painter->painting);
        SDL_LockMutex(workshop->lock);
        painter->busy = false;
        LIST_PUSH(&workshop->done, painting);
        SDL_CondSignal(workshop->finished);
    }
    SDL_UnlockMutex(workshop->lock);
    props_free(props);
    return 0;
}

Workshop *workshop_create(const Scenery *scenery)
{
    Workshop *workshop = NEW(Workshop);
    workshop->scenery = scenery;
    workshop->lock = SDL_CreateMutex();
    workshop->ordered = SDL_CreateCond();
    workshop->finished = SDL_CreateCond();
    workshop->painter_count = MIN(SDL_GetCPUCount(), MOST_PAINTERS);
    for (int i = 0; i < workshop->painter_count; i++) {
        Painter *painter = &workshop->painters[i];
        painter->workshop = workshop;
        painter->thread = SDL_CreateThread(work, "landscape", painter);
        if (!painter->thread) {
            /* Like running out of memory: there is no picture to go on with. */
            fprintf(stderr, "cannot start a thread: %s\n", SDL_GetError());
            exit(EXIT_FAILURE);
        }
    }
    return workshop;
}

void workshop_free(Workshop *workshop)
{
    SDL_LockMutex(workshop->lock);
    workshop->closing = true;
    SDL_CondBroadcast(workshop->ordered);
    SDL_UnlockMutex(workshop->lock);
    for (int i = 0; i < workshop->painter_count; i++)
        SDL_WaitThread(workshop->painters[i].thread, NULL);
    for (int i = 0; i < workshop->done.count; i++)
        painting_free(&workshop->done.items[i]);
    LIST_FREE(&workshop->done);
    LIST_FREE(&workshop->orders);
    SDL_DestroyCond(workshop->finished);
    SDL_DestroyCond(workshop->ordered);
    SDL_DestroyMutex(workshop->lock);
    free(workshop);
}

static bool is_begun(const Workshop *workshop, ChunkKey key)
{
    for (int i = 0; i < workshop->painter_count; i++)
        if (workshop->painters[i].busy && chunk_key_equal(workshop->painters[i].painting, key))
            return true;
    for (int i = 0; i < workshop->done.count; i++)
        if (chunk_key_equal(workshop->done.items[i].key, key))
            return true;
    return false;
}

void workshop_order(Workshop *workshop, const ChunkKeys *keys, bool spare_a_core)
{
    SDL_LockMutex(workshop->lock);
    workshop->working = MAX(1, SDL_GetCPUCount() - spare_a_core);
    workshop->orders.count = 0;
    for (int i = keys->count - 1; i >= 0; i--)
        if (!is_begun(workshop, keys->items[i]))
            LIST_PUSH(&workshop->orders, keys->items[i]);
    if (workshop->orders.count > 0)
        SDL_CondBroadcast(workshop->ordered);
    SDL_UnlockMutex(workshop->lock);
}

static bool has_work(const Workshop *workshop)
{
    bool busy = workshop->orders.count > 0;
    for (int i = 0; i < workshop->painter_count; i++)
        busy |= workshop->painters[i].busy;
    return busy;
}

bool workshop_collect(Workshop *workshop, bool wait, Painting *painting)
{
    SDL_LockMutex(workshop->lock);
    while (wait && workshop->done.count == 0 && has_work(workshop))
        SDL_CondWait(workshop->finished, workshop->lock);
    bool found = workshop->done.count > 0;
    if (found)
        *painting = workshop->done.items[--workshop->done.count];
    SDL_UnlockMutex(workshop->lock);
    return found;
}
