#include "base/language.h"
#include "base/os.h"
#include "base/random.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "level/validate.h"
#include "level_edit/terrain_level.h"
#include "screens/library/deletion.h"
#include "screens/library/entry.h"
#include "screens/transfer/transfer.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/pager.h"
#include "ui/panel.h"

enum { WIDTH = 1080, HEIGHT = 640, PER_PAGE = 5, GAP = 16, FOOTER_WIDTH = 190 };
enum { ACTION_WIDTH = 122 };

typedef struct {
    Screen screen;
    OwnLevelList levels;
    int page;
    Thumbnail thumbnails[PER_PAGE];
    int problems[PER_PAGE]; /* They are counted when the thumbnail is loaded. */
    int to_delete;          /* The player is being asked whether to delete the level in this row. */
} MyLevels;

/* Returns NULL for a bad file that has no draft. */
static const Level *newest_of(const OwnLevel *own)
{
    return own->unsaved ? own->unsaved : own->saved;
}

static OwnLevel *level_at(const MyLevels *list, int place)
{
    int index = list->page * PER_PAGE + place;
    return index < list->levels.count ? &list->levels.items[index] : NULL;
}

static int page_count(const MyLevels *list)
{
    return ui_page_count(list->levels.count, PER_PAGE);
}

static void close_list(Screen *screen, Game *game)
{
    (void)game;
    MyLevels *list = (MyLevels *)screen;
    thumbnails_forget(list->thumbnails, PER_PAGE);
    own_levels_free(&list->levels);
}

static void read_list(Screen *screen, Game *game)
{
    MyLevels *list = (MyLevels *)screen;
    close_list(screen, game);
    list->levels = own_levels_list(game->profile);
    list->page = MIN(list->page, page_count(list) - 1);
}

static int count_problems(const Level *level)
{
    Problems problems = {0};
    level_find_problems(level, &problems);
    int count = problems.count;
    LIST_FREE(&problems);
    return count;
}

/* Paints one thumbnail a frame, so that the screen answers at once. The dialog is drawn afterwards,
 * and covers the painting. */
static void load_a_thumbnail(MyLevels *list, Ui *ui)
{
    bool painted = ui->canvas->unseen;
    for (int place = 0; place < PER_PAGE && level_at(list, place); place++) {
        const Level *level = newest_of(level_at(list, place));
        if (!level || list->thumbnails[place].loaded)
            continue;
        list->problems[place] = count_problems(level);
        if (!ui->canvas->unseen)
            ui_wake_in(ui, 0);
        if (painted)
            continue;
        Level *plan = terrain_level_of(level);
        list->thumbnails[place] = level_thumbnail(ui->canvas, plan);
        level_free(plan);
        painted = true;
    }
}

static void draw_entry(Canvas *canvas, Rect box, const MyLevels *list, int place)
{
    const OwnLevel *own = level_at(list, place);
    const Level *level = newest_of(own);
    box = entry_draw_picture(canvas, box, &list->thumbnails[place],
                             hash_text((uint64_t)own->changed, own->draft));
    Phrase name = level ? words_for_title(level->title) : phrase_printable(os_file_name(own->path));
    text_draw_line(canvas, rect_cut_top(&box, box.h / 2 + 2), name.text,
                   BOLD(21, COLOUR_LINEN, ALIGN_LEFT));
    if (!level) {
        const char *cause = strstr(own->error.message, os_file_name(own->path));
        text_draw_line(canvas, box, cause ? cause : own->error.message,
                       PLAIN(15, COLOUR_BAD, ALIGN_LEFT));
        return;
    }
    int places = level->vertices.count;
    bool ready = list->problems[place] == 0;
    const char *state = own->unsaved ? tr("Unsaved changes")
                        : ready      ? tr("Ready to play")
                                     : tr("Unfinished");
    Colour colour = own->unsaved ? COLOUR_GOLD : ready ? COLOUR_GOOD : COLOUR_BAD;
    rect_cut_left(&box, text_draw_line(canvas, box, state, BOLD(16, colour, ALIGN_LEFT)) + GAP);
    entry_draw_fact(canvas, &box, "house",
                    phrase(tr_count("%d place", "%d places", places), places).text);
    entry_draw_fact(canvas, &box, "calendar", words_for_date(MIN(own->changed, os_now())).text);
}

static void draw_chosen(Canvas *canvas, Rect box, const void *list)
{
    draw_entry(canvas, box, list, ((const MyLevels *)list)->to_delete);
}

static void delete_chosen(Game *game, void *list)
{
    own_level_delete(game->profile, level_at(list, ((const MyLevels *)list)->to_delete));
}

static void play(Game *game, const Level *level)
{
    Level *copy = level_copy(level);
    if (level_finish(copy, &(Error){0}))
        game_go(game, (Destination){.to = SCREEN_MATCH, .match = match_start(record_create(copy))});
    else
        level_free(copy);
}

static void entry(MyLevels *list, Game *game, Rect row, int place)
{
    Ui *ui = &game->ui;
    OwnLevel *own = level_at(list, place);
    const Level *level = newest_of(own);
    patch_draw(ui->canvas, row);
    Rect bin = entry_cut_action(&row, ACTION_HEIGHT);
    Rect download = entry_cut_action(&row, ACTION_HEIGHT);
    Rect edit = entry_cut_action(&row, ACTION_WIDTH);
    Rect start = entry_cut_action(&row, ACTION_WIDTH);
    draw_entry(ui->canvas, row, list, place);
    bool playable = level && list->problems[place] == 0;
    if (ui_button(
            ui, start,
            (Button){.label = tr("Play"), .icon = "play", .text_size = 18, .disabled = !playable}))
        play(game, level);
    bool editing = ui_button(
        ui, edit,
        (Button){.label = tr("Edit"), .icon = "pencil", .text_size = 18, .disabled = !level});
    if (ui_button(ui, download,
                  (Button){.icon = "save", .tip = tr("Download"), .disabled = !level}))
        download_level(game, level);
    if (ui_button(ui, bin, (Button){.icon = "trash", .tip = tr("Delete")})) {
        list->to_delete = place;
        static const DeletionKind KINDS[] = {[DELETES_LEVEL] = DELETE_LEVEL,
                                             [DELETES_DRAFT] = DELETE_DRAFT,
                                             [DELETES_LINK] = DELETE_LINK};
        game_push(game, deletion_screen((Deletion){.kind = KINDS[own_level_deletion(own)],
                                                   .draw = draw_chosen,
                                                   .carry_out = delete_chosen,
                                                   .list = list}));
    }
    if (editing) {
        game_go(game, (Destination){.to = SCREEN_EDITOR, .own_level = *own});
        *own = (OwnLevel){0};
    }
}

static void frame(Screen *screen, Game *game)
{
    MyLevels *list = (MyLevels *)screen;
    Ui *ui = &game->ui;
    load_a_thumbnail(list, ui);
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    if (ui_button(ui, rect_cut_right(&footer, FOOTER_WIDTH),
                  (Button){.label = tr("New level"), .icon = "plus", .primary = true}))
        game_go(game, (Destination){.to = SCREEN_NEW_LEVEL});
    if (ui_button(ui, rect_cut_left(&footer, FOOTER_WIDTH),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    rect_cut_left(&footer, BUTTON_GAP);
    if (ui_button(ui, rect_cut_left(&footer, FOOTER_WIDTH),
                  (Button){.label = tr("Load a file"), .icon = "load"}))
        choose_file_to_load(game);
    if (ui_pager(ui, rect_inset(footer, GAP, 0), &list->page, page_count(list)))
        thumbnails_forget(list->thumbnails, PER_PAGE);
    if (list->levels.count == 0)
        entries_draw_none(
            ui->canvas, box, "pencil", tr("No levels of your own yet"),
            tr("Make one in the editor. You can also drop a level's file on this window."));
    for (int place = 0; place < PER_PAGE && level_at(list, place); place++)
        entry(list, game, entry_cut_row(&box, PER_PAGE - place), place);
}

Screen *my_levels_screen(Game *game)
{
    (void)game;
    static const ScreenType TYPE = {
        .title = TR_LATER("My levels"), .frame = frame, .shown = read_list, .close = close_list};
    MyLevels *list = NEW(MyLevels);
    list->screen.type = &TYPE;
    return &list->screen;
}
