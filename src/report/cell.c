/* The tables of one cell. */
#include "report/cell.h"

#include "core/words.h"
#include "report/card_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BARS = 12, LONGEST_BAR = 44 };

static void add_share(eh_page *page, eh_part *grid, const eh_cell_result *cell, const char *label,
                      eh_figure_id share, eh_figure_id score)
{
    eh_pool *pool = &page->pool;
    eh_estimate estimate = eh_figure_of(cell, share);

    EH_ROW(page, grid, label, eh_plus_minus(pool, estimate, EH_PERCENT),
           score.kind ? eh_plus_minus(pool, eh_figure_of(cell, score), 0) : "");
}

static void add_sides(eh_page *page, const eh_cell_result *cell)
{
    eh_say(page, EH_HEADING, "Which side wins");
    eh_plot_sides(page, cell);

    eh_part *grid = eh_grid(page, "lb", "|Games won");

    EH_EACH (side, cell->fairness.sides)
        add_share(page, grid, cell, side->role, EH_FIGURE(EH_SIDE_WINS, .subject = side->role),
                  (eh_figure_id){0});
}

void eh_report_shares(eh_page *page, const eh_result *result, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    eh_strings agents = cell->setup.agents;
    const char *score = result->about.score ? result->about.score : "";

    if (eh_is_cooperative(cell)) {
        eh_report_team(page, result, cell);
        return;
    }
    if (cell->fairness.sides.count)
        add_sides(page, cell);
    eh_say(page, EH_HEADING, "Who wins");

    eh_part *grid = eh_grid(page, score[0] ? "lbr" : "lb", eh_format(pool, "|Win share|%s", score));

    for (int n = 1; n <= agents.count; n++)
        add_share(page, grid, cell, eh_format(pool, "Seat %d", n),
                  EH_FIGURE(EH_SEAT_SHARE, .number = n), EH_FIGURE(EH_SEAT_SCORE, .number = n));
    for (int n = 1; n <= agents.count && !eh_same_agents(cell->setup.agents); n++)
        add_share(page, grid, cell, eh_format(pool, "Agent %d: %s", n, agents.at[n - 1]),
                  EH_FIGURE(EH_AGENT_SHARE, .number = n), EH_FIGURE(EH_AGENT_SCORE, .number = n));
    add_share(page, grid, cell, "Tied games", EH_FIGURE(EH_TIES), (eh_figure_id){0});
    if (eh_figure_of(cell, EH_FIGURE(EH_UNFINISHED)).mean > 0)
        add_share(page, grid, cell, "Unfinished games", EH_FIGURE(EH_UNFINISHED),
                  (eh_figure_id){0});
    eh_plot_shares(page, cell);
    if (cell->fairness.sides.count)
        eh_say(page, EH_PARAGRAPH,
               "Each member of the winning side has a whole win, so a seat's fair share is %.1f%%.",
               100 * cell->fairness.fair_share);
}

/* A multiple of the result's own bins: 1, 2, 5, 10, 20 ... of them. */
static int bar_width(double span, int bin_width)
{
    int width = bin_width;

    for (int step = 0; span / width > MOST_BARS - 1; step++)
        width = step % 3 == 1 ? width / 2 * 5 : width * 2;
    return width;
}

static void add_histogram(eh_page *page, const eh_lengths *length, double games)
{
    eh_pool *pool = &page->pool;
    int low = (int)length->min;
    int high = (int)length->max;
    int bin_width = length->bin_width;
    int width = bar_width(high - low, bin_width);
    int start = bin_width == 1 ? low - low % width : low;
    double bars[MOST_BARS + 1] = {0};
    double tallest = 1;

    EH_EACH (bin, length->histogram) {
        double place = ((double)bin->turns - start) / width;
        double *bar = &bars[(int)fmax(0, fmin(place, MOST_BARS))];

        *bar += (double)bin->games;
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

void eh_report_length(eh_page *page, const eh_cell_result *cell)
{
    const eh_lengths *length = &cell->length;

    eh_say(page, EH_HEADING, "Length in turns");
    if (length->min == length->max) {
        eh_say(page, EH_LINE, "Every game took %.0f.", length->min);
        return;
    }
    eh_say(page, EH_LINE,
           "%s on average. Nine games in ten take %.0f to %.0f; the shortest took %.0f and the "
           "longest %.0f.",
           eh_amount_words(&page->pool, eh_figure_of(cell, EH_FIGURE(EH_TURNS)), EH_RANGE_IF_WIDE),
           length->p5, length->p95, length->min, length->max);
    eh_plot_length(page, cell);
    add_histogram(page, length, (double)cell->games);
}

static bool counts_uses(const eh_cell_result *cell)
{
    EH_EACH (figure, cell->figures)
        if (figure->id.kind == EH_CARD_USES && figure->estimate.mean > 0)
            return true;
    return false;
}

enum { MOST_LISTED_CARDS = 100, EXTREME_CARDS = 10 }; /* in a terminal */

typedef struct {
    int row;
    eh_estimate uses;
} card_uses;

static int most_used_first(const void *first, const void *second)
{
    const card_uses *a = first;
    const card_uses *b = second;

    return a->uses.mean > b->uses.mean ? -1 : a->uses.mean < b->uses.mean ? 1 : a->row - b->row;
}

static eh_part *add_card_table(eh_page *page, const eh_cell_result *cell, const card_uses *cards,
                               int count)
{
    eh_card_rows deck = cell->setup.deck;
    eh_part *grid =
        eh_card_grid(page, deck, eh_has_values(cell) ? "bb" : "b", "Uses a game|Value a use");

    for (int i = 0; i < count; i++) {
        const char *card = deck.at[cards[i].row].card;

        EH_CARD_ROW(page, grid, deck, card, eh_plus_minus(&page->pool, cards[i].uses, 0),
                    eh_value_words(&page->pool, eh_value_per_use(cell, card)));
    }
    return grid;
}

void eh_report_cards(eh_page *page, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;

    if (!cell->setup.deck.count)
        return;
    eh_say(page, EH_HEADING, "Cards");
    if (!counts_uses(cell)) {
        eh_say(page, EH_LINE,
               "No use of a card was counted. In Lua, use(player, card) counts one.");
        return;
    }

    const eh_card_rows deck = cell->setup.deck;
    card_uses *cards = EH_NEW(pool, card_uses, deck.count);

    for (int row = 0; row < deck.count; row++)
        cards[row] = (card_uses){
            row, eh_figure_of(cell, EH_FIGURE(EH_CARD_USES, .subject = deck.at[row].card))};
    add_card_table(page, cell, cards, deck.count)->detail |= deck.count > MOST_LISTED_CARDS;
    if (deck.count > MOST_LISTED_CARDS) {
        qsort(cards, (size_t)deck.count, sizeof *cards, most_used_first);
        memmove(cards + EXTREME_CARDS, cards + deck.count - EXTREME_CARDS,
                EXTREME_CARDS * sizeof *cards);
        eh_say(page, EH_LINE, "The %d most used and the %d least used; --detail gives all %s.",
               EXTREME_CARDS, EXTREME_CARDS, eh_grouped(pool, deck.count))
            ->brief_only = true;
        add_card_table(page, cell, cards, 2 * EXTREME_CARDS)->brief_only = true;
    }
    eh_say(page, EH_HEADING, "The cards, plotted")->folded = true;
    eh_plot_cards(page, cell);
}

void eh_report_metrics(eh_page *page, const eh_result *result, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    eh_part *grid = NULL;

    EH_EACH (figure, cell->figures) {
        if (figure->id.kind != EH_METRIC)
            continue;

        eh_legend_entry metric = eh_legend_of(result->legend, figure->id);
        eh_estimate estimate = figure->estimate;

        if (!grid) {
            eh_say(page, EH_HEADING, "In an average game");
            grid = eh_grid(page, "lrl", NULL);
        }
        EH_ROW(page, grid, metric.label,
               eh_plus_minus(pool, estimate, metric.share ? EH_PERCENT : 0),
               estimate.n == cell->games
                   ? ""
                   : eh_format(pool, "of %s", eh_counted(pool, estimate.n, "game")));
    }
}

void eh_report_deck(eh_page *page, eh_card_rows deck)
{
    eh_pool *pool = &page->pool;
    size_t columns = (size_t)deck.at->cells.count + 1;
    eh_part *grid = eh_grid(page, memset(EH_NEW(pool, char, columns + 1), 'l', columns), "card");

    /* Column names are the user's, and may hold the '|' that would split a header. */
    grid->text = "";
    for (size_t column = 1; column < columns; column++)
        grid->cells.at[column] = deck.at->cells.at[column - 1].key;
    EH_EACH (row, deck) {
        eh_strings texts = {0};

        EH_PUSH(pool, texts, row->card);
        EH_EACH (entry, row->cells)
            EH_PUSH(pool, texts, eh_scalar_text(pool, entry->value));
        eh_grid_add(page, grid, texts.at, texts.count);
    }
}

/* Between the two highest scores. It is no margin where those can be partners, or the two worst. */
static bool gap_is_margin(const eh_result *result, const eh_cell_result *cell)
{
    const eh_lead_course *lead = cell->course ? cell->course->lead : NULL;
    int players = cell->setup.players;

    return result->about.score && result->about.score[0] && players > 1 &&
           !eh_is_cooperative(cell) &&
           (players == 2 ||
            (cell->fairness.fair_share * players < 1.001 && !(lead && lead->lowest)));
}

void eh_report_notable(eh_page *page, const eh_result *result, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    bool varies = cell->length.min < cell->length.max;

    eh_say(page, EH_HEADING, "Games worth a look");
    EH_EACH (game, cell->notable) {
        int value = (int)fmax(0, fmin(game->value, INT32_MAX));

        if (game->kind == EH_FIRST_UNFINISHED)
            eh_say(page, EH_LINE, "An unfinished one:");
        else if (game->kind == EH_SHORTEST && !varies)
            eh_say(page, EH_LINE, "The first:");
        else if (game->kind != EH_MOST_LOPSIDED && varies)
            eh_say(page, EH_LINE, "The %s, %s:", eh_notable_names[game->kind],
                   eh_counted(pool, value, "turn"));
        else if (game->kind == EH_MOST_LOPSIDED && game->value > 0 && gap_is_margin(result, cell))
            eh_say(page, EH_LINE, "The most lopsided, by %s:",
                   value != game->value ? eh_format(pool, "%.10g", game->value)
                                        : eh_grouped(pool, value));
        else
            continue;
        eh_say(page, EH_COMMAND, "%s", game->command);
    }
}
