/* Roles, teams and co-operation, on small dice games whose answers are known. */
#include "core/words.h"
#include "engine/conform.h"
#include "formats/printing.h"
#include "report/report.h"
#include "studies/table.h"
#include "support/command.h"
#include "support/dice_games.h"
#include "tools/replay/match.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const eh_game_package *package_of(const eh_game *game)
{
    eh_game_package *package = EH_NEW(test_pool, eh_game_package, 1);

    package->game = game;
    return package;
}

static eh_plan *plan_of(const char *command, const char *keys)
{
    eh_plan *plan = eh_plan_start(command);
    eh_strings pairs = eh_split(test_pool, eh_format(test_pool, "game=pig %s", keys), ' ');

    EH_EACH (pair, pairs) {
        const char *key = NULL;
        const char *value = NULL;

        assert_true(eh_split_pair(test_pool, *pair, &key, &value));
        assert_true(eh_plan_set(plan, key, value, &(eh_error){0}));
    }
    return plan;
}

/* The result, or an object with only "error". `keys` is like "set=giant=3 players=2". */
static json_t *study_of(const eh_study_kind *kind, const eh_game *game, const char *keys)
{
    eh_plan *plan = plan_of(kind->command->name, keys);
    eh_study study = {.kind = kind,
                      .plan = plan,
                      .pool = &plan->pool,
                      .runner = {.threads = plan->threads, .ceiling = plan->ceiling}};
    eh_error error = {0};
    eh_text text = {0};
    json_t *result = NULL;

    assert_true(eh_plan_recipe(plan, "random", &study.recipe, &error));
    study.recipe.package = package_of(game);
    study.recipe.game = game->name;
    if (!kind->prepare(&study, &error) || !eh_study_finish(&study, &error))
        result = json_pack("{ss}", "error", error.message);
    else
        result = eh_to_json(&eh_any_result_schema, (const void *)&study.result);
    eh_json_print(&text, result);
    json_decref(result);
    eh_study_close(&study);
    eh_plan_free(plan);
    return parse(eh_keep(test_pool, &text));
}

static eh_cell *cell_of(const eh_game *game, const char *keys)
{
    eh_plan *plan = plan_of("run", keys);
    eh_recipe recipe;
    eh_error error = {0};

    assert_true(eh_plan_recipe(plan, "random", &recipe, &error));
    recipe.package = package_of(game);

    eh_cell *cell = eh_cell_make(test_pool, &recipe, &error);

    assert_non_null(cell);
    eh_plan_free(plan);
    return cell;
}

/* On one line. */
static const char *words_of(json_t *result)
{
    eh_page page = {.in_full = true};
    eh_text text = {0};

    report_on(&page, result);
    eh_page_for_terminal(&page, &text);
    eh_pool_free(&page.pool);
    return eh_tidy(test_pool, eh_keep(test_pool, &text));
}

static const json_t *finding(const json_t *result, const char *check)
{
    const json_t *findings = json_object_get(result, "findings");

    for (size_t i = 0; i < json_array_size(findings); i++)
        if (text_is(json_array_get(findings, i), "check", check))
            return json_array_get(findings, i);
    return NULL;
}

static void assert_estimate(eh_estimate estimate, double expected)
{
    assert_near(estimate.mean, expected, 4 * estimate.se);
}

/* One die + 3 beats another in 72 of 100 rolls, and ties in 7. */
TEST(a_run_gives_each_role_and_match_up_its_share)
{
    json_t *result = study_of(eh_study_named("run"), &dice_duel, "set=giant=3 games=48k");
    const json_t *cell = first_cell(result);
    const json_t *matchups = json_object_get(cell, "matchups");

    assert_estimate(figure_in(cell, "win_share.role.giant"), 0.755);
    assert_estimate(figure_in(cell, "win_share.role.elf"), (0.245 + 0.5 + 0.5) / 3);
    assert_int_equal(figure_in(cell, "win_share.role.elf").n, 24000);
    assert_int_equal(json_array_size(matchups), 12);
    for (size_t i = 0; i < 12; i++) {
        const json_t *each = json_array_get(matchups, i);

        assert_estimate(estimate_in(each, "win_share"), text_is(each, "role", "giant")    ? 0.755
                                                        : text_is(each, "other", "giant") ? 0.245
                                                                                          : 0.5);
        assert_int_equal(estimate_in(each, "win_share").n, 8000);
    }
    assert_contains(words_of(result), "The role giant wins 7");
}

TEST(fixed_roles_travel_with_the_agents)
{
    json_t *result =
        study_of(eh_study_named("run"), &dice_duel, "set=giant=10 roles=elf,Giant precision=0.02");

    assert_near(figure_in(first_cell(result), "win_share.agent2").mean, 1, 0);
    assert_near(figure_in(first_cell(result), "win_share.seat1").mean, 0.5, 0);
    assert_null(
        json_object_get(json_object_get(first_cell(result), "figures"), "win_share.role.troll"));
    assert_contains(words_of(result), "--roles elf,Giant");
    assert_int_equal(cell_of(&dice_duel, "roles=elf,giant,troll")->players, 3);
}

TEST(wrong_input_is_refused)
{
    const struct {
        const eh_study_kind *kind;
        const eh_game *game;
        const char *keys, *error;
    } cases[] = {
        {eh_study_named("run"), &dice_duel, "roles=elf,gaint", "did you mean \"giant\""},
        {eh_study_named("run"), &dice_duel, "roles=elf,elf", "elf is there twice"},
        {eh_study_named("run"), &dice_duel, "roles=elf", "there are 2 players"},
        {eh_study_named("run"), &dice_duel, "roles=elf,giant players=3", "there are 3 players"},
        {eh_study_named("run"), &dice_heist, "players=4", "has only 3"},
        {eh_study_named("run"), &dice_heist, "set=broken=1", "do not win or lose together"},
        {eh_study_named("tournament"), &dice_heist, "agents=random,greedy", "win or lose together"},
        {eh_study_named("tune"), &dice_heist, "vary=lock=1..2 goal=fair", "won=0.4..0.6"},
    };

    for (int i = 0; i < EH_COUNT(cases); i++)
        assert_contains(text_in(study_of(cases[i].kind, cases[i].game, cases[i].keys), "error"),
                        cases[i].error);
}

TEST(a_replay_has_the_roles_of_its_game)
{
    const eh_cell *cell = cell_of(&dice_duel, "set=giant=10 players=4");

    for (uint64_t index = 0; index < 12; index++) {
        const eh_replay *replay = eh_replay_game(test_pool, cell, 5, index, &(eh_error){0});
        const json_t *figures = at(json_of(&eh_replay_schema, replay), "figures");
        eh_strings cast = replay->roles;
        int seat = eh_find(EH_NAMES(cast.at, cast.count), "giant") + 1;

        assert_near(number_in(figures, "win_share.role.giant"), 1, 0);
        assert_near(number_in(figures, eh_format(test_pool, "win_share.seat%d", seat)), 1, 0);
    }
}

TEST(records_name_the_role_in_each_seat)
{
    char path[] = "/tmp/evenhand-roles-XXXXXX";
    int file = mkstemp(path);
    char rows[4096] = {0};

    assert_int_equal(close(file), 0);
    study_of(eh_study_named("run"), &dice_duel,
             eh_format(test_pool, "roles=elf,giant set=giant=10 games=2 records=%s", path));
    file = open(path, O_RDONLY);
    assert_true(read(file, rows, sizeof rows - 1) > 0);
    close(file);
    unlink(path);
    assert_contains(rows, "agent.seat2,role.seat1,role.seat2,win_share.seat1");
    assert_contains(rows, "baseline,0,random,random,elf,giant,0,1,0,1,1,0,,,");
    assert_contains(rows, "baseline,1,random,random,giant,elf,1,0,0,1,1,0,,,");
}

TEST(roles_can_be_compared_and_tuned)
{
    json_t *tuned =
        study_of(eh_study_named("tune"), &dice_duel,
                 "set=giant=3 vary=giant=0..3 goal=fair.roles budget=400k recheck=none");

    assert_contains(words_of(tuned), "giant=0 meets the goal");
    assert_contains(
        words_of(study_of(eh_study_named("compare"), &dice_duel,
                          "variant=big:giant=3 variant=set:roles=elf,troll,witch precision=0.02")),
        "less fair: the role giant wins 7");
    assert_contains(
        words_of(study_of(eh_study_named("compare"), &dice_duel,
                          "set=giant=3 roles=elf,troll variant=big:roles=giant,troll games=10k")),
        "Agent 1, random, wins 7");
}

TEST(the_audit_finds_a_planted_role_and_no_other)
{
    const char *keys = "effort=quick agents=random,greedy:samples=1";
    json_t *fair = study_of(eh_study_named("audit"), &dice_duel, keys);
    json_t *planted =
        study_of(eh_study_named("audit"), &dice_duel, eh_format(test_pool, "%s set=giant=3", keys));

    assert_string_equal(text_in(finding(fair, "roles"), "severity"), "info");
    assert_string_equal(text_in(finding(fair, "matchups"), "severity"), "info");
    assert_string_equal(text_in(finding(planted, "roles"), "severity"), "high");
    assert_string_equal(text_in(finding(planted, "roles"), "figure"), "win_share.role.giant");
    assert_string_equal(text_in(finding(planted, "matchups"), "severity"), "medium");
    assert_contains(words_of(planted), "giant against");
}

TEST(equal_agents_in_teams_have_a_fair_share_of_a_half_and_equal_ratings)
{
    json_t *result = study_of(eh_study_named("tournament"), &dice_duel,
                              "players=4 set=teams=true agents=random,greedy:samples=1 "
                              "challenger=random:noise=1 games=4800");

    assert_near(number_in(json_object_get(first_cell(result), "fairness"), "fair_share"), 0.5,
                1e-12);
    assert_near(number_in(first_cell(result), "rated_share"), 0.5, 0.03);
    for (size_t i = 0; i < 3; i++)
        assert_estimate(estimate_in(json_array_get(json_object_get(result, "ratings"), i), "elo"),
                        0);
}

TEST(a_co_operative_game_is_won_or_lost_by_name)
{
    json_t *result = study_of(eh_study_named("run"), &dice_heist, "games=40k");
    const char *words = words_of(result);

    assert_estimate(figure_in(first_cell(result), "won"), 0.75 / 4);
    assert_estimate(figure_in(first_cell(result), "lost.alarm"), 0.75 * 0.75);
    assert_estimate(figure_in(first_cell(result), "lost.storm"), 0.25);
    assert_contains(words, "The loss seen most is \"alarm\"");
    assert_null(strstr(words, "Seat 1"));
    assert_contains(
        words_of(study_of(eh_study_named("compare"), &dice_heist, "variant=long:lock=2 games=10k")),
        "The game is harder");
    assert_contains(
        words_of(study_of(eh_study_named("tune"), &dice_heist,
                          "vary=lock=1..3 goal=won=0.03..0.06 budget=50k recheck=none")),
        "lock=2 meets the goal");
}

TEST(agents_do_not_rob_their_partners)
{
    eh_game game = dice_heist;

    game.apply = dice_snatch;
    for (int i = 0; i < 3; i++) {
        const char *keys = eh_format(test_pool, "agents=%s set=lock=2 games=400",
                                     (const char *[]){"greedy", "blocker", "mcts:sims=100"}[i]);

        assert_near(
            figure_in(first_cell(study_of(eh_study_named("run"), &game, keys)), "lost.alarm").mean,
            0, 0);
    }
}

TEST(the_audit_of_a_co_operative_game_warns_while_search_still_pays)
{
    json_t *deep = study_of(eh_study_named("audit"), &dice_heist,
                            "effort=quick agents=random,greedy:samples=1,mcts:sims=32 set=lock=3");
    json_t *solved = study_of(eh_study_named("audit"), &dice_heist,
                              "effort=quick agents=random,mcts:sims=64 players=1");

    assert_contains(words_of(deep), "More search still raises the win rate: from mcts:sims=8");
    assert_null(finding(deep, "fairness"));
    assert_non_null(finding(deep, "level"));
    assert_non_null(finding(deep, "player-count"));
    assert_string_equal(text_in(finding(solved, "search"), "severity"), "info");
}

TEST(the_conformance_suite_holds_a_co_operative_game_to_its_word)
{
    assert_int_equal(eh_conform(test_pool, cell_of(&dice_duel, "players=3"), 1, 20).count, 0);
    for (int broken = 0; broken <= 2; broken++) {
        eh_faults faults = eh_conform(
            test_pool, cell_of(&dice_heist, eh_format(test_pool, "set=broken=%d", broken)), 1, 40);

        assert_int_equal(faults.count, broken > 0);
        EH_EACH (fault, faults)
            assert_int_equal(fault->kind, EH_FAULT_OUTCOME);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_gives_each_role_and_match_up_its_share),
        cmocka_unit_test(fixed_roles_travel_with_the_agents),
        cmocka_unit_test(wrong_input_is_refused),
        cmocka_unit_test(a_replay_has_the_roles_of_its_game),
        cmocka_unit_test(records_name_the_role_in_each_seat),
        cmocka_unit_test(roles_can_be_compared_and_tuned),
        cmocka_unit_test(the_audit_finds_a_planted_role_and_no_other),
        cmocka_unit_test(equal_agents_in_teams_have_a_fair_share_of_a_half_and_equal_ratings),
        cmocka_unit_test(a_co_operative_game_is_won_or_lost_by_name),
        cmocka_unit_test(agents_do_not_rob_their_partners),
        cmocka_unit_test(the_audit_of_a_co_operative_game_warns_while_search_still_pays),
        cmocka_unit_test(the_conformance_suite_holds_a_co_operative_game_to_its_word),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
