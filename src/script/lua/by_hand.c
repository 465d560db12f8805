/* Lua cannot trap a write to an item that a list already has, and a zone must be as quick to read
 * as any list. So each card knows its position, which is checked as it moves and when a game ends.
 * Only after that has failed are games played slowly, to find the line that wrote. */
#include "script/lua/zones.h"

#include <string.h>

enum { MOST_GAMES = 1000, MOST_STEPS = 10000000 };

typedef struct eh_line_search {
    int steps; /* lines run and cards looked at */
    int line;  /* the last that ran */
    bool found;
} eh_line_search;

static bool is_in_order(const eh_zone *zone)
{
    const eh_lua_value list = {{.table = zone->table}, .tag = EH_TAG_TABLE};
    bool sound = eh_thing_of(&list) == &zone->thing &&
                 (!zone->count || eh_in_array(zone->table, zone->count));

    for (int position = 1; sound && position <= zone->count; position++)
        sound = eh_card_in_place(zone, zone->table->array, position);
    return sound;
}

static bool all_in_order(const eh_world *world)
{
    for (const eh_zone *zone = world->zones; zone; zone = zone->next)
        if (!is_in_order(zone))
            return false;
    return true;
}

int eh_check_zones(lua_State *lua)
{
    return all_in_order(eh_machine_of(lua)->world) ? 0 : luaL_error(lua, "%s", EH_BY_HAND);
}

static void watch(lua_State *lua, lua_Debug *event)
{
    const eh_machine *machine = eh_machine_of(lua);
    eh_line_search *search = machine->line_search;
    lua_Debug caller;

    search->steps += 4 + machine->world->card_count + machine->world->zone_count;
    search->found = !all_in_order(machine->world);
    if (search->found || search->steps > MOST_STEPS)
        luaL_error(lua, "the search is over");
    if (event->event == LUA_HOOKLINE)
        search->line = event->currentline;
    else if (event->event == LUA_HOOKRET && lua_getstack(lua, 1, &caller) &&
             lua_getinfo(lua, "l", &caller) && caller.currentline > 0)
        search->line = caller.currentline;
}

/* The first game has the deal of the one that failed. */
static void search_games(eh_machine *machine, eh_line_search *search)
{
    eh_rng chance = machine->first_chance;
    eh_rng choice = eh_rng_from(0);
    const eh_world *world = machine->world;

    for (int game = 0; game < MOST_GAMES; game++) {
        eh_image_restore(machine->sandbox.arena, &machine->start);
        lua_sethook(machine->coroutine, watch, LUA_MASKLINE | LUA_MASKCALL | LUA_MASKRET, 0);

        bool sound = eh_machine_play_on(machine, &chance, NULL);

        while (sound && world->mover != EH_OVER)
            sound = eh_machine_apply(
                machine, world->options[eh_rng_below(&choice, world->option_count)].action, &chance,
                NULL);
        if (!sound)
            break;
    }
    machine->positions.live = 0;
    search->found &= search->line > 0;
}

bool eh_name_the_write(eh_machine *machine)
{
    const eh_context *context = machine->context;
    eh_context quiet = *context;
    eh_line_search search = {0};

    if (machine->line_search || !strstr(context->error->message, EH_BY_HAND))
        return false;
    quiet.error = &(eh_error){0};
    machine->context = &quiet;
    machine->line_search = &search;
    search_games(machine, &search);
    machine->line_search = NULL;
    machine->context = context;
    if (search.found)
        eh_error_set(context->error, EH_FAILED, "%s:%d: %s", machine->script->source.path,
                     search.line, EH_BY_HAND);
    return false;
}
