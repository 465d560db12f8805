/* Variants and sweeps against a baseline, on the same games. */
#include "studies/compare/variants.h"

static bool prepare(eh_study *study, eh_error *error)
{
    eh_varied_depart(study);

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
    eh_varied_conclude(study, study->own);
}

const eh_study_kind eh_compare_study = {"compare", NULL, prepare, play, conclude, NULL};
