#include "engine/kernel.h"

#include "engine/columns.h"
#include "engine/diary.h"
#include "engine/kernel_check.h"
#include "engine/watch.h"

#include <inttypes.h>

const char *const eh_kernel_names[EH_KERNEL_LEVELS] = {"plain", "inlined", "bmi2", "avx2",
                                                       "avx512"};

bool eh_kernel_runs_here(eh_kernel_level level)
{
    static const eh_isa needs[EH_KERNEL_LEVELS] = {EH_ISA_BASE, EH_ISA_BASE, EH_ISA_AVX2,
                                                   EH_ISA_AVX2, EH_ISA_AVX512};

    return eh_isa_available(needs[level]);
}

static bool suits_processor(const eh_kernel *kernel)
{
    return eh_kernel_runs_here(kernel->level) &&
           (kernel->level != EH_KERNEL_BMI2 || kernel->without_pdep || !eh_pdep_is_slow());
}

const eh_kernel *eh_kernel_for(const eh_cell *cell, eh_kernel_level ceiling)
{
    /* The others pick actions without asking the referee. */
    if (cell->repertoire)
        return &eh_plain_kernel;
    /* A watched cell takes only the agents of a kernel, and a vector kernel has none. Nor
     * does it set its streams apart. */
    if (cell->watched || cell->split.used)
        ceiling = EH_MIN(ceiling, EH_KERNEL_BMI2);
    for (const eh_kernel *const *kernel = cell->package->kernels; kernel && *kernel; kernel++)
        if ((*kernel)->level <= ceiling && suits_processor(*kernel) &&
            (!(*kernel)->accepts || (*kernel)->accepts(cell)) &&
            ((*kernel)->level < EH_KERNEL_AVX2 || eh_kernel_is_sound(*kernel, cell)))
            return *kernel;
    return &eh_plain_kernel;
}

static void place_failure(const eh_cell *cell, uint64_t seed, uint64_t index, eh_error *error)
{
    eh_error cause = *error;

    if (cell->flags && !cell->companion)
        eh_error_set(error, cause.status,
                     "%s\nTo see it: evenhand replay %s --seed %" PRIu64 " --index %" PRIu64,
                     cause.message, cell->flags, seed, index);
    eh_error_place(error, "game %" PRIu64, index);
}

bool eh_play_block(eh_tables *tables, const eh_cell *cell, const eh_kernel *kernel, eh_block *block,
                   const atomic_bool *stop, eh_error *error)
{
    eh_tables own = {0};

    error->status = EH_OK;
    if (stop && atomic_load(stop))
        return true;
    tables = tables ? tables : &own;

    eh_table *table = eh_tables_take(
        tables, cell, kernel->specialists ? kernel->specialists : cell->package->specialists,
        error);

    if (!table)
        return false;
    eh_block_seat(cell, block);
    table->stop = stop;

    eh_diary diary;

    if (block->course)
        eh_diary_open(&diary, table, block->course);

    int played = (cell->watched ? eh_watch_games : kernel->play)(table, block);

    if (block->course)
        eh_diary_close(table);
    if (error->status)
        place_failure(cell, block->seed, block->first + (uint64_t)played, error);
    else if (played == block->count)
        EH_BEST(eh_columns)->derive(cell, block);
    eh_tables_return(tables, table, played == block->count);
    eh_tables_close(&own);
    return !error->status;
}
