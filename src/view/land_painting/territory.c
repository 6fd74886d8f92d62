#include "view/land_painting/territory.h"

enum {
    MOST_CLAIMS_ON_A_ROAD = 5,
    MOST_CORNERS = 7,
    MOST_ROADS_AT_A_CORNER = 12,
    OWNER_COUNT = 1 + MAX_TRIBES
};

/* These are in map units. */
#define CLAIM_GAP 1.7F
#define PULL_WIDTH                                                                                 \
    1.29F               /* A claim's pull is a bell curve, which has fallen to 1/e this far away. */
#define PULL_REACH 4.2F /* Beyond this it is too faint to move a border. */
#define LONELY_REACH 3.0F /* It holds this much where nothing else pulls. */
#define WIDEST_LOOP 8.0F  /* From its middle to a corner. */
#define LOOP_GAP 2.6F     /* The corners of a loop claim this far from its middle. */
#define SWEEP_EDGE 0.25F

#define SWEEP_SECONDS 1.1F

/* This is nearly exp(-x), in a form that compilers can work out for several numbers at once. */
static inline float decay(float x)
{
    enum { SQUARINGS = 6 };
    const float most = 24; /* Any smaller results would be slow to multiply. */
    float result = 1 - MIN(x, most) / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++)
        result *= result;
    return result;
}

/* So is this, for the logarithm of a positive number. It is within 0.006. */
static inline float logarithm(float x)
{
    enum { FRACTION_BITS = 23, BITS_OF_ONE = 127 << FRACTION_BITS };
    int32_t bits = 0;
    memcpy(&bits, &x, sizeof bits);
    float fraction = (float)(bits & ((1 << FRACTION_BITS) - 1)) / (1 << FRACTION_BITS);
    float roughly = (float)(bits - BITS_OF_ONE) / (1 << FRACTION_BITS);
    return (roughly + 0.3466F * fraction * (1 - fraction)) * GLM_LN2f;
}

static inline float pull_at(float distance)
{
    return decay(distance * distance * (1 / (PULL_WIDTH * PULL_WIDTH)));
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
    float xs[SURVEY_SIDE], ys[SURVEY_SIDE]; /* The columns and the rows lie here on the map. */
    bool has_pull[OWNER_COUNT];             /* This and the next are indexed by 1 + owner. */
    float pulls[OWNER_COUNT][SURVEY_POINTS];
    float sweeping[SURVEY_POINTS]; /* One holding's pull, before it is shared out. */
} Survey;

static float *pulls_of(Survey *survey, int owner)
{
    survey->has_pull[1 + owner] = true;
    return survey->pulls[1 + owner];
}

/* Returns whether the claim pulls any of the lines. */
static bool pull_lines(const float *restrict lines, float claim, float *restrict pulls)
{
    if (claim < lines[0] - PULL_REACH || claim > lines[SURVEY_SIDE - 1] + PULL_REACH)
        return false;
    for (int i = 0; i < SURVEY_SIDE; i++)
        pulls[i] = fabsf(lines[i] - claim) < PULL_REACH ? pull_at(lines[i] - claim) : 0;
    return true;
}

/* A bell curve in the plane is the product of one across it and one down it. */
static void add_claims(const Territory *territory, const Holding *holding, const Survey *survey,
                       float *pulls)
{
    for (int i = 0; i < holding->claim_count; i++) {
        vec2s claim = territory->claims.items[holding->first_claim + i];
        float across[SURVEY_SIDE];
        float down[SURVEY_SIDE];
        if (!pull_lines(survey->xs, claim.x, across) || !pull_lines(survey->ys, claim.y, down))
            continue;
        for (int y = 0; y < SURVEY_SIDE; y++)
            for (int x = 0; down[y] > 0 && x < SURVEY_SIDE; x++)
                pulls[y * SURVEY_SIDE + x] += across[x] * down[y];
    }
}

static float sweep_radius(const Territory *territory, const Holding *holding)
{
    float nearest = INFINITY;
    float farthest = 0;
    for (int i = 0; i < holding->claim_count; i++) {
        float away =
            glms_vec2_distance(holding->origin, territory->claims.items[holding->first_claim + i]);
        nearest = MIN(nearest, away);
        farthest = MAX(farthest, away);
    }
    return glm_lerp(nearest - 1, farthest + LONELY_REACH + 1, holding->swept);
}

/* Inside a growing circle the pull is the new owner's, and outside it the former's. */
static void add_sweeping(const Territory *territory, const Holding *holding, Survey *survey)
{
    float radius = sweep_radius(territory, holding);
    vec2s origin = holding->origin;
    float *restrict gained = pulls_of(survey, holding->owner);
    float *restrict kept = pulls_of(survey, holding->former_owner);
    memset(survey->sweeping, 0, sizeof survey->sweeping);
    add_claims(territory, holding, survey, survey->sweeping);
    for (int y = 0; y < SURVEY_SIDE; y++) {
        float down = survey->ys[y] - origin.y;
        for (int x = 0, i = y * SURVEY_SIDE; x < SURVEY_SIDE; x++, i++) {
            float across = survey->xs[x] - origin.x;
            float beyond = (sqrtf(across * across + down * down) - radius) * (1 / SWEEP_EDGE);
            float odds = decay(fabsf(beyond));
            float won = (beyond > 0 ? odds : 1) / (1 + odds);
            gained[i] += survey->sweeping[i] * won;
            kept[i] += survey->sweeping[i] * (1 - won);
        }
    }
}

void depths_clear(Depths *depths)
{
    for (int t = 0; t < MAX_TRIBES; t++) {
        depths->is_near[t] = false;
        for (int i = 0; i < SURVEY_POINTS; i++)
            depths->of_tribe[t][i] = -GREATEST_DEPTH;
    }
}

static void find_depths(const Survey *survey, Depths *depths)
{
    float lonely = pull_at(LONELY_REACH);
    float totals[SURVEY_POINTS] = {0};
    for (int owner = 0; owner < OWNER_COUNT; owner++)
        for (int i = 0; survey->has_pull[owner] && i < SURVEY_POINTS; i++)
            totals[i] += survey->pulls[owner][i];
    depths_clear(depths);
    for (int t = 0; t < MAX_TRIBES; t++) {
        if (!survey->has_pull[1 + t])
            continue;
        const float *own = survey->pulls[1 + t];
        depths->is_near[t] = true;
        for (int i = 0; i < SURVEY_POINTS; i++) {
            float depth = DEPTH_UNIT * logarithm(own[i] / (totals[i] - own[i] + lonely));
            depths->of_tribe[t][i] = (int16_t)(int)CLAMP(depth, -GREATEST_DEPTH, GREATEST_DEPTH);
        }
    }
}

void territory_survey(const Territory *territory, MapArea area, Depths *depths)
{
    Survey *survey = NEW(Survey);
    for (int i = 0; i < SURVEY_SIDE; i++) {
        survey->xs[i] = glm_lerp(area.low.x, area.high.x, (float)i / (SURVEY_SIDE - 1));
        survey->ys[i] = glm_lerp(area.low.y, area.high.y, (float)i / (SURVEY_SIDE - 1));
    }
    for (int v = 0; v < territory->level->vertices.count; v++) {
        const Holding *holding = &territory->holdings[v];
        if (!areas_meet(holding->area, area))
            continue;
        if (holding->swept < 1)
            add_sweeping(territory, holding, survey);
        else
            add_claims(territory, holding, survey, pulls_of(survey, holding->owner));
    }
    find_depths(survey, depths);
    free(survey);
}
