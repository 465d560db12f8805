/* The duel in examples/duel rewards skill, and the studies find faults that are planted in it. */
#include "core/words.h"
#include "support/command.h"

static const char *duel(void)
{
    return eh_shell_word(test_pool, SOURCE_DIR "/examples/duel/game.lua");
}

static bool clearly_wins(const char *flags, const char *who)
{
    json_t *figures = at(result_of("run %s %s", duel(), flags), "cells/0/figures");

    return number_at(figures, eh_format(test_pool, "win_share.%s/low", who)) > 0.5;
}

TEST(greedy_beats_random)
{
    assert_true(clearly_wins("--agents greedy:samples=2,random --games 200", "agent1"));
}

TEST(a_search_beats_random)
{
    assert_true(clearly_wins("--agents mcts:sims=30,random --games 80", "agent1"));
}

TEST(a_planted_faction_stands_out)
{
    const char *flags = "--agents greedy:samples=1 --games 200 --set card.torch.attack=8";

    assert_true(clearly_wins(flags, "role.ember"));
}

static json_t *flags_of_dragon(const char *change)
{
    return at(result_of("cards %s --agents greedy:samples=1 --games 200 --only dragon %s", duel(),
                        change),
              "cards/0/flags");
}

TEST(a_planted_card_is_flagged)
{
    assert_string_equal(text_at(flags_of_dragon("--set card.dragon.attack=80"), "0"), "dominant");
    assert_int_equal(json_array_size(flags_of_dragon("")), 0);
}

TEST(the_experiment_runs)
{
    outcome batch = shell("cp -r %s duel && sed 's/^games:.*/games: 4/' duel/factions.yaml "
                          ">duel/short.yaml && evenhand batch duel/short.yaml --out out",
                          eh_shell_word(test_pool, SOURCE_DIR "/examples/duel"));

    assert_int_equal(batch.status, 0);
    assert_int_equal(json_array_size(at(parse(load("out/short/result.json")), "cells")), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(greedy_beats_random),          cmocka_unit_test(a_search_beats_random),
        cmocka_unit_test(a_planted_faction_stands_out), cmocka_unit_test(a_planted_card_is_flagged),
        cmocka_unit_test(the_experiment_runs),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
