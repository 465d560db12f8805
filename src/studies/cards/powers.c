#include "studies/cards/powers.h"

#include "catalog/dud.h"
#include "core/words.h"

#include <math.h>

eh_side_columns eh_side_columns_of(eh_pool *pool, const eh_figures *at)
{
    eh_side_columns list = {0};

    for (int column = at->turns; column < at->flow; column++)
        if (column < at->uses || column >= at->metrics)
            EH_PUSH(pool, list, column);
    return list;
}

const eh_cell *eh_card_powers_cell(eh_pool *pool, eh_recipe recipe, eh_changes only,
                                   eh_error *error)
{
    recipe.watched = true;

    eh_cell *cell = eh_cell_make(pool, &recipe, error);
    bool wanted[EH_DECK_ROOM] = {false};

    if (!cell)
        return NULL;
    if (!cell->deck.count) {
        eh_error_set(error, EH_BAD_INPUT, "%s has no cards to measure; try audit or run",
                     cell->game->name);
        return NULL;
    }
    EH_EACH (name, only) {
        int card =
            eh_look_up(EH_NAMES(cell->deck.names, cell->deck.count), name->value, "card", error);

        if (card >= 0 && !eh_deck_row(&cell->deck, card)->whole)
            eh_error_set(error, EH_BAD_INPUT, "the deck has no copy of %s; give it one",
                         name->value);
        if (card < 0 || !eh_deck_row(&cell->deck, card)->whole) {
            eh_error_place(error, "%s", name->place);
            return NULL;
        }
        wanted[card] = true;
    }
    for (int i = 0; i < 2 * cell->deck.count; i++)
        if ((only.count ? wanted[i / 2] : eh_deck_row(&cell->deck, i / 2)->whole) &&
            !eh_cell_measure(pool, cell, &recipe, i / 2, i % 2 ? EH_TOTAL_POWER : EH_CARD_POWER,
                             error))
            return NULL;
    return cell;
}

eh_term eh_sight_term(const eh_card_powers *powers, int card, eh_sight sight)
{
    return (eh_term){powers->index,
                     eh_sight_column(&powers->job->cells.at[powers->index]->figures, card, sight)};
}

eh_term eh_counter_term(const eh_card_powers *powers, int card, eh_card_counter counter)
{
    return (eh_term){powers->index,
                     eh_card_counter_column(powers->job->cells.at[powers->index], card, counter)};
}

static const eh_measure *measure_of(eh_measures all, eh_figure_kind kind, const char *card)
{
    EH_EACH (measure, all)
        if (eh_same_figure(measure->id, EH_FIGURE(kind, .subject = card)))
            return measure;
    return NULL;
}

eh_card_powers eh_card_powers_open(eh_pool *pool, eh_job *job, int index)
{
    const eh_cell *cell = job->cells.at[index];
    eh_card_powers powers = {.job = job, .index = index};
    eh_measures all = eh_measures_of(pool, job, index);
    eh_side_columns sides = eh_side_columns_of(pool, &cell->figures);

    for (int card = 0; card < cell->deck.count; card++) {
        const char *name = cell->deck.names[card];
        eh_tried_card tried = {card, measure_of(all, EH_CARD_POWER, name),
                               measure_of(all, EH_TOTAL_POWER, name),
                               measure_of(all, EH_CARD_WORTH, name)};

        if (eh_deck_row(&cell->deck, card)->whole == 1 && !tried.power)
            tried.power = tried.total;
        if (!tried.total && !tried.worth &&
            !((cell->counts_choices || !cell->powers.count) &&
              eh_deck_row(&cell->deck, card)->whole))
            continue;
        EH_PUSH(pool, powers.cards, tried);
        for (int i = 0; tried.total && i < sides.count; i++)
            eh_ask_pairs(
                pool, job,
                (eh_term[]){{index, sides.at[i]}, {tried.total->terms[1].cell, sides.at[i]}}, 2);

        eh_term ratios[] = {eh_sight_term(&powers, card, EH_SIGHT_FAILURES),
                            {index, cell->figures.uses + card},
                            eh_sight_term(&powers, card, EH_SIGHT_USER_WINS),
                            eh_sight_term(&powers, card, EH_SIGHT_USERS),
                            eh_sight_term(&powers, card, EH_SIGHT_OTHER_WINS),
                            eh_sight_term(&powers, card, EH_SIGHT_OTHERS)};

        for (int i = 0; i < EH_COUNT(ratios); i += 2)
            eh_ask_pairs(pool, job, ratios + i, 2);
        if (cell->counts_choices)
            eh_ask_pairs(pool, job,
                         (eh_term[]){eh_counter_term(&powers, card, EH_CARD_OFFERS),
                                     eh_counter_term(&powers, card, EH_CARD_TAKES),
                                     eh_counter_term(&powers, card, EH_CARD_TAKE_TURNS)},
                         3);
    }
    return powers;
}

eh_test eh_power_test(const eh_job *job, const eh_measure *measure)
{
    return measure ? eh_term_difference(job, measure->terms[0], measure->terms[1])
                   : (eh_test){EH_NO_ESTIMATE, (double)NAN, .p_adjusted = (double)NAN};
}

double eh_card_powers_widest(const eh_card_powers *powers)
{
    double widest = 0;

    EH_EACH (each, powers->cards) {
        const eh_measure *const all[] = {each->power, each->total, each->worth};

        for (int i = 0; i < EH_COUNT(all); i++)
            if (all[i])
                widest = fmax(widest, eh_half_width(eh_power_test(powers->job, all[i]).difference));
    }
    return widest;
}
