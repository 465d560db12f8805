/* No report has a word that a designer would have to look up. */
#include "core/words.h"
#include "page/plot.h"
#include "studies/table.h"
#include "support/command.h"

#include <regex.h>
#include <string.h>

#define WORD(words) "(^|[^A-Za-z_.])(" words ")([^a-z_]|$)"

/* The games here score in gold, so "points" can only be a win rate. The last is an interval of four
 * digits or more, as in "4.194 (4.191 to 4.197)". */
static const char jargon[] =
    WORD("[Cc]ells?|Holm|log-odds|p-value|points|(1|a|per cent|percentage)[ "
         "-]point|nan|inf") "|[~^]|[1-9][.][0-9]{3,} [(][-+0-9.]+ to ";

static const char *jargon_in(const char *text)
{
    static regex_t pattern;
    regmatch_t found;

    if (!pattern.re_nsub)
        assert_int_equal(regcomp(&pattern, jargon, REG_EXTENDED), 0);
    if (regexec(&pattern, text, 1, &found, 0) != 0)
        return NULL;
    return eh_format(test_pool, "%.140s", text + EH_MAX(0, found.rm_so - 60));
}

static void assert_plain(const char *text, const char *source)
{
    const char *found = text ? jargon_in(text) : NULL;

    if (found)
        fail_msg("%s says: %s", source, found);
}

static void assert_plain_plot(const eh_plot *plot, const char *source)
{
    const char *const texts[] = {plot->title,       plot->subtitle,    plot->x_label,
                                 plot->y_label,     plot->value_label, plot->reference_label,
                                 plot->margin_label};

    for (int i = 0; i < EH_COUNT(texts); i++)
        assert_plain(texts[i], source);
    EH_EACH (point, plot->points) {
        assert_plain(point->row, source);
        assert_plain(point->series, source);
    }
}

/* Every part, whichever medium shows it. Each agent is explained. */
static void assert_plain_report(json_t *result, const char *source)
{
    eh_page page = {0};
    int explained = 0;

    report_on(&page, result);
    EH_EACH (each, page.parts) {
        const eh_part *part = *each;

        assert_plain(part->text, source);
        EH_EACH (cell, part->cells)
            assert_plain(*cell, source);
        if (part->plot)
            assert_plain_plot(part->plot, source);
        if (part->kind == EH_GRID && part->text && strstr(part->text, "How it plays"))
            explained = part->cells.count / 2 - 1;
    }
    assert_in_range(explained, EH_MIN(page.agents.count, 8), page.agents.count);
    eh_pool_free(&page.pool);
}

/* The first player starts ahead, the hoard is too strong, and the stone does nothing. */
static void save_game(void)
{
    save("loot.csv",
         "card,copies,cost,gold\nOld Coin,3,1,1\nPurse,2,2,3\nHoard,1,2,12\nStone,2,1,0\n");
    save("loot.lua",
         "game { players = 2, cards = 'loot.csv', score = 'Gold', rules = { lead = 3 } }\n"
         "function play()\n"
         "  local deck, out = zone.pile('deck'):fill():shuffle(), zone.table('out')\n"
         "  players[1].score = rules.lead\n"
         "  for _, p in ipairs(players) do\n"
         "    turn(p)\n"
         "    p.score = p.score + roll(choose(p, { 6, 12 }))\n"
         "    for _ = 1, 2 do\n"
         "      local card = deck:deal(out)\n"
         "      if use(p, card) then p.score = p.score + card.gold end\n"
         "    end\n"
         "  end\n"
         "end\n");
}

TEST(the_search_for_such_words_finds_them_and_no_others)
{
    static const char *const bad[] = {
        "Every cell", "(Holm)",         "in log-odds",    "~3",
        "^ 48",       "by 5.7 points.", "within 1 point", "4.194 (4.191 to 4.197)"};

    for (int i = 0; i < EH_COUNT(bad); i++)
        assert_non_null(jargon_in(bad[i]));
    assert_null(jargon_in("An excellent 57% (52 to 62), for information: card.joker.points=2"));
}

TEST(every_study_reports_in_a_designers_words)
{
    static const char *const commands[] = {
        "run loot.lua --agents greedy:samples=1,random:never=6 --games 100 --expect turns=..1",
        "compare loot.lua --agents random --sweep lead=0,6 --variant b:card.hoard.gold=3 --games "
        "600",
        "compare loot.lua --agents random --sweep lead=0,6 --sweep card.hoard.gold=3,6 --games 100",
        "tournament loot.lua --agents random,random:always=12,random:always=6 --games 200",
        "cards loot.lua --agents random --pairs --games 600",
        "cards loot.lua --agents random --only hoard --sweep lead=0,6 --games 300",
        "cards loot.lua --agents random --remove --games 200",
        "tune loot.lua --agents random --vary lead=0..3 --goal fair --margin fair=0.05 --budget 6k "
        "--games 2k --recheck none",
        "tune loot.lua --agents random --vary card.*.gold --goal even.cards --budget 12k --games "
        "100 --recheck none",
        "train loot.lua --games 300 --runs 2",
        "audit loot.lua --agents random --effort quick",
        "audit tictactoe --agents random,greedy --effort quick",
    };
    eh_commands studies = eh_study_commands(test_pool);

    save_game();
    for (int i = 0; i < EH_COUNT(commands); i++) {
        outcome told = shell("evenhand %s --json", commands[i]);

        if (!told.out[0])
            fail_msg("%s: %s", commands[i], told.err);
        assert_plain_report(parse(told.out), commands[i]);
    }
    EH_EACH (study, studies) {
        bool tried = false;

        for (int k = 0; k < EH_COUNT(commands); k++)
            tried |= eh_starts_with(commands[k], (*study)->name);
        assert_true(tried);
    }
}

TEST(so_do_the_releases_results)
{
    static const char *const names[] = {"audit", "compare", "tournament", "battlefield"};

    for (int i = 0; i < EH_COUNT(names); i++)
        assert_plain_report(
            parse(shell("cat '%s/tests/data/released/saved/%s/result.json'", SOURCE_DIR, names[i])
                      .out),
            names[i]);
}

TEST(so_do_a_diff_a_dry_run_and_the_help)
{
    eh_strings commands = eh_split(
        test_pool, "run compare tournament cards tune audit train batch merge report diff", ' ');

    save_game();
    save("old.json", output_of("run loot.lua --games 300 --json"));
    save("new.json", output_of("run loot.lua --games 300 --set lead=9 --json"));
    save("sweep.yaml", "study: compare\ngame: pig\nagents: [random]\nsweep: {goal: 20..21}\n");
    assert_plain(output_of("diff old.json new.json"), "diff");
    assert_plain(output_of("batch sweep.yaml --dry-run"), "a dry run");
    EH_EACH (command, commands)
        assert_plain(output_of("%s --help", *command), *command);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_for_such_words_finds_them_and_no_others),
        cmocka_unit_test(every_study_reports_in_a_designers_words),
        cmocka_unit_test(so_do_the_releases_results),
        cmocka_unit_test(so_do_a_diff_a_dry_run_and_the_help),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
