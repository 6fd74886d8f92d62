#include "screens/library/sharing.h"

#include "base/language.h"
#include "base/os.h"
#include "gfx/text_layout.h"
#include "screens/library/level_card.h"
#include "screens/transfer/transfer.h"
#include "store/level_code.h"
#include "store/player/transfer.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WAY_HEIGHT = 64, NOTE_HEIGHT = 56, USUAL_MESSAGE_LIMIT = 2000 };

typedef struct {
    Screen screen;
    LevelCard card;
    char *code;       /* A level that is leaving has this. */
    const char *news; /* One that has come has this, to say where it is now. */
} LevelPage;

static void close_page(Screen *screen, Game *game)
{
    (void)game;
    LevelPage *page = (LevelPage *)screen;
    level_card_free(&page->card);
    free(page->code);
}

static void open_page(Game *game, LevelPage page)
{
    game_push(game, memory_copy(&page, 1, sizeof page));
}

static void close_button(Game *game, Rect box)
{
    if (ui_button(&game->ui, box, (Button){.label = tr("Close"), .key = KEY_BACK}))
        game_pop(game);
}

static bool offer_way(Ui *ui, Rect *column, Button button)
{
    Rect box = rect_cut_top(column, WAY_HEIGHT);
    rect_cut_top(column, BUTTON_GAP);
    button.text_size = 20;
    return ui_button(ui, box, button);
}

static void copy(Game *game, const char *text, const char *news)
{
    SDL_SetClipboardText(text);
    toast_news(&game->toast, news, COLOUR_GOOD);
}

/* Only a page knows of an address at which the game is found. */
static void offer_link(Game *game, Rect *column, const char *code)
{
    Button button = {.label = tr("Copy a link"),
                     .icon = "share",
                     .detail = tr("It opens the level in a browser")};
    if (!game->reach.page_server.host[0] || !offer_way(&game->ui, column, button))
        return;
    char *link = text_format("%s#%s", link_text(&game->reach.page_server).text, code);
    copy(game, link, tr("The link is copied"));
    free(link);
}

static void draw_advice(Canvas *canvas, Rect box, int length)
{
    bool is_long = length > USUAL_MESSAGE_LIMIT;
    text_draw_paragraph(canvas, box,
                        is_long ? tr("Some chat programs will not take so long a message. If yours "
                                     "cuts it, send the file.")
                                : tr("Your friend copies the code, and presses Paste a code in My "
                                     "levels."),
                        PLAIN(17, is_long ? COLOUR_GOLD : COLOUR_MUTED, ALIGN_LEFT));
}

static void leaving_frame(Screen *screen, Game *game)
{
    LevelPage *page = (LevelPage *)screen;
    Ui *ui = &game->ui;
    Rect column = level_card_draw(&page->card, ui, tr(screen->type->title));
    int length = (int)strlen(page->code);
    Phrase size = phrase(tr_count("%d character", "%d characters", length), length);
    if (offer_way(ui, &column,
                  (Button){.label = tr("Copy the code"),
                           .icon = "copy",
                           .detail = size.text,
                           .primary = true,
                           .key = KEY_COPY}))
        copy(game, page->code, tr("The code is copied"));
    offer_link(game, &column, page->code);
    if (offer_way(ui, &column,
                  (Button){.label = tr("Download"), .icon = "save", .detail = tr("As a file")}))
        download_level(game, page->card.level);
    close_button(game, rect_cut_bottom(&column, BUTTON_HEIGHT));
    draw_advice(ui->canvas, column, length);
}

void share_level(Game *game, const Level *level)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Share this level"), .frame = leaving_frame, .close = close_page};
    Error error = {0};
    char *code = level_to_code(level, &error);
    if (code)
        open_page(game, (LevelPage){.screen.type = &TYPE,
                                    .card = level_card_create(level_copy(level)),
                                    .code = code});
    else
        toast_notice(&game->toast, &error);
}

static void arrival_frame(Screen *screen, Game *game)
{
    LevelPage *page = (LevelPage *)screen;
    Ui *ui = &game->ui;
    const Level *level = page->card.level;
    Rect column = level_card_draw(&page->card, ui, tr(screen->type->title));
    Rect row = rect_cut_bottom(&column, BUTTON_HEIGHT);
    Button play = {.label = tr("Play"), .icon = "play", .primary = true};
    if (page->card.ready) {
        if (ui_button(ui, rect_column(row, 1, 2, BUTTON_GAP), play))
            play_copy_of(game, level);
        row = rect_column(row, 0, 2, BUTTON_GAP);
    }
    close_button(game, row);
    text_draw_centred(ui->canvas, rect_cut_bottom(&column, NOTE_HEIGHT), tr(page->news),
                      PLAIN(17, COLOUR_MUTED, ALIGN_CENTRE));
    const char *about =
        !page->card.ready ? tr("It needs more work in the editor before it can be played.")
        : level->briefing ? tr_story(level->briefing)
                          : tr("Someone has made this level, and passed it on to you.");
    text_draw_centred(ui->canvas, ui_linen(ui, column), about, PLAIN(17, COLOUR_INK, ALIGN_CENTRE));
}

/* A level that cannot be kept can still be played. */
static const char *keep(Game *game, const Level *level)
{
    Transferred added;
    Error error = {0};
    if (transfer_add_level(game->profile, level, &added, &error))
        return added.levels > 0 ? TR_LATER("It is now in My levels.")
                                : TR_LATER("It was already in My levels.");
    toast_notice(&game->toast, &error);
    return TR_LATER("The level could not be saved");
}

void load_code(Game *game, const char *text)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("A level for you"), .frame = arrival_frame, .close = close_page};
    Error error = {0};
    Level *level = unfinished_level_from_code(text, &error);
    if (!level) {
        ui_sound(&game->ui, SOUND_REFUSE);
        toast_notice(&game->toast, &error);
        return;
    }
    const char *news = keep(game, level);
    open_page(game,
              (LevelPage){.screen.type = &TYPE, .card = level_card_create(level), .news = news});
}

void paste_code(Game *game)
{
    /* The paste shortcut brings a page the clipboard with no asking. */
    if (game->ui.input->now.key != SDL_SCANCODE_V && os_ask_for_clipboard())
        return;
    char *text = SDL_GetClipboardText();
    load_code(game, text);
    SDL_free(text);
}
