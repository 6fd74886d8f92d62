#ifndef SCREENS_TOGETHER_VISIT_H
#define SCREENS_TOGETHER_VISIT_H

/* A Visit is the game's stay in one room, through its lobby and all its matches. It is kept in
 * `game->visit`, takes the player to whichever screen the room has come to, and lasts as long as
 * any screen is marked `in_room`. */

#include "net/ticket.h"
#include "screens/screen.h"
#include "screens/together/chatter.h"
#include "transport/host.h"
#include "transport/transport.h"

struct Visit {
    Client *client;
    Transport *transport; /* It is NULL where the game has no sockets. */
    Host *host;           /* It is NULL unless the room's server runs in this game. */
    Ticket ticket;
    Chatter chatter;
    bool guessed_server; /* Whatever served the page was taken for a server, and may be none. */
    bool lacks_page;     /* `host` has no browser's build to give out. */
    bool in_match;
    float seconds_unheard; /* The time that a tab spent hidden does not count. */

    RoomPhase phase;
    double phase_began;

    /* The host's choice of a skirmish map: see offers.h. */
    MapRecipe recipe;
    bool offers_recipe;
    int offers_awaited;
};

/* Whether there is anywhere to open a room: a server in the settings, the page's, or this game. */
bool visit_can_host(const Game *game);

/* Both leave any other room, and ask for the lobby. If they cannot, they tell the player why and
 * return false. The options need only a link, and with no name they take the player's. */
bool visit_host(Game *game);
bool visit_join(Game *game, ClientOptions options);

/* Reads a link as link_read does, but fails if it names no room. */
bool link_read_room(const char *text, RoomLink *link, Error *error);

/* Opens a new room for the match as it stands, and asks for its lobby. */
void visit_host_again(Game *game);

/* Leaves the room, and closes it if its server runs here. The visit may be NULL. */
void visit_free(Visit *visit);

/* The game calls these before and after every frame, with the seconds that it has run. The first
 * hears the room and follows it. The second sends what the frame has asked for. */
void visit_listen(Game *game, double now);
void visit_speak(Game *game, double now);

/* Tells the room and the local network what the settings now say. */
void visit_apply_settings(Game *game);

/* Draws a warning around this point while the room cannot be heard. Returns whether it did. */
bool visit_draw_trouble(const Visit *visit, Ui *ui, vec2s centre);

#endif
