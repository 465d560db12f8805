/* What the files on zones share. */
#ifndef EH_SCRIPT_LUA_ZONES_H
#define EH_SCRIPT_LUA_ZONES_H

#include "core/bits.h"
#include "script/lua/machine.h"

/* In moves.c: two of a zone's methods. */
int eh_zone_shuffle(lua_State *lua);
int eh_zone_deal(lua_State *lua);

/* A copy that a study sets apart stands for any copy. It has just been put on the zone, above so
 * many like it, and trades places with any of them. A shuffle first takes that back. */
void eh_bury_copy_apart(lua_State *lua, eh_zone *zone, int like);

/* In zones.c. */
_Noreturn void eh_refuse_zone(lua_State *lua, int index);

/* The zone's items, which Lua keeps in the table's array unless the script has written to it. They
 * stay where they are until the zone grows, or the script runs. */
static inline eh_lua_value *eh_items(lua_State *lua, const eh_zone *zone)
{
    const eh_lua_table *table = zone->table;
    int count = zone->count;

    if (count && (!eh_in_array(table, count) || eh_is_nil(&table->array[count - 1])))
        EH_RAISE(lua, "%s", EH_BY_HAND);
    return table->array;
}

static inline eh_zone *eh_check_zone(lua_State *lua, int index)
{
    eh_thing *thing = eh_thing_at(lua, index);

    if (!thing || thing->kind != EH_ZONE_THING ||
        ((eh_zone *)thing)->table != eh_value_at(lua, index)->as.table)
        eh_refuse_zone(lua, index);
    eh_items(lua, (eh_zone *)thing);
    return (eh_zone *)thing;
}

/* The card that this item of the zone should be; NULL if it is not. */
static inline eh_card *eh_card_in_place(const eh_zone *zone, const eh_lua_value *items,
                                        int position)
{
    eh_card *card = (eh_card *)eh_thing_of(&items[position - 1]);

    return card && card->thing.kind == EH_CARD_THING && card->zone == zone &&
                   card->position == position
               ? card
               : NULL;
}

static inline eh_card *eh_card_from(lua_State *lua, const eh_zone *zone, const eh_lua_value *items,
                                    int position)
{
    eh_card *card = eh_card_in_place(zone, items, position);

    if (!card)
        EH_RAISE(lua, "%s", EH_BY_HAND);
    return card;
}

/* Before so many cards are put on. It can collect garbage. */
static inline void eh_make_room(lua_State *lua, const eh_zone *zone, int more)
{
    int count = zone->count + more;

    if (more && !eh_in_array(zone->table, count))
        eh_grow_array(lua, zone->table, count < 8 ? 8 : 2 << eh_last_bit((uint64_t)count - 1));
}

/* Puts a card, which has this table, on top of a zone that has room for it. */
static inline void eh_put_on(lua_State *lua, eh_zone *zone, eh_card *card, eh_lua_table *table)
{
    eh_lua_value value = {{.table = table}, .tag = EH_TAG_TABLE};
    int position = ++zone->count;

    if (card->link && (*card->link = card->beside))
        card->beside->link = card->link;
    if ((card->beside = zone->cards))
        card->beside->link = &card->beside;
    *(card->link = &zone->cards) = card;
    if (zone->only_row != card->row)
        zone->only_row = zone->only_row == EH_NO_ROW ? card->row : EH_SEVERAL_ROWS;
    card->zone = zone;
    card->known |= (uint8_t)zone->seen;
    card->position = (int16_t)position;
    if (eh_needs_barrier(zone->table, &value)) {
        eh_push_table_of(lua, zone->table);
        eh_push_table_of(lua, table);
        lua_rawseti(lua, -2, position);
        lua_pop(lua, 1);
    } else {
        eh_set(&zone->table->array[position - 1], &value);
    }
}

/* It is in the base, and so needs no barrier. */
static inline eh_lua_table *eh_row_metatable(lua_State *lua, int row)
{
    return eh_registered(lua, EH_SLOT_ROWS)->as.table->array[row].as.table;
}

#endif
