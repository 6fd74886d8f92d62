#include "screens/game.h"

#include "base/language.h"
#include "screens/library/sharing.h"
#include "screens/navigation.h"
#include "screens/together/visit.h"
#include "ui/panel.h"

#define FADE_SECONDS 0.25F
#define LONGEST_FADE_STEP 0.04F /* A slow first frame must not swallow the fade. */

static void follow_window(Game *game)
{
    if (game->window)
        game->ui.canvas->compact = window_is_small(game->window);
}

Game *game_create(Canvas *canvas, Window *window, Audio *audio, Profile *profile)
{
    Game *game = NEW(Game);
    game->ui = (Ui){.canvas = canvas, .audio = audio};
    game->window = window;
    game->profile = profile;
    follow_window(game);
    canvas_magnify(canvas, 1);
    char *folder = text_format("%s/levels/campaign", canvas->folder);
    game->campaign = campaign_load(folder);
    free(folder);
    if (profile)
        game_apply_settings(game, LANGUAGE_SYSTEM);
    return game;
}

static Screen *top_of(const Game *game)
{
    return game->screens.items[game->screens.count - 1];
}

static void swap_screens(Game *game)
{
    if (game->screens.count > 0)
        top_of(game)->focus = game->ui.focus;
    if (game->staying == 0 && game->screens.count > 0) {
        game->darkness = 1;
        toast_dismiss_news(&game->toast);
    }
    while (game->screens.count > game->staying) {
        Screen *screen = top_of(game);
        if (screen->type->close)
            screen->type->close(screen, game);
        free(screen);
        game->screens.count--;
    }
    for (int i = 0; i < game->arriving.count; i++)
        LIST_PUSH(&game->screens, game->arriving.items[i]);
    game->arriving.count = 0;
    game->staying = game->screens.count;
    if (game->screens.count == 0)
        return;
    Screen *top = top_of(game);
    ui_reset(&game->ui, top->focus);
    if (top->type->shown)
        top->type->shown(top, game);
}

/* A screen that comes to the top may at once ask for another. */
static void change_screens(Game *game)
{
    for (;;) {
        /* Going to one may add another, which moves the list. */
        for (int i = 0; i < game->destinations.count; i++) {
            Destination destination = game->destinations.items[i];
            navigate(game, &destination);
        }
        game->destinations.count = 0;
        if (game->staying == game->screens.count && game->arriving.count == 0)
            return;
        swap_screens(game);
    }
}

void game_close_screens(Game *game)
{
    change_screens(game);
    game_quit(game);
    change_screens(game);
}

void game_free(Game *game)
{
    game_close_screens(game);
    visit_free(game->visit);
    LIST_FREE(&game->screens);
    LIST_FREE(&game->arriving);
    LIST_FREE(&game->destinations);
    campaign_free(game->campaign);
    ui_free(&game->ui);
    free(game);
}

static void advance_screens(Game *game)
{
    for (int i = 0; i < game->screens.count; i++) {
        Screen *screen = game->screens.items[i];
        if (screen->type->advance)
            screen->type->advance(screen, game, screen == top_of(game));
    }
}

static void draw_backdrop(Game *game)
{
    for (int i = game->screens.count - 1; i >= 0; i--) {
        Screen *screen = game->screens.items[i];
        if (!screen->type->backdrop)
            continue;
        if (screen != top_of(game))
            screen->type->backdrop(screen, game);
        return;
    }
}

static void fade_in(Game *game)
{
    Ui *ui = &game->ui;
    if (game->darkness <= 0)
        return;
    game->darkness -= fminf(ui->delta, LONGEST_FADE_STEP) / FADE_SECONDS;
    canvas_fill(ui->canvas, ui->canvas->bounds, colour_faded(COLOUR_INK, game->darkness));
    ui_wake_in(ui, 0);
}

/* Upright, a phone shows everything too small to use. */
static void ask_to_turn_phone(Ui *ui)
{
    enum { TEXT_SIZE = 54 };
    Rect window = ui->canvas->bounds;
    if (ui->canvas->compact && window.h > window.w)
        ui_caption(ui, VEC2(window.w / 2, window.h / 4), tr("Turn the phone sideways"), TEXT_SIZE,
                   COLOUR_GOLD);
}

static void attend_to_profile(Game *game)
{
    Error notice = {0};
    if (!game->profile)
        return;
    if (!toast_holds_notice(&game->toast) && profile_take_notice(game->profile, &notice))
        toast_notice(&game->toast, &notice);
    if (ui_key(&game->ui, KEY_FULLSCREEN)) {
        Settings settings = profile_settings(game->profile);
        settings.fullscreen = !settings.fullscreen;
        game_set_settings(game, settings);
    }
}

static void dress_window(Game *game, Device device)
{
    window_set_title(game->window, phrase("Vistulans - %s", tr(top_of(game)->type->title)).text);
    SDL_ShowCursor(device != DEVICE_PAD && !game->ui.steering.has_pointer);
}

bool game_frame(Game *game, const Input *input, double elapsed)
{
    Ui *ui = &game->ui;
    change_screens(game);
    visit_listen(game, ui->seconds + elapsed);
    change_screens(game);
    if (input->now.textures_lost)
        canvas_forget_textures(ui->canvas);
    follow_window(game);
    ui_begin_frame(ui, input, game->window ? window_pixel_density(game->window) : 1, elapsed);
    attend_to_profile(game);
    game->defers_quit = game->watches_file = false;
    /* The key that began a playtest ends it. On a controller, that button opens the menu. */
    if (game->screens_under_playtest > 0 && ui_device(ui) != DEVICE_PAD && ui_key(ui, KEY_PLAY))
        game_go(game, (Destination){.to = SCREEN_HOME});
    advance_screens(game);
    draw_backdrop(game);
    ui_magnify(ui, LEAST_POINTS_WIDE, LEAST_POINTS_HIGH);
    top_of(game)->type->frame(top_of(game), game);
    toast_frame(&game->toast, ui);
    ask_to_turn_phone(ui);
    ui_end_frame(ui);
    fade_in(game);
    change_screens(game);
    visit_speak(game, ui->seconds);
    if (game->window && game->screens.count > 0)
        dress_window(game, input->device);
    return game->screens.count > 0 && (!input->now.quit || game->defers_quit);
}

bool open_room(Game *game, ClientOptions options)
{
    change_screens(game);
    game->screens_under_playtest = 0;
    game_go(game, (Destination){.to = SCREEN_HOME});
    change_screens(game);
    return visit_join(game, options);
}

void open_code(Game *game, const char *text)
{
    change_screens(game);
    load_code(game, text);
}
