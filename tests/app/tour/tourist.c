#include "tourist.h"

#include <SDL_image.h>

#include "support/wrap.h"

enum { DEEPEST = 12, MOST_REPEATS = 40, SWEEP_STEP = 48, RIGHT_END = 8, AWAY = -100 };
enum { MANY_TEXTS = 4, MOST_PICTURES = 6, ENTRANCE_FRAMES = 8, JPEG_QUALITY = 90, ROLLED_SEED = 3 };

typedef struct {
    Start start;
    int variant;
    vec2s clicks[DEEPEST];
    int depth;
} Path;

/* The dice and the day's map are the same on every tour. */
WRAP(int64_t, rolled_seed, void)
{
    return ROLLED_SEED;
}

WRAP(MapRecipe, mapgen_recipe, int64_t seed)
{
    (void)seed;
    return real_mapgen_recipe(ROLLED_SEED);
}

WRAP(MapRecipe, mapgen_daily_recipe, const struct tm *day)
{
    (void)day;
    return real_mapgen_daily_recipe(&(struct tm){.tm_year = 125, .tm_mday = 1});
}

Tourist tourist_arrive(const char *tour, Language language, bool on_phone)
{
    SDL_Point size = on_phone
                         ? (SDL_Point){PHONE_WIDTH * PHONE_DENSITY, PHONE_HEIGHT * PHONE_DENSITY}
                         : (SDL_Point){LEAST_POINTS_WIDE, LEAST_POINTS_HIGH};
    Tourist tourist = {
        .sitting = sitting_open_at(size), .met = json_object(), .screens = json_object()};
    Game *game = tourist.sitting.game;
    game->ui.canvas->compact = on_phone;
    language_load(DATA_FOLDER);
    language_set(language);
    tourist.settings = profile_settings(game->profile);
    tourist.settings.language = language;
    tourist.settings.interface_scale = MOST_SCALE;
    game_set_settings(game, tourist.settings);
    tourist.reader = reader_start(game);
    const char *folder = getenv("VISTULANS_ALBUM");
    if (folder)
        tourist.album = phrase("%s/%s", folder, tour);
    return tourist;
}

void tourist_leave(Tourist *tourist)
{
    size_t faults = json_object_size(tourist->reader->faults);
    game_close_screens(tourist->sitting.game);
    reader_stop(tourist->reader);
    sitting_close(&tourist->sitting);
    json_decref(tourist->met);
    json_decref(tourist->screens);
    assert_int_equal(faults, 0);
}

void tourist_set_reading(Tourist *tourist, bool reading)
{
    tourist->sitting.game->ui.canvas->proofreader = reading ? &tourist->reader->proofreader : NULL;
}

const char *tourist_screen(const Tourist *tourist)
{
    return sitting_screen(&tourist->sitting);
}

static bool is_running(const Tourist *tourist)
{
    return sitting_is_running(&tourist->sitting);
}

/* No time passes, so that a match stands still, and nothing is drawn, which is far quicker. */
static void run_frame(Tourist *tourist, SDL_Event event, bool bare)
{
    if (!is_running(tourist))
        return;
    tourist->sitting.game->ui.arrival = 1;
    reader_begin_frame(tourist->reader, bare);
    sitting_do(&tourist->sitting, event);
}

static void move_to(Tourist *tourist, vec2s point)
{
    float scale = tourist->sitting.game->ui.canvas->scale;
    run_frame(tourist,
              (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)(point.x * scale),
                                     .y = (int)(point.y * scale)}},
              false);
}

void tourist_hover(Tourist *tourist, vec2s point)
{
    tourist->sitting.game->ui.tooltip_dismissed = false;
    move_to(tourist, point);
    tourist->sitting.game->ui.seconds += 1;
    run_frame(tourist, (SDL_Event){0}, false);
}

/* Time passes first, for whatever slides or fades in. */
static void save_picture(Tourist *tourist, Phrase name)
{
    Sitting *sitting = &tourist->sitting;
    Canvas *canvas = sitting->offscreen.canvas;
    tourist_set_reading(tourist, false);
    sitting_idle(sitting, ENTRANCE_FRAMES, 0.25);
    for (int frame = 0; frame < 2 || canvas->unsettled; frame++) {
        sitting_send(sitting, (SDL_Event){0}, 0.02, false);
        SDL_Delay(1); /* The land is being painted on other threads. */
    }
    tourist_set_reading(tourist, true);
    Phrase path = phrase("%s %s.jpg", tourist->album.text, name.text);
    assert_int_equal(IMG_SaveJPG(sitting->offscreen.surface, path.text, JPEG_QUALITY), 0);
}

/* A picture is worth having if it shows a new screen, many new texts or a new fault. */
static void note_screen(Tourist *tourist)
{
    const char *title = tourist_screen(tourist);
    int shown = (int)json_integer_value(json_object_get(tourist->screens, title));
    size_t texts = json_object_size(tourist->reader->read);
    size_t faults = json_object_size(tourist->reader->faults);
    bool is_new = shown == 0 || texts >= tourist->texts_seen + MANY_TEXTS;
    json_object_set_new(tourist->screens, title, json_integer(shown + is_new));
    if (tourist->album.text[0] && faults > tourist->faults_seen)
        save_picture(tourist, phrase("fault %02zu", faults));
    else if (tourist->album.text[0] && is_new && shown < MOST_PICTURES)
        save_picture(tourist, phrase("%s %02d", title, shown + 1));
    tourist->texts_seen = texts;
    tourist->faults_seen = faults;
}

void tourist_look(Tourist *tourist)
{
    Game *game = tourist->sitting.game;
    Settings now = profile_settings(game->profile);
    if (now.language != tourist->settings.language ||
        now.interface_scale != tourist->settings.interface_scale)
        game_set_settings(game, tourist->settings);
    move_to(tourist, VEC2(AWAY, AWAY));
    run_frame(tourist, (SDL_Event){0}, false);
    game->toast = (Toast){0};
    game->ui.tooltip_dismissed = true;
    run_frame(tourist, (SDL_Event){0}, true);
    if (!is_running(tourist))
        return;
    if (!game->ui.onscreen.open)
        reader_check_gaps(tourist->reader);
    reader_check_controls(tourist->reader);
    note_screen(tourist);
}

static void click(Tourist *tourist, vec2s point)
{
    move_to(tourist, point);
    SDL_FPoint at = tourist->sitting.input.pointer;
    for (Uint32 type = SDL_MOUSEBUTTONDOWN; type <= SDL_MOUSEBUTTONUP; type++)
        run_frame(tourist,
                  (SDL_Event){
                      .button = {type, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}},
                  false);
    tourist_look(tourist);
}

void tourist_press(Tourist *tourist, SDL_Scancode key)
{
    for (Uint32 type = SDL_KEYDOWN; type <= SDL_KEYUP; type++)
        run_frame(tourist, (SDL_Event){.key = {type, .keysym.scancode = key}}, false);
    tourist_look(tourist);
}

void tourist_go_to(Tourist *tourist, Start start, int variant)
{
    game_close_screens(tourist->sitting.game);
    start(tourist->sitting.game, variant);
    tourist_look(tourist);
}

/* A control is known by its screen, its place and its words. Empty if there is no such control. */
static Phrase name_of(const Tourist *tourist, int control)
{
    const UiControlList *controls = &tourist->sitting.game->ui.controls;
    if (!is_running(tourist) || control >= controls->count)
        return (Phrase){""};
    Rect box = controls->items[control].box;
    const char *title = tourist_screen(tourist);
    /* The editor's rows move up and down as it is used, and are no newer for it. */
    return phrase("%s %.0f %.0f %s", title, box.x, strcmp(title, "Editor") == 0 ? box.h : box.y,
                  reader_words_in(tourist->reader, box).text);
}

static bool has_control(const Tourist *tourist, int control, const Phrase *name)
{
    return strcmp(name_of(tourist, control).text, name->text) == 0;
}

/* Returns whether the control is there again, which a deletion, for one, can prevent. */
static bool return_to(Tourist *tourist, const Path *path, int control, const Phrase *name)
{
    if (!has_control(tourist, control, name))
        tourist_press(tourist, SDL_SCANCODE_ESCAPE);
    if (has_control(tourist, control, name))
        return true;
    tourist_go_to(tourist, path->start, path->variant);
    for (int i = 0; i < path->depth; i++)
        click(tourist, path->clicks[i]);
    return has_control(tourist, control, name);
}

/* For the tooltips of what is not a control. */
static void sweep(Tourist *tourist)
{
    Rect window = tourist->sitting.game->ui.canvas->bounds;
    for (int y = SWEEP_STEP / 2; y < (int)window.h; y += SWEEP_STEP)
        for (int x = SWEEP_STEP / 2; x < (int)window.w; x += SWEEP_STEP)
            tourist_hover(tourist, VEC2((float)x, (float)y));
    tourist_look(tourist);
}

static void explore(Tourist *tourist, Path path);

/* It clicks for as long as that brings new words, to turn every page and try every value. */
/* NOLINTNEXTLINE(misc-no-recursion): DEEPEST bounds it. */
static void try_control(Tourist *tourist, Path path, int control)
{
    Game *game = tourist->sitting.game;
    Rect box = game->ui.controls.items[control].box;
    vec2s point = VEC2(box.x + box.w - fminf(RIGHT_END, box.w / 2), rect_centre(box).y);
    const ScreenType *type = sitting_top(&tourist->sitting)->type;
    path.clicks[path.depth++] = point;
    for (int i = 0; i < MOST_REPEATS; i++) {
        tourist_hover(tourist, point);
        size_t read = json_object_size(tourist->reader->read);
        click(tourist, point);
        /* The keys on the screen are not pressed, as what a player types is not the game's. */
        if (game->ui.onscreen.open) {
            tourist_press(tourist, SDL_SCANCODE_ESCAPE);
            return;
        }
        if (!is_running(tourist) || sitting_top(&tourist->sitting)->type != type ||
            json_object_size(tourist->reader->read) == read)
            break;
    }
    if (is_running(tourist) && path.depth < DEEPEST)
        explore(tourist, path);
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void explore(Tourist *tourist, Path path)
{
    if (set_add(tourist->met, tourist_screen(tourist)))
        sweep(tourist);
    /* All are claimed first, so that each is tried from the nearest place that has it. */
    int count = tourist->sitting.game->ui.controls.count;
    Phrase *names = NEW_ARRAY(Phrase, count);
    for (int control = 0; control < count; control++)
        if (set_add(tourist->met, name_of(tourist, control).text))
            names[control] = name_of(tourist, control);
    for (int control = 0; control < count; control++)
        if (names[control].text[0] && return_to(tourist, &path, control, &names[control]))
            try_control(tourist, path, control);
    free(names);
}

void tourist_walk(Tourist *tourist, Start start, int variant)
{
    tourist_go_to(tourist, start, variant);
    explore(tourist, (Path){start, variant, .depth = 0});
}
