#include "net/line.h"

enum { MOST_UNREAD_BYTES = 4 * MOST_BYTES_TO_CLIENT, MOST_IDLE_BYTES = 4096 };

const char *queue_peek(const MessageQueue *queue)
{
    return queue_bytes(queue) > 0 ? queue->text.items + queue->first : NULL;
}

const char *queue_take(MessageQueue *queue)
{
    const char *message = queue_peek(queue);
    if (message)
        queue->first += (int)strlen(message) + 1;
    return message;
}

void queue_add(MessageQueue *queue, const char *text, size_t size)
{
    int waiting = queue_bytes(queue);
    if (waiting == 0 && queue->text.capacity > MOST_IDLE_BYTES)
        LIST_FREE(&queue->text);
    if (queue->first > waiting) {
        if (waiting > 0)
            memmove(queue->text.items, queue->text.items + queue->first, (size_t)waiting);
        queue->text.count = waiting;
        queue->first = 0;
    }
    bytes_append(&queue->text, text, size);
    queue->text.count++;
}

Line *line_create(void)
{
    return NEW(Line);
}

static void free_if_let_go(Line *line)
{
    if (!line->hung_up || !line->cut)
        return;
    LIST_FREE(&line->incoming.text);
    LIST_FREE(&line->outgoing.text);
    free(line);
}

void line_hang_up(Line *line)
{
    if (!line)
        return;
    line->hung_up = true;
    free_if_let_go(line);
}

bool line_deliver(Line *line, const char *text, size_t size)
{
    if (memchr(text, '\0', size) || (size_t)queue_bytes(&line->incoming) + size > MOST_UNREAD_BYTES)
        return false;
    if (!line->hung_up)
        queue_add(&line->incoming, text, size);
    return true;
}

void line_cut(Line *line)
{
    line->cut = true;
    free_if_let_go(line);
}
