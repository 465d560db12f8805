#include "studies/cards/worth.h"

#include "catalog/dud.h"
#include "engine/counters.h"

enum { RIVALS_MEASURED = 5 };

/* Of the ceiling. The luck of one adaptation alone can come near it. */
static const double least_gain = 0.1;
static const double least_takes = 0.2; /* by each player in a game */

eh_cell *eh_counting_cell(eh_pool *pool, eh_recipe recipe, eh_error *error)
{
    recipe.wanted = (eh_strings){0};
    recipe.watched = recipe.counts_choices = true;
    recipe.followed = false;

    eh_cell *cell = eh_cell_make(pool, &recipe, error);

    for (int card = 0; cell && card < cell->deck.count; card++)
        if (eh_is_chosen(cell, card) || (cell->repertoire->takings[card] && !cell->all_random))
            return cell;
    recipe.counts_choices = false;
    return cell ? eh_cell_make(pool, &recipe, error) : NULL;
}

static bool has(eh_card_list cards, int card)
{
    EH_EACH (each, cards)
        if (*each == card)
            return true;
    return false;
}

static void add_some_rivals(eh_pool *pool, eh_stalls stalls, int card, eh_card_list *cards)
{
    eh_card_list rivals = eh_rivals_of(pool, stalls, card);
    eh_card_list rest = {0};
    int wanted = RIVALS_MEASURED;

    EH_EACH (rival, rivals)
        if (has(*cards, *rival))
            wanted--;
        else
            EH_PUSH(pool, rest, *rival);
    wanted = EH_MIN(wanted, rest.count);
    for (int i = 0; i < wanted; i++)
        EH_PUSH(pool, *cards, rest.at[(2 * i + 1) * rest.count / (2 * wanted)]);
}

bool eh_measure_leading(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, int card,
                        eh_error *error)
{
    return eh_cell_measure(pool, cell, recipe, card,
                           eh_is_chosen(cell, card) ? EH_CARD_WORTH : EH_TOTAL_POWER, error);
}

bool eh_measure_rivals(eh_pool *pool, eh_cell *cell, const eh_recipe *recipe, eh_card_list judged,
                       eh_error *error)
{
    eh_stalls stalls = eh_stalls_of(pool, cell);
    eh_card_list all = {0};

    EH_EACH (card, judged)
        EH_PUSH(pool, all, *card);
    EH_EACH (card, judged)
        add_some_rivals(pool, stalls, *card, &all);
    EH_EACH (card, all)
        if (card - all.at >= judged.count && !eh_measure_leading(pool, cell, recipe, *card, error))
            return false;
    return true;
}

/* The ban of a card that is hardly taken anyway has nothing to teach. */
static bool is_taken(const eh_card_powers *powers, int card)
{
    const eh_cell *cell = powers->job->cells.at[powers->index];

    return !cell->counts_choices ||
           eh_term_estimate(powers->job, (eh_term){powers->index, eh_card_counter_column(
                                                                      cell, card, EH_CARD_TAKES)})
                   .mean > least_takes * cell->players;
}

const eh_tried_card *eh_adopt_better_side(const eh_card_powers *powers, eh_recipe *recipe)
{
    const eh_job *job = powers->job;
    const eh_tried_card *best = NULL;
    double lowest = 0;

    EH_EACH (tried, powers->cards) {
        if (!tried->worth || !job->cells.at[powers->index]->lineup->learns ||
            eh_measure_withheld(job, tried->worth) || !is_taken(powers, tried->card))
            continue;

        eh_estimate worth = eh_measure_estimate(job, tried->worth);
        double ceiling = eh_term_estimate(job, tried->worth->terms[0]).mean;

        if (worth.high < -least_gain * ceiling && worth.mean < lowest) {
            best = tried;
            lowest = worth.mean;
        }
    }
    if (best)
        recipe->adopted = eh_learner_of(job->cells.at[best->worth->terms[1].cell]->lineup);
    return best;
}
