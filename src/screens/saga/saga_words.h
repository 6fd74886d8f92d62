#ifndef SCREENS_SAGA_SAGA_WORDS_H
#define SCREENS_SAGA_SAGA_WORDS_H

/* How a run and its stops read, in the player's language, and the signs that stand for them. */

#include "base/text.h"
#include "gfx/colour.h"
#include "saga/score.h"

/* An icon, and its tint on a dark ground. */
typedef struct {
    const char *icon;
    Colour tint;
} SagaSign;

SagaSign twist_sign(Twist twist);
SagaSign prize_sign(Prize prize);

const char *stop_title(const SagaStop *stop);
const char *stop_threat(const SagaStop *stop);

/* The prize must not be PRIZE_NONE. */
Phrase words_for_prize(Prize prize, int amount);

/* Tells a player who is choosing a stop how things stand. It is empty if that is plain. */
Phrase words_for_juncture(const SagaRun *run);

/* Says what the end of the battle that a run is in will do to it. */
Phrase words_for_reckoning(const SagaRun *run, bool won, int32_t ticks);

const char *score_part_title(ScorePart part);

/* Names a vow, or the lack of one. */
Phrase words_for_vow(int vow);

/* Says in one line how far a run has come, and with how many lives. */
Phrase words_for_progress(const SagaRun *run);
Phrase words_for_rewinds(int left);
Phrase words_for_streak(int days);

#endif
