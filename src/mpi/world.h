/* The ranks of the MPI job, and the parts that they play. Each carries out the same study. Rank 0
 * leads: it alone has a schedule, prints and writes. */
#ifndef EH_MPI_WORLD_H
#define EH_MPI_WORLD_H

#include "engine/schedule.h"

/* A thread has one chunk to play and one waiting, so it never waits for a message. */
enum { CHUNKS_A_THREAD = 2 };

extern struct mpi_world {
    int rank, size;
    int *threads; /* of each rank, in this study; only rank 0 knows */
} world;

/* launch.c: starts MPI, and shares each node's cores among its ranks. */
bool mpi_start(eh_error *error);
void mpi_finish(void);

/* relay.c: the `relay` of an eh_cluster. */
void mpi_relay(eh_schedule *schedule, pthread_mutex_t *lock);

/* follow.c: plays the chunks that the relay sends, until it says that they are over. */
void mpi_follow(const eh_runner *runner, eh_job *const *jobs);

/* orders.c: keeps the ranks in step. */

/* The start of a study, or one play of its jobs. */
typedef struct mpi_step {
    enum { STEP_STUDY, STEP_PLAY, STEP_EXIT } kind;
    int study;        /* its number, for a batch */
    const char *game; /* as the user named it */
    bool records;
    eh_job *const *jobs;
    int job_count;
} mpi_step;

/* Every rank calls this before each step, and may take it only if it returns true. On rank 0 the
 * error names the first rank that has other jobs, or has failed. Elsewhere, false may also mean
 * that rank 0 has gone on to something else. */
bool mpi_agree(mpi_step step, eh_error *error);
/* The last step of every rank. */
void mpi_part(void);
/* Keeps this rank's first message, for rank 0 to show if the two then disagree. */
void mpi_confide(const char *message);

#endif
