#include "match/pacer.h"

#include "support/support.h"

enum { MINUTE = 60 };

/* Ends half-way through a tick, where rounding cannot tip the count either way. */
static int ticks_in_a_minute(int speed, int hertz)
{
    Pacer pacer = {speed, 0.5F};
    int ticks = 0;
    for (int frame = 0; frame < MINUTE * hertz; frame++) {
        ticks += pacer_advance(&pacer, 1 / (float)hertz);
        assert_true(pacer.fraction >= 0 && pacer.fraction < 1);
    }
    return ticks;
}

TEST(the_frame_rate_does_not_change_the_pace)
{
    static const int HERTZ[] = {4, 30, 60, 144, 240};
    static const int TICKS[SPEED_COUNT] = {600, 1200, 2400, 3600, 4800};
    for (int speed = 0; speed < SPEED_COUNT; speed++)
        for (int i = 0; i < COUNT_OF(HERTZ); i++)
            assert_int_equal(ticks_in_a_minute(speed, HERTZ[i]), TICKS[speed]);
}

TEST(the_speed_stops_at_each_end)
{
    Pacer pacer = {.speed = NORMAL_SPEED};
    for (int i = 0; i < SPEED_COUNT; i++)
        pacer_set_speed(&pacer, pacer.speed + 1);
    assert_int_equal(pacer_advance(&pacer, 1), 4 * TICKS_PER_SECOND);
    for (int i = 0; i <= SPEED_COUNT; i++)
        pacer_set_speed(&pacer, pacer.speed - 1);
    assert_int_equal(pacer_advance(&pacer, 1), TICKS_PER_SECOND / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frame_rate_does_not_change_the_pace),
        cmocka_unit_test(the_speed_stops_at_each_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
