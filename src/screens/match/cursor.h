#ifndef SCREENS_MATCH_CURSOR_H
#define SCREENS_MATCH_CURSOR_H

/* Gives orders with the keyboard or a controller. The cursor jumps from vertex to vertex, and
 * KEY_CONFIRM clicks. */

#include "screens/match/order_input.h"

void cursor_update(OrderInput *input, Ui *ui, Scene *scene);
void cursor_draw(Canvas *canvas, Rect vertex_box);

/* Lists what the controller's buttons would do, upwards from the bottom right of `column`. */
void cursor_draw_prompts(const OrderInput *input, Ui *ui, Rect column);

#endif
