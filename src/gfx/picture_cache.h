#ifndef GFX_PICTURE_CACHE_H
#define GFX_PICTURE_CACHE_H

/* The cache keeps baked textures by key, and drops those that have not been used for a while. */

#include "gfx/sheets.h"
#include "gfx/texture.h"

typedef struct {
    Texture *texture; /* This is NULL if there is nothing to see. */
    int width, height, anchor_x, anchor_y;
} Picture;

typedef struct {
    uint64_t key;
    Picture picture;
    float scale; /* The picture was last wanted at this scale. It is 0 until there is a picture. */
    float baked_scale;
    uint32_t last_used;
    int uses;      /* It was wanted this often in that frame. */
    Picture rough; /* This is a stretched copy, which stands in until it is baked again. */
    float rough_scale;
} CachedPicture;

/* A cache of all zeros is empty. */
typedef struct {
    CachedPicture *slots; /* They lie close together, as a frame waits for each that it reads. */
    int capacity, count;
    int *table; /* This hash table has twice that capacity. It counts the slots from 1. */
    uint32_t frame;
} PictureCache;

/* Finds a key's slot, or gives it an empty one. The pointer lasts until the next call. */
CachedPicture *picture_cache_slot(PictureCache *cache, uint64_t key);

/* Replaces a slot's picture with a sprite, which it takes. */
void picture_cache_fill(CachedPicture *slot, Sprite sprite, float scale);

void picture_cache_next_frame(PictureCache *cache);
void picture_cache_clear(PictureCache *cache);

#endif
