#include "view/heraldry.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "view/numerals.h"

#define PALE 0xFFFFFAF0U

const Arms ARMS[BANNER_COUNT + 1] = {
    [BANNER_BLUE] = {0xFF2277E0, PALE, 0xFF6FB2FF,
                     "M-14.5-13H14.5V-3C14.5 7 7 13 0 19C-7 13-14.5 7-14.5-3Z"},
    [BANNER_RED] = {0xFFD93A26, PALE, 0xFFFF7A62, "M0-19L21.5 0L0 19L-21.5 0Z"},
    [BANNER_PURPLE] = {0xFF65267F, PALE, 0xFFC78AE8,
                       "M-16.5 0A16.5 16.5 0 0 1 16.5 0A16.5 16.5 0 0 1-16.5 0Z"},
    [BANNER_ORANGE] = {0xFFFFA01E, COLOUR_INK, 0xFFFFB54D, "M0-20L20-3H13V13H-13V-3H-20Z"},
    [BANNER_TEAL] = {0xFF35DCCB, COLOUR_INK, 0xFF5FEBDC,
                     "M-18-18L-8-10L0-19L8-10L18-18L12 12H-12Z"},
    [BANNER_BLACK] = {0xFF2A2B33, PALE, 0xFFA6A8A4, "M-18-14H18Q7 0 18 14H-18Q-7 0-18-14Z"},
    [ARMS_WILD] =
        {0xFFD0CAB8, COLOUR_INK, 0xFFD0CAB8,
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
    return amount < 100 ? 100 : amount < 1000 ? 130 : 165;
}

float badge_width(int64_t amount, float size)
{
    return 0.38F * (float)widening_percent(amount) * size;
}

/* Whole numbers keep the drawing's text, which is its key, quick to make. */
static void draw_shape(Canvas *canvas, vec2s centre, const Arms *arms, int widening, float size)
{
    int percent = (int)(size * 100);
    Rect bounds = rect_around(VEC2(0, 0), 0.5F * (float)widening, 48);
    Picture picture = vector_picture(
        canvas, bounds, (float)percent / 100,
        "<g id='%d' transform='scale(%de-2 1)'>"
        "<path d='%s' transform='translate(.6 1.8)' stroke='#10181c' stroke-width='5' "
        "opacity='.3'/>"
        "<path d='%s' stroke='#1f1a19' stroke-width='5'/>"
        "<path d='%s' fill='#%06x' stroke='#f3e8cf' stroke-width='1.9'/></g>",
        percent, widening, arms->shape, arms->shape, arms->shape, colour_rgb(arms->colour));
    canvas_put(canvas, picture, centre, 1);
}

void badge_draw(Canvas *canvas, vec2s centre, const Arms *arms, int64_t amount, float size)
{
    draw_shape(canvas, centre, arms, widening_percent(amount), size);
    float type_size = (amount < 100 ? 18.5F : 17) * size;
    text_draw_at(canvas, centre, short_amount(amount).text,
                 BOLD(type_size, arms->ink, ALIGN_CENTRE));
}

void emblem_draw(Canvas *canvas, vec2s centre, const Arms *arms, float size)
{
    draw_shape(canvas, centre, arms, 100, size);
}
