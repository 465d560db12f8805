/* The report of a training: the strategy that it found, and how far it can be trusted. */
#include "studies/train/report.h"

#include "core/words.h"
#include "page/plot.h"

#include <inttypes.h>
#include <math.h>

enum { MOST_MATCHES_NAMED = 6 };

static const char *percent(eh_pool *pool, eh_estimate share)
{
    return eh_amount_words(pool, share, EH_PERCENT | EH_RANGE_IF_WIDE);
}

static const char *gain_words(eh_pool *pool, const eh_test *test)
{
    eh_estimate gain = test->difference;

    /* Adding 0 turns -0 into 0. */
    return eh_format(pool, "%+.0f in 100 (%+.0f to %+.0f)", round(100 * gain.mean) + 0.0,
                     round(100 * gain.low) + 0.0, round(100 * gain.high) + 0.0);
}

static const char *actions_words(eh_pool *pool, eh_strings actions)
{
    eh_strings words = {0};

    EH_EACH (action, actions)
        EH_PUSH(pool, words, eh_action_words(pool, *action));
    return eh_join_words(pool, words, "and");
}

static void conclude_difference(eh_page *page, const eh_training_result *training, int index)
{
    eh_pool *pool = &page->pool;
    const eh_run_result *run = &training->runs.at[index];
    const char *adds = actions_words(pool, run->adds);
    const char *drops = actions_words(pool, run->drops);
    eh_strings alike = {0};

    for (int i = 0; i < training->runs.count; i++)
        if (training->runs.at[i].like == index + 1)
            EH_PUSH(pool, alike, eh_format(pool, "%d", i + 1));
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

static void conclude_matches(eh_page *page, const eh_training_result *training)
{
    eh_strings wins = {0};
    double doubt = 0;

    EH_EACH (match, training->matches) {
        bool won = match->test.verdict == EH_HIGHER;
        eh_estimate edge = match->test.difference;

        doubt = fmax(doubt, fmax(edge.high, -edge.low));
        if (eh_has_moved(&match->test) && wins.count < MOST_MATCHES_NAMED)
            EH_PUSH(&page->pool, wins,
                    eh_format(&page->pool, "run %d %s run %d, winning %.0f%%", match->run,
                              won ? "beats" : "loses to", match->against,
                              100 * match->win_share.mean));
    }
    if (wins.count)
        eh_say(page, EH_CONCLUSION, "Head to head, %s.", eh_join(&page->pool, wins, "; "));
    else if (training->matches.count)
        eh_say(page, EH_CONCLUSION,
               "No run is shown to beat another, though one could be ahead by %.0f wins in 100.",
               ceil(100 * doubt));
}

static void conclude_runs(eh_page *page, const eh_training_result *training)
{
    int count = training->runs.count;
    int strategies = 0;

    for (int i = 0; i < count; i++)
        strategies += training->runs.at[i].like == i + 1;
    if (count == 1) {
        eh_say(page, EH_CONCLUSION,
               "Another training may find another strategy; --runs 3 would show that.");
        return;
    }
    if (strategies == 1)
        eh_say(page, EH_CONCLUSION, "%s runs found this one strategy.",
               count == 2 ? "Both" : eh_format(&page->pool, "All %d", count));
    else
        eh_say(page, EH_CONCLUSION, "That is run 1. The %d runs found %d different strategies.",
               count, strategies);
    for (int i = 1; i < count; i++)
        if (training->runs.at[i].like == i + 1)
            conclude_difference(page, training, i);
    conclude_matches(page, training);
}

static void conclude_learning(eh_page *page, const eh_training_result *training,
                              const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    const eh_test *gain = &training->late_gain;
    eh_estimate careless = training->curve.at->win_share;
    eh_estimate trained = eh_figure_of(cell, EH_FIGURE(EH_AGENT_SHARE, .number = 1));
    double fair = cell->fairness.fair_share;
    bool head_to_head = training->reply;

    const char *more = eh_grouped(pool, 3 * training->games);

    if (training->against)
        eh_say(page, EH_CONCLUSION, "It wins %s %s %s, where random play wins %.0f%%.",
               percent(pool, trained), eh_is_cooperative(cell) ? "with" : "against",
               training->against, 100 * careless.mean);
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
    if (gain->verdict == EH_HIGHER)
        eh_say(page, EH_CONCLUSION,
               "It was still improving: the second half of its training changed its wins by %s. "
               "Try --games %s.",
               gain_words(pool, gain), more);
    else if (gain->verdict == EH_LOWER)
        eh_say(page, EH_CONCLUSION,
               "It has not settled: the second half of its training changed its wins by %s. "
               "Strategies may be beating each other in a circle.",
               gain_words(pool, gain));
    else if (gain->verdict == EH_EQUIVALENT)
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

static void conclude_reply(eh_page *page, const eh_reply *reply)
{
    eh_pool *pool = &page->pool;
    bool beaten = reply->test.verdict == EH_HIGHER;
    eh_say(page, EH_CONCLUSION,
           "%s: one that practised against it for %s wins %s, a change of %s.%s",
           beaten                                              ? "It can be outplayed"
           : reply->test.difference.high <= reply->test.margin ? "No easy reply was found"
                                                               : "A reply may gain on it",
           eh_counted(pool, reply->games, "game"),
           eh_format(pool, "%.0f%%", 100 * reply->win_share.mean), gain_words(pool, &reply->test),
           beaten ? " Stronger players may value things differently." : "");
}

static void add_curve(eh_page *page, const eh_training_result *training, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    bool head_to_head = training->reply;
    const char *against = training->against;
    const char *subject = head_to_head ? "against the finished model"
                          : against    ? eh_format(pool, "at a table of %s", against)
                                       : "in every seat";

    eh_say(page, EH_HEADING, "Learning curve, %s", subject);

    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_CURVES,
                        .name = "learning",
                        .title = "How it learnt",
                        .subtitle = eh_format(pool, "the player at each stage, %s", subject),
                        .x_label = "Games of training",
                        .y_label = "Games won (%)",
                        .percent = true,
                        .from_zero = true,
                        .reference = cell->fairness.fair_share,
                        .reference_label = head_to_head ? "as good as the finished model" : NULL});
    eh_part *grid = eh_grid(page, "rb", "Games of training|Games won");

    EH_EACH (point, training->curve) {
        eh_estimate share = point->win_share;

        EH_ROW(page, grid,
               point > training->curve.at ? eh_grouped(pool, point->games) : "none (random)",
               percent(pool, share));
        EH_PUSH(pool, plot->points, (eh_point){.x = (double)point->games, .value = share});
    }
}

static void add_runs(eh_page *page, const eh_training_result *training)
{
    eh_pool *pool = &page->pool;

    eh_say(page, EH_HEADING, "The runs");

    eh_part *grid =
        eh_grid(page, "rrlll",
                training->matches.count ? "Run|Seed|Strategy|File, with --out|"
                                        : "Run|Seed|Strategy|File, with --out|Games won");

    EH_EACH (each, training->runs)
        EH_ROW(page, grid, eh_grouped(pool, each - training->runs.at + 1),
               eh_format(pool, "%" PRIu64, each->seed),
               each->like == each - training->runs.at + 1
                   ? "its own"
                   : eh_format(pool, "that of run %d", each->like),
               each->model, each->win_share ? percent(pool, *each->win_share) : "");
    if (!training->matches.count)
        return;

    eh_plot *plot = eh_plot_add(page, (eh_plot){.kind = EH_INTERVALS,
                                                .name = "runs",
                                                .title = "The runs against each other",
                                                .subtitle = "seats rotated; 95% intervals",
                                                .x_label = "Wins in 100, above an even share",
                                                .percent = true,
                                                .reference_label = "even"});

    EH_EACH (each, training->matches)
        EH_PUSH(
            pool, plot->points,
            (eh_point){.row = eh_format(pool, "run %d against run %d", each->run, each->against),
                       .value = each->test.difference});
}

static void report(eh_page *page, const eh_result *result)
{
    const eh_training_result *training = ((const eh_train_result *)result->own)->training;
    const eh_run_result *first = training ? training->runs.at : NULL;
    const eh_cell_result *cell = result->cells.at;
    eh_estimate unfinished = eh_figure_of(cell, EH_FIGURE(EH_UNFINISHED));

    if (!first)
        return;
    eh_say(page, EH_HEADING, "What is the winning strategy?");
    eh_conclude_strategy(page, first);
    if (first->mixes)
        eh_say(page, EH_CONCLUSION,
               "It mixes its choices, since a reply took advantage of it when it did not.");
    conclude_runs(page, training);
    eh_say(page, EH_HEADING, "Can I trust this agent?");
    if (unfinished.mean > EH_MOST_UNFINISHED)
        eh_say(page, EH_CONCLUSION,
               "Not yet: %.0f%% of its games never finish, and those count as no win.",
               100 * unfinished.mean);
    conclude_learning(page, training, cell);
    if (training->reply)
        conclude_reply(page, training->reply);
    add_curve(page, training, cell);
    if (training->runs.count > 1)
        add_runs(page, training);
    eh_report_strategy(page, first);
}

static const char *extent_of(eh_pool *pool, const eh_result *result)
{
    const eh_cell_result *cell = result->cells.at;

    return eh_format(pool, "training of %s, %s", eh_counted(pool, cell->training->games, "game"),
                     eh_counted(pool, cell->setup.players, "player"));
}

const eh_reporter eh_train_reporter = {
    .body = report, .extent = extent_of, .explains_training = true};
