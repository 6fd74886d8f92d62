#include "view/land_painting/chunk_painter.h"

#include "base/os.h"
#include "view/land_painting/ground.h"
#include "view/land_painting/props.h"

enum { MOST_PAINTERS = 4 };

typedef struct {
    ChunkPainter *chunk_painter;
    Thread *thread;
    bool busy;
    ChunkKey painting;
} Painter;

struct ChunkPainter {
    const Scenery *scenery;
    int processors, painter_count;
    bool idle; /* As the ordering thread last saw. Knowing it spares waking the painters. */

    Monitor *monitor; /* Guards what follows. */
    Painter painters[MOST_PAINTERS];
    ChunkKeys orders; /* The most urgent is last. */
    LIST(Painting) done;
    int working; /* The painters after these take no orders. */
    bool closing;
};

static Painting paint(const Scenery *scenery, Props *props, ChunkKey key)
{
    Painting painting = {.key = key};
    Image image = image_create(CHUNK_SIDE, CHUNK_SIDE);
    Easel easel = {
        scenery, key.scale, {key.column * CHUNK_SIDE, key.row * CHUNK_SIDE}, image.pixels};
    ground_paint(&easel);
    ground_strew(&easel);
    props_paint(props, &easel);
    for (int i = 0; i < CHUNK_PIXELS; i++) {
        if (image.pixels[i] & OPEN_WATER) {
            if (!painting.open_water)
                painting.open_water = NEW_ARRAY(uint8_t, WATER_BYTES);
            painting.open_water[i / 8] |= 1U << i % 8;
        }
        image.pixels[i] |= 0xFF000000U;
    }
    painting.texture = texture_create(image);
    return painting;
}

void painting_free(Painting *painting)
{
    texture_release(painting->texture);
    free(painting->open_water);
}

/* Sleeps until there is an order for this painter. Returns false when the workshop closes. */
static bool take_order(Painter *painter)
{
    ChunkPainter *chunk_painter = painter->chunk_painter;
    os_monitor_enter(chunk_painter->monitor);
    while (!chunk_painter->closing && (chunk_painter->orders.count == 0 ||
                                       painter - chunk_painter->painters >= chunk_painter->working))
        os_monitor_wait(chunk_painter->monitor);
    bool taken = painter->busy = !chunk_painter->closing;
    if (taken)
        painter->painting = chunk_painter->orders.items[--chunk_painter->orders.count];
    os_monitor_leave(chunk_painter->monitor);
    return taken;
}

static void work(void *data)
{
    Painter *painter = data;
    ChunkPainter *chunk_painter = painter->chunk_painter;
    Props *props = props_create(chunk_painter->scenery);
    while (take_order(painter)) {
        Painting painting = paint(chunk_painter->scenery, props, painter->painting);
        os_monitor_enter(chunk_painter->monitor);
        painter->busy = false;
        LIST_PUSH(&chunk_painter->done, painting);
        os_monitor_leave(chunk_painter->monitor);
    }
    props_free(props);
}

ChunkPainter *chunk_painter_create(const Scenery *scenery)
{
    ChunkPainter *chunk_painter = NEW(ChunkPainter);
    chunk_painter->scenery = scenery;
    chunk_painter->monitor = os_monitor_create();
    chunk_painter->processors = os_processor_count();
    chunk_painter->painter_count = MIN(chunk_painter->processors, MOST_PAINTERS);
    for (int i = 0; i < chunk_painter->painter_count; i++) {
        Painter *painter = &chunk_painter->painters[i];
        painter->chunk_painter = chunk_painter;
        painter->thread = os_thread_start(work, painter);
    }
    return chunk_painter;
}

void chunk_painter_free(ChunkPainter *chunk_painter)
{
    os_monitor_enter(chunk_painter->monitor);
    chunk_painter->closing = true;
    os_monitor_leave(chunk_painter->monitor);
    for (int i = 0; i < chunk_painter->painter_count; i++)
        os_thread_join(chunk_painter->painters[i].thread);
    for (int i = 0; i < chunk_painter->done.count; i++)
        painting_free(&chunk_painter->done.items[i]);
    LIST_FREE(&chunk_painter->done);
    LIST_FREE(&chunk_painter->orders);
    os_monitor_free(chunk_painter->monitor);
    free(chunk_painter);
}

static bool is_begun(const ChunkPainter *chunk_painter, ChunkKey key)
{
    for (int i = 0; i < chunk_painter->painter_count; i++)
        if (chunk_painter->painters[i].busy &&
            chunk_key_equal(chunk_painter->painters[i].painting, key))
            return true;
    for (int i = 0; i < chunk_painter->done.count; i++)
        if (chunk_key_equal(chunk_painter->done.items[i].key, key))
            return true;
    return false;
}

void chunk_painter_order(ChunkPainter *chunk_painter, const ChunkKeys *keys, bool spare_a_core)
{
    if (chunk_painter->idle && keys->count == 0)
        return;
    chunk_painter->idle = false;
    os_monitor_enter(chunk_painter->monitor);
    chunk_painter->working = MAX(1, chunk_painter->processors - spare_a_core);
    chunk_painter->orders.count = 0;
    for (int i = keys->count - 1; i >= 0; i--)
        if (!is_begun(chunk_painter, keys->items[i]))
            LIST_PUSH(&chunk_painter->orders, keys->items[i]);
    os_monitor_leave(chunk_painter->monitor);
}

static bool has_work(const ChunkPainter *chunk_painter)
{
    bool busy = chunk_painter->orders.count > 0;
    for (int i = 0; i < chunk_painter->painter_count; i++)
        busy |= chunk_painter->painters[i].busy;
    return busy;
}

bool chunk_painter_collect(ChunkPainter *chunk_painter, bool wait, Painting *painting)
{
    if (chunk_painter->idle)
        return false;
    os_monitor_enter(chunk_painter->monitor);
    while (wait && chunk_painter->done.count == 0 && has_work(chunk_painter))
        os_monitor_wait(chunk_painter->monitor);
    bool found = chunk_painter->done.count > 0;
    if (found)
        *painting = chunk_painter->done.items[--chunk_painter->done.count];
    chunk_painter->idle = !found && !has_work(chunk_painter);
    os_monitor_leave(chunk_painter->monitor);
    return found;
}
