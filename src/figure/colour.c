#include "figure/colour.h"

#include <math.h>

#define MAP_STOPS 9

/* Light and dark. The first six follow Okabe and Ito's palette, the next four Paul Tol's. */
static const guint32 inks[SW_INK_COUNT][2] = {
    [SW_INK_BLUE] = {0x0b67b2, 0x58aef0},   [SW_INK_ORANGE] = {0xee9a00, 0xffb53d},
    [SW_INK_GREEN] = {0x009e73, 0x2ecc9c},  [SW_INK_PURPLE] = {0xc56a9e, 0xe093bf},
    [SW_INK_SKY] = {0x56b4e9, 0xb0e0fa},    [SW_INK_RED] = {0xcc3311, 0xff6b4f},
    [SW_INK_INDIGO] = {0x332288, 0x9188ec}, [SW_INK_OLIVE] = {0x999933, 0xcccc66},
    [SW_INK_WINE] = {0x882255, 0xc9528e},   [SW_INK_TEAL] = {0x44aa99, 0x86d9cb},
    [SW_INK_TEXT] = {0x1f2328, 0xeceef0},   [SW_INK_MUTED] = {0x5d6570, 0xa8aeb6},
    [SW_INK_GHOST] = {0xb4bac2, 0x666b73},  [SW_INK_GRID] = {0xe8eaed, 0x34363a},
    [SW_INK_PAPER] = {0xffffff, 0x1e1e1e},
};

static const guint32 maps[][MAP_STOPS] = {
    /* Viridis, without the ends that would vanish on dark or on white. */
    [SW_COLOURS_SEQUENTIAL] = {0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c, 0x22a884, 0x44bf70,
                               0x8fcf3c, 0xe0c314},
    /* Moreland's cool to warm. */
    [SW_COLOURS_DIVERGING] = {0x3b4cc0, 0x6282ea, 0x8db0fe, 0xb8d0f9, 0xdddddd, 0xf5c4ad, 0xf49a7b,
                              0xde604d, 0xb40426},
};

static SwColour from_hex(guint32 hex)
{
    return (SwColour){(float)(hex >> 16) / 255, (float)(hex >> 8 & 0xff) / 255,
                      (float)(hex & 0xff) / 255};
}

SwInk sw_ink_nth(int index)
{
    return (SwInk)(index % (SW_INK_MUTED + 1));
}

SwColour sw_colour_mix(SwColour from, SwColour to, double share)
{
    const float t = (float)share;
    return (SwColour){from.red + (to.red - from.red) * t, from.green + (to.green - from.green) * t,
                      from.blue + (to.blue - from.blue) * t};
}

SwColour sw_ink_colour(SwInk ink, const SwStyle *style)
{
    const SwColour colour = from_hex(inks[ink][style->dark ? 1 : 0]);
    if (!style->high_contrast)
        return colour;
    const SwColour strongest = from_hex(style->dark ? 0xffffff : 0);
    if (ink == SW_INK_PAPER)
        return from_hex(style->dark ? 0 : 0xffffff);
    if (ink == SW_INK_TEXT || ink == SW_INK_MUTED)
        return strongest;
    return sw_colour_mix(colour, strongest, 0.2);
}

SwColour sw_colour_scale_at(const SwColourScale *scale, double value, const SwStyle *style)
{
    if (isnan(value))
        return sw_ink_colour(SW_INK_GHOST, style);
    if (scale->high_fails && value > scale->high)
        return sw_ink_colour(SW_INK_RED, style);
    const double range = scale->high - scale->low;
    const double share = range > 0 ? CLAMP((value - scale->low) / range, 0, 1) : 0.5;
    const double place = share * (MAP_STOPS - 1);
    const int stop = MIN((int)place, MAP_STOPS - 2);
    const guint32 *map = maps[scale->map];
    const SwColour colour =
        sw_colour_mix(from_hex(map[stop]), from_hex(map[stop + 1]), place - stop);
    if (style->dark && scale->map == SW_COLOURS_SEQUENTIAL)
        return sw_colour_mix(colour, from_hex(0xffffff), 0.18 * (1 - share));
    if (style->dark) /* what is near zero must not be the brightest */
        return sw_colour_mix(colour, from_hex(0x4a4d52), 0.8 * (1 - fabs(2 * share - 1)));
    return colour;
}
