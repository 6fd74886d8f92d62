#ifndef TRANSPORT_DESKTOP_PAGES_H
#define TRANSPORT_DESKTOP_PAGES_H

/* A host's answers to plain HTTP: its health, and the browser's build. Private to this folder. */

#include <libwebsockets.h>

#include "net/server.h"

/* `site` may be NULL. Returns what the library's callback should. */
int pages_answer(struct lws *connection, const char *path, const char *site, const Server *server);

/* Until an answer is ended, a browser's next request on the connection goes unanswered. Returns
 * what the library's callback should. */
int pages_end_answer(struct lws *connection);

#endif
