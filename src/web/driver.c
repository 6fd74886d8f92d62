#include "web/driver.h"

#include "app/desktop.h"
#include "base/language.h"
#include "screens/game.h"
#include "screens/together/visit.h"
#include "screens/transfer/transfer.h"
#include "store/level_code.h"
#include "web/page.h"

/* Turns come only with the display's frames, so one that is this early is the nearest. */
#define NEAR_ENOUGH_SECONDS 0.004

Status desktop_run(SDL_Point size, Opening open, void *context)
{
    (void)size;
    Error error = {0};
    /* SDL enlarges this to its least size, and the page's style sets the real one. */
    Session *session = session_open((SDL_Point){.x = 1, .y = 1}, &error);
    if (!session)
        return command_fail(&error);
    session->game->cannot_quit = true;
    session->game->drops_are_copies = true;
    session->game->hides_folder = true;
    session->game->ui.canvas->hurried = true;
    Phrase address;
    page_server_address(address.text, sizeof address.text);
    RoomLink server;
    if (link_read(address.text, &server, &(Error){0}))
        session->game->reach.page_server = server;
    open(session->game, context);
    page_run(session);
    return STATUS_DONE;
}

/* A link that has failed is not tried again by a reload. */
static void show_link(const Visit *visit)
{
    bool holds = visit && client_status(visit->client).state != CLIENT_PARTED;
    page_show_link(holds ? link_text(client_link(visit->client)).text : "");
}

bool driver_turn(Session *session)
{
    session->loop.wanted -=
        session->loop.wanted - clock_seconds() < NEAR_ENOUGH_SECONDS ? NEAR_ENOUGH_SECONDS : 0;
    NextTurn next;
    do {
        if (!loop_turn(&session->loop, &next))
            return false;
    } while (SDL_HasEvents(SDL_QUIT, SDL_DROPFILE));
    show_link(session->game->visit);
    return true;
}

static void send_window_event(const Session *session, SDL_WindowEventID what)
{
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT,
                                          .windowID = SDL_GetWindowID(session->window.handle),
                                          .event = (Uint8)what}});
}

bool driver_tell(Session *session, const char *english)
{
    if (toast_holds_notice(&session->game->toast))
        return false;
    Error notice = {0};
    error_set(&notice, "%s", tr(english));
    toast_notice(&session->game->toast, &notice);
    driver_repaint(session);
    return true;
}

void driver_receive(Session *session, const char *path)
{
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE,
                                        .windowID = SDL_GetWindowID(session->window.handle),
                                        .file = SDL_strdup(path)}});
} /* NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees its path. */

void driver_load(Session *session, const char *path)
{
    load_file(session->game, path);
    driver_repaint(session);
}

void driver_load_code(Session *session, const char *text)
{
    open_code(session->game, text);
    driver_repaint(session);
}

void driver_follow(Session *session, const char *link)
{
    RoomLink room;
    Error error = {0};
    if (text_holds_level_code(link))
        open_code(session->game, link);
    else if (link_read_room(link, &room, &error))
        open_room(session->game, (ClientOptions){.link = room});
    else
        toast_notice(&session->game->toast, &error);
    driver_repaint(session);
}

void driver_keep_place(Session *session)
{
    const Visit *visit = session->game->visit;
    if (visit && (visit->phase == ROOM_GATHERING || visit->phase == ROOM_OVER))
        driver_turn(session);
}

void driver_repaint(Session *session)
{
    send_window_event(session, SDL_WINDOWEVENT_EXPOSED);
}

void driver_leave_fullscreen(Session *session)
{
    Settings settings = profile_settings(session->game->profile);
    settings.fullscreen = false;
    game_set_settings(session->game, settings);
    driver_repaint(session);
}

void driver_save_again(Session *session)
{
    profile_save_again(session->game->profile);
}

void driver_pause(Session *session)
{
    send_window_event(session, SDL_WINDOWEVENT_FOCUS_LOST);
    driver_turn(session);
    profile_flush(session->game->profile);
}

void driver_close(Session *session)
{
    game_close_screens(session->game);
    profile_flush(session->game->profile);
}
