#include "studies/audit/budget.h"

#include "analysis/lineup.h"
#include "learn/train.h"
#include "stats/distribution.h"
#include "studies/audit/cost.h"

#include <math.h>

const eh_effort_size eh_effort_sizes[] = {
    [EH_QUICK] = {60, 0.03, 4800, 24e3, EH_LOWER_RUNGS, 1, 8e3, 0.45, 0.6, 1},
    [EH_NORMAL] = {600, 0.01, 20e3, 600e3, EH_LOWER_RUNGS "," EH_FIRST_SEARCH, 2, 30e3, 0.35, 0.3,
                   0.55},
    [EH_THOROUGH] = {6000, 0.005, 100e3, 6e6, EH_LOWER_RUNGS "," EH_SEARCH, 3, 200e3, 0.35, 0.3,
                     0.5},
};

/* Of the cap: what each unit of a trial's weight may spend beyond the games that tell. */
static const double free_part = 0.0015;
/* Of the trials' seconds: for the fewest games of one that is not dropped for want of weight, for
 * those of one about the main agent, and for all such floors together. */
static const double trifle_part = 0.03;
static const double essential_part = 0.6;
static const double floors_part = 0.75;

/* Times fewer games tell: where a job compares cells on the same deals, and where a search only
 * gives a second opinion. */
enum { PAIRING_GAIN = 4, SECOND_OPINION = 5 };

double eh_games_for_seats(const eh_audit *audit, int players)
{
    /* A favoured seat's share is nearer a half than the fair one, and so less well known. */
    double share = fmin(0.5, 1.5 / players);

    return share * (1 - share) * pow(EH_Z / audit->effort->seat_width, 2) + EH_FEWEST_GAMES;
}

uint64_t eh_whole_rotations(const eh_cell *cell, double games)
{
    uint64_t players = (uint64_t)cell->players;

    return ((uint64_t)games + players - 1) / players * players;
}

typedef struct {
    const eh_audit *audit;
    eh_pool pool;
    eh_training_list paid;
} ledger;

/* NOLINTNEXTLINE(misc-no-recursion): as deep as models start from others */
static double pay_training(ledger *book, eh_training *training)
{
    if (!training || !training->cell)
        return 0;
    EH_EACH (paid, book->paid)
        if (*paid == training)
            return 0;
    EH_PUSH(&book->pool, book->paid, training);
    return pay_training(book, training->from) + pay_training(book, training->rival) +
           eh_training_cost(book->audit, training->cell, (double)training->games, training->brief);
}

static double pay_trainings(ledger *book, const eh_job *job)
{
    double seconds = 0;

    EH_EACH (cell, job->cells) {
        for (int entry = 0; entry < (*cell)->players; entry++) {
            const eh_learner *learner = eh_learner_of(&(*cell)->lineup[entry]);

            for (int run = 0; learner && run < learner->trainings.count; run++)
                seconds += pay_training(book, learner->trainings.at[run]);
        }
    }
    return seconds;
}

static double pay_all(ledger *book)
{
    double seconds = 0;

    EH_EACH (job, book->audit->study->jobs)
        if ((*job)->totals.games || (*job)->goal)
            seconds += pay_trainings(book, *job) +
                       (double)(*job)->totals.games * eh_job_cost(book->audit, *job);
    return seconds;
}

double eh_audit_spent(const eh_audit *audit)
{
    ledger book = {.audit = audit};
    double spent = audit->forgotten + pay_all(&book);

    eh_pool_free(&book.pool);
    return spent;
}

double eh_audit_left(const eh_audit *audit)
{
    return fmax(0, audit->seconds - eh_audit_spent(audit));
}

void eh_audit_forget(eh_audit *audit, eh_job *job)
{
    audit->forgotten += (double)job->totals.games * eh_job_cost(audit, job);
    eh_totals_free(&job->totals);
    job->goal = 0;
}

double eh_trainings_due(const eh_audit *audit, const eh_job *job)
{
    ledger book = {.audit = audit};

    pay_all(&book);

    double due = pay_trainings(&book, job);

    eh_pool_free(&book.pool);
    return due;
}

typedef struct {
    const eh_trial *trial;
    double cost, training;
    double played, floor, most; /* in games */
    bool dropped;
} claim;

typedef EH_LIST(claim) claims;

/* `rate` is the seconds that a weight of 1 gets. */
static double games_of(const claim *at, double rate)
{
    if (at->dropped)
        return at->played;
    return fmax(fmax(at->played, at->floor), fmin(at->most, rate * at->trial->weight / at->cost));
}

static double price_of(const claim *at, double games)
{
    return games > at->played ? (games - at->played) * at->cost + at->training : 0;
}

static double spent_at(claims all, double rate)
{
    double spent = 0;

    EH_EACH (at, all)
        spent += price_of(at, games_of(at, rate));
    return spent;
}

static double rate_for(claims all, double seconds)
{
    double low = 0;
    double high = 16 * seconds;

    for (int halving = 0; halving < 50; halving++) {
        double rate = (low + high) / 2;

        *(spent_at(all, rate) > seconds ? &high : &low) = rate;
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

static claim claim_of(const eh_audit *audit, const eh_trial *trial, double seconds)
{
    const eh_effort_size *effort = audit->effort;
    claim at = {trial, eh_trial_cost(audit, trial), eh_trainings_due(audit, trial->job),
                .played = (double)trial->job->totals.games};
    bool essential = trial->strength == audit->judge && trial->cell->players == audit->players;
    double telling = effort->telling * fmin(1, trial->weight / 2) /
                     (trial->job->cells.count > 1 ? PAIRING_GAIN : 1);

    if (!audit->judge->searches &&
        (trial->strength->searches || (trial->field && trial->field->searches)))
        telling = fmax(telling / SECOND_OPINION, EH_FEWEST_GAMES);
    at.most =
        fmin(trial->enough, fmax(telling, free_part * effort->seconds * trial->weight / at.cost));
    if (price_of(&at, EH_FEWEST_GAMES) <= (essential ? essential_part : trifle_part) * seconds)
        at.floor = fmin(EH_FEWEST_GAMES, trial->enough);
    return at;
}

/* The fewest games come first, in the order of the trials, and then the first calls. */
static claims claims_of(const eh_audit *audit, double seconds)
{
    claims all = {0};
    double left = seconds;

    EH_EACH (trial, audit->trials) {
        claim at = claim_of(audit, *trial, seconds);

        at.floor = price_of(&at, at.floor) <= left ? at.floor : 0;
        left -= price_of(&at, at.floor);
        EH_PUSH(audit->pool, all, at);
    }
    left -= (1 - floors_part) * seconds;
    EH_EACH (at, all) {
        double had = fmax(at->floor, at->played);
        double more = fmin(at->trial->first_call - had, left / at->cost);

        if (had >= EH_FEWEST_GAMES && more > 0) {
            at->floor = had + more;
            left -= more * at->cost;
        }
    }
    return all;
}

void eh_audit_size(eh_audit *audit, double seconds)
{
    claims all = claims_of(audit, seconds);
    double rate = rate_for(all, seconds);

    while (drop_one(all, rate))
        rate = rate_for(all, seconds);
    EH_EACH (at, all)
        at->trial->job->goal = eh_whole_rotations(at->trial->cell, games_of(at, rate));
}
