#ifndef STORE_STATE_JSON_H
#define STORE_STATE_JSON_H

#include <jansson.h>

#include "match/match.h"

/* The state as `sim` prints it for scripts and bots. See docs/commands.md. */
json_t *state_to_json(const MatchRunner *match);

#endif
