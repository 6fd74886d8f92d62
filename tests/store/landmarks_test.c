#include "base/memory.h"
#include "support/support.h"

static Level *with_look(const char *kind, const char *look, Error *error)
{
    char *text =
        text_format("{'format': 1, 'title': 'T', 'tribes': [{'id': 'a', 'control': 'human'},"
                    "{'id': 'b', 'control': 'easy'}], 'vertices': ["
                    "{'id': 'p', 'kind': 'village', 'x': 0, 'y': 0, 'owner': 'a'},"
                    "{'id': 'q', 'kind': '%s', 'look': '%s', 'x': 9, 'y': 0, 'owner': 'b'}],"
                    "'edges': [{'a': 'p', 'b': 'q'}]}",
                    kind, look);
    Level *level = level_from_quoted(text, error);
    free(text);
    return level;
}

TEST(a_look_is_read_for_the_kinds_that_it_suits_and_no_other)
{
    for (VertexLook look = 0; look < LOOK_COUNT; look++) {
        for (VertexKind kind = 0; kind < KIND_COUNT; kind++) {
            Level *level = with_look(KIND_NAMES[kind], LOOK_NAMES[look], &(Error){0});
            assert_int_equal(level != NULL, look_suits(look, kind));
            if (!level)
                continue;
            assert_int_equal(level->vertices.items[0].look, LOOK_USUAL);
            assert_int_equal(level->vertices.items[1].look, look);
            level_free(level);
        }
    }
}

TEST(a_refusal_names_the_kinds_that_would_do)
{
    Error error = {0};
    assert_null(with_look("forge", "gate", &error));
    assert_contains(
        error.message,
        "vertices[1].look: \"gate\" needs the kind \"village\" or \"gord\", not \"forge\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_look_is_read_for_the_kinds_that_it_suits_and_no_other),
        cmocka_unit_test(a_refusal_names_the_kinds_that_would_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
