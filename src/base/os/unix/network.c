/* Addresses and datagrams. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "base/os/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/number.h"

struct Datagrams {
    int handle;
};

static bool is_local_network(const struct ifaddrs *interface)
{
    const unsigned wanted = IFF_UP | IFF_RUNNING | IFF_BROADCAST;
    return interface->ifa_addr && interface->ifa_addr->sa_family == AF_INET &&
           interface->ifa_broadaddr && (interface->ifa_flags & wanted) == wanted;
}

static Phrase address_text(const void *address)
{
    struct sockaddr_in copy;
    memcpy(&copy, address, sizeof copy);
    Phrase text = {0};
    inet_ntop(AF_INET, &copy.sin_addr, text.text, sizeof text.text);
    return text;
}

Phrase os_local_address(void)
{
    struct ifaddrs *all = NULL;
    getifaddrs(&all);
    const struct ifaddrs *found = all;
    while (found && !is_local_network(found))
        found = found->ifa_next;
    Phrase address = found ? address_text(found->ifa_addr) : phrase("127.0.0.1");
    freeifaddrs(all);
    return address;
}

void os_look_up(const char *name, AddressList *addresses)
{
    struct addrinfo *all = NULL;
    if (getaddrinfo(name, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &all) == 0) {
        for (const struct addrinfo *one = all; one; one = one->ai_next) {
            Phrase address = {0};
            if (getnameinfo(one->ai_addr, one->ai_addrlen, address.text, sizeof address.text, NULL,
                            0, NI_NUMERICHOST) == 0)
                LIST_PUSH(addresses, address);
        }
        freeaddrinfo(all);
    }
}

void os_allow_sockets(int count)
{
    struct rlimit limit = {0};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    limit.rlim_cur = MIN((rlim_t)count, limit.rlim_max);
    setrlimit(RLIMIT_NOFILE, &limit);
}

Bytes os_trusted_certificates(void)
{
    return (Bytes){0};
}

Datagrams *os_datagrams_open(int port)
{
    Datagrams *datagrams = NEW(Datagrams);
    int handle = datagrams->handle = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const int yes = 1;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    if (handle >= 0 && setsockopt(handle, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
        setsockopt(handle, SOL_SOCKET, SO_BROADCAST, &yes, sizeof yes) == 0 &&
        bind(handle, (struct sockaddr *)&address, sizeof address) == 0)
        return datagrams;
    os_datagrams_close(datagrams);
    return NULL;
}

void os_datagrams_close(Datagrams *datagrams)
{
    if (datagrams && datagrams->handle >= 0)
        close(datagrams->handle);
    free(datagrams);
}

void os_datagrams_broadcast(Datagrams *datagrams, int port, const char *text)
{
    struct ifaddrs *all = NULL;
    getifaddrs(&all);
    for (const struct ifaddrs *interface = all; interface; interface = interface->ifa_next) {
        if (!is_local_network(interface))
            continue;
        struct sockaddr_in everyone;
        memcpy(&everyone, interface->ifa_broadaddr, sizeof everyone);
        everyone.sin_port = htons((uint16_t)port);
        sendto(datagrams->handle, text, strlen(text), 0, (struct sockaddr *)&everyone,
               sizeof everyone);
    }
    freeifaddrs(all);
}

bool os_datagrams_receive(Datagrams *datagrams, Phrase *text, Phrase *sender)
{
    struct sockaddr_in from = {0};
    *text = (Phrase){0};
    bool came = recvfrom(datagrams->handle, text->text, sizeof text->text - 1, 0,
                         (struct sockaddr *)&from, &(socklen_t){sizeof from}) >= 0;
    *sender = address_text(&from);
    return came;
}
