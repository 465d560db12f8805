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

static void conclude(eh_page *page, eh_pair_verdicts pairs, const char *lineup)
{
    eh_pool *pool = &page->pool;
    int sure = 0;

    for (; sure < pairs.count && pairs.at[sure].kind; sure++) {
        const eh_pair_verdict *pair = &pairs.at[sure];
        bool synergy = pair->kind == EH_PAIR_SYNERGY;
        eh_estimate size = pair->test.difference;

        size = synergy ? eh_negated(size) : size;
        if (sure < MOST_SENTENCES)
            eh_say(page, EH_CONCLUSION,
                   "%s %s with %s: each is worth %s beside the other, by %s in log-odds (%s).",
                   names_of(pool, pair, " and "), synergy ? "have synergy" : "overlap", lineup,
                   synergy ? "more" : "less", eh_mean_words(pool, size, EH_BRIEF),
                   eh_interval_words(pool, size, EH_BRIEF));
    }
    if (!sure)
        eh_say(page, EH_CONCLUSION, "No pair of cards is shown to have synergy or overlap with %s.",
               lineup);
}

static eh_part *start_table(eh_page *page)
{
    return eh_grid(page, "lrrrl", "Pair|Both (points)|Beyond the sum|p|Verdict");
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
    eh_say(page, EH_HEADING, "Pairs: what two duds cost");

    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_INTERVALS,
                        .name = "pairs",
                        .title = "Synergy (left) and overlap (right)",
                        .subtitle = eh_cells_subtitle(pool, cell),
                        .x_label = "What two duds cost beyond the sum of each (log-odds)",
                        .reference_label = "independent",
                        .margin = fmax(0, pairs.at->test.margin)});
    eh_part *grid = start_table(page);

    EH_EACH (pair, pairs) {
        eh_estimate excess = pair->test.difference;

        if (pair - pairs.at == TERMINAL_ROWS) {
            grid = start_table(page);
            grid->detail = true;
        }
        EH_ROW(page, grid, names_of(pool, pair, " + "),
               eh_plus_minus(pool, pair->total_power, EH_POINTS),
               eh_plus_minus(pool, excess, EH_SIGNED), eh_p_words(pool, pair->test.p_adjusted),
               pair->kind ? eh_pair_kind_names[pair->kind] : eh_verdict_names[pair->test.verdict]);
        if (pair - pairs.at < PLOTTED_ROWS && !isnan(excess.low))
            EH_PUSH(pool, plot->points,
                    (eh_point){.row = names_of(pool, pair, " + "), .value = excess});
    }
    eh_say(page, EH_PARAGRAPH,
           "\"Beyond the sum\" is in log-odds; 0.04 is about a point in an even game. Below 0, one "
           "dud already spoils what the two "
           "did together: synergy. Above 0, each card can stand in for the other: overlap.");
}
