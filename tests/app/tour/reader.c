#include "reader.h"

#include <ctype.h>

#include "base/language.h"
#include "mapgen/peoples.h"
#include "screens/screens.h"
#include "support/support.h"
#include "support/wrap.h"

enum { NO_PANEL = -1, LOOSE_CLOTH = -2 };
enum { LEAST_GAP = 4, LEAST_PHONE_TEXT = 12, LEAST_PHONE_TARGET = 40 };

/* Every word that a translation has given. In Polish, any other is English that went round. */
static json_t *vocabulary;

bool set_add(json_t *set, const char *text)
{
    return !json_object_get(set, text) && json_object_set_nocheck(set, text, json_true()) == 0;
}

/* Returns false at the end. A directive such as %s is no word. */
static bool next_word(const char **text, Phrase *word)
{
    const char *start = *text;
    while (*start && !isalpha((unsigned char)*start)) {
        if (*start == '%')
            start += 1 + strspn(start + 1, "0123456789$.");
        start += *start != '\0';
    }
    for (*text = start; isalpha((unsigned char)**text);)
        ++*text;
    *word = phrase("%.*s", (int)(*text - start), start);
    return *text > start;
}

static const char *learn(const char *text)
{
    Phrase word;
    const char *rest = text;
    if (vocabulary && text && set_add(vocabulary, phrase("\n%s", text).text))
        while (next_word(&rest, &word))
            set_add(vocabulary, word.text);
    return text;
}

WRAP(const char *, tr, const char *english)
{
    return learn(real_tr(english));
}

WRAP(const char *, tr_count, const char *one, const char *many, long count)
{
    return learn(real_tr_count(one, many, count));
}

WRAP(const char *, tr_story, const char *text)
{
    return learn(real_tr_story(text));
}

WRAP(const char *, mapgen_place_in_title, const char *title)
{
    return learn(real_mapgen_place_in_title(title));
}

/* The linker leaves the call from ui_linen alone, as that is within one file. */
WRAP(Rect, linen_draw, Canvas *canvas, Rect box)
{
    if (canvas->proofreader)
        ((Reader *)canvas->proofreader)->loose_cloth = box;
    return real_linen_draw(canvas, box);
}

static void complain(Reader *reader, const char *fault, const char *text)
{
    const ScreenList *screens = &reader->game->screens;
    if (set_add(reader->faults, phrase("%s %s", fault, text).text))
        print_message("%s: %s: \"%s\"\n", screens->items[screens->count - 1]->type->title, fault,
                      text);
}

static void check_words(Reader *reader, const char *text)
{
    Phrase word;
    if (strstr(text, ".json") || strstr(text, "/Downloads") || strstr(text, "/levels") ||
        strstr(text, "bad JSON") || strstr(text, "http://") || text[0] == '#')
        return;
    for (const char *rest = text; next_word(&rest, &word);)
        if (islower((unsigned char)word.text[1]) && !json_object_get(vocabulary, word.text) &&
            SDL_GetScancodeFromName(word.text) == SDL_SCANCODE_UNKNOWN)
            complain(reader, "not through tr", text);
}

static void check_glyphs(Reader *reader, const char *text)
{
    Uint32 *characters = (Uint32 *)SDL_iconv_string("WCHAR_T", "UTF-8", text, strlen(text) + 1);
    assert_non_null(characters);
    for (const Uint32 *character = characters; *character; character++)
        for (int weight = 0; weight < WEIGHT_COUNT; weight++)
            if (*character > ' ' &&
                !TTF_GlyphIsProvided32(reader->game->ui.canvas->fonts[weight], *character))
                complain(reader, "a glyph is missing", text);
    SDL_free(characters);
}

static bool is_control(const Ui *ui, Rect box)
{
    for (int i = 0; i < ui->controls.count; i++)
        if (rect_equals(ui->controls.items[i].box, box))
            return true;
    return false;
}

static int panel_under(const Reader *reader, Rect ink)
{
    const Ui *ui = &reader->game->ui;
    if (rect_holds(reader->loose_cloth, rect_centre(ink)))
        return LOOSE_CLOTH;
    for (int i = ui->covers.count - 1; i >= 0; i--)
        if (rect_holds(ui->covers.items[i], rect_centre(ink)) &&
            !is_control(ui, ui->covers.items[i]))
            return i;
    return NO_PANEL;
}

static void check_place(Reader *reader, const Reading *line)
{
    const Ui *ui = &reader->game->ui;
    Rect panel = line->panel == LOOSE_CLOTH ? reader->loose_cloth : ui->covers.items[line->panel];
    if (!rect_encloses(panel, line->ink) || !rect_encloses(ui->canvas->bounds, line->ink))
        complain(reader, "outside its panel or the window", line->text.text);
    for (int i = 0; i < reader->lines.count; i++) {
        const Reading *other = &reader->lines.items[i];
        Rect shared = rect_overlap(other->ink, line->ink);
        /* The same text twice is its own shadow. */
        if (other->is_on_view && other->panel == line->panel && shared.w > 1 && shared.h > 1 &&
            strcmp(other->text.text, line->text.text) != 0)
            complain(reader, phrase("runs into \"%s\"", other->text.text).text, line->text.text);
    }
}

static Phrase without_digits(const char *text)
{
    Phrase words = {""};
    for (size_t length = 0; *text && length + 1 < sizeof words.text; text++)
        if (!isdigit((unsigned char)*text))
            words.text[length++] = *text;
    return words;
}

/* The editor has too many tools for a thumb's sizes, and is shown smaller. */
static bool is_too_small(const Reader *reader, float points, float least)
{
    const ScreenList *screens = &reader->game->screens;
    const Canvas *canvas = reader->game->ui.canvas;
    return canvas->compact && !screen_is_editor(screens->items[screens->count - 1]) &&
           points * canvas->scale / PHONE_DENSITY < least;
}

static void read_lettering(Proofreader *proofreader, Lettering lettering)
{
    Reader *reader = (Reader *)proofreader;
    const Ui *ui = &reader->game->ui;
    /* A path may be of any length. */
    if (lettering.cut && lettering.text[0] != '/')
        complain(reader, "cut short", lettering.text);
    if (set_add(reader->read, without_digits(lettering.text).text)) {
        check_words(reader, lettering.text);
        check_glyphs(reader, lettering.text);
    }
    /* An inset is a map with its own origin, where labels move and may cross. */
    if (ui->canvas->inset)
        return;
    Reading line = {phrase("%s", lettering.text), lettering.ink,
                    .panel = panel_under(reader, lettering.ink)};
    if (line.panel != NO_PANEL && is_too_small(reader, lettering.size, LEAST_PHONE_TEXT))
        complain(reader, "too small to read", lettering.text);
    line.is_on_view = reader->bare && line.panel != NO_PANEL && !ui->scrolling;
    if (line.is_on_view)
        check_place(reader, &line);
    LIST_PUSH(&reader->lines, line);
}

Reader *reader_start(const Game *game)
{
    Reader *reader = NEW(Reader);
    *reader = (Reader){{read_lettering}, game, .read = json_object(), .faults = json_object()};
    game->ui.canvas->proofreader = &reader->proofreader;
    vocabulary = json_object();
    for (int people = 0; people < PEOPLE_COUNT; people++)
        learn(phrase("%s %s", PEOPLES[people].id, PEOPLES[people].name).text); /* In the editor. */
    for (VertexKind kind = 0; kind < KIND_COUNT; kind++)
        learn(KIND_NAMES[kind]); /* A new place's id begins with it. */
    learn("Vistulans Shift Ctrl Alt A B X Y View Start LS RS LB RB LT RT");
    for (int language = 0; language < LANGUAGE_COUNT; language++)
        learn(language_title((Language)language));
    return reader;
}

void reader_stop(Reader *reader)
{
    reader->game->ui.canvas->proofreader = NULL;
    json_decref(vocabulary);
    vocabulary = NULL;
    json_decref(reader->read);
    json_decref(reader->faults);
    LIST_FREE(&reader->lines);
    free(reader);
}

void reader_check_gaps(Reader *reader)
{
    const UiControlList *controls = &reader->game->ui.controls;
    for (int i = 0; i < reader->lines.count; i++) {
        const Reading *line = &reader->lines.items[i];
        for (int c = 0; line->is_on_view && c < controls->count; c++) {
            const UiControl *control = &controls->items[c];
            Rect shared = rect_overlap(rect_inset(line->ink, -LEAST_GAP, 0), control->box);
            if (shared.w > 0 && shared.h > 1 && !control->scrolls &&
                !rect_holds(control->box, rect_centre(line->ink)))
                complain(reader, phrase("touches \"%s\"", control->name).text, line->text.text);
        }
    }
}

void reader_check_controls(Reader *reader)
{
    const Ui *ui = &reader->game->ui;
    for (int i = 0; i < ui->controls.count; i++) {
        const UiControl *control = &ui->controls.items[i];
        if (is_too_small(reader, fminf(control->box.w, control->box.h), LEAST_PHONE_TARGET))
            complain(reader, "too small for a thumb", control->name);
        if (control->scrolls)
            continue;
        if (!rect_encloses(rect_inset(ui->canvas->bounds, -1, -1), control->box))
            complain(reader, "outside the window", control->name);
        for (int j = 0; j < i; j++) {
            const UiControl *other = &ui->controls.items[j];
            Rect shared = rect_overlap(control->box, other->box);
            if (!other->scrolls && fminf(shared.w, shared.h) > 1)
                complain(reader, phrase("lies on \"%s\"", other->name).text, control->name);
        }
    }
}

void reader_begin_frame(Reader *reader, bool bare)
{
    reader->bare = bare;
    reader->loose_cloth = (Rect){0};
    reader->lines.count = 0;
}

Phrase reader_words_in(const Reader *reader, Rect box)
{
    Phrase words = {""};
    for (int i = 0; i < reader->lines.count; i++) {
        const Reading *line = &reader->lines.items[i];
        if (line->panel != NO_PANEL && rect_holds(box, rect_centre(line->ink)))
            words = phrase("%s%s", words.text, without_digits(line->text.text).text);
    }
    return words;
}
