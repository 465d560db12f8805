/* Deals again the cards that a seat does not know, each among those that it could be mistaken for.
 */
#include "engine/meter.h"
#include "script/lua/proofs.h"
#include "script/lua/zones.h"

#include <stdlib.h>

typedef struct {
    eh_card *card;
    eh_lua_table *table;
} place;

typedef struct {
    uint32_t id;
    int end;     /* of its places and rows */
    bool proven; /* a public move has proved something of one of its cards */
} group;

/* A search deals the real position again many times, so the plan is kept. */
typedef struct eh_deal_plan {
    eh_position real;
    int seat, count, group_count, room;
    group *groups;       /* in the order of their first places */
    place *places, *met; /* the first by group; within one by zone and position, which all see */
    int16_t *rows;       /* sorted within a group, so that where they really are does not show */
    int16_t *stack;
    eh_pool pool;
} plan;

void eh_deal_plan_free(plan *all)
{
    if (all)
        eh_pool_free(&all->pool);
    free(all);
}

static plan *plan_with_room(eh_machine *machine)
{
    if (!machine->deal_plan)
        machine->deal_plan = eh_allocate(1, sizeof(plan));

    plan *all = machine->deal_plan;
    int room = 2 * machine->world->card_count;

    if (all->room < machine->world->card_count) {
        eh_pool_free(&all->pool);
        *all = (plan){.room = room};
        all->groups = EH_NEW(&all->pool, group, room);
        all->places = EH_NEW(&all->pool, place, room);
        all->met = EH_NEW(&all->pool, place, room);
        all->rows = EH_NEW(&all->pool, int16_t, room);
        all->stack = EH_NEW(&all->pool, int16_t, room);
    }
    return all;
}

/* Counts the card in its group's `end`, and returns that group's place. */
static int join_group(plan *all, const eh_card *card, int likely)
{
    uint32_t id = card->group[all->seat];
    int at = likely < all->group_count && all->groups[likely].id == id ? likely : 0;

    while (at < all->group_count && all->groups[at].id != id)
        at++;
    if (at == all->group_count)
        all->groups[all->group_count++] = (group){.id = id};
    all->groups[at].end++;
    all->groups[at].proven |= card->proof != 0;
    return at;
}

static void list_unknown(lua_State *lua, const eh_world *world, plan *all)
{
    int last = 0;
    int start = 0;

    all->count = all->group_count = 0;
    for (int id = 1; id <= world->zone_count; id++, lua_pop(lua, 1)) {
        const eh_zone *zone = eh_push_zone(lua, id);
        const eh_lua_value *items = zone->table->array;

        for (int position = 1; position <= zone->count && !(zone->seen >> all->seat & 1);
             position++) {
            eh_card *card = eh_card_from(lua, zone, items, position);

            if (card->known >> all->seat & 1)
                continue;
            all->stack[all->count] = (int16_t)(last = join_group(all, card, last));
            all->met[all->count++] = (place){card, items[position - 1].as.table};
        }
    }
    for (group *each = all->groups; each < all->groups + all->group_count; each++) {
        int size = each->end;

        each->end = start;
        start += size;
    }
    for (int i = 0; i < all->count; i++)
        all->places[all->groups[all->stack[i]].end++] = all->met[i];
}

static void sort_rows(const place *places, int count, int deck_rows, int16_t *rows)
{
    uint64_t present[EH_DECK_ROOM / 64 + 1];
    int16_t copies[EH_DECK_ROOM];
    int words = deck_rows / 64 + 1;

    memset(present, 0, (size_t)words * sizeof *present);
    for (int i = 0; i < count; i++) {
        int row = places[i].card->row;

        present[row / 64] |= UINT64_C(1) << row % 64;
        copies[row] = 0;
    }
    for (int i = 0; i < count; i++)
        copies[places[i].card->row]++;
    for (int word = 0; word < words; word++)
        EH_EACH_BIT (bit, present[word])
            for (int row = 64 * word + bit, left = copies[row]; left; left--)
                *rows++ = (int16_t)row;
}

static void give_row(const eh_lua_value *metatables, place at, int row)
{
    at.card->row = (int16_t)row;
    at.table->metatable = metatables[row].as.table;
}

static void deal_group(const eh_lua_value *metatables, plan *all, int start, int size, eh_rng *rng)
{
    const place *places = all->places + start;
    eh_rng luck = *rng;

    if (all->rows[start] == all->rows[start + size - 1])
        return;

    int16_t *stack = memcpy(all->stack, all->rows + start, (size_t)size * sizeof *stack);

    while (size) {
        int drawn = eh_rng_below(&luck, size);

        give_row(metatables, *places++, stack[drawn]);
        stack[drawn] = stack[--size];
    }
    *rng = luck;
}

static void deal_proven_group(const eh_lua_value *metatables, const eh_world *world,
                              const place *places, int size, eh_rng *rng)
{
    eh_slot *slots = eh_allocate((size_t)size, sizeof *slots);

    for (int i = 0; i < size; i++)
        slots[i] = (eh_slot){eh_barred_rows(world, places[i].card), places[i].card->row};
    eh_match_at_random(slots, size, rng);
    for (int i = 0; i < size; i++)
        give_row(metatables, places[i], slots[i].value);
    free(slots);
}

void eh_redeal(lua_State *lua, eh_position real, int seat, eh_rng *rng)
{
    eh_machine *machine = eh_machine_of(lua);

    if (!machine->world->card_count)
        return;

    plan *all = plan_with_room(machine);
    const eh_lua_value *metatables = eh_registered(lua, EH_SLOT_ROWS)->as.table->array;
    /* A search for leaks changes the real position's cards. */
    bool planned = real && all->real == real && all->seat == seat && !machine->tracker;

    if (!planned) {
        all->real = 0;
        all->seat = seat;
        list_unknown(lua, machine->world, all);
    }
    eh_spend(EH_SPENT_THINGS, 2 * all->count);
    for (int at = 0, start = 0; at < all->group_count; start = all->groups[at++].end) {
        int size = all->groups[at].end - start;

        if (!planned)
            sort_rows(all->places + start, size, machine->setup->card_count, all->rows + start);
        if (all->groups[at].proven)
            deal_proven_group(metatables, machine->world, all->places + start, size, rng);
        else
            deal_group(metatables, all, start, size, rng);
    }
    all->real = real;
}
