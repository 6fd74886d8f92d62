#include "view/landscape/chunks.h"

static void release(Chunk *chunk)
{
    SDL_DestroyTexture(chunk->texture);
    free(chunk->open_water);
}

void chunks_clear(Chunks *chunks)
{
    for (int i = 0; i < chunks->list.count; i++)
        release(&chunks->list.items[i]);
    LIST_FREE(&chunks->list);
    chunks->scale = 0;
}

void chunks_add(Chunks *chunks, SDL_Renderer *renderer, Painting painting)
{
    Chunk chunk = {.place = {painting.key.column, painting.key.row},
                   .open_water = painting.open_water};
    if (painting.key.scale == chunks->scale) {
        chunk.texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                          SDL_TEXTUREACCESS_STATIC, CHUNK_SIDE, CHUNK_SIDE);
        SDL_UpdateTexture(chunk.texture, NULL, painting.pixels, CHUNK_SIDE * sizeof(uint32_t));
        SDL_SetTextureScaleMode(chunk.texture, SDL_ScaleModeLinear);
        LIST_PUSH(&chunks->list, chunk);
    } else {
        free(painting.open_water);
    }
    free(painting.pixels);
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

SDL_Rect chunks_in_view(const Chunks *chunks, const Camera *camera, int margin)
{
    if (chunks->scale == 0)
        return (SDL_Rect){0};
    vec2s origin = camera_origin(camera);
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
        inside += SDL_PointInRect(&chunks->list.items[i].place, &places);
    return inside > 0 && inside == places.w * places.h;
}

void chunks_keep_only(Chunks *chunks, SDL_Rect places)
{
    for (int i = chunks->list.count - 1; i >= 0; i--) {
        if (!SDL_PointInRect(&chunks->list.items[i].place, &places)) {
            release(&chunks->list.items[i]);
            chunks->list.items[i] = chunks->list.items[--chunks->list.count];
        }
    }
}

void chunks_draw(const Chunks *chunks, SDL_Renderer *renderer, const Camera *camera)
{
    SDL_Rect view = chunks_in_view(chunks, camera, 0);
    vec2s origin = camera_origin(camera);
    for (int i = 0; i < chunks->list.count; i++) {
        const Chunk *chunk = &chunks->list.items[i];
        if (!SDL_PointInRect(&chunk->place, &view))
            continue;
        /* Neighbours round the side that they share alike, so no gap opens between them. */
        float side = side_on_screen(chunks, camera);
        SDL_Rect to = {.x = floor_int(origin.x + (float)chunk->place.x * side),
                       .y = floor_int(origin.y + (float)chunk->place.y * side)};
        to.w = floor_int(origin.x + (float)(chunk->place.x + 1) * side) - to.x;
        to.h = floor_int(origin.y + (float)(chunk->place.y + 1) * side) - to.y;
        SDL_RenderCopy(renderer, chunk->texture, NULL, &to);
    }
}

bool chunks_show_water(const Chunks *chunks, SDL_Point pixel)
{
    SDL_Point place = {floor_int((float)pixel.x / CHUNK_SIDE),
                       floor_int((float)pixel.y / CHUNK_SIDE)};
    const Chunk *chunk = chunks_find(chunks, place);
    int i = (pixel.y - place.y * CHUNK_SIDE) * CHUNK_SIDE + pixel.x - place.x * CHUNK_SIDE;
    return chunk && chunk->open_water && (chunk->open_water[i / 8] >> i % 8 & 1);
}
