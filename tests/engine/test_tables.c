/* A game and its agents stay open on each thread. */
#include "support/check.h"

#include <stdatomic.h>

static atomic_int opened, closed;

static void *open_agent(const eh_agent_setup *setup, eh_error *error)
{
    (void)setup, (void)error;
    opened++;
    return &opened;
}

static void close_agent(void *memory)
{
    (void)memory;
    closed++;
}

static int choose(void *memory, const eh_decision *decision)
{
    (void)memory;
    return (int)(decision->word % (uint32_t)decision->count);
}

TEST(a_thread_opens_its_table_once_for_many_blocks)
{
    static const eh_agent counter = {"counter", .open = open_agent, .close = close_agent,
                                     .choose = choose};
    eh_cell *cell = make_cell("tictactoe", "greedy,random", "");

    cell->lineup[0] = (eh_player){.text = "counter", .agent = &counter};
    play_cell(cell, (uint64_t)8 * EH_BLOCK_GAMES * (uint64_t)eh_core_count());
    assert_in_range(opened, 1, eh_core_count());
    assert_int_equal(closed, opened);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thread_opens_its_table_once_for_many_blocks),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
