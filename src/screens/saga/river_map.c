#include "screens/saga/river_map.h"

#include "screens/saga/seals.h"
#include "view/heraldry.h"

enum { ASTERN = 190, BOAT_SPEED = 115, WHEEL_UNITS = 110, SLOP = 8, BOAT_TURNS = 12 };

#define GLIDE_RATE 7.0F
#define RIPPLE_SECONDS (1.0F / 15)

RiverMap river_map_create(const SagaRun *run)
{
    RiverMap map = {0};
    course_cut(run, &map.valley);
    map.banks = banks_grow(run, &map.valley);
    river_map_follow(&map, run);
    map.boat = map.boat_goal;
    map.valley.scroll = map.scroll_goal;
    return map;
}

void river_map_free(RiverMap *map)
{
    LIST_FREE(&map->valley.channels);
    LIST_FREE(&map->banks);
}

void river_map_follow(RiverMap *map, const SagaRun *run)
{
    map->course = course_sailed(run);
    map->boat_goal = course_mooring(run);
    map->scroll_goal = run->visit_count > 0 ? map->boat_goal - ASTERN : 0;
}

void river_map_sail(RiverMap *map, const SagaRun *run, const SagaStop *stop)
{
    map->course.lanes[stop->row] = stop->lane;
    map->boat_goal = course_short_of(run, stop);
    map->scroll_goal = fminf(map->scroll_goal, map->boat - ASTERN / 2.0F);
}

void river_map_reveal(RiverMap *map, const SagaRun *run, const SagaStop *stop, float room)
{
    enum { AHEAD = 130, BEHIND = 300 };
    float x = course_place(run, stop).x;
    map->scroll_goal =
        fmaxf(fminf(map->scroll_goal, x - BEHIND), x + AHEAD - room / map->valley.zoom);
}

bool river_map_advance(RiverMap *map, Ui *ui)
{
    Valley *valley = &map->valley;
    bool jumps = ui->canvas->reduced_motion;
    map->scroll_goal = glm_clamp(map->scroll_goal, 0, VALLEY_WIDTH);
    float before = valley->scroll;
    bool near = fabsf(map->scroll_goal - before) < 1;
    valley->scroll =
        glm_lerp(before, map->scroll_goal, jumps || near ? 1 : 1 - expf(-GLIDE_RATE * ui->delta));
    float wanted = valley->scroll;
    valley_fit(valley, ui->canvas);
    if (valley->scroll < wanted)
        map->scroll_goal = valley->scroll;
    map->boat = jumps ? map->boat_goal : fminf(map->boat + BOAT_SPEED * ui->delta, map->boat_goal);
    bool arrived = map->boat == map->boat_goal;
    if (!arrived || valley->scroll != map->scroll_goal)
        ui_wake_in(ui, 0);
    else if (!jumps && !ui->input->unfocused)
        ui_wake_in(ui, RIPPLE_SECONDS);
    return arrived;
}

static const SagaStop *stop_under(const RiverMap *map, const SagaRun *run, const Ui *ui)
{
    for (int row = 0; row < SAGA_ROWS; row++) {
        for (int lane = 0; lane < run->river.rows[row].count; lane++) {
            const SagaStop *stop = &run->river.rows[row].stops[lane];
            if (ui_points_at(ui, rect_inset(seal_box(run, &map->valley, stop), -16, -12)) &&
                course_leads_to(run, stop))
                return stop;
        }
    }
    return NULL;
}

const SagaStop *river_map_point(RiverMap *map, const SagaRun *run, Ui *ui, bool *clicked)
{
    const struct InputFrame *now = &ui->input->now;
    bool on_map = !ui_covers(ui, ui->pointer);
    map->scroll_goal -= now->wheel * WHEEL_UNITS;
    if (now->pressed && on_map) {
        map->pressed = true;
        map->pressed_at = ui->pointer.x;
        map->scroll_when_pressed = map->valley.scroll;
    }
    float pull = map->pressed_at - ui->pointer.x;
    map->dragged = map->pressed && (map->dragged || fabsf(pull) > SLOP);
    if (map->dragged)
        map->scroll_goal = map->valley.scroll = map->scroll_when_pressed + pull / map->valley.zoom;
    *clicked = map->pressed && !map->dragged && now->released == MOUSE_LEFT;
    map->pressed &= !now->released && !now->called_off;
    return on_map && !map->dragged ? stop_under(map, run, ui) : NULL;
}

/* Reduced motion stops the map's clock. */
static double seconds_of(const Ui *ui)
{
    return ui->canvas->reduced_motion ? 0 : ui->seconds;
}

void river_map_draw_land(RiverMap *map, Ui *ui)
{
    valley_fit(&map->valley, ui->canvas);
    valley_draw(&map->valley, ui->canvas, seconds_of(ui));
    banks_draw(&map->banks, &map->valley, ui->canvas);
    if (ui->audio)
        audio_set_ambience(ui->audio, 0.3F, 0.6F);
}

static void draw_boat(const RiverMap *map, const SagaRun *run, Ui *ui)
{
    vec2s place = course_point(run, &map->course, map->boat);
    float rise = course_point(run, &map->course, map->boat - 4).y - place.y;
    int turn = (int)lroundf(atan2f(rise, 4) / (2 * GLM_PIf) * BOAT_TURNS);
    place.y += 3 + (float)sin(2 * seconds_of(ui));
    BankModel boat = {.sheet = "war-boat",
                      .variety = "",
                      .frame = (turn + BOAT_TURNS) % BOAT_TURNS,
                      .size = 58,
                      .colour = ARMS[BANNER_BLUE].colour,
                      .place = place};
    bank_model_draw(&boat, &map->valley, ui->canvas);
}

void river_map_draw_run(const RiverMap *map, const SagaRun *run, Ui *ui, const SagaStop *chosen,
                        const SagaStop *pointed)
{
    seals_draw_trail(run, &map->valley, ui->canvas);
    seals_draw(run, &map->valley, ui->canvas, chosen, pointed, seconds_of(ui));
    draw_boat(map, run, ui);
}
