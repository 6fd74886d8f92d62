/* Lines are carried by the page's own WebSockets, each of which it knows by a number. */

#include "transport/transport.h"

#include <string.h>

#include "base/list.h"
#include "web/page.h"

typedef struct {
    Line *line;
    int socket;
} Carrier;

struct Transport {
    LIST(Carrier) carriers;
};

Transport *transport_create(Error *error)
{
    (void)error;
    return NEW(Transport);
}

static Line *dial(void *context, const char *url)
{
    Transport *transport = context;
    Carrier carrier = {.line = line_create(), .socket = page_open_socket(url)};
    LIST_PUSH(&transport->carriers, carrier);
    return carrier.line;
}

Dialler transport_dialler(Transport *transport)
{
    return (Dialler){.dial = dial, .context = transport};
}

/* Returns whether the line lasts. */
static bool carry(Carrier carrier)
{
    for (const char *text; (text = queue_take(&carrier.line->outgoing));)
        page_send(carrier.socket, text);
    if (carrier.line->hung_up)
        return false;
    for (char *text; (text = page_receive(carrier.socket));) {
        size_t size = strlen(text);
        bool taken = size <= MOST_BYTES_TO_CLIENT && line_deliver(carrier.line, text, size);
        free(text);
        if (!taken)
            return false;
    }
    return !page_socket_has_closed(carrier.socket);
}

static void cut(Carrier carrier)
{
    page_close_socket(carrier.socket);
    line_cut(carrier.line);
}

void transport_pump(Transport *transport, double wait)
{
    (void)wait;
    for (int i = transport->carriers.count - 1; i >= 0; i--) {
        if (carry(transport->carriers.items[i]))
            continue;
        cut(transport->carriers.items[i]);
        LIST_REMOVE(&transport->carriers, i);
    }
}

void transport_free(Transport *transport)
{
    transport_pump(transport, 0);
    for (int i = 0; i < transport->carriers.count; i++)
        cut(transport->carriers.items[i]);
    LIST_FREE(&transport->carriers);
    free(transport);
}
