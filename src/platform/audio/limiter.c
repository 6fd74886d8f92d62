#include "platform/audio/limiter.h"

#include <math.h>

#include "base/number.h"

/* With this factor for each sample, the level returns by 20 dB a second, too slowly to distort. */
#define PEAK_RELEASE 0.99995F

int voice_limiter_claim(VoiceLimiter *limiter, Sound sound, uint64_t now_ms, uint64_t length_ms)
{
    if (now_ms < limiter->next_start_ms[sound])
        return VOICE_NONE;

    const SoundSpec *spec = sound_spec(sound);
    uint64_t *ends_ms = limiter->ends_ms[sound];
    int oldest = 0;
    for (int voice = 1; voice < spec->voices; voice++) {
        if (ends_ms[voice] < ends_ms[oldest])
            oldest = voice;
    }
    if (ends_ms[oldest] > now_ms && spec->role == SOUND_ROLE_TEXTURE)
        return VOICE_NONE;

    ends_ms[oldest] = now_ms + length_ms;
    limiter->next_start_ms[sound] = now_ms + (uint64_t)spec->gap_ms;
    return (int)sound * SOUND_MAX_VOICES + oldest;
}

void peak_limiter_apply(PeakLimiter *limiter, float *samples, size_t frame_count)
{
    for (float *frame = samples; frame < samples + 2 * frame_count; frame += 2) {
        float peak = MIXING_HEADROOM * MAX(fabsf(frame[0]), fabsf(frame[1]));
        limiter->held_peak = MAX(MAX(peak, PEAK_CEILING), limiter->held_peak * PEAK_RELEASE);
        float gain = MIXING_HEADROOM * PEAK_CEILING / limiter->held_peak;
        frame[0] *= gain;
        frame[1] *= gain;
    }
}
