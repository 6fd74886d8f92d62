#include "land/strokes.h"

static inline int cell_along(float offset, float cell, int count)
{
    float place = offset / cell;
    return (int)CLAMP(place, 0, (float)(count - 1));
}

static int column_of(const Strokes *strokes, float x)
{
    return cell_along(x - strokes->corner.x, strokes->cell, strokes->columns);
}

static int row_of(const Strokes *strokes, float y)
{
    return cell_along(y - strokes->corner.y, strokes->cell, strokes->rows);
}

/* The x at which a stroke passes a height, or that of the end that comes nearest to doing so. */
static float x_at(const Stroke *stroke, float y)
{
    return glm_lerpc(stroke->a.x, stroke->b.x, (y - stroke->a.y) / (stroke->b.y - stroke->a.y));
}

/* Row by row, so that a long diagonal costs its length and not its box. Counts while there are
 * no members, and afterwards fills each cell from its end. */
static void enter(Strokes *strokes, int index)
{
    const Stroke *stroke = &strokes->list.items[index];
    float reach = strokes->reach + MAX(stroke->radius_a, stroke->radius_b);
    bool level = stroke->a.y == stroke->b.y;
    int last_row = row_of(strokes, MAX(stroke->a.y, stroke->b.y) + reach);
    for (int row = row_of(strokes, MIN(stroke->a.y, stroke->b.y) - reach); row <= last_row; row++) {
        float top = strokes->corner.y + (float)row * strokes->cell;
        float from = level ? stroke->a.x : x_at(stroke, top - reach);
        float to = level ? stroke->b.x : x_at(stroke, top + strokes->cell + reach);
        int last = column_of(strokes, MAX(from, to) + reach);
        for (int column = column_of(strokes, MIN(from, to) - reach); column <= last; column++) {
            int *first = &strokes->first[row * strokes->columns + column];
            if (strokes->members)
                strokes->members[--*first] = index;
            else
                ++*first;
        }
    }
}

void strokes_index(Strokes *strokes, MapArea area, float cell, float reach)
{
    strokes->reach = reach;
    strokes->cell = cell;
    strokes->corner = area.low;
    strokes->columns = (int)(area_size(area).x / cell) + 1;
    strokes->rows = (int)(area_size(area).y / cell) + 1;
    int cells = strokes->columns * strokes->rows;
    strokes->first = NEW_ARRAY(int, cells + 1);
    for (int i = 0; i < strokes->list.count; i++)
        enter(strokes, i);
    for (int c = 0; c < cells; c++)
        strokes->first[c + 1] += strokes->first[c];
    strokes->members = NEW_ARRAY(int, strokes->first[cells] + 1);
    for (int i = 0; i < strokes->list.count; i++)
        enter(strokes, i);
}

void strokes_free(Strokes *strokes)
{
    LIST_FREE(&strokes->list);
    free(strokes->first);
    free(strokes->members);
}

int strokes_near(const Strokes *strokes, vec2s at, const int **indices)
{
    int cell = row_of(strokes, at.y) * strokes->columns + column_of(strokes, at.x);
    *indices = strokes->members + strokes->first[cell];
    return strokes->first[cell + 1] - strokes->first[cell];
}

float strokes_distance(const Strokes *strokes, vec2s at)
{
    const int *indices = NULL;
    int count = strokes_near(strokes, at, &indices);
    float least = strokes->reach;
    for (int i = 0; i < count; i++) {
        float distance = stroke_distance(&strokes->list.items[indices[i]], at);
        least = MIN(least, distance);
    }
    return least;
}
