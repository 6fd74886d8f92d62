#include "base/language.h"
#include "base/number.h"
#include "gfx/text_layout.h"
#include "screens/help/illustration.h"
#include "screens/help/pages.h"
#include "screens/screens.h"
#include "ui/button.h"
#include "ui/panel.h"

enum { WIDTH = 1160, HEIGHT = 660, GAP = 22, FOOTER_GAP = 14, BUTTON_WIDTH = 156 };

#define PICTURE_SHARE 0.52F
#define COMPACT_PICTURE_SHARE 0.46F

typedef struct {
    Screen screen;
    Rules rules;
    int page;
    bool shows_contents, just_switched;
    Scroll contents, text;
    Illustration *illustration; /* NULL until its page is drawn. */
} Help;

static void forget_illustration(Screen *screen, Game *game)
{
    (void)game;
    Help *help = (Help *)screen;
    illustration_free(help->illustration);
    help->illustration = NULL;
}

static void turn_to(Help *help, Game *game, int page)
{
    if (page == help->page || page < 0 || page >= page_count())
        return;
    ui_sound(&game->ui, SOUND_PAGE);
    forget_illustration(&help->screen, game);
    help->page = page;
    help->text = (Scroll){0};
}

static void show_contents(Help *help, bool shown)
{
    help->shows_contents = shown;
    help->just_switched = true;
}

static void illustrated_page_frame(Help *help, Ui *ui, Rect box)
{
    if (!help->illustration)
        help->illustration = illustration_create(ui->canvas, page_at(help->page).demo);
    float share = ui->canvas->compact ? COMPACT_PICTURE_SHARE : PICTURE_SHARE;
    illustration_frame(help->illustration, ui, rect_cut_left(&box, roundf(share * box.w)));
    rect_cut_left(&box, GAP);
    Rect column = ui_scroll_begin(ui, &help->text, ui_linen(ui, rect_inset(box, 2, 4)));
    if (help->page < CONTROLS_PAGE)
        basic_draw(ui, &column, (Basic)help->page, &help->rules);
    else
        feature_page_draw(ui->canvas, &column, page_feature(help->page));
    ui_scroll_end(ui, &help->text, column);
}

static bool footer_button(Ui *ui, Rect *footer, Rect (*cut)(Rect *box, float width), Button button)
{
    bool pressed = ui_button(ui, cut(footer, BUTTON_WIDTH), button);
    cut(footer, BUTTON_GAP);
    return pressed;
}

static void footer_frame(Help *help, Game *game, Rect box)
{
    Ui *ui = &game->ui;
    /* The first steps are a short book of their own, which ends where the reference begins. */
    int first = help->page < FIRST_STEPS ? 0 : FIRST_STEPS;
    int end = help->page < FIRST_STEPS ? FIRST_STEPS : page_count();
    bool last = help->page == end - 1;
    bool next = footer_button(ui, &box, rect_cut_right,
                              (Button){.label = last ? tr("Done") : tr("Next"), .primary = true});
    bool back =
        footer_button(ui, &box, rect_cut_left, (Button){.label = tr("Close"), .key = KEY_BACK});
    if (footer_button(ui, &box, rect_cut_left, (Button){.label = tr("Reference"), .icon = "menu"}))
        show_contents(help, true);
    if (footer_button(ui, &box, rect_cut_left, (Button){.label = tr("Codex"), .icon = "book"}))
        game_go(game, (Destination){.to = SCREEN_CODEX});
    bool previous = footer_button(ui, &box, rect_cut_right,
                                  (Button){.label = tr("Previous"), .disabled = help->page == 0});
    text_draw_line(ui->canvas, box,
                   phrase(tr("%d of %d"), help->page - first + 1, end - first).text,
                   BOLD(18, COLOUR_MUTED, ALIGN_CENTRE));
    if (back || (next && last))
        game_pop(game);
    /* The directions turn the page, so up and down walk along the buttons. */
    ui->arrows_taken = true;
    int step = ui_key(ui, KEY_DOWN) - ui_key(ui, KEY_UP);
    ui->focus = (ui->focus + ui->controls.count + step) % ui->controls.count;
    int turn = next - previous + ui_key(ui, KEY_RIGHT) - ui_key(ui, KEY_LEFT);
    turn_to(help, game, MIN(help->page + turn, end - 1));
}

static void frame(Screen *screen, Game *game)
{
    Help *help = (Help *)screen;
    Ui *ui = &game->ui;
    bool just_switched = help->just_switched;
    help->just_switched = false;
    Rect box = ui_page(ui, WIDTH, HEIGHT,
                       help->shows_contents ? tr("Reference") : tr(page_at(help->page).title));
    Rect footer = rect_cut_bottom(&box, BUTTON_HEIGHT);
    rect_cut_bottom(&box, FOOTER_GAP);
    if (help->shows_contents) {
        int chosen = contents_frame(ui, &help->contents, box, just_switched ? help->page : NO_PAGE);
        turn_to(help, game, chosen);
        if (footer_button(ui, &footer, rect_cut_left,
                          (Button){.label = tr("Back"), .key = KEY_BACK}) ||
            chosen != NO_PAGE)
            show_contents(help, false);
        return;
    }
    if (just_switched)
        ui_focus_next(ui);
    footer_frame(help, game, footer);
    if (help->page == CONTROLS_PAGE)
        controls_frame(ui, &help->text, box);
    else
        illustrated_page_frame(help, ui, box);
}

Screen *help_screen_for(const Rules *rules)
{
    static const ScreenType TYPE = {
        .title = TR_LATER("How to play"), .frame = frame, .close = forget_illustration};
    Help *help = NEW(Help);
    *help = (Help){.screen.type = &TYPE, .rules = *rules};
    return &help->screen;
}

/* Outside a match, the pages give the numbers that a new player is about to meet. */
Screen *help_screen(Game *game)
{
    const Campaign *campaign = game->campaign;
    const Level *first = campaign->missions.count > 0 ? campaign->missions.items[0].level : NULL;
    return help_screen_for(first ? &first->rules : &DEFAULT_RULES);
}
