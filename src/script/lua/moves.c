/* Shuffling, dealing, moving and showing cards, and who then knows which is which. */
#include "core/hash.h"
#include "engine/meter.h"
#include "script/lua/card_tracker.h"
#include "script/lua/proofs.h"
#include "script/lua/secrets.h"
#include "script/lua/zones.h"

static void trade_places(lua_State *lua, int index, const eh_zone *zone)
{
    eh_card *cards[2];

    for (int i = 0; i < 2; i++) {
        lua_rawgeti(lua, index, zone->traded[i]);
        cards[i] = eh_card_from(lua, zone, zone->traded[i]);
    }
    for (int i = 0; i < 2; i++) {
        cards[1 - i]->position = zone->traded[i];
        lua_rawseti(lua, index, zone->traded[i]);
    }
}

void eh_bury_copy_apart(lua_State *lua, const eh_machine *machine, int like)
{
    eh_zone *zone = eh_check_zone(lua, 1);
    /* It takes nothing from the stream, so the games stay paired with those of the whole deck. */
    const uint32_t *words = machine->sandbox.chance->word;
    uint64_t luck = eh_hash(eh_hash(words[0], (uint64_t)words[1] << 32), (uint64_t)zone->thing.id);

    zone->traded[0] = (int16_t)zone->count;
    zone->traded[1] = (int16_t)(zone->count - (int)(luck % (uint64_t)(like + 1)));
    trade_places(lua, 1, zone);
}

static void shuffle_zone(lua_State *lua, const eh_machine *machine, int index)
{
    eh_zone *zone = eh_check_zone(lua, index);
    eh_card *order[EH_MAX_CARDS_IN_PLAY + 1];

    if (zone->traded[0] && zone->traded[0] <= zone->count)
        trade_places(lua, index, zone);
    zone->traded[0] = 0;
    eh_spend(EH_SPENT_THINGS, 2 * zone->count);
    for (eh_card *card = zone->cards; card; card = card->beside)
        order[card->position] = card;
    for (int last = zone->count; last > 1; last--) {
        int other = 1 + eh_rng_below(machine->sandbox.chance, last);
        eh_card *drawn = order[other];

        (order[other] = order[last])->position = (int16_t)other;
        drawn->position = (int16_t)last;
        lua_rawgeti(lua, index, last);
        lua_rawgeti(lua, index, other);
        lua_rawseti(lua, index, last);
        lua_rawseti(lua, index, other);
    }
    lua_pushvalue(lua, index);
    eh_blur_zone(lua, eh_all_seats(machine) & ~zone->seen);
    if (machine->tracker)
        eh_tracker_shuffle(lua);
    lua_pop(lua, 1);
}

int eh_zone_shuffle(lua_State *lua)
{
    shuffle_zone(lua, eh_machine_at_play(lua), 1);
    lua_settop(lua, 1);
    return 1;
}

/* Pushes the card at this position of the zone, having taken it out. */
static eh_card *take_out(lua_State *lua, int index, eh_zone *zone, int position)
{
    lua_rawgeti(lua, index, position);

    eh_card *taken = eh_card_from(lua, zone, position);

    for (eh_card *card = position < zone->count ? zone->cards : NULL; card; card = card->beside)
        card->position = (int16_t)(card->position - (card->position > position));
    for (; position <= zone->count; position++) {
        lua_rawgeti(lua, index, position + 1);
        lua_rawseti(lua, index, position);
    }
    zone->count--;
    return taken;
}

/* The top `count` cards keep their order. */
static void move_top(lua_State *lua, int from, int to, int count)
{
    eh_zone *source = eh_check_zone(lua, from);
    eh_zone *target = eh_check_zone(lua, to);

    if (source == target)
        return;
    eh_spend(EH_SPENT_THINGS, count);
    for (int position = source->count - count + 1; position <= source->count; position++) {
        lua_rawgeti(lua, from, position);
        eh_put_on(lua, to, target, eh_card_from(lua, source, position));
        lua_pushnil(lua);
        lua_rawseti(lua, from, position);
    }
    source->count -= count;
}

int eh_zone_deal(lua_State *lua)
{
    enum { FROM = 1, TO, COUNT, SPARE };
    const eh_machine *machine = eh_machine_at_play(lua);
    const eh_zone *source = eh_check_zone(lua, FROM);
    const eh_zone *target = eh_check_zone(lua, TO);
    lua_Integer wanted = luaL_optinteger(lua, COUNT, 1);
    int before = target->count;

    lua_settop(lua, SPARE);
    luaL_argcheck(lua, source != target && !lua_rawequal(lua, TO, SPARE), TO,
                  "it cannot be dealt its own cards");
    for (int round = 0; round < 2 && wanted > 0; round++) {
        if (round && !lua_isnil(lua, SPARE)) {
            move_top(lua, SPARE, FROM, eh_check_zone(lua, SPARE)->count);
            shuffle_zone(lua, machine, FROM);
        }

        int count = (int)EH_MIN(wanted, source->count);

        move_top(lua, FROM, TO, count);
        wanted -= count;
    }
    if (target->count > before)
        lua_rawgeti(lua, TO, target->count);
    else
        lua_pushnil(lua);
    return 1;
}

/* Moves the card on top of the stack, which it pops, into the zone at index 2. */
static void move_card(lua_State *lua, const eh_machine *machine, bool bottom)
{
    int index = lua_gettop(lua);
    eh_card *card = eh_check_card(lua, index);
    eh_zone *target = eh_check_zone(lua, 2);
    eh_zone *source = eh_push_zone(lua, card->zone->thing.id);
    int position = card->position;
    int chooser = machine->world->mover;
    /* Those who see neither zone cannot tell which card went, unless it came off the top of a pile.
     */
    unsigned blind = source->kind == EH_PILE && position == source->count
                         ? 0
                         : eh_all_seats(machine) & ~(source->seen | target->seen);

    if (chooser >= 0)
        blind &= ~(card->known & 1U << chooser);
    eh_blur_zone(lua, blind);
    if (machine->world->proofs.count)
        eh_proofs_pick_out(lua, card, target->seen);
    eh_spend(EH_SPENT_THINGS, 2 + (source->count - position) / 2);
    take_out(lua, index + 1, source, position);
    eh_put_on(lua, 2, target, card);
    for (eh_card *other = bottom ? target->cards : NULL; other; other = other->beside)
        other->position = (int16_t)(other->position % target->count + 1);
    for (position = target->count; bottom && position; position--) {
        if (position > 1)
            lua_rawgeti(lua, 2, position - 1);
        else
            lua_pushvalue(lua, index);
        lua_rawseti(lua, 2, position);
    }
    lua_settop(lua, index - 1);
}

static int move(lua_State *lua)
{
    static const char *const ends[] = {"top", "bottom", NULL};
    const eh_machine *machine = eh_machine_at_play(lua);
    const eh_thing *thing = eh_thing_at(lua, 1);
    bool bottom = luaL_checkoption(lua, 3, ends[0], ends);

    lua_settop(lua, 2);
    if (!lua_istable(lua, 1) || (thing && thing->kind != EH_ZONE_THING)) {
        lua_pushvalue(lua, 1);
        move_card(lua, machine, bottom);
    } else if (thing && !bottom) {
        move_top(lua, 1, 2, eh_check_zone(lua, 1)->count);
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
