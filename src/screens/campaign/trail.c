#include "screens/campaign/trail.h"

#include "base/number.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/campaign/card.h"
#include "store/player/hall.h"
#include "ui/panel.h"

#define SEAL_RADIUS 17.0F
#define REACH_OF_A_FINGER 30.0F

static bool is_under_a_name(const RectList *names, vec2s point)
{
    for (int i = 0; i < names->count; i++)
        if (rect_holds(names->items[i], point))
            return true;
    return false;
}

/* Draws footsteps in an arc from one mission to the next. Other chapters' are small and faint. */
static void draw_leg(Canvas *canvas, const Chart *chart, const RectList *names, int to, bool walked,
                     bool in_chapter)
{
    const float stride = 11;
    const float bow = -0.12F;
    vec2s start = chart_place(chart, to - 1);
    vec2s span = glms_vec2_sub(chart_place(chart, to), start);
    vec2s aside = glms_vec2_scale(VEC2(-span.y, span.x), bow);
    int steps = (int)(glms_vec2_norm(span) / (in_chapter ? stride : 0.7F * stride));
    for (int i = 1; i < steps; i++) {
        float t = (float)i / (float)steps;
        vec2s at = glms_vec2_muladds(aside, 4 * t * (1 - t), glms_vec2_muladds(span, t, start));
        if (is_under_a_name(names, at))
            continue;
        if (in_chapter) {
            vector_disc(canvas, at, 4, colour_faded(COLOUR_INK, 0.75F));
            vector_disc(canvas, at, 2.6F, walked ? COLOUR_GOLD : COLOUR_LINEN);
        } else if (walked) {
            vector_disc(canvas, at, 2.4F, colour_faded(COLOUR_INK, 0.3F));
            vector_disc(canvas, at, 1.5F, colour_faded(COLOUR_LINEN, 0.85F));
        }
    }
}

static void draw_stars(Canvas *canvas, vec2s at, float radius, const Level *level,
                       MissionResult best)
{
    const float turn = 0.72F; /* Neighbours are this many radians apart. */
    int others = star_is_offered(level, STAR_PAR) + star_is_offered(level, STAR_CHALLENGE);
    float angle = -turn * (float)others / 2;
    for (MissionStar star = 0; star < STAR_COUNT; star++) {
        if (!star_is_offered(level, star))
            continue;
        card_draw_star(canvas, glms_vec2_muladds(VEC2(sinf(angle), cosf(angle)), radius + 3, at),
                       roundf(0.72F * radius), star_is_earned(level, best, star));
        angle += turn;
    }
}

static void draw_seal(Game *game, int index, vec2s at, float radius, bool ringed)
{
    Canvas *canvas = game->ui.canvas;
    const Mission *mission = &game->campaign->missions.items[index];
    MissionResult best = profile_mission(game->profile, mission->name, mission->version);
    bool open = campaign_is_open(game->campaign, game->profile, index);
    Colour face = best.won ? COLOUR_LINEN : open ? COLOUR_PRIMARY : COLOUR_PANEL;
    vector_disc(canvas, VEC2(at.x + 1, at.y + 3), radius + 3, colour_faded(COLOUR_INK, 0.35F));
    if (ringed) {
        vector_disc(canvas, at, radius + 8, COLOUR_INK);
        vector_disc(canvas, at, radius + 6, COLOUR_WHITE);
    }
    vector_disc(canvas, at, radius + 2, COLOUR_INK);
    vector_disc(canvas, at, radius, best.won ? COLOUR_GOLD : open ? COLOUR_LINEN : COLOUR_RULE);
    vector_disc(canvas, at, radius - 2, face);
    if (!mission->level || !open)
        vector_icon(canvas, mission->level ? "lock" : "warning", at, radius, COLOUR_MUTED);
    else
        text_draw_at(
            canvas, at, phrase("%d", index + 1).text,
            BOLD(roundf(1.1F * radius), best.won ? COLOUR_INK : COLOUR_LINEN, ALIGN_CENTRE));
    if (mission->level && best.won)
        draw_stars(canvas, at, radius, mission->level, best);
}

/* The pointer hangs over the chosen mission, with its tip at a point. */
static void draw_pointer(Canvas *canvas, vec2s tip)
{
    Picture pointer = vector_picture(
        canvas, (Rect){-15, -23, 30, 26}, 1,
        "<path d='M0 0L-12 -20L0 -16L12 -20z' fill='#%06x' stroke='#%06x' stroke-width='2.4' "
        "stroke-linejoin='round'/>",
        colour_rgb(COLOUR_WHITE), colour_rgb(COLOUR_INK));
    canvas_put(canvas, pointer, tip, 1);
}

/* The seals that wait to be won are the largest, and those that are far off the smallest. */
static float seal_radius(const Game *game, const Chart *chart, int index, int chosen)
{
    bool in_chapter = campaign_chapter(index) == campaign_chapter(chosen);
    bool open = campaign_is_open(game->campaign, game->profile, index);
    float share = in_chapter ? (open ? 1 : 0.8F) : open ? 0.8F : 0.56F;
    return roundf(SEAL_RADIUS * share * fminf(sqrtf(chart->zoom), 1.2F));
}

static int mission_under_pointer(const Ui *ui, const Chart *chart, int first, int end)
{
    int nearest = NO_MISSION;
    float least = REACH_OF_A_FINGER;
    for (int i = first; i < end && ui->input->pointer_present; i++) {
        float distance = glms_vec2_distance(ui->pointer, chart_place(chart, i));
        if (distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return ui_covers(ui, ui->pointer) ? NO_MISSION : nearest;
}

static int first_shown(int chosen)
{
    return chosen / CHART_PLACES * CHART_PLACES;
}

static int end_of_shown(const Game *game, int chosen)
{
    return MIN(first_shown(chosen) + CHART_PLACES, game->campaign->missions.count);
}

void trail_draw(const Game *game, const Chart *chart, int chosen)
{
    RectList names = chart_name_boxes(chart, game->ui.canvas);
    for (int i = first_shown(chosen) + 1; i < end_of_shown(game, chosen); i++)
        draw_leg(game->ui.canvas, chart, &names, i,
                 campaign_is_open(game->campaign, game->profile, i),
                 campaign_chapter(i) == campaign_chapter(chosen) && i % CHAPTER_MISSIONS > 0);
    LIST_FREE(&names);
}

int trail_seals(Game *game, const Chart *chart, int chosen)
{
    Ui *ui = &game->ui;
    const Campaign *campaign = game->campaign;
    int first = first_shown(chosen);
    int end = end_of_shown(game, chosen);
    int hovered = mission_under_pointer(ui, chart, first, end);
    for (int i = first; i < end; i++)
        draw_seal(game, i, chart_place(chart, i),
                  seal_radius(game, chart, i, chosen) + (i == hovered || i == chosen ? 2.0F : 0),
                  i == chosen);
    if (end > first)
        draw_pointer(ui->canvas,
                     glms_vec2_sub(chart_place(chart, chosen),
                                   VEC2(0, seal_radius(game, chart, chosen, chosen) + 10)));
    if (hovered == NO_MISSION || hovered == chosen)
        return chosen;
    vec2s above = glms_vec2_sub(chart_place(chart, hovered), VEC2(0, 2.3F * SEAL_RADIUS));
    ui_caption(ui, above, card_title(&campaign->missions.items[hovered]), 16, COLOUR_LINEN);
    return ui->input->now.pressed == MOUSE_LEFT ? hovered : chosen;
}
