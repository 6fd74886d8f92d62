/* A page can neither listen on a port nor hear the local network. */
#include "base/language.h"
#include "transport/finder.h"
#include "transport/host.h"

static void *refuse(Error *error)
{
    error_set(error, "%s", tr("A browser cannot be a server."));
    return NULL;
}

bool host_is_possible(void)
{
    return false;
}

Host *host_start(HostOptions options, Error *error)
{
    (void)options;
    return refuse(error);
}

Finder *finder_create(Error *error)
{
    return refuse(error);
}

/* As there is never a host or a finder, the rest have nothing to do. */

bool host_stop(Host *host, Error *error)
{
    (void)host, (void)error;
    return true;
}

RoomLink host_link(const Host *host)
{
    (void)host;
    return (RoomLink){0};
}

void host_announce(Host *host, const Token *room, const char *title)
{
    (void)host, (void)room, (void)title;
}

void finder_free(Finder *finder)
{
    (void)finder;
}

const FoundRooms *finder_update(Finder *finder, double now)
{
    static const FoundRooms NONE = {0};
    (void)finder, (void)now;
    return &NONE;
}
