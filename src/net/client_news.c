/* Reads what a room sends. A server is trusted no more than a file is. */

#include <limits.h>
#include <math.h>

#include "net/client_state.h"
#include "store/packed_orders.h"
#include "store/record_file.h"

enum { MOST_SIGNALS = 64, MOST_MISMATCHES = 3, LONGEST_ROUND_TRIP = 30 };

void client_drop_line(Client *client)
{
    static const double FIRST_WAIT = 0.1, LONGEST_WAIT = 2;
    line_hang_up(client->line);
    client->line = NULL;
    client->greeted = client->caught_up = false;
    client->next_dial =
        client->now + fmin(FIRST_WAIT * client->failures * client->failures, LONGEST_WAIT);
    client->failures++;
    if (client->status.state == CLIENT_JOINED)
        client->status.state = CLIENT_REJOINING;
    if (client->match)
        mirror_lose_touch(client->match);
}

void client_drop_match(Client *client)
{
    if (client->match)
        mirror_end(client->match);
    match_free(client->match);
    client->match = NULL;
    client->round = 0;
    client->caught_up = false;
}

void client_part(Client *client, Parting parting)
{
    client_drop_line(client);
    client->status.state = CLIENT_PARTED;
    client->status.parting = parting;
    if (client->match)
        client->match->mirror->tick_rate = 0;
}

static void hear_parting(Client *client, const Node *message)
{
    Node why = node_field(message, "why");
    Parting parting = (Parting)node_choice(why, PARTING_NAMES);
    client_part(client, parting ? parting : PARTING_BAD_SERVER);
}

static void hear_offer(Client *client, const Node *message)
{
    Node node = node_field(message, "record");
    Record *record = record_from_json(&node);
    if (!record)
        return;
    if (!wire_record_fits(record))
        node_fail(&node, "too large");
    record_free(client->offered);
    client->offered = record;
    client->offers_seen++;
    free(client->offer_text);
    client->offer_text = NULL;
}

/* Takes the record. */
static void open_match(Client *client, Record *record, int tribe)
{
    for (int t = 0; t < record->level->tribe_count; t++)
        if (record->controls[t] == CONTROL_HUMAN && t != tribe)
            record->controls[t] = MINDER;
    client_drop_match(client);
    client->match = mirror_start(record);
    client->round = client->roster.round;
    client->tribe = tribe;
    client->match_taken = false;
}

static void follow_roster(Client *client)
{
    const Roster *roster = &client->roster;
    int tribe = client_me(client)->tribe;
    if (roster->phase == ROOM_GATHERING) {
        client_drop_match(client);
        return;
    }
    if (!client->match || roster->round != client->round || tribe != client->tribe ||
        roster->tribe_count != client->match->record->level->tribe_count) {
        /* A watcher who has taken a seat needs the same match from its start. */
        bool is_reseated = client->match && roster->round == client->round;
        open_match(client, roster_make_record(roster, client->offered), tribe);
        if (is_reseated)
            client_drop_line(client);
    }
    MatchRunner *match = client->match;
    match->paused = roster->paused_by != NOBODY;
    match->pacer.speed = roster->speed;
    match->record->difficulty = roster->difficulty;
    match->record->gentlest = roster->gentlest;
    match->mirror->tick_rate = roster_tick_rate(roster);
}

static void hear_roster(Client *client, const Node *message)
{
    Node node = node_field(message, "roster");
    Roster roster = wire_roster(node);
    int me = node_int(node_field(message, "you"), 1, INT_MAX);
    int tribes = client->offered ? client->offered->level->tribe_count : 0;
    if (!roster_member(&roster, me) || roster.tribe_count != tribes ||
        (tribes == 0 && roster.phase != ROOM_GATHERING))
        node_fail(&node, "it does not fit this member or this level");
    if (!node_ok(message))
        return;
    client->roster = roster;
    client->me = me;
    client->greeted = true;
    client->options.opens = false;
    client->failures = 0;
    client->status.state = CLIENT_JOINED;
    follow_roster(client);
}

static void hear_again(Client *client, const Node *message)
{
    (void)message;
    if (client->match)
        mirror_restart(client->match);
    client->caught_up = false;
}

static void fetch_match_again(Client *client)
{
    client->status.resyncs++;
    if (++client->mismatches == MOST_MISMATCHES) {
        client_part(client, PARTING_OTHER_RULES);
        return;
    }
    mirror_restart(client->match);
    client_drop_line(client);
}

static void hear_ticks(Client *client, const Node *message)
{
    MatchRunner *match = client->match;
    if (!match) {
        node_fail(message, "there is no match");
        return;
    }
    const Sim *sim = match->mirror->confirmed;
    int32_t tick = node_int(node_field(message, "to"), 0, sim->tick + MOST_TICKS_AT_ONCE);
    int settled = node_int_or(node_field(message, "settled"), 0, INT_MAX, 0);
    Node sum = node_field(message, "sum");
    uint64_t expected = sum.value ? node_checksum(sum) : 0;
    Node list = node_field(message, "orders");
    TimedOrderList orders = {0};
    if (list.value)
        packed_orders_from_json(&list, sim->level, &orders);
    if (orders.count > MOST_ORDERS_AT_ONCE || match->record->orders.count > 2 * MOST_ROOM_ORDERS)
        node_fail(&list, "too many");
    bool followed = node_ok(message) && mirror_follow(match, &orders, tick);
    LIST_FREE(&orders);
    if (!node_ok(message))
        return;
    if (!followed || (sum.value && sim_checksum(sim) != expected)) {
        fetch_match_again(client);
        return;
    }
    mirror_settle(match, settled);
    client->caught_up = sum.value != NULL;
    if (client->caught_up)
        client->mismatches = 0;
}

static void hear_signal(Client *client, const Node *message)
{
    Signal signal = wire_signal(message);
    if (!node_ok(message) || !roster_member(&client->roster, signal.from))
        return;
    if (client->signals.count == MOST_SIGNALS)
        LIST_REMOVE(&client->signals, 0);
    LIST_PUSH(&client->signals, signal);
}

/* The estimate rises faster than it falls, so that most orders arrive in time despite jitter. */
static void hear_echo(Client *client, const Node *message)
{
    double sent =
        (double)node_int64(node_field(message, "at"), INT64_MIN, INT64_MAX) / MILLISECONDS;
    double trip = CLAMP(client->now - sent, 0, LONGEST_ROUND_TRIP);
    double *estimate = &client->status.round_trip;
    if (sent + 1.0 / MILLISECONDS < client->woke)
        return;
    *estimate += (trip - *estimate) * (*estimate == 0 ? 1 : trip > *estimate ? 0.5 : 0.25);
}

void client_hear(Client *client, const char *text)
{
    static const char *const NAMES[] = {"ticks", "echo",  "signal",  "roster",
                                        "offer", "again", "parting", NULL};
    static void (*const HEAR[])(Client *, const Node *) = {
        hear_ticks, hear_echo, hear_signal, hear_roster, hear_offer, hear_again, hear_parting};
    _Static_assert(COUNT_OF(NAMES) == COUNT_OF(HEAR) + 1, "all news is heard");
    Error error = {0};
    Node message = wire_parse(text, &error);
    int kind = node_choice(node_field(&message, "is"), NAMES);
    if (node_ok(&message))
        HEAR[kind](client, &message);
    json_decref(message.value);
    if (error_is_set(&error))
        client_part(client, PARTING_BAD_SERVER);
}
