#include "studies/train/habits.h"

#include "learn/policy.h"

#include <stdlib.h>

enum { OPENING_TURNS = 2, MOST_LISTED = 200, MOST_CHOICES = 20000, MOST_APART = 3 };

/* The shares of games in which a staple is taken, and one that is all but unknown. */
static const double staple_from = 0.7;
static const double unknown_below = 0.2;

/* An action that was on offer at a seat's nth choice. */
typedef struct {
    int row, seat, nth;
    bool taken, opening;
} offer;

/* One game's counts for one row. */
typedef struct {
    int offered[EH_HALVES], taken[EH_HALVES];
    unsigned users, openers;
    int latest; /* the last choice that offered it, from 1 */
    int place;  /* of that offer */
} counts;

typedef struct {
    const eh_training *training;
    const eh_model *model;
    eh_table table;
    eh_policy *policy;
    eh_pool pool;
    eh_habit *habits;
    counts *counts;
    EH_LIST(offer) offers;
    int choices[EH_MAX_PLAYERS];
} watcher;

static eh_action choose(watcher *self, int seat, int count, int moment, bool opening, eh_rng *rng)
{
    eh_table *table = &self->table;
    const eh_features *features = &self->policy->features;

    if (!eh_policy_run(self->policy, self->model, table->cell->game, &table->ahead, table->state,
                       table->actions, count))
        return 0;

    int picked = eh_policy_pick(self->policy, self->model, eh_rng_next(rng));

    for (int i = 0; i < count; i++) {
        int row = eh_vocabulary_find(&self->model->layers[EH_ACTIONS].names,
                                     features->at[features->starts[i]].name);

        if (row < 0)
            continue;
        if (self->counts[row].latest != moment) {
            self->counts[row] = (counts){.latest = moment, .place = self->offers.count};
            EH_PUSH(&self->pool, self->offers,
                    (offer){row, seat, self->choices[seat], false, opening});
        }
        self->offers.at[self->counts[row].place].taken |= i == picked;
    }
    self->choices[seat]++;
    return table->actions[picked];
}

static void add_game(eh_habit *habit, const counts *game)
{
    for (int half = 0; half < EH_HALVES; half++) {
        eh_moments_count(&habit->offered[half], game->offered[half]);
        eh_moments_count(&habit->taken[half], game->taken[half]);
        habit->both[half].xy += (eh_wide)game->offered[half] * game->taken[half];
    }
    eh_moments_count(&habit->times, game->taken[EH_EARLY] + game->taken[EH_LATE]);
    eh_moments_count(&habit->users, __builtin_popcount(game->users));
    eh_moments_count(&habit->openers, __builtin_popcount(game->openers));
}

static void count_offers(watcher *self)
{
    EH_EACH (each, self->offers) {
        counts *game = &self->counts[each->row];
        int half = 2 * each->nth < self->choices[each->seat] ? EH_EARLY : EH_LATE;

        game->offered[half]++;
        game->taken[half] += each->taken;
        game->users |= (unsigned)each->taken << each->seat;
        game->openers |= (unsigned)(each->taken && each->opening) << each->seat;
    }
    EH_EACH (each, self->offers) {
        if (self->counts[each->row].latest)
            add_game(&self->habits[each->row], &self->counts[each->row]);
        self->counts[each->row] = (counts){0};
    }
    self->offers.count = 0;
}

/* A seat's turns are those in which it has a real choice. */
static void watch_game(watcher *self, uint64_t seed, uint64_t index)
{
    eh_table *table = &self->table;
    eh_context *context = &table->context;
    const eh_game *game = table->cell->game;
    eh_streams streams = eh_table_start(table, seed, index);
    int turns[EH_MAX_PLAYERS] = {0};
    int latest[EH_MAX_PLAYERS] = {0};
    int seat = 0;

    for (int i = 0; i < EH_MAX_PLAYERS; i++)
        self->choices[i] = 0;
    for (int moves = 1; moves < MOST_CHOICES && !eh_table_stopping(table) &&
                        (seat = game->mover(context, table->state)) != EH_OVER;
         moves++) {
        int count = game->actions(context, table->state, table->actions);
        int turn = game->turns(context, table->state) + 1;
        bool own = count > 1 && table->seated[seat] < self->training->pupils;

        turns[seat] += own && latest[seat] != turn;
        latest[seat] = own ? turn : latest[seat];

        eh_action action =
            own ? choose(self, seat, count, moves, turns[seat] <= OPENING_TURNS, &streams.choice)
                : eh_table_decide(table, seat, count, &streams.choice);

        if (context->error->status)
            return;
        game->apply(context, table->state, action, &streams.chance);
    }
    count_offers(self);
}

static void add_habit(eh_habit *to, const eh_habit *from)
{
    for (int half = 0; half < EH_HALVES; half++) {
        eh_moments_add(&to->offered[half], &from->offered[half]);
        eh_moments_add(&to->taken[half], &from->taken[half]);
        eh_products_add(&to->both[half], &from->both[half]);
    }
    eh_moments_add(&to->times, &from->times);
    eh_moments_add(&to->users, &from->users);
    eh_moments_add(&to->openers, &from->openers);
}

/* The games in which it was never on offer count as zeros. */
static void complete(eh_habit *habit, uint64_t games)
{
    for (int half = 0; half < EH_HALVES; half++) {
        habit->offered[half].n = habit->taken[half].n = games;
        habit->both[half] = (eh_products){games, 0, habit->taken[half].sum,
                                          habit->offered[half].sum, habit->both[half].xy};
    }
    habit->times.n = habit->users.n = habit->openers.n = games;
}

bool eh_strategy_of(eh_pool *pool, const eh_training *training, const eh_runner *runner,
                    uint64_t seed, uint64_t games, eh_strategy *strategy, eh_error *error)
{
    const eh_model *model = training->models[EH_FINAL];
    int rows = model->layers[EH_ACTIONS].names.count;
    eh_habit *habits = EH_NEW(pool, eh_habit, rows);
    uint64_t failed = games;

#pragma omp parallel num_threads(eh_team(runner->threads)) default(none)                           \
    shared(training, runner, model, rows, habits, seed, games, failed, error)
    {
        watcher self = {training, model, .policy = eh_policy_new()};
        eh_error own = {0};
        uint64_t last = 0;

        self.habits = EH_NEW(&self.pool, eh_habit, rows);
        self.counts = EH_NEW(&self.pool, counts, rows);
        eh_table_open(&self.table, training->cell, training->cell->package->specialists, &own);
        self.table.stop = runner->stop;
#pragma omp for schedule(dynamic, 8) nowait
        for (uint64_t index = 0; index < games; index++)
            if (!own.status && !eh_runner_stopped(runner))
                watch_game(&self, seed, last = index);
#pragma omp critical(eh_habits)
        {
            for (int row = 0; row < rows; row++)
                add_habit(&habits[row], &self.habits[row]);
            if (own.status && last < failed) {
                failed = last;
                *error = own;
            }
        }
        eh_table_close(&self.table);
        eh_policy_free(self.policy);
        eh_pool_free(&self.pool);
    }
    for (int row = 0; row < rows; row++)
        complete(&habits[row], games);
    *strategy = (eh_strategy){model, training->pupils, eh_runner_stopped(runner) ? NULL : habits};
    return failed == games;
}

typedef struct {
    int row;
    double key;
} ranked;

static int highest_first(const void *first, const void *second)
{
    const ranked *a = first;
    const ranked *b = second;

    return a->key != b->key ? (a->key < b->key ? 1 : -1) : a->row - b->row;
}

typedef EH_LIST(ranked) ranking;

static ranking best_of(ranking all, int most)
{
    if (all.count)
        qsort(all.at, (size_t)all.count, sizeof *all.at, highest_first);
    all.count = EH_MIN(all.count, most);
    return all;
}

static eh_estimate rate_of(const eh_habit *habit, int half)
{
    eh_estimate rate =
        eh_ratio_estimate(&habit->taken[half], 1, &habit->offered[half], 1, &habit->both[half]);

    return eh_as_rate(rate, habit->offered[half].nonzero);
}

static double offers_of(const eh_habit *habit)
{
    return (double)(habit->offered[EH_EARLY].sum + habit->offered[EH_LATE].sum);
}

eh_habit_results eh_habits_of(eh_pool *pool, const eh_strategy *strategy)
{
    const eh_vocabulary *names = &strategy->model->layers[EH_ACTIONS].names;
    eh_habit_results list = {0};
    ranking all = {0};

    for (int row = 0; row < names->count; row++) {
        const eh_habit *habit = &strategy->habits[row];

        /* What is taken comes first, and then what is most often left. */
        if (offers_of(habit) > 0)
            EH_PUSH(pool, all, (ranked){row, (double)habit->times.sum + offers_of(habit) / 1000});
    }
    all = best_of(all, MOST_LISTED);
    EH_EACH (each, all) {
        const eh_habit *habit = &strategy->habits[each->row];

        EH_PUSH(pool, list,
                (eh_habit_result){eh_vocabulary_name(names, each->row),
                                  offers_of(habit) / (double)habit->times.n / strategy->seats,
                                  eh_mean_estimate(&habit->times, strategy->seats),
                                  eh_share_estimate(&habit->users, strategy->seats),
                                  eh_share_estimate(&habit->openers, strategy->seats),
                                  rate_of(habit, EH_EARLY), rate_of(habit, EH_LATE)});
    }
    return list;
}

static double share_of_games(const eh_strategy *strategy, int row)
{
    return row < 0 ? 0 : eh_share_estimate(&strategy->habits[row].users, strategy->seats).mean;
}

eh_strings eh_staples_apart(eh_pool *pool, const eh_strategy *own, const eh_strategy *other)
{
    const eh_vocabulary *names = &own->model->layers[EH_ACTIONS].names;
    eh_strings staples = {0};
    ranking all = {0};

    for (int row = 0; row < names->count; row++) {
        double mine = share_of_games(own, row);
        double theirs =
            share_of_games(other, eh_vocabulary_find(&other->model->layers[EH_ACTIONS].names,
                                                     eh_key_of(eh_vocabulary_name(names, row))));

        if (mine >= staple_from && theirs < unknown_below)
            EH_PUSH(pool, all, (ranked){row, mine - theirs});
    }
    all = best_of(all, MOST_APART);
    EH_EACH (each, all)
        EH_PUSH(pool, staples, eh_vocabulary_name(names, each->row));
    return staples;
}
