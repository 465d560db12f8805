/* A job plays the same game indices in a group of cells, and tallies each cell and the pairs of
 * figures that a study asked for. That is how games are paired. */
#ifndef EH_ENGINE_JOB_H
#define EH_ENGINE_JOB_H

#include "engine/kernel.h"
#include "engine/tally.h"

/* A figure of one of the job's cells. */
typedef struct eh_term {
    int cell, column;
} eh_term;

/* x.cell <= y.cell */
typedef struct eh_pair {
    eh_term x, y;
} eh_pair;

/* Of `games` consecutive games of a job. */
typedef struct eh_totals {
    uint64_t games;
    int cell_count;
    eh_tally *cells;
    eh_products *pairs;
    size_t bytes; /* about so much memory they take */
} eh_totals;

typedef struct eh_job {
    uint64_t seed;
    EH_LIST(const eh_cell *) cells;
    EH_LIST(eh_pair) pairs; /* in the order of y.cell */

    uint64_t first;   /* the index of its first game: 0, except in a shard */
    uint64_t goal;    /* the runner plays on until the totals hold this many games */
    eh_totals totals; /* always of the games from `first` on; the runner makes them */
    double pace;      /* game indices a second on one thread, for sizing chunks; 0 if unknown */
} eh_job;

eh_totals eh_totals_new(const eh_job *job);
void eh_totals_add(const eh_job *job, eh_totals *to, const eh_totals *from);
void eh_totals_free(eh_totals *totals);

/* Turns games into text. `format` runs on any thread, with a block for each of the job's cells;
 * `write` gets the texts one at a time, in the order of the games. */
typedef struct eh_recorder {
    void (*format)(const void *self, const eh_job *job, const eh_block *blocks, eh_text *text);
    bool (*write)(void *self, const eh_text *text, eh_error *error);
    void *self;
} eh_recorder;

/* A piece of a job, which one thread plays. */
typedef struct eh_chunk {
    eh_job *job;
    uint64_t first, count;

    eh_totals totals; /* of fewer than `count` games after an error or a stop */
    eh_text records;
    double seconds;
    eh_error error;
} eh_chunk;

/* `tables`, `recorder` and `stop` may be NULL. */
void eh_chunk_play(eh_chunk *chunk, eh_tables *tables, eh_kernel_level ceiling,
                   const eh_recorder *recorder, const atomic_bool *stop);

#endif
