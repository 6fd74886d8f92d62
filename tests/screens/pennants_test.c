/* The pennants over armies move smoothly and show the rules' own numbers. */

#include "mapgen/mapgen.h"
#include "match/match.h"
#include "support/board.h"
#include "support/easel.h"
#include "view/scene.h"

enum { FRAMES_A_TICK = 3 };

#define FRAME_SECONDS (1.0F / (FRAMES_A_TICK * TICKS_PER_SECOND))

/* The eye follows a pennant that changes by no more than these in a frame. */
#define LONGEST_STRIDE 0.2F
#define WIDEST_TURN 0.2F
#define GREATEST_FADE 0.15F

static Scene *open_scene(Easel *easel, const Level *level)
{
    Scene *scene = scene_create(easel->canvas, level);
    scene->waits_for_land = false;
    return scene;
}

static void draw_frame(Scene *scene, const Sim *sim, int frame)
{
    canvas_begin_frame(scene->stage.canvas, false);
    scene_advance(scene, FRAME_SECONDS, true);
    scene_draw(scene, sim, (float)frame / FRAMES_A_TICK);
}

static PennantList pennants_seen(const Scene *scene)
{
    const PennantList *lists[] = {&scene->pennants.flying, &scene->pennants.fading};
    PennantList seen = {0};
    LIST_RESERVE(&seen, lists[0]->count + lists[1]->count);
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (int i = 0; i < lists[list]->count; i++)
            if (lists[list]->items[i].opacity > 0)
                LIST_PUSH(&seen, lists[list]->items[i]);
    return seen;
}

/* Pennants are matched by their looks, as a player knows nothing of their armies' ids. */
static void assert_each_has_its_like(const PennantList *these, const PennantList *those, int tick)
{
    for (const Pennant *one = these->items; one < these->items + these->count; one++) {
        bool found = one->opacity <= GREATEST_FADE;
        for (const Pennant *other = those->items; other < those->items + those->count; other++)
            found |= other->owner == one->owner &&
                     glms_vec2_distance(other->map, one->map) <= LONGEST_STRIDE &&
                     fabsf(remainderf(other->angle - one->angle, 2 * GLM_PIf)) <= WIDEST_TURN &&
                     other->opacity >= one->opacity - GREATEST_FADE;
        if (!found)
            fail_msg("the pennant of army %u jumps or flickers at tick %d", one->army, tick);
    }
}

static void assert_every_warrior_is_counted_once(const Scene *scene, const Sim *sim)
{
    int64_t uncounted = 0;
    for (int a = 0; a < sim->armies.count; a++) {
        const Pennant *pennant = &scene->pennants.flying.items[a];
        uncounted += sim->armies.items[a].size - (pennant->follows ? 0 : pennant->warriors);
    }
    if (scene->assaults.list.count == 0)
        assert_int_equal(uncounted, 0);
}

ON_EASEL(no_pennant_jumps_or_flickers_and_no_marker_moves_in_a_busy_match)
{
    enum { PLACES = 24, FIRST_TICK = 2400, TICKS = 500 };
    MapRecipe recipe = mapgen_recipe(5);
    recipe.vertices = PLACES;
    recipe.tribes = 4;
    Level *level = mapgen_generate(&recipe);
    for (int t = 0; t < level->tribe_count; t++)
        level->tribes[t].control = CONTROL_HARD;
    MatchRunner *match = match_start(record_create(level));
    const Sim *sim = match->sim;
    while (sim->tick < FIRST_TICK)
        match_step(match);
    Scene *scene = open_scene(easel, level);
    draw_frame(scene, sim, FRAMES_A_TICK - 1);
    vec2s markers[PLACES];
    for (int v = 0; v < PLACES; v++)
        markers[v] = rect_centre(scene->labels.of_vertex[v]);

    PennantList before = pennants_seen(scene);
    int merged = 0;
    for (int frame = 0; frame < TICKS * FRAMES_A_TICK; frame++) {
        if (frame % FRAMES_A_TICK == 0) {
            match_step(match);
            scene_observe(scene, sim, &(EventList){0});
        }
        draw_frame(scene, sim, frame % FRAMES_A_TICK);
        PennantList now = pennants_seen(scene);
        assert_each_has_its_like(&now, &before, sim->tick);
        assert_each_has_its_like(&before, &now, sim->tick);
        assert_every_warrior_is_counted_once(scene, sim);
        for (int i = 0; i < now.count; i++)
            merged += now.items[i].merged;
        LIST_FREE(&before);
        before = now;
    }
    assert_true(merged > 0);
    for (int v = 0; v < PLACES; v++)
        assert_true(glms_vec2_distance(markers[v], rect_centre(scene->labels.of_vertex[v])) < 0.1F);
    LIST_FREE(&before);
    scene_free(scene);
    match_free(match);
}

static Sim *long_road(const char *vertices)
{
    Level *level = board(vertices, "AB200");
    level->vertices.items[A].at = (Point){0, 0};
    level->vertices.items[B].at = (Point){20, 0};
    return board_start(level);
}

static void draw_until(Scene *scene, Sim *sim, int32_t tick)
{
    while (sim->tick < tick) {
        sim_step(sim, NULL);
        scene_observe(scene, sim, &(EventList){0});
        for (int frame = 0; frame < FRAMES_A_TICK; frame++)
            draw_frame(scene, sim, frame);
    }
}

ON_EASEL(armies_that_bunch_share_a_pennant_and_one_far_behind_has_its_own)
{
    Sim *sim = long_road("rs80 bs500");
    Scene *scene = open_scene(easel, sim->level);
    give(sim, order_send(RED, A, B, 50));
    draw_until(scene, sim, 5);
    give(sim, order_send(RED, A, B, 50));
    draw_until(scene, sim, 80);
    give(sim, order_send(RED, A, B, 50));
    draw_until(scene, sim, 90);
    PennantList seen = pennants_seen(scene);
    assert_int_equal(seen.count, 2);
    assert_int_equal(seen.items[0].warriors, 60);
    assert_int_equal(seen.items[1].warriors, 10);
    assert_true(seen.items[0].merged && !seen.items[1].merged);
    LIST_FREE(&seen);
    scene_free(scene);
    board_free(sim);
}

ON_EASEL(both_numbers_run_down_to_what_the_rules_tick_makes_them)
{
    static const char *const FIGHTS[] = {"rs300 bs120", "rs100 bs250", "rs300 bg100", "rs90 bg100"};
    for (int i = 0; i < COUNT_OF(FIGHTS); i++) {
        Sim *sim = long_road(FIGHTS[i]);
        Scene *scene = open_scene(easel, sim->level);
        give(sim, order_send(RED, A, B, 100));
        step_to(sim, 160);
        int64_t attackers = sim->armies.items[0].size;
        int64_t defenders = sim->vertices[B].garrison;
        int falls = 0;
        while (sim->tick < 199) {
            draw_until(scene, sim, sim->tick + 1);
            int64_t shown = sim->vertices[B].garrison - scene->assaults.fallen[B];
            assert_true(shown <= defenders &&
                        scene->pennants.flying.items[0].warriors <= attackers);
            falls += shown < defenders;
            defenders = shown;
            attackers = scene->pennants.flying.items[0].warriors;
        }
        assert_true(falls >= TICKS_PER_SECOND / 2);
        assert_int_equal(sim->vertices[B].owner, BLUE);
        draw_until(scene, sim, 200);
        bool taken = sim->vertices[B].owner == RED;
        assert_in_range(taken ? attackers : defenders, sim->vertices[B].garrison,
                        sim->vertices[B].garrison + 4);
        assert_in_range(taken ? defenders : attackers, 0, 4);
        assert_int_equal(scene->assaults.fallen[B], 0);
        scene_free(scene);
        board_free(sim);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(no_pennant_jumps_or_flickers_and_no_marker_moves_in_a_busy_match),
        WITH_EASEL(armies_that_bunch_share_a_pennant_and_one_far_behind_has_its_own),
        WITH_EASEL(both_numbers_run_down_to_what_the_rules_tick_makes_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
