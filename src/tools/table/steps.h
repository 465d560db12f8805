/* The parts of a step, which playing and watching share. */
#ifndef EH_TOOLS_TABLE_STEPS_H
#define EH_TOOLS_TABLE_STEPS_H

#include "tools/replay/match.h"
#include "tools/table/result.h"

/* NULL after an error. `viewer` is a seat from 0, or EH_SPECTATOR. */
const eh_scene *eh_match_scene(eh_pool *pool, eh_match *match, int viewer);

/* Of a match that has just been opened. */
const eh_opening *eh_match_opening(eh_pool *pool, const eh_match *match);

/* Where the match stands, with its ending or its error. */
eh_table_step eh_match_step(eh_pool *pool, eh_match *match, int viewer);

/* `told`: the reader may know what the move was. `inside`: and what its agent printed. */
eh_log_entry eh_log_entry_of(const eh_replayed_move *move, bool told, bool inside);

/* Whether the line is this word and `count` whole numbers, each from 0 to its entry of `numbers`,
 * which it then replaces. */
bool eh_is_order(const char *line, const char *word, int *numbers, int count);

#endif
