/* Ranges and round tics. They are ours so that the layout knows how wide their labels are. */
#include "page/draw/canvas.h"

#include <math.h>

static const double LARGEST = 1e30, PLAIN_BELOW = 1e7;

void eh_axis_cover(eh_plot_axis *axis, double value)
{
    if (fabs(value) < LARGEST) {
        axis->low = fmin(axis->low, value);
        axis->high = fmax(axis->high, value);
    }
}

static double round_step(double least)
{
    double power = pow(10, floor(log10(least)));
    double times = least / power;

    return power * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10);
}

static double reach_of(const eh_plot_axis *axis)
{
    return fmax(fabs(axis->low), fabs(axis->high));
}

static int decimals_of(const eh_plot_axis *axis)
{
    return (int)fmax(0, ceil(-log10(axis->step) - 1e-6));
}

double eh_axis_label_width(eh_pool *pool, const eh_plot_axis *axis)
{
    double reach = reach_of(axis);
    const char *longest = reach < PLAIN_BELOW ? eh_format(pool, "%s%.*f", axis->low < 0 ? "-" : "",
                                                          decimals_of(axis), reach)
                                              : "-1.234e+00";

    return eh_lettering_width(longest, EH_TYPE);
}

void eh_axis_settle(eh_pool *pool, eh_plot_axis *axis, double padding, double pixels, bool whole)
{
    if (axis->low > axis->high)
        axis->low = axis->high = 0;

    double span = axis->high - axis->low;
    double more = span > 1e-9 * (1 + reach_of(axis)) ? padding * span : 1 + 1e-3 * reach_of(axis);

    axis->low -= more;
    axis->high += more;
    span += 2 * more;
    axis->step = round_step(fmax(span * 28 / pixels, whole));
    while (axis->step / span * pixels < eh_axis_label_width(pool, axis) + 14 &&
           axis->step < span / 3)
        axis->step = round_step(axis->step * 1.5);
    axis->format =
        reach_of(axis) < PLAIN_BELOW ? eh_format(pool, "%%.%df", decimals_of(axis)) : "%.4g";
}

void eh_canvas_axis(eh_canvas *canvas, const char *name, const eh_plot_axis *axis)
{
    eh_text_add(&canvas->script,
                "set %srange [%.12g:%.12g]\n"
                "set %stics %g nomirror scale 0 format \"%s\" tc rgb soft%s\n",
                name, axis->low, axis->high, name, axis->step, axis->format,
                name[0] == 'y' ? "" : " offset 0,0.35");
}
