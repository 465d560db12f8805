/* Writes a finished game into a block. */
#ifndef EH_ENGINE_RECORD_H
#define EH_ENGINE_RECORD_H

#include "core/bits.h"
#include "engine/table.h"

typedef struct eh_ending {
    eh_outcome outcome;
    int32_t scores[EH_MAX_PLAYERS];
    int turns;
} eh_ending;

/* Returns non-zero if the note does not fit. */
EH_INLINE uint64_t eh_record_note(int32_t *place, int64_t note)
{
    *place = (int32_t)note;
    return (uint64_t)(note ^ *place);
}

static inline void eh_record_team(eh_table *table, const eh_outcome *outcome, const eh_block *rest)
{
    const eh_cell *cell = table->cell;
    bool lost = !outcome->share[0] && !outcome->unfinished;

    *eh_column(rest, cell->figures.won) = outcome->share[0] == EH_WIN;
    for (int loss = 0; loss < cell->game->loss_count; loss++)
        *eh_column(rest, cell->figures.losses + loss) = lost && outcome->loss == loss;

    const char *fault = eh_team_fault(cell, outcome);

    if (fault && !table->context.error->status)
        eh_error_set(table->context.error, EH_FAILED, "the game is co-operative, but %s", fault);
}

static inline void eh_record_sides(eh_table *table, const eh_outcome *outcome, const eh_block *rest)
{
    const eh_cell *cell = table->cell;
    const char *fault = eh_side_fault(cell, outcome);

    for (int side = 0; side < cell->game->side_count; side++)
        *eh_column(rest, cell->figures.sides + side) = outcome->side == side + 1;
    if (fault && !table->context.error->status)
        eh_error_set(table->context.error, EH_FAILED, "the game has sides, but %s", fault);
}

/* With a constant `game`, the loops over what it lacks vanish. */
EH_INLINE void eh_record(eh_table *table, const eh_game *game, int players, const eh_ending *ending,
                         const eh_block *block, int row)
{
    const eh_figures *at = &table->cell->figures;
    const eh_notes *notes = &table->notes;
    eh_block rest = {.stride = block->stride, .values = block->values + row};
    int cards = game->column_count ? table->cell->deck.count : 0;
    uint64_t overflow = 0;

    for (int seat = 0; seat < players; seat++) {
        *eh_column(&rest, at->seat_shares + seat) = ending->outcome.share[seat];
        *eh_column(&rest, at->seat_scores + seat) = ending->scores[seat];
    }
    *eh_column(&rest, at->turns) = ending->turns;
    *eh_column(&rest, at->tie) = ending->outcome.tie;
    *eh_column(&rest, at->unfinished) = ending->outcome.unfinished;
    if (game->cooperative)
        eh_record_team(table, &ending->outcome, &rest);
    if (game->side_count)
        eh_record_sides(table, &ending->outcome, &rest);
    for (int card = 0; card < cards; card++) {
        overflow |= eh_record_note(eh_column(&rest, at->uses + card), notes->cards[card].uses);
        overflow |= eh_record_note(eh_column(&rest, at->values + card), notes->cards[card].value);
    }
    for (int metric = 0; metric < game->metric_count; metric++)
        overflow |= eh_record_note(eh_column(&rest, at->metrics + metric), notes->metrics[metric]);
    for (int map = 0; map < at->map_count; map++)
        *eh_column(&rest, at->squares + map) = notes->squares[map];
    for (int space = 0; space < at->space_count; space++)
        *eh_column(&rest, at->spaces + space) = notes->spaces[space];
    for (int i = 0; table->counters && i < at->counter_count; i++)
        *eh_column(&rest, at->counters + i) = table->counters[i];
    if (overflow || ending->turns < 0 || ending->turns > EH_MAX_TURNS)
        eh_error_set(table->context.error, EH_FAILED,
                     "a figure passed its limit (2^31 in one game, or %d turns)", EH_MAX_TURNS);
}

#endif
