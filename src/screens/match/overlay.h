#ifndef SCREENS_MATCH_OVERLAY_H
#define SCREENS_MATCH_OVERLAY_H

/* Draws over the map what explains the order being given, and the dangers out of view. */

#include "screens/match/order_gesture.h"
#include "screens/match/order_preview.h"

enum { CAPTION_SIZE = 17 };

/* Draws the box or the arrows being dragged, and the cursor. */
void overlay_draw_gesture(Ui *ui, Scene *scene, const OrderInput *input,
                          const OrderGesture *gesture);

/* Says what the plan would do to the pointed vertex. */
void overlay_draw_verdict(Ui *ui, const Scene *scene, const OrderInput *input,
                          const OrderPreview *preview);

/* Puts a button at the window's edge for each doomed place that is out of view. */
void overlay_point_at_dangers(Ui *ui, Scene *scene, const bool *doomed);

#endif
