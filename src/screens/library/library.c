#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/library/deletion.h"
#include "screens/library/entry.h"
#include "screens/transfer/transfer.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/pager.h"
#include "ui/panel.h"

enum { WIDTH = 1080, HEIGHT = 676, PER_PAGE = 5, TAB_HEIGHT = 40, GAP = 12 };
enum { ACTION_WIDTH = 132, BACK_WIDTH = 160, SELECTION_BUTTON_WIDTH = 230, TICK_BOX = 30 };

typedef struct {
    const char *label, *icon;
    const char *when_empty, *how_to_fill;
} ShelfTab;

static const ShelfTab TABS[] = {
    [SHELF_UNFINISHED] = {.label = TR_LATER("Unfinished"),
                          .icon = "swords",
                          .when_empty = TR_LATER("No war is waiting for you"),
                          .how_to_fill = TR_LATER(
                              "A match saves itself as you play. Leave one, and it will be here.")},
    [SHELF_NAMED] = {.label = TR_LATER("Saves"),
                     .icon = "save",
                     .when_empty = TR_LATER("No saves yet"),
                     .how_to_fill = TR_LATER(
                         "Choose Save in the pause menu to keep a moment that you can return to.")},
    [SHELF_REPLAYS] =
        {.label = TR_LATER("Replays"),
         .icon = "replay",
         .when_empty = TR_LATER("No tales to tell yet"),
         .how_to_fill =
             TR_LATER("Every match you finish is kept here, to watch or to play differently.")},
};

enum { SHELVES = COUNT_OF(TABS) };

typedef struct {
    Screen screen;
    SaveList shelves[SHELVES];
    int shelf, page;
    Thumbnail thumbnails[PER_PAGE];
    const Save *to_delete; /* The player is being asked whether to delete this one. */
    const Thumbnail *thumbnail_to_delete;
    json_t *selection; /* While matches are being selected, its keys are their paths. */
    bool stale;        /* A file turned out not to be as listed. */
    bool just_opened;  /* The focus has yet to be put on the newest match. */
} Library;

static void stop_selecting(Library *library)
{
    json_decref(library->selection);
    library->selection = NULL;
}

static void forget_shelves(Library *library)
{
    thumbnails_forget(library->thumbnails, PER_PAGE);
    for (int shelf = 0; shelf < SHELVES; shelf++)
        saves_free_list(&library->shelves[shelf]);
}

static void close_library(Screen *screen, Game *game)
{
    (void)game;
    forget_shelves((Library *)screen);
    stop_selecting((Library *)screen);
}

static int page_count(const Library *library)
{
    return ui_page_count(library->shelves[library->shelf].count, PER_PAGE);
}

static void read_shelves(Screen *screen, Game *game)
{
    Library *library = (Library *)screen;
    forget_shelves(library);
    for (int shelf = 0; shelf < SHELVES; shelf++)
        library->shelves[shelf] = saves_list(game->profile, (Shelf)shelf);
    for (int shelf = SHELVES - 1; library->just_opened && shelf >= 0; shelf--)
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
    MatchRunner *match = saves_resume(save, &options.slot, &error);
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
        Button tab = {
            .label = label.text, .icon = TABS[shelf].icon, .chosen = shelf == library->shelf};
        if (library->just_opened && tab.chosen)
            ui_focus_next(ui);
        if (ui_button(ui, rect_column(row, shelf, SHELVES, BUTTON_GAP), tab)) {
            library->shelf = shelf;
            library->page = 0;
            stop_selecting(library);
            thumbnails_forget(library->thumbnails, PER_PAGE);
        }
    }
}

static void draw_chosen(Canvas *canvas, Rect box, const void *list)
{
    const Library *library = list;
    entry_draw(canvas, box, library->to_delete, library->thumbnail_to_delete);
}

static void delete_chosen(Game *game, void *list)
{
    saves_delete(game->profile, ((const Library *)list)->to_delete);
}

static void entry(Library *library, Game *game, Rect row, const Save *save,
                  const Thumbnail *thumbnail)
{
    Ui *ui = &game->ui;
    const Summary *summary = &save->summary;
    bool can_go_on = summary->outcome_known && summary->outcome == OUTCOME_UNDECIDED;
    Rect bin = entry_cut_action(&row, ACTION_HEIGHT);
    Rect download = entry_cut_action(&row, ACTION_HEIGHT);
    Rect watch = entry_cut_action(&row, ACTION_WIDTH);
    Button resume = {.label = summary->shelf == SHELF_NAMED ? tr("Load") : tr("Continue"),
                     .icon = "play",
                     .text_size = 18};
    if (can_go_on && ui_button(ui, entry_cut_action(&row, ACTION_WIDTH), resume))
        library->stale = !resume_save(game, save);
    if (ui_button(ui, watch, (Button){.label = tr("Watch"), .icon = "eye", .text_size = 18}))
        library->stale = !watch_save(game, save);
    if (ui_button(ui, download, (Button){.icon = "save", .tip = tr("Download")}))
        download_match(game, save);
    if (ui_button(ui, bin, (Button){.icon = "trash", .tip = tr("Delete")})) {
        library->to_delete = save;
        library->thumbnail_to_delete = thumbnail;
        game_push(game, deletion_screen((Deletion){.kind = DELETE_MATCH,
                                                   .draw = draw_chosen,
                                                   .carry_out = delete_chosen,
                                                   .list = library}));
    }
    entry_draw(ui->canvas, row, save, thumbnail);
}

static bool is_selected(const Library *library, const Save *save)
{
    return json_object_get(library->selection, save->path) != NULL;
}

static void set_selected(Library *library, const Save *save, bool selected)
{
    if (selected)
        json_object_set_new_nocheck(library->selection, save->path, json_true());
    else
        json_object_del(library->selection, save->path);
}

/* The whole row is one switch. */
static void selectable_entry(Library *library, Ui *ui, Rect row, const Save *save,
                             const Thumbnail *thumbnail)
{
    Phrase name =
        save->summary.name.text[0] ? save->summary.name : words_for_title(save->summary.title.text);
    Interaction press = ui_button_interact(
        ui, row, (Button){.name = name.text, .chosen = is_selected(library, save)});
    if (press.clicked)
        set_selected(library, save, !is_selected(library, save));
    bool selected = is_selected(library, save);
    ui_face(ui, row, selected ? COLOUR_RAISED : COLOUR_INK, press.focused);
    Rect tick = rect_around(rect_centre(rect_cut_right(&row, row.h)), TICK_BOX, TICK_BOX);
    if (selected) {
        vector_box(ui->canvas, tick, BUTTON_CORNER, COLOUR_GOLD);
        vector_icon(ui->canvas, "check", rect_centre(tick), 0.7F * TICK_BOX, COLOUR_INK);
    } else {
        vector_outline(ui->canvas, tick, BUTTON_CORNER, 2, COLOUR_MUTED);
    }
    entry_draw(ui->canvas, row, save, thumbnail);
}

static int count_selected(const Library *library)
{
    const SaveList *shelf = &library->shelves[library->shelf];
    int count = 0;
    for (int i = 0; i < shelf->count; i++)
        count += is_selected(library, &shelf->items[i]);
    return count;
}

static void draw_selected(Canvas *canvas, Rect box, const void *list)
{
    int count = count_selected(list);
    text_draw_line(
        canvas, box,
        phrase(tr_count("%d match is selected", "%d matches are selected", count), count).text,
        BOLD(26, COLOUR_GOLD, ALIGN_CENTRE));
}

static void delete_selected(Game *game, void *list)
{
    Library *library = list;
    const SaveList *shelf = &library->shelves[library->shelf];
    for (int i = 0; i < shelf->count; i++)
        if (is_selected(library, &shelf->items[i]))
            saves_delete(game->profile, &shelf->items[i]);
    stop_selecting(library);
}

static Rect cut_footer_button(Rect *footer)
{
    rect_cut_left(footer, BUTTON_GAP);
    return rect_cut_left(footer, SELECTION_BUTTON_WIDTH);
}

static void selection_buttons(Library *library, Game *game, Rect *footer)
{
    Ui *ui = &game->ui;
    const SaveList *shelf = &library->shelves[library->shelf];
    int count = count_selected(library);
    bool has_all = count == shelf->count;
    Button all = {.label = tr("Select all"), .icon = "select-all", .chosen = has_all};
    if (ui_button(ui, cut_footer_button(footer), all))
        for (int i = 0; i < shelf->count; i++)
            set_selected(library, &shelf->items[i], !has_all);
    Phrase label = count > 0 ? phrase("%s (%d)", tr("Delete"), count) : phrase("%s", tr("Delete"));
    Button bin = {.label = label.text,
                  .name = tr("Delete"),
                  .icon = "trash",
                  .primary = true,
                  .disabled = count == 0};
    if (ui_button(ui, cut_footer_button(footer), bin))
        game_push(game, deletion_screen((Deletion){.kind = DELETE_MATCHES,
                                                   .draw = draw_selected,
                                                   .carry_out = delete_selected,
                                                   .list = library}));
}

static void footer_buttons(Library *library, Game *game, Rect *footer)
{
    Ui *ui = &game->ui;
    Button back = {.label = library->selection ? tr("Cancel") : tr("Back"), .key = KEY_BACK};
    Button load = {.label = tr("Load a file"), .icon = "load"};
    Button select = {.label = tr("Delete several"), .icon = "trash"};
    bool leaves = ui_button(ui, rect_cut_left(footer, BACK_WIDTH), back);
    if (!library->selection && ui_button(ui, cut_footer_button(footer), load))
        choose_file_to_load(game);
    if (library->selection)
        selection_buttons(library, game, footer);
    else if (library->shelves[library->shelf].count > 1 &&
             ui_button(ui, cut_footer_button(footer), select))
        library->selection = json_object();
    if (leaves && !library->selection)
        game_pop(game);
    if (leaves)
        stop_selecting(library);
}

static int entries_on_page(const Library *library)
{
    return MIN(PER_PAGE, library->shelves[library->shelf].count - library->page * PER_PAGE);
}

static const Save *save_at(const Library *library, int place)
{
    return &library->shelves[library->shelf].items[library->page * PER_PAGE + place];
}

/* Loads one thumbnail a frame, so that the screen answers at once. It comes before the dialog is
 * drawn, because a level is painted on the canvas and the dialog then covers it. */
static void load_a_thumbnail(Library *library, Ui *ui)
{
    for (int place = 0; place < entries_on_page(library) && !ui->canvas->unseen; place++) {
        if (!library->thumbnails[place].loaded) {
            library->thumbnails[place] = entry_thumbnail(ui->canvas, save_at(library, place));
            return;
        }
    }
}

static void entries(Library *library, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    if (library->just_opened)
        ui_focus_next(ui);
    for (int place = 0; place < entries_on_page(library); place++) {
        Rect row = entry_cut_row(&box, PER_PAGE - place);
        patch_draw(ui->canvas, row);
        if (library->selection)
            selectable_entry(library, ui, row, save_at(library, place),
                             &library->thumbnails[place]);
        else
            entry(library, game, row, save_at(library, place), &library->thumbnails[place]);
        if (!library->thumbnails[place].loaded && !ui->canvas->unseen)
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
    load_a_thumbnail(library, ui);
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    tabs(library, ui, rect_cut_top(&box, ui_target(ui, TAB_HEIGHT)));
    rect_cut_top(&box, GAP);
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    footer_buttons(library, game, &footer);
    if (ui_pager(ui, footer, &library->page, page_count(library)))
        thumbnails_forget(library->thumbnails, PER_PAGE);
    const ShelfTab *tab = &TABS[library->shelf];
    if (library->shelves[library->shelf].count > 0)
        entries(library, game, box);
    else
        entries_draw_none(ui->canvas, box, tab->icon, tr(tab->when_empty), tr(tab->how_to_fill));
    library->just_opened = false;
}

Screen *library_screen(Game *game)
{
    (void)game;
    static const ScreenType TYPE = {.title = TR_LATER("Saves and replays"),
                                    .frame = frame,
                                    .shown = read_shelves,
                                    .close = close_library};
    Library *library = NEW(Library);
    *library = (Library){.screen.type = &TYPE, .just_opened = true};
    return &library->screen;
}
