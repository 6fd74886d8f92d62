#ifndef NET_LINK_H
#define NET_LINK_H

/* A room's link is its server's address and its name, as in http://192.0.2.7:7420/#NAME. In a
 * browser it opens the server's own copy of the game. */

#include "base/error.h"

enum { TOKEN_LENGTH = 20, USUAL_PORT = 7420 };

/* A room's name or a seat's secret: 100 random bits, as letters and digits. */
typedef struct {
    char text[TOKEN_LENGTH + 1];
} Token;

Token token_create(void);

/* Returns false, and leaves the token alone, if the text is not one. */
bool token_read(const char *text, Token *token);

/* This takes as long wherever they differ. */
bool token_equal(const Token *a, const Token *b);

typedef struct {
    bool secure;
    char host[256]; /* An IPv6 address has no brackets here. */
    int port;
    char folder[256]; /* It starts and ends with a slash. */
    Token room;       /* It is empty in the address of a server. */
} RoomLink;

/* Reads a link or a server's address, ignoring spaces and punctuation around it. It may start with
 * http, https, ws or wss. With none of them it is plain HTTP, on USUAL_PORT unless it names
 * another, except that a room's link with no port is HTTPS. */
bool link_read(const char *text, RoomLink *link, Error *error);

/* What people pass on. With no room, it is the server's address. */
Phrase link_text(const RoomLink *link);

/* What a client dials. */
Phrase link_socket_url(const RoomLink *link);

#endif
