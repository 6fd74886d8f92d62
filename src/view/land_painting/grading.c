#include "view/land_painting/grading.h"

#include "land/plane.h"

enum { STOPS = 6 };

static const float STOP_LIGHTNESS[STOPS] = {0, 51, 107, 158, 217, 255};

typedef struct {
    uint32_t tones[STOPS];
    uint32_t hue_kept, sunward, shadeward; /* These are multipliers. */
    uint32_t gleam;
    float firelight;
} TimeLook;

/* clang-format off */
static const TimeLook TIME_LOOKS[TIME_OF_DAY_COUNT] = {
    [TIME_DAY] = {
        .tones = {0x000000, 0x333333, 0x6B6B6B, 0x9E9E9E, 0xD9D9D9, 0xFFFFFF},
        .hue_kept = 0x808080, .sunward = 0x808080, .shadeward = 0x808080, .gleam = 0xE8F4F8,
    },
    [TIME_DUSK] = {
        .tones = {0x0A0A20, 0x282C48, 0x605C6C, 0xA4947C, 0xF4D4AC, 0xFFF0D0},
        .hue_kept = 0x687468, .sunward = 0x8A8072, .shadeward = 0x74768E, .gleam = 0xFFB878,
        .firelight = 0.2F,
    },
    [TIME_NIGHT] = {
        .tones = {0x040716, 0x0C1836, 0x1B365C, 0x305682, 0x7496C4, 0xB4CCEC},
        .hue_kept = 0x1C2814, .sunward = 0x808080, .shadeward = 0x808080, .gleam = 0xD8E6FF,
        .firelight = 1,
    },
    [TIME_DAWN] = {
        .tones = {0x0A1028, 0x243054, 0x586488, 0xA4989C, 0xF8D4C0, 0xFFF4E0},
        .hue_kept = 0x545C50, .sunward = 0x8C8078, .shadeward = 0x707C90, .gleam = 0xFFD4C4,
    },
};
/* clang-format on */

typedef struct {
    uint32_t tint;
    float hue_kept;
} WeatherLook;

static const WeatherLook WEATHER_LOOKS[WEATHER_COUNT] = {
    [WEATHER_CLEAR] = {.tint = 0x808080, .hue_kept = 1},
    [WEATHER_MIST] = {.tint = 0x7C7F81, .hue_kept = 0.9F},
    [WEATHER_RAIN] = {.tint = 0x6A747E, .hue_kept = 0.78F},
    [WEATHER_SNOW] = {.tint = 0x74787F, .hue_kept = 0.85F},
};

Grade grade_of(TimeOfDay time, Weather weather)
{
    const TimeLook *look = &TIME_LOOKS[time];
    const WeatherLook *air = &WEATHER_LOOKS[weather];
    Grade grade = {.hue_kept = glms_vec4_scale(multiplier_from_rgb(look->hue_kept), air->hue_kept),
                   .gleam = paint_from_rgb(look->gleam),
                   .sunward = multiplier_from_rgb(look->sunward),
                   .shadeward = multiplier_from_rgb(look->shadeward),
                   .firelight = look->firelight,
                   .is_plain = time == TIME_DAY && weather == WEATHER_CLEAR};
    for (int i = 0, stop = 1; i < GRADE_TONES; i++) {
        stop += (float)i > STOP_LIGHTNESS[stop];
        Paint tone = paint_from_rgb(look->tones[stop - 1]);
        paint_over(&tone, paint_from_rgb(look->tones[stop]),
                   glm_percent(STOP_LIGHTNESS[stop - 1], STOP_LIGHTNESS[stop], (float)i));
        grade.tones[i] =
            paint_to_rgb(glms_vec4_adds(glms_vec4_mul(tone, multiplier_from_rgb(air->tint)), 0.5F));
    }
    return grade;
}

uint32_t graded_rgb(const Grade *grade, uint32_t rgb)
{
    return grade->is_plain ? rgb
                           : paints_to_rgb(graded(grade, paints_from_rgb(lanes_repeat(rgb))))[0];
}

static Pixels graded_in_part(const Grade *grade, Pixels pixels, float share)
{
    Paints paints = paints_from_rgb(pixels);
    /* This is the greatest of the three channels less the least. */
    Reals strength = (reals_abs(paints.blue - paints.green) + reals_abs(paints.green - paints.red) +
                      reals_abs(paints.red - paints.blue)) /
                     2;
    paints_over(&paints, graded(grade, paints), share * (1 - 0.7F * ramps(110, 170, strength)));
    return (pixels & 0xFF000000U) | paints_to_rgb(paints);
}

void grade_image(const Grade *grade, Image *image, float share)
{
    uint32_t *pixels = image->pixels;
    int count = grade->is_plain ? 0 : image->width * image->height;
    for (; count >= LANES; count -= LANES, pixels += LANES)
        lanes_store(pixels, graded_in_part(grade, lanes_load(pixels), share));
    for (int i = 0; i < count; i++)
        pixels[i] = graded_in_part(grade, lanes_repeat(pixels[i]), share)[0];
}
