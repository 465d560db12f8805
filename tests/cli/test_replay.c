#include "core/words.h"
#include "support/command.h"

#include <stdlib.h>
#include <string.h>

static void assert_replays_its_row(const char *flags, int index)
{
    eh_strings rows = eh_split(test_pool, load("games.csv"), '\n');
    eh_strings header = eh_split(test_pool, rows.at[0], ',');
    eh_strings row = eh_split(test_pool, rows.at[1 + index], ',');
    json_t *replay = result_of("replay %s --index %d", flags, index);
    int seats = (int)json_array_size(at(replay, "seats"));

    assert_true(json_array_size(at(replay, "moves")) > 0);
    for (int seat = 0; seat < seats; seat++)
        assert_string_equal(text_at(replay, eh_format(test_pool, "seats/%d", seat)),
                            row.at[2 + seat]);
    for (int column = 2 + seats; column < header.count; column++) {
        eh_scalar value = {0};

        assert_null(eh_from_json(test_pool, &eh_scalar_schema,
                                 at(at(replay, "figures"), header.at[column]), &value));
        assert_string_equal(eh_scalar_text(test_pool, value), row.at[column]);
    }
}

TEST(a_replay_ends_with_the_figures_of_its_record)
{
    static const char *const runs[] = {
        "dogs --players 3 --seed 9",
        "dogs --agents blocker,random,greedy:noise=0.2 --set chain=true",
        "battlefield --set max_turns=60",
        "battlefield --agents greedy,random --seats fixed",
        "connect4 --agents mcts:sims=20,random",
        "pig --players 8"};

    for (int i = 0; i < EH_COUNT(runs); i++) {
        const char *flags = eh_format(test_pool, "%s --games 70 --records games.csv", runs[i]);

        output_of("run %s", flags);
        for (int index = 0; index < 70; index += 23)
            assert_replays_its_row(flags, index);
    }
}

TEST(the_commands_for_notable_games_replay_them)
{
    json_t *cell =
        at(result_of("run battlefield --set max_turns=70 --set 'card.knife.elevation=-1, 0' "
                     "--games 60 --seed 5"),
           "cells/0");
    json_t *games[4];

    for (int i = 0; i < 4; i++)
        games[i] = parse(
            shell("%s --json", text_at(cell, eh_format(test_pool, "notable/%d/command", i))).out);
    assert_near(number_at(games[0], "figures/turns"), number_at(cell, "length/min"), 0);
    assert_near(number_at(games[1], "figures/turns"), 70, 0);
    assert_near(abs((int)(number_at(games[2], "figures/score.seat1") -
                          number_at(games[2], "figures/score.seat2"))),
                number_at(cell, "notable/2/value"), 0);
    assert_near(number_at(games[3], "figures/unfinished"), 1, 0);
}

TEST(a_replay_shows_the_planes_side_by_side)
{
    const char *text = output_of("replay battlefield --index 2");

    assert_contains(text, "Plane 1                   Plane 2                   Plane 3\n");
    assert_contains(text, " dies.");
    assert_fits_terminal(text);
    assert_fits_terminal(output_of("replay battlefield --set planes=4 --set max_turns=3"));
}

TEST(the_table_says_that_games_are_unfinished_and_judges_nothing)
{
    const char *table = output_of("run battlefield --set max_turns=30 --games 200");

    assert_contains(table, "are unfinished");
    assert_contains(table, "too many to judge");
    assert_null(strstr(table, "fair share"));
    assert_fits_terminal(table);
}

static const char *play(const char *flags, const char *typed)
{
    save("typed", typed);

    outcome ran = shell("evenhand play %s <typed", flags);

    assert_int_equal(ran.status, 0);
    return ran.out;
}

TEST(people_type_moves_in_many_ways_and_are_asked_again_after_a_wrong_one)
{
    const char *text = play("tictactoe --agents human,human",
                            "mark a1\r\n  B1 \nb1\nz9\n\xff\nb\nm a 2\na2\n2\nhint\n?\nA 3");

    assert_contains(text, "\"b1\" is not a legal move now");
    assert_contains(text, "\"b\" could mean mark b2 or mark b3");
    assert_contains(text, "Seat 2: mark b2");
    assert_contains(text, "Hint: mcts would play \"mark a3\"");
    assert_contains(text, "After 5 turns, seat 1 (human) wins.");
}

TEST(a_line_can_hold_several_moves_and_a_count)
{
    const char *text =
        play("battlefield --agents human,random --set setup=random,first=seat1,stones=0,"
             "planes=1,characters=1,move=4,must_move=false",
             "X1 north 2, X1 south\nx1 s 2, x1 n\nquit\n");

    /* Whichever edge the character starts near, one of the two lines can be carried out. */
    assert_true(strstr(text, "Seat 1: X1 north\nSeat 1: X1 north\nSeat 1: X1 south\n") ||
                strstr(text, "Seat 1: X1 south\nSeat 1: X1 south\nSeat 1: X1 north\n"));
}

TEST(a_person_sees_only_their_own_cards)
{
    eh_text typed = {0};

    for (int i = 0; i < 400; i++)
        eh_text_add(&typed, "1\n");

    const char *text = play("battlefield --agents random,human", eh_keep(test_pool, &typed));
    int looks = 0;

    assert_contains(text, "Seat 1 has laid");
    assert_null(strstr(text, "Seat 1: lay"));
    assert_null(strstr(text, "Seat 1: decline"));
    for (const char *side = text; (side = strstr(side, " HP\n  Hand: ")); side++) {
        const char *line = side;
        const char *hand = side + strlen(" HP\n  Hand: ");

        while (line[-1] != '\n')
            line--;
        if (eh_starts_with(line, "Seat 1")) {
            assert_true(eh_starts_with(hand, "none") || eh_starts_with(hand + 1, " face down"));
            looks++;
        }
    }
    assert_true(looks > 50);
}

/* From the last position that was shown. */
static const char *last_of(const char *text, const char *start)
{
    const char *last = strstr(text, start);

    assert_non_null(last);
    while (strstr(last + 1, start))
        last = strstr(last + 1, start);
    return last;
}

TEST(undo_goes_back_to_the_last_choice_and_luck_repeats)
{
    const char *games[] = {"dogs", "battlefield --set setup=random",
                           eh_shell_word(test_pool, SOURCE_DIR "/examples/dogs.lua")};

    for (int i = 0; i < EH_COUNT(games); i++) {
        const char *flags = eh_format(test_pool, "%s --agents human,random", games[i]);
        const char *straight = play(flags, "1\n1\n1\n1\n1\nboard\n");
        const char *undone = play(flags, "undo\n2\n1\nundo 9\n1\n1\n2\nundo\n1\n1\n1\nboard\n");

        assert_contains(undone, "There is no choice to take back yet.");
        assert_contains(undone, "Luck repeats");
        assert_string_equal(last_of(undone, "> board"), last_of(straight, "> board"));
    }
}

TEST(rules_shows_the_rule_book_the_switches_and_the_cards)
{
    const char *text = play("battlefield --set hp=17", "rules\n");

    assert_contains(text, "The last side with a living character wins.");
    assert_contains(text, " 17 ");
    assert_contains(text, "heat_seeking_missile");
    assert_contains(play("pig", "rules\n"), "goal");
    save("told.lua", "-- luacheck: ignore\n-- Pick high, 100%s.\ngame {}\n-- Not this.\n"
                     "function play() choose(players[1], 2) end\n");
    text = play("told.lua", "rules\n");
    assert_contains(text, "rules\nPick high, 100%s.\n");
    assert_null(strstr(text, "Not this"));

    const char *wide = "a line that is so wide that its author might well have wrapped it";

    save("list.lua", eh_format(test_pool,
                               "-- * %s\n-- here.\n-- * %s\n-- * %s\n-- 2. next\n"
                               "game {}\nfunction play() choose(players[1], 2) end\n",
                               wide, wide, wide));
    assert_contains(play("list.lua", "rules\n"),
                    eh_format(test_pool, "* %s here.\n* %s\n* %s\n2. next\n", wide, wide, wide));
}

TEST(a_dog_steps_by_the_name_of_its_direction)
{
    const char *text = play("dogs --agents human,human --set specials=false,diagonal=true",
                            "c3\na5\nup\ndown\nNorth\ngo right\nmove north\ndown right\n");

    assert_contains(text, "Seat 1: move c2");
    assert_contains(text, "\"down\" is not a legal move now");
    assert_contains(text, "Seat 2: move a4");
    assert_contains(text, "Seat 1: move d2");
    assert_contains(text, "Seat 2: move a3");
    assert_contains(text, "Seat 1: move e3");
}

TEST(play_ends_cleanly_at_the_end_of_input)
{
    assert_contains(play("dogs", ""), "You left before the end");
    assert_contains(play("battlefield --agents human", "1c3\nland 2 d4"), "Seat 2: land 2d4");
    assert_refused("run dogs --agents human,random", "unknown agent \"human\"");
    assert_refused("play dogs --hint nobody", "--hint: unknown agent");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_ends_with_the_figures_of_its_record),
        cmocka_unit_test(the_commands_for_notable_games_replay_them),
        cmocka_unit_test(a_replay_shows_the_planes_side_by_side),
        cmocka_unit_test(the_table_says_that_games_are_unfinished_and_judges_nothing),
        cmocka_unit_test(people_type_moves_in_many_ways_and_are_asked_again_after_a_wrong_one),
        cmocka_unit_test(a_line_can_hold_several_moves_and_a_count),
        cmocka_unit_test(a_person_sees_only_their_own_cards),
        cmocka_unit_test(undo_goes_back_to_the_last_choice_and_luck_repeats),
        cmocka_unit_test(rules_shows_the_rule_book_the_switches_and_the_cards),
        cmocka_unit_test(a_dog_steps_by_the_name_of_its_direction),
        cmocka_unit_test(play_ends_cleanly_at_the_end_of_input),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
