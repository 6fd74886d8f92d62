#include "gfx/picture_cache.h"

#include "base/memory.h"

enum { FIRST_CAPACITY = 1024, SWEEP_FRAMES = 256, KEPT_FRAMES = 1024 };

static CachedPicture *probe(const PictureCache *cache, uint64_t key)
{
    size_t mask = (size_t)cache->capacity - 1;
    size_t at = (key >> 1) & mask;
    while (cache->slots[at].key && cache->slots[at].key != key)
        at = (at + 1) & mask;
    return &cache->slots[at];
}

static void release(const CachedPicture *slot)
{
    texture_release(slot->picture.texture);
    texture_release(slot->rough.texture);
}

static void rebuild(PictureCache *cache, int capacity)
{
    PictureCache old = *cache;
    cache->slots = NEW_ARRAY(CachedPicture, capacity);
    cache->capacity = capacity;
    cache->count = 0;
    for (int i = 0; i < old.capacity; i++) {
        CachedPicture *slot = &old.slots[i];
        if (slot->key && old.frame - slot->last_used <= KEPT_FRAMES) {
            *probe(cache, slot->key) = *slot;
            cache->count++;
        } else {
            release(slot);
        }
    }
    free(old.slots);
}

CachedPicture *picture_cache_slot(PictureCache *cache, uint64_t key)
{
    if (2 * cache->count >= cache->capacity)
        rebuild(cache, cache->capacity ? 2 * cache->capacity : FIRST_CAPACITY);
    CachedPicture *slot = probe(cache, key | 1);
    if (!slot->key) {
        *slot = (CachedPicture){.key = key | 1, .last_used = cache->frame};
        cache->count++;
    }
    return slot;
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
}

void picture_cache_clear(PictureCache *cache)
{
    for (int i = 0; i < cache->capacity; i++)
        release(&cache->slots[i]);
    free(cache->slots);
    *cache = (PictureCache){.frame = cache->frame};
}
