#ifndef GFX_COLOUR_H
#define GFX_COLOUR_H

#include <stdint.h>

/* A colour is written 0xAARRGGBB. */
typedef uint32_t Colour;

#define COLOUR_WHITE 0xFFFFFFFFU
#define COLOUR_INK 0xFF1F1A19U
#define COLOUR_PANEL 0xFF27211FU
#define COLOUR_RAISED 0xFF3D332CU
#define COLOUR_RULE 0xFF6B5640U
#define COLOUR_MUTED 0xFFB9AA90U
#define COLOUR_LINEN 0xFFF3E8CFU
#define COLOUR_GOLD 0xFFEEBB55U
#define COLOUR_THREAD 0xFFCF4A38U
#define COLOUR_PRIMARY 0xFF9E3527U
#define COLOUR_ALARM 0xFFF03C24U
#define COLOUR_MANA 0xFF6FD6D0U
#define COLOUR_MAGIC 0xFFB684FFU
#define COLOUR_GOOD 0xFFB4E37AU
#define COLOUR_BAD 0xFFFF8A72U

static inline unsigned colour_rgb(Colour colour)
{
    return colour & 0xFFFFFFU;
}

static inline float colour_opacity(Colour colour)
{
    return (float)(colour >> 24) / 255;
}

/* Multiplies the opacity by a share from 0 to 1. */
static inline Colour colour_faded(Colour colour, float share)
{
    float kept = share < 0 ? 0 : share > 1 ? 1 : share;
    return (Colour)((float)(colour >> 24) * kept) << 24 | colour_rgb(colour);
}

static inline Colour colour_mix(Colour from, Colour to, float share)
{
    Colour mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float start = (float)(from >> shift & 0xFFU);
        mixed |= (Colour)(start + ((float)(to >> shift & 0xFFU) - start) * share) << shift;
    }
    return mixed;
}

#endif
