#include "transport/transport.h"

#include "base/language.h"
#include "base/os/network.h"
#include "net/link.h"
#include "transport/desktop/sockets.h"

struct Transport {
    Sockets sockets;

    /* Looking a name up blocks, and with the network down it blocks for seconds. So a line is
     * redialled at the address where that name last answered. */
    Phrase name, address;
    const Socket *newest;
};

static int callback(struct lws *connection, enum lws_callback_reasons reason, void *user,
                    void *data, size_t size)
{
    if (reason == LWS_CALLBACK_CLIENT_ESTABLISHED) {
        Transport *transport = lws_context_user(lws_get_context(connection));
        if (lws_get_opaque_user_data(connection) == transport->newest)
            lws_get_peer_simple(connection, transport->address.text,
                                sizeof transport->address.text);
    }
    return sockets_callback(connection, reason, user, data, size);
}

Transport *transport_create(Error *error)
{
    Transport *transport = NEW(Transport);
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
    free(transport);
}

static Line *dial(void *context, const char *url)
{
    Transport *transport = context;
    Sockets *sockets = &transport->sockets;
    Socket *socket = sockets_add(sockets);
    RoomLink link;
    if (!link_read(url, &link, &(Error){0}))
        return socket->line;
    if (strcmp(link.host, transport->name.text) != 0)
        transport->name = transport->address = phrase("%s", link.host);
    transport->newest = socket;
    const char *authority = strstr(url, "//") + 2;
    const char *path = strchr(authority, '/');
    Phrase host = phrase("%.*s", (int)(path - authority), authority);
    struct lws_client_connect_info info = {.context = sockets->context,
                                           .address = transport->address.text,
                                           .port = link.port,
                                           .ssl_connection = LCCSCF_HTTP_NO_FOLLOW_REDIRECT |
                                                             (link.secure ? LCCSCF_USE_SSL : 0),
                                           .path = path,
                                           .host = host.text,
                                           .alpn = "http/1.1",
                                           .local_protocol_name = sockets->protocols[0].name,
                                           .opaque_user_data = socket};
    socket->connection = lws_client_connect_via_info(&info);
    return socket->line;
}

Dialler transport_dialler(Transport *transport)
{
    return (Dialler){.dial = dial, .context = transport};
}

void transport_pump(Transport *transport, double wait)
{
    sockets_pump(&transport->sockets, wait);
}
