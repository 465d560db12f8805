/* --shard and merge, as a job array would use them. */
#include "support/command.h"

/* Leaves p1.json, p2.json and so on. */
static void play_parts(const char *study, int count)
{
    shell("rm -f p*.json");
    for (int part = 1; part <= count; part++)
        output_of("%s --shard %d/%d --json > p%d.json", study, part, count, part);
}

static void assert_merges(const char *study, int count)
{
    play_parts(study, count);
    assert_same_result(result_of("merge $(ls -r p*.json)"), result_of("%s", study));
}

TEST(seven_parts_in_any_order_give_the_whole)
{
    const char *study = "run dogs --players 2 --set players=4 --players 3 --games 5003 --seed 9";

    assert_merges(study, 7);
    assert_same_result(result_of("merge p4.json p1.json p7.json p[2356].json"),
                       result_of("%s --threads 1", study));
}

TEST(every_planned_study_merges)
{
    assert_merges("compare dogs --agents random --sweep width=4..5 --variant plain:specials=false "
                  "--margin turns=2 --figure turns --title 'A, b' --games 301",
                  3);
    assert_merges("tournament pig --games 200", 3);
    assert_merges("cards dogs --agents random --pairs --games 200", 2);
    assert_merges("cards dogs --agents random --remove --games 100", 2);
    assert_merges("run " SOURCE_DIR "/examples/duel/game.lua --games 50", 2);
    assert_merges("run tictactoe", 2);
}

TEST(there_may_be_more_parts_than_games)
{
    assert_merges("run dogs --games 2", 4);
    assert_merges("tournament pig --games 1", 2);
    assert_merges("cards dogs --games 1", 2);
    assert_merges("compare pig --sweep goal=20,30 --games 1", 2);
}

TEST(a_part_never_passes_for_the_whole)
{
    const char *shown = output_of("run pig --games 900 --shard 2/3 --expect turns=..1 --out two");
    json_t *part = parse(load("two/result.json"));

    assert_contains(shown, "only part 2 of 3");
    assert_fits_terminal(shown);
    assert_contains(load("two/report.html"), "only part 2 of 3");
    assert_contains(output_of("report two"), "only part 2 of 3");
    assert_null(load("two/figures.csv"));
    assert_true(json_is_false(at(part, "complete")));
    assert_null(json_object_get(part, "expectations"));
    assert_contains(text_at(part, "command"), "--shard 2/3");
    assert_int_equal(number_at(part, "cells/0/games"), 300);
}

TEST(the_merge_judges_expectations_and_fills_a_folder)
{
    output_of("run pig --games 900 --shard 1/2 --expect turns=..1 --out a");
    output_of("run pig --games 900 --shard 2/2 --expect turns=..1 --json > b.json");
    assert_int_equal(shell("evenhand merge b.json a --out merged").status, 3);
    assert_int_equal(shell("evenhand run pig --games 900 --expect turns=..1 --out whole").status,
                     3);
    assert_string_equal(load("merged/figures.csv"), load("whole/figures.csv"));
    assert_string_equal(load("merged/report.html"), load("whole/report.html"));
}

TEST(a_missing_or_repeated_part_is_named)
{
    play_parts("run pig --games 70", 7);
    assert_refused("merge p[1-35-7].json", "part 4 of 7 is missing");
    assert_refused("merge p[26].json", "parts 1, 3-5 and 7 of 7 are missing");
    assert_refused("merge p*.json p3.json", "p3.json: part 3 of 7 is repeated");
    assert_refused("merge", "name the parts");
}

TEST(a_foreign_part_is_named_with_its_difference)
{
    static const char *const others[][2] = {
        {"--set width=4", "the rule width was 5 and is now 4"},
        {"--seed 2", "the seed was 1 and is now 2"},
        {"--games 41", "the number of games was 40 and is now 41"},
        {"--shard 2/3", "the number of parts was 2 and is now 3"},
        {"--agents greedy", "agent 1 was random and is now greedy"},
        {"--players 3", "the number of players was 2 and is now 3"},
        {"--seats fixed", "the seating was rotating and is now fixed"},
        {"--set card.joker.copies=3", "card.joker.copies was"},
        {"--expect turns=1..", "--expect has changed"}};

    play_parts("run dogs --games 40", 2);
    for (int i = 0; i < EH_COUNT(others); i++) {
        output_of("run dogs --games 40 --shard 2/2 %s --json > other.json", others[i][0]);
        assert_refused("merge p1.json other.json", others[i][1]);
    }
    assert_refused("merge p1.json other.json", "other.json: this part is foreign to p1.json");
    output_of("run dogs --games 40 --json > other.json");
    assert_refused("merge p1.json other.json", "other.json: this is not a part");
}

TEST(a_damaged_part_is_refused)
{
    play_parts("run pig --games 40", 2);
    shell("sed 's/\"index\": 1,/\"index\": 2,/' p1.json > renamed.json");
    assert_refused("merge p1.json renamed.json", "renamed.json: the part is damaged");
    shell("head -c 3000 p2.json > cut.json");
    assert_refused("merge p1.json cut.json", "cut off");
}

TEST(an_interrupted_part_is_refused)
{
    shell("timeout --foreground -s INT 0.5 " EVENHAND_BINARY
          " run pig --games 1T --shard 1/1 --threads 1 --json > stopped.json");
    assert_refused("merge stopped.json", "stopped.json: part 1 of 1 is incomplete");
    assert_contains(output_of("report stopped.json"), "itself incomplete");
}

TEST(a_part_resumes_only_as_itself)
{
    const char *study = "run pig --games 900";

    output_of("%s --shard 1/2 --json > first.json", study);
    output_of("%s --shard 2/2 --out second", study);
    assert_int_equal(
        number_at(result_of("%s --shard 2/2 --out second --resume", study), "timing/resumed_games"),
        450);
    assert_refused("run pig --games 900 --shard 1/2 --out second --resume",
                   "the shard's first game was 450 and is now 0");
    assert_same_result(result_of("merge second first.json"), result_of("%s", study));
}

TEST(studies_that_adapt_point_to_mpi)
{
    assert_refused("run pig --shard 1/2 --precision 0.01", "evenhand-mpi");
    assert_refused("tune pig --vary goal=20..30 --goal fair --shard 1/2", "evenhand-mpi");
    assert_refused("audit pig --shard 1/2", "evenhand-mpi");
    assert_refused("run pig --shard 0/2", "parts count from 1");
    assert_refused("run pig --shard 3/2", "parts count from 1");
    assert_refused("run pig --shard /2", "write it as I/N");
}

TEST(a_merge_needs_no_deck_file)
{
    const char *study = "compare dogs --deck a.csv --variant b:deck=b.csv --games 50";

    output_of("describe dogs --deck > a.csv");
    output_of("describe dogs --set card.joker.copies=5 --deck > b.csv");
    play_parts(study, 2);

    json_t *whole = result_of("%s", study);

    shell("rm a.csv; echo changed > b.csv");
    assert_same_result(result_of("merge p1.json p2.json"), whole);
}

TEST(a_script_is_found_from_elsewhere_but_must_not_change)
{
    shell("mkdir far; cp " SOURCE_DIR "/examples/pig.lua game.lua");
    play_parts("run game.lua --games 20", 2);
    output_of("run ./game.lua --games 20 --shard 2/2 --json > p2.json");
    assert_same_result(parse(shell("cd far && evenhand merge ../p2.json ../p1.json --json").out),
                       result_of("run game.lua --games 20"));
    shell("cp game.lua far/; echo '-- more' >> game.lua");
    assert_refused("merge p1.json p2.json", "the script game.lua has changed");
    assert_int_equal(shell("cd far && evenhand merge ../p1.json ../p2.json").status, 0);
    shell("rm game.lua");
    assert_refused("merge p1.json p2.json", "put them back in");
}

TEST(the_records_of_the_parts_hold_each_game_once)
{
    const char *study = "compare pig --sweep goal=20,30 --games 100";

    for (int part = 1; part <= 3; part++)
        output_of("%s --shard %d/3 --records r%d.csv", study, part, part);
    output_of("%s --records all.csv", study);
    assert_string_equal(shell("awk 'NR == 1 || FNR > 1' r[123].csv").out, load("all.csv"));
}

TEST(a_batch_is_cut_into_parts_too)
{
    save("short.yaml", "study: compare\ngame: dogs\ngames: 60\nset: {rounds: 2}\n"
                       "variants:\n  plain: {specials: false}\nsweep:\n  width: 4..5\n");
    output_of("batch short.yaml --shard 1/2 --out b1");
    output_of("batch short.yaml --shard 2/2 --out b2");
    assert_same_result(result_of("merge b2/short b1/short"),
                       at(result_of("batch short.yaml"), "experiments/0/result"));
    save("audit.yaml", "study: audit\ngame: pig\n");
    assert_refused("batch short.yaml audit.yaml --shard 1/2", "evenhand-mpi");
    save("shared.yaml", "study: run\ngame: pig\nout: one\n");
    assert_refused("batch shared.yaml --shard 1/2", "every shard would write to one");
}

TEST(parts_of_format_1_still_merge)
{
    json_t *whole = result_of("merge " SOURCE_DIR "/tests/data/formats/part-[12]-of-2.json");

    assert_true(json_is_true(at(whole, "complete")));
    assert_int_equal(number_at(whole, "cells/1/games"), 21);
    assert_true(json_equal(
        at(whole, "tallies"),
        at(result_of("compare pig --agents random --sweep goal=10 --set goal=20 --games 21"),
           "tallies")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seven_parts_in_any_order_give_the_whole),
        cmocka_unit_test(every_planned_study_merges),
        cmocka_unit_test(there_may_be_more_parts_than_games),
        cmocka_unit_test(a_part_never_passes_for_the_whole),
        cmocka_unit_test(the_merge_judges_expectations_and_fills_a_folder),
        cmocka_unit_test(a_missing_or_repeated_part_is_named),
        cmocka_unit_test(a_foreign_part_is_named_with_its_difference),
        cmocka_unit_test(a_damaged_part_is_refused),
        cmocka_unit_test(an_interrupted_part_is_refused),
        cmocka_unit_test(a_part_resumes_only_as_itself),
        cmocka_unit_test(studies_that_adapt_point_to_mpi),
        cmocka_unit_test(a_merge_needs_no_deck_file),
        cmocka_unit_test(a_script_is_found_from_elsewhere_but_must_not_change),
        cmocka_unit_test(the_records_of_the_parts_hold_each_game_once),
        cmocka_unit_test(a_batch_is_cut_into_parts_too),
        cmocka_unit_test(parts_of_format_1_still_merge),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
