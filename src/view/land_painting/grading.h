#ifndef VIEW_LAND_PAINTING_GRADING_H
#define VIEW_LAND_PAINTING_GRADING_H

/* Everything is painted in plain daylight, and then graded for the time of day and the weather. A
 * colour keeps its lightness, which chooses a tone, and gives up some of its hue. */

#include "gfx/image.h"
#include "view/land_painting/paints.h"

enum { GRADE_TONES = 256 };

typedef struct {
    uint32_t tones[GRADE_TONES];
    Paint hue_kept;
    Paint gleam;   /* Water mirrors this from the sky. */
    Paint sunward; /* The west of the map is multiplied by this, and the east by the next. */
    Paint shadeward;
    float firelight; /* How brightly held places light the ground, from 0 to 1. */
    bool is_plain;   /* It changes nothing. */
} Grade;

Grade grade_of(TimeOfDay time, Weather weather);

static inline Reals paints_lightness(Paints paints)
{
    return 0.13F * paints.blue + 0.57F * paints.green + 0.3F * paints.red;
}

/* The paints must be within 0 to 255. */
static inline Paints graded(const Grade *grade, Paints paints)
{
    Reals lightness = paints_lightness(paints);
    Wholes tone = __builtin_convertvector(lightness, Wholes);
    Pixels tones = {grade->tones[tone[0]], grade->tones[tone[1]], grade->tones[tone[2]],
                    grade->tones[tone[3]]};
    Paints hue = {paints.blue - lightness, paints.green - lightness, paints.red - lightness};
    return paints_add(paints_from_rgb(tones), paints_mul(hue, paints_of(grade->hue_kept)));
}

uint32_t graded_rgb(const Grade *grade, uint32_t rgb);

/* Grades a sprite by a share from 0 to 1. Its strongest colours, which are a tribe's or a fire's,
 * are spared. */
void grade_image(const Grade *grade, Image *image, float share);

#endif
