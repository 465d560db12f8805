#include "engine/schedule.h"

#include <stdlib.h>

enum {
    SLOTS_EACH = 12,          /* for each worker */
    WAITING_BYTES = 16 << 20, /* for each: of the totals of chunks that wait for an earlier one */
    CELLS_A_SLICE = 8,        /* a job of many cells needs longer chunks to fill its blocks */
    CROWD = 100,         /* beyond this many workers, chunks grow longer and not more frequent */
    MOST_RECORDS = 2048, /* rows of text in a chunk */
    GAMES_AT_FIRST_PACE = 64, /* so that a pace measured on one odd game does little harm */
};

static const double slice_seconds = 0.01;
static const double longest_seconds = 1;

struct eh_slot {
    eh_chunk chunk; /* first, so that a chunk leads back to its slot */
    bool back;
};

static void skip_finished_jobs(eh_schedule *schedule)
{
    while (schedule->job < schedule->job_count &&
           schedule->next >= schedule->jobs[schedule->job]->goal)
        if (++schedule->job < schedule->job_count)
            schedule->next = schedule->jobs[schedule->job]->totals.games;
}

void eh_schedule_open(eh_schedule *schedule, eh_runner *runner, int workers, eh_job *const *jobs,
                      int job_count)
{
    *schedule = (eh_schedule){.runner = runner,
                              .workers = workers,
                              .jobs = jobs,
                              .job_count = job_count,
                              .planned = runner->played,
                              .next = job_count ? jobs[0]->totals.games : 0,
                              .slot_count = (uint64_t)workers * SLOTS_EACH};
    schedule->slots = eh_allocate((size_t)schedule->slot_count, sizeof *schedule->slots);
    for (int i = 0; i < job_count; i++) {
        eh_job *job = jobs[i];

        if (!job->totals.cells)
            job->totals = eh_totals_new(job);
        if (job->goal > job->totals.games)
            schedule->planned += (job->goal - job->totals.games) * (uint64_t)job->cells.count;
        EH_EACH (cell, job->cells)
            runner->kernels_used |= 1U << eh_kernel_for(*cell, runner->ceiling)->level;
    }
    skip_finished_jobs(schedule);
}

/* Long enough to hide the cost of a chunk, and ever shorter near the end, so that all workers
 * finish together. */
static uint64_t chunk_size(const eh_schedule *schedule, const eh_job *job)
{
    uint64_t left = job->goal - schedule->next;
    double slices = EH_MAX(1, (double)job->cells.count / CELLS_A_SLICE);
    double crowd = EH_MAX(1, (double)schedule->workers / CROWD);
    double size = job->pace * crowd * EH_MIN(longest_seconds, slice_seconds * slices);
    double fair = (double)left / (2 * schedule->workers);

    if (schedule->workers > 1 && schedule->job == schedule->job_count - 1)
        size = EH_MIN(size, EH_MAX(fair, size / 16));
    size = EH_MIN(size, GAMES_AT_FIRST_PACE * (double)(schedule->next + 1));
    if (schedule->runner->recorder)
        size = EH_MIN(size, (double)MOST_RECORDS / job->cells.count);

    uint64_t games = (uint64_t)EH_MAX(1, EH_MIN(size, (double)left));

    return games > EH_BLOCK_SLACK && games < left ? games - games % EH_BLOCK_SLACK : games;
}

bool eh_schedule_exhausted(const eh_schedule *schedule)
{
    return schedule->halted || schedule->job == schedule->job_count ||
           eh_runner_stopped(schedule->runner);
}

/* Each chunk has totals of its own, so few may wait where those are large. A cluster needs them
 * all, to lend ahead. */
static uint64_t most_out(const eh_schedule *schedule)
{
    uint64_t each = 1 + WAITING_BYTES / schedule->jobs[schedule->job]->totals.bytes;

    return (uint64_t)schedule->workers *
           (schedule->runner->cluster ? SLOTS_EACH : EH_MIN(each, SLOTS_EACH));
}

eh_chunk *eh_schedule_take(eh_schedule *schedule)
{
    if (eh_schedule_exhausted(schedule) ||
        schedule->taken - schedule->counted >= most_out(schedule))
        return NULL;

    struct eh_slot *slot = &schedule->slots[schedule->taken++ % schedule->slot_count];
    eh_job *job = schedule->jobs[schedule->job];

    *slot = (struct eh_slot){.chunk = {.job = job,
                                       .first = job->first + schedule->next,
                                       .count = chunk_size(schedule, job)}};
    schedule->next += slot->chunk.count;
    skip_finished_jobs(schedule);
    return &slot->chunk;
}

static bool count_chunk(eh_runner *runner, eh_chunk *chunk)
{
    const eh_recorder *recorder = runner->recorder;

    if (chunk->totals.games < chunk->count ||
        (recorder && !recorder->write(recorder->self, &chunk->records, &chunk->error)))
        return false;
    eh_totals_add(chunk->job, &chunk->job->totals, &chunk->totals);
    runner->played += chunk->count * (uint64_t)chunk->job->cells.count;
    return true;
}

void eh_schedule_return(eh_schedule *schedule, eh_chunk *chunk)
{
    eh_runner *runner = schedule->runner;

    ((struct eh_slot *)chunk)->back = true;
    if (chunk->totals.games < chunk->count)
        schedule->halted = true;
    else
        chunk->job->pace = (double)chunk->count / EH_MAX(chunk->seconds, 1e-7);

    for (; schedule->counted < schedule->taken; schedule->counted++) {
        struct eh_slot *slot = &schedule->slots[schedule->counted % schedule->slot_count];

        if (!slot->back)
            break;
        if (!schedule->broken && !count_chunk(runner, &slot->chunk)) {
            schedule->broken = schedule->halted = true;
            schedule->error = slot->chunk.error;
        }
        eh_totals_free(&slot->chunk.totals);
        eh_text_free(&slot->chunk.records);
    }
    if (runner->counted && !schedule->broken && !runner->counted(runner->observer))
        schedule->broken = schedule->halted = true;
    if (runner->progress)
        runner->progress(runner->listener, runner->played,
                         EH_MAX(schedule->planned, runner->foreseen));
}

bool eh_schedule_close(eh_schedule *schedule, eh_error *error)
{
    free(schedule->slots);
    if (schedule->error.status)
        *error = schedule->error;
    return !schedule->error.status;
}
