#include "view/signs.h"

#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level/waves.h"
#include "view/features/creatures.h"
#include "view/features/flood.h"
#include "view/figures.h"
#include "view/heraldry.h"
#include "view/numerals.h"

enum { SIGN_SIZE = 28, SIGN_ICON = 17, WORDS_SIZE = 15, WORDS_HEIGHT = 20, DIAL_STEPS = 36 };

enum { PIN_TURNS = 32, PIN_POINT = 7 };

#define WATER 0xFF6CC0F0U
#define LEAF 0xFFA4DC50U
#define ICE 0xFFBFE6FFU

/* A roundel is a round sign with an icon. Its rim is a dial, and a few characters may stand beside
 * it. */
typedef struct {
    const char *icon;
    Colour tint, rim, face;
    float left; /* The share of the rim that is lit. */
    Phrase words;
    Sight sight;
    bool is_pin; /* It has a point, which is turned to its site. */
} Roundel;

/* A sign stands beside something on the map. */
typedef struct {
    vec2s map;
    Rect box;
    vec2s way; /* The sign would rather be on this side. */
} SignSite;

typedef struct {
    Labels *labels;
    Stage *stage;
    const Sim *sim;
    float fraction;
} Signwriter;

static void draw_rim(Canvas *canvas, vec2s centre, float left, Colour colour)
{
    const float radius = SIGN_SIZE / 2.0F - 3;
    int steps = (int)ceilf(left * DIAL_STEPS);
    float angle = 2 * GLM_PIf * fminf((float)steps / DIAL_STEPS, 0.999F);
    Picture rim =
        vector_picture(canvas, rect_around(VEC2(0, 0), SIGN_SIZE, SIGN_SIZE), 1,
                       "<g fill='none' stroke-width='3'><circle r='%.0f' stroke='#4a4038'/>"
                       "<path d='M0-%.0fA%.0f %.0f 0 %d 0 %.2f %.2f' stroke='#%06x'/></g>",
                       radius, radius, radius, radius, angle > GLM_PIf, -radius * sinf(angle),
                       -radius * cosf(angle), colour_rgb(colour));
    canvas_put(canvas, rim, centre, 1);
}

static void draw_point(Canvas *canvas, vec2s centre, vec2s towards, Colour face)
{
    const float reach = SIGN_SIZE / 2.0F + PIN_POINT;
    Picture point = vector_picture(
        canvas, rect_around(VEC2(0, 0), 2 * reach + 2, 2 * reach + 2), 1,
        "<path transform='rotate(%de-2)' d='M7-10L%d 0L7 10z' fill='#%06x' stroke='#%06x' "
        "stroke-width='2'/>",
        -turn_of(glms_vec2_sub(towards, centre), PIN_TURNS) * 36000 / PIN_TURNS, (int)reach,
        colour_rgb(face), colour_rgb(COLOUR_INK));
    canvas_put(canvas, point, centre, 1);
}

/* The width goes by the count of characters, so that it holds still as they change. */
static float sign_width(const Roundel *sign)
{
    return SIGN_SIZE + (sign->words.text[0] ? 10 + 8 * (float)strlen(sign->words.text) : 0);
}

static void draw_sign(Canvas *canvas, Rect box, const Roundel *sign)
{
    vec2s centre = VEC2(box.x + SIGN_SIZE / 2.0F, rect_centre(box).y);
    if (sign->words.text[0]) {
        Rect plate = {centre.x, centre.y - WORDS_HEIGHT / 2.0F, box.w - SIGN_SIZE / 2.0F,
                      WORDS_HEIGHT};
        vector_box(canvas, plate, WORDS_HEIGHT / 2.0F, COLOUR_INK);
        text_draw_at(canvas, VEC2(box.x + SIGN_SIZE + 2, centre.y), sign->words.text,
                     BOLD(WORDS_SIZE, COLOUR_LINEN, ALIGN_LEFT));
    }
    vector_disc(canvas, centre, SIGN_SIZE / 2.0F, COLOUR_INK);
    if (sign->face)
        vector_disc(canvas, centre, SIGN_SIZE / 2.0F - 2, sign->face);
    else
        draw_rim(canvas, centre, sign->left, sign->rim);
    vector_icon(canvas, sign->icon, centre, SIGN_ICON, sign->tint ? sign->tint : COLOUR_WHITE);
}

static void put_up(const Signwriter *writer, SignSite site, Roundel sign)
{
    const float view_margin = 4;
    const Stage *stage = writer->stage;
    if (!stage_shows(stage, rect_centre(site.box), view_margin))
        return;
    uint64_t place = hash_mix((uint64_t)lroundf(site.map.x), (uint64_t)lroundf(site.map.y));
    Sign room = {.box = {.w = sign_width(&sign), .h = SIGN_SIZE},
                 .sight = sign.sight,
                 .key = hash_text(place + strlen(sign.words.text), sign.icon)};
    SpotWish wish = {.beside = site.box, .way = site.way, .most_gap = 64};
    Rect box = labels_place_sign(writer->labels, stage, writer->sim, room, site.map, wish);
    if (sign.is_pin)
        draw_point(stage->canvas, rect_centre(box), rect_centre(site.box), sign.face);
    draw_sign(stage->canvas, box, &sign);
}

/* Sets a sign's dial and words to the time that is left between two ticks. */
static Roundel counting_down(const Signwriter *writer, Roundel sign, int32_t start, int32_t end)
{
    sign.left = 1 - share_between(writer->sim, start, end, writer->fraction);
    sign.words = words_for_wait(end - writer->sim->tick);
    return sign;
}

/* The site is a thing of this many map units across and high. */
static SignSite site_on(const Stage *stage, vec2s map, float width, float height)
{
    vec2s foot = stage_point(stage, map);
    return (SignSite){.map = map,
                      .box = rect_between(stage_offset(stage, foot, -width / 2, -height),
                                          stage_offset(stage, foot, width / 2, 0.3F)),
                      .way = VEC2(0, -1)};
}

static SignSite site_of_vertex(const Signwriter *writer, int vertex)
{
    return (SignSite){.map = xy_of(writer->sim->level->vertices.items[vertex].at),
                      .box = vertex_box(writer->stage, writer->sim, vertex),
                      .way = VEC2(0, -1)};
}

/* Among very many fords and creatures, only those that are about to change have a sign. */
static bool is_worth_a_sign(const Sim *sim, int32_t changes)
{
    enum { CROWD = 10, SOON_TICKS = 8 * TICKS_PER_SECOND };
    return sim->level->floods.count + sim->level->creatures.count <= CROWD ||
           changes - sim->tick <= SOON_TICKS;
}

static void sign_ford(const Signwriter *writer, int edge)
{
    const Sim *sim = writer->sim;
    if (!is_worth_a_sign(sim, sim_next_tide(sim, edge)))
        return;
    bool flooded = sim_closure(sim, edge) & CLOSED_BY_FLOOD;
    Roundel sign = {.icon = flooded ? "flood" : "ford",
                    .tint = flooded ? WATER : COLOUR_LINEN,
                    .rim = flooded ? COLOUR_BAD : COLOUR_GOOD,
                    .sight = {SIGHT_EDGE, edge}};
    put_up(writer, site_on(writer->stage, edge_heart(writer->stage, edge).map, 0.8F, 0.4F),
           counting_down(writer, sign, ford_last_tide(sim, edge), sim_next_tide(sim, edge)));
}

/* Marks the edge to which a leshy or a rusalka goes next. */
static void sign_next_haunt(const Signwriter *writer, Haunt haunt, Roundel sign)
{
    if (haunt.next_edge != haunt.edge && is_worth_a_sign(writer->sim, haunt.leaves))
        put_up(writer,
               site_on(writer->stage, edge_heart(writer->stage, haunt.next_edge).map, 0.5F, 0.3F),
               counting_down(writer, sign, haunt.came, haunt.leaves));
}

static void sign_leshy(const Signwriter *writer, int creature)
{
    if (!creature_placement(writer->stage, writer->sim, creature, writer->fraction).moving)
        sign_next_haunt(
            writer, sim_haunt(writer->sim, creature),
            (Roundel){.icon = "leshy", .rim = LEAF, .sight = {SIGHT_CREATURE, creature}});
}

static void sign_rusalka(const Signwriter *writer, int creature)
{
    Haunt haunt = sim_haunt(writer->sim, creature);
    Roundel sign = {.icon = "rusalka", .rim = WATER, .sight = {SIGHT_CREATURE, creature}};
    sign_next_haunt(writer, haunt, sign);
    if (haunt.edge < 0)
        return;
    sign.left = 1;
    sign.words = phrase("%d%%", writer->sim->level->creatures.items[creature].amount);
    put_up(writer, site_on(writer->stage, edge_heart(writer->stage, haunt.edge).map, 1.5F, 1.4F),
           sign);
}

/* Over the dragon's head, its sign would often be off the top of the map. */
static SignSite under_dragon(const Signwriter *writer, int creature)
{
    return (SignSite){.map = writer->stage->caves[creature],
                      .box = dragon_home_box(writer->stage, creature),
                      .way = VEC2(0, 1)};
}

/* In a race no side is the hero's, so a sign has the colour of whoever holds its place. */
static Colour colour_of_holder(const Sim *sim, int holder)
{
    if (level_race(sim->level))
        return holder == WILD ? COLOUR_GOLD : arms_of(sim->level, holder)->bright;
    return sim_friends(sim, level_hero(sim->level), holder) ? COLOUR_GOOD : COLOUR_GOLD;
}

static void sign_dragon(const Signwriter *writer, int creature)
{
    const Sim *sim = writer->sim;
    const Clause *clause = &sim->level->creatures.items[creature];
    Dragon dragon = sim_dragon(sim, creature);
    Sight sight = {SIGHT_CREATURE, creature};
    bool baited = dragon.baiter != NO_TRIBE;
    if (dragon.mood == DRAGON_DEAD)
        return;
    Roundel sign = {.icon = "dragon", .rim = baited ? COLOUR_GOOD : COLOUR_BAD, .sight = sight};
    if (baited && level_race(sim->level))
        sign.rim = colour_of_holder(sim, dragon.baiter);
    int prey = dragon_prey(sim, creature);
    if (dragon.mood == DRAGON_RESTING)
        put_up(writer, under_dragon(writer, creature),
               counting_down(writer, sign, dragon.since, dragon.until));
    int32_t strikes = dragon.until + (dragon.mood == DRAGON_RESTING ? DRAGON_FLIGHT_TICKS : 0);
    /* In the last second the sign would hide the dragon's head. */
    if (prey != NO_VERTEX && strikes - sim->tick > TICKS_PER_SECOND) {
        sign.rim = COLOUR_ALARM;
        put_up(writer, site_of_vertex(writer, prey),
               counting_down(writer, sign, strikes - 3 * DRAGON_FLIGHT_TICKS, strikes));
    }
    for (int i = 0; i < clause->places.count; i++) {
        int vertex = clause->places.items[i];
        put_up(writer, site_of_vertex(writer, vertex),
               (Roundel){.icon = i % 2 ? "sulphur" : "hides",
                         .rim = colour_of_holder(sim, sim->vertices[vertex].owner),
                         .left = 1,
                         .sight = sight});
    }
}

static void pin(const Signwriter *writer, int vertex, const char *icon, Colour face)
{
    put_up(writer, site_of_vertex(writer, vertex),
           (Roundel){.icon = icon, .tint = COLOUR_INK, .face = face, .is_pin = true});
}

/* This sign travels with its cart, and so has no spot of its own. */
static void sign_cart(const Signwriter *writer, int objective)
{
    Placement cart =
        cart_placement(writer->stage, writer->sim, objective, writer->fraction).placement;
    vec2s foot = stage_offset(writer->stage, stage_point(writer->stage, cart.spot.map), 0,
                              -0.9F - 0.45F * fabsf(cart.spot.heading.y));
    Sign sign = {.box = {foot.x - SIGN_SIZE / 2.0F, foot.y - SIGN_SIZE, SIGN_SIZE, SIGN_SIZE},
                 .sight = {SIGHT_CART, objective}};
    LIST_PUSH(&writer->labels->signs, sign);
    draw_sign(writer->stage->canvas, sign.box,
              &(Roundel){.icon = "cart",
                         .tint = COLOUR_INK,
                         .face = cart.moving ? COLOUR_GOOD : COLOUR_GOLD});
}

static void sign_objective(const Signwriter *writer, int objective)
{
    const Sim *sim = writer->sim;
    const Clause *clause = level_objective(sim->level, objective);
    const char *icon = objective == CHALLENGE       ? "star"
                       : clause->kind == VOW_KEEP   ? "shield"
                       : clause->kind == GOAL_HOLD  ? "hourglass"
                       : clause->kind == GOAL_RAISE ? "upgrade"
                                                    : "flag";
    if (clause->kind == GOAL_RAISE && clause->at != NO_VERTEX)
        pin(writer, clause->at, icon, COLOUR_GOLD);
    bool escort = clause->kind == GOAL_ESCORT;
    for (int i = escort ? clause->places.count - 1 : 0; i < clause->places.count; i++) {
        int vertex = clause->places.items[i];
        pin(writer, vertex, icon,
            escort ? COLOUR_GOLD : colour_of_holder(sim, sim->vertices[vertex].owner));
    }
    if (escort)
        sign_cart(writer, objective);
}

static void sign_war_camp(const Signwriter *writer, int camp)
{
    const Sim *sim = writer->sim;
    Wave wave = level_next_wave(sim->level, camp, sim->tick);
    if (wave.number <= wave.count && sim->tribes[level_raiders(sim->level)].vertex_count > 0)
        put_up(writer, site_of_vertex(writer, camp),
               counting_down(writer, (Roundel){.icon = "warriors", .rim = COLOUR_ALARM}, wave.since,
                             wave.tick));
}

static void sign_frozen(const Signwriter *writer, int vertex)
{
    int32_t thaws = writer->sim->vertices[vertex].frozen_until;
    Roundel sign = counting_down(writer, (Roundel){.icon = "snowflake", .rim = ICE},
                                 thaws - writer->sim->longest_freeze, thaws);
    sign.words = (Phrase){""};
    put_up(writer, site_of_vertex(writer, vertex), sign);
}

void signs_draw(Labels *labels, Stage *stage, const Sim *sim, float fraction)
{
    static void (*const SIGN_CREATURE[])(const Signwriter *,
                                         int) = {[CREATURE_LESHY] = sign_leshy,
                                                 [CREATURE_RUSALKA] = sign_rusalka,
                                                 [CREATURE_DRAGON] = sign_dragon};
    const Level *level = sim->level;
    Signwriter writer = {labels, stage, sim, fraction};
    for (int i = 0; i <= CHALLENGE; i++)
        if (level_objective(level, i) && sim_objective_progress(sim, i).status == GOAL_OPEN)
            sign_objective(&writer, i);
    int camp = level_war_camp(level);
    if (camp != NO_VERTEX)
        sign_war_camp(&writer, camp);
    for (int i = 0; i < level->floods.count; i++)
        sign_ford(&writer, level->floods.items[i]);
    for (int c = 0; c < level->creatures.count; c++)
        SIGN_CREATURE[level->creatures.items[c].kind](&writer, c);
    for (int v = 0; sim->has_frozen && v < level->vertices.count; v++)
        if (sim_is_frozen(sim, v))
            sign_frozen(&writer, v);
}
