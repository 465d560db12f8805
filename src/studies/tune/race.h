/* Candidates race on the same games: after each lap the poor ones drop out, and the rest play twice
 * as many. docs/statistics.md gives the method. */
#ifndef EH_STUDIES_TUNE_RACE_H
#define EH_STUDIES_TUNE_RACE_H

#include "studies/tune/goal.h"
#include "studies/tune/space.h"

/* A whole number of seatings for up to five players. */
enum { EH_FIRST_LAP = 120, EH_MOST_CANDIDATES = 5000 };

typedef struct eh_candidate {
    int *picks;
    double size; /* of its change */
    int order;   /* of entry */
    eh_fate fate;
    const char *reason; /* unless it is accepted */
    eh_job job;         /* it has no cells if the rules are invalid */
    uint64_t games;     /* so far */
    eh_reading *readings;
    bool often_unfinished; /* too often for a winner, though perhaps by chance */
    double key;            /* for sorting */
} eh_candidate;

typedef EH_LIST(eh_candidate *) eh_candidates;

typedef struct eh_race {
    eh_study *study;
    eh_recipe recipe; /* of the baseline */
    uint64_t seed;
    eh_space space;
    eh_goals goals;
    uint64_t budget, spent;  /* in games of all cells */
    uint64_t most_games;     /* for one candidate */
    int cost;                /* cells that one candidate plays */
    eh_candidates all;       /* in order of entry */
    eh_candidates finalists; /* those still in the latest race */
    bool forgiving;          /* an error in a candidate's games only rejects it */
    bool ran_out;            /* the budget cut the search short */
} eh_race;

/* The candidate at this point, which is made if it is new. */
eh_candidate *eh_race_enter(eh_race *race, const int *picks);

/* Brings those of the field that are accepted up to so many games, whatever the budget. */
bool eh_race_play(eh_race *race, eh_candidates field, uint64_t games, eh_error *error);
uint64_t eh_lap_cost(eh_candidates field, uint64_t games);

/* It is accepted, and has readings. */
bool eh_has_played(const eh_candidate *candidate);

/* A job of the study, on games that no race has played. */
eh_job *eh_fresh_job(eh_study *study, uint64_t games);

/* Races the field for at most `allowance` games, and leaves the last few in race->finalists. */
bool eh_race_run(eh_race *race, eh_candidates field, uint64_t allowance, eh_error *error);

/* Those that are accepted and have played, the best first. */
eh_candidates eh_race_ranking(eh_race *race);

/* Frees the totals; the readings stay. */
void eh_race_close(eh_race *race);

/* In search.c: races the whole space, or else breeds candidates in it. */
bool eh_search(eh_race *race, eh_error *error);

/* In summary.c: fills in the search, the candidates and the profiles. */
void eh_summarise_race(const eh_race *race, eh_candidates ranking, eh_tune_result *result);

#endif
