/* A look-ahead may branch at more positions than there are images. */
#include "script/lua/positions.h"
#include "support/command.h"

#include <string.h>

enum { BRANCHES = 3 * EH_KEPT_IMAGES };

/* Its text shows every deal, move and roll that led to a position. */
static const char script[] =
    "game {cards = {{name = 'a'}, {name = 'b'}, {name = 'c'}, {name = 'd'}}}\n"
    "local story = ''\n"
    "function play()\n"
    "  local deck = zone.pile('deck'):fill():shuffle()\n"
    "  for player in turns() do\n"
    "    local side = choose(player, {'left', 'right'})\n"
    "    story = story .. side .. roll(1000) .. deck[1].name\n"
    "  end\n"
    "end\n"
    "function show() return story end\n";

typedef struct {
    eh_table table;
    eh_error error;
    void *states[BRANCHES];
    const char *texts[BRANCHES]; /* as each was when it was first made */
} search;

static const char *text_of(search *run, const void *state)
{
    eh_text text = {0};

    run->table.cell->game->position_text(&run->table.ahead, state, EH_SPECTATOR, &text);
    assert_int_equal(run->error.status, EH_OK);
    return eh_keep(test_pool, &text);
}

/* A new deal, which makes a branching point, and two moves. */
static void *branch_from(search *run, const void *parent, int seed)
{
    const eh_cell *cell = run->table.cell;
    void *state = eh_pool_take(test_pool, 1, cell->shape.state_size);
    eh_rng rng = eh_rng_from((uint64_t)seed);

    memcpy(state, parent, cell->shape.state_size);
    cell->game->resample(&run->table.ahead, state, 0, &rng);
    for (int move = 0; move < 2; move++) {
        int count = cell->game->actions(&run->table.ahead, state, run->table.actions);

        cell->game->apply(&run->table.ahead, state, run->table.actions[(seed + move) % count],
                          &rng);
    }
    return state;
}

static void open_search(search *run)
{
    save("game.lua", script);
    assert_true(eh_table_open(&run->table, make_cell(scratch_path("game.lua"), "random", ""), NULL,
                              &run->error));
    eh_table_start(&run->table, 1, 0);
    for (int i = 0; i < BRANCHES; i++) {
        run->states[i] = branch_from(run, i ? run->states[(i - 1) / 2] : run->table.state, i);
        run->texts[i] = text_of(run, run->states[i]);
    }
}

TEST(a_position_whose_image_was_given_up_is_made_again_as_it_was)
{
    search run = {0};

    open_search(&run);
    assert_string_not_equal(run.texts[1], run.texts[2]);
    /* The stride is coprime to the count, so each lap meets every position, in a scattered order.
     */
    for (int i = 0; i < 2 * BRANCHES; i++)
        assert_string_equal(text_of(&run, run.states[7 * i % BRANCHES]),
                            run.texts[7 * i % BRANCHES]);
    eh_table_close(&run.table);
}

TEST(play_goes_on_from_such_a_position_as_it_did_before)
{
    search run = {0};

    open_search(&run);
    for (int i = 1; i < BRANCHES; i++)
        assert_string_equal(text_of(&run, branch_from(&run, run.states[(i - 1) / 2], i)),
                            run.texts[i]);
    assert_string_equal(text_of(&run, branch_from(&run, run.table.state, 0)), run.texts[0]);
    eh_table_close(&run.table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_whose_image_was_given_up_is_made_again_as_it_was),
        cmocka_unit_test(play_goes_on_from_such_a_position_as_it_did_before),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
