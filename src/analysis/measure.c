#include "analysis/measure.h"

#include "analysis/roles.h"
#include "catalog/dud.h"
#include "core/words.h"
#include "engine/role_rotation.h"

static void ask_run(eh_pool *pool, eh_job *job, int cell, int first, int count)
{
    eh_term terms[EH_MAX_SIDES];

    for (int i = 0; i < count; i++)
        terms[i] = (eh_term){cell, first + i};
    eh_ask_pairs(pool, job, terms, count);
}

/* The position of a companion of the cell at `index`, or the job's end if it is not there yet. */
static int companion_at(const eh_job *job, int index, const eh_cell *companion)
{
    while (companion && index < job->cells.count && job->cells.at[index] != companion)
        index++;
    return index;
}

static eh_term first_agent(const eh_job *job, int index, const eh_cell *companion)
{
    int at = companion_at(job, index, companion);

    return (eh_term){at, job->cells.at[at]->figures.agent_shares};
}

static void add_companion(eh_pool *pool, eh_job *job, int index, const eh_cell *companion)
{
    if (companion_at(job, index, companion) == job->cells.count)
        EH_PUSH(pool, job->cells, companion);
}

int eh_job_add(eh_pool *pool, eh_job *job, const eh_cell *cell)
{
    const eh_figures *at = &cell->figures;
    int index = job->cells.count;

    EH_PUSH(pool, job->cells, cell);
    ask_run(pool, job, index, at->seat_shares, cell->players);
    ask_run(pool, job, index, at->agent_shares, cell->players);
    ask_run(pool, job, index, at->sides, cell->game->side_count);
    eh_ask_roles(pool, job, index);
    for (int card = 0; card < cell->deck.count; card++)
        eh_ask_pairs(pool, job, (eh_term[]){{index, at->values + card}, {index, at->uses + card}},
                     2);
    EH_EACH (power, cell->powers) {
        add_companion(pool, job, index, power->whole);
        add_companion(pool, job, index, power->dud);
        eh_ask_pairs(
            pool, job,
            (eh_term[]){first_agent(job, index, power->whole), first_agent(job, index, power->dud)},
            2);
    }
    return index;
}

eh_measures eh_measures_of(eh_pool *pool, const eh_job *job, int index)
{
    return eh_measures_in(pool, pool, job, index);
}

eh_measures eh_measures_in(eh_pool *list, eh_pool *pool, const eh_job *job, int index)
{
    const eh_cell *cell = job->cells.at[index];
    const eh_figures *at = &cell->figures;
    static const char *const labels[] = {"Power", "Total power", "Worth"};
    eh_measures all = {0};

    EH_RESERVE(list, all, at->named + cell->powers.count);
    for (int column = 0; column < at->named; column++) {
        const eh_figure *figure = &at->list.at[column];

        if (eh_column_is_idle(cell, column))
            continue;

        EH_PUSH(list, all,
                (eh_measure){figure->id, figure->label, figure->share, 1, {{index, column}}});
    }
    EH_EACH (power, cell->powers) {
        const char *card = cell->deck.names[power->card];

        EH_PUSH(list, all,
                (eh_measure){
                    eh_figure_spelt(pool, EH_FIGURE(power->kind, .subject = card)),
                    eh_format(pool, "%s of %s", labels[power->kind - EH_CARD_POWER], card),
                    true,
                    2,
                    {first_agent(job, index, power->whole), first_agent(job, index, power->dud)}});
    }
    return all;
}

const eh_measure *eh_find_measure(eh_pool *pool, const eh_job *job, int index, const char *name,
                                  eh_error *error)
{
    const eh_deck *deck = &job->cells.at[index]->deck;
    eh_measures all = eh_measures_of(pool, job, index);
    int found = eh_find(EH_NAMES(all.at, all.count), name);
    eh_strings names = {0};

    if (found >= 0 || !error)
        return found >= 0 ? &all.at[found] : NULL;
    EH_EACH (measure, all)
        if (measure->term_count == 1)
            EH_PUSH(pool, names, measure->id.name);
    for (int card = 0; card < deck->count; card++)
        for (eh_figure_kind kind = EH_CARD_POWER; kind <= EH_CARD_WORTH; kind++)
            EH_PUSH(pool, names,
                    eh_figure_spelt(pool, EH_FIGURE(kind, .subject = deck->names[card])).name);
    if (eh_look_up(EH_NAMES(names.at, names.count), name, "figure", error) >= 0)
        eh_error_set(error, EH_BAD_INPUT, "this study does not measure %s; use run or cards", name);
    return NULL;
}

eh_estimate eh_measure_estimate(const eh_job *job, const eh_measure *measure)
{
    return measure->term_count == 1
               ? eh_term_estimate(job, measure->terms[0])
               : eh_term_difference(job, measure->terms[0], measure->terms[1]).difference;
}

bool eh_mostly_unfinished(const eh_job *job, int index)
{
    eh_term unfinished = {index, job->cells.at[index]->figures.unfinished};

    return eh_term_estimate(job, unfinished).mean > EH_MOST_UNFINISHED;
}

bool eh_needs_winners(eh_figure_id figure)
{
    return eh_is_win_share(figure) || eh_is_ending(figure) ||
           (figure.kind >= EH_CARD_POWER && figure.kind <= EH_CARD_WORTH);
}

bool eh_measure_withheld(const eh_job *job, const eh_measure *measure)
{
    for (int i = 0; i < measure->term_count; i++)
        if (eh_needs_winners(measure->id) && eh_mostly_unfinished(job, measure->terms[i].cell))
            return true;
    return false;
}

void eh_ask_difference(eh_pool *pool, eh_job *job, const eh_measure *x, const eh_measure *y)
{
    eh_ask_pairs(pool, job, (eh_term[]){x->terms[0], y->terms[0], x->terms[1], y->terms[1]},
                 2 * x->term_count);
}

eh_test eh_measure_difference(const eh_job *job, const eh_measure *x, const eh_measure *y)
{
    if (x->term_count == 1)
        return eh_term_difference(job, x->terms[0], y->terms[0]);

    eh_term terms[] = {x->terms[0], x->terms[1], y->terms[0], y->terms[1]};

    return eh_test_of_sum(job, (eh_sum){terms, (double[]){1, -1, -1, 1}, 4},
                          eh_measure_estimate(job, x).mean - eh_measure_estimate(job, y).mean,
                          job->totals.games, 2);
}
