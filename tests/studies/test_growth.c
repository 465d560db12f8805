/* Cost grows no faster than the job. These count bytes and calls, and time nothing. */
#include "core/words.h"
#include "engine/schedule.h"
#include "formats/printing.h"
#include "studies/table.h"
#include "support/command.h"

#include <malloc.h>
#include <string.h>

static void write_game(int rows)
{
    eh_text cards = {0};

    eh_text_add(&cards, "card,copies,cost,attack,heal\n");
    for (int row = 0; row < rows; row++)
        eh_text_add(&cards, "card%d,1,%d,%d,%d\n", row, row % 5, row % 7, row % 3);
    save("cards.csv", eh_keep(test_pool, &cards));
    save("game.lua",
         "game { cards = 'cards.csv', rules = { bonus = 0, idle = 0 } }\n"
         "function play()\n"
         "    local deck = zone.pile('deck'):fill():shuffle()\n"
         "    for _, player in ipairs(players) do\n"
         "        local card = deck:deal(zone.hand(player))\n"
         "        if use(player, card) then player.score = card.attack + rules.bonus end\n"
         "    end\n"
         "end\n");
}

/* `keys` is "KEY VALUE KEY VALUE...". */
static eh_study *opened(const char *command, const char *keys)
{
    eh_plan *plan = eh_plan_start(command);
    eh_strings words =
        eh_split(test_pool, eh_format(test_pool, "%s threads 1 agents random", keys), ' ');
    eh_study *study = EH_NEW(test_pool, eh_study, 1);
    eh_error error = {0};

    assert_true(eh_plan_set(plan, "game", scratch_path("game.lua"), &error));
    for (int i = 0; i < words.count; i += 2)
        assert_true(eh_plan_set(plan, words.at[i], words.at[i + 1], &error));
    if (!eh_study_open(study, eh_study_named(command), plan, &error))
        fail_msg("%s", error.message);
    return study;
}

static void close_study(eh_study *study)
{
    eh_plan *plan = study->plan;

    eh_study_close(study);
    eh_plan_free(plan);
}

/* 0 under a sanitizer, which has its own heap. */
static size_t bytes_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();

    return heap.uordblks + heap.hblkhd;
}

static void assert_bytes_a_cell(const char *command, const char *keys, size_t most)
{
    size_t before = bytes_in_use();
    eh_study *study = opened(command, keys);

    assert_true(eh_study_finish(study, &(eh_error){0}));
    assert_in_range((bytes_in_use() - before) / (size_t)study->jobs.at[0]->cells.count, 0, most);
    close_study(study);
}

TEST(a_thousand_cells_with_100_rows_of_cards_would_fit_in_120_megabytes)
{
    write_game(100);
    assert_bytes_a_cell("compare", "games 2 sweep bonus=1..100", 120000);
}

TEST(a_pair_of_cards_costs_little_more_than_its_tally)
{
    write_game(30);
    assert_bytes_a_cell("cards", "games 2 pairs true", 12000);
}

static void note_most(eh_text *text, void *most)
{
    *(size_t *)most = EH_MAX(*(size_t *)most, bytes_in_use());
    eh_text_clear(text);
}

TEST(a_result_is_printed_without_holding_its_text)
{
    write_game(100);

    eh_study *study = opened("compare", "games 2 sweep bonus=1..20");
    eh_text text = {0};
    size_t most = 0;

    assert_true(eh_study_finish(study, &(eh_error){0}));

    size_t before = bytes_in_use();

    eh_printer_add(&(eh_printer){false, &text, note_most, &most}, &eh_any_result_schema,
                   (const void *)&study->result);
    assert_in_range(most, 0, before + 1500000); /* the text has 3 MB */
    eh_result_print(&text, study->result);
    assert_true(text.length > 2500000);
    eh_text_free(&text);
    close_study(study);
}

TEST(no_chunk_with_large_totals_waits_for_another)
{
    write_game(2000);

    eh_study *study = opened("run", "games 1000");
    eh_job job = {.goal = 1000};
    eh_job *jobs[] = {&job};
    eh_schedule schedule;
    int out = 0;

    for (int cell = 0; cell < 100; cell++)
        EH_PUSH(test_pool, job.cells, study->jobs.at[0]->cells.at[0]);
    eh_schedule_open(&schedule, &study->runner, 2, jobs, 1);
    while (eh_schedule_take(&schedule))
        out++;
    assert_int_equal(out, 2);
    assert_true(eh_schedule_close(&schedule, &(eh_error){0}));
    eh_totals_free(&job.totals);
    close_study(study);
}

static void stop_at_once(void *stop, uint64_t played, uint64_t planned)
{
    (void)played, (void)planned;
    atomic_store((atomic_bool *)stop, true);
}

TEST(a_study_that_is_stopped_keeps_its_games_and_plays_no_trials)
{
    write_game(10);
    for (int stopped = 0; stopped < 2; stopped++) {
        eh_study *study = opened("compare", "games 50 sweep idle=1,2");
        atomic_bool stop = false;

        study->runner.stop = &stop;
        study->runner.listener = &stop;
        study->runner.progress = stopped ? stop_at_once : NULL;
        assert_true(eh_study_finish(study, &(eh_error){0}));
        assert_int_equal(study->result->cells.at[1].games, stopped ? 1 : 50);
        /* Only trial games can tell that the rule is never read. */
        assert_int_equal(study->result->cells.at[1].unread.count, !stopped);
        close_study(study);
    }
}

TEST(a_terminal_gets_the_extremes_of_a_large_deck)
{
    write_game(300);

    const char *brief = output_of("run game.lua --games 50");
    const char *full = output_of("run game.lua --games 50 --detail");

    assert_contains(brief, "--detail gives all 300.");
    assert_in_range(eh_split(test_pool, brief, '\n').count, 20, 100);
    assert_true(eh_split(test_pool, full, '\n').count > 300);
    assert_null(strstr(full, "--detail gives all"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_cells_with_100_rows_of_cards_would_fit_in_120_megabytes),
        cmocka_unit_test(a_pair_of_cards_costs_little_more_than_its_tally),
        cmocka_unit_test(a_result_is_printed_without_holding_its_text),
        cmocka_unit_test(no_chunk_with_large_totals_waits_for_another),
        cmocka_unit_test(a_study_that_is_stopped_keeps_its_games_and_plays_no_trials),
        cmocka_unit_test(a_terminal_gets_the_extremes_of_a_large_deck),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
