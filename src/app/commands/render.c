#include "app/commands/commands.h"
#include "app/desktop.h"
#include "app/offscreen.h"
#include "base/os.h"
#include "gfx/image_file.h"
#include "screens/screens.h"
#include "store/json_file.h"
#include "store/record_file.h"
#include "view/presentation/spells.h"

enum { DEFAULT_WIDTH = 1600, DEFAULT_HEIGHT = 900 };

static bool may_write_picture(const char *path, Error *error)
{
    static const char SIGNATURE[] = "\x89PNG";
    FileStatus status = os_file_status(path);
    Bytes start = {0};
    bool of_another_kind = status.kind == FILE_ORDINARY && status.size > 0 &&
                           !(os_read_file(path, (int)strlen(SIGNATURE), &start, &(Error){0}) &&
                             strcmp(start.items, SIGNATURE) == 0);
    LIST_FREE(&start);
    if (of_another_kind)
        return error_set(error, "%s: is not a PNG picture, so it is not overwritten", path);
    return os_check_writable(path, error);
}

static bool save_picture(const SDL_Surface *surface, const char *path, Error *error)
{
    Bytes png = image_to_png(
        &(Image){.width = surface->w, .height = surface->h, .pixels = surface->pixels});
    bool saved = png.count > 0 ? os_replace_file(path, png.items, (size_t)png.count, error)
                               : error_set(error, "%s: cannot be encoded", path);
    LIST_FREE(&png);
    return saved;
}

static json_t *place_to_json(const char *id, vec2s pixel)
{
    return json_pack("{ss si si}", "id", id, "x", (int)lroundf(pixel.x), "y",
                     (int)lroundf(pixel.y));
}

/* A spell's button is named for the spell, as its key may cast another in another level. */
static const char *button_id(const MatchRunner *match, Key key)
{
    int tribe = match->seats.items[0]->tribe;
    const SpellList *spells = tribe == NO_TRIBE ? &(SpellList){0} : sim_spells(match->sim, tribe);
    for (int i = 0; i < spells->count; i++)
        if (spell_key(spells, spells->items[i]) == key)
            return SPELL_NAMES[spells->items[i]];
    return KEY_RULES[key].id;
}

static json_t *toolbar_to_json(const Screen *screen, const MatchRunner *match, float scale)
{
    json_t *list = json_array();
    for (int key = KEY_NONE + 1; key < KEY_COUNT; key++) {
        Rect box = match_screen_button(screen, (Key)key);
        if (box.w > 0)
            json_array_append_new(list, place_to_json(button_id(match, (Key)key),
                                                      glms_vec2_scale(rect_centre(box), scale)));
    }
    return list;
}

static json_t *places_to_json(const Screen *screen, const MatchRunner *match)
{
    const Stage *stage = &match_screen_scene(screen)->stage;
    json_t *list = json_array();
    for (int v = 0; v < stage->level->vertices.count; v++) {
        const LevelVertex *vertex = &stage->level->vertices.items[v];
        vec2s pixel = camera_to_screen(&stage->camera, xy_of(vertex->at));
        json_array_append_new(list, place_to_json(vertex->id, pixel));
    }
    return json_pack("{so so}", "vertices", list, "toolbar",
                     toolbar_to_json(screen, match, stage->canvas->scale));
}

static void render(Offscreen *offscreen, MatchRunner *match, const char *path, Error *error)
{
    Screen *screen = match_screen(offscreen->game, match, (MatchOptions){0});
    game_push(offscreen->game, screen);
    Input untouched = {0};
    offscreen_frame(offscreen, &untouched, 0);
    if (save_picture(offscreen->surface, path, error))
        command_print_line(json_line(places_to_json(screen, match)), error);
}

static Status run(Arguments *arguments)
{
    SDL_Point size = argument_size(arguments, (SDL_Point){.x = DEFAULT_WIDTH, .y = DEFAULT_HEIGHT});
    const char *path = argument_text(arguments, "output");
    if (!path)
        error_set(&arguments->misuse, "-o OUT.png is needed");
    argument_must_spare(arguments, "output", arguments->files[0]);
    if (arguments_misused(arguments))
        return STATUS_BAD_USAGE;
    Error error = {0};
    if (!may_write_picture(path, &error))
        return command_fail(&error);
    bool was_record = false;
    MatchRunner *match = match_file_open(arguments->files[0], &was_record, &error);
    if (!match)
        return command_fail(&error);

    char *folder = data_folder();
    Offscreen offscreen;
    JobQueue *jobs = job_queue_for_game();
    if (offscreen_open(&offscreen, size, folder, NULL, jobs, &error))
        render(&offscreen, match, path, &error);
    else
        match_free(match);
    offscreen_close(&offscreen);
    job_queue_free(jobs);
    free(folder);
    return command_end(&error);
}

const Command RENDER_COMMAND = {
    .name = "render",
    .usage = "FILE -o OUT.png [--size WxH]",
    .summary = "Saves the opening view, and prints where each vertex is in it.",
    .least_files = 1,
    .most_files = 1,
    .options =
        {{.name = "output", .value = "OUT.png", .help = "where to save the picture", .letter = 'o'},
         SIZE_OPTION},
    .run = run,
};
