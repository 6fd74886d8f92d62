#include "screens/match/battle.h"
#include "screens/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "ui/text_field.h"

enum { WIDTH = 560, GAP = 18, MOST_NAME_BYTES = 96 };
enum { HEIGHT = 2 * DIALOG_MARGIN + DIALOG_HEADING + 2 * BUTTON_HEIGHT + GAP };

typedef struct {
    Screen screen;
    Battle *battle;
    TextField name;
} SaveDialog;

static void save(Battle *battle, const char *name)
{
    Game *game = battle->game;
    SaveSlot slot = saves_keep_named(game->profile, name, battle->match);
    if (!saves_wait_for(game->profile, &slot)) {
        toast_news(&game->toast, "The match could not be saved", COLOUR_BAD);
        return;
    }
    toast_news(&game->toast, phrase("Saved as \xE2\x80\x9C%.200s\xE2\x80\x9D", name).text,
               COLOUR_GOOD);
    battle_save_picture(battle, &slot);
    battle->screen.type->backdrop(&battle->screen, game); /* The picture was drawn over it. */
}

static void frame(Screen *screen, Game *game)
{
    SaveDialog *dialog = (SaveDialog *)screen;
    Ui *ui = &game->ui;
    const char *name = dialog->name.value.text;
    Rect box = ui_dialog(ui, WIDTH, HEIGHT, screen->type->title);
    Typing typing = ui_text_field(ui, rect_cut_top(&box, BUTTON_HEIGHT), &dialog->name, "A name");
    Rect row = rect_cut_bottom(&box, BUTTON_HEIGHT);
    bool saving = ui_button(ui, rect_column(row, 0, 2, BUTTON_GAP),
                            (Button){"Save", .primary = true, .disabled = !name[0]}) ||
                  (typing.entered && name[0]);
    if (ui_button(ui, rect_column(row, 1, 2, BUTTON_GAP), (Button){"Cancel", .key = KEY_BACK}) ||
        saving)
        game_pop(game);
    if (saving)
        save(dialog->battle, name);
}

Screen *save_screen(Battle *battle)
{
    static const ScreenType TYPE = {.title = "Save the match", .frame = frame};
    enum { TIME_BYTES = 16 };
    TextField title =
        text_field_create(battle->sim->level->title, MOST_NAME_BYTES - TIME_BYTES, false);
    Phrase name = phrase("%.200s, %.20s", title.value.text, words_for_time(battle->sim->tick).text);
    SaveDialog *dialog = NEW(SaveDialog);
    *dialog =
        (SaveDialog){{.type = &TYPE}, battle, text_field_create(name.text, MOST_NAME_BYTES, false)};
    return &dialog->screen;
}
