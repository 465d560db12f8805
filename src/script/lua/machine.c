/* Runs a game from choice to choice. */
#include "script/lua/machine.h"

#include "engine/meter.h"
#include "script/lua/boards/boards.h"
#include "script/lua/observer.h"
#include "script/lua/secrets.h"

#include <math.h>
#include <stdlib.h>

static const double largest_number = 2e6;

void eh_refuse_call(lua_State *lua)
{
    const eh_machine *machine = eh_sandbox_of(lua)->owner;

    EH_RAISE(lua, "%s",
             machine && machine->world
                 ? machine->sandbox.no_chance
                 : "this works only once play has started; move it into play(), or into a "
                   "function that play() calls");
}

const char *eh_kind_words(lua_State *lua, int index)
{
    const eh_thing *thing = eh_thing_at(lua, index);

    if (lua_isnoneornil(lua, index))
        return "nil";
    if (!thing)
        return lua_pushfstring(lua, "a %s", luaL_typename(lua, index));
    if (eh_is_of_board(thing))
        return thing->kind == EH_BOARD_THING   ? "a board"
               : thing->kind == EH_SPACE_THING ? "a space"
                                               : "a piece";
    if (thing->kind == EH_SECRET_THING)
        return "a secret; what it holds is its .value";
    return thing->kind == EH_PLAYER_THING ? "a player"
           : thing->kind == EH_ZONE_THING ? "a zone"
                                          : "a card";
}

void eh_refuse_player(lua_State *lua, int index)
{
    EH_RAISE(lua, "a player is needed here, such as players[1], and not %s",
             eh_kind_words(lua, index));
}

double eh_player_number(lua_State *lua, int seat, eh_lua_key key)
{
    eh_push_player(lua, seat);
    if (eh_get_key(lua, -1, key) != LUA_TNUMBER)
        luaL_error(lua, "the %s of player %d is %s; it must stay a number",
                   eh_sandbox_of(lua)->keys[key]->text, seat + 1, luaL_typename(lua, -1));

    double number = lua_tonumber(lua, -1);

    lua_pop(lua, 2);
    return number;
}

int32_t eh_to_units(lua_State *lua, double number, const char *what)
{
    if (!(fabs(number) <= largest_number))
        luaL_error(lua, "%s is %f; it must lie within two million of 0", what, number);
    number *= EH_SCRIPT_UNIT;
    return number == (int32_t)number ? (int32_t)number : (int32_t)lround(number);
}

eh_machine *eh_machine_open(const eh_script_rules *rules, eh_error *error)
{
    eh_machine *machine = eh_allocate(1, sizeof *machine);

    machine->script = rules->script;
    machine->setup = &rules->setup;
    eh_sandbox_open(&machine->sandbox, &rules->script->source, machine);

    bool loaded = eh_sandbox_call(&machine->sandbox, eh_load_game, machine, error);

    if (loaded)
        eh_sandbox_seal(&machine->sandbox);
    if (!loaded || !eh_sandbox_call(&machine->sandbox, eh_set_up_game, machine, error)) {
        eh_machine_close(machine);
        return NULL;
    }
    machine->sandbox.no_chance =
        "this function may only look at the game: it cannot choose, roll or move cards";
    eh_sandbox_settle(&machine->sandbox, &machine->start);
    return machine;
}

void eh_machine_close(eh_machine *machine)
{
    eh_sandbox_close(&machine->sandbox);
    eh_positions_free(&machine->positions);
    free(machine->start.block);
    eh_deal_plan_free(machine->deal_plan);
    eh_text_free(&machine->readings.texts);
    eh_observer_free(machine->observer);
    eh_pool_free(&machine->pool);
    free(machine);
}

bool eh_machine_play_on(eh_machine *machine, eh_rng *chance, eh_notes *notes)
{
    machine->sandbox.chance = chance;
    machine->notes = notes;
    machine->playing = true;

    bool sound =
        eh_sandbox_resume(&machine->sandbox, machine->coroutine, 0, machine->context->error);

    if (machine->boards && sound && machine->world->mover == EH_OVER)
        eh_note_held_spaces(machine, notes);
    machine->sandbox.chance = NULL;
    machine->notes = NULL;
    machine->playing = false;
    if (sound && notes && machine->world->mover == EH_OVER && machine->world->card_count)
        sound = eh_sandbox_call(&machine->sandbox, eh_check_zones, NULL, machine->context->error);
    return sound || eh_name_the_write(machine);
}

bool eh_machine_start(eh_machine *machine, eh_rng *chance, eh_notes *notes)
{
    machine->first_chance = *chance;
    eh_image_restore(machine->sandbox.arena, &machine->start);
    eh_spend(EH_SPENT_COPIES, 1);
    return eh_machine_play_on(machine, chance, notes);
}

bool eh_machine_apply(eh_machine *machine, eh_action action, eh_rng *chance, eh_notes *notes)
{
    eh_world *world = machine->world;

    for (int i = 0; i < world->option_count && world->mover != EH_OVER; i++) {
        if (world->options[i].action == action) {
            world->picked = world->options[i].item;
            eh_sandbox_tidy(&machine->sandbox, EH_GARBAGE_IN_PLAY);
            return eh_machine_play_on(machine, chance, notes);
        }
    }
    return EH_FAIL(machine->context->error,
                   "%s: a move was tried that is not on offer; `evenhand check` shows whether the "
                   "choices depend on a hidden card",
                   machine->script->source.path);
}

typedef struct {
    eh_position real;
    int seat;
    eh_rng *rng;
} deal;

static int resample(lua_State *lua)
{
    const deal *again = lua_touserdata(lua, 1);

    eh_redeal(lua, again->real, again->seat, again->rng);
    eh_redraw_secrets(lua, again->seat, again->rng);
    eh_redraw_picks(lua, again->seat, again->rng);
    return 0;
}

bool eh_machine_resample(eh_machine *machine, eh_position real, int seat, eh_rng *rng)
{
    return eh_sandbox_call(&machine->sandbox, resample, &(deal){real, seat, rng},
                           machine->context->error) ||
           eh_name_the_write(machine);
}
