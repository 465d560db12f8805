/* One game, taken a move at a time and told in words: for replay and play. */
#ifndef EH_TOOLS_REPLAY_MATCH_H
#define EH_TOOLS_REPLAY_MATCH_H

#include "engine/table.h"
#include "plan/plan.h"
#include "tools/replay/result.h"

/* It must not move while it is open. */
typedef struct eh_match {
    eh_table table;
    eh_streams streams;
    uint64_t seed, index;
    eh_text story; /* what the last move, or the start, made happen */
    int seat;      /* to move, or EH_OVER; also EH_OVER after an error */
    int count;     /* of the legal actions in table.actions */
} eh_match;

/* Starts game `index`. Later failures go to `error` too. Close the match even if this fails. */
bool eh_match_open(eh_match *match, const eh_cell *cell, uint64_t seed, uint64_t index,
                   eh_error *error);
void eh_match_close(eh_match *match);

/* Deals the same game again, and forgets any error. No position is kept, which suits any game. */
bool eh_match_restart(eh_match *match);

void eh_match_apply(eh_match *match, eh_action action);

/* Makes the move at this position among the legal ones, or else the agent's, and tells of it. */
enum { EH_AGENT_CHOOSES = -1 };
eh_replayed_move eh_match_move(eh_pool *pool, eh_match *match, int chosen);

/* The lines of its story. */
eh_strings eh_match_events(eh_pool *pool, const eh_match *match);
bool eh_match_is_secret(eh_match *match);

const eh_player *eh_match_player(const eh_match *match, int seat);
/* NULL in a game without roles. */
const char *eh_match_role(const eh_match *match, int seat);
const char *eh_match_action_text(eh_pool *pool, eh_match *match, eh_action action);
const char *eh_match_position(eh_pool *pool, eh_match *match, int viewer);

/* Of a game that has ended, as in its record. Their `at` is NULL on an error. */
eh_game_figures eh_match_figures(eh_pool *pool, eh_match *match);

/* Of the plan's own game. NULL on failure. */
const eh_cell *eh_replay_cell(eh_plan *plan, eh_error *error);

/* NULL if the game could not be started. After a later error it is not. */
const eh_replay *eh_replay_game(eh_pool *pool, const eh_cell *cell, uint64_t seed, uint64_t index,
                                eh_error *error);

#endif
