#ifndef NET_WIRE_H
#define NET_WIRE_H

/* The messages' JSON, which docs/network.md lists. Private to this folder. */

#include "net/line.h"
#include "net/link.h"
#include "net/parting.h"
#include "net/roster.h"
#include "net/signal.h"
#include "store/node.h"

enum {
    MOST_ROOM_VERTICES = 500,
    MOST_ROOM_EDGES = 2000,
    MOST_ROOM_ORDERS = 200000,
    MOST_ORDERS_AT_ONCE = 2000, /* A message holds no more, and nor does a tick of an offer. */
    MOST_TICKS_AT_ONCE = 4000,
    MILLISECONDS = 1000,
};

/* Returns a message's text, for the caller to free, and releases the value. */
char *wire_text(json_t *message);

/* Releases the value. The line may be NULL. */
void wire_send(Line *line, json_t *message);

/* Says why, and hangs up. */
void wire_part(Line *line, Parting parting);

/* Release the node's value. It has none, and the error is set, unless the text is an object. */
Node wire_parse(const char *text, Error *error);

Token wire_token(Node node);

/* Copies as much of a name as fits, and makes it printable. */
void wire_copy_name(char name[MOST_NAME_BYTES + 1], const char *text);

/* The orders are always packed. */
json_t *wire_from_record(const Record *record);

/* Returns the message that tells members of an offer, for the caller to free. */
char *wire_offer_news(const Record *offer);

/* Whether a room takes a record of this size. */
bool wire_record_fits(const Record *record);

json_t *wire_from_setting(TribeSetting setting);
TribeSetting wire_setting(Node node);
json_t *wire_from_roster(const Roster *roster);
Roster wire_roster(Node node);
json_t *wire_from_signal(Signal signal);
Signal wire_signal(const Node *message);

#endif
