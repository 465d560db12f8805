/* Which candidates enter the race: all of them, or generations bred from the best so far. */
#include "studies/tune/race.h"

#include <evenhand/random.h>
#include <math.h>
#include <string.h>

enum {
    PARENTS = 4,
    FEWEST_GENERATIONS = 4,
    MOST_GENERATIONS = 24,
    BROOD = 24,       /* a smaller one finds little, so generations are fewer instead */
    LAPS_A_CHILD = 3, /* what a child costs on average, with the later laps of the best */
    TRIES_A_CHILD = 20,
};

typedef struct {
    eh_race *race;
    const eh_space *space;
    eh_rng rng;
    int *picks;
    eh_candidates field;
} nursery;

static uint64_t first_lap(const eh_race *race)
{
    return EH_MIN(EH_FIRST_LAP, race->most_games) * (uint64_t)race->cost;
}

static bool race_all(eh_race *race, eh_error *error)
{
    const eh_space *space = &race->space;
    int *picks = EH_NEW(race->study->pool, int, space->axes.count);
    eh_candidates field = {0};

    for (int point = 0; point < (int)space->size; point++) {
        for (int axis = space->axes.count - 1, rest = point; axis >= 0; axis--) {
            picks[axis] = rest % space->dimensions[axis].count;
            rest /= space->dimensions[axis].count;
        }
        EH_PUSH(race->study->pool, field, eh_race_enter(race, picks));
    }
    return eh_race_run(race, field, race->budget - race->spent, error);
}

static int below(nursery *at, int count)
{
    return eh_rng_below(&at->rng, count);
}

static void start_from(nursery *at, const int *picks)
{
    memcpy(at->picks, picks, (size_t)at->space->axes.count * sizeof *picks);
}

static void admit(nursery *at, eh_candidate *candidate)
{
    EH_EACH (each, at->field)
        if (*each == candidate)
            return;
    if (candidate->fate == EH_ACCEPTED)
        EH_PUSH(at->race->study->pool, at->field, candidate);
}

static void admit_child(nursery *at)
{
    if (at->race->all.count < EH_MOST_CANDIDATES)
        admit(at, eh_race_enter(at->race, at->picks));
}

/* Steps of every length, the short ones most often. */
static void step(nursery *at, int axis)
{
    const eh_dimension *dimension = &at->space->dimensions[axis];
    int doublings = 0;

    if (!dimension->ordered) {
        at->picks[axis] = below(at, dimension->count);
        return;
    }
    while (1 << doublings < dimension->count)
        doublings++;

    int reach = 1 << below(at, doublings + 1);
    int length = 1 + below(at, reach);
    int pick = at->picks[axis] + (below(at, 2) ? length : -length);

    at->picks[axis] = EH_MAX(0, EH_MIN(pick, dimension->count - 1));
}

static void take_steps(nursery *at)
{
    do
        step(at, below(at, at->space->axes.count));
    while (below(at, 5) < 2);
}

/* Half lie a few changes from the baseline, and half anywhere. */
static void scatter(nursery *at)
{
    start_from(at, at->space->home);
    if (below(at, 2)) {
        take_steps(at);
        return;
    }
    for (int axis = 0; axis < at->space->axes.count; axis++)
        at->picks[axis] = below(at, at->space->dimensions[axis].count);
}

static void cross(nursery *at, const int *other)
{
    for (int axis = 0; axis < at->space->axes.count; axis++)
        if (below(at, 2))
            at->picks[axis] = other[axis];
}

/* Along the line through two candidates: between them, or as far again beyond the first. */
static void follow(nursery *at, const int *other)
{
    bool between = below(at, 2);

    for (int axis = 0; axis < at->space->axes.count; axis++) {
        const eh_dimension *dimension = &at->space->dimensions[axis];
        int gap = other[axis] - at->picks[axis];
        int pick = at->picks[axis] + (between ? gap / 2 : -gap);

        if (dimension->ordered)
            at->picks[axis] = EH_MAX(0, EH_MIN(pick, dimension->count - 1));
    }
}

/* Takes back some changes, and perhaps makes up for that with one that stays. */
static void simplify(nursery *at)
{
    const int *home = at->space->home;
    int axes = at->space->axes.count;
    int odds = 2 + below(at, 3);

    for (int axis = 0; axis < axes; axis++)
        if (!below(at, odds))
            at->picks[axis] = home[axis];
    if (below(at, 3) == 0)
        return;
    for (int tries = 0; tries < 4 * axes; tries++) {
        int axis = below(at, axes);

        if (at->picks[axis] != home[axis]) {
            step(at, axis);
            return;
        }
    }
}

/* The baseline with a single change. */
static void start_afresh(nursery *at)
{
    int axis = below(at, at->space->axes.count);

    start_from(at, at->space->home);
    at->picks[axis] = below(at, at->space->dimensions[axis].count);
}

static void breed(nursery *at, eh_candidates parents)
{
    int first = below(at, 2) ? 0 : below(at, parents.count);
    const int *other = parents.at[below(at, parents.count)]->picks;
    /* Once the goals are in reach, a smaller change is all that is left to find. */
    bool near = eh_miss(at->race->goals, parents.at[0]->readings, -1) == 0;
    int way = below(at, near ? 12 : 8);

    start_from(at, parents.at[first]->picks);
    if (way < 4)
        take_steps(at);
    else if (way == 4)
        cross(at, other);
    else if (way == 5)
        follow(at, below(at, 3) ? other : at->space->home);
    else if (way % 2)
        start_afresh(at);
    else
        simplify(at);
}

/* The best so far, and the winner with each of its changes taken back in turn. */
static void admit_elders(nursery *at, eh_candidates parents, int most)
{
    EH_EACH (parent, parents)
        admit(at, *parent);

    int axes = at->space->axes.count;
    int first = below(at, axes);

    for (int i = 0; parents.count && i < axes && at->field.count < most; i++) {
        int axis = (first + i) % axes;

        start_from(at, parents.at[0]->picks);
        at->picks[axis] = at->space->home[axis];
        admit_child(at);
    }
}

/* The nearer the leader is to the goals, the more games it takes to see that a child is nearer. */
static double games_to_judge(const eh_race *race, eh_candidates parents)
{
    double games = (double)EH_MIN(EH_FIRST_LAP, race->most_games);

    for (int goal = 0; parents.count && goal < race->goals.count; goal++) {
        const eh_candidate *leader = parents.at[0];
        double gain =
            fmax(1, eh_miss(race->goals, leader->readings, 0) / 2) * race->goals.at[goal].margin;
        double noise = leader->readings[goal].parts[0].se / gain;

        games = fmax(games, (double)leader->games * noise * noise / 2);
    }
    return games * race->cost;
}

static void fill_field(nursery *at, uint64_t allowance, int most, bool last)
{
    eh_candidates parents = eh_race_ranking(at->race);
    double room = (double)allowance / games_to_judge(at->race, parents) / LAPS_A_CHILD;
    int children = (int)fmin(fmax(last ? room / 4 : room, BROOD), most);
    int known = at->race->all.count;
    uint64_t affordable = allowance / first_lap(at->race) / LAPS_A_CHILD;

    children = (int)EH_MAX(PARENTS, EH_MIN((uint64_t)children, affordable));
    parents.count = EH_MIN(parents.count, last ? 2 * PARENTS : PARENTS);
    at->field = (eh_candidates){0};
    admit_elders(at, parents, last ? children : children / 3);
    start_from(at, at->space->home);
    admit_child(at);
    for (int tries = 0, born = 0; tries < children * TRIES_A_CHILD && born < children; tries++) {
        if (parents.count)
            breed(at, parents);
        else
            scatter(at);
        admit_child(at);
        born = 0;
        EH_EACH (each, at->field)
            born += (*each)->order >= known;
    }
}

bool eh_search(eh_race *race, eh_error *error)
{
    uint64_t lap = first_lap(race);

    if (race->space.size <= EH_MOST_CANDIDATES &&
        3 * race->space.size * (double)lap <= (double)(race->budget - race->spent))
        return race_all(race, error);

    nursery at = {.race = race,
                  .space = &race->space,
                  .rng = eh_rng_from(race->study->plan->seed),
                  .picks = EH_NEW(race->study->pool, int, race->space.axes.count)};
    uint64_t births = EH_MIN(race->budget / lap / LAPS_A_CHILD, EH_MOST_CANDIDATES);
    int generations = EH_MAX(FEWEST_GENERATIONS, EH_MIN((int)births / BROOD, MOST_GENERATIONS));

    for (int left = generations; left > 0 && !race->study->interrupted; left--) {
        /* A third of the budget is kept for the last race, which must tell near equals apart. */
        uint64_t rest = race->budget - race->spent;
        uint64_t allowance =
            left == 1 ? rest : (rest - EH_MIN(rest, race->budget / 3)) / (uint64_t)(left - 1);

        fill_field(&at, allowance, EH_MOST_CANDIDATES / generations, left == 1);
        if (!eh_race_run(race, at.field, allowance, error))
            return false;
    }
    race->ran_out = race->all.count < race->space.size;
    return true;
}
