#include "view/land_painting/chunk_painter.h"

#include "base/os/threads.h"
#include "base/random.h"
#include "view/land_painting/atmosphere.h"
#include "view/land_painting/chunk_stages.h"

enum { MOST_WORKERS = 4 };

typedef struct {
    ChunkPainter *painter;
    Job *job;
    ChunkStages *stages; /* They are NULL while it rests. */
    bool busy;
    ChunkKey painting;
    Polyline fires; /* These light what it is painting. */
} ChunkWorker;

struct ChunkPainter {
    const Scenery *scenery;
    int threads, worker_count;

    Monitor *monitor; /* It guards what follows. */
    ChunkWorker workers[MOST_WORKERS];
    ChunkKeys orders; /* The most urgent is last. */
    Polyline fires;
    LIST(Painting) done;
    int working; /* The workers after these take no orders. */
};

MapArea chunk_area(ChunkKey key)
{
    vec2s pixels_per_unit = VEC2(key.scale, key.scale * GROUND_SQUASH);
    vec2s corner = VEC2(key.corner.x, key.corner.y);
    return (MapArea){.low = glms_vec2_div(corner, pixels_per_unit),
                     .high = glms_vec2_div(glms_vec2_adds(corner, CHUNK_SIDE), pixels_per_unit)};
}

uint64_t fires_reaching(const Polyline *fires, ChunkKey key, Polyline *near)
{
    MapArea lit = chunk_area(key);
    lit.low = glms_vec2_subs(lit.low, FIRELIGHT_REACH);
    lit.high = glms_vec2_adds(lit.high, FIRELIGHT_REACH);
    uint64_t hash = 0;
    for (int i = 0; i < fires->count; i++) {
        vec2s at = fires->items[i];
        if (!area_holds(lit, at))
            continue;
        hash = hash_mix(hash_mix(hash + 1, (uint64_t)floor_int(at.x * FIXED_UNIT)),
                        (uint64_t)floor_int(at.y * FIXED_UNIT));
        if (near)
            LIST_PUSH(near, at);
    }
    return hash;
}

static Painting painting_of(const Easel *easel, ChunkKey key)
{
    static const uint8_t COVERINGS[] = {
        [SURFACE_GROUND] = COVERING_GROUND, [SURFACE_ROAD] = COVERING_SPARED,
        [SURFACE_WATER] = COVERING_WATER,   [SURFACE_ROCK] = COVERING_RAISED,
        [SURFACE_PROP] = COVERING_RAISED,   [SURFACE_SKY] = COVERING_SPARED};
    Painting painting = {.key = key,
                         .coverings = NEW_ARRAY(uint8_t, COVERING_BYTES),
                         .late_sheet = easel->late_sheet,
                         .fires = fires_reaching(&easel->fires, key, NULL)};
    Image image = image_create(CHUNK_SIDE, CHUNK_SIDE);
    for (int i = 0; i < CHUNK_PIXELS; i++) {
        painting.coverings[i / COVERINGS_IN_A_BYTE] |= COVERINGS[surface_of(easel->pixels[i])]
                                                       << i % COVERINGS_IN_A_BYTE * 2;
        image.pixels[i] = easel->pixels[i] | 0xFF000000U;
    }
    painting.texture = texture_create(image);
    return painting;
}

void painting_free(Painting *painting)
{
    texture_release(painting->texture);
    free(painting->coverings);
}

static bool take_order(ChunkWorker *worker)
{
    ChunkPainter *painter = worker->painter;
    os_monitor_enter(painter->monitor);
    worker->busy = painter->orders.count > 0 && worker - painter->workers < painter->working;
    if (worker->busy) {
        worker->painting = painter->orders.items[--painter->orders.count];
        worker->fires.count = 0;
        fires_reaching(&painter->fires, worker->painting, &worker->fires);
    }
    os_monitor_leave(painter->monitor);
    ChunkKey key = worker->painting;
    if (!worker->busy)
        return false;
    if (!worker->stages)
        worker->stages = chunk_stages_create(painter->scenery);
    chunk_stages_begin(worker->stages, key.scale, key.corner, &worker->fires);
    return true;
}

static bool paint_next(void *argument)
{
    ChunkWorker *worker = argument;
    ChunkPainter *painter = worker->painter;
    if (!worker->busy && !take_order(worker))
        return false;
    const Easel *finished = chunk_stages_advance(worker->stages);
    if (!finished)
        return true;

    Painting painting = painting_of(finished, worker->painting);
    os_monitor_enter(painter->monitor);
    worker->busy = false;
    LIST_PUSH(&painter->done, painting);
    os_monitor_leave(painter->monitor);
    return true;
}

ChunkPainter *chunk_painter_create(const Scenery *scenery, JobQueue *jobs)
{
    ChunkPainter *painter = NEW(ChunkPainter);
    painter->scenery = scenery;
    painter->monitor = os_monitor_create();
    painter->threads = job_queue_width(jobs);
    painter->worker_count = MIN(painter->threads, MOST_WORKERS);
    for (int i = 0; i < painter->worker_count; i++)
        painter->workers[i] = (ChunkWorker){
            .painter = painter, .job = job_create(jobs, paint_next, &painter->workers[i])};
    return painter;
}

void chunk_painter_free(ChunkPainter *painter)
{
    chunk_painter_order(painter, &(ChunkKeys){0}, &(Polyline){0}, false);
    for (int i = 0; i < painter->worker_count; i++) {
        job_free(painter->workers[i].job);
        chunk_stages_free(painter->workers[i].stages);
        LIST_FREE(&painter->workers[i].fires);
    }
    for (int i = 0; i < painter->done.count; i++)
        painting_free(&painter->done.items[i]);
    LIST_FREE(&painter->done);
    LIST_FREE(&painter->orders);
    LIST_FREE(&painter->fires);
    os_monitor_free(painter->monitor);
    free(painter);
}

void chunk_painter_rest(ChunkPainter *painter)
{
    for (int i = 0; i < painter->worker_count; i++) {
        ChunkWorker *worker = &painter->workers[i];
        if (job_is_idle(worker->job)) {
            chunk_stages_free(worker->stages);
            worker->stages = NULL;
        }
    }
}

static bool is_begun(const ChunkPainter *painter, ChunkKey key)
{
    for (int i = 0; i < painter->worker_count; i++)
        if (painter->workers[i].busy && chunk_key_equal(painter->workers[i].painting, key))
            return true;
    for (int i = 0; i < painter->done.count; i++)
        if (chunk_key_equal(painter->done.items[i].key, key))
            return true;
    return false;
}

void chunk_painter_order(ChunkPainter *painter, const ChunkKeys *keys, const Polyline *fires,
                         bool spare_a_core)
{
    os_monitor_enter(painter->monitor);
    painter->working = MAX(1, MIN(painter->threads - spare_a_core, painter->worker_count));
    painter->fires.count = 0;
    for (int i = 0; keys->count > 0 && i < fires->count; i++)
        LIST_PUSH(&painter->fires, fires->items[i]);
    painter->orders.count = 0;
    for (int i = keys->count - 1; i >= 0; i--)
        if (!is_begun(painter, keys->items[i]))
            LIST_PUSH(&painter->orders, keys->items[i]);
    int needed = MIN(painter->orders.count, painter->working);
    os_monitor_leave(painter->monitor);
    for (int i = 0; i < needed; i++)
        job_wake(painter->workers[i].job);
}

bool chunk_painter_collect(ChunkPainter *painter, bool wait, Painting *painting)
{
    for (int i = 0; wait && i < painter->worker_count; i++)
        job_finish(painter->workers[i].job);
    os_monitor_enter(painter->monitor);
    bool found = painter->done.count > 0;
    if (found)
        *painting = painter->done.items[--painter->done.count];
    os_monitor_leave(painter->monitor);
    return found;
}
