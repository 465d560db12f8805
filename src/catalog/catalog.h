/* Games and agents by name. */
#ifndef EH_CATALOG_CATALOG_H
#define EH_CATALOG_CATALOG_H

#include "engine/cell.h"

/* Both end with NULL. */
extern const eh_game_package *const eh_built_in_games[];
extern const eh_agent *const eh_built_in_agents[];

/* It needs a model, and ends its options with those of `learner`. */
bool eh_agent_learns(const eh_agent *agent);

/* The agent that takes this one's place when it is given the option `guide`, or else itself. */
const eh_agent *eh_agent_with_guide(const eh_agent *agent);

/* NULL, with a suggestion in the error, if there is none. `guest`, which may be NULL, is one more
 * agent to choose from. */
const eh_game_package *eh_find_game(eh_pool *pool, const char *name, eh_error *error);
const eh_agent *eh_find_agent(eh_pool *pool, const char *name, const eh_agent *guest,
                              eh_error *error);

#endif
