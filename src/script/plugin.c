#include "script/plugin.h"

#include "core/words.h"
#include "engine/declared.h"
#include "script/source.h"

#include <dlfcn.h>
#include <evenhand/plugin.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* The system's loader crashes on a file that is cut short. Linkers write the table of sections
 * last. */
static bool is_whole_library(const char *path, eh_error *error)
{
    FILE *stream = fopen(path, "rb");
    ElfW(Ehdr) header;
    struct stat status;
    bool is_elf = stream && fread(&header, sizeof header, 1, stream) == 1 &&
                  memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 &&
                  fstat(fileno(stream), &status) == 0;

    if (stream)
        fclose(stream);
    if (!is_elf || header.e_type != ET_DYN)
        return EH_REFUSE(error, "this is not a shared library; build it with cc -shared -fPIC");
    return header.e_shoff + (uint64_t)header.e_shnum * header.e_shentsize <=
               (uint64_t)status.st_size ||
           EH_REFUSE(error, "the file is cut short, or is for another processor; build it again");
}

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
    /* Without a slash, dlopen would search the system's folders. */
    const char *located = strchr(path, '/') ? path : eh_format(pool, "./%s", path);
    void *library = dlopen(located, RTLD_NOW | RTLD_LOCAL);

    if (!library) {
        const char *cause = dlerror();
        const char *prefix = eh_format(pool, "%s: ", located);

        eh_error_set(error, EH_BAD_INPUT, "cannot load it: %s%s",
                     cause + (eh_starts_with(cause, prefix) ? strlen(prefix) : 0),
                     strstr(cause, "symbol: eh_") ? "; this Evenhand has no such public function"
                     : strstr(cause, "symbol: ")  ? "; link the file or library that defines it"
                                                  : "");
        return NULL;
    }

    const eh_plugin *plugin = dlsym(library, "eh_this_plugin");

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

    const eh_plugin *plugin =
        is_whole_library(path, error) ? open_library(pool, path, *fingerprint, error) : NULL;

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
    agent->name = eh_format(pool, "%s", path);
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
