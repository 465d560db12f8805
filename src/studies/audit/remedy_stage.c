/* Sizes the races of a search for a remedy, and keeps its account of seconds. */
#include "core/hash.h"
#include "studies/audit/cost.h"
#include "studies/audit/remedy.h"

#include <math.h>

enum { LEAST_ADAPTING = 32, MOST_ADAPTING = 1000 };

static const double adapting_part = 0.5; /* of a look */
static const double drags_above = 2.5;   /* times the baseline's length */

double eh_case_games(const eh_case *at, double part)
{
    return pow(0.5 / (part * at->goal.margin), 2);
}

/* One for the rules, and one for each side of each worth. */
static int adaptations_of(const eh_cell *cell)
{
    int count = 1;

    EH_EACH (power, cell->powers)
        count += 2 * (power->kind == EH_CARD_WORTH);
    return cell->lineup->learns ? count : 0;
}

eh_stage *eh_stage_open(eh_case *at, eh_recipe recipe, eh_goals goals, double seconds, double games)
{
    eh_study *study = at->audit->study;
    eh_stage *stage = EH_NEW(at->pool, eh_stage, 1);
    const eh_cell *cell = eh_cell_make(at->pool, &recipe, &(eh_error){0});
    eh_job like = {0};

    EH_PUSH(at->pool, at->stages, stage);
    if (!cell)
        return stage;
    eh_job_add(at->pool, &like, cell);

    double practice = adaptations_of(cell) * eh_training_cost(at->audit, cell, MOST_ADAPTING, true);
    double part = practice > 0 ? fmin(1, adapting_part * seconds / practice) : 1;

    if (!recipe.adapting_games)
        recipe.adapting_games = EH_MAX(LEAST_ADAPTING, (uint64_t)(part * MOST_ADAPTING));
    stage->training = practice * (double)recipe.adapting_games / MOST_ADAPTING;
    stage->game = eh_job_cost(at->audit, &like);
    games = fmin(fmax(games, 2 * EH_FEWEST_GAMES), (seconds - stage->training) / stage->game);
    stage->games = games < EH_FEWEST_GAMES ? 0 : (uint64_t)games / EH_PILOT * EH_PILOT;
    stage->turns = cell->players == at->table->cell->players
                       ? eh_trial_figure(at->table, at->table->cell->figures.turns).mean
                       : 0;
    stage->race = (eh_race){.study = study,
                            .recipe = recipe,
                            .seed = eh_hash(study->plan->seed, (uint64_t)at->stages.count),
                            .space = at->space,
                            .goals = goals,
                            .most_games = stage->games,
                            .forgiving = true};
    return stage;
}

static double turns_of(const eh_candidate *candidate)
{
    return eh_term_estimate(&candidate->job,
                            (eh_term){0, candidate->job.cells.at[0]->figures.turns})
        .mean;
}

static double stretch_of(const eh_stage *stage, const eh_candidate *candidate)
{
    return candidate->games && stage->turns > 0 ? fmax(1, turns_of(candidate) / stage->turns) : 1;
}

static double price_of(const eh_stage *stage, const eh_candidate *candidate, uint64_t games)
{
    return (double)(games - EH_MIN(games, candidate->games)) * stage->game +
           (candidate->games ? 0 : stage->training);
}

static void allow_for_bar(const eh_case *at, eh_candidate *candidate)
{
    const eh_card_verdict *bar = at->bar;
    const eh_measure *measure =
        eh_find_measure(at->pool, &candidate->job, 0, eh_leading_figure(at->pool, bar).name, NULL);
    double was = eh_card_measure_of(bar, eh_leading_measure(bar)).mean;

    if (!measure || isnan(was))
        return;

    eh_estimate now = eh_measure_estimate(&candidate->job, measure);
    double scale = at->figure.kind == EH_TOTAL_POWER ? (double)at->card->copies / bar->copies : 1;
    eh_estimate own = *eh_case_read(at, candidate)->parts;

    *candidate->readings->parts = eh_estimate_from(
        own.mean - scale * (now.mean - was), sqrt(own.se * own.se + pow(scale * now.se, 2)), own.n);
}

const eh_reading *eh_case_read(const eh_case *at, const eh_candidate *candidate)
{
    eh_goal goal = at->goal;

    return eh_goals_read(at->pool, (eh_goals){&goal, 1, 1}, &candidate->job, 0);
}

eh_candidate *eh_stage_look(eh_case *at, eh_stage *stage, const int *picks, uint64_t games)
{
    at->short_of_time |= !games;
    if (!games)
        return NULL;

    eh_candidate *candidate = eh_race_enter(&stage->race, picks);

    /* A few games come first, since a change may make them far longer. */
    for (int lap = 0; lap < 2 && candidate->fate == EH_ACCEPTED; lap++) {
        uint64_t goal = lap ? games : EH_PILOT;
        double price = price_of(stage, candidate, goal);

        if (stretch_of(stage, candidate) > drags_above)
            return NULL;
        if (price > 0 && price_of(stage, candidate, games) * stretch_of(stage, candidate) >
                             at->seconds - at->reserve) {
            at->short_of_time = true;
            return NULL;
        }
        eh_race_play(&stage->race, (eh_candidates){&candidate, 1, 1}, goal, &(eh_error){0});
        at->seconds -= price * stretch_of(stage, candidate);
    }
    if (!eh_has_played(candidate) || at->audit->study->interrupted)
        return NULL;
    if (at->bar && stage->race.goals.at == &at->goal)
        allow_for_bar(at, candidate);
    return candidate;
}
