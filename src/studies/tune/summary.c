/* What the result document says about the race. */
#include "studies/tune/race.h"

enum { MOST_LISTED = 10, MOST_PROFILES = 6, MOST_POINTS = 250 };

static eh_search_result search_of(const eh_race *race)
{
    eh_pool *pool = race->study->pool;
    eh_search_result search = {.size = race->space.size, .games = race->spent};

    EH_EACH (each, race->all)
        search.tried += (*each)->games || (*each)->fate != EH_ACCEPTED;
    for (eh_fate fate = EH_INVALID; fate < EH_FATES; fate++)
        EH_EACH (each, race->all)
            if ((*each)->fate == fate && !search.rejected.by_fate[fate]++)
                EH_PUSH(pool, search.examples,
                        (eh_rejected_example){
                            fate, eh_point_settings(pool, &race->space, (*each)->picks, true),
                            (*each)->reason});
    return search;
}

static bool differ_only_on(int axis, int axes, const int *a, const int *b)
{
    for (int i = 0; i < axes; i++)
        if (i != axis && a[i] != b[i])
            return false;
    return true;
}

static eh_profile profile_along(const eh_race *race, eh_candidates ranking, int axis)
{
    const eh_dimension *dimension = &race->space.dimensions[axis];
    const eh_candidate **line = EH_NEW(race->study->pool, const eh_candidate *, dimension->count);
    eh_profile profile = {.key = dimension->knob.key};
    int count = 0;

    EH_EACH (each, ranking) {
        if (count < MOST_POINTS &&
            differ_only_on(axis, race->space.axes.count, (*each)->picks, ranking.at[0]->picks)) {
            line[(*each)->picks[axis]] = *each;
            count++;
        }
    }
    for (int pick = 0; pick < dimension->count; pick++)
        if (line[pick])
            EH_PUSH(race->study->pool, profile.points,
                    (eh_profile_point){
                        eh_scalar_of(&dimension->knob.setting, &dimension->choices[pick].value),
                        line[pick]->games,
                        eh_worst_readings(race->study->pool, race->goals, line[pick]->readings)});
    return profile;
}

void eh_summarise_race(const eh_race *race, eh_candidates ranking, eh_tune_result *result)
{
    eh_pool *pool = race->study->pool;

    result->search = search_of(race);
    result->search.ran_out = race->ran_out;
    for (int i = 1; i < ranking.count; i++)
        result->search.ran_out |=
            eh_attainment_of(race->goals, ranking.at[i]->readings) != EH_MISSED;
    for (int i = 0; i < EH_MIN(ranking.count, MOST_LISTED); i++) {
        const eh_candidate *each = ranking.at[i];

        EH_PUSH(pool, result->candidates,
                (eh_candidate_result){eh_point_settings(pool, &race->space, each->picks, false),
                                      eh_point_settings(pool, &race->space, each->picks, true),
                                      each->games,
                                      eh_worst_readings(pool, race->goals, each->readings),
                                      eh_attainment_of(race->goals, each->readings)});
    }
    for (int axis = 0; axis < race->space.axes.count && result->profiles.count < MOST_PROFILES;
         axis++) {
        eh_profile profile = profile_along(race, ranking, axis);

        if (profile.points.count >= 3)
            EH_PUSH(pool, result->profiles, profile);
    }
}
