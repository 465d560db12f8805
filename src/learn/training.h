/* Trainings, planned when a cell is made and carried out when it is first played. */
#ifndef EH_LEARN_TRAINING_H
#define EH_LEARN_TRAINING_H

#include "engine/cell.h"
#include "learn/model.h"

/* Part of every training's key. Raise it when the same training would make another model, or a
 * model would play otherwise; test_play_version says when. */
enum { EH_LEARNER_VERSION = 1 };

/* A training keeps its model as it was at a few points on the way, and last as it ended. */
enum { EH_MILESTONES = 6, EH_HALFWAY = 3, EH_FINAL = EH_MILESTONES - 1 };

typedef struct eh_training {
    uint64_t key; /* of all that decides the model */
    /* The rules, and who plays. The first `pupils` entries of the line-up stand for the learner. */
    const eh_cell *cell;
    int pupils;
    uint64_t games, seed;
    struct eh_training *from; /* NULL, or whose model it starts with */
    bool brief;               /* it only adapts that model, and keeps no milestones */
    /* Unless it is NULL, nothing is trained: the model is the better of this one's and `from`'s. */
    struct eh_training *rival;
    eh_model *models[EH_MILESTONES]; /* NULL until it is done */
} eh_training;

uint64_t eh_games_at(const eh_training *training, int milestone);

/* What the threads of one `learner` share. It has a training for each run of its cell. */
typedef struct eh_learner {
    EH_LIST(eh_training *) trainings;
    int milestone;
    /* In each game, every seat plays as it has learnt to in another. That evens out an edge which
     * comes only from the habits that each seat has settled on. */
    bool borrows;
    /* For the result: */
    int runs, adaptations;
    uint64_t games, adapting_games;
} eh_learner;

/* All the trainings of a plan, so that none is done twice. Start one with only its pool. */
typedef struct eh_trainings {
    eh_pool *pool;
    EH_LIST(eh_training *) all;
    eh_strings *notes; /* NULL, or a list in the pool for what the user should know */
} eh_trainings;

/* The training with the draft's rules, games, seed and models to start from. Of the cell's line-up
 * only the last entry counts, and only `against` it: one learner then plays a table of that. */
eh_training *eh_plan_training(eh_trainings *trainings, eh_training draft, bool against);

/* The training of one side, which is the first `pupils` entries of the draft's line-up. They keep
 * to their restrictions, and the other entries play as they are. */
eh_training *eh_plan_side(eh_trainings *trainings, eh_training draft);

/* One that is done already. It takes over the model. */
eh_training *eh_finished_training(eh_trainings *trainings, eh_model *model, uint64_t key);

/* A player that uses the training's model at that milestone, and lives in the pool. */
eh_player eh_trained_player(eh_pool *pool, eh_training *training, int milestone, const char *text);

/* NULL unless the player's agent has a model. */
const eh_learner *eh_learner_of(const eh_player *player);

/* Changes with all that decides the player's models; 0 if it has none. */
uint64_t eh_learner_key(const eh_player *player);

/* The options of `learner`, which are also the last of an agent that it guides. */
enum {
    EH_LEARNER_GAMES,
    EH_LEARNER_SEED,
    EH_LEARNER_MODEL,
    EH_LEARNER_RUNS,
    EH_LEARNER_FRESH,
    EH_LEARNER_OPTIONS
};

enum {
    EH_USUAL_TRAINING = 30000,
    EH_MOST_TRAINING = 1000000000,
    EH_LAST_TRAINING_SEED = 2000000000,
    EH_MOST_RUNS = 32
};

#define EH_LEARNER_SETTINGS                                                                         \
    {"games", EH_WHOLE, "30000", 1, EH_MOST_TRAINING, NULL, "Games of training, as 30k or 1M."},    \
        {"seed",                                                                                    \
         EH_WHOLE,                                                                                  \
         "1",                                                                                       \
         0,                                                                                         \
         EH_LAST_TRAINING_SEED,                                                                     \
         NULL,                                                                                      \
         "Another seed gives another training."},                                                   \
        {"model", EH_WORDS, "", 0, 0, NULL, "A file from `evenhand train`, in place of training."}, \
        {"runs",                                                                                    \
         EH_WHOLE,                                                                                  \
         "1",                                                                                       \
         1,                                                                                         \
         EH_MOST_RUNS,                                                                              \
         NULL,                                                                                      \
         "Independent trainings, which take turns; the intervals then hold across trainings."},     \
    {                                                                                               \
        "fresh", EH_SWITCH, "false", 0, 0, NULL,                                                    \
            "Under a variant, also train from nothing and keep the better. It takes at least 3 "    \
            "runs."                                                                                 \
    }

/* In agent.c. */
extern const eh_agent eh_learner_agent;

/* The player's values of those options; NULL if its agent has none of them. */
const eh_value *eh_learner_options(const eh_player *player);

/* The model for the game at the decision's table. NULL, with an error in the decision's context, if
 * it has not been trained. */
const eh_model *eh_model_for(const eh_learner *learner, const eh_decision *decision);

/* The steps of a simple game that one pass of a model is worth; see eh_context.work. */
int eh_pass_work(const eh_shape *shape);

#endif
