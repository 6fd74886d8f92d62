/* Seeded runs of every kind of edit. A level's saved text stands for its whole content. */

#include "level_edit/clipboard.h"
#include "level_edit/edges.h"
#include "level_edit/landforms.h"
#include "level_edit/move.h"
#include "level_edit/script.h"
#include "level_edit/tribes.h"
#include "level_edit/vertices.h"
#include "mapgen/mapgen.h"
#include "store/level_file.h"
#include "support/support.h"

enum { RUNS = 24, EDITS_A_RUN = 120, REACH = 16 };

typedef struct {
    Document *document;
    Random random;
} Author;

static int roll(Author *author, int sides)
{
    return random_below(&author->random, sides);
}

static Point somewhere(Author *author)
{
    double x = random_between(&author->random, -REACH, REACH);
    return (Point){x, random_between(&author->random, -REACH, REACH)};
}

/* Returns false if there are none to select. */
static bool select_some(Author *author, ThingKind kind, int count)
{
    selection_clear(&author->document->selection);
    for (int picks = count > 0 ? 1 + roll(author, 3) : 0; picks > 0; picks--)
        selection_add(&author->document->selection, kind, roll(author, count));
    return count > 0;
}

static void place(Author *author)
{
    Point at = somewhere(author);
    edit_place(author->document, (VertexKind)roll(author, KIND_COUNT), at);
}

static void drag(Author *author, Thing held)
{
    Move move = move_begin(author->document, held);
    for (int i = 0; i < 3; i++)
        move_to(&move, author->document, somewhere(author));
    move_free(&move);
    if (roll(author, 4) == 0)
        document_abandon_step(author->document);
}

static void change_vertices(Author *author)
{
    Document *document = author->document;
    const Level *level = document->level;
    if (!select_some(author, THING_VERTEX, level->vertices.count))
        return;
    int first = document->selection.indices.items[0];
    int deed = roll(author, 6);
    VertexStyle style = {roll(author, KIND_COUNT), .level = MIXED,
                         .height = roll(author, MAX_HEIGHT)};
    style.owner = roll(author, level->tribe_count + 1) - 1;
    Level *piece = edit_copy(document);
    if (deed == 0)
        edit_delete(document);
    else if (deed == 1)
        edit_restyle_vertices(document, style);
    else if (deed == 2)
        edit_paste(document, piece, somewhere(author));
    else if (deed == 3)
        edit_join_neighbours(document);
    else if (deed == 4)
        edit_join(document, roll(author, level->vertices.count), first,
                  (EdgeKind)(first % EDGE_KIND_COUNT));
    else
        drag(author, (Thing){THING_VERTEX, first, 0});
    level_free(piece);
}

static void change_edges(Author *author)
{
    Document *document = author->document;
    int deed = roll(author, 4);
    if (deed == 0 || !select_some(author, THING_EDGE, document->level->edges.count))
        edit_join_pieces(document);
    else if (deed == 1)
        edit_delete(document);
    else if (deed == 2)
        edit_reverse_edges(document);
    else
        edit_restyle_edges(
            document, (LevelEdge){.kind = (EdgeKind)roll(author, EDGE_KIND_COUNT), .shut = true});
}

static void change_tribes(Author *author)
{
    int tribe = roll(author, author->document->level->tribe_count);
    int deed = roll(author, 3);
    if (deed == 0)
        edit_add_tribe(author->document);
    else if (deed == 1)
        edit_delete_tribe(author->document, tribe);
    else
        edit_set_banner(author->document, tribe, (Banner)roll(author, BANNER_COUNT));
}

static void change_landforms(Author *author)
{
    Document *document = author->document;
    const LandPlan *land = &document->level->land;
    Point at = somewhere(author);
    ThingKind kind = roll(author, 2) ? THING_RIVER : THING_RIDGE;
    int deed = roll(author, 8);
    if (deed == 0 || land->lakes.count == 0)
        edit_add_lake(document, at);
    else if (deed == 1 || course_count(document->level, kind) == 0)
        edit_add_course(document, kind, at, somewhere(author));
    else if (deed == 2)
        edit_size_lake(document, 0, at.x);
    else if (deed == 3)
        edit_extend_course(document, kind, 0, at);
    else if (deed == 4 && kind == THING_RIVER)
        edit_reverse_river(document, 0);
    else if (deed == 5)
        edit_delete_course_point(document, (Thing){.kind = kind, .point = 1});
    else if (deed == 6)
        drag(author, (Thing){.kind = kind, .point = 1});
    else if (select_some(author, THING_LAKE, land->lakes.count))
        edit_delete(document);
}

static void change_script(Author *author)
{
    Document *document = author->document;
    const Level *level = document->level;
    Section section = (Section)roll(author, SECTION_COUNT);
    const SectionForm *form = &SECTION_FORMS[section];
    int count = level->script[section].count;
    ClauseAt at = {section, roll(author, count)};
    int deed = count == 0 ? 0 : roll(author, 5);
    if (deed == 0) {
        int kinds = (int)(form->last_kind - form->first_kind) + 1;
        edit_add_clause(document, section, form->first_kind + (unsigned)roll(author, kinds));
    } else if (deed == 1) {
        edit_delete_clause(document, at);
    } else if (deed == 2 && at.index + 1 < count) {
        edit_swap_clause_with_next(document, at);
    } else {
        Clause *clause = clause_at(level, at);
        FOR_EACH_FIELD (field, clause->kind)
            if (field_takes_vertices(field) && level->vertices.count > 0)
                edit_pick_vertex(document, clause, field, roll(author, level->vertices.count));
    }
}

static void rebrief(Author *author)
{
    text_replace(&author->document->level->briefing, phrase("Żubr %d", roll(author, 100)).text);
    document_commit(author->document);
    author->document->symmetry = (Symmetry)roll(author, SYMMETRY_COUNT);
}

static char *text_of(const Level *level)
{
    return json_tidy(level_to_json(level));
}

static void assert_text(const Level *level, const char *expected)
{
    char *text = text_of(level);
    assert_string_equal(text, expected);
    free(text);
}

/* It opens again as it was, and is playable exactly when the editor shows no problem. */
static void assert_can_be_saved(const Document *document, const char *text)
{
    Error error = {0};
    Node root = node_root(json_parse(text, strlen(text), &error), &error);
    Level *again = unfinished_level_from_json(&root);
    assert_string_equal(error.message, "");
    assert_text(again, text);
    assert_int_equal(level_finish(again, &error), document->problems.count == 0);
    level_free(again);
    json_decref(root.value);
}

static Level *starting_level(int run)
{
    return run % 2 ? blank_level("Blank", run)
                   : level_file_read(TESTS_FOLDER "/../docs/examples/everything.json", &(Error){0});
}

static void edit_undo_and_redo(int run)
{
    static void (*const EDITS[])(Author *
                                 author) = {place,         change_vertices, change_vertices,
                                            change_edges,  change_tribes,   change_landforms,
                                            change_script, change_script,   rebrief};
    Author author = {document_create(starting_level(run)), random_stream((uint64_t)run, 0)};
    Document *document = author.document;
    char *texts[EDITS_A_RUN + 1] = {text_of(document->level)};
    for (int i = 0; i < EDITS_A_RUN; i++) {
        int before = document->present;
        if (roll(&author, 12) == 0)
            document_undo(document);
        else
            EDITS[roll(&author, COUNT_OF(EDITS))](&author);
        document_end_step(document);
        if (document->present > before) {
            free(texts[document->present]);
            texts[document->present] = text_of(document->level);
            assert_can_be_saved(document, texts[document->present]);
        }
        assert_text(document->level, texts[document->present]);
    }
    int last = document->present;
    assert_true(last > EDITS_A_RUN / 4);
    for (int step = last - 1; step >= 0; step--) {
        document_undo(document);
        assert_text(document->level, texts[step]);
    }
    assert_false(document_can_undo(document));
    assert_true(document_is_saved(document));
    for (int step = 1; step <= last; step++) {
        document_redo(document);
        assert_text(document->level, texts[step]);
    }
    for (int i = 0; i <= EDITS_A_RUN; i++)
        free(texts[i]);
    document_free(document);
}

TEST(any_run_of_edits_undone_gives_back_the_start)
{
    for (int run = 0; run < RUNS; run++)
        edit_undo_and_redo(run);
}

TEST(a_vast_level_forgets_only_its_oldest_steps)
{
    enum { EDITS = 400, LEAST_KEPT = 200 };
    MapRecipe recipe = mapgen_recipe(1);
    recipe.vertices = MAX_VERTICES;
    Document *document = document_create(mapgen_generate(&recipe));
    for (int i = 1; i <= EDITS; i++) {
        document->level->par_ticks = i;
        document_commit(document);
        document_end_step(document);
    }
    int undone = 0;
    while (document_can_undo(document)) {
        document_undo(document);
        assert_int_equal(document->level->par_ticks, EDITS - ++undone);
    }
    assert_in_range(undone, LEAST_KEPT, EDITS - 1);
    assert_false(document_is_saved(document));
    document_free(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_run_of_edits_undone_gives_back_the_start),
        cmocka_unit_test(a_vast_level_forgets_only_its_oldest_steps)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
