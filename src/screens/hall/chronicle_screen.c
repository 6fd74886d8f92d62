/* The hall's pages for the Saga, with a button for each along the foot of the wall. */

#include "base/language.h"
#include "screens/hall/chronicle_pages.h"
#include "screens/hall/wall.h"
#include "screens/screens.h"
#include "ui/button.h"

static const ChroniclePage *const PAGES[] = {&RUNS_PAGE,      &VOWS_PAGE,     &DAYS_PAGE,
                                             &KEEPSAKES_PAGE, &MEETINGS_PAGE, &FOES_PAGE};

enum { PAGE_COUNT = COUNT_OF(PAGES), FOOTER_HEIGHT = 52 };

typedef struct {
    Screen screen;
    int page;
    Bookmark bookmarks[PAGE_COUNT];
} ChronicleScreen;

/* These are the first controls, so that the focus stays on its button as the page changes. */
static void footer_frame(ChronicleScreen *self, Game *game, Rect row)
{
    Ui *ui = &game->ui;
    for (int page = 0; page < PAGE_COUNT; page++) {
        Phrase tally = PAGES[page]->tally(PAGES[page], sagas_chronicle(game->profile));
        Button button = {.label = tr(PAGES[page]->title),
                         .detail = tally.text,
                         .text_size = 18,
                         .chosen = page == self->page};
        if (ui_button(ui, rect_column(row, 1 + page, 1 + PAGE_COUNT, BUTTON_GAP), button))
            self->page = page;
    }
    if (ui_button(ui, rect_column(row, 0, 1 + PAGE_COUNT, BUTTON_GAP),
                  (Button){.label = tr("Back"), .text_size = 21, .key = KEY_BACK}))
        game_pop(game);
}

static void frame(Screen *screen, Game *game)
{
    ChronicleScreen *self = (ChronicleScreen *)screen;
    Ui *ui = &game->ui;
    bool compact = ui->canvas->compact;
    Rect wall = wall_begin(ui);
    footer_frame(self, game, rect_cut_bottom(&wall, compact ? BUTTON_HEIGHT : FOOTER_HEIGHT));
    rect_cut_bottom(&wall, compact ? WALL_GAP / 2 : WALL_GAP);
    Rect cloth = wall_cut_cloth(ui, &wall, tr(screen->type->title));
    const ChroniclePage *page = PAGES[self->page];
    page->frame(page, game,
                (Spread){.wall = wall, .cloth = cloth, .bookmark = &self->bookmarks[self->page]});
}

Screen *chronicle_screen(void)
{
    static const ScreenType TYPE = {.title = TR_LATER("The hall of sagas"), .frame = frame};
    ChronicleScreen *self = NEW(ChronicleScreen);
    self->screen.type = &TYPE;
    return &self->screen;
}
