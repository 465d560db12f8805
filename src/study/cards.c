/* The power of each card, of pairs of cards, and the game without each. */
#include "catalog/dud.h"
#include "study/card_pairs.h"
#include "study/variants.h"

#include <math.h>

typedef struct {
    eh_varied varied;
    eh_card_trial trial;
    eh_card_pairs pairs;
    eh_changes refusals; /* each card that the game cannot do without, and why */
} study;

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

static void add_removals(eh_inquiry *inquiry, study *own, const eh_cell *baseline)
{
    eh_pool *pool = inquiry->pool;
    eh_recipe recipe = inquiry->recipe;

    recipe.wanted = (eh_strings){0};
    EH_EACH (tried, own->trial.cards) {
        if (baseline->shape.fixed_deck && baseline->shape.blank[tried->card])
            continue;

        eh_variant removal = removal_of(pool, baseline, tried->card);
        eh_error refusal = {0};
        const eh_cell *cell = eh_variant_cell(inquiry->plan, &removal, recipe, &refusal);

        if (cell)
            eh_varied_add(pool, &own->varied, cell, removal.changes);
        else
            EH_PUSH(pool, own->refusals,
                    (eh_change){baseline->deck.names[tried->card],
                                eh_format(pool, "%s", refusal.message), ""});
    }
}

static bool prepare(eh_inquiry *inquiry, eh_error *error)
{
    eh_pool *pool = inquiry->pool;
    eh_plan *plan = inquiry->plan;
    study *own = inquiry->own = EH_NEW(pool, study, 1);

    eh_varied_depart(inquiry);

    const eh_cell *baseline = eh_card_trial_cell(pool, inquiry->recipe, plan->only, error);

    if (!baseline)
        return false;
    if (plan->remove && (plan->sweep.count || plan->variants.count))
        return EH_REFUSE(error, "remove does not go with a sweep or a variant; run them apart");
    EH_EACH (power, baseline->powers)
        if (!power->total)
            EH_PUSH(pool, inquiry->recipe.wanted,
                    eh_power_name(pool, baseline->deck.names[power->card], false));
    if (!eh_varied_open(inquiry, baseline, &own->varied, error))
        return false;
    own->trial = eh_card_trial_open(pool, own->varied.job, own->varied.baseline);
    if (!own->trial.cards.count)
        return EH_REFUSE(error, "the deck is empty; give a card some copies");
    if (plan->remove)
        add_removals(inquiry, own, baseline);
    return !plan->pairs || eh_card_pairs_open(pool, &own->trial, &own->pairs, error) ||
           EH_AT(error, "%s", plan->folder ? "pairs" : "--pairs");
}

static double widest(eh_inquiry *inquiry, const eh_job *job)
{
    const study *own = inquiry->own;

    (void)job;
    return fmax(eh_card_trial_widest(&own->trial), eh_varied_widest(&own->varied));
}

static bool play(eh_inquiry *inquiry, eh_error *error)
{
    return eh_inquiry_play_all(inquiry, widest, error);
}

static void conclude(eh_inquiry *inquiry)
{
    study *own = inquiry->own;
    json_t *refused = json_object();

    eh_varied_conclude(inquiry, &own->varied);
    eh_put(inquiry->result, "cards", eh_card_trial_json(inquiry->pool, &own->trial));
    if (own->pairs.count)
        eh_put(inquiry->result, "pairs",
               eh_card_pairs_json(inquiry->pool, &own->trial, own->pairs));
    EH_EACH (refusal, own->refusals)
        eh_put(refused, refusal->key, eh_json_text(refusal->value));
    if (inquiry->plan->remove)
        eh_put(inquiry->result, "removal",
               json_pack("{sb sO}", "blanks", own->varied.job->cells.at[0]->shape.fixed_deck,
                         "refused", refused));
    json_decref(refused);
}

const eh_study eh_cards_study = {
    .name = "cards", .prepare = prepare, .play = play, .conclude = conclude};
