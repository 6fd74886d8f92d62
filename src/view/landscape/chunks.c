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

SDL_Texture *opaque_texture(SDL_Renderer *renderer, Image image)
{
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STATIC, image.width, image.height);
    SDL_UpdateTexture(texture, NULL, image.pixels, image.width * (int)sizeof *image.pixels);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return texture;
}

static SDL_Texture *halved_texture(SDL_Renderer *renderer, const uint32_t *pixels)
{
    const uint32_t quarters = 0xFCFCFCFCU; /* So that the four bytes of a sum never carry. */
    Image half = image_create(CHUNK_SIDE / 2, CHUNK_SIDE / 2);
    for (int y = 0; y < CHUNK_SIDE; y++)
        for (int x = 0; x < CHUNK_SIDE; x++)
            half.pixels[y / 2 * half.width + x / 2] += (pixels[y * CHUNK_SIDE + x] & quarters) / 4;
    SDL_Texture *texture = opaque_texture(renderer, half);
    image_free(&half);
    return texture;
}

void chunks_add(Chunks *chunks, SDL_Renderer *renderer, const Painting *painting)
{
    Chunk chunk = {.place = {painting->key.column, painting->key.row}};
    if (painting->key.scale != chunks->scale || chunks_find(chunks, chunk.place))
        return;
    if (chunks->halved) {
        chunk.texture = halved_texture(renderer, painting->pixels);
    } else {
        chunk.texture = opaque_texture(renderer, (Image){CHUNK_SIDE, CHUNK_SIDE, painting->pixels});
        if (painting->open_water)
            chunk.open_water = memory_copy(painting->open_water, WATER_BYTES, 1);
    }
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
        inside += SDL_PointInRect(&chunks->list.items[i].place, &places) ? 1 : 0;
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

/* One axis of a copy: which texels to take, and which pixels of the window they go to. */
typedef struct {
    int from, from_size, to, to_size;
} Span;

/* Takes only the texels that fall in the window, as the software renderer would stretch them
 * all. Neighbours round the side that they share alike, so no gap opens between them. */
static Span span_of(int place, int texels, double side, double origin, int window)
{
    double texel = side / texels;
    int first = (int)fmax(place * texels, floor(-origin / texel));
    int end = (int)fmin((place + 1) * texels, ceil((window + 1 - origin) / texel));
    int to = (int)floor(origin + first * texel);
    return (Span){first - place * texels, end - first, to, (int)floor(origin + end * texel) - to};
}

void chunks_draw(const Chunks *chunks, SDL_Renderer *renderer, const Camera *camera)
{
    vec2s origin = camera_origin(camera);
    int texels = chunks->halved ? CHUNK_SIDE / 2 : CHUNK_SIDE;
    for (int i = 0; i < chunks->list.count; i++) {
        const Chunk *chunk = &chunks->list.items[i];
        float side = side_on_screen(chunks, camera);
        Span x = span_of(chunk->place.x, texels, side, origin.x, camera->width);
        Span y = span_of(chunk->place.y, texels, side, origin.y, camera->height);
        if (x.to_size > 0 && y.to_size > 0)
            SDL_RenderCopy(renderer, chunk->texture,
                           &(SDL_Rect){x.from, y.from, x.from_size, y.from_size},
                           &(SDL_Rect){x.to, y.to, x.to_size, y.to_size});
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
