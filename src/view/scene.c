#include "view/scene.h"

#include "view/ambience.h"
#include "view/effects/lasting.h"
#include "view/effects/storming.h"
#include "view/features/auras.h"
#include "view/features/creatures.h"
#include "view/features/ways.h"

/* These sheets are large, and the frame that first showed an army would be late. */
static bool prepare_figures(void *argument)
{
    static const char *const SHEETS[] = {"warrior-walk", "bearer-walk", "warrior-fight"};
    Scene *scene = argument;
    Sheet *sheet = stage_sheet(&scene->stage, SHEETS[scene->figures_prepared++]);
    if (sheet)
        sheet_prepare(sheet);
    return scene->figures_prepared < COUNT_OF(SHEETS);
}

Scene *scene_create(Canvas *canvas, const Level *level)
{
    return scene_create_on(canvas, level, land_create(level));
}

Scene *scene_create_on(Canvas *canvas, const Level *level, Land *land)
{
    Scene *scene = NEW(Scene);
    scene->land = land;
    scene->landscape = landscape_create(scene->land, canvas->sheets, canvas->jobs);
    scene->territory = territory_create(level, scene->land);
    scene->viewport = viewport_create(level, scene->land);
    scene->stage = (Stage){.canvas = canvas, .level = level, .land = scene->land};
    stage_find_caves(&scene->stage);
    scene->effects = effects_create(level);
    scene->assaults = assaults_create(level);
    scene->labels = labels_create(level);
    scene->highlights = highlights_create(level);
    scene->serial = canvas->cache.frame;
    scene->waits_for_land = true;
    return scene;
}

void scene_free(Scene *scene)
{
    if (!scene)
        return;
    job_free(scene->figure_job);
    highlights_free(&scene->highlights);
    pennants_free(&scene->pennants);
    labels_free(&scene->labels);
    assaults_free(&scene->assaults);
    effects_free(&scene->effects);
    columns_free(&scene->columns);
    LIST_FREE(&scene->stage.bodies);
    landscape_free(scene->landscape);
    territory_free(&scene->territory);
    land_free(scene->land);
    free(scene);
}

void scene_observe(Scene *scene, const Sim *sim, const EventList *events)
{
    columns_observe(&scene->columns, sim);
    assaults_observe(&scene->assaults, sim);
    pennants_observe(&scene->pennants, sim);
    for (int i = 0; i < events->count; i++) {
        effects_observe(&scene->effects, &scene->stage, sim, &events->items[i]);
        territory_observe(&scene->territory, &events->items[i]);
    }
}

static void follow_viewport(Scene *scene)
{
    Stage *stage = &scene->stage;
    stage->camera = scene->viewport.camera;
    stage->unit = stage->camera.scale / stage->canvas->scale;
}

bool scene_advance(Scene *scene, float seconds, bool running)
{
    bool moving = viewport_update(&scene->viewport, scene->stage.canvas, seconds);
    follow_viewport(scene);
    scene->stage.seconds += running && !scene->stage.canvas->reduced_motion ? seconds : 0;
    scene->pennants.seconds += seconds;
    moving |= territory_advance(&scene->territory, seconds);
    return effects_advance(&scene->effects, seconds) || moving;
}

static void draw_land(Scene *scene, const Sim *sim)
{
    Canvas *canvas = scene->stage.canvas;
    const Camera *camera = &scene->stage.camera;
    territory_follow(&scene->territory, sim, !canvas->reduced_motion);
    landscape_show_territory(scene->landscape, scene->hides_labels ? NULL : &scene->territory);
    landscape_put_out_fires(scene->landscape);
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner != WILD)
            landscape_light_fire(scene->landscape, xy_of(sim->level->vertices.items[v].at));
    canvas->unsettled |= !landscape_draw(scene->landscape, &canvas->list, camera,
                                         scene->waits_for_land && !canvas->hurried);
    scene->waits_for_land = false;
    if (!scene->figure_job)
        scene->figure_job = job_start(canvas->jobs, prepare_figures, scene);
    landscape_draw_water(scene->landscape, &canvas->list, camera, scene->stage.seconds);
}

typedef void (*VertexLayer)(Scene *scene, const Sim *sim, int vertex);

static void draw_layer(Scene *scene, const Sim *sim, VertexLayer layer)
{
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (stage_shows(&scene->stage, stage_vertex(&scene->stage, v), VERTEX_REACH))
            layer(scene, sim, v);
}

static void ground_layer(Scene *scene, const Sim *sim, int vertex)
{
    Stage *stage = &scene->stage;
    if (sim_is_frozen(sim, vertex))
        aura_draw_ice(stage, sim, vertex);
    building_draw_ground(stage, sim, vertex, scene->effects.ages[vertex]);
    highlights_draw_under(stage, vertex, sim->vertices[vertex].level,
                          scene->highlights.vertices[vertex]);
    building_add_bodies(stage, sim, vertex, scene->effects.ages[vertex]);
}

static void air_layer(Scene *scene, const Sim *sim, int vertex)
{
    Stage *stage = &scene->stage;
    building_draw_life(stage, sim, vertex, scene->effects.ages[vertex]);
    highlights_draw_over(stage, vertex, sim->vertices[vertex].level,
                         scene->highlights.vertices[vertex]);
}

void scene_lay_out(Scene *scene, const Sim *sim)
{
    viewport_update(&scene->viewport, scene->stage.canvas, 0);
    follow_viewport(scene);
    if (!scene->hides_labels)
        labels_lay_out(&scene->labels, &scene->stage, &scene->viewport, sim);
}

/* Markers are drawn over pennants, which only pass by. */
static void draw_labels(Scene *scene, const Sim *sim, float fraction)
{
    Stage *stage = &scene->stage;
    LabelledMoment moment = {.sim = sim,
                             .fraction = fraction,
                             .highlights = &scene->highlights,
                             .fallen = scene->assaults.fallen,
                             .ages = scene->effects.ages};
    pennants_follow(&scene->pennants, stage, &scene->labels, &scene->assaults, &moment);
    stage->canvas->unsettled |= scene->pennants.moving;
    labels_draw_signs(&scene->labels, stage, &moment);
    pennants_draw(&scene->pennants, stage, labels_size(&scene->labels, stage));
    labels_draw_markers(&scene->labels, stage, &moment);
    lasting_draw(stage, sim, fraction, PASS_TEXT);
    effects_draw(&scene->effects, stage, PASS_TEXT);
}

void scene_draw(Scene *scene, const Sim *sim, float fraction)
{
    Stage *stage = &scene->stage;
    scene_lay_out(scene, sim);
    if (stage->canvas->unseen)
        return;
    assaults_survey(&scene->assaults, sim, fraction);
    draw_land(scene, sim);
    ambience_draw_low(stage);
    ways_draw(stage, sim, fraction);
    auras_draw_goals(stage, sim);
    auras_draw_ranges(stage, sim, &scene->highlights);
    lasting_draw(stage, sim, fraction, PASS_GROUND);
    effects_draw(&scene->effects, stage, PASS_GROUND);
    draw_layer(scene, sim, ground_layer);
    if (!scene->hides_labels)
        columns_draw_threats(stage, sim, fraction);
    highlights_draw_trails(stage, sim, &scene->highlights);
    columns_add_bodies(&scene->columns, stage, sim, fraction);
    storming_add_bodies(stage, sim, &scene->assaults);
    creatures_add_bodies(stage, sim, fraction);
    stage_draw_bodies(stage);
    creatures_draw_life(stage, sim, fraction);
    auras_draw_haste(stage, sim, fraction);
    draw_layer(scene, sim, air_layer);
    storming_draw_air(stage, sim, &scene->assaults);
    effects_draw(&scene->effects, stage, PASS_AIR);
    lasting_draw(stage, sim, fraction, PASS_AIR);
    ambience_draw_high(stage);
    if (!scene->hides_labels)
        draw_labels(scene, sim, fraction);
}

Rect scene_vertex_box(const Scene *scene, const Sim *sim, int vertex)
{
    return vertex_box(&scene->stage, sim, vertex);
}

/* The reach is generous, as a near miss in a hurry should still count. A vertex's middle always
 * picks it, even under another's marker. */
int scene_vertex_at(const Scene *scene, const Sim *sim, vec2s point)
{
    const float slack_points = 9;
    const float marker_rank = 0.45F;
    const Stage *stage = &scene->stage;
    int nearest = NO_VERTEX;
    float least = 1;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        vec2s offset = glms_vec2_sub(point, stage_vertex(stage, v));
        float across = vertex_radius(sim, v) * stage->unit + slack_points;
        float tall = offset.y < 0 ? vertex_height(sim, v) * stage->unit + slack_points
                                  : across * GROUND_SQUASH + slack_points;
        float away = glms_vec2_norm(VEC2(offset.x / across, offset.y / tall));
        if (rect_holds(scene->labels.of_vertex[v], point))
            away = fminf(away, marker_rank);
        if (away < least) {
            nearest = v;
            least = away;
        }
    }
    return nearest;
}
