#include "view/history_graph.h"

#include "base/random.h"
#include "gfx/vector.h"
#include "view/heraldry.h"

enum { MOST_POINTS = 160, BLEED = 3, WHOLE_SHARE = 1000 };

#define EMBLEM_SIZE 0.42F
#define WASH_OPACITY 0.26F /* The tribes share this, so that many do not make mud. */

static int64_t share_up_to(const Sample *sample, int tribe)
{
    int64_t below = 0;
    int64_t all = 0;
    for (int t = 0; t < MAX_TRIBES; t++) {
        all += sample->warriors[t];
        below += t <= tribe ? sample->warriors[t] : 0;
    }
    return WHOLE_SHARE * below / MAX(all, 1);
}

static int64_t value_of(const Sample *sample, int tribe, Measure measure)
{
    if (measure == MEASURE_SHARES)
        return share_up_to(sample, tribe);
    return measure == MEASURE_WARRIORS ? sample->warriors[tribe] : sample->vertices[tribe];
}

int64_t graph_ceiling(const History *history, Measure measure)
{
    int64_t highest = 1;
    for (int i = 0; i < history->samples.count; i++)
        for (int t = 0; t < MAX_TRIBES; t++)
            highest = MAX(highest, value_of(&history->samples.items[i], t, measure));
    int64_t step = 2;
    while (highest > 10 * step)
        step *= 10;
    return (highest + step - 1) / step * step;
}

typedef struct {
    Rect box;
    const Level *level;
    const History *history;
    Measure measure;
    float ceiling;
} Graph;

/* Returns where a tribe's line is at a sample, measured from the box's corner. */
static vec2s point_of(const Graph *graph, int index, int tribe)
{
    const Sample *samples = graph->history->samples.items;
    float ticks = (float)MAX(samples[graph->history->samples.count - 1].tick, 1);
    float height = (float)value_of(&samples[index], tribe, graph->measure) / graph->ceiling;
    return VEC2(graph->box.w * (float)samples[index].tick / ticks, graph->box.h * (1 - height));
}

/* Returns the points of an SVG path, for the caller to free. */
static char *line_of(const Graph *graph, int tribe)
{
    int last = graph->history->samples.count - 1;
    int points = MIN(last, MOST_POINTS);
    char *line = text_copy("");
    for (int i = 0; i <= points; i++) {
        vec2s at = point_of(graph, i * last / MAX(points, 1), tribe);
        text_append(&line, " %.1f %.1f", at.x, at.y);
    }
    return line;
}

/* The first tribe, usually the player's, goes on top. */
static Sprite bake_graph(Bake bake)
{
    const Graph *graph = bake.recipe;
    Rect box = graph->box;
    char *elements = text_copy("");
    for (int t = graph->level->tribe_count - 1; t >= 0; t--) {
        char *line = line_of(graph, t);
        const Arms *arms = arms_of(graph->level, t);
        bool band = graph->measure == MEASURE_SHARES;
        float wash = WASH_OPACITY / (float)graph->level->tribe_count;
        Colour fill = band ? arms_on_panel(arms) : colour_faded(arms->bright, wash);
        text_append(&elements,
                    "<path d='M0 %f L%s L%f %f Z' fill='#%06x' opacity='%f'/>"
                    "<path d='M%s' fill='none' stroke='#%06x' stroke-width='%f'/>",
                    box.h, line, box.w, box.h, colour_rgb(fill), colour_opacity(fill), line,
                    colour_rgb(band ? COLOUR_INK : arms->bright), band ? 0.8 : 2.2);
        free(line);
    }
    Sprite sprite =
        vector_bake(rect_inset((Rect){0, 0, box.w, box.h}, -BLEED, -BLEED), bake.scale, elements);
    free(elements);
    return sprite;
}

void graph_draw(Canvas *canvas, Rect box, const Level *level, const History *history,
                Measure measure)
{
    uint64_t key = hash_mix(hash_mix(measure, (uint64_t)box.w), (uint64_t)box.h);
    for (int t = 0; t < level->tribe_count; t++) {
        key = hash_mix(key, level->tribes[t].banner);
        for (int i = 0; i < history->samples.count; i++) {
            const Sample *sample = &history->samples.items[i];
            key = hash_mix(key + (uint64_t)sample->tick, (uint64_t)value_of(sample, t, measure));
        }
    }
    Graph graph = {.box = box,
                   .level = level,
                   .history = history,
                   .measure = measure,
                   .ceiling = (float)graph_ceiling(history, measure)};
    canvas_put(canvas, canvas_picture(canvas, key, 1, bake_graph, &graph), VEC2(box.x, box.y), 1);

    /* Each line bears its tribe's emblem, at a place of its own along the way. */
    int tribes = level->tribe_count;
    for (int t = 0; t < tribes && measure != MEASURE_SHARES; t++) {
        vec2s at = point_of(&graph, (history->samples.count - 1) * (tribes - t) / (tribes + 1), t);
        emblem_draw(canvas, VEC2(box.x + at.x, box.y + at.y), arms_of(level, t), EMBLEM_SIZE);
    }
}

void graph_mark_turn(Canvas *canvas, Rect box, int32_t tick, int32_t last_tick)
{
    if (tick == 0)
        return;
    float x = roundf(box.x + box.w * (float)tick / (float)last_tick);
    canvas_fill(canvas, (Rect){x - 2, box.y, 4, box.h}, COLOUR_INK);
    canvas_fill(canvas, (Rect){x - 1, box.y, 2, box.h}, COLOUR_GOLD);
    Picture spark = vector_picture(
        canvas, (Rect){-11, -11, 22, 22}, 1,
        "<path d='M0 -9 L3 -3 L9 0 L3 3 L0 9 L-3 3 L-9 0 L-3 -3 Z' fill='#%06x' stroke='#%06x' "
        "stroke-width='1.5'/>",
        colour_rgb(COLOUR_GOLD), colour_rgb(COLOUR_INK));
    canvas_put(canvas, spark, VEC2(x, box.y + 2), 1);
}
