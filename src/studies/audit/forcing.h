/* Trials in which one player is made to take some option, or to leave it. A learner does not adapt
 * to that, so they cost only their games. */
#ifndef EH_STUDIES_AUDIT_FORCING_H
#define EH_STUDIES_AUDIT_FORCING_H

#include "engine/restriction.h"
#include "studies/audit/audit.h"

enum { EH_EVERY_SEAT = -1 };

/* Where the players are on one side, all of them are forced. */
typedef struct eh_forcing {
    const eh_trial *table; /* whose players fill the other seats */
    const eh_repertoire *known;
    const char *agent;
    eh_restriction_kind kind;
    const char *pattern; /* NULL: the agent plays as it likes */
    int seat;            /* or EH_EVERY_SEAT, in turn */
} eh_forcing;

/* Plays it on fresh games: up to that many, within the seconds. *trial is NULL if too few fit, or
 * if the agent cannot be told that. */
bool eh_try_forcing(eh_audit *audit, eh_forcing forcing, double games, double seconds,
                    eh_trial **trial, eh_error *error);

/* Races the patterns, or as many of the first as the seconds allow. *best is the position of the
 * one with which the forced player wins most, or -1 if none was tried. *tried may be NULL. */
bool eh_race_forcings(eh_audit *audit, eh_forcing forcing, eh_strings patterns, double seconds,
                      int *best, int *tried, eh_error *error);

/* The forced player's win share. */
eh_estimate eh_forced_share(const eh_trial *trial, int seat);

#endif
