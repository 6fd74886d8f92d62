#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

/* What the libFuzzer targets share. tools/fuzz runs them. */

#include "match/match.h"
#include "store/node.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : abort())

/* Release the node's value. It has none where the bytes are not JSON. */
Node fuzz_parse(const uint8_t *data, size_t size, Error *error);

/* Either something was read, or there is a message that is safe to print. */
void fuzz_check_verdict(bool read, const Error *error);

void fuzz_make_landscape(const Level *level);

/* Plays on for a while, checks that the match's record reads back and replays, and frees it. */
void fuzz_play(MatchRunner *match);

#endif
