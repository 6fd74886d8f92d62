#include <string.h>

#include "base/aligned.h"
#include "base/heap.h"
#include "base/names.h"
#include "support/support.h"

TEST(the_first_error_sticks_and_a_long_context_keeps_the_cause)
{
    Error error = {0};
    assert_false(error_set(&error, "first %d", 1));
    error_set(&error, "second");
    error_prefix(&error, "100%s");
    assert_string_equal(error.message, "100%s: first 1");

    char *path = text_format("%03000d/end.json", 0);
    error_prefix(&error, path);
    assert_contains(error.message, "/end.json: 100%s: first 1");
    free(path);
}

TEST(only_sound_utf8_is_printable)
{
    static const char *const CASES[][2] = {
        {"Łódź Київ € \xF0\x9F\x90\x9D", "Łódź Київ € \xF0\x9F\x90\x9D"},
        {"\x1B[2J\n\x7F", "?[2J??"},
        {"\xC2\x9B", "??"},
        {"cut \xE2\x82", "cut ??"},
        {"\xC0\xAF \xE0\x80\xAF \xF0\x80\x80\xAF", "?? ??? ????"},
        {"\xED\xA0\x80 \xF4\x90\x80\x80 \xFF", "??? ???? ?"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(phrase_printable(CASES[i][0]).text, CASES[i][1]);
}

TEST(a_phrase_is_cut_between_characters)
{
    static const char *const CHARACTERS[] = {"a", "ż", "€", "\xF0\x9F\x90\x9D"};
    const int room = (int)sizeof(Phrase) - 1;
    for (int size = 1; size <= COUNT_OF(CHARACTERS); size++) {
        for (int left = 0; left <= size; left++) {
            Phrase cut = phrase("%*s%sz", room - left, "", CHARACTERS[size - 1]);
            assert_int_equal(strlen(cut.text), left == size ? room : room - left);
        }
    }
}

TEST(names_are_found_in_any_case_and_suggested_by_distance)
{
    static const char *const NAMES[] = {"oak", "alder", "lime", NULL};
    assert_int_equal(names_find(NAMES, "ALDER"), 1);
    assert_int_equal(names_find(NAMES, "alde"), -1);
    assert_string_equal(names_nearest(NAMES, "lmie"), "lime");
    assert_int_equal(text_distance("lmie", "lime"), 1);
    assert_string_equal(names_listed(NAMES).text, "oak, alder or lime");
}

TEST(a_heap_gives_its_keys_in_order)
{
    Random random = random_stream(1, 0);
    Heap heap = {0};
    int counts[50] = {0};
    for (int i = 0; i < 1000; i++) {
        int key = random_below(&random, COUNT_OF(counts));
        counts[key]++;
        heap_push(&heap, (uint64_t)key);
    }
    for (int key = 0; key < COUNT_OF(counts); key++)
        while (counts[key]-- > 0)
            assert_int_equal(heap_pop(&heap), key);
    assert_int_equal(heap.count, 0);
    LIST_FREE(&heap);
}

/* The sanitizers see a copy that runs past its block. */
TEST(aligned_blocks_of_any_size_start_a_line_and_can_be_copied)
{
    for (size_t size = 1; size <= 2 * CACHE_LINE + 1; size++) {
        char *from = memset(aligned_create(size), 'x', size);
        char *to = aligned_create(size);
        assert_int_equal((uintptr_t)to % CACHE_LINE, 0);
        aligned_copy(to, from, size);
        assert_memory_equal(to, from, size);
        aligned_free(from);
        aligned_free(to);
    }
}

TEST(the_mixer_is_splitmix64s)
{
    assert_int_equal(hash_mix(0, 0), 0xE220A8397B1DCDAFU);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_error_sticks_and_a_long_context_keeps_the_cause),
        cmocka_unit_test(only_sound_utf8_is_printable),
        cmocka_unit_test(a_phrase_is_cut_between_characters),
        cmocka_unit_test(names_are_found_in_any_case_and_suggested_by_distance),
        cmocka_unit_test(a_heap_gives_its_keys_in_order),
        cmocka_unit_test(aligned_blocks_of_any_size_start_a_line_and_can_be_copied),
        cmocka_unit_test(the_mixer_is_splitmix64s),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
