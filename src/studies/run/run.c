/* The simplest study: one cell, summarised. */
#include "harness/study.h"
#include "report/cell.h"

static bool prepare(eh_study *study, eh_error *error)
{
    study->recipe.followed = true;

    const eh_cell *cell = eh_cell_make(study->pool, &study->recipe, error);

    if (cell)
        eh_job_add(study->pool, eh_study_job(study), cell);
    return cell;
}

static bool play(eh_study *study, eh_error *error)
{
    return eh_study_play_all(study, eh_widest_share, error);
}

static void conclude(eh_study *study)
{
    eh_result_add_cell(study, study->jobs.at[0], 0);
}

static void report(eh_page *page, const eh_result *result)
{
    const eh_cell_result *cell = result->cells.at;

    eh_conclude_cell(page, cell);
    eh_report_shares(page, result, cell);
    eh_report_roles(page, cell);
    eh_report_length(page, cell);
    eh_report_course(page, result, cell);
    eh_report_cards(page, cell);
    eh_plot_maps(page, cell);
    eh_report_boards(page, cell);
    eh_report_metrics(page, result, cell);
    eh_report_notable(page, result, cell);
}

static const eh_reporter reporter = {.body = report};

static const eh_command command = {
    .name = "run",
    .is_study = true,
    .operands = "GAME",
    .summary = "Play a game many times and summarise it.",
    .details = "It shows who wins by seat and by agent, how long games run, and what each card "
               "does. The agents are random unless you name others.",
    .examples = "evenhand run dogs --agents blocker,random --games 1M\n"
                "evenhand run dogs --players 4 --set card.joker.copies=4 --precision 0.002\n"
                "evenhand run pig --agents greedy,greedy:noise=0.1 --json",
    .keys = "game agents players deck set seats roles " EH_PLANNED_KEYS,
};

const eh_study_kind eh_run_study = {
    .command = &command,
    .usual_agent = "random",
    .prepare = prepare,
    .play = play,
    .conclude = conclude,
    .reporter = &reporter,
};
