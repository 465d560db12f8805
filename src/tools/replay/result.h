/* One game, move by move. docs/formats.md gives the meaning of each member. */
#ifndef EH_TOOLS_REPLAY_RESULT_H
#define EH_TOOLS_REPLAY_RESULT_H

#include "result/cell.h"

typedef struct eh_game_figure {
    eh_figure_id id;
    double value; /* NaN if the game left it out */
} eh_game_figure;

typedef EH_LIST(eh_game_figure) eh_game_figures;

typedef struct eh_replayed_move {
    int turn, seat;
    const char *position; /* may be NULL */
    int options;
    const char *action;
    eh_strings events;

    /* These are not written: */
    uint32_t chosen; /* an eh_action */
    bool secret;     /* the other seats are not told of it */
    int asides; /* how many of the first events the agent printed; they may give its cards away */
} eh_replayed_move;

typedef EH_LIST(eh_replayed_move) eh_replayed_moves;

/* After an error it has the moves up to there, and neither position nor figures. */
typedef struct eh_replay {
    const char *game;
    uint64_t seed, index;
    eh_strings seats, events, roles;
    eh_replayed_moves moves;
    const char *position;
    eh_game_figures figures;
} eh_replay;

extern const eh_schema eh_replay_schema;

#endif
