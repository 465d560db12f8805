#include "learn/contest.h"

#include "engine/runner.h"

#include <math.h>

enum {
    CHOICES_A_MATCH = 100000,
    FEWEST_GAMES = 500,
    MOST_GAMES = 6000,
    TRAINING_OVER_MATCH = 5,
    RIVALS_GAMES = 1000,
};

/* In standard errors. A model mixes only where that clearly pays. */
static const double clear_edge = 2;

/* One model in the line-up's first entry, and another in the rest. */
static eh_cell match_of(eh_pool *pool, const eh_cell *rules, eh_model *lone, eh_model *field)
{
    eh_cell cell = *rules;

    for (int entry = 0; entry < cell.players; entry++) {
        eh_training *done = EH_NEW(pool, eh_training, 1);

        done->models[EH_FINAL] = entry ? field : lone;
        cell.lineup[entry] = eh_trained_player(pool, done, EH_FINAL, "learner");
    }
    return cell;
}

/* How much more the first entry wins in the first cell than in the second, on the same games, in
 * standard errors. */
static bool edge_of(const eh_cell *cells, uint64_t games, const eh_training *training,
                    const eh_workshop *workshop, double *edge, eh_error *error)
{
    eh_runner runner = {
        .threads = workshop->threads, .ceiling = EH_KERNEL_BMI2, .stop = workshop->stop};
    const eh_cell *both[] = {&cells[0], &cells[1]};
    int column = cells->figures.agent_shares;
    eh_job job = {.seed = ~training->seed,
                  .cells = {both, 2, 2},
                  .pairs = {&(eh_pair){{0, column}, {1, column}}, 1, 1},
                  .goal = games};
    bool played = eh_runner_play(&runner, &(eh_job *){&job}, 1, error);
    const eh_products *sums = job.totals.pairs;
    eh_wide squares = job.totals.cells[0].moments[column].squares +
                      job.totals.cells[1].moments[column].squares - 2 * sums->xy;

    *edge = squares ? (double)(sums->x - sums->y) / sqrt((double)squares) : 0;
    eh_totals_free(&job.totals);
    return played;
}

bool eh_should_mix(eh_training *training, const eh_workshop *workshop, float choices, bool *mixes,
                   eh_error *error)
{
    const eh_game *game = training->cell->game;

    *mixes = false;
    if (game->cooperative || training->pupils == 1 || (!game->resample && !game->secret))
        return true;

    uint64_t games = (uint64_t)(CHOICES_A_MATCH / EH_MAX(1, choices));
    eh_model *sharp = training->models[EH_FINAL];
    eh_model *mixed = eh_model_copy(sharp);
    eh_pool pool = {0};

    sharp->mixes = false;
    mixed->mixes = true;
    games = EH_MIN(EH_MAX(games, FEWEST_GAMES), MOST_GAMES);
    games = EH_MIN(games, 1 + training->games / TRAINING_OVER_MATCH);

    eh_cell against = match_of(&pool, training->cell, sharp, sharp);
    eh_training reply = {.cell = &against,
                         .pupils = 1,
                         .games = 2 * games,
                         .seed = training->seed,
                         .from = training,
                         .brief = true};
    double edge = 0;
    bool sound = eh_trainer_run(&reply, &(eh_workshop){workshop->threads, .stop = workshop->stop},
                                &choices, error);

    if (sound && reply.models[EH_FINAL])
        sound = edge_of((eh_cell[]){match_of(&pool, &against, reply.models[EH_FINAL], sharp),
                                    match_of(&pool, &against, reply.models[EH_FINAL], mixed)},
                        games, training, workshop, &edge, error);
    *mixes = edge > clear_edge;
    eh_model_free(reply.models[EH_FINAL]);
    eh_model_free(mixed);
    eh_pool_free(&pool);
    return sound;
}

bool eh_rival_wins(const eh_training *training, const eh_workshop *workshop, bool *wins,
                   eh_error *error)
{
    const eh_cell *cell = training->cell;
    eh_model *own = training->from->models[EH_FINAL];
    eh_model *rival = training->rival->models[EH_FINAL];
    bool team = cell->game->cooperative;
    eh_pool pool = {0};
    double edge = 0;
    bool sound =
        edge_of((eh_cell[]){match_of(&pool, cell, rival, team ? rival : own),
                            match_of(&pool, cell, own, team ? own : rival)},
                EH_MIN(RIVALS_GAMES, training->rival->games), training, workshop, &edge, error);

    *wins = edge > 0;
    eh_pool_free(&pool);
    return sound;
}
