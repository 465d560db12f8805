/* In a game that is the same from every seat, no agent favours one. */
#include "support/command.h"

#include "catalog/catalog.h"
#include "core/words.h"
#include "learn/train.h"

#include <math.h>

/* Each tempts a look-ahead that differs by seat in its own way. */
static const struct {
    const char *name, *script;
} games[] = {
    {"horizon.lua", /* seeds pay only when they are picked, a turn later */
     "game { players = 3 }\n"
     "function play()\n"
     "    local sown = {}\n"
     "    for _ = 1, 3 do\n"
     "        turn()\n"
     "        local picks = choose_all(players, { 'eat', 'sow' })\n"
     "        for _, p in ipairs(players) do\n"
     "            p.score = p.score + (sown[p] and 3 or 0) + (picks[p] == 'eat' and 1 or 0)\n"
     "            sown[p] = picks[p] == 'sow'\n"
     "        end\n"
     "    end\n"
     "end\n"},
    {"rounds.lua", /* the same, with each turn a round of open choices */
     "game { players = 3 }\n"
     "function play()\n"
     "    local sown = {}\n"
     "    for _ = 1, 3 do\n"
     "        turn()\n"
     "        for _, p in ipairs(players) do\n"
     "            local pick = choose(p, { 'eat', 'sow' })\n"
     "            p.score = p.score + (sown[p] and 3 or 0) + (pick == 'eat' and 1 or 0)\n"
     "            sown[p] = pick == 'sow'\n"
     "        end\n"
     "    end\n"
     "end\n"},
    {"rivals.lua", /* robbing pays only against a rival who is expected to trade */
     "game { players = 2 }\n"
     "function play()\n"
     "    turn()\n"
     "    local picks = choose_all(players, { 'trade', 'rob', 'nap', 'stroll' })\n"
     "    for _, p in ipairs(players) do\n"
     "        p.score = picks[p] == 'trade' and 5\n"
     "            or picks[p] == 'rob' and picks[p.next] == 'trade' and 12 or 0\n"
     "    end\n"
     "end\n"},
    {"copies.lua", /* the same, with many copies of one card, which are one option */
     "game { cards = { { name = 'trade', copies = 12 }, { name = 'rob' }, { name = 'nap' },\n"
     "                 { name = 'stroll' } } }\n"
     "function play()\n"
     "    turn()\n"
     "    for _, p in ipairs(players) do p.hand = zone.hand(p):fill() end\n"
     "    local picks = choose_all(players, function(p) return p.hand end)\n"
     "    for _, p in ipairs(players) do\n"
     "        local own, other = picks[p].name, picks[p.next].name\n"
     "        p.score = own == 'trade' and 5 or own == 'rob' and other == 'trade' and 12 or 0\n"
     "    end\n"
     "end\n"},
    {"sealed.lua", /* the same, with the choices sealed one after the other */
     "game { players = 2, secrets = true }\n"
     "function play()\n"
     "    turn()\n"
     "    for _, p in ipairs(players) do\n"
     "        p.plan = secret.choose(p, { 'trade', 'rob', 'nap', 'stroll' })\n"
     "    end\n"
     "    for _, p in ipairs(players) do\n"
     "        local own, other = reveal(p.plan).value, reveal(p.next.plan).value\n"
     "        p.score = own == 'trade' and 5 or own == 'rob' and other == 'trade' and 12 or 0\n"
     "    end\n"
     "end\n"},
};

static void assert_seats_alike(const char *game, const char *agent)
{
    const eh_cell *cell = make_cell(scratch_path(game), agent, "");
    const eh_tally *tally = play_cell(cell, cell->players == 2 ? 60 : 18);

    for (int seat = 1; seat <= cell->players; seat++) {
        measure share = measure_of(cell, tally, eh_format(test_pool, "win_share.seat%d", seat));

        if (fabs(share.mean - 1.0 / cell->players) > 4 * share.se + 1e-9)
            fail_msg("%s in %s: seat %d wins %.2f", agent, game, seat, share.mean);
    }
}

/* A training has its own luck in each seat, so a learner's seats are alike only across trainings.
 */
TEST(no_agent_favours_a_seat_of_a_symmetric_game)
{
    for (int i = 0; i < EH_COUNT(games); i++) {
        save(games[i].name, games[i].script);
        for (const eh_agent *const *each = eh_built_in_agents; *each; each++) {
            const eh_agent *agent = *each;
            bool searches = eh_find(EH_NAMES(agent->options, agent->option_count), "sims") >= 0;

            if (!eh_agent_learns(agent))
                assert_seats_alike(games[i].name, eh_format(test_pool, "%s%s", agent->name,
                                                            searches ? ":sims=60" : ""));
        }
    }
}

TEST(a_learner_favours_no_seat_where_one_way_is_best)
{
    const char *agents[] = {"learner:games=400", "mcts:guide=learner:games=400:sims=16"};

    save(games[0].name, games[0].script);
    for (int i = 0; i < EH_COUNT(agents); i++) {
        const eh_cell *cell = make_cell(scratch_path(games[0].name), agents[i], "");

        assert_true(eh_train(&(eh_runner){.threads = 1}, &cell, 1, NULL, &(eh_error){0}));

        const eh_tally *tally = play_cell(cell, 12);

        for (int seat = 1; seat <= cell->players; seat++)
            assert_near(measure_of(cell, tally, eh_format(test_pool, "score.seat%d", seat)).mean, 7,
                        0.5);
    }
}

TEST(blocker_sees_one_turn_further_than_greedy_where_all_choose_at_once)
{
    save(games[0].name, games[0].script);

    const eh_cell *cell = make_cell(scratch_path(games[0].name), "blocker,greedy,greedy", "");
    const eh_tally *tally = play_cell(cell, 6);

    assert_near(measure_of(cell, tally, "score.agent1").mean, 7, 0);
    assert_near(measure_of(cell, tally, "score.agent2").mean, 3, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_agent_favours_a_seat_of_a_symmetric_game),
        cmocka_unit_test(a_learner_favours_no_seat_where_one_way_is_best),
        cmocka_unit_test(blocker_sees_one_turn_further_than_greedy_where_all_choose_at_once),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
