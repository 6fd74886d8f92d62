#include "screens/editor/file_dialogs.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "level/texts.h"
#include "screens/name_dialog.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 860, ANSWERS = 3, WORDS_GAP = 24 };

typedef struct {
    Screen screen;
    EditorFile *file;
    bool quitting;
    Error failure; /* This is set if a save has failed. */
} FileDialog;

/* Returns the row for the answers. */
static Rect ask(Ui *ui, const Screen *screen, const char *words)
{
    TextStyle style = PLAIN(18, COLOUR_LINEN, ALIGN_CENTRE);
    ui_scale_for_dialog(ui, WIDTH);
    Rect room = {.w = WIDTH - 2 * DIALOG_MARGIN, .h = ui->canvas->bounds.h};
    float height = text_paragraph_height(ui->canvas, room, words, style) + WORDS_GAP;
    Rect box = ui_dialog(ui, WIDTH, DIALOG_TRIM + height + BUTTON_HEIGHT, tr(screen->type->title));
    text_draw_paragraph(ui->canvas, rect_cut_top(&box, height), words, style);
    return box;
}

static bool answer(Ui *ui, Rect row, int place, Button button)
{
    return ui_button(ui, rect_column(row, place, ANSWERS, BUTTON_GAP), button);
}

static void offer_to_go_on(Game *game, Rect row)
{
    if (answer(&game->ui, row, ANSWERS - 1, (Button){.label = tr("Keep editing"), .key = KEY_BACK}))
        game_pop(game);
}

static void open_dialog(Game *game, FileDialog dialog)
{
    game_push(game, memory_copy(&dialog, 1, sizeof dialog));
}

static void leave(Game *game, EditorFile *file, bool quitting)
{
    file->given_up = true;
    if (quitting)
        game_quit(game);
    else
        game_go(game, (Destination){.to = SCREEN_HOME});
}

static void leaving_frame(Screen *screen, Game *game)
{
    const FileDialog *dialog = (FileDialog *)screen;
    Ui *ui = &game->ui;
    Phrase warning = phrase(tr("“%s” has changes that are not saved."),
                            words_for_title(dialog->file->document->level->title).text);
    Rect row = ask(ui, screen, warning.text);
    if (answer(ui, row, 0,
               (Button){.label = tr("Save and leave"), .icon = "save", .primary = true}))
        save_or_ask(game, dialog->file);
    bool discards = answer(ui, row, 1, (Button){.label = tr("Discard"), .icon = "trash"});
    offer_to_go_on(game, row);
    if (discards || !editor_file_has_unsaved_work(dialog->file))
        leave(game, dialog->file, dialog->quitting);
}

void leave_or_ask(Game *game, EditorFile *file, bool quitting)
{
    static const ScreenType TYPE = {.title = TR_LATER("Save before leaving?"),
                                    .frame = leaving_frame};
    if (editor_file_has_unsaved_work(file))
        open_dialog(game, (FileDialog){.screen.type = &TYPE, .file = file, .quitting = quitting});
    else
        leave(game, file, quitting);
}

static void save(Game *game, EditorFile *file, bool may_replace);

static void elsewhere_frame(Screen *screen, Game *game)
{
    const FileDialog *dialog = (FileDialog *)screen;
    Ui *ui = &game->ui;
    bool failed = error_is_set(&dialog->failure);
    Phrase warning =
        phrase(dialog->file->shipped
                   ? tr("%s is a mission of the campaign. Saving over it changes the game itself.")
                   : tr("Another program has changed %s. Saving over it loses that change."),
               phrase_printable(os_file_name(dialog->file->own.path)).text);
    Rect row = ask(ui, screen, failed ? dialog->failure.message : warning.text);
    bool anew = answer(
        ui, row, 0, (Button){.label = tr("Save as a new level"), .icon = "save", .primary = true});
    bool over =
        answer(ui, row, 1, (Button){.label = failed ? tr("Try again") : tr("Save over it")});
    offer_to_go_on(game, row);
    if (anew || over)
        game_pop(game);
    if (anew)
        save_as_new(game, dialog->file);
    else if (over)
        save(game, dialog->file, !failed);
}

static void save(Game *game, EditorFile *file, bool may_replace)
{
    static const ScreenType TYPE = {.title = TR_LATER("Save it elsewhere?"),
                                    .frame = elsewhere_frame};
    Error failure = {0};
    bool must_ask = !may_replace && (file->shipped || own_level_was_changed(&file->own));
    if (!must_ask && editor_file_save(file, &failure))
        return;
    if (!must_ask)
        ui_sound(&game->ui, SOUND_REFUSE);
    toast_dismiss_news(&game->toast);
    open_dialog(game, (FileDialog){.screen.type = &TYPE, .file = file, .failure = failure});
}

void save_or_ask(Game *game, EditorFile *file)
{
    if (file->own.path)
        save(game, file, false);
    else
        save_as_new(game, file);
}

/* A title that was shown translated, and left so, stays as it was written. */
static void save_named(Game *game, void *context, const char *name)
{
    EditorFile *file = context;
    Document *document = file->document;
    if (strcmp(name, words_for_title(document->level->title).text) != 0) {
        document_end_step(document);
        text_replace(&document->level->title, name);
        document_commit(document);
        document_end_step(document);
    }
    Error failure = {0};
    if (editor_file_save_as_new(file, &failure))
        return;
    ui_sound(&game->ui, SOUND_REFUSE);
    toast_notice(&game->toast, &failure);
}

void save_as_new(Game *game, EditorFile *file)
{
    Phrase title = words_for_title(file->document->level->title);
    toast_dismiss_news(&game->toast);
    game_push(game, name_dialog((NameRequest){.kind = NAME_OF_LEVEL,
                                              .suggestion = title.text,
                                              .most_bytes = MAX_TITLE_BYTES,
                                              .save = save_named,
                                              .context = file}));
}
