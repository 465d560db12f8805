/* What a game has before it starts: its globals, its rules, its players and its coroutine. */
#include "core/words.h"
#include "script/lua/boards/boards.h"
#include "script/lua/secrets.h"

#include <string.h>

/* Each rule is looked up once a game, which shows whether it is ever read. */
static int read_rule(lua_State *lua)
{
    eh_machine *machine = eh_machine_of(lua);
    const eh_game *game = &machine->script->game;
    const char *name = luaL_checkstring(lua, 2);

    for (int rule = 0; rule < game->rule_count; rule++) {
        if (strcmp(game->rules[rule].name, name) == 0) {
            machine->rule_was_read[rule] = true;
            lua_settop(lua, 2);
            eh_push_value(lua, &game->rules[rule], &machine->setup->rules[rule]);
            lua_pushvalue(lua, -1);
            lua_insert(lua, 2);
            lua_rawset(lua, 1);
            return 1;
        }
    }

    const char *nearest = eh_nearest(EH_NAMES(game->rules, game->rule_count), name);

    return nearest ? luaL_error(lua, "unknown rule \"%s\"; did you mean \"%s\"?", name, nearest)
                   : luaL_error(lua, "unknown rule \"%s\"; declare it in game{rules = ...}", name);
}

static int refuse_early(lua_State *lua)
{
    eh_machine_of(lua);
    return 0;
}

/* The declaration was read when the game was loaded. */
static int declare_again(lua_State *lua)
{
    eh_machine *machine = eh_sandbox_of(lua)->owner;

    if (machine && !machine->world && machine->script->tables.count)
        EH_PUSH(&machine->pool, machine->given, eh_give_tables(lua, machine->script));
    if (machine && !machine->world && machine->script->has_boards)
        eh_declare_boards(lua);
    return 0;
}

static void add_guarded(lua_State *lua, const char *name, lua_CFunction index)
{
    lua_newtable(lua);
    lua_createtable(lua, 0, 2);
    lua_pushcfunction(lua, index);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuse_early);
    lua_setfield(lua, -2, "__len");
    lua_setmetatable(lua, -2);
    lua_setglobal(lua, name);
}

void eh_open_api(lua_State *lua)
{
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, eh_flow_functions, 0);
    luaL_setfuncs(lua, eh_ending_functions, 0);
    luaL_setfuncs(lua, eh_card_functions, 0);
    luaL_setfuncs(lua, eh_note_functions, 0);
    lua_pop(lua, 1);
    lua_register(lua, "game", declare_again);
    eh_arena_favour(eh_sandbox_of(lua)->arena, sizeof(eh_lua_table));
    add_guarded(lua, "rules", read_rule);
    add_guarded(lua, "players", refuse_early);
    add_guarded(lua, "cards", refuse_early);
    eh_open_zones(lua);
}

static int name_thing(lua_State *lua)
{
    eh_push_name(lua, 1, 0);
    return 1;
}

static int join_things(lua_State *lua)
{
    eh_push_name(lua, 1, 0);
    eh_push_name(lua, 2, 0);
    lua_concat(lua, 2);
    return 1;
}

void eh_finish_metatable(lua_State *lua)
{
    static const luaL_Reg naming[] = {
        {"__tostring", name_thing}, {"__concat", join_things}, {NULL, NULL}};

    luaL_setfuncs(lua, naming, 0);
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
}

/* Pushes the table that the script has had under this name since its first line. */
static void push_unguarded(lua_State *lua, int held)
{
    lua_pushvalue(lua, held);
    lua_pushnil(lua);
    lua_setmetatable(lua, -2);
}

static void set_number(lua_State *lua, const char *key, int number)
{
    lua_pushinteger(lua, number);
    lua_setfield(lua, -2, key);
}

static void seat_players(lua_State *lua, const eh_machine *machine, int held)
{
    int players = machine->setup->players;

    lua_createtable(lua, players, 0);
    lua_newtable(lua);
    eh_finish_metatable(lua);
    for (int seat = 0; seat < players; seat++) {
        eh_thing *thing = eh_sandbox_take(lua, sizeof *thing);

        *thing = (eh_thing){EH_PLAYER_THING, seat};
        lua_createtable(lua, 0, 16);
        lua_pushlightuserdata(lua, thing);
        lua_rawseti(lua, -2, 0);
        set_number(lua, "seat", seat + 1);
        set_number(lua, "score", 0);
        if (machine->script->teams)
            set_number(lua, "team", seat % machine->script->teams + 1);
        lua_pushvalue(lua, -2);
        lua_setmetatable(lua, -2);
        lua_rawseti(lua, -3, seat + 1);
    }
    lua_pop(lua, 1);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_PLAYERS);
    push_unguarded(lua, held);
    for (int seat = 0; seat < players; seat++) {
        eh_push_player(lua, seat);
        eh_push_player(lua, (seat + 1) % players);
        lua_setfield(lua, -2, "next");
        lua_rawseti(lua, -2, seat + 1);
    }
    lua_pop(lua, 1);
}

/* Texts that every game would make anew, which writes to Lua's table of them. */
static void keep_texts(lua_State *lua, const eh_machine *machine)
{
    const eh_game *game = &machine->script->game;

    lua_newtable(lua);
    set_number(lua, "hand", 0);
    set_number(lua, "role", 0);
    for (int role = 0; role < game->role_count; role++)
        set_number(lua, game->roles[role], 0);
    for (int rule = 0; rule < game->rule_count; rule++) {
        eh_push_value(lua, &game->rules[rule], &machine->setup->rules[rule]);
        lua_rawseti(lua, -2, rule + 1);
    }
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_TEXTS);
}

int eh_load_game(lua_State *lua)
{
    enum { CARDS = 2 };
    eh_machine *machine = lua_touserdata(lua, 1);
    const eh_game *game = &machine->script->game;

    eh_open_api(lua);
    if (machine->script->secrets)
        eh_open_secrets(lua);
    lua_getglobal(lua, "cards");
    lua_getglobal(lua, "players");
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_PLAYERS);
    eh_note_given_tables(lua, machine);
    eh_sandbox_run_file(lua);
    eh_find_variables(lua, machine);
    /* What follows can then take the place of the file's garbage, which keeps images small. */
    lua_gc(lua, LUA_GCCOLLECT);
    eh_open_history(lua, machine->setup->players);
    keep_texts(lua, machine);
    push_unguarded(lua, CARDS);
    eh_lay_out_rows(lua, machine);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ZONE_METATABLE);
    eh_finish_metatable(lua);
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_SECRET_METATABLE) == LUA_TTABLE)
        eh_finish_metatable(lua);
    lua_createtable(lua, 0, game->metric_count);
    for (int metric = 0; metric < game->metric_count; metric++)
        set_number(lua, game->metrics[metric].name, metric);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_METRICS);
    return 0;
}

int eh_set_up_game(lua_State *lua)
{
    enum { PLAYERS = 2 };
    eh_machine *machine = lua_touserdata(lua, 1);

    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PLAYERS);
    machine->world = eh_sandbox_take(lua, sizeof(eh_world));
    machine->world->asked = machine->world->mover = -1;
    seat_players(lua, machine, PLAYERS);
    eh_open_boards(lua, machine);
    for (int slot = EH_SLOT_ZONES; slot <= EH_SLOT_ZONE_NAMES; slot++) {
        lua_createtable(lua, 16, 0);
        lua_rawseti(lua, LUA_REGISTRYINDEX, slot);
    }
    machine->coroutine = lua_newthread(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_SLOT_COROUTINE);
    lua_pushcfunction(machine->coroutine, eh_game_body);
    return 0;
}
