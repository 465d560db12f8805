/* How far from its goals a cell's games fall. */
#include "analysis/roles.h"
#include "core/words.h"
#include "stats/distribution.h"
#include "studies/tune/goal.h"

#include <math.h>

/* Of the seats or the sides. */
static eh_reading read_shares(eh_pool *pool, const eh_job *job, int index, int first, int count)
{
    eh_reading reading = {EH_NEW(pool, eh_estimate, count), .count = count};
    eh_term shares[EH_MAX_SIDES];

    for (int i = 0; i < count; i++)
        shares[i] = (eh_term){index, first + i};
    for (int i = 0; i < count; i++)
        reading.parts[i] = eh_above_average(job, shares, count, i).difference;
    /* The second of two is the mirror image of the first. */
    reading.count -= count == 2;
    return reading;
}

static eh_reading read_matchups(eh_pool *pool, const eh_job *job, int index)
{
    const eh_game *game = job->cells.at[index]->game;
    EH_LIST(eh_estimate) parts = {0};
    eh_strings names = {0};

    for (int role = 0; role < game->role_count; role++) {
        for (int other = 0; other < game->role_count; other++) {
            if (other == role || (other < role && job->cells.at[index]->players == 2))
                continue;
            EH_PUSH(pool, parts, eh_matchup_edge(job, index, role, other).difference);
            EH_PUSH(
                pool, names,
                eh_format(pool, "%s, in a game with %s,", game->roles[role], game->roles[other]));
        }
    }
    return (eh_reading){parts.at, parts.count, names.at, 0};
}

static eh_reading read_roles(eh_pool *pool, const eh_job *job, int index)
{
    const eh_game *game = job->cells.at[index]->game;
    eh_reading reading = {EH_NEW(pool, eh_estimate, game->role_count), .count = game->role_count,
                          .names = game->roles};

    for (int role = 0; role < game->role_count; role++)
        reading.parts[role] = eh_role_edge(job, index, role).difference;
    return reading;
}

static eh_estimate estimate_named(eh_measures all, const eh_job *job, const char *name)
{
    int found = eh_find(EH_NAMES(all.at, all.count), name);

    return found < 0 ? EH_NO_ESTIMATE : eh_measure_estimate(job, &all.at[found]);
}

/* The powers count as independent. They share their games, so the intervals are a little wide. */
static eh_reading read_cards(eh_pool *pool, const eh_goal *goal, const eh_job *job, eh_measures all)
{
    eh_strings cards = goal->cards;
    int count = cards.count;
    eh_reading reading = {EH_NEW(pool, eh_estimate, count), count, cards.at, 0};
    double variance = 0; /* of the average */

    for (int i = 0; i < count; i++) {
        eh_estimate power = reading.parts[i] =
            estimate_named(all, job, eh_figure_spelt(pool, eh_even_figure(goal, cards.at[i])).name);

        reading.level += power.mean / count;
        variance += pow(eh_half_width(power) / EH_Z / count, 2);
    }
    for (eh_estimate *part = reading.parts; part < reading.parts + count; part++)
        *part = eh_estimate_from(
            part->mean - reading.level,
            sqrt((1 - 2.0 / count) * pow(eh_half_width(*part) / EH_Z, 2) + variance), part->n);
    return reading;
}

eh_reading *eh_goals_read(eh_pool *pool, eh_goals goals, const eh_job *job, int index)
{
    eh_reading *readings = EH_NEW(pool, eh_reading, goals.count);
    const eh_cell *cell = job->cells.at[index];
    eh_pool scratch = {0};
    eh_measures all = eh_measures_of(&scratch, job, index);

    for (int i = 0; i < goals.count; i++) {
        switch (eh_kind_of_goal(&goals.at[i])) {
        case EH_SEATS_GOAL:
            readings[i] = read_shares(pool, job, index, cell->figures.seat_shares, cell->players);
            break;
        case EH_SIDES_GOAL:
            readings[i] =
                read_shares(pool, job, index, cell->figures.sides, cell->game->side_count);
            break;
        case EH_MATCHUPS_GOAL:
            readings[i] = read_matchups(pool, job, index);
            break;
        case EH_ROLES_GOAL:
            readings[i] = read_roles(pool, job, index);
            break;
        case EH_CARDS_GOAL:
            readings[i] = read_cards(pool, &goals.at[i], job, all);
            break;
        case EH_FIGURE_GOAL:
            readings[i] = (eh_reading){EH_NEW(pool, eh_estimate, 1), .count = 1};
            readings[i].parts[0] = estimate_named(all, job, goals.at[i].figure);
        }
    }
    eh_pool_free(&scratch);
    return readings;
}

static bool defined(eh_estimate estimate)
{
    return isfinite(eh_half_width(estimate));
}

static eh_attainment standing_of(const eh_goal *goal, eh_estimate estimate)
{
    eh_side side = eh_side_of(estimate, goal->range.low, goal->range.high);

    if (!defined(estimate))
        return EH_PROBABLY_MISSED;
    if (side == EH_SIDE_WITHIN)
        return EH_MET;
    if (estimate.mean >= goal->range.low && estimate.mean <= goal->range.high)
        return EH_PROBABLY_MET;
    return side == EH_SIDE_UNSURE ? EH_PROBABLY_MISSED : EH_MISSED;
}

eh_attainment eh_attainment_of(eh_goals goals, const eh_reading *readings)
{
    eh_attainment worst = EH_MET;

    for (int i = 0; i < goals.count; i++)
        for (int part = 0; part < readings[i].count; part++)
            worst = EH_MAX(worst, standing_of(&goals.at[i], readings[i].parts[part]));
    return worst;
}

/* How far a stretch of the estimate's interval lies beyond the goal: its far end for z above 0,
 * else its near end. Below 0 if that is within the goal's range. */
static double beyond(const eh_goal *goal, eh_estimate estimate, double z)
{
    double low = isnan(goal->value) ? goal->range.low : goal->value;
    double high = isnan(goal->value) ? goal->range.high : goal->value;
    double down = estimate.mean - fabs(z) / EH_Z * (estimate.mean - estimate.low);
    double up = estimate.mean + fabs(z) / EH_Z * (estimate.high - estimate.mean);

    if (!defined(estimate))
        return (double)INFINITY;
    return z > 0 ? fmax(low - down, up - high) : fmax(low - up, down - high);
}

double eh_miss(eh_goals goals, const eh_reading *readings, double z)
{
    double squares = 0;

    for (int i = 0; i < goals.count; i++) {
        for (int part = 0; part < readings[i].count; part++) {
            double miss =
                fmax(0, beyond(&goals.at[i], readings[i].parts[part], z)) / goals.at[i].margin;

            squares += miss * miss;
        }
    }
    return sqrt(squares);
}

int eh_worst_part(const eh_goal *goal, const eh_reading *reading)
{
    int worst = 0;

    for (int part = 1; part < reading->count; part++)
        if (beyond(goal, reading->parts[part], 0) > beyond(goal, reading->parts[worst], 0))
            worst = part;
    return worst;
}

eh_goal_readings eh_worst_readings(eh_pool *pool, eh_goals goals, const eh_reading *readings)
{
    eh_goal_readings list = {0};

    for (int i = 0; i < goals.count; i++) {
        int part = eh_worst_part(&goals.at[i], &readings[i]);
        eh_goal_kind kind = eh_kind_of_goal(&goals.at[i]);
        const char *name = readings[i].names ? readings[i].names[part] : NULL;

        EH_PUSH(pool, list,
                (eh_goal_reading){goals.at[i].figure, readings[i].parts[part],
                                  eh_attainment_of(eh_one_goal(goals, i), &readings[i]),
                                  kind == EH_ROLES_GOAL ? name : NULL,
                                  kind == EH_CARDS_GOAL ? name : NULL,
                                  kind == EH_SEATS_GOAL ? part + 1 : 0});
    }
    return list;
}
