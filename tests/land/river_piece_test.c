#include "land/river_piece.h"
#include "support/support.h"

#define CLOSE 1e-4F

/* A crossing somewhere along a side of a tile of size 1 at the origin, a little askew. */
static SideCrossing random_crossing(Random *random, int side, bool leaves)
{
    vec2s normal = hex_side_normal(side);
    vec2s along = VEC2(-normal.y, normal.x);
    SideCrossing crossing = {.radius = random_between(random, 0.1F, 0.5F)};
    crossing.at =
        xy_moved(glms_vec2_scale(normal, sqrtf(3) / 2), along, random_between(random, -0.2F, 0.2F));
    crossing.heading = glms_vec2_normalize(xy_moved(glms_vec2_scale(normal, leaves ? 1 : -1), along,
                                                    random_between(random, -0.3F, 0.3F)));
    return crossing;
}

/* How many strokes start or end on the crossing with its width and about its heading. */
static int strokes_meeting(const StrokeList *strokes, SideCrossing crossing, bool leaves)
{
    int count = 0;
    for (int i = 0; i < strokes->count; i++) {
        Stroke stroke = strokes->items[i];
        count += glms_vec2_distance(leaves ? stroke.b : stroke.a, crossing.at) < CLOSE &&
                 fabsf((leaves ? stroke.radius_b : stroke.radius_a) - crossing.radius) < CLOSE &&
                 glms_vec2_dot(xy_towards(stroke.a, stroke.b), crossing.heading) > 0.8F;
    }
    return count;
}

static void assert_unbroken_and_inside(const StrokeList *strokes)
{
    for (int i = 0; i < strokes->count; i++) {
        if (i % STROKES_PER_ARM > 0)
            assert_true(glms_vec2_eqv(strokes->items[i].a, strokes->items[i - 1].b));
        for (int side = 0; side < HEX_SIDES; side++)
            assert_true(glms_vec2_dot(strokes->items[i].b, hex_side_normal(side)) <
                        sqrtf(3) / 2 + CLOSE);
    }
}

static void check_piece(Random *random, unsigned sides, int outflow)
{
    RiverPiece piece = {.sides = sides, .outflow = outflow, .source_radius = 0.05F};
    int inflows = 0;
    for (int side = 0; side < HEX_SIDES; side++) {
        piece.crossings[side] = random_crossing(random, side, side == outflow);
        inflows += (sides >> side & 1) && side != outflow;
    }
    StrokeList strokes = {0};
    river_piece_draw(&piece, &strokes);
    for (int side = 0; side < HEX_SIDES; side++)
        assert_int_equal(strokes_meeting(&strokes, piece.crossings[side], side == outflow),
                         side == outflow ? MAX(inflows, 1) : (int)(sides >> side & 1));
    assert_unbroken_and_inside(&strokes);
    LIST_FREE(&strokes);
}

TEST(all_63_pieces_meet_their_crossings_and_no_other_side)
{
    Random random = random_stream(1, 0);
    for (unsigned sides = 1; sides < 1U << HEX_SIDES; sides++)
        for (int outflow = NO_SIDE; outflow < HEX_SIDES; outflow++)
            if (outflow == NO_SIDE || sides >> outflow & 1)
                check_piece(&random, sides, outflow);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_63_pieces_meet_their_crossings_and_no_other_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
