/* Lists the downloads that could be loaded, where the system has no dialog for choosing a file. */

#include "base/language.h"
#include "base/number.h"
#include "base/os.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/transfer/transfer.h"
#include "ui/list_row.h"
#include "ui/pager.h"
#include "ui/panel.h"

enum { WIDTH = 820, PER_PAGE = 5, NOTE_HEIGHT = 40, GAP = 8, CANCEL_WIDTH = 160 };
enum {
    HEIGHT =
        DIALOG_TRIM + NOTE_HEIGHT + PER_PAGE * (BUTTON_HEIGHT + BUTTON_GAP) + GAP + BUTTON_HEIGHT
};

typedef struct {
    Screen screen;
    char *folder;
    PathList files;
    int page;
    double listed_at;
} FileChooser;

static int compare_newest_first(const void *a, const void *b)
{
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    int64_t first_time = os_file_time(first);
    int64_t second_time = os_file_time(second);
    return first_time != second_time ? COMPARE(second_time, first_time) : strcmp(first, second);
}

static void list_files(Screen *screen, Game *game)
{
    FileChooser *chooser = (FileChooser *)screen;
    os_free_paths(&chooser->files);
    chooser->files = os_list_folder(chooser->folder, ".json");
    LIST_SORT(&chooser->files, compare_newest_first);
    chooser->page = MIN(chooser->page, ui_page_count(chooser->files.count, PER_PAGE) - 1);
    chooser->listed_at = game->ui.seconds;
}

static void file_rows(const FileChooser *chooser, Game *game, Rect box)
{
    int end = MIN(chooser->files.count, (chooser->page + 1) * PER_PAGE);
    for (int i = chooser->page * PER_PAGE; i < end; i++) {
        const char *path = chooser->files.items[i];
        Phrase name = phrase_printable(os_file_name(path));
        Button row = {.label = name.text, .icon = "load"};
        if (ui_list_row(&game->ui, ui_next_row(&box), row).clicked) {
            game_pop(game);
            load_file(game, path);
        }
    }
}

static void draw_invitation(Canvas *canvas, Rect box)
{
    enum { MARGIN = 14, SIGN_SIZE = 64, WORDS_WIDTH = 520, WORDS_HEIGHT = 76 };
    rect_cut_bottom(&box, MARGIN);
    patch_draw(canvas, box);
    box = rect_around(rect_centre(box), WORDS_WIDTH, SIGN_SIZE + WORDS_HEIGHT);
    vector_icon(canvas, "load", rect_centre(rect_cut_top(&box, SIGN_SIZE)), SIGN_SIZE, COLOUR_GOLD);
    text_draw_centred(
        canvas, box,
        tr("Put a level, a match or a profile in that folder, or drop its file on this window."),
        PLAIN(19, COLOUR_LINEN, ALIGN_CENTRE));
}

static void frame(Screen *screen, Game *game)
{
    FileChooser *chooser = (FileChooser *)screen;
    Ui *ui = &game->ui;
    /* The player may be putting the file there now. */
    game->watches_file = chooser->files.count == 0;
    if (game->watches_file && ui->seconds - chooser->listed_at >= 1)
        list_files(screen, game);
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr(screen->type->title));
    Phrase note = phrase(tr("From %s"), phrase_printable(chooser->folder).text);
    text_draw_line(ui->canvas, rect_cut_top(&box, NOTE_HEIGHT), note.text,
                   PLAIN(17, COLOUR_MUTED, ALIGN_LEFT));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    if (chooser->files.count == 0)
        draw_invitation(ui->canvas, box);
    file_rows(chooser, game, box);
    if (ui_button(ui, rect_cut_left(&footer, CANCEL_WIDTH),
                  (Button){.label = tr("Cancel"), .key = KEY_BACK}))
        game_pop(game);
    ui_pager(ui, footer, &chooser->page, ui_page_count(chooser->files.count, PER_PAGE));
}

static void close_chooser(Screen *screen, Game *game)
{
    (void)game;
    FileChooser *chooser = (FileChooser *)screen;
    os_free_paths(&chooser->files);
    free(chooser->folder);
}

void choose_file_to_load(Game *game)
{
    static const ScreenType TYPE = {.title = TR_LATER("Load a file"),
                                    .frame = frame,
                                    .shown = list_files,
                                    .close = close_chooser};
    if (os_choose_file())
        return;
    char *folder = os_downloads_folder();
    if (!folder) {
        toast_news(&game->toast, tr("There is no folder for downloads."), COLOUR_BAD);
        return;
    }
    FileChooser *chooser = NEW(FileChooser);
    *chooser = (FileChooser){.screen.type = &TYPE, .folder = folder};
    game_push(game, &chooser->screen);
}
