#include "page/amounts.h"

#include "core/words.h"

#include <math.h>
#include <string.h>

enum { MOST_DECIMALS = 6 };

static double scale_of(unsigned style)
{
    return style & (EH_PERCENT | EH_POINTS | EH_IN_100) ? 100 : 1;
}

/* The fewest decimals that show `size` as at least `units` of the last digit. */
static int decimals_for(double size, double units)
{
    int decimals = 0;

    for (; size < units && decimals < MOST_DECIMALS; decimals++)
        size *= 10;
    return decimals;
}

static int decimals_of(eh_estimate estimate, unsigned style)
{
    double arm = eh_half_width(estimate) * scale_of(style);
    double size = fabs(estimate.mean) * scale_of(style);
    int decimals = decimals_for(arm, 2.5);

    if (arm == 0 || isinf(arm))
        return size == floor(size) ? 0 : decimals_for(size, 100);
    return decimals;
}

static const char *number_words(eh_pool *pool, double number, int decimals, unsigned style)
{
    const char *digits = eh_format(pool, "%.*f", decimals, fabs(number) * scale_of(style));
    bool zero = !digits[strspn(digits, "0.")];

    if (zero)
        return digits;
    return eh_format(pool, "%s%s", number < 0 ? "-" : style & EH_SIGNED ? "+" : "", digits);
}

const char *eh_mean_words(eh_pool *pool, eh_estimate estimate, unsigned style)
{
    if (isnan(estimate.mean))
        return "-";
    return eh_format(pool, "%s%s",
                     number_words(pool, estimate.mean, decimals_of(estimate, style), style),
                     style & EH_PERCENT ? "%" : "");
}

const char *eh_interval_words(eh_pool *pool, eh_estimate estimate, unsigned style)
{
    int decimals = decimals_of(estimate, style);

    if (isinf(eh_half_width(estimate)))
        return "-";

    return eh_format(pool, "%s to %s", number_words(pool, estimate.low, decimals, style),
                     number_words(pool, estimate.high, decimals, style));
}

/* Two digits or three, and never more than the games support. What is not all or nothing does not
 * read so. */
static int plain_decimals(eh_estimate estimate, unsigned style)
{
    double size = fabs(estimate.mean) * scale_of(style);
    double arm = eh_half_width(estimate) * scale_of(style);
    int wanted = size >= 100 ? 0 : size >= 1 || scale_of(style) > 1 ? 1 : decimals_for(size, 10);
    int supported = decimals_for(arm, 1);

    if (size == floor(size) && (arm == 0 || size == 0))
        return 0;
    if (style & EH_PERCENT && size <= 100)
        return EH_MAX(arm < 0.5 && size < 100,
                      size < 100 ? decimals_for(fmin(size, 100 - size), 0.51) : 0);
    if (size > arm)
        wanted = EH_MAX(wanted, decimals_for(size, 1));
    return EH_MAX(size < 10 && arm < 2, EH_MIN(wanted, supported));
}

static bool is_wide(eh_estimate estimate, unsigned style)
{
    return eh_half_width(estimate) >
           (style & EH_PERCENT && !(style & EH_SIGNED) ? 0.025 : 0.1 * fabs(estimate.mean));
}

const char *eh_amount_words(eh_pool *pool, eh_estimate estimate, unsigned style)
{
    if (isnan(estimate.mean))
        return "-";

    int decimals = plain_decimals(estimate, style);
    double arm = eh_half_width(estimate) * scale_of(style);
    bool wide = is_wide(estimate, style);
    bool ranged =
        arm > 0 && !isinf(arm) && (style & EH_WITH_RANGE || (style & EH_RANGE_IF_WIDE && wide));

    /* The two ends must not read alike. */
    decimals = ranged ? EH_MAX(decimals, decimals_for(arm, 0.5)) : decimals;
    return eh_format(
        pool, "%s%s%s%s", estimate.rough && wide && !ranged && estimate.mean != 0 ? "about " : "",
        number_words(pool, estimate.mean, decimals, style),
        style & EH_IN_100    ? " in 100"
        : style & EH_PERCENT ? "%"
                             : "",
        ranged ? eh_format(pool, " (%s to %s)", number_words(pool, estimate.low, decimals, style),
                           number_words(pool, estimate.high, decimals, style))
               : "");
}

const char *eh_plus_minus(eh_pool *pool, eh_estimate estimate, unsigned style)
{
    double arm = eh_half_width(estimate);

    if (isinf(arm) || !is_wide(estimate, style))
        return eh_amount_words(pool, estimate, style);

    int decimals = decimals_for(arm * scale_of(style), 0.95);

    return eh_format(pool, "%s%s \u00b1 %s", number_words(pool, estimate.mean, decimals, style),
                     style & EH_PERCENT ? "%" : "",
                     number_words(pool, arm, decimals, style & ~(unsigned)EH_SIGNED));
}

const char *eh_counted(eh_pool *pool, eh_wide count, const char *noun)
{
    return eh_format(pool, "%s %s%s", eh_grouped(pool, count), noun, count == 1 ? "" : "s");
}

const char *eh_duration_words(eh_pool *pool, double seconds)
{
    if (!(seconds >= 59.5))
        return eh_format(pool, "%.*f s", EH_MIN(3, decimals_for(seconds, 10)), seconds);
    seconds = round(seconds);
    if (seconds < 3600)
        return eh_format(pool, "%.0f min %.0f s", floor(seconds / 60), fmod(seconds, 60));
    if (seconds < 48 * 3600)
        return eh_format(pool, "%.0f h %.0f min", floor(seconds / 3600),
                         floor(fmod(seconds, 3600) / 60));
    return eh_format(pool, "%.0f days", seconds / (24 * 3600));
}

const char *eh_rate_words(eh_pool *pool, double rate)
{
    static const char *const suffixes[] = {"", "k", "M", "G"};
    int step = 0;

    for (; rate >= 999.5 && step < EH_COUNT(suffixes) - 1; step++)
        rate /= 1000;
    return eh_format(pool, "%.*f%s", EH_MIN(2, decimals_for(rate, 99.95)), rate, suffixes[step]);
}
