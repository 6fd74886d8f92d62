/* Loads a file, and shows what it added. */

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/transfer/transfer.h"
#include "store/player/transfer.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 720, LINE_HEIGHT = 40, ICON_SIZE = 24, GAP = 16, MOST_LINES = 4 };

typedef struct {
    const char *icon;
    Phrase text;
} ReceiptLine;

typedef struct {
    Screen screen;
    ReceiptLine lines[MOST_LINES];
    int count;
} Receipt;

static void frame(Screen *screen, Game *game)
{
    const Receipt *receipt = (Receipt *)screen;
    Ui *ui = &game->ui;
    int height = DIALOG_TRIM + receipt->count * LINE_HEIGHT + GAP + BUTTON_HEIGHT;
    Rect box = ui_dialog(ui, WIDTH, (float)height, tr(screen->type->title));
    for (int i = 0; i < receipt->count; i++) {
        Rect line = rect_cut_top(&box, LINE_HEIGHT);
        vector_icon(ui->canvas, receipt->lines[i].icon,
                    rect_centre(rect_cut_left(&line, LINE_HEIGHT)), ICON_SIZE, COLOUR_GOLD);
        text_draw_line(ui->canvas, line, receipt->lines[i].text.text,
                       PLAIN(19, COLOUR_LINEN, ALIGN_LEFT));
    }
    if (ui_button(ui, rect_cut_bottom(&box, BUTTON_HEIGHT),
                  (Button){.label = tr("Close"), .primary = true, .key = KEY_BACK}))
        game_pop(game);
}

static void add_line(Receipt *receipt, const char *icon, Phrase text)
{
    receipt->lines[receipt->count++] = (ReceiptLine){.icon = icon, .text = text};
}

static Screen *receipt_screen(Transferred added)
{
    static const ScreenType TYPE = {.title = TR_LATER("The file is loaded"), .frame = frame};
    Receipt *receipt = NEW(Receipt);
    receipt->screen.type = &TYPE;
    if (added.whole_profile)
        add_line(receipt, "star", phrase("%s", tr("Its progress is joined to yours.")));
    if (added.levels > 0)
        add_line(receipt, "pencil", phrase(tr("New in My levels: %d"), added.levels));
    if (added.matches > 0)
        add_line(receipt, "replay", phrase(tr("New in Saves and replays: %d"), added.matches));
    if (added.repeated > 0)
        add_line(receipt, "check",
                 phrase(tr("Levels and matches that you already had: %d"), added.repeated));
    return &receipt->screen;
}

void load_file(Game *game, const char *path)
{
    Language language_before = profile_settings(game->profile).language;
    Transferred added;
    Error error = {0};
    bool loaded = transfer_load(game->profile, path, &added, &error);
    game_apply_settings(game, language_before);
    if (loaded) {
        game_push(game, receipt_screen(added));
        return;
    }
    error_prefix(&error, tr("That file cannot be opened"));
    toast_notice(&game->toast, &error);
}
