#include "studies/cards/pairs.h"

#include "catalog/dud.h"
#include "plan/variant.h"

#include <math.h>
#include <stdlib.h>

enum { NEITHER, FIRST, SECOND, BOTH, TERMS };

/* The log-odds of a share with fewer wins or losses than this is too far from normal to test. */
enum { FEWEST_WINS = 20 };

/* What one point of win share is worth in an even game. */
static const double margin = 0.04;

struct eh_card_pair {
    int cards[2];
    eh_term terms[TERMS]; /* the player's win share, by which of the two are duds */
    eh_test test;
};

bool eh_card_pairs_open(eh_pool *pool, const eh_card_powers *powers, eh_card_pairs *pairs,
                        eh_error *error)
{
    eh_job *job = powers->job;
    const bool *blank = job->cells.at[powers->index]->shape.blanks;
    int count = powers->cards.count * (powers->cards.count - 1) / 2;

    if (count > EH_MAX_CELLS)
        return EH_REFUSE(error, "that makes %d pairs, and the limit is %d; name some with --only",
                         count, EH_MAX_CELLS);
    EH_EACH (first, powers->cards) {
        EH_EACH (second, powers->cards) {
            if (second <= first || blank[first->card] || blank[second->card])
                continue;

            eh_term one = first->total->terms[1];
            const eh_cell *both = eh_cell_with_dud(pool, job->cells.at[one.cell], second->card);
            struct eh_card_pair pair = {.cards = {first->card, second->card},
                                        .terms = {first->total->terms[0],
                                                  one,
                                                  second->total->terms[1],
                                                  {job->cells.count, one.column}}};

            EH_PUSH(pool, job->cells, both);
            eh_ask_pairs(pool, job, pair.terms, TERMS);
            EH_PUSH(pool, *pairs, pair);
        }
    }
    return pairs->count || EH_REFUSE(error, "a pair needs two cards that are not blank; name more");
}

/* By the delta method. Half a win and half a loss keep the odds finite. */
static eh_test excess_of(const eh_job *job, const eh_term *terms)
{
    static const double signs[TERMS] = {[NEITHER] = -1, [FIRST] = 1, [SECOND] = 1, [BOTH] = -1};
    double games = (double)job->totals.games;
    double odds[TERMS];
    double weights[TERMS];
    double fewest = games;

    for (int i = 0; i < TERMS; i++) {
        double wins = eh_term_estimate(job, terms[i]).mean * games;
        double share = (wins + 0.5) / (games + 1);

        odds[i] = log(share / (1 - share));
        weights[i] = signs[i] / (share * (1 - share));
        fewest = fmin(fewest, fmin(wins, games - wins));
    }

    /* In this order, a card that changes no game gives exactly 0. */
    double excess = (odds[FIRST] - odds[BOTH]) - (odds[NEITHER] - odds[SECOND]);
    eh_test test = eh_test_of_means(
        excess, fewest >= FEWEST_WINS ? eh_contrast_se(job, terms, weights, TERMS) : (double)NAN,
        job->totals.games);

    test = eh_test_across_runs(job, (eh_sum){terms, weights, TERMS}, test);
    test.difference.rough = fewest < EH_ROUGH_BELOW;
    test.margin = margin;
    return test;
}

static int by_interest(const void *first, const void *second)
{
    const struct eh_card_pair *a = first;
    const struct eh_card_pair *b = second;
    double gap = fabs(a->test.difference.mean) - fabs(b->test.difference.mean);

    if (eh_has_moved(&a->test) != eh_has_moved(&b->test))
        return eh_has_moved(&b->test) - eh_has_moved(&a->test);
    return gap > 0 ? -1 : gap < 0 ? 1 : a->terms[BOTH].cell - b->terms[BOTH].cell;
}

eh_pair_verdicts eh_pair_verdicts_of(eh_pool *pool, const eh_card_powers *powers,
                                     eh_card_pairs pairs)
{
    const eh_job *job = powers->job;
    const char *const *names = job->cells.at[powers->index]->deck.names;
    eh_test **family = EH_NEW(pool, eh_test *, pairs.count);
    eh_pair_verdicts list = {0};

    for (int i = 0; i < pairs.count; i++) {
        pairs.at[i].test = excess_of(job, pairs.at[i].terms);
        family[i] = &pairs.at[i].test;
    }
    eh_judge(family, pairs.count);
    EH_EACH (pair, pairs)
        for (int i = 0; i < TERMS; i++)
            if (eh_mostly_unfinished(job, pair->terms[i].cell))
                pair->test.verdict = EH_WITHHELD;
    qsort(pairs.at, (size_t)pairs.count, sizeof *pairs.at, by_interest);
    EH_EACH (pair, pairs) {
        eh_test both = eh_term_difference(job, pair->terms[NEITHER], pair->terms[BOTH]);
        eh_pair_verdict verdict = {.total_power = both.difference, .test = pair->test};

        for (int i = 0; i < 2; i++)
            EH_PUSH(pool, verdict.cards, names[pair->cards[i]]);
        if (eh_has_moved(&pair->test))
            verdict.kind = pair->test.verdict == EH_LOWER ? EH_PAIR_SYNERGY : EH_PAIR_OVERLAP;
        EH_PUSH(pool, list, verdict);
    }
    return list;
}
