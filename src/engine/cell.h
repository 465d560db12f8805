/* A cell: one game, with one set of rules and one line-up. It never changes once prepared, so all
 * threads share it. */
#ifndef EH_ENGINE_CELL_H
#define EH_ENGINE_CELL_H

#include "core/board.h"
#include "engine/figures.h"
#include "engine/streams.h"

#include <evenhand/agent.h>
#include <stdatomic.h>

struct eh_diary;

typedef struct eh_source_file {
    const char *path;
    uint64_t fingerprint; /* of this file alone */
} eh_source_file;

/* Lets a game make the picks that `random` would, where to stop and ask costs much. It may leave
 * any to the engine. A position that it led to can be looked at, but not returned to. */
typedef struct eh_autopilot {
    eh_rng *choice;
    int picks;               /* that it may yet make */
    int last_turn;           /* it makes none once so many are complete */
    const atomic_bool *stop; /* may be NULL */
} eh_autopilot;

/* A game with the code that is tuned for it. Both lists end with NULL. */
typedef struct eh_game_package {
    const eh_game *game;
    const struct eh_kernel *const *kernels; /* fastest first */
    /* Agents that know this game. Each stands in for the general agent of its name, and reads
     * that agent's options. */
    const eh_agent *const *specialists;
    uint64_t fingerprint;          /* of the files that it came from; 0 if it is built in */
    EH_LIST(eh_source_file) files; /* the script or plug-in first */
    const char *agent; /* NULL, or the one that plays where a skilled agent is the default */
    /* May be NULL. The game writes its own entries in the diary, until it is given NULL. `local` is
     * what its `open` made. */
    void (*keep_diary)(void *local, struct eh_diary *diary);
    /* May be NULL. Likewise, a move of the game's may go on by itself, as the autopilot says. */
    void (*use_autopilot)(void *local, eh_autopilot *pilot);
} eh_game_package;

/* An entry of the line-up. */
typedef struct eh_player {
    const char *text; /* "mcts:sims=200" */
    const eh_agent *agent;
    uint64_t fingerprint; /* of the agent's file; 0 if it is built in */
    const char *file;     /* NULL, or the path of that file or of its model */
    const eh_value *options;
    const void *shared; /* for eh_agent_setup */
    bool learns;        /* then that is an eh_learner */
    uint64_t noise;     /* the chance of a random choice, times 2^32 */
    EH_LIST(int) duds;
    EH_LIST(struct eh_restriction) restrictions; /* see engine/restriction.h */
    int role;                                    /* if the cell fixes them */
} eh_player;

/* A card's power: the first agent's win share with the card whole, less that with it a dud. For its
 * worth, `dud` is the cell in which that agent may not take it. */
typedef struct eh_power {
    int card;
    eh_figure_kind kind;         /* EH_CARD_POWER, EH_TOTAL_POWER or EH_CARD_WORTH */
    const struct eh_cell *whole; /* NULL: the cell itself */
    const struct eh_cell *dud;
} eh_power;

typedef EH_LIST(eh_power) eh_powers;

typedef struct eh_cell {
    const char *name;
    const eh_game_package *package;
    int players;
    eh_player lineup[EH_MAX_PLAYERS];
    bool fixed_seats, fixed_roles;
    /* Unless it is 0: the agents come in so many versions, such as independent trainings, which
     * take turns to play. Each is tallied apart too. */
    int runs;
    eh_value *settings; /* in the order of the game's rules */
    eh_deck deck;
    eh_strings set_keys;   /* that the user set by name */
    const char *deck_path; /* NULL, or the file of --deck */
    eh_stream_split split;
    const char *flags; /* the game and the flags that make this cell again, for a shell */
    int correction;    /* the latest to this game's play, or 0; models from before it are stale */

    bool watched;  /* see engine/watch.h */
    bool followed; /* see engine/course.h */
    bool observed; /* somebody reads its features */
    /* NULL unless a player is restricted or it counts choices; see engine/counters.h. */
    const struct eh_repertoire *repertoire;
    bool counts_choices;
    bool shared_turns; /* see catalog/shared_turns.h */
    eh_powers powers;
    bool companion; /* it serves another cell's figures, and no result lists it */

    /* From eh_cell_prepare: */
    const eh_game *game;
    const void *rules;
    eh_shape shape;
    eh_figures figures;
    bool all_random, has_duds;
} eh_cell;

/* Picks uniformly. The loops know it, and skip the call. */
extern const eh_agent eh_random_agent;

/* A copy in which they all do, each in the same role. */
eh_cell eh_with_random_players(const eh_cell *cell);

bool eh_cell_prepare(eh_pool *pool, eh_cell *cell, eh_error *error);

/* Lays out the figures again, for a prepared cell whose repertoire or line-up has changed. */
void eh_cell_lay_out(eh_pool *pool, eh_cell *cell);

/* After that: lets each agent make what all threads share. Copies of the cell share it too. */
bool eh_cell_prepare_agents(eh_pool *pool, eh_cell *cell, eh_error *error);

/* Which version of the agents plays game `index`. Each gets all rotations of a seating. */
static inline int eh_run_of(const eh_cell *cell, uint64_t index)
{
    return cell->runs ? (int)(index / (uint64_t)cell->players % (uint64_t)cell->runs) : 0;
}

/* Of a co-operative game: how the outcome is neither a win for all nor a named loss, or NULL. */
const char *eh_team_fault(const eh_cell *cell, const eh_outcome *outcome);
/* The same for a game with sides. */
const char *eh_side_fault(const eh_cell *cell, const eh_outcome *outcome);

/* How many games it takes for the seating to repeat. */
int eh_seating_period(const eh_cell *cell);

/* Writes the line-up entry in each seat of game `index`. Rotations come first, so any `players`
 * games from a multiple of that number give every entry every seat once. */
void eh_seating_of(const eh_cell *cell, uint64_t index, int *entries);

#endif
