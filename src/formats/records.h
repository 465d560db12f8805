/* The --records file: one CSV row a game. */
#ifndef EH_FORMATS_RECORDS_H
#define EH_FORMATS_RECORDS_H

#include "engine/job.h"
#include "files/growing.h"

typedef struct eh_records {
    eh_recorder recorder; /* for the runner */
    eh_file file;         /* the caller commits or discards it */
    bool has_roles;
    int seats;
    eh_strings figures; /* of all the cells together */
    EH_LIST(struct eh_row_plan) plans;
} eh_records;

/* Opens the file for the games of these jobs, and writes its header. `records` must not move.
 * With a mark, the file is a growing one that goes on from there. */
bool eh_records_open(eh_pool *pool, const char *path, eh_job *const *jobs, int job_count,
                     const eh_mark *from, eh_records *records, eh_error *error);

#endif
