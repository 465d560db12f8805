/* What a remedy must bring about, which keys it may use, and what it must not upset. */
#include "core/words.h"
#include "studies/audit/remedy.h"
#include "studies/cards/rivals.h"
#include "studies/tune/keep.h"

#include <math.h>
#include <string.h>

/* How far from fair is mended: well inside the limit of a medium finding. */
static const double seats_within = 0.02;
static const double roles_within = 0.04;
static const double matchups_within = 0.15;

/* Of the ceiling: how far a mended card may lead the rival that it is held against. */
static const double card_lead = 0.14;

/* How far one brief adaptation moves a seat's or a role's share, by luck that no interval covers.
 */
static const double adapting_luck = 0.02;

/* Where ties start to be a finding. */
static const double tied_from = 0.10;

/* A team that no longer loses early plays for longer. */
static const double difficulty_leeway = 0.5;
/* Players race with a card that they choose and that is too strong, so no cure keeps that pace. */
static const double chosen_leeway = 1;

/* Of the uses of a card that is made dearer. With less, a learner may only have lost the knack of
 * buying it, and a new one would not. */
static const double dearer_uses = 0.35;

static void aim_between(eh_case *at, eh_figure_id figure, double low, double high)
{
    at->figure = eh_figure_spelt(at->pool, figure);
    at->goal = (eh_goal){at->figure.name, .range = {.low = low, .high = high}, (double)NAN,
                         (high - low) / 2};
}

static void aim_at_fair(eh_case *at, const char *goal, double within)
{
    at->figure = at->finding->figure;
    at->goal.figure = goal;
    eh_set_margin(&at->goal, fmin(within, fabs(at->finding->effect.mean) / 2));
}

static bool aim_at_card(eh_case *at)
{
    const eh_card_verdict *card = at->card;
    eh_card_flag flag = eh_flag_of(card);

    if (flag == EH_CARD_DOMINANT && card->rivals) {
        double level = card->rivals->level;

        aim_between(at, eh_leading_figure(at->pool, card), level - card_lead * card->ceiling / 2,
                    level + card_lead * card->ceiling);
        at->leeway = card->chosen ? chosen_leeway : at->leeway;
        /* A learner's worth takes two trainings, so there the rival waits for the fresh games. */
        if (!(card->chosen && at->table->cell->lineup->learns))
            at->bar = eh_verdict_on(at->audit->result->cards, card->rivals->bar);
        if (at->bar)
            EH_PUSH(at->pool, at->recipe.wanted, eh_leading_figure(at->pool, at->bar).name);
    } else if (flag == EH_CARD_HARMFUL || flag == EH_CARD_DEAD) {
        aim_between(at, EH_FIGURE(EH_TOTAL_POWER, .subject = card->card), EH_SHARE_MARGIN,
                    EH_SHARE_MARGIN + card_lead * card->ceiling);
    } else {
        return false;
    }
    EH_PUSH(at->pool, at->recipe.wanted, at->figure.name);
    return true;
}

bool eh_case_aim(eh_case *at)
{
    const eh_finding *finding = at->finding;

    at->leeway = EH_LENGTH_LEEWAY;
    if (at->card)
        return aim_at_card(at);
    switch (finding->subject.kind) {
    case EH_OF_CARD:
        return false;
    case EH_OF_SEAT:
        aim_at_fair(at, EH_FAIR_SEATS, seats_within);
        return true;
    case EH_OF_SIDE:
        aim_at_fair(at, EH_FAIR_SIDES, roles_within);
        return true;
    case EH_OF_ROLE:
        if (strcmp(finding->check, EH_MATCHUPS_CHECK) == 0)
            aim_at_fair(at, EH_FAIR_MATCHUPS, matchups_within);
        else
            aim_at_fair(at, EH_FAIR_ROLES, roles_within);
        return true;
    case EH_OF_GAME:
        break;
    }
    at->leeway = difficulty_leeway;
    aim_between(at, EH_FIGURE(EH_GAMES_WON), 0.3, 0.7);
    return strcmp(finding->check, "level") == 0;
}

/* A 0 is a number like any other in a column that most cards fill, such as a cost. */
static bool is_usual(const eh_deck *deck, int column)
{
    int filled = 0;

    for (int card = 0; card < deck->count; card++)
        filled += fabs(eh_amount_of(&deck->columns[column], &eh_deck_row(deck, card)[column])) > 0;
    return 2 * filled > deck->count;
}

static void add_key(const eh_case *at, const char *key, eh_axes *keys)
{
    if (eh_find_exact(EH_NAMES(keys->at, keys->count), key, 0) < 0)
        EH_PUSH(at->pool, *keys, (eh_axis){.key = key, .place = ""});
}

eh_axes eh_case_keys(const eh_case *at)
{
    const eh_cell *cell = at->table->cell;
    const eh_deck *deck = &cell->deck;
    eh_knobs rules = eh_knobs_like(at->pool, cell, "*");
    eh_knobs numbers = eh_knobs_like(at->pool, cell, "card.*");
    int card = at->card ? at->row : -1;
    eh_axes keys = {0};

    EH_EACH (knob, numbers)
        if (knob->card == card)
            add_key(at, knob->key, &keys);
    for (int column = 1; at->card && column < deck->column_count; column++)
        if (is_usual(deck, column) &&
            eh_amount_of(&deck->columns[column], &eh_deck_row(deck, card)[column]) == 0)
            add_key(
                at,
                eh_format(at->pool, "card.%s.%s", deck->names[card], deck->columns[column].name),
                &keys);
    if (keys.count)
        return keys;
    EH_EACH (knob, rules)
        add_key(at, knob->key, &keys);
    for (int i = 0; !at->card && i < numbers.count; i++)
        add_key(at, numbers.at[i].key, &keys);
    return keys;
}

static eh_estimate figure_in(const eh_job *job, int column)
{
    return eh_term_estimate(job, (eh_term){0, column});
}

/* Beyond `least`, and beyond what it may have been before. */
static bool has_risen(eh_estimate before, eh_estimate after, double least)
{
    return after.low > fmax(least, before.mean + before.se);
}

static eh_estimate farthest(const eh_case *at, eh_goal goal, const eh_job *job)
{
    eh_goals one = {&goal, 1, 1};
    const eh_reading *reading = eh_goals_read(at->pool, one, job, 0);

    return reading->count ? eh_magnitude(reading->parts[eh_worst_part(&goal, reading)])
                          : EH_NO_ESTIMATE;
}

/* A card that was used all the time has much to lose: it will do if most players still use it. */
static bool is_shelved(const eh_case *at, const eh_job *before, const eh_job *after)
{
    const eh_cell *old = before->cells.at[0];
    const eh_cell *cell = after->cells.at[0];
    double was = figure_in(before, old->figures.uses + at->row).low;
    double uses = figure_in(after, cell->figures.uses + at->row).mean;

    if (cell->lineup->learns &&
        eh_price_of(&cell->deck, at->row) > eh_price_of(&old->deck, at->row))
        return uses < dearer_uses * was;
    return uses < fmin(EH_LEAST_USES * was, cell->players / 2.0);
}

const char *eh_case_harm(const eh_case *at, const eh_job *before, const eh_job *after)
{
    const eh_cell *cell = after->cells.at[0];
    const eh_game *game = cell->game;
    const eh_figures *old = &before->cells.at[0]->figures;
    eh_estimate was = figure_in(before, old->turns);
    eh_estimate turns = figure_in(after, cell->figures.turns);
    bool rivals = !game->cooperative && cell->players > 1;
    const struct {
        bool applies;
        const char *goal, *words;
        double least;
    } balances[] = {{rivals, EH_FAIR_SEATS, "the seats become less fair", 0.015},
                    {game->side_count > 0, EH_FAIR_SIDES, "the sides become less fair", 0.025},
                    {game->role_count > 1 && !cell->fixed_roles, EH_FAIR_ROLES,
                     "the roles become less fair", 0.025}};

    if (fabs(turns.mean - was.mean) > at->leeway * was.mean + turns.se + was.se)
        return eh_format(at->pool, "a game takes %s turns instead of %s",
                         eh_amount_words(at->pool, turns, 0), eh_amount_words(at->pool, was, 0));
    if (at->card && is_shelved(at, before, after))
        return eh_format(at->pool, "%s is then seldom used", at->card->card);
    if (has_risen(figure_in(before, old->unfinished), figure_in(after, cell->figures.unfinished),
                  0.005))
        return "more games never finish";
    if (rivals &&
        has_risen(figure_in(before, old->tie), figure_in(after, cell->figures.tie), tied_from))
        return "too many games are tied";
    for (int i = 0; i < EH_COUNT(balances); i++) {
        eh_goal goal = {balances[i].goal, .value = 0};

        if (!balances[i].applies)
            continue;

        eh_estimate gap = farthest(at, goal, before);

        /* A fault that the game had already is no new one, unless it doubles. */
        gap.mean += gap.low > balances[i].least ? gap.mean : 0;
        gap.mean += cell->lineup->learns ? adapting_luck : 0;
        if (has_risen(gap, farthest(at, goal, after), balances[i].least))
            return balances[i].words;
    }
    return NULL;
}
