/* What authors are told of the engine is what it has. */
#include "files/decode.h"
#include "script/lua/machine.h"
#include "support/command.h"

#include <string.h>

static eh_pool pool;

static const char *source_file(const char *name)
{
    const char *text = eh_read_text(&pool, eh_format(&pool, "%s/%s", SOURCE_DIR, name), EH_MEBIBYTE,
                                    &(eh_error){0});

    assert_non_null(text);
    return text;
}

/* Of the table on top of the stack, which it pops. */
static eh_strings keys_of(lua_State *lua)
{
    eh_strings keys = {0};

    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        EH_PUSH(&pool, keys, eh_format(&pool, "%s", lua_tostring(lua, -2)));
    lua_pop(lua, 1);
    return keys;
}

typedef struct {
    eh_strings library, globals, makers, methods;
} offered;

static int list_names(lua_State *lua)
{
    offered *names = lua_touserdata(lua, 1);

    lua_pushglobaltable(lua);
    names->library = keys_of(lua);
    eh_open_api(lua);
    lua_pushglobaltable(lua);
    names->globals = keys_of(lua);
    lua_getglobal(lua, "zone");
    names->makers = keys_of(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, EH_SLOT_ZONE_METATABLE);
    lua_getfield(lua, -1, "__index");
    names->methods = keys_of(lua);
    return 0;
}

static bool is_among(eh_strings names, const char *name)
{
    EH_EACH (other, names)
        if (strcmp(*other, name) == 0)
            return true;
    return false;
}

/* `before` and the name stand in the file, with no more of a word after them. */
static bool has(const char *file, const char *before, const char *name)
{
    const char *wanted = eh_format(&pool, "%s%s", before, name);

    for (const char *text = source_file(file); (text = strstr(text, wanted)); text++)
        if (!strspn(text + strlen(wanted), "abcdefghijklmnopqrstuvwxyz_"))
            return true;
    return false;
}

static void every_name_is_in_the_reference_the_annotations_and_the_linter(void **state)
{
    static const char reference[] = "docs/lua.md";
    static const char annotations[] = "examples/starter/evenhand.d.lua";
    offered names = {0};
    eh_sandbox package;

    (void)state;
    eh_sandbox_open(&package, &(eh_lua_source){.path = ""}, NULL);
    assert_true(eh_sandbox_call(&package, list_names, &names, &(eh_error){0}));
    eh_sandbox_close(&package);
    assert_true(names.globals.count > names.library.count && names.methods.count &&
                names.makers.count);
    EH_EACH (name, names.globals) {
        if (!has(reference, "`", *name))
            fail_msg("the reference lacks %s", *name);
        if (is_among(names.library, *name))
            continue;
        if (!has(annotations, "\nfunction ", *name) && !has(annotations, "\n", *name))
            fail_msg("the annotations lack %s", *name);
        if (!has(".luacheckrc", "\"", *name))
            fail_msg(".luacheckrc lacks %s", *name);
    }
    EH_EACH (name, names.makers)
        if (!has(reference, "`zone.", *name) || !has(annotations, "function zone.", *name))
            fail_msg("zone.%s is not described", *name);
    EH_EACH (name, names.methods)
        if (!has(reference, "`zone:", *name) || !has(annotations, "function Zone:", *name))
            fail_msg("zone:%s is not described", *name);
}

/* Going first is an advantage in any race. */
static void the_opening_examples_play(void **state)
{
    static const char *const pages[] = {"README.md", "docs/lua.md"};

    (void)state;
    for (int i = 0; i < EH_COUNT(pages); i++) {
        const char *code = strstr(source_file(pages[i]), "```lua\n");

        assert_non_null(code);
        code += strlen("```lua\n");
        save("race.lua", eh_format(&pool, "%.*s", (int)strcspn(code, "`"), code));
        assert_true(number_at(result_of("run race.lua --games 2k"),
                              "cells/0/figures/win_share.seat1/low") > 0.5);
    }
}

static void the_most_lopsided_game_is_told_in_the_authors_points(void **state)
{
    (void)state;
    save("gap.lua",
         "game { rules = { gap = 2.5 } } function play() players[1].score = rules.gap end");
    assert_non_null(strstr(output_of("run gap.lua --games 9"), "lopsided, by 2.5:"));
    assert_non_null(
        strstr(output_of("run gap.lua --games 9 --set gap=1200"), "lopsided, by 1,200:"));
    assert_true(number_at(result_of("run gap.lua --games 9"), "cells/0/notable/2/value") == 2.5);
}

static void formats_give_no_addresses(void **state)
{
    (void)state;
    save("told.lua",
         "game {} function play() say(('%s, %s, %d%%p'):format({}, players[2], 7)) end");
    assert_non_null(strstr(output_of("replay told.lua"), "table, player 2, 7%p\n"));
    save("told.lua", "game { title = ('%20p'):format('x') } function play() end");
    assert_refused("replay told.lua", "an address differs");
}

static void obscure_errors_come_with_a_cure(void **state)
{
    (void)state;
    save("pasted.lua", "game { title = \u201cMine\u201d }");
    assert_refused("run pasted.lua", "curly quote");
    save("sorted.lua", "game {} function play() table.sort({ 1, 2 }, function() tie() end) end");
    assert_non_null(strstr(shell("evenhand run sorted.lua").err, "cannot choose or end the game"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_name_is_in_the_reference_the_annotations_and_the_linter),
        cmocka_unit_test(the_opening_examples_play),
        cmocka_unit_test(formats_give_no_addresses),
        cmocka_unit_test(obscure_errors_come_with_a_cure),
        cmocka_unit_test(the_most_lopsided_game_is_told_in_the_authors_points),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);

    eh_pool_free(&pool);
    return failed;
}
