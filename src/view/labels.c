#include "view/labels.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "sim/features.h"
#include "view/columns.h"
#include "view/heraldry.h"
#include "view/numerals.h"
#include "view/presentation/buildings.h"
#include "view/signs.h"

enum { CELL_POINTS = 3, TAG_HEIGHT = 15, TAG_OVERLAP = 3, TAG_ICON = 13, PIP_GAP = 5 };

enum { MIGHT_WIDTH = 36, MIGHT_SIZE = 13, NAME_SIZE = 14, NAME_HEIGHT = 17, WIDEST_NAME = 170 };

enum { FEW_VERTICES = 32, LARGEST_TRICKLE = HARVESTS_PER_SUPPLY * MAX_VERTEX_LEVEL };

enum { VERTEX_SEARCH_RINGS = 12, SIGN_SEARCH_RINGS = 6, ARMY_SEARCH_RINGS = 4 };
enum { NAME_SEARCH_RINGS = 2 };

#define SMALLEST_UNIT_FOR_TAGS 25.0F
#define SMALLEST_UNIT_FOR_FEW_TAGS 15.0F
#define ROOMY_ROAD_LENGTH 4
#define ARMY_BADGE_SHARE 0.78F
#define ALLY_RADIUS 9.0F
#define BANNER_HEIGHT 1.0F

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
    return (Labels){.of_vertex = NEW_ARRAY(Rect, level->vertices.count),
                    .roominess = roominess_of(level)};
}

void labels_free(Labels *labels)
{
    free(labels->of_vertex);
    LIST_FREE(&labels->taken);
    LIST_FREE(&labels->signs);
}

static void clear_grid(Labels *labels, Rect view)
{
    labels->columns = (int)view.w / CELL_POINTS + 1;
    labels->rows = (int)view.h / CELL_POINTS + 1;
    labels->taken.count = labels->columns * labels->rows;
    LIST_RESERVE(&labels->taken, labels->taken.count);
    memset(labels->taken.items, 0, (size_t)labels->taken.count);
}

/* Returns no cells for a box that is out of view. */
static SDL_Rect cells_under(const Labels *labels, Rect box)
{
    SDL_Rect grid = {0, 0, labels->columns, labels->rows};
    SDL_Rect cells = {(int)floorf(box.x / CELL_POINTS), (int)floorf(box.y / CELL_POINTS),
                      (int)ceilf(box.w / CELL_POINTS), (int)ceilf(box.h / CELL_POINTS)};
    return SDL_IntersectRect(&cells, &grid, &cells) ? cells : (SDL_Rect){0};
}

void labels_keep_clear(Labels *labels, Rect box)
{
    SDL_Rect cells = cells_under(labels, box);
    for (int row = cells.y; row < cells.y + cells.h; row++)
        memset(labels->taken.items + row * labels->columns + cells.x, 1, (size_t)cells.w);
}

/* Takes a box's cells if they are all free. */
static bool claim(Labels *labels, Rect box)
{
    SDL_Rect cells = cells_under(labels, box);
    for (int row = cells.y; row < cells.y + cells.h; row++)
        if (memchr(labels->taken.items + row * labels->columns + cells.x, 1, (size_t)cells.w))
            return false;
    labels_keep_clear(labels, box);
    return true;
}

/* Moves a box to the nearest free place on a few rings around it, if there is one. */
static bool settle(Labels *labels, Rect *box, int rings)
{
    static const vec2s WAYS[] = {{{0, -1}}, {{1, 0}},   {{-1, 0}}, {{0, 1}},
                                 {{1, -1}}, {{-1, -1}}, {{1, 1}},  {{-1, 1}}};
    if (claim(labels, *box))
        return true;
    for (int ring = 1; ring <= rings; ring++) {
        for (int way = 0; way < COUNT_OF(WAYS); way++) {
            Rect moved = *box;
            moved.x += WAYS[way].x * (float)ring * box->w / 4;
            moved.y += WAYS[way].y * (float)ring * box->h / 4;
            if (rect_encloses(labels->clear, moved) && claim(labels, moved)) {
                *box = moved;
                return true;
            }
        }
    }
    return false;
}

Rect labels_place(Labels *labels, Rect box, Sight sight)
{
    /* A sign that only just reaches under the top bar comes down. */
    if (box.y < labels->clear.y && box.y + box.h > labels->clear.y)
        box.y = labels->clear.y;
    settle(labels, &box, SIGN_SEARCH_RINGS);
    if (sight.kind != SIGHT_NONE)
        LIST_PUSH(&labels->signs, (Sign){box, sight});
    return box;
}

/* The size changes in a few steps, so that zooming bakes few sizes. */
static float badge_size(const Labels *labels, const Stage *stage)
{
    float unit = stage->unit * labels->roominess;
    float size = unit >= 36 ? 1 : unit >= 26 ? 0.9F : unit >= 16 ? 0.8F : 0.68F;
    return stage->canvas->compact ? fmaxf(size, 0.8F) : size;
}

/* A few places leave room for tags and names even in a small window, though not in an inset. */
static bool shows_tags(const Labels *labels, const Stage *stage)
{
    bool few = stage->level->vertices.count <= FEW_VERTICES &&
               stage->canvas->bounds.w > COMPACT_POINTS_WIDE - 1;
    return stage->unit * labels->roominess >=
           (few ? SMALLEST_UNIT_FOR_FEW_TAGS : SMALLEST_UNIT_FOR_TAGS);
}

static bool shows_strength(VertexKind kind)
{
    return building_presentation(kind)->tag_shows_strength;
}

static float tag_width(VertexKind kind, int level)
{
    return TAG_ICON + 9 + PIP_GAP * (float)level + (shows_strength(kind) ? (float)MIGHT_WIDTH : 0);
}

/* The tag shows what the vertex gives, and a pip for each level. */
static void draw_tag(Canvas *canvas, vec2s centre, VertexKind kind, int level, unsigned highlights)
{
    const BuildingPresentation *shown = building_presentation(kind);
    Rect tag = rect_around(centre, tag_width(kind, level), TAG_HEIGHT);
    vector_box(canvas, tag, TAG_HEIGHT / 2.0F, COLOUR_INK);
    if (highlights & HIGHLIGHT_UPGRADABLE)
        vector_outline(canvas, rect_inset(tag, -1, -1), TAG_HEIGHT, 1.6F, COLOUR_GOLD);
    rect_cut_left(&tag, 2);
    vector_icon(canvas, shown->topic.icon, rect_centre(rect_cut_left(&tag, TAG_ICON + 3)), TAG_ICON,
                shown->icon_tint);
    for (int pip = 0; pip < level; pip++)
        vector_disc(canvas, rect_centre(rect_cut_left(&tag, PIP_GAP)), 1.8F, shown->pip_colour);
    if (shows_strength(kind))
        text_draw_at(canvas, rect_centre(tag), words_for_strength(kind, level).text,
                     BOLD(MIGHT_SIZE, shown->pip_colour, ALIGN_CENTRE));
}

/* A name gives way where there is no room. */
static void draw_name(Labels *labels, Canvas *canvas, Rect badge, const char *name)
{
    TextStyle type = BOLD(NAME_SIZE, COLOUR_LINEN, ALIGN_CENTRE);
    float width = fminf(text_width(canvas, name, type), WIDEST_NAME) + NAME_HEIGHT;
    Rect plate = {rect_centre(badge).x - width / 2, badge.y + badge.h + CELL_POINTS, width,
                  NAME_HEIGHT};
    if (!rect_holds(canvas->bounds, rect_centre(badge)) || badge.w <= 0)
        return;
    plate.x = rect_kept_in(plate, rect_inset(canvas->bounds, CELL_POINTS, 0)).x;
    if (settle(labels, &plate, NAME_SEARCH_RINGS)) {
        vector_box(canvas, plate, 4, colour_faded(COLOUR_INK, 0.72F));
        text_draw_line(canvas, rect_inset(plate, 4, 0), name, type);
    }
}

/* This sign stands beside the badge of an army whose arms make it count for more. */
static void draw_arms_sign(Canvas *canvas, Rect badge)
{
    vec2s centre = VEC2(badge.x + badge.w + 3, badge.y + 6);
    vector_disc(canvas, centre, 8.5F, COLOUR_INK);
    const BuildingPresentation *armoury = building_presentation(building_with_power(POWER_ARMS));
    vector_icon(canvas, armoury->topic.icon, centre, 11, armoury->icon_tint);
}

static void draw_ally_sign(Canvas *canvas, vec2s centre, float size)
{
    vector_disc(canvas, centre, ALLY_RADIUS * size + 1.5F, COLOUR_INK);
    vector_disc(canvas, centre, ALLY_RADIUS * size, COLOUR_GOOD);
    vector_icon(canvas, "allies", centre, 1.6F * ALLY_RADIUS * size, COLOUR_INK);
}

static bool is_tagged(const Labels *labels, const Stage *stage, VertexKind kind,
                      unsigned highlights)
{
    return shows_tags(labels, stage) || (highlights & HIGHLIGHT_POINTED && shows_strength(kind));
}

void labels_lay_out(Labels *labels, const Stage *stage, const Sim *sim,
                    const Highlights *highlights)
{
    const float reach = 4;
    float size = badge_size(labels, stage);
    clear_grid(labels, stage->canvas->bounds);
    for (int v = 0; v < sim->level->vertices.count; v++) {
        const Vertex *state = &sim->vertices[v];
        vec2s at = stage_vertex(stage, v);
        Rect *box = &labels->of_vertex[v];
        *box = (Rect){0};
        if (!stage_shows(stage, at, reach))
            continue;
        bool tagged = is_tagged(labels, stage, sim_kind(sim, v), highlights->vertices[v]);
        float width = fmaxf(badge_width(state->garrison, size),
                            tagged ? tag_width(sim_kind(sim, v), state->level) : 0);
        vec2s rim = stage_offset(stage, at, 0, ring_radius(state->level) * GROUND_SQUASH);
        *box = (Rect){rim.x - width / 2, rim.y - BADGE_HEIGHT * size / 4, width,
                      BADGE_HEIGHT * size + (tagged ? (float)(TAG_HEIGHT - TAG_OVERLAP) : 0)};
        settle(labels, box, VERTEX_SEARCH_RINGS);
    }
}

static void draw_vertex_label(const Labels *labels, Stage *stage, const Sim *sim, int vertex,
                              unsigned highlights)
{
    const Vertex *state = &sim->vertices[vertex];
    float size = badge_size(labels, stage);
    Rect box = labels->of_vertex[vertex];
    vec2s centre = VEC2(rect_centre(box).x, box.y + BADGE_HEIGHT * size / 2);
    badge_draw(stage->canvas, centre, arms_of(sim->level, state->owner), state->garrison, size);
    if (is_tagged(labels, stage, sim_kind(sim, vertex), highlights))
        draw_tag(stage->canvas, VEC2(centre.x, box.y + box.h - TAG_HEIGHT / 2.0F),
                 sim_kind(sim, vertex), state->level, highlights);
    vec2s beside = VEC2(centre.x + badge_width(state->garrison, size) / 2 + 8 * size, centre.y);
    if (highlights & HIGHLIGHT_DOOMED)
        alarm_draw(stage->canvas, beside, size);
    else if (highlights & HIGHLIGHT_ALLIED)
        draw_ally_sign(stage->canvas, beside, size);
}

/* A supply route's small bands follow so closely that their numbers would bury the road. */
static bool is_trickle(const Sim *sim, const Highlights *highlights, const Army *army)
{
    const Link *link = level_link(sim->level, army->from, army->to);
    return army->size <= LARGEST_TRICKLE &&
           highlights->links[link - sim->level->links] & TRAIL_SUPPLY &&
           sim->vertices[army->to].owner == army->owner;
}

/* In a crowd with no room left, the number gives way. */
static void draw_army_label(Labels *labels, Stage *stage, const Sim *sim, const Army *army,
                            float fraction)
{
    float size = ARMY_BADGE_SHARE * fmaxf(badge_size(labels, stage), 0.85F);
    vec2s head = column_head(stage, sim, army, fraction);
    vec2s centre = stage_offset(stage, head, 0, -BANNER_HEIGHT);
    centre.y -= BADGE_HEIGHT * size / 2;
    Rect box = rect_around(centre, badge_width(army->size, size), BADGE_HEIGHT * size);
    if (!stage_shows(stage, head, 2) || !settle(labels, &box, ARMY_SEARCH_RINGS))
        return;
    if (sim_attack_might(sim, army->owner) > PLAIN_MIGHT)
        draw_arms_sign(stage->canvas, box);
    badge_draw(stage->canvas, rect_centre(box), arms_of(sim->level, army->owner), army->size, size);
}

void labels_draw(Labels *labels, Stage *stage, const Sim *sim, const Highlights *highlights,
                 float fraction)
{
    for (int v = 0; v < sim->level->vertices.count; v++)
        if (labels->of_vertex[v].w > 0)
            draw_vertex_label(labels, stage, sim, v, highlights->vertices[v]);
    labels->signs.count = 0;
    signs_draw(labels, stage, sim, fraction);
    for (int v = 0; v < sim->level->vertices.count && shows_tags(labels, stage); v++)
        if (sim->level->vertices.items[v].name)
            draw_name(labels, stage->canvas, labels->of_vertex[v],
                      tr_story(sim->level->vertices.items[v].name));
    for (int a = 0; a < sim->armies.count; a++)
        if (!is_trickle(sim, highlights, &sim->armies.items[a]))
            draw_army_label(labels, stage, sim, &sim->armies.items[a], fraction);
}

static float area_hidden(const Labels *labels, const Level *level, Rect box)
{
    float area = 0;
    for (int v = 0; v < level->vertices.count; v++) {
        Rect hidden = rect_overlap(box, labels->of_vertex[v]);
        area += hidden.w * hidden.h;
    }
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
