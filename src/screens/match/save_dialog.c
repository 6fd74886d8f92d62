#include "screens/match/save_dialog.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "ui/text_field.h"

enum { WIDTH = 560, GAP = 30, NOTE_SIZE = 15, MOST_NAME_BYTES = 96 };
enum { HEIGHT = DIALOG_TRIM + 2 * BUTTON_HEIGHT + GAP };

typedef struct {
    Screen screen;
    MatchSaver *saver;
    TextField name;
} SaveDialog;

static void save(Game *game, MatchSaver *saver, const char *name)
{
    if (!match_saver_save_as(saver, name)) {
        toast_news(&game->toast, tr("The match could not be saved"), COLOUR_BAD);
        return;
    }
    toast_news(&game->toast, phrase(tr("Saved as “%s”"), name).text, COLOUR_GOOD);
    ui_dim(&game->ui); /* Taking the save's picture has drawn the map over everything. */
}

static void frame(Screen *screen, Game *game)
{
    SaveDialog *dialog = (SaveDialog *)screen;
    Ui *ui = &game->ui;
    Rect box = ui_dialog(ui, WIDTH, HEIGHT, tr(screen->type->title));
    ui_name_next(ui, tr("A name"));
    Typing typing =
        ui_text_field(ui, rect_cut_top(&box, BUTTON_HEIGHT), &dialog->name, tr("A name"));
    const char *name = dialog->name.text;
    Rect row = rect_cut_bottom(&box, BUTTON_HEIGHT);
    text_draw_line(ui->canvas, box, text_field_note(ui->canvas, &dialog->name).text,
                   PLAIN(NOTE_SIZE, COLOUR_BAD, ALIGN_LEFT));
    bool saving = ui_button(ui, rect_column(row, 0, 2, BUTTON_GAP),
                            (Button){.label = tr("Save"), .primary = true, .disabled = !name[0]}) ||
                  (typing.entered && name[0]);
    if (ui_button(ui, rect_column(row, 1, 2, BUTTON_GAP),
                  (Button){.label = tr("Cancel"), .key = KEY_BACK}) ||
        saving)
        game_pop(game);
    if (saving)
        save(game, dialog->saver, name);
}

static void close_dialog(Screen *screen, Game *game)
{
    (void)game;
    text_field_free(&((SaveDialog *)screen)->name);
}

Screen *save_screen(MatchSaver *saver)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Save the match"), .frame = frame, .close = close_dialog};
    enum { TIME_BYTES = 16 };
    Phrase title = words_for_title(saver->match->sim->level->title);
    if (strlen(title.text) > MOST_NAME_BYTES - TIME_BYTES)
        title.text[text_letter_before(title.text, MOST_NAME_BYTES - TIME_BYTES)] = '\0';
    Phrase name = phrase("%s, %s", title.text, words_for_time(saver->match->sim->tick).text);
    SaveDialog *dialog = NEW(SaveDialog);
    *dialog = (SaveDialog){.screen.type = &TYPE,
                           .saver = saver,
                           .name = text_field_create(name.text, MOST_NAME_BYTES, INPUT_LINE)};
    return &dialog->screen;
}
