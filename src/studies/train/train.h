/* What the parts of the study `train` share. */
#ifndef EH_STUDIES_TRAIN_TRAIN_H
#define EH_STUDIES_TRAIN_TRAIN_H

#include "harness/study.h"
#include "studies/train/command.h"
#include "studies/train/habits.h"

typedef struct eh_run {
    eh_training *training;
    eh_strategy strategy;
} eh_run;

typedef struct eh_train_plan {
    eh_train_options options; /* with at least one run */
    const eh_cell *cell;      /* the models at play: all runs in turn */
    uint64_t games;           /* of each training */
    EH_LIST(eh_run) runs;
    /* Models are measured against a table of the final one, and otherwise by how often they win:
     * against the fixed agent, or as a team. */
    bool head_to_head;
    eh_training *reply; /* to the first run's model; NULL unless head to head */

    eh_job *main;
    eh_job *curve;   /* of the first run: random play, and then each milestone */
    eh_job *checks;  /* the halfway milestone, and then the reply or else the final model */
    eh_job *matches; /* NULL for one run; each against each in order, or else each by itself */
} eh_train_plan;

/* In summary.c. */
const eh_training_result *eh_summarise_training(eh_study *study, const eh_train_plan *own);

/* "learner.model", and "learner-2.model" for the second run. */
const char *eh_model_name(eh_pool *pool, int run);

#endif
