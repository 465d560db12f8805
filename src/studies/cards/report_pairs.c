/* The report on pairs of cards. */
#include "core/words.h"
#include "page/plot.h"
#include "studies/cards/report.h"

#include <math.h>

enum { MOST_SENTENCES = 3, TERMINAL_ROWS = 12, PLOTTED_ROWS = 24 };

static const char *names_of(eh_pool *pool, const eh_pair_verdict *pair, const char *between)
{
    return eh_join(pool, pair->cards, between);
}

/* From log-odds to the win share of an even game. */
static const double even_slope = 0.25;

static eh_estimate excess_of(const eh_pair_verdict *pair)
{
    eh_estimate excess = pair->test.difference;

    excess.mean *= even_slope;
    excess.se *= even_slope;
    excess.low *= even_slope;
    excess.high *= even_slope;
    return excess;
}

static void conclude(eh_page *page, eh_pair_verdicts pairs, const char *lineup)
{
    eh_pool *pool = &page->pool;
    int sure = 0;

    for (; sure < pairs.count && pairs.at[sure].kind; sure++) {
        const eh_pair_verdict *pair = &pairs.at[sure];
        bool synergy = pair->kind == EH_PAIR_SYNERGY;

        if (sure < MOST_SENTENCES)
            eh_say(page, EH_CONCLUSION,
                   "%s %s with %s: each is worth %s beside the other, by %s wins in 100.",
                   names_of(pool, pair, " and "), synergy ? "have synergy" : "overlap", lineup,
                   synergy ? "more" : "less",
                   eh_amount_words(pool, eh_magnitude(excess_of(pair)), EH_POINTS));
    }
    if (!sure)
        eh_say(page, EH_CONCLUSION, "No pair of cards is shown to have synergy or overlap with %s.",
               lineup);
}

static eh_part *start_table(eh_page *page)
{
    return eh_grid(page, "lrrl", "Pair|Both|Beyond the sum|Verdict");
}

void eh_report_card_pairs(eh_page *page, const eh_result *result, bool concluding)
{
    eh_pool *pool = &page->pool;
    const eh_cell_result *cell = result->cells.at;
    eh_pair_verdicts pairs = ((const eh_cards_result *)result->own)->pairs;

    if (pairs.count && concluding)
        conclude(page, pairs, eh_lineup_words(pool, cell));
    if (!pairs.count || concluding)
        return;
    eh_say(page, EH_HEADING, "Pairs: the wins in 100 lost when both cards do nothing");

    eh_plot *plot =
        eh_plot_add(page, (eh_plot){.kind = EH_INTERVALS,
                                    .name = "pairs",
                                    .title = "Synergy (left) and overlap (right)",
                                    .subtitle = eh_cells_subtitle(pool, cell),
                                    .x_label = "Wins in 100 lost beyond the sum of each",
                                    .percent = true,
                                    .reference_label = "independent",
                                    .margin = even_slope * fmax(0, pairs.at->test.margin)});
    eh_part *grid = start_table(page);

    EH_EACH (pair, pairs) {
        eh_estimate excess = excess_of(pair);

        if (pair - pairs.at == TERMINAL_ROWS) {
            grid = start_table(page);
            grid->detail = true;
        }
        EH_ROW(page, grid, names_of(pool, pair, " + "),
               eh_plus_minus(pool, pair->total_power, EH_POINTS),
               eh_plus_minus(pool, excess, EH_SIGNED | EH_POINTS),
               pair->kind ? eh_pair_kind_names[pair->kind] : eh_verdict_names[pair->test.verdict]);
        if (pair - pairs.at < PLOTTED_ROWS && !isnan(excess.low))
            EH_PUSH(pool, plot->points,
                    (eh_point){.row = names_of(pool, pair, " + "), .value = excess});
    }
    eh_say(
        page, EH_PARAGRAPH,
        "\"Beyond the sum\" is as for an even game. Below 0, losing one card already spoils what "
        "the two did together: synergy. Above 0, each card can stand in for the other: overlap.");
}
