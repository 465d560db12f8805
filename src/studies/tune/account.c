/* What the result document says about the race. */
#include "studies/tune/race.h"

enum { MOST_LISTED = 10, MOST_PROFILES = 6, MOST_POINTS = 250 };

static const char *const fate_names[] = {"accepted", "invalid", "unfinished", "unmeasured"};

json_t *eh_search_json(const eh_race *race)
{
    json_t *rejected = json_object();
    json_t *examples = json_array();
    int tried = 0;

    EH_EACH (each, race->all)
        tried += (*each)->games || (*each)->fate != EH_ACCEPTED;
    for (int fate = EH_INVALID; fate < EH_FATES; fate++) {
        int count = 0;

        EH_EACH (each, race->all) {
            if ((int)(*each)->fate != fate || count++)
                continue;
            eh_append(examples, json_pack("{ss so so}", "kind", fate_names[fate], "changes",
                                          eh_point_settings(&race->space, (*each)->picks, true),
                                          "reason", eh_json_text((*each)->reason)));
        }
        eh_put(rejected, fate_names[fate], json_integer(count));
    }
    return json_pack("{so si so so so}", "size", eh_json_number(race->space.size), "tried", tried,
                     "games", eh_json_count(race->spent), "rejected", rejected, "examples",
                     examples);
}

json_t *eh_candidates_json(const eh_race *race, eh_field ranking)
{
    json_t *list = json_array();

    for (int i = 0; i < EH_MIN(ranking.count, MOST_LISTED); i++) {
        const eh_candidate *each = ranking.at[i];

        eh_append(list, json_pack("{so so so so ss}", "settings",
                                  eh_point_settings(&race->space, each->picks, false), "changes",
                                  eh_point_settings(&race->space, each->picks, true), "games",
                                  eh_json_count(each->games), "goals",
                                  eh_readings_json(race->goals, each->readings), "standing",
                                  eh_standing_names[eh_standing_of(race->goals, each->readings)]));
    }
    return list;
}

static bool differ_only_on(int axis, int axes, const int *a, const int *b)
{
    for (int i = 0; i < axes; i++)
        if (i != axis && a[i] != b[i])
            return false;
    return true;
}

static json_t *points_along(const eh_race *race, eh_field ranking, int axis)
{
    const eh_dimension *dimension = &race->space.dimensions[axis];
    const eh_candidate **line = EH_NEW(race->study->pool, const eh_candidate *, dimension->count);
    json_t *points = json_array();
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
            eh_append(points,
                      json_pack("{so so so}", "value",
                                eh_json_value(&dimension->setting, &dimension->choices[pick].value),
                                "games", eh_json_count(line[pick]->games), "goals",
                                eh_readings_json(race->goals, line[pick]->readings)));
    return points;
}

json_t *eh_profiles_json(const eh_race *race, eh_field ranking)
{
    json_t *list = json_array();

    for (int axis = 0; axis < race->space.axes.count && json_array_size(list) < MOST_PROFILES;
         axis++) {
        json_t *points = points_along(race, ranking, axis);

        if (json_array_size(points) >= 3)
            eh_append(list,
                      json_pack("{so sO}", "key", eh_json_text(race->space.dimensions[axis].key),
                                "points", points));
        json_decref(points);
    }
    return list;
}
