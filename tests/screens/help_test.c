#include "screens/help/scripts.h"
#include "support/support.h"

/* The owner of each place once its script has played: you, foe, ally or wild. */
static const char *const ENDINGS[LESSON_COUNT] = {
    [LESSON_SENDING] = "yyyf",   [LESSON_FIGHTS] = "yyyf", [LESSON_PLACES] = "yyyyyyyf",
    [LESSON_SPELLS] = "yffy",    [LESSON_MANY] = "yyyyf",  [LESSON_DEFENCE] = "yyf",
    [LESSON_WINNING] = "yayaww",
};

static Phrase owners_after_playing(Demo *demo)
{
    while (!demo_has_ended(demo))
        demo_step(demo);
    Phrase owners = {0};
    for (int v = 0; v < demo->level->vertices.count; v++)
        owners.text[v] = "wyfa"[1 + demo->sim->vertices[v].owner];
    return owners;
}

TEST(every_picture_does_what_its_captions_say_each_time_round)
{
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        Demo demo = demo_create(&SCRIPTS[lesson]);
        assert_true(level_finish(demo.level, &(Error){0}));
        for (int round = 0; round < 2; round++) {
            assert_non_null(demo.caption);
            Phrase owners = owners_after_playing(&demo);
            assert_string_equal(owners.text, ENDINGS[lesson]);
            assert_int_equal(demo.sim->finished, lesson == LESSON_WINNING);
            demo_rewind(&demo);
        }
        assert_int_equal(demo.refusals, 0);
        demo_free(&demo);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_picture_does_what_its_captions_say_each_time_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
