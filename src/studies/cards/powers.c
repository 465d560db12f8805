#include "studies/cards/powers.h"

#include "catalog/dud.h"
#include "core/words.h"
#include "engine/watch.h"
#include "page/amounts.h"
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
    bool wanted[EH_MAX_CARDS] = {false};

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
            !eh_cell_add_power(pool, cell, eh_power_name(pool, cell->deck.names[i / 2], i % 2),
                               error))
            return NULL;
    return cell;
}

static eh_term sight_of(const eh_card_powers *trial, int card, eh_sight sight)
{
    return (eh_term){trial->index,
                     eh_sight_column(&trial->job->cells.at[trial->index]->figures, card, sight)};
}

eh_card_powers eh_card_powers_open(eh_pool *pool, eh_job *job, int index)
{
    const eh_cell *cell = job->cells.at[index];
    eh_card_powers trial = {.job = job, .index = index};
    eh_measures all = eh_measures_of(pool, job, index);
    columns sides = side_columns(pool, &cell->figures);

    for (int card = 0; card < cell->deck.count; card++) {
        int power = eh_find(EH_NAMES(all.at, all.count),
                            eh_power_name(pool, cell->deck.names[card], false));
        int total =
            eh_find(EH_NAMES(all.at, all.count), eh_power_name(pool, cell->deck.names[card], true));

        if (power < 0 || total < 0)
            continue;
        EH_PUSH(pool, trial.cards, (eh_tried_card){card, &all.at[power], &all.at[total]});
        EH_EACH (column, sides)
            eh_ask_pairs(pool, job,
                         (eh_term[]){{index, *column}, {all.at[total].terms[1].cell, *column}}, 2);

        eh_term ratios[] = {
            sight_of(&trial, card, EH_SIGHT_FAILURES),   {index, cell->figures.uses + card},
            sight_of(&trial, card, EH_SIGHT_USER_WINS),  sight_of(&trial, card, EH_SIGHT_USERS),
            sight_of(&trial, card, EH_SIGHT_OTHER_WINS), sight_of(&trial, card, EH_SIGHT_OTHERS)};

        for (int i = 0; i < EH_COUNT(ratios); i += 2)
            eh_ask_pairs(pool, job, ratios + i, 2);
    }
    return trial;
}

double eh_card_powers_widest(const eh_card_powers *trial)
{
    double widest = 0;

    EH_EACH (each, trial->cards)
        widest = fmax(widest, fmax(eh_half_width(eh_measure_estimate(trial->job, each->power)),
                                   eh_half_width(eh_measure_estimate(trial->job, each->total))));
    return widest;
}

/* The powers are one family, the total powers another, and all side effects a third. */
static void judge(eh_pool *pool, const eh_card_powers *trial, verdicts *all)
{
    const eh_job *job = trial->job;
    columns sides = side_columns(pool, &job->cells.at[trial->index]->figures);
    EH_LIST(eh_test *) families[3] = {0};

    for (int i = 0; i < trial->cards.count; i++) {
        const eh_tried_card *tried = &trial->cards.at[i];
        verdicts *own = &all[i];

        own->tried = tried;
        own->power = eh_term_difference(job, tried->power->terms[0], tried->power->terms[1]);
        own->total = eh_term_difference(job, tried->total->terms[0], tried->total->terms[1]);
        EH_EACH (column, sides) {
            eh_test lost = eh_term_difference(job, (eh_term){tried->total->terms[1].cell, *column},
                                              (eh_term){trial->index, *column});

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

static const char *flag_of(const eh_card_powers *trial, const verdicts *own, double ceiling)
{
    bool still = own->total.verdict == EH_EQUIVALENT && !eh_has_moved(&own->power) &&
                 own->effects.at[0].verdict == EH_EQUIVALENT;

    EH_EACH (effect, own->effects)
        still &= !eh_has_moved(effect);
    if (trial->job->cells.at[trial->index]->shape.blank[own->tried->card])
        return "blank";
    /* Where the player nearly always wins or loses anyway, no card can show any power. */
    if (still && ceiling > 0.02 && ceiling < 0.98)
        return "dead";
    if (own->power.verdict == EH_HIGHER && own->power.difference.low > dominant_above * ceiling)
        return "dominant";
    if (surely_below_zero(&own->power) ||
        (surely_below_zero(&own->total) && !(own->power.difference.low > 0)))
        return "harmful";
    return NULL;
}

static json_t *rate_of(const eh_job *job, eh_term x, eh_term y)
{
    return eh_json_estimate(eh_as_rate(eh_term_ratio(job, x, y), eh_term_moments(job, y)->nonzero));
}

/* A game that notes no success for any card does not keep track of them. */
static bool notes_success(const eh_card_powers *trial)
{
    const eh_cell *cell = trial->job->cells.at[trial->index];

    for (int card = 0; card < cell->deck.count; card++)
        if (eh_term_moments(trial->job, sight_of(trial, card, EH_SIGHT_FAILURES))->sum !=
            eh_term_moments(trial->job, (eh_term){trial->index, cell->figures.uses + card})->sum)
            return true;
    return false;
}

static void add_use(const eh_card_powers *trial, int card, json_t *entry)
{
    const eh_job *job = trial->job;
    const eh_figures *at = &job->cells.at[trial->index]->figures;
    eh_term uses = {trial->index, at->uses + card};

    eh_put(entry, "uses", eh_json_estimate(eh_term_estimate(job, uses)));
    eh_put(entry, "value_per_use",
           eh_json_estimate(eh_term_ratio(job, (eh_term){trial->index, at->values + card}, uses)));
    eh_put(entry, "achieves_nothing",
           notes_success(trial) ? rate_of(job, sight_of(trial, card, EH_SIGHT_FAILURES), uses)
                                : json_null());
    eh_put(entry, "observed",
           json_pack("{so so}", "with",
                     rate_of(job, sight_of(trial, card, EH_SIGHT_USER_WINS),
                             sight_of(trial, card, EH_SIGHT_USERS)),
                     "without",
                     rate_of(job, sight_of(trial, card, EH_SIGHT_OTHER_WINS),
                             sight_of(trial, card, EH_SIGHT_OTHERS))));
}

static json_t *effects_of(eh_pool *pool, const eh_figures *at, const verdicts *own)
{
    columns sides = side_columns(pool, at);
    json_t *list = json_array();

    for (int i = 1; i < sides.count; i++)
        if (eh_has_moved(&own->effects.at[i]))
            eh_append(list, eh_with_test(json_pack("{so}", "figure",
                                                   eh_json_text(at->list.at[sides.at[i]].name)),
                                         &own->effects.at[i]));
    return list;
}

/* No card was used and no dud moved a figure: the game never asks whether a card works. */
static bool is_unmeasured(const eh_card_powers *trial, const verdicts *all)
{
    const eh_cell *cell = trial->job->cells.at[trial->index];
    bool sign = !trial->job->totals.games;

    for (int card = 0; card < cell->deck.count; card++)
        sign |= eh_term_moments(trial->job, (eh_term){trial->index, cell->figures.uses + card})
                    ->nonzero > 0;
    for (int i = 0; i < trial->cards.count; i++) {
        sign |= all[i].power.difference.mean != 0 || all[i].total.difference.mean != 0;
        EH_EACH (effect, all[i].effects)
            sign |= fabs(effect->difference.mean) > 0;
    }
    return !sign;
}

static json_t *entry_of(eh_pool *pool, const eh_card_powers *trial, const verdicts *own,
                        bool unmeasured)
{
    const eh_job *job = trial->job;
    const eh_cell *cell = job->cells.at[trial->index];
    int card = own->tried->card;
    double ceiling = eh_term_estimate(job, own->tried->total->terms[0]).mean;
    bool withheld = unmeasured || eh_measure_withheld(job, own->tried->power) ||
                    eh_measure_withheld(job, own->tried->total);
    const char *flag = unmeasured ? "unmeasured" : withheld ? NULL : flag_of(trial, own, ceiling);
    json_t *entry = json_pack(
        "{so si so so so ss ss so sb}", "card", eh_json_text(cell->deck.names[card]), "copies",
        eh_deck_row(&cell->deck, card)->whole, "power", eh_json_estimate(own->power.difference),
        "total_power", eh_json_estimate(own->total.difference), "flags",
        flag ? json_pack("[s]", flag) : json_array(), "verdict",
        eh_verdict_names[withheld ? EH_WITHHELD : own->power.verdict], "total_verdict",
        eh_verdict_names[withheld ? EH_WITHHELD : own->total.verdict], "ceiling",
        eh_json_number(ceiling), "near_ceiling",
        own->total.difference.mean > near_ceiling_above * ceiling);

    add_use(trial, card, entry);
    eh_put(entry, "length", eh_with_test(json_object(), &own->effects.at[0]));
    eh_put(entry, "effects", effects_of(pool, &cell->figures, own));
    return entry;
}

static int strongest_first(const void *first, const void *second)
{
    const verdicts *a = first;
    const verdicts *b = second;
    double gap = a->power.difference.mean - b->power.difference.mean;

    return gap > 0 ? -1 : gap < 0 ? 1 : a->tried->card - b->tried->card;
}

json_t *eh_card_powers_json(eh_pool *pool, const eh_card_powers *trial)
{
    verdicts *all = EH_NEW(pool, verdicts, trial->cards.count);
    json_t *list = json_array();

    judge(pool, trial, all);

    bool unmeasured = is_unmeasured(trial, all);

    qsort(all, (size_t)trial->cards.count, sizeof *all, strongest_first);
    for (int i = 0; i < trial->cards.count; i++)
        eh_append(list, entry_of(pool, trial, &all[i], unmeasured));
    return list;
}
