/* Each spell's demo is played, and only what the spell itself puts on the map is drawn. */

#include "base/random.h"
#include "screens/help/demo.h"
#include "support/easel.h"
#include "view/presentation/spells.h"
#include "view/scene.h"

enum { TICKS_A_LOOK = 5, LONG_AFTER = 600 };

typedef struct {
    int count;
    uint64_t places; /* This is a hash of where they are. */
} Draws;

/* Numbers and emblems do not count, as every spell would pass by those. */
static Draws draw_spell(Scene *scene, const Sim *sim)
{
    Canvas *canvas = scene->stage.canvas;
    canvas_begin_frame(canvas, false);
    for (EffectPass pass = PASS_GROUND; pass < PASS_TEXT; pass++) {
        effects_draw(&scene->effects, &scene->stage, pass);
        lasting_draw(&scene->stage, sim, 0, pass);
    }
    stage_draw_bodies(&scene->stage);
    Draws draws = {.count = canvas->list.draws.count};
    for (int i = 0; i < draws.count; i++) {
        SDL_Rect place = canvas->list.draws.items[i].place;
        draws.places = hash_mix(hash_mix(draws.places, (uint64_t)place.x), (uint64_t)place.y);
    }
    return draws;
}

static void step(Demo *demo, Scene *scene)
{
    demo_step(demo);
    for (int i = 0; i < demo->events.count; i++)
        if (event_is_of_spell(&demo->events.items[i]))
            effects_observe(&scene->effects, &scene->stage, demo->sim, &demo->events.items[i]);
    scene_advance(scene, 1.0F / TICKS_PER_SECOND, true);
}

ON_EASEL(every_spell_is_seen_on_the_map_and_leaves_nothing_behind)
{
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        Demo demo = demo_create(spell_presentation(spell)->page.demo);
        Scene *scene = scene_create(easel->canvas, demo.level);
        int most = 0;
        for (int tick = 0; !demo_has_ended(&demo); tick++) {
            step(&demo, scene);
            int count = tick % TICKS_A_LOOK == 0 ? draw_spell(scene, demo.sim).count : 0;
            most = MAX(most, count);
        }
        if (most == 0)
            fail_msg("%s is never seen", SPELL_NAMES[spell]);
        sim_run_until(demo.sim, demo.sim->tick + LONG_AFTER, NULL);
        scene_advance(scene, (float)LONG_AFTER / TICKS_PER_SECOND, true);
        assert_int_equal(draw_spell(scene, demo.sim).count, 0);
        scene_free(scene);
        demo_free(&demo);
    }
}

/* Returns whether a great spell's warning has moved after a few more ticks. */
static bool warning_moves(Canvas *canvas, Spell spell)
{
    Demo demo = demo_create(spell_presentation(spell)->page.demo);
    Scene *scene = scene_create(canvas, demo.level);
    while (demo.sim->castings.count == 0)
        step(&demo, scene);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++)
        step(&demo, scene);
    Draws before = draw_spell(scene, demo.sim);
    for (int tick = 0; tick < TICKS_A_LOOK; tick++)
        step(&demo, scene);
    bool moved = draw_spell(scene, demo.sim).places != before.places;
    scene_free(scene);
    demo_free(&demo);
    return moved;
}

ON_EASEL(a_warning_stands_still_for_reduced_motion)
{
    assert_true(warning_moves(easel->canvas, SPELL_TEMPEST));
    easel->canvas->reduced_motion = true;
    assert_false(warning_moves(easel->canvas, SPELL_TEMPEST));
    assert_false(warning_moves(easel->canvas, SPELL_WILDFIRE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_EASEL(every_spell_is_seen_on_the_map_and_leaves_nothing_behind),
        WITH_EASEL(a_warning_stands_still_for_reduced_motion)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
