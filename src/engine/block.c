#include "engine/block.h"

#include "engine/role_rotation.h"

#include <string.h>

eh_block eh_block_new(int columns, int games)
{
    /* The extra cache line keeps one game's values from all falling into one cache set. */
    int stride = (games + EH_BLOCK_SLACK - 1) / EH_BLOCK_SLACK * EH_BLOCK_SLACK + 16;

    return (eh_block){.stride = stride,
                      .values = eh_allocate((size_t)columns * (size_t)stride, sizeof(int32_t))};
}

static void fill_roles(const eh_cell *cell, eh_block *block)
{
    for (int game = 0; game < block->count; game++) {
        int roles[EH_MAX_PLAYERS];

        eh_roles_of_game(cell, block->seed, block->first + (uint64_t)game, roles);
        for (int seat = 0; seat < cell->players; seat++)
            eh_column(block, cell->figures.seat_roles + seat)[game] = roles[seat];
    }
}

void eh_block_seat(const eh_cell *cell, eh_block *block)
{
    int distinct = EH_MIN(block->count, eh_seating_period(cell));

    for (int game = 0; game < distinct; game++) {
        int entries[EH_MAX_PLAYERS];

        eh_seating_of(cell, block->first + (uint64_t)game, entries);
        for (int seat = 0; seat < cell->players; seat++)
            eh_column(block, cell->figures.seating + seat)[game] = entries[seat];
    }
    for (int seat = 0; seat < cell->players; seat++) {
        int32_t *column = eh_column(block, cell->figures.seating + seat);

        for (int done = distinct; done < block->count; done *= 2)
            memcpy(column + done, column,
                   (size_t)EH_MIN(done, block->count - done) * sizeof *column);
    }
    if (cell->game->role_count)
        fill_roles(cell, block);
}
