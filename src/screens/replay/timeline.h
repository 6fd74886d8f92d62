#ifndef SCREENS_REPLAY_TIMELINE_H
#define SCREENS_REPLAY_TIMELINE_H

/* The timeline shows a whole replay: each tribe's strength, its captures and the present tick. */

#include "match/replay.h"
#include "ui/ui.h"

typedef struct {
    bool hovered, held;
    int32_t tick; /* The pointer is over this one. */
} TimelinePointer;

TimelinePointer timeline_pointer(Ui *ui, Rect box, const Replay *replay);

/* A `turning_tick` of 0 is not marked. */
void timeline_draw(Ui *ui, Rect box, const Replay *replay, int32_t turning_tick,
                   TimelinePointer pointer);

#endif
