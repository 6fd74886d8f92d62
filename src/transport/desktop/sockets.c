#include "transport/desktop/sockets.h"

#include "base/os/network.h"

enum { MOST_SOCKETS = 16384, HANDSHAKE_SECONDS = 5, CLOSING_SECONDS = 3, MOST_HEADER_BYTES = 8192 };

/* These are in seconds. */
static const double LONGEST_PUMP = 0.002, LONGEST_FAREWELL = 1, FAREWELL_STEP = 0.005;

double sockets_clock(void)
{
    return (double)lws_now_usecs() / LWS_US_PER_SEC;
}

bool sockets_open(Sockets *sockets, struct lws_context_creation_info *info,
                  lws_callback_function *callback)
{
    lws_set_log_level(0, NULL);
    /* The library sizes its tables by this limit, which may be far too low or far too high. */
    os_allow_sockets(MOST_SOCKETS);
    sockets->protocols[0] = (struct lws_protocols){.name = "vistulans", .callback = callback};
    info->protocols = sockets->protocols;
    info->user = sockets;
    sockets->are_clients = info->port == CONTEXT_PORT_NO_LISTEN;
    info->uid = info->gid = -1;
    info->timeout_secs = info->timeout_secs_ah_idle = HANDSHAKE_SECONDS;
    info->max_http_header_data = MOST_HEADER_BYTES;
    /* Otherwise it would send even local lines to the proxy that the environment names. */
    info->http_proxy_address = "";
    /* The library would leak if it made the vhost itself and could not listen. */
    info->options |= LWS_SERVER_OPTION_EXPLICIT_VHOSTS;
    sockets->context = lws_create_context(info);
    return sockets->context && lws_create_vhost(sockets->context, info);
}

Socket *sockets_add(Sockets *sockets, Line *line)
{
    Socket *socket = NEW(Socket);
    socket->line = line;
    LIST_PUSH(&sockets->sockets, socket);
    return socket;
}

static void free_socket(Socket *socket)
{
    line_cut(socket->line);
    LIST_FREE(&socket->arriving);
    free(socket);
}

static bool should_close(const Socket *socket)
{
    return socket->line->hung_up && !socket->awaits_close;
}

static bool receive(const Sockets *sockets, Socket *socket, const void *data, size_t size)
{
    Bytes *arriving = &socket->arriving;
    if ((size_t)arriving->count + size > (size_t)sockets->longest_message)
        return false;
    bytes_append(arriving, size > 0 ? data : "", size);
    if (!lws_is_final_fragment(socket->connection))
        return true;
    bool taken = line_deliver(socket->line, arriving->items, (size_t)arriving->count);
    LIST_FREE(arriving);
    return taken;
}

/* Returns false if the connection should close. */
static bool send_waiting(Sockets *sockets, Socket *socket)
{
    MessageQueue *outgoing = &socket->line->outgoing;
    socket->is_waiting_to_write = false;
    if (queue_bytes(outgoing) == 0 && should_close(socket)) {
        lws_close_reason(socket->connection, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        return false;
    }
    for (const char *text; (text = queue_take(outgoing));) {
        size_t size = strlen(text);
        sockets->leaving.count = LWS_PRE;
        bytes_append(&sockets->leaving, text, size);
        if (lws_write(socket->connection, (unsigned char *)sockets->leaving.items + LWS_PRE, size,
                      LWS_WRITE_TEXT) < 0)
            return false;
        if (queue_bytes(outgoing) > 0 && lws_send_pipe_choked(socket->connection))
            break;
    }
    return true;
}

int sockets_callback(struct lws *connection, enum lws_callback_reasons reason, void *unused,
                     void *data, size_t size)
{
    (void)unused;
    bool opens = reason == LWS_CALLBACK_CLIENT_ESTABLISHED;
    bool reads = reason == LWS_CALLBACK_RECEIVE || reason == LWS_CALLBACK_CLIENT_RECEIVE;
    bool writes =
        reason == LWS_CALLBACK_SERVER_WRITEABLE || reason == LWS_CALLBACK_CLIENT_WRITEABLE;
    bool ends = reason == LWS_CALLBACK_CLOSED || reason == LWS_CALLBACK_CLIENT_CLOSED ||
                reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR ||
                reason == LWS_CALLBACK_WSI_DESTROY;
    Socket *socket = opens || reads || writes || ends ? lws_get_opaque_user_data(connection) : NULL;
    if (!socket)
        return 0;
    Sockets *sockets = lws_context_user(lws_get_context(connection));
    sockets->was_busy = true;
    socket->is_open |= opens;
    if (ends) {
        lws_set_opaque_user_data(connection, NULL);
        socket->connection = NULL;
    }
    bool fails = (reads && !receive(sockets, socket, data, size)) ||
                 (writes && !send_waiting(sockets, socket));
    return fails ? -1 : 0;
}

/* A client that hangs up with messages still to send lets the server close first. Otherwise the
 * server might write to the closed connection, which resets it and loses those messages unread. */
static void tend_socket(const Sockets *sockets, Socket *socket)
{
    const Line *line = socket->line;
    if (line->hung_up && !socket->is_closing) {
        socket->is_closing = true;
        socket->awaits_close = sockets->are_clients && queue_bytes(&line->outgoing) > 0;
        lws_set_timeout(socket->connection, PENDING_TIMEOUT_CLOSE_SEND,
                        socket->is_open ? CLOSING_SECONDS : LWS_TO_KILL_ASYNC);
    }
    if (socket->is_open && !socket->is_waiting_to_write &&
        (should_close(socket) || queue_bytes(&line->outgoing) > 0)) {
        socket->is_waiting_to_write = true;
        lws_callback_on_writable(socket->connection);
    }
}

static void tend_sockets(Sockets *sockets)
{
    int kept = 0;
    for (int i = 0; i < sockets->sockets.count; i++) {
        Socket *socket = sockets->sockets.items[i];
        if (socket->connection) {
            tend_socket(sockets, socket);
            sockets->sockets.items[kept++] = socket;
        } else {
            free_socket(socket);
        }
    }
    sockets->sockets.count = kept;
}

/* The library waits until its next alarm. One that rang just before would leave it with none. */
static void ring_again(lws_sorted_usec_list_t *alarm)
{
    const Sockets *sockets = (const Sockets *)alarm;
    lws_sul_schedule(sockets->context, 0, alarm, ring_again, LWS_US_PER_MS);
}

void sockets_pump(Sockets *sockets, double wait)
{
    enum { WAIT = 0, DO_NOT_WAIT = -1 };
    tend_sockets(sockets);
    sockets->was_busy = false;
    /* It rounds a wait down to whole milliseconds. */
    lws_sul_schedule(sockets->context, 0, &sockets->alarm, ring_again,
                     (lws_usec_t)(wait * LWS_US_PER_SEC) + LWS_US_PER_MS);
    lws_service(sockets->context, wait > 0 ? WAIT : DO_NOT_WAIT);
    /* One round reads only a few kilobytes from each connection. */
    for (double end = sockets_clock() + LONGEST_PUMP; sockets->was_busy && sockets_clock() < end;) {
        sockets->was_busy = false;
        tend_sockets(sockets);
        lws_service(sockets->context, DO_NOT_WAIT);
    }
}

static bool has_last_words(const Sockets *sockets)
{
    for (int i = 0; i < sockets->sockets.count; i++)
        if (sockets->sockets.items[i]->is_open && sockets->sockets.items[i]->line->hung_up)
            return true;
    return false;
}

void sockets_close(Sockets *sockets)
{
    for (double end = sockets_clock() + LONGEST_FAREWELL;
         has_last_words(sockets) && sockets_clock() < end;)
        sockets_pump(sockets, FAREWELL_STEP);
    lws_sul_cancel(&sockets->alarm);
    if (sockets->context)
        lws_context_destroy(sockets->context);
    for (int i = 0; i < sockets->sockets.count; i++)
        free_socket(sockets->sockets.items[i]);
    LIST_FREE(&sockets->sockets);
    LIST_FREE(&sockets->leaving);
}
