#include "learn/trainer.h"

#include "core/hash.h"
#include "learn/store.h"
#include "learn/update.h"
#include "platform/clock.h"
#include "platform/threads.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BATCHES_A_STAGE = 64,
    EARLY_BATCHES = 24,      /* in which more games are surveyed */
    KEPT_INPUTS = 3 << 15,   /* of a usual game */
    LONGEST_GAME = 20000,    /* in choices */
    SHORTEST_LIMIT = 1000,   /* and no game is cut short of this */
    CHOICES_FOR_A_WHIM = 40, /* shorter games get fewer whims */
    UPDATE = -1,             /* the task of a round that is no game */
};

static const double save_seconds = 1;

/* The models of a state, as they are saved. */
enum { NET, MEANS, SQUARES, AVERAGE, PAST, MILESTONES = PAST + EH_PAST_MODELS };
enum { MODELS = MILESTONES + EH_MILESTONES };

/* The rest of it. */
typedef struct {
    uint64_t played; /* games, beyond those of the first survey */
    int32_t averaged;
    int32_t surveyed;
    eh_progress progress;
} counters;

typedef struct {
    eh_training *training;
    const eh_workshop *workshop;
    eh_model *models[MODELS];
    eh_model *actor; /* the net as this round's games have it */
    eh_optimiser optimiser;
    counters done;
    eh_practice practice;
    eh_batch batches[2];
    eh_batch *playing, *learning; /* either may have no games */
    double save_due;

    pthread_mutex_t lock;
    pthread_cond_t news;
    int next_task, open_tasks;
    bool over, halted;
    int failed_task;
    eh_error error;
} trainer;

static float part_done(const trainer *self, uint64_t games)
{
    return (float)((double)games / (double)self->training->games);
}

/* A model that starts from another has less to explore, and more to lose. */
static eh_tempo tempo_of(const trainer *self, uint64_t learnt)
{
    const eh_training *training = self->training;
    float done = part_done(self, learnt);
    float first = training->brief ? 0.1F : training->from ? 0.25F : 0.7F;
    float rate = 0.002F * (1 - 0.5F * done);

    if (training->from)
        rate *= EH_MIN(1, (float)(self->optimiser.progress.updates + 1) / 8) * 0.5F;
    return (eh_tempo){rate, first + done * (0.07F - first), 0.6F,
                      training->cell->game->cooperative ? 0.3F : 0};
}

/* Each milestone is the mean of the weights over the last fifth of the games before it. */
static void average(trainer *self, uint64_t learnt)
{
    const eh_training *training = self->training;
    eh_model *mean = self->models[AVERAGE];

    for (int i = training->brief ? EH_FINAL : 0; i < EH_MILESTONES; i++) {
        uint64_t due = eh_games_at(training, i);

        if (self->models[MILESTONES + i])
            continue;
        if (learnt < (training->brief ? due / 2 : due - due / 5))
            return;
        if (self->done.averaged++)
            EH_BEST(eh_net)->blend(mean, self->models[NET], 1 / (float)self->done.averaged);
        else
            eh_model_assign(mean, self->models[NET]);
        if (learnt < due)
            return;
        mean->reward = self->models[NET]->reward;
        mean->games = self->models[NET]->games;
        eh_model_settle(self->models[MILESTONES + i] = eh_model_copy(mean));
        self->done.averaged = 0;
    }
}

static void update(trainer *self)
{
    eh_update(&self->optimiser, self->learning, self->training->cell->players,
              tempo_of(self, self->done.played - (uint64_t)self->learning->count));
    average(self, self->done.played);
}

/* So that the hidden units start with a variance of about 1. */
static void scatter_weights(eh_model *model, eh_rng *rng)
{
    eh_layer *inputs = &model->layers[EH_INPUTS];
    float variance = 1;

    for (int row = 0; row < inputs->names.count; row++) {
        eh_usual usual = inputs->usual[row];

        variance += EH_MAX(0, usual.square - usual.mean * usual.mean) * inputs->scales[row] *
                    inputs->scales[row];
    }
    for (int row = 0; row < inputs->names.count; row++)
        for (int unit = 0; unit < EH_UNITS; unit++)
            inputs->rows[row].unit[unit] =
                ((float)(eh_rng_next(rng) >> 8) * 0x1p-23F - 1) * sqrtf(3 / variance);
}

static void admit_features(trainer *self)
{
    eh_model *net = self->models[NET];
    eh_feature_survey survey = {0};

    for (int game = 0; game < self->playing->count; game++)
        eh_survey_merge(&survey, &self->playing->episodes[game].survey);
    eh_survey_admit(&survey, net);
    eh_survey_free(&survey);
    eh_model_settle(net);
    if (!self->done.surveyed && !self->training->from) {
        scatter_weights(net, &self->optimiser.progress.rng);
        eh_model_settle(net);
    }
    for (int i = MEANS; i <= AVERAGE; i++)
        eh_model_match(self->models[i], net);
    eh_model_match(self->optimiser.gradient, net);
}

static void save(trainer *self)
{
    double start = eh_now();

    if (start < self->save_due)
        return;
    self->done.progress = self->optimiser.progress;
    eh_store_write(self->workshop, self->training, EH_UNFINISHED_TRAINING,
                   (eh_bundle){self->models, MODELS, &self->done, sizeof self->done});
    self->save_due = eh_now() + EH_MAX(save_seconds, 50 * (eh_now() - start));
}

static void set_practice(trainer *self)
{
    const eh_training *training = self->training;
    const eh_progress *so_far = &self->optimiser.progress;
    eh_practice *practice = &self->practice;
    float done = part_done(self, self->done.played);
    int due = training->brief ? 0 : (int)(done * (EH_PAST_MODELS + 1));

    eh_model_assign(self->actor, self->models[NET]);
    for (practice->past_count = 0; practice->past_count < EH_MIN(due, EH_PAST_MODELS);) {
        eh_model **past = &self->models[PAST + practice->past_count];

        *past = *past ? *past : eh_model_copy(self->actor);
        practice->past[practice->past_count++] = *past;
    }
    practice->whim_chance = done < 0.8F ? EH_MIN(1, so_far->seat_choices / CHOICES_FOR_A_WHIM) : 0;
    memcpy(practice->whims, so_far->whims, sizeof practice->whims);
    practice->kept_share = KEPT_INPUTS / EH_MAX(KEPT_INPUTS, so_far->inputs);
    practice->most_choices = so_far->updates
                                 ? (int)EH_MIN(SHORTEST_LIMIT + 8 * so_far->choices, LONGEST_GAME)
                                 : LONGEST_GAME;
    for (int i = 0; i < EH_LAYERS; i++)
        self->playing->rows[i] = self->actor->layers[i].names.count;
}

static void start_round(trainer *self)
{
    uint64_t left = self->training->games - self->done.played;
    bool rests =
        self->learning->count && self->done.played % (BATCHES_A_STAGE * EH_BATCH_GAMES) == 0;

    self->playing->count = !self->done.surveyed ? EH_BATCH_GAMES
                           : rests              ? 0
                                                : (int)EH_MIN(left, EH_BATCH_GAMES);
    self->next_task = self->learning->count ? UPDATE : 0;
    self->open_tasks = self->playing->count - self->next_task;
    self->over = !self->open_tasks;
    if (self->playing->count)
        set_practice(self);
}

/* The first batch is only looked at: there are no features yet to learn with. */
static void finish_round(trainer *self)
{
    eh_batch *played = self->playing;

    if (played->count)
        admit_features(self);
    if (!self->done.surveyed++)
        played->count = 0;
    self->done.surveyed = 1;
    self->done.played += (uint64_t)played->count;
    self->playing = self->learning;
    self->learning = played;
    if (self->workshop->played)
        self->workshop->played(self->workshop->listener, (uint64_t)played->count);
    if (!played->count && self->done.played < self->training->games)
        save(self);
    start_round(self);
}

static bool play(trainer *self, int task, eh_table *table, eh_policy *policy)
{
    uint64_t played = self->done.played;
    uint64_t index = (self->done.surveyed ? EH_BATCH_GAMES + played : 0) + (uint64_t)task;
    /* A prime, so that the surveyed games go through all seatings. */
    uint64_t every = !self->done.surveyed ? 1 : played < EARLY_BATCHES * EH_BATCH_GAMES ? 7 : 31;

    return eh_episode_play(&self->playing->episodes[task], &self->practice, index,
                           index % every == 0, table, policy) ||
           EH_AT(table->context.error,
                 "in training (`evenhand check` looks for such faults), game %" PRIu64, index);
}

static void halt(trainer *self, int task, const eh_error *error)
{
    if (error->status && (!self->error.status || task < self->failed_task)) {
        self->error = *error;
        self->failed_task = task;
    }
    self->halted = true;
}

/* No thread waits for another that has no task, as it would at a barrier. Whichever finishes a
 * round's last task starts the next round. */
static void work(trainer *self)
{
    const eh_cell *cell = self->training->cell;
    eh_policy *policy = eh_policy_new();
    eh_error error = {0};
    eh_table table;
    bool open = eh_table_open(&table, cell, cell->package->specialists, &error);

    table.stop = self->workshop->stop;
    pthread_mutex_lock(&self->lock);
    if (!open)
        halt(self, UPDATE, &error);
    while (!self->over && !self->halted) {
        if (self->next_task == self->playing->count) {
            pthread_cond_wait(&self->news, &self->lock);
            continue;
        }

        int task = self->next_task++;
        bool done = true;

        pthread_mutex_unlock(&self->lock);
        if (task == UPDATE)
            update(self);
        else
            done = play(self, task, &table, policy);
        pthread_mutex_lock(&self->lock);
        if (!done || eh_table_stopping(&table)) {
            halt(self, task, &error);
        } else if (!--self->open_tasks && !self->halted) {
            finish_round(self);
            pthread_cond_broadcast(&self->news);
        }
    }
    pthread_cond_broadcast(&self->news);
    pthread_mutex_unlock(&self->lock);
    eh_table_close(&table);
    eh_policy_free(policy);
}

static void start_afresh(trainer *self)
{
    const eh_training *training = self->training;
    const eh_game *game = training->cell->game;
    eh_model *net =
        training->from ? eh_model_copy(training->from->models[EH_FINAL]) : eh_model_new();

    snprintf(net->game, sizeof net->game, "%s", game->name);
    snprintf(net->title, sizeof net->title, "%s", game->title);
    net->players = training->cell->players;
    self->models[NET] = net;
    for (int i = MEANS; i <= AVERAGE; i++)
        self->models[i] = eh_model_new();
    self->done = (counters){.progress = {eh_rng_from(self->practice.seed), .decays = {1, 1}}};
}

static void start(trainer *self)
{
    const eh_training *training = self->training;
    const eh_workshop *workshop = self->workshop;

    self->actor = eh_model_new();
    /* No study's games have this seed, so none is judged on the deals that it learnt from. */
    self->practice = (eh_practice){eh_hash(eh_hash(training->brief, 0), training->seed),
                                   training->pupils, .model = self->actor};
    if (!eh_store_read(workshop, training, EH_UNFINISHED_TRAINING,
                       (eh_bundle){self->models, MODELS, &self->done, sizeof self->done}))
        start_afresh(self);
    else if (workshop->played)
        workshop->played(workshop->listener, self->done.played);
    self->optimiser = (eh_optimiser){self->models[NET], self->models[MEANS], self->models[SQUARES],
                                     eh_model_new(), self->done.progress};
    eh_model_match(self->optimiser.gradient, self->models[NET]);
    self->playing = &self->batches[0];
    self->learning = &self->batches[1];
    self->save_due = eh_now() + save_seconds;
    start_round(self);
}

bool eh_trainer_run(eh_training *training, const eh_workshop *workshop, float *choices,
                    eh_error *error)
{
    trainer *self = eh_allocate(1, sizeof *self);

    self->training = training;
    self->workshop = workshop;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->news, NULL);
    start(self);
#pragma omp parallel num_threads(eh_team(EH_MIN(workshop->threads, EH_BATCH_GAMES))) default(none) \
    shared(self)
    work(self);

    bool sound = !self->error.status;

    if (!sound)
        *error = self->error;
    *choices = self->optimiser.progress.choices;
    for (int i = 0; i < MODELS; i++) {
        if (i >= MILESTONES && !self->halted)
            training->models[i - MILESTONES] = self->models[i];
        else
            eh_model_free(self->models[i]);
    }
    for (int game = 0; game < 2 * EH_BATCH_GAMES; game++)
        eh_episode_free(&self->batches[game % 2].episodes[game / 2]);
    eh_model_free(self->actor);
    eh_model_free(self->optimiser.gradient);
    pthread_cond_destroy(&self->news);
    pthread_mutex_destroy(&self->lock);
    free(self);
    return sound;
}
