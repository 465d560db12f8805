/* How a game ends. */
#include "core/bits.h"
#include "core/words.h"
#include "script/lua/machine.h"
#include "script/lua/secrets.h"

#include <math.h>

/* A bit for each seat on the same side as this one. */
static unsigned side_of(lua_State *lua, const eh_machine *machine, int seat)
{
    unsigned side = 1U << seat;

    for (int other = 0; machine->script->teams && other < machine->setup->players; other++)
        if (eh_player_number(lua, other, EH_LUA_TEAM) == eh_player_number(lua, seat, EH_LUA_TEAM))
            side |= 1U << other;
    return side;
}

/* Of the players who are not out, or of all if none is left. A team scores its members' sum. */
static unsigned best_scorers(lua_State *lua, const eh_machine *machine)
{
    unsigned left = 0;
    unsigned winners = 0;
    int64_t best = INT64_MIN;

    for (int seat = 0; seat < machine->setup->players; seat++) {
        eh_push_player(lua, seat);
        eh_get_key(lua, -1, EH_LUA_OUT);
        left |= (unsigned)!lua_toboolean(lua, -1) << seat;
        lua_pop(lua, 2);
    }
    EH_EACH_BIT (seat, left ? left : eh_all_seats(machine)) {
        int64_t score = 0;

        EH_EACH_BIT (member, side_of(lua, machine, seat))
            score += eh_to_units(lua, eh_player_number(lua, member, EH_LUA_SCORE), "a score");
        if (score > best)
            winners = 0;
        best = EH_MAX(best, score);
        winners |= (unsigned)(score == best) << seat;
    }
    return winners;
}

/* Each argument is a player or a list of them. */
static unsigned named_players(lua_State *lua)
{
    unsigned winners = 0;

    for (int index = lua_gettop(lua); index; index--) {
        if (!lua_istable(lua, index) || eh_thing_at(lua, index)) {
            winners |= 1U << eh_check_player(lua, index);
            continue;
        }
        for (int i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; i++, lua_pop(lua, 1))
            winners |= 1U << eh_check_player(lua, -1);
        lua_pop(lua, 1);
    }
    return winners;
}

static unsigned named_winners(lua_State *lua)
{
    unsigned winners = named_players(lua);

    if (!winners)
        luaL_error(lua, "the list of winners is empty; name a player, or call tie()");
    return winners;
}

static int finish(lua_State *lua, eh_machine *machine, unsigned winners)
{
    eh_world *world = machine->world;
    unsigned seats = 0;
    int sides = 0;

    EH_EACH_BIT (seat, winners) {
        sides += !(seats >> seat & 1);
        seats |= machine->script->game.cooperative ? winners : side_of(lua, machine, seat);
    }
    EH_EACH_BIT (seat, seats)
        world->outcome.share[seat] = EH_WIN / EH_MAX(1, sides);
    world->outcome.tie = sides > 1;
    /* A game that marks no turns is as long as its choices. */
    world->turns = world->turns ? world->turns : world->choices;
    if (eh_keeps_diary(machine))
        eh_note_end(lua, machine);
    world->mover = EH_OVER;
    return lua_yield(lua, 0);
}

/* Of the name on top of the stack. */
static int side_named(lua_State *lua, const eh_game *game)
{
    eh_error error;
    int side =
        eh_look_up(EH_NAMES(game->sides, game->side_count), lua_tostring(lua, -1), "side", &error);

    return side >= 0 ? side : luaL_error(lua, "%s", error.message);
}

int eh_player_side(lua_State *lua, int seat)
{
    int top = lua_gettop(lua);

    eh_push_player(lua, seat);
    lua_pushliteral(lua, "side");
    lua_rawget(lua, -2);

    const eh_thing *thing = eh_thing_at(lua, -1);
    bool none = lua_isnil(lua, -1);

    if (thing && thing->kind == EH_SECRET_THING)
        eh_push_secret_value(lua, (const eh_secret *)thing);
    if (lua_istable(lua, -1))
        lua_getfield(lua, -1, "side");
    if (!none && lua_type(lua, -1) != LUA_TSTRING)
        luaL_error(lua,
                   "the side of player %d must be a side's name, a secret that holds one, or a "
                   "card with a column `side`",
                   seat + 1);

    int side = none ? -1 : side_named(lua, &eh_machine_of(lua)->script->game);

    lua_settop(lua, top);
    return side;
}

static unsigned members_of(lua_State *lua, const eh_machine *machine, int side)
{
    unsigned members = 0;

    for (int seat = 0; seat < machine->setup->players; seat++) {
        int own = eh_player_side(lua, seat);

        if (own < 0)
            luaL_error(lua,
                       "player %d has no side; set player.side, or list the winners, as in "
                       "win(\"%s\", winners)",
                       seat + 1, machine->script->game.sides[side]);
        members |= (unsigned)(own == side) << seat;
    }
    return members;
}

/* A side may have no member in this game, and win all the same. */
static int win_by_name(lua_State *lua, eh_machine *machine)
{
    const eh_game *game = &machine->script->game;

    if (lua_type(lua, 1) != LUA_TSTRING)
        return luaL_error(lua,
                          "a game with sides is won by name, as in win(\"%s\"), or ends in tie()",
                          game->sides[0]);
    lua_rotate(lua, 1, -1);

    int side = side_named(lua, game);

    lua_pop(lua, 1);
    eh_outcome_side(&machine->world->outcome, machine->setup->players, side,
                    lua_gettop(lua) ? named_players(lua) : members_of(lua, machine, side));
    return finish(lua, machine, 0);
}

static int win(lua_State *lua)
{
    eh_machine *machine = eh_machine_at_play(lua);

    if (machine->script->game.cooperative)
        return finish(lua, machine, eh_all_seats(machine));
    if (machine->script->game.side_count)
        return win_by_name(lua, machine);
    if (lua_type(lua, 1) == LUA_TSTRING)
        return luaL_error(lua, "a player is needed here, and not a text; for a side to win by "
                               "name, declare it in game{sides = ...}");
    return finish(lua, machine, lua_gettop(lua) ? named_winners(lua) : best_scorers(lua, machine));
}

int eh_end_game(lua_State *lua)
{
    if (eh_machine_of(lua)->script->game.cooperative)
        return luaL_error(
            lua, "play() came to its end; a solo or co-operative game must call win() or lose()");
    return win(lua);
}

static int tie(lua_State *lua)
{
    eh_machine *machine = eh_machine_at_play(lua);

    if (machine->script->game.cooperative)
        return luaL_error(lua, "a solo or co-operative game has no ties; call win() or lose()");
    return finish(lua, machine, eh_all_seats(machine));
}

static int lose(lua_State *lua)
{
    eh_machine *machine = eh_machine_at_play(lua);
    const eh_game *game = &machine->script->game;
    eh_error error;

    if (!game->cooperative)
        return luaL_error(lua, "lose() is for a game that declares its losses; to put one player "
                               "out, set player.out = true");

    const char *reason =
        game->loss_count == 1 ? luaL_optstring(lua, 1, game->losses[0]) : luaL_checkstring(lua, 1);
    int loss = eh_look_up(EH_NAMES(game->losses, game->loss_count), reason, "loss", &error);

    if (loss < 0)
        return luaL_error(lua, "%s", error.message);
    machine->world->outcome.loss = loss;
    return finish(lua, machine, 0);
}

const luaL_Reg eh_ending_functions[] = {{"win", win}, {"tie", tie}, {"lose", lose}, {NULL, NULL}};
