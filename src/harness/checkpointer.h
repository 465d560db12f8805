/* Keeps a study's checkpoint. A study is a function of the totals that come back, so to resume is
 * to carry it out again, with saved totals in the place of games. */
#ifndef EH_HARNESS_CHECKPOINTER_H
#define EH_HARNESS_CHECKPOINTER_H

#include "files/lock.h"
#include "harness/study.h"
#include "saved/checkpoint.h"

typedef struct eh_checkpointer {
    eh_study *study;
    const char *path;
    eh_lock lock;
    eh_checkpoint saved;
    bool in_the_way; /* the file there is not to be resumed, and too dear to be replaced */
    bool resumed;
    /* NULL, or why the saved games are not those that would be played now; and their version. */
    const char *outdated;
    int saved_version;
    /* The study chooses its games from earlier totals, so it needs those of every goal. */
    bool stepwise;
    eh_file *records; /* may be NULL */

    double rest;         /* seconds of play between saves, for each second that a save takes */
    double least_worth;  /* seconds of play, below which a step is cheaper to play than to keep */
    double due, started; /* the next save, and the play in hand */
    eh_job *const *jobs; /* being played */
    int job_count;

    uint64_t restored;      /* games in all cells together */
    double earlier_seconds; /* that those took */
    eh_error error;         /* of a save; no other is tried after it */
} eh_checkpointer;

/* Locks the plan's folder, which must exist, and takes up or sets aside the checkpoint there. The
 * checkpointer must not move. Close it even if this fails. */
bool eh_checkpointer_open(eh_checkpointer *checkpointer, eh_study *study, eh_error *error);
void eh_checkpointer_close(eh_checkpointer *checkpointer);

/* Fails as eh_checkpointer_open would, but changes nothing. */
bool eh_checkpointer_check(eh_study *study, eh_error *error);

/* For the study, before and after each eh_runner_play. In a study that plays for a precision, a
 * job's totals may come back beyond its goal: no earlier look was precise enough. */
bool eh_checkpointer_restore(eh_checkpointer *checkpointer, eh_job *const *jobs, int count,
                             eh_error *error);
void eh_checkpointer_note(eh_checkpointer *checkpointer);

/* False, with checkpointer->error, if it could not. */
bool eh_checkpointer_save(eh_checkpointer *checkpointer, bool finished);

/* For the runner: saves if that is due. */
bool eh_checkpointer_tick(void *observer);

#endif
