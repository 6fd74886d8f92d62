#include "view/highlights.h"

#include "base/random.h"
#include "gfx/vector.h"
#include "view/heraldry.h"

enum { ARROW_TURNS = 48, SUN_MOTES = 16, PULSE_STEPS = 6 };

#define SHAFT_HEIGHT 6.4F
#define SHAFT_LEAN 0.5F
#define SUNLIGHT 0xFFFFE68CU

Highlights highlights_create(const Level *level)
{
    return (Highlights){.vertices = NEW_ARRAY(uint8_t, level->vertices.count),
                        .links = NEW_ARRAY(uint8_t, 2 * level->edges.count)};
}

void highlights_free(Highlights *highlights)
{
    free(highlights->vertices);
    free(highlights->links);
}

void highlights_lay_trail(Highlights *highlights, const Sim *sim, int from, int to, unsigned trail)
{
    Route route = sim_route(sim, sim->vertices[from].owner, from, to);
    for (int i = 0; i < route.count; i++)
        highlights->links[route.links[i]] |= (uint8_t)trail;
}

void highlights_clear_trail(Highlights *highlights, const Level *level, unsigned trail)
{
    for (int i = 0; i < 2 * level->edges.count; i++)
        highlights->links[i] &= (uint8_t)~trail;
}

void highlights_lay_supply(Highlights *highlights, const Sim *sim, int tribe)
{
    highlights_clear_trail(highlights, sim->level, TRAIL_SUPPLY);
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (sim->vertices[v].owner == tribe && sim->vertices[v].supply_to != NO_VERTEX)
            highlights_lay_trail(highlights, sim, v, sim->vertices[v].supply_to, TRAIL_SUPPLY);
}

typedef struct {
    float radius, spread;
    Colour line, glow;
} Halo;

static Colour shade_halo(vec2s at, const void *recipe)
{
    const Halo *halo = recipe;
    float beyond = glms_vec2_norm(VEC2(at.x, at.y / GROUND_SQUASH)) - halo->radius;
    float line = ramp(0.055F, 0.025F, fabsf(beyond - 0.19F));
    float glow = ramp(halo->spread, 0.1F, beyond) * ramp(0.06F, 0.11F, beyond);
    Colour soft = colour_faded(halo->glow, glow);
    return line > 0 ? colour_mix(soft, halo->line, line) : soft;
}

static void draw_halo(Stage *stage, int vertex, int level, Colour line, Colour glow)
{
    Halo halo = {.radius = vertex_radius_at(stage->level, vertex, level),
                 .spread = 0.6F,
                 .line = line,
                 .glow = glow};
    uint64_t key =
        hash_mix(hash_text((uint64_t)(100 * halo.radius), "halo"), (uint64_t)line << 32 | glow);
    Rect bounds = ground_circle(2 * (halo.radius + halo.spread));
    stage_shade(stage, key, bounds, shade_halo, &halo, stage_vertex(stage, vertex), 1);
}

static float pulse(const Stage *stage, float per_second)
{
    int step = stage_loop_frame(stage, 2 * PULSE_STEPS, 2 * PULSE_STEPS * per_second, 0);
    return 0.4F + 0.6F * (float)abs(step - PULSE_STEPS) / PULSE_STEPS;
}

void highlights_draw_threat(Stage *stage, int vertex, int level)
{
    draw_halo(stage, vertex, level, COLOUR_ALARM, colour_faded(0xE0FF3018, pulse(stage, 1.4F)));
}

void highlights_draw_under(Stage *stage, int vertex, int level, unsigned highlights)
{
    bool pointed = highlights & HIGHLIGHT_POINTED;
    if (highlights & HIGHLIGHT_SPELL_TARGET)
        draw_halo(stage, vertex, level, pointed ? COLOUR_WHITE : 0xFFE6D2FF,
                  colour_faded(0xFF9A55FF, pointed ? 0.95F : 0.6F));
    else if (highlights & HIGHLIGHT_SELECTED)
        draw_halo(stage, vertex, level, 0xFFFFFBE6, 0xA8FFE98C);
    else if (pointed)
        draw_halo(stage, vertex, level, COLOUR_WHITE, 0x40FFFFFF);
    else if (highlights & HIGHLIGHT_DOOMED)
        highlights_draw_threat(stage, vertex, level);
}

/* The haze stays off the building, which would otherwise wash out. */
static Colour shade_sunshaft(vec2s at, const void *recipe)
{
    float radius = *(const float *)recipe;
    float height = -at.y;
    float across = (at.x + height * SHAFT_LEAN) / (radius * (1.05F - height / 20));
    float rays = 0.72F + 0.17F * sinf(across * 7.5F + 1) + 0.11F * sinf(across * 19);
    float beam = ramp(1.1F, 0.75F, fabsf(across)) * ramp(-0.5F, 0.7F, height) *
                 ramp(SHAFT_HEIGHT, 2.2F, height);
    float building = ramp(1.35F, 0.6F, glms_vec2_norm(VEC2(at.x, (at.y + 0.4F) / 0.8F)) / radius);
    return colour_faded(SUNLIGHT, 0.7F * beam * rays * (1 - 0.76F * building));
}

void highlights_draw_over(Stage *stage, int vertex, int level, unsigned highlights)
{
    if (!(highlights & HIGHLIGHT_SUNLIT))
        return;
    vec2s foot = stage_vertex(stage, vertex);
    float radius = vertex_radius_at(stage->level, vertex, level);
    float reach = 1.2F * radius;
    float lean = SHAFT_HEIGHT * SHAFT_LEAN;
    Rect bounds = {-reach - lean, -SHAFT_HEIGHT, 2 * reach + lean + 0.3F, SHAFT_HEIGHT + 0.5F};
    uint64_t key = hash_text((uint64_t)(100 * radius), "sunshaft");
    stage_shade(stage, key, bounds, shade_sunshaft, &radius, foot, 1);

    Random random = random_stream((uint64_t)vertex, SUN_MOTES);
    for (int i = 0; i < SUN_MOTES; i++) {
        float life = stage_loop_share(stage, 1.0F / 7, random_between(&random, 0, 1));
        float height = glm_lerp(4.2F, 0.5F, life);
        float across =
            random_between(&random, -0.75F, 0.75F) * radius + 0.1F * sinf(9 * life + (float)i);
        vec2s at = stage_offset(stage, foot, across - height * SHAFT_LEAN, -height);
        float shine = sinf(life * GLM_PIf);
        stage_glow(stage, at, 0.09F, colour_faded(SUNLIGHT, 0.5F * shine));
        stage_speck(stage, at, 0.028F, colour_faded(0xFFFFFBE0, shine));
    }
}

void selection_box_draw(Canvas *canvas, Rect box)
{
    vector_outline(canvas, rect_inset(box, -1, -1), 5, 4, colour_faded(COLOUR_INK, 0.6F));
    vector_outline(canvas, box, 4, 2, COLOUR_LINEN);
}

void alarm_draw(Canvas *canvas, vec2s centre, float size)
{
    vector_disc(canvas, centre, 12.5F * size, COLOUR_INK);
    vector_disc(canvas, centre, 11 * size, COLOUR_ALARM);
    vector_icon(canvas, "warning", VEC2(centre.x, centre.y - size), 15 * size, COLOUR_WHITE);
}

void arrowhead_draw(Canvas *canvas, vec2s at, vec2s direction, int size, Colour colour)
{
    int turn = (int)lroundf(atan2f(direction.y, direction.x) / (2 * GLM_PIf) * ARROW_TURNS);
    Picture picture = vector_picture(
        canvas, (Rect){-8, -8, 16, 16}, (float)size / 10,
        "<path id='%d' transform='rotate(%de-1)' d='M5.5 0L-4.5 5L-2 0L-4.5-5Z' fill='#%06x' "
        "stroke='#1f1a19' stroke-width='1.3'/>",
        size, turn * 3600 / ARROW_TURNS, colour_rgb(colour));
    canvas_put(canvas, picture, at, colour_opacity(colour));
}

static int arrow_size(const Stage *stage, float units)
{
    return (int)glm_clamp(stage->unit * units, 7, 20);
}

static void draw_trail(Stage *stage, int from, const Link *link, bool is_order, Colour colour)
{
    const float ring_clearance = 1.05F;
    int size = arrow_size(stage, is_order ? 0.3F : 0.25F);
    float gap = (is_order ? 1.5F : 1.9F) * (float)size / stage->unit;
    float length = stage_road_length(stage, link->edge);
    float drift = stage_loop_share(stage, is_order ? 2 : 0.9F, 0);
    for (int i = 0; ring_clearance + ((float)i + drift) * gap < length - ring_clearance; i++) {
        float distance = ring_clearance + ((float)i + drift) * gap;
        RoadSpot spot = stage_road_spot(stage, link->edge, from, distance);
        vec2s at = stage_road_point(stage, spot, 0);
        if (stage_shows(stage, at, 1))
            arrowhead_draw(stage->canvas, at, VEC2(spot.heading.x, spot.heading.y * GROUND_SQUASH),
                           size, colour);
    }
}

static void draw_spell_road(Stage *stage, int from, const Link *link, bool pointed)
{
    const float ring_clearance = 1.3F;
    float gap = pointed ? 0.3F : 0.5F;
    float length = stage_road_length(stage, link->edge) - 2 * ring_clearance;
    for (int i = 0; (float)i * gap < length; i++) {
        RoadSpot spot = stage_road_spot(stage, link->edge, from, ring_clearance + (float)i * gap);
        vec2s at = stage_road_point(stage, spot, 0);
        if (!stage_shows(stage, at, 1))
            continue;
        stage_glow(stage, at, pointed ? 0.55F : 0.3F, 0xE09A55FF);
        stage_speck(stage, at, pointed ? 0.15F : 0.09F, pointed ? COLOUR_WHITE : 0xFFE6D2FF);
    }
}

void highlights_draw_trails(Stage *stage, const Sim *sim, const Highlights *highlights)
{
    const Level *level = stage->level;
    for (int v = 0; v < level->vertices.count; v++) {
        FOR_EACH_LINK (link, level, v) {
            unsigned trail = highlights->links[link - level->links];
            if (trail & TRAIL_SPELL_TARGET)
                draw_spell_road(stage, v, link, trail & TRAIL_SPELL_POINTED);
            else if (trail & TRAIL_ORDER)
                draw_trail(stage, v, link, true, COLOUR_WHITE);
            else if (trail)
                draw_trail(stage, v, link, false, arms_of(level, sim->vertices[v].owner)->bright);
        }
    }
}

void highlights_draw_pointing(Stage *stage, vec2s from, vec2s to, Colour colour)
{
    int size = arrow_size(stage, 0.26F);
    float gap = 1.8F * (float)size;
    vec2s direction = glms_vec2_normalize(glms_vec2_sub(to, from));
    float reach = fminf(glms_vec2_distance(from, to) - stage->unit, 2 * stage->canvas->bounds.w);
    for (int i = 0; (float)i * gap < reach; i++)
        arrowhead_draw(stage->canvas, glms_vec2_muladds(direction, -(float)i * gap, to), direction,
                       size, colour);
}
