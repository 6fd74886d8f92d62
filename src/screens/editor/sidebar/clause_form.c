#include "screens/editor/editor.h"
#include "screens/editor/wording.h"
#include "screens/words/words.h"

enum { CLEAR_WIDTH = 32, TIME_STEP = 5 * TICKS_PER_SECOND, USUAL_WAIT = 60 * TICKS_PER_SECOND };
enum { SMALL_RANGE = 10, COARSE_STEP = 5 };

static Phrase places_words(const Level *level, const Clause *clause, const Field *field)
{
    if (field->type == FIELD_VERTEX)
        return phrase("%s", vertex_words(level, clause_number(clause, field)));
    Phrase words = {0};
    for (int i = 0; i < clause->places.count; i++) {
        const char *joint = i == 0 ? "" : field->type == FIELD_PATH ? " – " : ", ";
        words = phrase("%s%s%s", words.text, joint, vertex_words(level, clause->places.items[i]));
    }
    return phrase_printable(words.text);
}

static Phrase value_words(const Level *level, const Clause *clause, const Field *field)
{
    if (field_takes_vertices(field))
        return places_words(level, clause, field);
    int value = clause_number(clause, field);
    return field->type == FIELD_TRIBE   ? owner_name(level, value)
           : field->type == FIELD_TICKS ? form_time_text(value)
           : field->type == FIELD_SPELL ? phrase("%s", tr(SPELL_WORDS[value].title))
                                        : phrase("%d", value);
}

Phrase clause_summary(const Level *level, const Clause *clause)
{
    if (clause->text)
        return phrase_printable(clause->text);
    Phrase words = {0};
    FOR_EACH_FIELD (field, clause->kind)
        if (clause_has(clause, field) || field->usual > 0)
            words = phrase("%s%s%s: %s", words.text, words.text[0] ? "; " : "",
                           tr(field_words(field)->label), value_words(level, clause, field).text);
    return phrase_printable(words.text[0] ? words.text : tr(CLAUSE_TOPICS[clause->kind].about));
}

void clause_pick(Editor *editor, Thing thing)
{
    Clause *clause = clause_at(editor->document->level, editor->open_clause);
    const Field *field = editor->picking;
    if (thing.kind != THING_VERTEX)
        return;
    if (!edit_pick_vertex(editor->document, clause, field, thing.index)) {
        editor_refuse(editor, tr("No road leads there, or the list is full"));
        return;
    }
    ui_sound(&editor->game->ui, SOUND_SELECT);
    if (field->type == FIELD_VERTEX)
        editor->picking = NULL;
}

static void places_row(Editor *editor, Form *form, Clause *clause, const Field *field, Label label)
{
    const Level *level = editor->document->level;
    const char *when_unset = field->required ? NULL : field_words(field)->when_unset;
    bool given = clause_has(clause, field);
    bool picking = editor->picking == field;
    bool several = field->type != FIELD_VERTEX;
    Phrase places = given ? places_words(level, clause, field) : (Phrase){0};
    int count = clause->places.count;
    Phrase text = picking && several && given ? phrase("%s", tr("Done"))
                  : picking                   ? phrase("%s", tr("Click on the map"))
                  : given && several ? phrase(tr_count("%d place", "%d places", count), count)
                  : given            ? places
                                     : phrase("%s", when_unset ? tr(when_unset) : tr("Choose"));
    Rect row = form_row(form, label);
    Rect clear = rect_cut_right(&row, CLEAR_WIDTH);
    rect_cut_right(&row, 3);
    if (ui_button(form->ui, row,
                  (Button){text.text, "target", .text_size = 15, .chosen = picking})) {
        editor_settle(editor);
        editor->picking = picking ? NULL : field;
    }
    if (ui_button(form->ui, clear,
                  (Button){.icon = "close", .tip = tr("Clear"), .disabled = !given})) {
        if (several)
            clause->places.count = 0;
        else
            clause_set_number(clause, field, NO_VERTEX);
        form->changed = true;
    }
    if (given && several)
        form_note(form, places.text, COLOUR_LINEN);
}

static Range range_of(const Field *field)
{
    const char *when_unset = field_words(field)->when_unset;
    bool timed = field->type == FIELD_TICKS;
    bool fine = field->most <= SMALL_RANGE || when_unset;
    Range range = {field->least, field->most,
                   timed  ? TIME_STEP
                   : fine ? 1
                          : COARSE_STEP,
                   .unit = timed ? UNIT_TICKS : UNIT_COUNT};
    if (when_unset && field->usual == 0) {
        range.least = 1;
        range.when_unset = tr(when_unset);
        range.usual = timed ? USUAL_WAIT : 2;
    }
    return range;
}

static int number_row(const Level *level, Form *form, const Field *field, Label label, int value)
{
    if (field->type == FIELD_SPELL)
        return form_choice(form, label, value, 0, SPELL_COUNT - 1, tr(SPELL_WORDS[value].title));
    if (field->type == FIELD_TRIBE)
        return form_tribe(form, label, level, value,
                          field->required ? NULL : tr(field_words(field)->when_unset));
    return form_int(form, label, value, range_of(field));
}

static void field_row(Editor *editor, Form *form, Clause *clause, const Field *field)
{
    const FieldWords *words = field_words(field);
    Label label = {tr(words->label), words->tip ? tr(words->tip) : NULL};
    if (field_takes_vertices(field)) {
        places_row(editor, form, clause, field, label);
    } else if (field->type == FIELD_TEXT) {
        form_story(form, label, &clause->text, MAX_CLAUSE_TEXT_BYTES,
                   field->required ? "" : tr(words->when_unset));
    } else {
        int value = clause_number(clause, field);
        clause_set_number(clause, field,
                          number_row(editor->document->level, form, field, label, value));
    }
}

/* What must be given comes first, where it shows without scrolling. */
void clause_form(Editor *editor, Form *form, Clause *clause)
{
    FOR_EACH_FIELD (field, clause->kind)
        if (field->required)
            field_row(editor, form, clause, field);
    FOR_EACH_FIELD (field, clause->kind)
        if (!field->required)
            field_row(editor, form, clause, field);
}
