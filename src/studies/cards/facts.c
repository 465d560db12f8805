#include "studies/cards/facts.h"

#include <math.h>

/* Of the ceiling: the win share that the player has to lose. */
static const double near_ceiling_above = 0.75;

/* Uses fall if they do so by this part, and by so many standard errors. */
static const double least_fall = 0.1;
static const double sure_fall = 4;

typedef struct {
    eh_test power, total;
    EH_LIST(eh_test) effects; /* the card's, on each figure of side_columns */
} card_tests;

/* The powers are one family, the total powers another, and all side effects a third. */
static card_tests *judge(eh_pool *pool, const eh_card_powers *powers)
{
    const eh_job *job = powers->job;
    eh_side_columns sides = eh_side_columns_of(pool, &job->cells.at[powers->index]->figures);
    card_tests *all = EH_NEW(pool, card_tests, powers->cards.count);
    EH_LIST(eh_test *) families[3] = {0};

    for (int i = 0; i < powers->cards.count; i++) {
        const eh_tried_card *tried = &powers->cards.at[i];
        card_tests *own = &all[i];

        if (!tried->total)
            continue;
        own->power = eh_power_test(job, tried->power);
        own->total = eh_power_test(job, tried->total);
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
    return all;
}

static eh_estimate rate_of(const eh_job *job, eh_term x, eh_term y)
{
    return eh_as_rate(eh_term_ratio(job, x, y), eh_term_moments(job, y)->nonzero);
}

static const eh_estimate *kept(eh_pool *pool, eh_estimate estimate)
{
    eh_estimate *copy = EH_NEW(pool, eh_estimate, 1);

    *copy = estimate;
    return copy;
}

static void add_use(eh_pool *pool, const eh_card_powers *powers, int card, eh_card_facts *facts)
{
    const eh_job *job = powers->job;
    const eh_cell *cell = job->cells.at[powers->index];
    const eh_figures *at = &cell->figures;
    eh_term uses = {powers->index, at->uses + card};
    eh_term failures = eh_sight_term(powers, card, EH_SIGHT_FAILURES);
    eh_term users = eh_sight_term(powers, card, EH_SIGHT_USERS);
    eh_card_verdict *verdict = &facts->verdict;
    /* If no use ever counted as a success, the game may just not keep track of this card's. */
    bool tracked = eh_term_moments(job, failures)->sum != eh_term_moments(job, uses)->sum ||
                   cell->shape.blanks[card];

    facts->games = job->totals.games;
    facts->reach = eh_term_estimate(job, users).mean / cell->players;
    verdict->uses = eh_term_estimate(job, uses);
    verdict->value_per_use = eh_term_ratio(job, (eh_term){powers->index, at->values + card}, uses);
    verdict->achieves_nothing = tracked ? kept(pool, rate_of(job, failures, uses)) : NULL;
    verdict->observed.with = rate_of(job, eh_sight_term(powers, card, EH_SIGHT_USER_WINS), users);
    verdict->observed.without = rate_of(job, eh_sight_term(powers, card, EH_SIGHT_OTHER_WINS),
                                        eh_sight_term(powers, card, EH_SIGHT_OTHERS));
    verdict->ceiling = eh_term_estimate(job, (eh_term){powers->index, at->agent_shares}).mean;
}

static void add_takes(eh_pool *pool, const eh_card_powers *powers, int card,
                      eh_card_verdict *verdict)
{
    const eh_job *job = powers->job;
    eh_term offers = eh_counter_term(powers, card, EH_CARD_OFFERS);
    eh_term takes = eh_counter_term(powers, card, EH_CARD_TAKES);
    eh_card_takes *taken = EH_NEW(pool, eh_card_takes, 1);

    *taken = (eh_card_takes){
        eh_term_estimate(job, offers), eh_term_estimate(job, takes), rate_of(job, takes, offers),
        eh_term_ratio(job, eh_counter_term(powers, card, EH_CARD_TAKE_TURNS), takes)};
    verdict->taken = taken->offers.mean > 0 ? taken : NULL;
}

/* If the card is surely used less in the measure's second cell: the card that gains most there. */
static const char *stand_in_for(const eh_card_powers *powers, int card, const eh_measure *measure,
                                bool *fell)
{
    const eh_job *job = powers->job;
    const eh_cell *cell = job->cells.at[powers->index];
    const char *best = NULL;
    double most = 0;
    double fall = 0;
    double rises = 0;

    for (int other = 0; other < cell->deck.count; other++) {
        int column = cell->figures.uses + other;
        eh_estimate before = eh_term_estimate(job, (eh_term){powers->index, column});
        eh_estimate after = eh_term_estimate(job, (eh_term){measure->terms[1].cell, column});
        double rise = after.mean - before.mean;

        if (other == card) {
            fall = -rise;
            *fell = fall > fmax(least_fall * before.mean, sure_fall * hypot(before.se, after.se));
        } else if (rise > most) {
            most = rise;
            best = cell->deck.names[other];
        }
        rises += other == card ? 0 : rise;
    }
    return *fell && rises > fall / 2 ? best : NULL;
}

static void add_powers(eh_pool *pool, const eh_card_powers *powers, const eh_tried_card *tried,
                       const card_tests *own, eh_card_facts *facts)
{
    const eh_figures *at = &powers->job->cells.at[powers->index]->figures;
    eh_side_columns sides = eh_side_columns_of(pool, at);
    eh_card_verdict *verdict = &facts->verdict;

    facts->power = tried->power ? own->power : facts->power;
    facts->total = own->total;
    facts->withheld = eh_measure_withheld(powers->job, tried->total) ||
                      (tried->power && eh_measure_withheld(powers->job, tried->power));
    facts->quiet = own->effects.at[0].verdict == EH_EQUIVALENT;
    facts->stirs = fabs(own->power.difference.mean) > 0 || fabs(own->total.difference.mean) > 0;
    facts->stand_in = stand_in_for(powers, tried->card, tried->total, &facts->avoided);
    verdict->length = own->effects.at[0];
    verdict->effects.count = 0;
    verdict->near_ceiling = own->total.difference.mean > near_ceiling_above * verdict->ceiling;
    for (int i = 0; i < sides.count; i++) {
        facts->quiet &= !eh_has_moved(&own->effects.at[i]);
        facts->stirs |= fabs(own->effects.at[i].difference.mean) > 0;
        if (i && eh_has_moved(&own->effects.at[i]))
            EH_PUSH(pool, verdict->effects,
                    (eh_card_effect){at->list.at[sides.at[i]].id, own->effects.at[i]});
    }
}

static void add_worth(eh_pool *pool, const eh_card_powers *powers, const eh_tried_card *tried,
                      eh_card_facts *facts)
{
    eh_term uses = {tried->worth->terms[1].cell,
                    powers->job->cells.at[powers->index]->figures.uses + tried->card};
    bool fell = false;
    const char *stand_in = stand_in_for(powers, tried->card, tried->worth, &fell);

    facts->uses_if_barred = eh_term_estimate(powers->job, uses).mean;
    facts->stand_in = stand_in ? stand_in : facts->stand_in;
    facts->withheld |= eh_measure_withheld(powers->job, tried->worth);
    facts->verdict.worth = kept(pool, eh_power_test(powers->job, tried->worth).difference);
}

void eh_gather_card_facts(eh_pool *pool, const eh_card_powers *powers, eh_card_facts *facts)
{
    const eh_job *job = powers->job;
    const eh_deck *deck = &job->cells.at[powers->index]->deck;
    const card_tests *tests = judge(pool, powers);
    eh_test none = eh_power_test(job, NULL);

    for (int i = 0; i < powers->cards.count; i++) {
        const eh_tried_card *tried = &powers->cards.at[i];
        eh_card_facts *own = &facts[tried->card];
        bool first = !own->verdict.card;

        if (first)
            *own = (eh_card_facts){.verdict = {.card = deck->names[tried->card],
                                               .copies = eh_deck_row(deck, tried->card)->whole,
                                               .length = none,
                                               .row = tried->card},
                                   .power = none,
                                   .total = none,
                                   .withheld = eh_mostly_unfinished(job, powers->index)};
        bool better = first || powers->adopted || job->totals.games >= own->games;

        if (better)
            add_use(pool, powers, tried->card, own);
        if ((better || !own->verdict.taken) && job->cells.at[powers->index]->counts_choices)
            add_takes(pool, powers, tried->card, &own->verdict);
        if (tried->total)
            add_powers(pool, powers, tried, &tests[i], own);
        if (tried->worth)
            add_worth(pool, powers, tried, own);
    }
}
