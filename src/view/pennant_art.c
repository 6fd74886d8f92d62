#include "view/pennant_art.h"

#include "base/number.h"
#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "view/numerals.h"

enum { TURNS = 24, TAIL = 19, NOTCH = 4, POINT = 13, SECOND_POINT = 8, NUMBER_SIZE = 16 };

#define LINEN 0xFFFAF0U
#define GILT 0xFFE7A8U

typedef struct {
    PennantLook look;
    int turn, digits;
} Cloth;

/* The middle of the cloth just fits the upright number, whichever way it is turned. */
static Sprite bake_cloth(Bake bake)
{
    const Cloth *cloth = bake.recipe;
    const Arms *arms = cloth->look.arms;
    int degrees = cloth->turn * 360 / TURNS;
    vec2s way = VEC2(cosf(glm_rad((float)degrees)), sinf(glm_rad((float)degrees)));
    float number = 4.2F * (float)cloth->digits;
    float half = number * fabsf(way.x) + 5.5F * fabsf(way.y) + 2.5F;
    float wide = fmaxf(9.5F, number * fabsf(way.y) + 4.5F * fabsf(way.x) + 1.5F);
    float tail = half + TAIL;
    float tip = half + POINT + wide / 4;
    Phrase end = phrase("M%.1f %.1fL%.1f-10.5L%.1f 0L%.1f 10.5L%.1f %.1f", -half, -wide,
                        -tail - NOTCH, -tail, -tail - NOTCH, -half, wide);
    Phrase point = phrase("%.1f %.1fL%.1f 0L%.1f %.1fZ", half, wide, tip, half, -wide);
    char *svg = text_format(
        "<path d='%sL%s' transform='translate(1 3) rotate(%d)' fill='#10181c' opacity='.4'/>"
        "<g transform='rotate(%d)' stroke='#1f1a19' stroke-width='3.2'>"
        "<g transform='translate(%d)'><path d='M%s'/><path d='M%s' fill='#%06x' stroke='none'/></g>"
        "<path d='%sL%s'/><path d='%sL%s' fill='#%06x' stroke='none'/>"
        "<path d='%sZM%s' fill='#%06x' stroke='#fffaf0' stroke-width='.9'/></g>"
        "<path d='%s' transform='translate(%.1f %.1f) scale(.42)' fill='#%06x'/>",
        end.text, point.text, degrees, degrees, cloth->look.merged ? SECOND_POINT : 0, point.text,
        point.text, LINEN, end.text, point.text, end.text, point.text,
        cloth->look.gilded ? GILT : LINEN, end.text, point.text, colour_rgb(arms->colour),
        arms->shape, -way.x * (half + TAIL / 2.0F), -way.y * (half + TAIL / 2.0F),
        colour_rgb(arms->ink));
    float reach = tip + SECOND_POINT + 4;
    Sprite sprite = vector_bake(rect_around(VEC2(0, 0), 2 * (reach * fabsf(way.x) + wide + 4),
                                            2 * (reach * fabsf(way.y) + wide + 6)),
                                bake.scale, svg);
    free(svg);
    SDL_Point cut = image_trim(&sprite.image);
    sprite.anchor_x -= cut.x;
    sprite.anchor_y -= cut.y;
    return sprite;
}

void pennant_draw(Canvas *canvas, vec2s centre, PennantLook look, float opacity)
{
    Phrase number = short_amount(look.warriors);
    int turn = (int)lroundf(look.angle / (2 * GLM_PIf) * TURNS) % TURNS;
    Cloth cloth = {.look = look,
                   .turn = (turn + TURNS) % TURNS,
                   .digits = MAX((int)SDL_utf8strlen(number.text), 2)};
    int shape = ((cloth.turn * 16 + cloth.digits) * 2 + look.merged) * 2 + look.gilded;
    uint64_t key = hash_mix(hash_text(look.arms->colour, "pennant"),
                            (uint64_t)shape << 16 | (uint64_t)(100 * look.size));
    canvas_put(canvas, canvas_picture(canvas, key, look.size, bake_cloth, &cloth), centre, opacity);
    text_draw_at(canvas, centre, number.text,
                 BOLD(NUMBER_SIZE * look.size, colour_faded(COLOUR_INK, opacity), ALIGN_CENTRE));
}
