#ifndef PLATFORM_AUDIO_LIMITER_H
#define PLATFORM_AUDIO_LIMITER_H

/* One limiter keeps a big battle from turning into noise, and the other keeps the mix from
 * clipping. Both start as all zeros. */

#include <stddef.h>
#include <stdint.h>

#include "platform/audio/sounds.h"

enum { VOICE_NONE = -1, VOICE_COUNT = SOUND_COUNT * SOUND_MAX_VOICES };

#define PEAK_CEILING 0.89F /* This is 1 dB under full scale. */

/* Sounds are mixed this many times too quietly, and the peak limiter makes up for it. SDL 3, under
 * sdl2-compat, clips every addition at full scale before the limiter can see it. */
#define MIXING_HEADROOM 2.0F

/* Each sound has voices of its own, so none can starve another. */
typedef struct {
    uint64_t next_start_ms[SOUND_COUNT];
    uint64_t ends_ms[SOUND_COUNT][SOUND_MAX_VOICES];
} VoiceLimiter;

/* Books the voice, below VOICE_COUNT, on which to start the sound now, or returns VOICE_NONE. */
int voice_limiter_claim(VoiceLimiter *limiter, Sound sound, uint64_t now_ms, uint64_t length_ms);

typedef struct {
    float held_peak;
} PeakLimiter;

/* Makes up for MIXING_HEADROOM in interleaved stereo. Where that would pass PEAK_CEILING it turns
 * the sound down just enough, and then eases back. */
void peak_limiter_apply(PeakLimiter *limiter, float *samples, size_t frame_count);

#endif
