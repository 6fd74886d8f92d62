#include "view/pennants.h"

#include "sim/features.h"
#include "view/columns.h"
#include "view/features/whereabouts.h"
#include "view/pennant_art.h"

enum { LARGEST_TRICKLE = HARVESTS_PER_SUPPLY * MAX_VERTEX_LEVEL, LEAST_SEEN_FROM_AFAR = 30 };

/* These are in points, for a pennant of full size. */
#define HALF_LENGTH 29.0F
#define HALF_WIDTH 11.0F
#define MERGING_GAP 60.0F

#define PARTING 1.25F       /* Merged armies part at this much more than the gap. */
#define SMALLEST_SIZE 0.75F /* Any smaller could not be read on a phone. */
#define FAR_UNIT 17.0F      /* With fewer points to a map unit, the view is from afar. */
#define FADING_SECONDS 0.16F
#define GLIDES_PER_SECOND 11.0F
#define GLIDING_UNITS_PER_SECOND 9.0F
#define TURNING_PER_SECOND 11.0F
#define VIEW_MARGIN 4.0F

void pennants_free(Pennants *pennants)
{
    LIST_FREE(&pennants->flying);
    LIST_FREE(&pennants->fading);
    LIST_FREE(&pennants->earlier);
    LIST_FREE(&pennants->ranks);
}

void pennants_observe(Pennants *pennants, const Sim *sim)
{
    pennants->ticks_seen += sim->tick == pennants->tick + pennants->ticks_seen + 1;
}

/* What the pennants go by in one frame. */
typedef struct {
    Pennants *pennants;
    const Stage *stage;
    const Labels *labels;
    const LabelledMoment *moment;
    float size;
    float seconds; /* This is infinite after a jump. */
} Procession;

static float pennant_size(float marker_size)
{
    return fmaxf(marker_size, SMALLEST_SIZE);
}

/* A pennant points from place to place, so that it does not swing with every bend. */
static vec2s way_of(const Stage *stage, const Army *army)
{
    const LevelVertex *vertices = stage->level->vertices.items;
    vec2s way = glms_vec2_sub(xy_of(vertices[army->to].at), xy_of(vertices[army->from].at));
    return glms_vec2_normalize(VEC2(way.x, way.y * GROUND_SQUASH));
}

/* Returns the share of an army's road that one point of a pennant's length takes up. */
static float share_of_a_point(const Procession *procession, const Army *army)
{
    const Stage *stage = procession->stage;
    vec2s way = way_of(stage, army);
    float length = march_length(stage, procession->moment->sim, army->edge, army->from);
    return procession->size * hypotf(way.x, way.y / GROUND_SQUASH) / (stage->unit * length);
}

static float share_now(const LabelledMoment *moment, const Army *army)
{
    return share_seen_walked(army, assault_ticks(moment->sim, army), moment->sim->tick,
                             moment->fraction);
}

/* A pennant flies a little behind its army's head, and stays short of the places at both ends. */
static float share_flown(const Procession *procession, const Army *army, float share_walked)
{
    float margin = fminf(HALF_LENGTH * share_of_a_point(procession, army), 0.5F);
    return glm_clamp(share_walked - margin / 2, margin, 1 - margin);
}

/* Returns where on the map a pennant belongs. */
static vec2s station(const Procession *procession, const Army *army, float share, int lane)
{
    const Stage *stage = procession->stage;
    const Sim *sim = procession->moment->sim;
    vec2s way = way_of(stage, army);
    RoadSpot spot =
        march_spot(stage, sim, army->edge, army->from, share_flown(procession, army, share));
    vec2s over = way.x < 0 ? VEC2(-way.y, way.x) : VEC2(way.y, -way.x);
    float aside = (float)lane * (0.42F + HALF_WIDTH * procession->size / stage->unit);
    return VEC2(spot.map.x + over.x * aside,
                spot.map.y + (over.y * aside - spot.lift - 0.22F) / GROUND_SQUASH);
}

/* Returns how much of its two places' labels a pennant would pass under in a lane. */
static float cost_of_lane(const Procession *procession, const Army *army, int lane)
{
    enum { STEPS = 4 };
    const Labels *labels = procession->labels;
    vec2s way = way_of(procession->stage, army);
    float cost = 0;
    for (int step = 0; step <= STEPS; step++) {
        vec2s map = station(procession, army, (float)step / STEPS, lane);
        Rect box =
            rect_around(stage_point(procession->stage, map),
                        2 * procession->size * glm_lerp(HALF_WIDTH, HALF_LENGTH, fabsf(way.x)),
                        2 * procession->size * glm_lerp(HALF_WIDTH, HALF_LENGTH, fabsf(way.y)));
        for (int end = 0; end < 2; end++) {
            int vertex = end ? army->to : army->from;
            cost += rect_area_shared(box, labels->of_vertex[vertex]) +
                    rect_area_shared(box, labels->of_name[vertex]);
        }
    }
    return cost;
}

/* A lane is chosen once for each road. Flying on the column hides it, and so is the last resort. */
static int8_t choose_lane(const Procession *procession, const Army *army)
{
    static const struct {
        int8_t lane;
        float cost;
    } LANES[] = {{1, 0}, {-1, 120}, {0, 420}};
    int8_t best = 1;
    float least = INFINITY;
    for (int i = 0; i < COUNT_OF(LANES) && LANES[i].cost < least; i++) {
        float cost = LANES[i].cost + cost_of_lane(procession, army, LANES[i].lane);
        if (cost < least) {
            best = LANES[i].lane;
            least = cost;
        }
    }
    return best;
}

/* Gives each army its pennant of the last frame, or a new one. Both lists go by the armies' ids. */
static void match_to_armies(Pennants *pennants, const Sim *sim)
{
    PennantList earlier = pennants->flying;
    pennants->flying = pennants->earlier;
    pennants->earlier = earlier;
    pennants->flying.count = 0;
    int next = 0;
    for (int a = 0; a <= sim->armies.count; a++) {
        const Army *army = a < sim->armies.count ? &sim->armies.items[a] : NULL;
        for (; next < earlier.count && (!army || earlier.items[next].army < army->id); next++)
            if (earlier.items[next].opacity > 0)
                LIST_PUSH(&pennants->fading, earlier.items[next]);
        if (!army)
            break;
        bool known = next < earlier.count && earlier.items[next].army == army->id;
        Pennant pennant = known ? earlier.items[next++]
                                : (Pennant){.army = army->id, .from = NO_VERTEX, .to = NO_VERTEX};
        pennant.owner = army->owner;
        pennant.warriors = army->size;
        pennant.gilded = sim_attack_might(sim, army->owner) + army->courage > PLAIN_MIGHT;
        LIST_PUSH(&pennants->flying, pennant);
    }
}

static int compare_ranks(const void *first, const void *second)
{
    const RoadRank *a = first;
    const RoadRank *b = second;
    return a->order != b->order ? COMPARE(a->order, b->order) : COMPARE(a->army, b->army);
}

/* Armies on roads that are out of view are left out, and their pennants start afresh. */
static void rank_armies(Pennants *pennants, const Stage *stage, const Sim *sim)
{
    pennants->ranks.count = 0;
    for (int a = 0; a < sim->armies.count; a++) {
        const Army *army = &sim->armies.items[a];
        uint64_t road = ((uint64_t)army->edge * 2 + (army->from < army->to)) * MAX_TRIBES;
        if (edge_shows(stage, army->edge))
            LIST_PUSH(&pennants->ranks,
                      (RoadRank){
                          .order = (road + (uint64_t)army->owner) << 32 |
                                   (uint32_t)(army->arrives - MAX(army->held_until - sim->tick, 0)),
                          .army = a});
        else
            pennants->flying.items[a] =
                (Pennant){.army = army->id, .from = NO_VERTEX, .to = NO_VERTEX};
    }
    LIST_SORT(&pennants->ranks, compare_ranks);
}

static bool is_close_behind(const Procession *procession, RoadRank ahead, RoadRank behind)
{
    const Sim *sim = procession->moment->sim;
    const Army *army = &sim->armies.items[behind.army];
    if (ahead.order >> 32 != behind.order >> 32)
        return false;
    float front = share_now(procession->moment, &sim->armies.items[ahead.army]);
    float gap = share_flown(procession, army, front) -
                share_flown(procession, army, share_now(procession->moment, army));
    bool followed = procession->pennants->flying.items[behind.army].follows;
    return gap < MERGING_GAP * share_of_a_point(procession, army) * (followed ? PARTING : 1);
}

/* Numbers on a supply route's small bands would bury the road. From afar, so would those of every
 * small band that stays in its own land. */
static bool needs_pennant(const Procession *procession, const Army *army)
{
    const LabelledMoment *moment = procession->moment;
    const Level *level = moment->sim->level;
    if (army_attacks(moment->sim, army))
        return true;
    if (procession->stage->unit < FAR_UNIT && army->size < LEAST_SEEN_FROM_AFAR)
        return false;
    return army->size > LARGEST_TRICKLE ||
           !(moment->highlights->links[level_link(level, army->from, army->to) - level->links] &
             TRAIL_SUPPLY);
}

static float stepped(float value, float goal, float most)
{
    return value + glm_clamp(goal - value, -most, most);
}

static void glide(const Procession *procession, Pennant *pennant, const Pennant *goal)
{
    const float settled_points = 0.5F;
    float seconds = procession->seconds;
    float unit = procession->stage->unit;
    float distance = glms_vec2_distance(pennant->map, goal->map);
    float stride = fminf(distance * (1 - expf(-GLIDES_PER_SECOND * seconds)),
                         GLIDING_UNITS_PER_SECOND * seconds);
    bool settled = (distance - stride) * unit < settled_points;
    pennant->map = settled ? goal->map : glms_vec2_lerp(pennant->map, goal->map, stride / distance);
    float turn = remainderf(goal->angle - pennant->angle, 2 * GLM_PIf);
    pennant->angle += stepped(0, turn, TURNING_PER_SECOND * seconds);
    pennant->opacity = stepped(pennant->opacity, goal->opacity, seconds / FADING_SECONDS);
    procession->pennants->moving |=
        !settled || pennant->opacity != goal->opacity || fabsf(turn) > TURNING_PER_SECOND * seconds;
}

/* A follower's pennant slides into its leader's and fades. */
static void move_follower(const Procession *procession, Pennant *follower, Pennant *leader)
{
    if (follower->opacity > 0)
        glide(procession, follower, &(Pennant){.map = leader->map, .angle = leader->angle});
    if (follower->opacity == 0) {
        follower->map = leader->map;
        follower->angle = leader->angle;
    }
    follower->borrowed_opacity = follower->opacity == 0 ? leader->opacity : 0;
    follower->from = leader->from;
    follower->to = leader->to;
    follower->lane = leader->lane;
    follower->follows = true;
    leader->warriors += follower->warriors;
}

/* Moves the pennants of a run of ranks that march together. */
static void move_bunch(const Procession *procession, const RoadRank *ranks, int count)
{
    const LabelledMoment *moment = procession->moment;
    const Army *armies = moment->sim->armies.items;
    const Army *army = &armies[ranks[0].army];
    Pennant *flying = procession->pennants->flying.items;
    Pennant *leader = &flying[ranks[0].army];
    if (leader->from != army->from || leader->to != army->to)
        leader->lane = choose_lane(procession, army);
    vec2s way = way_of(procession->stage, army);
    Pennant goal = {.map = station(procession, army, share_now(moment, army), leader->lane),
                    .angle = atan2f(way.y, way.x)};
    for (int i = 0; i < count && goal.opacity == 0; i++)
        goal.opacity = needs_pennant(procession, &armies[ranks[i].army]) ? 1 : 0;
    if (leader->from == NO_VERTEX) {
        leader->map = goal.map;
        leader->angle = goal.angle;
    }
    leader->opacity = fmaxf(leader->opacity, leader->borrowed_opacity);
    glide(procession, leader, &goal);
    leader->borrowed_opacity = 0;
    leader->from = army->from;
    leader->to = army->to;
    leader->follows = false;
    leader->merged = count > 1;
    for (int i = 1; i < count; i++)
        move_follower(procession, &flying[ranks[i].army], leader);
}

static void fade_the_gone(Pennants *pennants, float seconds)
{
    for (int i = pennants->fading.count - 1; i >= 0; i--) {
        pennants->fading.items[i].opacity -= seconds / FADING_SECONDS;
        if (pennants->fading.items[i].opacity <= 0)
            LIST_REMOVE(&pennants->fading, i);
    }
    pennants->moving |= pennants->fading.count > 0;
}

void pennants_follow(Pennants *pennants, const Stage *stage, const Labels *labels,
                     const Assaults *assaults, const LabelledMoment *moment)
{
    const Sim *sim = moment->sim;
    bool jumped = !pennants->shown || sim->tick != pennants->tick + pennants->ticks_seen;
    Procession procession = {.pennants = pennants,
                             .stage = stage,
                             .labels = labels,
                             .moment = moment,
                             .size = pennant_size(labels_size(labels, stage)),
                             .seconds = jumped ? INFINITY : pennants->seconds};
    if (jumped)
        pennants->flying.count = 0;
    pennants->tick = sim->tick;
    pennants->ticks_seen = 0;
    pennants->seconds = 0;
    pennants->shown = true;
    pennants->moving = false;

    match_to_armies(pennants, sim);
    fade_the_gone(pennants, procession.seconds);
    for (int i = 0; i < assaults->list.count; i++) {
        const Assault *assault = &assaults->list.items[i];
        pennants->flying.items[assault->army].warriors -=
            (int64_t)(assault->losses * (double)assault->progress);
    }
    rank_armies(pennants, stage, sim);
    const RoadRank *ranks = pennants->ranks.items;
    for (int first = 0, end = 1; first < pennants->ranks.count; first = end++) {
        while (end < pennants->ranks.count &&
               is_close_behind(&procession, ranks[end - 1], ranks[end]))
            end++;
        move_bunch(&procession, ranks + first, end - first);
    }
}

static void draw_list_of(const PennantList *list, Stage *stage, float size)
{
    for (int i = 0; i < list->count; i++) {
        const Pennant *pennant = &list->items[i];
        if (pennant->opacity <= 0)
            continue;
        vec2s at = stage_point(stage, pennant->map);
        PennantLook look = {.arms = arms_of(stage->level, pennant->owner),
                            .warriors = pennant->warriors,
                            .angle = pennant->angle,
                            .size = size,
                            .merged = pennant->merged,
                            .gilded = pennant->gilded};
        if (stage_shows(stage, at, VIEW_MARGIN))
            pennant_draw(stage->canvas, at, look, pennant->opacity);
    }
}

void pennants_draw(const Pennants *pennants, Stage *stage, float size)
{
    draw_list_of(&pennants->fading, stage, pennant_size(size));
    draw_list_of(&pennants->flying, stage, pennant_size(size));
}
