#include "view/land_painting/chunks.h"

static void release(Chunk *chunk)
{
    if (--chunk->holders > 0)
        return;
    painting_free(&chunk->painting);
    dyeing_free(&chunk->dyeing);
    free(chunk);
}

static void drop(Chunks *chunks, int index)
{
    release(chunks->list.items[index]);
    chunks->list.items[index] = chunks->list.items[--chunks->list.count];
}

void chunks_clear(Chunks *chunks)
{
    for (int i = 0; i < chunks->list.count; i++)
        release(chunks->list.items[i]);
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

static uint8_t *halved_coverings(const uint8_t *coverings)
{
    enum { HALF = CHUNK_SIDE / 2, ROW_BYTES = CHUNK_SIDE / COVERINGS_IN_A_BYTE };
    uint8_t *half = NEW_ARRAY(uint8_t, COVERING_BYTES / 4);
    for (int y = 0; y < HALF; y++) {
        for (int x = 0; x < ROW_BYTES / 2; x++) {
            const uint8_t *two = coverings + 2 * (y * ROW_BYTES + x);
            half[y * ROW_BYTES / 2 + x] = (uint8_t)((two[0] & 0x03) | (two[0] >> 2 & 0x0C) |
                                                    (two[1] << 4 & 0x30) | (two[1] << 2 & 0xC0));
        }
    }
    return half;
}

void chunks_halve_one(Chunks *chunks, const Territory *territory)
{
    for (int i = 0; i < chunks->list.count; i++) {
        Chunk *chunk = chunks->list.items[i];
        Painting whole = chunk->painting;
        if (chunk->holders == 1 && whole.texture->image.width == CHUNK_SIDE) {
            dyeing_follow(&chunk->dyeing, &whole, NULL);
            chunk->painting.texture = halved_texture(whole.texture->image.pixels);
            chunk->painting.coverings = halved_coverings(whole.coverings);
            painting_free(&whole);
            /* Otherwise the frame that first showed them would have to dye them all. */
            dyeing_follow(&chunk->dyeing, &chunk->painting, territory);
            return;
        }
    }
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

/* Returns the count of chunks if none is there. */
static int index_of(const Chunks *chunks, SDL_Point place)
{
    int i = 0;
    while (i < chunks->list.count &&
           (chunks->list.items[i]->place.x != place.x || chunks->list.items[i]->place.y != place.y))
        i++;
    return i;
}

const Chunk *chunks_find(const Chunks *chunks, SDL_Point place)
{
    int index = index_of(chunks, place);
    return index < chunks->list.count ? chunks->list.items[index] : NULL;
}

static void offer(Chunks *chunks, Chunk *chunk)
{
    SDL_Point within;
    SDL_Point place = place_of(chunks, chunk->painting.key.corner, &within);
    const Chunk *old = chunks_find(chunks, place);
    if (!chunk_key_equal(chunk->painting.key, chunks_key(chunks, place)) ||
        (old && old->painting.fires == chunk->painting.fires))
        return;
    if (old)
        drop(chunks, index_of(chunks, place));
    chunk->place = place;
    chunk->holders++;
    LIST_PUSH(&chunks->list, chunk);
}

void chunks_add(Chunks *first, Chunks *second, Painting painting, const Territory *territory)
{
    Chunk *chunk = NEW(Chunk);
    *chunk = (Chunk){.painting = painting, .holders = 1};
    offer(first, chunk);
    if (second)
        offer(second, chunk);
    if (chunk->holders > 1)
        dyeing_follow(&chunk->dyeing, &chunk->painting, territory);
    release(chunk);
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
        inside += SDL_PointInRect(&chunks->list.items[i]->place, &places) ? 1 : 0;
    return inside > 0 && inside == places.w * places.h;
}

void chunks_keep_only(Chunks *chunks, SDL_Rect places)
{
    for (int i = chunks->list.count - 1; i >= 0; i--) {
        if (!SDL_PointInRect(&chunks->list.items[i]->place, &places))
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

void chunks_draw(Chunks *chunks, DrawList *list, const Camera *camera, const Territory *territory,
                 WindowGaps *gaps)
{
    WindowGaps before = *gaps;
    LIST_DETACH(&before);
    for (int i = 0; i < chunks->list.count; i++) {
        Chunk *chunk = chunks->list.items[i];
        float side = side_on_screen(chunks, camera);
        vec2s origin = grid_on_screen(chunks, camera);
        int left = edge_of(chunk->place.x, side, origin.x);
        int top = edge_of(chunk->place.y, side, origin.y);
        SDL_Rect place = {left, top, edge_of(chunk->place.x + 1, side, origin.x) - left,
                          edge_of(chunk->place.y + 1, side, origin.y) - top};
        for (int gap = 0; gap < before.count; gap++) {
            if (SDL_HasIntersection(&place, &before.items[gap])) {
                dyeing_follow(&chunk->dyeing, &chunk->painting, territory);
                draw_list_copy(list, chunk->painting.texture, place, before.items[gap],
                               SDL_ALPHA_OPAQUE);
            }
        }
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
    return *near && covering_at((*near)->painting.coverings, within.y * CHUNK_SIDE + within.x) ==
                        COVERING_WATER;
}
