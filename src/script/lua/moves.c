/* Shuffling, dealing, moving and showing cards, and who then knows which is which. */
#include "core/hash.h"
#include "engine/meter.h"
#include "script/lua/card_tracker.h"
#include "script/lua/proofs.h"
#include "script/lua/secrets.h"
#include "script/lua/zones.h"

static void trade_places(lua_State *lua, const eh_zone *zone)
{
    eh_lua_value *items = eh_items(lua, zone);
    eh_card *first = eh_card_from(lua, zone, items, zone->traded[0]);
    eh_card *second = eh_card_from(lua, zone, items, zone->traded[1]);
    eh_lua_table *table = items[first->position - 1].as.table;

    items[first->position - 1].as = items[second->position - 1].as;
    items[second->position - 1].as.table = table;
    first->position = zone->traded[1];
    second->position = zone->traded[0];
}

void eh_bury_copy_apart(lua_State *lua, eh_zone *zone, int like)
{
    /* It takes nothing from the stream, so the games stay paired with those of the whole deck. */
    const uint32_t *words = eh_sandbox_of(lua)->chance->word;
    uint64_t luck = eh_hash(eh_hash(words[0], (uint64_t)words[1] << 32), (uint64_t)zone->thing.id);

    zone->traded[0] = (int16_t)zone->count;
    zone->traded[1] = (int16_t)(zone->count - (int)(luck % (uint64_t)(like + 1)));
    trade_places(lua, zone);
}

static void shuffle_zone(lua_State *lua, const eh_machine *machine, eh_zone *zone)
{
    eh_lua_value *items = eh_items(lua, zone);
    unsigned blind = eh_all_seats(machine) & ~zone->seen;
    eh_rng chance = *machine->sandbox.chance;

    if (zone->traded[0] && zone->traded[0] <= zone->count)
        trade_places(lua, zone);
    zone->traded[0] = 0;
    eh_spend(EH_SPENT_THINGS, 2 * zone->count);
    for (int position = 1; position <= zone->count; position++)
        eh_card_from(lua, zone, items, position);
    for (int last = zone->count; last > 1; last--) {
        eh_lua_value *other = &items[eh_rng_below(&chance, last)];
        eh_lua_table *drawn = other->as.table;

        other->as = items[last - 1].as;
        items[last - 1].as.table = drawn;
    }
    *machine->sandbox.chance = chance;
    for (int position = 1; position <= zone->count; position++)
        ((eh_card *)eh_thing_of(&items[position - 1]))->position = (int16_t)position;
    if (blind)
        eh_blur_zone(lua, zone, blind);
    if (machine->tracker) {
        eh_push_table_of(lua, zone->table);
        eh_tracker_shuffle(lua);
        lua_pop(lua, 1);
    }
}

int eh_zone_shuffle(lua_State *lua)
{
    const eh_machine *machine = eh_machine_at_play(lua);

    shuffle_zone(lua, machine, eh_check_zone(lua, 1));
    lua_settop(lua, 1);
    return 1;
}

/* Returns the card's table. */
static inline eh_lua_table *take_out(lua_State *lua, eh_zone *zone, int position)
{
    eh_lua_value *items = eh_items(lua, zone);
    eh_lua_table *taken = items[position - 1].as.table;

    eh_card_from(lua, zone, items, position);
    for (int count = zone->count; position < count; position++) {
        eh_card_from(lua, zone, items, position + 1)->position--;
        items[position - 1].as = items[position].as;
    }
    items[--zone->count].tag = LUA_TNIL;
    return taken;
}

/* The top `count` cards keep their order. */
static inline void move_top(lua_State *lua, eh_zone *source, eh_zone *target, int count)
{
    if (source == target)
        return;
    eh_spend(EH_SPENT_THINGS, count);
    eh_make_room(lua, target, count);

    eh_lua_value *items = eh_items(lua, source);
    int last = source->count;

    for (int position = last - count + 1; position <= last; position++) {
        eh_card *card = eh_card_from(lua, source, items, position);

        eh_put_on(lua, target, card, items[position - 1].as.table);
        items[position - 1].tag = LUA_TNIL;
    }
    source->count -= count;
}

int eh_zone_deal(lua_State *lua)
{
    enum { FROM = 1, TO, COUNT, SPARE };
    const eh_machine *machine = eh_machine_at_play(lua);
    eh_zone *source = eh_check_zone(lua, FROM);
    eh_zone *target = eh_check_zone(lua, TO);
    lua_Integer wanted = lua_isnoneornil(lua, COUNT) ? 1 : luaL_checkinteger(lua, COUNT);
    int before = target->count;

    luaL_argcheck(lua, source != target && !lua_rawequal(lua, TO, SPARE), TO,
                  "it cannot be dealt its own cards");
    for (int round = 0; round < 2 && wanted > 0; round++) {
        if (round && !lua_isnoneornil(lua, SPARE)) {
            eh_zone *spare = eh_check_zone(lua, SPARE);

            move_top(lua, spare, source, spare->count);
            shuffle_zone(lua, machine, source);
        }

        int count = (int)EH_MIN(wanted, source->count);

        move_top(lua, source, target, count);
        wanted -= count;
    }
    if (target->count > before)
        lua_rawgeti(lua, TO, target->count);
    else
        lua_pushnil(lua);
    return 1;
}

static void sink_top(lua_State *lua, const eh_zone *zone)
{
    eh_lua_value *items = eh_items(lua, zone);
    eh_lua_value top = items[zone->count - 1];

    for (eh_card *card = zone->cards; card; card = card->beside)
        card->position = (int16_t)(card->position % zone->count + 1);
    memmove(items + 1, items, (size_t)(zone->count - 1) * sizeof *items);
    items[0] = top;
}

/* Moves the card on top of the stack, which it pops, into the zone at index 2. */
static void move_card(lua_State *lua, const eh_machine *machine, bool bottom)
{
    eh_card *card = eh_check_card(lua, -1);
    eh_zone *target = eh_check_zone(lua, 2);
    eh_zone *source = card->zone;
    int position = card->position;
    int chooser = machine->world->mover;
    /* Those who see neither zone cannot tell which card went, unless it came off the top of a pile.
     */
    unsigned blind = source->kind == EH_PILE && position == source->count
                         ? 0
                         : eh_all_seats(machine) & ~(source->seen | target->seen);

    if (chooser >= 0)
        blind &= ~(card->known & 1U << chooser);
    if (blind)
        eh_blur_zone(lua, source, blind);
    if (machine->world->proofs.count) {
        eh_push_table_of(lua, source->table);
        eh_proofs_pick_out(lua, card, target->seen);
        lua_pop(lua, 1);
    }
    eh_spend(EH_SPENT_THINGS, 2 + (source->count - position) / 2);
    eh_make_room(lua, target, 1);
    eh_put_on(lua, target, card, take_out(lua, source, position));
    if (bottom)
        sink_top(lua, target);
    lua_pop(lua, 1);
}

static int move(lua_State *lua)
{
    static const char *const ends[] = {"top", "bottom", NULL};
    const eh_machine *machine = eh_machine_at_play(lua);
    const eh_thing *thing = eh_thing_at(lua, 1);
    bool bottom = !lua_isnoneornil(lua, 3) && luaL_checkoption(lua, 3, NULL, ends);

    lua_settop(lua, 2);
    if (!lua_istable(lua, 1) || (thing && thing->kind != EH_ZONE_THING)) {
        lua_pushvalue(lua, 1);
        move_card(lua, machine, bottom);
    } else if (thing && !bottom) {
        eh_zone *source = eh_check_zone(lua, 1);

        move_top(lua, source, eh_check_zone(lua, 2), source->count);
    } else {
        int count = (int)EH_MIN(lua_rawlen(lua, 1), EH_MAX_CARDS_IN_PLAY);

        if (!count && !thing)
            eh_refuse_row(lua, 1);
        for (int i = 1; i <= count; i++) {
            lua_rawgeti(lua, 1, bottom ? count + 1 - i : i);
            move_card(lua, machine, bottom);
        }
    }
    lua_settop(lua, 1);
    return 1;
}

/* The card or secret on top of the stack. `picked` is false where all of a zone is shown. */
static void show_to(lua_State *lua, unsigned seats, bool picked)
{
    eh_secret *secret = eh_secret_at(lua, -1);

    if (secret) {
        secret->known |= (uint8_t)seats;
        return;
    }

    eh_card *card = eh_check_card(lua, -1);

    if (picked && eh_machine_of(lua)->world->proofs.count) {
        eh_push_zone(lua, card->zone->thing.id);
        eh_proofs_pick_out(lua, card, seats);
        lua_pop(lua, 1);
    }
    card->known |= (uint8_t)seats;
}

static int reveal(lua_State *lua)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    const eh_thing *thing = eh_thing_at(lua, 1);
    unsigned seats =
        lua_isnoneornil(lua, 2) ? eh_all_seats(machine) : 1U << eh_check_player(lua, 2);

    lua_settop(lua, 1);
    if (!thing)
        eh_refuse_row(lua, 1);
    if (!lua_istable(lua, 1) || (thing && thing->kind != EH_ZONE_THING))
        show_to(lua, seats, true);
    else
        for (int i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; i++, lua_pop(lua, 1))
            show_to(lua, seats, !thing);
    lua_settop(lua, 1);
    return 1;
}

static int where(lua_State *lua)
{
    eh_push_zone(lua, eh_check_card(lua, 1)->zone->thing.id);
    return 1;
}

const luaL_Reg eh_card_functions[] = {
    {"move", move}, {"reveal", reveal}, {"where", where}, {NULL, NULL}};
