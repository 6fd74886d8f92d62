/* Addresses, certificates and datagrams. */
#include "base/os/network.h"

#include <winsock2.h>

#include <wincrypt.h>
#include <ws2tcpip.h>

struct Datagrams {
    SOCKET handle;
};

/* Windows counts these calls, and each needs a WSACleanup. */
static void start_sockets(void)
{
    WSADATA unused;
    WSAStartup(MAKEWORD(2, 2), &unused);
}

Phrase os_local_address(void)
{
    start_sockets();
    const struct hostent *self = gethostbyname("");
    struct in_addr address = {.s_addr = htonl(INADDR_LOOPBACK)};
    if (self && self->h_addr_list[0])
        memcpy(&address, self->h_addr_list[0], sizeof address);
    Phrase text = phrase("%s", inet_ntoa(address));
    WSACleanup();
    return text;
}

void os_look_up(const char *name, AddressList *addresses)
{
    start_sockets();
    struct addrinfo *all = NULL;
    if (getaddrinfo(name, NULL, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &all) == 0) {
        for (const struct addrinfo *one = all; one; one = one->ai_next) {
            Phrase address = {0};
            if (getnameinfo(one->ai_addr, (socklen_t)one->ai_addrlen, address.text,
                            sizeof address.text, NULL, 0, NI_NUMERICHOST) == 0)
                LIST_PUSH(addresses, address);
        }
        freeaddrinfo(all);
    }
    WSACleanup();
}

/* Windows has no such limit to raise. */
void os_allow_sockets(int count)
{
    (void)count;
}

Bytes os_trusted_certificates(void)
{
    Bytes all = {0};
    HCERTSTORE store = CertOpenSystemStoreA(0, "ROOT");
    for (const CERT_CONTEXT *one = NULL;
         store && (one = CertEnumCertificatesInStore(store, one));) {
        DWORD size = 0;
        CryptBinaryToStringA(one->pbCertEncoded, one->cbCertEncoded, CRYPT_STRING_BASE64HEADER,
                             NULL, &size);
        char *text = NEW_ARRAY(char, size + 1);
        if (CryptBinaryToStringA(one->pbCertEncoded, one->cbCertEncoded, CRYPT_STRING_BASE64HEADER,
                                 text, &size))
            bytes_append(&all, text, strlen(text));
        free(text);
    }
    if (store)
        CertCloseStore(store, 0);
    return all;
}

Datagrams *os_datagrams_open(int port)
{
    start_sockets();
    Datagrams *datagrams = NEW(Datagrams);
    SOCKET handle = datagrams->handle = socket(AF_INET, SOCK_DGRAM, 0);
    const char yes = 1;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((u_short)port)};
    if (ioctlsocket(handle, (long)FIONBIO, &(u_long){1}) == 0 &&
        setsockopt(handle, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) == 0 &&
        setsockopt(handle, SOL_SOCKET, SO_BROADCAST, &yes, sizeof yes) == 0 &&
        bind(handle, (struct sockaddr *)&address, sizeof address) == 0)
        return datagrams;
    os_datagrams_close(datagrams);
    return NULL;
}

void os_datagrams_close(Datagrams *datagrams)
{
    if (!datagrams)
        return;
    closesocket(datagrams->handle);
    WSACleanup();
    free(datagrams);
}

void os_datagrams_broadcast(Datagrams *datagrams, int port, const char *text)
{
    struct sockaddr_in everyone = {.sin_family = AF_INET,
                                   .sin_port = htons((u_short)port),
                                   .sin_addr.s_addr = INADDR_BROADCAST};
    sendto(datagrams->handle, text, (int)strlen(text), 0, (struct sockaddr *)&everyone,
           sizeof everyone);
}

bool os_datagrams_receive(Datagrams *datagrams, Phrase *text, Phrase *sender)
{
    struct sockaddr_in from = {0};
    *text = (Phrase){0};
    int size = recvfrom(datagrams->handle, text->text, sizeof text->text - 1, 0,
                        (struct sockaddr *)&from, &(int){sizeof from});
    *sender = phrase("%s", inet_ntoa(from.sin_addr));
    return size >= 0;
}
