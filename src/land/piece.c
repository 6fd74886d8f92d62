#include "land/piece.h"

/* A Hermite curve: it leaves and arrives along the crossings' headings. */
static vec2s arm_point(Crossing from, Crossing to, float t)
{
    float tension = glms_vec2_distance(from.at, to.at);
    float s = 1 - t;
    vec2s at = glms_vec2_muladds(from.at, s * s * (1 + 2 * t),
                                 glms_vec2_scale(to.at, t * t * (1 + 2 * s)));
    return xy_moved(xy_moved(at, from.heading, tension * t * s * s), to.heading,
                    -tension * t * t * s);
}

static void draw_arm(Crossing from, Crossing to, StrokeList *strokes)
{
    Stroke stroke = {.b = from.at, .radius_b = from.radius};
    for (int i = 1; i <= STROKES_PER_ARM; i++) {
        float t = (float)i / STROKES_PER_ARM;
        stroke = (Stroke){stroke.b, arm_point(from, to, t), stroke.radius_b,
                          glm_lerp(from.radius, to.radius, t)};
        LIST_PUSH(strokes, stroke);
    }
}

void piece_draw(const Piece *piece, StrokeList *strokes)
{
    bool ends = piece->outflow == NO_SIDE;
    for (int side = 0; side < HEX_SIDES; side++) {
        if (!(piece->sides >> side & 1) || side == piece->outflow)
            continue;
        Crossing in = piece->crossings[side];
        Crossing end = {piece->source, xy_towards(in.at, piece->source), in.radius};
        draw_arm(in, ends ? end : piece->crossings[piece->outflow], strokes);
    }
    if (!ends && piece->sides == 1U << piece->outflow) {
        Crossing out = piece->crossings[piece->outflow];
        Crossing spring = {piece->source, xy_towards(piece->source, out.at), piece->source_radius};
        draw_arm(spring, out, strokes);
    }
}
