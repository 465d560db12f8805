#include "harness/forecast.h"

#include "analysis/cost.h"
#include "engine/course.h"
#include "learn/train.h"

#include <evenhand/random.h>

enum { MOST_SAMPLES = 24 };

static const double sample_seconds = 0.004;

typedef struct {
    const eh_cell *cell;
    double games;
} foreseen;

/* Adds the seconds that one game takes on one thread. */
static bool time_cell(const eh_cell *cell, const eh_plan *plan, double *seconds, eh_error *error)
{
    eh_cell untrained = *cell;
    eh_job job = {.seed = plan->seed, .cells = {&(const eh_cell *){&untrained}, 1, 1}};
    eh_cell random = eh_with_random_players(cell);
    bool learns = false;

    /* To train a model only to time it would take as long as the study. */
    for (int entry = 0; entry < cell->players; entry++) {
        if (cell->lineup[entry].learns) {
            untrained.lineup[entry] = random.lineup[entry];
            learns = true;
        }
    }

    double cost = learns ? eh_cost_of(cell).game / EH_MAX(eh_cost_of(&untrained).game, 1e-9) : 1;
    eh_tables tables = {0};

    for (uint64_t games = 1;; games *= 4) {
        eh_chunk chunk = {.job = &job, .first = EH_FOLLOWED_GAMES, .count = games};

        eh_chunk_play(&chunk, &tables, learns ? EH_KERNEL_PLAIN : plan->ceiling, NULL, NULL);
        eh_totals_free(&chunk.totals);

        /* A single game also pays for cold caches and for setting the table up. */
        if (chunk.error.status || chunk.seconds >= sample_seconds * (games > 1 ? 1 : 25)) {
            *seconds += cost * chunk.seconds / (double)games;
            *error = chunk.error;
            eh_tables_close(&tables);
            return !error->status;
        }
    }
}

/* Of so many games that take `each`, and of so many of training. */
static double seconds_of(const eh_cell *cell, double each, double games, double training)
{
    return each * games + eh_training_seconds(cell, each, training, true);
}

/* Jobs that a study has sized differ too much in cost for one to stand for another. */
static bool forecast_sized(eh_study *study, eh_forecast *forecast, eh_error *error)
{
    const eh_plan *plan = study->plan;
    eh_training_list trainings = {0};

    *forecast = (eh_forecast){0};
    if (!study->kind->size(study, error))
        return false;
    EH_EACH (each, study->jobs) {
        const eh_job *job = *each;
        double games = (double)job->goal * job->cells.count;
        double training =
            job->goal ? (double)eh_games_to_train(study->pool, job->cells.at[0], &trainings) : 0;
        double seconds = 0;

        if (job->goal && !time_cell(job->cells.at[job->cells.count - 1], plan, &seconds, error))
            return false;
        forecast->cells += job->cells.count;
        forecast->games += games + training;
        forecast->seconds +=
            (job->goal ? seconds_of(job->cells.at[0], seconds, games, training) : 0) /
            EH_MIN(plan->threads, eh_core_count());
    }
    return true;
}

bool eh_study_forecast(eh_study *study, eh_forecast *forecast, eh_error *error)
{
    if (study->kind->size)
        return forecast_sized(study, forecast, error);

    const eh_plan *plan = study->plan;
    eh_jobs jobs = eh_foreseen_jobs(study);
    EH_LIST(foreseen) cells = {0};
    double usual = eh_most_games(study);
    double games = 0;
    eh_training_list trainings = {0};
    uint64_t chance = 0;
    double seconds = 0;

    EH_EACH (job, jobs)
        EH_EACH (cell, (*job)->cells)
            EH_PUSH(study->pool, cells,
                    (foreseen){*cell, (*job)->goal ? (double)(*job)->goal : usual});

    int samples = EH_MIN(cells.count, MOST_SAMPLES);

    /* One cell from anywhere in each stretch: even steps could fall in with an axis of a grid. */
    for (int i = 0; i < samples; i++) {
        int first = i * cells.count / samples;
        int length = (i + 1) * cells.count / samples - first;
        double each = 0;

        if (!time_cell(cells.at[first + (int)(eh_splitmix(&chance) % (unsigned)length)].cell, plan,
                       &each, error))
            return false;
        for (int cell = first; cell < first + length; cell++) {
            double training =
                (double)eh_games_to_train(study->pool, cells.at[cell].cell, &trainings);

            games += cells.at[cell].games + training;
            seconds += seconds_of(cells.at[cell].cell, each, cells.at[cell].games, training);
        }
    }

    *forecast = (eh_forecast){.cells = cells.count,
                              .games = games,
                              .seconds = seconds / EH_MIN(plan->threads, eh_core_count()),
                              .at_most = plan->precision > 0 || study->outlook.count};
    return true;
}
