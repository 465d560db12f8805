/* Secrets that are not cards. A script holds one by a handle, and the value behind it can change
 * while it is hidden. */
#ifndef EH_SCRIPT_LUA_SECRETS_H
#define EH_SCRIPT_LUA_SECRETS_H

#include "script/lua/machine.h"
#include "script/lua/matching.h"

enum { EH_MAX_SECRETS = 10000 };

typedef struct eh_secret {
    eh_thing thing;
    struct eh_lot *lot;
    uint64_t *barred; /* the values that all know it has not, or NULL */
    int value;        /* among its lot's, from 0 */
    uint8_t known;    /* a bit for each seat */
} eh_secret;

/* One secret with any of the values, or the secrets of a shuffle, which have one each. */
typedef struct eh_lot {
    struct eh_lot *next;
    int values, count;
    int line;    /* of the script, that made it */
    bool listed; /* else the values are 1, 2, 3 and so on */
    eh_secret secrets[];
} eh_lot;

/* NULL for any other value. */
static inline eh_secret *eh_secret_at(lua_State *lua, int index)
{
    eh_thing *thing = eh_thing_at(lua, index);

    return thing && thing->kind == EH_SECRET_THING ? (eh_secret *)thing : NULL;
}

/* Whether all of these seats do. */
static inline bool eh_knows_secret(const eh_secret *secret, unsigned seats)
{
    return !(seats & ~(unsigned)secret->known);
}

/* Gives the script the global `secret`. */
void eh_open_secrets(lua_State *lua);

void eh_push_secret_value(lua_State *lua, const eh_secret *secret);
/* Its value in words, or "a secret" unless all the viewers know it. */
void eh_push_secret_name(lua_State *lua, const eh_secret *secret, unsigned viewers);

/* Gives new values to those that the seat does not know. */
void eh_redraw_secrets(lua_State *lua, int seat, eh_rng *rng);

#endif
