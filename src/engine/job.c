#include "engine/job.h"

#include "engine/columns.h"
#include "platform/clock.h"

#include <stdlib.h>

/* Blocks shrink where a job must hold more values than this at once. */
enum { MOST_VALUES = 1 << 20 };

eh_totals eh_totals_new(const eh_job *job)
{
    eh_totals totals = {.cell_count = job->cells.count,
                        .cells = eh_allocate((size_t)job->cells.count, sizeof(eh_tally)),
                        .pairs = eh_allocate((size_t)job->pairs.count, sizeof(eh_products)),
                        .bytes = sizeof totals + (size_t)job->pairs.count * sizeof(eh_products)};

    for (int cell = 0; cell < job->cells.count; cell++) {
        totals.cells[cell] = eh_tally_new(job->cells.at[cell]);
        totals.bytes += (size_t)totals.cells[cell].moment_count * sizeof(eh_moments);
    }
    return totals;
}

void eh_totals_add(const eh_job *job, eh_totals *to, const eh_totals *from)
{
    to->games += from->games;
    for (int cell = 0; cell < job->cells.count; cell++)
        eh_tally_add(&to->cells[cell], &from->cells[cell]);
    for (int pair = 0; pair < job->pairs.count; pair++)
        eh_products_add(&to->pairs[pair], &from->pairs[pair]);
}

void eh_totals_free(eh_totals *totals)
{
    for (int cell = 0; cell < totals->cell_count; cell++)
        eh_tally_free(&totals->cells[cell]);
    free(totals->cells);
    free(totals->pairs);
    *totals = (eh_totals){0};
}

/* A block for each cell. Cells whose records nothing needs later take turns in the same memory. */
typedef struct {
    eh_block *blocks;
    int32_t *values;
    int games;
} block_set;

static block_set block_set_new(const eh_job *job, uint64_t games, bool keep_all)
{
    int cells = job->cells.count;
    bool *kept = eh_allocate((size_t)cells, sizeof *kept);
    int own = 0;
    int common = 0;

    EH_EACH (pair, job->pairs)
        kept[pair->x.cell] |= pair->x.cell != pair->y.cell;
    for (int cell = 0; cell < cells; cell++) {
        int columns = job->cells.at[cell]->figures.column_count;

        kept[cell] |= keep_all;
        own += kept[cell] ? columns : 0;
        common = EH_MAX(common, kept[cell] ? 0 : columns);
    }

    int fitting = MOST_VALUES / EH_MAX(1, own + common) / EH_BLOCK_SLACK * EH_BLOCK_SLACK;
    int most = EH_MIN(EH_BLOCK_GAMES, EH_MAX(EH_BLOCK_SLACK, fitting));
    block_set made = {.blocks = eh_allocate((size_t)cells, sizeof(eh_block)),
                      .games = (int)EH_MIN(games, (uint64_t)most)};
    eh_block all = eh_block_new(own + common, made.games);

    made.values = all.values;
    for (int cell = 0, next = common; cell < cells; cell++) {
        made.blocks[cell] = (eh_block){.seed = job->seed,
                                       .stride = all.stride,
                                       .values = eh_column(&all, kept[cell] ? next : 0)};
        next += kept[cell] ? job->cells.at[cell]->figures.column_count : 0;
    }
    free(kept);
    return made;
}

static bool play_blocks(eh_chunk *chunk, eh_tables *tables, eh_block *blocks, int count,
                        eh_kernel_level ceiling, const atomic_bool *stop)
{
    const eh_job *job = chunk->job;
    const eh_column_loops *loops = EH_BEST(eh_columns);
    int pair = 0;

    for (int index = 0; index < job->cells.count; index++) {
        const eh_cell *cell = job->cells.at[index];
        eh_block *block = &blocks[index];

        block->first = chunk->first + chunk->totals.games;
        block->count = count;
        block->course = cell->followed && block->first < EH_FOLLOWED_GAMES
                            ? &chunk->totals.cells[index].course
                            : NULL;

        const eh_kernel *kernel =
            eh_kernel_for(cell, block->course ? EH_MIN(ceiling, EH_KERNEL_BMI2) : ceiling);

        if (!eh_play_block(tables, cell, kernel, block, stop, &chunk->error))
            return EH_AT(&chunk->error, "%s", job->cells.count > 1 ? cell->name : "");
        if (stop && atomic_load(stop))
            return false;
        eh_tally_count(&chunk->totals.cells[index], cell, block);
        for (; pair < job->pairs.count && job->pairs.at[pair].y.cell == index; pair++) {
            eh_pair terms = job->pairs.at[pair];

            loops->add_products(eh_column(&blocks[terms.x.cell], terms.x.column),
                                eh_column(block, terms.y.column), count,
                                &chunk->totals.pairs[pair]);
        }
    }
    return true;
}

void eh_chunk_play(eh_chunk *chunk, eh_tables *tables, eh_kernel_level ceiling,
                   const eh_recorder *recorder, const atomic_bool *stop)
{
    double start = eh_now();
    block_set set = block_set_new(chunk->job, chunk->count, recorder != NULL);

    if (tables && tables->job != chunk->job) {
        eh_tables_close(tables);
        tables->job = chunk->job;
    }
    chunk->totals = eh_totals_new(chunk->job);
    while (chunk->totals.games < chunk->count) {
        uint64_t count = EH_MIN(chunk->count - chunk->totals.games, (uint64_t)set.games);
        uint64_t next = chunk->first + chunk->totals.games;

        if (next < EH_FOLLOWED_GAMES)
            count = EH_MIN(count, EH_FOLLOWED_GAMES - next);
        if (!play_blocks(chunk, tables, set.blocks, (int)count, ceiling, stop))
            break;
        if (recorder)
            recorder->format(recorder->self, chunk->job, set.blocks, &chunk->records);
        chunk->totals.games += count;
    }
    free(set.blocks);
    free(set.values);
    chunk->seconds = eh_now() - start;
}
