/* What moves a game on: turns, choices and chance. */
#include "core/bits.h"
#include "core/number.h"
#include "engine/meter.h"
#include "script/lua/boards/boards.h"
#include "script/lua/machine.h"

#include <string.h>

static int after_play(lua_State *lua, int status, lua_KContext unused)
{
    (void)status, (void)unused;
    return eh_end_game(lua);
}

int eh_game_body(lua_State *lua)
{
    const eh_machine *machine = eh_machine_of(lua);
    const eh_game *game = &machine->script->game;

    for (int seat = 0; game->role_count && seat < machine->setup->players; seat++) {
        eh_push_player(lua, seat);
        lua_pushstring(lua, game->roles[machine->context->roles[seat]]);
        lua_setfield(lua, -2, "role");
        lua_pop(lua, 1);
    }
    lua_getglobal(lua, "play");
    lua_callk(lua, 0, LUA_MULTRET, 0, after_play);
    return eh_end_game(lua);
}

static int turn(lua_State *lua)
{
    eh_machine *machine = eh_machine_at_play(lua);
    eh_world *world = machine->world;

    if (world->turns == machine->setup->rules[machine->script->turn_limit].whole) {
        world->outcome.unfinished = true;
        world->mover = EH_OVER;
        return lua_yield(lua, 0);
    }
    if (eh_keeps_diary(machine))
        eh_note_turn(lua, machine, world->turns);
    world->turns++;
    world->choices = 0;
    return 0;
}

/* The iterator of `turns`: its arguments are the first player, and the one whose turn just ended.
 */
static int next_turn(lua_State *lua)
{
    int players = eh_machine_at_play(lua)->setup->players;

    lua_settop(lua, 2);
    for (int tried = 0; tried < players; tried++) {
        if (lua_isnil(lua, 2))
            lua_pushvalue(lua, 1);
        else
            eh_get_key(lua, 2, EH_LUA_NEXT);
        eh_check_player(lua, -1);
        lua_remove(lua, 2);
        eh_get_key(lua, 2, EH_LUA_OUT);
        if (!lua_toboolean(lua, -1)) {
            lua_settop(lua, 2);
            return turn(lua) + 1;
        }
        lua_pop(lua, 1);
    }
    return 0;
}

static int turns(lua_State *lua)
{
    eh_machine_at_play(lua);
    lua_settop(lua, 1);
    lua_pushcfunction(lua, next_turn);
    eh_push_player(lua, lua_isnil(lua, 1) ? 0 : eh_check_player(lua, 1));
    return 2;
}

/* Pushes the list that the argument stands for: a number n means 1 to n. */
static void push_list(lua_State *lua, int index)
{
    if (lua_istable(lua, index)) {
        lua_pushvalue(lua, index);
        return;
    }

    lua_Integer count = lua_isinteger(lua, index) ? lua_tointeger(lua, index) : -1;

    if (count < 0 || count > EH_MAX_OPTIONS)
        luaL_error(lua, "the options must be a list, a zone or a whole number up to %d, and not %s",
                   EH_MAX_OPTIONS,
                   lua_isnumber(lua, index) ? lua_tostring(lua, index) : luaL_typename(lua, index));
    lua_createtable(lua, (int)count, 0);
    for (int i = 1; i <= count; i++) {
        lua_pushinteger(lua, i);
        lua_rawseti(lua, -2, i);
    }
}

static void push_pick(lua_State *lua)
{
    const eh_machine *machine = eh_machine_of(lua);

    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OPTIONS);
    lua_rawgeti(lua, -1, machine->world->picked);
    if (machine->boards && machine->notes)
        eh_note_picked_spaces(lua, machine);
}

static int after_choice(lua_State *lua, int status, lua_KContext unused)
{
    (void)status, (void)unused;
    push_pick(lua);
    eh_remember_pick(lua, eh_sandbox_of(lua)->owner);
    return 1;
}

static void set_prompt(lua_State *lua)
{
    lua_settop(lua, 3);
    luaL_argexpected(lua, lua_isnil(lua, 3) || lua_type(lua, 3) == LUA_TSTRING, 3, "a text");
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_PROMPT);
}

void eh_ask(lua_State *lua)
{
    eh_machine_at_play(lua);
    set_prompt(lua);
    push_list(lua, 2);
    eh_offer(lua, eh_check_player(lua, 1));
}

void eh_script_use_autopilot(void *machine, eh_autopilot *pilot)
{
    /* The meter's prices are those of asking. */
    ((eh_machine *)machine)->pilot = eh_thread_meter ? NULL : pilot;
}

static bool picks_by_itself(lua_State *lua, eh_machine *machine)
{
    eh_autopilot *pilot = machine->pilot;
    eh_world *world = machine->world;

    if (!pilot || !pilot->picks || world->turns > pilot->last_turn || machine->line_search ||
        (pilot->stop && atomic_load_explicit(pilot->stop, memory_order_relaxed)) ||
        eh_sandbox_is_untidy(&machine->sandbox, EH_GARBAGE_IN_PLAY) || !lua_isyieldable(lua))
        return false;
    pilot->picks--;
    world->picked = world->options[eh_pick(world->option_count, pilot->choice)].item;
    /* The limit of time starts again. */
    eh_leash_leave(&machine->sandbox.leash, &machine->sandbox.leash);
    eh_leash_enter(&machine->sandbox.leash, lua);
    return true;
}

static int choose(lua_State *lua)
{
    eh_ask(lua);
    if (picks_by_itself(lua, eh_sandbox_of(lua)->owner))
        return after_choice(lua, LUA_OK, 0);
    return lua_yieldk(lua, 0, 0, after_choice);
}

/* Pushes the nth chooser of a simultaneous choice, then their options, and returns their seat. */
static int push_offer(lua_State *lua, int nth)
{
    eh_machine *machine = eh_machine_of(lua);
    eh_rng *chance = machine->sandbox.chance;
    bool playing = machine->playing;

    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_CHOOSERS);
    lua_rawgeti(lua, -1, nth + 1);
    lua_remove(lua, -2);

    int seat = eh_check_player(lua, -1);

    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_OFFER) == LUA_TFUNCTION) {
        machine->sandbox.chance = NULL;
        machine->playing = false;
        lua_pushvalue(lua, -2);
        lua_call(lua, 1, 1);
        machine->sandbox.chance = chance;
        machine->playing = playing;
    }
    push_list(lua, -1);
    lua_remove(lua, -2);
    return seat;
}

/* Pops a pick, which the script will find under its player's table. */
static void keep_pick(lua_State *lua, int seat)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PICKS);
    eh_push_player(lua, seat);
    lua_pushvalue(lua, -3);
    lua_rawset(lua, -3);
    lua_pop(lua, 2);
}

static int ask_next(lua_State *lua, int status, lua_KContext count)
{
    eh_world *world = eh_machine_of(lua)->world;

    if (status == LUA_YIELD) {
        push_pick(lua);
        keep_pick(lua, world->mover);
        world->asked++;
    }
    lua_settop(lua, 0);
    if (world->asked < count) {
        eh_offer(lua, push_offer(lua, world->asked));
        return lua_yieldk(lua, 0, count, ask_next);
    }
    world->asked = -1;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PICKS);
    return 1;
}

static int choose_all(lua_State *lua)
{
    eh_world *world = eh_machine_at_play(lua)->world;

    luaL_argexpected(lua, lua_istable(lua, 1) && !eh_thing_at(lua, 1), 1, "a list of players");
    set_prompt(lua);

    int count = (int)EH_MIN(lua_rawlen(lua, 1), EH_MAX_PLAYERS);

    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_OFFER);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_CHOOSERS);
    lua_createtable(lua, 0, count);
    eh_keep_private(lua, eh_machine_of(lua));
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_PICKS);
    world->asked = 0;
    return ask_next(lua, LUA_OK, count);
}

/* Their options are listed again too, since their cards have just been dealt again. */
void eh_redraw_picks(lua_State *lua, int seat, eh_rng *rng)
{
    for (int nth = 0; nth < eh_machine_of(lua)->world->asked; nth++) {
        int other = push_offer(lua, nth);
        int count = (int)EH_MIN(lua_rawlen(lua, -1), INT32_MAX);

        if (other != seat && count) {
            lua_rawgeti(lua, -1, eh_random_item(lua, count, other, rng));
            keep_pick(lua, other);
        }
        lua_pop(lua, 2);
    }
}

static eh_dice dice_named(lua_State *lua, eh_machine *machine, const char *text)
{
    eh_error error;

    if (!machine->dice_text[0] || strcmp(text, machine->dice_text) != 0) {
        if (!eh_read_dice(text, INT32_MAX, &machine->dice, &error))
            luaL_error(lua, "%s", error.message);
        machine->dice_text[0] = '\0';
        if (strlen(text) < sizeof machine->dice_text)
            memcpy(machine->dice_text, text, strlen(text) + 1);
    }
    return machine->dice;
}

static int roll(lua_State *lua)
{
    eh_machine *machine = eh_machine_at_play(lua);
    eh_dice dice = {1, 6, 0};

    if (lua_type(lua, 1) == LUA_TSTRING) {
        dice = dice_named(lua, machine, lua_tostring(lua, 1));
    } else if (!lua_isnone(lua, 1)) {
        lua_Integer sides = luaL_checkinteger(lua, 1);

        luaL_argcheck(lua, sides >= 1 && sides <= INT32_MAX, 1, "a die has at least one side");
        dice.sides = (int)sides;
    }

    int total = eh_roll(dice, machine->sandbox.chance);

    EH_TELL(machine->notes, "rolls %d", total);
    lua_pushinteger(lua, total);
    return 1;
}

static int pick(lua_State *lua)
{
    eh_rng *chance = eh_machine_at_play(lua)->sandbox.chance;

    luaL_checktype(lua, 1, LUA_TTABLE);

    int count = (int)EH_MIN(lua_rawlen(lua, 1), INT32_MAX);

    if (count)
        lua_rawgeti(lua, 1, 1 + eh_rng_below(chance, count));
    else
        lua_pushnil(lua);
    return 1;
}

const luaL_Reg eh_flow_functions[] = {
    {"turn", turn}, {"turns", turns}, {"choose", choose}, {"choose_all", choose_all},
    {"roll", roll}, {"pick", pick},   {NULL, NULL}};
