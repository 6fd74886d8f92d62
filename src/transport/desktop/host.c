#include "transport/host.h"

#include <stdio.h>
#include <time.h>

#include "base/language.h"
#include "base/os/network.h"
#include "base/os/threads.h"
#include "net/server.h"
#include "transport/desktop/announcement.h"
#include "transport/desktop/pages.h"
#include "transport/desktop/sockets.h"

/* These are in seconds. */
static const double LONGEST_WAIT = 0.05, BETWEEN_ANNOUNCEMENTS = 1;

struct Host {
    Sockets sockets;
    Server *server;
    RoomLink link;
    char *site, *kept_rooms;
    Thread *thread;
    Datagrams *herald; /* It is opened for the first announcement. */
    double next_announcement;

    Monitor *monitor; /* It guards the rest. */
    bool stops;
    Phrase announcement;
};

bool host_is_possible(void)
{
    return true;
}

static double read_clock(void *context)
{
    (void)context;
    return sockets_clock();
}

static void write_log(void *context, const char *line)
{
    (void)context;
    char stamp[sizeof "2000-01-01T00:00:00Z"] = "";
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime(&now));
    fprintf(stderr, "%s %s\n", stamp, line);
    fflush(stderr);
}

static bool is_loopback(const char *address)
{
    static const char *const STARTS[] = {"127.", "::ffff:127."};
    for (int i = 0; i < COUNT_OF(STARTS); i++)
        if (strncmp(address, STARTS[i], strlen(STARTS[i])) == 0)
            return true;
    return strcmp(address, "::1") == 0;
}

/* A proxy on this machine is believed about whom it speaks for, which it names last. */
static void note_address(const Host *host, struct lws *connection, Line *line)
{
    Phrase peer = {0};
    lws_get_peer_simple(connection, peer.text, sizeof peer.text);
    if (!is_loopback(peer.text) && strcmp(peer.text, host->link.host) != 0) {
        text_copy_printable(line->address, sizeof line->address, peer.text);
        return;
    }
    int size = lws_hdr_total_length(connection, WSI_TOKEN_X_FORWARDED_FOR) + 1;
    char *forwarded = NEW_ARRAY(char, size);
    lws_hdr_copy(connection, forwarded, size, WSI_TOKEN_X_FORWARDED_FOR);
    const char *comma = strrchr(forwarded, ',');
    const char *last = comma ? comma + 1 : forwarded;
    text_copy_printable(line->address, sizeof line->address, last + strspn(last, " "));
    free(forwarded);
}

static int callback(struct lws *connection, enum lws_callback_reasons reason, void *user,
                    void *data, size_t size)
{
    if (reason == LWS_CALLBACK_HTTP_FILE_COMPLETION)
        return pages_end_answer(connection);
    if (reason != LWS_CALLBACK_HTTP && reason != LWS_CALLBACK_ESTABLISHED)
        return sockets_callback(connection, reason, user, data, size);
    Host *host = lws_context_user(lws_get_context(connection));
    if (!host->server)
        return -1;
    if (reason == LWS_CALLBACK_HTTP)
        return pages_answer(connection, data, host->site, host->server);
    Socket *socket = sockets_add(&host->sockets, line_create());
    socket->connection = connection;
    socket->is_open = true;
    lws_set_opaque_user_data(connection, socket);
    note_address(host, connection, socket->line);
    server_accept(host->server, socket->line);
    return 0;
}

static void announce(Host *host, const char *text)
{
    if (!text[0] || sockets_clock() < host->next_announcement)
        return;
    host->next_announcement = sockets_clock() + BETWEEN_ANNOUNCEMENTS;
    if (!host->herald)
        host->herald = os_datagrams_open(0);
    if (host->herald)
        os_datagrams_broadcast(host->herald, USUAL_PORT, text);
}

/* A round looks at every room and line, however few have news. A crowded server would never stop
 * making rounds, so it lets the news gather. One with a few rooms does not wait at all. */
static void let_news_gather(const Host *host)
{
    enum { LINES_A_MILLISECOND = 250, MOST_MILLISECONDS = 6 };
    int milliseconds = MIN(host->sockets.sockets.count / LINES_A_MILLISECOND, MOST_MILLISECONDS);
    if (milliseconds > 0)
        os_thread_sleep(milliseconds);
}

static void run(void *argument)
{
    Host *host = argument;
    for (bool stops = false; !stops;) {
        double wait = server_update(host->server);
        sockets_pump(&host->sockets, MIN(wait, LONGEST_WAIT));
        os_monitor_enter(host->monitor);
        stops = host->stops;
        Phrase announcement = host->announcement;
        os_monitor_leave(host->monitor);
        announce(host, announcement.text);
        let_news_gather(host);
    }
}

static bool listen_on(Host *host, const char *address, int port)
{
    bool is_v6 = strchr(address, ':');
    bool is_every = strcmp(address, EVERY_ADDRESS) == 0 || strcmp(address, "::") == 0;
    struct lws_context_creation_info info = {.iface = is_every ? NULL : address,
                                             .port = port,
                                             .options =
                                                 LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                                                 LWS_SERVER_OPTION_SKIP_SERVER_CANONICAL_NAME |
                                                 (is_v6 ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6)};
    host->sockets.longest_message = MOST_BYTES_TO_SERVER;
    if (!sockets_open(&host->sockets, &info, callback))
        return false;
    host->link = (RoomLink){
        .port = lws_get_vhost_listen_port(lws_get_vhost_by_name(host->sockets.context, "default")),
        .folder = "/"};
    text_copy_printable(host->link.host, sizeof host->link.host,
                        is_every ? os_local_address().text : address);
    return true;
}

static void free_host(Host *host)
{
    if (host->server)
        server_free(host->server);
    host->server = NULL;
    sockets_close(&host->sockets);
    os_datagrams_close(host->herald);
    os_monitor_free(host->monitor);
    free(host->site);
    free(host->kept_rooms);
    free(host);
}

Host *host_start(HostOptions options, Error *error)
{
    Host *host = NEW(Host);
    host->monitor = os_monitor_create();
    host->site = text_copy(options.site);
    bool is_local = !options.address || strcmp(options.address, "localhost") == 0;
    const char *address = is_local ? "127.0.0.1" : options.address;
    if (listen_on(host, address, options.port)) {
        host->server = server_create((ServerOptions){.clock = read_clock,
                                                     .log = options.logs ? write_log : NULL,
                                                     .has_thread = true,
                                                     .private_rooms = options.private_rooms});
        /* Servers that share a folder have different ports. */
        if (options.keep_in) {
            host->kept_rooms = text_format("%s/rooms-%d", options.keep_in, host->link.port);
            server_restore(host->server, host->kept_rooms);
        }
        host->thread = os_thread_start(run, host);
    }
    if (host->thread)
        return host;
    error_set(error,
              tr("Cannot listen on %s, port %d. The address may be wrong, or the port in use."),
              address, options.port);
    free_host(host);
    return NULL;
}

bool host_stop(Host *host, Error *error)
{
    os_monitor_enter(host->monitor);
    host->stops = true;
    os_monitor_leave(host->monitor);
    os_thread_join(host->thread);
    bool kept = !host->kept_rooms || server_keep(host->server, host->kept_rooms, error);
    free_host(host);
    return kept;
}

RoomLink host_link(const Host *host)
{
    return host->link;
}

void host_announce(Host *host, const Token *room, const char *title)
{
    os_monitor_enter(host->monitor);
    host->announcement = room ? announcement_write(host->link.port, room, title) : (Phrase){0};
    os_monitor_leave(host->monitor);
}
