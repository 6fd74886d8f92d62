#include "view/labels.h"

#include "base/language.h"
#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "view/markers.h"
#include "view/signs.h"

enum { NAME_SIZE = 14, NAME_HEIGHT = 17, NAME_PADDING = 5, WIDEST_NAME = 170 };
enum { NAME_REACH = 14 }; /* A name this near a marker is plainly its own. */

enum { FEW_VERTICES = 48, MANY_ROADS = 4, THREE_DIGITS = 100 };

#define SMALLEST_UNIT_FOR_DETAIL 22.0F
#define SMALLEST_UNIT_FOR_FEW_DETAILS 13.0F
#define ROOMY_ROAD_LENGTH 4
#define VIEW_MARGIN 4.0F

#define NAME_STYLE BOLD(NAME_SIZE, COLOUR_LINEN, ALIGN_CENTRE)

static float roominess_of(const Level *level)
{
    double length = 0;
    for (int e = 0; e < level->edges.count; e++)
        length += point_distance(level->vertices.items[level->edges.items[e].a].at,
                                 level->vertices.items[level->edges.items[e].b].at);
    return (float)fmin(length / level->edges.count / ROOMY_ROAD_LENGTH, 1);
}

Labels labels_create(const Level *level)
{
    int count = level->vertices.count;
    Labels labels = {.of_vertex = NEW_ARRAY(Rect, count),
                     .of_name = NEW_ARRAY(Rect, count),
                     .roominess = roominess_of(level)};
    for (int i = 0; i < 2 * count; i++)
        LIST_PUSH(&labels.spots.list,
                  (LabelSpot){.anchor = xy_of(level->vertices.items[i % count].at)});
    return labels;
}

void labels_free(Labels *labels)
{
    free(labels->of_vertex);
    free(labels->of_name);
    label_spots_free(&labels->spots);
    LIST_FREE(&labels->sign_keys);
    LIST_FREE(&labels->signs);
}

/* The size changes in a few steps, so that zooming bakes few sizes. */
float labels_size(const Labels *labels, const Stage *stage)
{
    float unit = stage->unit * labels->roominess;
    return unit >= 42 ? 1 : unit >= 28 ? 0.9F : unit >= 17 ? 0.8F : 0.68F;
}

/* A few places leave room for kinds and names even in a small window, though not in an inset. */
static bool shows_details(const Labels *labels, const Stage *stage)
{
    bool few = stage->level->vertices.count <= FEW_VERTICES && !stage->canvas->inset;
    return stage->unit * labels->roominess >=
           (few ? SMALLEST_UNIT_FOR_FEW_DETAILS : SMALLEST_UNIT_FOR_DETAIL);
}

static MarkerLook plain_look(const Labels *labels, const Stage *stage, int32_t garrison)
{
    return (MarkerLook){.garrison = garrison,
                        .size = labels_size(labels, stage),
                        .has_foot = shows_details(labels, stage),
                        .since_capture = INFINITY};
}

static uint64_t hash_box(uint64_t hash, Rect box)
{
    return hash_mix(hash_mix(hash, (uint64_t)lroundf(box.x) << 16 ^ (uint64_t)lroundf(box.y)),
                    (uint64_t)lroundf(box.w) << 16 ^ (uint64_t)lroundf(box.h));
}

/* Spots are chosen afresh when a zoom has ended, and when the opening view has changed. */
static void follow_view(Labels *labels, const Stage *stage, const Viewport *viewport)
{
    labels->clear = viewport_clear_part(viewport);
    bool opening = viewport_is_at_opening(viewport) && viewport_shows_all(viewport);
    labels->spots.clear = opening ? labels->clear : (Rect){0};
    labels->spots.panel = opening ? labels->panel : (Rect){0};
    uint64_t view =
        opening ? hash_box(hash_box(0, labels->clear), labels->panel) : labels->chosen_view;
    bool zooming = !opening && viewport->camera.scale != viewport->wanted_scale;
    if (zooming || (stage->unit == labels->chosen_unit && view == labels->chosen_view))
        return;
    labels->chosen_view = opening ? view : 0;
    labels->chosen_unit = stage->unit;
    for (int i = 0; i < labels->spots.list.count; i++)
        labels->spots.list.items[i].unit = 0;
}

/* Where there is room to spare, a marker keeps enough for its garrison to grow into. From
 * afar there is none, and it matters more that a marker stays by its own place. */
static void choose_marker_spot(Labels *labels, const Stage *stage, const Sim *sim, int vertex)
{
    LabelSpot *spot = &labels->spots.list.items[vertex];
    MarkerLook look = plain_look(labels, stage, sim->vertices[vertex].garrison);
    look.garrison = MAX(look.garrison, look.has_foot ? THREE_DIGITS : 0);
    spot->size = marker_size(look);
    SpotWish wish = {.beside = vertex_box(stage, sim, vertex),
                     .way = VEC2(0, 1),
                     .least_gap = -9 * look.size,
                     .most_gap = 64,
                     .may_hide_roads = !look.has_foot};
    /* A roof is narrower than the ring, so a marker may come closer beside it. */
    rect_cut_top(&wish.beside, 0.2F * wish.beside.h);
    label_spots_choose(&labels->spots, stage, sim, spot, &wish, 1);
}

void labels_lay_out(Labels *labels, const Stage *stage, const Viewport *viewport, const Sim *sim)
{
    const Level *level = sim->level;
    follow_view(labels, stage, viewport);
    /* Crossroads have the fewest gaps to choose from, so they choose first. */
    for (int i = 0; i < 2 * level->vertices.count; i++) {
        int v = i % level->vertices.count;
        bool crossroads = level->first_link[v + 1] - level->first_link[v] >= MANY_ROADS;
        if (crossroads != (i < level->vertices.count))
            continue;
        labels->of_vertex[v] = (Rect){0};
        if (!stage_shows(stage, stage_vertex(stage, v), VIEW_MARGIN))
            continue;
        const LabelSpot *spot = &labels->spots.list.items[v];
        if (spot->unit == 0)
            choose_marker_spot(labels, stage, sim, v);
        vec2s size = marker_size(plain_look(labels, stage, sim->vertices[v].garrison));
        labels->of_vertex[v] =
            rect_around(rect_centre(label_spot_box(stage, spot)), size.x, size.y);
    }
}

static int first_sign_spot(const Stage *stage)
{
    return 2 * stage->level->vertices.count;
}

Rect labels_place_sign(Labels *labels, const Stage *stage, const Sim *sim, Sign sign, vec2s anchor,
                       SpotWish wish)
{
    int index = 0;
    while (index < labels->sign_keys.count && labels->sign_keys.items[index] != sign.key)
        index++;
    if (index == labels->sign_keys.count) {
        LIST_PUSH(&labels->sign_keys, sign.key);
        LIST_PUSH(&labels->spots.list, (LabelSpot){.anchor = anchor});
    }
    LabelSpot *spot = &labels->spots.list.items[first_sign_spot(stage) + index];
    spot->size = VEC2(sign.box.w, sign.box.h);
    if (spot->unit == 0)
        label_spots_choose(&labels->spots, stage, sim, spot, &wish, 1);
    sign.box = label_spot_box(stage, spot);
    LIST_PUSH(&labels->signs, sign);
    return sign.box;
}

static void free_spots_of_gone_signs(Labels *labels, const Stage *stage)
{
    for (int i = labels->sign_keys.count - 1; i >= 0; i--) {
        bool drawn = false;
        for (int s = 0; s < labels->signs.count; s++)
            drawn |= labels->signs.items[s].key == labels->sign_keys.items[i];
        if (!drawn) {
            LIST_REMOVE(&labels->sign_keys, i);
            LIST_REMOVE(&labels->spots.list, first_sign_spot(stage) + i);
        }
    }
}

static void choose_name_spot(Labels *labels, const Stage *stage, const Sim *sim, int vertex,
                             float width)
{
    LabelSpot *spot = &labels->spots.list.items[sim->level->vertices.count + vertex];
    Rect building = vertex_box(stage, sim, vertex);
    SpotWish wishes[] = {
        {.beside = labels->of_vertex[vertex],
         .way = VEC2(0, 1),
         .least_gap = 1.5F,
         .most_gap = NAME_REACH},
        {.beside = building, .way = VEC2(0, -1), .least_gap = -4, .most_gap = 56, .reluctance = 6}};
    spot->size = VEC2(width, NAME_HEIGHT);
    label_spots_choose(&labels->spots, stage, sim, spot, wishes, COUNT_OF(wishes));
    if (spot->crowded)
        spot->size = VEC2(0, 0);
}

/* A name gives way where there is no room. Pointing at its vertex still tells it. */
static void draw_name(Labels *labels, const Stage *stage, const Sim *sim, int vertex)
{
    const char *name = sim->level->vertices.items[vertex].name;
    labels->of_name[vertex] = (Rect){0};
    if (!name || labels->of_vertex[vertex].w <= 0 || !shows_details(labels, stage))
        return;
    name = tr_story(name);
    const LabelSpot *spot = &labels->spots.list.items[sim->level->vertices.count + vertex];
    float width =
        fminf(text_width(stage->canvas, name, NAME_STYLE), WIDEST_NAME) + 2 * NAME_PADDING;
    if (spot->unit == 0 || (!spot->crowded && spot->size.x != width))
        choose_name_spot(labels, stage, sim, vertex, width);
    if (spot->crowded)
        return;
    Rect plate = labels->of_name[vertex] = label_spot_box(stage, spot);
    if (rect_area_shared(rect_inset(plate, -NAME_REACH, -NAME_REACH), labels->of_vertex[vertex]) <=
        0)
        marker_draw_tether(stage, sim, vertex, plate);
    vector_box(stage->canvas, plate, 4, colour_faded(COLOUR_INK, 0.72F));
    text_draw_line(stage->canvas, rect_inset(plate, 2, 0), name, NAME_STYLE);
}

void labels_draw_signs(Labels *labels, Stage *stage, const LabelledMoment *moment)
{
    const Sim *sim = moment->sim;
    labels->signs.count = 0;
    signs_draw(labels, stage, sim, moment->fraction);
    free_spots_of_gone_signs(labels, stage);
    for (int v = 0; v < sim->level->vertices.count; v++)
        draw_name(labels, stage, sim, v);
}

void labels_draw_markers(const Labels *labels, Stage *stage, const LabelledMoment *moment)
{
    const Sim *sim = moment->sim;
    for (int v = 0; v < sim->level->vertices.count; v++) {
        if (labels->of_vertex[v].w <= 0)
            continue;
        MarkerLook look = plain_look(labels, stage, sim->vertices[v].garrison);
        look.garrison -= moment->fallen ? moment->fallen[v] : 0;
        look.highlights = moment->highlights->vertices[v];
        look.since_capture = moment->ages ? moment->ages[v].captured : INFINITY;
        marker_draw(stage, sim, v, labels->of_vertex[v], look);
    }
}

static float area_hidden(const Labels *labels, const Level *level, Rect box)
{
    float area = 0;
    for (int v = 0; v < level->vertices.count; v++)
        area += rect_area_shared(box, labels->of_vertex[v]);
    return area;
}

Rect labels_dodge(const Labels *labels, const Level *level, Rect box)
{
    /* The shifts are in the box's own widths and heights, the least distracting first. */
    static const vec2s SHIFTS[] = {{{0.25F, 0}},   {{-0.25F, 0}},   {{0, 0.6F}},
                                   {{0.5F, 0}},    {{-0.5F, 0}},    {{0, -1}},
                                   {{0.7F, 1.4F}}, {{-0.7F, 1.4F}}, {{0, -2}}};
    Rect best = rect_kept_in(box, labels->clear);
    float least = area_hidden(labels, level, best);
    for (int i = 0; i < COUNT_OF(SHIFTS) && least > 0; i++) {
        Rect shifted = {box.x + SHIFTS[i].x * box.w, box.y + SHIFTS[i].y * box.h, box.w, box.h};
        shifted = rect_kept_in(shifted, labels->clear);
        float hidden = area_hidden(labels, level, shifted);
        best = hidden < least ? shifted : best;
        least = fminf(hidden, least);
    }
    return best;
}
