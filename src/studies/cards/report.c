/* The report of a study of cards, and its plots. */
#include "studies/cards/report.h"

#include "formats/csv.h"
#include "page/plot.h"
#include "report/cell.h"
#include "report/tidy.h"

bool eh_any_card_has(eh_card_verdicts cards, eh_card_measure measure)
{
    EH_EACH (card, cards)
        if (!isnan(eh_card_measure_of(card, measure).mean))
            return true;
    return false;
}

/* With the names of two series, the next measure too. */
static void plot_cards(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell,
                       eh_card_measure measure, const char *const *series, eh_plot made)
{
    int count = series ? 2 : 1;

    if (!eh_any_card_has(cards, measure))
        return;
    made.kind = EH_INTERVALS;
    made.subtitle = eh_cells_subtitle(&page->pool, cell);

    eh_plot *plot = eh_plot_add(page, made);

    EH_EACH (card, cards)
        for (int i = 0; i < count; i++)
            EH_PUSH(&page->pool, plot->points,
                    (eh_point){.row = card->card,
                               .series = series ? series[i] : NULL,
                               .value = eh_card_measure_of(card, measure + (unsigned)i)});
    eh_keep_ends(&page->pool, plot, count);
}

static void plot_strength(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell)
{
    eh_plot power = {.name = "power",
                     .title = "The power of one copy of each card",
                     .x_label = "Wins in 100 that a player loses when it does nothing",
                     .percent = true,
                     .reference_label = "no power"};
    bool several = false;
    bool chosen = false;

    EH_EACH (card, cards) {
        several |= card->copies > 1;
        chosen |= card->chosen;
    }
    plot_cards(page, cards, cell, EH_POWER_OF_ONE, NULL, power);
    power.name = "total-power";
    power.title = "The power of all copies of each card";
    if (several)
        plot_cards(page, cards, cell, EH_POWER_OF_ALL, NULL, power);
    plot_cards(page, cards, cell, EH_WORTH, NULL,
               (eh_plot){.name = "worth",
                         .title = "What each card is worth",
                         .x_label = "Wins in 100 that a player loses who may not take it",
                         .percent = true,
                         .reference_label = "not needed",
                         .leads = chosen});
}

static void plot_use(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell)
{
    plot_cards(page, cards, cell, EH_TAKE_RATE, NULL,
               (eh_plot){.name = "card-taken",
                         .title = "How often each card is taken",
                         .x_label = "Of the turns in which it is on offer (%)",
                         .percent = true,
                         .from_zero = true});
    eh_plot_cards(page, cell);
    plot_cards(page, cards, cell, EH_FAILURE_RATE, NULL,
               (eh_plot){.name = "card-failures",
                         .title = "How often a use achieves nothing",
                         .x_label = "Share of its uses (%)",
                         .percent = true,
                         .from_zero = true});
    plot_cards(page, cards, cell, EH_TURNS_ADDED, NULL,
               (eh_plot){.name = "card-length",
                         .title = "What each card does to the length",
                         .x_label = "Turns added when it works for one player",
                         .reference_label = "no change"});
    plot_cards(page, cards, cell, EH_WINS_WITH, (const char *[]){"used it", "did not"},
               (eh_plot){.name = "card-observed",
                         .title = "Who wins, by what they used (a correlation)",
                         .x_label = "Win rate (%)",
                         .percent = true,
                         .reference = cell->fairness.fair_share,
                         .reference_label = "fair share"});
}

static void report_effects(eh_page *page, const eh_result *result, eh_card_verdicts cards)
{
    eh_pool *pool = &page->pool;
    eh_part *grid = NULL;

    page->detail = true;
    EH_EACH (card, cards) {

        for (int i = 0; i < card->effects.count; i++) {
            eh_legend_entry figure = eh_legend_of(result->legend, card->effects.at[i].figure);

            if (!grid) {
                eh_say(page, EH_HEADING, "What else each card moves");
                grid = eh_grid(page, "llr", "Card|Figure|Change when it works for one player");
            }
            EH_ROW(page, grid, i ? "" : card->card, figure.label,
                   eh_plus_minus(pool, card->effects.at[i].test.difference,
                                 EH_SIGNED | (figure.share ? EH_PERCENT : 0)));
        }
    }
    page->detail = false;
}

static void report(eh_page *page, const eh_result *result)
{
    const eh_cell_result *cell = result->cells.at;
    const eh_cards_result *own = result->own;
    eh_card_verdicts cards = own->cards;

    if (eh_flagged(&page->pool, cards, EH_CARD_UNMEASURED).count) {
        eh_say(page, EH_CONCLUSION, EH_UNMEASURED_WORDS, eh_lineup_words(&page->pool, cell));
        if (own->removal) {
            eh_report_card_variants(page, result, true);
            eh_report_card_variants(page, result, false);
        }
        return;
    }
    eh_conclude_cards(page, cards, cell);
    eh_report_card_pairs(page, result, true);
    eh_report_card_variants(page, result, true);
    eh_report_card_table(page, cards, cell);
    plot_strength(page, cards, cell);
    eh_report_card_pairs(page, result, false);
    eh_report_card_variants(page, result, false);
    eh_say(page, EH_HEADING, "How the cards are used")->detail = true;
    plot_use(page, cards, cell);
    report_effects(page, result, cards);
}

void eh_tidy_cards(eh_text *csv, eh_card_verdicts cards)
{
    if (cards.count)
        eh_text_add(csv, "card,flag,measure,mean," EH_ESTIMATE_COLUMNS "\n");
    EH_EACH (card, cards) {
        for (eh_card_measure measure = 0; measure < EH_CARD_MEASURES; measure++) {
            eh_csv_text(csv, card->card);
            eh_tidy_text(csv, eh_card_flag_name(eh_flag_of(card)));
            eh_tidy_text(csv, eh_card_measure_names[measure]);
            eh_tidy_estimate(csv, eh_card_measure_of(card, measure));
            eh_text_add(csv, "\n");
        }
    }
}

static void tabulate(eh_text *csv, const eh_result *result)
{
    eh_tidy_cards(csv, ((const eh_cards_result *)result->own)->cards);
}

const eh_reporter eh_cards_reporter = {.body = report,
                                       .table_name = "cards.csv",
                                       .table = tabulate,

                                       .offers_learner = true};
