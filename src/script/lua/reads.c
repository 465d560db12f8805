/* A watched cell is taken out of its row's table, so that reading it reaches the table's __index.
 */
#include "script/lua/reads.h"
#include "core/words.h"
#include "engine/table.h"

#include <string.h>

enum { MOST_MOVES = 200000, LOOKS_A_GAME = 8 };

static void put_back(lua_State *lua, const eh_machine *machine, int table, eh_watched_value *value)
{
    const eh_game *game = &machine->script->game;

    value->read = true;
    lua_pushstring(lua, game->columns[value->place].name);
    eh_push_value(lua, &game->columns[value->place],
                  &machine->setup->cards[value->row * game->column_count + value->place]);
    lua_rawset(lua, table);
}

/* Of the row at index 1: the one with this column, or all for NULL. */
static bool restore_row(lua_State *lua, eh_machine *machine, const char *column)
{
    bool found = false;

    EH_EACH (value, *machine->watched) {
        if (value->row < 0 ||
            (column && strcmp(column, machine->script->game.columns[value->place].name) != 0))
            continue;
        eh_push_row(lua, value->row);

        bool own = lua_rawequal(lua, -1, 1);

        lua_pop(lua, 1);
        if (own)
            put_back(lua, machine, 1, value);
        found |= own;
    }
    return found;
}

bool eh_read_watched(lua_State *lua, eh_machine *machine)
{
    if (lua_type(lua, 2) != LUA_TSTRING || !restore_row(lua, machine, lua_tostring(lua, 2)))
        return false;
    lua_pushvalue(lua, 2);
    lua_rawget(lua, 1);
    return true;
}

/* A function that looks past __index reads the whole row. */
static int call_on_whole_row(lua_State *lua)
{
    restore_row(lua, eh_machine_of(lua), NULL);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

static int hide_watched(lua_State *lua)
{
    static const char *const raw[] = {"pairs", "next", "rawget"};
    const eh_machine *machine = lua_touserdata(lua, 1);

    EH_EACH (value, *machine->watched) {
        if (value->row < 0)
            continue;
        eh_push_row(lua, value->row);
        lua_pushstring(lua, machine->script->game.columns[value->place].name);
        lua_pushnil(lua);
        lua_rawset(lua, -3);
        lua_pop(lua, 1);
    }
    for (int i = 0; i < EH_COUNT(raw); i++) {
        if (lua_getglobal(lua, raw[i]) == LUA_TFUNCTION && lua_iscfunction(lua, -1)) {
            lua_pushcclosure(lua, call_on_whole_row, 1);
            lua_setglobal(lua, raw[i]);
        }
    }
    return 0;
}

/* The engine itself reads the players, the limit of turns and the copies. */
static void watch(eh_pool *pool, const eh_cell *cell, const char *key, eh_watched_values *all)
{
    const eh_game *game = cell->game;
    int rule = eh_find(EH_NAMES(game->rules, game->rule_count), key);
    eh_address at = eh_address_of(&cell->deck, key);

    if (rule >= 0 && rule != eh_script_of(game)->turn_limit)
        EH_PUSH(pool, *all, (eh_watched_value){game->rules[rule].name, -1, rule, false});
    if (rule < 0 && at.column > 0)
        EH_PUSH(pool, *all,
                (eh_watched_value){eh_format(pool, "card.%s.%s", cell->deck.names[at.card],
                                             game->columns[at.column].name),
                                   at.card, at.column, false});
}

static bool all_read(const eh_machine *machine)
{
    bool all = true;

    EH_EACH (value, *machine->watched)
        all &= value->read |= value->row < 0 && machine->rule_was_read[value->place];
    return all;
}

/* `evaluate` counts too, since agents play by it. */
static void play(eh_table *table, uint64_t seed, uint64_t games)
{
    const eh_game *game = table->cell->game;
    eh_context *context = &table->context;
    double values[EH_MAX_PLAYERS];
    int moves = 0;

    for (uint64_t index = 0; index < games && !all_read(context->local); index++) {
        eh_streams streams = eh_table_start(table, seed, index);

        for (int seat; (seat = game->mover(context, table->state)) != EH_OVER; moves++) {
            int count = game->actions(context, table->state, table->actions);

            if (game->value && moves % LOOKS_A_GAME == 0)
                game->value(&table->ahead, table->state, values);
            if (context->error->status || moves == MOST_MOVES || all_read(context->local))
                return;
            game->apply(context, table->state, eh_table_decide(table, seat, count, &streams.choice),
                        &streams.chance);
        }
        if (context->error->status)
            return;
    }
}

eh_strings eh_unread_keys(eh_pool *pool, const eh_cell *cell, eh_strings keys, uint64_t seed,
                          uint64_t games)
{
    eh_watched_values values = {0};
    eh_strings unread = {0};
    eh_cell random = eh_with_random_players(cell);
    eh_error error = {0};
    eh_table table;

    EH_EACH (key, keys)
        if (eh_script_of(cell->game))
            watch(pool, cell, *key, &values);
    if (!values.count || !games)
        return unread;
    random.observed = false;
    if (eh_table_open(&table, &random, NULL, &error)) {
        eh_machine *machine = table.context.local;

        machine->watched = &values;
        if (eh_sandbox_call(&machine->sandbox, hide_watched, machine, &error)) {
            eh_image_save(machine->sandbox.arena, &machine->start);
            play(&table, seed, games);
        }
        all_read(machine);
    }
    eh_table_close(&table);
    EH_EACH (value, values)
        if (!value->read && !error.status)
            EH_PUSH(pool, unread, value->key);
    return unread;
}
