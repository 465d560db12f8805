/* People play a game on the page. */
#ifndef EH_TOOLS_TABLE_PLAYING_H
#define EH_TOOLS_TABLE_PLAYING_H

#include "tools/replay/sitting.h"
#include "tools/table/result.h"

/* It must not move while it is open. */
typedef struct eh_playing {
    eh_sitting sitting;
    eh_error failure;          /* of the rules or an agent: a step tells of it, and undo ends it */
    const eh_opening *opening; /* until it has been told */
    int logged;                /* moves that the page has */
    int viewer;                /* the person who was asked last */
    int hint;                  /* as in eh_table_step.pick */
    double next_glimpse;       /* when to show the table again while agents move */
} eh_playing;

/* The cells are from eh_sitting_cells. Close it even if this fails. */
bool eh_playing_open(eh_playing *game, const eh_cell *cell, const eh_cell *advice, uint64_t seed,
                     eh_error *error);
void eh_playing_close(eh_playing *game);

/* Plays on until a person must choose, the game ends, or agents have kept the page waiting. */
eh_table_step eh_playing_step(eh_pool *pool, eh_playing *game);

/* "move N" with an option's position from 0, "hint" or "undo". False if it cannot be done now. */
bool eh_playing_obey(eh_playing *game, const char *line);

#endif
