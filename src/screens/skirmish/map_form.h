#ifndef SCREENS_SKIRMISH_MAP_FORM_H
#define SCREENS_SKIRMISH_MAP_FORM_H

/* The controls that choose a skirmish map, for a match alone or for a room. */

#include "mapgen/mapgen.h"
#include "ui/text_field.h"

typedef struct {
    MapRecipe recipe;
    TextField seed;
    bool seed_refused; /* The field does not show the recipe's seed, so nothing may start. */
} MapForm;

MapForm map_form_create(MapRecipe recipe);
void map_form_free(MapForm *form);

/* Takes the rows for the seed, the size, the land and the switches off the top of a column. */
void map_form_rows(MapForm *form, Ui *ui, Rect *column);

/* Says why a seed is refused. It lies over the rows below the field, so draw it after them, in the
 * column as it was before map_form_rows. */
void map_form_draw_note(const MapForm *form, const Ui *ui, Rect column);

void map_form_daily_button(MapForm *form, Ui *ui, Rect box);

#endif
