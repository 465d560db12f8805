/* Variants and sweeps against a baseline, on the same games. */
#include "studies/compare/report.h"
#include "studies/compare/variants.h"

static bool prepare(eh_study *study, eh_error *error)
{
    eh_varied_depart(study, false);

    const eh_cell *baseline = eh_cell_make(study->pool, &study->recipe, error);

    if (baseline && !study->plan->sweep.count && !study->plan->variants.count)
        return EH_REFUSE(error, "there is nothing to compare; add a variant, as in --variant "
                                "NAME:KEY=VALUE, or a sweep, as in --sweep KEY=LOW..HIGH");
    study->own = EH_NEW(study->pool, eh_varied, 1);
    return baseline && eh_varied_open(study, baseline, study->own, error);
}

static double widest_difference(eh_study *study, const eh_job *job)
{
    (void)job;
    return eh_varied_widest(study->own);
}

static bool play(eh_study *study, eh_error *error)
{
    return eh_study_play_all(study, widest_difference, error);
}

static void conclude(eh_study *study)
{
    eh_result *result = study->result;
    eh_judgement *own = result->own;

    eh_varied_conclude(study, study->own, &own->asked);
    for (int i = 1, next = 0; i < result->cells.count; i++)
        eh_judge_fairness(study->pool, result, &result->cells.at[i],
                          eh_comparisons_of(result, &result->cells.at[i], &next), &own->fairness);
}

static const eh_command command = {
    .name = "compare",
    .is_study = true,
    .operands = "GAME",
    .summary = "See what a change to the rules, cards or players does.",
    .details = "Each variant, and each point of a sweep, plays the same seeded games as the "
               "baseline, and is judged fairer or less fair. The agents are the game's own, or "
               "blockers, unless you name others.",
    .examples = "evenhand compare dogs --variant plain:specials=false\n"
                "evenhand compare dogs --variant 'wild:chain=true,card.joker.copies=4'\n"
                "evenhand compare dogs --sweep width=4..6 --sweep players=2,3,4\n"
                "evenhand compare dogs --sweep agent1.opening=each",
    .keys = "game agents players deck set seats roles variant sweep figure margin " EH_PLANNED_KEYS,
};

const eh_study_kind eh_compare_study = {
    .command = &command,
    .prepare = prepare,
    .play = play,
    .conclude = conclude,
    .addition = &eh_compare_addition,
    .reporter = &eh_compare_reporter,
};
