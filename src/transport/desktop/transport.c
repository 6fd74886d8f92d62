#include "transport/transport.h"

#include "base/language.h"
#include "base/os/network.h"
#include "net/link.h"
#include "transport/desktop/sockets.h"

struct Transport {
    Sockets sockets;
};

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
    bool opened = sockets_open(&transport->sockets, &info, sockets_callback);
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
    Sockets *sockets = context;
    Socket *socket = sockets_add(sockets);
    RoomLink link;
    if (!link_read(url, &link, &(Error){0}))
        return socket->line;
    const char *authority = strstr(url, "//") + 2;
    const char *path = strchr(authority, '/');
    Phrase host = phrase("%.*s", (int)(path - authority), authority);
    struct lws_client_connect_info info = {.context = sockets->context,
                                           .address = link.host,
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
    return (Dialler){.dial = dial, .context = &transport->sockets};
}

void transport_pump(Transport *transport, double wait)
{
    sockets_pump(&transport->sockets, wait);
}
