/* From a script's list of options to actions. An action is a hash of what the chooser can see of
 * its option, so it means the same move in every position that the chooser cannot tell apart. */
#include "core/hash.h"
#include "engine/meter.h"
#include "script/lua/boards/boards.h"
#include "script/lua/secrets.h"
#include "script/lua/view.h"

#include <string.h>

enum { DEEPEST = 4, LONGEST_TUPLE = 64 };

static uint64_t mixed(uint64_t key, uint64_t more)
{
    key = (key ^ more) * EH_GOLDEN_GAMMA;
    return key ^ key >> 29;
}

bool eh_is_marked(const eh_lua_table *card)
{
    int fields = 0;

    if (!card->node_bits && !card->limit)
        return false;
    for (unsigned i = 0; i < eh_array_size(card); i++)
        fields += !eh_is_nil(&card->array[i]);
    for (size_t i = 0; i >> card->node_bits == 0; i++)
        fields += !eh_is_nil(&card->nodes[i].value);
    return fields > 1; /* one is its thing */
}

/* Like cards in one's own hand are one option. Anywhere else, a card's place may matter. */
static uint64_t key_of_card(const eh_lua_table *table, const eh_card *card, int seat)
{
    bool known = card->known >> seat & 1;
    /* Saved games rest on this number for an unknown card, so later rows step over it. */
    int row = known ? card->row + (card->row >= EH_MAX_CARDS) : EH_MAX_CARDS;
    uint64_t key = mixed(mixed(LUA_TUSERDATA, (uint64_t)card->zone->thing.id), (uint64_t)row);

    if (known && card->zone->kind == EH_HAND && !eh_is_marked(table))
        return key;
    return mixed(key, (uint64_t)card->position);
}

static inline uint64_t key_of_thing(const eh_lua_table *table, const eh_thing *thing, int seat)
{
    if (thing->kind == EH_CARD_THING)
        return key_of_card(table, (const eh_card *)thing, seat);
    if (thing->kind == EH_PIECE_THING)
        return eh_piece_key(thing);
    if (thing->kind == EH_SECRET_THING)
        return mixed(mixed(LUA_TFUNCTION, (uint64_t)thing->id),
                     eh_knows_secret((const eh_secret *)thing, 1U << seat)
                         ? (uint64_t)((const eh_secret *)thing)->value + 1
                         : 0);
    return mixed(mixed(LUA_TTHREAD, thing->kind), (uint64_t)thing->id);
}

static uint64_t key_of_list(lua_State *lua, const eh_lua_value *value, int seat, int depth);

static inline uint64_t key_of(lua_State *lua, const eh_lua_value *value, int seat, int depth)
{
    int type = value->tag & EH_TAG_TYPE;
    const eh_thing *thing = eh_thing_of(value);
    uint64_t key = (uint64_t)type;

    if (type == LUA_TTABLE)
        return thing ? key_of_thing(value->as.table, thing, seat)
                     : key_of_list(lua, value, seat, depth);
    if (type == LUA_TSTRING) {
        size_t length = eh_string_length(value->as.string);

        return mixed(eh_digest(UINT64_C(0xcbf29ce484222325), value->as.string->text, length),
                     length);
    }
    if (type == LUA_TNUMBER) {
        double number = value->tag == EH_TAG_WHOLE ? (double)value->as.whole : value->as.real + 0.0;

        memcpy(&key, &number, sizeof key);
        return mixed(key >> 32, key);
    }
    if (type != LUA_TBOOLEAN)
        EH_RAISE(lua,
                 "an option cannot be or hold a %s; use texts, numbers, cards, players, zones and "
                 "lists of them",
                 lua_typename(lua, type));
    return mixed(key, value->tag == EH_TAG_TRUE ? 2 : 0);
}

static uint64_t key_of_list(lua_State *lua, const eh_lua_value *value, int seat, int depth)
{
    const eh_lua_value *label = eh_label_of(lua, value);
    eh_lua_table *list = value->as.table;
    lua_Unsigned count = eh_length(lua, list);
    uint64_t key = LUA_TTABLE;

    if (depth == DEEPEST || count > LONGEST_TUPLE)
        luaL_error(lua, "an option holds over %d values, or lists %d deep", LONGEST_TUPLE, DEEPEST);
    if (!eh_is_nil(label))
        return key_of(lua, label, seat, depth + 1) + key;
    if (!count && !depth)
        luaL_error(lua, "an option needs a name: write it as a list, such as {\"move\", 3}, or "
                        "give its table a `name`");
    for (int i = 1; i <= (int)count; i++) {
        eh_lua_value item = eh_item(lua, list, i);

        key = mixed(key, key_of(lua, &item, seat, depth + 1));
    }
    return key;
}

uint64_t eh_thing_key(lua_State *lua, int seat)
{
    uint64_t key = key_of(lua, eh_value_at(lua, -1), seat, 0);

    lua_pop(lua, 1);
    return key;
}

/* Whether every field of the table at `a` has its like at `b`. Cards count as alike, since their
 * keys were. */
static bool within(lua_State *lua, int a, int b, int depth)
{
    if (lua_rawequal(lua, a, b) ||
        (eh_thing_at(lua, a) && eh_thing_at(lua, b) && eh_thing_at(lua, a)->kind == EH_CARD_THING &&
         eh_thing_at(lua, b)->kind == EH_CARD_THING &&
         eh_check_card(lua, a)->row == eh_check_card(lua, b)->row))
        return true;
    if (eh_thing_at(lua, a) && eh_thing_at(lua, b) && eh_thing_at(lua, a)->kind == EH_PIECE_THING &&
        eh_thing_at(lua, b)->kind == EH_PIECE_THING)
        return eh_piece_key(eh_thing_at(lua, a)) == eh_piece_key(eh_thing_at(lua, b));
    if (!lua_istable(lua, a) || !lua_istable(lua, b) || depth > DEEPEST)
        return false;
    luaL_checkstack(lua, 8, NULL);
    for (lua_pushnil(lua); lua_next(lua, a); lua_pop(lua, 2)) {
        lua_pushvalue(lua, -2);
        lua_rawget(lua, b);
        if (!within(lua, lua_gettop(lua) - 1, lua_gettop(lua), depth + 1))
            return false;
    }
    return true;
}

static void check_alike(lua_State *lua, int first, int second, int seat)
{
    int list = lua_gettop(lua);

    lua_rawgeti(lua, list, first);
    lua_rawgeti(lua, list, second);

    bool alike = within(lua, list + 1, list + 2, 0) && within(lua, list + 2, list + 1, 0);

    lua_settop(lua, list);
    if (!alike) {
        eh_push_item_text(lua, first, seat);
        luaL_error(lua, "options %d and %d differ, but both read \"%s\"; name them apart", first,
                   second, lua_tostring(lua, -1));
    }
}

/* The options so far, by the low bits of their actions, which a clash leaves as they are. */
typedef struct {
    uint64_t taken[EH_MAX_OPTIONS / 64];
    int16_t latest[EH_MAX_OPTIONS];  /* where `taken` has the bit */
    int16_t earlier[EH_MAX_OPTIONS]; /* by option; -1 for none */
} option_index;

static inline void add_option(lua_State *lua, eh_world *world, eh_option option,
                              option_index *index)
{
    option.action = (eh_action)(option.key >> 32);

    unsigned low = option.action % EH_MAX_OPTIONS;
    uint64_t bit = UINT64_C(1) << low % 64;
    int latest = index->taken[low / 64] & bit ? index->latest[low] : -1;

    for (int i = latest; i >= 0;) {
        if (world->options[i].key == option.key) {
            check_alike(lua, world->options[i].item, option.item, world->mover);
            return;
        }

        bool clash = world->options[i].action == option.action;

        option.action += clash ? EH_MAX_OPTIONS : 0;
        i = clash ? latest : index->earlier[i];
    }
    if (world->option_count == EH_MAX_OPTIONS)
        luaL_error(lua, "a choice has more than the limit of %d options; split it into several",
                   EH_MAX_OPTIONS);
    index->taken[low / 64] |= bit;
    index->earlier[world->option_count] = (int16_t)latest;
    index->latest[low] = (int16_t)world->option_count;
    world->options[world->option_count++] = option;
}

/* Of an item of the list on top of the stack. */
static inline uint64_t key_at(lua_State *lua, int item, int seat)
{
    eh_lua_value value = eh_item(lua, eh_value_at(lua, -1)->as.table, item);

    return key_of(lua, &value, seat, 0);
}

int eh_random_item(lua_State *lua, int count, int seat, eh_rng *rng)
{
    for (;;) {
        int item = 1 + eh_rng_below(rng, count);
        uint64_t key = key_at(lua, item, seat);
        int first = 1;

        while (first < item && key_at(lua, first, seat) != key)
            first++;
        if (first == item)
            return item;
    }
}

void eh_offer(lua_State *lua, int seat)
{
    eh_machine *machine = eh_machine_of(lua);
    eh_world *world = machine->world;
    lua_Unsigned length = eh_length(lua, eh_value_at(lua, -1)->as.table);
    int count = (int)EH_MIN(length, INT32_MAX);
    option_index index;

    memset(index.taken, 0, sizeof index.taken);
    if (!count)
        luaL_error(
            lua,
            "player %d is offered no choice; add an option such as \"pass\", or skip the player",
            seat + 1);
    /* Until a game marks a turn, its choices stand for turns. */
    if (!world->turns && eh_keeps_diary(machine))
        eh_note_turn(lua, machine, world->choices);
    if (++world->choices > EH_MAX_CHOICES_A_TURN)
        luaL_error(lua,
                   "the game never ends: one turn has taken %d choices. Mark each turn with "
                   "turns() or turn()",
                   EH_MAX_CHOICES_A_TURN);
    if (EH_MIN(count, EH_MAX_OPTIONS) > world->option_room) {
        world->option_room = EH_MIN(2 * EH_MIN(count, EH_MAX_OPTIONS), EH_MAX_OPTIONS);
        world->options = eh_sandbox_take(lua, sizeof(eh_option) * (size_t)world->option_room);
    }
    eh_spend(EH_SPENT_OPTIONS, count);
    world->mover = seat;
    world->option_count = 0;
    for (int item = 1; item <= count; item++)
        add_option(lua, world, (eh_option){.key = key_at(lua, item, seat), .item = item}, &index);
    eh_keep_private(lua, machine);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
}

const eh_option *eh_option_of(const eh_world *world, eh_action action, int likely)
{
    for (int i = 0; i < world->option_count; i++)
        if (world->options[(likely + i) % world->option_count].action == action)
            return &world->options[(likely + i) % world->option_count];
    return NULL;
}
