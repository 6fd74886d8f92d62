#ifndef GFX_COLOUR_H
#define GFX_COLOUR_H

#include <stdint.h>

/* A colour is written 0xAARRGGBB. */
typedef uint32_t Colour;

#define COLOUR_WHITE 0xFFFFFFFFU
#define COLOUR_BLACK 0xFF000000U
#define COLOUR_INK 0xFF141622U
#define COLOUR_PANEL 0xFF1A2644U
#define COLOUR_RAISED 0xFF2B3F68U
#define COLOUR_RULE 0xFF66759AU
#define COLOUR_MUTED 0xFFC4B9A2U
#define COLOUR_LINEN 0xFFF3E8CFU
#define COLOUR_GOLD 0xFFEEBB55U
#define COLOUR_THREAD 0xFFCF4A38U
#define COLOUR_PRIMARY 0xFFA12E22U
#define COLOUR_MADDER 0xFFA62F23U /* Headings on linen are madder, and asides are bark. */
#define COLOUR_BARK 0xFF6D4126U
#define COLOUR_WINE 0xFF6E1E1EU
#define COLOUR_BRASS 0xFFC8902FU
#define COLOUR_FLAX 0xFFB9A584U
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
