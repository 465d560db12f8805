#include "script/lua/sandbox.h"

#include "core/words.h"
#include "engine/meter.h"
#include "files/decode.h"
#include "script/lua/tables.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LEVELS = 12, LONGEST_MESSAGE = 600, METERED_INSTRUCTIONS = 8 };

/* Old garbage that is let be, since to collect it writes to all of the base. */
enum { OLD_GARBAGE = 64 << 10 };

/* Kept back for sealing, which has no way to fail. */
enum { RESERVE = 2 << 10 };

/* Lua would cut a long path short, so chunks go by this name and errors get the path back. */
#define CHUNK "script"

static void raise_error(lua_State *lua, lua_Debug *where)
{
    (void)where;
    luaL_where(lua, 0);
    lua_pushfstring(lua,
                    "the script has run for %d seconds without a choice or an end; look for "
                    "a loop that never stops",
                    EH_SCRIPT_SECONDS);
    lua_concat(lua, 2);
    lua_error(lua);
}

/* Lua allows this in a signal handler. */
static void interrupt(void *lua)
{
    lua_sethook(lua, raise_error, LUA_MASKCOUNT, 1);
}

static void meter(lua_State *lua, lua_Debug *event)
{
    (void)lua;
    if (event->event == LUA_HOOKCOUNT)
        eh_spend(EH_SPENT_INSTRUCTIONS, METERED_INSTRUCTIONS);
    else
        eh_spend(EH_SPENT_CALLS, 1);
}

static void add_keys(eh_sandbox *sandbox)
{
    static const char *const texts[EH_LUA_KEYS] = {"__index", "name", "score",   "next",
                                                   "out",     "team", "evaluate"};

    for (int key = 0; key < EH_LUA_KEYS; key++) {
        lua_pushstring(sandbox->first, texts[key]);
        sandbox->keys[key] = eh_value_at(sandbox->first, -1)->as.string;
    }
}

void eh_sandbox_open(eh_sandbox *sandbox, const eh_lua_source *source, void *owner)
{
    *sandbox = (eh_sandbox){.source = source,
                            .arena = eh_arena_new(),
                            .owner = owner,
                            .no_chance =
                                "there is no chance before play starts; move this into a function"};
    sandbox->loads = eh_arena_allocate(sandbox->arena, NULL, 0, sizeof *sandbox->loads);
    *sandbox->loads = (eh_loads){0};

    /* None of this can fail in an empty arena. */
    lua_State *first = sandbox->first = eh_new_seeded_state(sandbox->arena);
    eh_lua_table *registry = eh_value_at(first, LUA_REGISTRYINDEX)->as.table;

    *(eh_sandbox **)lua_getextraspace(first) = sandbox;
    lua_gc(first, LUA_GCSTOP);
    sandbox->no_nodes = registry->nodes;
    eh_grow_array(first, registry, EH_REGISTRY_SLOTS);
    for (int slot = LUA_RIDX_LAST + 1; slot <= EH_REGISTRY_SLOTS; slot++)
        registry->array[slot - 1].tag = EH_TAG_FALSE;
    add_keys(sandbox);
    eh_open_library(first);
    sandbox->lua = lua_newthread(first);
    if (eh_thread_meter)
        lua_sethook(sandbox->lua, meter, LUA_MASKCALL | LUA_MASKCOUNT, METERED_INSTRUCTIONS);
    sandbox->reserve = eh_arena_allocate(sandbox->arena, NULL, 0, RESERVE);
    eh_leash_put_on(&sandbox->leash, interrupt);
}

void eh_sandbox_close(eh_sandbox *sandbox)
{
    eh_leash_take_off(&sandbox->leash);
    eh_base_free(sandbox->arena);
    eh_arena_free(sandbox->arena);
}

/* From here on a collection looks only at young objects, and at old ones that have got any. */
void eh_sandbox_seal(eh_sandbox *sandbox)
{
    eh_arena_allocate(sandbox->arena, sandbox->reserve, RESERVE, 0);
    /* Calls get a new coroutine, outside the base, unless the meter is counting in this one. */
    if (!eh_thread_meter)
        lua_settop(sandbox->first, EH_LUA_KEYS);
    lua_gc(sandbox->first, LUA_GCGEN, 0, 0);
    eh_note_absent_events(sandbox->first);
    sandbox->sealed = eh_base_end(sandbox->arena);
    sandbox->loads->base = sandbox->arena->load;
    /* Play writes to the registry, so it moves out; nothing else is to take its old place. */
    eh_grow_array(sandbox->first, eh_value_at(sandbox->first, LUA_REGISTRYINDEX)->as.table,
                  EH_REGISTRY_SLOTS);
    if (sandbox->sealed)
        eh_arena_shelve(sandbox->arena);
    if (!eh_thread_meter)
        sandbox->lua = lua_newthread(sandbox->first);
}

/* It takes three collections for all that is young to be old and left alone. */
void eh_sandbox_settle(eh_sandbox *sandbox, eh_image *start)
{
    for (int round = 0; round < 3; round++)
        lua_gc(sandbox->lua, LUA_GCSTEP, 0);
    sandbox->loads->alive = sandbox->loads->all_alive = sandbox->arena->load;
    sandbox->arena->most_load = 0;
    eh_base_guard(sandbox->arena, sandbox->sealed);
    eh_image_save(sandbox->arena, start);
}

static void add_traceback(eh_text *text, const char *path, lua_State *lua)
{
    lua_Debug frame;

    for (int level = 0, shown = 0; shown < MOST_LEVELS && lua_getstack(lua, level, &frame);
         level++) {
        lua_getinfo(lua, "Sln", &frame);
        if (frame.currentline < 0)
            continue;
        eh_text_add(text, "%s\n  %s:%d: in ", shown++ ? "" : "\ntraceback:", path,
                    frame.currentline);
        if (frame.name)
            eh_text_add(text, "function %.60s", frame.name);
        else if (strcmp(frame.what, "main") == 0)
            eh_text_add(text, "the file's top level");
        else
            eh_text_add(text, "the function that starts on line %d", frame.linedefined);
    }
}

int eh_script_line(lua_State *lua)
{
    lua_Debug frame;

    for (int level = 0; lua_getstack(lua, level, &frame); level++)
        if (lua_getinfo(lua, "l", &frame) && frame.currentline > 0)
            return frame.currentline;
    return 0;
}

/* For the messages of Lua's that would tell an author nothing. */
static const char *cure_for(eh_pool *pool, const char *message)
{
    static const struct {
        const char *names, *cure;
    } left_out[] = {{"os io", "a script reaches no file or clock, and its chance follows --seed"},
                    {"require package dofile loadfile load loadstring",
                     "a script is one file, so copy the code into it"},
                    {"pcall xpcall coroutine debug collectgarbage rawset warn _G",
                     "it could get round a limit or the engine, so write this without it"}};

    for (int i = 0; i < EH_COUNT(left_out) && strstr(message, "a nil value"); i++) {
        eh_strings names = eh_split(pool, left_out[i].names, ' ');

        EH_EACH (name, names)
            if (strstr(message, eh_format(pool, " '%s')", *name)) && !strstr(message, "(field '") &&
                !strstr(message, "(method '"))
                return eh_format(pool, "; the sandbox leaves out %s: %s", *name, left_out[i].cure);
    }
    if (strstr(message, "yield across a C-call"))
        return "; a filter, a comparison or another function that is called back cannot choose or "
               "end the game";
    if (strstr(message, "near '<\\"))
        return "; retype the line, which has a curly quote, a special space or another character "
               "that Lua allows only in texts and comments";
    return "";
}

/* `lua` still has the stack on which it failed. This takes no memory from it. */
static bool explain(const eh_sandbox *sandbox, lua_State *lua, const char *message, eh_error *error)
{
    const char *path = sandbox->source->path;
    int line = eh_script_line(lua);
    eh_pool pool = {0};
    eh_text text = {0};

    message = eh_tidy(&pool, eh_format(&pool, "%.*s", LONGEST_MESSAGE, message));
    if (eh_starts_with(message, CHUNK ":"))
        eh_text_add(&text, "%s%s", path, message + strlen(CHUNK));
    else if (line)
        eh_text_add(&text, "%s:%d: %s", path, line, message);
    else
        eh_text_add(&text, "%s: %s", path, message);
    eh_text_add(&text, "%s", cure_for(&pool, message));
    add_traceback(&text, path, lua);
    eh_error_set(error, EH_FAILED, "%s", eh_text_string(&text));
    eh_text_free(&text);
    eh_pool_free(&pool);
    return false;
}

bool eh_sandbox_resume(eh_sandbox *sandbox, lua_State *coroutine, int arguments, eh_error *error)
{
    static const char full[] = "the script needs more than the limit of 64 MiB; look for a table "
                               "or a string that grows for ever";
    _Static_assert(EH_ARENA_MEBIBYTES == 64, "the message states the limit");
    eh_leash *outer = eh_leash_enter(&sandbox->leash, coroutine);
    int results = 0;

    eh_spend(EH_SPENT_ENTRIES, 1);
    if (sigsetjmp(sandbox->leash.escape, 0)) {
        eh_leash_leave(&sandbox->leash, outer);
        return explain(sandbox, coroutine,
                       "one call of the library has passed the limit of time; look for a pattern "
                       "or a range that is too large",
                       error);
    }

    int status = lua_resume(coroutine, NULL, arguments, &results);

    eh_leash_leave(&sandbox->leash, outer);
    if (status == LUA_OK || status == LUA_YIELD) {
        lua_pop(coroutine, results);
        return true;
    }
    return explain(sandbox, coroutine,
                   status == LUA_ERRMEM ? full
                   : lua_type(coroutine, -1) == LUA_TSTRING
                       ? lua_tostring(coroutine, -1)
                       : "the script raised an error without a text",
                   error);
}

bool eh_sandbox_call(eh_sandbox *sandbox, lua_CFunction function, void *data, eh_error *error)
{
    lua_pushcfunction(sandbox->lua, function);
    lua_pushlightuserdata(sandbox->lua, data);
    return eh_sandbox_resume(sandbox, sandbox->lua, 1, error);
}

void eh_sandbox_tidy(eh_sandbox *sandbox, size_t slack)
{
    const eh_arena *arena = sandbox->arena;
    eh_loads *loads = sandbox->loads;

    if (!eh_sandbox_is_untidy(sandbox, slack))
        return;
    lua_gc(sandbox->lua, LUA_GCSTEP, 0);
    if (arena->load > 2 * loads->all_alive + OLD_GARBAGE) {
        lua_gc(sandbox->lua, LUA_GCCOLLECT);
        loads->all_alive = arena->load;
    }
    loads->alive = arena->load;
}

void *eh_sandbox_take(lua_State *lua, size_t size)
{
    void *memory = eh_arena_allocate(eh_sandbox_of(lua)->arena, NULL, 0, size);

    if (!memory) {
        lua_gc(lua, LUA_GCCOLLECT);
        memory = eh_arena_allocate(eh_sandbox_of(lua)->arena, NULL, 0, size);
    }
    if (!memory)
        luaL_error(lua, "the script needs more than the limit of %d MiB", EH_ARENA_MEBIBYTES);
    return memory ? memset(memory, 0, size) : NULL;
}

eh_rng *eh_sandbox_chance(lua_State *lua)
{
    const eh_sandbox *sandbox = eh_sandbox_of(lua);

    if (!sandbox->chance)
        luaL_error(lua, "%s", sandbox->no_chance);
    return sandbox->chance;
}

/* A file's locals live on as upvalues. For a new object, Lua passes its type as the old size. */
static void *allocate_for_file(void *arena, void *block, size_t old_size, size_t size)
{
    if (!block && old_size == EH_TAG_UPVALUE)
        eh_arena_favour(arena, size);
    return eh_arena_allocate(arena, block, old_size, size);
}

/* The only compiled code that is ever loaded is what eh_lua_source_read made from text. */
void eh_sandbox_run_file(lua_State *lua)
{
    const eh_lua_source *source = eh_sandbox_of(lua)->source;

    if (luaL_loadbufferx(lua, source->code, source->code_size, "=" CHUNK, "b") != LUA_OK)
        lua_error(lua);
    lua_setallocf(lua, allocate_for_file, eh_sandbox_of(lua)->arena);
    lua_call(lua, 0, 0);
    lua_setallocf(lua, eh_arena_allocate, eh_sandbox_of(lua)->arena);
}

static int keep_code(lua_State *lua, const void *bytes, size_t size, void *code)
{
    (void)lua;
    eh_text_put(code, bytes, size);
    return 0;
}

static int compile(lua_State *lua)
{
    const char *text = eh_sandbox_of(lua)->source->lua_text;

    if (luaL_loadbufferx(lua, text, strlen(text), "=" CHUNK, "t") != LUA_OK)
        lua_error(lua);
    lua_dump(lua, keep_code, lua_touserdata(lua, 1), false);
    return 0;
}

bool eh_lua_source_read(eh_pool *pool, const char *path, eh_lua_source *source, eh_error *error)
{
    const char *text = eh_read_text(pool, path, EH_MEBIBYTE, error);

    return text && eh_lua_source_of(pool, path, text, source, error);
}

bool eh_lua_source_of(eh_pool *pool, const char *path, const char *text, eh_lua_source *source,
                      eh_error *error)
{
    eh_text code = {0};
    eh_sandbox sandbox;

    if (!eh_lua_is_as_expected())
        return EH_FAIL(error, "this Lua library differs within from the usual builds of 5.4.1 and "
                              "later; build Evenhand with one of those");
    *source = (eh_lua_source){.path = eh_format(pool, "%s", path), .text = text};
    source->lua_text = text + (eh_starts_with(text, "#!") ? strcspn(text, "\n") : 0);
    eh_sandbox_open(&sandbox, source, NULL);

    bool compiled = eh_sandbox_call(&sandbox, compile, &code, error);

    eh_sandbox_close(&sandbox);
    source->code_size = code.length;
    source->code = memcpy(EH_NEW(pool, char, code.length), eh_text_string(&code), code.length);
    eh_text_free(&code);
    if (!compiled)
        error->status = EH_BAD_INPUT;
    return compiled;
}
