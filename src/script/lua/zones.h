/* What the files on zones share. */
#ifndef EH_SCRIPT_LUA_ZONES_H
#define EH_SCRIPT_LUA_ZONES_H

#include "script/lua/machine.h"

/* In moves.c: two of a zone's methods. */
int eh_zone_shuffle(lua_State *lua);
int eh_zone_deal(lua_State *lua);

/* A copy that a study sets apart stands for any copy. It has just been put on the zone at index 1,
 * above so many like it, and trades places with any of them. A shuffle first takes that back. */
void eh_bury_copy_apart(lua_State *lua, const eh_machine *machine, int like);

static inline eh_zone *eh_check_zone(lua_State *lua, int index)
{
    eh_thing *thing = eh_thing_at(lua, index);

    if (!thing || thing->kind != EH_ZONE_THING)
        luaL_error(lua, "a zone is needed here, and not %s%s", eh_kind_words(lua, index),
                   index == 1 || lua_isnone(lua, index)
                       ? "; call a zone's functions with a colon, as in deck:shuffle()"
                       : "");
    else if (lua_rawlen(lua, index) != (size_t)((eh_zone *)thing)->count)
        luaL_error(lua, "%s", EH_BY_HAND);
    return (eh_zone *)thing;
}

static inline bool eh_lies_at(const eh_card *card, const eh_zone *zone, int position)
{
    return card->zone == zone && card->position == position;
}

/* The card on top of the stack, which was read from this position of the zone. */
static inline eh_card *eh_card_from(lua_State *lua, const eh_zone *zone, int position)
{
    eh_thing *thing = eh_thing_at(lua, -1);

    if (!thing || thing->kind != EH_CARD_THING || !eh_lies_at((eh_card *)thing, zone, position))
        luaL_error(lua, "%s", EH_BY_HAND);
    return (eh_card *)thing;
}

/* Pops a card onto the top of the zone at this index. */
static inline void eh_put_on(lua_State *lua, int index, eh_zone *zone, eh_card *card)
{
    if (card->link && (*card->link = card->beside))
        card->beside->link = card->link;
    if ((card->beside = zone->cards))
        card->beside->link = &card->beside;
    *(card->link = &zone->cards) = card;
    if (zone->only_row != card->row)
        zone->only_row = zone->only_row == EH_NO_ROW ? card->row : EH_SEVERAL_ROWS;
    card->zone = zone;
    card->known |= (uint8_t)zone->seen;
    card->position = (int16_t)++zone->count;
    lua_rawseti(lua, index, zone->count);
}

#endif
