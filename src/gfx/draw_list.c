#include "gfx/draw_list.h"

void draw_list_clear(DrawList *list)
{
    for (int i = 0; i < list->draws.count; i++)
        texture_release(list->draws.items[i].texture);
    list->draws.count = 0;
}

void draw_list_free(DrawList *list)
{
    draw_list_clear(list);
    LIST_FREE(&list->draws);
}

static inline void add(DrawList *list, Draw draw)
{
    SDL_Rect view = list->view;
    draw.area =
        pixels_shared(pixels_moved(pixels_shared(draw.area, draw.place), view.x, view.y), view);
    draw.place = pixels_moved(draw.place, view.x, view.y);
    if (SDL_RectEmpty(&draw.area) || draw.colour >> 24 == 0)
        return;
    if (texture_hold(draw.texture) && draw.texture->serial == 0)
        draw.texture->serial = ++list->serials;
    LIST_PUSH(&list->draws, draw);
}

void draw_list_fill(DrawList *list, SDL_Rect area, Colour colour)
{
    add(list, (Draw){.colour = colour, .place = area, .area = area});
}

void draw_list_copy(DrawList *list, Texture *texture, SDL_Rect place, SDL_Rect area, Uint8 alpha)
{
    add(list,
        (Draw){.texture = texture, .colour = (Colour)alpha << 24, .place = place, .area = area});
}

void draw_list_crop(DrawList *list, int first, SDL_Rect box)
{
    int kept = first;
    for (int i = first; i < list->draws.count; i++) {
        Draw draw = list->draws.items[i];
        draw.area = pixels_shared(draw.area, box);
        if (SDL_RectEmpty(&draw.area))
            texture_release(draw.texture);
        else
            list->draws.items[kept++] = draw;
    }
    list->draws.count = kept;
}
