#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/codex/lore.h"
#include "screens/help/illustration.h"
#include "screens/screens.h"
#include "ui/list_row.h"
#include "ui/ornament.h"
#include "ui/panel.h"
#include "ui/scroll.h"
#include "view/faces.h"
#include "view/presentation/patrons.h"

enum { WIDTH = 1160, HEIGHT = 680, LIST_WIDTH = 274, ROW_HEIGHT = 44, ROW_GAP = 4, GAP = 24 };
enum { SEAL_WIDTH = 150, SEAL_HEIGHT = 26, PASSAGE_GAP = 12 };

static const struct {
    const char *title;
    Colour colour;
} SEALS[SOURCE_COUNT] = {
    [SOURCE_HISTORY] = {TR_LATER("History"), 0xFF3C6B3E},
    [SOURCE_LEGEND] = {TR_LATER("Legend"), COLOUR_MADDER},
    [SOURCE_FOLKLORE] = {TR_LATER("Later folklore"), 0xFF28558C},
    [SOURCE_GAME] = {TR_LATER("Our invention"), COLOUR_BARK},
};

typedef struct {
    Screen screen;
    int article;
    Scroll list;
    Illustration *picture; /* NULL until its article is drawn. */
} Codex;

static void forget_picture(Screen *screen, Game *game)
{
    (void)game;
    Codex *codex = (Codex *)screen;
    illustration_free(codex->picture);
    codex->picture = NULL;
}

static TextStyle prose(const Canvas *canvas)
{
    return PLAIN(canvas->compact ? 15 : 18, COLOUR_INK, ALIGN_LEFT);
}

static float passage_height(Canvas *canvas, Rect column, const Passage *passage)
{
    rect_cut_left(&column, SEAL_WIDTH + PASSAGE_GAP);
    column.h = canvas->bounds.h;
    return text_paragraph_height(canvas, column, tr(passage->text), prose(canvas)) + PASSAGE_GAP;
}

static void draw_passage(Canvas *canvas, Rect box, const Passage *passage)
{
    Rect seal = rect_cut_left(&box, SEAL_WIDTH);
    seal.h = SEAL_HEIGHT;
    rect_cut_left(&box, PASSAGE_GAP);
    vector_box(canvas, seal, BUTTON_CORNER, SEALS[passage->source].colour);
    text_draw_line(canvas, rect_inset(seal, ROW_GAP, 0), tr(SEALS[passage->source].title),
                   BOLD(15, COLOUR_LINEN, ALIGN_CENTRE));
    text_draw_paragraph(canvas, box, tr(passage->text), prose(canvas));
}

/* The passages stand on the foot of the page, and the picture has what they leave. */
static void article_frame(Codex *codex, Ui *ui, Rect box)
{
    const Article *article = &ARTICLES[codex->article];
    Rect column = rect_inset(box, LINEN_MARGIN + 4, 0);
    float height = 2 * LINEN_MARGIN - PASSAGE_GAP;
    for (int i = 0; i < MOST_PASSAGES && article->passages[i].text; i++)
        height += passage_height(ui->canvas, column, &article->passages[i]);
    Rect cloth = rect_cut_bottom(&box, ceilf(height));
    ornament_sheet(ui->canvas, cloth, COLOUR_LINEN, HEM_SCALLOPS);
    rect_cut_top(&column, box.h + LINEN_MARGIN);
    for (int i = 0; i < MOST_PASSAGES && article->passages[i].text; i++) {
        const Passage *passage = &article->passages[i];
        draw_passage(ui->canvas, rect_cut_top(&column, passage_height(ui->canvas, column, passage)),
                     passage);
    }
    rect_cut_bottom(&box, LINEN_MARGIN);
    if (article->feature.kind == FEATURE_PATRON) {
        face_draw_portrait(
            ui->canvas, rect_cut_left(&box, floorf(box.h / PORTRAIT_TALLNESS)),
            (Face){.character = patron_presentation(article->feature.patron)->character});
        rect_cut_left(&box, PASSAGE_GAP);
    }
    HelpPage page = article->feature.kind == FEATURE_NONE ? basic_page(article->basic)
                                                          : feature_page(article->feature);
    if (!codex->picture)
        codex->picture = illustration_create_close_up(ui->canvas, page.demo, article->place);
    illustration_frame(codex->picture, ui, box);
    vector_outline(ui->canvas, rect_inset(box, -1, -1), 2, 2, COLOUR_BRASS);
}

static void frame(Screen *screen, Game *game)
{
    Codex *codex = (Codex *)screen;
    Ui *ui = &game->ui;
    Rect box = ui_page(ui, WIDTH, HEIGHT, tr("History and legend"));
    Rect list = rect_cut_left(&box, LIST_WIDTH);
    rect_cut_left(&box, GAP);
    Rect close = rect_cut_bottom(&list, BUTTON_HEIGHT);
    rect_cut_bottom(&list, ROW_GAP);
    list = ui_scroll_begin(ui, &codex->list, list);
    for (int i = 0; i < ARTICLE_COUNT; i++) {
        Button button = {tr(ARTICLES[i].title), ARTICLES[i].icon, .chosen = i == codex->article};
        Rect row = rect_cut_top(&list, ui_target(ui, ROW_HEIGHT));
        if (ui_list_row(ui, row, button).clicked && !button.chosen) {
            codex->article = i;
            ui_sound(ui, SOUND_PAGE);
            forget_picture(screen, game);
        }
        feature_draw_emblem(ui->canvas,
                            rect_inset(rect_cut_left(&row, ROW_HEIGHT), ROW_GAP, ROW_GAP),
                            ARTICLES[i].feature);
        rect_cut_top(&list, ROW_GAP);
    }
    ui_scroll_end(ui, &codex->list, list);
    if (ui_button(ui, close, (Button){tr("Close"), .key = KEY_BACK}))
        game_pop(game);
    article_frame(codex, ui, box);
}

Screen *codex_screen(Game *game)
{
    (void)game;
    static const ScreenType TYPE = {TR_LATER("Codex"), frame, .close = forget_picture};
    Codex *codex = NEW(Codex);
    *codex = (Codex){.screen.type = &TYPE};
    return &codex->screen;
}
