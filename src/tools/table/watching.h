/* A replay on the page, which may go to any of its moves. */
#ifndef EH_TOOLS_TABLE_WATCHING_H
#define EH_TOOLS_TABLE_WATCHING_H

#include "tools/replay/match.h"
#include "tools/table/result.h"

/* It must not move while it is open. */
typedef struct eh_watching {
    const eh_replay *replay;
    eh_error failure; /* with which the replay ended */
    eh_match match;   /* in which its moves are made again */
    eh_error error;   /* of that */
    int made, wanted; /* moves */
    int viewer;
    bool logged;               /* the page has the whole log, as this viewer hears it */
    const eh_opening *opening; /* until it has been told */
    eh_pool pool;
} eh_watching;

/* Plays the whole game. Close it even if this fails. */
bool eh_watching_open(eh_watching *game, const eh_cell *cell, uint64_t seed, uint64_t index,
                      eh_error *error);
void eh_watching_close(eh_watching *game);

eh_table_step eh_watching_step(eh_pool *pool, eh_watching *game);

/* "show MOVES VIEWER", numbered as in a step. False if there is no such move or viewer. */
bool eh_watching_obey(eh_watching *game, const char *line);

#endif
