/* The roles of one cell: who is favoured, each one's win share, and the match-ups. */
#include "core/words.h"
#include "page/plot.h"
#include "report/cell.h"

#include <math.h>
#include <string.h>

/* A square table of more roles would not fit a terminal. */
enum { MOST_NAMED_COLUMNS = 5, MOST_COLUMNS = 10, LONGEST_COLUMN_NAME = 11 };

static eh_strings roles_of(eh_pool *pool, const eh_cell_result *cell)
{
    eh_strings names = {0};

    EH_EACH (standing, cell->fairness.roles)
        EH_PUSH(pool, names, standing->role);
    return names;
}

static const char *fair_label(const eh_cell_result *cell)
{
    return eh_is_cooperative(cell) ? "the average" : "fair share";
}

static void plot_shares(eh_page *page, const eh_cell_result *cell, eh_strings roles)
{
    eh_pool *pool = &page->pool;
    const eh_test *test = &cell->fairness.roles.at->test;
    bool together = eh_is_cooperative(cell);
    bool withheld = test->verdict == EH_WITHHELD;
    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_INTERVALS,
                        .name = "roles",
                        .title = together ? "Games won with each role" : "Win share by role",
                        .subtitle = eh_cell_subtitle(pool, cell, true),
                        .x_label = together ? "Games won (%)" : "Win share (%)",
                        .percent = true,
                        .from_zero = withheld,
                        .reference = cell->fairness.fair_share,
                        .reference_label = withheld ? NULL : fair_label(cell),
                        .margin = withheld ? 0 : test->margin});

    EH_EACH (role, roles)
        EH_PUSH(
            pool, plot->points,
            (eh_point){.row = *role,
                       .value = eh_figure_of(cell, EH_FIGURE(EH_ROLE_SHARE, .subject = *role))});
}

static eh_estimate matchup_of(const eh_cell_result *cell, const char *role, const char *other)
{
    EH_EACH (each, cell->matchups)
        if (strcmp(each->role, role) == 0 && strcmp(each->other, other) == 0)
            return each->win_share;
    return EH_NO_ESTIMATE;
}

static const char *matchup_title(const eh_cell_result *cell)
{
    if (eh_is_cooperative(cell))
        return "Games won by a team with both roles";
    return cell->setup.players == 2 ? "Win share of the row against the column"
                                    : "Win share of the row when the column plays too";
}

static void plot_matchups(eh_page *page, const eh_cell_result *cell, eh_strings roles)
{
    eh_pool *pool = &page->pool;
    eh_plot *plot = eh_plot_add(
        page, (eh_plot){.kind = EH_HEAT,
                        .name = "matchups",
                        .title = matchup_title(cell),
                        .subtitle = eh_cell_subtitle(pool, cell, true),
                        .value_label = eh_is_cooperative(cell) ? "Games won (%)" : "Win share (%)",
                        .percent = true,
                        .reference = cell->fairness.fair_share,
                        .reference_label = fair_label(cell)});

    EH_EACH (role, roles)
        EH_EACH (other, roles)
            EH_PUSH(pool, plot->points,
                    (eh_point){
                        .row = *role, .column = *other, .value = matchup_of(cell, *role, *other)});
}

/* Columns have the roles' names where they fit, and else the rows' numbers. */
static void add_square(eh_page *page, const eh_cell_result *cell, eh_strings roles, int first,
                       int end)
{
    eh_pool *pool = &page->pool;
    size_t columns = (size_t)(end - first) + 1;
    char *alignment = memset(EH_NEW(pool, char, columns + 1), 'r', columns);
    bool named = roles.count <= MOST_NAMED_COLUMNS;

    alignment[0] = 'l';
    EH_EACH (role, roles)
        named &= strlen(*role) <= LONGEST_COLUMN_NAME;

    eh_part *grid = eh_grid(page, alignment, "");

    grid->cells.count = 0;
    EH_PUSH(pool, grid->cells, "");
    for (int other = first; other < end; other++)
        EH_PUSH(pool, grid->cells, named ? roles.at[other] : eh_format(pool, "%d", other + 1));
    for (int role = 0; role < roles.count; role++) {
        EH_PUSH(pool, grid->cells,
                named ? roles.at[role] : eh_format(pool, "%d %s", role + 1, roles.at[role]));
        for (int other = first; other < end; other++) {
            double share = matchup_of(cell, roles.at[role], roles.at[other]).mean;

            EH_PUSH(pool, grid->cells, isnan(share) ? "-" : eh_format(pool, "%.0f%%", 100 * share));
        }
    }
}

void eh_add_matchups(eh_page *page, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    eh_strings roles = roles_of(pool, cell);
    double widest = 0;

    if (!roles.count)
        return;

    for (int i = 0; i < cell->matchups.count; i++) {
        eh_estimate share = cell->matchups.at[i].win_share;

        widest = fmax(widest, share.n ? eh_half_width(share) : 0);
    }

    eh_say(page, EH_LINE, "%s, each good to %.0f in 100.", matchup_title(cell), ceil(100 * widest));
    plot_matchups(page, cell, roles);

    int tables = (roles.count + MOST_COLUMNS - 1) / MOST_COLUMNS;
    int width = (roles.count + tables - 1) / tables;

    for (int first = 0; first < roles.count; first += width)
        add_square(page, cell, roles, first, EH_MIN(first + width, roles.count));
}

void eh_report_roles(eh_page *page, const eh_cell_result *cell)
{
    eh_pool *pool = &page->pool;
    eh_strings roles = roles_of(pool, cell);

    if (!roles.count || (eh_is_cooperative(cell) && roles.count <= cell->setup.players))
        return;
    eh_say(page, EH_HEADING, "Roles");
    plot_shares(page, cell, roles);

    eh_part *grid =
        eh_grid(page, "lbr", eh_is_cooperative(cell) ? "|Won with it|Games" : "|Win share|Games");

    EH_EACH (role, roles) {
        eh_estimate share = eh_figure_of(cell, EH_FIGURE(EH_ROLE_SHARE, .subject = *role));

        EH_ROW(page, grid, *role, eh_plus_minus(pool, share, EH_PERCENT),
               eh_grouped(pool, share.n));
    }
    /* Where every role is in every game, the table would only repeat their win shares. */
    if (!cell->matchups.count || roles.count <= cell->setup.players)
        return;
    eh_say(page, EH_HEADING, "Match-ups");
    eh_add_matchups(page, cell);
}
