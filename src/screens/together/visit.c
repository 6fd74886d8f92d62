#include "screens/together/visit.h"

#include <inttypes.h>

#include "base/language.h"
#include "base/random.h"
#include "ui/panel.h"

/* No event tells the loop that a message has come, so a still screen looks this often. */
#define LISTENING_SECONDS 0.05F

/* Even an idle room answers more often than this. */
#define USUAL_SILENCE_SECONDS 2.0
#define WORRYING_SECONDS 1.0F

static NetworkSettings settings_of(const Game *game)
{
    return profile_settings(game->profile).network;
}

void visit_free(Visit *visit)
{
    if (!visit)
        return;
    client_free(visit->client);
    ticket_release(&visit->ticket);
    if (visit->transport)
        transport_free(visit->transport);
    if (visit->host)
        host_stop(visit->host, &(Error){0}); /* It keeps no rooms, so it cannot fail. */
    free(visit);
}

static Visit *create(const Game *game, Error *error)
{
    Visit *visit = NEW(Visit);
    if (game->reach.has_sockets)
        visit->transport = transport_create(error);
    else if (!game->reach.dialler.dial)
        error_set(error, "%s", parting_explain(PARTING_UNREACHABLE));
    return visit;
}

/* Where to host */

bool visit_can_host(const Game *game)
{
    return settings_of(game).server[0] || game->reach.page_server.host[0] ||
           (game->reach.has_sockets && host_is_possible());
}

/* A firewall is most easily opened for one port, but any will do if another game has that one. */
static Host *start_own_server(Visit *visit, const Game *game, Error *error)
{
    char *site = host_find_site(game->ui.canvas->folder);
    HostOptions options = {
        .address = EVERY_ADDRESS, .port = USUAL_PORT, .site = site, .private_rooms = true};
    Host *host = host_start(options, &(Error){0});
    options.port = 0;
    host = host ? host : host_start(options, error);
    visit->lacks_page = !site;
    free(site);
    return host;
}

static bool name_new_room(Visit *visit, const Game *game, RoomLink *link, Error *error)
{
    NetworkSettings settings = settings_of(game);
    if (settings.server[0]) {
        if (!link_read(settings.server, link, error))
            return error_prefix(error, tr("Server"));
    } else if (game->reach.page_server.host[0]) {
        *link = game->reach.page_server;
        visit->guessed_server = true;
    } else {
        visit->host = visit->host ? visit->host : start_own_server(visit, game, error);
        if (!visit->host)
            return false;
        *link = host_link(visit->host);
    }
    link->room = token_create();
    return true;
}

/* Coming in */

static void remember_link(Game *game, const RoomLink *link)
{
    Settings settings = profile_settings(game->profile);
    SDL_strlcpy(settings.network.last_link, link_text(link).text, ADDRESS_BYTES);
    profile_set_settings(game->profile, settings);
}

static bool enter(Game *game, Visit *visit, ClientOptions options, const Error *error)
{
    if (error_is_set(error)) {
        toast_notice(&game->toast, error);
        visit_free(visit);
        return false;
    }
    visit_free(game->visit);
    game->visit = visit;
    NetworkSettings settings = settings_of(game);
    visit->ticket = ticket_take(profile_folder(game->profile), &options.link.room);
    options.secret = visit->ticket.secret;
    options.name = options.name ? options.name : settings.name;
    options.dialler = visit->transport ? transport_dialler(visit->transport) : game->reach.dialler;
    visit->client = client_create(options);
    remember_link(game, &options.link);
    game_go(game, (Destination){.to = SCREEN_LOBBY});
    return true;
}

bool link_read_room(const char *text, RoomLink *link, Error *error)
{
    if (!link_read(text, link, error))
        return false;
    return link->room.text[0] ||
           error_set(error, "%s",
                     tr("That is a server's address. Ask the host for the whole link."));
}

bool visit_join(Game *game, ClientOptions options)
{
    Error error = {0};
    return enter(game, create(game, &error), options, &error);
}

static void announce(const Game *game)
{
    const Visit *visit = game->visit;
    NetworkSettings settings = settings_of(game);
    if (visit->host)
        host_announce(visit->host, settings.announces ? &client_link(visit->client)->room : NULL,
                      settings.name);
}

bool visit_host(Game *game)
{
    Error error = {0};
    ClientOptions options = {.opens = true};
    Visit *visit = create(game, &error);
    if (!error_is_set(&error))
        name_new_room(visit, game, &options.link, &error);
    if (!enter(game, visit, options, &error))
        return false;
    announce(game);
    return true;
}

static void return_to_lobby(Game *game)
{
    game->visit->in_match = false;
    game_go(game, (Destination){.to = SCREEN_HOME});
    game_go(game, (Destination){.to = SCREEN_LOBBY});
}

void visit_host_again(Game *game)
{
    Visit *visit = game->visit;
    Error error = {0};
    RoomLink link;
    if (name_new_room(visit, game, &link, &error)) {
        ticket_release(&visit->ticket);
        visit->ticket = ticket_take(profile_folder(game->profile), &link.room);
        client_host_again(visit->client, link, visit->ticket.secret, &error);
    }
    if (error_is_set(&error)) {
        toast_notice(&game->toast, &error);
        return;
    }
    visit->offers_recipe = false;
    visit->chatter = (Chatter){0};
    remember_link(game, &link);
    announce(game);
    return_to_lobby(game);
}

void visit_apply_settings(Game *game)
{
    if (!game->visit)
        return;
    client_rename(game->visit->client, settings_of(game).name);
    announce(game);
}

/* Following the room */

/* A player who comes back to a match replaces their replay of it. The name hides the room's. */
static SaveSlot slot_for_round(const Visit *visit)
{
    uint64_t round = (uint64_t)client_roster(visit->client)->round;
    uint64_t key = hash_text(round, visit->ticket.secret.text);
    return (SaveSlot){.file = phrase("together-%016" PRIx64 ".json", key)};
}

/* Partners hear a story with time stopped. Rivals, and a rematch, go straight to the map. */
static void open_match(Game *game, MatchRunner *match)
{
    Visit *visit = game->visit;
    const Level *level = match->record->level;
    bool tells_story = !visit->in_match && (level->briefing || level->opening.count > 0) &&
                       match_version(match) == 0 && record_player(match->record) != NO_TRIBE &&
                       roster_is_cooperative(client_roster(visit->client));
    if (tells_story)
        match_set_paused(match, true);
    visit->in_match = true;
    chatter_clear_map(&visit->chatter);
    MatchOptions options = {.slot = slot_for_round(visit),
                            .together = true,
                            .no_lessons = true,
                            .restarted = !tells_story};
    game_go(game, (Destination){.to = SCREEN_MATCH, .match = match, .options = options});
}

static void exchange(Visit *visit, double now)
{
    if (visit->transport)
        transport_pump(visit->transport, 0);
    client_update(visit->client, now);
    if (visit->transport)
        transport_pump(visit->transport, 0);
}

static void follow_room(Game *game, double now)
{
    Visit *visit = game->visit;
    RoomPhase phase = client_roster(visit->client)->phase;
    visit->phase_began = phase == visit->phase ? visit->phase_began : now;
    visit->phase = phase;
    MatchRunner *match = client_take_match(visit->client);
    if (match)
        open_match(game, match);
    else if (visit->in_match && phase == ROOM_GATHERING)
        return_to_lobby(game);
}

/* Ends a visit that no screen shows. Returns whether there still is one. */
static bool stays(Game *game)
{
    for (int i = 0; game->visit && i < game->screens.count; i++)
        if (game->screens.items[i]->in_room)
            return true;
    visit_free(game->visit);
    game->visit = NULL;
    return false;
}

void visit_listen(Game *game, double now)
{
    if (!stays(game))
        return;
    Visit *visit = game->visit;
    exchange(visit, now);
    bool heard = client_status(visit->client).silence < USUAL_SILENCE_SECONDS;
    visit->seconds_unheard = heard ? 0 : visit->seconds_unheard + game->ui.delta;
    chatter_listen(&visit->chatter, visit->client, &game->ui, now);
    follow_room(game, now);
}

void visit_speak(Game *game, double now)
{
    if (!stays(game))
        return;
    exchange(game->visit, now);
    ui_wake_in(&game->ui, LISTENING_SECONDS);
}

bool visit_draw_trouble(const Visit *visit, Ui *ui, vec2s centre)
{
    enum { TEXT_SIZE = 19 };
    bool troubled = client_status(visit->client).state == CLIENT_REJOINING ||
                    visit->seconds_unheard > WORRYING_SECONDS;
    if (troubled)
        ui_caption(ui, centre, tr("The line is down. Trying to get back…"), TEXT_SIZE, COLOUR_BAD);
    return troubled;
}
