/* Whether a game has a score or simultaneous choices follows from its code, not from its wording.
 */
#include "script/lua/script.h"
#include "support/command.h"

static const eh_game *game_with(const char *code)
{
    eh_error error = {0};
    const eh_game_package *package = eh_script_from(
        test_pool, "game.lua",
        eh_format(test_pool, "#!lua it's a score\ngame {}\nfunction play() local p, t, k\n%s\nend",
                  code),
        &error);

    if (!package)
        fail_msg("%s", error.message);
    return package ? package->game : NULL;
}

static const struct {
    const char *code;
    bool score, secret;
} cases[] = {
    {"-- no p.score and no choose_all() here", false, false},
    {"--[==[ ]] \n p.score = choose_all() ]==]", false, false},
    {"say('p.score = \\' choose_all()') say([[\n p.score choose_all() ]])", false, false},
    {"local underscore, scoreboard, choose_all_cards = p.scores, t.choose_all", false, false},
    {"local score = 1 say('' .. score) k = rules.score", false, false},
    {"choose(p, {'score', 'choose_all'}) t = {score = 1, choose_all = true}", false, false},
    {"t[k] = 'your ' .. 'score' say('score')", false, false},
    {"local board = {} board[t[k]] = 'score' t[#t + 1] = {[k] = 1}", false, false},

    {"if roll(1000000) == 1 then p.score = 1 end", true, false},
    {"k = '--' p . --[[ so ]] score = 1", true, false},
    {"k = '\\\\' p['score'] = 1", true, false},
    {"k = 'score' p[k] = 1", true, false},
    {"local t = {'score'} players[1][t[1]] = 1", true, false},
    {"for key, gain in pairs {score = 2} do p[key] = p[key] + gain end", true, false},

    {"if roll(1000000) == 1 then choose_all(players, {1, 2}) end", false, true},
    {"local ask = choose_all", false, true},
    {"k = t[ [=[ ]] ]=] ] .. choose_all(players, t)[p]", false, true},
    {"_ENV['choose_all'](players, {1, 2})", false, true},
};

TEST(only_a_use_in_the_code_counts_however_rare_its_path)
{
    for (int i = 0; i < EH_COUNT(cases); i++) {
        const eh_game *game = game_with(cases[i].code);

        if (!game->score_label == cases[i].score || !game->secret == cases[i].secret)
            fail_msg("misread: %s", cases[i].code);
    }
}

static json_t *tictactoe_after(const char *comment)
{
    shell("echo '%s' | cat - '%s/examples/tictactoe.lua' > game.lua", comment, SOURCE_DIR);
    return result_of("run game.lua --agents mcts:sims=30,random --games 20");
}

TEST(a_comment_does_not_change_how_mcts_plays)
{
    assert_true(json_equal(at(tictactoe_after("-- no choose_all here"), "tallies"),
                           at(tictactoe_after(""), "tallies")));
}

TEST(a_comment_adds_no_column_of_scores)
{
    assert_true(json_is_null(at(tictactoe_after("-- no score here"), "about/score")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_use_in_the_code_counts_however_rare_its_path),
        cmocka_unit_test(a_comment_does_not_change_how_mcts_plays),
        cmocka_unit_test(a_comment_adds_no_column_of_scores),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
