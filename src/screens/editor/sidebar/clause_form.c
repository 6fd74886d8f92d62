#include "screens/editor/sidebar/clause_form.h"

#include "base/language.h"
#include "level_edit/script.h"
#include "screens/editor/sidebar/voice_rows.h"
#include "screens/editor/wording.h"
#include "screens/words/words.h"

enum { CLEAR_WIDTH = 32, TIME_STEP = 5 * TICKS_PER_SECOND, USUAL_WAIT = TICKS_PER_MINUTE };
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
    if (field->type == FIELD_SPEAKER)
        return phrase("%s", character_title(clause->voice.speaker));
    if (field->type == FIELD_MOOD)
        return phrase("%s", mood_title(clause->voice.mood));
    int value = clause_number(clause, field);
    return field->type == FIELD_TRIBE   ? owner_name(level, value)
           : field->type == FIELD_TICKS ? form_time_text(value)
           : field->type == FIELD_SPELL ? phrase("%s", spell_title((Spell)value))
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

/* Returns whether its button was pressed, which starts or ends the picking. */
static bool places_row(SidebarForm *form, const Level *level, Clause *clause, const Field *field,
                       bool picking)
{
    const char *when_unset = field->required ? NULL : field_words(field)->when_unset;
    bool given = clause_has(clause, field);
    bool several = field->type != FIELD_VERTEX;
    Phrase places = given ? places_words(level, clause, field) : (Phrase){0};
    int count = clause->places.count;
    Phrase text = picking && several && given ? phrase("%s", tr("Done"))
                  : picking                   ? phrase("%s", tr("Click on the map"))
                  : given && several ? phrase(tr_count("%d place", "%d places", count), count)
                  : given            ? places
                                     : phrase("%s", when_unset ? tr(when_unset) : tr("Choose"));
    Rect row = form_row(form, tr(field_words(field)->label));
    Rect clear = rect_cut_right(&row, CLEAR_WIDTH);
    rect_cut_right(&row, 3);
    bool pressed = ui_button(
        form->ui, row,
        (Button){.label = text.text, .icon = "target", .text_size = 15, .chosen = picking});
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
    return pressed;
}

static NumberRange range_of(const Field *field)
{
    const char *when_unset = field_words(field)->when_unset;
    bool timed = field->type == FIELD_TICKS;
    bool fine = field->most <= SMALL_RANGE || when_unset;
    bool may_be_unset = when_unset && field->usual == 0;
    int least = may_be_unset ? 1 : field->least;
    NumberRange range = timed ? time_range(least, field->most, TIME_STEP)
                              : count_range(least, field->most, fine ? 1 : COARSE_STEP);
    return range_or_unset(range, may_be_unset ? tr(when_unset) : NULL, 0, timed ? USUAL_WAIT : 2);
}

static int number_row(SidebarForm *form, const Level *level, const Field *field, int value)
{
    const char *label = tr(field_words(field)->label);
    if (field->type == FIELD_SPELL)
        return form_choice(form, label, value, 0, SPELL_COUNT - 1, spell_title((Spell)value));
    if (field->type == FIELD_TRIBE)
        return form_tribe(form, label, level, value,
                          field->required ? NULL : tr(field_words(field)->when_unset));
    return (int)form_number(form, label, value, range_of(field));
}

static void field_row(SidebarForm *form, const Level *level, Clause *clause, const Field *field,
                      const Field **picking)
{
    form_tip(form, tr(field_words(field)->tip));
    if (field->type == FIELD_TEXT)
        form_story(form, tr(field_words(field)->label), &clause->text, MAX_CLAUSE_TEXT_BYTES,
                   field->required ? "" : tr(field_words(field)->when_unset));
    else if (field->type == FIELD_SPEAKER)
        clause->voice.speaker = character_row(form, tr(field_words(field)->label), clause->voice);
    else if (field->type == FIELD_MOOD)
        clause->voice.mood = mood_row(form, clause->voice);
    else if (!field_takes_vertices(field))
        clause_set_number(clause, field,
                          number_row(form, level, field, clause_number(clause, field)));
    else if (places_row(form, level, clause, field, *picking == field))
        *picking = *picking == field ? NULL : field;
}

/* What must be given comes first, where it shows without scrolling. */
void clause_form(SidebarForm *form, const Level *level, Clause *clause, const Field **picking)
{
    FOR_EACH_FIELD (field, clause->kind)
        if (field->required)
            field_row(form, level, clause, field, picking);
    FOR_EACH_FIELD (field, clause->kind)
        if (!field->required)
            field_row(form, level, clause, field, picking);
}
