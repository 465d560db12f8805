/* What public moves have proved of hidden cards: for each, the rows that it cannot be. */
#ifndef EH_SCRIPT_LUA_PROOFS_H
#define EH_SCRIPT_LUA_PROOFS_H

#include "script/lua/machine.h"
#include "script/lua/matching.h"

/* NULL for none. Equal sets are the same pointer. */
static inline const uint64_t *eh_barred_rows(const eh_world *world, const eh_card *card)
{
    return card->proof ? world->proofs.at[card->proof - 1] : NULL;
}

/* zone.lacks(what, filter) */
int eh_zone_lacks(lua_State *lua);

/* Each is for the zone on top of the stack: before a seat loses track of its cards, and before one
 * of them is moved or shown, so that these seats come to know it. */
void eh_proofs_blur(lua_State *lua);
void eh_proofs_pick_out(lua_State *lua, eh_card *card, unsigned seats);

#endif
