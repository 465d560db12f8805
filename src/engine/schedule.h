/* Cuts jobs into chunks on demand, and adds up the played chunks in the order in which they were
 * handed out. So totals and records always cover games 0 to n - 1, and the first error is the one
 * in the earliest game. One thread at a time may use it. */
#ifndef EH_ENGINE_SCHEDULE_H
#define EH_ENGINE_SCHEDULE_H

#include "engine/runner.h"

typedef struct eh_schedule {
    eh_runner *runner;
    int workers;
    eh_job *const *jobs;
    int job_count;
    uint64_t planned;

    int job;       /* the one being handed out */
    uint64_t next; /* its first game that nobody has */

    /* A ring of the chunks that are out or wait for an earlier one; it bounds memory. */
    struct eh_slot *slots;
    uint64_t slot_count, taken, counted;
    bool halted; /* hand out no more */
    bool broken; /* count no more */
    eh_error error;
} eh_schedule;

void eh_schedule_open(eh_schedule *schedule, eh_runner *runner, int workers, eh_job *const *jobs,
                      int job_count);

/* NULL if there is none to be had just now. */
eh_chunk *eh_schedule_take(eh_schedule *schedule);
void eh_schedule_return(eh_schedule *schedule, eh_chunk *chunk);

/* No chunk will ever be handed out again. */
bool eh_schedule_exhausted(const eh_schedule *schedule);

/* Once all chunks are back. False, with the error, if one failed. */
bool eh_schedule_close(eh_schedule *schedule, eh_error *error);

#endif
