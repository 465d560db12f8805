/* Loads games and agents from shared libraries. A library stays loaded until the process ends. */
#ifndef EH_SCRIPT_PLUGIN_H
#define EH_SCRIPT_PLUGIN_H

#include "engine/cell.h"

/* Each lives in the pool, and has passed the checks of engine/declared.h. An error starts with the
 * path. The agent is named by its path, so that it is never taken for a built-in one. */
const eh_game_package *eh_plugin_game(eh_pool *pool, const char *path, eh_error *error);
const eh_agent *eh_plugin_agent(eh_pool *pool, const char *path, eh_error *error);

#endif
