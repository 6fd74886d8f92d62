/* Usage: crowd URL LEVEL ROOMS
 * Fills a server with duels, in which each player gives an order every second. It prints a line
 * once all have begun, and plays until it is ended. See tools/measure-server. */

#include <stdio.h>

#include "base/os.h"
#include "base/random.h"
#include "net/client.h"
#include "platform/window.h"
#include "store/record_file.h"
#include "transport/transport.h"

enum { MOST_JOINING = 10 };
static const double FRAME = 0.05;

typedef struct {
    Client *client;
    MatchRunner *match;
    Seat *seat;
    double next_order;
} Player;

typedef struct {
    Transport *transport;
    RoomLink server;
    Record *level;
    Random random;
    LIST(Player) players;
} Crowd;

static void open_room(Crowd *crowd)
{
    ClientOptions options = {.dialler = transport_dialler(crowd->transport),
                             .link = crowd->server,
                             .opens = true,
                             .starts_itself = true};
    options.link.room = token_create();
    for (int i = 0; i < 2; i++) {
        options.secret = token_create();
        Player player = {.client = client_create(options),
                         .next_order = clock_seconds() + random_between(&crowd->random, 0, 1)};
        client_offer(player.client, record_copy(crowd->level), false, &(Error){0});
        LIST_PUSH(&crowd->players, player);
    }
}

static void give_order(Player *player, Random *random)
{
    const Sim *sim = player->match->sim;
    int places = sim->level->vertices.count;
    for (int tries = 0; tries < 4 * places; tries++) {
        Order order = order_send(player->seat->tribe, random_below(random, places),
                                 random_below(random, places), 10);
        if (match_order_from(player->match, player->seat, order) == ACCEPTED)
            return;
    }
}

static void run_frame(Player *player, Random *random, double now, double seconds)
{
    client_update(player->client, now);
    if (!player->match && (player->match = client_take_match(player->client)))
        player->seat = match_join(player->match, client_me(player->client)->tribe);
    if (!player->match)
        return;
    match_advance(player->match, (float)seconds);
    match_collect_events(player->seat);
    if (now >= player->next_order) {
        player->next_order += 1;
        give_order(player, random);
    }
}

static void play(Crowd *crowd, int rooms)
{
    bool has_told = false;
    for (double last = clock_seconds(); !os_asked_to_end();) {
        double now = clock_seconds();
        int playing = 0;
        for (int i = 0; i < crowd->players.count; i++) {
            run_frame(&crowd->players.items[i], &crowd->random, now, now - last);
            playing += crowd->players.items[i].match != NULL;
        }
        last = now;
        while (crowd->players.count < MIN(2 * rooms, playing + 2 * MOST_JOINING))
            open_room(crowd);
        if (playing == 2 * rooms && !has_told)
            has_told = os_print_line("playing", &(Error){0});
        do
            transport_pump(crowd->transport, FRAME / 5);
        while (clock_seconds() < now + FRAME);
    }
}

int main(int argc, char **argv)
{
    os_defer_ending();
    Error error = {0};
    Crowd crowd = {.transport = transport_create(&error)};
    if (argc != 4)
        error_set(&error, "usage: crowd URL LEVEL ROOMS");
    else if (link_read(argv[1], &crowd.server, &error))
        crowd.level = record_file_read(argv[2], &(bool){false}, &error);
    if (!error_is_set(&error))
        play(&crowd, (int)strtol(argv[3], NULL, 10));
    for (int i = 0; i < crowd.players.count; i++) {
        client_free(crowd.players.items[i].client);
        match_free(crowd.players.items[i].match);
    }
    LIST_FREE(&crowd.players);
    record_free(crowd.level);
    transport_free(crowd.transport);
    fputs(error.message, stderr);
    return error_is_set(&error);
}
