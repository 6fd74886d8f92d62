#include "screens/match/messages.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/button.h"
#include "ui/pager.h"
#include "ui/panel.h"
#include "view/faces.h"

enum {
    WIDTH = 820,
    ROWS = 4,
    ROW_HEIGHT = 108,
    ICON = 28,
    FACE = 72,
    FACE_COLUMN = 86,
    BUTTON_WIDTH = 160
};

typedef struct {
    Screen screen;
    const Notifications *notifications;
    int page;
} Messages;

static int pages_of(const Notifications *notifications)
{
    return ui_page_count(notifications->told.count, ROWS);
}

static void frame(Screen *screen, Game *game)
{
    Messages *messages = (Messages *)screen;
    const Notifications *notifications = messages->notifications;
    Ui *ui = &game->ui;
    int count = notifications->told.count;
    int height = DIALOG_TRIM + MIN(count, ROWS) * ROW_HEIGHT + BUTTON_HEIGHT;
    Rect box = ui_page(ui, WIDTH, (float)height, tr(screen->type->title));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    if (ui_button(ui, rect_cut_left(&footer, BUTTON_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    ui_pager(ui, footer, &messages->page, pages_of(notifications));
    float row_height = box.h / (float)MIN(count, ROWS);
    for (int i = messages->page * ROWS; i < MIN((messages->page + 1) * ROWS, count); i++) {
        const Clause *trigger =
            &notifications->sim->level->triggers.items[notifications->told.items[i]];
        Rect row = rect_cut_top(&box, row_height);
        Rect face = rect_cut_left(&row, FACE_COLUMN);
        face.w = face.h = fminf(FACE, row_height);
        face_draw_medallion(ui->canvas, face, face_of(trigger->voice));
        if (trigger->voice.speaker == CHARACTER_NONE)
            vector_icon(ui->canvas, "book", VEC2(rect_centre(face).x, face.y + ICON / 2.0F), ICON,
                        COLOUR_WHITE);
        text_draw_paragraph(ui->canvas, row, tr_story(trigger->text),
                            PLAIN(ui->canvas->compact ? 15 : 19, COLOUR_LINEN, ALIGN_LEFT));
    }
}

Screen *messages_screen(const Notifications *notifications)
{
    static const ScreenType TYPE = {.title = TR_LATER("Messages"), .frame = frame};
    Messages *messages = NEW(Messages);
    *messages = (Messages){
        .screen.type = &TYPE, .notifications = notifications, .page = pages_of(notifications) - 1};
    return &messages->screen;
}
