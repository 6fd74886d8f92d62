/* This screen shows the map, with a panel beside it for the chosen mission. The map has no controls
 * of its own: a pointer picks a seal, and Left and Right step along the trail while Play has the
 * focus. */

#include "base/language.h"
#include "gfx/text_layout.h"
#include "screens/campaign/card.h"
#include "screens/campaign/outfit_row.h"
#include "screens/campaign/trail.h"
#include "screens/screens.h"
#include "screens/story/tale_list.h"
#include "screens/story/tale_screen.h"
#include "screens/words/words.h"
#include "ui/button.h"
#include "ui/panel.h"
#include "view/portrait.h"

enum { PANEL_WIDTH = 408, TALLEST_PANEL = 780, MARGIN = 12, PADDING = 20, SMALL_BUTTON = 36 };
enum { COMPACT_PANEL_WIDTH = 470, COMPACT_MARGIN = 4, CORNER_BUTTONS_WIDTH = 250 };

enum { TALES_WIDTH = 150 };

/* A compact window's map is drawn in by this much, so that the buttons on it hide no seal. */
enum { CLEAR_OF_FOOTER = 20, CLEAR_OF_OUTFIT = 34 };

typedef struct {
    Screen screen;
    Chart chart;
    int chosen;
    PortraitMaker portrait_maker;
    Image *portraits; /* Each mission has one, which is empty until it has been shown. */
} CampaignScreen;

static void close_screen(Screen *base, Game *game)
{
    CampaignScreen *screen = (CampaignScreen *)base;
    for (int i = 0; i < game->campaign->missions.count; i++)
        image_free(&screen->portraits[i]);
    free(screen->portraits);
    portrait_maker_clear(&screen->portrait_maker);
    chart_free(&screen->chart);
}

/* This draws on the canvas, so it comes before everything else. */
static void paint_portrait(CampaignScreen *screen, Game *game)
{
    const Rect box = {0, 0, PANEL_WIDTH - 2 * PADDING, 230};
    Ui *ui = &game->ui;
    const Level *level = game->campaign->missions.items[screen->chosen].level;
    Image *portrait = &screen->portraits[screen->chosen];
    if (!level || portrait->width == canvas_pixels(ui->canvas, box).w)
        return;
    image_free(portrait);
    *portrait = portrait_maker_advance(&screen->portrait_maker, ui->canvas, box, level);
}

/* The panel goes beside the map, or below it in an upright window. This leaves the map's room in
 * `window`. */
static Rect place_panel(Rect *window, bool compact)
{
    const float upright_share = 0.42F;
    if (compact && window->w > window->h)
        return rect_inset(rect_cut_right(window, COMPACT_PANEL_WIDTH), COMPACT_MARGIN,
                          COMPACT_MARGIN);
    Rect strip = window->h > window->w ? rect_cut_bottom(window, upright_share * window->h)
                                       : rect_cut_right(window, PANEL_WIDTH + MARGIN);
    if (strip.y == 0)
        strip.w -= MARGIN;
    return rect_around(rect_centre(strip), PANEL_WIDTH, fminf(strip.h - 2 * MARGIN, TALLEST_PANEL));
}

static Rect draw_total(Game *game)
{
    Ui *ui = &game->ui;
    StarTotal total = campaign_stars(game->campaign, game->profile);
    Phrase text = phrase("%d / %d", total.earned, total.offered);
    TextStyle type = BOLD(20, COLOUR_GOLD, ALIGN_RIGHT);
    Rect box = {MARGIN, MARGIN, text_width(ui->canvas, text.text, type) + 62, BUTTON_HEIGHT};
    ui_panel(ui, box);
    text_draw_line(ui->canvas, rect_inset(box, 16, 0), text.text, type);
    card_draw_star(ui->canvas, VEC2(box.x + 27, rect_centre(box).y - 1), 20, true);
    return box;
}

static void corner_buttons(Game *game, Rect total)
{
    Rect box = {total.x, total.y + total.h + BUTTON_GAP, TALES_WIDTH, total.h};
    if (ui_button(&game->ui, box, (Button){.label = tr("Tales"), .icon = "speech"}))
        game_push(game, tale_list_screen());
    box.y += box.h + BUTTON_GAP;
    if (ui_button(&game->ui, box, (Button){.label = tr("The hall"), .icon = "house"}))
        game_go(game, (Destination){.to = SCREEN_HALL});
}

static void play(Game *game, const Mission *mission)
{
    game_go(game, (Destination){.to = SCREEN_MATCH,
                                .match = match_start(
                                    hall_mission_record(game->campaign, mission, game->profile)),
                                .options.story_told = true});
}

static void step_button(CampaignScreen *screen, Game *game, Rect box, int step, bool has_arrows)
{
    int next = screen->chosen + step;
    Button button = {.icon = step < 0 ? "left" : "right",
                     .disabled = next < 0 || next >= game->campaign->missions.count};
    if (has_arrows)
        button.key = step < 0 ? KEY_LEFT : KEY_RIGHT;
    if (ui_button(&game->ui, box, button))
        screen->chosen = next;
}

/* This row's three buttons are the screen's first controls. */
static void play_row(CampaignScreen *screen, Game *game, Rect row)
{
    enum { CONTROLS = 3 };
    Ui *ui = &game->ui;
    const Mission *mission = &game->campaign->missions.items[screen->chosen];
    bool open = campaign_is_open(game->campaign, game->profile, screen->chosen);
    Rect back = rect_cut_left(&row, BUTTON_HEIGHT);
    Rect on = rect_cut_right(&row, BUTTON_HEIGHT);
    Button button = {
        .label = tr("Play"), .icon = "play", .primary = true, .disabled = !mission->level};
    row = rect_inset(row, BUTTON_GAP, 0);
    if (ui_button(ui, row, open ? button : (Button){.disabled = true}))
        play(game, mission);
    if (!open)
        text_draw_line(ui->canvas, rect_inset(row, BUTTON_GAP, 0), tr("Win earlier missions first"),
                       BOLD(17, COLOUR_MUTED, ALIGN_CENTRE));
    ui->arrows_taken = ui->focus < CONTROLS;
    step_button(screen, game, back, -1, ui->arrows_taken);
    step_button(screen, game, on, 1, ui->arrows_taken);
}

static void difficulty_row(Game *game, Rect row)
{
    Settings settings = profile_settings(game->profile);
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        Button button = {.label = tr(DIFFICULTY_WORDS[i].title),
                         .chosen = i == (int)settings.difficulty,
                         .tip = tr("Difficulty"),
                         .tip_body = tr(DIFFICULTY_WORDS[i].effect)};
        if (ui_button(&game->ui, rect_column(row, i, DIFFICULTY_COUNT, 4), button)) {
            settings.difficulty = (Difficulty)i;
            game_set_settings(game, settings);
        }
    }
}

static void footer_row(Game *game, Rect row)
{
    Ui *ui = &game->ui;
    if (ui_button(ui, rect_column(row, 0, 2, BUTTON_GAP),
                  (Button){.label = tr("Back"), .key = KEY_BACK}))
        game_pop(game);
    if (ui_button(ui, rect_column(row, 1, 2, BUTTON_GAP),
                  (Button){.label = tr("Codex"), .icon = "book"}))
        game_go(game, (Destination){.to = SCREEN_CODEX});
}

static Rect take_row(Rect *box, float height)
{
    Rect row = rect_cut_bottom(box, height);
    rect_cut_bottom(box, BUTTON_GAP);
    return row;
}

/* In a compact window the footer stands on the map, opposite the total. */
static Rect footer_on_map(Rect panel)
{
    return (Rect){panel.x - MARGIN - CORNER_BUTTONS_WIDTH, MARGIN, CORNER_BUTTONS_WIDTH,
                  BUTTON_HEIGHT};
}

/* So does the outfit, at the map's foot. */
static Rect outfit_on_map(Ui *ui, Rect panel)
{
    Rect box =
        rect_around(VEC2(panel.x / 2, panel.y + panel.h - BUTTON_HEIGHT / 2.0F - COMPACT_MARGIN),
                    PANEL_WIDTH - 2 * PADDING, BUTTON_HEIGHT);
    ui_panel(ui, rect_inset(box, -COMPACT_MARGIN, -COMPACT_MARGIN));
    return box;
}

static void panel_frame(CampaignScreen *screen, Game *game, Rect panel)
{
    Ui *ui = &game->ui;
    ui_panel(ui, panel);
    Rect box = rect_inset(panel, PADDING, PADDING - 4);
    Rect footer = ui->canvas->compact ? footer_on_map(panel) : take_row(&box, SMALL_BUTTON);
    Rect difficulties = take_row(&box, ui_target(ui, SMALL_BUTTON));
    Rect row = take_row(&box, BUTTON_HEIGHT);
    if (game->campaign->missions.count > 0) {
        const Level *level = game->campaign->missions.items[screen->chosen].level;
        Hall hall = hall_of(game->campaign, game->profile);
        bool has_outfit = level && !hall_is_empty(&hall);
        Rect outfit = !has_outfit           ? (Rect){0}
                      : ui->canvas->compact ? outfit_on_map(ui, panel)
                                            : take_row(&box, BUTTON_HEIGHT);
        card_draw(game, box, screen->chosen, &screen->portraits[screen->chosen]);
        play_row(screen, game, row);
        if (has_outfit)
            outfit_row_frame(game, outfit, &hall, level);
    } else {
        text_draw_paragraph(game->ui.canvas, box, tr("The campaign's folder holds no missions."),
                            PLAIN(17, COLOUR_MUTED, ALIGN_CENTRE));
    }
    difficulty_row(game, difficulties);
    footer_row(game, footer);
}

/* Returns the panel's place. */
static Rect draw_map(CampaignScreen *screen, Game *game)
{
    Canvas *canvas = game->ui.canvas;
    Rect room = canvas->bounds;
    Rect panel = place_panel(&room, canvas->compact);
    if (canvas->compact) {
        rect_cut_top(&room, CLEAR_OF_FOOTER);
        rect_cut_bottom(&room, CLEAR_OF_OUTFIT);
    }
    chart_frame(&screen->chart, room);
    chart_draw(&screen->chart, canvas);
    trail_draw(game, &screen->chart, screen->chosen);
    chart_write_names(&screen->chart, canvas);
    return panel;
}

static void backdrop(Screen *base, Game *game)
{
    draw_map((CampaignScreen *)base, game);
}

static void frame(Screen *base, Game *game)
{
    CampaignScreen *screen = (CampaignScreen *)base;
    Ui *ui = &game->ui;
    ui_magnify(ui, MAGNIFIED_POINTS_WIDE, MAGNIFIED_POINTS_HIGH);
    if (game->campaign->missions.count > 0)
        paint_portrait(screen, game);
    Rect panel = draw_map(screen, game);
    int picked = trail_seals(game, &screen->chart, screen->chosen);
    if (picked != screen->chosen) {
        screen->chosen = picked;
        ui_sound(ui, SOUND_CLICK);
        ui_focus_next(ui);
    }
    Rect total = draw_total(game);
    panel_frame(screen, game, ui_arriving(ui, panel));
    corner_buttons(game, total);
}

static void shown(Screen *base, Game *game)
{
    (void)base;
    int count = game->campaign->missions.count;
    if (count == 0)
        return;
    const Mission *last = &game->campaign->missions.items[count - 1];
    bool finished = profile_mission(game->profile, last->name, last->version).won;
    tale_tell_once(game, finished ? TALE_ENDING : TALE_OPENING);
}

Screen *campaign_screen(Game *game)
{
    static const ScreenType TYPE = {.title = TR_LATER("Campaign"),
                                    .frame = frame,
                                    .backdrop = backdrop,
                                    .shown = shown,
                                    .close = close_screen};
    CampaignScreen *screen = NEW(CampaignScreen);
    screen->screen = (Screen){.type = &TYPE};
    screen->portraits = NEW_ARRAY(Image, game->campaign->missions.count + 1);
    screen->chosen = campaign_next(game->campaign, game->profile);
    return &screen->screen;
}
