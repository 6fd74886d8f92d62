#include "base/language.h"
#include "base/os.h"
#include "base/random.h"
#include "gfx/text_layout.h"
#include "level_edit/terrain_level.h"
#include "screens/library/deletion.h"
#include "screens/library/entry.h"
#include "screens/library/level_card.h"
#include "screens/library/sharing.h"
#include "screens/transfer/transfer.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/pager.h"
#include "ui/panel.h"

enum { WIDTH = 1080, HEIGHT = 640, PER_PAGE = 5 };
enum { BACK_WIDTH = 124, FOOTER_WIDTH = 188, LABEL_SIZE = 18 };
enum { ACTION_WIDTH = 122, SHARE_WIDTH = 156 };

typedef struct {
    Screen screen;
    OwnLevelList levels;
    int page;
    Thumbnail thumbnails[PER_PAGE];
    bool ready[PER_PAGE]; /* A level is checked when its thumbnail is loaded. */
    int to_delete;        /* The player is being asked whether to delete the level in this row. */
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

/* Paints one thumbnail a frame, so that the screen answers at once. The dialog is drawn afterwards,
 * and covers the painting. */
static void load_a_thumbnail(MyLevels *list, Ui *ui)
{
    bool painted = ui->canvas->unseen;
    for (int place = 0; place < PER_PAGE && level_at(list, place); place++) {
        const Level *level = newest_of(level_at(list, place));
        if (!level || list->thumbnails[place].loaded)
            continue;
        list->ready[place] = level_is_ready(level);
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
    if (own->unsaved)
        entry_draw_state(canvas, &box, tr("Unsaved changes"), COLOUR_GOLD);
    else if (!list->ready[place])
        entry_draw_state(canvas, &box, tr("Unfinished"), COLOUR_BAD);
    entry_draw_places(canvas, &box, level);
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

static bool action(Ui *ui, Rect box, const char *label, const char *icon, bool usable)
{
    Button button = {.label = label, .icon = icon, .text_size = LABEL_SIZE, .disabled = !usable};
    return ui_button(ui, box, button);
}

static void entry(MyLevels *list, Game *game, Rect row, int place)
{
    Ui *ui = &game->ui;
    OwnLevel *own = level_at(list, place);
    const Level *level = newest_of(own);
    patch_draw(ui->canvas, row);
    Rect bin = entry_cut_action(&row, ACTION_HEIGHT);
    Rect share = entry_cut_action(&row, SHARE_WIDTH);
    Rect edit = entry_cut_action(&row, ACTION_WIDTH);
    Rect start = entry_cut_action(&row, ACTION_WIDTH);
    draw_entry(ui->canvas, row, list, place);
    if (action(ui, start, tr("Play"), "play", level && list->ready[place]))
        play_copy_of(game, level);
    bool editing = action(ui, edit, tr("Edit"), "pencil", level != NULL);
    if (action(ui, share, tr("Share"), "share", level != NULL))
        share_level(game, level);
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

/* Each system's opener takes a bare path, which needs no escapes. Nothing says whether a file
 * manager opened, so the player is told the path too. */
static void show_folder(Game *game)
{
    Error error = {0};
    char *folder = own_levels_folder(game->profile, &error);
    if (!folder) {
        toast_notice(&game->toast, &error);
        return;
    }
    if (game->window)
        SDL_OpenURL(folder);
    toast_news(&game->toast,
               phrase(tr("Your levels are in %s"), phrase_printable(folder).text).text,
               COLOUR_GOLD);
    free(folder);
}

static bool next_in_footer(Ui *ui, Rect *footer, float width, Button button)
{
    Rect box = rect_cut_left(footer, width);
    rect_cut_left(footer, BUTTON_GAP);
    button.text_size = button.label ? LABEL_SIZE : 0;
    return ui_button(ui, box, button);
}

static void footer_frame(MyLevels *list, Game *game, Rect footer)
{
    Ui *ui = &game->ui;
    Button create = {
        .label = tr("New level"), .icon = "plus", .text_size = LABEL_SIZE, .primary = true};
    if (ui_button(ui, rect_cut_right(&footer, FOOTER_WIDTH), create))
        game_go(game, (Destination){.to = SCREEN_NEW_LEVEL});
    rect_cut_right(&footer, BUTTON_GAP);
    if (next_in_footer(ui, &footer, BACK_WIDTH, (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    Button paste = {.label = tr("Paste a code"),
                    .icon = "paste",
                    .key = KEY_PASTE,
                    .tip = tr("Paste a code"),
                    .tip_body =
                        tr("Copy the code or the link that a friend sent, and press this.")};
    if (next_in_footer(ui, &footer, FOOTER_WIDTH, paste))
        paste_code(game);
    if (next_in_footer(ui, &footer, FOOTER_WIDTH,
                       (Button){.label = tr("Load a file"), .icon = "load"}))
        choose_file_to_load(game);
    if (!game->hides_folder &&
        next_in_footer(ui, &footer, footer.h,
                       (Button){.icon = "folder", .tip = tr("Show the folder")}))
        show_folder(game);
    if (ui_pager(ui, footer, &list->page, page_count(list)))
        thumbnails_forget(list->thumbnails, PER_PAGE);
}

static void frame(Screen *screen, Game *game)
{
    MyLevels *list = (MyLevels *)screen;
    Ui *ui = &game->ui;
    load_a_thumbnail(list, ui);
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    footer_frame(list, game, rect_cut_bottom(&box, BUTTON_HEIGHT));
    if (list->levels.count == 0)
        entries_draw_none(ui->canvas, box, "pencil", tr("No levels of your own yet"),
                          tr("Make one in the editor, paste a friend's code, or drop a level's "
                             "file on this window."));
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
