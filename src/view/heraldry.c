#include "view/heraldry.h"

#include "base/language.h"
#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "view/numerals.h"

#define PALE 0xFFFFFAF0U

const Arms ARMS[BANNER_COUNT + 1] = {
    [BANNER_BLUE] = {.colour = 0xFF2277E0,
                     .ink = PALE,
                     .bright = 0xFF6FB2FF,
                     .shape = "M-14.5-13H14.5V-3C14.5 7 7 13 0 19C-7 13-14.5 7-14.5-3Z"},
    [BANNER_RED] = {.colour = 0xFFD93A26,
                    .ink = PALE,
                    .bright = 0xFFFF7A62,
                    .shape = "M0-19L21.5 0L0 19L-21.5 0Z"},
    [BANNER_PURPLE] = {.colour = 0xFF65267F,
                       .ink = PALE,
                       .bright = 0xFFC78AE8,
                       .shape = "M-16.5 0A16.5 16.5 0 0 1 16.5 0A16.5 16.5 0 0 1-16.5 0Z"},
    [BANNER_ORANGE] = {.colour = 0xFFFFA01E,
                       .ink = COLOUR_INK,
                       .bright = 0xFFFFB54D,
                       .shape = "M0-20L20-3H13V13H-13V-3H-20Z"},
    [BANNER_TEAL] = {.colour = 0xFF35DCCB,
                     .ink = COLOUR_INK,
                     .bright = 0xFF5FEBDC,
                     .shape = "M-18-18L-8-10L0-19L8-10L18-18L12 12H-12Z"},
    [BANNER_BLACK] = {.colour = 0xFF2A2B33,
                      .ink = PALE,
                      .bright = 0xFFA6A8A4,
                      .shape = "M-18-14H18Q7 0 18 14H-18Q-7 0-18-14Z"},
    [ARMS_WILD] =
        {.colour = 0xFFD0CAB8,
         .ink = COLOUR_INK,
         .bright = 0xFFD0CAB8,
         .shape =
             "M-10-9.5H10Q13-9.5 13-6.5V6.5Q13 9.5 10 9.5H-10Q-13 9.5-13 6.5V-6.5Q-13-9.5-10-9.5Z"},
};

const Arms *arms_of(const Level *level, int owner)
{
    return &ARMS[owner == WILD ? ARMS_WILD : level->tribes[owner].banner];
}

Colour arms_on_panel(const Arms *arms)
{
    return colour_mix(arms->colour, arms->bright, 0.3F);
}

Phrase owner_name(const Level *level, int owner)
{
    if (owner == WILD)
        return phrase("%s", tr("Wild"));
    const LevelTribe *tribe = &level->tribes[owner];
    Phrase from_id = phrase("%c%s", SDL_toupper(tribe->id[0]), tribe->id + 1);
    return phrase("%s", tr_story(tribe->name ? tribe->name : from_id.text));
}

static int widening_percent(int64_t amount)
{
    return amount < 100 ? 100 : amount < 1000 ? 122 : 158;
}

float badge_width(int64_t amount, float size)
{
    return 0.38F * (float)widening_percent(amount) * size;
}

typedef struct {
    const Arms *arms;
    int widening;
} BadgeShape;

static Sprite bake_shape(Bake bake)
{
    const BadgeShape *shape = bake.recipe;
    const char *path = shape->arms->shape;
    char *svg = text_format("<g transform='scale(%de-2 1)'>"
                            "<path d='%s' transform='translate(.6 1.8)' stroke='#10181c' "
                            "stroke-width='5' opacity='.3'/>"
                            "<path d='%s' stroke='#1f1a19' stroke-width='5'/>"
                            "<path d='%s' fill='#%06x' stroke='#f3e8cf' stroke-width='1.9'/></g>",
                            shape->widening, path, path, path, colour_rgb(shape->arms->colour));
    Sprite sprite =
        vector_bake(rect_around(VEC2(0, 0), 0.5F * (float)shape->widening, 48), bake.scale, svg);
    free(svg);
    return sprite;
}

static void draw_shape(Canvas *canvas, vec2s centre, const Arms *arms, int widening, float size)
{
    int percent = (int)(size * 100);
    BadgeShape shape = {.arms = arms, .widening = widening};
    uint64_t key = hash_mix(hash_text(arms->colour, "badge"), (uint64_t)(widening << 16 | percent));
    canvas_put(canvas, canvas_picture(canvas, key, (float)percent / 100, bake_shape, &shape),
               centre, 1);
}

void badge_draw(Canvas *canvas, vec2s centre, const Arms *arms, int64_t amount, float size)
{
    draw_shape(canvas, centre, arms, widening_percent(amount), size);
    float type_size = (amount < 100 ? 18.5F : 16.5F) * size;
    text_draw_at(canvas, centre, short_amount(amount).text,
                 BOLD(type_size, arms->ink, ALIGN_CENTRE));
}

void emblem_draw(Canvas *canvas, vec2s centre, const Arms *arms, float size)
{
    draw_shape(canvas, centre, arms, 100, size);
}
