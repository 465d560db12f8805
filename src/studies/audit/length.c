/* How long do games run, and how do they end? */
#include "studies/audit/gauge.h"

#include <math.h>

/* A game drags on if it lasts this many times the median. */
enum { LONG_TAIL = 3 };

static const eh_gauge turns = {.check = "turns",
                               .figure = {.kind = EH_TURNS},
                               .title = "Mean length of a game",
                               .axis = "Turns",
                               .before = "a game lasts ",
                               .after = " turns on average",
                               .limits = {1, {NAN, NAN, NAN}}};

static const eh_gauge ties = {.check = "ties",
                              .figure = {.kind = EH_TIES},
                              .title = "Games that end in a tie",
                              .axis = "Games (%)",
                              .before = "",
                              .after = " of the games are tied",
                              .percent = true,
                              .limits = {1, {0.1, 0.25, 0.5}},
                              .needs_winners = true,
                              .silent_at_zero = true};

static const eh_gauge unfinished = {.check = "unfinished",
                                    .figure = {.kind = EH_UNFINISHED},
                                    .title = "Games that do not finish",
                                    .axis = "Games (%)",
                                    .before = "",
                                    .after = " of the games do not finish",
                                    .percent = true,
                                    .limits = {1, {0.001, 0.01, EH_MOST_UNFINISHED}},
                                    .silent_at_zero = true};

/* The share of the games that last over `limit` turns. */
static eh_estimate share_over(const eh_histogram *lengths, int limit)
{
    eh_moments moments = {0};

    for (int bin = 0; bin < lengths->size; bin++) {
        moments.n += lengths->counts[bin];
        moments.nonzero += lengths->low + bin > limit ? lengths->counts[bin] : 0;
    }
    moments.sum = moments.squares = moments.nonzero;
    return eh_share_estimate(&moments, 1);
}

static void add_spread(eh_audit *audit, eh_finding *finding)
{
    const eh_trial *table = finding->trial;
    const eh_histogram *lengths = &table->job->totals.cells[table->index].turns;
    int median = eh_histogram_percentile(lengths, 50);
    eh_estimate tail = share_over(lengths, LONG_TAIL * EH_MAX(median, 1));

    bool varies = eh_histogram_percentile(lengths, 5) < eh_histogram_percentile(lengths, 95);
    const char *spread =
        eh_format(audit->pool, "nine games in ten take %d to %d",
                  eh_histogram_percentile(lengths, 5), eh_histogram_percentile(lengths, 95));
    const char *clause =
        !varies
            ? eh_format(audit->pool, "a game lasts %s", eh_counted(audit->pool, median, "turn"))
            : eh_format(audit->pool, "a game lasts %.0f turns; %s", finding->effect.mean, spread);

    if (varies)
        finding->text = eh_format(audit->pool, "%s With %s players, %s turns.", finding->text,
                                  table->strength->label, spread);
    finding->severity = eh_severity_of(tail, (eh_limits){1, {0.05, NAN, NAN}});
    if (finding->severity) {
        clause =
            eh_format(audit->pool, "some games drag on: %s last over %d turns, where %d is usual",
                      eh_percent_words(audit->pool, tail), LONG_TAIL * EH_MAX(median, 1), median);
        finding->text = eh_format(
            audit->pool, "%s Some drag on: %s last over %d times the usual %d.", finding->text,
            eh_effect_words(audit->pool, tail, EH_PERCENT), LONG_TAIL, median);
    }
    finding->headline = eh_headline_at(audit, table, clause);
}

/* Every game that ends is tied, and yet some seat's share varies. */
static bool always_shared(const eh_trial *table)
{
    const eh_figures *at = &table->cell->figures;
    const eh_moments *first = eh_term_moments(table->job, (eh_term){table->index, at->seat_shares});
    uint64_t tied = eh_term_moments(table->job, (eh_term){table->index, at->tie})->nonzero;

    return first->nonzero < tied &&
           tied + eh_term_moments(table->job, (eh_term){table->index, at->unfinished})->nonzero ==
               first->n;
}

static void find_ties(eh_audit *audit)
{
    eh_finding *finding = eh_gauge_read(audit, &ties);

    if (!finding || !always_shared(finding->trial))
        return;
    finding->check = "shared_wins";
    finding->severity = EH_INFO;
    finding->depends_on_agents = false;
    finding->evidence = "";
    finding->headline = "The winners always share.";
    finding->text = eh_format(audit->pool, "With %s, the winners always share. %s",
                              eh_table_words(audit, finding->trial), EH_NAME_THE_SIDES);
    audit->result->evidence.count--;
}

static void conclude(eh_audit *audit, void *own)
{
    eh_finding *length = eh_gauge_read(audit, &turns);

    (void)own;
    if (length)
        add_spread(audit, length);
    find_ties(audit);
    eh_gauge_read(audit, &unfinished);
}

const eh_topic eh_length_topic = {"length", .conclude = conclude};
