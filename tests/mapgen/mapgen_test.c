#include <math.h>
#include <string.h>

#include "base/number.h"
#include "level/waves.h"
#include "mapgen/mapgen.h"
#include "mapgen/plane.h"
#include "store/level_file.h"
#include "support/support.h"

typedef void Property(const Level *level, const MapRecipe *recipe);

static MapRecipe recipe_of(int64_t seed, int tribes, int vertices)
{
    MapRecipe recipe = mapgen_recipe(seed);
    recipe.tribes = tribes;
    recipe.vertices = vertices;
    return recipe;
}

/* Tries every small size, where the layouts are hardest to fit, and a few large ones. */
static void for_many_maps(Property *holds, WayToWin way, bool perils)
{
    int64_t seed = 0;
    for (int tribes = MIN_TRIBES; tribes <= MAX_TRIBES; tribes++) {
        for (int size = MAPGEN_MIN_VERTICES; size < 250; size += size < 48 ? 1 : 40) {
            MapRecipe recipe = recipe_of(seed++, tribes, size);
            recipe.way_to_win = way;
            recipe.leshy = recipe.rusalka = recipe.floods = perils;
            Level *level = mapgen_generate(&recipe);
            holds(level, &recipe);
            level_free(level);
        }
    }
}

#define PROPERTY(name)                                                                             \
    static Property name##_holds;                                                                  \
    TEST(name)                                                                                     \
    {                                                                                              \
        for_many_maps(name##_holds, WIN_BY_CONQUEST, false);                                       \
    }                                                                                              \
    static void name##_holds(const Level *level, const MapRecipe *recipe __attribute__((unused)))

static Point at(const Level *level, int vertex)
{
    return level->vertices.items[vertex].at;
}

static int home_of(const Level *level, int tribe)
{
    int home = 0;
    while (level->vertices.items[home].owner != tribe)
        home++;
    return home;
}

/* Returns the ticks from one vertex to each, keeping out of `shut`, or INT32_MAX. The caller frees
 * them. */
static int *walks_from(const Level *level, int from, int shut)
{
    int *ticks = NEW_ARRAY(int, level->vertices.count);
    for (int v = 0; v < level->vertices.count; v++)
        ticks[v] = v == from ? 0 : INT32_MAX;
    for (bool changed = true; changed;) {
        changed = false;
        for (int v = 0; v < level->vertices.count; v++) {
            FOR_EACH_LINK (link, level, v) {
                if (v != shut && ticks[v] < ticks[link->to] - link->ticks) {
                    ticks[link->to] = ticks[v] + link->ticks;
                    changed = true;
                }
            }
        }
    }
    return ticks;
}

PROPERTY(maps_are_valid_and_near_the_size_asked)
{
    Error error = {0};
    Level *copy = level_copy(level);
    assert_true(level_finish(copy, &error));
    level_free(copy);
    assert_int_equal(level->tribe_count, recipe->tribes);
    int wanted = MAX(recipe->vertices, mapgen_fewest_vertices(recipe->tribes));
    int slack = recipe->way_to_win == WIN_BY_CONQUEST ? 2 : 3; /* The others need a hub. */
    assert_in_range(abs(level->vertices.count - wanted), 0, MAX(slack, wanted / 10));
}

PROPERTY(vertices_keep_clear_of_each_other_and_of_roads)
{
    for (int v = 0; v < level->vertices.count; v++) {
        for (int other = 0; other < v; other++)
            assert_true(point_distance(at(level, v), at(level, other)) > 4.05);
        for (int e = 0; e < level->edges.count; e++) {
            LevelEdge edge = level->edges.items[e];
            assert_true(edge.a == v || edge.b == v ||
                        plane_segment_distance(at(level, v), at(level, edge.a), at(level, edge.b)) >
                            2);
        }
    }
}

PROPERTY(roads_neither_cross_nor_fork_sharply)
{
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge p = level->edges.items[e];
        for (int f = 0; f < e; f++) {
            LevelEdge q = level->edges.items[f];
            if (p.a != q.a && p.a != q.b && p.b != q.a && p.b != q.b)
                assert_false(plane_segments_cross(at(level, p.a), at(level, p.b), at(level, q.a),
                                                  at(level, q.b)));
        }
    }
    for (int v = 0; v < level->vertices.count; v++)
        FOR_EACH_LINK (one, level, v)
            FOR_EACH_LINK (other, level, v)
                assert_true(one == other || plane_cosine(at(level, v), at(level, one->to),
                                                         at(level, other->to)) < cos(PLANE_PI / 6));
}

PROPERTY(warriors_walk_at_nearly_one_speed)
{
    for (int e = 0; e < level->edges.count; e++) {
        LevelEdge edge = level->edges.items[e];
        double length = point_distance(at(level, edge.a), at(level, edge.b));
        assert_true(fabs(length * level->rules.march_ticks / edge.ticks - 1) < 0.21);
    }
}

PROPERTY(lakes_leave_the_vertices_dry)
{
    for (int i = 0; i < level->land.lakes.count; i++) {
        Lake lake = level->land.lakes.items[i];
        assert_true(lake.radius >= 1);
        for (int v = 0; v < level->vertices.count; v++)
            assert_true(point_distance(lake.centre, at(level, v)) > lake.radius + 2);
    }
}

/* Counts the clauses that name a vertex. */
static int mentions(const ClauseList *clauses, int vertex)
{
    int count = 0;
    for (int i = 0; i < clauses->count; i++)
        count += clause_lists(&clauses->items[i], vertex);
    return count;
}

/* A sum over all that a tribe can walk to, which does not depend on the order of listing. */
static uint64_t outlook(const Level *level, int tribe)
{
    int *ticks = walks_from(level, home_of(level, tribe), NO_VERTEX);
    uint64_t sum = 0;
    for (int v = 0; v < level->vertices.count; v++) {
        const LevelVertex *vertex = &level->vertices.items[v];
        int facts[] = {ticks[v],
                       (int)vertex->kind,
                       vertex->level,
                       vertex->garrison,
                       vertex->owner == WILD,
                       mentions(&level->race, v),
                       mentions(&level->creatures, v),
                       level->first_link[v + 1] - level->first_link[v]};
        uint64_t hash = 0;
        for (int i = 0; i < COUNT_OF(facts); i++)
            hash = hash_mix(hash, (uint64_t)facts[i]);
        sum += hash;
    }
    free(ticks);
    return sum;
}

PROPERTY(every_seat_has_the_same_outlook)
{
    for (int t = 1; t < level->tribe_count; t++)
        if (t != mapgen_raiders(recipe))
            assert_int_equal(outlook(level, t), outlook(level, 0));
}

static void is_valid_and_fair(const Level *level, const MapRecipe *recipe)
{
    maps_are_valid_and_near_the_size_asked_holds(level, recipe);
    every_seat_has_the_same_outlook_holds(level, recipe);
    assert_int_equal(level_raiders(level), mapgen_raiders(recipe));
    assert_true(level->floods.count > 0);
}

TEST(each_way_to_win_is_valid_and_fair_among_creatures_and_floods)
{
    for (WayToWin way = 0; way < WAY_TO_WIN_COUNT; way++)
        for_many_maps(is_valid_and_fair, way, true);
}

PROPERTY(an_apiary_and_a_shrine_are_near_home)
{
    int *ticks = walks_from(level, home_of(level, 0), NO_VERTEX);
    bool near[KIND_COUNT] = {false};
    for (int v = 0; v < level->vertices.count; v++) {
        const LevelVertex *vertex = &level->vertices.items[v];
        near[vertex->kind] |= ticks[v] <= 20 * TICKS_PER_SECOND && vertex->garrison <= 15;
    }
    free(ticks);
    assert_true(near[KIND_APIARY] && near[KIND_SHRINE]);
}

PROPERTY(no_one_vertex_bars_the_way_to_a_neighbour)
{
    int home = home_of(level, 0);
    int rival = home_of(level, 1);
    for (int shut = 0; shut < MIN(level->vertices.count, 48); shut++) {
        int *ticks = walks_from(level, home, shut);
        assert_true(shut == home || ticks[rival] < INT32_MAX);
        free(ticks);
    }
}

/* The farthest that any vertex lands from every other, once turned about the centre. */
static double misfit(const Level *level, Point turn, bool mirrored)
{
    int count = level->vertices.count;
    Point centre = {0, 0};
    for (int v = 0; v < count; v++)
        centre = (Point){centre.x + at(level, v).x / count, centre.y + at(level, v).y / count};
    double worst = 0;
    for (int v = 0; v < count; v++) {
        Point from = {at(level, v).x - centre.x, (at(level, v).y - centre.y) * (mirrored ? -1 : 1)};
        Point to = plane_turned(from, turn);
        double nearest = INFINITY;
        for (int other = 0; other < count; other++)
            nearest = fmin(nearest, point_distance((Point){centre.x + to.x, centre.y + to.y},
                                                   at(level, other)));
        worst = fmax(worst, nearest);
    }
    return worst;
}

PROPERTY(no_drawing_is_its_own_mirror_or_rotation)
{
    for (int step = 2; step <= MAX_TRIBES; step++)
        assert_true(misfit(level, plane_direction(1.0 / step), false) > 0.75);
    for (int step = 0; step < 4; step++)
        assert_true(misfit(level, plane_direction(step / 4.0), true) > 0.75);
}

TEST(the_largest_maps_stay_within_the_limits)
{
    for (int tribes = MIN_TRIBES; tribes <= MAX_TRIBES; tribes++) {
        MapRecipe recipe = recipe_of(tribes, tribes, MAX_VERTICES);
        recipe.way_to_win = (WayToWin)(tribes % WAY_TO_WIN_COUNT);
        recipe.leshy = recipe.rusalka = recipe.floods = tribes > MIN_TRIBES;
        Level *level = mapgen_generate(&recipe);
        maps_are_valid_and_near_the_size_asked_holds(level, &recipe);
        assert_true(level->vertices.count <= MAX_VERTICES);
        level_free(level);
    }
}

TEST(allies_settle_side_by_side)
{
    MapRecipe recipe = recipe_of(5, 4, 40);
    Level *alone = mapgen_generate(&recipe);
    memcpy(recipe.teams, (int[]){1, 2, 1, 2}, 4 * sizeof(int));
    Level *paired = mapgen_generate(&recipe);
    assert_int_equal(home_of(paired, 0), home_of(alone, 0));
    assert_int_equal(home_of(paired, 2), home_of(alone, 1));
    assert_int_equal(paired->tribes[3].team, 2);
    level_free(alone);
    level_free(paired);
}

TEST(an_impossible_recipe_is_mended)
{
    MapRecipe recipe = {.tribes = 9, .vertices = -1, .teams = {1, 1, 1, 1, 1, 1}};
    Level *level = mapgen_generate(&recipe);
    assert_int_equal(level->tribe_count, MAX_TRIBES);
    assert_int_equal(level->vertices.count, mapgen_fewest_vertices(MAX_TRIBES));
    assert_int_equal(level->tribes[0].team, NO_TEAM);
    level_free(level);
}

static MapRecipe recipe_of_day(int year, int month, int day)
{
    return mapgen_daily_recipe(
        &(struct tm){.tm_year = year - TM_FIRST_YEAR, .tm_mon = month - 1, .tm_mday = day});
}

TEST(the_map_of_the_day_follows_the_calendar)
{
    assert_int_equal(recipe_of_day(2027, 1, 2).seed, 20270102);
    assert_int_equal(recipe_of_day(2027, 2, 28).season, SEASON_WINTER);
    assert_int_equal(recipe_of_day(2027, 3, 1).season, SEASON_SPRING);
    assert_int_equal(recipe_of_day(2027, 8, 31).season, SEASON_SUMMER);
    assert_int_equal(recipe_of_day(2027, 11, 30).season, SEASON_AUTUMN);
    assert_int_equal(recipe_of_day(2027, 12, 1).season, SEASON_WINTER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(maps_are_valid_and_near_the_size_asked),
        cmocka_unit_test(vertices_keep_clear_of_each_other_and_of_roads),
        cmocka_unit_test(roads_neither_cross_nor_fork_sharply),
        cmocka_unit_test(warriors_walk_at_nearly_one_speed),
        cmocka_unit_test(lakes_leave_the_vertices_dry),
        cmocka_unit_test(every_seat_has_the_same_outlook),
        cmocka_unit_test(each_way_to_win_is_valid_and_fair_among_creatures_and_floods),
        cmocka_unit_test(an_apiary_and_a_shrine_are_near_home),
        cmocka_unit_test(no_one_vertex_bars_the_way_to_a_neighbour),
        cmocka_unit_test(no_drawing_is_its_own_mirror_or_rotation),
        cmocka_unit_test(the_largest_maps_stay_within_the_limits),
        cmocka_unit_test(allies_settle_side_by_side),
        cmocka_unit_test(an_impossible_recipe_is_mended),
        cmocka_unit_test(the_map_of_the_day_follows_the_calendar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
