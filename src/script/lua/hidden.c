/* What each seat knows of the cards, and dealing again what it does not. A seat may forget
 * something that a careful player could work out, but it never learns what a player could not. */
#include "core/bits.h"
#include "engine/meter.h"
#include "script/lua/card_tracker.h"
#include "script/lua/matching.h"
#include "script/lua/proofs.h"
#include "script/lua/zones.h"

#include <stdlib.h>

static void regroup(const eh_world *world, int seat, uint32_t old, uint32_t group)
{
    for (const eh_zone *zone = world->zones; zone; zone = zone->next)
        for (eh_card *card = zone->seen >> seat & 1 ? NULL : zone->cards; card; card = card->beside)
            if (card->group[seat] == old && !(card->known >> seat & 1))
                card->group[seat] = group;
}

void eh_blur_zone(lua_State *lua, unsigned seats)
{
    eh_world *world = eh_machine_of(lua)->world;
    uint32_t group = seats ? ++world->groups : 0;

    if (seats && eh_machine_of(lua)->tracker)
        eh_tracker_blur(lua);
    if (seats && world->proofs.count)
        eh_proofs_blur(lua);
    for (int position = 1; seats && lua_rawgeti(lua, -1, position) != LUA_TNIL;
         position++, lua_pop(lua, 1)) {
        eh_card *card = eh_check_card(lua, -1);

        EH_EACH_BIT (seat, seats) {
            uint32_t old = card->group[seat];

            /* The cards that it could already be mistaken for come with it, wherever they are. */
            if (!(card->known >> seat & 1) && old != group)
                regroup(world, seat, old, group);
            card->group[seat] = group;
        }
        card->known &= (uint8_t)~seats;
    }
    lua_pop(lua, seats != 0);
}

/* Where an unknown card lies. */
typedef struct {
    eh_card *card;
    int16_t row, position;
    bool dealt;
} place;

/* Gives the group of places[0] its rows in a new order. They are sorted first, so the result does
 * not depend on where they really were. */
static void deal_group(place *places, int count, int seat, int rows, int16_t *stack, eh_rng *rng)
{
    uint32_t group = places[0].card->group[seat];
    int16_t copies[EH_DECK_ROOM];
    int size = 0;

    for (int row = 0; row < rows; row++)
        copies[row] = 0;
    for (int i = 0; i < count; i++)
        if (places[i].card->group[seat] == group)
            copies[places[i].card->row]++;
    for (int row = 0; row < rows; row++)
        while (copies[row]--)
            stack[size++] = (int16_t)row;

    bool alike = stack[0] == stack[size - 1];

    for (int i = 0; i < count; i++) {
        if (places[i].card->group[seat] != group)
            continue;

        int drawn = alike ? 0 : eh_rng_below(rng, size);

        places[i].row = stack[drawn];
        places[i].dealt = true;
        stack[drawn] = stack[--size];
    }
}

/* The same where a public move has proved something of a card in the group. False if none has. */
static bool deal_proven_group(lua_State *lua, place *places, int count, int seat, eh_rng *rng)
{
    const eh_machine *machine = eh_machine_of(lua);
    uint32_t group = places[0].card->group[seat];
    bool proven = false;
    int size = 0;

    for (int i = 0; i < count; i++)
        proven |= places[i].card->proof && places[i].card->group[seat] == group;
    if (!proven)
        return false;

    eh_slot *slots = eh_allocate((size_t)count, sizeof *slots);

    for (const place *at = places; at < places + count; at++)
        if (at->card->group[seat] == group)
            slots[size++] = (eh_slot){eh_barred_rows(machine->world, at->card), at->card->row};
    eh_match_at_random(slots, size, rng);
    for (place *at = places + count; at-- > places;) {
        if (at->card->group[seat] == group) {
            at->row = (int16_t)slots[--size].value;
            at->dealt = true;
        }
    }
    free(slots);
    return true;
}

/* Places go by zone and position, which all can see. */
static int list_unknown(lua_State *lua, const eh_world *world, int seat, place *places)
{
    int count = 0;

    for (int id = 1; id <= world->zone_count; id++, lua_pop(lua, 1)) {
        const eh_zone *zone = eh_push_zone(lua, id);

        for (int position = 1; position <= zone->count && !(zone->seen >> seat & 1);
             position++, lua_pop(lua, 1)) {
            lua_rawgeti(lua, -1, position);

            eh_card *card = eh_card_from(lua, zone, position);

            if (!(card->known >> seat & 1))
                places[count++] = (place){card, card->row, (int16_t)position, false};
        }
    }
    return count;
}

void eh_redeal(lua_State *lua, int seat, eh_rng *rng)
{
    eh_machine *machine = eh_machine_of(lua);
    size_t cards = (size_t)machine->world->card_count;
    size_t size = cards * (sizeof(place) + sizeof(int16_t));

    if (!cards)
        return;
    if (machine->scratch_size < size)
        machine->scratch = eh_reallocate(machine->scratch, machine->scratch_size = size);

    place *places = machine->scratch;
    int count = list_unknown(lua, machine->world, seat, places);
    const eh_zone *zone = NULL;

    eh_spend(EH_SPENT_THINGS, 2 * count);
    for (int i = 0; i < count; i++)
        if (!places[i].dealt && !(machine->world->proofs.count &&
                                  deal_proven_group(lua, places + i, count - i, seat, rng)))
            deal_group(places + i, count - i, seat, machine->setup->card_count,
                       (int16_t *)(places + cards), rng);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ROWS);
    lua_pushnil(lua);
    for (const place *at = places; at < places + count; at++) {
        if (at->card->row == at->row)
            continue;
        if (at->card->zone != zone) {
            lua_pop(lua, 1);
            zone = eh_push_zone(lua, at->card->zone->thing.id);
        }
        at->card->row = at->row;
        lua_rawgeti(lua, -1, at->position);
        lua_rawgeti(lua, -3, at->row + 1);
        lua_setmetatable(lua, -2);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 2);
}
