#include "catalog/catalog.h"

#include "core/words.h"
#include "script/lua/agent.h"
#include "script/lua/script.h"
#include "script/plugin.h"
#include "script/source.h"

static void refuse_file(const char *path, const char *kind, eh_error *error)
{
    eh_error_set(error, EH_BAD_INPUT, "%s: %s", path,
                 eh_has_extension(path, ".c")
                     ? "build it first, with cc -shared -fPIC, as a .so file"
                     : kind);
}

static const eh_game_package *game_in_file(eh_pool *pool, const char *path, eh_error *error)
{
    if (eh_has_extension(path, ".so"))
        return eh_plugin_game(pool, path, error);
    if (eh_has_extension(path, ".lua"))
        return eh_script_load(pool, path, error);
    refuse_file(path, "a game is a built-in name, a .lua file or a .so file", error);
    return NULL;
}

static const eh_agent *agent_in_file(eh_pool *pool, const char *path, eh_error *error)
{
    if (eh_has_extension(path, ".so"))
        return eh_plugin_agent(pool, path, error);
    if (eh_has_extension(path, ".lua"))
        return eh_script_agent(pool, path, error);
    refuse_file(path, "an agent is a built-in name, a .lua file or a .so file", error);
    return NULL;
}

const eh_game_package *eh_find_game(eh_pool *pool, const char *name, eh_error *error)
{
    eh_strings names = {0};

    if (eh_names_a_file(name))
        return game_in_file(pool, name, error);
    for (const eh_game_package *const *package = eh_built_in_games; *package; package++)
        EH_PUSH(pool, names, (*package)->game->name);

    int found = eh_look_up(EH_NAMES(names.at, names.count), name, "game", error);

    return found < 0 ? NULL : eh_built_in_games[found];
}

const eh_agent *eh_find_agent(eh_pool *pool, const char *name, const eh_agent *guest,
                              eh_error *error)
{
    eh_strings names = {0};

    if (eh_names_a_file(name))
        return agent_in_file(pool, name, error);
    for (const eh_agent *const *agent = eh_built_in_agents; *agent; agent++)
        EH_PUSH(pool, names, (*agent)->name);
    if (guest)
        EH_PUSH(pool, names, guest->name);

    int found = eh_look_up(EH_NAMES(names.at, names.count), name, "agent", error);

    if (found < 0)
        return NULL;
    return eh_built_in_agents[found] ? eh_built_in_agents[found] : guest;
}
