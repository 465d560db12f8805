/* Gives cells the models that their learners need, from the store or by training. */
#ifndef EH_LEARN_TRAIN_H
#define EH_LEARN_TRAIN_H

#include "engine/runner.h"
#include "learn/training.h"

/* On the runner's threads, and with its progress and its stop, which leaves some undone and is no
 * error. `folder`, which may be NULL, keeps their progress in place of the cache. */
bool eh_train(eh_runner *runner, const eh_cell *const *cells, int count, const char *folder,
              eh_error *error);

/* The games of training that the cell's learners would need, beyond those of the trainings in
 * `counted`, which gains theirs. */
typedef EH_LIST(eh_training *) eh_training_list;

uint64_t eh_games_to_train(eh_pool *pool, const eh_cell *cell, eh_training_list *counted);

#endif
