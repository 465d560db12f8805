/* The plots of one cell. */
#include "page/plot.h"
#include "report/report.h"

#include <math.h>

enum { MOST_BARS = 60 };

const char *eh_cell_subtitle(eh_pool *pool, const json_t *cell, bool intervals)
{
    return eh_format(pool, "%s; %s%s", eh_lineup_words(pool, cell),
                     eh_counted(pool, eh_count_at(cell, "games"), "game"),
                     intervals ? "; 95% intervals" : "");
}

/* `whose` is "seat" or "agent". */
static eh_plot *share_plot(eh_page *page, const json_t *cell, const char *whose)
{
    eh_pool *pool = &page->pool;
    const json_t *fairness = json_object_get(cell, "fairness");
    const json_t *test = json_array_get(json_object_get(fairness, "seats"), 0);
    eh_plot plot = {.kind = EH_INTERVALS,
                    .name = eh_format(pool, "%ss", whose),
                    .title = eh_format(pool, "Win share by %s", whose),
                    .subtitle = eh_cell_subtitle(pool, cell, true),
                    .x_label = "Win share (%)",
                    .percent = true};

    if (eh_text_is(test, "verdict", "withheld")) {
        plot.subtitle =
            eh_format(pool, "%s. Too many games are unfinished to judge fairness.", plot.subtitle);
        plot.from_zero = true;
    } else {
        plot.reference = eh_number_at(fairness, "fair_share");
        plot.reference_label = "fair share";
        plot.margin = eh_number_at(test, "margin");
    }
    return eh_plot_add(page, plot);
}

void eh_plot_shares(eh_page *page, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    eh_strings agents = eh_strings_at(pool, cell, "agents");
    eh_plot *plot = share_plot(page, cell, "seat");

    for (int n = 1; n <= agents.count; n++)
        EH_PUSH(pool, plot->points,
                (eh_point){.row = eh_format(pool, "Seat %d", n),
                           .value = eh_figure_of(cell, eh_format(pool, "win_share.seat%d", n))});
    if (eh_same_agents(pool, cell))
        return;
    plot = share_plot(page, cell, "agent");
    for (int n = 1; n <= agents.count; n++)
        EH_PUSH(pool, plot->points,
                (eh_point){.row = eh_format(pool, "Agent %d: %s", n, agents.at[n - 1]),
                           .value = eh_figure_of(cell, eh_format(pool, "win_share.agent%d", n))});
}

void eh_plot_length(eh_page *page, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    const json_t *length = json_object_get(cell, "length");
    const json_t *bins = json_object_get(length, "histogram");
    double low = eh_number_at(length, "min");
    double span = eh_number_at(length, "max") - low + 1;
    double bin_width = fmax(1, eh_number_at(length, "bin_width"));
    double bins_a_bar = ceil(span / bin_width / MOST_BARS);
    double bars[MOST_BARS] = {0};

    if (!json_array_size(bins) || !(span >= 1))
        return;

    /* Where one seat tends to end the game, bars that cut across rounds would show a false comb. */
    double round = bins_a_bar > 1 ? fmax(1, eh_number_at(cell, "players")) : 1;
    double width = bin_width * round * ceil(bins_a_bar / round);
    eh_plot *plot = eh_plot_add(
        page,
        (eh_plot){.kind = EH_BARS,
                  .name = "length",
                  .title = "Length of a game",
                  .subtitle = eh_cell_subtitle(pool, cell, false),
                  .x_label = width > 1 ? eh_format(pool, "Turns (%.0f to a bar)", width) : "Turns",
                  .y_label = "Games (%)",
                  .percent = true,
                  .bar_width = width});

    for (size_t i = 0; i < json_array_size(bins); i++) {
        const json_t *bin = json_array_get(bins, i);
        double place = (json_number_value(json_array_get(bin, 0)) - low) / width;

        bars[(int)fmax(0, fmin(place, MOST_BARS - 1))] += json_number_value(json_array_get(bin, 1));
    }
    for (int bar = 0; bar < MOST_BARS; bar++)
        if (bars[bar] > 0)
            EH_PUSH(pool, plot->points,
                    (eh_point){.x = low + bar * width + (width - 1) / 2,
                               .value = {.mean = bars[bar] / eh_number_at(cell, "games"),
                                         .low = NAN,
                                         .high = NAN}});
}

/* Keeps the highest first, and what is not defined last. */
static void add_in_order(eh_pool *pool, eh_plot *plot, eh_point point)
{
    int place = plot->points.count;

    EH_PUSH(pool, plot->points, point);
    for (; place && !isnan(point.value.mean) &&
           !(plot->points.at[place - 1].value.mean >= point.value.mean);
         place--)
        plot->points.at[place] = plot->points.at[place - 1];
    plot->points.at[place] = point;
}

void eh_plot_cards(eh_page *page, const json_t *cell)
{
    eh_pool *pool = &page->pool;
    const json_t *deck = json_object_get(cell, "deck");
    eh_plot made = {.kind = EH_INTERVALS,
                    .name = "card-value",
                    .title = "What a use of each card yields",
                    .subtitle = eh_cell_subtitle(pool, cell, true),
                    .x_label = "Value a use",
                    .from_zero = true};
    eh_plot *values = eh_has_values(cell) ? eh_plot_add(page, made) : NULL;

    made.name = "card-uses";
    made.title = "How often each card is used";
    made.x_label = "Uses a game, all copies and players";

    eh_plot *uses = eh_plot_add(page, made);

    for (size_t i = 0; i < json_array_size(deck); i++) {
        const json_t *row = json_array_get(deck, i);
        const char *card = eh_format(pool, "%s", eh_text_at(row, "card"));

        if (values)
            add_in_order(
                pool, values,
                (eh_point){.row = card,
                           .value = eh_estimate_at(json_object_get(cell, "value_per_use"), card)});
        add_in_order(
            pool, uses,
            (eh_point){.row = card, .value = eh_figure_of(cell, eh_format(pool, "uses.%s", card))});
    }
}

/* As on a board: a to z, then aa. */
static const char *column_name(eh_pool *pool, size_t column)
{
    const char *name = "";

    for (size_t rest = column + 1; rest; rest = (rest - 1) / 26)
        name = eh_format(pool, "%c%s", (char)('a' + (rest - 1) % 26), name);
    return name;
}

static void plot_map(eh_page *page, const json_t *cell, const json_t *map)
{
    eh_pool *pool = &page->pool;
    const json_t *squares = json_object_get(map, "squares");
    size_t width = EH_MAX(1, eh_count_at(map, "width"));
    eh_plot plot = {.kind = EH_HEAT,
                    .name = "board",
                    .title = eh_format(pool, "%s", eh_text_at(map, "title")),
                    .subtitle = eh_cell_subtitle(pool, cell, true),
                    .value_label = "Win share (%)",
                    .percent = true,
                    .reference_label = "the average"};
    double wins = 0;
    double games = 0;

    for (size_t i = 0; i < json_array_size(squares); i++) {
        eh_estimate share = eh_estimate_of(json_array_get(squares, i));

        wins += share.n ? share.mean * (double)share.n : 0;
        games += (double)share.n;
        EH_PUSH(pool, plot.points,
                (eh_point){.row = eh_count_at(map, "height") > 1
                                      ? eh_format(pool, "%zu", i / width + 1)
                                      : NULL,
                           .column = column_name(pool, i % width),
                           .value = share});
    }
    if (games > 0) {
        plot.reference = wins / games;
        eh_say(page, EH_HEADING, "The board")->detail = true;
        if (!eh_same_agents(pool, cell) && !eh_text_is(cell, "seats", "fixed"))
            plot.subtitle = eh_format(pool,
                                      "%s. The agents take turns in each seat, so a square can "
                                      "look good only because the stronger one picks it.",
                                      plot.subtitle);
        eh_plot_add(page, plot);
    }
}

void eh_plot_maps(eh_page *page, const json_t *cell)
{
    const json_t *maps = json_object_get(cell, "maps");

    for (size_t i = 0; i < json_array_size(maps); i++)
        plot_map(page, cell, json_array_get(maps, i));
}
