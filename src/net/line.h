#ifndef NET_LINE_H
#define NET_LINE_H

/* A Line is one connection, seen as two queues of text messages. Its user, a client or a server,
 * holds one end. Its carrier, a socket or a test, holds the other and moves the messages. The line
 * is freed when both have let go. */

#include <stdbool.h>

#include "base/bytes.h"

/* A server takes no message longer than the first, and a client none longer than the second. */
enum { MOST_BYTES_TO_SERVER = 512 << 10, MOST_BYTES_TO_CLIENT = 1 << 20 };

typedef struct {
    Bytes text; /* Each message ends with a zero. */
    int first;  /* The oldest starts here. */
} MessageQueue;

/* Both return the oldest message, which lasts until the next is added, or NULL if there is none. */
const char *queue_peek(const MessageQueue *queue);
const char *queue_take(MessageQueue *queue);
void queue_add(MessageQueue *queue, const char *text, size_t size);

static inline int queue_bytes(const MessageQueue *queue)
{
    return queue->text.count - queue->first;
}

enum { MOST_ADDRESS_BYTES = 64 };

typedef struct {
    MessageQueue incoming, outgoing;
    char address[MOST_ADDRESS_BYTES]; /* A server limits each address. It is empty for its own. */
    bool hung_up;                     /* The user has let go. What is outgoing is still sent. */
    bool cut;                         /* The carrier has let go. What came can still be read. */
} Line;

Line *line_create(void);

/* The user lets go. The line may be NULL. */
void line_hang_up(Line *line);

/* The carrier hands over one whole message. If this returns false, the message holds a zero or far
 * too much is unread, and the carrier must cut the line. */
bool line_deliver(Line *line, const char *text, size_t size);

/* The carrier lets go. */
void line_cut(Line *line);

/* How a client gets a line to a ws:// or wss:// address. `dial` returns at once, and a failure
 * shows as the line being cut. Messages wait in it until it is open. */
typedef struct {
    Line *(*dial)(void *context, const char *url);
    void *context;
} Dialler;

#endif
