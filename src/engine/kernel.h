/* A kernel plays a block of games. Every kernel gives exactly the records that the plain one does.
 */
#ifndef EH_ENGINE_KERNEL_H
#define EH_ENGINE_KERNEL_H

#include "engine/tables.h"

/* Slowest first. */
typedef enum {
    EH_KERNEL_PLAIN,   /* calls through the game's table */
    EH_KERNEL_INLINED, /* the same loop, with one game's rules inlined */
    EH_KERNEL_BMI2,    /* the same again, for processors with AVX2 and BMI2 */
    EH_KERNEL_AVX2,    /* a game in each lane of a vector */
    EH_KERNEL_AVX512,
    EH_KERNEL_LEVELS
} eh_kernel_level;

extern const char *const eh_kernel_names[EH_KERNEL_LEVELS];

typedef struct eh_kernel {
    eh_kernel_level level;
    bool (*accepts)(const eh_cell *cell); /* NULL: every cell */
    /* Given the seating and roles, fills all columns but those that `derive` does. Returns how
     * many games it finished: fewer than all only on an error or a stop. */
    int (*play)(eh_table *table, eh_block *block);
    const eh_agent *const *specialists; /* NULL: those of the game's package */
    bool without_pdep; /* a kernel of level BMI2 is otherwise taken to lean on it */
} eh_kernel;

extern const eh_kernel eh_plain_kernel;

bool eh_kernel_runs_here(eh_kernel_level level);

/* The fastest kernel up to `ceiling` that runs here, accepts the cell and passes
 * engine/kernel_check.h. */
const eh_kernel *eh_kernel_for(const eh_cell *cell, eh_kernel_level ceiling);

/* Plays the games that the block's seed, first and count name, and fills every column. After a
 * stop the block holds nothing of use, and the result is still true. `tables` and `stop` may be
 * NULL. A block with a course needs a kernel of no more than EH_KERNEL_BMI2. */
bool eh_play_block(eh_tables *tables, const eh_cell *cell, const eh_kernel *kernel, eh_block *block,
                   const atomic_bool *stop, eh_error *error);

#endif
