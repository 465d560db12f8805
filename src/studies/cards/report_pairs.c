/* The report on pairs of cards. */
#include "core/words.h"
#include "page/plot.h"
#include "studies/cards/report.h"

#include <math.h>

enum { MOST_SENTENCES = 3, TERMINAL_ROWS = 12, PLOTTED_ROWS = 24 };

static const char *names_of(eh_pool *pool, const json_t *pair, const char *between)
{
    return eh_join(pool, eh_strings_at(pool, pair, "cards"), between);
}

static void conclude(eh_page *page, const json_t *pairs, const char *lineup)
{
    eh_pool *pool = &page->pool;
    size_t sure = 0;

    for (; eh_text_at(json_array_get(pairs, sure), "kind")[0]; sure++) {
        const json_t *pair = json_array_get(pairs, sure);
        bool synergy = eh_text_is(pair, "kind", "synergy");
        eh_estimate size = eh_estimate_at(pair, "difference");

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

void eh_report_card_pairs(eh_page *page, json_t *result, bool concluding)
{
    eh_pool *pool = &page->pool;
    const json_t *cell = eh_first_cell(result);
    const json_t *pairs = json_object_get(result, "pairs");
    size_t index = 0;
    json_t *pair = NULL;

    if (json_array_size(pairs) && concluding)
        conclude(page, pairs, eh_lineup_words(pool, cell));
    if (!json_array_size(pairs) || concluding)
        return;
    eh_say(page, EH_HEADING, "Pairs: what two duds cost");

    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_INTERVALS,
                        .name = "pairs",
                        .title = "Synergy (left) and overlap (right)",
                        .subtitle = eh_cells_subtitle(pool, cell),
                        .x_label = "What two duds cost beyond the sum of each (log-odds)",
                        .reference_label = "independent",
                        .margin = fmax(0, eh_number_at(json_array_get(pairs, 0), "margin"))});
    eh_part *grid = start_table(page);

    json_array_foreach (pairs, index, pair) {
        eh_estimate excess = eh_estimate_at(pair, "difference");

        if (index == TERMINAL_ROWS) {
            grid = start_table(page);
            grid->detail = true;
        }
        EH_ROW(page, grid, names_of(pool, pair, " + "),
               eh_plus_minus(pool, eh_estimate_at(pair, "total_power"), EH_POINTS),
               eh_plus_minus(pool, excess, EH_SIGNED),
               eh_p_words(pool, eh_number_at(pair, "p_adjusted")),
               eh_text_at(pair, eh_text_at(pair, "kind")[0] ? "kind" : "verdict"));
        if (index < PLOTTED_ROWS && !isnan(excess.low))
            EH_PUSH(pool, plot->points,
                    (eh_point){.row = names_of(pool, pair, " + "), .value = excess});
    }
    eh_say(page, EH_PARAGRAPH,
           "\"Beyond the sum\" is in log-odds; 0.04 is about a point in an even game. Below 0, one "
           "dud already spoils what the two "
           "did together: synergy. Above 0, each card can stand in for the other: overlap.");
}
