/* Watching a cell's games move by move, for what no game notes by itself: how many of its choices
 * are real, who waits, and how early the winner shows. It costs about what the plain kernel does.
 */
#ifndef EH_ENGINE_WATCH_H
#define EH_ENGINE_WATCH_H

#include "engine/table.h"

/* The figures `flow.NAME`, in order from figures.flow. The leader is the one seat with the best
 * score, and a game that has none at that point, or is unfinished, leaves its figure out. */
enum {
    EH_FLOW_CHOICES,     /* decisions with two or more options */
    EH_FLOW_OPTIONS,     /* of such a decision, on average */
    EH_FLOW_IDLE_TURNS,  /* turns in which nobody had such a decision */
    EH_FLOW_SAT_OUT,     /* see engine/waiting.h */
    EH_FLOW_EARLY_LEAD,  /* win share of the leader after a quarter of the turns */
    EH_FLOW_MIDDLE_LEAD, /* after half */
    EH_FLOW_LATE_LEAD,   /* after three quarters */
    EH_FLOW_COMEBACK,    /* win share of the one seat that is last after half */
    EH_FLOW_LEAD_CHANGES,
    EH_FLOW_FIGURES
};

extern const eh_figure eh_flow_figures[EH_FLOW_FIGURES];

/* What is seen of each card, in order from eh_sight_column. */
typedef enum {
    EH_SIGHT_FAILURES, /* uses that achieved nothing */
    EH_SIGHT_USERS,    /* players who used it */
    EH_SIGHT_USER_WINS,
    EH_SIGHT_OTHERS, /* players who did not */
    EH_SIGHT_OTHER_WINS,
    EH_SIGHTS
} eh_sight;

extern const eh_figure eh_sight_figures[EH_SIGHTS];

static inline int eh_sight_column(const eh_figures *at, int card, eh_sight sight)
{
    return at->sights + card * EH_SIGHTS + (int)sight;
}

/* As eh_kernel.play. */
int eh_watch_games(eh_table *table, eh_block *block);

#endif
