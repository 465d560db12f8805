/* How many games a study plays. */
#include "engine/role_rotation.h"
#include "harness/shard.h"
#include "stats/distribution.h"

#include <math.h>

enum {
    USUAL_RANDOM_GAMES = 100000,
    USUAL_SKILLED_GAMES = 10000,
    LOOK_STEP = 120, /* a whole number of seatings for up to five players */
};

/* The count of games at which to look next, in a schedule that never changes. */
static uint64_t next_look(uint64_t games)
{
    uint64_t look = LOOK_STEP;

    while (look <= games)
        look += (look / LOOK_STEP / 8 + 1) * LOOK_STEP;
    return look;
}

double eh_widest_share(eh_study *study, const eh_job *job)
{
    double widest = 0;

    (void)study;
    for (int index = 0; index < job->cells.count; index++) {
        const eh_figures *at = &job->cells.at[index]->figures;

        for (int column = at->seat_shares; column < at->seat_scores; column++)
            if (!eh_column_is_idle(job->cells.at[index], column))
                widest =
                    fmax(widest, eh_half_width(eh_term_estimate(job, (eh_term){index, column})));
    }
    return widest;
}

static uint64_t usual_games(const eh_study *study)
{
    EH_EACH (job, study->jobs)
        EH_EACH (cell, (*job)->cells)
            if (!(*cell)->all_random)
                return USUAL_SKILLED_GAMES;
    return USUAL_RANDOM_GAMES;
}

double eh_most_games(const eh_study *study)
{
    const eh_plan *plan = study->plan;
    double variance = 0.25; /* of a share near a half */

    if (plan->precision == 0)
        return (double)(plan->games ? plan->games : usual_games(study));
    EH_EACH (job, study->jobs)
        EH_EACH (pair, (*job)->pairs)
            if (pair->x.cell != pair->y.cell)
                variance = 0.5; /* of a difference, if pairing gains nothing */
    return (double)next_look((uint64_t)(variance * pow(EH_Z / plan->precision, 2)));
}

/* The spread between trainings does not shrink with more games. */
static bool has_enough_for_runs(eh_study *study, const eh_job *job)
{
    bool enough = eh_job_has_runs(job) && (double)job->goal >= eh_most_games(study);

    if (enough)
        EH_PUSH(study->pool, study->plan->notes,
                "That precision was not reached, since the learner's trainings differ by more. "
                "More games would not help; more runs would, as in learner:runs=10.");
    return enough;
}

bool eh_study_play_all(eh_study *study, double (*widest)(eh_study *, const eh_job *),
                       eh_error *error)
{
    const eh_plan *plan = study->plan;
    uint64_t games = plan->games ? plan->games : usual_games(study);

    EH_EACH (job, study->jobs)
        (*job)->goal =
            plan->precision > 0 ? next_look(0) : eh_shard_range(plan->shard, games).count;
    for (bool more = true; more;) {
        if (!eh_study_play(study, study->jobs.at, study->jobs.count, error))
            return false;
        more = false;
        EH_EACH (job, study->jobs) {
            if ((*job)->totals.games > (*job)->goal) {
                /* It was resumed, and no look before these games was precise enough. */
                (*job)->goal = next_look((*job)->totals.games - 1);
                more = true;
            } else if (plan->precision > 0 && !study->interrupted &&
                       widest(study, *job) > plan->precision && !has_enough_for_runs(study, *job)) {
                (*job)->goal = next_look((*job)->goal);
                more = true;
            }
        }
    }
    return true;
}
