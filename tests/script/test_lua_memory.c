/* Images leave out what play does not write, and the collector looks only at what is young. */
#include "platform/guard.h"
#include "script/lua/machine.h"
#include "support/command.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static int load_table(lua_State *lua)
{
    eh_sandbox_run_file(lua);
    return 0;
}

/* Returns the old value of big[place][1] in `*place`, and adds 1 to it. */
static int raise_item(lua_State *lua)
{
    lua_Integer *place = lua_touserdata(lua, 1);

    lua_getglobal(lua, "raise");
    lua_pushinteger(lua, *place);
    lua_call(lua, 1, 1);
    *place = lua_tointeger(lua, -1);
    return 0;
}

static lua_Integer raised(eh_sandbox *sandbox, lua_Integer place)
{
    assert_true(eh_sandbox_call(sandbox, raise_item, &place, &(eh_error){0}));
    return place;
}

static void open_big(eh_sandbox *sandbox, eh_image *start)
{
    eh_lua_source *source = EH_NEW(test_pool, eh_lua_source, 1);
    eh_error error = {0};

    assert_true(
        eh_lua_source_of(test_pool, "big.lua",
                         "local big = {} for i = 1, 50000 do big[i] = {i} end\n"
                         "function raise(i) big[i][1] = big[i][1] + 1 return big[i][1] - 1 end",
                         source, &error));
    eh_sandbox_open(sandbox, source, NULL);
    assert_true(eh_sandbox_call(sandbox, load_table, NULL, &error));
    eh_sandbox_seal(sandbox);
    eh_sandbox_settle(sandbox, start);
}

TEST(an_image_holds_only_what_was_written_and_brings_back_the_rest)
{
    eh_sandbox sandbox;
    eh_image start = {0};
    eh_image later = {0};

    open_big(&sandbox, &start);
    assert_int_equal(raised(&sandbox, 100), 100);
    eh_image_save(sandbox.arena, &later);
    assert_true(100 * (later.pages * eh_guard_page_size() + later.rest) < sandbox.arena->used);
    assert_int_equal(raised(&sandbox, 40000), 40000);
    assert_int_equal(raised(&sandbox, 40000), 40001);
    eh_image_restore(sandbox.arena, &later);
    assert_int_equal(raised(&sandbox, 100), 101);
    assert_int_equal(raised(&sandbox, 40000), 40000);
    eh_image_restore(sandbox.arena, &start);
    assert_int_equal(raised(&sandbox, 100), 100);
    eh_sandbox_close(&sandbox);
    free(start.block);
    free(later.block);
}

static void leave_with_seven(int number)
{
    (void)number;
    _exit(7);
}

/* The status of a child that plays with SIGSEGV set up so, and then has a fault of its own. */
static int status_after_fault(void (*handler)(int), bool blocked)
{
    pid_t child = fork();
    int status = 0;

    if (!child) {
        eh_sandbox sandbox;
        sigset_t faults;

        sigemptyset(&faults);
        sigaddset(&faults, SIGSEGV);
        sigprocmask(blocked ? SIG_BLOCK : SIG_UNBLOCK, &faults, NULL);
        signal(SIGSEGV, handler);
        open_big(&sandbox, &(eh_image){0});
        if (raised(&sandbox, 5) != 5)
            _exit(1);
        raise(SIGSEGV);
        _exit(0);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

TEST(a_program_keeps_its_own_way_with_faults)
{
    assert_int_equal(status_after_fault(leave_with_seven, false), 7);
    assert_int_equal(status_after_fault(SIG_DFL, false), -SIGSEGV);
    assert_int_equal(status_after_fault(SIG_DFL, true), 0);
}

/* Each game would fail an assertion if another game, or a look-ahead, had left a trace. */
TEST(what_the_top_level_made_may_be_changed_in_play)
{
    save("writes.lua", "game {cards = {{name = 'a', cost = 1}}}\n"
                       "local big = {} for i = 1, 5000 do big[i] = {0} end\n"
                       "function play()\n"
                       "  assert(cards.a.cost == 1 and not math.mine)\n"
                       "  cards.a.cost, math.mine = 2, true\n"
                       "  for turn_number = 1, 6 do\n"
                       "    turn()\n"
                       "    local at, sum = choose(players[1], 4) * 1000 + roll(999), 0\n"
                       "    big[at] = {big[at][1] + 1, tostring(at)}\n"
                       "    for i = 1, #big do sum = sum + big[i][1] end\n"
                       "    assert(sum == turn_number)\n"
                       "  end\n"
                       "end\n");
    output_of("run writes.lua --agents greedy:samples=2 --games 10 --threads 2");
}

/* The piles and the keeper grow old, and then get new cards and tables that nothing else holds. */
TEST(young_things_in_old_ones_outlive_a_collection)
{
    save("ages.lua",
         "game {cards = {{name = 'a', copies = 3}}}\n"
         "local keeper = {}\n"
         "function play()\n"
         "  local first, second, before = zone.pile('first'), zone.table('second'), {}\n"
         "  for round = 1, 30 do\n"
         "    first:fill():shuffle():deal(second, 2)\n"
         "    move(first:top(), second, 'bottom').mark = {round}\n"
         "    keeper[round] = second:cards(function(c) return c.mark end)\n"
         "    for i = 1, 4000 do before[i] = {i} end\n"
         "    choose(players[1], 2)\n"
         "    for i = 1, round do\n"
         "      assert(second[i].mark[1] == round + 1 - i and #keeper[i] == i)\n"
         "      assert(second[round + i].name == 'a' and not second[round + i].mark)\n"
         "    end\n"
         "  end\n"
         "end\n");
    output_of("run ages.lua --agents random --games 3");
}

TEST(the_garbage_of_the_top_level_is_used_again)
{
    save("wide.lua", "game {}\n"
                     "local list = {} for i = 1, 40 do list[i] = ('x'):rep(1000000 + i) end\n"
                     "list = nil\n"
                     "function play()\n"
                     "  local own = {} for i = 1, 40 do own[i] = ('y'):rep(1000000 + i) end\n"
                     "  choose(players[1], #own)\n"
                     "end\n");
    output_of("run wide.lua --agents random --games 2 --threads 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_keeps_its_own_way_with_faults),
        cmocka_unit_test(an_image_holds_only_what_was_written_and_brings_back_the_rest),
        cmocka_unit_test(what_the_top_level_made_may_be_changed_in_play),
        cmocka_unit_test(young_things_in_old_ones_outlive_a_collection),
        cmocka_unit_test(the_garbage_of_the_top_level_is_used_again),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
