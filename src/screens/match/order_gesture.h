#ifndef SCREENS_MATCH_ORDER_GESTURE_H
#define SCREENS_MATCH_ORDER_GESTURE_H

/* Gives orders with the mouse or a finger: by clicks, by drags and by boxes. */

#include "screens/hud/map_control.h"
#include "screens/match/order_input.h"

typedef enum { DRAG_NONE, DRAG_PENDING, DRAG_ORDER, DRAG_BOX } DragKind;

typedef struct {
    DragKind drag; /* A press is DRAG_PENDING for as long as it may still be a click. */
    MouseButton button;
    int vertex;  /* It began on this, or on NO_VERTEX. */
    vec2s start; /* This is on the map, which may move under the pointer. */
} OrderGesture;

void order_gesture_update(OrderGesture *gesture, OrderInput *input, const Ui *ui,
                          const Scene *scene, const MapControl *map);

/* Returns the box between where the gesture began and the pointer. */
Rect order_gesture_box(const OrderGesture *gesture, const Ui *ui, const Stage *stage);

#endif
