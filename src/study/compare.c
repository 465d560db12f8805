/* Variants and sweeps against a baseline, on the same games. */
#include "study/variants.h"

static bool prepare(eh_inquiry *inquiry, eh_error *error)
{
    eh_varied_depart(inquiry);

    const eh_cell *baseline = eh_cell_make(inquiry->pool, &inquiry->recipe, error);

    if (baseline && !inquiry->plan->sweep.count && !inquiry->plan->variants.count)
        return EH_REFUSE(error, "there is nothing to compare; add a variant, as in --variant "
                                "NAME:KEY=VALUE, or a sweep, as in --sweep KEY=LOW..HIGH");
    inquiry->own = EH_NEW(inquiry->pool, eh_varied, 1);
    return baseline && eh_varied_open(inquiry, baseline, inquiry->own, error);
}

static double widest_difference(eh_inquiry *inquiry, const eh_job *job)
{
    (void)job;
    return eh_varied_widest(inquiry->own);
}

static bool play(eh_inquiry *inquiry, eh_error *error)
{
    return eh_inquiry_play_all(inquiry, widest_difference, error);
}

static void conclude(eh_inquiry *inquiry)
{
    eh_varied_conclude(inquiry, inquiry->own);
}

const eh_study eh_compare_study = {"compare", NULL, prepare, play, conclude, NULL};
