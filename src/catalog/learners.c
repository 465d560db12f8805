#include "catalog/learners.h"

#include "catalog/sides.h"
#include "core/hash.h"
#include "core/words.h"
#include "learn/fit.h"
#include "learn/model_file.h"

#include <string.h>

enum {
    FEWEST_FRESH_RUNS = 3,
    USUAL_ADAPTING = 1000,
    TRAINING_OVER_ADAPTING = 100, /* a long training adapts for longer */
};

void eh_recipe_departs(eh_pool *pool, eh_recipe *recipe, int adaptations)
{
    eh_origin *origin = EH_NEW(pool, eh_origin, 1);

    origin->recipe = *recipe;
    origin->recipe.wanted = (eh_strings){0};
    recipe->origin = origin;
    recipe->adaptations = adaptations;
}

eh_training *eh_training_in_file(eh_trainings *trainings, const char *path, const eh_cell *cell,
                                 eh_error *error)
{
    uint64_t key = 0;
    eh_model *model = eh_model_read(path, &key, error);
    int known = trainings->all.count;
    eh_training *training = model ? eh_finished_training(trainings, model, key) : NULL;

    if (training && trainings->all.count > known &&
        !eh_model_fits(trainings->pool, training->models[EH_FINAL], cell, path, trainings->notes,
                       error)) {
        trainings->all.count--;
        return NULL;
    }
    return training;
}

static int runs_of(const eh_value *options, const eh_recipe *recipe)
{
    int runs = options[EH_LEARNER_RUNS].whole;

    /* Two fresh trainings differ by themselves, and only several of each can tell how much. */
    return options[EH_LEARNER_FRESH].whole && recipe->origin && !options[EH_LEARNER_MODEL].text[0]
               ? EH_MAX(runs, FEWEST_FRESH_RUNS)
               : runs;
}

static bool adapts(const eh_cell *cell, const eh_recipe *recipe)
{
    return recipe->origin || recipe->adopted || eh_has_sides(cell);
}

static bool count_runs(eh_cell *cell, const eh_recipe *recipe, eh_error *error)
{
    for (const eh_player *player = cell->lineup; player < cell->lineup + cell->players; player++) {
        const eh_value *options = eh_learner_options(player);
        int runs = options ? runs_of(options, recipe) : 1;

        cell->observed |= player->learns;
        if (runs > 1 && options[EH_LEARNER_MODEL].text[0])
            return EH_REFUSE(error, "%s: a model is one training; leave out model or runs",
                             player->text);
        if (runs > 1 && cell->runs && cell->runs != runs)
            return EH_REFUSE(error, "one learner has %d runs and another %d; give them the same",
                             cell->runs, runs);
        cell->runs = runs > 1 ? runs : cell->runs;
    }
    for (int entry = 0; entry < cell->players && !cell->runs; entry++)
        if (cell->lineup[entry].learns && adapts(cell, recipe) && recipe->adaptations > 1)
            cell->runs = recipe->adaptations;
    return true;
}

typedef struct {
    const eh_recipe *recipe;
    eh_trainings *trainings;
    const eh_cell *cell, *origin; /* the same where the learner does not adapt */
    const eh_value *options;
    eh_training *file; /* NULL unless the learner has a model from one */
    uint64_t adapting_games;
} planning;

static eh_training *from_nothing(const planning *plan, const eh_cell *cell, uint64_t seed)
{
    return eh_plan_training(plan->trainings,
                            (eh_training){.cell = cell,
                                          .games = (uint64_t)plan->options[EH_LEARNER_GAMES].whole,
                                          .seed = seed},
                            false);
}

static eh_training *adapted(const planning *plan, eh_training *from, uint64_t seed)
{
    return eh_plan_training(plan->trainings,
                            (eh_training){.cell = plan->cell,
                                          .games = plan->adapting_games,
                                          .seed = seed,
                                          .from = from,
                                          .brief = true},
                            false);
}

static eh_training *training_of(const planning *plan, int run, int runs)
{
    uint64_t seed = (uint64_t)plan->options[EH_LEARNER_SEED].whole + (uint64_t)(run % runs);
    const eh_learner *adopted = plan->recipe->adopted;

    if (adopted)
        return adapted(plan, adopted->trainings.at[run % adopted->trainings.count],
                       eh_hash(eh_hash(seed, 0), (uint64_t)run));

    /* Another number of players is another game to learn. */
    bool alike = plan->origin->players == plan->cell->players;
    eh_training *training =
        plan->file ? plan->file : from_nothing(plan, alike ? plan->origin : plan->cell, seed);

    /* Candidates in a race, which have one adaptation, are too many for it. */
    bool afresh = plan->recipe->adaptations > 1 &&
                  (plan->options[EH_LEARNER_FRESH].whole || plan->recipe->afresh);

    if (!plan->recipe->origin)
        return training;
    if (afresh && (alike || plan->file))
        training = eh_plan_training(
            plan->trainings,
            (eh_training){.cell = plan->cell,
                          .seed = seed,
                          .from = adapted(plan, training, eh_hash(seed, 0)),
                          .rival = from_nothing(plan, plan->cell, eh_hash(seed, 1))},
            false);
    return adapted(plan, training, eh_hash(eh_hash(seed, 0), (uint64_t)run));
}

static bool plan_player(eh_pool *pool, planning plan, eh_player *player, eh_error *error)
{
    const eh_value *options = plan.options = eh_learner_options(player);
    const char *path = options[EH_LEARNER_MODEL].text;
    eh_learner *learner = EH_NEW(pool, eh_learner, 1);
    uint64_t games = (uint64_t)options[EH_LEARNER_GAMES].whole;

    if (path[0] && !(plan.file = eh_training_in_file(plan.trainings, path, plan.origin, error)))
        return false;
    games = plan.file ? plan.file->models[EH_FINAL]->games : games;
    plan.adapting_games = EH_MIN(EH_MAX(games / TRAINING_OVER_ADAPTING, USUAL_ADAPTING),
                                 EH_MIN(1 + games / 4, EH_USUAL_TRAINING));
    if (plan.recipe->adapting_games)
        plan.adapting_games = plan.recipe->adapting_games;
    *learner =
        (eh_learner){.milestone = EH_FINAL, .runs = runs_of(options, plan.recipe), .games = games};

    int count = adapts(plan.cell, plan.recipe) ? EH_MAX(1, plan.cell->runs) : learner->runs;

    if (adapts(plan.cell, plan.recipe)) {
        learner->adaptations = count;
        learner->adapting_games = plan.adapting_games;
    }
    for (int run = 0; run < count; run++)
        EH_PUSH(pool, learner->trainings, training_of(&plan, run, learner->runs));
    player->shared = learner;
    return true;
}

bool eh_plan_learners(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, eh_error *error)
{
    planning plan = {recipe, recipe->trainings, .cell = cell, .origin = cell};
    eh_origin *origin = recipe->origin;

    if (!count_runs(cell, recipe, error))
        return false;
    for (eh_player *player = cell->lineup; player < cell->lineup + cell->players; player++) {
        if (!player->learns)
            continue;
        if (!plan.trainings)
            (plan.trainings = EH_NEW(pool, eh_trainings, 1))->pool = pool;
        if (origin && !origin->cell && !(origin->cell = eh_cell_make(pool, &origin->recipe, error)))
            return false;
        plan.origin = origin ? origin->cell : cell;
        if (!plan_player(pool, plan, player, error))
            return false;
        if (!cell->game->observe && plan.trainings->notes)
            EH_PUSH(pool, *plan.trainings->notes,
                    eh_format(pool,
                              "%s has no `observe` function, so the learner sees only the actions "
                              "on offer and will play poorly; see \"Features\" in the manual's "
                              "plugins.md.",
                              cell->game->name));
    }
    if (eh_has_sides(cell))
        eh_adapt_sides(pool, plan.trainings, cell);
    return true;
}
