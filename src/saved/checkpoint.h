/* The checkpoint file; docs/long-runs.md describes the layout. */
#ifndef EH_SAVED_CHECKPOINT_H
#define EH_SAVED_CHECKPOINT_H

#include "files/growing.h"
#include "formats/json.h"

enum { EH_CHECKPOINT_FORMAT = 1, EH_MOST_CHECKPOINT_MEGABYTES = 1024 };

/* The totals of one job's first games. */
typedef struct eh_saved_totals {
    uint64_t job; /* its key */
    uint64_t games;
    bool at_goal; /* the study asked for just so many games */
    char *totals; /* as one line of JSON, which is far smaller than its tree */
} eh_saved_totals;

/* Start one as {0}. It owns all that it points to. */
typedef struct eh_checkpoint {
    json_t *basis; /* what is played */
    bool finished;
    double precision; /* that the games were played for, or 0 */
    double seconds;   /* of play */
    eh_mark records;
    EH_LIST(eh_saved_totals) memos;
    eh_pool pool;
} eh_checkpoint;

/* Free the checkpoint even if these fail. An error names the place and the cause, but no cure. */
bool eh_checkpoint_read(const char *path, eh_checkpoint *checkpoint, eh_error *error);
bool eh_checkpoint_parse(const char *path, const char *text, eh_checkpoint *checkpoint,
                         eh_error *error);

/* Whole or not at all. The caller must hold the folder's lock. */
bool eh_checkpoint_write(const char *path, const eh_checkpoint *checkpoint, eh_error *error);
void eh_checkpoint_free(eh_checkpoint *checkpoint);

/* Takes over the reference to `totals`. */
void eh_checkpoint_add(eh_checkpoint *checkpoint, eh_saved_totals memo, json_t *totals);

#endif
