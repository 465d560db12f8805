/* The report on each card: its power, what it does when used, and what was merely observed. */
#include "studies/cards/report.h"

#include "formats/csv.h"
#include "page/plot.h"
#include "report/cell.h"
#include "report/tidy.h"

static eh_plot *start_plot(eh_page *page, const eh_cell_result *cell, eh_plot plot)
{
    plot.kind = EH_INTERVALS;
    plot.subtitle = eh_cells_subtitle(&page->pool, cell);
    return eh_plot_add(page, plot);
}

/* Of a long list, both ends. */
static void add_points(eh_page *page, eh_plot *plot, eh_card_verdicts cards, const char *series,
                       eh_card_measure measure)
{
    int count = cards.count;

    for (int i = 0; i < count; i++) {
        const eh_card_verdict *card = &cards.at[i];

        if (i < EH_MOST_PLOTTED_CARDS / 2 || i + EH_MOST_PLOTTED_CARDS / 2 >= count)
            EH_PUSH(&page->pool, plot->points,
                    (eh_point){.row = card->card,
                               .series = series,
                               .value = eh_card_measure_of(card, measure)});
    }
}

static void plot_power(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell,
                       bool total)
{
    eh_plot *plot = start_plot(page, cell,
                               (eh_plot){.name = total ? "total-power" : "power",
                                         .title = total ? "The power of all copies of each card"
                                                        : "The power of one copy of each card",
                                         .x_label = "Win share lost when it is a dud (points)",
                                         .percent = true,
                                         .reference_label = "no power"});

    add_points(page, plot, cards, NULL, total ? EH_POWER_OF_ALL : EH_POWER_OF_ONE);
}

static void report_power(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    bool several = false;
    bool capped = false;

    eh_say(page, EH_HEADING, "Power: the win share lost when the card is a dud (points)");

    eh_part *grid = eh_grid(page, "lrrrrl", "Card|Copies|One copy|All copies|Turns added|Flag");

    EH_EACH (card, cards) {
        bool near = card->near_ceiling;
        eh_estimate length = card->length.difference;

        several |= card->copies > 1;
        capped |= near;
        EH_ROW(page, grid, card->card, eh_grouped(pool, card->copies),
               eh_plus_minus(pool, card->power, EH_POINTS),
               eh_format(pool, "%s%s", near ? "^ " : "",
                         eh_plus_minus(pool, card->total_power, EH_POINTS)),
               eh_plus_minus(pool, length, EH_SIGNED),
               card->verdict == EH_WITHHELD ? "withheld" : eh_card_flag_name(eh_flag_of(card)));
    }
    eh_say(page, EH_PARAGRAPH,
           "The card is a dud for one player alone%s. \"Turns added\" is what its working for that "
           "player does to the length.%s",
           eh_same_agents(cell->setup.agents) ? "" : ", agent 1",
           capped
               ? eh_format(pool, " ^ nears the ceiling: the player has only %.0f points to lose.",
                           100 * cards.at->ceiling)
               : "");
    plot_power(page, cards, cell, false);
    if (several)
        plot_power(page, cards, cell, true);
    add_points(page,
               start_plot(page, cell,
                          (eh_plot){.name = "card-length",
                                    .title = "What each card does to the length",
                                    .x_label = "Turns added when it works for one player",
                                    .reference_label = "no change"}),
               cards, NULL, EH_TURNS_ADDED);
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

static void report_use(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;

    eh_say(page, EH_HEADING, "When it is used");

    eh_part *grid = eh_grid(page, "lrrr", "Card|Uses a game|Value a use|Achieves nothing");

    EH_EACH (card, cards)
        EH_ROW(page, grid, card->card, eh_plus_minus(pool, card->uses, 0),
               eh_value_words(pool, cell, card->value_per_use),
               eh_plus_minus(pool, eh_card_measure_of(card, EH_FAILURE_RATE), EH_PERCENT));
    eh_plot_cards(page, cell);
    if (cards.at->achieves_nothing)
        add_points(page,
                   start_plot(page, cell,
                              (eh_plot){.name = "card-failures",
                                        .title = "How often a use achieves nothing",
                                        .x_label = "Share of its uses (%)",
                                        .percent = true,
                                        .from_zero = true}),
                   cards, NULL, EH_FAILURE_RATE);
}

static void report_observed(eh_page *page, eh_card_verdicts cards, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;

    eh_say(page, EH_HEADING, "Merely observed: a correlation, not a cause");

    eh_part *grid = eh_grid(page, "lrr", "Card|Win share if used|If not used");

    EH_EACH (card, cards) {

        EH_ROW(page, grid, card->card, eh_plus_minus(pool, card->observed.with, EH_PERCENT),
               eh_plus_minus(pool, card->observed.without, EH_PERCENT));
    }
    eh_say(page, EH_PARAGRAPH,
           "A card that only a winning player gets to use looks good here, whatever it does.");

    eh_plot *plot = start_plot(page, cell,
                               (eh_plot){.name = "card-observed",
                                         .title = "Who wins, by what they used (a correlation)",
                                         .x_label = "Win share (%)",
                                         .percent = true,
                                         .reference = cell->fairness.fair_share,
                                         .reference_label = "fair share"});

    add_points(page, plot, cards, "used it", EH_WINS_WITH);
    add_points(page, plot, cards, "did not", EH_WINS_WITHOUT);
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
    report_power(page, cards, cell);
    eh_report_card_pairs(page, result, false);
    eh_report_card_variants(page, result, false);
    report_use(page, cards, cell);
    report_observed(page, cards, cell);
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
                                       .judges_cards = true,
                                       .offers_learner = true};
