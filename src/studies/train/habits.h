/* What a model takes and leaves, counted over games that it plays. */
#ifndef EH_STUDIES_TRAIN_HABITS_H
#define EH_STUDIES_TRAIN_HABITS_H

#include "engine/runner.h"
#include "learn/training.h"
#include "studies/train/result.h"

/* Early is the first half of a player's own choices in a game, and late the second. */
enum { EH_EARLY, EH_LATE, EH_HALVES };

/* Of the actions with one name. Each game counts the sum over the model's seats. */
typedef struct eh_habit {
    eh_moments offered[EH_HALVES], taken[EH_HALVES]; /* choices */
    eh_products both[EH_HALVES];
    eh_moments times;
    eh_moments users, openers; /* seats that took it at all, and in their first two turns */
} eh_habit;

typedef struct eh_strategy {
    const eh_model *model;
    int seats;        /* the model's */
    eh_habit *habits; /* by its rows of actions; NULL until they are all counted */
} eh_strategy;

/* The training must be done. A stop is no error. */
bool eh_strategy_of(eh_pool *pool, const eh_training *training, const eh_runner *runner,
                    uint64_t seed, uint64_t games, eh_strategy *strategy, eh_error *error);

/* The actions that were most often on offer. */
eh_habit_results eh_habits_of(eh_pool *pool, const eh_strategy *strategy);

/* The actions that are a staple of the one and all but unknown to the other, the plainest first. */
eh_strings eh_staples_apart(eh_pool *pool, const eh_strategy *own, const eh_strategy *other);

#endif
