/* What the editor asks before work could be lost: the author's, or another program's. */

#include "base/os.h"
#include "gfx/text_layout.h"
#include "screens/editor/editor.h"
#include "screens/words/words.h"
#include "ui/panel.h"

enum { WIDTH = 860, ANSWERS = 3, WORDS_GAP = 24 };

typedef struct {
    Screen screen;
    Editor *editor;
    bool quitting;
    Error failure; /* Of a save. */
} Question;

/* Returns the row for the answers. */
static Rect ask(Ui *ui, const Screen *screen, const char *words)
{
    TextStyle type = PLAIN(18, COLOUR_LINEN, ALIGN_CENTRE);
    Rect room = {.w = WIDTH - 2 * DIALOG_MARGIN, .h = ui->canvas->bounds.h};
    float height = text_paragraph_height(ui->canvas, room, words, type) + WORDS_GAP;
    Rect box = ui_dialog(ui, WIDTH, DIALOG_TRIM + height + BUTTON_HEIGHT, tr(screen->type->title));
    text_draw_paragraph(ui->canvas, rect_cut_top(&box, height), words, type);
    return box;
}

static bool answer(Ui *ui, Rect row, int place, Button button)
{
    return ui_button(ui, rect_column(row, place, ANSWERS, BUTTON_GAP), button);
}

static void offer_to_go_on(Game *game, Rect row)
{
    if (answer(&game->ui, row, ANSWERS - 1, (Button){tr("Keep editing"), .key = KEY_BACK}))
        game_pop(game);
}

static void leaving_frame(Screen *screen, Game *game)
{
    const Question *question = (Question *)screen;
    Editor *editor = question->editor;
    Ui *ui = &game->ui;
    Phrase warning = phrase(tr("“%s” has changes that are not saved."),
                            words_for_title(editor->document->level->title).text);
    Rect row = ask(ui, screen, warning.text);
    if (answer(ui, row, 0, (Button){tr("Save and leave"), "save", .primary = true}))
        editor_save(editor);
    bool discards = answer(ui, row, 1, (Button){tr("Discard"), .icon = "trash"});
    offer_to_go_on(game, row);
    if (discards || !editor_would_lose_work(editor))
        editor_close(editor, question->quitting);
}

static void elsewhere_frame(Screen *screen, Game *game)
{
    Question *question = (Question *)screen;
    Editor *editor = question->editor;
    Ui *ui = &game->ui;
    bool failed = error_is_set(&question->failure);
    Phrase changed =
        phrase(editor_file_is_shipped(editor)
                   ? tr("%s is a mission of the campaign. Saving over it changes the game itself.")
                   : tr("Another program has changed %s. Saving over it loses that change."),
               phrase_printable(os_file_name(editor->file.path)).text);
    Rect row = ask(ui, screen, failed ? question->failure.message : changed.text);
    bool anew = answer(ui, row, 0, (Button){tr("Save as a new level"), "save", .primary = true});
    bool over =
        answer(ui, row, 1, (Button){.label = failed ? tr("Try again") : tr("Save over it")});
    offer_to_go_on(game, row);
    if (anew || over)
        game_pop(game);
    if (anew)
        editor_save_as_new(editor);
    else if (over && failed)
        editor_save(editor);
    else if (over)
        editor_save_over(editor);
}

Screen *leaving_screen(Editor *editor, bool quitting)
{
    static const ScreenType TYPE = {TR_LATER("Save before leaving?"), .frame = leaving_frame};
    Question *question = NEW(Question);
    *question = (Question){{.type = &TYPE}, editor, .quitting = quitting};
    return &question->screen;
}

Screen *saving_elsewhere_screen(Editor *editor, Error failure)
{
    static const ScreenType TYPE = {TR_LATER("Save it elsewhere?"), .frame = elsewhere_frame};
    toast_dismiss_news(&editor->game->toast);
    Question *question = NEW(Question);
    *question = (Question){{.type = &TYPE}, editor, .failure = failure};
    return &question->screen;
}
