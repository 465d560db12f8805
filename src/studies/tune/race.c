#include "studies/tune/race.h"

#include "stats/distribution.h"

#include <evenhand/random.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LAST_FEW = 3 };

/* In standard errors on each side: how far apart two candidates must be for one to drop out, and
 * how near to count as equals at the end. */
static const double surely = 2.2;
static const double equally = 1;

static void reject(eh_candidate *candidate, eh_fate fate, const char *reason)
{
    candidate->fate = fate;
    candidate->reason = reason;
}

static void build(eh_race *race, eh_candidate *candidate)
{
    eh_study *study = race->study;
    eh_pool *pool = study->pool;
    eh_variant point = eh_point_variant(pool, &race->space, candidate->picks);
    eh_error error = {0};
    const eh_cell *cell = eh_variant_cell(study->plan, &point, race->recipe, &error);

    if (!cell) {
        const char *name = eh_format(pool, "%.200s: ", point.name);
        const char *named = strstr(error.message, name);

        reject(candidate, EH_INVALID, eh_copy(pool, named ? named + strlen(name) : error.message));
        return;
    }
    race->recipe.like = race->recipe.like ? race->recipe.like : cell;
    candidate->job.seed = race->seed;
    eh_job_add(pool, &candidate->job, cell);

    const char *lacking = eh_goal_lacking(race->goals, &candidate->job);

    if (lacking)
        reject(candidate, EH_UNMEASURED, eh_format(pool, "it has no figure %s", lacking));
}

eh_candidate *eh_race_enter(eh_race *race, const int *picks)
{
    eh_pool *pool = race->study->pool;
    size_t bytes = (size_t)race->space.axes.count * sizeof *picks;

    EH_EACH (known, race->all)
        if (memcmp((*known)->picks, picks, bytes) == 0)
            return *known;

    eh_candidate *candidate = EH_NEW(pool, eh_candidate, 1);

    candidate->picks = eh_point_copy(pool, &race->space, picks);
    candidate->size = eh_change_size(&race->space, picks);
    candidate->order = race->all.count;
    build(race, candidate);
    EH_PUSH(pool, race->all, candidate);
    return candidate;
}

static double miss_of(const eh_race *race, const eh_candidate *candidate, double z)
{
    return eh_miss(race->goals, candidate->readings, z);
}

static int by_key(const void *first, const void *second)
{
    const eh_candidate *a = *(eh_candidate *const *)first;
    const eh_candidate *b = *(eh_candidate *const *)second;

    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->size != b->size ? (a->size < b->size ? -1 : 1) : a->order - b->order;
}

static void sort_by_miss(const eh_race *race, eh_candidates field, double z)
{
    EH_EACH (each, field)
        (*each)->key = miss_of(race, *each, z);
    if (field.count)
        qsort((void *)field.at, (size_t)field.count, sizeof(eh_candidate *), by_key);
}

static void take_stock(eh_race *race, eh_candidate *candidate)
{
    const eh_job *job = &candidate->job;
    eh_estimate unfinished =
        eh_term_estimate(job, (eh_term){0, job->cells.at[0]->figures.unfinished});

    candidate->games = job->totals.games;
    candidate->readings = eh_goals_read(race->study->pool, race->goals, job, 0);
    candidate->often_unfinished = unfinished.mean > EH_MOST_UNFINISHED;
    if (unfinished.low > EH_MOST_UNFINISHED ||
        (candidate->often_unfinished && job->totals.games >= race->most_games))
        reject(candidate, EH_ENDLESS,
               eh_format(race->study->pool, "%.0f%% of its games did not finish",
                         100 * unfinished.mean));
}

static uint64_t cost_of(const eh_candidate *candidate, uint64_t games)
{
    uint64_t played = candidate->games;

    return games > played && candidate->fate == EH_ACCEPTED
               ? (games - played) * (uint64_t)candidate->job.cells.count
               : 0;
}

uint64_t eh_lap_cost(eh_candidates field, uint64_t games)
{
    uint64_t cost = 0;

    EH_EACH (each, field)
        cost += cost_of(*each, games);
    return cost;
}

static void play_alone(eh_race *race, eh_candidate *candidate)
{
    eh_error fault = {0};

    if (!eh_study_play(race->study, (eh_job *[]){&candidate->job}, 1, &fault))
        reject(candidate, EH_INVALID, eh_copy(race->study->pool, fault.message));
}

bool eh_race_play(eh_race *race, eh_candidates field, uint64_t games, eh_error *error)
{
    EH_LIST(eh_job *) jobs = {0};

    EH_EACH (each, field) {
        if (!cost_of(*each, games))
            continue;
        (*each)->job.goal = games;
        if (!race->forgiving)
            EH_PUSH(race->study->pool, jobs, &(*each)->job);
        else if (!race->study->interrupted)
            play_alone(race, *each);
    }
    if (jobs.count && !eh_study_play(race->study, jobs.at, jobs.count, error))
        return false;
    EH_EACH (each, field) {
        if ((*each)->fate == EH_ACCEPTED && (*each)->job.totals.games > (*each)->games) {
            race->spent += cost_of(*each, (*each)->job.totals.games);
            take_stock(race, *each);
        }
    }
    return true;
}

eh_job *eh_fresh_job(eh_study *study, uint64_t games)
{
    eh_job *job = eh_study_job(study);
    uint64_t state = ~study->plan->seed;

    job->seed = eh_splitmix(&state);
    job->goal = games;
    return job;
}

static void drop_rejected(eh_candidates *field)
{
    int kept = 0;

    EH_EACH (each, *field)
        if ((*each)->fate == EH_ACCEPTED)
            field->at[kept++] = *each;
    field->count = kept;
}

/* Drops whoever is surely farther from the goals than another, or changes more than one that
 * surely leaves nothing to improve. */
static void drop_beaten(const eh_race *race, eh_candidates *field)
{
    double nearest = (double)INFINITY;
    double smallest = (double)INFINITY;
    int kept = 0;

    EH_EACH (each, *field) {
        double miss = (*each)->often_unfinished ? (double)INFINITY : miss_of(race, *each, surely);

        nearest = fmin(nearest, miss);
        if (miss == 0)
            smallest = fmin(smallest, (*each)->size);
    }
    EH_EACH (each, *field)
        if (miss_of(race, *each, -surely) <= nearest && (*each)->size <= smallest)
            field->at[kept++] = *each;
    field->count = kept;
}

/* Half the places go to the safest, and half to the smallest changes that may be as good. */
static void keep_best(const eh_race *race, eh_candidates *field, int places)
{
    int safest = (places + 1) / 2;

    if (field->count <= places)
        return;
    sort_by_miss(race, *field, EH_Z);
    sort_by_miss(race, (eh_candidates){field->at + safest, field->count - safest, 0}, -equally);
    field->count = places;
}

/* How many of the field can play the lap to `games` and leave enough for the laps after it. */
static int places_for(const eh_race *race, eh_candidates field, uint64_t games, uint64_t left)
{
    uint64_t each = (games - games / 2) * (uint64_t)race->cost;
    int laps = 1;

    for (uint64_t later = games; later < race->most_games; later *= 2)
        laps++;
    for (int places = field.count; places > LAST_FEW; places--) {
        int halvings = (int)ceil(log2((double)places / LAST_FEW));

        if ((uint64_t)places * each * (uint64_t)EH_MIN(laps, halvings + 1) <= left)
            return places;
    }
    return LAST_FEW;
}

bool eh_race_run(eh_race *race, eh_candidates field, uint64_t allowance, eh_error *error)
{
    uint64_t end = race->spent + allowance;
    uint64_t games = EH_MIN(EH_FIRST_LAP, race->most_games);

    drop_rejected(&field);
    while (field.count && eh_lap_cost(field, games) > allowance)
        field.count--;
    while (field.count) {
        if (!eh_race_play(race, field, games, error))
            return false;
        drop_rejected(&field);
        race->finalists = field;
        if (race->study->interrupted)
            break;
        drop_beaten(race, &field);
        race->finalists = field;

        uint64_t left = end - race->spent;
        uint64_t next = EH_MIN(2 * games, race->most_games);

        if (next == games || (field.count == 1 && !field.at[0]->often_unfinished))
            break;
        keep_best(race, &field, places_for(race, field, next, left));
        while (next > games && eh_lap_cost(field, next) > left)
            next -= EH_MIN(next - games, EH_MAX(EH_FIRST_LAP, games / 8));
        if (next == games)
            break;
        games = next;
    }
    return true;
}

bool eh_has_played(const eh_candidate *candidate)
{
    return candidate->fate == EH_ACCEPTED && candidate->games && !candidate->often_unfinished;
}

/* Of those that cannot be told from the nearest: the surest to meet the goals, and among those
 * the smallest change. */
static eh_candidate *winner_of(const eh_race *race, eh_candidates field)
{
    double nearest = (double)INFINITY;
    eh_candidate *winner = NULL;

    EH_EACH (each, field)
        if (eh_has_played(*each))
            nearest = fmin(nearest, miss_of(race, *each, equally));
    EH_EACH (each, field) {
        if (!eh_has_played(*each) || miss_of(race, *each, -equally) > nearest)
            continue;
        (*each)->key = eh_attainment_of(race->goals, (*each)->readings);
        if (!winner || by_key((void *)each, (void *)&winner) < 0)
            winner = *each;
    }
    return winner;
}

eh_candidates eh_race_ranking(eh_race *race)
{
    eh_pool *pool = race->study->pool;
    eh_candidate *winner = winner_of(race, race->finalists);
    eh_candidates ranking = {0};

    winner = winner ? winner : winner_of(race, race->all);
    if (!winner)
        return ranking;
    EH_PUSH(pool, ranking, winner);
    EH_EACH (each, race->all)
        if (eh_has_played(*each) && *each != winner)
            EH_PUSH(pool, ranking, *each);
    sort_by_miss(race, (eh_candidates){ranking.at + 1, ranking.count - 1, 0}, EH_Z);
    return ranking;
}

void eh_race_close(eh_race *race)
{
    EH_EACH (each, race->all)
        eh_totals_free(&(*each)->job.totals);
}
