/* What each seat knows of the cards. A seat may forget something that a careful player could work
 * out, but it never learns what a player could not. */
#include "core/bits.h"
#include "script/lua/card_tracker.h"
#include "script/lua/proofs.h"

static void regroup(const eh_world *world, int seat, uint32_t old, uint32_t group)
{
    for (const eh_zone *zone = world->zones; zone; zone = zone->next)
        for (eh_card *card = zone->seen >> seat & 1 ? NULL : zone->cards; card; card = card->beside)
            if (card->group[seat] == old && !(card->known >> seat & 1))
                card->group[seat] = group;
}

void eh_blur_zone(lua_State *lua, const eh_zone *zone, unsigned seats)
{
    const eh_machine *machine = eh_machine_of(lua);
    eh_world *world = machine->world;
    uint32_t group = ++world->groups;

    eh_push_table_of(lua, zone->table);
    if (machine->tracker)
        eh_tracker_blur(lua);
    if (world->proofs.count)
        eh_proofs_blur(lua);
    lua_pop(lua, 1);
    EH_EACH_BIT (seat, seats) {
        for (eh_card *card = zone->cards; card; card = card->beside) {
            /* The cards that it could already be mistaken for come with it, wherever they are. */
            if (!(card->known >> seat & 1) && card->group[seat] != group)
                regroup(world, seat, card->group[seat], group);
            card->group[seat] = group;
            card->known &= (uint8_t) ~(1U << seat);
        }
    }
}
