/* The plots of a tuning: each goal before and after, among the best few, and along each key. */
#include "page/plot.h"
#include "studies/tune/report.h"

#include <math.h>

enum { MOST_GOALS = 4 };

/* With more than two players the farthest seat is not always the same, so only its distance can be
 * set beside another's. */
static bool by_distance(const eh_result *result, const eh_goal *goal)
{
    return eh_kind_of_goal(goal) > EH_SEATS_GOAL ||
           (eh_kind_of_goal(goal) && result->cells.at[1].setup.players > 2);
}

static eh_estimate value_of(const eh_result *result, int goal, eh_goal_readings readings)
{
    eh_estimate estimate = readings.at[goal].estimate;

    if (!by_distance(result, &eh_tuning_of(result)->goals.at[goal]))
        return estimate;
    estimate = eh_magnitude(estimate);
    estimate.low = estimate.low < 0 ? 0 : estimate.low;
    return estimate;
}

static eh_plot goal_plot(eh_pool *pool, const eh_result *result, const eh_goal *goal)
{
    bool share = goal->range.share;
    double low = goal->range.low;
    double high = goal->range.high;
    eh_plot plot = {.percent = share,
                    .value_label = eh_format(pool, "%s%s", goal->label, share ? " (%)" : ""),
                    .reference = (low + high) / 2,
                    .margin = (high - low) / 2,
                    .reference_label = eh_kind_of_goal(goal) ? "even" : "middle of the goal",
                    .margin_label = "meets the goal"};

    if (eh_kind_of_goal(goal))
        plot.value_label =
            eh_format(pool, "%s (wins in 100)",
                      by_distance(result, goal) ? goal->label : "Seat 1, above its fair share");
    if (!isfinite(plot.margin)) {
        plot.reference = !isfinite(low) ? high : low;
        plot.reference_label = !isfinite(low) ? "goal: at most" : "goal: at least";
        plot.margin = 0;
    }
    return plot;
}

static const char *name_of(const eh_goal *goal)
{
    return eh_kind_of_goal(goal) == EH_CARDS_GOAL ? "Evenness"
           : eh_kind_of_goal(goal)                ? "Fairness"
                                                  : goal->label;
}

static void add_pair(eh_pool *pool, eh_plot *plot, const char *row, eh_estimate before,
                     eh_estimate after)
{

    EH_PUSH(pool, plot->points, (eh_point){.row = row, .series = "before", .value = before});
    EH_PUSH(pool, plot->points, (eh_point){.row = row, .series = "after", .value = after});
}

static void plot_trials(eh_page *page, const eh_result *result, int index, eh_plot made)
{
    eh_pool *pool = &page->pool;

    made.kind = EH_INTERVALS;
    made.name = "before-after";
    made.title =
        eh_format(pool, "%s before and after", name_of(&eh_tuning_of(result)->goals.at[index]));
    made.subtitle = "fresh games; 95% intervals";
    made.x_label = made.value_label;

    eh_plot *plot = eh_plot_add(page, made);

    add_pair(pool, plot, eh_lineup_words(pool, &result->cells.at[1]),
             value_of(result, index, eh_tuning_of(result)->baseline.goals),
             value_of(result, index, eh_tuning_of(result)->best->goals));
    EH_EACH (check, eh_tuning_of(result)->rechecks) {
        add_pair(pool, plot,
                 eh_agents_words(pool, check->agents, eh_is_cooperative(result->cells.at)),
                 value_of(result, index, check->baseline), value_of(result, index, check->best));
    }
}

static void plot_candidates(eh_page *page, const eh_result *result, int index, eh_plot made)
{
    eh_pool *pool = &page->pool;

    made.kind = EH_INTERVALS;
    made.name = "candidates";
    made.title =
        eh_format(pool, "%s of the best few", name_of(&eh_tuning_of(result)->goals.at[index]));
    made.x_label = made.value_label;

    eh_plot *plot = eh_plot_add(page, made);

    /* The number keeps rows apart whose long names are cut to the same start. */
    for (int i = 0; i < eh_tuning_of(result)->candidates.count; i++)
        EH_PUSH(
            pool, plot->points,
            (eh_point){.row = eh_format(
                           pool, "%d. %s", i + 1,
                           eh_changes_words(pool, eh_tuning_of(result)->candidates.at[i].changes)),
                       .value =
                           value_of(result, index, eh_tuning_of(result)->candidates.at[i].goals)});
}

static void plot_profile(eh_page *page, const eh_result *result, int index,
                         const eh_profile *profile, eh_plot made)
{
    eh_pool *pool = &page->pool;
    bool alone = eh_tuning_of(result)->best->settings.count == 1;
    bool numeric = true;

    made.kind = EH_CURVES;
    made.name = "profile";
    made.x_label = profile->key;
    made.y_label = made.value_label;
    made.title = eh_format(pool, "%s by %s%s", name_of(&eh_tuning_of(result)->goals.at[index]),
                           made.x_label, alone ? "" : ", the rest as in the best");

    eh_plot *plot = eh_plot_add(page, made);

    for (int i = 0; i < profile->points.count; i++)
        numeric &= eh_is_number(profile->points.at[i].value);
    EH_EACH (point, profile->points) {
        EH_PUSH(
            pool, plot->points,
            (eh_point){.column = numeric ? NULL : eh_scalar_text(pool, point->value),
                       .x = numeric ? point->value.number : (double)(point - profile->points.at),
                       .value = value_of(result, index, point->goals)});
    }
}

void eh_plot_tuning(eh_page *page, const eh_result *result)
{
    const eh_cell_result *winner = &result->cells.at[1];
    int goals = EH_MIN(eh_tuning_of(result)->goals.count, MOST_GOALS);

    for (int goal = 0; goal < goals; goal++) {
        eh_plot made = goal_plot(&page->pool, result, &eh_tuning_of(result)->goals.at[goal]);

        made.subtitle = eh_format(&page->pool, "%s; games of the race; 95%% intervals",
                                  eh_lineup_words(&page->pool, winner));
        if (winner->games)
            plot_trials(page, result, goal, made);
        plot_candidates(page, result, goal, made);
        for (int i = 0; i < eh_tuning_of(result)->profiles.count; i++)
            plot_profile(page, result, goal, &eh_tuning_of(result)->profiles.at[i], made);
    }
}
