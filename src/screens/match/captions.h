#ifndef SCREENS_MATCH_CAPTIONS_H
#define SCREENS_MATCH_CAPTIONS_H

#include "screens/match/order_input.h"
#include "screens/match/toolbar_layout.h"

/* Places the lines that float over the map: the controller's prompts, the news, what to choose
 * next, and that time is stopped. Call it after the panels are drawn, as it avoids them. */
void captions_frame(Ui *ui, Toast *toast, const Scene *scene, const OrderInput *input,
                    const ToolbarLayout *toolbar);

#endif
