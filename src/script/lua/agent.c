#include "script/lua/agent.h"

#include "core/setting.h"
#include "core/words.h"
#include "engine/declared.h"
#include "engine/table.h"
#include "script/lua/agent_view.h"
#include "script/lua/script.h"

#include <stdlib.h>
#include <string.h>

enum { GARBAGE_IN_A_GAME = 256 << 10, MOST_PRINTED = 64 << 10 };

typedef struct {
    eh_agent agent; /* first, so that an agent leads back to its script */
    eh_lua_source source;
} scripted;

/* One player on one thread. */
typedef struct {
    eh_sandbox sandbox;
    eh_image start;
    eh_agent_view view;
    int chosen;
} mind;

/* The declaration is read once, when the file is loaded. */
typedef struct {
    const eh_agent *agent;
    const eh_value *options;
    /* Only then: */
    eh_pool *pool;
    eh_agent *draft;
} reading;

static void read_declaration(lua_State *lua, eh_pool *pool, eh_agent *agent)
{
    static const char *const keys[] = {"summary", "options"};

    eh_check_keys(pool, lua, keys, EH_COUNT(keys), "agent");
    if (lua_getfield(lua, 1, "summary") != LUA_TNIL)
        agent->summary = eh_typed_at(pool, lua, "summary");
    if (lua_getfield(lua, 1, "options") == LUA_TNIL)
        return;
    if (!lua_istable(lua, -1))
        luaL_error(lua, "options must be a table, as in {risk = 20}");

    eh_settings options = eh_settings_at(pool, lua, "option");

    agent->options = options.at;
    agent->option_count = options.count;
}

static int declare(lua_State *lua)
{
    const reading *read = lua_touserdata(lua, lua_upvalueindex(1));
    const eh_value *values = read->options;
    eh_error error = {0};

    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    if (read->pool) {
        read_declaration(lua, read->pool, read->draft);
        values = eh_setting_defaults(read->pool, read->agent->options, read->agent->option_count,
                                     &error);
    }
    lua_pushvalue(lua, lua_upvalueindex(2));
    for (int i = 0; values && i < read->agent->option_count; i++) {
        eh_push_value(lua, &read->agent->options[i], &values[i]);
        lua_setfield(lua, -2, read->agent->options[i].name);
    }
    return 0;
}

static int refuse_option(lua_State *lua)
{
    return luaL_error(lua, "unknown option \"%s\"; declare it first, in agent{options = ...}",
                      luaL_tolstring(lua, 2, NULL));
}

static int refuse_game(lua_State *lua)
{
    return luaL_error(lua, "this file holds no agent but a game; name it after the command");
}

/* A line for `replay`. An action, a card or a zone reads as its name. */
static int print(lua_State *lua)
{
    eh_agent_view *view = eh_view_of(lua);
    eh_text *story = view && view->decision ? view->decision->table->notes.story : NULL;

    if (!story || story->length > MOST_PRINTED)
        return 0;
    eh_text_clear(&view->text);
    for (int i = 1, count = lua_gettop(lua); i <= count; i++, lua_settop(lua, count)) {
        eh_fill_zone(lua, i);
        lua_pushliteral(lua, "name");
        eh_text_add(&view->text, " %.2000s",
                    lua_type(lua, i) < LUA_TTABLE ? luaL_tolstring(lua, i, NULL)
                    : lua_istable(lua, i) && lua_rawget(lua, i) == LUA_TSTRING
                        ? lua_tostring(lua, -1)
                        : luaL_typename(lua, i));
    }
    eh_text_add(story, "prints: %.2000s\n", eh_tidy(&view->pool, eh_text_string(&view->text)));
    if (story->length > MOST_PRINTED)
        eh_text_add(story, "prints more, which is left out\n");
    return 0;
}

static int run_file(lua_State *lua)
{
    /* In the arena, since the script may keep `agent` and call it at any time. */
    reading *read = eh_sandbox_take(lua, sizeof *read);

    *read = *(reading *)lua_touserdata(lua, 1);
    lua_pushlightuserdata(lua, read);
    lua_newtable(lua);
    lua_newtable(lua);
    lua_pushcfunction(lua, refuse_option);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pushvalue(lua, -1);
    lua_setglobal(lua, "options");
    lua_pushcclosure(lua, declare, 2);
    lua_setglobal(lua, "agent");
    lua_register(lua, "game", refuse_game);
    lua_register(lua, "print", print);
    lua_newtable(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, EH_KEPT_CARDS);
    eh_open_agent_zones(lua);
    eh_sandbox_run_file(lua);
    if (lua_getglobal(lua, "choose") != LUA_TFUNCTION)
        return luaL_error(lua, "an agent needs `function choose(actions, view)`, without `local`");
    return 0;
}

static void close_mind(void *memory)
{
    mind *self = memory;

    eh_sandbox_close(&self->sandbox);
    eh_text_free(&self->view.text);
    eh_text_free(&self->view.names_text);
    free(self->start.block);
    free(self);
}

static void *open_mind(const eh_agent_setup *setup, eh_error *error)
{
    const scripted *script = (const scripted *)setup->agent;

    mind *self = eh_allocate(1, sizeof *self);

    eh_sandbox_open(&self->sandbox, &script->source, &self->view);
    if (!eh_sandbox_call(&self->sandbox, run_file,
                         &(reading){.agent = setup->agent, .options = setup->options}, error)) {
        close_mind(self);
        return NULL;
    }
    eh_sandbox_seal(&self->sandbox);
    eh_sandbox_settle(&self->sandbox, &self->start);
    return self;
}

static void forget(void *memory)
{
    mind *self = memory;

    eh_image_restore(self->sandbox.arena, &self->start);
}

/* Whether the name is of a legal action, which a restriction has kept from the agent. */
static bool is_barred(eh_agent_view *view, const char *name)
{
    const eh_decision *decision = view->decision;
    const void *state = eh_decision_state(decision);
    eh_action *legal = EH_NEW(&view->pool, eh_action, decision->table->cell->shape.max_actions);

    for (int i = decision->game->actions(decision->context, state, legal); i--;) {
        eh_text_clear(&view->text);
        decision->game->action_text(decision->context, state, legal[i], &view->text);
        if (strcmp(eh_text_string(&view->text), name) == 0)
            return true;
    }
    return false;
}

/* The position of the action that the value on top of the stack stands for. */
static int read_answer(lua_State *lua, eh_agent_view *view)
{
    int count = view->decision->count;
    int whole = 0;

    if (lua_type(lua, -1) == LUA_TNUMBER) {
        lua_Integer position = lua_tointegerx(lua, -1, &whole);

        if (!whole || position < 1 || position > count)
            luaL_error(lua, "choose returned %s, but the actions go from 1 to %d",
                       lua_tostring(lua, -1), count);
        return (int)position - 1;
    }

    const char *type = luaL_typename(lua, -1);

    if (lua_istable(lua, -1))
        lua_getfield(lua, -1, "name");
    if (lua_type(lua, -1) != LUA_TSTRING)
        luaL_error(lua, "choose returned %s%s; return one of the actions, its name or its position",
                   strcmp(type, "nil") == 0 ? "" : "a ", type);
    for (int i = 0; i < count; i++)
        if (strcmp(view->names[i], lua_tostring(lua, -1)) == 0)
            return i;
    if (is_barred(view, lua_tostring(lua, -1)))
        return count;
    return luaL_error(lua, "choose returned \"%s\", which is not on offer; the actions are %s",
                      lua_tostring(lua, -1),
                      eh_join_words(&view->pool, (eh_strings){view->names, count, count}, "and"));
}

static int ask(lua_State *lua)
{
    mind *self = lua_touserdata(lua, 1);

    lua_getglobal(lua, "choose");
    eh_push_actions(lua);
    eh_push_view(lua);
    lua_call(lua, 2, 1);
    self->chosen = read_answer(lua, &self->view);
    return 0;
}

static int choose(void *memory, const eh_decision *decision)
{
    mind *self = memory;
    eh_rng rng = eh_rng_from(decision->word);
    eh_error error;

    self->view.decision = decision;
    self->view.number++;
    self->sandbox.chance = &rng;
    eh_sandbox_tidy(&self->sandbox, GARBAGE_IN_A_GAME);
    if (!eh_sandbox_call(&self->sandbox, ask, self, &error)) {
        /* Where the game has failed too, that is the cause. */
        if (!decision->context->error->status)
            *decision->context->error = error;
        forget(self);
        self->chosen = 0;
    }
    self->sandbox.chance = NULL;
    eh_pool_free(&self->view.pool);
    return self->chosen;
}

const eh_agent *eh_script_agent(eh_pool *pool, const char *path, eh_error *error)
{
    scripted *script = EH_NEW(pool, scripted, 1);
    eh_sandbox sandbox;

    if (!eh_lua_source_read(pool, path, &script->source, error))
        return NULL;
    script->agent = (eh_agent){.name = script->source.path,
                               .summary = "",
                               .open = open_mind,
                               .close = close_mind,
                               .forget = forget,
                               .choose = choose};
    eh_sandbox_open(&sandbox, &script->source, NULL);

    bool loaded = eh_sandbox_call(&sandbox, run_file,
                                  &(reading){&script->agent, NULL, pool, &script->agent}, error);

    eh_sandbox_close(&sandbox);
    if (loaded && (eh_check_agent(pool, &script->agent, error) || EH_AT(error, "%s", path)))
        return &script->agent;
    error->status = EH_BAD_INPUT;
    return NULL;
}

const eh_lua_source *eh_agent_script(const eh_agent *agent)
{
    return agent->choose == choose ? &((const scripted *)agent)->source : NULL;
}
