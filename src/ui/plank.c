#include "ui/plank.h"

#include "base/memory.h"
#include "base/random.h"
#include "gfx/grain.h"
#include "gfx/vector.h"

enum { SHADOW_ROOM = 4, CHAMFER = 4, NOTCH_PERIOD = 9, LEAST_NOTCHED_HEIGHT = 40 };

typedef struct {
    Plank plank;
    float width, height;
} PlankRecipe;

/* Returns the outline, `inset` points within the board's edge, about its centre. */
static Phrase outline(const PlankRecipe *recipe, float inset)
{
    float x = recipe->width / 2 - inset;
    float y = recipe->height / 2 - inset;
    if (!recipe->plank.pointed)
        return phrase("M%f %fl%d %dH%fl%d %dV%fl%d %dH%fl%d %dz", -x, CHAMFER - y, CHAMFER,
                      -CHAMFER, x - CHAMFER, CHAMFER, CHAMFER, y - CHAMFER, -CHAMFER, CHAMFER,
                      CHAMFER - x, -CHAMFER, -CHAMFER);
    float shoulder = x - fminf(0.62F * y, 15);
    float waist = (2 * shoulder + x) / 3;
    return phrase("M%f 0Q%f %f %f %fH%fQ%f %f %f 0Q%f %f %f %fH%fQ%f %f %f 0z", -x, -waist,
                  -0.4F * y, -shoulder, -y, shoulder, waist, -0.4F * y, x, waist, 0.4F * y,
                  shoulder, y, -shoulder, -waist, 0.4F * y, -x);
}

/* Returns the path of the chips that are cut from the top edge, for the caller to free. */
static char *notches(const PlankRecipe *recipe)
{
    bool notched = recipe->plank.pointed && recipe->height >= LEAST_NOTCHED_HEIGHT;
    int count = notched ? (int)((recipe->width - recipe->height) / NOTCH_PERIOD) : 0;
    char *path = text_format("M%f %f", -(float)count * NOTCH_PERIOD / 2, 3 - recipe->height / 2);
    for (int i = 0; i < count; i++)
        text_append(&path, "h1l3.5 4l3.5-4h1");
    return path;
}

static Phrase studs(const PlankRecipe *recipe)
{
    float x = recipe->width / 2 - 0.34F * fminf(recipe->height, 50);
    if (!recipe->plank.studded)
        return (Phrase){""};
    return phrase("<path d='M%f-5l5 5-5 5-5-5zM%f-5l5 5-5 5-5-5z' fill='#%06x' stroke='#%06x' "
                  "stroke-width='1.8'/>",
                  -x, x, colour_rgb(colour_mix(recipe->plank.wood, COLOUR_INK, 0.4F)),
                  colour_rgb(recipe->plank.trim));
}

static Sprite bake_plank(Bake bake)
{
    const PlankRecipe *recipe = bake.recipe;
    Plank plank = recipe->plank;
    Phrase edge = outline(recipe, plank.focused ? 0.5F : 1);
    char *chips = notches(recipe);
    char *elements = text_format(
        "<linearGradient id='w' x1='0%%' y1='0%%' x2='0%%' y2='100%%' "
        "gradientUnits='objectBoundingBox'>"
        "<stop stop-color='#%06x'/><stop offset='1' stop-color='#%06x'/></linearGradient>"
        "<path d='%s' transform='translate(.8 2.6)' fill='#080410' opacity='.45'/>"
        "<path d='%s' fill='url(#w)' stroke='#%06x' stroke-width='%f'/>"
        "<g fill='#%06x'><path d='%sz'/><path d='%sz' transform='scale(1 -1)'/></g>%s",
        colour_rgb(plank.wood), colour_rgb(colour_mix(plank.wood, COLOUR_INK, 0.2F)), edge.text,
        edge.text, colour_rgb(plank.trim), plank.focused ? 3 : 1.5,
        colour_rgb(colour_mix(plank.wood, plank.trim, 0.4F)), chips, chips, studs(recipe).text);
    Rect bounds = rect_around(VEC2(0, 0), recipe->width, recipe->height);
    Sprite sprite =
        vector_bake(rect_inset(bounds, -SHADOW_ROOM, -SHADOW_ROOM), bake.scale, elements);
    grain_add(&sprite.image);
    free(elements);
    free(chips);
    return sprite;
}

void plank_draw(Canvas *canvas, Rect box, Plank plank)
{
    PlankRecipe recipe = {.plank = plank, .width = roundf(box.w), .height = roundf(box.h)};
    uint64_t size = (uint64_t)(int)recipe.width << 32 | (uint32_t)(int)recipe.height;
    uint64_t key = hash_mix(hash_mix((uint64_t)plank.wood << 32 | plank.trim, size),
                            4U * plank.pointed + 2U * plank.studded + plank.focused);
    canvas_put(canvas, canvas_picture(canvas, key, 1, bake_plank, &recipe), rect_centre(box), 1);
}
