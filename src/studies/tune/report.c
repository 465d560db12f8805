/* The report of a tuning: the advice, how sure it is, and what else was tried. */
#include "studies/tune/report.h"

#include "core/number.h"
#include "core/words.h"

#include <math.h>

enum { TERMINAL_ROWS = 5, MOST_COLUMNS = 2 };

const char *eh_changes_words(eh_pool *pool, const json_t *candidate)
{
    const char *words = eh_settings_words(pool, json_object_get(candidate, "changes"));

    return words[0] ? words : "no change";
}

static unsigned style_of(const json_t *goal)
{
    if (eh_goal_is_fair(goal))
        return EH_POINTS | EH_SIGNED;
    return json_is_true(json_object_get(goal, "share")) ? EH_PERCENT : 0;
}

static const char *aim_words(eh_pool *pool, const json_t *goal)
{
    double scale = style_of(goal) ? 100 : 1;
    double margin = eh_number_at(goal, "margin") * scale;

    if (eh_goal_is_fair(goal))
        return eh_format(pool, "within %.6g point%s", margin, margin == 1 ? "" : "s");
    if (isnan(eh_number_at(goal, "value")))
        return eh_range_words(pool, goal);
    return eh_format(pool, "%.12g \u00b1 %.6g%s", eh_number_at(goal, "value") * scale, margin,
                     style_of(goal) ? "%" : "");
}

/* Of a fair goal: "seat 2", or a role's name. */
static const char *whose(eh_pool *pool, const json_t *reading)
{
    return json_object_get(reading, "role")
               ? eh_text_at(reading, "role")
               : eh_format(pool, "seat %d", (int)eh_count_at(reading, "seat"));
}

/* "71.6 ± 0.2", "seat 2 +1.3 ± 0.4" */
static const char *reading_words(eh_pool *pool, const json_t *goal, const json_t *reading)
{
    eh_estimate estimate = eh_estimate_at(reading, "estimate");
    const char *amount = eh_plus_minus(pool, estimate, style_of(goal));

    return eh_goal_is_fair(goal) && !isnan(estimate.mean)
               ? eh_format(pool, "%s %s", whose(pool, reading), amount)
               : amount;
}

/* What the winner gives on each goal that it is not shown to meet. */
static const char *findings_of(eh_pool *pool, const json_t *result)
{
    eh_strings clauses = {0};
    size_t index = 0;
    json_t *goal = NULL;

    json_array_foreach (json_object_get(result, "goals"), index, goal) {
        const json_t *reading = eh_item_at(json_object_get(result, "best"), "goals", index);
        eh_estimate estimate = eh_estimate_at(reading, "estimate");
        const char *mean = eh_mean_words(pool, estimate, style_of(goal));
        const char *interval = eh_interval_words(pool, estimate, style_of(goal));

        if (eh_text_is(reading, "standing", "met"))
            continue;
        if (isnan(estimate.low))
            EH_PUSH(pool, clauses,
                    eh_format(pool, "too few games gave %s", eh_text_at(goal, "figure")));
        else if (eh_goal_is_fair(goal))
            EH_PUSH(pool, clauses,
                    eh_format(pool, "%s is %s points (%s) from the fair share, and should be %s",
                              whose(pool, reading), mean, interval, aim_words(pool, goal)));
        else
            EH_PUSH(pool, clauses,
                    eh_format(pool, "%s is %s (%s), and should be %s", eh_text_at(goal, "figure"),
                              mean, interval, aim_words(pool, goal)));
    }
    return eh_join(pool, clauses, "; ");
}

static const char *cure_of(const json_t *plan)
{
    if (json_object_get(plan, "precision"))
        return "A finer --precision";
    return json_object_get(plan, "games") ? "More --games" : "A larger --budget";
}

static void conclude_winner(eh_page *page, const json_t *result, const char *agents)
{
    eh_pool *pool = &page->pool;
    const json_t *best = json_object_get(result, "best");
    const char *goals = json_array_size(json_object_get(result, "goals")) > 1 ? "goals" : "goal";
    const char *change =
        eh_text_at(best, "flags")[0] ? eh_changes_words(pool, best) : "the game as it stands";
    const char *findings = findings_of(pool, result);

    if (eh_text_is(best, "standing", "met"))
        eh_say(page, EH_CONCLUSION, "With %s, %s meets the %s.", agents, change, goals);
    else if (eh_text_is(best, "standing", "unmeasured"))
        eh_say(page, EH_CONCLUSION,
               "With %s, %s led the race, but it was not measured again: that is no advice yet.",
               agents, change);
    else if (eh_text_is(best, "standing", "withheld"))
        eh_say(page, EH_CONCLUSION,
               "Nothing is shown to meet the %s. With %s, %s led the race, but too many of its "
               "fresh games did not finish.",
               goals, agents, change);
    else if (eh_text_is(best, "standing", "missed"))
        eh_say(page, EH_CONCLUSION,
               "Nothing was found that meets the %s with %s. The nearest is %s: %s. Try other "
               "values or keys in --vary.",
               goals, agents, change, findings);
    else
        eh_say(page, EH_CONCLUSION,
               "Nothing is shown to meet the %s with %s, but %s may: %s. %s would narrow that.",
               goals, agents, change, findings, cure_of(json_object_get(result, "plan")));
}

static void conclude_rechecks(eh_page *page, const json_t *result)
{
    static const struct {
        const char *verdict, *start, *words;
    } sentences[] = {
        {"reverses", "Warning: with",
         "the advice reverses: the change takes the game farther from a goal"},
        {"withheld", "Warning: with", "too many of its games do not finish"},
        {"misses", "Warning: with", "it misses a goal"},
        {"helps", "With", "it comes nearer than the baseline, but is not shown to be on target"},
        {"holds", "With", "it is on target"},
        {"undecided", "With", "there were too few games to tell whether it is on target"},
    };
    size_t index = 0;
    json_t *check = NULL;

    json_array_foreach (json_object_get(result, "rechecks"), index, check) {
        int found = eh_find(EH_NAMES(sentences, EH_COUNT(sentences)), eh_text_at(check, "verdict"));
        bool still_missed =
            eh_text_is(check, "verdict", "helps") && eh_text_is(check, "standing", "missed");

        if (found >= 0)
            eh_say(page, EH_CONCLUSION, "%s %s%s, %s.", sentences[found].start,
                   eh_lineup_words(&page->pool, check),
                   eh_text_is(check, "role", "named")
                       ? ""
                       : eh_format(&page->pool, " (%s)", eh_text_at(check, "role")),
                   still_missed ? "it comes nearer than the baseline, but misses a goal"
                                : sentences[found].words);
    }
}

static void add_trial_row(eh_page *page, eh_part *grid, const json_t *goal, const json_t *who,
                          const json_t *before, const json_t *after)
{
    eh_pool *pool = &page->pool;
    const char *agents = eh_same_agents(pool, who)
                             ? eh_json_typed(pool, eh_item_at(who, "agents", 0))
                             : eh_lineup_words(pool, who);

    EH_ROW(page, grid, agents, eh_grouped(pool, eh_count_at(who, "games")),
           reading_words(pool, goal, before), reading_words(pool, goal, after),
           eh_text_at(after, "standing"));
}

static void add_trials(eh_page *page, const json_t *result, const json_t *cell)
{
    const json_t *checks = json_object_get(result, "rechecks");
    size_t index = 0;
    json_t *goal = NULL;

    json_array_foreach (json_object_get(result, "goals"), index, goal) {
        eh_say(page, EH_HEADING, "On fresh games: %s, %s",
               eh_text_is(goal, "figure", "fair.roles") ? "the role farthest from the fair share"
               : eh_goal_is_fair(goal)                  ? "the seat farthest from the fair share"
                                                        : eh_text_at(goal, "figure"),
               aim_words(&page->pool, goal));

        eh_part *grid = eh_grid(page, "lrrrl", "Agents|Games|Baseline|Best|Goal");

        add_trial_row(page, grid, goal, cell,
                      eh_item_at(json_object_get(result, "baseline"), "goals", index),
                      eh_item_at(json_object_get(result, "best"), "goals", index));
        for (size_t i = 0; i < json_array_size(checks); i++) {
            const json_t *check = json_array_get(checks, i);

            add_trial_row(page, grid, goal, check, eh_item_at(check, "baseline", index),
                          eh_item_at(check, "best", index));
        }
    }
}

static void add_side_effects(eh_page *page, const json_t *result, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    const json_t *baseline = eh_item_at(result, "cells", 0);
    eh_strings figures = eh_endings_of(pool, cell);
    eh_strings roles = eh_roles_of(pool, cell);
    bool rivals = !eh_is_cooperative(cell);

    for (int seat = 1; rivals && seat <= (int)eh_count_at(cell, "players"); seat++)
        EH_PUSH(pool, figures, eh_format(pool, "win_share.seat%d", seat));
    EH_EACH (role, roles)
        EH_PUSH(pool, figures, eh_format(pool, "win_share.role.%s", *role));
    EH_PUSH(pool, figures, "turns");
    if (rivals)
        EH_PUSH(pool, figures, "tie");
    EH_PUSH(pool, figures, "unfinished");
    eh_say(page, EH_HEADING, "The game before and after, with %s", eh_lineup_words(pool, cell));

    eh_part *grid = eh_grid(page, "lrr", "|Baseline|Best");

    EH_EACH (figure, figures) {
        unsigned style = eh_figure_is_share(result, *figure) ? EH_PERCENT : 0;

        EH_ROW(page, grid, eh_figure_label(result, *figure),
               eh_plus_minus(pool, eh_figure_of(baseline, *figure), style),
               eh_plus_minus(pool, eh_figure_of(cell, *figure), style));
    }
}

static void add_candidates(eh_page *page, const json_t *result, size_t most, size_t goals)
{
    eh_pool *pool = &page->pool;
    const json_t *list = json_object_get(result, "candidates");
    eh_strings row = {0};

    EH_PUSH(pool, row, "Change");
    EH_PUSH(pool, row, "Games");
    for (size_t goal = 0; goal < goals; goal++)
        EH_PUSH(pool, row, eh_text_at(eh_item_at(result, "goals", goal), "figure"));

    eh_part *grid = eh_grid(page, eh_format(pool, "lr%.*s", (int)goals, "rrrrrrrr"), "");

    grid->terminal_only = !page->detail;
    for (int column = 0; column < row.count; column++)
        grid->cells.at[column] = row.at[column];
    for (size_t i = 0; i < EH_MIN(json_array_size(list), most); i++) {
        const json_t *each = json_array_get(list, i);

        row.at[0] = eh_changes_words(pool, each);
        row.at[1] = eh_grouped(pool, eh_count_at(each, "games"));
        for (size_t goal = 0; goal < goals; goal++)
            row.at[2 + goal] = reading_words(pool, eh_item_at(result, "goals", goal),
                                             eh_item_at(each, "goals", goal));
        eh_grid_add(page, grid, row.at, row.count);
    }
}

static void add_race(eh_page *page, const json_t *result)
{
    size_t goals = json_array_size(json_object_get(result, "goals"));

    eh_say(page, EH_HEADING, "The best few in the race");
    add_candidates(page, result, TERMINAL_ROWS, EH_MIN(goals, MOST_COLUMNS));
    page->detail = true;
    add_candidates(page, result, SIZE_MAX, EH_MIN(goals, 8));
    page->detail = false;
    eh_say(page, EH_PARAGRAPH,
           "These games picked the leaders, and so flatter them. Among equals, the smallest "
           "change wins.");
}

static void add_search(eh_page *page, const json_t *search)
{
    eh_pool *pool = &page->pool;
    double size = eh_number_at(search, "size");
    size_t index = 0;
    json_t *example = NULL;

    eh_say(page, EH_PARAGRAPH, "Tried %s of %s, in %s of a budget of %s.%s",
           eh_grouped(pool, eh_count_at(search, "tried")),
           size < 1e15      ? eh_counted(pool, (uint64_t)size, "candidate")
           : isfinite(size) ? eh_format(pool, "about 10^%.0f candidates", log10(size))
                            : "over 10^308 candidates",
           eh_counted(pool, eh_count_at(search, "spent"), "game"),
           eh_grouped(pool, eh_count_at(search, "budget")),
           eh_number_at(search, "tried") >= size ? "" : " A better one may be among the rest.");
    json_array_foreach (json_object_get(search, "examples"), index, example) {
        uint64_t count =
            eh_count_at(json_object_get(search, "rejected"), eh_text_at(example, "kind"));

        eh_say(page, EH_LINE, "Rejected %s %s%s %s (%s).", eh_counted(pool, count, "candidate"),
               eh_text_is(example, "kind", "invalid")      ? "for invalid rules"
               : eh_text_is(example, "kind", "unfinished") ? "for unfinished games"
                                                           : "for lack of a figure",
               count > 1 ? ", such as" : ":", eh_changes_words(pool, example),
               eh_text_at(example, "reason"));
    }
}

static void add_flags(eh_page *page, const json_t *result)
{
    const json_t *best = json_object_get(result, "best");
    const json_t *plan = json_object_get(result, "plan");

    if (!eh_text_at(best, "flags")[0])
        return;
    eh_say(page, EH_PARAGRAPH, "To %s it%s:", eh_text_is(best, "standing", "met") ? "adopt" : "try",
           json_object_get(plan, "set") || json_object_get(plan, "deck") ||
                   json_object_get(plan, "players")
               ? ", add after your own flags"
               : "");
    eh_say(page, EH_COMMAND, "%s", eh_text_at(best, "flags"));
}

void eh_report_tune(eh_page *page, json_t *result)
{
    const json_t *winner = eh_item_at(result, "cells", 1);

    if (winner) {
        conclude_winner(page, result, eh_lineup_words(&page->pool, winner));
        conclude_rechecks(page, result);
        add_flags(page, result);
        if (eh_count_at(winner, "games")) {
            add_trials(page, result, winner);
            add_side_effects(page, result, winner);
        }
        add_race(page, result);
        eh_plot_tuning(page, result);
    } else if (json_is_true(json_object_get(result, "complete"))) {
        eh_say(page, EH_CONCLUSION,
               "Nothing meets the goals with %s: no candidate that was tried has valid rules, "
               "finishes its games and has the goals' figures.",
               eh_lineup_words(&page->pool, eh_item_at(result, "cells", 0)));
    }
    add_search(page, json_object_get(result, "search"));
}
