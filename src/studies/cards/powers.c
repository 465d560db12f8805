#include "studies/cards/powers.h"

#include "catalog/dud.h"
#include "core/words.h"
#include "engine/counters.h"
#include "engine/watch.h"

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
            !eh_cell_measure(pool, cell, &recipe, i / 2, i % 2 ? EH_TOTAL_POWER : EH_CARD_POWER,
                             error))
            return NULL;
    return cell;
}

static eh_term sight_of(const eh_card_powers *powers, int card, eh_sight sight)
{
    return (eh_term){powers->index,
                     eh_sight_column(&powers->job->cells.at[powers->index]->figures, card, sight)};
}

static eh_term counter_of(const eh_card_powers *powers, int card, eh_card_counter counter)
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
    columns sides = side_columns(pool, &cell->figures);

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

        eh_term ratios[] = {
            sight_of(&powers, card, EH_SIGHT_FAILURES),   {index, cell->figures.uses + card},
            sight_of(&powers, card, EH_SIGHT_USER_WINS),  sight_of(&powers, card, EH_SIGHT_USERS),
            sight_of(&powers, card, EH_SIGHT_OTHER_WINS), sight_of(&powers, card, EH_SIGHT_OTHERS)};

        for (int i = 0; i < EH_COUNT(ratios); i += 2)
            eh_ask_pairs(pool, job, ratios + i, 2);
        if (cell->counts_choices)
            eh_ask_pairs(pool, job,
                         (eh_term[]){counter_of(&powers, card, EH_CARD_OFFERS),
                                     counter_of(&powers, card, EH_CARD_TAKES),
                                     counter_of(&powers, card, EH_CARD_TAKE_TURNS)},
                         3);
    }
    return powers;
}

static eh_test test_of(const eh_job *job, const eh_measure *measure)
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
                widest = fmax(widest, eh_half_width(test_of(powers->job, all[i]).difference));
    }
    return widest;
}

/* The powers are one family, the total powers another, and all side effects a third. */
static card_tests *judge(eh_pool *pool, const eh_card_powers *powers)
{
    const eh_job *job = powers->job;
    columns sides = side_columns(pool, &job->cells.at[powers->index]->figures);
    card_tests *all = EH_NEW(pool, card_tests, powers->cards.count);
    EH_LIST(eh_test *) families[3] = {0};

    for (int i = 0; i < powers->cards.count; i++) {
        const eh_tried_card *tried = &powers->cards.at[i];
        card_tests *own = &all[i];

        if (!tried->total)
            continue;
        own->power = test_of(job, tried->power);
        own->total = test_of(job, tried->total);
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
    eh_term failures = sight_of(powers, card, EH_SIGHT_FAILURES);
    eh_term users = sight_of(powers, card, EH_SIGHT_USERS);
    eh_card_verdict *verdict = &facts->verdict;
    /* If no use ever counted as a success, the game may just not keep track of this card's. */
    bool tracked = eh_term_moments(job, failures)->sum != eh_term_moments(job, uses)->sum ||
                   cell->shape.blanks[card];

    facts->games = job->totals.games;
    facts->reach = eh_term_estimate(job, users).mean / cell->players;
    verdict->uses = eh_term_estimate(job, uses);
    verdict->value_per_use = eh_term_ratio(job, (eh_term){powers->index, at->values + card}, uses);
    verdict->achieves_nothing = tracked ? kept(pool, rate_of(job, failures, uses)) : NULL;
    verdict->observed.with = rate_of(job, sight_of(powers, card, EH_SIGHT_USER_WINS), users);
    verdict->observed.without = rate_of(job, sight_of(powers, card, EH_SIGHT_OTHER_WINS),
                                        sight_of(powers, card, EH_SIGHT_OTHERS));
    verdict->ceiling = eh_term_estimate(job, (eh_term){powers->index, at->agent_shares}).mean;
}

static void add_takes(eh_pool *pool, const eh_card_powers *powers, int card,
                      eh_card_verdict *verdict)
{
    const eh_job *job = powers->job;
    eh_term offers = counter_of(powers, card, EH_CARD_OFFERS);
    eh_term takes = counter_of(powers, card, EH_CARD_TAKES);
    eh_card_takes *taken = EH_NEW(pool, eh_card_takes, 1);

    *taken = (eh_card_takes){
        eh_term_estimate(job, offers), eh_term_estimate(job, takes), rate_of(job, takes, offers),
        eh_term_ratio(job, counter_of(powers, card, EH_CARD_TAKE_TURNS), takes)};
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
    columns sides = side_columns(pool, at);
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
    facts->verdict.worth = kept(pool, test_of(powers->job, tried->worth).difference);
}

void eh_gather_card_facts(eh_pool *pool, const eh_card_powers *powers, eh_card_facts *facts)
{
    const eh_job *job = powers->job;
    const eh_deck *deck = &job->cells.at[powers->index]->deck;
    const card_tests *tests = judge(pool, powers);
    eh_test none = test_of(job, NULL);

    for (int i = 0; i < powers->cards.count; i++) {
        const eh_tried_card *tried = &powers->cards.at[i];
        eh_card_facts *own = &facts[tried->card];
        bool first = !own->verdict.card;

        if (first)
            *own = (eh_card_facts){.verdict = {.card = deck->names[tried->card],
                                               .copies = eh_deck_row(deck, tried->card)->whole,
                                               .length = none},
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
