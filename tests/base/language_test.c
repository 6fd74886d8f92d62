#define _XOPEN_SOURCE 700

#include "base/language.h"

#include <locale.h>
#include <stdlib.h>

#include "base/catalogue.h"
#include "support/files.h"
#include "support/support.h"

static void set_variable(const char *name, const char *value)
{
    assert_int_equal(value ? setenv(name, value, 1) : unsetenv(name), 0);
}

static void start_with(const char *language, const char *all, const char *lang)
{
    setlocale(LC_ALL, "C");
    set_variable("LANGUAGE", language);
    set_variable("LC_ALL", all);
    set_variable("LC_MESSAGES", NULL);
    set_variable("LANG", lang);
    language_load(DATA_FOLDER);
}

TEST(any_language_can_be_chosen_on_any_system_and_the_system_again)
{
    static const struct {
        const char *language, *all, *lang, *word;
    } SYSTEMS[] = {
        {NULL, NULL, NULL, "Back"},
        {NULL, NULL, "C", "Back"},
        {NULL, "C.UTF-8", NULL, "Back"},
        {"pl-PL", "C.UTF-8", NULL, "Wróć"},
        {NULL, "POSIX", "pl_PL.UTF-8", "Back"},
        {NULL, "", "pl_PL.UTF-8", "Wróć"},
        {NULL, "pl_PL.ISO-8859-2", "en_GB.UTF-8", "Wróć"},
        {NULL, NULL, "de_DE.UTF-8", "Back"},
        {NULL, NULL, "plt_MG", "Back"},
        {"szl:pl:en", NULL, "de_DE.UTF-8", "Wróć"},
        {"en_GB:pl", NULL, "pl_PL.UTF-8", "Back"},
    };
    for (int i = 0; i < COUNT_OF(SYSTEMS); i++) {
        start_with(SYSTEMS[i].language, SYSTEMS[i].all, SYSTEMS[i].lang);
        language_set(LANGUAGE_SYSTEM);
        assert_string_equal(tr("Back"), SYSTEMS[i].word);
        for (int turn = 0; turn < 2; turn++) {
            language_set(LANGUAGE_POLISH);
            assert_string_equal(tr("Back"), "Wróć");
            language_set(LANGUAGE_ENGLISH);
            assert_string_equal(tr("Back"), "Back");
        }
        language_set(LANGUAGE_SYSTEM);
        assert_string_equal(tr("Back"), SYSTEMS[i].word);
        assert_string_equal(setlocale(LC_NUMERIC, NULL), "C");
    }
}

TEST(polish_has_three_forms_for_counts)
{
    static const struct {
        int count;
        const char *words;
    } CASES[] = {{0, "0 osad"},   {1, "1 osada"},  {2, "2 osady"},   {5, "5 osad"},
                 {12, "12 osad"}, {21, "21 osad"}, {22, "22 osady"}, {112, "112 osad"}};
    start_with(NULL, NULL, NULL);
    language_set(LANGUAGE_POLISH);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        int count = CASES[i].count;
        assert_string_equal(phrase(tr_count("%d place", "%d places", count), count).text,
                            CASES[i].words);
    }
}

TEST(only_numbers_for_showing_take_the_decimal_comma)
{
    start_with(NULL, NULL, "pl_PL.UTF-8");
    language_set(LANGUAGE_POLISH);
    assert_string_equal(tr_decimal(2.5).text, "2,5");
    assert_string_equal(tr_decimal(4).text, "4");
    assert_string_equal(phrase("%g", 2.5).text, "2.5");
    language_set(LANGUAGE_ENGLISH);
    assert_string_equal(tr_decimal(2.5).text, "2.5");
}

TEST(a_players_own_story_stays_as_it_is)
{
    start_with(NULL, NULL, NULL);
    language_set(LANGUAGE_POLISH);
    assert_string_equal(tr_story("Vistulans"), "Wiślanie");
    assert_string_equal(tr_story("Back"), "Back");
    assert_string_equal(tr_story(""), "");
    assert_null(tr_story(NULL));
}

TEST(a_catalogue_that_is_cut_short_translates_nothing)
{
    const char *path = DATA_FOLDER "/locale/pl/LC_MESSAGES/vistulans.mo";
    Catalogue whole = catalogue_read(path);
    assert_string_equal(catalogue_find(&whole, "Back", 0), "Wróć");
    assert_null(catalogue_find(&whole, "Back", 1));
    for (int size = whole.file.count - 1; size > 0; size /= 3) {
        assert_true(os_replace_file("cut.mo", whole.file.items, (size_t)size, &(Error){0}));
        Catalogue cut = catalogue_read("cut.mo");
        assert_null(catalogue_find(&cut, "Back", 0));
    }
    catalogue_free(&whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_language_can_be_chosen_on_any_system_and_the_system_again),
        cmocka_unit_test(polish_has_three_forms_for_counts),
        cmocka_unit_test(only_numbers_for_showing_take_the_decimal_comma),
        cmocka_unit_test(a_players_own_story_stays_as_it_is),
        IN_SCRATCH(a_catalogue_that_is_cut_short_translates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
