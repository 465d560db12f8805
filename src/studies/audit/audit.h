/* An audit is a list of topics. Each asks for the trials that it needs, the budget decides how long
 * each trial is played, and the topic turns the totals into findings. docs/audit.md is its manual.
 */
#ifndef EH_STUDIES_AUDIT_AUDIT_H
#define EH_STUDIES_AUDIT_AUDIT_H

#include "harness/study.h"
#include "studies/audit/result.h"

/* A trial of fewer games is not judged. */
enum { EH_FEWEST_GAMES = 120 };

/* Those that a user may name, and room for the audit's own besides. */
enum { EH_MOST_NAMED_STRENGTHS = 6, EH_MOST_STRENGTHS = 10 };

/* One agent of the ladder. */
typedef struct eh_strength {
    const char *agent; /* in standard spelling */
    const char *label; /* for a sentence: "LABEL players" */
    bool random, searches, noisy, learns;
    bool gains;     /* it has surely done better than the first strength */
    bool one_count; /* it plays only with the usual number of players */
} eh_strength;

/* A job, and its claim on the budget. */
typedef struct eh_trial {
    const char *name;
    eh_job *job;
    int index;           /* in the job, of the cell that the trial is about */
    const eh_cell *cell; /* that cell */
    const eh_strength *strength;
    const eh_strength *field; /* of a match; otherwise NULL */
    double weight;            /* its part of the budget, against that of the others */
    double first_call;        /* games that come before anything is shared out by weight */
    double enough;            /* more games would tell a designer nothing new */
} eh_trial;

typedef EH_LIST(eh_trial *) eh_trials;

typedef struct eh_audit {
    eh_study *study;
    eh_pool *pool;
    const struct eh_effort_size *effort;
    double seconds;   /* that it plans to spend in all */
    double forgotten; /* of those, on jobs whose totals are gone */
    /* Weakest first. Until the main agent is chosen, they may move and the slow ones go. */
    EH_LIST(eh_strength) strengths;
    /* The main agent: the strongest by measurement, of those that are fast enough. */
    const eh_strength *judge;
    int players; /* the usual count, or the one that was asked for */

    struct eh_price **prices; /* see cost.h */
    eh_trials trials;
    /* Watched, with one agent in every seat; by player count and then by strength. */
    eh_trials tables;
    eh_trials matches; /* of one agent against a table of another, with the usual count */
    eh_trial *main;    /* the table of the judge with the usual count */
    eh_strings gaps;   /* a sentence for each thing that could not be checked */
    eh_strings doubts; /* and for each way in which the main agent was seen to play badly */

    eh_findings findings;    /* in the order of the topics */
    eh_audit_result *result; /* in the making */
} eh_audit;

/* Its stages, in order; each is optional. Seconds are those of cost.h, trainings included, and an
 * allowance is a cap. What a stage leaves of it goes to the next. */
typedef struct eh_topic {
    const char *name;
    /* Once the main agent is chosen: adds trials, which the budget sizes and plays with the tables,
     * and may keep what it likes in `own`. It plays nothing, and may be called again. */
    bool (*prepare)(eh_audit *audit, void **own, eh_error *error);
    /* Once those are played, unless the study was interrupted: plays what their totals call for, in
     * jobs from eh_study_job or eh_audit_trial and with eh_study_play. The main agent's text is
     * audit->judge->agent. */
    bool (*follow)(eh_audit *audit, void *own, double seconds, eh_error *error);
    double follow_part; /* of the seconds that are left for all follow-ups; 0 for all of them */
    /* Adds its findings, each with a headline. */
    void (*conclude)(eh_audit *audit, void *own);
    /* Last, unless the study was interrupted: may play on, and add to audit->result->findings. */
    bool (*amend)(eh_audit *audit, double seconds, eh_error *error);
} eh_topic;

extern const eh_topic eh_sides_topic, eh_seats_topic, eh_roles_topic, eh_difficulty_topic,
    eh_skill_topic, eh_strategy_topic, eh_trust_topic, eh_length_topic, eh_choices_topic,
    eh_leaders_topic, eh_cards_topic, eh_remedies_topic;

/* Reads the strengths and the player counts, and adds the tables. */
bool eh_audit_lay_tables(eh_audit *audit, eh_error *error);

/* Reads the agent, and adds it as the strongest so far, unless it is there. NULL on an error. */
eh_strength *eh_audit_add_strength(eh_audit *audit, const char *agent, eh_error *error);

/* The counts that have tables. The usual one is first, and then those nearest to it. */
typedef EH_LIST(int) eh_counts;
eh_counts eh_audit_counts(const eh_audit *audit);

/* Lays that table, or finds the one that is there. NULL on an error. */
eh_trial *eh_audit_table(eh_audit *audit, int players, const eh_strength *strength,
                         eh_error *error);
/* The same for a match of `lone`, which is a form of that strength. */
eh_trial *eh_audit_match(eh_audit *audit, const eh_strength *strength, const char *lone,
                         const eh_strength *field, eh_error *error);

/* Makes that strength the main agent. */
bool eh_audit_appoint(eh_audit *audit, const eh_strength *judge, eh_error *error);

/* The plan's recipe with `lone` in one seat and `field` in the rest. */
eh_recipe eh_audit_recipe(eh_audit *audit, int players, const char *lone, const char *field);

/* A trial of the cell, in a new job. */
eh_trial *eh_audit_trial(eh_audit *audit, const eh_cell *cell, const eh_strength *strength,
                         double weight);

/* Brings it up to at least that many games, unless the study was interrupted. */
bool eh_trial_play(eh_audit *audit, eh_trial *trial, double games, eh_error *error);

bool eh_trial_judged(const eh_trial *trial);
/* Judged, and with few enough games unfinished for win shares to mean something. */
bool eh_trial_has_winners(const eh_trial *trial);
eh_estimate eh_trial_figure(const eh_trial *trial, int column);
double eh_trial_fair_share(const eh_trial *trial);
/* The win share of the line-up's first agent, and that less the fair share. */
eh_estimate eh_lone_share(const eh_trial *trial);
eh_estimate eh_lone_edge(const eh_trial *trial);
/* The first agent's win share less that of the main agent among its like. */
eh_estimate eh_gain_on_main(const eh_audit *audit, const eh_trial *trial);
bool eh_has_choices(const eh_trial *table);
/* Its players think, or the game gives them nothing to think about. */
bool eh_table_tells(const eh_trial *table);

/* The tables that can be judged, weakest first: with that many players, or all of them for 0. */
eh_trials eh_audit_tables(const eh_audit *audit, int players);

/* One player, or players who have won and lost together in every game. */
bool eh_audit_one_side(const eh_audit *audit, int players);

#endif
