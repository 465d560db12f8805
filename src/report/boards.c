/* Where the winners went on each board, against where the others did. */
#include "core/words.h"
#include "page/plot.h"
#include "report/cell.h"

#include <math.h>
#include <string.h>

enum { MOST_LISTED = 3, MOST_DRAWN_PLACES = 64, ROUNDS = 300 };

static const eh_visits *visits_of(const eh_space_result *space, bool held)
{
    return held ? &space->held : &space->used;
}

/* The two shares come from the same games, so the interval allows for any tie between them. */
static eh_estimate lead_of(const eh_visits *visits)
{
    eh_estimate a = visits->winners;
    eh_estimate b = visits->others;

    return (eh_estimate){.mean = a.mean - b.mean,
                         .se = a.se + b.se,
                         .low = a.low - b.high,
                         .high = a.high - b.low,
                         .n = EH_MIN(a.n, b.n)};
}

static bool has_visits(const eh_board_result *board, bool held)
{
    EH_EACH (space, board->spaces)
        if (visits_of(space, held)->winners.mean + visits_of(space, held)->others.mean > 0)
            return true;
    return false;
}

/* As where stones are laid and never move. */
static bool is_held_where_used(const eh_board_result *board)
{
    EH_EACH (space, board->spaces)
        if (space->used.winners.mean != space->held.winners.mean ||
            space->used.others.mean != space->held.others.mean)
            return false;
    return true;
}

/* In links. Places that nothing joins stand a few apart. */
static double *distances_of(eh_pool *pool, const eh_plot *plot)
{
    int count = plot->points.count;
    double *apart = EH_NEW(pool, double, count *count);

    for (int i = 0; i < count * count; i++)
        apart[i] = i / count == i % count ? 0 : count;
    EH_EACH (link, plot->links)
        apart[link->from * count + link->to] = apart[link->to * count + link->from] = 1;
    for (int via = 0; via < count; via++)
        for (int i = 0; i < count * count; i++)
            apart[i] =
                fmin(apart[i], apart[i / count * count + via] + apart[via * count + i % count]);
    for (int i = 0; i < count * count; i++)
        apart[i] = apart[i] < count ? apart[i] : sqrt(count);
    return apart;
}

/* Stress majorisation from a circle: places come to lie about as far apart as their links say.
 * Distant places count fully at first, which unfolds the map. */
static void spread_places(eh_pool *pool, eh_plot *plot)
{
    int count = plot->points.count;
    const double *apart = distances_of(pool, plot);
    eh_point *at = plot->points.at;

    for (int i = 0; i < count; i++) {
        at[i].x = cos(2 * acos(-1) * i / count);
        at[i].y = sin(2 * acos(-1) * i / count);
    }
    for (int step = 0; count > 1 && step < ROUNDS * count; step++) {
        int i = step % count;
        double x = 0;
        double y = 0;
        double weights = 0;

        for (int j = 0; j < count; j++) {
            if (j == i)
                continue;

            double wanted = apart[i * count + j];
            double weight = 2 * step < ROUNDS * count ? 1 : 1 / (wanted * wanted);
            double stretch = wanted / fmax(1e-9, hypot(at[i].x - at[j].x, at[i].y - at[j].y));

            x += weight * (at[j].x + stretch * (at[i].x - at[j].x));
            y += weight * (at[j].y + stretch * (at[i].y - at[j].y));
            weights += weight;
        }
        at[i].x = x / weights;
        at[i].y = y / weights;
    }
}

static void plot_board(eh_page *page, const eh_cell_result *cell, const eh_board_result *board,
                       bool held)
{
    eh_pool *pool = &page->pool;
    bool hexes = board->kind == EH_HEXES;
    bool listed = board->kind == EH_PLACES && board->spaces.count > MOST_DRAWN_PLACES;
    const char *label = "Winners' % minus others' %";
    double widest = 0;
    eh_plot plot = {.kind = listed ? EH_INTERVALS : EH_BOARD,
                    .name = held ? "held" : "used",
                    .title = held ? "How much more often the winners held each space at the end"
                                  : "How much more often the winners used each space",
                    .subtitle = eh_cell_subtitle(pool, cell, listed),
                    .x_label = label,
                    .value_label = label,
                    .percent = true,
                    .reference_label = "even",
                    .corners = hexes                       ? 6
                               : board->kind == EH_SQUARES ? 4
                                                           : 0};

    EH_EACH (space, board->spaces) {
        int from = plot.points.count;
        eh_estimate lead = lead_of(visits_of(space, held));

        widest = fmax(widest, fmax(lead.high - lead.mean, lead.mean - lead.low));
        EH_PUSH(pool, plot.points,
                (eh_point){.row = space->name,
                           .x = hexes ? space->x / 2.0 : space->x,
                           .y = hexes ? space->y * sqrt(0.75) : space->y,
                           .value = lead});
        EH_EACH (name, space->neighbours) {
            int to = eh_find_exact(EH_NAMES(board->spaces.at, board->spaces.count), *name, 0);

            if (to >= 0 && to != from)
                EH_PUSH(pool, plot.links, (eh_plot_link){from, to});
        }
    }
    if (board->kind == EH_PLACES && !listed)
        spread_places(pool, &plot);
    if (!listed)
        plot.subtitle =
            eh_format(pool, "%s; each is good to \u00b1%.0f", plot.subtitle, ceil(100 * widest));
    eh_plot_add(page, plot);
}

static const char *percent_of(eh_pool *pool, eh_estimate share)
{
    return eh_format(pool, "%.0f%%", 100 * share.mean);
}

/* Those that lean furthest to the winners, and to the others. */
static void list_extremes(eh_page *page, const eh_board_result *board, bool held)
{
    eh_pool *pool = &page->pool;
    int count = board->spaces.count;
    const eh_space_result **order = EH_NEW(pool, const eh_space_result *, count);
    eh_part *grid = eh_grid(page, "lrrr",
                            held ? "Held at the end|Winners|Others|Difference in 100"
                                 : "Used|Winners|Others|Difference in 100");

    for (int i = 0; i < count; i++) {
        double lead = lead_of(visits_of(&board->spaces.at[i], held)).mean;
        int at = i;

        for (; at && lead_of(visits_of(order[at - 1], held)).mean < lead; at--)
            order[at] = order[at - 1];
        order[at] = &board->spaces.at[i];
    }
    for (int i = 0; i < count; i++) {
        const eh_visits *visits = visits_of(order[i], held);
        eh_estimate lead = lead_of(visits);

        if (count <= 4 * MOST_LISTED || i < MOST_LISTED || i >= count - MOST_LISTED)
            EH_ROW(page, grid, order[i]->name, percent_of(pool, visits->winners),
                   percent_of(pool, visits->others),
                   eh_format(pool, "%+.0f (%+.0f to %+.0f)", 100 * lead.mean, 100 * lead.low,
                             100 * lead.high));
        else if (i == MOST_LISTED)
            EH_ROW(page, grid, eh_format(pool, "%d more", count - 2 * MOST_LISTED), "", "", "");
    }
}

void eh_report_boards(eh_page *page, const eh_cell_result *cell)
{
    EH_EACH (board, cell->boards) {
        bool held = has_visits(board, true);
        bool used = has_visits(board, false) && !is_held_where_used(board);

        if (!held && !used)
            continue;
        eh_say(page, EH_HEADING, "Where the winners went%s%s", cell->boards.count > 1 ? ": " : "",
               cell->boards.count > 1 ? board->name : "");
        list_extremes(page, board, held);
        eh_say(page, EH_PARAGRAPH, "A space can go with winning without causing it%s.",
               eh_same_agents(cell->setup.agents) ? "" : ", as when the stronger agent favours it");
        if (held)
            plot_board(page, cell, board, true);
        if (used)
            plot_board(page, cell, board, false);
    }
}
