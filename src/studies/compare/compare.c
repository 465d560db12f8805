/* Variants and sweeps against a baseline, on the same games. */
#include "plan/readers.h"
#include "studies/compare/judge/changed_cards.h"
#include "studies/compare/report.h"

typedef struct {
    bool skip_cards;
} options;

typedef struct {
    eh_varied varied;
    eh_judgement judgement;
} study_state;

static bool prepare(eh_study *study, eh_error *error)
{
    eh_varied_depart(study, false);

    const eh_cell *baseline = eh_cell_make(study->pool, &study->recipe, error);

    if (baseline && !study->plan->sweep.count && !study->plan->variants.count)
        return EH_REFUSE(error, "there is nothing to compare; add a variant, as in --variant "
                                "NAME:KEY=VALUE, or a sweep, as in --sweep KEY=LOW..HIGH");

    study_state *own = study->own = EH_NEW(study->pool, study_state, 1);

    return baseline && eh_varied_open(study, baseline, &own->varied, error);
}

static double widest_difference(eh_study *study, const eh_job *job)
{
    (void)job;
    return eh_varied_widest(&((const study_state *)study->own)->varied);
}

/* Shards leave the changed cards to their merge. */
static bool play(eh_study *study, eh_error *error)
{
    study_state *own = study->own;

    if (!eh_study_play_all(study, widest_difference, error))
        return false;
    if (!study->interrupted && !study->plan->shard.count &&
        !((const options *)study->plan->options)->skip_cards)
        eh_try_changed_cards(study, &own->varied, &own->judgement);
    return true;
}

static void conclude(eh_study *study)
{
    eh_result *result = study->result;
    eh_judgement *own = result->own;
    study_state *state = study->own;

    *own = state->judgement;
    eh_varied_conclude(study, &state->varied, &own->asked);
    for (int i = 1, next = 0; i < result->cells.count; i++)
        eh_judge_fairness(study->pool, result, &result->cells.at[i],
                          eh_comparisons_of(result, &result->cells.at[i], &next), &own->fairness);
}

static bool take_skip_cards(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_switch(plan, given, &((options *)plan->options)->skip_cards, error);
}

static const eh_key keys[] = {
    {"skip-cards", NULL, 0, take_skip_cards,
     "Do not play the extra games that tell whether a changed card is too strong."},
};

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
    .keys = "game agents players deck set seats roles variant sweep figure margin "
            "skip-cards " EH_PLANNED_KEYS,
    EH_OWN_KEYS(keys),
    .options_size = sizeof(options),
};

const eh_study_kind eh_compare_study = {
    .command = &command,
    .prepare = prepare,
    .play = play,
    .conclude = conclude,
    .addition = &eh_compare_addition,
    .reporter = &eh_compare_reporter,
};
