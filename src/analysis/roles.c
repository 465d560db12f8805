#include "analysis/roles.h"

#include "analysis/cycle.h"
#include "analysis/measure.h"
#include "core/words.h"
#include "engine/role_rotation.h"

#include <stdlib.h>

double eh_fair_share(const eh_job *job, int index)
{
    const eh_cell *cell = job->cells.at[index];
    double sum = 0;

    for (int seat = 0; seat < cell->players; seat++)
        sum += eh_term_estimate(job, (eh_term){index, cell->figures.seat_shares + seat}).mean;
    return sum / cell->players;
}

/* The role's share and then each seat's. Returns how many. */
static int terms_of(const eh_job *job, int index, int role, eh_term *terms, double *weights)
{
    const eh_cell *cell = job->cells.at[index];

    terms[0] = (eh_term){index, cell->figures.role_shares + role};
    weights[0] = 1;
    for (int seat = 0; seat < cell->players; seat++) {
        terms[1 + seat] = (eh_term){index, cell->figures.seat_shares + seat};
        weights[1 + seat] = -1.0 / cell->players;
    }
    return 1 + cell->players;
}

void eh_ask_roles(eh_pool *pool, eh_job *job, int index)
{
    eh_term terms[1 + EH_MAX_PLAYERS];
    double weights[1 + EH_MAX_PLAYERS];

    for (int role = 0; role < job->cells.at[index]->game->role_count; role++)
        eh_ask_pairs(pool, job, terms, terms_of(job, index, role, terms, weights));
}

eh_test eh_role_edge(const eh_job *job, int index, int role)
{
    eh_term terms[1 + EH_MAX_PLAYERS];
    double weights[1 + EH_MAX_PLAYERS];
    int count = terms_of(job, index, role, terms, weights);
    eh_estimate share = eh_term_estimate(job, terms[0]);

    return eh_test_of_sum(job, (eh_sum){terms, weights, count},
                          share.mean - eh_fair_share(job, index), share.n, 1);
}

/* Match-ups are not tallied by run, so each is taken to vary between runs as its role does. */
eh_estimate eh_matchup_share(const eh_job *job, int index, int role, int other)
{
    const eh_cell *cell = job->cells.at[index];
    const eh_moments *games = &job->totals.cells[index].moments[eh_matchup_at(cell, role, other)];
    eh_term own = {index, cell->figures.role_shares + role};

    return eh_across_runs(job, (eh_sum){&own, (double[]){1}, 1}, eh_share_estimate(games, EH_WIN),
                          0, 1);
}

eh_test eh_matchup_edge(const eh_job *job, int index, int role, int other)
{
    eh_estimate share = eh_matchup_share(job, index, role, other);

    eh_term own = {index, job->cells.at[index]->figures.role_shares + role};

    return eh_test_across_runs(
        job, (eh_sum){&own, (double[]){1}, 1},
        eh_test_of_shares(share.mean - eh_fair_share(job, index), share.se, share.n, 1));
}

/* Half of what one role wins more than the other where both play. Their errors are added, which is
 * exact for two players and cautious for more. */
static eh_test role_lead(const eh_job *job, int index, int role, int other)
{
    eh_estimate own = eh_matchup_share(job, index, role, other);
    eh_estimate its = eh_matchup_share(job, index, other, role);
    eh_term share = {index, job->cells.at[index]->figures.role_shares + role};

    return eh_test_across_runs(
        job, (eh_sum){&share, (double[]){1}, 1},
        eh_test_of_shares((own.mean - its.mean) / 2, (own.se + its.se) / 2, own.n, 0.5));
}

const eh_cycle *eh_role_cycle(eh_pool *pool, const eh_job *job, int index)
{
    const eh_cell *cell = job->cells.at[index];
    const eh_game *game = cell->game;
    eh_strings names = {0};
    eh_meetings meetings = {0};

    if (game->cooperative || game->role_count <= cell->players || eh_mostly_unfinished(job, index))
        return NULL;
    for (int role = 0; role < game->role_count; role++) {
        EH_PUSH(pool, names, game->roles[role]);
        for (int other = 0; other < role; other++)
            if (eh_matchup_share(job, index, role, other).n)
                EH_PUSH(pool, meetings,
                        (eh_meeting){role, other, role_lead(job, index, role, other)});
    }
    return eh_cycle_among(pool, names, meetings, NULL);
}

void eh_judge_standings(const eh_job *job, int index, eh_standing *standings, int count)
{
    eh_test **family = eh_allocate((size_t)count, sizeof(eh_test *));

    for (int i = 0; i < count; i++)
        family[i] = &standings[i].test;
    eh_judge(family, count);
    for (int i = 0; eh_mostly_unfinished(job, index) && i < count; i++)
        family[i]->verdict = EH_WITHHELD;
    free((void *)family);
}

void eh_summarise_roles(eh_pool *pool, const eh_job *job, int index, eh_cell_result *summary)
{
    const eh_cell *cell = job->cells.at[index];
    const char *const *names = cell->game->roles;
    eh_standings *standings = &summary->fairness.roles;
    eh_strings fixed = {0};

    for (int entry = 0; cell->fixed_roles && entry < cell->players; entry++)
        EH_PUSH(pool, fixed, eh_escaped(pool, names[cell->lineup[entry].role]));
    summary->setup.roles = fixed.count ? eh_join(pool, fixed, ",") : EH_ROLES_ROTATE;
    EH_RESERVE(pool, summary->matchups, 0);
    for (int role = 0; role < cell->game->role_count; role++) {
        if (!eh_role_plays(cell, role))
            continue;
        EH_PUSH(pool, *standings, (eh_standing){names[role], eh_role_edge(job, index, role)});
        for (int other = 0; cell->players > 1 && other < cell->game->role_count; other++)
            if (other != role && eh_role_plays(cell, other))
                EH_PUSH(pool, summary->matchups,
                        (eh_matchup){names[role], names[other],
                                     eh_matchup_share(job, index, role, other)});
    }
    eh_judge_standings(job, index, standings->at, standings->count);
    summary->cycle = eh_role_cycle(pool, job, index);
}
