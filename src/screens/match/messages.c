#include "screens/match/messages.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/button.h"
#include "ui/ornament.h"
#include "ui/pager.h"
#include "ui/panel.h"
#include "view/faces.h"

enum { WIDTH = 860, ROWS = 3, ROW_HEIGHT = 116, BUTTON_WIDTH = 160, GAP = 14 };
enum { ICON = 28, FACE = 72, NAME_HEIGHT = 24 };

typedef struct {
    Screen screen;
    const Notifications *notifications;
    int page;
} Messages;

static int pages_of(const Notifications *notifications)
{
    return ui_page_count(notifications->told.count, ROWS);
}

static void draw_message(Canvas *canvas, Rect row, const Clause *trigger)
{
    Rect face = rect_cut_left(&row, FACE + GAP);
    face.w = face.h = fminf(FACE, row.h - 2);
    if (trigger->voice.speaker == CHARACTER_NONE) {
        ornament_medallion(canvas, rect_centre(face), ICON, COLOUR_BRASS, COLOUR_PANEL);
        vector_icon(canvas, "book", rect_centre(face), ICON, COLOUR_WHITE);
    } else {
        face_draw_medallion(canvas, face, face_of(trigger->voice));
        text_draw_line(canvas, rect_cut_top(&row, NAME_HEIGHT),
                       character_title(trigger->voice.speaker),
                       BOLD(canvas->compact ? 15 : 18, COLOUR_MADDER, ALIGN_LEFT));
    }
    text_draw_paragraph(canvas, row, tr_story(trigger->text),
                        PLAIN(canvas->compact ? 15 : 18, COLOUR_INK, ALIGN_LEFT));
}

static void frame(Screen *screen, Game *game)
{
    Messages *messages = (Messages *)screen;
    const Notifications *notifications = messages->notifications;
    Ui *ui = &game->ui;
    int count = notifications->told.count;
    int rows = MIN(count, ROWS);
    int height = DIALOG_TRIM + rows * ROW_HEIGHT + 2 * LARGE_LINEN_MARGIN + GAP + BUTTON_HEIGHT;
    Rect box = ui_page(ui, WIDTH, (float)height, tr(screen->type->title));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    if (ui_button(ui, rect_cut_left(&footer, BUTTON_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    ui_pager(ui, footer, &messages->page, pages_of(notifications));
    rect_cut_bottom(&box, GAP);
    box = ui_linen(ui, box);
    float row_height = box.h / (float)rows;
    for (int i = messages->page * ROWS; i < MIN((messages->page + 1) * ROWS, count); i++)
        draw_message(ui->canvas, rect_cut_top(&box, row_height),
                     &notifications->sim->level->triggers.items[notifications->told.items[i]]);
}

Screen *messages_screen(const Notifications *notifications)
{
    static const ScreenType TYPE = {.title = TR_LATER("Messages"), .frame = frame};
    Messages *messages = NEW(Messages);
    *messages = (Messages){
        .screen.type = &TYPE, .notifications = notifications, .page = pages_of(notifications) - 1};
    return &messages->screen;
}
