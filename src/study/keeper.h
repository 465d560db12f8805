/* Keeps a study's checkpoint. A study is a function of the totals that come back, so to resume is
 * to carry it out again, with saved totals in the place of games. */
#ifndef EH_STUDY_KEEPER_H
#define EH_STUDY_KEEPER_H

#include "io/checkpoint.h"
#include "io/lock.h"
#include "study/study.h"

typedef struct eh_keeper {
    eh_inquiry *inquiry;
    const char *path;
    eh_lock lock;
    eh_checkpoint saved;
    bool in_the_way; /* the file there is not to be resumed, and too dear to be replaced */
    bool resumed;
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
} eh_keeper;

/* Locks the plan's folder, which must exist, and takes up or sets aside the checkpoint there. The
 * keeper must not move. Close it even if this fails. */
bool eh_keeper_open(eh_keeper *keeper, eh_inquiry *inquiry, eh_error *error);
void eh_keeper_close(eh_keeper *keeper);

/* Fails as eh_keeper_open would, but changes nothing. */
bool eh_keeper_check(eh_inquiry *inquiry, eh_error *error);

/* For the inquiry, before and after each eh_runner_play. In a study that plays for a precision, a
 * job's totals may come back beyond its goal: no earlier look was precise enough. */
bool eh_keeper_restore(eh_keeper *keeper, eh_job *const *jobs, int count, eh_error *error);
void eh_keeper_note(eh_keeper *keeper);

/* False, with keeper->error, if it could not. */
bool eh_keeper_save(eh_keeper *keeper, bool finished);

/* For the runner: saves if that is due. */
bool eh_keeper_tick(eh_keeper *keeper);

#endif
