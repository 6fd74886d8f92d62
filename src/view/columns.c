#include "view/columns.h"

#include "view/assaults.h"
#include "view/features/whereabouts.h"
#include "view/figures.h"
#include "view/heraldry.h"
#include "view/highlights.h"

enum { WALK_STEPS = 6, MOST_FOLLOWERS = 45, LONGEST_TAIL_TICKS = 400 };
enum { BOAT_TURNS = 12, MOST_BOATS = 3, CREW = 25 };

#define STEPS_PER_UNIT 9.0F
#define GATE 0.85F /* A gate is at this share of a ring's radius. */
#define BOAT_GAP 1.25F
#define LONGEST_COLUMN 3.5F
#define CHARGING 2.2F /* A column walks this much faster into a fight on the road. */

/* The part of a road that lies between two gates, in map units from its start. */
typedef struct {
    float start, length;
} Stretch;

static float gate_distance(const Stage *stage, const Sim *sim, int edge, int vertex)
{
    const LevelVertex *vertices = sim->level->vertices.items;
    float road = stage_road_length(stage, edge);
    vec2s way = {0};
    if (vertices[vertex].look != LOOK_USUAL)
        way = xy_towards(xy_of(vertices[vertex].at),
                         stage_road_spot(stage, edge, vertex, vertex_radius(sim, vertex)).map);
    float distance = GATE * vertex_radius(sim, vertex) + vertex_overhang(sim->level, vertex, way);
    bool has_room_behind = way.y < 0;
    return fminf(distance, road * (has_room_behind ? 0.55F : 1.0F / 3));
}

static Stretch stretch_of(const Stage *stage, const Sim *sim, int edge, int from)
{
    LevelEdge ends = sim->level->edges.items[edge];
    int to = ends.a + ends.b - from;
    float road = stage_road_length(stage, edge);
    float near = gate_distance(stage, sim, edge, from);
    return (Stretch){.start = near, .length = road - near - gate_distance(stage, sim, edge, to)};
}

RoadSpot march_spot(const Stage *stage, const Sim *sim, int edge, int from, float share)
{
    Stretch stretch = stretch_of(stage, sim, edge, from);
    return stage_road_spot(stage, edge, from, stretch.start + share * stretch.length);
}

float march_length(const Stage *stage, const Sim *sim, int edge, int from)
{
    return stretch_of(stage, sim, edge, from).length;
}

static float tail_head(const ColumnTail *tail, int32_t tick, float fraction)
{
    float since = share_seen_walked(&tail->army, tail->gate_ticks, tick, fraction) - tail->ended;
    return tail->ended + tail->haste * since;
}

static void note_tail(Columns *columns, const Sim *sim, Army army, int gate_ticks, const Army *now)
{
    bool survives = now && now->id == army.id;
    if (survives && now->edge == army.edge)
        return;
    LIST_PUSH(&columns->tails,
              (ColumnTail){.army = army,
                           .gate_ticks = gate_ticks,
                           .ended = share_seen_walked(&army, gate_ticks, sim->tick, 0),
                           .haste = sim->tick < army.arrives ? CHARGING : 1});
}

void columns_observe(Columns *columns, const Sim *sim)
{
    bool jumped = sim->tick < columns->last_tick || sim->tick > columns->last_tick + 1;
    int kept = 0;
    for (int i = 0; i < columns->tails.count && !jumped; i++) {
        const ColumnTail *tail = &columns->tails.items[i];
        if (tail_head(tail, sim->tick, 0) < tail->ended + LONGEST_COLUMN &&
            sim->tick - tail->army.arrives < LONGEST_TAIL_TICKS)
            columns->tails.items[kept++] = *tail;
    }
    columns->tails.count = kept;

    /* Both lists are in the order of sending. */
    const Army *now = sim->armies.items;
    const Army *end = now + sim->armies.count;
    for (int i = 0; i < columns->last_seen.count && !jumped; i++) {
        Army army = columns->last_seen.items[i];
        while (now < end && now->id < army.id)
            now++;
        note_tail(columns, sim, army, columns->gate_ticks.items[i], now < end ? now : NULL);
    }
    columns->last_seen.count = columns->gate_ticks.count = 0;
    for (int a = 0; a < sim->armies.count; a++) {
        LIST_PUSH(&columns->last_seen, sim->armies.items[a]);
        LIST_PUSH(&columns->gate_ticks, assault_ticks(sim, &sim->armies.items[a]));
    }
    columns->last_tick = sim->tick;
}

void columns_free(Columns *columns)
{
    LIST_FREE(&columns->last_seen);
    LIST_FREE(&columns->gate_ticks);
    LIST_FREE(&columns->tails);
}

/* The column grows with the root of the size, so that 10, 40 and 160 are all told apart at a
 * glance. */
static int followers_of(int32_t size)
{
    return MIN(MIN(size - 1, (int)(1.7F * sqrtf((float)size))), MOST_FOLLOWERS);
}

static void add_rank(Stage *stage, RoadSpot spot, Pose pose, int abreast, int step)
{
    int first_frame = facing_of(spot.heading) * WALK_STEPS;
    for (int file = 0; file < abreast; file++) {
        float aside = FILE_GAP * ((float)file - (float)(abreast - 1) / 2);
        vec2s at = stage_road_point(stage, spot, aside);
        pose.frame = first_frame + (step + WALK_STEPS / 2 * file) % WALK_STEPS;
        stage_add_body(stage, pose, at, at.y, 1);
    }
}

Pose boat_pose(const Stage *stage, vec2s heading, Colour colour)
{
    return stage_pose(stage, "war-boat", turn_of(heading, BOAT_TURNS), colour);
}

/* `walked` is the first boat's distance from the gate, and `ahead` how far it is past the front. */
static void add_boats(Stage *stage, const Army *army, Stretch stretch, float walked, float ahead)
{
    const float launch = 0.35F;
    Colour colour = arms_of(stage->level, army->owner)->colour;
    for (int boat = 0; boat < MIN(1 + army->size / CREW, MOST_BOATS); boat++) {
        float behind = BOAT_GAP * (float)boat;
        float afloat = fminf(walked - behind + (boat ? 0 : launch), behind - ahead + launch);
        if (afloat <= 0)
            continue;
        RoadSpot spot =
            stage_road_spot(stage, army->edge, army->from, stretch.start + walked - behind);
        /* Each boat keeps to its right, so that boats pass. */
        vec2s at = stage_road_point(stage, spot, 0.15F);
        stage_add_body(stage, boat_pose(stage, spot.heading, colour), at, at.y,
                       ramp(0, launch, afloat));
    }
}

/* Only the ranks between the first gate and `front` are out of doors. */
static void add_column(Stage *stage, const Sim *sim, const Army *army, float head, float front)
{
    Stretch stretch = stretch_of(stage, sim, army->edge, army->from);
    float ahead = (head - front) * stretch.length;
    vec2s lead = march_spot(stage, sim, army->edge, army->from, front).map;
    if (ahead > LONGEST_COLUMN || !stage_shows(stage, stage_point(stage, lead), LONGEST_COLUMN + 1))
        return;
    if (sim->level->edges.items[army->edge].kind == EDGE_RIVER) {
        add_boats(stage, army, stretch, head * stretch.length, ahead);
        return;
    }
    int followers = followers_of(army->size);
    int files = followers > 30 ? 5 : followers > 18 ? 4 : followers > 10 ? 3 : 2;
    Pose pose = stage_pose(stage, "bearer-walk", 0, arms_of(sim->level, army->owner)->colour);
    Sheet *warrior = stage_sheet(stage, "warrior-walk");
    for (int rank = 0; (rank - 1) * files < followers; rank++, pose.sheet = warrior) {
        float walked = head * stretch.length - (float)rank * RANK_GAP;
        if (walked < 0 || (float)rank * RANK_GAP < ahead)
            continue;
        add_rank(stage, stage_road_spot(stage, army->edge, army->from, stretch.start + walked),
                 pose, rank == 0 ? 1 : MIN(files, followers - (rank - 1) * files),
                 (int)(walked * STEPS_PER_UNIT) + rank);
    }
}

void columns_add_bodies(const Columns *columns, Stage *stage, const Sim *sim, float fraction)
{
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        float head = share_seen_walked(army, assault_ticks(sim, army), sim->tick, fraction);
        add_column(stage, sim, army, head, fminf(head, 1));
    }
    for (int i = 0; i < columns->tails.count && sim->tick == columns->last_tick && !sim->finished;
         i++) {
        const ColumnTail *tail = &columns->tails.items[i];
        add_column(stage, sim, &tail->army, tail_head(tail, sim->tick, fraction),
                   fminf(tail->ended, 1));
    }
}

/* The darts lie still and are trodden out one by one, so that they cost next to nothing to show. */
static void draw_threat(Stage *stage, const Sim *sim, const Army *army, float fraction)
{
    const float most_darts = 9;
    int size = (int)glm_clamp(0.3F * stage->unit, 8, 14);
    float step =
        1.35F * (float)size / stage->unit / march_length(stage, sim, army->edge, army->from);
    float head = share_seen_walked(army, assault_ticks(sim, army), sim->tick, fraction);
    for (int dart = 1; (float)dart <= most_darts && 1 - (float)dart * step > head; dart++) {
        RoadSpot spot = march_spot(stage, sim, army->edge, army->from, 1 - (float)dart * step);
        arrowhead_draw(stage->canvas, stage_road_point(stage, spot, 0),
                       VEC2(spot.heading.x, spot.heading.y * GROUND_SQUASH), size,
                       arms_of(sim->level, army->owner)->colour);
    }
}

void columns_draw_threats(Stage *stage, const Sim *sim, float fraction)
{
    bool *marked = NEW_ARRAY(bool, 2 * sim->level->edges.count);
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        bool *way = &marked[2 * army->edge + (army->from < army->to)];
        if (*way || !army_attacks(sim, army))
            continue;
        *way = true;
        if (edge_shows(stage, army->edge))
            draw_threat(stage, sim, army, fraction);
    }
    free(marked);
}
