#include "script/lua/card_tracker.h"

#include "core/hash.h"
#include "core/words.h"
#include "engine/table.h"
#include "script/lua/proofs.h"
#include "script/lua/secrets.h"

enum { DEEPEST = 5, PICKS = 40 };

/* Pushes the card's table. */
static eh_card *push_card(lua_State *lua, int id)
{
    const eh_zone *zone = eh_machine_of(lua)->world->zones;
    const eh_card *card = zone->cards;

    while (!card || card->thing.id != id)
        card = card ? card->beside : (zone = zone->next)->cards;
    eh_push_zone(lua, card->zone->thing.id);
    for (int at = 1; lua_rawgeti(lua, -1, at) && eh_check_card(lua, -1) != card; at++)
        lua_pop(lua, 1);
    lua_remove(lua, -2);
    return eh_check_card(lua, -1);
}

/* Gives the swap's cards their real rows, or each the other's. */
static void set_rows(lua_State *lua, const eh_swap *swap, bool crossed)
{
    for (int i = 0; i < 2; i++) {
        int row = swap->rows[i != crossed];

        push_card(lua, swap->cards[i])->row = (int16_t)row;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ROWS);
        lua_rawgeti(lua, -1, row + 1);
        lua_setmetatable(lua, -3);
        lua_pop(lua, 2);
    }
}

static void set_values(eh_lot *lot, const eh_swap *swap, bool crossed)
{
    for (eh_secret *secret = lot->secrets; secret < lot->secrets + lot->count; secret++)
        for (int i = 0; i < 2; i++)
            if (secret->thing.id == swap->secrets[i])
                secret->value = swap->values[i != crossed];
}

void eh_tracker_lot(lua_State *lua, eh_lot *lot)
{
    const eh_swap *swap = &eh_machine_of(lua)->tracker->swap;

    if (EH_MAX(swap->values[0], swap->values[1]) < lot->values)
        set_values(lot, swap, true);
}

void eh_tracker_blur(lua_State *lua)
{
    eh_card_tracker *tracker = eh_machine_of(lua)->tracker;

    for (int at = 1; lua_rawgeti(lua, -1, at); at++, lua_pop(lua, 1)) {
        const eh_card *card = eh_check_card(lua, -1);

        tracker->glimpsed[card->thing.id] |= card->known;
    }
    lua_pop(lua, 1);
}

void eh_tracker_shuffle(lua_State *lua)
{
    eh_card_tracker *tracker = eh_machine_of(lua)->tracker;
    int found = 0;

    tracker->shuffles++;
    for (int at = 1; lua_rawgeti(lua, -1, at); at++, lua_pop(lua, 1)) {
        int id = eh_check_card(lua, -1)->thing.id;

        tracker->shuffle_of[id] = tracker->shuffles;
        tracker->glimpsed[id] = 0;
        found += id == tracker->swap.cards[0] || id == tracker->swap.cards[1];
    }
    lua_pop(lua, 1);
    if (tracker->shuffles == tracker->swap.shuffle && found == 2)
        set_rows(lua, &tracker->swap, true);
}

/* Of the cards anywhere in the value on top of the stack, which it pops; in no order. */
static uint64_t cards_in(lua_State *lua, int depth)
{
    const eh_thing *thing = eh_thing_at(lua, -1);
    uint64_t sum = thing && thing->kind == EH_CARD_THING ? eh_hash(1, (uint64_t)thing->id) : 0;

    luaL_checkstack(lua, 4, NULL);
    if (!thing && lua_istable(lua, -1) && depth < DEEPEST)
        for (lua_pushnil(lua); lua_next(lua, -2);)
            sum += cards_in(lua, depth + 1);
    lua_pop(lua, 1);
    return sum;
}

typedef struct {
    eh_action action;
    uint64_t digest;
} survey;

static uint64_t with_barred(uint64_t digest, const uint64_t *barred, int values)
{
    return barred ? eh_digest(digest, barred, eh_set_size(values)) : digest;
}

static int digest_layout(lua_State *lua)
{
    survey *layout = lua_touserdata(lua, 1);
    const eh_world *world = eh_machine_of(lua)->world;

    for (int id = 1; id <= world->zone_count; id++, lua_pop(lua, 2)) {
        layout->digest = eh_hash(layout->digest, (uint64_t)eh_push_zone(lua, id)->count);
        for (int at = 1; lua_rawgeti(lua, -1, at); at++, lua_pop(lua, 1)) {
            const eh_card *card = eh_check_card(lua, -1);

            layout->digest = eh_hash(layout->digest, (uint64_t)card->thing.id << 8 | card->known);
            layout->digest = with_barred(layout->digest, eh_barred_rows(world, card),
                                         eh_machine_of(lua)->setup->card_count);
        }
    }
    for (const eh_lot *lot = world->lots; lot; lot = lot->next)
        for (const eh_secret *secret = lot->secrets; secret < lot->secrets + lot->count; secret++)
            layout->digest = with_barred(
                eh_hash(layout->digest, (uint64_t)secret->thing.id << 8 | secret->known),
                secret->barred, lot->values);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    for (int i = 0; i < world->option_count; i++) {
        if (world->options[i].action == layout->action) {
            lua_rawgeti(lua, -1, world->options[i].item);
            layout->digest = eh_hash(layout->digest, cards_in(lua, 0));
        }
    }
    return 0;
}

uint64_t eh_tracker_layout(eh_table *table, eh_action action)
{
    survey layout = {action, 1};

    eh_machine_inspect(&table->context, table->state, digest_layout, &layout);
    return layout.digest;
}

typedef struct {
    eh_pool *pool;
    eh_rng *rng;
    eh_swap swap;
} choice;

/* Pushes a card's place in words, and returns the card; NULL if the mover may know it. Scripts read
 * hands and the tops of piles most, so those come up most. */
static const eh_card *draw_card(lua_State *lua, eh_rng *rng, bool anywhere)
{
    const eh_machine *machine = eh_machine_of(lua);
    const eh_zone *zone = eh_push_zone(lua, 1 + eh_rng_below(rng, machine->world->zone_count));

    if (!zone->count)
        return NULL;

    bool top = !anywhere && eh_rng_below(rng, 2);
    int position = top ? zone->count : 1 + eh_rng_below(rng, zone->count);

    lua_rawgeti(lua, -1, position);

    const eh_card *card = eh_check_card(lua, -1);

    if ((card->known | machine->tracker->glimpsed[card->thing.id]) >> machine->world->mover & 1)
        return NULL;
    eh_push_name(lua, lua_absindex(lua, -2), 0);
    return card;
}

/* The latest lots come up most, since a game is often done with the others. */
static bool try_secret(lua_State *lua, choice *pick)
{
    const eh_world *world = eh_machine_of(lua)->world;
    const eh_lot *lot = world->lots;

    for (int steps = eh_rng_below(pick->rng, 1 + eh_rng_below(pick->rng, PICKS)); steps--;)
        lot = lot->next ? lot->next : world->lots;

    const eh_secret *first = &lot->secrets[eh_rng_below(pick->rng, lot->count)];
    eh_secret other = lot->secrets[eh_rng_below(pick->rng, lot->count)];

    if (lot->count == 1) {
        other.thing.id = 0;
        other.value = eh_rng_below(pick->rng, lot->values);
    }
    if ((first->known | other.known) >> world->mover & 1 ||
        eh_is_barred(first->barred, other.value))
        return false;
    eh_push_secret_name(lua, first, 0);
    eh_push_secret_name(lua, &other, 0);
    if (lua_rawequal(lua, -1, -2))
        return false;
    pick->swap =
        (eh_swap){.secrets = {first->thing.id, other.thing.id},
                  .values = {first->value, other.value},
                  .secret_words = eh_tidy(
                      pick->pool,
                      eh_format(pick->pool, "a secret from line %d. Yet making it %s, and not %s,",
                                lot->line, lua_tostring(lua, -1), lua_tostring(lua, -2)))};
    return true;
}

static int pick_pair(lua_State *lua)
{
    choice *pick = lua_touserdata(lua, 1);
    const eh_machine *machine = eh_machine_of(lua);
    const int *shuffle_of = machine->tracker->shuffle_of;
    const eh_card *first = NULL;

    if (machine->world->lots && (!machine->world->card_count || eh_rng_below(pick->rng, 2)))
        for (int tried = 0; tried < PICKS; tried++, lua_settop(lua, 1))
            if (try_secret(lua, pick))
                return 0;
    for (int tried = 0; tried < PICKS && machine->world->zone_count; tried++, lua_settop(lua, 1)) {
        const eh_card *card = draw_card(lua, pick->rng, first);

        if (!card || !shuffle_of[card->thing.id] ||
            (first && (card->row == first->row ||
                       shuffle_of[card->thing.id] != shuffle_of[first->thing.id])))
            continue;
        pick->swap.cards[first != NULL] = card->thing.id;
        pick->swap.rows[first != NULL] = card->row;
        pick->swap.places[first != NULL] = eh_format(pick->pool, "%s", lua_tostring(lua, -1));
        if (first) {
            pick->swap.shuffle = shuffle_of[card->thing.id];
            break;
        }
        first = card;
    }
    return 0;
}

eh_swap eh_tracker_pick(eh_pool *pool, eh_table *table, eh_rng *rng)
{
    choice pick = {.pool = pool, .rng = rng};

    eh_machine_inspect(&table->context, table->state, pick_pair, &pick);
    return pick.swap;
}

static int swap_back(lua_State *lua)
{
    eh_machine *machine = eh_machine_of(lua);

    if (machine->tracker->swap.shuffle)
        set_rows(lua, &machine->tracker->swap, false);
    for (eh_lot *lot = machine->world->lots; lot; lot = lot->next)
        set_values(lot, &machine->tracker->swap, false);
    /* An image of the real position would bring the swap back. */
    machine->positions.of_real.position = 0;
    return 0;
}

void eh_tracker_swap_back(eh_table *table)
{
    eh_machine_inspect(&table->context, table->state, swap_back, NULL);
}
