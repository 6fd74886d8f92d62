#include "store/json_parse.h"

#include "support/support.h"

static const char *const LIST_KEYS[] = {"orders", NULL};

/* Parses a text an item at a time, and puts the items back in their list. */
static json_t *parse_in_pieces(const char *text, size_t size, Names keys, Error *error)
{
    LongList list;
    json_t *root = json_parse_but_list(text, size, keys, &list, error);
    json_t *items = keys ? json_object_get(root, keys[0]) : root;
    for (json_t *item; list.stand_in && (item = long_list_next(&list, error));)
        json_array_append_new(items, item);
    return root;
}

static void assert_parsed_alike(const char *text, size_t size, Names keys)
{
    Error whole_error = {0};
    Error pieces_error = {0};
    json_t *whole = json_parse(text, size, &whole_error);
    json_t *pieces = parse_in_pieces(text, size, keys, &pieces_error);
    if (whole ? error_is_set(&pieces_error) || !json_equal(whole, pieces)
              : !error_is_set(&pieces_error))
        fail_msg("%.*s: \"%s\", but in pieces \"%s\"", (int)size, text, whole_error.message,
                 pieces_error.message);
    json_decref(whole);
    json_decref(pieces);
}

TEST(a_long_list_is_read_or_refused_just_as_a_short_one_is)
{
    static const char *const TEXTS[] = {
        "[{\"a\": [1, 2.0], \"b\": \"]\\\"\"}, [], 3e2, \"x\"]",
        "{\"a\": {\"orders\": [0]}, \"orders\": [{\"b\": -1.5}, [null]], \"z\": [true]}",
    };
    static const char SPOILERS[] = "[]{}\",:\\ \n0e./\xA0";
    Random random = random_stream(1, 0);
    for (int round = 0; round < 20000; round++) {
        const char *original = TEXTS[round % 2];
        int size = (int)strlen(original);
        size = random_below(&random, 8) == 0 ? random_below(&random, size) + 1 : size;
        char *text = memory_copy(original, (size_t)size, 1);
        for (int changes = random_below(&random, 3); changes > 0; changes--) {
            char spoiler = SPOILERS[random_below(&random, (int)strlen(SPOILERS))];
            text[random_below(&random, size)] = spoiler;
        }
        assert_parsed_alike(text, (size_t)size, round % 2 ? LIST_KEYS : NULL);
        free(text);
    }
}

TEST(a_member_is_read_from_a_text_that_is_cut_short_after_it_but_not_within_it)
{
    const char *text = "{\"a\": {\"n\": 1}, \"n\": 123, \"rest\": [";
    json_t *number = json_parse_member(text, strlen(text), "n");
    assert_int_equal(json_integer_value(number), 123);
    json_decref(number);
    assert_null(json_parse_member(text, (size_t)(strstr(text, "3,") - text), "n"));
    assert_null(json_parse_member(text, strlen(text), "rest"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_list_is_read_or_refused_just_as_a_short_one_is),
        cmocka_unit_test(a_member_is_read_from_a_text_that_is_cut_short_after_it_but_not_within_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
