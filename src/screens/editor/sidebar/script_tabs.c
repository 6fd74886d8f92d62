#include "screens/editor/sidebar/script_tabs.h"

#include "base/language.h"
#include "level_edit/script.h"
#include "screens/editor/sidebar/clause_form.h"
#include "screens/editor/tile.h"
#include "screens/editor/wording.h"

enum { KIND_COLUMNS = 3, KIND_HEIGHT = 54, ARROW_WIDTH = 44 };
enum { PAR_STEP = 15 * TICKS_PER_SECOND, USUAL_PAR = 300 * TICKS_PER_SECOND };

void script_tabs_unfold(ScriptTabs *tabs, ClauseAt at)
{
    tabs->unfolded = at;
    tabs->picking = NULL;
    tabs->adding = -1;
}

bool script_tabs_pick(ScriptTabs *tabs, Document *document, int vertex)
{
    if (!edit_pick_vertex(document, clause_at(document->level, tabs->unfolded), tabs->picking,
                          vertex))
        return false;
    if (tabs->picking->type == FIELD_VERTEX)
        tabs->picking = NULL;
    return true;
}

/* A new clause asks at once for the first places that it cannot do without. */
static void add(Document *document, ScriptTabs *tabs, Section section, ClauseKind kind)
{
    script_tabs_unfold(tabs, (ClauseAt){section, edit_add_clause(document, section, kind)});
    FOR_EACH_FIELD (field, kind)
        if (!tabs->picking && field->required && field_takes_vertices(field))
            tabs->picking = field;
}

static void offer_kinds(SidebarForm *form, Document *document, ScriptTabs *tabs, Section section)
{
    const SectionForm *kinds = &SECTION_FORMS[section];
    Rect row = {0};
    for (ClauseKind kind = kinds->first_kind; kind <= kinds->last_kind; kind++) {
        int column = (int)(kind - kinds->first_kind) % KIND_COLUMNS;
        if (column == 0)
            row = form_space(form, KIND_HEIGHT);
        Button button = topic_button(CLAUSE_TOPICS[kind]);
        if (tile_button(form->ui, rect_column(row, column, KIND_COLUMNS, ROW_GAP), button, 0))
            add(document, tabs, section, kind);
    }
}

static void clause_buttons(SidebarForm *form, Document *document, ScriptTabs *tabs, ClauseAt at)
{
    Ui *ui = form->ui;
    int count = document->level->script[at.section].count;
    Rect row = form_space(form, ROW_HEIGHT);
    Button up = {.icon = "up", .tip = tr("Earlier in the list"), .disabled = at.index == 0};
    Button down = {
        .icon = "down", .tip = tr("Later in the list"), .disabled = at.index + 1 == count};
    int way = 0;
    if (count > 1) {
        way -= ui_button(ui, rect_cut_left(&row, ARROW_WIDTH), up);
        rect_cut_left(&row, ROW_GAP);
        way += ui_button(ui, rect_cut_left(&row, ARROW_WIDTH), down);
        rect_cut_left(&row, ROW_GAP);
    }
    if (way != 0) {
        edit_swap_clause_with_next(document, (ClauseAt){at.section, at.index - (way < 0)});
        script_tabs_unfold(tabs, (ClauseAt){at.section, at.index + way});
    }
    if (ui_button(
            ui, row,
            (Button){.label = tr("Remove"), .icon = "trash", .text_size = BUTTON_TEXT_SIZE})) {
        edit_delete_clause(document, at);
        script_tabs_unfold(tabs, (ClauseAt){at.section, -1});
    }
    form_space(form, ROW_GAP);
}

static void clause_card(SidebarForm *form, Document *document, ScriptTabs *tabs, ClauseAt at)
{
    const Level *level = document->level;
    Clause *clause = clause_at(level, at);
    const Problem *problem = problem_of_clause(&document->problems, at);
    const Topic *topic = &CLAUSE_TOPICS[clause->kind];
    bool unfolded = clause_at(level, tabs->unfolded) == clause;
    /* An unfolded card keeps its size, so that no field moves while it is typed in. */
    Phrase trouble = problem ? problem_words(level, problem) : (Phrase){0};
    Phrase summary = unfolded  ? phrase("%s", tr(topic->about))
                     : problem ? trouble
                               : clause_summary(level, clause);
    FoldingCard card = {.title =
                            clause->kind == SPOKEN_LINE && clause->voice.speaker != CHARACTER_NONE
                                ? character_title(clause->voice.speaker)
                                : tr(topic->title),
                        .detail = summary.text,
                        .icon = topic->icon,
                        .troubled = problem && !unfolded,
                        .unfolded = unfolded};
    if (form_card(form, card)) {
        script_tabs_unfold(tabs, (ClauseAt){at.section, card.unfolded ? -1 : at.index});
    } else if (card.unfolded) {
        clause_form(form, level, clause, &tabs->picking);
        if (problem)
            form_note(form, trouble.text, COLOUR_BAD);
        clause_buttons(form, document, tabs, at);
    }
}

static void section_rows(SidebarForm *form, Document *document, ScriptTabs *tabs, Section section)
{
    const ClauseList *clauses = &document->level->script[section];
    form_heading(form, tr(SECTION_TOPICS[section].title));
    if (clauses->count == 0)
        form_note(form, tr(SECTION_TOPICS[section].about), COLOUR_MUTED);
    for (int i = 0; i < clauses->count; i++)
        clause_card(form, document, tabs, (ClauseAt){section, i});
    if (clauses->count == SECTION_FORMS[section].most)
        return;
    if (section_has_one_kind(&SECTION_FORMS[section])) {
        if (form_button(form, tr("Add a line"), "plus"))
            add(document, tabs, section, SECTION_FORMS[section].first_kind);
        return;
    }
    bool offering = tabs->adding == (int)section;
    if (form_button(form, offering ? tr("Cancel") : tr("Add"), offering ? "close" : "plus"))
        tabs->adding = offering ? -1 : (int)section;
    else if (offering)
        offer_kinds(form, document, tabs, section);
}

void goals_tab(SidebarForm *form, Document *document, ScriptTabs *tabs)
{
    Level *level = document->level;
    section_rows(form, document, tabs, SECTION_OBJECTIVES);
    section_rows(form, document, tabs, SECTION_CHALLENGE);
    section_rows(form, document, tabs, SECTION_RACE);
    form_heading(form, tr("Par time"));
    form_tip(form, tr("A quicker win earns a star."));
    form_int(
        form, tr("Win within"), &level->par_ticks,
        range_or_unset(time_range(1, MAX_SCRIPT_TICKS, PAR_STEP), tr("No limit"), 0, USUAL_PAR));
}

void events_tab(SidebarForm *form, Document *document, ScriptTabs *tabs)
{
    section_rows(form, document, tabs, SECTION_CREATURES);
    section_rows(form, document, tabs, SECTION_TRIGGERS);
    section_rows(form, document, tabs, SECTION_LESSONS);
}

void spoken_line_rows(SidebarForm *form, Document *document, ScriptTabs *tabs)
{
    for (Section section = SECTION_OPENING; section <= SECTION_DEFEAT; section++)
        section_rows(form, document, tabs, section);
}
