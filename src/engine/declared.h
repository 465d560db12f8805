/* Checks what a game or an agent declares about itself, before the engine relies on it. An error
 * names the part at fault, and leaves it to the caller to name the file. */
#ifndef EH_ENGINE_DECLARED_H
#define EH_ENGINE_DECLARED_H

#include "core/pool.h"

#include <evenhand/agent.h>

bool eh_check_game(eh_pool *pool, const eh_game *game, eh_error *error);
bool eh_check_agent(eh_pool *pool, const eh_agent *agent, eh_error *error);

/* What `prepare` wrote. */
bool eh_check_shape(const eh_shape *shape, eh_error *error);

#endif
