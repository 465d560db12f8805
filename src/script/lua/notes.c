/* What a script notes down: the uses of cards, its own metrics, and the story for a replay. */
#include "core/words.h"
#include "script/lua/machine.h"

#include <string.h>

static int works(lua_State *lua)
{
    const eh_machine *machine = eh_machine_of(lua);
    int seat = eh_check_player(lua, 1);

    lua_pushboolean(lua, !machine->context ||
                             !eh_is_dud(machine->context, eh_check_card(lua, 2)->row, seat));
    return 1;
}

static int use(lua_State *lua)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    int seat = eh_check_player(lua, 1);
    eh_card *card = eh_check_card(lua, 2);
    bool dud = eh_is_dud(machine->context, card->row, seat);

    card->credited = false;
    eh_note_use(machine->notes, card->row, seat);
    if (card->known == eh_all_seats(machine))
        EH_TELL(machine->notes, "player %d uses %s%s", seat + 1,
                machine->setup->card_names[card->row], dud ? " (a dud)" : "");
    lua_pushboolean(lua, !dud);
    return 1;
}

static int credit(lua_State *lua)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    eh_card *card = eh_check_card(lua, 1);
    int32_t amount = eh_to_units(lua, luaL_checknumber(lua, 2), "a card's value");

    eh_note_value(machine->notes, card->row, amount);
    eh_note_success(machine->notes, card->row, amount && !card->credited);
    card->credited |= amount != 0;
    lua_settop(lua, 2);
    return 1;
}

/* Sets the metric that the first argument names, or adds to it. */
static int note_metric(lua_State *lua, bool adding)
{
    const eh_machine *machine = eh_machine_at_play(lua);
    const eh_game *game = &machine->script->game;
    const char *name = luaL_checkstring(lua, 1);
    double number = lua_isboolean(lua, 2) ? lua_toboolean(lua, 2)
                    : adding              ? luaL_optnumber(lua, 2, 1)
                                          : luaL_checknumber(lua, 2);

    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_METRICS);
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        const char *nearest = eh_nearest(EH_NAMES(game->metrics, game->metric_count), name);

        return nearest
                   ? luaL_error(lua, "unknown metric \"%s\"; did you mean \"%s\"?", name, nearest)
                   : luaL_error(lua, "unknown metric \"%s\"; declare it in game{metrics = ...}",
                                name);
    }

    int metric = (int)lua_tointeger(lua, -1);
    bool rate = game->metrics[metric].rate;
    int64_t amount = rate ? number != 0 : eh_to_units(lua, number, name);

    if (rate && (adding || (number != 0 && number != 1)))
        return luaL_error(lua, "%s is a rate; set it with measure(\"%s\", true or false)", name,
                          name);
    if (machine->notes) {
        int64_t *note = &machine->notes->metrics[metric];

        *note = amount + (adding && *note != EH_ABSENT ? *note : 0);
    }
    return 0;
}

static int tally(lua_State *lua)
{
    return note_metric(lua, true);
}

static int measure(lua_State *lua)
{
    return note_metric(lua, false);
}

static int tell(lua_State *lua, bool format)
{
    const eh_machine *machine = eh_sandbox_of(lua)->owner;
    eh_pool pool = {0};

    if (!machine || !machine->notes || !machine->notes->story)
        return 0;
    /* A card that any player does not know is "a card". */
    for (int i = lua_gettop(lua); i; i--) {
        if (lua_type(lua, i) == LUA_TNUMBER)
            continue;
        eh_push_name(lua, i, eh_all_seats(machine));
        lua_replace(lua, i);
    }
    eh_push_sentence(lua, format);
    EH_TELL(machine->notes, "%.2000s", eh_tidy(&pool, luaL_checkstring(lua, -1)));
    eh_pool_free(&pool);
    return 0;
}

static int say(lua_State *lua)
{
    eh_machine *machine = eh_sandbox_of(lua)->owner;

    if (machine)
        eh_remember_news(lua, machine);
    return tell(lua, lua_gettop(lua) > 1 && lua_type(lua, 1) == LUA_TSTRING &&
                         strchr(lua_tostring(lua, 1), '%'));
}

static int print(lua_State *lua)
{
    return tell(lua, false);
}

const luaL_Reg eh_note_functions[] = {{"use", use},     {"works", works},     {"credit", credit},
                                      {"tally", tally}, {"measure", measure}, {"say", say},
                                      {"print", print}, {NULL, NULL}};
