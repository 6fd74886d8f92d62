#include "screens/saga/seals.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/saga/meeting_art.h"
#include "ui/ornament.h"
#include "view/faces.h"
#include "view/heraldry.h"

enum { SEAL_SIDE = 64, GREAT_FOE_WIDTH = 132, STRIDE = 15 };

static void draw_dots(const Valley *valley, Canvas *canvas, Channel channel, Colour colour)
{
    int steps = (int)(glms_vec2_distance(channel.from, channel.to) / STRIDE);
    for (int i = 1; i < steps; i++) {
        vec2s at = valley_in_window(valley, channel_point(channel, (float)i / (float)steps));
        vector_disc(canvas, at, 4 * sqrtf(valley->zoom), colour_faded(COLOUR_INK, 0.7F));
        vector_disc(canvas, at, 2.7F * sqrtf(valley->zoom), colour);
    }
}

static bool is_open(const SagaRun *run, const SagaStop *stop)
{
    return run->phase == SAGA_ON_RIVER && stop->row == saga_next_row(run) &&
           saga_is_open(run, stop->lane);
}

void seals_draw_trail(const SagaRun *run, const Valley *valley, Canvas *canvas)
{
    BoatCourse course = course_sailed(run);
    for (int row = 0; row < SAGA_ROWS; row++) {
        for (int lane = 0; lane < run->river.rows[row].count; lane++) {
            bool sailed = course.lanes[row] == lane;
            if (sailed || is_open(run, &run->river.rows[row].stops[lane]))
                draw_dots(valley, canvas, course_channel(run, &course, row, lane),
                          sailed ? COLOUR_GOLD : COLOUR_WHITE);
        }
    }
}

Rect seal_box(const SagaRun *run, const Valley *valley, const SagaStop *stop)
{
    vec2s at = valley_in_window(valley, course_place(run, stop));
    if (stop->kind != STOP_GREAT_FOE) {
        float side = roundf(SEAL_SIDE * sqrtf(valley->zoom));
        return rect_around(at, side, side);
    }
    float width = roundf(GREAT_FOE_WIDTH * valley->zoom);
    return rect_around(VEC2(at.x, at.y - 0.3F * width), width, width * PORTRAIT_TALLNESS);
}

void sign_draw(Canvas *canvas, vec2s centre, float radius, SagaSign sign)
{
    ornament_medallion(canvas, centre, radius, COLOUR_BRASS, COLOUR_PANEL);
    vector_icon(canvas, sign.icon, centre, roundf(1.15F * radius), sign.tint);
}

/* The twist hangs on the left, the prize on the right, and the threat between them. */
static void draw_signs(Canvas *canvas, Rect box, const SagaStop *stop)
{
    const float radius = 16;
    float low = box.y + box.h - 10;
    if (stop->kind == STOP_MEETING) {
        sign_draw(canvas, VEC2(box.x + box.w - 2, low), radius, (SagaSign){"speech", COLOUR_LINEN});
        return;
    }
    sign_draw(canvas, VEC2(box.x - 1, low), radius, twist_sign(stop->twist));
    if (stop->prize != PRIZE_NONE)
        sign_draw(canvas, VEC2(box.x + box.w + 1, low), radius, prize_sign(stop->prize));
    for (int i = 0; stop->kind == STOP_BATTLE && i <= (int)stop->threat; i++) {
        Picture pip = vector_picture(
            canvas, (Rect){-7, -9, 14, 18}, 1,
            "<path d='M0 -7L5 0L0 7L-5 0z' fill='#%06x' stroke='#%06x' stroke-width='2'/>",
            colour_rgb(stop->threat == THREAT_GRAVE ? COLOUR_ALARM : COLOUR_GOLD),
            colour_rgb(COLOUR_INK));
        float aside = 11 * ((float)i - (float)stop->threat / 2);
        canvas_put(canvas, pip, VEC2(rect_centre(box).x + aside, box.y + box.h + 3), 1);
    }
}

/* A dark sun stands behind a great foe who is still to be beaten. */
static void draw_great_foe(Canvas *canvas, Rect box, const SagaStop *stop, bool chosen)
{
    vec2s centre = rect_centre(box);
    ornament_medallion(canvas, centre, roundf(0.8F * box.w), chosen ? COLOUR_WHITE : COLOUR_INK,
                       COLOUR_INK);
    ornament_medallion(canvas, centre, roundf(0.74F * box.w), COLOUR_MADDER, COLOUR_WINE);
    face_draw_portrait(canvas, box, (Face){.character = stop->enemy.chief, .mood = MOOD_ANGRY});
    draw_signs(canvas, rect_inset(box, 6, 0), stop);
}

static void draw_face(Canvas *canvas, Rect box, const SagaStop *stop, Cutout look)
{
    if (stop->kind == STOP_MEETING)
        meeting_draw_medallion(canvas, box, stop->meeting, look);
    else
        face_draw_medallion(canvas, box, (Face){.character = stop->enemy.chief, .look = look});
}

static void draw_ahead(Canvas *canvas, Rect box, const SagaStop *stop, bool ringed)
{
    vec2s centre = rect_centre(box);
    float radius = box.w / 2;
    vector_disc(canvas, VEC2(centre.x + 1, centre.y + 4), radius + 4,
                colour_faded(COLOUR_INK, 0.35F));
    if (ringed) {
        vector_disc(canvas, centre, radius + 9, COLOUR_INK);
        vector_disc(canvas, centre, radius + 7, COLOUR_WHITE);
    }
    vector_disc(canvas, centre, radius + 3, COLOUR_INK);
    vector_disc(canvas, centre, radius + 1,
                stop->kind == STOP_MEETING ? COLOUR_LINEN : ARMS[stop->enemy.banner].colour);
    draw_face(canvas, box, stop, (Cutout){0});
    draw_signs(canvas, box, stop);
}

/* A stop that was visited bears a sign of how it went. */
static void draw_behind(Canvas *canvas, Rect box, const SagaRun *run, const SagaStop *stop)
{
    const SagaVisit *visit = NULL;
    for (int i = 0; i < run->visit_count; i++)
        if (run->visits[i].row == stop->row && run->visits[i].lane == stop->lane)
            visit = &run->visits[i];
    const Cutout grey = {.greyed = true};
    vec2s centre = rect_centre(box);
    if (stop->kind == STOP_GREAT_FOE) {
        Face face = {.character = stop->enemy.chief, .mood = MOOD_WORRIED, .look = grey};
        centre.y -= 0.4F * box.w;
        face_draw_portrait(canvas, rect_around(centre, 0.6F * box.w, 0.6F * box.h), face);
    } else if (!visit) {
        draw_face(canvas, rect_inset(box, 0.18F * box.w, 0.18F * box.h), stop, grey);
    }
    if (visit && stop != saga_stop(run))
        sign_draw(canvas, VEC2(centre.x, centre.y + (box.h - box.w) * 2.2F), 17,
                  visit->won || stop->kind == STOP_MEETING ? (SagaSign){"check", COLOUR_GOOD}
                                                           : (SagaSign){"close", COLOUR_BAD});
}

void seals_draw(const SagaRun *run, const Valley *valley, Canvas *canvas, const SagaStop *chosen,
                const SagaStop *pointed, double seconds)
{
    float beat = 0.65F + 0.25F * (float)sin(3 * seconds);
    for (int row = 0; row < SAGA_ROWS; row++) {
        for (int lane = 0; lane < run->river.rows[row].count; lane++) {
            const SagaStop *stop = &run->river.rows[row].stops[lane];
            Rect box = seal_box(run, valley, stop);
            bool ringed = stop == chosen || stop == pointed;
            if (rect_area_shared(rect_inset(box, -box.w, 0), canvas->bounds) == 0)
                continue;
            if (is_open(run, stop) && stop->kind != STOP_GREAT_FOE)
                vector_disc(canvas, rect_centre(box), box.w / 2 + 15,
                            colour_faded(COLOUR_GOLD, beat));
            if (!course_leads_to(run, stop))
                draw_behind(canvas, box, run, stop);
            else if (stop->kind == STOP_GREAT_FOE)
                draw_great_foe(canvas, box, stop, ringed);
            else
                draw_ahead(canvas, box, stop, ringed);
        }
    }
}
