#include "screens/match/introduction.h"

#include "base/language.h"
#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "screens/help/illustration.h"
#include "screens/help/scripts.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 760, PICTURE_HEIGHT = 390, RULE_HEIGHT = 84, GAP = 14, ICON = 52 };
enum { BUTTON_WIDTH = 200 };

typedef struct {
    Screen screen;
    const Level *level;
    Illustration *illustration; /* NULL until its piece is drawn. */
} Introduction;

static unsigned new_pieces(const Game *game, const Level *level)
{
    return pieces_in(level) & ~(unsigned)profile_settings(game->profile).introduced;
}

static void remember(Game *game, unsigned pieces)
{
    Settings settings = profile_settings(game->profile);
    settings.introduced |= (int)pieces;
    profile_set_settings(game->profile, settings);
}

static void forget_illustration(Screen *screen, Game *game)
{
    (void)game;
    Introduction *introduction = (Introduction *)screen;
    illustration_free(introduction->illustration);
    introduction->illustration = NULL;
}

static void draw_rule(Canvas *canvas, Rect box, Piece piece)
{
    Rect margin = rect_cut_left(&box, ICON + GAP);
    vector_icon(canvas, PIECE_WORDS[piece].icon,
                VEC2(margin.x + ICON / 2.0F, margin.y + ICON / 2.0F), ICON, COLOUR_WHITE);
    text_draw_paragraph(canvas, box, piece_rule(piece).text, PLAIN(19, COLOUR_LINEN, ALIGN_LEFT));
}

static void frame(Screen *screen, Game *game)
{
    Introduction *introduction = (Introduction *)screen;
    Ui *ui = &game->ui;
    unsigned pieces = new_pieces(game, introduction->level);
    Piece piece = 0;
    while (piece < PIECE_COUNT - 1 && !(pieces >> piece & 1))
        piece++;
    Rect box =
        ui_dialog(ui, WIDTH, DIALOG_TRIM + PICTURE_HEIGHT + GAP + RULE_HEIGHT + BUTTON_HEIGHT,
                  tr(PIECE_WORDS[piece].title));
    if (!introduction->illustration)
        introduction->illustration = illustration_create(ui->canvas, &PIECE_SCRIPTS[piece]);
    illustration_frame(introduction->illustration, ui, rect_cut_top(&box, PICTURE_HEIGHT));
    rect_cut_top(&box, GAP);
    draw_rule(ui->canvas, rect_cut_top(&box, RULE_HEIGHT), piece);

    bool last = pieces == 1U << piece;
    Button onward = {.label = last ? tr("Begin") : tr("Next"), .primary = true, .key = KEY_BACK};
    if (ui_button(ui, rect_cut_right(&box, BUTTON_WIDTH), onward)) {
        remember(game, 1U << piece);
        forget_illustration(screen, game);
        if (last)
            game_pop(game);
    }
    text_draw_line(ui->canvas, box, tr("New in this mission. How to play has more about it."),
                   PLAIN(16, COLOUR_MUTED, ALIGN_LEFT));
}

void introduce_on_pages(Game *game, const Level *level)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("Something new"), .frame = frame, .close = forget_illustration};
    if (!new_pieces(game, level))
        return;
    Introduction *introduction = NEW(Introduction);
    *introduction = (Introduction){.screen.type = &TYPE, .level = level};
    game_push(game, &introduction->screen);
}

/* The spells that a level has unless it says otherwise are left to their tooltips. */
void introduce_in_passing(Game *game, const Level *level, Notifications *notifications)
{
    unsigned pieces = new_pieces(game, level) & ~(1U << PIECE_EARTHQUAKE | 1U << PIECE_TAKEOVER);
    for (Piece piece = 0; piece < PIECE_COUNT; piece++)
        if (pieces >> piece & 1)
            notifications_introduce(notifications, piece);
    if (pieces)
        remember(game, pieces);
}
