/* Finds the smallest change of rules and cards that meets the goals. */
#include "catalog/learners.h"
#include "core/number.h"
#include "core/words.h"
#include "plan/new_sheets.h"
#include "stats/distribution.h"
#include "studies/tune/command.h"
#include "studies/tune/even.h"
#include "studies/tune/rechecks.h"
#include "studies/tune/report.h"

#include <math.h>
#include <string.h>

enum {
    USUAL_RANDOM_BUDGET = 5000000,
    USUAL_SKILLED_BUDGET = 500000,
    USUAL_STEP_COST = 10, /* a game that is dearer than this gets fewer games in proportion */
    MOST_SHRINKING = 50,
    BUDGET_OVER_TRIAL = 10, /* where the budget sets the games of the main trial */
    BUDGET_OVER_GAMES = 30, /* where those games set the budget */
    FEWEST_LAPS = 4,
    USUAL_DECK = 10, /* cells; a deck that takes more gets more games in proportion */
};

typedef struct {
    eh_race race;
    eh_rechecks trials;
    eh_candidates ranking;
    eh_job outlook; /* the race, as if every candidate were the baseline */
    uint64_t budget;
    eh_own_sheets sheets;
    eh_keeper keeper; /* of a deck that is evened */
    eh_held_cards held;
} study_state;

static bool has_exact_games(const eh_plan *plan)
{
    return plan->games || plan->precision > 0;
}

static uint64_t usual_budget(const eh_cell *cell)
{
    uint64_t games = cell->all_random ? USUAL_RANDOM_BUDGET : USUAL_SKILLED_BUDGET;
    int step_cost =
        EH_MIN(EH_MAX(cell->shape.step_cost, USUAL_STEP_COST), MOST_SHRINKING * USUAL_STEP_COST);

    return games * USUAL_STEP_COST / (uint64_t)step_cost;
}

static bool share_budget(eh_study *study, study_state *own, const eh_cell *baseline,
                         eh_error *error)
{
    const eh_plan *plan = study->plan;
    eh_race *race = &own->race;
    uint64_t cost = (uint64_t)race->cost;
    uint64_t games = has_exact_games(plan) ? (uint64_t)eh_most_games(study) : 0;
    uint64_t trials = 0;
    bool evens = eh_even_goal(race->goals);

    own->budget = ((const eh_tune_options *)plan->options)->budget;
    if (!own->budget && games)
        own->budget = BUDGET_OVER_GAMES * games * cost;
    if (!own->budget)
        own->budget =
            usual_budget(baseline) * (evens ? EH_MAX(cost, USUAL_DECK) : USUAL_DECK) / USUAL_DECK;
    if (!games)
        games = EH_MAX(2, own->budget / BUDGET_OVER_TRIAL / cost);
    if (!eh_rechecks_open(study, games, &own->trials, error))
        return false;
    EH_EACH (trial, own->trials)
        trials += trial->outlook.goal * (uint64_t)trial->outlook.cells.count;
    trials += evens ? 2 * games : 0;

    int laps = evens ? eh_even_looks(&race->space) : FEWEST_LAPS;
    uint64_t least = trials + (uint64_t)laps * EH_MIN(games, EH_FIRST_LAP) * cost;

    if (own->budget < least)
        return EH_REFUSE(error,
                         "a budget of %s games is too small: measuring the winner takes %s; give "
                         "--budget %s or more, or fewer --games",
                         eh_grouped(study->pool, own->budget), eh_grouped(study->pool, trials),
                         eh_grouped(study->pool, least));
    race->most_games = games;
    race->budget = own->budget - trials;
    return true;
}

static bool open_space(eh_study *study, study_state *own, const eh_cell *baseline, eh_error *error)
{
    eh_axes vary = ((const eh_tune_options *)study->plan->options)->vary;

    if (!vary.count)
        return EH_REFUSE(error, "there is nothing to tune; add --vary KEY=LOW..HIGH or --vary "
                                "KEY=A,B,C, with a key that `evenhand describe` lists");
    return eh_space_open(study, vary, baseline, &own->race.space, error) &&
           (!baseline->deck.count ||
            eh_own_sheets_read(study->pool, &study->recipe, &own->sheets, error));
}

static bool open_race(eh_study *study, study_state *own, eh_error *error)
{
    eh_pool *pool = study->pool;
    eh_race *race = &own->race;
    eh_recipe plain = study->recipe;
    eh_cell *baseline = eh_cell_make(pool, &plain, error);
    eh_goal even = {0};

    if (!baseline || !open_space(study, own, baseline, error))
        return false;
    if (baseline->deck.count &&
        eh_find(EH_NAMES(plain.wanted.at, plain.wanted.count), EH_EVEN_CARDS) >= 0 &&
        (!eh_cards_to_even(pool, &study->recipe, &race->space, &even, error) ||
         !(baseline = eh_cell_make(pool, &study->recipe, error))))
        return false;
    baseline->name = "candidates";
    eh_job_add(pool, &own->outlook, baseline);
    race->study = study;
    race->recipe = study->recipe;
    race->seed = study->plan->seed;
    race->cost = own->outlook.cells.count;
    if (!eh_goals_open(study, &own->outlook, even, &race->goals, error) ||
        !share_budget(study, own, baseline, error))
        return false;
    if (even.cards.count)
        eh_keeper_open(&own->keeper, race, plain, baseline);
    return true;
}

static bool prepare(eh_study *study, eh_error *error)
{
    eh_pool *pool = study->pool;
    study_state *own = study->own = EH_NEW(pool, study_state, 1);
    eh_race *race = &own->race;
    bool exact = has_exact_games(study->plan);

    EH_EACH (goal, ((const eh_tune_options *)study->plan->options)->goals)
        eh_study_want(study, goal->subject);
    /* A race needs no honest intervals, so one adaptation serves each candidate. */
    eh_recipe_departs(pool, &study->recipe, 1);
    if (!open_race(study, own, error))
        return false;
    own->outlook.goal =
        (uint64_t)fmin((double)race->budget / race->cost,
                       exact ? race->space.size * (double)race->most_games : (double)INFINITY);
    EH_PUSH(pool, study->outlook, &own->outlook);
    EH_EACH (trial, own->trials)
        EH_PUSH(pool, study->outlook, &trial->outlook);

    /* An expectation is of the winner, which is not known yet. */
    eh_measures measures = eh_measures_of(pool, &own->outlook, 0);

    EH_EACH (measure, measures)
        EH_PUSH(pool, study->own_figures,
                (eh_own_figure){measure->id.name, measure->share, EH_NO_ESTIMATE, false});
    return true;
}

/* What the race left of the budget goes to a winner that may yet fall on either side of a goal.
 * That is settled before its fresh games, so their intervals stay true. */
static void spend_the_rest(const eh_plan *plan, study_state *own)
{
    const eh_race *race = &own->race;
    const eh_reading *readings = own->ranking.at[0]->readings;

    if (!has_exact_games(plan) && eh_attainment_of(race->goals, readings) != EH_MISSED &&
        eh_miss(race->goals, readings, 2 * EH_Z) > 0)
        own->trials.at[0].games += (race->budget - race->spent) / 2 / (uint64_t)race->cost;
}

static bool play(eh_study *study, eh_error *error)
{
    study_state *own = study->own;
    eh_race *race = &own->race;
    eh_variant winner = {0};
    bool searched = eh_even_goal(race->goals) ? eh_even_out(race, &own->keeper, &own->held, error)
                                              : eh_search(race, error);

    eh_race_close(race);
    eh_keeper_close(&own->keeper);
    if (!searched)
        return false;
    own->ranking = eh_race_ranking(race);
    if (own->ranking.count) {
        winner = eh_point_variant(study->pool, &race->space, own->ranking.at[0]->picks);
        eh_keeper_retry(&own->keeper, &winner, race->most_games);
        spend_the_rest(study->plan, own);
    }
    return eh_rechecks_play(study, &own->trials, own->ranking.count ? &winner : NULL, race->goals,
                            error);
}

static const eh_tuned_winner *add_winner(eh_study *study, const study_state *own)
{
    const eh_recheck *trial = own->trials.at;
    const eh_race *race = &own->race;
    const int *picks = own->ranking.at[0]->picks;
    const eh_cell_result *cell = eh_result_add_cell(study, trial->job, trial->best);
    eh_pool *pool = study->pool;
    eh_tuned_winner *winner = EH_NEW(pool, eh_tuned_winner, 1);

    EH_EACH (figure, study->own_figures) {
        const eh_measure *measure =
            eh_find_measure(study->pool, trial->job, trial->best, figure->name, NULL);

        if (measure) {
            figure->estimate = eh_measure_estimate(trial->job, measure);
            figure->withheld = eh_measure_withheld(trial->job, measure);
        }
    }
    *winner = (eh_tuned_winner){.settings = eh_point_settings(pool, &race->space, picks, false),
                                .changes = eh_point_settings(pool, &race->space, picks, true),
                                .flags = eh_point_flags(pool, &race->space, picks),
                                .seed = trial->job->seed,
                                .figures = cell->figures,
                                .goals = eh_worst_readings(pool, race->goals, trial->after),
                                .standing = eh_recheck_attainment(trial, race->goals),
                                .skill = eh_keeper_skill(&own->keeper),
                                .held = own->held};

    eh_new_sheets sheets =
        winner->changes.count && !study->interrupted
            ? eh_new_sheets_for(pool, &own->sheets, trial->job->cells.at[trial->best])
            : (eh_new_sheets){0};

    EH_EACH (sheet, sheets) {
        EH_PUSH(pool, winner->sheets, sheet->name);
        EH_PUSH(pool, study->files, (eh_made_file){sheet->name, sheet->text, strlen(sheet->text)});
    }
    return winner;
}

static void conclude(eh_study *study)
{
    const study_state *own = study->own;
    const eh_race *race = &own->race;
    eh_tune_result *result = study->result->own;

    eh_strings keys = {0};

    EH_EACH (axis, race->space.axes)
        EH_PUSH(study->pool, keys, axis->key);

    eh_cell_result *baseline = eh_result_add_cell(study, own->trials.at->job, 0);
    eh_strings idle = eh_unread_among(study->pool, own->trials.at->job, 0, keys);

    EH_EACH (key, idle)
        EH_PUSH(study->pool, baseline->unread, *key);
    result->goals = race->goals;
    result->baseline.goals = eh_worst_readings(study->pool, race->goals, own->trials.at->before);
    result->best = own->ranking.count ? add_winner(study, own) : NULL;
    eh_summarise_rechecks(study->pool, own->trials, race->goals, result);
    eh_summarise_race(race, own->ranking, result);
    result->search.budget = own->budget;
    result->search.spent = race->spent;
    EH_EACH (job, study->jobs)
        result->search.spent += (*job)->totals.games * (uint64_t)(*job)->cells.count;
}

const eh_study_kind eh_tune_study = {
    .command = &eh_tune_command,
    .prepare = prepare,
    .play = play,
    .conclude = conclude,
    .addition = &eh_tune_addition,
    .reporter = &eh_tune_reporter,
};
