/* Goes through all the places where a script keeps something. */
#include "script/lua/observer.h"
#include "script/lua/boards/boards.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CALLS = 32 };

static void add_trait(eh_observer *at, eh_row_words *row, const char *text, double value)
{
    int word = 0;

    while (word < at->traits.count && strcmp(at->traits.at[word].text, text) != 0)
        word++;
    if (word == at->traits.count)
        EH_PUSH(&at->pool, at->traits, eh_word_of(text));
    if (value != 0)
        EH_PUSH(&at->pool, row->traits, (eh_trait){word, (float)value});
}

/* A text that only one card has says no more than that card's name. */
static bool is_common(const eh_setup *setup, int row, int column)
{
    int width = setup->game->column_count;

    for (int other = 0; other < setup->card_count; other++)
        if (setup->card_names[other] != setup->card_names[row] &&
            strcmp(setup->cards[other * width + column].text,
                   setup->cards[row * width + column].text) == 0)
            return true;
    return false;
}

static void list_traits(eh_observer *at, const eh_setup *setup, int row)
{
    const eh_game *game = setup->game;

    for (int column = 1; column < game->column_count; column++) {
        const eh_setting *heading = &game->columns[column];
        const eh_value *cell = &setup->cards[row * game->column_count + column];
        eh_dice dice = cell->dice;

        if (heading->type != EH_WORDS && heading->type != EH_CHOICE)
            add_trait(at, &at->rows[row], heading->name,
                      heading->type == EH_DICE     ? dice.plus + dice.count * (dice.sides + 1) / 2.0
                      : heading->type == EH_SWITCH ? cell->whole
                                                   : cell->real);
        else if (cell->text[0] && is_common(setup, row, column))
            add_trait(at, &at->rows[row], eh_format(&at->pool, "%s %s", heading->name, cell->text),
                      1);
    }
}

static eh_observer *observer_new(const eh_setup *setup)
{
    eh_observer *at = eh_allocate(1, sizeof *at);

    at->rows = EH_NEW(&at->pool, eh_row_words, setup->card_count);
    at->named_rows = EH_NEW(&at->pool, int, setup->card_count);
    for (int row = 0; row < setup->card_count; row++) {
        at->rows[row].name = eh_word_of(setup->card_names[row]);
        at->named_rows[eh_vocabulary_add(&at->row_names, setup->card_names[row])] = row;
        list_traits(at, setup, row);
    }
    return at;
}

void eh_observer_free(eh_observer *observer)
{
    if (!observer)
        return;
    eh_vocabulary_free(&observer->row_names);
    eh_pool_free(&observer->pool);
    free(observer);
}

void eh_observe_traits(const eh_observer *at, int row, eh_feature name)
{
    EH_EACH (trait, at->rows[row].traits)
        eh_features_push(at->features,
                         eh_feature_then(at->features, name, &at->traits.at[trait->word]),
                         trait->value);
}

static void observe_file(eh_observer *at)
{
    eh_feature file = eh_feature_word(at->features, 0, "file");
    eh_feature global = eh_feature_word(at->features, 0, "global");

    lua_rawgeti(at->lua, LUA_REGISTRYINDEX, EH_SLOT_VARIABLES);
    for (int i = 0; i < at->machine->variables.count; i++) {
        const eh_variable *variable = &at->machine->variables.at[i];
        eh_feature name = eh_feature_then(at->features, file, &variable->name);

        if (!eh_feature_wanted(at->features, name))
            continue;
        lua_rawgeti(at->lua, -1, i + 1);
        lua_getupvalue(at->lua, -1, variable->upvalue);
        eh_observe_value(at, name, EH_DEEPEST_TABLE);
        lua_pop(at->lua, 1);
    }
    lua_pop(at->lua, 1);
    if (!eh_feature_wanted(at->features, global))
        return;
    lua_pushglobaltable(at->lua);
    for (lua_pushnil(at->lua); lua_next(at->lua, -2);) {
        if (lua_type(at->lua, -2) == LUA_TSTRING && !lua_isfunction(at->lua, -1) &&
            !eh_is_given_table(at->machine, lua_topointer(at->lua, -1)))
            eh_observe_value(at, eh_feature_word(at->features, global, lua_tostring(at->lua, -2)),
                             EH_DEEPEST_TABLE);
        else
            lua_pop(at->lua, 1);
    }
    lua_pop(at->lua, 1);
}

/* A list of options tells of a hand, and the picks of choose_all may be secret. The mover's own
 * options are read apart. */
static bool is_private(lua_State *lua)
{
    if (!lua_istable(lua, -1))
        return false;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_PRIVATE);
    lua_pushvalue(lua, -2);

    bool offered = lua_rawget(lua, -2) != LUA_TNIL;

    lua_pop(lua, 2);
    return offered;
}

/* Lua's own temporaries have names in brackets. */
static void observe_locals(eh_observer *at)
{
    lua_State *rules = at->machine->coroutine;
    eh_feature local = eh_feature_word(at->features, 0, "local");
    lua_Debug call;

    if (!eh_feature_wanted(at->features, local) || !lua_checkstack(rules, 1))
        return;
    for (int level = 1; level <= MOST_CALLS && lua_getstack(rules, level, &call); level++) {
        const char *word = NULL;

        for (int i = 1; (word = lua_getlocal(rules, &call, i)); i++) {
            eh_feature name = word[0] == '(' ? 0 : eh_feature_word(at->features, local, word);

            lua_xmove(rules, at->lua, 1);
            if (name && eh_feature_wanted(at->features, name) && !is_private(at->lua))
                eh_observe_value(at, name, EH_DEEPEST_TABLE);
            else
                lua_pop(at->lua, 1);
        }
    }
}

static void observe_own(eh_observer *at)
{
    if (!at->machine->script->observes)
        return;
    lua_getglobal(at->lua, "observe");
    eh_push_player(at->lua, at->seat);
    lua_call(at->lua, 1, 1);
    if (!lua_istable(at->lua, -1))
        luaL_error(at->lua, "observe gave %s; it must return a table, such as {danger = 3}",
                   eh_kind_words(at->lua, -1));
    eh_observe_value(at, eh_feature_word(at->features, 0, "own"), EH_DEEPEST_TABLE);
}

void eh_observe_game(lua_State *lua, const eh_action *actions, int count, eh_features *features)
{
    eh_machine *machine = eh_machine_of(lua);

    if (!machine->observer)
        machine->observer = observer_new(machine->setup);

    eh_observer *at = machine->observer;

    at->lua = lua;
    at->machine = machine;
    at->features = features;
    at->actions = actions;
    at->action_count = count;
    at->seat = machine->world->mover;
    luaL_checkstack(lua, 64, NULL);

    eh_observe_zones(at);
    if (machine->boards)
        eh_observe_boards(at);
    eh_observe_players(at);
    observe_file(at);
    observe_locals(at);
    observe_own(at);
    eh_observe_choices(at);
}
