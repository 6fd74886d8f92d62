#include "app/session.h"

#include "base/language.h"
#include "base/os.h"

enum { LEAST_SIDE = 200, LONGEST_SIDE = 8192 };

SDL_Point argument_size(Arguments *arguments, SDL_Point fallback)
{
    const char *text = argument_text(arguments, "size");
    if (!text)
        return fallback;
    char *end = NULL;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end == '\0' && SDL_min(width, height) >= LEAST_SIDE &&
        SDL_max(width, height) <= LONGEST_SIDE)
        return (SDL_Point){(int)width, (int)height};
    error_set(&arguments->misuse, "--size takes WxH, each from %d to %d, not \"%s\"", LEAST_SIDE,
              LONGEST_SIDE, text);
    return fallback;
}

char *data_folder(void)
{
    char *program_folder = SDL_GetBasePath();
    const char *here = program_folder ? program_folder : "";
    char *built_fonts = text_format("%sdata/fonts", here);
    char *folder =
        text_format("%s%s", here, os_file_exists(built_fonts) ? "data" : WAY_TO_INSTALLED_DATA);
    free(built_fonts);
    SDL_free(program_folder);
    return folder;
}

static void load_languages(void)
{
    char *folder = data_folder();
    language_load(folder);
    language_set(LANGUAGE_SYSTEM);
    free(folder);
}

static Canvas *open_canvas(Window *window, SDL_Point size, Settings settings, JobQueue *jobs,
                           Error *error)
{
    char *folder = data_folder();
    char *icon = text_format("%s/icons/window.svg", folder);
    Canvas *canvas = NULL;
    WindowOptions options = {.size = size,
                             .last_size = {settings.window_width, settings.window_height},
                             .icon_path = icon};
    if (window_open(window, options, error))
        canvas = canvas_create((Display){.renderer = window->renderer, .window = window->handle},
                               folder, jobs, error);
    free(icon);
    free(folder);
    return canvas;
}

Session *session_open(SDL_Point size, Error *error)
{
    os_defer_ending();
    Session *session = NEW(Session);
    JobQueue *jobs = session->jobs = job_queue_for_game();
    load_languages();
    char *player_folder = os_player_folder();
    Profile *profile = profile_open(player_folder, jobs);
    free(player_folder);
    Canvas *canvas = open_canvas(&session->window, size, profile_settings(profile), jobs, error);
    if (!canvas) {
        profile_close(profile);
        job_queue_free(jobs);
        window_close(&session->window);
        free(session);
        return NULL;
    }
    session->game =
        game_create(canvas, &session->window, audio_open(canvas->folder, jobs), profile);
    session->game->reach.has_sockets = true;
    session->loop = loop_start(session->game);
    return session;
}

static void keep_window_size(const Window *window, Profile *profile)
{
    if (window->size.x == window->opening_size.x && window->size.y == window->opening_size.y)
        return;
    Settings settings = profile_settings(profile);
    settings.window_width = window->size.x;
    settings.window_height = window->size.y;
    profile_set_settings(profile, settings);
}

Status session_close(Session *session)
{
    Game *game = session->game;
    Canvas *canvas = game->ui.canvas;
    Audio *audio = game->ui.audio;
    Profile *profile = game->profile;
    game_close_screens(game);
    Error failure = game->failure;
    game_free(game);
    audio_close(audio);
    keep_window_size(&session->window, profile);

    /* The screens have gone, so trouble with the last save can only be told here. */
    if (!profile_finish(profile))
        error_set(&failure, "%s", tr("Some of your work could not be saved."));
    for (Error notice = {0}; profile_take_notice(profile, &notice);)
        os_report_failure(notice.message);
    profile_close(profile);
    canvas_free(canvas);
    job_queue_free(session->jobs);
    window_close(&session->window);
    free(session);
    return command_end(&failure);
}
