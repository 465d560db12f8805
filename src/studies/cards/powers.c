#include "studies/cards/powers.h"

#include "catalog/dud.h"
#include "core/words.h"
#include "engine/watch.h"
#include "stats/distribution.h"

#include <math.h>
#include <stdlib.h>

/* As parts of the ceiling: the win share that the player has to lose. */
static const double dominant_above = 0.2;
static const double near_ceiling_above = 0.75;

typedef struct {
    const eh_tried_card *tried;
    eh_test power, total;
    EH_LIST(eh_test) effects; /* the card's, on each figure of side_columns */
} verdicts;

typedef EH_LIST(int) columns;

/* What a card may move besides who wins. The length comes first. */
static columns side_columns(eh_pool *pool, const eh_figures *at)
{
    columns list = {0};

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
            !eh_cell_add_power(pool, cell,
                               eh_power_figure(pool, cell->deck.names[i / 2], i % 2).name, error))
            return NULL;
    return cell;
}

static eh_term sight_of(const eh_card_powers *powers, int card, eh_sight sight)
{
    return (eh_term){powers->index,
                     eh_sight_column(&powers->job->cells.at[powers->index]->figures, card, sight)};
}

eh_card_powers eh_card_powers_open(eh_pool *pool, eh_job *job, int index)
{
    const eh_cell *cell = job->cells.at[index];
    eh_card_powers powers = {.job = job, .index = index};
    eh_measures all = eh_measures_of(pool, job, index);
    columns sides = side_columns(pool, &cell->figures);

    for (int card = 0; card < cell->deck.count; card++) {
        int power = eh_find(EH_NAMES(all.at, all.count),
                            eh_power_figure(pool, cell->deck.names[card], false).name);
        int total = eh_find(EH_NAMES(all.at, all.count),
                            eh_power_figure(pool, cell->deck.names[card], true).name);

        if (power < 0 || total < 0)
            continue;
        EH_PUSH(pool, powers.cards, (eh_tried_card){card, &all.at[power], &all.at[total]});
        EH_EACH (column, sides)
            eh_ask_pairs(pool, job,
                         (eh_term[]){{index, *column}, {all.at[total].terms[1].cell, *column}}, 2);

        eh_term ratios[] = {
            sight_of(&powers, card, EH_SIGHT_FAILURES),   {index, cell->figures.uses + card},
            sight_of(&powers, card, EH_SIGHT_USER_WINS),  sight_of(&powers, card, EH_SIGHT_USERS),
            sight_of(&powers, card, EH_SIGHT_OTHER_WINS), sight_of(&powers, card, EH_SIGHT_OTHERS)};

        for (int i = 0; i < EH_COUNT(ratios); i += 2)
            eh_ask_pairs(pool, job, ratios + i, 2);
    }
    return powers;
}

double eh_card_powers_widest(const eh_card_powers *powers)
{
    double widest = 0;

    EH_EACH (each, powers->cards)
        widest = fmax(widest, fmax(eh_half_width(eh_measure_estimate(powers->job, each->power)),
                                   eh_half_width(eh_measure_estimate(powers->job, each->total))));
    return widest;
}

/* The powers are one family, the total powers another, and all side effects a third. */
static void judge(eh_pool *pool, const eh_card_powers *powers, verdicts *all)
{
    const eh_job *job = powers->job;
    columns sides = side_columns(pool, &job->cells.at[powers->index]->figures);
    EH_LIST(eh_test *) families[3] = {0};

    for (int i = 0; i < powers->cards.count; i++) {
        const eh_tried_card *tried = &powers->cards.at[i];
        verdicts *own = &all[i];

        own->tried = tried;
        own->power = eh_term_difference(job, tried->power->terms[0], tried->power->terms[1]);
        own->total = eh_term_difference(job, tried->total->terms[0], tried->total->terms[1]);
        EH_EACH (column, sides) {
            eh_test lost = eh_term_difference(job, (eh_term){tried->total->terms[1].cell, *column},
                                              (eh_term){powers->index, *column});

            lost.difference = eh_negated(lost.difference);
            EH_PUSH(pool, own->effects, lost);
        }
        EH_PUSH(pool, families[0], &own->power);
        EH_PUSH(pool, families[1], &own->total);
        EH_EACH (effect, own->effects)
            EH_PUSH(pool, families[2], effect);
    }
    for (int i = 0; i < EH_COUNT(families); i++)
        eh_judge(families[i].at, families[i].count);
}

static bool surely_below_zero(const eh_test *test)
{
    return test->p_adjusted < EH_ALPHA && test->difference.mean < 0;
}

static eh_card_flag flag_of(const eh_card_powers *powers, const verdicts *own, double ceiling)
{
    bool still = own->total.verdict == EH_EQUIVALENT && !eh_has_moved(&own->power) &&
                 own->effects.at[0].verdict == EH_EQUIVALENT;

    EH_EACH (effect, own->effects)
        still &= !eh_has_moved(effect);
    if (powers->job->cells.at[powers->index]->shape.blanks[own->tried->card])
        return EH_CARD_BLANK;
    /* Where the player nearly always wins or loses anyway, no card can show any power. */
    if (still && ceiling > 0.02 && ceiling < 0.98)
        return EH_CARD_DEAD;
    if (own->power.verdict == EH_HIGHER && own->power.difference.low > dominant_above * ceiling)
        return EH_CARD_DOMINANT;
    if (surely_below_zero(&own->power) ||
        (surely_below_zero(&own->total) && !(own->power.difference.low > 0)))
        return EH_CARD_HARMFUL;
    return EH_CARD_UNFLAGGED;
}

static eh_estimate rate_of(const eh_job *job, eh_term x, eh_term y)
{
    return eh_as_rate(eh_term_ratio(job, x, y), eh_term_moments(job, y)->nonzero);
}

/* A game that notes no success for any card does not keep track of them. */
static bool notes_success(const eh_card_powers *powers)
{
    const eh_cell *cell = powers->job->cells.at[powers->index];

    for (int card = 0; card < cell->deck.count; card++)
        if (eh_term_moments(powers->job, sight_of(powers, card, EH_SIGHT_FAILURES))->sum !=
            eh_term_moments(powers->job, (eh_term){powers->index, cell->figures.uses + card})->sum)
            return true;
    return false;
}

static void add_use(eh_pool *pool, const eh_card_powers *powers, int card, eh_card_verdict *verdict)
{
    const eh_job *job = powers->job;
    const eh_figures *at = &job->cells.at[powers->index]->figures;
    eh_term uses = {powers->index, at->uses + card};
    eh_estimate *failures = EH_NEW(pool, eh_estimate, 1);

    *failures = rate_of(job, sight_of(powers, card, EH_SIGHT_FAILURES), uses);
    verdict->uses = eh_term_estimate(job, uses);
    verdict->value_per_use = eh_term_ratio(job, (eh_term){powers->index, at->values + card}, uses);
    verdict->achieves_nothing = notes_success(powers) ? failures : NULL;
    verdict->observed.with = rate_of(job, sight_of(powers, card, EH_SIGHT_USER_WINS),
                                     sight_of(powers, card, EH_SIGHT_USERS));
    verdict->observed.without = rate_of(job, sight_of(powers, card, EH_SIGHT_OTHER_WINS),
                                        sight_of(powers, card, EH_SIGHT_OTHERS));
}

/* No card was used and no dud moved a figure: the game never asks whether a card works. */
static bool is_unmeasured(const eh_card_powers *powers, const verdicts *all)
{
    const eh_cell *cell = powers->job->cells.at[powers->index];
    bool sign = !powers->job->totals.games;

    for (int card = 0; card < cell->deck.count; card++)
        sign |= eh_term_moments(powers->job, (eh_term){powers->index, cell->figures.uses + card})
                    ->nonzero > 0;
    for (int i = 0; i < powers->cards.count; i++) {
        sign |= all[i].power.difference.mean != 0 || all[i].total.difference.mean != 0;
        EH_EACH (effect, all[i].effects)
            sign |= fabs(effect->difference.mean) > 0;
    }
    return !sign;
}

static eh_card_verdict verdict_of(eh_pool *pool, const eh_card_powers *powers, const verdicts *own,
                                  bool unmeasured)
{
    const eh_job *job = powers->job;
    const eh_cell *cell = job->cells.at[powers->index];
    int card = own->tried->card;
    double ceiling = eh_term_estimate(job, own->tried->total->terms[0]).mean;
    bool withheld = unmeasured || eh_measure_withheld(job, own->tried->power) ||
                    eh_measure_withheld(job, own->tried->total);
    eh_card_flag flag = unmeasured ? EH_CARD_UNMEASURED
                        : withheld ? EH_CARD_UNFLAGGED
                                   : flag_of(powers, own, ceiling);
    columns sides = side_columns(pool, &cell->figures);
    eh_card_verdict verdict = {.card = cell->deck.names[card],
                               .copies = eh_deck_row(&cell->deck, card)->whole,
                               .power = own->power.difference,
                               .total_power = own->total.difference,
                               .verdict = withheld ? EH_WITHHELD : own->power.verdict,
                               .total_verdict = withheld ? EH_WITHHELD : own->total.verdict,
                               .ceiling = ceiling,
                               .near_ceiling =
                                   own->total.difference.mean > near_ceiling_above * ceiling,
                               .length = own->effects.at[0]};

    if (flag)
        EH_PUSH(pool, verdict.flags, flag);
    add_use(pool, powers, card, &verdict);
    for (int i = 1; i < sides.count; i++)
        if (eh_has_moved(&own->effects.at[i]))
            EH_PUSH(pool, verdict.effects,
                    (eh_card_effect){cell->figures.list.at[sides.at[i]].id, own->effects.at[i]});
    return verdict;
}

static int strongest_first(const void *first, const void *second)
{
    const verdicts *a = first;
    const verdicts *b = second;
    double gap = a->power.difference.mean - b->power.difference.mean;

    return gap > 0 ? -1 : gap < 0 ? 1 : a->tried->card - b->tried->card;
}

eh_card_verdicts eh_card_verdicts_of(eh_pool *pool, const eh_card_powers *powers)
{
    verdicts *all = EH_NEW(pool, verdicts, powers->cards.count);
    eh_card_verdicts list = {0};

    judge(pool, powers, all);

    bool unmeasured = is_unmeasured(powers, all);

    qsort(all, (size_t)powers->cards.count, sizeof *all, strongest_first);
    for (int i = 0; i < powers->cards.count; i++)
        EH_PUSH(pool, list, verdict_of(pool, powers, &all[i], unmeasured));
    return list;
}
