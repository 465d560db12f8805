/* A cell's play changes exactly when its version does. If it changed without, saved games would mix
 * with new ones; if it did not change, they would be refused for nothing. */
#include "catalog/corrections.h"
#include "core/hash.h"
#include "core/words.h"
#include "learn/store.h"
#include "support/command.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    int version;
    uint32_t signature;
    int learner; /* EH_LEARNER_VERSION, or 0 where no learner plays */
} pin;

typedef struct {
    const char *game, *agents;
    int games;
    pin history[8]; /* oldest first; append, and never edit */
    const char *settings;
    bool watched;
} sample;

static const sample samples[] = {
    {"dogs", "random", 1000, .history = {{1, 0x7fc8cae3, 0}}},
    {"dogs", "greedy", 20, .history = {{1, 0x6e11de1c, 0}}},
    {"dogs", "blocker", 20, .history = {{1, 0xfa9e2835, 0}}},
    {"dogs", "mcts:sims=30", 6, .history = {{1, 0x9a13ad4c, 0}}},
    {"battlefield", "random", 100, .history = {{1, 0xc5e14751, 0}}},
    {"battlefield", "greedy", 6, .history = {{1, 0x0861a235, 0}}},
    {"battlefield", "blocker", 6, .history = {{1, 0xa3a92f82, 0}}},
    {"battlefield", "mcts:sims=200", 1, .history = {{1, 0x7a63e0c2, 0}}},
    {"connect4", "random", 200, .history = {{1, 0x305ef4fc, 0}}},
    {"connect4", "greedy", 20, .history = {{1, 0x69a23772, 0}}},
    {"connect4", "blocker", 20, .history = {{1, 0xa3b3a07e, 0}}},
    {"connect4", "mcts:sims=30", 6, .history = {{1, 0xb593469b, 0}}},
    {"tictactoe", "random", 200, .history = {{1, 0xa1c431c8, 0}}},
    {"tictactoe", "greedy", 20, .history = {{1, 0xc1f26b7e, 0}}},
    {"tictactoe", "blocker", 20, .history = {{1, 0xc0ef356b, 0}}},
    {"tictactoe", "mcts:sims=30", 6, .history = {{1, 0xfd0dd66e, 0}}},
    {"pig", "random", 200, .history = {{1, 0x735da1f7, 0}}},
    {"pig", "greedy", 20, .history = {{1, 0xce66817a, 0}}},
    {"pig", "blocker", 20, .history = {{1, 0xce66817a, 0}}},
    {"pig", "mcts:sims=30", 6, .history = {{1, 0xfa6a821f, 0}}},
    {"dogs", "random", 500, .history = {{1, 0x0f42d948, 0}},
     .settings = "players=4 chain=true guard=true starter=trailing"},
    {"dogs", "blocker,greedy:noise=0.1,random:dud=joker", 200, .history = {{1, 0x62531379, 0}}},
    {"dogs", "greedy", 20, .history = {{1, 0x91801926, 0}}, .watched = true},
    {"battlefield", "random", 100, .history = {{1, 0x96328c0b, 0}},
     .settings = "diagonal=true setup=random"},
    {"battlefield", "random", 100, .history = {{4, 0xac9db596, 0}},
     .settings = "card.heat_seeking_missile.range=2 card.power_of_life.damage=10"},
    {"kuhn.lua", "random", 50, .history = {{1, 0x51cd35af, 0}}},
    {"kuhn.lua", "greedy,random", 20, .history = {{1, 0x4a81eecd, 0}}},
    {"kuhn.lua", "blocker,random", 20, .history = {{1, 0x449b3cea, 0}}},
    {"kuhn.lua", "mcts:sims=30,random", 20, .history = {{1, 0xf3785d4b, 0}}},
    {"tug.lua", "random", 50, .history = {{1, 0x99f42c90, 0}}},
    {"tug.lua", "greedy,random,random,random", 8,
     .history = {{1, 0x18c7a33a, 0}, {6, 0x4d908fd8, 0}}},
    {"tug.lua", "blocker,random,random,random", 8,
     .history = {{1, 0x8f3cd384, 0}, {6, 0xb4269ea7, 0}}},
    {"tug.lua", "mcts:sims=30,random,random,random", 2,
     .history = {{1, 0x2ab87eef, 0}, {6, 0xbbbf4647, 0}}},
    {"tictactoe.lua", "random", 50, .history = {{1, 0x9d31e449, 0}}},
    {"tictactoe.lua", "greedy,random", 6, .history = {{1, 0xf8ca2d5b, 0}}},
    {"tictactoe.lua", "blocker,random", 6, .history = {{1, 0x78132477, 0}}},
    {"tictactoe.lua", "mcts:sims=30,random", 6, .history = {{1, 0x56028292, 0}}},
    {"mentions.lua", "random", 50, .history = {{1, 0x9d31e449, 0}}},
    {"mentions.lua", "greedy,random", 6, .history = {{1, 0xf8ca2d5b, 0}}},
    {"mentions.lua", "blocker,random", 6, .history = {{1, 0x78132477, 0}}},
    {"mentions.lua", "mcts:sims=30,random", 6, .history = {{1, 0xaf9afd6f, 0}, {2, 0x56028292, 0}}},
    {"rounds.lua", "blocker", 2, .history = {{1, 0xcfb8efa2, 0}, {7, 0xed370e58, 0}}},
    {"lifeboat.lua", "random", 20, .history = {{1, 0x24ae8167, 0}}},
    {"duel/game.lua", "random", 20, .history = {{1, 0xe32ebbd9, 0}}},
    {"eights.lua", "random", 20, .history = {{1, 0xbb7cb4e2, 0}}},
    {"snakes.lua", "random", 20, .history = {{1, 0x61a2cc8e, 0}}},
    {"dogs.lua", "random", 20, .history = {{1, 0xf9d886a9, 0}}},
    {"pig.lua", "agents/steady.lua,random", 20, .history = {{1, 0xf42ede5e, 0}}},
    {"mentions.lua", "greedy,random", 6, .history = {{1, 0xa7d18b9b, 0}, {2, 0xada5c16f, 0}},
     .watched = true},
    {"mentions.lua", "agents/cheapest.lua,random", 20, .history = {{1, 0xf0fbd6d7, 0}}},
    {"mentions.lua", "reader.lua,random", 20, .history = {{1, 0xf0fbd6d7, 0}, {3, 0x8a493a67, 0}}},
    {"dogs", "learner:games=200,mcts:guide=learner:games=200:sims=8", 20,
     .history = {{1, 0x014ab0c3, 1}}, .settings = "rounds=1"},
    {"battlefield", "learner:games=4", 2, .history = {{1, 0xedb7d02f, 1}}},
    {"connect4", "learner:games=200", 50, .history = {{1, 0x089a02b5, 1}}},
    {"tictactoe", "learner:games=200", 50, .history = {{1, 0x4dfb1ed9, 1}}},
    {"pig", "learner:games=200", 50, .history = {{1, 0xe24e06ce, 1}}},
    {"lifeboat.lua", "learner:games=200", 50, .history = {{1, 0xe64d3dc7, 1}}},
    {"duel/game.lua", "learner:games=100", 50, .history = {{1, 0xa16d50de, 1}}},
    {"kuhn.lua", "learner:games=500", 200, .history = {{1, 0x6b724cd1, 1}}},
};

static int fetch_games(void **unused)
{
    (void)unused;
    save("reader.lua", "agent {}\n"
                       "function choose(actions, view)\n"
                       "    return view.text:find('score') and 1 or #actions\n"
                       "end\n");
    save("rounds.lua",
         "game {}\n"
         "function play()\n"
         "    for _ = 1, 3 do\n"
         "        turn()\n"
         "        for _, p in ipairs(players) do\n"
         "            local sows = choose(p, 2) == 2\n"
         "            p.score, p.due = p.score + (p.due or 0) + (sows and 0 or 1), sows and 3\n"
         "        end\n"
         "    end\n"
         "end\n");
    return shell("cp -r '%s/examples/.' . && cp '%s/tests/data/released/mentions.lua' "
                 "'%s/tests/data/released/kuhn.lua' .",
                 SOURCE_DIR, SOURCE_DIR, SOURCE_DIR)
               .status ||
           chdir(scratch_path("."));
}

static pin play_now(const sample *row)
{
    const char *settings = row->settings ? row->settings : "";
    eh_cell *cell = make_cell(row->game, row->agents, settings);
    json_t *result = result_of("run %s --agents %s --games %d %s%s %s", row->game, row->agents,
                               row->games, settings[0] ? "--set " : "",
                               eh_join(test_pool, eh_split(test_pool, settings, ' '), " --set "),
                               row->watched ? "--expect flow.choices=-999..999" : "");

    /* How the games unfold is tallied beside their play, and saved games may lack it. */
    json_object_del(at(result, "tallies/0/cells/0"), "course");

    char *tallies = json_dumps(at(result, "tallies"), JSON_COMPACT | JSON_SORT_KEYS);
    uint64_t digest = eh_digest(1, tallies, strlen(tallies));

    free(tallies);
    cell->watched = row->watched;
    return (pin){eh_play_version(cell), (uint32_t)(digest >> 32),
                 cell->lineup[0].learns ? EH_LEARNER_VERSION : 0};
}

/* NULL if the one may follow the other. */
static const char *fault_between(pin before, pin after)
{
    if (after.version < before.version || after.learner < before.learner)
        return "its version went back";
    if (after.signature == before.signature)
        return after.version > before.version ? "a correction touches it, but it plays as before"
                                              : NULL;
    return after.version > before.version || after.learner > before.learner
               ? NULL
               : "its play changed without a correction (or a new EH_LEARNER_VERSION)";
}

static const char *fault_of(const sample *row, pin now)
{
    const pin *last = row->history;
    const char *fault = NULL;

    for (; !fault && last + 1 < row->history + EH_COUNT(row->history) && last[1].version; last++)
        fault = fault_between(last[0], last[1]);
    fault = fault ? fault : fault_between(*last, now);
    if (fault || memcmp(last, &now, sizeof now) == 0)
        return fault;
    return eh_format(test_pool, "append {%d, 0x%08x, %d} to its history", now.version,
                     now.signature, now.learner);
}

TEST(each_game_and_agent_plays_as_its_version_says)
{
    int faults = 0;

    for (const sample *row = samples; row < samples + EH_COUNT(samples); row++) {
        const char *fault = fault_of(row, play_now(row));

        if (fault)
            print_error("%s with %s: %s\n", row->game, row->agents, fault);
        faults += fault != NULL;
    }
    assert_int_equal(faults, 0);
}

TEST(a_change_needs_a_correction_and_a_correction_a_change)
{
    const sample row = {.history = {{1, 0xa, 0}}};

    assert_contains(fault_of(&row, (pin){1, 0xb, 0}), "without a correction");
    assert_contains(fault_of(&row, (pin){2, 0xa, 0}), "plays as before");
    assert_contains(fault_of(&row, (pin){2, 0xb, 0}), "append {2, 0x0000000b, 0}");
}

TEST(only_a_later_correction_of_the_cell_itself_is_named)
{
    const eh_cell *both = make_cell("mentions.lua", "mcts,reader.lua", "");

    assert_contains(eh_correction_after(both, 1), "choose_all");
    assert_contains(eh_correction_after(both, 2), "score");
    assert_null(eh_correction_after(both, eh_play_version(both)));
    assert_null(eh_correction_after(make_cell("mentions.lua", "random", ""), 1));
    assert_null(eh_correction_after(make_cell("tictactoe.lua", "mcts", ""), 1));
}

TEST(a_model_from_before_its_games_correction_is_not_taken_from_the_cache)
{
    eh_cell *cell = make_cell("mentions.lua", "random", "");
    eh_cell earlier = *cell;
    eh_workshop workshop = {.cache = "cache"};
    eh_training now = {.key = 1, .cell = cell};
    eh_training before = {.key = 1, .cell = &earlier};

    earlier.correction = 0;
    eh_store_write(&workshop, &before, EH_FINISHED_TRAINING, (eh_bundle){0});
    assert_true(eh_store_read(&workshop, &before, EH_FINISHED_TRAINING, (eh_bundle){0}));
    assert_false(eh_store_read(&workshop, &now, EH_FINISHED_TRAINING, (eh_bundle){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_and_agent_plays_as_its_version_says),
        cmocka_unit_test(a_change_needs_a_correction_and_a_correction_a_change),
        cmocka_unit_test(only_a_later_correction_of_the_cell_itself_is_named),
        cmocka_unit_test(a_model_from_before_its_games_correction_is_not_taken_from_the_cache),
    };

    return cmocka_run_group_tests(tests, fetch_games, NULL);
}
