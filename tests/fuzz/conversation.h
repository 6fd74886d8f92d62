#ifndef FUZZ_CONVERSATION_H
#define FUZZ_CONVERSATION_H

/* The targets for a room's messages take a JSON array of them, which the mutator can change value
 * by value. Any other input is one message as it stands. */

#include "fuzz/fuzz.h"
#include "net/line.h"
#include "net/rules_version.h"
#include "store/node.h"

/* Returns the messages, for LIST_FREE on their text. No mutation would hit on the right "rules" or
 * "round", so each is put right. A `round` of 0 leaves those alone. */
static inline MessageQueue fuzz_conversation(const uint8_t *data, size_t size, int round)
{
    MessageQueue queue = {0};
    json_t *messages = json_loadb((const char *)data, size, 0, NULL);
    if (!json_is_array(messages) && size > 0 && !memchr(data, '\0', size))
        queue_add(&queue, (const char *)data, size);
    for (size_t i = 0; i < json_array_size(messages); i++) {
        json_t *message = json_array_get(messages, i);
        if (round && json_object_get(message, "round"))
            json_object_set_new(message, "round", json_integer(round));
        if (json_is_string(json_object_get(message, "rules")))
            json_object_set_new(message, "rules", checksum_to_json(rules_version()));
        char *text = json_dumps(message, JSON_ENCODE_ANY);
        queue_add(&queue, text, strlen(text));
        free(text);
    }
    json_decref(messages);
    return queue;
}

#endif
