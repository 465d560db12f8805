#include "script/plugin.h"

#include "engine/declared.h"
#include "platform/library.h"
#include "script/source.h"

#include <evenhand/plugin.h>
#include <string.h>

/* Asked for a path again, the system hands back the code that it loaded first. */
static bool is_as_first_loaded(const void *library, uint64_t fingerprint)
{
    static eh_pool pool;
    static EH_LIST(struct loaded {
        const void *library;
        uint64_t fingerprint;
    }) all;
    int at = 0;
    bool same = true;

#pragma omp critical(eh_plugins)
    {
        while (at < all.count && all.at[at].library != library)
            at++;
        if (at == all.count)
            EH_PUSH(&pool, all, (struct loaded){library, fingerprint});
        same = all.at[at].fingerprint == fingerprint;
    }
    return same;
}

static const eh_plugin *open_library(eh_pool *pool, const char *path, uint64_t fingerprint,
                                     eh_error *error)
{
    void *library = eh_library_open(pool, path, error);

    if (!library)
        return NULL;

    const eh_plugin *plugin = eh_library_symbol(library, "eh_this_plugin");

    if (!is_as_first_loaded(library, fingerprint))
        eh_error_set(error, EH_BAD_INPUT, "it has changed since it was loaded; start again");
    else if (!plugin)
        eh_error_set(error, EH_BAD_INPUT,
                     "this library is no plug-in; end its source with EH_PLUGIN_GAME(&game); or "
                     "EH_PLUGIN_AGENT(&agent);");
    else if (plugin->version < 1 || plugin->version > EH_INTERFACE ||
             plugin->game_size > sizeof(eh_game) || plugin->agent_size > sizeof(eh_agent))
        eh_error_set(error, EH_BAD_INPUT,
                     "it was built for another Evenhand (interface %u; this one loads up to %d); "
                     "upgrade Evenhand, or build the plug-in against this one's headers",
                     plugin->version, EH_INTERFACE);
    else
        return plugin;
    return NULL;
}

static const eh_plugin *load(eh_pool *pool, const char *path, uint64_t *fingerprint,
                             eh_error *error)
{
    if (!eh_fingerprint_file(path, fingerprint, error))
        return NULL;

    const eh_plugin *plugin = open_library(pool, path, *fingerprint, error);

    if (!plugin)
        eh_error_place(error, "%s", path);
    return plugin;
}

static bool take_game(eh_pool *pool, const eh_plugin *plugin, eh_game *game, eh_error *error)
{
    if (!plugin->game)
        return EH_REFUSE(error, "it holds no game%s",
                         plugin->agent ? " but an agent; name it in --agents" : "");
    memcpy(game, plugin->game, plugin->game_size);
    game->title = game->title ? game->title : game->name;
    game->summary = game->summary ? game->summary : "";
    game->credit = game->credit ? game->credit : "";
    game->usual_players = game->usual_players ? game->usual_players : game->min_players;
    return eh_check_game(pool, game, error);
}

const eh_game_package *eh_plugin_game(eh_pool *pool, const char *path, eh_error *error)
{
    eh_game_package *package = EH_NEW(pool, eh_game_package, 1);
    eh_game *game = EH_NEW(pool, eh_game, 1);
    const eh_plugin *plugin = load(pool, path, &package->fingerprint, error);

    package->game = game;
    EH_PUSH(pool, package->files, (eh_source_file){eh_copy(pool, path), package->fingerprint});
    return plugin && (take_game(pool, plugin, game, error) || EH_AT(error, "%s", path)) ? package
                                                                                        : NULL;
}

static bool take_agent(eh_pool *pool, const eh_plugin *plugin, const char *path, eh_agent *agent,
                       eh_error *error)
{
    if (!plugin->agent)
        return EH_REFUSE(error, "it holds no agent%s",
                         plugin->game ? " but a game; name it after the command" : "");
    memcpy(agent, plugin->agent, plugin->agent_size);
    agent->name = eh_copy(pool, path);
    agent->summary = agent->summary ? agent->summary : "";
    return eh_check_agent(pool, agent, error);
}

const eh_agent *eh_plugin_agent(eh_pool *pool, const char *path, eh_error *error)
{
    eh_agent *agent = EH_NEW(pool, eh_agent, 1);
    const eh_plugin *plugin = load(pool, path, &(uint64_t){0}, error);

    return plugin && (take_agent(pool, plugin, path, agent, error) || EH_AT(error, "%s", path))
               ? agent
               : NULL;
}
