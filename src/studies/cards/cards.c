/* The power and worth of each card, the power of pairs of cards, and the game without each. */
#include "catalog/dud.h"
#include "core/words.h"
#include "engine/repertoire.h"
#include "studies/cards/command.h"
#include "studies/cards/pairs.h"
#include "studies/cards/report.h"
#include "studies/cards/worth.h"
#include "studies/compare/variants.h"

#include <math.h>

enum { MOST_ADOPTIONS = 2, MANY_CARDS = 300 };

typedef struct {
    eh_varied varied;
    eh_card_powers powers;
    eh_recipe recipe;        /* of the cells that count choices */
    eh_card_sources sources; /* those powers, and then these cells */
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
    recipe.like = baseline;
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
                               eh_text_scalar(eh_copy(pool, refusal.message))});
    }
}

/* Of a dealt card, worth adds to power only by its price, which a random player does not weigh. */
static bool wants_worth(const eh_cell *cell, int card)
{
    return eh_is_chosen(cell, card) ||
           (cell->counts_choices && cell->repertoire->takings[card] && !cell->all_random &&
            eh_can_be_barred(cell->lineup) && !isnan(eh_price_of(&cell->deck, card)));
}

/* A job for takes, for worth and for the rivals of the cards of --only, if any is needed. */
static bool add_counting_job(eh_study *study, study_state *own, const eh_tried_card *adopted,
                             eh_error *error)
{
    eh_pool *pool = study->pool;
    const eh_cards_options *options = study->plan->options;
    eh_cell *cell = eh_counting_cell(pool, own->recipe, error);
    eh_card_list cards = {0};

    if (!cell)
        return false;
    cell->companion = true;
    own->recipe.repertoire = cell->repertoire;
    EH_EACH (tried, own->powers.cards) {
        EH_PUSH(pool, cards, tried->card);
        if (wants_worth(cell, tried->card) &&
            !eh_cell_measure(pool, cell, &own->recipe, tried->card, EH_CARD_WORTH, error))
            return false;
    }
    if (options->only.count && !eh_measure_rivals(pool, cell, &own->recipe, cards, error))
        return false;
    if (cell->counts_choices || cell->powers.count) {
        eh_job *job = eh_study_job(study);
        eh_card_powers made = eh_card_powers_open(pool, job, eh_job_add(pool, job, cell));

        made.adopted = adopted;
        EH_PUSH(pool, own->sources, made);
    }
    return true;
}

static bool prepare(eh_study *study, eh_error *error)
{
    eh_pool *pool = study->pool;
    eh_plan *plan = study->plan;
    const eh_cards_options *options = plan->options;
    study_state *own = study->own = EH_NEW(pool, study_state, 1);

    own->recipe = study->recipe;
    own->recipe.name = "counted";
    eh_varied_depart(study, options->remove);

    const eh_cell *baseline = eh_card_powers_cell(pool, study->recipe, options->only, error);

    if (!baseline)
        return false;
    if (options->remove && (plan->sweep.count || plan->variants.count))
        return EH_REFUSE(error, "remove does not go with a sweep or a variant; run them apart");
    EH_EACH (power, baseline->powers)
        if (power->kind == EH_CARD_POWER)
            EH_PUSH(pool, study->recipe.wanted,
                    eh_power_figure(pool, baseline->deck.names[power->card], false).name);
    if (!eh_varied_open(study, baseline, &own->varied, error))
        return false;
    own->powers = eh_card_powers_open(pool, own->varied.job, own->varied.baseline);
    if (!own->powers.cards.count)
        return EH_REFUSE(error, "the deck is empty; give a card some copies");
    if (own->powers.cards.count > MANY_CARDS)
        EH_PUSH(pool, plan->notes,
                eh_format(pool,
                          "Measuring all %s takes long, and much memory. `audit` picks the "
                          "likeliest, and --only takes those that you name.",
                          eh_counted(pool, own->powers.cards.count, "card")));
    if (options->remove)
        add_removals(study, own, baseline);
    if (options->pairs && !eh_card_pairs_open(pool, &own->powers, &own->pairs, error))
        return EH_AT(error, "%s", plan->folder ? "pairs" : "--pairs");
    EH_PUSH(pool, own->sources, own->powers);
    if (!add_counting_job(study, own, NULL, error))
        return false;
    study->added_jobs = study->jobs.count - 1;
    return true;
}

static double widest(eh_study *study, const eh_job *job)
{
    const study_state *own = study->own;

    return job == own->varied.job
               ? fmax(eh_card_powers_widest(&own->powers), eh_varied_widest(&own->varied))
               : eh_card_powers_widest(&own->sources.at[1]);
}

/* Only the whole of the games can tell what to adopt, so shards leave that to their merge. */
static bool play(eh_study *study, eh_error *error)
{
    study_state *own = study->own;

    if (!eh_study_play_all(study, widest, error))
        return false;
    study->runner.recorder = NULL;
    for (int round = 0; round < MOST_ADOPTIONS && study->jobs.count > 1 && !study->interrupted &&
                        !study->plan->shard.count;
         round++) {
        const eh_card_powers *last = &own->sources.at[own->sources.count - 1];
        const eh_tried_card *adopted = eh_adopt_better_side(last, &own->recipe);
        uint64_t games = last->job->totals.games;

        if (!adopted)
            break;
        if (!add_counting_job(study, own, adopted, error))
            return false;
        study->jobs.at[study->jobs.count - 1]->goal = games;
        if (!eh_study_play(study, study->jobs.at, study->jobs.count, error))
            return false;
        own->sources.count -= study->interrupted;
    }
    return true;
}

/* Of the cards that were asked for. Their worths join the baseline's figures. */
static eh_card_verdicts verdicts_of(eh_study *study, const study_state *own)
{
    eh_pool *pool = study->pool;
    eh_result *result = study->result;
    eh_card_verdicts all = eh_card_verdicts_from(pool, own->sources);
    eh_card_verdicts asked = {0};

    EH_EACH (card, all) {
        eh_figure_id worth = eh_figure_spelt(pool, EH_FIGURE(EH_CARD_WORTH, .subject = card->card));

        if (eh_find_figure(result->cells.at->figures,
                           EH_FIGURE(EH_TOTAL_POWER, .subject = card->card)) < 0)
            continue;
        EH_PUSH(pool, asked, *card);
        if (!card->worth || eh_find_figure(result->cells.at->figures, worth) >= 0)
            continue;
        EH_PUSH(pool, result->cells.at->figures, (eh_figure_estimate){worth, *card->worth});
        EH_PUSH(pool, result->legend,
                (eh_legend_entry){worth, eh_format(pool, "Worth of %s", card->card), true});
    }
    return asked;
}

static void conclude(eh_study *study)
{
    const eh_cards_options *options = study->plan->options;
    study_state *own = study->own;
    eh_cards_result *result = study->result->own;

    eh_varied_conclude(study, &own->varied, &result->varied);
    result->cards = verdicts_of(study, own);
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
