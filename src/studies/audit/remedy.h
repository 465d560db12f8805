/* The search for a change that mends one finding. docs/statistics.md gives the method. It is a
 * series of tune's races, each with its own line-up, seed and size. */
#ifndef EH_STUDIES_AUDIT_REMEDY_H
#define EH_STUDIES_AUDIT_REMEDY_H

#include "studies/audit/audit.h"
#include "studies/tune/race.h"

/* Games that tell how long a candidate's games are. */
enum { EH_PILOT = 24 };

typedef struct eh_stage {
    eh_race race;
    uint64_t games;        /* of a look; 0 if there is no time for enough */
    double training, game; /* seconds: for each candidate, and for each game index */
    double turns;          /* of the baseline's games; 0 if that is not known */
} eh_stage;

typedef struct eh_case {
    eh_audit *audit;
    eh_pool *pool;
    const eh_finding *finding;
    const eh_trial *table;       /* whose players try the changes */
    const eh_card_verdict *card; /* NULL unless it is about one */
    int row;                     /* of that card, in the deck */
    /* NULL, or the rival that it is held against. A card that is too strong hides its rivals, so
     * whatever that one gains by a change is taken off the card's own reading. */
    const eh_card_verdict *bar;
    eh_recipe recipe;
    eh_goal goal;
    eh_figure_id figure; /* of the goal, or of the finding where that is one of fairness */
    double leeway;       /* how much of its length the game may gain or lose */
    eh_space space;
    const eh_candidate *home; /* the game as it is */

    double seconds; /* that are left */
    double reserve; /* of those, for fresh games */
    EH_LIST(eh_stage *) stages;
    int screened;        /* keys */
    eh_strings confined; /* those that could not go far without changing the length */
    bool short_of_time;  /* more might have been tried */
    /* The nearest that was no remedy, or NULL; and why not, as a clause. */
    const int *spoilt;
    const char *spoilt_by;
} eh_case;

/* The table's, from which candidates depart. */
eh_recipe eh_case_recipe(const eh_case *at, const eh_trial *table);

/* In remedy_aim.c. False if no one change of the rules can be aimed at such a finding. */
bool eh_case_aim(eh_case *at);
/* The keys to try, the likeliest first. */
eh_axes eh_case_keys(const eh_case *at);
/* What is surely worse in a job's first cell than before, as a clause: "more games are tied". NULL
 * if nothing.
 */
const char *eh_case_harm(const eh_case *at, const eh_job *before, const eh_job *after);

/* In remedy_stage.c. A look at a candidate takes at most so many seconds and games. */
eh_stage *eh_stage_open(eh_case *at, eh_recipe recipe, eh_goals goals, double seconds,
                        double games);
/* NULL if there is no time, or the candidate cannot be played or drags on. */
eh_candidate *eh_stage_look(eh_case *at, eh_stage *stage, const int *picks, uint64_t games);
/* The goal's figure as it is, whatever the bar has done. */
const eh_reading *eh_case_read(const eh_case *at, const eh_candidate *candidate);
/* The games that measure the goal's figure to within that part of its margin. */
double eh_case_games(const eh_case *at, double part);

/* In remedy_search.c: the changes that mend it, the smallest first, or else the nearest. */
eh_candidates eh_case_search(eh_case *at, eh_stage *walk, double screening_seconds);

/* In remedy_trial.c: the change on fresh games. NULL if it fails, and then *why is a clause. */
const eh_remedy *eh_case_confirm(eh_case *at, const int *picks, const char **why);
/* "cost 7, not 5" */
const char *eh_case_change_words(const eh_case *at, const int *picks);

#endif
