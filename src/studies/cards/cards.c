/* The power of each card, of pairs of cards, and the game without each. */
#include "catalog/dud.h"
#include "studies/cards/command.h"
#include "studies/cards/pairs.h"
#include "studies/cards/report.h"
#include "studies/compare/variants.h"

#include <math.h>

typedef struct {
    eh_varied varied;
    eh_card_powers powers;
    eh_card_pairs pairs;
    eh_removals removals;
} study_state;

static eh_variant removal_of(eh_pool *pool, const eh_cell *cell, int card)
{
    const eh_deck *deck = &cell->deck;
    bool blanked = cell->shape.fixed_deck;
    eh_variant removal = {.name = eh_format(pool, "without %s", deck->names[card]), .place = ""};

    for (int column = blanked; column < (blanked ? deck->column_count : 1); column++)
        EH_PUSH(pool, removal.changes,
                (eh_change){
                    eh_format(pool, "card.%s.%s", deck->names[card], deck->columns[column].name),
                    blanked ? deck->columns[column].usual : "0", ""});
    return removal;
}

static void add_removals(eh_study *study, study_state *own, const eh_cell *baseline)
{
    eh_pool *pool = study->pool;
    eh_recipe recipe = study->recipe;

    recipe.wanted = (eh_strings){0};
    own->removals.blanks = baseline->shape.fixed_deck;
    EH_EACH (tried, own->powers.cards) {
        if (baseline->shape.fixed_deck && baseline->shape.blanks[tried->card])
            continue;

        eh_variant removal = removal_of(pool, baseline, tried->card);
        eh_error refusal = {0};
        const eh_cell *cell = eh_variant_cell(study->plan, &removal, recipe, &refusal);

        if (cell)
            eh_varied_add(pool, &own->varied, cell, removal.changes);
        else
            EH_PUSH(pool, own->removals.refused,
                    (eh_entry){baseline->deck.names[tried->card],
                               eh_text_scalar(eh_format(pool, "%s", refusal.message))});
    }
}

static bool prepare(eh_study *study, eh_error *error)
{
    eh_pool *pool = study->pool;
    eh_plan *plan = study->plan;
    const eh_cards_options *options = plan->options;
    study_state *own = study->own = EH_NEW(pool, study_state, 1);

    eh_varied_depart(study, options->remove);

    const eh_cell *baseline = eh_card_powers_cell(pool, study->recipe, options->only, error);

    if (!baseline)
        return false;
    if (options->remove && (plan->sweep.count || plan->variants.count))
        return EH_REFUSE(error, "remove does not go with a sweep or a variant; run them apart");
    EH_EACH (power, baseline->powers)
        if (!power->total)
            EH_PUSH(pool, study->recipe.wanted,
                    eh_power_figure(pool, baseline->deck.names[power->card], false).name);
    if (!eh_varied_open(study, baseline, &own->varied, error))
        return false;
    own->powers = eh_card_powers_open(pool, own->varied.job, own->varied.baseline);
    if (!own->powers.cards.count)
        return EH_REFUSE(error, "the deck is empty; give a card some copies");
    if (options->remove)
        add_removals(study, own, baseline);
    return !options->pairs || eh_card_pairs_open(pool, &own->powers, &own->pairs, error) ||
           EH_AT(error, "%s", plan->folder ? "pairs" : "--pairs");
}

static double widest(eh_study *study, const eh_job *job)
{
    const study_state *own = study->own;

    (void)job;
    return fmax(eh_card_powers_widest(&own->powers), eh_varied_widest(&own->varied));
}

static bool play(eh_study *study, eh_error *error)
{
    return eh_study_play_all(study, widest, error);
}

static void conclude(eh_study *study)
{
    const eh_cards_options *options = study->plan->options;
    study_state *own = study->own;
    eh_cards_result *result = study->result->own;

    eh_varied_conclude(study, &own->varied, &result->varied);
    result->cards = eh_card_verdicts_of(study->pool, &own->powers);
    if (own->pairs.count)
        result->pairs = eh_pair_verdicts_of(study->pool, &own->powers, own->pairs);
    result->removal = options->remove ? &own->removals : NULL;
}

const eh_study_kind eh_cards_study = {
    .command = &eh_cards_command,
    .prepare = prepare,
    .play = play,
    .conclude = conclude,
    .addition = &eh_cards_addition,
    .reporter = &eh_cards_reporter,
};
