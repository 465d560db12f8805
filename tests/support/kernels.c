#include "support/kernels.h"

#include "engine/kernel_check.h"
#include "support/check.h"

#include <inttypes.h>
#include <stdlib.h>

static eh_block played(const eh_cell *cell, const eh_kernel *kernel, uint64_t first, int count)
{
    eh_block block = eh_block_new(cell->figures.column_count, count);
    eh_error error = {0};

    /* Blocks are used again, so a kernel may not count on zeros. */
    for (int i = 0; i < cell->figures.column_count * block.stride; i++)
        block.values[i] = -77;
    block.seed = first ^ 5;
    block.first = first;
    block.count = count;
    if (!eh_play_block(NULL, cell, kernel, &block, NULL, &error))
        fail_msg("%s", error.message);
    return block;
}

void compare_kernels(const eh_cell *cell, uint64_t first, int count)
{
    eh_block plain = played(cell, &eh_plain_kernel, first, count);

    for (eh_kernel_level level = EH_KERNEL_INLINED; level < EH_KERNEL_LEVELS; level++) {
        const eh_kernel *kernel = eh_kernel_for(cell, level);

        if (kernel->level != level)
            continue;

        eh_block block = played(cell, kernel, first, count);

        for (int column = 0; column < cell->figures.column_count; column++)
            for (int row = 0; row < count; row++)
                if (eh_column(&block, column)[row] != eh_column(&plain, column)[row])
                    fail_msg("%s, %s: column %d of game %" PRIu64 " is %d, not %d",
                             eh_kernel_names[level], cell->name, column, first + (uint64_t)row,
                             eh_column(&block, column)[row], eh_column(&plain, column)[row]);
        free(block.values);
    }
    free(plain.values);

    /* A kernel that failed its own check was passed over above. */
    eh_strings notes = {0};

    eh_add_kernel_notes(test_pool, &notes);
    EH_EACH (note, notes)
        fail_msg("%s", *note);
}
