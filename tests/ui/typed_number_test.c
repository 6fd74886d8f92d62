#include "base/language.h"
#include "support/support.h"
#include "ui/typed_number.h"

static const NumberRule COUNT = {.least = 0, .most = 1000000, .parts = 1};
static const NumberRule LENGTH = {.least = -1000000, .most = 1000000, .parts = 1000};
static const NumberRule TIME = {.least = 1, .most = 1000000, .parts = 20, .is_time = true};
static const NumberRule SEED = {.least = INT64_MIN, .most = INT64_MAX, .parts = 1};

static void assert_reads(NumberRule rule, const char *text, int64_t wanted)
{
    int64_t value = 77;
    assert_string_equal(phrase("%s%s", text, typed_number_read(text, rule, &value).text).text,
                        text);
    assert_int_equal(value, wanted);
}

static void assert_refuses(NumberRule rule, const char *text, const char *reason)
{
    int64_t value = 77;
    Phrase refusal = typed_number_read(text, rule, &value);
    if (!strstr(refusal.text, reason))
        fail_msg("\"%s\" gave \"%s\"", text, refusal.text);
    assert_int_equal(value, 77);
}

TEST(a_clear_number_is_understood_whole)
{
    static const char *const THOUSANDS[] = {"1000",  "1,000",   "1 000",  " +1000 ",
                                            "01000", "1000.00", "1,000.0"};
    for (int i = 0; i < COUNT_OF(THOUSANDS); i++)
        assert_reads(COUNT, THOUSANDS[i], 1000);
    assert_reads(COUNT, "1.000.000", 1000000);
    assert_reads(COUNT, "-0", 0);
    assert_reads(LENGTH, "−2,5", -2500);
    assert_reads(LENGTH, ".125", 125);
    assert_reads(LENGTH, "1.125", 1125);
    assert_reads(LENGTH, "0,125", 125);
    assert_reads(TIME, "90", 1800);
    assert_reads(TIME, "2,25 s", 45);
    assert_reads(TIME, "1:30.5", 1810);
    assert_reads(TIME, "1:00:01", 72020);
    assert_reads(SEED, "9223372036854775807", INT64_MAX);
    assert_reads(SEED, "-9223372036854775808", INT64_MIN);
}

TEST(anything_else_is_refused_with_its_reason)
{
    static const char *const NO_NUMBERS[] = {"",    " ",     "-",      "12abc",   "1e3",   "0x10",
                                             "nan", "1 2",   "1 0000", "1,000,5", "1.2.3", "1:30",
                                             "5 s", "1;000", "--1",    "٣"};
    for (int i = 0; i < COUNT_OF(NO_NUMBERS); i++)
        assert_refuses(COUNT, NO_NUMBERS[i], "one number");
    static const char *const NO_TIMES[] = {"3:75",   "3:7",  "3:",    ":30",
                                           "1.5:30", "1:-5", "2 min", "1:00:00:00"};
    for (int i = 0; i < COUNT_OF(NO_TIMES); i++)
        assert_refuses(TIME, NO_TIMES[i], "a time such as");
    assert_refuses(COUNT, "1.5", "whole");
    assert_refuses(COUNT, "1,00", "whole");
    assert_refuses(COUNT, "1.000", "fraction or thousands");
    assert_refuses(LENGTH, "1,000", "fraction or thousands");
    assert_refuses(TIME, "1,500", "fraction or thousands");
    assert_refuses(LENGTH, "1.0001", "steps of 0.001");
    assert_refuses(TIME, "1.01", "steps of 0.05 s");
    assert_refuses(COUNT, "-1", "from 0 to 1000000");
    assert_refuses(COUNT, "1,000,001", "from 0 to 1000000");
    assert_refuses(TIME, "0", "from 0.05 s to 833:20");
    assert_refuses(SEED, "9223372036854775808", "must be from");
    assert_refuses(SEED, "18446744073709551617", "must be from");
}

TEST(polish_has_the_marks_the_other_way_round)
{
    language_load(DATA_FOLDER);
    language_set(LANGUAGE_POLISH);
    assert_reads(COUNT, "1.000", 1000);
    assert_reads(COUNT, "12 500", 12500);
    assert_reads(LENGTH, "1,125", 1125);
    assert_reads(TIME, "1 000,5", 20010);
    int64_t value = 0;
    assert_string_not_equal(typed_number_read("1,000", COUNT, &value).text, "");
    assert_string_not_equal(typed_number_read("1.125", LENGTH, &value).text, "");
    language_set(LANGUAGE_ENGLISH);
}

TEST(what_is_written_is_read_back_in_each_language)
{
    const NumberRule rules[] = {COUNT, LENGTH, TIME};
    for (Language language = LANGUAGE_POLISH; language >= LANGUAGE_ENGLISH; language--) {
        language_set(language);
        for (int i = 0; i < COUNT_OF(rules); i++)
            for (int64_t value = rules[i].least; value <= rules[i].most; value += 997)
                assert_reads(rules[i], typed_number_write(value, rules[i]).text, value);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clear_number_is_understood_whole),
        cmocka_unit_test(anything_else_is_refused_with_its_reason),
        cmocka_unit_test(polish_has_the_marks_the_other_way_round),
        cmocka_unit_test(what_is_written_is_read_back_in_each_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
