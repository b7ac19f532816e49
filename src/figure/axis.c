#include "figure/axis.h"

/* Far outside any page, but inside cairo's fixed-point numbers. */
#define FARTHEST_PLACE 1e5

void sw_range_include(SwRange *range, double value)
{
    if (!(fabs(value) <= SW_LARGEST_SHOWN))
        return;
    range->low = MIN(range->low, value);
    range->high = MAX(range->high, value);
}

double sw_ruler_place(const SwRuler *ruler, double value)
{
    const SwRange range = ruler->range;
    if (!isfinite(value) || (ruler->log && value <= 0))
        return NAN;
    const double share = ruler->log ? log(value / range.low) / log(range.high / range.low)
                                    : (value - range.low) / (range.high - range.low);
    const double place = ruler->start + share * (ruler->end - ruler->start);
    return CLAMP(place, -FARTHEST_PLACE, FARTHEST_PLACE);
}

double sw_ruler_value(const SwRuler *ruler, double place)
{
    const SwRange range = ruler->range;
    const double share = (place - ruler->start) / (ruler->end - ruler->start);
    return ruler->log ? range.low * pow(range.high / range.low, share)
                      : range.low + share * (range.high - range.low);
}

static void add_tick(SwTicks *ticks, double value, SwNumber label)
{
    if (ticks->count == SW_MAX_TICKS)
        return;
    ticks->values[ticks->count] = value;
    ticks->labels[ticks->count++] = label;
}

/* The least of 1, 2 and 5 times a power of ten that reaches the value. */
static double round_step(double least)
{
    const double power = pow(10, floor(log10(least)));
    const double ratio = least / power;
    return power * (ratio <= 1.001 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
}

static void linear_ticks(SwTicks *ticks, SwRange range, double room, gboolean integer)
{
    /* 2.5 steps at the most keep two ticks on the shortest axis. */
    double step = round_step((range.high - range.low) / CLAMP(room, 2.5, 10));
    if (floor(range.high / step) - ceil(range.low / step) < 1)
        step = round_step(step / 2.6);
    if (integer)
        step = fmax(step, 1);
    const double largest = fmax(fabs(range.low), fabs(range.high));
    const int decimals = (int)-floor(log10(step) + 1e-9);
    const gboolean plain = largest < 1e6 && largest >= 1e-3;
    const double first = ceil(range.low / step - 1e-9);
    for (int i = 0; i < SW_MAX_TICKS && (first + i) * step <= range.high + 1e-9 * step; i++) {
        const double value = (first + i) * step;
        add_tick(ticks, value,
                 plain && value != 0 ? sw_number_fixed(value, decimals)
                                     : sw_number_short(value, 9));
    }
}

static void log_ticks(SwTicks *ticks, SwRange range, double room)
{
    static const int multiples[] = {1, 2, 5};
    const double per_decade = room / log10(range.high / range.low);
    const int multiple_count = per_decade >= 2 || range.high < 15 * range.low ? 3 : 1;
    const int stride = (int)ceil(0.8 / fmax(per_decade, 0.01));
    const gboolean powers = range.low < 5e-4 || range.high > 2e5;
    for (int exponent = (int)floor(log10(range.low)); exponent <= log10(range.high); exponent++) {
        for (int i = 0; i < multiple_count && exponent % stride == 0; i++) {
            const double value = multiples[i] * pow(10, exponent);
            SwNumber label = sw_number_short(value, 3);
            if (powers && multiple_count == 1 && exponent != 0)
                g_snprintf(label.text, sizeof label.text, "10<sup>%s</sup>",
                           sw_number_fixed(exponent, 0).text);
            if (value >= range.low * (1 - 1e-9) && value <= range.high * (1 + 1e-9))
                add_tick(ticks, value, label);
        }
    }
}

void sw_ticks_choose(SwTicks *ticks, const SwRuler *ruler, double spacing, gboolean integer)
{
    ticks->count = 0;
    const double room = fabs(ruler->end - ruler->start) / spacing;
    if (ruler->log && ruler->range.high > 6 * ruler->range.low)
        log_ticks(ticks, ruler->range, room);
    else
        linear_ticks(ticks, ruler->range, room, integer);
}
