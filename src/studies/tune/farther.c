/* Whether one cell of a job is surely farther from a goal than another, game by game. */
#include "stats/distribution.h"
#include "studies/tune/goal.h"

#include <math.h>

enum { ALL_PARTS = -1 }; /* to list the terms, whatever their weights */

/* A weighted sum of figures. */
typedef struct {
    eh_term terms[2 * (EH_MAX_PLAYERS + EH_MAX_MANY_ROLES)];
    double weights[2 * (EH_MAX_PLAYERS + EH_MAX_MANY_ROLES)];
    int count;
} sum;

static void add_term(sum *to, eh_term term, double weight)
{
    to->terms[to->count] = term;
    to->weights[to->count++] = weight;
}

/* Adds `sign` times one part of the cell's reading. */
static void add_part(sum *to, const eh_goal *goal, const eh_job *job, int index, int part, int sign)
{
    const eh_cell *cell = job->cells.at[index];
    eh_pool pool = {0};
    const eh_measure *measure =
        eh_kind_of_goal(goal) ? NULL : eh_find_measure(&pool, job, index, goal->figure, NULL);

    for (int seat = 0; eh_kind_of_goal(goal) && seat < cell->players; seat++)
        add_term(to, (eh_term){index, cell->figures.seat_shares + seat},
                 sign * ((seat == part && eh_kind_of_goal(goal) != EH_ROLES_GOAL) -
                         1.0 / cell->players));
    for (int role = 0; eh_kind_of_goal(goal) == EH_ROLES_GOAL && role < cell->game->role_count;
         role++)
        if (role == part || part == ALL_PARTS)
            add_term(to, (eh_term){index, cell->figures.role_shares + role}, sign);
    for (int i = 0; measure && i < measure->term_count; i++)
        add_term(to, measure->terms[i], i ? -sign : sign);
    eh_pool_free(&pool);
}

void eh_ask_farther(eh_pool *pool, eh_goals goals, eh_job *job, int index, int other)
{
    EH_EACH (goal, goals) {
        sum both = {0};

        add_part(&both, goal, job, index, ALL_PARTS, 1);
        add_part(&both, goal, job, other, ALL_PARTS, 1);
        eh_ask_pairs(pool, job, both.terms, both.count);
    }
}

/* Below 0 if the mean is not beyond the goal on that side: 1 above, or -1 below. */
static double excess(const eh_goal *goal, double mean, int side)
{
    double end = side > 0 ? goal->range.high : goal->range.low;

    return side * (mean - (isnan(goal->value) ? end : goal->value));
}

/* The worst part of the one must lie beyond every part of the other, on whichever side that is. */
bool eh_surely_farther(eh_pool *pool, eh_goal *goal, const eh_job *job, int index, int other)
{
    eh_goals one = {goal, 1, 1};
    eh_reading own = *eh_goals_read(pool, one, job, index);
    eh_reading rival = *eh_goals_read(pool, one, job, other);

    if (eh_kind_of_goal(goal) == EH_CARDS_GOAL)
        return eh_miss(one, &own, -1) > eh_miss(one, &rival, 1);
    if (eh_attainment_of(one, &own) == EH_MET || eh_miss(one, &own, -EH_Z) == 0)
        return false;

    int worst = eh_worst_part(goal, &own);
    double mean = own.parts[worst].mean;
    int own_side = excess(goal, mean, 1) > excess(goal, mean, -1) ? 1 : -1;

    for (int i = 0; i < 2 * rival.count; i++) {
        int side = i % 2 ? 1 : -1;
        double lead = excess(goal, mean, own_side) - excess(goal, rival.parts[i / 2].mean, side);
        sum gap = {0};

        add_part(&gap, goal, job, index, worst, own_side);
        add_part(&gap, goal, job, other, i / 2, -side);

        double se = eh_contrast_se(job, gap.terms, gap.weights, gap.count);

        eh_test test = eh_test_across_runs(job, (eh_sum){gap.terms, gap.weights, gap.count},
                                           eh_test_of_means(lead, se, own.parts[worst].n));

        if (!(test.difference.low > 0))
            return false;
    }
    return true;
}
