/* The tables of one cell. */
#include "core/words.h"
#include "report/report.h"

#include <math.h>
#include <string.h>

enum { MOST_BARS = 12, LONGEST_BAR = 44 };

static void add_share(eh_page *page, eh_part *grid, const json_t *cell, const char *label,
                      const char *share, const char *score)
{
    eh_pool *pool = &page->pool;
    eh_estimate estimate = eh_figure_of(cell, share);

    EH_ROW(page, grid, label, eh_mean_words(pool, estimate, EH_PERCENT),
           eh_interval_words(pool, estimate, EH_PERCENT),
           score ? eh_plus_minus(pool, eh_figure_of(cell, score), 0) : "");
}

void eh_report_shares(eh_page *page, json_t *result, json_t *cell)
{
    eh_pool *pool = &page->pool;
    eh_strings agents = eh_strings_at(pool, cell, "agents");
    const char *score = eh_text_at(json_object_get(result, "about"), "score");

    if (eh_is_cooperative(cell)) {
        eh_report_team(page, result, cell);
        return;
    }
    eh_say(page, EH_HEADING, "Who wins");
    eh_plot_shares(page, cell);

    eh_part *grid = eh_grid(page, score[0] ? "lrrr" : "lrr",
                            eh_format(pool, "|Win share|95%% interval|%s", score));

    for (int n = 1; n <= agents.count; n++)
        add_share(page, grid, cell, eh_format(pool, "Seat %d", n),
                  eh_format(pool, "win_share.seat%d", n), eh_format(pool, "score.seat%d", n));
    for (int n = 1; n <= agents.count && !eh_same_agents(pool, cell); n++)
        add_share(page, grid, cell, eh_format(pool, "Agent %d: %s", n, agents.at[n - 1]),
                  eh_format(pool, "win_share.agent%d", n), eh_format(pool, "score.agent%d", n));
    add_share(page, grid, cell, "Tied games", "tie", NULL);
    if (eh_figure_of(cell, "unfinished").mean > 0)
        add_share(page, grid, cell, "Unfinished games", "unfinished", NULL);
}

/* A multiple of the result's own bins: 1, 2, 5, 10, 20 ... of them. */
static int bar_width(double span, int bin_width)
{
    int width = bin_width;

    for (int step = 0; span / width > MOST_BARS - 1; step++)
        width = step % 3 == 1 ? width / 2 * 5 : width * 2;
    return width;
}

static void add_histogram(eh_page *page, const json_t *length, double games)
{
    eh_pool *pool = &page->pool;
    const json_t *bins = json_object_get(length, "histogram");
    int low = (int)EH_MIN(eh_count_at(length, "min"), EH_MAX_TURNS);
    int high = (int)EH_MIN(eh_count_at(length, "max"), EH_MAX_TURNS);
    int bin_width = (int)EH_MIN(EH_MAX(1, eh_count_at(length, "bin_width")), EH_MAX_TURNS);
    int width = bar_width(high - low, bin_width);
    int start = bin_width == 1 ? low - low % width : low;
    double bars[MOST_BARS + 1] = {0};
    double tallest = 1;

    for (size_t i = 0; i < json_array_size(bins); i++) {
        const json_t *bin = json_array_get(bins, i);
        double place = (json_number_value(json_array_get(bin, 0)) - start) / width;
        double *bar = &bars[(int)fmax(0, fmin(place, MOST_BARS))];

        *bar += fmax(0, json_number_value(json_array_get(bin, 1)));
        tallest = fmax(tallest, *bar);
    }

    eh_part *grid = eh_grid(page, "rrl", "Turns|Games|");

    grid->terminal_only = true;

    for (int bar = 0; bar <= (high - start) / width; bar++) {
        int first = start + bar * width;
        size_t marks = (size_t)lround(LONGEST_BAR * bars[bar] / tallest);
        double percent = 100 * bars[bar] / games;

        EH_ROW(page, grid,
               width > 1 ? eh_format(pool, "%d-%d", first, first + width - 1)
                         : eh_format(pool, "%d", first),
               percent > 0 && percent < 0.05 ? "<0.1%" : eh_format(pool, "%.1f%%", percent),
               (char *)memset(EH_NEW(pool, char, marks + 1), '#', marks));
    }
}

void eh_report_length(eh_page *page, json_t *cell)
{
    static const char *const marks[] = {"min", "p5", "median", "p95", "max"};
    eh_pool *pool = &page->pool;
    const json_t *length = json_object_get(cell, "length");
    const char *row[1 + EH_COUNT(marks)] = {eh_plus_minus(pool, eh_figure_of(cell, "turns"), 0)};

    for (int i = 0; i < EH_COUNT(marks); i++)
        row[1 + i] = eh_grouped(pool, eh_count_at(length, marks[i]));
    eh_say(page, EH_HEADING, "Length in turns");
    eh_plot_length(page, cell);
    eh_grid_add(page, eh_grid(page, "rrrrrr", "Mean|Shortest|5%|Median|95%|Longest"), row,
                EH_COUNT(row));
    add_histogram(page, length, eh_number_at(cell, "games"));
}

void eh_report_cards(eh_page *page, json_t *cell)
{
    eh_pool *pool = &page->pool;
    const json_t *deck = json_object_get(cell, "deck");

    if (!json_array_size(deck))
        return;
    eh_say(page, EH_HEADING, "Cards");
    eh_plot_cards(page, cell);

    eh_part *grid = eh_grid(page, "lrrr", "|Copies|Uses a game|Value a use");

    for (size_t i = 0; i < json_array_size(deck); i++) {
        const json_t *row = json_array_get(deck, i);
        const char *card = eh_text_at(row, "card");

        EH_ROW(page, grid, card, eh_grouped(pool, eh_count_at(row, "copies")),
               eh_plus_minus(pool, eh_figure_of(cell, eh_format(pool, "uses.%s", card)), 0),
               eh_value_words(pool, cell,
                              eh_estimate_at(json_object_get(cell, "value_per_use"), card)));
    }
}

void eh_report_metrics(eh_page *page, json_t *result, json_t *cell)
{
    eh_pool *pool = &page->pool;
    eh_part *grid = NULL;
    const char *figure = NULL;
    json_t *unused = NULL;

    json_object_foreach (json_object_get(cell, "figures"), figure, unused) {
        eh_estimate estimate = eh_figure_of(cell, figure);

        if (!eh_starts_with(figure, "metric."))
            continue;
        if (!grid) {
            eh_say(page, EH_HEADING, "In an average game");
            grid = eh_grid(page, "lrl", NULL);
        }
        EH_ROW(page, grid, eh_figure_label(result, figure),
               eh_plus_minus(pool, estimate, eh_figure_is_share(result, figure) ? EH_PERCENT : 0),
               estimate.n == eh_count_at(cell, "games")
                   ? ""
                   : eh_format(pool, "of %s", eh_counted(pool, estimate.n, "game")));
    }
}

void eh_report_deck(eh_page *page, json_t *deck)
{
    eh_pool *pool = &page->pool;
    json_t *first = json_array_get(deck, 0);
    size_t columns = json_object_size(first);
    eh_part *grid = eh_grid(page, memset(EH_NEW(pool, char, columns + 1), 'l', columns), "");
    const char *column = NULL;
    json_t *unused = NULL;

    /* Column names are the user's, and may hold the '|' that would split a header. */
    grid->cells.count = 0;
    json_object_foreach (first, column, unused)
        EH_PUSH(pool, grid->cells, eh_format(pool, "%s", column));
    for (size_t row = 0; row < json_array_size(deck); row++)
        json_object_foreach (first, column, unused)
            EH_PUSH(
                pool, grid->cells,
                eh_format(pool, "%s",
                          eh_json_typed(pool, json_object_get(json_array_get(deck, row), column))));
}

void eh_report_notable(eh_page *page, json_t *result, json_t *cell)
{
    eh_pool *pool = &page->pool;
    bool scored = eh_text_at(json_object_get(result, "about"), "score")[0] &&
                  eh_count_at(cell, "players") > 1 && !eh_is_cooperative(cell);
    size_t index = 0;
    json_t *game = NULL;

    eh_say(page, EH_HEADING, "Games worth a look");
    json_array_foreach (json_object_get(cell, "notable"), index, game) {
        uint64_t value = eh_count_at(game, "value");
        const json_t *gap = json_object_get(game, "value");

        if (eh_text_is(game, "kind", "unfinished"))
            eh_say(page, EH_LINE, "An unfinished one:");
        else if (!eh_text_is(game, "kind", "most_lopsided"))
            eh_say(page, EH_LINE, "The %s, %s:", eh_text_at(game, "kind"),
                   eh_counted(pool, value, "turn"));
        else if (scored)
            eh_say(page, EH_LINE, "The most lopsided, by %s:",
                   json_is_real(gap) ? eh_format(pool, "%.10g", json_real_value(gap))
                                     : eh_grouped(pool, value));
        else
            continue;
        eh_say(page, EH_COMMAND, "%s", eh_text_at(game, "command"));
    }
}
