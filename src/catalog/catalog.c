#include "catalog/catalog.h"

#include "core/words.h"

const eh_box *eh_find_game(eh_pool *pool, const char *name, eh_error *error)
{
    eh_strings names = {0};

    for (const eh_box *const *box = eh_built_in_games; *box; box++)
        EH_PUSH(pool, names, (*box)->game->name);

    int found = eh_look_up(EH_NAMES(names.at, names.count), name, "game", error);

    return found < 0 ? NULL : eh_built_in_games[found];
}

const eh_agent *eh_find_agent(eh_pool *pool, const char *name, const eh_agent *guest,
                              eh_error *error)
{
    eh_strings names = {0};

    for (const eh_agent *const *agent = eh_built_in_agents; *agent; agent++)
        EH_PUSH(pool, names, (*agent)->name);
    if (guest)
        EH_PUSH(pool, names, guest->name);

    int found = eh_look_up(EH_NAMES(names.at, names.count), name, "agent", error);

    if (found < 0)
        return NULL;
    return eh_built_in_agents[found] ? eh_built_in_agents[found] : guest;
}
