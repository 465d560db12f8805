/* The report of a training: the strategy that it found, and how far it can be trusted. */
#include "studies/train/report.h"

#include "core/words.h"
#include "page/plot.h"

#include <math.h>

enum { MOST_MATCHES_NAMED = 6 };

static const char *percent(eh_pool *pool, eh_estimate share)
{
    return eh_format(pool, "%.0f%% (%.0f to %.0f)", 100 * share.mean, 100 * share.low,
                     100 * share.high);
}

static const char *gain_words(eh_pool *pool, const json_t *test)
{
    eh_estimate gain = eh_estimate_at(test, "difference");

    /* Adding 0 turns -0 into 0. */
    return eh_format(pool, "%+.0f in 100 (%+.0f to %+.0f)", round(100 * gain.mean) + 0.0,
                     round(100 * gain.low) + 0.0, round(100 * gain.high) + 0.0);
}

static const char *actions_at(eh_pool *pool, const json_t *run, const char *key)
{
    eh_strings actions = eh_strings_at(pool, run, key);

    EH_EACH (action, actions)
        *action = eh_action_words(pool, *action);
    return eh_join_words(pool, actions, "and");
}

static void conclude_difference(eh_page *page, const json_t *runs, size_t index)
{
    eh_pool *pool = &page->pool;
    const json_t *run = json_array_get(runs, index);
    const char *adds = actions_at(pool, run, "adds");
    const char *drops = actions_at(pool, run, "drops");
    eh_strings alike = {0};

    for (size_t i = 0; i < json_array_size(runs); i++)
        if (eh_count_at(json_array_get(runs, i), "like") == index + 1)
            EH_PUSH(pool, alike, eh_format(pool, "%zu", i + 1));
    eh_say(page, EH_CONCLUSION, "Unlike run 1, %s %s %s%s%s%s%s.", alike.count > 1 ? "runs" : "run",
           eh_join_words(pool, alike, "and"),
           !adds[0]          ? ""
           : alike.count > 1 ? "rely on "
                             : "relies on ",
           adds, adds[0] && drops[0] ? ", and " : "",
           !drops[0]         ? ""
           : alike.count > 1 ? "do without "
                             : "does without ",
           drops);
}

static void conclude_matches(eh_page *page, const json_t *matches)
{
    eh_strings wins = {0};
    size_t index = 0;
    json_t *match = NULL;
    double doubt = 0;

    json_array_foreach (matches, index, match) {
        bool won = eh_text_is(match, "verdict", "higher");
        eh_estimate edge = eh_estimate_at(match, "difference");

        doubt = fmax(doubt, fmax(edge.high, -edge.low));
        if (eh_says_moved(match) && wins.count < MOST_MATCHES_NAMED)
            EH_PUSH(&page->pool, wins,
                    eh_format(&page->pool, "run %d %s run %d, winning %.0f%%",
                              (int)eh_count_at(match, "run"), won ? "beats" : "loses to",
                              (int)eh_count_at(match, "against"),
                              100 * eh_estimate_at(match, "win_share").mean));
    }
    if (wins.count)
        eh_say(page, EH_CONCLUSION, "Head to head, %s.", eh_join(&page->pool, wins, "; "));
    else if (index)
        eh_say(page, EH_CONCLUSION,
               "No run is shown to beat another, though one could be ahead by %.0f wins in 100.",
               ceil(100 * doubt));
}

static void conclude_runs(eh_page *page, const json_t *training)
{
    const json_t *runs = json_object_get(training, "runs");
    size_t count = json_array_size(runs);
    int strategies = 0;

    for (size_t i = 0; i < count; i++)
        strategies += eh_count_at(json_array_get(runs, i), "like") == i + 1;
    if (count == 1) {
        eh_say(page, EH_CONCLUSION,
               "Another training may find another strategy; --runs 3 would show that.");
        return;
    }
    if (strategies == 1)
        eh_say(page, EH_CONCLUSION, "%s runs found this one strategy.",
               count == 2 ? "Both" : eh_format(&page->pool, "All %zu", count));
    else
        eh_say(page, EH_CONCLUSION, "That is run 1. The %zu runs found %d different strategies.",
               count, strategies);
    for (size_t i = 1; i < count; i++)
        if (eh_count_at(json_array_get(runs, i), "like") == i + 1)
            conclude_difference(page, runs, i);
    conclude_matches(page, json_object_get(training, "matches"));
}

static void conclude_learning(eh_page *page, const json_t *training, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    const json_t *gain = json_object_get(training, "late_gain");
    const json_t *curve = json_object_get(training, "curve");
    eh_estimate careless = eh_estimate_at(json_array_get(curve, 0), "win_share");
    eh_estimate trained = eh_figure_of(cell, "win_share.agent1");
    double fair = eh_number_at(json_object_get(cell, "fairness"), "fair_share");
    bool head_to_head = !json_is_null(json_object_get(training, "reply"));

    const char *more = eh_grouped(pool, 3 * eh_count_at(training, "games"));

    if (eh_text_at(training, "against")[0])
        eh_say(page, EH_CONCLUSION, "It wins %s %s %s, where random play wins %.0f%%.",
               percent(pool, trained), eh_is_cooperative(cell) ? "with" : "against",
               eh_text_at(training, "against"), 100 * careless.mean);
    else if (!head_to_head)
        eh_say(page, EH_CONCLUSION, "It wins %s, where random play wins %.0f%%.",
               percent(pool, trained), 100 * careless.mean);
    else
        eh_say(page, EH_CONCLUSION,
               "A random player in its place wins %s; an equal would win %.0f%%.",
               percent(pool, careless), 100 * fair);
    if (!((head_to_head ? fair : trained.low) > careless.high))
        eh_say(page, EH_CONCLUSION,
               "It is not shown to play better than random: either choices matter little here, or "
               "it has not learnt them.");
    if (eh_text_is(gain, "verdict", "higher"))
        eh_say(page, EH_CONCLUSION,
               "It was still improving: the second half of its training changed its wins by %s. "
               "Try --games %s.",
               gain_words(pool, gain), more);
    else if (eh_text_is(gain, "verdict", "lower"))
        eh_say(page, EH_CONCLUSION,
               "It has not settled: the second half of its training changed its wins by %s. "
               "Strategies may be beating each other in a circle.",
               gain_words(pool, gain));
    else if (eh_text_is(gain, "verdict", "equivalent"))
        eh_say(page, EH_CONCLUSION,
               "It had all but stopped improving: the second half of its training changed its wins "
               "by %s. A far longer one can still find something new.",
               gain_words(pool, gain));
    else
        eh_say(page, EH_CONCLUSION,
               "It may still have been improving: the second half of its training changed its wins "
               "by %s. --games %s would tell.",
               gain_words(pool, gain), more);
}

static void conclude_reply(eh_page *page, const json_t *reply)
{
    eh_pool *pool = &page->pool;
    bool beaten = eh_text_is(reply, "verdict", "higher");

    if (!json_is_object(reply))
        return;
    eh_say(
        page, EH_CONCLUSION, "%s: one that practised against it for %s wins %s, a change of %s.%s",
        beaten ? "It can be outplayed"
        : eh_estimate_at(reply, "difference").high <= eh_number_at(reply, "margin")
            ? "No easy reply was found"
            : "A reply may gain on it",
        eh_counted(pool, eh_count_at(reply, "games"), "game"),
        eh_format(pool, "%.0f%%", 100 * eh_estimate_at(reply, "win_share").mean),
        gain_words(pool, reply), beaten ? " Stronger players may value things differently." : "");
}

static void add_curve(eh_page *page, const json_t *training, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    bool head_to_head = json_is_object(json_object_get(training, "reply"));
    const char *against = eh_text_at(training, "against");
    const char *subject = head_to_head ? "against the finished model"
                          : against[0] ? eh_format(pool, "at a table of %s", against)
                                       : "in every seat";
    size_t index = 0;
    json_t *point = NULL;

    eh_say(page, EH_HEADING, "Learning curve, %s", subject);

    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_CURVES,
                        .name = "learning",
                        .title = "How it learnt",
                        .subtitle =
                            eh_format(pool, "the model at each point, %s; 95%% intervals", subject),
                        .x_label = "Games of training",
                        .y_label = "Games won (%)",
                        .percent = true,
                        .from_zero = true,
                        .reference = eh_number_at(json_object_get(cell, "fairness"), "fair_share"),
                        .reference_label = head_to_head ? "as good as the finished model" : NULL});
    eh_part *grid = eh_grid(page, "rl", "Games of training|Games won");

    json_array_foreach (json_object_get(training, "curve"), index, point) {
        eh_estimate share = eh_estimate_at(point, "win_share");

        EH_ROW(page, grid, index ? eh_grouped(pool, eh_count_at(point, "games")) : "none (random)",
               percent(pool, share));
        EH_PUSH(pool, plot->points, (eh_point){.x = eh_number_at(point, "games"), .value = share});
    }
}

static void add_runs(eh_page *page, const json_t *training)
{
    eh_pool *pool = &page->pool;
    const json_t *matches = json_object_get(training, "matches");
    size_t index = 0;
    json_t *each = NULL;

    eh_say(page, EH_HEADING, "The runs");

    eh_part *grid =
        eh_grid(page, "rrlll",
                json_array_size(matches) ? "Run|Seed|Strategy|File, with --out|"
                                         : "Run|Seed|Strategy|File, with --out|Games won");

    json_array_foreach (json_object_get(training, "runs"), index, each)
        EH_ROW(page, grid, eh_grouped(pool, index + 1), eh_text_at(each, "seed"),
               eh_count_at(each, "like") == index + 1
                   ? "its own"
                   : eh_format(pool, "that of run %d", (int)eh_count_at(each, "like")),
               eh_text_at(each, "model"),
               json_array_size(matches) ? "" : percent(pool, eh_estimate_at(each, "win_share")));
    if (!json_array_size(matches))
        return;

    eh_plot *plot = eh_plot_add(page, (eh_plot){.kind = EH_INTERVALS,
                                                .name = "runs",
                                                .title = "The runs against each other",
                                                .subtitle = "seats rotated; 95% intervals",
                                                .x_label = "Wins in 100, above an even share",
                                                .percent = true,
                                                .reference_label = "even"});

    json_array_foreach (matches, index, each)
        EH_PUSH(pool, plot->points,
                (eh_point){.row = eh_format(pool, "run %d against run %d",
                                            (int)eh_count_at(each, "run"),
                                            (int)eh_count_at(each, "against")),
                           .value = eh_estimate_at(each, "difference")});
}

void eh_report_train(eh_page *page, json_t *result)
{
    const json_t *training = json_object_get(result, "training");
    const json_t *runs = json_object_get(training, "runs");
    const json_t *first = json_array_get(runs, 0);
    json_t *cell = eh_first_cell(result);
    eh_estimate unfinished = eh_figure_of(cell, "unfinished");

    if (!first)
        return;
    eh_say(page, EH_HEADING, "What is the winning strategy?");
    eh_conclude_strategy(page, first);
    if (json_is_true(json_object_get(first, "mixes")))
        eh_say(page, EH_CONCLUSION,
               "It mixes its choices, since a reply took advantage of it when it did not.");
    conclude_runs(page, training);
    eh_say(page, EH_HEADING, "Can I trust this agent?");
    if (unfinished.mean > EH_MOST_UNFINISHED)
        eh_say(page, EH_CONCLUSION,
               "Not yet: %.0f%% of its games never finish, and those count as no win.",
               100 * unfinished.mean);
    conclude_learning(page, training, cell);
    conclude_reply(page, json_object_get(training, "reply"));
    add_curve(page, training, cell);
    if (json_array_size(runs) > 1)
        add_runs(page, training);
    eh_report_strategy(page, first);
}
