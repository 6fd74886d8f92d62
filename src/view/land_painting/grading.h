#ifndef VIEW_LAND_PAINTING_GRADING_H
#define VIEW_LAND_PAINTING_GRADING_H

/* Everything is painted in plain daylight, and then graded for the time of day and the weather. A
 * colour keeps its lightness, which chooses a tone, and gives up some of its hue. */

#include "gfx/image.h"
#include "view/land_painting/palette.h"

enum { GRADE_TONES = 256 };

typedef struct {
    Paint tones[GRADE_TONES];
    Paint hue_kept;
    Paint gleam;   /* Water mirrors this from the sky. */
    Paint sunward; /* The west of the map is multiplied by this, and the east by the next. */
    Paint shadeward;
    float firelight; /* How brightly held places light the ground, from 0 to 1. */
    bool is_plain;   /* It changes nothing. */
} Grade;

Grade grade_of(TimeOfDay time, Weather weather);

static inline float paint_lightness(Paint paint)
{
    return 0.13F * paint.x + 0.57F * paint.y + 0.3F * paint.z;
}

/* The paint must be within 0 to 255. */
static inline Paint graded(const Grade *grade, Paint paint)
{
    float lightness = paint_lightness(paint);
    return glms_vec4_muladd(glms_vec4_subs(paint, lightness), grade->hue_kept,
                            grade->tones[(int)lightness]);
}

uint32_t graded_rgb(const Grade *grade, uint32_t rgb);

/* Grades a sprite by a share from 0 to 1. Its strongest colours, which are a tribe's or a fire's,
 * are spared. */
void grade_image(const Grade *grade, Image *image, float share);

#endif
