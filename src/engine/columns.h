/* Loops over a block's columns, compiled for each instruction set. Use EH_BEST(eh_columns). */
#ifndef EH_ENGINE_COLUMNS_H
#define EH_ENGINE_COLUMNS_H

#include "core/isa.h"
#include "engine/block.h"
#include "stats/moments.h"

typedef struct eh_span {
    int32_t low, high;
} eh_span;

/* `count` is 1 to EH_BLOCK_GAMES. */
typedef struct eh_column_loops {
    /* After play: fills the agents' and roles' columns, and the gap. */
    void (*derive)(const eh_cell *cell, eh_block *block);
    void (*add_moments)(const int32_t *x, int count, eh_moments *moments);
    void (*add_products)(const int32_t *x, const int32_t *y, int count, eh_products *products);
    eh_span (*span)(const int32_t *x, int count);
} eh_column_loops;

extern const eh_column_loops *const eh_columns_base;
extern const eh_column_loops *const eh_columns_avx2;

#endif
