/* The records of consecutive games of one cell, a column for each figure, so that tallies are
 * vector loops. */
#ifndef EH_ENGINE_BLOCK_H
#define EH_ENGINE_BLOCK_H

#include "engine/cell.h"

enum {
    EH_BLOCK_GAMES = 1024, /* the most in a block */
    EH_BLOCK_SLACK = 64,   /* a kernel may read and write up to the next multiple of this */
};

typedef struct eh_block {
    uint64_t seed, first;
    int count;
    int stride;
    int32_t *values;
    struct eh_course *course; /* NULL, or where to add how the games unfold */
} eh_block;

static inline int32_t *eh_column(const eh_block *block, int column)
{
    return block->values + (ptrdiff_t)column * block->stride;
}

/* Room for `games` games; release it with free(block.values). */
eh_block eh_block_new(int columns, int games);

/* Before play: fills the columns of each seat's line-up entry and role. */
void eh_block_seat(const eh_cell *cell, eh_block *block);

#endif
