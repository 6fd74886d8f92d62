#include "view/land_painting/chunks.h"

static void release(Chunk *chunk)
{
    texture_release(chunk->texture);
    free(chunk->coverings);
    dyed_chunk_free(&chunk->dyed);
}

static void drop(Chunks *chunks, int index)
{
    release(&chunks->list.items[index]);
    chunks->list.items[index] = chunks->list.items[--chunks->list.count];
}

void chunks_clear(Chunks *chunks)
{
    for (int i = 0; i < chunks->list.count; i++)
        release(&chunks->list.items[i]);
    LIST_FREE(&chunks->list);
    chunks->scale = 0;
}

static Texture *halved_texture(const uint32_t *pixels)
{
    const uint32_t quarters = 0xFCFCFCFCU; /* So that the four bytes of a sum never carry. */
    Image half = image_create(CHUNK_SIDE / 2, CHUNK_SIDE / 2);
    for (int y = 0; y < half.height; y++) {
        for (int x = 0; x < half.width; x++) {
            const uint32_t *four = pixels + 2 * (y * CHUNK_SIDE + x);
            half.pixels[y * half.width + x] =
                0xFF000000U |
                ((four[0] & quarters) / 4 + (four[1] & quarters) / 4 +
                 (four[CHUNK_SIDE] & quarters) / 4 + (four[CHUNK_SIDE + 1] & quarters) / 4);
        }
    }
    return texture_create(half);
}

ChunkKey chunks_key(const Chunks *chunks, SDL_Point place)
{
    return (ChunkKey){
        .scale = chunks->scale,
        .corner = {chunks->grid.x + place.x * CHUNK_SIDE, chunks->grid.y + place.y * CHUNK_SIDE}};
}

/* Returns the place of the chunk that holds a pixel of the map, and the pixel within it. */
static SDL_Point place_of(const Chunks *chunks, SDL_Point pixel, SDL_Point *within)
{
    pixel = (SDL_Point){pixel.x - chunks->grid.x, pixel.y - chunks->grid.y};
    *within = (SDL_Point){pixel.x & (CHUNK_SIDE - 1), pixel.y & (CHUNK_SIDE - 1)};
    return (SDL_Point){(pixel.x - within->x) / CHUNK_SIDE, (pixel.y - within->y) / CHUNK_SIDE};
}

void chunks_add(Chunks *chunks, const Painting *painting)
{
    SDL_Point within;
    Chunk chunk = {.place = place_of(chunks, painting->key.corner, &within),
                   .fires = painting->fires};
    const Chunk *old = chunks_find(chunks, chunk.place);
    if (!chunk_key_equal(painting->key, chunks_key(chunks, chunk.place)) ||
        (old && old->fires == chunk.fires))
        return;
    if (old)
        drop(chunks, (int)(old - chunks->list.items));
    chunk.texture = chunks->halved ? halved_texture(painting->texture->image.pixels)
                                   : texture_hold(painting->texture);
    chunk.coverings = memory_copy(painting->coverings, COVERING_BYTES, 1);
    LIST_PUSH(&chunks->list, chunk);
}

const Chunk *chunks_find(const Chunks *chunks, SDL_Point place)
{
    for (int i = 0; i < chunks->list.count; i++)
        if (chunks->list.items[i].place.x == place.x && chunks->list.items[i].place.y == place.y)
            return &chunks->list.items[i];
    return NULL;
}

static float side_on_screen(const Chunks *chunks, const Camera *camera)
{
    return CHUNK_SIDE * (camera->scale / chunks->scale);
}

static vec2s grid_on_screen(const Chunks *chunks, const Camera *camera)
{
    return glms_vec2_muladds(VEC2(chunks->grid.x, chunks->grid.y), camera->scale / chunks->scale,
                             camera_origin(camera));
}

SDL_Rect chunks_in_view(const Chunks *chunks, const Camera *camera, int margin)
{
    if (chunks->scale == 0)
        return (SDL_Rect){0};
    vec2s origin = grid_on_screen(chunks, camera);
    float side = side_on_screen(chunks, camera);
    int left = floor_int(((float)-margin - origin.x) / side);
    int top = floor_int(((float)-margin - origin.y) / side);
    int right = floor_int(((float)(camera->width - 1 + margin) - origin.x) / side);
    int bottom = floor_int(((float)(camera->height - 1 + margin) - origin.y) / side);
    return (SDL_Rect){left, top, right - left + 1, bottom - top + 1};
}

bool chunks_cover(const Chunks *chunks, SDL_Rect places)
{
    int inside = 0;
    for (int i = 0; i < chunks->list.count; i++)
        inside += SDL_PointInRect(&chunks->list.items[i].place, &places) ? 1 : 0;
    return inside > 0 && inside == places.w * places.h;
}

void chunks_keep_only(Chunks *chunks, SDL_Rect places)
{
    for (int i = chunks->list.count - 1; i >= 0; i--) {
        if (!SDL_PointInRect(&chunks->list.items[i].place, &places))
            drop(chunks, i);
    }
}

/* Neighbours round the side that they share alike, so no gap opens between them. */
static int edge_of(int place, double side, double origin)
{
    return (int)floor(origin + place * side);
}

static void close_gaps(WindowGaps *gaps, SDL_Rect filled)
{
    for (int i = gaps->count - 1; i >= 0; i--) {
        SDL_Rect gap = gaps->items[i];
        SDL_Rect cut = pixels_shared(gap, filled);
        if (SDL_RectEmpty(&cut))
            continue;
        gaps->items[i] = gaps->items[--gaps->count];
        SDL_Rect around[] = {{gap.x, gap.y, gap.w, cut.y - gap.y},
                             {gap.x, cut.y, cut.x - gap.x, cut.h},
                             {cut.x + cut.w, cut.y, gap.x + gap.w - cut.x - cut.w, cut.h},
                             {gap.x, cut.y + cut.h, gap.w, gap.y + gap.h - cut.y - cut.h}};
        for (int side = 0; side < COUNT_OF(around); side++)
            if (!SDL_RectEmpty(&around[side]))
                LIST_PUSH(gaps, around[side]);
    }
}

static Texture *texture_of(Chunk *chunk, ChunkKey key, const Territory *territory)
{
    if (!territory)
        return chunk->texture;
    PlainChunk plain = {
        .key = key, .picture = &chunk->texture->image, .coverings = chunk->coverings};
    dyed_chunk_follow(&chunk->dyed, plain, territory);
    return chunk->dyed.texture ? chunk->dyed.texture : chunk->texture;
}

void chunks_draw(Chunks *chunks, DrawList *list, const Camera *camera, const Territory *territory,
                 WindowGaps *gaps)
{
    WindowGaps before = *gaps;
    LIST_DETACH(&before);
    for (int i = 0; i < chunks->list.count; i++) {
        Chunk *chunk = &chunks->list.items[i];
        float side = side_on_screen(chunks, camera);
        vec2s origin = grid_on_screen(chunks, camera);
        int left = edge_of(chunk->place.x, side, origin.x);
        int top = edge_of(chunk->place.y, side, origin.y);
        SDL_Rect place = {left, top, edge_of(chunk->place.x + 1, side, origin.x) - left,
                          edge_of(chunk->place.y + 1, side, origin.y) - top};
        for (int gap = 0; gap < before.count; gap++)
            if (SDL_HasIntersection(&place, &before.items[gap]))
                draw_list_copy(list, texture_of(chunk, chunks_key(chunks, chunk->place), territory),
                               place, before.items[gap], SDL_ALPHA_OPAQUE);
        close_gaps(gaps, place);
    }
    LIST_FREE(&before);
}

bool chunks_show_water(const Chunks *chunks, SDL_Point pixel, const Chunk **near)
{
    SDL_Point within;
    SDL_Point place = place_of(chunks, pixel, &within);
    if (!*near || (*near)->place.x != place.x || (*near)->place.y != place.y)
        *near = chunks_find(chunks, place);
    return *near &&
           covering_at((*near)->coverings, within.y * CHUNK_SIDE + within.x) == COVERING_WATER;
}
