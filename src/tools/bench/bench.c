#include "tools/bench/bench.h"

#include "agents/agents.h"
#include "agents/mcts_tree.h"
#include "catalog/catalog.h"
#include "core/hash.h"
#include "core/words.h"
#include "engine/job.h"
#include "learn/train.h"
#include "learn/trainer.h"
#include "learn/update.h"
#include "platform/clock.h"
#include "script/lua/script.h"

#include <stdlib.h>

enum { ROUNDS = 3, SIGNED_RANDOM_GAMES = EH_BLOCK_GAMES, SIGNED_SKILLED_GAMES = 6 };

enum { TRAINING_GAMES = 128 };

static const double usual_seconds = 0.15;
/* A model's size, and so its speed, is all but settled after a few games. */
static const char brief_learner[] = "learner:games=128";

typedef struct {
    const eh_kernel *kernel;
    uint64_t games;      /* in one timing */
    double speed;        /* the best so far */
    double search_speed; /* the same, in simulations from the opening */
} contender;

/* A fingerprint of the first games' records: it changes only when play does. */
static bool sign(const eh_cell *cell, const eh_kernel *kernel, uint64_t *signature, eh_error *error)
{
    int games = cell->all_random ? SIGNED_RANDOM_GAMES : SIGNED_SKILLED_GAMES;
    eh_block block = eh_block_new(cell->figures.column_count, games);

    block.seed = 1;
    block.count = games;

    bool played = eh_play_block(NULL, cell, kernel, &block, NULL, error);

    *signature = 0;
    for (int column = 0; column < cell->figures.column_count; column++)
        for (int game = 0; game < games; game++)
            *signature = eh_hash(*signature, (uint32_t)eh_column(&block, column)[game]);
    free(block.values);
    return played;
}

/* Games are played and tallied just as in a study. Short timings only size the next one. */
static bool time_once(const eh_cell *cell, contender *timed, double seconds, eh_error *error)
{
    eh_job job = {.seed = 1, .cells = {&cell, 1, 1}};

    for (;;) {
        eh_chunk chunk = {.job = &job, .count = timed->games};
        double start = eh_thread_seconds();

        eh_chunk_play(&chunk, NULL, timed->kernel->level, NULL, NULL);

        double taken = EH_MAX(eh_thread_seconds() - start, 1e-7);

        eh_totals_free(&chunk.totals);
        *error = chunk.error;
        if (error->status)
            return false;
        if (taken >= seconds / 2) {
            timed->speed = EH_MAX(timed->speed, (double)timed->games / taken);
            return true;
        }
        timed->games = (uint64_t)((double)timed->games * EH_MIN(16, seconds / taken));
    }
}

/* Decides the first real choice of game `index`. */
static void decide_opening(eh_table *table, uint64_t index)
{
    const eh_game *game = table->cell->game;
    eh_context *context = &table->context;
    eh_streams streams = eh_table_start(table, 1, index);

    for (int seat;
         !context->error->status && (seat = game->mover(context, table->state)) != EH_OVER;) {
        int count = game->actions(context, table->state, table->actions);

        if (context->error->status)
            return;

        eh_action action = eh_table_decide(table, seat, count, &streams.choice);

        if (count > 1)
            return;
        game->apply(context, table->state, action, &streams.chance);
    }
}

static bool all_search(const eh_cell *cell)
{
    for (int entry = 0; entry < cell->players; entry++)
        if (cell->lineup[entry].agent != &eh_mcts_agent)
            return false;
    return true;
}

/* Counts the simulations that were made: a search can end early, or not be needed. */
static bool time_search(const eh_cell *cell, contender *timed, double seconds, eh_error *error)
{
    const eh_agent *const *specialists = timed->kernel->specialists;
    eh_table table;

    if (eh_table_open(&table, cell, specialists ? specialists : cell->package->specialists,
                      error)) {
        double start = eh_thread_seconds();
        double taken = 0;
        uint64_t simulated = 0;

        for (uint64_t index = 0; taken < seconds && !error->status; index++) {
            decide_opening(&table, index);
            taken = eh_thread_seconds() - start;
        }
        for (int entry = 0; entry < cell->players; entry++)
            simulated += ((const mcts_tree *)table.memories[entry])->simulated;
        timed->search_speed = EH_MAX(timed->search_speed, (double)simulated / taken);
    }
    eh_table_close(&table);
    return !error->status;
}

/* The first games of the training of the cell's first player, if that learns from nothing. */
static bool time_training(const eh_cell *cell, double *speed, eh_error *error)
{
    const eh_learner *learner =
        cell->lineup->agent == &eh_learner_agent ? cell->lineup->shared : NULL;
    const eh_training *own = learner && learner->trainings.count ? learner->trainings.at[0] : NULL;

    if (!own || !own->cell || own->from)
        return true;

    eh_training training = {.cell = own->cell, .pupils = own->pupils, .games = TRAINING_GAMES};
    double start = eh_thread_seconds();
    bool sound = eh_trainer_run(&training, &(eh_workshop){.threads = 1}, &(float){0}, error);

    /* It first plays a batch that it only looks at. */
    *speed = (TRAINING_GAMES + EH_BATCH_GAMES) / (eh_thread_seconds() - start);
    for (int i = 0; i < EH_MILESTONES; i++)
        eh_model_free(training.models[i]);
    return sound;
}

static bool bench_cell(eh_plan *plan, const eh_cell *cell, eh_bench_result *result,
                       uint64_t *overall, eh_error *error)
{
    double seconds = (plan->seconds > 0 ? plan->seconds : usual_seconds) / ROUNDS;
    contender field[EH_KERNEL_LEVELS];
    eh_strings agents = {0};
    uint64_t expected = 0;
    int count = 0;

    for (int level = 0; level < EH_KERNEL_LEVELS; level++) {
        const eh_kernel *kernel = eh_kernel_for(cell, (eh_kernel_level)level);
        uint64_t signature = 0;

        if ((int)kernel->level != level)
            continue;
        if (!sign(cell, kernel, &signature, error))
            return false;
        if (count && signature != expected)
            return EH_FAIL(error, "the %s kernel plays %s differently from the plain one",
                           eh_kernel_names[level], cell->game->name);
        expected = signature;
        field[count++] = (contender){.kernel = kernel, .games = 1};
    }
    *overall = eh_hash(*overall, expected);

    /* Taking turns spreads the machine's moods over all the kernels. */
    for (int turn = 0; turn < ROUNDS * count; turn++)
        if (!time_once(cell, &field[turn % count], seconds, error) ||
            (all_search(cell) && !time_search(cell, &field[turn % count], seconds, error)))
            return false;
    for (int entry = 0; entry < (plan->agents.count > 1 ? cell->players : 1); entry++)
        EH_PUSH(&plan->pool, agents, cell->lineup[entry].text);
    for (int i = 0; i < count; i++)
        EH_PUSH(&plan->pool, result->rows,
                (eh_bench_row){cell->game->name, eh_join(&plan->pool, agents, ","),
                               eh_kernel_names[field[i].kernel->level], field[i].speed,
                               field[i].speed / field[0].speed, expected, field[i].search_speed,
                               0});
    return time_training(
        cell, &result->rows.at[result->rows.count - count].training_games_per_second, error);
}

typedef EH_LIST(const eh_cell *) cell_list;

static const struct {
    const char *name, *text;
} twins[] = {
#include "twins.inc"
};

/* Random play of the same game in Lua, where there is one and the rules are as they come. */
static bool bench_twin(eh_plan *plan, const eh_cell *cell, eh_bench_result *result, int plain_row,
                       eh_error *error)
{
    int found = eh_find(EH_NAMES(twins, EH_COUNT(twins)),
                        eh_format(&plan->pool, "%s.lua", cell->game->name));
    eh_recipe recipe = {.name = cell->name};

    if (found < 0 || !cell->all_random || eh_script_of(cell->game) || cell->package->fingerprint ||
        plan->changes.count || plan->deck_path || plan->agents.count > 1)
        return true;
    recipe.package = eh_script_from(&plan->pool, twins[found].name, twins[found].text, error);
    EH_PUSH(&plan->pool, recipe.agents, eh_random_agent.name);

    const eh_cell *twin = recipe.package ? eh_cell_make(&plan->pool, &recipe, error) : NULL;

    if (!twin || !bench_cell(plan, twin, result, &(uint64_t){0}, error))
        return false;

    eh_bench_row *row = &result->rows.at[result->rows.count - 1];

    row->game = twins[found].name;
    row->times_plain = row->games_per_second / result->rows.at[plain_row].games_per_second;
    return true;
}

/* `package` is NULL for the plan's game. */
static bool add_cells(eh_plan *plan, const eh_game_package *package, cell_list *cells,
                      eh_error *error)
{
    for (const eh_agent *const *agent = eh_built_in_agents; *agent; agent++) {
        const char *name = *agent == &eh_learner_agent ? brief_learner : (*agent)->name;
        eh_recipe recipe = {.name = "baseline", .package = package, .trainings = &plan->trainings};

        if (*agent == &eh_guided_agent)
            continue;
        if (package)
            EH_PUSH(&plan->pool, recipe.agents, name);
        else if (!eh_plan_recipe(plan, name, &recipe, error))
            return false;

        const eh_cell *cell = eh_cell_make(&plan->pool, &recipe, error);

        if (!cell)
            return false;
        EH_PUSH(&plan->pool, *cells, cell);
        if (plan->agents.count)
            break;
    }
    return true;
}

/* The built-in games, and if nothing is changed, a card game in Lua. */
static bool add_every_game(eh_plan *plan, cell_list *cells, eh_error *error)
{
    int cards = eh_find(EH_NAMES(twins, EH_COUNT(twins)), "eights.lua");

    for (const eh_game_package *const *package = eh_built_in_games; *package; package++) {
        plan->game = (*package)->game->name;
        if (!add_cells(plan, NULL, cells, error))
            return false;
    }
    if (plan->agents.count || plan->changes.count || plan->deck_path)
        return true;

    const eh_game_package *script =
        eh_script_from(&plan->pool, twins[cards].name, twins[cards].text, error);

    return script && add_cells(plan, script, cells, error);
}

bool eh_bench(eh_plan *plan, eh_runner *runner, eh_bench_result *result, eh_error *error)
{
    bool every_game = !plan->game;
    cell_list cells = {0};

    if (!(every_game ? add_every_game(plan, &cells, error)
                     : add_cells(plan, NULL, &cells, error)) ||
        !eh_train(runner, cells.at, cells.count, NULL, error))
        return false;

    *result = (eh_bench_result){.version = EH_VERSION};
    EH_EACH (cell, cells) {
        int first = result->rows.count;
        /* So that the signature is that of every release which plays alike. */
        bool extra = (every_game && eh_script_of((*cell)->game)) ||
                     (!plan->agents.count && (*cell)->lineup->learns);

        if (!bench_cell(plan, *cell, result, extra ? &(uint64_t){0} : &result->signature, error) ||
            !bench_twin(plan, *cell, result, first, error))
            return false;
    }
    return true;
}
