#include "learn/train.h"

#include "learn/contest.h"
#include "learn/store.h"
#include "platform/clock.h"

#include <stdlib.h>

typedef struct {
    eh_pool *pool;
    eh_workshop workshop;
    eh_training_list *due; /* each after those that it needs */
    eh_runner *runner;
    pthread_mutex_t lock;
    uint64_t played, planned;
    double weight; /* the games that all processes play for each that this one does */
} agenda;

static bool is_done(const eh_training *training)
{
    return !training || training->models[EH_FINAL];
}

static eh_bundle bundle_of(eh_training *training)
{
    return (eh_bundle){training->models, EH_MILESTONES, NULL, 0};
}

static void add_cell(agenda *all, const eh_cell *cell);

static void add_training(agenda *all, eh_training *training)
{
    if (is_done(training))
        return;
    EH_EACH (known, *all->due)
        if (*known == training)
            return;
    if (eh_store_read(&all->workshop, training, EH_FINISHED_TRAINING, bundle_of(training)) &&
        is_done(training))
        return;
    add_training(all, training->from);
    add_training(all, training->rival);
    add_cell(all, training->cell);
    EH_PUSH(all->pool, *all->due, training);
    all->planned += training->games;
}

static void add_cell(agenda *all, const eh_cell *cell)
{
    for (int entry = 0; entry < cell->players; entry++) {
        const eh_learner *learner = eh_learner_of(&cell->lineup[entry]);

        for (int run = 0; learner && run < learner->trainings.count; run++)
            add_training(all, learner->trainings.at[run]);
    }
}

static bool can_start(const eh_training *training)
{
    for (int entry = training->pupils; entry < training->cell->players; entry++) {
        const eh_learner *opponent = eh_learner_of(&training->cell->lineup[entry]);

        for (int run = 0; opponent && run < opponent->trainings.count; run++)
            if (!is_done(opponent->trainings.at[run]))
                return false;
    }
    return !is_done(training) && is_done(training->from) && is_done(training->rival);
}

static bool make_models(eh_training *training, const eh_workshop *workshop, eh_error *error)
{
    float choices = 0;
    bool answer = false;

    if (training->rival) {
        if (!eh_rival_wins(training, workshop, &answer, error))
            return false;
        training->models[EH_FINAL] =
            eh_model_copy((answer ? training->rival : training->from)->models[EH_FINAL]);
        return true;
    }
    if (!eh_trainer_run(training, workshop, &choices, error))
        return false;
    if (training->brief || !is_done(training))
        return true;
    if (!eh_should_mix(training, workshop, choices, &answer, error))
        return false;
    for (int i = 0; i < EH_MILESTONES; i++)
        training->models[i]->mixes = answer;
    return true;
}

/* After a stop, a contest may have been judged on only some of its games. */
static bool carry_out(eh_training *training, eh_workshop workshop, int threads, eh_error *error)
{
    workshop.threads = threads;

    bool sound = make_models(training, &workshop, error);

    if (sound && !(workshop.stop && atomic_load(workshop.stop))) {
        eh_store_write(&workshop, training, EH_FINISHED_TRAINING, bundle_of(training));
        return true;
    }
    for (int i = 0; i < EH_MILESTONES; i++) {
        eh_model_free(training->models[i]);
        training->models[i] = NULL;
    }
    return sound;
}

/* A thread for each while there are enough of them, and then all threads for each of the rest. */
static bool carry_out_all(const agenda *all, eh_training_list ready, eh_error *error)
{
    int threads = all->workshop.threads;
    int apart = threads == 1                ? 0
                : ready.count < 4 * threads ? ready.count - ready.count % threads
                                            : ready.count;
    int failed = ready.count;

#pragma omp parallel for num_threads(eh_team(apart ? threads : 1)) schedule(dynamic) default(none) \
    shared(all, ready, apart, failed, error)
    for (int i = 0; i < apart; i++) {
        eh_error own = {0};
        bool skipped = false;

#pragma omp critical(eh_training_failures)
        skipped = failed < i;
        if (skipped || carry_out(ready.at[i], all->workshop, 1, &own))
            continue;
#pragma omp critical(eh_training_failures)
        if (i < failed) {
            failed = i;
            *error = own;
        }
    }
    for (int i = apart; i < failed; i++)
        if (!carry_out(ready.at[i], all->workshop, threads, error))
            return false;
    return failed == ready.count;
}

/* The processes of a cluster take one each. If the others go, this one does what they left. */
static bool share_out(agenda *all, eh_training_list round, eh_error *error)
{
    const eh_cluster *cluster = all->runner->cluster;
    double games = 0;
    bool sound = true;

    EH_EACH (training, round)
        games += (double)(*training)->games;
    if (cluster->rank < round.count) {
        all->weight = games / (double)EH_MAX(1, round.at[cluster->rank]->games);
        sound = carry_out(round.at[cluster->rank], all->workshop, all->workshop.threads, error);
    }
    all->weight = 0;
    for (int rank = 0; sound && rank < round.count; rank++) {
        eh_training *training = round.at[rank];
        eh_text models = {0};

        if (rank == cluster->rank)
            eh_store_pack(&models, training, bundle_of(training));
        if (cluster->broadcast(rank, &models) && rank != cluster->rank &&
            eh_store_unpack(&models, training, bundle_of(training)))
            eh_store_write(&all->workshop, training, EH_FINISHED_TRAINING, bundle_of(training));
        eh_text_free(&models);
        if (!is_done(training) && !eh_runner_stopped(all->runner))
            sound = carry_out(training, all->workshop, all->workshop.threads, error);
    }
    all->weight = 1;
    return sound;
}

static bool carry_out_ready(agenda *all, eh_training_list ready, eh_error *error)
{
    const eh_cluster *cluster = all->runner->cluster;

    while (cluster && cluster->broadcast && cluster->ranks > 1 && ready.count) {
        eh_training_list round = {ready.at, EH_MIN(ready.count, cluster->ranks), 0};

        if (!share_out(all, round, error))
            return false;
        ready.at += round.count;
        ready.count -= round.count;
    }
    return carry_out_all(all, ready, error);
}

static void count_games(void *listener, uint64_t games)
{
    agenda *all = listener;

    pthread_mutex_lock(&all->lock);
    all->played += (uint64_t)(all->weight * (double)games);
    if (all->runner->progress)
        all->runner->progress(all->runner->listener, all->played, all->planned);
    pthread_mutex_unlock(&all->lock);
}

bool eh_train(eh_runner *runner, const eh_cell *const *cells, int count, const char *folder,
              eh_error *error)
{
    eh_pool pool = {0};
    eh_training_list due = {0};
    agenda all = {.pool = &pool,
                  .due = &due,
                  .runner = runner,
                  .weight = 1,
                  .lock = PTHREAD_MUTEX_INITIALIZER};
    double start = eh_now();
    bool sound = true;

    all.workshop = (eh_workshop){runner->threads, runner->stop, eh_cache_folder(&pool),
                                 folder,          count_games,  &all};
    for (int i = 0; i < count; i++)
        add_cell(&all, cells[i]);
    runner->training = true;
    for (int left = due.count; sound && left && !eh_runner_stopped(runner);) {
        eh_training_list ready = {0};

        EH_EACH (training, due)
            if (can_start(*training))
                EH_PUSH(&pool, ready, *training);
        sound = carry_out_ready(&all, ready, error);
        left -= ready.count;
    }
    runner->training = false;
    if (due.count) {
        eh_store_trim(all.workshop.cache, (uint64_t)EH_CACHE_MEBIBYTES << 20);
        runner->trained += all.played;
        runner->training_seconds += eh_now() - start;
    }
    pthread_mutex_destroy(&all.lock);
    eh_pool_free(&pool);
    return sound;
}

uint64_t eh_games_to_train(eh_pool *pool, const eh_cell *cell, eh_training_list *counted)
{
    agenda all = {.pool = pool, .due = counted, .workshop.cache = eh_cache_folder(pool)};

    add_cell(&all, cell);
    return all.planned;
}
