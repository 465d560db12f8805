/* The plots of a tuning: each goal before and after, among the best few, and along each key. */
#include "page/plot.h"
#include "studies/tune/report.h"

#include <math.h>

enum { MOST_GOALS = 4 };

/* With more than two players the farthest seat is not always the same, so only its distance can be
 * set beside another's. */
static bool by_distance(const json_t *result, const json_t *goal)
{
    return eh_goal_is_fair(goal) && eh_count_at(eh_item_at(result, "cells", 1), "players") > 2;
}

static eh_estimate value_of(const json_t *result, size_t goal, const json_t *owner, const char *key)
{
    eh_estimate estimate = eh_estimate_at(eh_item_at(owner, key, goal), "estimate");

    if (!by_distance(result, eh_item_at(result, "goals", goal)))
        return estimate;
    estimate = eh_magnitude(estimate);
    estimate.low = estimate.low < 0 ? 0 : estimate.low;
    return estimate;
}

static eh_plot goal_plot(eh_pool *pool, const json_t *result, const json_t *goal)
{
    bool share = json_is_true(json_object_get(goal, "share"));
    double low = eh_number_at(goal, "low");
    double high = eh_number_at(goal, "high");
    eh_plot plot = {.percent = share,
                    .value_label =
                        eh_format(pool, "%s%s", eh_text_at(goal, "label"), share ? " (%)" : ""),
                    .reference = (low + high) / 2,
                    .margin = (high - low) / 2,
                    .reference_label = eh_goal_is_fair(goal) ? "fair" : "middle of the goal",
                    .margin_label = "meets the goal"};

    if (eh_goal_is_fair(goal))
        plot.value_label = by_distance(result, goal) ? "Farthest seat from the fair share (points)"
                                                     : "Seat 1, less the fair share (points)";
    if (isnan(plot.margin)) {
        plot.reference = isnan(low) ? high : low;
        plot.reference_label = isnan(low) ? "goal: at most" : "goal: at least";
        plot.margin = 0;
    }
    return plot;
}

static const char *name_of(const json_t *goal)
{
    return eh_goal_is_fair(goal) ? "Fairness" : eh_text_at(goal, "label");
}

static void add_pair(eh_pool *pool, eh_plot *plot, const json_t *who, eh_estimate before,
                     eh_estimate after)
{
    const char *row = eh_lineup_words(pool, who);

    EH_PUSH(pool, plot->points, (eh_point){.row = row, .series = "baseline", .value = before});
    EH_PUSH(pool, plot->points, (eh_point){.row = row, .series = "best", .value = after});
}

static void plot_trials(eh_page *page, const json_t *result, size_t index, eh_plot made)
{
    eh_pool *pool = &page->pool;
    const json_t *checks = json_object_get(result, "rechecks");

    made.kind = EH_INTERVALS;
    made.name = "before-after";
    made.title =
        eh_format(pool, "%s before and after", name_of(eh_item_at(result, "goals", index)));
    made.subtitle = "fresh games; 95% intervals";
    made.x_label = made.value_label;

    eh_plot *plot = eh_plot_add(page, made);

    add_pair(pool, plot, eh_item_at(result, "cells", 1),
             value_of(result, index, json_object_get(result, "baseline"), "goals"),
             value_of(result, index, json_object_get(result, "best"), "goals"));
    for (size_t i = 0; i < json_array_size(checks); i++) {
        const json_t *check = json_array_get(checks, i);

        add_pair(pool, plot, check, value_of(result, index, check, "baseline"),
                 value_of(result, index, check, "best"));
    }
}

static void plot_candidates(eh_page *page, const json_t *result, size_t index, eh_plot made)
{
    eh_pool *pool = &page->pool;
    const json_t *list = json_object_get(result, "candidates");

    made.kind = EH_INTERVALS;
    made.name = "candidates";
    made.title = eh_format(pool, "%s of the best few", name_of(eh_item_at(result, "goals", index)));
    made.x_label = made.value_label;

    eh_plot *plot = eh_plot_add(page, made);

    /* The number keeps rows apart whose long names are cut to the same start. */
    for (size_t i = 0; i < json_array_size(list); i++)
        EH_PUSH(pool, plot->points,
                (eh_point){.row = eh_format(pool, "%zu. %s", i + 1,
                                            eh_changes_words(pool, json_array_get(list, i))),
                           .value = value_of(result, index, json_array_get(list, i), "goals")});
}

static void plot_profile(eh_page *page, const json_t *result, size_t index, const json_t *profile,
                         eh_plot made)
{
    eh_pool *pool = &page->pool;
    const json_t *points = json_object_get(profile, "points");
    bool alone =
        json_object_size(json_object_get(json_object_get(result, "best"), "settings")) == 1;
    bool numeric = true;

    made.kind = EH_CURVES;
    made.name = "profile";
    made.x_label = eh_text_at(profile, "key");
    made.y_label = made.value_label;
    made.title = eh_format(pool, "%s by %s%s", name_of(eh_item_at(result, "goals", index)),
                           made.x_label, alone ? "" : ", the rest as in the best");

    eh_plot *plot = eh_plot_add(page, made);

    for (size_t i = 0; i < json_array_size(points); i++)
        numeric &= !isnan(eh_number_at(json_array_get(points, i), "value"));
    for (size_t i = 0; i < json_array_size(points); i++) {
        const json_t *point = json_array_get(points, i);

        EH_PUSH(pool, plot->points,
                (eh_point){.column = numeric ? NULL
                                             : eh_json_typed(pool, json_object_get(point, "value")),
                           .x = numeric ? eh_number_at(point, "value") : (double)i,
                           .value = value_of(result, index, point, "goals")});
    }
}

void eh_plot_tuning(eh_page *page, const json_t *result)
{
    const json_t *winner = eh_item_at(result, "cells", 1);
    const json_t *profiles = json_object_get(result, "profiles");
    size_t goals = EH_MIN(json_array_size(json_object_get(result, "goals")), MOST_GOALS);

    for (size_t goal = 0; goal < goals; goal++) {
        eh_plot made = goal_plot(&page->pool, result, eh_item_at(result, "goals", goal));

        made.subtitle = eh_format(&page->pool, "%s; games of the race; 95%% intervals",
                                  eh_lineup_words(&page->pool, winner));
        if (eh_count_at(winner, "games"))
            plot_trials(page, result, goal, made);
        plot_candidates(page, result, goal, made);
        for (size_t i = 0; i < json_array_size(profiles); i++)
            plot_profile(page, result, goal, json_array_get(profiles, i), made);
    }
}
