#include "land/river_piece.h"

/* A Hermite curve: it leaves and arrives along the crossings' headings. */
static vec2s arm_point(SideCrossing from, SideCrossing to, float t)
{
    float tension = glms_vec2_distance(from.at, to.at);
    float s = 1 - t;
    vec2s at = glms_vec2_muladds(from.at, s * s * (1 + 2 * t),
                                 glms_vec2_scale(to.at, t * t * (1 + 2 * s)));
    return xy_moved(xy_moved(at, from.heading, tension * t * s * s), to.heading,
                    -tension * t * t * s);
}

static void draw_arm(SideCrossing from, SideCrossing to, StrokeList *strokes)
{
    Stroke stroke = {.b = from.at, .radius_b = from.radius};
    for (int i = 1; i <= STROKES_PER_ARM; i++) {
        float t = (float)i / STROKES_PER_ARM;
        stroke = (Stroke){stroke.b, arm_point(from, to, t), stroke.radius_b,
                          glm_lerp(from.radius, to.radius, t)};
        LIST_PUSH(strokes, stroke);
    }
}

void river_piece_draw(const RiverPiece *piece, StrokeList *strokes)
{
    bool ends = piece->outflow == NO_SIDE;
    for (int side = 0; side < HEX_SIDES; side++) {
        if (!(piece->sides >> side & 1) || side == piece->outflow)
            continue;
        SideCrossing in = piece->crossings[side];
        SideCrossing end = {piece->source, xy_towards(in.at, piece->source), in.radius};
        draw_arm(in, ends ? end : piece->crossings[piece->outflow], strokes);
    }
    if (!ends && piece->sides == 1U << piece->outflow) {
        SideCrossing out = piece->crossings[piece->outflow];
        SideCrossing spring = {piece->source, xy_towards(piece->source, out.at),
                               piece->source_radius};
        draw_arm(spring, out, strokes);
    }
}
