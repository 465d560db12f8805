/* The checkpoint file; docs/long-runs.md describes the layout. */
#ifndef EH_SAVED_CHECKPOINT_H
#define EH_SAVED_CHECKPOINT_H

#include "files/growing.h"
#include "result/games.h"

enum { EH_CHECKPOINT_FORMAT = 1, EH_MOST_CHECKPOINT_MEGABYTES = 1024 };

/* What is played. */
typedef struct eh_basis {
    const char *study;
    eh_identities jobs;
} eh_basis;

/* The totals of one job's first games. */
typedef struct eh_saved_totals {
    uint64_t job; /* its key */
    uint64_t games;
    bool at_goal; /* the study asked for just so many games */
    char *line;   /* of the file, which need not be made again for each save */
} eh_saved_totals;

/* Start one as {0}. It owns all that it has read or added. */
typedef struct eh_checkpoint {
    int format;
    const char *version;
    bool finished;
    double precision; /* that the games were played for, or 0 */
    double seconds;   /* of play */
    eh_mark records;
    eh_basis basis; /* its study is NULL unless the first line was read */
    EH_LIST(eh_saved_totals) jobs;
    eh_pool pool;
} eh_checkpoint;

/* Free the checkpoint even if these fail. An error names the place and the cause, but no cure. */
bool eh_checkpoint_read(const char *path, eh_checkpoint *checkpoint, eh_error *error);
bool eh_checkpoint_parse(const char *path, const char *text, eh_checkpoint *checkpoint,
                         eh_error *error);

/* Whole or not at all. The caller must hold the folder's lock. */
bool eh_checkpoint_write(const char *path, eh_checkpoint *checkpoint, eh_error *error);

/* After the last save, since their lines may be large. */
void eh_checkpoint_drop_jobs(eh_checkpoint *checkpoint);
void eh_checkpoint_free(eh_checkpoint *checkpoint);

void eh_checkpoint_add(eh_checkpoint *checkpoint, uint64_t job, bool at_goal,
                       const eh_stored_totals *totals);
eh_stored_totals eh_saved_totals_read(eh_pool *pool, const eh_saved_totals *saved);

/* The JSON Schema of any one line. */
json_t *eh_checkpoint_json_schema(void);

#endif
