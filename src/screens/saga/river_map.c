#include "screens/saga/river_map.h"

#include "screens/saga/seals.h"
#include "view/heraldry.h"

enum { ASTERN = 110, BOAT_SPEED = 115, WHEEL_UNITS = 110, SLOP = 8, BOAT_TURNS = 12 };

#define GLIDE_RATE 7.0F
#define PREVIEW_RATE 2.0F
#define GLOOM_SECONDS 1.2F
#define GLOOM 0xFF12164AU

/* The water stops moving once the player has gone away, so that the program can sleep. */
#define RIPPLE_SECONDS (1.0F / 15)
#define WAKEFUL_SECONDS 12.0F

RiverMap river_map_create(const SagaRun *run)
{
    RiverMap map = {.glide_rate = GLIDE_RATE};
    course_cut(run, &map.valley);
    map.banks = banks_grow(run, &map.valley);
    river_map_follow(&map, run);
    map.boat = map.boat_goal;
    map.valley.scroll = map.scroll_goal;
    return map;
}

void river_map_preview(RiverMap *map, const SagaRun *run)
{
    const SagaRow *row = run->river.rows;
    while (row->stops->kind != STOP_GREAT_FOE)
        row++;
    map->valley.scroll = course_place(run, row->stops).x - 4 * ASTERN;
    map->glide_rate = PREVIEW_RATE;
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
    map->scroll_goal = map->boat_goal - ASTERN;
    map->barred = false;
    for (int row = 0; row < SAGA_ROWS; row++)
        map->barred |= course_bars(run, run->river.rows[row].stops);
}

void river_map_sail(RiverMap *map, const SagaRun *run, const SagaStop *stop)
{
    map->course.lanes[stop->row] = stop->lane;
    map->boat_goal = course_short_of(run, stop);
    map->scroll_goal = fminf(map->scroll_goal, map->boat - ASTERN);
}

void river_map_reveal(RiverMap *map, const SagaRun *run, const SagaStop *stop, float room)
{
    enum { AHEAD = 170, BEHIND = 300 };
    map->glide_rate = GLIDE_RATE;
    map->idle_seconds = 0;
    float x = course_place(run, stop).x;
    map->scroll_goal =
        fmaxf(fminf(map->scroll_goal, x - BEHIND), x + AHEAD - room / map->valley.zoom);
}

/* Returns whether the view is still on its way. */
static bool glide(RiverMap *map, const Ui *ui)
{
    Valley *valley = &map->valley;
    map->scroll_goal = fmaxf(map->scroll_goal, 0);
    bool jumps = ui->canvas->reduced_motion || fabsf(map->scroll_goal - valley->scroll) < 1;
    float wanted =
        glm_lerp(valley->scroll, map->scroll_goal, 1 - expf(-map->glide_rate * ui->delta));
    valley->scroll = wanted = jumps ? map->scroll_goal : wanted;
    valley_fit(valley, ui->canvas);
    if (valley->scroll < wanted)
        map->scroll_goal = fminf(map->scroll_goal, valley->scroll);
    map->glide_rate = jumps ? GLIDE_RATE : map->glide_rate;
    return !jumps;
}

bool river_map_advance(RiverMap *map, Ui *ui)
{
    bool still = ui->canvas->reduced_motion;
    float dimming = still ? 1 : ui->delta / GLOOM_SECONDS;
    map->gloom = glm_clamp_zo(map->gloom + (map->barred ? dimming : -dimming));
    map->boat = still ? map->boat_goal : fminf(map->boat + BOAT_SPEED * ui->delta, map->boat_goal);
    bool arrived = map->boat == map->boat_goal;
    bool moving = glide(map, ui) || !arrived || map->gloom != (float)map->barred;
    bool stirred = moving || !glms_vec2_eqv(ui->pointer, map->last_pointer);
    map->last_pointer = ui->pointer;
    map->idle_seconds = stirred ? 0 : map->idle_seconds + ui->delta;
    bool ripples = !still && !ui->input->unfocused && map->idle_seconds < WAKEFUL_SECONDS;
    map->seconds += ripples ? ui->delta : 0;
    if (moving || ripples)
        ui_wake_in(ui, moving ? 0 : RIPPLE_SECONDS);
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

void river_map_draw_land(RiverMap *map, Ui *ui)
{
    valley_fit(&map->valley, ui->canvas);
    valley_draw(&map->valley, ui->canvas, map->seconds);
    banks_draw(&map->banks, &map->valley, ui->canvas);
    if (map->gloom > 0)
        canvas_fill(ui->canvas, ui->canvas->bounds, colour_faded(GLOOM, 0.5F * map->gloom));
    if (ui->audio)
        audio_set_ambience(ui->audio, 0.3F, 0.6F);
}

static void draw_boat(const RiverMap *map, const SagaRun *run, Ui *ui)
{
    vec2s place = course_point(run, &map->course, map->boat);
    float rise = course_point(run, &map->course, map->boat - 4).y - place.y;
    int turn = (int)lroundf(atan2f(rise, 4) / (2 * GLM_PIf) * BOAT_TURNS);
    place.y += 3 + (float)sin(2 * map->seconds);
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
    seals_draw_trail(run, &map->valley, ui->canvas, chosen);
    seals_draw(run, &map->valley, ui->canvas, chosen, pointed, map->seconds);
    draw_boat(map, run, ui);
}
