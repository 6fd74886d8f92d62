#include "screens/saga/seals.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/saga/meeting_art.h"
#include "ui/ornament.h"
#include "view/faces.h"
#include "view/heraldry.h"

enum { SEAL_SIDE = 64, GREAT_FOE_WIDTH = 124, BARRING_FOE_WIDTH = 168, STRIDE = 15 };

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

void seals_draw_trail(const SagaRun *run, const Valley *valley, Canvas *canvas,
                      const SagaStop *chosen)
{
    BoatCourse course = course_sailed(run);
    for (int row = 0; row < SAGA_ROWS; row++) {
        for (int lane = 0; lane < run->river.rows[row].count; lane++) {
            bool sailed = course.lanes[row] == lane;
            const SagaStop *stop = &run->river.rows[row].stops[lane];
            if (sailed || is_open(run, stop))
                draw_dots(valley, canvas, course_channel(run, &course, row, lane),
                          sailed           ? COLOUR_GOLD
                          : stop == chosen ? COLOUR_WHITE
                                           : COLOUR_MUTED);
        }
    }
}

Rect seal_box(const SagaRun *run, const Valley *valley, const SagaStop *stop)
{
    vec2s at = valley_in_window(valley, course_place(run, stop));
    if (stop->kind != STOP_GREAT_FOE || !course_leads_to(run, stop)) {
        float side = roundf(SEAL_SIDE * sqrtf(valley->zoom));
        return rect_around(at, side, side);
    }
    float width = roundf((float)(course_bars(run, stop) ? BARRING_FOE_WIDTH : GREAT_FOE_WIDTH) *
                         valley->zoom);
    return rect_around(VEC2(at.x, at.y - 0.12F * width), width, width * PORTRAIT_TALLNESS);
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

/* A burning sun stands behind a great foe who is still to be beaten. */
static void draw_great_foe(Canvas *canvas, Rect box, const SagaStop *stop, bool chosen)
{
    static const Colour FLAMES[] = {COLOUR_INK, COLOUR_WINE, COLOUR_MADDER, 0xFFDC7A34U,
                                    COLOUR_GOLD};
    const float radius = 0.9F * box.w;
    const float scallop = roundf(box.w / 16);
    if (chosen)
        ornament_rosette(canvas, rect_centre(box), radius + 4, scallop, COLOUR_WHITE);
    for (int i = 0; i < COUNT_OF(FLAMES); i++)
        ornament_rosette(canvas, rect_centre(box),
                         i == 0 ? radius : radius * (1.07F - 0.09F * (float)i), scallop, FLAMES[i]);
    face_draw_portrait(canvas, box, (Face){.character = stop->enemy.chief, .mood = MOOD_ANGRY});
    draw_signs(canvas, box, stop);
}

static void draw_face(Canvas *canvas, Rect box, const SagaStop *stop, Cutout look)
{
    if (stop->kind == STOP_MEETING)
        meeting_draw_medallion(canvas, box, stop->meeting, look);
    else
        face_draw_medallion(canvas, box, (Face){.character = stop->enemy.chief, .look = look});
}

static void draw_ahead(Canvas *canvas, Rect box, const SagaStop *stop)
{
    vec2s centre = rect_centre(box);
    float radius = box.w / 2;
    vector_disc(canvas, centre, radius + 3, COLOUR_INK);
    vector_disc(canvas, centre, radius + 1,
                stop->kind == STOP_MEETING ? COLOUR_LINEN : ARMS[stop->enemy.banner].colour);
    draw_face(canvas, box, stop, (Cutout){0});
    draw_signs(canvas, box, stop);
}

/* The chosen stop swells in a collar of lace, and the others that are open glow. */
static Rect draw_collar(Canvas *canvas, Rect box, bool chosen, float glow)
{
    box = chosen ? rect_inset(box, -roundf(box.w / 10), -roundf(box.w / 10)) : box;
    vec2s centre = rect_centre(box);
    float radius = box.w / 2;
    vector_disc(canvas, VEC2(centre.x + 1, centre.y + 4), radius + (chosen ? 13.0F : 4),
                colour_faded(COLOUR_INK, 0.35F));
    if (chosen)
        ornament_medallion(canvas, centre, radius + 12, COLOUR_WHITE, COLOUR_WHITE);
    else if (glow > 0)
        vector_disc(canvas, centre, radius + 14, colour_faded(COLOUR_GOLD, glow));
    return box;
}

/* A stop that was visited bears a sign of how it went, and one that was passed by bears nothing. */
static void draw_out_of_reach(Canvas *canvas, Rect box, const SagaRun *run, const SagaStop *stop)
{
    const SagaVisit *visit = NULL;
    for (int i = 0; i < run->visit_count; i++)
        visit = saga_visited(run, i) == stop ? &run->visits[i] : visit;
    bool fared_well = visit && (visit->won || stop->kind == STOP_MEETING);
    if (!visit && stop->row > saga_stop(run)->row)
        draw_face(canvas, box, stop, (Cutout){.greyed = true, .swollen = -0.3F});
    else if (visit && stop != saga_stop(run))
        sign_draw(canvas, rect_centre(box), 17,
                  fared_well ? (SagaSign){"check", COLOUR_GOOD} : (SagaSign){"close", COLOUR_BAD});
}

void seals_draw(const SagaRun *run, const Valley *valley, Canvas *canvas, const SagaStop *chosen,
                const SagaStop *pointed, double seconds)
{
    float beat = 0.75F + 0.2F * (float)sin(3 * seconds);
    for (int row = 0; row < SAGA_ROWS; row++) {
        for (int lane = 0; lane < run->river.rows[row].count; lane++) {
            const SagaStop *stop = &run->river.rows[row].stops[lane];
            Rect box = seal_box(run, valley, stop);
            float glow = stop == pointed ? 1 : is_open(run, stop) ? beat : 0;
            if (rect_area_shared(rect_inset(box, -box.w, 0), canvas->bounds) == 0)
                continue;
            if (!course_leads_to(run, stop))
                draw_out_of_reach(canvas, box, run, stop);
            else if (stop->kind == STOP_GREAT_FOE)
                draw_great_foe(canvas, box, stop, stop == chosen || stop == pointed);
            else
                draw_ahead(canvas, draw_collar(canvas, box, stop == chosen, glow), stop);
        }
    }
}
