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

static void drop_texture(CachedPicture *slot)
{
    if (slot->picture.texture)
        SDL_DestroyTexture(slot->picture.texture);
    slot->picture = (Picture){0};
}

static void release(CachedPicture *slot)
{
    drop_texture(slot);
    image_free(&slot->baked.image);
}

static void rebuild(PictureCache *cache, int capacity)
{
    PictureCache old = *cache;
    *cache = (PictureCache){NEW_ARRAY(CachedPicture, capacity), capacity, 0, old.frame};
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

static void upload(CachedPicture *slot, SDL_Renderer *renderer, const Sprite *sprite, float scale)
{
    drop_texture(slot);
    slot->scale = scale;
    const Image *image = &sprite->image;
    if (image->width == 0 || image->height == 0)
        return;
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STATIC, image->width, image->height);
    SDL_UpdateTexture(texture, NULL, image->pixels, image->width * (int)sizeof *image->pixels);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    slot->picture =
        (Picture){texture, image->width, image->height, sprite->anchor_x, sprite->anchor_y};
}

void picture_cache_fill(CachedPicture *slot, SDL_Renderer *renderer, Sprite sprite, float scale)
{
    release(slot);
    slot->baked = sprite;
    slot->baked_scale = scale;
    upload(slot, renderer, &sprite, scale);
}

void picture_cache_stretch(CachedPicture *slot, SDL_Renderer *renderer, float scale)
{
    float stretch = scale / slot->baked_scale;
    Sprite rough = {image_stretch(&slot->baked.image, stretch),
                    (int)lroundf((float)slot->baked.anchor_x * stretch),
                    (int)lroundf((float)slot->baked.anchor_y * stretch)};
    upload(slot, renderer, &rough, scale);
    image_free(&rough.image);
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
