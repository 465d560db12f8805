/* A table: all that one thread needs to play one cell's games, one after another. */
#ifndef EH_ENGINE_TABLE_H
#define EH_ENGINE_TABLE_H

#include "engine/block.h"
#include "engine/streams.h"

#include <stdatomic.h>

typedef struct eh_table {
    const eh_cell *cell;
    const atomic_bool *stop; /* may be NULL */
    eh_context context;      /* of the real game */
    eh_context ahead;        /* of look-aheads: it takes no notes */
    eh_notes notes;
    struct eh_diary *diary; /* NULL unless these games are followed */
    void *state;
    eh_action *actions;
    uint8_t *duds;
    int seated[EH_MAX_PLAYERS]; /* the line-up entry in each seat */

    int roles[EH_MAX_PLAYERS]; /* by seat */
    uint64_t index;            /* of the game, unless all its players are random */

    /* By line-up entry: */
    const eh_agent *agents[EH_MAX_PLAYERS];
    void *memories[EH_MAX_PLAYERS];
    /* Of a restricted specialist: the general agent's, which chooses where its plan is barred. */
    void *spares[EH_MAX_PLAYERS];

    /* NULL unless the cell has a repertoire; see engine/referee.h. */
    struct eh_referee *referee;
    int32_t *counters;

    eh_pool pool;
} eh_table;

/* The table must not move while it is open. Failures in play go to `error`, which starts as {0}.
 * Close the table even if this fails. */
bool eh_table_open(eh_table *table, const eh_cell *cell, const eh_agent *const *specialists,
                   eh_error *error);
void eh_table_close(eh_table *table);

/* Before a game: seats the players as table->seated says, and makes them forget the last game. */
void eh_table_seat(eh_table *table);

/* Gives the players of game `index` their seats and roles, clears the notes and starts the game. */
eh_streams eh_table_start(eh_table *table, uint64_t seed, uint64_t index);

/* The choice of the player in `seat` among the first `count` of table->actions. A
 * restricted agent may answer with the number of its actions, if it wants one that is barred. */
eh_action eh_table_decide(eh_table *table, int seat, int count, eh_rng *choice);

/* Whether a player with that noise leaves the choice to chance. A mix of the decision's word
 * decides, so that the word itself is still uniform either way. */
static inline bool eh_slips(uint64_t noise, uint32_t word)
{
    uint64_t mixer = ~(uint64_t)word;

    return eh_splitmix(&mixer) >> 32 < noise;
}

/* For play in which all pick at random, until it is called with NULL. */
static inline void eh_table_autopilot(const eh_table *table, eh_autopilot *pilot)
{
    if (table->cell->package->use_autopilot && !table->referee)
        table->cell->package->use_autopilot(table->context.local, pilot);
}

static inline bool eh_table_stopping(const eh_table *table)
{
    return table->stop && atomic_load_explicit(table->stop, memory_order_relaxed);
}

static inline void eh_table_clear_notes(eh_table *table, const eh_game *game)
{
    for (int card = 0; game->column_count && card < table->cell->deck.count; card++)
        table->notes.cards[card] = (eh_card_notes){0};
    for (int metric = 0; metric < game->metric_count; metric++)
        table->notes.metrics[metric] = game->metrics[metric].optional ? EH_ABSENT : 0;
    for (int map = 0; map < EH_MAX_MAPS; map++)
        table->notes.squares[map] = -1;
    for (int space = 0; space < table->cell->figures.space_count; space++)
        table->notes.spaces[space] = 0;
}

/* The real state, for a specialist. It must read only what its seat can see, which the conformance
 * suite checks. */
static inline const void *eh_decision_state(const eh_decision *decision)
{
    return decision->table->state;
}

#endif
