/* What a figure is of. docs/formats.md lists their names. */
#ifndef EH_CORE_FIGURE_H
#define EH_CORE_FIGURE_H

#include "core/pool.h"

typedef enum {
    EH_OTHER_FIGURE, /* its subject is its whole name */
    /* With a number: */
    EH_SEAT_SHARE,
    EH_AGENT_SHARE,
    EH_SEAT_SCORE,
    EH_AGENT_SCORE,
    /* With a subject: */
    EH_ROLE_SHARE,
    EH_GAMES_LOST,
    EH_SIDE_WINS,
    EH_CARD_USES,
    EH_CARD_VALUE,
    EH_CARD_POWER,
    EH_TOTAL_POWER,
    EH_CARD_WORTH,
    EH_METRIC,
    EH_FLOW,
    EH_ELO,
    /* With neither: */
    EH_GAMES_WON,
    EH_TURNS,
    EH_TIES,
    EH_UNFINISHED,
    EH_FIGURE_KINDS
} eh_figure_kind;

typedef struct eh_figure_id {
    const char *name; /* may be NULL in one that is only looked for */
    eh_figure_kind kind;
    int number;          /* of the seat or the agent, from 1 */
    const char *subject; /* the role, loss, side, card, metric or agent */
} eh_figure_id;

/* EH_FIGURE(EH_TURNS), EH_FIGURE(EH_SEAT_SHARE, .number = 1) */
#define EH_FIGURE(...) ((eh_figure_id){.kind = __VA_ARGS__})

/* The subject of the loss of a game that does not name its ways to lose. */
#define EH_PLAIN_LOSS "lost"

/* The same with its name. */
eh_figure_id eh_figure_spelt(eh_pool *pool, eh_figure_id figure);

/* The inverse, for a name that comes from a file. It points into the name. */
eh_figure_id eh_figure_named(const char *name);

bool eh_same_figure(eh_figure_id a, eh_figure_id b);

bool eh_is_win_share(eh_figure_id figure);
bool eh_is_card_figure(eh_figure_id figure);
/* A side's win; or of a co-operative game, a win or a way to lose. */
bool eh_is_ending(eh_figure_id figure);

#endif
