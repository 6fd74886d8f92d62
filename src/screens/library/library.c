#include "base/language.h"
#include "gfx/vector.h"
#include "screens/library/entry.h"
#include "ui/button.h"
#include "ui/pager.h"
#include "ui/panel.h"

enum { WIDTH = 1080, HEIGHT = 676, PER_PAGE = 5, ROW_GAP = 8, TAB_HEIGHT = 40, GAP = 12 };
enum { ACTION_WIDTH = 132, BACK_WIDTH = 160 };

typedef struct {
    const char *label, *icon;
    const char *when_empty, *how_to_fill;
} Tab;

static const Tab TABS[] = {
    [SHELF_UNFINISHED] = {TR_LATER("Unfinished"), "swords", TR_LATER("No war is waiting for you"),
                          TR_LATER(
                              "A match saves itself as you play. Leave one, and it will be here.")},
    [SHELF_NAMED] = {TR_LATER("Saves"), "save", TR_LATER("No saves yet"),
                     TR_LATER(
                         "Choose Save in the pause menu to keep a moment that you can return to.")},
    [SHELF_REPLAYS] =
        {TR_LATER("Replays"), "replay", TR_LATER("No tales to tell yet"),
         TR_LATER("Every match you finish is kept here, to watch or to play differently.")},
};

enum { SHELVES = COUNT_OF(TABS) };

typedef struct {
    Screen screen;
    SaveList shelves[SHELVES];
    int shelf, page;
    Thumbnail thumbnails[PER_PAGE];
    const Save *doomed; /* The one whose deletion is being asked. */
    const Thumbnail *doomed_thumbnail;
    bool stale;   /* A file turned out not to be as listed. */
    bool arrived; /* The focus has yet to be put on the newest match. */
} Library;

static void close_library(Screen *screen, Game *game)
{
    (void)game;
    Library *library = (Library *)screen;
    thumbnails_forget(library->thumbnails, PER_PAGE);
    for (int shelf = 0; shelf < SHELVES; shelf++)
        saves_free_list(&library->shelves[shelf]);
}

static int page_count(const Library *library)
{
    return ui_page_count(library->shelves[library->shelf].count, PER_PAGE);
}

static void read_shelves(Screen *screen, Game *game)
{
    Library *library = (Library *)screen;
    close_library(screen, game);
    for (int shelf = 0; shelf < SHELVES; shelf++)
        library->shelves[shelf] = saves_list(game->profile, (Shelf)shelf);
    for (int shelf = SHELVES - 1; library->arrived && shelf >= 0; shelf--)
        if (library->shelves[shelf].count > 0)
            library->shelf = shelf;
    library->page = MIN(library->page, page_count(library) - 1);
    library->stale = false;
}

static void report(Game *game, Error *error)
{
    error_prefix(error, tr("That match cannot be opened"));
    toast_notice(&game->toast, error);
}

bool resume_save(Game *game, const Save *save)
{
    Error error = {0};
    MatchOptions options = {0};
    Match *match = saves_resume(save, &options.slot, &error);
    if (match)
        game_go(game, (Destination){.to = SCREEN_MATCH, .match = match, .options = options});
    else
        report(game, &error);
    return match != NULL;
}

static bool watch_save(Game *game, const Save *save)
{
    Error error = {0};
    Replay *replay = saves_watch(save, &error);
    if (replay)
        game_go(game, (Destination){.to = SCREEN_REPLAY, .replay = replay});
    else
        report(game, &error);
    return replay != NULL;
}

static void tabs(Library *library, Ui *ui, Rect row)
{
    for (int shelf = 0; shelf < SHELVES; shelf++) {
        int count = library->shelves[shelf].count;
        Phrase label = count > 0 ? phrase("%s (%d)", tr(TABS[shelf].label), count)
                                 : phrase("%s", tr(TABS[shelf].label));
        Button tab = {label.text, TABS[shelf].icon, .chosen = shelf == library->shelf};
        if (library->arrived && tab.chosen)
            ui_focus_next(ui);
        if (ui_button(ui, rect_column(row, shelf, SHELVES, BUTTON_GAP), tab)) {
            library->shelf = shelf;
            library->page = 0;
            thumbnails_forget(library->thumbnails, PER_PAGE);
        }
    }
}

static void draw_doomed(Canvas *canvas, Rect box, const void *list)
{
    const Library *library = list;
    entry_draw(canvas, box, library->doomed, library->doomed_thumbnail);
}

static void delete_doomed(Game *game, const void *list)
{
    saves_delete(game->profile, ((const Library *)list)->doomed);
}

static void entry(Library *library, Game *game, Rect row, const Save *save,
                  const Thumbnail *thumbnail)
{
    Ui *ui = &game->ui;
    const Summary *summary = &save->summary;
    bool can_go_on = summary->outcome_known && summary->outcome == OUTCOME_UNDECIDED;
    rect_cut_right(&row, ROW_GAP);
    Rect bin = entry_cut_action(&row, ACTION_HEIGHT);
    Rect watch = entry_cut_action(&row, ACTION_WIDTH);
    Button resume = {summary->shelf == SHELF_NAMED ? tr("Load") : tr("Continue"), "play",
                     .text_size = 18};
    if (can_go_on && ui_button(ui, entry_cut_action(&row, ACTION_WIDTH), resume))
        library->stale = !resume_save(game, save);
    if (ui_button(ui, watch, (Button){tr("Watch"), "eye", .text_size = 18}))
        library->stale = !watch_save(game, save);
    if (ui_button(ui, bin, (Button){.icon = "trash", .tip = tr("Delete")})) {
        library->doomed = save;
        library->doomed_thumbnail = thumbnail;
        game_push(game,
                  deletion_screen((Deletion){DELETE_MATCH, draw_doomed, delete_doomed, library}));
    }
    entry_draw(ui->canvas, row, save, thumbnail);
}

static int entries_on_page(const Library *library)
{
    return MIN(PER_PAGE, library->shelves[library->shelf].count - library->page * PER_PAGE);
}

static const Save *save_at(const Library *library, int place)
{
    return &library->shelves[library->shelf].items[library->page * PER_PAGE + place];
}

/* One a frame, so that the screen answers at once, and before the dialog hides the painting. */
static void find_a_thumbnail(Library *library, Ui *ui)
{
    for (int place = 0; place < entries_on_page(library) && !ui->canvas->unseen; place++) {
        if (!library->thumbnails[place].sought) {
            library->thumbnails[place] = entry_thumbnail(ui->canvas, save_at(library, place));
            return;
        }
    }
}

static void entries(Library *library, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    if (library->arrived)
        ui_focus_next(ui);
    for (int place = 0; place < entries_on_page(library); place++) {
        Rect row = rect_cut_top(&box, ENTRY_HEIGHT);
        rect_cut_top(&box, ROW_GAP);
        vector_box(ui->canvas, row, 6, COLOUR_INK);
        entry(library, game, row, save_at(library, place), &library->thumbnails[place]);
        if (!library->thumbnails[place].sought && !ui->canvas->unseen)
            ui_wake_in(ui, 0);
    }
}

/* The footer is declared before the entries, so that turning a page leaves the focus alone. */
static void frame(Screen *screen, Game *game)
{
    Library *library = (Library *)screen;
    Ui *ui = &game->ui;
    if (library->stale)
        read_shelves(screen, game);
    find_a_thumbnail(library, ui);
    Rect box = ui_dialog(ui, WIDTH, HEIGHT, tr(screen->type->title));
    tabs(library, ui, rect_cut_top(&box, TAB_HEIGHT));
    rect_cut_top(&box, GAP);
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    if (ui_button(ui, rect_cut_left(&footer, BACK_WIDTH), (Button){tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    if (ui_pager(ui, footer, &library->page, page_count(library)))
        thumbnails_forget(library->thumbnails, PER_PAGE);
    const Tab *tab = &TABS[library->shelf];
    if (library->shelves[library->shelf].count > 0)
        entries(library, game, box);
    else
        entries_draw_none(ui->canvas, box, tab->icon, tr(tab->when_empty), tr(tab->how_to_fill));
    library->arrived = false;
}

Screen *library_screen(Game *game)
{
    (void)game;
    static const ScreenType TYPE = {TR_LATER("Saves and replays"), frame, .shown = read_shelves,
                                    .close = close_library};
    Library *library = NEW(Library);
    *library = (Library){.screen.type = &TYPE, .arrived = true};
    return &library->screen;
}
