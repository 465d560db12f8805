/* What the search agent promises apart from strength. */
#include "engine/conform.h"
#include "support/check.h"

#include <stdlib.h>

enum { GAMES = 4 };

static bool same_records(const eh_cell *a, const eh_cell *b, const eh_kernel *kernel_of_b)
{
    int columns = a->figures.column_count;
    eh_block blocks[] = {eh_block_new(columns, GAMES), eh_block_new(columns, GAMES)};
    eh_error error = {0};
    bool same = true;

    blocks[0].count = blocks[1].count = GAMES;
    if (!eh_play_block(NULL, a, &eh_plain_kernel, &blocks[0], NULL, &error) ||
        !eh_play_block(NULL, b, kernel_of_b, &blocks[1], NULL, &error))
        fail_msg("%s", error.message);
    for (int column = 0; column < columns; column++)
        for (int row = 0; row < GAMES; row++)
            same &= eh_column(&blocks[0], column)[row] == eh_column(&blocks[1], column)[row];
    free(blocks[0].values);
    free(blocks[1].values);
    return same;
}

TEST(every_kernel_gives_the_same_records)
{
    static const char *const cells[][2] = {{"dogs", ""},        {"dogs", "chain=true players=4"},
                                           {"battlefield", ""}, {"tictactoe", ""},
                                           {"connect4", ""},    {"pig", ""}};

    for (int i = 0; i < EH_COUNT(cells); i++) {
        const eh_cell *cell = make_cell(cells[i][0], "mcts:sims=200", cells[i][1]);

        for (eh_kernel_level level = EH_KERNEL_INLINED; level < EH_KERNEL_LEVELS; level++) {
            const eh_kernel *kernel = eh_kernel_for(cell, level);

            if (kernel->level == level && !same_records(cell, cell, kernel))
                fail_msg("%s differs in %s", eh_kernel_names[level], cells[i][0]);
        }
    }
}

TEST(in_battlefield_it_plays_as_blocker_until_it_can_afford_a_search)
{
    const eh_cell *blocker = make_cell("battlefield", "blocker", "");

    assert_true(
        same_records(blocker, make_cell("battlefield", "mcts:sims=127", ""), &eh_plain_kernel));
    assert_false(
        same_records(blocker, make_cell("battlefield", "mcts:sims=128", ""), &eh_plain_kernel));
}

/* The conformance of all agents is checked on a budget at which this one does not search. */
TEST(in_battlefield_its_search_neither_peeks_nor_breaks_a_rule)
{
    static const char *const cells[][2] = {
        {"mcts:sims=200", ""},
        {"mcts:sims=400:noise=0.2:dud=knife,random", "must_move=false diagonal=true"},
        {"mcts:sims=400", "max_turns=5"}};

    for (int i = 0; i < EH_COUNT(cells); i++) {
        eh_faults faults =
            eh_conform(test_pool, make_cell("battlefield", cells[i][0], cells[i][1]), 1, 2);

        if (faults.count)
            fail_msg("%s: %s", cells[i][0], faults.at[0].text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_gives_the_same_records),
        cmocka_unit_test(in_battlefield_it_plays_as_blocker_until_it_can_afford_a_search),
        cmocka_unit_test(in_battlefield_its_search_neither_peeks_nor_breaks_a_rule),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
