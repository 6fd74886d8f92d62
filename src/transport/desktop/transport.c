#include "transport/transport.h"

#include "base/jobs.h"
#include "base/language.h"
#include "base/number.h"
#include "base/os/network.h"
#include "net/link.h"
#include "transport/desktop/sockets.h"

static const double SECONDS_BETWEEN_LOOKS = 0.005;

/* A line that waits for its server's name to be looked up. */
typedef struct {
    Line *line;
    RoomLink link;
    Phrase url;
} Call;

struct Transport {
    Sockets sockets;
    LIST(Call) calls;

    /* A name's addresses are tried in turn. Once one has answered, it alone is redialled. */
    const Socket *newest;
    int tries;
    JobQueue *jobs;
    Job *lookup; /* It has the rest until it is idle. */
    Phrase name;
    AddressList addresses;
};

static bool look_up(void *context)
{
    Transport *transport = context;
    transport->addresses.count = 0;
    os_look_up(transport->name.text, &transport->addresses);
    return false;
}

static int callback(struct lws *connection, enum lws_callback_reasons reason, void *user,
                    void *data, size_t size)
{
    if (reason == LWS_CALLBACK_CLIENT_ESTABLISHED) {
        Transport *transport = lws_context_user(lws_get_context(connection));
        AddressList *addresses = &transport->addresses;
        if (lws_get_opaque_user_data(connection) == transport->newest) {
            addresses->items[0] = addresses->items[(transport->tries - 1) % addresses->count];
            addresses->count = 1;
        }
    }
    return sockets_callback(connection, reason, user, data, size);
}

Transport *transport_create(Error *error)
{
    Transport *transport = NEW(Transport);
    transport->jobs = job_queue_create(1);
    transport->lookup = job_create(transport->jobs, look_up, transport);
    transport->sockets.longest_message = MOST_BYTES_TO_CLIENT;
    Bytes trusted = os_trusted_certificates();
    /* The length of PEM counts its zero. */
    struct lws_context_creation_info info = {.port = CONTEXT_PORT_NO_LISTEN,
                                             .options = LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT,
                                             .client_ssl_ca_mem = trusted.items,
                                             .client_ssl_ca_mem_len =
                                                 trusted.items ? (unsigned)trusted.count + 1 : 0};
    bool opened = sockets_open(&transport->sockets, &info, callback);
    LIST_FREE(&trusted);
    if (opened)
        return transport;
    transport_free(transport);
    error_set(error, "%s", tr("The network cannot be used."));
    return NULL;
}

void transport_free(Transport *transport)
{
    if (!transport)
        return;
    sockets_close(&transport->sockets);
    job_free(transport->lookup);
    job_queue_free(transport->jobs);
    for (int i = 0; i < transport->calls.count; i++)
        line_cut(transport->calls.items[i].line);
    LIST_FREE(&transport->calls);
    LIST_FREE(&transport->addresses);
    free(transport);
}

static void open_line(Transport *transport, const Call *call)
{
    Sockets *sockets = &transport->sockets;
    Socket *socket = sockets_add(sockets, call->line);
    const AddressList *addresses = &transport->addresses;
    if (addresses->count == 0 || call->line->hung_up)
        return;
    transport->newest = socket;
    const char *authority = strstr(call->url.text, "//") + 2;
    const char *path = strchr(authority, '/');
    Phrase host = phrase("%.*s", (int)(path - authority), authority);
    struct lws_client_connect_info info = {
        .context = sockets->context,
        .address = addresses->items[transport->tries++ % addresses->count].text,
        .port = call->link.port,
        .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (call->link.secure ? LCCSCF_USE_SSL : 0),
        .path = path,
        .host = host.text,
        .alpn = "http/1.1",
        .local_protocol_name = sockets->protocols[0].name,
        .opaque_user_data = socket};
    socket->connection = lws_client_connect_via_info(&info);
}

static void place_calls(Transport *transport)
{
    while (transport->calls.count > 0 && job_is_idle(transport->lookup)) {
        const Call *call = transport->calls.items;
        if (strcmp(call->link.host, transport->name.text) != 0) {
            transport->name = phrase("%s", call->link.host);
            transport->newest = NULL;
            transport->tries = 0;
            job_wake(transport->lookup);
            return;
        }
        open_line(transport, call);
        LIST_REMOVE(&transport->calls, 0);
        /* A name that was not found is asked for again by the next call. */
        if (transport->addresses.count == 0)
            transport->name = (Phrase){0};
    }
}

static Line *dial(void *context, const char *url)
{
    Transport *transport = context;
    Call call = {.line = line_create(), .url = phrase("%s", url)};
    if (link_read(url, &call.link, &(Error){0}))
        LIST_PUSH(&transport->calls, call);
    else
        sockets_add(&transport->sockets, call.line); /* The next pump cuts it. */
    place_calls(transport);
    return call.line;
}

Dialler transport_dialler(Transport *transport)
{
    return (Dialler){.dial = dial, .context = transport};
}

void transport_pump(Transport *transport, double wait)
{
    place_calls(transport);
    sockets_pump(&transport->sockets,
                 transport->calls.count > 0 ? MIN(wait, SECONDS_BETWEEN_LOOKS) : wait);
}
