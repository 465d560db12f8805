#include "plan/target.h"

#include "core/number.h"
#include "core/words.h"

#include <math.h>
#include <string.h>

static bool read_end(const char *text, double *end, eh_error *error)
{
    return !text[0] || eh_read_real(text, -1e15, 1e15, end, error);
}

bool eh_read_target(eh_pool *pool, const char *text, const char *place, eh_target *target,
                    eh_error *error)
{
    const char *equals = strrchr(text, '=');
    const char *dots = equals ? strstr(equals, "..") : NULL;

    if (!dots || equals == text || strstr(dots + 1, ".."))
        return EH_REFUSE(error,
                         "write it as FIGURE=LOW..HIGH, such as turns=60..80 or tie=..5%%, not "
                         "\"%.200s\"",
                         text);

    const char *low = eh_tidy(pool, eh_format(pool, "%.*s", (int)(dots - equals - 1), equals + 1));
    const char *high = eh_tidy(pool, dots + 2);

    *target =
        (eh_target){eh_unescaped(pool, text, equals), -(double)INFINITY, (double)INFINITY, place};
    if (!low[0] && !high[0])
        return EH_REFUSE(error, "%.200s has no ends; give at least one, as in 60.. or ..80", text);
    if (!read_end(low, &target->low, error) || !read_end(high, &target->high, error))
        return false;
    if (low[0] && high[0] && target->low != 0 && target->high != 0 &&
        !strchr(low, '%') != !strchr(high, '%'))
        return EH_REFUSE(error, "%s..%s is ambiguous; write %% at both ends, or at neither", low,
                         high);
    return target->low <= target->high ||
           EH_REFUSE(error, "%s..%s is empty; write the lower end first", low, high);
}

bool eh_read_goal(eh_pool *pool, const char *text, const char *place, eh_target *target,
                  eh_error *error)
{
    const char *equals = strrchr(text, '=');

    *target = (eh_target){"fair", (double)NAN, (double)NAN, place};
    if (eh_same_name(text, "fair.roles"))
        target->subject = "fair.roles";
    if (eh_same_name(text, "even.cards"))
        target->subject = "even.cards";
    if (eh_same_name(text, target->subject))
        return true;
    if (!equals || equals == text || !equals[1])
        return EH_REFUSE(error,
                         "write it as fair, even.cards, FIGURE=VALUE or FIGURE=LOW..HIGH, such as "
                         "turns=40..60, not \"%.200s\"",
                         text);
    if (strstr(equals, ".."))
        return eh_read_target(pool, text, place, target, error);
    target->subject = eh_unescaped(pool, text, equals);
    if (!read_end(eh_tidy(pool, equals + 1), &target->low, error))
        return false;
    target->high = target->low;
    return true;
}

bool eh_target_suits_share(const eh_target *target, eh_error *error)
{
    double ends[] = {target->low, target->high};

    for (int i = 0; i < EH_COUNT(ends); i++)
        if (isfinite(ends[i]) && fabs(ends[i]) > 1)
            return EH_REFUSE(error, "%.200s is a share, so it cannot reach %g; write %g or %g%%",
                             target->subject, ends[i], ends[i] / 100, ends[i]);
    return true;
}
