#include "studies/tournament/result.h"

#include <string.h>

static const eh_schema rating_schema = {
    EH_OBJECT(eh_rating, EH_FIELD(eh_rating, agent), EH_FIELD(eh_rating, elo))};

static const eh_schema gap_schema = {EH_OBJECT(eh_rating_gap, EH_FIELD(eh_rating_gap, agent),
                                               EH_FIELD(eh_rating_gap, against),
                                               EH_SPLICE(eh_rating_gap, test, &eh_test_schema))};

static const eh_schema schema = {EH_OBJECT(
    eh_tournament_result, EH_FIELD_AS(eh_tournament_result, ratings, EH_LIST_OF(&rating_schema)),
    EH_FIELD_AS(eh_tournament_result, gaps, EH_LIST_OF(&gap_schema)),
    EH_OPTIONAL_AS(eh_tournament_result, cycle, EH_POINTER_TO(&eh_cycle_schema)))};

static const char *check(const eh_result *result)
{
    const eh_tournament_result *own = result->own;
    int64_t agents = own->ratings.count;

    if (!result->cells.at->games)
        return NULL;
    EH_EACH (cell, result->cells)
        if (cell->setup.players < 2 || !cell->rated_share)
            return "has a cell that is no pairing";
    return agents < 2 || own->gaps.count != agents * (agents - 1) / 2 ? "lacks some of its ratings"
                                                                      : NULL;
}

const eh_result_addition eh_tournament_addition = {&schema, check};

bool eh_pairing_is_uneven(const eh_result *result, const char *agent, const char *other)
{
    EH_EACH (cell, result->cells) {
        const char *const *names = cell->setup.agents.at;
        bool first = strcmp(names[0], agent) == 0;

        if (strcmp(names[!first], agent) == 0 && strcmp(names[first], other) == 0 &&
            eh_has_moved(&cell->fairness.agents.at->test))
            return true;
    }
    return false;
}
