#include "studies/audit/forcing.h"

#include "studies/audit/budget.h"
#include "studies/audit/cost.h"

#include <math.h>

enum {
    FEWEST_IN_A_HEAT = 60,
    FINALISTS = 3,
    HEAT_PART = 16, /* of the games that tell */
    FINAL_GAMES = 4 /* times those of a heat */
};

static const eh_cell *forced_cell(eh_audit *audit, eh_forcing forcing)
{
    const eh_cell *usual = forcing.table->cell;
    const char *field = forcing.table->strength->agent;
    const char *lone = forcing.pattern
                           ? eh_format(audit->pool, "%s:%s=%s", forcing.agent,
                                       eh_restriction_names[forcing.kind], forcing.pattern)
                           : forcing.agent;
    eh_recipe recipe = eh_audit_recipe(audit, usual->players, lone,
                                       eh_audit_one_side(audit, usual->players) ? lone : field);

    if (recipe.agents.count == 1)
        recipe.name = eh_format(audit->pool, "%s in every seat", lone);
    if (forcing.seat != EH_EVERY_SEAT) {
        recipe.fixed_seats = true;
        recipe.agents.at[0] = field;
        recipe.agents.at[forcing.seat] = lone;
        recipe.name =
            eh_format(audit->pool, "%s in seat %d of %d", lone, forcing.seat + 1, usual->players);
    }
    recipe.repertoire = forcing.known;

    eh_cell *cell = eh_cell_make(audit->pool, &recipe, &(eh_error){0});

    for (int entry = 0; cell && entry < cell->players; entry++)
        if (cell->lineup[entry].learns)
            cell->lineup[entry].shared = usual->lineup[0].shared;
    return cell;
}

eh_estimate eh_forced_share(const eh_trial *trial, int seat)
{
    return eh_trial_figure(trial, trial->cell->figures.agent_shares + EH_MAX(seat, 0));
}

bool eh_try_forcing(eh_audit *audit, eh_forcing forcing, double games, double seconds,
                    eh_trial **trial, eh_error *error)
{
    const eh_cell *cell = audit->study->interrupted ? NULL : forced_cell(audit, forcing);

    *trial = NULL;
    games = cell ? fmin(games, seconds / eh_cell_cost(audit, cell)) : 0;
    if (games < EH_FEWEST_GAMES)
        return true;

    eh_trial *played = eh_audit_trial(audit, cell, forcing.table->strength, 0);

    played->job->seed++;
    if (!eh_trial_play(audit, played, games, error))
        return false;
    *trial = eh_trial_has_winners(played) ? played : NULL;
    return true;
}

typedef struct {
    eh_trial trial;
    int place; /* among the patterns */
} runner;

typedef EH_LIST(runner) runners;

static double share_of(const runner *at, int seat)
{
    return at->trial.job->totals.games ? eh_forced_share(&at->trial, seat).mean : 0;
}

/* The best come first; of equals, the one that was first. */
static bool play_heat(eh_audit *audit, runners some, int seat, double games, eh_error *error)
{
    EH_EACH (at, some)
        if (!eh_trial_play(audit, &at->trial, games, error))
            return false;
    for (int i = 1; i < some.count; i++) {
        for (runner *at = &some.at[i]; at > some.at && share_of(at, seat) > share_of(at - 1, seat);
             at--) {
            runner ahead = at[-1];

            at[-1] = *at;
            *at = ahead;
        }
    }
    return true;
}

bool eh_race_forcings(eh_audit *audit, eh_forcing forcing, eh_strings patterns, double seconds,
                      int *best, int *tried, eh_error *error)
{
    double games = seconds / eh_trial_cost(audit, forcing.table);
    int final = FINALISTS * (FINAL_GAMES - 1);
    runners all = {0};

    for (int i = 0; i < patterns.count && (all.count + 1) * FEWEST_IN_A_HEAT <= games; i++) {
        forcing.pattern = patterns.at[i];

        const eh_cell *cell = forced_cell(audit, forcing);
        eh_job *job = cell ? eh_study_job(audit->study) : NULL;

        if (cell)
            EH_PUSH(
                audit->pool, all,
                (runner){{.job = job, .index = eh_job_add(audit->pool, job, cell), .cell = cell},
                         i});
    }

    double heat = fmax(FEWEST_IN_A_HEAT,
                       fmin(audit->effort->telling / HEAT_PART, games / (all.count + final)));
    runners finalists = {all.at, EH_MIN(all.count, FINALISTS), 0};
    double rest = (games - heat * all.count) / FINALISTS;

    if (!play_heat(audit, all, forcing.seat, heat, error) ||
        (all.count > 1 &&
         !play_heat(audit, finalists, forcing.seat, fmin(FINAL_GAMES * heat, heat + rest), error)))
        return false;
    *best = all.count && !audit->study->interrupted ? all.at->place : -1;
    if (tried)
        *tried = all.count;
    EH_EACH (at, all)
        eh_audit_forget(audit, at->trial.job);
    return true;
}
