/* Scenes, and the steps by which the page plays and replays a game. */
#include "core/words.h"
#include "formats/json.h"
#include "formats/printing.h"
#include "support/command.h"
#include "tools/table/playing.h"
#include "tools/table/steps.h"
#include "tools/table/watching.h"

#include <string.h>

enum { MOST_MOVES = 150 };

#define GENRE(name) SOURCE_DIR "/examples/genres/" name "/game.lua"

/* Seat 2 chooses in secret, and seat 1 twice in the open. A bold second choice leads to `more`. */
static const char *card_game(const char *more)
{
    save("game.lua",
         eh_format(
             test_pool,
             "game { score = 'Points', secrets = true, board = {squares = 2}, cards = {"
             "  {name = 'ace', copies = 3}, {name = 'king'}, {name = 'queen'}, {name = 'jack'}} }\n"
             "function play()\n"
             "  local deck = zone.pile('deck'):fill()\n"
             "  local mine, theirs = zone.hand(players[1]), zone.hand(players[2])\n"
             "  move(deck:cards('ace'), mine) move(deck:cards('king'), theirs)\n"
             "  theirs[1].note = 'royal'\n"
             "  board:at('a1'):put(deck:cards('queen')[1], 'face down')\n"
             "  board:at('b1'):put(players[2]).wounds = 2\n"
             "  players[2].plan = secret.choose(players[2], {'ambush', 'retreat'})\n"
             "  choose(players[1], {{mine[1], board:at('b2')}, 'pass'}, 'Your move')\n"
             "  if choose(players[1], {'safe', 'bold'}) == 'bold' then %s end\n"
             "  players[1].score = 3\n"
             "end\n",
             more));
    return scratch_path("game.lua");
}

static json_t *scene_of(eh_match *match, int viewer)
{
    const eh_scene *scene = eh_match_scene(test_pool, match, viewer);

    assert_string_equal(match->table.context.error->message, "");
    return json_of(&eh_scene_schema, scene);
}

static const char *written(json_t *json)
{
    eh_text text = {0};

    eh_json_print(&text, json);
    return eh_keep(test_pool, &text);
}

/* True if the new deal differs for one who sees everything. */
static bool assert_a_new_deal_looks_the_same(eh_match *match, int seat, eh_rng *rng)
{
    eh_table *table = &match->table;
    size_t size = table->cell->shape.state_size;
    void *real = memcpy(eh_pool_take(test_pool, 1, size), table->state, size);
    const char *whole = eh_match_position(test_pool, match, EH_SPECTATOR);
    json_t *seen = scene_of(match, seat);

    table->cell->game->resample(&table->ahead, table->state, seat, rng);
    if (!json_equal(scene_of(match, seat), seen))
        assert_string_equal(written(scene_of(match, seat)), written(seen));

    bool differs = strcmp(eh_match_position(test_pool, match, EH_SPECTATOR), whole) != 0;

    memcpy(table->state, real, size);
    return differs;
}

static void assert_nothing_hidden_shows(const char *game, const char *settings)
{
    eh_error error = {0};
    eh_rng rng = eh_rng_from(1);
    eh_match match;
    int differed = 0;

    assert_true(eh_match_open(&match, make_cell(game, "random", settings), 1, 0, &error));
    for (int move = 0; move < MOST_MOVES && match.seat != EH_OVER; move++) {
        if (move % 3 == 0)
            for (int seat = 0; seat < match.table.cell->players; seat++)
                differed += assert_a_new_deal_looks_the_same(&match, seat, &rng);
        eh_match_move(test_pool, &match, EH_AGENT_CHOOSES);
    }
    assert_true(differed > 0);
    eh_match_close(&match);
}

TEST(a_scene_is_the_same_in_every_deal_that_its_viewer_cannot_tell_apart)
{
    static const char *const games[] = {
        GENRE("area-control"), GENRE("auction"),     GENRE("co-op"),
        GENRE("deck-builder"), GENRE("draft"),       GENRE("duel"),
        GENRE("hidden-roles"), GENRE("tile-laying"), GENRE("trick-taking")};

    for (int i = 0; i < EH_COUNT(games); i++)
        assert_nothing_hidden_shows(games[i], "");
    assert_nothing_hidden_shows("battlefield", "setup=random");
    assert_nothing_hidden_shows(card_game(""), "");
}

TEST(a_scene_names_what_the_viewer_knows_and_nothing_else)
{
    static const char *const hidden[] = {"king", "royal", "queen", "jack"};
    eh_error error = {0};
    eh_match match;

    assert_true(eh_match_open(&match, make_cell(card_game(""), "random", ""), 1, 0, &error));
    eh_match_move(test_pool, &match, 0);

    json_t *mine = scene_of(&match, 0);
    json_t *theirs = scene_of(&match, 1);

    for (int i = 0; i < EH_COUNT(hidden); i++) {
        assert_null(strstr(written(mine), hidden[i]));
        assert_contains(written(scene_of(&match, EH_SPECTATOR)), hidden[i]);
    }
    assert_string_equal(text_at(mine, "players/1/marks/0/value"), "a secret");
    assert_string_equal(text_at(theirs, "players/1/marks/0/value"), "ambush");
    assert_string_equal(text_at(theirs, "zones/2/cards/0/marks/0/value"), "royal");
    assert_string_equal(text_at(mine, "boards/0/spaces/1/items/0/marks/0/name"), "wounds");
    assert_string_equal(text_at(mine, "prompt"), "Your move");
    assert_true(json_is_null(at(theirs, "prompt")));
    assert_int_equal(json_array_size(at(theirs, "options")), 0);

    assert_string_equal(text_at(mine, "options/0/text"), "ace b2");
    assert_string_equal(text_at(mine, "options/0/about/0"), text_at(mine, "zones/1/cards/0/id"));
    assert_string_equal(text_at(mine, "options/0/about/0"), text_at(mine, "zones/1/cards/2/id"));
    assert_string_equal(text_at(mine, "options/0/about/1"), text_at(mine, "boards/0/spaces/3/id"));
    assert_int_equal(json_array_size(at(mine, "options/1/about")), 0);
    eh_match_close(&match);
}

TEST(dogs_has_a_board_and_a_game_without_a_scene_has_its_text)
{
    eh_error error = {0};
    eh_match match;

    assert_true(eh_match_open(&match, make_cell("dogs", "random", ""), 1, 0, &error));
    eh_match_move(test_pool, &match, 0);

    json_t *scene = scene_of(&match, 1);

    assert_string_equal(text_at(scene, "boards/0/spaces/0/items/0/name"), "dog");
    assert_true(json_is_null(at(scene, "boards/0/spaces/2/items/0/name")));
    eh_match_close(&match);

    assert_true(eh_match_open(&match, make_cell("tictactoe", "random", ""), 1, 0, &error));
    assert_string_equal(text_at(scene_of(&match, 0), "text"),
                        eh_match_position(test_pool, &match, 0));
    assert_int_equal(json_array_size(at(scene_of(&match, 0), "options")), 9);
    eh_match_close(&match);
}

static void free_plan(void *plan)
{
    eh_plan_free(plan);
}

static void sit_down(eh_playing *game, const char *path)
{
    eh_plan *plan = eh_plan_new((eh_commands){0});
    eh_error error = {0};
    const eh_cell *cell = NULL;
    const eh_cell *advice = NULL;

    eh_pool_defer(test_pool, free_plan, plan);
    plan->game = path;
    plan->agents = eh_split(test_pool, "human,random", ',');
    assert_true(eh_sitting_cells(plan, &cell, &advice, &error));
    assert_true(eh_playing_open(game, cell, advice, 1, &error));
}

/* `order` may be NULL. */
static eh_table_step after(eh_playing *game, const char *order)
{
    if (order && !eh_playing_obey(game, order))
        fail_msg("\"%s\" was refused. %s", order, game->failure.message);
    return eh_playing_step(test_pool, game);
}

TEST(a_person_plays_past_a_secret_move_takes_back_an_error_and_wins)
{
    eh_playing game;

    sit_down(&game, card_game("error('oops')"));

    eh_table_step step = after(&game, NULL);

    assert_true(step.opening->seats.at[0].person);
    assert_int_equal(step.log.count, 1);
    assert_null(step.log.at[0].action);
    assert_int_equal(step.log.at[0].seat, 0);
    assert_false(eh_playing_obey(&game, "undo"));
    assert_false(eh_playing_obey(&game, "move 2"));
    assert_string_equal(after(&game, "move 1").log.at[0].action, "pass");
    assert_contains(after(&game, "move 1").error, "game.lua:11: oops");
    assert_false(eh_playing_obey(&game, "move 0"));

    step = after(&game, "undo");
    assert_null(step.error);
    assert_int_equal(step.kept, 2);
    assert_string_equal(step.scene->options.at[1].text, "bold");

    step = after(&game, "move 0");
    assert_contains(step.ending->words, "player 1 wins");
    assert_near(step.ending->seats.at[0].score, 3, 0);
    assert_false(step.ending->seats.at[1].won);
    eh_playing_close(&game);
}

TEST(a_hint_points_at_the_option_that_wins)
{
    eh_playing game;

    sit_down(&game, card_game("players[2].score = 9"));
    after(&game, NULL);
    after(&game, "move 0");
    assert_int_equal(after(&game, "hint").pick, 1);
    eh_playing_close(&game);
}

static eh_table_step shown(eh_watching *game, int moves, int viewer)
{
    assert_true(eh_watching_obey(game, eh_format(test_pool, "show %d %d", moves, viewer)));
    return eh_watching_step(test_pool, game);
}

TEST(a_watched_game_is_the_one_that_replay_prints_in_whatever_order_it_is_seen)
{
    json_t *moves = at(
        result_of("replay %s --agents greedy,random --seed 7 --index 3", GENRE("duel")), "moves");
    int count = (int)json_array_size(moves);
    eh_error error = {0};
    eh_watching game;

    assert_true(
        eh_watching_open(&game, make_cell(GENRE("duel"), "greedy,random", ""), 7, 3, &error));
    assert_int_equal(eh_watching_step(test_pool, &game).log.count, count);
    assert_non_null(shown(&game, count, 0).ending);
    for (int move = count - 1; move >= 0; move--) {
        eh_table_step step = shown(&game, move, 0);

        assert_string_equal(step.scene->options.at[step.pick - 1].text,
                            text_in(json_array_get(moves, (size_t)move), "action"));
    }
    assert_false(eh_watching_obey(&game, eh_format(test_pool, "show %d 0", count + 1)));
    assert_false(eh_watching_obey(&game, "show 0 3"));
    eh_watching_close(&game);
}

TEST(a_watched_game_that_fails_has_its_moves_and_keeps_a_seats_secrets)
{
    eh_error error = {0};
    eh_watching game = {0};
    const eh_cell *cell = make_cell(card_game("error('oops')"), "random", "");
    uint64_t index = 0;

    do {
        eh_watching_close(&game);
        assert_true(index < 20 && eh_watching_open(&game, cell, 1, index++, &error));
    } while (!game.failure.status);

    eh_table_step step = shown(&game, 3, 1);

    assert_contains(step.error, "oops");
    assert_string_equal(step.scene->options.at[step.pick - 1].text, "bold");
    assert_null(step.log.at[0].action);
    assert_non_null(shown(&game, 3, 2).log.at[0].action);
    eh_watching_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scene_is_the_same_in_every_deal_that_its_viewer_cannot_tell_apart),
        cmocka_unit_test(a_scene_names_what_the_viewer_knows_and_nothing_else),
        cmocka_unit_test(dogs_has_a_board_and_a_game_without_a_scene_has_its_text),
        cmocka_unit_test(a_person_plays_past_a_secret_move_takes_back_an_error_and_wins),
        cmocka_unit_test(a_hint_points_at_the_option_that_wins),
        cmocka_unit_test(a_watched_game_is_the_one_that_replay_prints_in_whatever_order_it_is_seen),
        cmocka_unit_test(a_watched_game_that_fails_has_its_moves_and_keeps_a_seats_secrets),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
