#include "view/land_painting/sunlight.h"

/* No ground is as low as this. */
#define UNSHADED (-2.0F)

Paint sunlight_on(vec3s normal, float sun)
{
    const vec3s to_sun = {{-1.05F, 0.6F, 1}};
    const Paint sun_colour = {{0.23F, 0.46F, 0.57F, 0}};
    const Paint sky_colour = {{0.75F, 0.55F, 0.46F, 0}};
    float facing = glm_clamp(glms_vec3_dot(normal, to_sun), 0, 1.05F);
    return glms_vec4_muladds(sun_colour, facing * sun,
                             glms_vec4_scale(sky_colour, 0.84F + 0.16F * normal.z));
}

/* How far towards the viewer a crag truly stands, before its height lifts it up the picture. */
static float true_y(const Crag *crag)
{
    return crag->at.y + crag->top * HEIGHT_ON_MAP;
}

static void cast_shadow(ShadeGrid *grid, const Crag *crag)
{
    const float fall = 0.95F;
    const float steepest_side = 4.5F;
    float side = MIN(1 / crag->lean, steepest_side);
    float height = crag->top - crag->base;
    float reach = crag->radius + (height + 1) / side;
    int first_row = MAX(floor_int((true_y(crag) - reach) * grid->per_unit) - grid->first_row, 0);
    int last_row = MIN(floor_int((true_y(crag) + reach) * grid->per_unit) + 1 - grid->first_row,
                       grid->rows - 1);
    int first = MAX(floor_int((crag->at.x - 1) * grid->per_unit) + 1 - grid->first_column, 0);
    int last = MIN(floor_int((crag->at.x + LONGEST_SHADOW) * grid->per_unit) - grid->first_column,
                   grid->columns - 1);
    for (int row = first_row; row <= last_row; row++) {
        float aside = fabsf((float)(grid->first_row + row) / grid->per_unit - true_y(crag));
        float top = crag->top - 0.22F - MAX(0.5F * aside, side * (aside - 0.7F * crag->radius));
        vec2s *heights = grid->heights.items + row * grid->columns;
        for (int column = first; column <= last; column++) {
            float past = (float)(grid->first_column + column) / grid->per_unit - crag->at.x;
            float tip =
                MAX(past - LONGEST_SHADOW / 2, 0); /* The shadow is bent down, so that it ends. */
            float front = MAX(0.5F * crag->radius - past, 0); /* It starts in a curve too. */
            float shade = top - fall * MAX(past - 0.6F * crag->radius, 0) -
                          2.2F * tip * tip * (1 + tip * tip) - 9 * front * front;
            if (shade > heights[column].x)
                heights[column] = VEC2(shade, crag->base);
        }
    }
}

void shade_grid_fill(ShadeGrid *grid, const Easel *easel, const CragList *crags)
{
    const float finest = 10;
    const float overhang = 3;
    float least = INFINITY;
    float most = -INFINITY;
    for (int i = 0; i < crags->count; i++) {
        least = MIN(least, true_y(&crags->items[i]));
        most = MAX(most, true_y(&crags->items[i]));
    }
    MapArea area = easel_area(easel, VEC2(0, 0), VEC2(0, 0));
    grid->per_unit = MIN(easel->scale / 4, finest);
    grid->first_column = floor_int(area.low.x * grid->per_unit) - 1;
    grid->first_row = floor_int((least - overhang) * grid->per_unit);
    grid->columns = floor_int(area.high.x * grid->per_unit) + 3 - grid->first_column;
    grid->rows = floor_int((most + overhang) * grid->per_unit) + 2 - grid->first_row;
    LIST_RESERVE(&grid->heights, grid->columns * grid->rows);
    for (int i = 0; i < grid->columns * grid->rows; i++)
        grid->heights.items[i] = VEC2(UNSHADED, UNSHADED);
    for (int i = 0; i < crags->count; i++)
        cast_shadow(grid, &crags->items[i]);
}

void shade_grid_free(ShadeGrid *grid)
{
    LIST_FREE(&grid->heights);
}
