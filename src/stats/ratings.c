#include "stats/ratings.h"

#include "stats/distribution.h"

#include <math.h>

enum { MOST_STEPS = 500 };

static const double elo_unit = 400 / M_LN10;

/* Wins added to each side of each pairing. Over all pairings that is half a game for each free
 * rating, which keeps a clean sweep finite and removes most of the bias of few games. */
static double extra_wins(const eh_league *league)
{
    return 0.5 * (league->agents - 1) / league->count;
}

static double log_odds(const eh_ratings *ratings, const eh_pairing *pairing)
{
    return ratings->strengths[pairing->lone] - ratings->strengths[pairing->field] -
           log(ratings->league.players - 1);
}

double eh_rated_share(const eh_ratings *ratings, const eh_pairing *pairing)
{
    return 1 / (1 + exp(-log_odds(ratings, pairing)));
}

/* In place, by Gauss and Jordan. The matrix is positive definite, so it needs no pivoting. */
static void invert(double *matrix, int size)
{
    for (int pivot = 0; pivot < size; pivot++) {
        double scale = 1 / matrix[pivot * size + pivot];

        matrix[pivot * size + pivot] = 1;
        for (int column = 0; column < size; column++)
            matrix[pivot * size + column] *= scale;
        for (int row = 0; row < size; row++) {
            double factor = matrix[row * size + pivot];

            if (row == pivot)
                continue;
            matrix[row * size + pivot] = 0;
            for (int column = 0; column < size; column++)
                matrix[row * size + column] -= factor * matrix[pivot * size + column];
        }
    }
}

/* How far one more win in each pairing would move each strength: agents by pairings. */
static void find_influence(const eh_ratings *ratings, double *information, double *influence)
{
    const eh_league *league = &ratings->league;
    int size = league->agents;
    double games = (double)league->games + 2 * extra_wins(league);

    /* Only differences of strength count. A constant in every entry holds their mean at 0. */
    for (int i = 0; i < size * size; i++)
        information[i] = 1;
    for (const eh_pairing *each = league->pairings; each < league->pairings + league->count;
         each++) {
        double weight = games / (2 + 2 * cosh(log_odds(ratings, each)));

        information[each->lone * size + each->lone] += weight;
        information[each->field * size + each->field] += weight;
        information[each->lone * size + each->field] -= weight;
        information[each->field * size + each->lone] -= weight;
    }
    invert(information, size);
    for (int agent = 0; agent < size; agent++)
        for (int i = 0; i < league->count; i++)
            influence[agent * league->count + i] =
                information[agent * size + league->pairings[i].lone] -
                information[agent * size + league->pairings[i].field];
}

/* One step of Newton's method, kept short so that it cannot overshoot. Returns its full length. */
static double improve(eh_ratings *ratings, const double *influence, double *step)
{
    const eh_league *league = &ratings->league;
    double games = (double)league->games;
    double extra = extra_wins(league);
    double longest = 0;
    double mean = 0;

    for (int agent = 0; agent < league->agents; agent++) {
        step[agent] = 0;
        for (int i = 0; i < league->count; i++) {
            double odds = log_odds(ratings, &league->pairings[i]);
            double wins = games * league->pairings[i].share + extra;
            double losses = games * (1 - league->pairings[i].share) + extra;

            step[agent] += influence[agent * league->count + i] *
                           (wins / (1 + exp(odds)) - losses / (1 + exp(-odds)));
        }
        mean += step[agent] / league->agents;
    }
    for (int agent = 0; agent < league->agents; agent++)
        longest = fmax(longest, fabs(step[agent] - mean));
    for (int agent = 0; agent < league->agents; agent++)
        ratings->strengths[agent] += (step[agent] - mean) / fmax(1, 2 * longest);
    return longest;
}

/* Of two pairings' counts of wins, with the extra ones. */
static double wins_covariance(const eh_league *league, int i, int j)
{
    double games = (double)league->games;
    double extra = extra_wins(league);
    double share = league->pairings[i].share;
    double centre = (games * share + extra) / (games + 2 * extra);
    double seen = games * games * league->covariance[i * league->count + j];

    if (i != j)
        return isnan(seen) ? 0 : seen;
    return (isnan(seen) ? games / 4 : seen) + games * (share - centre) * (share - centre) +
           extra * (centre * centre + (1 - centre) * (1 - centre));
}

/* The sandwich estimate, which needs neither independent pairings nor a model that fits. */
static void find_covariance(eh_pool *pool, eh_ratings *ratings, const double *influence)
{
    const eh_league *league = &ratings->league;
    int size = league->agents;
    int count = league->count;
    double *half = eh_pool_take(pool, (size_t)size * (size_t)count, sizeof *half);

    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++)
            for (int a = 0; a < size; a++)
                half[a * count + j] += influence[a * count + i] * wins_covariance(league, i, j);
    for (int a = 0; a < size; a++)
        for (int b = 0; b < size; b++)
            for (int j = 0; j < count; j++)
                ratings->covariance[a * size + b] += half[a * count + j] * influence[b * count + j];
}

static void find_chains(eh_ratings *ratings)
{
    const eh_league *league = &ratings->league;
    int size = league->agents;
    bool *took = ratings->took;

    for (const eh_pairing *each = league->pairings; each < league->pairings + league->count;
         each++) {
        took[each->lone * size + each->field] |= each->share > 0;
        took[each->field * size + each->lone] |= each->share < 1;
    }
    for (int via = 0; via < size; via++)
        for (int a = 0; a < size; a++)
            for (int b = 0; b < size; b++)
                took[a * size + b] |= took[a * size + via] && took[via * size + b];
    for (int i = 0; i < size * size; i++)
        ratings->unbounded |= !took[i];
}

eh_ratings eh_ratings_fit(eh_pool *pool, eh_league league)
{
    int square = league.agents * league.agents;
    int entries = league.agents * league.count;
    eh_ratings ratings = {league, EH_NEW(pool, double, league.agents), EH_NEW(pool, double, square),
                          EH_NEW(pool, bool, square), false};
    double *information = EH_NEW(pool, double, square);
    double *influence = EH_NEW(pool, double, entries);
    double *step = EH_NEW(pool, double, league.agents);

    for (int steps = 0; steps < MOST_STEPS; steps++) {
        find_influence(&ratings, information, influence);
        if (improve(&ratings, influence, step) < 1e-11)
            break;
    }
    find_covariance(pool, &ratings, influence);
    find_chains(&ratings);
    return ratings;
}

static double covariance_of(const eh_ratings *ratings, int a, int b)
{
    return ratings->covariance[a * ratings->league.agents + b];
}

static eh_estimate in_elo(const eh_ratings *ratings, double strength, double variance, int pairings)
{
    double mean = strength * elo_unit;
    double se = sqrt(variance) * elo_unit;

    return (eh_estimate){mean,
                         se,
                         mean - EH_Z * se,
                         mean + EH_Z * se,
                         ratings->league.games * (uint64_t)pairings,
                         ratings->unbounded};
}

static int pairings_of(const eh_league *league, int a, int b)
{
    int count = 0;

    for (const eh_pairing *each = league->pairings; each < league->pairings + league->count; each++)
        count += each->lone == a || each->field == a || each->lone == b || each->field == b;
    return count;
}

eh_estimate eh_elo(const eh_ratings *ratings, int agent)
{
    return in_elo(ratings, ratings->strengths[agent], covariance_of(ratings, agent, agent),
                  pairings_of(&ratings->league, agent, agent));
}

eh_estimate eh_elo_limits(const eh_ratings *ratings, int agent)
{
    eh_estimate elo = eh_elo(ratings, agent);
    int size = ratings->league.agents;

    for (int other = 0; other < size; other++) {
        if (other != agent && !ratings->took[other * size + agent])
            elo.high = (double)INFINITY;
        if (other != agent && !ratings->took[agent * size + other])
            elo.low = -(double)INFINITY;
    }
    return elo;
}

eh_test eh_elo_gap(const eh_ratings *ratings, int agent, int other)
{
    eh_estimate gap =
        in_elo(ratings, ratings->strengths[agent] - ratings->strengths[other],
               covariance_of(ratings, agent, agent) + covariance_of(ratings, other, other) -
                   2 * covariance_of(ratings, agent, other),
               pairings_of(&ratings->league, agent, other));

    return (eh_test){gap, eh_normal_tails(gap.mean / gap.se), .margin = EH_ELO_MARGIN};
}
