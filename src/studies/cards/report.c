/* The report on each card: its power, what it does when used, and what was merely observed. */
#include "studies/cards/report.h"

#include "page/plot.h"

enum { MOST_ROWS = 60 };

static eh_plot *start_plot(eh_page *page, const json_t *cell, eh_plot plot)
{
    plot.kind = EH_INTERVALS;
    plot.subtitle = eh_cells_subtitle(&page->pool, cell);
    return eh_plot_add(page, plot);
}

/* The estimate at `key`, and then at `inner` unless that is NULL. Of a long list, both ends. */
static void add_points(eh_page *page, eh_plot *plot, const json_t *cards, const char *series,
                       const char *key, const char *inner)
{
    size_t count = json_array_size(cards);

    for (size_t i = 0; i < count; i++) {
        const json_t *card = json_array_get(cards, i);

        if (i < MOST_ROWS / 2 || i + MOST_ROWS / 2 >= count)
            EH_PUSH(&page->pool, plot->points,
                    (eh_point){.row = eh_text_at(card, "card"),
                               .series = series,
                               .value = inner ? eh_estimate_at(json_object_get(card, key), inner)
                                              : eh_estimate_at(card, key)});
    }
}

static void plot_power(eh_page *page, const json_t *cards, const json_t *cell, bool total)
{
    eh_plot *plot = start_plot(page, cell,
                               (eh_plot){.name = total ? "total-power" : "power",
                                         .title = total ? "The power of all copies of each card"
                                                        : "The power of one copy of each card",
                                         .x_label = "Win share lost when it is a dud (points)",
                                         .percent = true,
                                         .reference_label = "no power"});

    add_points(page, plot, cards, NULL, total ? "total_power" : "power", NULL);
}

static void report_power(eh_page *page, const json_t *cards, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    bool several = false;
    bool capped = false;
    size_t index = 0;
    json_t *card = NULL;

    eh_say(page, EH_HEADING, "Power: the win share lost when the card is a dud (points)");

    eh_part *grid = eh_grid(page, "lrrrrl", "Card|Copies|One copy|All copies|Turns added|Flag");

    json_array_foreach (cards, index, card) {
        bool near = json_is_true(json_object_get(card, "near_ceiling"));
        eh_estimate length = eh_estimate_at(json_object_get(card, "length"), "difference");

        several |= eh_count_at(card, "copies") > 1;
        capped |= near;
        EH_ROW(page, grid, eh_text_at(card, "card"), eh_grouped(pool, eh_count_at(card, "copies")),
               eh_plus_minus(pool, eh_estimate_at(card, "power"), EH_POINTS),
               eh_format(pool, "%s%s", near ? "^ " : "",
                         eh_plus_minus(pool, eh_estimate_at(card, "total_power"), EH_POINTS)),
               eh_plus_minus(pool, length, EH_SIGNED),
               eh_text_is(card, "verdict", "withheld") ? "withheld" : eh_flag_of(card));
    }
    eh_say(page, EH_PARAGRAPH,
           "The card is a dud for one player alone%s. \"Turns added\" is what its working for that "
           "player does to the length.%s",
           eh_same_agents(pool, cell) ? "" : ", agent 1",
           capped
               ? eh_format(pool, " ^ nears the ceiling: the player has only %.0f points to lose.",
                           100 * eh_number_at(json_array_get(cards, 0), "ceiling"))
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
               cards, NULL, "length", "difference");
}

static void report_effects(eh_page *page, const json_t *result, const json_t *cards)
{
    eh_pool *pool = &page->pool;
    eh_part *grid = NULL;
    size_t index = 0;
    json_t *card = NULL;

    page->detail = true;
    json_array_foreach (cards, index, card) {
        const json_t *effects = json_object_get(card, "effects");

        for (size_t i = 0; i < json_array_size(effects); i++) {
            const char *figure = eh_text_at(json_array_get(effects, i), "figure");

            if (!grid) {
                eh_say(page, EH_HEADING, "What else each card moves");
                grid = eh_grid(page, "llr", "Card|Figure|Change when it works for one player");
            }
            EH_ROW(
                page, grid, i ? "" : eh_text_at(card, "card"), eh_figure_label(result, figure),
                eh_plus_minus(pool, eh_estimate_at(json_array_get(effects, i), "difference"),
                              EH_SIGNED | (eh_figure_is_share(result, figure) ? EH_PERCENT : 0)));
        }
    }
    page->detail = false;
}

static void report_use(eh_page *page, const json_t *cards, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    size_t index = 0;
    json_t *card = NULL;

    eh_say(page, EH_HEADING, "When it is used");

    eh_part *grid = eh_grid(page, "lrrr", "Card|Uses a game|Value a use|Achieves nothing");

    json_array_foreach (cards, index, card)
        EH_ROW(page, grid, eh_text_at(card, "card"),
               eh_plus_minus(pool, eh_estimate_at(card, "uses"), 0),
               eh_value_words(pool, cell, eh_estimate_at(card, "value_per_use")),
               eh_plus_minus(pool, eh_estimate_at(card, "achieves_nothing"), EH_PERCENT));
    eh_plot_cards(page, cell);
    if (json_is_object(json_object_get(json_array_get(cards, 0), "achieves_nothing")))
        add_points(page,
                   start_plot(page, cell,
                              (eh_plot){.name = "card-failures",
                                        .title = "How often a use achieves nothing",
                                        .x_label = "Share of its uses (%)",
                                        .percent = true,
                                        .from_zero = true}),
                   cards, NULL, "achieves_nothing", NULL);
}

static void report_observed(eh_page *page, const json_t *cards, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    size_t index = 0;
    json_t *card = NULL;

    eh_say(page, EH_HEADING, "Merely observed: a correlation, not a cause");

    eh_part *grid = eh_grid(page, "lrr", "Card|Win share if used|If not used");

    json_array_foreach (cards, index, card) {
        const json_t *observed = json_object_get(card, "observed");

        EH_ROW(page, grid, eh_text_at(card, "card"),
               eh_plus_minus(pool, eh_estimate_at(observed, "with"), EH_PERCENT),
               eh_plus_minus(pool, eh_estimate_at(observed, "without"), EH_PERCENT));
    }
    eh_say(page, EH_PARAGRAPH,
           "A card that only a winning player gets to use looks good here, whatever it does.");

    eh_plot *plot = start_plot(
        page, cell,
        (eh_plot){.name = "card-observed",
                  .title = "Who wins, by what they used (a correlation)",
                  .x_label = "Win share (%)",
                  .percent = true,
                  .reference = eh_number_at(json_object_get(cell, "fairness"), "fair_share"),
                  .reference_label = "fair share"});

    add_points(page, plot, cards, "used it", "observed", "with");
    add_points(page, plot, cards, "did not", "observed", "without");
}

void eh_report_card_study(eh_page *page, json_t *result)
{
    const json_t *cell = eh_first_cell(result);
    const json_t *cards = json_object_get(result, "cards");

    if (eh_flagged(&page->pool, cards, "unmeasured").count) {
        eh_say(page, EH_CONCLUSION, EH_UNMEASURED_WORDS, eh_lineup_words(&page->pool, cell));
        if (json_object_get(result, "removal")) {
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
