/* The figures that one cell's games yield, and where each lies in a game's record. */
#ifndef EH_ENGINE_FIGURES_H
#define EH_ENGINE_FIGURES_H

#include "core/deck.h"
#include "core/figure.h"

/* In a record: the game left this figure out. */
#define EH_ABSENT INT32_MIN

typedef struct eh_figure {
    eh_figure_id id;
    const char *label;
    int unit;   /* a record holds the figure times this */
    bool share; /* it lies between 0 and 1 */
} eh_figure;

typedef EH_LIST(eh_figure) eh_figure_list;

/* Each int is a column, or the first of a run with one for each seat, agent, role, card and so on.
 * The figures come first, in the order of `list`. */
typedef struct eh_figures {
    eh_figure_list list;
    int seat_shares, agent_shares, seat_scores, agent_scores;
    int role_shares, won, losses, sides; /* of games that have them */
    int turns, tie, unfinished, uses, values, metrics;
    int flow;  /* of a watched cell */
    int named; /* the figures from here on are tallied, but no user names them */
    int sights, work;
    int counters, counter_count; /* see engine/counters.h */

    int gap;        /* between the two best scores */
    int seating;    /* the line-up entry in each seat */
    int seat_roles; /* the role in each seat, if the game has roles */
    int squares;    /* as in eh_notes */
    int spaces;     /* the same */
    int map_count, space_count, column_count;
} eh_figures;

struct eh_cell;

/* It shares what it can with the list that the cell has so far, which may be another cell's. */
eh_figures eh_figures_of(eh_pool *pool, const struct eh_cell *cell);

/* The column of the figure with exactly this name, or -1. */
int eh_figure_column(const eh_figures *figures, const char *name);

#endif
