#include "view/markers.h"

#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "view/heraldry.h"
#include "view/highlights.h"
#include "view/presentation/buildings.h"

/* These are in points. The foot has one size, as any smaller could not be read. */
enum { FOOT_HEIGHT = 13, FOOT_ICON = 11, PIP_GAP = 4, STRENGTH_WIDTH = 42, STRENGTH_SIZE = 13 };

#define FOOT_TUCK 6.0F /* The foot hides this much of a full-sized badge. */
#define SWELLING_SECONDS 0.45F
#define TETHER_GAP 9.0F
#define ALLY_RADIUS 6.5F

vec2s marker_size(MarkerLook look)
{
    return VEC2(badge_width(look.garrison, look.size),
                BADGE_HEIGHT * look.size +
                    (look.has_foot ? FOOT_HEIGHT - FOOT_TUCK * look.size : 0));
}

typedef struct {
    int level;
    Colour pips, edge;
} Foot;

static int foot_width(int level)
{
    return FOOT_ICON + 7 + PIP_GAP * level;
}

static Sprite bake_foot(Bake bake)
{
    const Foot *foot = bake.recipe;
    Rect box = rect_around(VEC2(0, 0), (float)foot_width(foot->level), FOOT_HEIGHT);
    Phrase pips = {""};
    for (int pip = 0; pip < foot->level; pip++)
        pips =
            phrase("%sM%.1f -2.6V2.6", pips.text, box.x + FOOT_ICON + 5.5F + PIP_GAP * (float)pip);
    char *svg = text_format("<rect x='%f' y='%f' width='%f' height='%f' rx='4' fill='#%06x' "
                            "stroke='#%06x' stroke-width='1.4'/>"
                            "<path d='%s' stroke='#%06x' stroke-width='2.2'/>",
                            box.x, box.y, box.w, box.h, colour_rgb(COLOUR_INK),
                            colour_rgb(foot->edge), pips.text, colour_rgb(foot->pips));
    Sprite sprite = vector_bake(rect_inset(box, -1, -1), bake.scale, svg);
    free(svg);
    return sprite;
}

static void draw_foot(Canvas *canvas, vec2s centre, VertexKind kind, int level, unsigned highlights)
{
    const BuildingPresentation *shown = building_presentation(kind);
    /* The strength takes the foot's own place, as a name may lie on any side of it. */
    if (highlights & HIGHLIGHT_POINTED && shown->tag_shows_strength) {
        vector_box(canvas, rect_around(centre, STRENGTH_WIDTH, FOOT_HEIGHT + 2), 4, COLOUR_INK);
        text_draw_at(canvas, centre, words_for_strength(kind, level).text,
                     BOLD(STRENGTH_SIZE, shown->pip_colour, ALIGN_CENTRE));
        return;
    }
    Foot foot = {.level = level,
                 .pips = shown->pip_colour,
                 .edge = highlights & HIGHLIGHT_UPGRADABLE ? COLOUR_GOLD : COLOUR_INK};
    uint64_t key = hash_mix(hash_text(level, "foot"), (uint64_t)foot.pips << 32 | foot.edge);
    canvas_put(canvas, canvas_picture(canvas, key, 1, bake_foot, &foot), centre, 1);
    vector_icon(canvas, shown->topic.icon,
                VEC2(centre.x - (float)(foot_width(level) - FOOT_ICON) / 2 + 2, centre.y),
                FOOT_ICON, shown->icon_tint);
}

void marker_draw_tether(const Stage *stage, const Sim *sim, int vertex, Rect box)
{
    const float dot_gap = 5;
    vec2s middle = stage_vertex(stage, vertex);
    Rect nearest = rect_kept_in(rect_around(middle, 0, 0), box);
    vec2s way = VEC2(nearest.x - middle.x, nearest.y - middle.y);
    float length = glms_vec2_norm(way);
    float tall =
        way.y < 0 ? vertex_height(sim, vertex) : vertex_radius(sim, vertex) * GROUND_SQUASH;
    float rim =
        length * stage->unit / fmaxf(hypotf(way.x / vertex_radius(sim, vertex), way.y / tall), 1);
    for (int dot = 0; length - rim > TETHER_GAP && (float)dot * dot_gap < length - rim + 4; dot++) {
        vec2s at = glms_vec2_muladds(way, (rim + (float)dot * dot_gap) / length, middle);
        vector_disc(stage->canvas, at, 2.4F, COLOUR_INK);
        vector_disc(stage->canvas, at, 1.3F, COLOUR_LINEN);
    }
}

static void draw_ally_sign(Canvas *canvas, vec2s centre)
{
    vector_disc(canvas, centre, ALLY_RADIUS + 1.2F, COLOUR_INK);
    vector_disc(canvas, centre, ALLY_RADIUS, COLOUR_GOOD);
    vector_icon(canvas, "allies", centre, 1.6F * ALLY_RADIUS, COLOUR_INK);
}

/* The size changes in a few steps, so that few badges are baked. */
static float swelling(const Stage *stage, float since_capture)
{
    const float steps = 4;
    if (since_capture >= SWELLING_SECONDS || stage->canvas->reduced_motion)
        return 1;
    return 1 + 0.4F * ceilf(steps * (1 - since_capture / SWELLING_SECONDS)) / steps;
}

void marker_draw(Stage *stage, const Sim *sim, int vertex, Rect box, MarkerLook look)
{
    Canvas *canvas = stage->canvas;
    const Vertex *state = &sim->vertices[vertex];
    vec2s centre = VEC2(rect_centre(box).x, box.y + BADGE_HEIGHT * look.size / 2);
    marker_draw_tether(stage, sim, vertex, box);
    badge_draw(canvas, centre, arms_of(sim->level, state->owner), look.garrison,
               look.size * swelling(stage, look.since_capture));
    if (look.has_foot || look.highlights & HIGHLIGHT_POINTED) {
        /* The wild's badge is lower than a tribe's. */
        float tuck = (state->owner == WILD ? 1.3F : 1) * FOOT_TUCK * look.size;
        draw_foot(canvas,
                  VEC2(centre.x, box.y + BADGE_HEIGHT * look.size - tuck + FOOT_HEIGHT / 2.0F),
                  sim_kind(sim, vertex), state->level, look.highlights);
    }
    vec2s corner = VEC2(centre.x + badge_width(look.garrison, look.size) / 2, box.y + 5);
    if (look.highlights & HIGHLIGHT_DOOMED)
        alarm_draw(canvas, corner, 0.8F * look.size);
    else if (look.highlights & HIGHLIGHT_ALLIED)
        draw_ally_sign(canvas, VEC2(corner.x - 3, corner.y));
}
