#include "ui/ornament.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "gfx/grain.h"
#include "gfx/vector.h"

enum { GRAIN_PIXELS = 128, QUARTER_TURN = 90, SIDES = 4, MOTIFS_A_TILE = 8 };

#define SHADE 0x40080410U

/* A motif is SVG elements, centred on x = 0, with the edge that it lies along at y = 0. */
typedef struct {
    const char *elements;
    float period;
    float outside, inside; /* It reaches this far above and below the edge. */
} Motif;

static const Motif HEMS[] = {
    [HEM_BEADS] = {.elements = "<circle cy='-2.4' r='4.6' fill='#080410' opacity='.3'/>"
                               "<circle cy='-1.4' r='4' fill='#8c2620'/>",
                   .period = 8,
                   .outside = 7,
                   .inside = 4},
    [HEM_SCALLOPS] = {.elements = "<circle cy='-2' r='6.4' fill='#080410' opacity='.3'/>"
                                  "<circle cy='-1.2' r='5.4' fill='#a62f23'/>",
                      .period = 10,
                      .outside = 9,
                      .inside = 5},
};

static const Motif STITCHES = {.elements = "<path d='M-8 0l3-2.2 3 2.2-3 2.2z' fill='#a62f23'/>"
                                           "<path d='M2 0l3-2.2 3 2.2-3 2.2z' fill='#b9a584'/>",
                               .period = 20,
                               .outside = 3,
                               .inside = 3};

static const Motif LOZENGES = {
    .elements = "<path d='M-8.5 0L0-6.6 8.5 0 0 6.6z' fill='#f0c35c'/>"
                "<path d='M-5.6 0L0-4.3 5.6 0 0 4.3z' fill='#6e1e1e'/>"
                "<path d='M-2.8 0L0-2.3 2.8 0 0 2.3zM8-4.4l2-1.8 2 1.8-2 1.8zM8 4.4l2-1.8 2 1.8-2 "
                "1.8z' fill='#fbf4e2'/>",
    .period = 20,
    .outside = 7,
    .inside = 7};

typedef struct {
    const Motif *motif;
    float length, size; /* The length is in points, of which a unit of the motif is `size`. */
    int turns;          /* It is turned clockwise by this many right angles. */
} MotifRow;

static Rect turned(Rect box, int turns)
{
    for (; turns > 0; turns--)
        box = (Rect){-box.y - box.h, box.x, box.h, box.w};
    return box;
}

/* A tile is a few motifs, each a whole number of pixels long, so that tiles join with no seam. */
typedef struct {
    const Motif *motif;
    int period_pixels, turns;
} MotifTile;

static Sprite bake_tile(Bake bake)
{
    const MotifTile *tile = bake.recipe;
    const Motif *motif = tile->motif;
    float length = MOTIFS_A_TILE * motif->period;
    char *elements = text_copy("");
    /* One more at each end reaches in from the neighbouring tile. */
    for (int i = -1; i <= MOTIFS_A_TILE; i++) {
        text_append(&elements, "<g transform='rotate(%d) translate(%f 0)'>%s</g>",
                    tile->turns * QUARTER_TURN, ((float)i + 0.5F) * motif->period - length / 2,
                    motif->elements);
    }
    Rect bounds = {-length / 2, -motif->outside, length, motif->outside + motif->inside};
    Sprite sprite = vector_bake(turned(bounds, tile->turns),
                                (float)tile->period_pixels / motif->period, elements);
    free(elements);
    return sprite;
}

/* Draws as many whole motifs as fit. */
static void draw_row(Canvas *canvas, vec2s middle, MotifRow row)
{
    int period = MAX(2, (int)lroundf(row.motif->period * row.size * canvas->scale));
    MotifTile tile = {.motif = row.motif, .period_pixels = period, .turns = row.turns};
    uint64_t key = hash_mix((uintptr_t)row.motif, (uint64_t)period * SIDES + (uint64_t)row.turns);
    Picture picture = canvas_pixel_picture(canvas, key, bake_tile, &tile);
    SDL_Rect centre = canvas_pixels(canvas, rect_around(middle, 0, 0));
    int length = (int)(row.length * canvas->scale) / period * period;
    int step = MOTIFS_A_TILE * period;
    bool upright = row.turns % 2;
    for (int done = 0; picture.texture && done < length; done += step) {
        int start = (upright ? centre.y : centre.x) - length / 2 + done;
        int shown = MIN(step, length - done);
        SDL_Rect place = {(upright ? centre.x : start + step / 2) - picture.anchor_x,
                          (upright ? start + step / 2 : centre.y) - picture.anchor_y, picture.width,
                          picture.height};
        SDL_Rect area = upright ? (SDL_Rect){place.x, start, place.w, shown}
                                : (SDL_Rect){start, place.y, shown, place.h};
        draw_list_copy(&canvas->list, picture.texture, place, pixels_shared(area, place),
                       SDL_ALPHA_OPAQUE);
    }
}

/* The rows stop `short_by` points from each corner. */
static void draw_round(Canvas *canvas, Rect box, const Motif *motif, float short_by)
{
    vec2s centre = rect_centre(box);
    const vec2s middles[SIDES] = {VEC2(centre.x, box.y), VEC2(box.x + box.w, centre.y),
                                  VEC2(centre.x, box.y + box.h), VEC2(box.x, centre.y)};
    for (int side = 0; side < SIDES; side++)
        draw_row(canvas, middles[side],
                 (MotifRow){.motif = motif,
                            .length = (side % 2 ? box.h : box.w) - 2 * short_by,
                            .size = 1,
                            .turns = side});
}

static Sprite bake_paper(Bake bake)
{
    Image image = image_create(GRAIN_PIXELS, GRAIN_PIXELS);
    for (int i = 0; i < GRAIN_PIXELS * GRAIN_PIXELS; i++)
        image.pixels[i] = *(const Colour *)bake.recipe;
    grain_add(&image);
    return (Sprite){.image = image};
}

/* The plain fill under the grain has no seams, so it hides the whole of what lies behind it. */
static void fill_with_paper(Canvas *canvas, Rect box, Colour paper)
{
    SDL_Rect all = canvas_pixels(canvas, box);
    Texture *tile =
        canvas_pixel_picture(canvas, hash_text(paper, "paper"), bake_paper, &paper).texture;
    canvas_fill_pixels(canvas, all, paper);
    for (int y = 0; tile && y < all.h; y += GRAIN_PIXELS) {
        for (int x = 0; x < all.w; x += GRAIN_PIXELS) {
            SDL_Rect place = {all.x + x, all.y + y, GRAIN_PIXELS, GRAIN_PIXELS};
            draw_list_copy(&canvas->list, tile, place, pixels_shared(place, all), SDL_ALPHA_OPAQUE);
        }
    }
}

void ornament_sheet(Canvas *canvas, Rect box, Colour paper, Hem hem)
{
    enum { STITCH_INSET = 7, STITCH_SHORT_BY = 14 };
    draw_round(canvas, box, &HEMS[hem], 0);
    vector_outline(canvas, rect_inset(box, -2, -2), 3, 3,
                   hem == HEM_BEADS ? 0xFF8C2620U : COLOUR_MADDER);
    fill_with_paper(canvas, box, paper);
    if (hem == HEM_BEADS)
        vector_outline(canvas, box, 1, 1, COLOUR_BRASS);
    else
        draw_round(canvas, rect_inset(box, STITCH_INSET, STITCH_INSET), &STITCHES, STITCH_SHORT_BY);
}

typedef struct {
    int turns;
    Colour lace, paper;
} LaceFan;

static Sprite bake_fan(Bake bake)
{
    static const char PETAL[] = "M17 0Q33-7 45 0Q33 7 17 0z";
    const LaceFan *fan = bake.recipe;
    char *elements = text_format(
        "<g transform='rotate(%d) scale(.0125)'><path fill='#%06x' d='M0 0H54a7 7 0 0 1-1 14a7 7 0 "
        "0 1-5 13a7 7 0 0 1-4 8Q56 42 58 58Q42 56 35 44a7 7 0 0 1-8 4a7 7 0 0 1-13 5a7 7 0 0 "
        "1-14 1z'/><g fill='#%06x'><path d='%s' transform='rotate(13)'/><path d='%s' "
        "transform='rotate(34)'/><path d='%s' transform='rotate(56)'/><path d='%s' "
        "transform='rotate(77)'/><path d='M39 39l10 4 3 9-9-3z'/><circle cx='52' cy='7' r='2.4'/>"
        "<circle cx='49' cy='20' r='2.4'/><circle cx='7' cy='52' r='2.4'/><circle cx='20' cy='49' "
        "r='2.4'/></g></g>",
        fan->turns * QUARTER_TURN, colour_rgb(fan->lace), colour_rgb(fan->paper), PETAL, PETAL,
        PETAL, PETAL);
    Sprite sprite = vector_bake(turned((Rect){0, 0, 1, 1}, fan->turns), bake.scale, elements);
    free(elements);
    return sprite;
}

void ornament_corners(Canvas *canvas, Rect box, float size, Colour lace, Colour paper)
{
    const float drawn_share = 0.75F;
    const vec2s corners[SIDES] = {VEC2(box.x, box.y), VEC2(box.x + box.w, box.y),
                                  VEC2(box.x + box.w, box.y + box.h), VEC2(box.x, box.y + box.h)};
    for (int i = 0; i < SIDES; i++) {
        LaceFan fan = {.turns = i, .lace = lace, .paper = paper};
        uint64_t key = hash_mix(hash_text((uint64_t)lace << 32 | paper, "fan"),
                                (uint64_t)size * SIDES + (uint64_t)i);
        canvas_put(canvas, canvas_picture(canvas, key, size / drawn_share, bake_fan, &fan),
                   corners[i], 1);
    }
}

void ornament_band(Canvas *canvas, Rect box)
{
    const float motif_room = 19;
    bool upright = box.h > box.w;
    float thickness = fminf(box.w, box.h);
    canvas_fill(canvas, box, COLOUR_WINE);
    draw_row(canvas, rect_centre(box),
             (MotifRow){.motif = &LOZENGES,
                        .length = fmaxf(box.w, box.h),
                        .size = thickness / motif_room,
                        .turns = upright});
    vector_outline(canvas, box, 1, thickness / motif_room, COLOUR_BRASS);
}

void ornament_stitches(Canvas *canvas, Rect box)
{
    draw_row(canvas, rect_centre(box), (MotifRow){.motif = &STITCHES, .length = box.w, .size = 1});
}

void ornament_star(Canvas *canvas, vec2s centre, bool filled)
{
    enum { OUTER = 24, INNER = 17 };
    vector_icon(canvas, "star", centre, OUTER, COLOUR_BARK);
    vector_icon(canvas, "star", centre, INNER, filled ? COLOUR_GOLD : COLOUR_LINEN);
}

/* An end is drawn 60 units high, with the cloth to the left of x = 0. */
static void draw_sash_end(Canvas *canvas, vec2s at, float height, int way, Colour cloth)
{
    enum { UNITS = 60 };
    Picture end = vector_picture(
        canvas, rect_around(VEC2(0, 0), 104 * height / UNITS, 72 * height / UNITS), 1,
        "<g transform='scale(%f %f)'><path fill='#%06x' d='M20-29Q36-29 49-24Q36-22 22-22Q38-20 "
        "47-14Q36-14 22-15Q38-12 50-5Q36-6 22-7Q38-4 47 3Q36 2 22 0Q38 4 50 12Q36 10 22 8Q38 12 47 "
        "20Q36 18 22 15Q38 20 49 29Q36 27 22 22Q34 28 42 35Q30 32 20 29z'/>"
        "<path d='M0-30H22V30H0z' fill='#f3e8cf'/><path d='M3-30V30M19-30V30' stroke='#a62f23' "
        "stroke-width='1.4' stroke-linecap='butt'/><path d='M11-28l6 9-6 9-6-9zM11-9l6 9-6 9-6-9z"
        "M11 10l6 9-6 9-6-9z' fill='#a62f23'/><path d='M11-23l2.6 4-2.6 4-2.6-4zM11-4l2.6 "
        "4-2.6 4-2.6-4zM11 15l2.6 4-2.6 4-2.6-4z' fill='#f3e8cf'/></g>",
        (float)way * height / UNITS, height / UNITS,
        colour_rgb(colour_mix(cloth, COLOUR_LINEN, 0.1F)));
    canvas_put(canvas, end, at, 1);
}

Rect ornament_sash(Canvas *canvas, Rect box, Colour cloth)
{
    Rect middle = rect_inset(box, 0.85F * box.h, 0);
    Rect woven = rect_inset(middle, -box.h / 3, 0);
    canvas_fill(canvas, (Rect){woven.x + 2, woven.y + 3, woven.w, woven.h}, SHADE);
    fill_with_paper(canvas, rect_inset(middle, -1, 0), cloth);
    Rect lines = rect_inset(middle, 0, roundf(box.h / 14));
    canvas_fill(canvas, rect_cut_top(&lines, 1.4F), COLOUR_GOLD);
    canvas_fill(canvas, rect_cut_bottom(&lines, 1.4F), COLOUR_GOLD);
    float y = rect_centre(box).y;
    draw_sash_end(canvas, VEC2(middle.x, y), box.h, -1, cloth);
    draw_sash_end(canvas, VEC2(middle.x + middle.w, y), box.h, 1, cloth);
    return rect_inset(middle, box.h / 4, 0);
}

typedef struct {
    float radius;
    Colour rim, face;
} Medallion;

static Sprite bake_medallion(Bake bake)
{
    const Medallion *medallion = bake.recipe;
    float radius = medallion->radius;
    float bead = fmaxf(2.6F, radius / 11);
    int beads = (int)(2 * GLM_PIf * radius / (1.7F * bead));
    char *path = text_format("M%f 0", radius);
    for (int i = 1; i <= beads; i++) {
        float angle = 2 * GLM_PIf * (float)i / (float)beads;
        text_append(&path, "A%f %f 0 0 1 %f %f", bead, bead, radius * cosf(angle),
                    radius * sinf(angle));
    }
    char *elements =
        text_format("<path d='%sz' transform='translate(.6 1.6)' fill='#080410' opacity='.5'/>"
                    "<path d='%sz' fill='#%06x'/><circle r='%f' fill='#%06x' stroke='#6e1e1e' "
                    "stroke-width='%f'/>",
                    path, path, colour_rgb(medallion->rim), radius - 0.9F * bead,
                    colour_rgb(medallion->face), 0.7F * bead);
    float side = 2 * (radius + bead + 2);
    Sprite sprite = vector_bake(rect_around(VEC2(0, 0), side, side), bake.scale, elements);
    free(elements);
    free(path);
    return sprite;
}

void ornament_medallion(Canvas *canvas, vec2s centre, float radius, Colour rim, Colour face)
{
    Medallion medallion = {.radius = radius, .rim = rim, .face = face};
    uint64_t key = hash_mix(hash_text((uint64_t)rim << 32 | face, "medallion"), (uint64_t)radius);
    canvas_put(canvas, canvas_picture(canvas, key, 1, bake_medallion, &medallion), centre, 1);
}

static void draw_if_in_view(Canvas *canvas, vec2s centre, float radius, Colour colour)
{
    if (rect_holds(rect_inset(canvas->bounds, -radius, -radius), centre))
        vector_disc(canvas, centre, radius, colour);
}

/* The scallops are discs, so close together that they hide the steps of the rows between them. */
void ornament_rosette(Canvas *canvas, vec2s centre, float radius, float scallop, Colour colour)
{
    int steps = (int)ceilf(GLM_PIf * radius / (1.35F * scallop));
    for (int shadow = 1; shadow >= 0; shadow--) {
        vec2s last = VEC2(0, -radius);
        for (int i = 0; i <= steps; i++) {
            float angle = GLM_PIf * (float)i / (float)steps;
            vec2s at = VEC2(radius * sinf(angle), -radius * cosf(angle));
            for (int way = -1; way <= 1; way += 2)
                draw_if_in_view(
                    canvas, VEC2(centre.x + (float)way * at.x, centre.y + at.y + (float)shadow),
                    scallop + 2 * (float)shadow, shadow ? colour_faded(SHADE, 0.5F) : colour);
            float half = fminf(last.x, at.x);
            if (!shadow)
                canvas_fill(canvas,
                            rect_between(VEC2(centre.x - half, centre.y + last.y),
                                         VEC2(centre.x + half, centre.y + at.y)),
                            colour);
            last = at;
        }
    }
}
