#include "screens/name_dialog.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "ui/text_field.h"

enum { WIDTH = 560, GAP = 30, NOTE_SIZE = 15, HEIGHT = DIALOG_TRIM + 2 * BUTTON_HEIGHT + GAP };

typedef struct {
    Screen screen;
    NameRequest request;
    TextField name;
} NameDialog;

static void frame(Screen *screen, Game *game)
{
    NameDialog *dialog = (NameDialog *)screen;
    Ui *ui = &game->ui;
    Rect box = ui_dialog(ui, WIDTH, HEIGHT, tr(screen->type->title));
    ui_name_next(ui, tr("A name"));
    Typing typing =
        ui_text_field(ui, rect_cut_top(&box, BUTTON_HEIGHT), &dialog->name, tr("A name"));
    const char *name = dialog->name.text;
    bool blank = name[strspn(name, " ")] == '\0';
    Rect row = rect_cut_bottom(&box, BUTTON_HEIGHT);
    text_draw_line(ui->canvas, box, text_field_note(ui->canvas, &dialog->name).text,
                   PLAIN(NOTE_SIZE, COLOUR_BAD, ALIGN_LEFT));
    Button save = {.label = tr("Save"), .primary = true, .disabled = blank, .key = KEY_SAVE};
    bool saving =
        ui_button(ui, rect_column(row, 0, 2, BUTTON_GAP), save) || (typing.entered && !blank);
    if (ui_button(ui, rect_column(row, 1, 2, BUTTON_GAP),
                  (Button){.label = tr("Cancel"), .key = KEY_BACK}) ||
        saving)
        game_pop(game);
    if (saving)
        dialog->request.save(game, dialog->request.context, name);
}

static void close_dialog(Screen *screen, Game *game)
{
    (void)game;
    text_field_free(&((NameDialog *)screen)->name);
}

Screen *name_dialog(NameRequest request)
{
    static const ScreenType TYPES[] = {
        [NAME_OF_MATCH] = {.title = TR_LATER("Save the match"),
                           .frame = frame,
                           .close = close_dialog},
        [NAME_OF_LEVEL] = {.title = TR_LATER("Name the level"),
                           .frame = frame,
                           .close = close_dialog},
    };
    NameDialog *dialog = NEW(NameDialog);
    *dialog =
        (NameDialog){.screen.type = &TYPES[request.kind],
                     .request = request,
                     .name = text_field_create(request.suggestion, request.most_bytes, INPUT_LINE)};
    return &dialog->screen;
}
