#include "base/language.h"
#include "screens/match/match_screen_state.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "ui/text_field.h"

enum { WIDTH = 560, GAP = 18, MOST_NAME_BYTES = 96 };
enum { HEIGHT = DIALOG_TRIM + 2 * BUTTON_HEIGHT + GAP };

typedef struct {
    Screen screen;
    MatchScreen *self;
    TextField name;
} SaveDialog;

static void save(MatchScreen *self, const char *name)
{
    Game *game = self->game;
    SaveSlot slot = saves_keep_named(game->profile, name, self->match);
    if (!saves_wait_for(game->profile, &slot)) {
        toast_news(&game->toast, tr("The match could not be saved"), COLOUR_BAD);
        return;
    }
    toast_news(&game->toast, phrase(tr("Saved as “%s”"), name).text, COLOUR_GOOD);
    match_screen_save_picture(self, &slot);
    self->screen.type->backdrop(&self->screen, game); /* The picture was drawn over it. */
}

static void frame(Screen *screen, Game *game)
{
    SaveDialog *dialog = (SaveDialog *)screen;
    Ui *ui = &game->ui;
    const char *name = dialog->name.value.text;
    Rect box = ui_dialog(ui, WIDTH, HEIGHT, tr(screen->type->title));
    Typing typing =
        ui_text_field(ui, rect_cut_top(&box, BUTTON_HEIGHT), &dialog->name, tr("A name"));
    Rect row = rect_cut_bottom(&box, BUTTON_HEIGHT);
    bool saving = ui_button(ui, rect_column(row, 0, 2, BUTTON_GAP),
                            (Button){tr("Save"), .primary = true, .disabled = !name[0]}) ||
                  (typing.entered && name[0]);
    if (ui_button(ui, rect_column(row, 1, 2, BUTTON_GAP),
                  (Button){tr("Cancel"), .key = KEY_BACK}) ||
        saving)
        game_pop(game);
    if (saving)
        save(dialog->self, name);
}

Screen *save_screen(MatchScreen *self)
{
    static const ScreenType TYPE = {.title = TR_LATER("Save the match"), .frame = frame};
    enum { TIME_BYTES = 16 };
    TextField title = text_field_create(words_for_title(self->sim->level->title).text,
                                        MOST_NAME_BYTES - TIME_BYTES, false);
    Phrase name = phrase("%s, %s", title.value.text, words_for_time(self->sim->tick).text);
    SaveDialog *dialog = NEW(SaveDialog);
    *dialog =
        (SaveDialog){{.type = &TYPE}, self, text_field_create(name.text, MOST_NAME_BYTES, false)};
    return &dialog->screen;
}
