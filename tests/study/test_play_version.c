/* Play must not change unless its version does, or old checkpoints would mix with new games. */
#include "engine/play_version.h"
#include "saved/identity.h"
#include "support/command.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define KUHN "'" SOURCE_DIR "/examples/kuhn.lua'"

static const char *const random_runs[] = {
    "dogs --games 1k",
    "dogs --games 500 --players 4 --set chain=true --set guard=true --set starter=trailing",
    "battlefield --games 200",
    "battlefield --games 100 --set diagonal=true --set setup=random",
    "connect4 --games 200",
    "tictactoe --games 200",
    "pig --games 200",
    (KUHN " --games 200")};

static const char *const skilled_runs[] = {
    "dogs --games 200 --agents blocker,greedy:noise=0.1,random:dud=joker",
    "dogs --games 6 --agents mcts:sims=100",
    "battlefield --games 10 --agents blocker,greedy",
    "battlefield --games 2 --agents mcts:sims=50,greedy",
    "connect4 --games 30 --agents mcts:sims=50,blocker",
    "pig --games 30 --agents greedy,mcts:sims=20",
    (KUHN " --games 100 --agents mcts:sims=20,greedy")};

static const char *const learnt_runs[] = {
    "dogs --games 20 --set rounds=1 --agents learner:games=200,mcts:guide=learner:games=200:sims=8",
    "battlefield --games 2 --agents learner:games=4",
    "connect4 --games 50 --agents learner:games=200",
    "tictactoe --games 50 --agents learner:games=200",
    "pig --games 50 --agents learner:games=200",
    ("'" SOURCE_DIR "/examples/lifeboat.lua' --games 50 --agents learner:games=200"),
    ("'" SOURCE_DIR "/examples/duel/game.lua' --games 50 --agents learner:games=100"),
    (KUHN " --games 200 --agents learner:games=500")};

static const char *signature_of(const char *const *runs, int count)
{
    json_t *all = json_array();

    for (int i = 0; i < count; i++)
        json_array_append(all, at(result_of("run %s", runs[i]), "tallies"));

    uint64_t hash = eh_identity_hash(all);

    json_decref(all);
    return eh_format(test_pool, "%016" PRIx64, hash);
}

static void assert_pinned(const char *signature, const char *pinned)
{
    if (strcmp(signature, pinned) != 0)
        fail_msg("play has changed; if that is meant, run scripts/raise-play-version");
}

TEST(the_games_play_as_their_version_says)
{
    assert_pinned(signature_of(random_runs, EH_COUNT(random_runs)), EH_PLAY_SIGNATURE);
}

TEST(the_agents_play_as_their_version_says)
{
    assert_pinned(signature_of(skilled_runs, EH_COUNT(skilled_runs)), EH_SKILL_SIGNATURE);
}

TEST(the_learner_learns_as_its_version_says)
{
    assert_pinned(signature_of(learnt_runs, EH_COUNT(learnt_runs)), EH_LEARNER_SIGNATURE);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_games_play_as_their_version_says),
        cmocka_unit_test(the_agents_play_as_their_version_says),
        cmocka_unit_test(the_learner_learns_as_its_version_says),
    };

    if (argc < 2 || strcmp(argv[1], "--print") != 0)
        return cmocka_run_group_tests(tests, NULL, NULL);
    printf("PLAY %s\n", signature_of(random_runs, EH_COUNT(random_runs)));
    printf("SKILL %s\n", signature_of(skilled_runs, EH_COUNT(skilled_runs)));
    printf("LEARNER %s\n", signature_of(learnt_runs, EH_COUNT(learnt_runs)));
    return 0;
}
