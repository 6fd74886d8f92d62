#ifndef STORE_PLAYER_CHRONICLE_FILE_H
#define STORE_PLAYER_CHRONICLE_FILE_H

/* The Saga's chronicle as JSON. Private to this folder. */

#include "saga/chronicle.h"
#include "store/node.h"

json_t *chronicle_to_json(const Chronicle *chronicle);

/* Free the result even after a complaint. */
Chronicle chronicle_from_json(Node object);

#endif
