#include "analysis/cost.h"

#include "agents/agents.h"
#include "agents/mcts_tree.h"
#include "engine/features.h"
#include "engine/meter.h"
#include "engine/table.h"
#include "learn/training.h"
#include "script/lua/script.h"

#include <math.h>
#include <string.h>

enum {
    MOST_GAMES = 24,
    MOST_SIMS = 8,
    FEWEST_CHOICES = 6, /* of a slow agent */
    GUIDED_OVER_PASS = 3,
    MOST_CALLS = 1500000,  /* of a probe: a choice that is still open is cut short */
    UNFINISHED_CHOICE = 4, /* and is taken to cost so many times as much */
    TRAINING_EXTRAS = 400, /* games: the first survey, and the trial of mixing */
};

static const double allowed_seconds = 0.04; /* for each probe */

/* In nanoseconds, fitted to 25 games in Lua under four agents. `scripts/advice` checks the sum. */
static const double prices[EH_SPENDINGS] = {
    [EH_SPENT_INSTRUCTIONS] = 3, [EH_SPENT_CALLS] = 110,  [EH_SPENT_ENTRIES] = 550,
    [EH_SPENT_THINGS] = 120,     [EH_SPENT_OPTIONS] = 50, [EH_SPENT_COPIES] = 500,
    [EH_SPENT_COPIED_CARDS] = 6};
static const double step_price = 30; /* of a simple game in C */
static const double pass_price = 100, feature_price = 22, script_feature_price = 85;
/* A game of training, over one of the trained model's. */
static const double training_ratio = 2.5, script_training_ratio = 1.5;

typedef struct {
    eh_cell cell; /* with random players in place of learners, and with short searches */
    double passes[EH_MAX_PLAYERS];  /* of a model, for each choice */
    double repeats[EH_MAX_PLAYERS]; /* what a choice costs, over what its stand-in's does */
    eh_table table;
    eh_features features;
    eh_meter meter;
    int stride; /* the agents make one choice in so many, and chance makes the rest */

    double more_seconds, more_work; /* that the stand-ins saved */
    double games, moves, choices, learnt_choices, feature_count;
} probe;

static double work_of(const probe *self)
{
    return self->moves + (double)(self->table.context.work + self->table.ahead.work);
}

static double seconds_of(const probe *self)
{
    bool script = eh_script_of(self->cell.game);
    double nanoseconds = self->learnt_choices * pass_price +
                         self->feature_count * (script ? script_feature_price : feature_price);

    for (int kind = 0; kind < EH_SPENDINGS; kind++)
        nanoseconds += (double)self->meter.spent[kind] * prices[kind];
    if (!script)
        nanoseconds += work_of(self) * EH_MAX(1, self->cell.shape.step_cost) * step_price;
    return nanoseconds * 1e-9;
}

static void stand_in(probe *self, eh_pool *pool, int entry)
{
    eh_player *player = &self->cell.lineup[entry];
    bool searches = player->agent == &eh_mcts_agent || player->agent == &eh_guided_agent;
    int sims = searches ? player->options[EH_OPTION_SIMS].whole : 1;

    self->repeats[entry] = 1;
    if (player->learns) {
        self->passes[entry] = sims;
        self->repeats[entry] = searches ? sims * GUIDED_OVER_PASS : 1;
        *player = (eh_player){.agent = &eh_random_agent, .role = player->role};
    } else if (sims > MOST_SIMS) {
        eh_value *options = EH_NEW(pool, eh_value, EH_MCTS_OPTIONS);

        memcpy(options, player->options, EH_MCTS_OPTIONS * sizeof *options);
        options[EH_OPTION_SIMS].real = options[EH_OPTION_SIMS].whole = MOST_SIMS;
        player->options = options;
        self->repeats[entry] = (double)sims / MOST_SIMS;
    }
}

static eh_action decide(probe *self, int seat, int count, eh_rng *choice)
{
    eh_table *table = &self->table;
    int entry = table->seated[seat];
    double seconds = seconds_of(self);
    double work = work_of(self);

    self->choices += count > 1;
    if ((int)self->choices % self->stride != self->stride / 2)
        return table->actions[eh_rng_below(choice, count)];
    if (count > 1 && self->passes[entry] > 0 &&
        eh_observe(self->cell.game, &table->ahead, table->state, table->actions, count,
                   &self->features)) {
        self->feature_count += self->features.count;
        self->learnt_choices++;
        self->more_work += self->stride * self->repeats[entry] * eh_pass_work(&self->cell.shape);
    }

    eh_action action = eh_table_decide(table, seat, count, choice);
    double repeats =
        self->stride * self->repeats[entry] * (eh_table_stopping(table) ? UNFINISHED_CHOICE : 1);

    self->more_seconds += (repeats - 1) * (seconds_of(self) - seconds);
    self->more_work += (repeats - 1) * (work_of(self) - work);
    return action;
}

/* Games that are cut short are not counted, but what they spend is. */
static void play(probe *self, double cut_at, eh_error *error)
{
    const eh_game *game = self->cell.game;
    eh_table *table = &self->table;

    while (self->games < MOST_GAMES && !error->status && seconds_of(self) < allowed_seconds) {
        eh_streams streams = eh_table_start(table, 1, (uint64_t)self->games);

        for (int seat; (seat = game->mover(&table->context, table->state)) != EH_OVER;) {
            int count = game->actions(&table->context, table->state, table->actions);
            eh_action action = error->status ? 0 : decide(self, seat, count, &streams.choice);

            if (error->status)
                return;
            game->apply(&table->context, table->state, action, &streams.chance);
            self->moves++;
            if (eh_table_stopping(table) || (self->games == 0 && seconds_of(self) > cut_at))
                return;
        }
        self->games++;
    }
}

typedef struct {
    double games, choices, seconds, work;
} spent;

static spent probe_cell(const eh_cell *cell, int stride, double cut_at)
{
    eh_pool pool = {0};
    eh_error error = {0};
    probe self = {.cell = *cell, .stride = stride};

    for (int entry = 0; entry < cell->players; entry++)
        stand_in(&self, &pool, entry);
    eh_thread_meter = &self.meter;
    if (eh_table_open(&self.table, &self.cell, cell->package->specialists, &error)) {
        self.meter = (eh_meter){.most_calls = MOST_CALLS};
        self.table.stop = &self.meter.full;
        play(&self, cut_at, &error);
    }
    eh_thread_meter = NULL;

    spent sum = {self.games, self.choices, seconds_of(&self) + self.more_seconds,
                 work_of(&self) + self.more_work};

    eh_table_close(&self.table);
    eh_features_free(&self.features);
    eh_pool_free(&pool);
    return sum;
}

static double random_choices(const eh_cell *cell)
{
    eh_cell random = eh_with_random_players(cell);
    spent sum = probe_cell(&random, 1, INFINITY);

    return sum.choices / EH_MAX(1, sum.games);
}

eh_cost eh_cost_of(const eh_cell *cell)
{
    spent sum = probe_cell(cell, 1, cell->all_random ? INFINITY : allowed_seconds);
    double games = sum.games;

    /* A game's first choices are unlike the rest, so those of a slow agent are spread over it. */
    if (sum.games == 0) {
        double choices = EH_MAX(1, random_choices(cell));

        sum = probe_cell(cell, (int)(choices / EH_MAX(FEWEST_CHOICES, sum.choices)) | 1, INFINITY);
        games = sum.games > 0 ? sum.games : EH_MIN(1, EH_MAX(1, sum.choices) / choices);
    }

    double seconds = EH_MAX(sum.seconds, 1e-9);

    return (eh_cost){seconds / games, seconds / EH_MAX(sum.work, games)};
}

double eh_training_seconds(const eh_cell *cell, double learner_game, double games, bool brief)
{
    return learner_game * (eh_script_of(cell->game) ? script_training_ratio : training_ratio) *
           (games + (brief ? 0 : TRAINING_EXTRAS));
}
