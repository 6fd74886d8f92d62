#include "screens/library/deletion.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/library/entry.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 760, WARNING_HEIGHT = 52 };
enum { HEIGHT = DIALOG_TRIM + ENTRY_HEIGHT + WARNING_HEIGHT + BUTTON_HEIGHT };

typedef struct {
    Screen screen;
    Deletion deletion;
} DeletionDialog;

static void frame(Screen *screen, Game *game)
{
    const Deletion *deletion = &((DeletionDialog *)screen)->deletion;
    Ui *ui = &game->ui;
    Rect box = ui_dialog(ui, WIDTH, HEIGHT, tr(screen->type->title));
    deletion->draw(ui->canvas, rect_cut_top(&box, ENTRY_HEIGHT), deletion->list);
    bool plural = deletion->kind == DELETE_MATCHES || deletion->kind == DELETE_DRAFT;
    const char *warning = deletion->kind == DELETE_LINK ? tr("The file that it leads to will stay.")
                          : plural                      ? tr("They cannot be brought back.")
                                                        : tr("It cannot be brought back.");
    const char *refusal = plural ? tr("Keep them") : tr("Keep it");
    const char *consent = deletion->kind == DELETE_DRAFT ? tr("Discard") : tr("Delete");
    text_draw_line(ui->canvas, rect_cut_top(&box, WARNING_HEIGHT), warning,
                   PLAIN(18, COLOUR_LINEN, ALIGN_CENTRE));
    if (ui_button(ui, rect_column(box, 0, 2, BUTTON_GAP),
                  (Button){.label = refusal, .key = KEY_BACK}))
        game_pop(game);
    if (ui_button(ui, rect_column(box, 1, 2, BUTTON_GAP),
                  (Button){.label = consent, .icon = "trash", .primary = true})) {
        deletion->carry_out(game, deletion->list);
        game_pop(game);
    }
}

Screen *deletion_screen(Deletion deletion)
{
    static const ScreenType TYPES[] = {
        [DELETE_MATCH] = {.title = TR_LATER("Delete this match?"), .frame = frame},
        [DELETE_MATCHES] = {.title = TR_LATER("Delete the selected matches?"), .frame = frame},
        [DELETE_LINK] = {.title = TR_LATER("Remove this link?"), .frame = frame},
        [DELETE_LEVEL] = {.title = TR_LATER("Delete this level?"), .frame = frame},
        [DELETE_DRAFT] = {.title = TR_LATER("Discard its unsaved changes?"), .frame = frame},
    };
    DeletionDialog *dialog = NEW(DeletionDialog);
    *dialog = (DeletionDialog){.screen.type = &TYPES[deletion.kind], .deletion = deletion};
    return &dialog->screen;
}
