/* Boards and pieces. A script's own `assert` fails its run, and so the test. */
#include "engine/conform.h"
#include "support/command.h"

#define NAMES                                                                                      \
    "local function names(list) local all = {} for i, each in ipairs(list) do all[i] = "           \
    "tostring(each) end return table.concat(all, ' ') end\n"

static void save_game(const char *declared, const char *body)
{
    save("game.lua",
         eh_format(test_pool,
                   "game {%s}\n" NAMES
                   "function play()\nlocal one, two = players[1], players[2]\n%s\nend\n",
                   declared, body));
}

static void assert_holds(const char *declared, const char *body)
{
    save_game(declared, body);
    output_of("run game.lua --games 2 --agents random");
}

static void assert_fails(const char *declared, const char *body, const char *message)
{
    save_game(declared, body);

    outcome run = shell("evenhand run game.lua --games 1 --agents random");

    assert_contains(run.err, message);
    assert_int_not_equal(run.status, 0);
}

TEST(squares_have_four_or_eight_neighbours_and_paths_go_round_holes_and_pieces)
{
    assert_holds("board = {squares = 3, diagonals = true}",
                 "assert(names(board:at('a2'):neighbours()) == 'a1 b1 b2 a3 b3')\n"
                 "assert(board:at('a1'):distance(board:at(3, 3)) == 2 and not board:at(4, 1))");
    assert_holds("rules = {size = 3}, board = {squares = {'size', 3}, holes = {'b2'}}",
                 "local from, to = board:at('a2'), board:at('c2')\n"
                 "assert(#board == 8 and from:distance(to) == 4 and not from:step('east'))\n"
                 "board:at('b1'):put(two) to:put(two)\n"
                 "assert(names(from:path(to, 'empty')) == 'a3 b3 c3 c2')\n"
                 "assert(names(from:within(2, 'empty')) == 'a1 a3 b3')\n"
                 "assert(names(board:near(1, two)) == 'a1 b1 c1 c2 c3')\n"
                 "board:at('b3'):put(two)\n"
                 "assert(not from:distance(to, 'empty') and #from:path(from) == 0)");
}

TEST(hexes_have_six_neighbours_in_each_outline)
{
    assert_holds(
        "boards = {round = {hexes = 3}, rows = {hexes = {3, 4}}, leaning = {hexes = 3, slanted = "
        "true}}",
        "assert(#boards.round == 19 and #boards.round:at('c3'):within(1) == 6)\n"
        "assert(#boards.round:at('c3'):within(2) == 18)\n"
        "local function round(space) return (names(space:neighbours()):gsub('%a+ ', '')) end\n"
        "assert(round(boards.rows:at('b2')) == 'b1 c1 a2 c2 b3 c3')\n"
        "assert(round(boards.rows:at('b3')) == 'a2 b2 a3 c3 a4 b4')\n"
        "assert(round(boards.rows:at('a1')) == 'b1 a2')\n"
        "assert(round(boards.leaning:at('b2')) == 'b1 c1 a2 c2 a3 b3')\n"
        "assert(boards.leaning[1]:distance(boards.leaning[9]) == 4)");
}

TEST(lines_and_groups_follow_their_owner)
{
    assert_holds("board = {squares = 4, diagonals = true}",
                 "for name in ('c1 b2 a3 c2'):gmatch('%w+') do board:at(name):put(one) end\n"
                 "board:at('d4'):put(one) board:at('a2'):put(two)\n"
                 "assert(names(board:at('b2'):line()) == 'c1 b2 a3')\n"
                 "assert(names(board:at('a3'):group()) == 'c1 b2 c2 a3')\n"
                 "assert(#board:groups(one) == 2 and #board:groups() == 3)\n"
                 "assert(names(board:at('d2'):ray('west', one)) == 'c2 b2')\n"
                 "local order = {} for space in pairs {[board[9]] = 1, [board[2]] = 1} do "
                 "order[#order + 1] = space end\n"
                 "assert(names(order) == 'b1 a3')");
}

TEST(a_space_belongs_to_whoever_alone_has_most_pieces_there)
{
    assert_holds(
        "board = {squares = 2}, pieces = {'cube', 'fort'}",
        "local space = board[1]\n"
        "space:put(one, 2) local fort = space:put('fort', two)\n"
        "assert(space.owner == one and space:count(two, 'fort') == 1 and space.piece == fort)\n"
        "space:put(two) assert(not space.owner)\n"
        "assert(choose(one, space:pieces(one)).kind == 'cube')\n"
        "assert(space:take(one, 5) == 2 and space.owner == two)\n"
        "move(fort, board[2]) fort.owner = one\n"
        "assert(where(fort) == board[2] and board[2].owner == one)\n"
        "fort:remove() assert(board[2].empty and not fort.space and board:count() == 1)");
}

TEST(a_map_is_read_from_rows_of_links_or_from_lists_of_neighbours)
{
    save("roads.csv", "City A,City B,Miles\nFord,Mill,5\nFord,Old Inn,1\nOld Inn,mill,2\n");
    assert_holds("tables = {roads = 'roads.csv'}, board = {links = 'roads', from = 'City A', to = "
                 "'City B', length = 'Miles'}",
                 "local ford, mill = board:at('Ford'), board:at('Mill')\n"
                 "assert(#board == 3 and mill:distance(ford) == 3 and mill:link(ford).miles == 5)\n"
                 "assert(names(ford:path(mill)) == 'Old Inn Mill')");
    save("lands.csv", "Territory,Region,Gold,Borders\nFord,West,2,\"Mill, "
                      "Inn\"\nMill,West,0,Ford\nInn,East,1,\n");
    assert_holds("tables = {lands = 'lands.csv'}, board = {places = 'lands'}",
                 "assert(names(board:at('Inn'):neighbours()) == 'Ford' and board[1].gold == 2)\n"
                 "assert(names(board:spaces {region = 'West'}) == 'Ford Mill')");
    save("lands.csv", "name,neighbours\nFord,Mill\nMill,Frod\n");
    assert_fails("tables = {lands = 'lands.csv'}, board = {places = 'lands'}", "",
                 "lands.csv:3: there is no space \"Frod\"; did you mean \"Ford\"?");
}

TEST(slips_with_a_board_are_named)
{
    assert_fails("board = {sqares = 3}", "", "did you mean \"squares\"");
    assert_fails("board = {squares = 40}", "", "1600 spaces, and the limit is 1024");
    assert_fails("board = {squares = '..\\n.'}", "", "row 2 of the picture");
    assert_fails("board = {squares = 3, holes = {'d1'}}", "", "none of its spaces, a1 to c3");
    assert_fails("board = {squares = 3}, pieces = {'king'}", "board:count('kign')",
                 "did you mean \"king\"");
    assert_fails("board = {squares = 3}", "board[1].owner = one", "space:put()");
    assert_fails("board = {squares = 3}", "board:count(board[1].owner)", "nil does not belong");
    assert_fails("board = {squares = 3}", "board[1]:put(players[3])", "not nil");
    assert_fails("board = {squares = 3, each = true}", "board:spaces()", "player.board");
}

TEST(a_script_without_a_board_keeps_the_name)
{
    assert_holds("", "assert(board == nil and boards == nil) board = 1");
}

TEST(a_face_down_card_on_a_space_is_hidden_and_dealt_again)
{
    save_game("board = {squares = {3, 2}}, cards = {{name = 'gold', copies = 3, worth = 1}, {name "
              "= 'mud', copies = 3, worth = 0}}",
              "local bag, won = zone.pile('bag'):fill():shuffle(), zone.table('won')\n"
              "for _, space in ipairs(board) do space:put(bag:top(), 'face down') end\n"
              "for player in turns() do\n"
              "  local space = choose(player, board:spaces(function(each) return each.card end))\n"
              "  player.score = player.score + move(space.card, won).worth\n"
              "  assert(space.empty) space:put(player)\n"
              "  if #won == 4 then break end\nend");

    eh_faults faults =
        eh_conform(test_pool, make_cell(scratch_path("game.lua"), "greedy,mcts:sims=20", ""), 1, 6);
    eh_estimate score =
        figure_in(first_cell(result_of("run game.lua --agents greedy --games 300")), "score.seat1");

    if (faults.count)
        fail_msg("%s", faults.at[0].text);
    assert_near(score.mean, 1, 4 * score.se);
    assert_contains(shell("evenhand play game.lua </dev/null").out, "    1  ?   ?   ?\n");
}

TEST(the_result_has_where_winners_and_others_went)
{
    save_game(
        "players = 3, board = {squares = {3, 1}}",
        "move(board[1]:put(one), board[2]) board[3]:put(two) choose(two, {board[1]}) win(one)");

    const json_t *spaces = at(result_of("run game.lua --games 10"), "cells/0/boards/0/spaces");

    assert_near(number_at(spaces, "0/used/winners/mean"), 1, 0);
    assert_near(number_at(spaces, "0/used/others/mean"), 0.5, 0);
    assert_near(number_at(spaces, "0/held/winners/mean"), 0, 0);
    assert_near(number_at(spaces, "1/held/winners/mean"), 1, 0);
    assert_near(number_at(spaces, "2/held/others/mean"), 0.5, 0);
    assert_contains(output_of("run game.lua --games 10"), "Where the winners went");
}

TEST(an_agent_sees_the_board_and_the_spaces_in_its_options)
{
    save_game("board = {squares = 2}",
              "board[1]:put(two) win(choose(one, board) == board[3] and one or two)");
    save("agent.lua",
         "agent {}\nfunction choose(actions, view)\n"
         "local corner = view.boards.board.at.a1\n"
         "assert(corner.owner == view.players[2] and corner.pieces[1].kind == 'piece')\n"
         "for _, action in ipairs(actions) do\n"
         "  if action.parts[1].name == corner.neighbours[2] then return action end\nend end");
    assert_near(figure_in(first_cell(result_of("run game.lua --agents agent.lua --games 4")),
                          "win_share.seat1")
                    .mean,
                1, 0);
}

TEST(the_learner_soon_makes_lines_anywhere_on_a_board)
{
    save_game("board = {squares = 6, diagonals = true}",
              "for player in turns() do\n"
              "  if board:count() == #board then tie() end\n"
              "  local space = choose(player, board:spaces('empty')) space:put(player)\n"
              "  if #space:line() >= 4 then win(player) end\nend");
    assert_true(figure_in(first_cell(result_of(
                              "run game.lua --agents learner:games=600,random --games 100")),
                          "win_share.agent1")
                    .mean > 0.9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(squares_have_four_or_eight_neighbours_and_paths_go_round_holes_and_pieces),
        cmocka_unit_test(hexes_have_six_neighbours_in_each_outline),
        cmocka_unit_test(lines_and_groups_follow_their_owner),
        cmocka_unit_test(a_space_belongs_to_whoever_alone_has_most_pieces_there),
        cmocka_unit_test(a_map_is_read_from_rows_of_links_or_from_lists_of_neighbours),
        cmocka_unit_test(slips_with_a_board_are_named),
        cmocka_unit_test(a_script_without_a_board_keeps_the_name),
        cmocka_unit_test(a_face_down_card_on_a_space_is_hidden_and_dealt_again),
        cmocka_unit_test(the_result_has_where_winners_and_others_went),
        cmocka_unit_test(an_agent_sees_the_board_and_the_spaces_in_its_options),
        cmocka_unit_test(the_learner_soon_makes_lines_anywhere_on_a_board),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
