#include "match/pacer.h"

#include "base/number.h"
#include "level/level.h"

const float SPEEDS[SPEED_COUNT] = {0.5F, 1, 2, 3, 4};

int pacer_advance(Pacer *pacer, float seconds)
{
    pacer->fraction += seconds * SPEEDS[pacer->speed] * TICKS_PER_SECOND;
    int ticks = (int)pacer->fraction;
    pacer->fraction -= (float)ticks;
    return ticks;
}

void pacer_set_speed(Pacer *pacer, int speed)
{
    pacer->speed = CLAMP(speed, 0, SPEED_COUNT - 1);
}
