#include "studies/tune/rechecks.h"

#include "analysis/lineup.h"
#include "catalog/learners.h"
#include "core/words.h"
#include "studies/tune/race.h"

enum {
    FEWEST_SEARCHED_GAMES = 120,
    GAMES_OVER_SEARCHED = 50,
    SLOW_STEP_COST = 100,
    FEW_POWERS = 3,
};

/* In a slow game, the fewest games of a search would take longer than all of a short tuning; so
 * they would for the powers of a whole deck. */
static bool affords_search(const eh_cell *cell, uint64_t games)
{
    if (cell->powers.count > FEW_POWERS)
        return false;
    return cell->shape.step_cost < SLOW_STEP_COST ||
           games / GAMES_OVER_SEARCHED >= FEWEST_SEARCHED_GAMES;
}

static bool searches(const eh_cell *cell)
{
    for (int entry = 0; entry < cell->players; entry++)
        if (eh_searches(&cell->lineup[entry]))
            return true;
    return false;
}

static bool add_trial(eh_study *study, eh_recheck_role role, eh_recipe recipe, uint64_t games,
                      eh_rechecks *trials, eh_error *error)
{
    eh_pool *pool = study->pool;
    eh_recheck trial = {.role = role, .recipe = recipe, .games = games, .best = -1};

    trial.recipe.adaptations = EH_ADAPTATIONS;
    if (trials->count)
        trial.recipe.name = eh_format(pool, "baseline with %s", eh_join(pool, recipe.agents, ","));

    const eh_cell *cell = eh_cell_make(pool, &trial.recipe, error);

    if (!cell)
        return false;
    if (trials->count) {
        trial.games = (games + 3) / 4;
        if (searches(cell))
            trial.games =
                EH_MIN(trial.games, EH_MAX(games / GAMES_OVER_SEARCHED, FEWEST_SEARCHED_GAMES));
    }
    eh_job_add(pool, &trial.outlook, cell);
    trial.outlook.goal = 2 * trial.games;
    EH_PUSH(pool, *trials, trial);
    return true;
}

static bool add_rung(eh_study *study, int rungs, uint64_t games, eh_rechecks *trials,
                     eh_error *error)
{
    eh_recipe recipe = study->recipe;
    const eh_cell *cell = trials->at[0].outlook.cells.at[0];
    bool moved = false;

    recipe.agents = (eh_strings){0};
    for (int entry = 0; entry < study->recipe.agents.count; entry++) {
        const eh_player *player = &cell->lineup[entry];
        const char *other = eh_rung_from(study->pool, player, rungs, affords_search(cell, games));

        moved |= other != NULL;
        EH_PUSH(study->pool, recipe.agents, other ? other : player->text);
    }
    return !moved || add_trial(study, rungs < 0 ? EH_WEAKER_AGENTS : EH_STRONGER_AGENTS, recipe,
                               games, trials, error);
}

bool eh_rechecks_open(eh_study *study, uint64_t games, eh_rechecks *trials, eh_error *error)
{
    eh_pool *pool = study->pool;
    eh_changes named = ((const eh_tune_options *)study->plan->options)->rechecks;

    if (!add_trial(study, EH_NAMED_AGENTS, study->recipe, games, trials, error))
        return false;
    if (!named.count)
        return add_rung(study, -1, games, trials, error) &&
               add_rung(study, 1, games, trials, error);
    EH_EACH (lineup, named) {
        eh_recipe recipe = study->recipe;
        int players = trials->at[0].outlook.cells.at[0]->players;

        if (eh_same_name(lineup->value, "none"))
            return named.count == 1 ||
                   EH_REFUSE(error, "%s: give either none or line-ups, not both", lineup->place);
        if (!eh_read_lineup(pool, lineup->value, &recipe.agents, error))
            return EH_AT(error, "%s", lineup->place);
        /* Another line-up must not change how many play. */
        recipe.agents_place = lineup->place;
        recipe.changes = (eh_changes){0};
        if (recipe.agents.count > 1 || study->recipe.agents.count > 1)
            EH_PUSH(pool, recipe.changes,
                    (eh_change){"players", eh_format(pool, "%d", players), lineup->place});
        EH_EACH (change, study->recipe.changes)
            EH_PUSH(pool, recipe.changes, *change);
        if (!add_trial(study, EH_NAMED_AGENTS, recipe, games, trials, error))
            return false;
    }
    return true;
}

/* A line-up of several may not fit the winner's number of players; then the trial has no winner. */
static void set_up(eh_study *study, eh_recheck *trial, const eh_variant *winner, bool first)
{
    eh_pool *pool = study->pool;

    trial->job = eh_fresh_job(study, trial->games);
    eh_job_add(pool, trial->job, trial->outlook.cells.at[0]);
    if (!winner)
        return;

    eh_variant named = *winner;

    named.name =
        first ? "best" : eh_format(pool, "best with %s", eh_join(pool, trial->recipe.agents, ","));

    /* A change can break the old strategy, which brief practice does not mend. */
    eh_recipe recipe = trial->recipe;

    recipe.afresh = winner->changes.count > 0;

    const eh_cell *cell = eh_variant_cell(study->plan, &named, recipe, &(eh_error){0});

    if (cell)
        trial->best = eh_job_add(pool, trial->job, cell);
}

bool eh_rechecks_play(eh_study *study, eh_rechecks *trials, const eh_variant *winner,
                      eh_goals goals, eh_error *error)
{
    eh_pool *pool = study->pool;

    trials->count = winner ? trials->count : 1;
    EH_EACH (trial, *trials) {
        set_up(study, trial, winner, trial == trials->at);
        if (trial->best >= 0)
            eh_ask_farther(pool, goals, trial->job, 0, trial->best);
    }
    if (!eh_study_play(study, study->jobs.at, study->jobs.count, error))
        return false;
    EH_EACH (trial, *trials) {
        trial->before = eh_goals_read(pool, goals, trial->job, 0);
        trial->after = trial->best < 0 ? NULL : eh_goals_read(pool, goals, trial->job, trial->best);
    }
    return true;
}

eh_attainment eh_recheck_attainment(const eh_recheck *trial, eh_goals goals)
{
    if (trial->job->totals.games < 2)
        return EH_NOT_MEASURED;
    return eh_mostly_unfinished(trial->job, trial->best) ? EH_TOO_UNFINISHED
                                                         : eh_attainment_of(goals, trial->after);
}

static eh_recheck_verdict verdict_of(eh_pool *pool, const eh_recheck *trial,
                                     const eh_recheck *first, eh_goals goals)
{
    eh_attainment standing = eh_recheck_attainment(trial, goals);
    bool comparable = !eh_mostly_unfinished(trial->job, 0);
    bool helps = false;

    if (standing == EH_TOO_UNFINISHED)
        return EH_RECHECK_WITHHELD;
    for (int i = 0; comparable && i < goals.count; i++) {
        /* A goal that was traded away with the plan's own agents is no reversal. */
        if (eh_surely_farther(pool, &goals.at[i], trial->job, trial->best, 0) &&
            !eh_surely_farther(pool, &goals.at[i], first->job, first->best, 0))
            return EH_RECHECK_REVERSES;
        helps |= eh_surely_farther(pool, &goals.at[i], trial->job, 0, trial->best);
    }
    if (standing == EH_MET)
        return EH_RECHECK_HOLDS;
    if (helps)
        return EH_RECHECK_HELPS;
    return standing == EH_MISSED ? EH_RECHECK_MISSES : EH_RECHECK_UNDECIDED;
}

void eh_summarise_rechecks(eh_pool *pool, eh_rechecks trials, eh_goals goals,
                           eh_tune_result *result)
{
    for (const eh_recheck *trial = trials.at + 1; trial < trials.at + trials.count; trial++)
        if (trial->best >= 0 && trial->job->totals.games)
            EH_PUSH(pool, result->rechecks,
                    (eh_recheck_result){
                        trial->role, eh_lineup_of(pool, trial->job->cells.at[trial->best]),
                        trial->job->totals.games, eh_worst_readings(pool, goals, trial->before),
                        eh_worst_readings(pool, goals, trial->after),
                        eh_recheck_attainment(trial, goals),
                        verdict_of(pool, trial, trials.at, goals)});
}
