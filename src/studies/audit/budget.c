#include "studies/audit/budget.h"

#include "analysis/lineup.h"
#include "stats/distribution.h"
#include "studies/audit/cost.h"

#include <math.h>

const eh_effort_size eh_effort_sizes[] = {
    [EH_QUICK] = {5, 0.03, 24e3, EH_LOWER_RUNGS},
    [EH_NORMAL] = {110, 0.01, 600e3, EH_LOWER_RUNGS "," EH_FIRST_SEARCH},
    [EH_THOROUGH] = {1100, 0.005, 6e6, EH_LOWER_RUNGS "," EH_SEARCH},
};

enum {
    FIRST_PILOT = 2,
    FULL_PILOT = 60,
    USUAL_STRETCH = 3,        /* of the budget, for a slow game */
    MOST_STRETCH = 5,         /* where its seats need that */
    STEP_COST_A_STRETCH = 25, /* a game of 100 times the usual cost gets all of it */
};

/* As parts of the budget. */
static const double pilot_part = 0.003; /* for one table */
static const double trifle_part = 0.02; /* for the fewest games of a trial that is never dropped */
static const double dearest_guess = 0.25;   /* for one game, which is then not even tried */
static const double first_call_part = 0.75; /* for all first calls together */

double eh_games_for_seats(const eh_audit *audit, int players)
{
    /* A favoured seat's share is nearer a half than the fair one, and so less well known. */
    double share = fmin(0.5, 1.5 / players);

    return share * (1 - share) * pow(EH_Z / audit->effort->seat_width, 2) + EH_FEWEST_GAMES;
}

static double budget_of(const eh_audit *audit)
{
    double stretch = (double)audit->main->cell->shape.step_cost / STEP_COST_A_STRETCH;

    return audit->effort->seconds * fmax(1, fmin(stretch, USUAL_STRETCH));
}

static bool play(eh_audit *audit, eh_error *error)
{
    eh_study *study = audit->study;

    return study->interrupted || eh_study_play(study, study->jobs.at, study->jobs.count, error);
}

/* A few games at each table, which count towards its totals. */
static bool play_pilot(eh_audit *audit, eh_error *error)
{
    double budget = budget_of(audit);

    EH_EACH (table, audit->tables)
        (*table)->job->goal = (*table)->strength->searches ? 0 : FIRST_PILOT;
    if (!play(audit, error))
        return false;
    EH_EACH (table, audit->tables)
        if ((*table)->strength->searches &&
            (*table == audit->main || eh_trial_cost(audit, *table) < dearest_guess * budget))
            (*table)->job->goal = FIRST_PILOT;
    if (!play(audit, error))
        return false;
    EH_EACH (table, audit->tables) {
        double games = fmin(FULL_PILOT, pilot_part * budget / eh_trial_cost(audit, *table));

        (*table)->job->goal = EH_MAX((*table)->job->goal, (uint64_t)games);
    }
    return play(audit, error);
}

typedef struct {
    const eh_trial *trial;
    double cost, floor;
    bool dropped;
} claim;

typedef EH_LIST(claim) claims;

/* `rate` is the seconds that a weight of 1 gets. */
static double games_of(const claim *at, double rate)
{
    if (at->dropped)
        return 0;
    return fmax(at->floor, fmin(at->trial->enough, rate * at->trial->weight / at->cost));
}

static double rate_for(claims all, double budget)
{
    double low = 0;
    double high = 8 * budget;

    for (int halving = 0; halving < 50; halving++) {
        double rate = (low + high) / 2;
        double spent = 0;

        EH_EACH (at, all)
            spent += at->dropped ? 0 : games_of(at, rate) * at->cost;
        *(spent > budget ? &high : &low) = rate;
    }
    return low;
}

/* Gives up the trial that falls furthest short of the fewest games, if any does. */
static bool drop_one(claims all, double rate)
{
    claim *worst = NULL;

    EH_EACH (at, all)
        if (!at->dropped && games_of(at, rate) < (worst ? games_of(worst, rate) : EH_FEWEST_GAMES))
            worst = at;
    if (worst)
        worst->dropped = true;
    return worst;
}

static claims claims_of(const eh_audit *audit, double *budget)
{
    claims all = {0};
    double called = 0;

    EH_EACH (trial, audit->trials) {
        double cost = eh_trial_cost(audit, *trial);

        EH_PUSH(audit->pool, all, (claim){*trial, cost, (*trial)->first_call, isinf(cost)});
        called += isinf(cost) ? 0 : cost * (*trial)->first_call;
    }
    *budget = fmin(fmax(*budget, called / first_call_part), MOST_STRETCH * audit->effort->seconds);
    EH_EACH (at, all) {
        if (called > first_call_part * *budget)
            at->floor *= first_call_part * *budget / called;
        if (at->trial == audit->main || at->cost * EH_FEWEST_GAMES < trifle_part * *budget)
            at->floor = fmax(at->floor, EH_FEWEST_GAMES);
    }
    return all;
}

bool eh_audit_size(eh_audit *audit, eh_error *error)
{
    if (!play_pilot(audit, error))
        return false;

    double budget = budget_of(audit);
    claims all = claims_of(audit, &budget);
    double rate = rate_for(all, budget);

    while (drop_one(all, rate))
        rate = rate_for(all, budget);
    EH_EACH (at, all) {
        eh_job *job = at->trial->job;
        uint64_t games = (uint64_t)games_of(at, rate);
        uint64_t players = (uint64_t)at->trial->cell->players;

        /* Every agent gets every seat equally often. */
        job->goal = EH_MAX(job->goal, (games + players - 1) / players * players);
    }
    return true;
}
