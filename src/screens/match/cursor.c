#include "screens/match/cursor.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/prompt.h"

/* Orders vertices from west to east. */
static int64_t rank_of(const Level *level, int vertex)
{
    return (int64_t)level->vertices.items[vertex].at.x * MAX_VERTICES + vertex;
}

/* The cursor stops at the player's own vertices, or at a spell's targets while one is aimed. */
static bool is_stop(const OrderInput *input, int vertex)
{
    const Sim *sim = input->match->sim;
    return input->aim == AIM_SPELL
               ? sim_check_aim(sim, aim_at_vertex(sim, input->cast, vertex)) == ACCEPTED
               : order_input_owns(input, vertex);
}

/* Returns the next stop eastwards (1) or westwards (-1), wrapping round. */
static int next_stop(const OrderInput *input, int from, int step)
{
    const Level *level = input->match->sim->level;
    int next = from;
    uint64_t least = UINT64_MAX;
    for (int v = 0; v < level->vertices.count; v++) {
        uint64_t ahead = (uint64_t)(step * (rank_of(level, v) - rank_of(level, from)));
        if (v != from && is_stop(input, v) && ahead <= least) {
            next = v;
            least = ahead;
        }
    }
    return next;
}

static int first_place(const OrderInput *input)
{
    if (input->selection.count > 0)
        return input->selection.items[0];
    for (int v = 0; v < input->match->sim->level->vertices.count; v++)
        if (order_input_owns(input, v))
            return v;
    return 0;
}

static int middle_of_view(const Stage *stage)
{
    vec2s middle = rect_centre(stage->canvas->bounds);
    int nearest = 0;
    for (int v = 1; v < stage->level->vertices.count; v++)
        if (glms_vec2_distance2(stage_vertex(stage, v), middle) <
            glms_vec2_distance2(stage_vertex(stage, nearest), middle))
            nearest = v;
    return nearest;
}

static int nearest_towards(const Level *level, int from, vec2s direction)
{
    const float sideways_cost = 2;
    const float widest_slope = 3;
    vec2s start = xy_of(level->vertices.items[from].at);
    int nearest = from;
    float least = INFINITY;
    for (int v = 0; v < level->vertices.count; v++) {
        vec2s offset = glms_vec2_sub(xy_of(level->vertices.items[v].at), start);
        float ahead = glms_vec2_dot(offset, direction);
        float aside = fabsf(glms_vec2_cross(offset, direction));
        float cost = ahead + sideways_cost * aside;
        if (ahead > 0 && aside <= widest_slope * ahead && cost < least) {
            nearest = v;
            least = cost;
        }
    }
    return nearest;
}

static void bring_into_view(Scene *scene, int vertex)
{
    const float margin = 90;
    vec2s at = stage_vertex(&scene->stage, vertex);
    Rect kept = rect_kept_in(rect_around(at, 0, 0),
                             rect_inset(scene->stage.canvas->bounds, margin / 3, margin));
    if (kept.x != at.x || kept.y != at.y)
        viewport_pan(&scene->viewport, VEC2(at.x - kept.x, at.y - kept.y));
}

/* Once the map has been moved away from it, the cursor comes to the view and not the reverse. */
static int moved_towards(const Stage *stage, int from, vec2s direction)
{
    return rect_holds(stage->canvas->bounds, stage_vertex(stage, from))
               ? nearest_towards(stage->level, from, direction)
               : middle_of_view(stage);
}

void cursor_update(OrderInput *input, Ui *ui, Scene *scene)
{
    vec2s direction = ui_direction(ui);
    bool arrow = direction.x != 0 || direction.y != 0;
    int onward = ui_key(ui, KEY_NEXT) - ui_key(ui, KEY_PREVIOUS);
    if (ui->steering.on)
        return;
    if (ui_device(ui) == DEVICE_PAD && !input->by_cursor) {
        input->pointed = first_place(input);
        input->by_cursor = true;
    }
    if (!arrow && !onward && !ui_key(ui, KEY_CONFIRM))
        return;

    if (input->pointed == NO_VERTEX)
        input->pointed = first_place(input);
    else if (arrow)
        input->pointed = moved_towards(&scene->stage, input->pointed, direction);
    else if (onward)
        input->pointed = next_stop(input, input->pointed, onward);
    else
        order_input_choose(input, input->pointed, input_shift(ui->input));
    input->by_cursor = true;
    bring_into_view(scene, input->pointed);
}

void cursor_draw(Canvas *canvas, Rect vertex_box)
{
    enum { CORNERS = 4, MARGIN = 6, REACH = 24 };
    static const char BRACKET[] = "d='M0 16V5Q0 0 5 0H16' fill='none' stroke-linecap='round'";
    Rect box = rect_inset(vertex_box, -MARGIN, 0);
    box.h += MARGIN;
    for (int corner = 0; corner < CORNERS; corner++) {
        bool right = corner % 2;
        bool below = corner / 2;
        Picture picture = vector_picture(
            canvas, rect_around(VEC2(0, 0), 2 * REACH, 2 * REACH), 1,
            "<g transform='scale(%d %d)'><path %s stroke='#%06x' stroke-width='8'/>"
            "<path %s stroke='#ffffff' stroke-width='4'/></g>",
            right ? -1 : 1, below ? -1 : 1, BRACKET, colour_rgb(COLOUR_INK), BRACKET);
        canvas_put(canvas, picture, VEC2(box.x + (right ? box.w : 0), box.y + (below ? box.h : 0)),
                   1);
    }
}

/* Takes a line off the bottom of a column, and puts what a chord does at its right. */
static void draw_prompt(Ui *ui, Rect *column, Chord chord, const char *words)
{
    enum { HEIGHT = 28, GAP = 3, PADDING = 8 };
    TextStyle type = BOLD(15, COLOUR_LINEN, ALIGN_LEFT);
    Rect line = rect_cut_bottom(column, HEIGHT);
    rect_cut_bottom(column, GAP);
    float width = text_width(ui->canvas, words, type) + ui_chord_width(ui, chord) + 3 * PADDING;
    line = rect_kept_in((Rect){line.x + line.w - width, line.y, width, line.h}, ui->canvas->bounds);
    ui_cover(ui, line);
    vector_box(ui->canvas, line, PADDING, colour_faded(COLOUR_INK, 0.88F));
    line = rect_inset(line, PADDING, 0);
    text_draw_line(ui->canvas, line, words, type);
    ui_chord(ui, VEC2(line.x + line.w, rect_centre(line).y), chord);
}

static const char *what_choosing_does(const OrderInput *input)
{
    if (input->plan.count == 0)
        return order_input_has_selected(input, input->pointed) ? tr("Let go") : tr("Choose");
    if (input->aim == AIM_SPELL)
        return tr("Cast");
    return input->aim == AIM_SUPPLY ? tr("Supply") : tr("Send");
}

void cursor_draw_prompts(const OrderInput *input, Ui *ui, Rect column)
{
    Chord confirm = ui_key_chord(ui, KEY_CONFIRM);
    bool own = order_input_owns(input, input->pointed);
    if (input->selection.count > 0 || input->aim != AIM_SEND)
        draw_prompt(ui, &column, ui_key_chord(ui, KEY_BACK), tr("Cancel"));
    else
        draw_prompt(ui, &column, ui_key_chord(ui, KEY_NEXT), tr("Your next place"));
    if (input->aim == AIM_SPELL)
        draw_prompt(ui, &column, ui_key_chord(ui, KEY_NEXT), tr("Next target"));
    if (own && input->plan.count > 0 && input->aim == AIM_SEND &&
        !order_input_has_selected(input, input->pointed))
        draw_prompt(ui, &column, (Chord){.code = confirm.code, .with = WITH_SHIFT},
                    tr("Choose this too"));
    if (own || input->plan.count > 0 || input->aim == AIM_SPELL)
        draw_prompt(ui, &column, confirm, what_choosing_does(input));
}
