/* What a tuning adds to a result. docs/formats.md gives the meaning of each member. */
#ifndef EH_STUDIES_TUNE_RESULT_H
#define EH_STUDIES_TUNE_RESULT_H

#include "result/result.h"

/* Each is the largest distance of a win share from the fair share. */
#define EH_FAIR_SEATS "fair"
#define EH_FAIR_ROLES "fair.roles"
/* Only an audit's remedies aim at these. */
#define EH_FAIR_SIDES "fair.sides"
#define EH_FAIR_MATCHUPS "fair.matchups"
/* The largest distance of a card's power from the average of the goal's cards. */
#define EH_EVEN_CARDS "even.cards"
/* The win share of the plan's agent against weaker ones, which that goal keeps as it is. */
#define EH_SKILL "skill"
/* What it keeps of each card that it changes. */
#define EH_DROPS_A_CARD "uses"

typedef struct eh_goal {
    const char *figure; /* or one of those */
    const char *label;
    eh_figure_range range; /* it is met within this */
    double value;          /* the nearer to this the better; NaN if all the range is as good */
    double margin;         /* the unit in which misses of different goals are added up */
    eh_strings cards;      /* that are to be even */
    bool by_worth;         /* and not by their power, since players choose them */
} eh_goal;

typedef EH_LIST(eh_goal) eh_goals;

typedef enum {
    EH_FIGURE_GOAL,
    EH_SEATS_GOAL,
    EH_ROLES_GOAL,
    EH_CARDS_GOAL,
    EH_SIDES_GOAL,
    EH_MATCHUPS_GOAL
} eh_goal_kind;

eh_goal_kind eh_kind_of_goal(const eh_goal *goal);

/* What is to be even, of one of the goal's cards. */
static inline eh_figure_id eh_even_figure(const eh_goal *goal, const char *card)
{
    return EH_FIGURE(goal->by_worth ? EH_CARD_WORTH : EH_CARD_POWER, .subject = card);
}

/* From best to worst: the whole interval is in range, the mean is, the interval reaches it, or
 * not even that. The last two are only of fresh games: too many were unfinished, or none played. */
typedef enum {
    EH_MET,
    EH_PROBABLY_MET,
    EH_PROBABLY_MISSED,
    EH_MISSED,
    EH_TOO_UNFINISHED,
    EH_NOT_MEASURED,
    EH_ATTAINMENTS
} eh_attainment;

extern const char *const eh_attainment_names[EH_ATTAINMENTS];

typedef struct eh_goal_reading {
    const char *figure;
    eh_estimate estimate;
    eh_attainment standing;
    /* Of a goal of fairness or evenness, the farthest one; else NULL and 0. */
    const char *role, *card;
    int seat;
} eh_goal_reading;

/* One for each goal. */
typedef EH_LIST(eh_goal_reading) eh_goal_readings;

typedef struct eh_skill_shift {
    eh_strings agents;
    eh_estimate baseline, best; /* the first one's win share */
} eh_skill_shift;

typedef struct eh_held_card {
    const char *card;
    const char *figure; /* that a further change would upset */
} eh_held_card;

typedef EH_LIST(eh_held_card) eh_held_cards;

typedef struct eh_tuned_winner {
    eh_entries settings, changes;
    const char *flags;
    uint64_t seed;
    eh_figure_estimates figures;
    eh_goal_readings goals;
    eh_attainment standing;
    eh_strings sheets;           /* the names of the new ones */
    const eh_skill_shift *skill; /* may be NULL */
    eh_held_cards held;
} eh_tuned_winner;

typedef enum { EH_WEAKER_AGENTS, EH_STRONGER_AGENTS, EH_NAMED_AGENTS } eh_recheck_role;

extern const char *const eh_recheck_role_names[3];

typedef enum {
    EH_RECHECK_REVERSES,
    EH_RECHECK_WITHHELD,
    EH_RECHECK_MISSES,
    EH_RECHECK_HELPS,
    EH_RECHECK_HOLDS,
    EH_RECHECK_UNDECIDED,
} eh_recheck_verdict;

typedef struct eh_recheck_result {
    eh_recheck_role role;
    eh_strings agents;
    uint64_t games;
    eh_goal_readings baseline, best;
    eh_attainment standing;
    eh_recheck_verdict verdict;
} eh_recheck_result;

typedef enum { EH_ACCEPTED, EH_INVALID, EH_ENDLESS, EH_UNMEASURED, EH_FATES } eh_fate;

typedef struct eh_rejected_example {
    eh_fate kind;
    eh_entries changes;
    const char *reason;
} eh_rejected_example;

typedef struct eh_search_result {
    double size;
    uint64_t tried, games;
    struct eh_rejections {
        uint64_t by_fate[EH_FATES];
    } rejected;
    EH_LIST(eh_rejected_example) examples;
    uint64_t budget, spent;
    bool ran_out; /* more games might have found better among the same values */
} eh_search_result;

typedef struct eh_candidate_result {
    eh_entries settings, changes;
    uint64_t games;
    eh_goal_readings goals;
    eh_attainment standing;
} eh_candidate_result;

typedef struct eh_profile_point {
    eh_scalar value;
    uint64_t games;
    eh_goal_readings goals;
} eh_profile_point;

typedef struct eh_profile {
    const char *key;
    EH_LIST(eh_profile_point) points;
} eh_profile;

/* The result's cells are the baseline and, if there is one, the winner. */
typedef struct eh_tune_result {
    eh_goals goals;
    struct eh_tuned_baseline {
        eh_goal_readings goals;
    } baseline;
    const eh_tuned_winner *best; /* NULL if every candidate was rejected */
    EH_LIST(eh_recheck_result) rechecks;
    eh_search_result search;
    EH_LIST(eh_candidate_result) candidates;
    EH_LIST(eh_profile) profiles;
} eh_tune_result;

extern const eh_result_addition eh_tune_addition;

#endif
