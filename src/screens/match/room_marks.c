#include "screens/match/room_marks.h"

#include "gfx/vector.h"
#include "screens/together/people.h"
#include "ui/panel.h"

enum { PING_RINGS = 3, RING_RADIUS = 54, RING_STEPS = 12, FLAG_SIZE = 34, NAME_SIZE = 14 };
enum { HAND_SIZE = 30, SIDE_ROOM = 44, END_ROOM = 120 };

#define PING_SECONDS 4.0
#define POINTER_GLIDE 14.0F

/* It is the cursor's place for a player who has that, and otherwise the pointer's. */
static Point pointed_place(const OrderInput *input)
{
    if (input->by_cursor && input->pointed != NO_VERTEX)
        return input->match->sim->level->vertices.items[input->pointed].at;
    vec2s map = viewport_to_map(&input->scene->viewport, input->ui->pointer);
    return (Point){.x = map.x, .y = map.y};
}

bool room_marks_take_input(RoomMarks *marks, Visit *visit, const OrderInput *input)
{
    const Ui *ui = input->ui;
    const struct InputFrame *now = &ui->input->now;
    bool on_map = !ui_covers(ui, ui->pointer);
    if (input->seat->tribe == NO_TRIBE)
        return false;
    if (input->seat->tribe == client_roster(visit->client)->shared_tribe &&
        (on_map || input->by_cursor))
        client_signal(visit->client, (Signal){.kind = SIGNAL_POINTER, .at = pointed_place(input)});

    bool presses = marks->aiming && on_map && now->pressed;
    bool used = presses || marks->pressed;
    marks->pressed = used && !now->released && !now->called_off;
    if (ui_key(ui, KEY_PING) || (presses && now->pressed == MOUSE_LEFT))
        client_signal(visit->client, (Signal){.kind = SIGNAL_PING, .at = pointed_place(input)});
    marks->aiming &= !presses && !ui_key(ui, KEY_PING);
    return used;
}

/* The rings grow in steps, so that a few pictures serve for them all. */
static void draw_rings(Canvas *canvas, vec2s at, float age, Colour colour)
{
    for (int i = 0; i < PING_RINGS; i++) {
        float grown = fmodf((canvas->reduced_motion ? 0 : age) + (float)i / PING_RINGS, 1);
        float radius = RING_RADIUS * ceilf(grown * RING_STEPS + 0.5F) / RING_STEPS;
        Picture ring = vector_picture(
            canvas, rect_around(VEC2(0, 0), 2 * radius + 8, 2 * radius + 8), 1,
            "<g fill='none'><ellipse rx='%d' ry='%d' stroke='#%06x' stroke-width='7'/>"
            "<ellipse rx='%d' ry='%d' stroke='#%06x' stroke-width='4'/></g>",
            (int)radius, (int)(0.62F * radius), colour_rgb(COLOUR_INK), (int)radius,
            (int)(0.62F * radius), colour_rgb(colour));
        canvas_put(canvas, ring, at, 1 - grown * grown);
    }
}

static void draw_outlined(Canvas *canvas, const char *icon, vec2s centre, float size, Colour colour)
{
    vector_icon(canvas, icon, VEC2(centre.x + 1.5F, centre.y + 2), size + 2, COLOUR_INK);
    vector_icon(canvas, icon, centre, size, colour);
}

/* One that is out of view stands at the window's edge, with an arrow towards it. */
static void draw_ping(Ui *ui, const Stage *stage, const MapMark *ping, const Member *sender)
{
    Canvas *canvas = ui->canvas;
    vec2s at = stage_point(stage, xy_of(ping->at));
    if (rect_holds(canvas->bounds, at)) {
        draw_rings(canvas, at, (float)(ui->seconds - ping->since), COLOUR_GOLD);
    } else {
        Rect kept =
            rect_kept_in(rect_around(at, 0, 0), rect_inset(canvas->bounds, SIDE_ROOM, END_ROOM));
        vec2s way = glms_vec2_normalize(glms_vec2_sub(at, rect_centre(kept)));
        at = rect_centre(kept);
        arrowhead_draw(canvas, glms_vec2_muladds(way, 28, at), way, 22, COLOUR_GOLD);
    }
    draw_outlined(canvas, "flag", VEC2(at.x + 0.31F * FLAG_SIZE, at.y - 0.42F * FLAG_SIZE),
                  FLAG_SIZE, COLOUR_GOLD);
    ui_caption(ui, VEC2(at.x, at.y - FLAG_SIZE - NAME_SIZE), member_name(sender).text, NAME_SIZE,
               COLOUR_GOLD);
    ui_wake_in(ui, 0);
}

static void draw_pointer(RoomMarks *marks, Ui *ui, const Stage *stage, const MapMark *heard,
                         const Member *partner)
{
    vec2s goal = xy_of(heard->at);
    marks->pointer = glms_vec2_lerp(marks->pointer, goal, fminf(1, POINTER_GLIDE * ui->delta));
    vec2s tip = stage_point(stage, marks->pointer);
    if (glms_vec2_distance(tip, stage_point(stage, goal)) > 1)
        ui_wake_in(ui, 0);
    if (!rect_holds(ui->canvas->bounds, tip))
        return;
    draw_outlined(ui->canvas, "pointer", VEC2(tip.x + 0.1F * HAND_SIZE, tip.y + 0.45F * HAND_SIZE),
                  HAND_SIZE, COLOUR_WHITE);
    ui_caption(ui, VEC2(tip.x + 0.1F * HAND_SIZE, tip.y + HAND_SIZE + NAME_SIZE),
               member_name(partner).text, NAME_SIZE, COLOUR_LINEN);
}

void room_marks_draw(RoomMarks *marks, const Visit *visit, Ui *ui, const Stage *stage)
{
    const Roster *roster = client_roster(visit->client);
    const Chatter *chatter = &visit->chatter;
    for (int i = 0; i < MOST_PINGS; i++) {
        const Member *sender = roster_member(roster, chatter->pings[i].from);
        if (sender && ui->seconds - chatter->pings[i].since < PING_SECONDS)
            draw_ping(ui, stage, &chatter->pings[i], sender);
    }
    const Member *partner = roster_member(roster, chatter->pointer.from);
    if (partner && partner->presence != PRESENCE_ABSENT)
        draw_pointer(marks, ui, stage, &chatter->pointer, partner);
}
