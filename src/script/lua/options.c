/* From a script's list of options to actions. An action is a hash of what the chooser can see of
 * its option, so it means the same move in every position that the chooser cannot tell apart. */
#include "core/hash.h"
#include "core/words.h"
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

bool eh_is_marked(lua_State *lua, int index)
{
    int fields = 0;

    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1))
        fields++;
    return fields > 1;
}

/* Like cards in one's own hand are one option. Anywhere else, a card's place may matter. */
static uint64_t key_of_card(lua_State *lua, int index, const eh_card *card, int seat)
{
    bool known = card->known >> seat & 1;
    /* Saved games rest on this number for an unknown card, so later rows step over it. */
    int row = known ? card->row + (card->row >= EH_MAX_CARDS) : EH_MAX_CARDS;
    uint64_t key = mixed(mixed(LUA_TUSERDATA, (uint64_t)card->zone->thing.id), (uint64_t)row);

    if (known && card->zone->kind == EH_HAND && !eh_is_marked(lua, index))
        return key;
    return mixed(key, (uint64_t)eh_card_position(lua, index));
}

/* Pushes the `name` of a table of the script's own, or nil. No code of the script's runs. */
static bool push_label(lua_State *lua, int index)
{
    lua_pushliteral(lua, "name");
    return lua_rawget(lua, index) != LUA_TNIL;
}

/* Of the value on top of the stack, which it pops. */
static uint64_t key_of(lua_State *lua, int seat, int depth);

static uint64_t key_of_table(lua_State *lua, int index, int seat, int depth)
{
    const eh_thing *thing = eh_thing_at(lua, index);
    lua_Unsigned count = lua_rawlen(lua, index);

    if (thing && thing->kind == EH_PIECE_THING)
        return eh_piece_key(thing);
    if (thing && thing->kind == EH_SECRET_THING)
        return mixed(mixed(LUA_TFUNCTION, (uint64_t)thing->id),
                     eh_knows_secret((const eh_secret *)thing, 1U << seat)
                         ? (uint64_t)((const eh_secret *)thing)->value + 1
                         : 0);
    if (thing)
        return thing->kind == EH_CARD_THING
                   ? key_of_card(lua, index, (const eh_card *)thing, seat)
                   : mixed(mixed(LUA_TTHREAD, thing->kind), (uint64_t)thing->id);
    if (depth == DEEPEST || count > LONGEST_TUPLE)
        luaL_error(lua, "an option holds over %d values, or lists %d deep", LONGEST_TUPLE, DEEPEST);

    uint64_t key = LUA_TTABLE;

    if (push_label(lua, index))
        return key_of(lua, seat, depth + 1) + key;
    lua_pop(lua, 1);
    if (!count && !depth)
        luaL_error(lua, "an option needs a name: write it as a list, such as {\"move\", 3}, or "
                        "give its table a `name`");
    for (lua_Unsigned i = 1; i <= count; i++) {
        lua_rawgeti(lua, index, (lua_Integer)i);
        key = mixed(key, key_of(lua, seat, depth + 1));
    }
    return key;
}

static uint64_t key_of(lua_State *lua, int seat, int depth)
{
    int type = lua_type(lua, -1);
    uint64_t key = (uint64_t)type;

    if (type == LUA_TNUMBER) {
        double number = lua_tonumber(lua, -1) + 0.0;

        memcpy(&key, &number, sizeof key);
        key = mixed(key >> 32, key);
    } else if (type == LUA_TSTRING) {
        size_t length = 0;
        const char *text = lua_tolstring(lua, -1, &length);

        key = mixed(eh_digest(UINT64_C(0xcbf29ce484222325), text, length), length);
    } else if (type == LUA_TBOOLEAN) {
        key = mixed(key, 2 * (uint64_t)lua_toboolean(lua, -1));
    } else if (type == LUA_TTABLE) {
        key = key_of_table(lua, lua_gettop(lua), seat, depth);
    } else {
        luaL_error(lua,
                   "an option cannot be or hold a %s; use texts, numbers, cards, players, zones "
                   "and lists of them",
                   lua_typename(lua, type));
    }
    lua_pop(lua, 1);
    return key;
}

uint64_t eh_thing_key(lua_State *lua, int seat)
{
    return key_of(lua, seat, 0);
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

static void add_text(lua_State *lua, int seat, bool places, eh_text *text)
{
    int index = lua_gettop(lua);
    const eh_thing *thing = eh_thing_at(lua, index);
    const eh_card *card = thing && thing->kind == EH_CARD_THING ? (const eh_card *)thing : NULL;

    if (thing || !lua_istable(lua, index)) {
        eh_push_name(lua, index, 1U << seat);

        const char *word = lua_isboolean(lua, index) ? lua_toboolean(lua, index) ? "yes" : "no"
                                                     : lua_tostring(lua, -1);

        eh_text_put(text, " ", 1);
        eh_text_put(text, word, strlen(word));
    } else if (push_label(lua, index)) {
        add_text(lua, seat, places, text);
    } else {
        for (int i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; i++)
            add_text(lua, seat, places, text);
    }
    if (places && thing && thing->kind == EH_SECRET_THING)
        eh_text_add(text, " (no. %d)", thing->id);

    const char *space = card && eh_machine_of(lua)->boards ? eh_place_of_card(lua, index) : NULL;

    if (space)
        eh_text_add(text, " on %s", space);
    if (card && (places || (!space && !(card->known >> seat & 1)))) {
        eh_push_zone(lua, card->zone->thing.id);
        eh_push_name(lua, -1, 0);
        eh_text_add(text, " (%s %d)", lua_tostring(lua, -1), eh_card_position(lua, index));
    }
    lua_settop(lua, index - 1);
}

/* Pushes the text of an item of the list on top of the stack. */
static void push_text(lua_State *lua, int item, int seat, bool places)
{
    eh_text text = {0};
    eh_pool pool = {0};

    luaL_checkstack(lua, 32, NULL);
    lua_rawgeti(lua, -1, item);
    add_text(lua, seat, places, &text);
    lua_pushstring(lua, eh_tidy(&pool, eh_text_string(&text)));
    eh_text_free(&text);
    eh_pool_free(&pool);
}

static void check_alike(lua_State *lua, int first, int second, int seat)
{
    int list = lua_gettop(lua);

    lua_rawgeti(lua, list, first);
    lua_rawgeti(lua, list, second);

    bool alike = within(lua, list + 1, list + 2, 0) && within(lua, list + 2, list + 1, 0);

    lua_settop(lua, list);
    if (!alike) {
        push_text(lua, first, seat, false);
        luaL_error(lua, "options %d and %d differ, but both read \"%s\"; name them apart", first,
                   second, lua_tostring(lua, -1));
    }
}

static void add_option(lua_State *lua, eh_world *world, eh_option option, uint64_t *taken)
{
    option.action = (eh_action)(option.key >> 32);

    /* Most options are told from all before them by this filter alone. */
    uint64_t bit = UINT64_C(1) << option.action % 64;

    for (int i = 0; (taken[option.action / 64 % 16] & bit) && i < world->option_count; i++) {
        if (world->options[i].key == option.key) {
            check_alike(lua, world->options[i].item, option.item, world->mover);
            return;
        }
        if (world->options[i].action == option.action) {
            option.action += 64 * 16;
            i = -1;
        }
    }
    if (world->option_count == EH_MAX_OPTIONS)
        luaL_error(lua, "a choice has more than the limit of %d options; split it into several",
                   EH_MAX_OPTIONS);
    taken[option.action / 64 % 16] |= bit;
    world->options[world->option_count++] = option;
}

static uint64_t key_at(lua_State *lua, int item, int seat)
{
    lua_rawgeti(lua, -1, item);
    return key_of(lua, seat, 0);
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
    int count = (int)EH_MIN(lua_rawlen(lua, -1), INT32_MAX);
    uint64_t taken[16] = {0};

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
    for (int item = 1; item <= count; item++) {
        lua_rawgeti(lua, -1, item);
        add_option(lua, world, (eh_option){.key = key_of(lua, seat, 0), .item = item}, taken);
    }
    eh_keep_private(lua, machine);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
}

/* Notes a digest of how each option in the list on top of the stack reads, once for a position. */
static void read_options(lua_State *lua, eh_machine *machine)
{
    const eh_world *world = machine->world;

    if (machine->read_position && machine->read_position == machine->positions.live)
        return;
    machine->read_position = 0;
    machine->readings.count = 0;
    for (int i = 0; i < world->option_count; i++, lua_pop(lua, 1)) {
        size_t length = 0;

        push_text(lua, world->options[i].item, world->mover, false);

        const char *text = lua_tolstring(lua, -1, &length);

        EH_PUSH(&machine->pool, machine->readings, eh_digest(length, text, length));
    }
    machine->read_position = machine->positions.live;
}

const eh_option *eh_option_of(const eh_world *world, eh_action action, int likely)
{
    for (int i = 0; i < world->option_count; i++)
        if (world->options[(likely + i) % world->option_count].action == action)
            return &world->options[(likely + i) % world->option_count];
    return NULL;
}

/* A number in a prompt would make it another question each time, so it reads "#". A choice without
 * a prompt goes by its line. */
static void add_question(lua_State *lua, eh_text *text)
{
    lua_State *rules = eh_machine_of(lua)->coroutine;
    lua_Debug caller;

    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PROMPT);

    const char *prompt = lua_tostring(lua, -1);

    if (!prompt && lua_getstack(rules, 1, &caller) && lua_getinfo(rules, "l", &caller))
        eh_text_add(text, "line %d", caller.currentline);
    while (prompt && *prompt) {
        size_t length = strcspn(prompt, "0123456789\t\n");
        size_t digits = strspn(prompt + length, "0123456789");

        eh_text_put(text, prompt, length);
        if (prompt[length])
            eh_text_put(text, digits ? "#" : " ", 1);
        prompt += length + (digits ? digits : prompt[length] != 0);
    }
}

void eh_choice_text(lua_State *lua, const eh_action *actions, int count, eh_text *text)
{
    const eh_world *world = eh_machine_of(lua)->world;

    luaL_checkstack(lua, 32, NULL);
    add_question(lua, text);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    for (int i = 0; i < count; i++) {
        const eh_option *option = eh_option_of(world, actions[i], i);
        size_t start = text->length + 1;

        eh_text_put(text, "\n", 1);
        lua_rawgeti(lua, -1, option ? option->item : 0);
        add_text(lua, world->mover, false, text);
        for (char *at = text->data + start; (at = strchr(at, '\n'));)
            *at = ' ';
    }
}

/* A card's place is given only where another option would read the same. */
void eh_option_text(lua_State *lua, eh_action action, eh_text *text)
{
    eh_machine *machine = eh_machine_of(lua);
    const eh_world *world = machine->world;
    const eh_option *option = eh_option_of(world, action, 0);
    int alike = 0;

    if (!option)
        return;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    read_options(lua, machine);
    EH_EACH (reading, machine->readings)
        alike += *reading == machine->readings.at[option - world->options];
    push_text(lua, option->item, world->mover, alike > 1);
    eh_text_add(text, "%s", lua_tostring(lua, -1));
}
