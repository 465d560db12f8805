#include "studies/cards/verdicts.h"

#include "stats/distribution.h"
#include "studies/cards/facts.h"
#include "studies/cards/rivals.h"

#include <math.h>
#include <stdlib.h>

enum { FEWEST_OFFERS = 100, MOST_NAMED_RIVALS = 12 };

static const double dominant_times = 2;  /* the strength of the rival that it is held against */
static const double unused_below = 0.01; /* of its offers */
static const double dead_within = 0.05;  /* of win share, in the games in which it is used */
static const double swingy_from = 0.5;   /* of all that there is to win or lose, in those games */
static const double spare_within = 0.1;  /* of the ceiling; twice that for the interval */

/* Shares of the players who use a card in a game. */
static const double hardly_used = 0.05;
static const double much_used = 0.2;

typedef struct {
    eh_pool *pool;
    const eh_cell *cell;
    eh_card_facts *facts;
    eh_stalls stalls;
} jury;

/* The share of players who have it in a game, or more. A card may be taken and never used. */
static double holders_of(const jury *all, const eh_card_facts *own)
{
    return own->reach > 0 ? own->reach : own->verdict.taken->takes.mean / all->cell->players;
}

static bool is_unused(const jury *all, const eh_card_facts *own)
{
    const eh_card_takes *taken = own->verdict.taken;

    return taken && taken->offers.mean * (double)taken->offers.n >= FEWEST_OFFERS &&
           taken->rate.mean < unused_below && holders_of(all, own) < hardly_used &&
           !eh_has_moved(&own->total);
}

/* A ban changes only the games in which the card would be had. Beyond that, what a learner shows is
 * the luck of adapting, unless the other side took the card up meanwhile. */
static void bound_worth(const jury *all, eh_card_facts *own)
{
    const eh_estimate *worth = own->verdict.worth;

    if (!worth || !all->cell->lineup->learns || !is_unused(all, own) ||
        own->uses_if_barred > hardly_used)
        return;

    eh_estimate *bounded = EH_NEW(all->pool, eh_estimate, 1);
    double most = holders_of(all, own) + EH_Z * EH_Z / (double)own->games;

    *bounded = (eh_estimate){0, most / EH_Z, -most, most, worth->n, false};
    own->verdict.worth = bounded;
}

static eh_estimate leading(const eh_card_facts *own)
{
    return eh_card_measure_of(&own->verdict, eh_leading_measure(&own->verdict));
}

/* A loss of win share, on a scale on which the losses of several copies add up: log-odds. */
static double strength_of(double loss, double ceiling)
{
    double left = fmax(ceiling - fmax(loss, 0), ceiling / 200);

    return log(ceiling / (1 - ceiling)) - log(left / (1 - left));
}

static double loss_of(double strength, double ceiling)
{
    return ceiling - 1 / (1 + exp(strength) * (1 - ceiling) / ceiling);
}

typedef struct {
    int card;
    double strength, most; /* with the copies and the price of the card that is judged */
} rival;

static int strongest_rival_first(const void *first, const void *second)
{
    const rival *a = first;
    const rival *b = second;

    return a->strength > b->strength ? -1 : a->strength < b->strength ? 1 : a->card - b->card;
}

/* False if it has not been measured. */
static bool weigh(const jury *all, int card, int other, double ceiling, rival *weighed)
{
    const eh_card_facts *own = &all->facts[card];
    const eh_card_facts *theirs = &all->facts[other];

    if (!theirs->verdict.card)
        return false;

    eh_estimate loss = leading(theirs);

    if (isnan(loss.high) && !is_unused(all, theirs))
        return false;

    double copies = (double)own->verdict.copies / theirs->verdict.copies;
    double price = all->stalls.at[card].price / fmax(1, all->stalls.at[other].price);
    /* A player who chooses takes no more of a card for there being more of it. */
    double scale = (own->verdict.chosen ? fmax(1, copies) : copies) * fmax(1, price);

    if (isnan(loss.high))
        loss = (eh_estimate){0};
    *weighed = (rival){other, scale * strength_of(loss.mean, ceiling),
                       scale * strength_of(loss.high, ceiling)};
    return true;
}

/* Holds the card against its rivals, and says whether it is well above them. */
static bool outdoes_rivals(eh_pool *scratch, const jury *all, int card)
{
    eh_card_verdict *verdict = &all->facts[card].verdict;
    const char *const *names = all->cell->deck.names;
    eh_estimate own = leading(&all->facts[card]);

    if (isnan(own.low))
        return false;

    eh_card_list rivals = eh_rivals_of(scratch, all->stalls, card);
    double ceiling = fmin(fmax(verdict->ceiling, 0.001), 0.999);
    rival *known = EH_NEW(scratch, rival, rivals.count);
    int count = 0;

    EH_EACH (other, rivals)
        count += weigh(all, card, *other, ceiling, &known[count]);
    if (!count)
        return false;
    qsort(known, (size_t)count, sizeof *known, strongest_rival_first);

    const rival *bar = &known[eh_bar_among(count)];
    eh_card_rivalry *made = EH_NEW(all->pool, eh_card_rivalry, 1);
    double level = fmax(0, loss_of(bar->strength, ceiling));
    double doubt = loss_of(bar->most, ceiling) - level;
    double lead = own.mean - level;

    *made = (eh_card_rivalry){.bar = names[bar->card],
                              .level = level,
                              .lead = {lead, hypot(own.se, doubt / EH_Z),
                                       lead - hypot(own.mean - own.low, doubt),
                                       lead + hypot(own.high - own.mean, doubt), own.n, false}};
    for (int i = 0; i < EH_MIN(count, MOST_NAMED_RIVALS); i++)
        EH_PUSH(all->pool, made->cards, names[known[i].card]);
    verdict->rivals = made;
    return made->lead.low > EH_DOMINANT_LEAD * ceiling &&
           strength_of(own.mean, ceiling) > dominant_times * bar->strength;
}

static bool is_sure(const eh_test *test, int sign)
{
    return test->p_adjusted < EH_ALPHA && sign * test->difference.mean > 0;
}

/* The total power, in the games in which the player uses the card. */
static eh_estimate when_used(const eh_card_facts *own)
{
    eh_estimate total = own->total.difference;

    total.mean /= own->reach;
    total.se /= own->reach;
    total.low = fmax(-1, total.low / own->reach);
    total.high = fmin(1, total.high / own->reach);
    total.mean = fmin(fmax(total.mean, total.low), total.high);
    return total;
}

static bool is_swingy(const eh_card_facts *own)
{
    double ceiling = own->verdict.ceiling;

    if (!(own->reach > 0 && own->reach < much_used))
        return false;

    eh_estimate swing = when_used(own);
    double stake = swing.mean > 0 ? 1 - ceiling : ceiling;

    return (is_sure(&own->total, 1) || is_sure(&own->total, -1)) &&
           fabs(swing.mean) > swingy_from * stake;
}

static bool is_replaceable(const eh_card_facts *own)
{
    eh_estimate need = leading(own);
    double spare = spare_within * own->verdict.ceiling;

    return own->reach >= much_used && own->stand_in && (own->avoided || is_sure(&own->total, 1)) &&
           fabs(need.mean) < spare && need.high < 2 * spare && need.low > -2 * spare;
}

static bool is_dead(const eh_card_facts *own)
{
    double ceiling = own->verdict.ceiling;

    /* Where the player nearly always wins or loses anyway, no card can show any power. */
    return own->reach > 0 && own->total.verdict == EH_EQUIVALENT && !eh_has_moved(&own->power) &&
           own->quiet && !own->avoided && ceiling > 0.02 && ceiling < 0.98 &&
           eh_side_of(when_used(own), -dead_within, dead_within) == EH_SIDE_WITHIN;
}

/* A dud that only turns its player to a better card shows a fault of the player. */
static bool is_harmful(const eh_card_facts *own)
{
    return !own->avoided && (is_sure(&own->power, -1) ||
                             (is_sure(&own->total, -1) && !(own->power.difference.low > 0)));
}

static eh_card_flag flag_of(const jury *all, int card)
{
    const eh_card_facts *own = &all->facts[card];

    if (all->cell->shape.blanks[card])
        return EH_CARD_BLANK;

    eh_pool scratch = {0};
    bool dominant = outdoes_rivals(&scratch, all, card);

    eh_pool_free(&scratch);
    if (dominant)
        return EH_CARD_DOMINANT;
    if (is_unused(all, own) && !own->verdict.adopted)
        return EH_CARD_UNUSED;
    if (is_swingy(own))
        return EH_CARD_SWINGY;
    if (is_replaceable(own))
        return EH_CARD_REPLACEABLE;
    if (is_dead(own))
        return EH_CARD_DEAD;
    return is_harmful(own) ? EH_CARD_HARMFUL : EH_CARD_UNFLAGGED;
}

/* No card was used and no dud moved a figure: the game never asks whether a card works. */
static bool is_unmeasured(const jury *all, const eh_card_powers *first)
{
    bool sign = !first->job->totals.games;
    bool tried = false;

    for (int card = 0; card < all->cell->deck.count; card++) {
        const eh_card_facts *own = &all->facts[card];
        eh_term uses = {first->index, all->cell->figures.uses + card};

        sign |= own->stirs || own->verdict.chosen || eh_term_moments(first->job, uses)->nonzero > 0;
        tried |= own->verdict.card && !isnan(own->total.difference.mean);
    }
    return tried && !sign;
}

static void pass_verdict(const jury *all, int card, bool unmeasured)
{
    eh_card_facts *own = &all->facts[card];
    eh_card_verdict *verdict = &own->verdict;
    bool withheld = unmeasured || own->withheld;
    eh_card_flag flag = unmeasured ? EH_CARD_UNMEASURED
                        : withheld ? EH_CARD_UNFLAGGED
                                   : flag_of(all, card);

    verdict->verdict = withheld ? EH_WITHHELD : own->power.verdict;
    verdict->total_verdict = withheld ? EH_WITHHELD : own->total.verdict;
    verdict->staple = eh_is_staple(&all->cell->deck, card);
    verdict->stand_in = flag == EH_CARD_REPLACEABLE ? own->stand_in : NULL;
    if (flag)
        EH_PUSH(all->pool, verdict->flags, flag);
    if (flag == EH_CARD_SWINGY) {
        eh_estimate *swing = EH_NEW(all->pool, eh_estimate, 1);

        *swing = when_used(own);
        verdict->swing = swing;
    }
}

typedef struct {
    int card;
    double keys[3];
} ranked;

static double or_zero(double number)
{
    return isnan(number) ? 0 : number;
}

/* Where cards are chosen, any that are dealt follow, and then, in no order, those that nobody
 * takes. */
static ranked rank_of(const eh_card_verdict *verdict, int card, bool by_worth)
{
    double power = isnan(verdict->power.mean) ? verdict->total_power.mean / verdict->copies
                                              : verdict->power.mean;

    if (!by_worth)
        return (ranked){card, {0, or_zero(power)}};
    if (eh_flag_of(verdict) == EH_CARD_UNUSED)
        return (ranked){card, {-1}};
    return (ranked){card,
                    {verdict->chosen,
                     or_zero(eh_card_measure_of(verdict, eh_leading_measure(verdict)).mean),
                     verdict->taken ? verdict->taken->rate.mean : or_zero(power)}};
}

static int strongest_first(const void *first, const void *second)
{
    const ranked *a = first;
    const ranked *b = second;

    for (int i = 0; i < EH_COUNT(a->keys); i++)
        if (a->keys[i] != b->keys[i])
            return a->keys[i] > b->keys[i] ? -1 : 1;
    return a->card - b->card;
}

static jury jury_of(eh_pool *pool, eh_card_sources sources)
{
    const eh_cell *cell = sources.at->job->cells.at[sources.at->index];
    eh_card_facts *facts = EH_NEW(pool, eh_card_facts, cell->deck.count);
    bool counted = false;

    EH_EACH (source, sources) {
        const eh_cell *own = source->job->cells.at[source->index];

        if (source == sources.at || source->job->totals.games)
            eh_gather_card_facts(pool, source, facts);
        if (source->adopted)
            facts[source->adopted->card].verdict.adopted = true;
        cell = cell->counts_choices ? cell : own;
        counted |= own->counts_choices && source->job->totals.games;
    }

    jury all = {pool, cell, facts, eh_stalls_of(pool, cell)};

    for (int card = 0; card < cell->deck.count; card++) {
        eh_card_verdict *verdict = &facts[card].verdict;

        verdict->power = facts[card].power.difference;
        verdict->total_power = facts[card].total.difference;
        /* Before any choice is counted, its power must not pass for its leading measure. */
        verdict->chosen = eh_is_chosen(cell, card) && (verdict->taken || !counted);
        verdict->worth = verdict->taken || !counted ? verdict->worth : NULL;
        all.stalls.at[card].market = verdict->chosen ? EH_MAX(1, all.stalls.at[card].market) : 0;
        bound_worth(&all, &facts[card]);
    }
    return all;
}

eh_card_verdicts eh_card_verdicts_from(eh_pool *pool, eh_card_sources sources)
{
    jury all = jury_of(pool, sources);
    const eh_cell *cell = all.cell;
    ranked *order = EH_NEW(pool, ranked, cell->deck.count);
    eh_card_verdicts list = {0};
    bool by_worth = false;
    int count = 0;

    for (int card = 0; card < cell->deck.count; card++)
        by_worth |= all.facts[card].verdict.chosen;

    bool unmeasured = is_unmeasured(&all, sources.at);

    for (int card = 0; card < cell->deck.count; card++) {
        if (all.facts[card].verdict.card) {
            pass_verdict(&all, card, unmeasured);
            order[count++] = rank_of(&all.facts[card].verdict, card, by_worth);
        }
    }
    qsort(order, (size_t)count, sizeof *order, strongest_first);
    for (int i = 0; i < count; i++)
        EH_PUSH(pool, list, all.facts[order[i].card].verdict);
    return list;
}

eh_card_verdicts eh_card_verdicts_of(eh_pool *pool, const eh_card_powers *powers)
{
    eh_card_powers only = *powers;

    return eh_card_verdicts_from(pool, (eh_card_sources){&only, 1, 1});
}
