/* Speakers, moods, chiefs and lines in a level's file. */

#include "store/level_file.h"
#include "store/level_version.h"
#include "support/support.h"

/* `keys` go in the level, and `tribe_keys` in its first tribe. Each ends with a comma. */
static Level *level_with(const char *keys, const char *tribe_keys, Error *error)
{
    char *text = text_format(
        "{%s 'format': 1, 'title': 'T', 'edges': [{'a': 'A', 'b': 'B'}],"
        " 'tribes': [{%s 'id': 'us', 'control': 'human'}, {'id': 'them', 'control': 'easy'}],"
        " 'vertices': [{'id': 'A', 'kind': 'village', 'x': 0, 'y': 0, 'owner': 'us'},"
        "              {'id': 'B', 'kind': 'village', 'x': 5, 'y': 0, 'owner': 'them'}]}",
        keys, tribe_keys);
    Level *level = level_from_quoted(text, error);
    free(text);
    return level;
}

#define SPOKEN                                                                                     \
    "'briefing': {'speaker': 'beekeeper', 'mood': 'sly', 'text': 'Once'}, 'ending': 'Plain',"      \
    "'opening': [{'speaker': 'Wanda', 'mood': 'glad', 'text': 'Hail'}, {'text': 'Silence'}],"      \
    "'closing': [{'speaker': 'krak', 'text': 'Won'}], 'defeat': [{'text': 'Lost'}],"               \
    "'triggers': [{'kind': 'give', 'tribe': 'us', 'speaker': 'perun', 'mood': 'angry', 'text': "   \
    "'Boom'}],"

TEST(voices_survive_writing)
{
    Error error = {0};
    Level *first = level_with(SPOKEN, "'chief': 'dobrava',", &error);
    Node root = node_root(level_to_json(first), &error);
    Level *level = level_from_json(&root);
    assert_string_equal(error.message, "");
    assert_true(json_is_string(json_object_get(root.value, "ending")));
    assert_string_equal(level->briefing, "Once");
    assert_int_equal(level->briefing_voice.speaker, CHARACTER_BEEKEEPER);
    assert_int_equal(level->briefing_voice.mood, MOOD_SLY);
    assert_int_equal(level->tribes[0].chief, CHARACTER_DOBRAVA);
    assert_int_equal(level->opening.items[0].voice.speaker, CHARACTER_WANDA);
    assert_int_equal(level->opening.items[0].voice.mood, MOOD_GLAD);
    assert_int_equal(level->opening.items[1].voice.speaker, CHARACTER_NONE);
    assert_string_equal(level->closing.items[0].text, "Won");
    assert_string_equal(level->defeat.items[0].text, "Lost");
    assert_int_equal(level->triggers.items[0].voice.mood, MOOD_ANGRY);
    json_decref(root.value);
    level_free(level);
    level_free(first);
}

TEST(lines_do_not_void_best_times)
{
    Error error = {0};
    Level *spoken = level_with(SPOKEN, "'chief': 'dobrava',", &error);
    Level *silent = level_with("'triggers': [{'kind': 'give', 'tribe': 'us'}],", "", &error);
    assert_true(level_version(spoken) == level_version(silent));
    level_free(spoken);
    level_free(silent);
}

TEST(mistakes_name_their_place)
{
    static const char *const CASES[][3] = {
        {"'opening': [{'speaker': 'wnda', 'text': 'x'}],", "", "opening[0].speaker"},
        {"'closing': [{'mood': 'smug', 'text': 'x'}],", "", "closing[0].mood"},
        {"'defeat': [{'speaker': 'krak'}],", "", "defeat[0]"},
        {"'opening': [{'kind': 'line', 'text': 'x'}],", "", "opening[0]"},
        {"'ending': {'teller': 'krak'},", "", "ending"},
        {"", "'chief': 'none',", "tribes[0].chief"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error = {0};
        assert_null(level_with(CASES[i][0], CASES[i][1], &error));
        assert_contains(error.message, CASES[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(voices_survive_writing),
        cmocka_unit_test(lines_do_not_void_best_times),
        cmocka_unit_test(mistakes_name_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
