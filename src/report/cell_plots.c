/* The plots of one cell. */
#include "page/plot.h"
#include "report/cell.h"

#include <math.h>

enum { MOST_BARS = 60 };

const char *eh_cell_subtitle(eh_pool *pool, const eh_cell_result *cell, bool intervals)
{
    return eh_format(pool, "%s; %s%s", eh_lineup_words(pool, cell),
                     eh_counted(pool, cell->games, "game"), intervals ? "; 95% intervals" : "");
}

/* `whose` is "seat" or "agent". */
static eh_plot *share_plot(eh_page *page, const eh_cell_result *cell, const char *whose)
{
    eh_pool *pool = &page->pool;
    const eh_test *test = &cell->fairness.seats.at->test;
    eh_plot plot = {.kind = EH_INTERVALS,
                    .name = eh_format(pool, "%ss", whose),
                    .title = eh_format(pool, "Win share by %s", whose),
                    .subtitle = eh_cell_subtitle(pool, cell, true),
                    .x_label = "Win share (%)",
                    .percent = true};

    if (test->verdict == EH_WITHHELD) {
        plot.subtitle =
            eh_format(pool, "%s. Too many games are unfinished to judge fairness.", plot.subtitle);
        plot.from_zero = true;
    } else {
        plot.reference = cell->fairness.fair_share;
        plot.reference_label = "fair share";
        plot.margin = test->margin;
    }
    return eh_plot_add(page, plot);
}

void eh_plot_sides(eh_page *page, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    eh_standings sides = cell->fairness.sides;
    eh_plot *plot = eh_plot_add(
        page,
        (eh_plot){.kind = EH_INTERVALS,
                  .name = "sides",
                  .title = "Games won by each side",
                  .subtitle = eh_cell_subtitle(pool, cell, true),
                  .x_label = "Games won (%)",
                  .percent = true,
                  .from_zero = true,
                  .reference_label = sides.at->test.verdict == EH_WITHHELD ? NULL : "even split"});

    EH_EACH (side, sides) {
        eh_estimate won = eh_figure_of(cell, EH_FIGURE(EH_SIDE_WINS, .subject = side->role));

        plot->reference += won.mean / sides.count;
        EH_PUSH(pool, plot->points, (eh_point){.row = side->role, .value = won});
    }
}

void eh_plot_shares(eh_page *page, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    eh_strings agents = cell->setup.agents;
    eh_plot *plot = share_plot(page, cell, "seat");

    for (int n = 1; n <= agents.count; n++)
        EH_PUSH(pool, plot->points,
                (eh_point){.row = eh_format(pool, "Seat %d", n),
                           .value = eh_figure_of(cell, EH_FIGURE(EH_SEAT_SHARE, .number = n))});
    if (eh_same_agents(cell->setup.agents))
        return;
    plot = share_plot(page, cell, "agent");
    plot->leads = true;
    for (int n = 1; n <= agents.count; n++)
        EH_PUSH(pool, plot->points,
                (eh_point){.row = eh_format(pool, "Agent %d: %s", n, agents.at[n - 1]),
                           .value = eh_figure_of(cell, EH_FIGURE(EH_AGENT_SHARE, .number = n))});
}

void eh_plot_length(eh_page *page, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    const eh_lengths *length = &cell->length;
    double low = length->min;
    double span = length->max - low + 1;
    double bin_width = length->bin_width;
    double bins_a_bar = ceil(span / bin_width / MOST_BARS);
    double bars[MOST_BARS] = {0};

    if (!length->histogram.count || !(span > 1))
        return;

    /* Where one seat tends to end the game, bars that cut across rounds would show a false comb. */
    double round = bins_a_bar > 1 ? cell->setup.players : 1;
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

    EH_EACH (bin, length->histogram) {
        double place = (bin->turns - low) / width;

        bars[(int)fmax(0, fmin(place, MOST_BARS - 1))] += (double)bin->games;
    }
    for (int bar = 0; bar < MOST_BARS; bar++)
        if (bars[bar] > 0)
            EH_PUSH(
                pool, plot->points,
                (eh_point){
                    .x = low + bar * width + (width - 1) / 2,
                    .value = {.mean = bars[bar] / (double)cell->games, .low = NAN, .high = NAN}});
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

void eh_keep_ends(eh_pool *pool, eh_plot *plot, int points_a_card)
{
    enum { CARDS_AN_END = 30 };
    int kept = CARDS_AN_END * points_a_card;

    if (plot->points.count <= 2 * kept)
        return;
    plot->subtitle = eh_format(pool, "%s. The first and last %d of %d cards; the table has all.",
                               plot->subtitle, CARDS_AN_END, plot->points.count / points_a_card);
    for (int i = 0; i < kept; i++)
        plot->points.at[kept + i] = plot->points.at[plot->points.count - kept + i];
    plot->points.count = 2 * kept;
}

void eh_plot_cards(eh_page *page, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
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

    EH_EACH (row, cell->setup.deck) {
        const char *card = row->card;

        if (values && eh_is_credited(eh_value_per_use(cell, card)))
            add_in_order(pool, values,
                         (eh_point){.row = card, .value = eh_value_per_use(cell, card)});
        add_in_order(
            pool, uses,
            (eh_point){.row = card,
                       .value = eh_figure_of(cell, EH_FIGURE(EH_CARD_USES, .subject = card))});
    }
    if (values)
        eh_keep_ends(pool, values, 1);
    eh_keep_ends(pool, uses, 1);
}

/* As on a board: a to z, then aa. */
static const char *column_name(eh_pool *pool, int column)
{
    const char *name = "";

    for (int rest = column + 1; rest; rest = (rest - 1) / 26)
        name = eh_format(pool, "%c%s", (char)('a' + (rest - 1) % 26), name);
    return name;
}

static void plot_map(eh_page *page, const eh_cell_result *cell, const eh_map_result *map)
{
    eh_pool *pool = &page->pool;
    int width = map->width;
    eh_plot plot = {.kind = EH_HEAT,
                    .name = "board",
                    .title = map->title,
                    .subtitle = eh_cell_subtitle(pool, cell, true),
                    .value_label = "Win share (%)",
                    .percent = true,
                    .reference_label = "the average"};
    double wins = 0;
    double games = 0;

    for (int i = 0; i < map->squares.count; i++) {
        eh_estimate share = map->squares.at[i];

        wins += share.n ? share.mean * (double)share.n : 0;
        games += (double)share.n;
        EH_PUSH(pool, plot.points,
                (eh_point){.row = map->height > 1 ? eh_format(pool, "%d", i / width + 1) : NULL,
                           .column = column_name(pool, i % width),
                           .value = share});
    }
    if (games > 0) {
        plot.reference = wins / games;
        eh_say(page, EH_HEADING, "The board")->detail = true;
        if (!eh_same_agents(cell->setup.agents) && cell->setup.seats != EH_SEATS_FIXED)
            plot.subtitle = eh_format(pool,
                                      "%s. The agents take turns in each seat, so a square can "
                                      "look good only because the stronger one picks it.",
                                      plot.subtitle);
        eh_plot_add(page, plot);
    }
}

void eh_plot_maps(eh_page *page, const eh_cell_result *cell)
{

    EH_EACH (map, cell->maps)
        plot_map(page, cell, map);
}
