#include "net/client.h"

#include <math.h>

#include "net/client_state.h"
#include "net/rules_version.h"
#include "store/packed_orders.h"

/* These are in seconds. */
static const double TIME_TO_JOIN = 5, LONGEST_SILENCE = 15, LONGEST_FRAME = 0.5;
static const double BETWEEN_BEATS = 1, BETWEEN_POINTERS = 0.1;
static const double SPARE_LEAD = 0.05, LONGEST_LEAD = 1;

Client *client_create(ClientOptions options)
{
    Client *client = NEW(Client);
    wire_copy_name(client->name, options.name ? options.name : "");
    client->options = options;
    client->options.name = client->name;
    client->options.haste = options.haste > 0 ? options.haste : 1;
    client->rules = rules_version();
    client->roster = (Roster){.shared_tribe = NO_TRIBE, .speed = NORMAL_SPEED, .haste = 1};
    client->wanted_tribe = NO_TRIBE;
    return client;
}

static void ask(Client *client, json_t *message)
{
    wire_send(client->line, message);
}

static void leave(Client *client)
{
    ask(client, json_pack("{ss}", "is", "leave"));
    client_drop_line(client);
    client_drop_match(client);
    record_free(client->offered);
    client->offered = NULL;
}

void client_free(Client *client)
{
    if (!client)
        return;
    leave(client);
    free(client->offer_text);
    LIST_FREE(&client->signals);
    free(client);
}

static void send_offer(Client *client)
{
    if (!client->line || !client->offer_text)
        return;
    queue_add(&client->line->outgoing, client->offer_text, strlen(client->offer_text));
    if (client->wanted_tribe != NO_TRIBE)
        client_sit(client, client->wanted_tribe);
}

static void dial(Client *client)
{
    const ClientOptions *options = &client->options;
    const MatchRunner *match = client->match;
    client->line =
        options->dialler.dial(options->dialler.context, link_socket_url(&options->link).text);
    client->dialled = client->next_beat = client->now;
    ask(client,
        json_pack("{ss so ss ss ss sb sb sb sf si si si}", "is", "hello", "rules",
                  checksum_to_json(client->rules), "room", options->link.room.text, "secret",
                  options->secret.text, "name", client->name, "watches", options->watches, "opens",
                  options->opens, "starts_itself", options->starts_itself, "haste", options->haste,
                  "round", client->round, "orders", match ? match->record->orders.count : 0, "tick",
                  match ? match->mirror->confirmed->tick : 0));
    send_offer(client);
}

static void send_wishes(Client *client)
{
    Mirror *mirror = client->match->mirror;
    if (mirror->wishes_sent < mirror->wishes.count) {
        TimedOrderList fresh = {.items = mirror->wishes.items + mirror->wishes_sent,
                                .count = mirror->wishes.count - mirror->wishes_sent};
        ask(client, json_pack("{ss si so}", "is", "orders", "round", client->round, "orders",
                              packed_orders_to_json(&fresh)));
        mirror->wishes_sent = mirror->wishes.count;
    }
    MirrorRequests asked = mirror->requests;
    if (asked.paused != NOT_ASKED || asked.speed != NOT_ASKED || asked.difficulty != NOT_ASKED)
        ask(client, json_pack("{ss si si si}", "is", "time", "paused", asked.paused, "speed",
                              asked.speed, "difficulty", asked.difficulty));
    mirror->requests = NO_REQUESTS;
}

static void send_what_is_due(Client *client)
{
    if (client->match)
        send_wishes(client);
    if (client->pointer_moved && client->now >= client->next_pointer) {
        ask(client, wire_from_signal(client->pointer));
        client->pointer_moved = false;
        client->next_pointer = client->now + BETWEEN_POINTERS;
    }
    if (client->greeted && client->now >= client->next_beat) {
        ask(client,
            json_pack("{ss sI si}", "is", "beat", "at", (json_int_t)(client->now * MILLISECONDS),
                      "trip", (int)(client->status.round_trip * MILLISECONDS)));
        client->next_beat = client->now + BETWEEN_BEATS;
    }
}

static void read_news(Client *client)
{
    client->caught_up = false;
    for (const char *text; client->line && (text = queue_take(&client->line->incoming));) {
        client->heard = client->now;
        client_hear(client, text);
    }
    if (!client->caught_up)
        return;
    client->match->mirror->lead =
        fmin(client->status.round_trip + SPARE_LEAD / client->roster.haste, LONGEST_LEAD);
    mirror_show(client->match);
}

static void keep_line(Client *client)
{
    double quiet_since = fmax(client->heard, client->dialled);
    if (client->line && (client->line->cut || client->now - quiet_since > LONGEST_SILENCE))
        client_drop_line(client);
    if (client->line || client->status.state == CLIENT_PARTED)
        return;
    if (client->status.state == CLIENT_JOINING && client->status.silence > TIME_TO_JOIN)
        client_part(client, PARTING_UNREACHABLE);
    else if (client->now >= client->next_dial)
        dial(client);
}

void client_update(Client *client, double now)
{
    if (!client->has_clock || now - client->now > LONGEST_FRAME)
        client->heard = client->next_dial = client->woke = now;
    client->has_clock = true;
    client->now = now;
    /* The wishes go first, as the news may put the shown tick back. */
    send_what_is_due(client);
    read_news(client);
    client->status.silence = now - client->heard;
    keep_line(client);
}

ClientStatus client_status(const Client *client)
{
    return client->status;
}

const RoomLink *client_link(const Client *client)
{
    return &client->options.link;
}

const Roster *client_roster(const Client *client)
{
    return &client->roster;
}

const Member *client_me(const Client *client)
{
    return roster_member(&client->roster, client->me);
}

bool client_is_host(const Client *client)
{
    return client_me(client) == client->roster.members;
}

const Record *client_offered(const Client *client)
{
    /* A new level comes just before the roster that goes with it. */
    bool fits =
        client->offered && client->offered->level->tribe_count == client->roster.tribe_count;
    return fits ? client->offered : NULL;
}

int client_offers_seen(const Client *client)
{
    return client->offers_seen;
}

/* Takes the record. Returns NULL if it is too large. */
static char *offer_text(Record *record, bool co_op, Error *error)
{
    char *text = wire_text(
        json_pack("{ss sb so}", "is", "offer", "co_op", co_op, "record", wire_from_record(record)));
    bool fits = wire_record_fits(record) && strlen(text) <= MOST_BYTES_TO_SERVER;
    record_free(record);
    if (fits)
        return text;
    free(text);
    error_set(error, "%s", parting_explain(PARTING_TOO_LARGE));
    return NULL;
}

static void make_offer(Client *client, char *text, int wanted_tribe)
{
    free(client->offer_text);
    client->offer_text = text;
    client->wanted_tribe = wanted_tribe;
    send_offer(client);
}

bool client_offer(Client *client, Record *record, bool co_op, Error *error)
{
    char *text = offer_text(record, co_op, error);
    if (text)
        make_offer(client, text, NO_TRIBE);
    return text != NULL;
}

void client_set_tribe(Client *client, int tribe, TribeSetting setting)
{
    ask(client, json_pack("{ss si so}", "is", "tribe", "tribe", tribe, "setting",
                          wire_from_setting(setting)));
}

void client_sit(Client *client, int tribe)
{
    client->options.watches = tribe == NO_TRIBE;
    ask(client, json_pack("{ss si}", "is", "sit", "tribe", tribe));
}

void client_rename(Client *client, const char *name)
{
    wire_copy_name(client->name, name);
    ask(client, json_pack("{ss ss}", "is", "name", "name", client->name));
}

void client_set_ready(Client *client, bool ready)
{
    ask(client, json_pack("{ss sb}", "is", "ready", "ready", ready));
}

void client_start(Client *client)
{
    ask(client, json_pack("{ss}", "is", "start"));
}

void client_remove(Client *client, int member)
{
    ask(client, json_pack("{ss si}", "is", "remove", "member", member));
}

MatchRunner *client_take_match(Client *client)
{
    if (!client->match || client->match_taken || !client->match->mirror->in_step)
        return NULL;
    client->match_taken = true;
    return match_share(client->match);
}

bool client_host_again(Client *client, RoomLink link, Token secret, Error *error)
{
    if (!client->match)
        return error_set(error, "%s", parting_explain(PARTING_NO_ROOM));
    Record *record = record_copy(match_record(client->match));
    for (int t = 0; t < client->roster.tribe_count; t++)
        record->controls[t] = client->roster.tribes[t].control;
    char *text = offer_text(record, client->roster.shared_tribe != NO_TRIBE, error);
    if (!text)
        return false;
    leave(client);
    client->offers_seen++;
    client->options.link = link;
    client->options.secret = secret;
    client->options.opens = true;
    client->options.haste = client->roster.haste;
    client->roster.phase = ROOM_GATHERING;
    client->roster.member_count = client->roster.tribe_count = 0;
    client->status = (ClientStatus){.state = CLIENT_JOINING};
    client->has_clock = false;
    client->failures = 0;
    make_offer(client, text, client->tribe);
    return true;
}

void client_signal(Client *client, Signal signal)
{
    if (signal.kind != SIGNAL_POINTER) {
        ask(client, wire_from_signal(signal));
    } else if (client->roster.shared_tribe != NO_TRIBE &&
               point_distance(signal.at, client->pointer.at) > 0) {
        client->pointer = signal;
        client->pointer_moved = true;
    }
}

bool client_next_signal(Client *client, Signal *signal)
{
    if (client->signals.count == 0)
        return false;
    *signal = client->signals.items[0];
    LIST_REMOVE(&client->signals, 0);
    return true;
}
