/* One training, from its first game to its model.
 *
 * It goes in rounds. In each, a batch of games is played with frozen weights, while the batch
 * before it is learnt from. Which thread does which part cannot matter, so the model is the same on
 * any number of them. Every so often a round plays nothing, and after it the state can be saved. */
#ifndef EH_LEARN_TRAINER_H
#define EH_LEARN_TRAINER_H

#include "learn/training.h"

#include <stdatomic.h>

/* How trainings are carried out. None of it can change a model. */
typedef struct eh_workshop {
    int threads;
    const atomic_bool *stop; /* may be NULL */
    const char *cache;       /* a folder for models, or NULL */
    const char *folder;      /* another that is the user's own, or NULL */
    /* May be NULL. Any thread may call it, with the games that it has just played. */
    void (*played)(void *listener, uint64_t games);
    void *listener;
} eh_workshop;

/* Fills training->models, unless it is stopped, and *choices with those of a usual game. The models
 * that it starts from and plays against must be there. */
bool eh_trainer_run(eh_training *training, const eh_workshop *workshop, float *choices,
                    eh_error *error);

#endif
