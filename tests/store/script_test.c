/* The script's part of the level format. */

#include "store/level_file.h"
#include "store/record_file.h"
#include "support/matches.h"

static char *text_of(const Level *level)
{
    return json_tidy(level_to_json(level));
}

TEST(any_scripted_match_is_written_and_replayed_unchanged)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        MatchRunner *match = random_scripted_match(seed);
        match_set_difficulty(match, DIFFICULTY_GENTLE);
        play_until(match, seed, 150);
        match_set_difficulty(match, DIFFICULTY_FIERCE);
        play_until(match, seed, 400);
        Error error = {0};
        Node root = node_root(record_to_json(match_record(match), NULL), &error);
        Record *record = record_from_json(&root);
        assert_string_equal(error.message, "");
        MatchRunner *again = match_resume(record, MAX_TICK, &error);
        assert_string_equal(error.message, "");
        assert_int_equal(record->difficulty, DIFFICULTY_FIERCE);
        assert_int_equal(record->gentlest, DIFFICULTY_GENTLE);

        Level *copy = level_copy(record->level);
        char *before = text_of(match->record->level);
        char *after = text_of(copy);
        assert_string_equal(after, before);
        free(before);
        free(after);
        level_free(copy);
        json_decref(root.value);
        match_free(again);
        match_free(match);
    }
}

static void assert_refused(const char *edge, const char *script, const char *message)
{
    char *text = text_format(
        "{'format':1,'title':'T','tribes':[{'id':'r','control':'human'},{'id':'b','control':'easy'}"
        "],'vertices':[{'id':'A','kind':'Gord','x':0,'y':0,'owner':'r'},{'id':'B','kind':'forge',"
        "'x':4,'y':0},{'id':'C','kind':'village','x':8,'y':0,'owner':'b'}],"
        "'edges':[{'a':'A','b':'B'},{'a':'B','b':'C'%s}]%s}",
        edge, script);
    Error error = {0};
    assert_null(level_from_quoted(text, &error));
    assert_contains(error.message, message);
    free(text);
}

TEST(a_bad_clause_is_refused_with_its_place_and_cause)
{
    static const char *const CASES[][2] = {
        {",'creatures':[{'kind':'troll'}]", "creatures[0].kind: expected leshy, rusalka or dragon"},
        {",'creatures':[{'kind':'leshy'}]", "creatures[0].through: missing"},
        {",'creatures':[{'kind':'leshy','through':['A','C']}]", "no edge joins \"A\" to \"C\""},
        {",'creatures':[{'kind':'leshy','through':'A'}]", "at least 2"},
        {",'creatures':[{'kind':'dragon','liar':'A'}]", "did you mean \"lair\""},
        {",'creatures':[{'kind':'dragon','lair':'A','every':5}]", "creatures[0].every"},
        {",'objectives':[{'kind':'take','at':['B','B']}]", "listed twice"},
        {",'objectives':[{'kind':'take','at':['B','Z']}]", "objectives[0].at[1]: unknown vertex"},
        {",'objectives':[{'kind':'slay'}]", "dragon"},
        {",'objectives':[{'kind':'escort','through':['B','C']}]", "cart must start"},
        {",'objectives':[{'kind':'conquer','tribe':'r'}]", "itself"},
        {",'challenge':[{'kind':'no_spells'}]", "challenge: expected an object"},
        {",'challenge':{'kind':'settle','count':4}", "challenge: "},
        {",'triggers':[{'kind':'message','by':'r','text':'x'}]", "needs \"captured\""},
        {",'triggers':[{'kind':'message','times':2,'text':'x'}]", "needs \"every\""},
        {",'triggers':[{'kind':'message','every':19,'text':'x'}]", "at least 20 ticks"},
        {",'objectives':[{'kind':'hold','at':'A','within':1200}]", "more than \"ticks\""},
        {",'spells':[],'lessons':[{'kind':'cast','text':'x'}]", "does not allow"},
        {",'spells':['fire']", "spells[0]"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused("", CASES[i][0], CASES[i][1]);
}

TEST(a_bad_edge_is_refused_with_its_place_and_cause)
{
    assert_refused(",'flood':{}", "", "edges[1].flood: only a ford floods");
    assert_refused(",'kind':'ford','flood':{'lasts':900}", "", "never ebb");
    assert_refused(",'kind':'river'},{'a':'C','b':'B','kind':'river'", "", "different directions");
    assert_refused(",'shut':true},{'a':'C','b':'B'", "", "listed twice");
    assert_refused(",'shut':true", ",'objectives':[{'kind':'escort','through':['A','B','C']}]",
                   "no trigger opens");
}

TEST(a_lesson_that_names_no_spell_teaches_the_thunderbolt)
{
    assert_int_equal(clause_create(LESSON_CAST).spell, SPELL_THUNDERBOLT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_scripted_match_is_written_and_replayed_unchanged),
        cmocka_unit_test(a_bad_clause_is_refused_with_its_place_and_cause),
        cmocka_unit_test(a_bad_edge_is_refused_with_its_place_and_cause),
        cmocka_unit_test(a_lesson_that_names_no_spell_teaches_the_thunderbolt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
