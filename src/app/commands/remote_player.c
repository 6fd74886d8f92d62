#include "app/commands/remote_player.h"

#include "app/command.h"
#include "app/commands/bot_pipe.h"
#include "base/os.h"
#include "match/mirror.h"
#include "net/ticket.h"
#include "platform/window.h"
#include "store/player/saves.h"
#include "store/state_json.h"
#include "transport/transport.h"

/* These are in seconds. */
static const double LONGEST_WAIT = 0.05, SHORTEST_WAIT = 0.002, LONGEST_CATCH_UP = 0.25;
static const double BETWEEN_READIES = 0.5, PATIENCE = 60;

typedef struct {
    RemotePlayerOptions options;
    Transport *transport;
    Client *client;
    double now, next_ready;
    bool owes_link;

    MatchRunner *match;
    Seat *seat;
    Ids ids;
    int32_t next_turn; /* It has had its say on every tick before this. */
    OrderList orders;
} RemotePlayer;

static void take_turn(RemotePlayer *player, Error *error)
{
    MatchRunner *match = player->match;
    const Sim *sim = match->sim;
    int tribe = player->seat->tribe;
    if (sim->tick < player->next_turn || sim->finished || !match->mirror->in_step)
        return;
    player->orders.count = 0;
    if (player->options.control == CONTROL_HUMAN) {
        player->next_turn = (sim->tick / BOT_PERIOD_TICKS + 1) * BOT_PERIOD_TICKS;
        bot_pipe_exchange(match, &player->ids, tribe, &player->orders, error);
    } else {
        player->next_turn = sim->tick + 1;
        Opponent opponent =
            fair_opponent(tribe, player->options.control, (uint64_t)match->record->seed);
        ai_decide(match->ai, sim, opponent, &player->orders);
    }
    for (int i = 0; i < player->orders.count; i++)
        match_order_from(match, player->seat, player->orders.items[i]);
    match_collect_events(player->seat);
}

/* Time passes in steps too short to skip a tick, as an opponent thinks only on certain ones. */
static void play_for(RemotePlayer *player, double seconds, Error *error)
{
    double rate = player->match->mirror->tick_rate;
    int steps = 1 + (int)(2 * seconds * rate);
    for (int i = 0; i < steps && !error_is_set(error); i++) {
        match_advance(player->match, (float)(seconds / steps));
        take_turn(player, error);
    }
}

static void wait_in_lobby(RemotePlayer *player, Error *error)
{
    Client *client = player->client;
    const Member *me = client_me(client);
    if (!me || !client_offered(client))
        return;
    if (me->tribe == NO_TRIBE) {
        error_set(error, "the room has no free seat");
        return;
    }
    if (player->owes_link)
        command_print_link(client_link(client), error);
    player->owes_link = false;
    if (!me->ready && client_roster(client)->phase == ROOM_GATHERING &&
        player->now >= player->next_ready) {
        client_set_ready(client, true);
        player->next_ready = player->now + BETWEEN_READIES;
    }
    player->match = client_take_match(client);
    if (player->match) {
        player->seat = match_join(player->match, me->tribe);
        player->ids = ids_of_level(player->match->record->level);
    }
}

/* The client ends a match's mirror when the room has moved on to another. */
static bool is_done(const RemotePlayer *player)
{
    const MatchRunner *match = player->match;
    return match &&
           (!match->mirror || (match->mirror->confirmed->finished && match->mirror->in_step));
}

static void play(RemotePlayer *player, Error *error)
{
    player->now = clock_seconds();
    while (!error_is_set(error) && !os_was_interrupted()) {
        double before = player->now;
        player->now = clock_seconds();
        client_update(player->client, player->now);
        if (is_done(player))
            return;
        ClientStatus status = client_status(player->client);
        if (status.state == CLIENT_PARTED || status.silence > PATIENCE)
            error_set(error, "%s",
                      parting_explain(status.parting ? status.parting : PARTING_UNREACHABLE));
        else if (player->match)
            play_for(player, MIN(player->now - before, LONGEST_CATCH_UP), error);
        else
            wait_in_lobby(player, error);
        double rate = roster_tick_rate(client_roster(player->client));
        bool has_orders = player->match &&
                          player->match->mirror->wishes.count > player->match->mirror->wishes_sent;
        double wait = rate > 0 ? CLAMP(1 / rate, SHORTEST_WAIT, LONGEST_WAIT) : LONGEST_WAIT;
        transport_pump(player->transport, has_orders ? 0 : wait);
    }
}

void remote_player_run(RemotePlayerOptions options, Error *error)
{
    RemotePlayer player = {
        .options = options, .transport = transport_create(error), .owes_link = options.offer};
    if (!player.transport) {
        record_free(options.offer);
        return;
    }
    char *folder = os_player_folder();
    Ticket ticket = ticket_take(folder, &options.client.link.room);
    free(folder);
    options.client.dialler = transport_dialler(player.transport);
    options.client.secret = ticket.secret;
    player.client = client_create(options.client);
    os_catch_interruptions();
    if (!options.offer || client_offer(player.client, options.offer, options.co_op, error))
        play(&player, error);
    client_free(player.client);
    transport_free(player.transport);
    ticket_release(&ticket);

    if (player.match) {
        command_report_match(player.match, options.record_path, error);
        ids_free(&player.ids);
    } else if (os_was_interrupted()) {
        error_set(error, "stopped by a signal before the match began");
    }
    LIST_FREE(&player.orders);
    match_free(player.match);
}
