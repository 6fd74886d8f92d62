#include "gfx/picture_cache.h"

#include "base/memory.h"
#include "gfx/lanes.h"

enum { FIRST_CAPACITY = 512, SWEEP_FRAMES = 256, KEPT_FRAMES = 1024 };

static int *probe(const PictureCache *cache, uint64_t key)
{
    size_t mask = 2 * (size_t)cache->capacity - 1;
    size_t at = key & mask;
    while (cache->table[at] && cache->slots[cache->table[at] - 1].key != key)
        at = (at + 1) & mask;
    return &cache->table[at];
}

static CachedPicture *add(PictureCache *cache, CachedPicture slot)
{
    *probe(cache, slot.key) = cache->count + 1;
    cache->slots[cache->count] = slot;
    return &cache->slots[cache->count++];
}

static void release(const CachedPicture *slot)
{
    texture_release(slot->picture.texture);
    texture_release(slot->rough.texture);
}

/* The pictures of the last frame come first, and so lie closer still. */
static void rebuild(PictureCache *cache, int capacity)
{
    PictureCache old = *cache;
    *cache = (PictureCache){.slots = NEW_ARRAY(CachedPicture, capacity),
                            .capacity = capacity,
                            .table = NEW_ARRAY(int, 2 * capacity),
                            .frame = old.frame};
    for (int i = 0; i < old.count; i++)
        if (old.frame - old.slots[i].last_used <= 1)
            add(cache, old.slots[i]);
    for (int i = 0; i < old.count; i++) {
        uint32_t age = old.frame - old.slots[i].last_used;
        if (age > KEPT_FRAMES)
            release(&old.slots[i]);
        else if (age > 1)
            add(cache, old.slots[i]);
    }
    free(old.slots);
    free(old.table);
}

CachedPicture *picture_cache_slot(PictureCache *cache, uint64_t key)
{
    if (cache->count == cache->capacity)
        rebuild(cache, cache->capacity ? 2 * cache->capacity : FIRST_CAPACITY);
    int number = *probe(cache, key);
    return number ? &cache->slots[number - 1]
                  : add(cache, (CachedPicture){.key = key, .last_used = cache->frame});
}

void picture_cache_fill(CachedPicture *slot, Sprite sprite, float scale)
{
    release(slot);
    slot->rough = (Picture){0};
    slot->picture = (Picture){.texture = texture_create(sprite.image),
                              .width = sprite.image.width,
                              .height = sprite.image.height,
                              .anchor_x = sprite.anchor_x,
                              .anchor_y = sprite.anchor_y};
    slot->scale = slot->baked_scale = scale;
}

void picture_cache_next_frame(PictureCache *cache)
{
    if (++cache->frame % SWEEP_FRAMES == 0 && cache->capacity > 0)
        rebuild(cache, cache->capacity);
    prefetch(cache->table, 2 * (size_t)cache->capacity * sizeof *cache->table);
}

void picture_cache_clear(PictureCache *cache)
{
    for (int i = 0; i < cache->count; i++)
        release(&cache->slots[i]);
    free(cache->slots);
    free(cache->table);
    *cache = (PictureCache){.frame = cache->frame};
}
