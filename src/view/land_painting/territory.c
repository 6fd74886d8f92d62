#include "view/land_painting/territory.h"

enum {
    MOST_CLAIMS_ON_A_ROAD = 5,
    MOST_CORNERS = 7,
    MOST_ROADS_AT_A_CORNER = 12,
    OWNER_COUNT = 1 + MAX_TRIBES
};

/* These are in map units. */
#define CLAIM_GAP 1.7F
#define PULL_REACH 5.5F   /* A claim pulls nothing farther away. */
#define LONELY_REACH 3.0F /* It holds this much where nothing else pulls. */
#define WIDEST_LOOP 8.0F  /* From its middle to a corner. */
#define LOOP_GAP 2.6F     /* The corners of a loop claim this far from its middle. */
#define SWEEP_EDGE 0.25F

#define SWEEP_SECONDS 1.1F

static float pull_at(float distance_squared)
{
    float pull = MAX(1 - distance_squared * (1 / (PULL_REACH * PULL_REACH)), 0.01F);
    pull *= pull;
    pull *= pull;
    pull *= pull;
    return pull * pull;
}

static void claim_road(Territory *territory, const Land *land, int vertex, int edge)
{
    const Level *level = territory->level;
    LevelEdge ends = level->edges.items[edge];
    double length =
        point_distance(level->vertices.items[ends.a].at, level->vertices.items[ends.b].at);
    int in_half = (int)ceil(length / 2 / CLAIM_GAP);
    for (int i = 0; i < MIN(in_half, MOST_CLAIMS_ON_A_ROAD); i++) {
        float share = ((float)i + 0.5F) / (float)(2 * in_half);
        LIST_PUSH(&territory->claims,
                  land_road_point(land, edge, ends.a == vertex ? share : 1 - share));
    }
}

/* A great landmark would otherwise stand on the very border of its own land. */
static void claim_round_landmark(Territory *territory, const LevelVertex *vertex)
{
    enum { CLAIMS = 6 };
    float margin = LANDMARKS[vertex->look].margin;
    for (int i = 0; i < CLAIMS && margin > CLAIM_GAP / 2; i++) {
        float angle = 2 * GLM_PIf * (float)i / CLAIMS;
        LIST_PUSH(&territory->claims,
                  glms_vec2_muladds(VEC2(cosf(angle), sinf(angle)), margin, xy_of(vertex->at)));
    }
}

/* Returns where the sharpest turn to one side leads, or NO_VERTEX at a crowded crossing. */
static int next_corner(const Level *level, int from, int corner)
{
    if (level->first_link[corner + 1] - level->first_link[corner] > MOST_ROADS_AT_A_CORNER)
        return NO_VERTEX;
    vec2s at = xy_of(level->vertices.items[corner].at);
    vec2s back = glms_vec2_sub(xy_of(level->vertices.items[from].at), at);
    int next = from;
    float least = INFINITY;
    FOR_EACH_LINK (link, level, corner) {
        vec2s on = glms_vec2_sub(xy_of(level->vertices.items[link->to].at), at);
        float turn = atan2f(glms_vec2_cross(on, back), glms_vec2_dot(on, back));
        turn += turn < 0 ? 2 * GLM_PIf : 0;
        if (link->to != from && turn < least) {
            least = turn;
            next = link->to;
        }
    }
    return next;
}

/* Each corner of a small loop of roads claims ground near its middle, which would otherwise be a
 * hole in the land of a tribe that holds them all. */
static void claim_in_loop(Territory *territory, int vertex, int neighbour)
{
    const Level *level = territory->level;
    vec2s home = xy_of(level->vertices.items[vertex].at);
    vec2s sum = GLMS_VEC2_ZERO;
    float area = 0;
    int corners = 1;
    for (int from = vertex, at = neighbour; at != vertex; corners++) {
        if (at == NO_VERTEX || corners == MOST_CORNERS)
            return;
        vec2s way = glms_vec2_sub(xy_of(level->vertices.items[at].at), home);
        area += glms_vec2_cross(glms_vec2_sub(xy_of(level->vertices.items[from].at), home), way);
        sum = glms_vec2_add(sum, way);
        int next = next_corner(level, from, at);
        from = at;
        at = next;
    }
    vec2s to_middle = glms_vec2_divs(sum, (float)corners);
    float away = glms_vec2_norm(to_middle);
    /* A walk round the outside of the roads has a negative area. */
    if (area > 0 && away > LONELY_REACH && away < WIDEST_LOOP)
        LIST_PUSH(&territory->claims, glms_vec2_muladds(to_middle, 1 - LOOP_GAP / away, home));
}

Territory territory_create(const Level *level, const Land *land)
{
    Territory territory = {.level = level, .holdings = NEW_ARRAY(Holding, level->vertices.count)};
    for (int v = 0; v < level->vertices.count; v++) {
        int first = territory.claims.count;
        vec2s low = xy_of(level->vertices.items[v].at);
        vec2s high = low;
        LIST_PUSH(&territory.claims, low);
        claim_round_landmark(&territory, &level->vertices.items[v]);
        FOR_EACH_LINK (link, level, v) {
            claim_road(&territory, land, v, link->edge);
            claim_in_loop(&territory, v, link->to);
        }
        for (int i = first; i < territory.claims.count; i++) {
            low = glms_vec2_minv(low, territory.claims.items[i]);
            high = glms_vec2_maxv(high, territory.claims.items[i]);
        }
        territory.holdings[v] = (Holding){.first_claim = first,
                                          .claim_count = territory.claims.count - first,
                                          .area = {.low = glms_vec2_subs(low, PULL_REACH),
                                                   .high = glms_vec2_adds(high, PULL_REACH)},
                                          .owner = WILD,
                                          .swept = 1};
    }
    return territory;
}

void territory_free(Territory *territory)
{
    free(territory->holdings);
    LIST_FREE(&territory->claims);
}

void territory_observe(Territory *territory, const Event *event)
{
    bool falls = event->kind == EVENT_CAPTURED || event->kind == EVENT_CEDED;
    if (!falls && event->kind != EVENT_ASSAULT && event->kind != EVENT_HELD)
        return;
    Holding *holding = &territory->holdings[event->vertex];
    const LevelVertex *vertices = territory->level->vertices.items;
    if (event->kind == EVENT_ASSAULT && holding->swept == 1)
        holding->origin = xy_of(vertices[event->road.from].at);
    else if (falls && !holding->was_stormed)
        holding->origin = xy_of(vertices[event->vertex].at);
    holding->was_stormed = event->kind == EVENT_ASSAULT;
    holding->has_fallen |= falls;
}

void territory_follow(Territory *territory, const Sim *sim, bool sweeps)
{
    uint32_t next = territory->version + 1;
    for (int v = 0; v < territory->level->vertices.count; v++) {
        Holding *holding = &territory->holdings[v];
        if (holding->owner != sim->vertices[v].owner) {
            holding->former_owner = holding->owner;
            holding->owner = sim->vertices[v].owner;
            holding->swept = sweeps && holding->has_fallen ? 0 : 1;
            holding->changed = territory->version = next;
        }
        holding->has_fallen = false;
    }
}

bool territory_advance(Territory *territory, float seconds)
{
    uint32_t next = territory->version + 1;
    for (int v = 0; v < territory->level->vertices.count; v++) {
        Holding *holding = &territory->holdings[v];
        if (holding->swept < 1) {
            holding->swept = fminf(holding->swept + seconds / SWEEP_SECONDS, 1);
            holding->changed = territory->version = next;
        }
    }
    return territory->version == next;
}

static bool areas_meet(MapArea a, MapArea b)
{
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

bool territory_has_changed(const Territory *territory, MapArea area, uint32_t since)
{
    for (int v = 0; since != territory->version && v < territory->level->vertices.count; v++)
        if (territory->holdings[v].changed > since && areas_meet(territory->holdings[v].area, area))
            return true;
    return false;
}

typedef struct {
    vec2s corner, step;
    float pulls[OWNER_COUNT][SURVEY_POINTS]; /* These are indexed by 1 + owner. */
    float sweeping[SURVEY_POINTS];           /* One holding's pull, before it is shared out. */
} Survey;

/* Returns the first of a row's or a column's points that lies beyond a place. */
static int point_beyond(float place, float corner, float step)
{
    return (int)glm_clamp(ceilf((place - corner) / step), 0, SURVEY_SIDE);
}

static void add_claims(const Territory *territory, const Holding *holding, const Survey *survey,
                       float *pulls)
{
    for (int i = 0; i < holding->claim_count; i++) {
        vec2s claim = territory->claims.items[holding->first_claim + i];
        int left = point_beyond(claim.x - PULL_REACH, survey->corner.x, survey->step.x);
        int right = point_beyond(claim.x + PULL_REACH, survey->corner.x, survey->step.x);
        int bottom = point_beyond(claim.y + PULL_REACH, survey->corner.y, survey->step.y);
        for (int y = point_beyond(claim.y - PULL_REACH, survey->corner.y, survey->step.y);
             y < bottom; y++) {
            float down = survey->corner.y + (float)y * survey->step.y - claim.y;
            for (int x = left; x < right; x++) {
                float across = survey->corner.x + (float)x * survey->step.x - claim.x;
                pulls[y * SURVEY_SIDE + x] += pull_at(across * across + down * down);
            }
        }
    }
}

/* Inside a growing circle the pull is the new owner's, and outside it the former's. */
static void add_sweeping(const Territory *territory, const Holding *holding, Survey *survey)
{
    const float most_steepness = 30;
    float nearest = INFINITY;
    float farthest = 0;
    for (int i = 0; i < holding->claim_count; i++) {
        float away =
            glms_vec2_distance(holding->origin, territory->claims.items[holding->first_claim + i]);
        nearest = fminf(nearest, away);
        farthest = fmaxf(farthest, away);
    }
    float radius = glm_lerp(nearest - 1, farthest + LONELY_REACH + 1, holding->swept);
    memset(survey->sweeping, 0, sizeof survey->sweeping);
    add_claims(territory, holding, survey, survey->sweeping);
    for (int y = 0; y < SURVEY_SIDE; y++) {
        for (int x = 0; x < SURVEY_SIDE; x++) {
            int i = y * SURVEY_SIDE + x;
            vec2s at = glms_vec2_muladd(VEC2(x, y), survey->step, survey->corner);
            float beyond = (glms_vec2_distance(at, holding->origin) - radius) / SWEEP_EDGE;
            float won = 1 / (1 + expf(CLAMP(beyond, -most_steepness, most_steepness)));
            survey->pulls[1 + holding->owner][i] += survey->sweeping[i] * won;
            survey->pulls[1 + holding->former_owner][i] += survey->sweeping[i] * (1 - won);
        }
    }
}

static Depths depths_at(const Survey *survey, int point)
{
    const float faintest = 1.0F / 2980; /* Its logarithm is the greatest depth. */
    float total = pull_at(LONELY_REACH * LONELY_REACH);
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        total += survey->pulls[owner][point];
    Depths depths;
    for (int t = 0; t < MAX_TRIBES; t++) {
        float own = survey->pulls[1 + t][point];
        float others = total - own;
        depths.of_tribe[t] =
            (int16_t)(own <= faintest * others   ? -GREATEST_DEPTH
                      : others <= faintest * own ? GREATEST_DEPTH
                                                 : DEPTH_UNIT * logf(own / others));
    }
    return depths;
}

void territory_survey(const Territory *territory, MapArea area, Depths *depths)
{
    Survey *survey = NEW(Survey);
    survey->corner = area.low;
    survey->step = glms_vec2_divs(glms_vec2_sub(area.high, area.low), SURVEY_SIDE - 1);
    for (int v = 0; v < territory->level->vertices.count; v++) {
        const Holding *holding = &territory->holdings[v];
        if (!areas_meet(holding->area, area))
            continue;
        if (holding->swept < 1)
            add_sweeping(territory, holding, survey);
        else
            add_claims(territory, holding, survey, survey->pulls[1 + holding->owner]);
    }
    for (int i = 0; i < SURVEY_POINTS; i++)
        depths[i] = depths_at(survey, i);
    free(survey);
}
