/* Games and agents in a shared library. A plug-in includes this header, links against nothing of
 * Evenhand's, and names what it holds with one of the macros below.
 *
 * A plug-in keeps working with every later release, because the interface only grows:
 *
 * - eh_game, eh_agent and eh_plugin gain members only at the end, and zero means "as before". The
 *   engine copies as much of them as the plug-in knew.
 * - eh_setup, eh_shape, eh_context, eh_notes, eh_agent_setup and eh_decision gain members only at
 *   the end too. They are the engine's: pass on the pointer that you were given, never a copy.
 * - Every other structure, constant and function stays as it is. */
#ifndef EVENHAND_PLUGIN_H
#define EVENHAND_PLUGIN_H

#include <evenhand/agent.h>

/* It rises with each release that adds to the interface. Evenhand loads its own and all earlier
 * versions, and refuses later ones. */
#define EH_INTERFACE 1

typedef struct eh_plugin {
    uint32_t version;
    uint32_t game_size, agent_size;
    const eh_game *game; /* either may be NULL */
    const eh_agent *agent;
} eh_plugin;

extern __attribute__((visibility("default"))) const eh_plugin eh_this_plugin;

/* Write one of these once, outside any function: EH_PLUGIN_GAME(&my_game); */
#define EH_PLUGIN(game, agent)                                                                     \
    const eh_plugin eh_this_plugin = {EH_INTERFACE, sizeof(eh_game), sizeof(eh_agent), game, agent}
#define EH_PLUGIN_GAME(game) EH_PLUGIN(game, NULL)
#define EH_PLUGIN_AGENT(agent) EH_PLUGIN(NULL, agent)

#endif
