#include "studies/audit/card_trials.h"

#include "catalog/dud.h"
#include "studies/audit/budget.h"
#include "studies/audit/cost.h"

#include <math.h>
#include <stdlib.h>

enum {
    SURVEY_GAMES = 1200,
    FEWEST_GAMES = 200,    /* enough to show a card that is far too strong */
    GAMES_FOR_MORE = 1000, /* with which each further measure of a card is worth its cells */
    SHORT_ADAPTING = 400,  /* games, for each side */
    USUAL_ADAPTING = 1000,
    MOST_CONFIRMED = 3,
    FEWEST_FOR_A_RESERVE = 4, /* cards */
};

static const double first_part = 0.6; /* of the allowance; the rest is for second looks */
static const double referee_cost = 1.25;

/* What to measure in one job. */
typedef struct {
    eh_suspects cards;
    int depth; /* 0 for the leading measures; 1 adds the power of all copies, and 2 that of one */
    double adapting, games;
    bool adapted; /* those adaptations are paid for */
    const eh_tried_card *adopted;
} round_plan;

typedef struct {
    eh_audit *audit;
    eh_card_trials *trials;
    eh_card_verdicts verdicts;
    double seconds; /* that are left */
} inquiry;

bool eh_survey_cards(eh_audit *audit, void **own, eh_error *error)
{
    eh_card_trials *trials = *own = EH_NEW(audit->pool, eh_card_trials, 1);
    const char *agent = audit->judge->agent;

    if (!audit->main->cell->deck.count)
        return true;
    trials->recipe = eh_audit_recipe(audit, audit->players, agent, agent);
    trials->recipe.name = eh_format(audit->pool, "cards with %s", agent);

    const eh_cell *cell = eh_counting_cell(audit->pool, trials->recipe, error);

    if (!cell)
        return false;
    trials->recipe.repertoire = cell->repertoire;
    trials->stalls = eh_stalls_of(audit->pool, cell);
    trials->survey = eh_audit_trial(audit, cell, audit->judge, 1);
    trials->survey->enough = SURVEY_GAMES;
    EH_PUSH(audit->pool, trials->sources,
            eh_card_powers_open(audit->pool, trials->survey->job, trials->survey->index));
    return true;
}

/* A strong card is taken when it can be, and its users win. */
static double suspicion_of(const eh_card_verdict *card)
{
    double taken = card->taken ? card->taken->rate.mean : 0;

    return (card->chosen ? taken : taken / 4) +
           fmax(0, card->observed.with.low - card->observed.without.high);
}

static int likeliest_first(const void *first, const void *second)
{
    const eh_card_verdict *a = *(const eh_card_verdict *const *)first;
    const eh_card_verdict *b = *(const eh_card_verdict *const *)second;
    double gap = suspicion_of(a) - suspicion_of(b);

    return gap > 0 ? -1 : gap < 0 ? 1 : (a > b) - (a < b);
}

static eh_suspects by_suspicion(eh_suspects cards)
{
    if (cards.count)
        qsort((void *)cards.at, (size_t)cards.count, sizeof(const eh_card_verdict *),
              likeliest_first);
    return cards;
}

eh_suspects eh_likely_rivals(eh_pool *pool, const eh_card_trials *trials, eh_card_verdicts all,
                             const eh_card_verdict *card)
{
    eh_pool scratch = {0};
    eh_card_list rows = eh_rivals_of(&scratch, trials->stalls, card->row);
    const eh_card_verdict **by_row =
        EH_NEW(&scratch, const eh_card_verdict *, trials->stalls.count);
    eh_suspects rivals = {0};

    EH_EACH (each, all)
        by_row[each->row] = each;
    EH_RESERVE(pool, rivals, rows.count);
    EH_EACH (row, rows)
        if (by_row[*row]->chosen == card->chosen)
            EH_PUSH(pool, rivals, by_row[*row]);
    eh_pool_free(&scratch);
    return by_suspicion(rivals);
}

static double training_of(const inquiry *at, const round_plan *plan)
{
    const eh_cell *cell = at->trials->survey->cell;
    double adaptations = plan->adopted != NULL;

    if (!cell->lineup->learns || plan->adapted)
        return 0;
    EH_EACH (card, plan->cards)
        adaptations += (*card)->chosen ? EH_MIN(2, cell->players) : 0;
    return adaptations * EH_MAX(1, cell->runs) * referee_cost *
           eh_training_cost(at->audit, cell, plan->adapting, true);
}

/* Of one game in all its cells. */
static double game_cost_of(const inquiry *at, const round_plan *plan)
{
    double cells = 1;

    EH_EACH (card, plan->cards)
        cells += ((*card)->chosen ? referee_cost + (plan->depth > 0) : 1) +
                 (plan->depth > 1 && (*card)->copies > 1 ? 2 : 0);
    return cells * eh_cell_cost(at->audit, at->trials->survey->cell);
}

static double games_within(const inquiry *at, const round_plan *plan, double seconds)
{
    return (seconds - training_of(at, plan)) / game_cost_of(at, plan);
}

static void enlist(eh_pool *pool, eh_suspects *cards, const eh_card_verdict *card)
{
    bool needless = eh_flag_of(card) == EH_CARD_BLANK || eh_flag_of(card) == EH_CARD_UNUSED;

    EH_EACH (known, *cards)
        needless |= *known == card;
    if (!needless)
        EH_PUSH(pool, *cards, card);
}

/* As many as fit: first those that could be dominant, each with a rival to hold it against. */
static round_plan fit_suspects(const inquiry *at, double adapting, double seconds, bool *all_fit)
{
    eh_pool *pool = at->audit->pool;
    round_plan plan = {.adapting = adapting};
    eh_suspects all = {0};

    EH_EACH (card, at->verdicts)
        EH_PUSH(pool, all, card);
    all = by_suspicion(all);
    *all_fit = true;
    for (int i = 0; i < 2 * all.count && *all_fit; i++) {
        const eh_card_verdict *card = all.at[i % all.count];
        eh_suspects rivals = eh_likely_rivals(pool, at->trials, at->verdicts, card);
        int before = plan.cards.count;

        if (rivals.count || i >= all.count)
            enlist(pool, &plan.cards, card);
        if (rivals.count && plan.cards.count > before)
            enlist(pool, &plan.cards, rivals.at[eh_bar_among(rivals.count)]);
        *all_fit = games_within(at, &plan, seconds) >= FEWEST_GAMES;
        plan.cards.count = *all_fit ? plan.cards.count : before;
    }
    return plan;
}

static round_plan first_plan(const inquiry *at, double seconds)
{
    bool all_fit = false;
    round_plan plan = fit_suspects(at, USUAL_ADAPTING, seconds, &all_fit);

    if (!all_fit)
        plan = fit_suspects(at, SHORT_ADAPTING, seconds, &all_fit);
    for (round_plan deeper = plan; all_fit && ++deeper.depth <= 2;)
        if (games_within(at, &deeper, seconds) >= GAMES_FOR_MORE)
            plan = deeper;
    plan.games = fmin(games_within(at, &plan, seconds), at->audit->effort->enough / 8);
    return plan;
}

static const eh_cell *cell_for(const inquiry *at, const round_plan *plan, eh_error *error)
{
    eh_pool *pool = at->audit->pool;
    eh_recipe recipe = at->trials->recipe;

    recipe.name = eh_format(pool, "%s, look %d", recipe.name, at->trials->sources.count);
    recipe.watched = true;
    recipe.like = at->trials->survey->cell;
    recipe.counts_choices = plan->adopted;
    recipe.adapting_games = (uint64_t)plan->adapting;

    eh_cell *cell = eh_cell_make(pool, &recipe, error);

    for (int i = 0; cell && i < plan->cards.count; i++) {
        const eh_card_verdict *card = plan->cards.at[i];
        const bool wanted[] = {plan->depth > 1, plan->depth > 0 || !card->chosen, card->chosen};

        for (unsigned kind = 0; kind < EH_COUNT(wanted); kind++)
            if (wanted[kind] &&
                !eh_cell_measure(pool, cell, &recipe, card->row, EH_CARD_POWER + kind, error))
                return NULL;
    }
    if (cell)
        cell->companion = true;
    return cell;
}

/* On fresh games, so that what made a card a suspect is no part of its measure. */
static bool play_round(inquiry *at, const round_plan *plan, eh_error *error)
{
    eh_pool *pool = at->audit->pool;
    eh_study *study = at->audit->study;

    if (!plan->cards.count || plan->games < FEWEST_GAMES || study->interrupted)
        return true;

    const eh_cell *cell = cell_for(at, plan, error);

    if (!cell)
        return false;

    eh_job *job = eh_study_job(study);
    eh_card_powers powers = eh_card_powers_open(pool, job, eh_job_add(pool, job, cell));

    powers.adopted = plan->adopted;
    job->seed ^= (uint64_t)at->trials->sources.count << 32;
    job->goal = (uint64_t)plan->games / (uint64_t)cell->players * (uint64_t)cell->players;
    at->seconds -= training_of(at, plan) + plan->games * game_cost_of(at, plan);
    if (!eh_study_play(study, &job, 1, error))
        return false;
    if (!study->interrupted)
        EH_PUSH(pool, at->trials->sources, powers);
    at->verdicts = eh_card_verdicts_from(pool, at->trials->sources);
    return true;
}

/* With what is left, if a barred learner has found something better. */
static bool adopt(inquiry *at, eh_error *error)
{
    eh_card_trials *trials = at->trials;
    eh_recipe taught = trials->recipe;
    const eh_tried_card *adopted =
        eh_adopt_better_side(&trials->sources.at[trials->sources.count - 1], &taught);

    if (!adopted)
        return true;

    double practice =
        training_of(at, &(round_plan){.adapting = USUAL_ADAPTING, .adopted = adopted});
    round_plan plan = first_plan(at, at->seconds - practice);

    plan.adopted = adopted;
    if (plan.cards.count)
        trials->recipe = taught;
    return play_round(at, &plan, error);
}

/* A card that is near the line gets more games. Where a learner needs it, that gets longer to do
 * without, since it may only not have met the alternatives. */
static round_plan second_plan(const inquiry *at, const round_plan *first)
{
    eh_pool *pool = at->audit->pool;
    round_plan plan = {.adapting = 2 * first->adapting, .depth = EH_MIN(first->depth, 1)};
    int looks = 0;

    EH_EACH (card, at->verdicts) {
        double line = EH_DOMINANT_LEAD * card->ceiling;
        bool habit = card->chosen && at->trials->survey->cell->lineup->learns;

        if (!card->rivals || card->rivals->lead.high < line || card->rivals->lead.mean < line / 2 ||
            (card->rivals->lead.low > 2 * line && !habit) || looks++ >= MOST_CONFIRMED)
            continue;
        enlist(pool, &plan.cards, card);
        enlist(pool, &plan.cards, eh_verdict_on(at->verdicts, card->rivals->bar));
    }
    if (games_within(at, &plan, at->seconds) < first->games) {
        plan.adapting = first->adapting;
        plan.adapted = true;
    }
    plan.games = fmin(games_within(at, &plan, at->seconds), 2 * first->games);
    plan.games = plan.games < first->games ? 0 : plan.games;
    return plan;
}

bool eh_measure_suspects(eh_audit *audit, void *own, double seconds, eh_error *error)
{
    eh_card_trials *trials = own;

    if (!trials->survey || !eh_trial_has_winners(trials->survey))
        return true;

    inquiry at = {audit, trials, eh_card_verdicts_from(audit->pool, trials->sources), seconds};
    round_plan first = first_plan(&at, first_part * seconds);

    if (first.cards.count < EH_MIN(FEWEST_FOR_A_RESERVE, at.verdicts.count / 2 + 1))
        first = first_plan(&at, seconds);
    if (!play_round(&at, &first, error) || !adopt(&at, error))
        return false;

    round_plan second = second_plan(&at, &first);

    /* An adoption has measured its own cards, with its own adaptations. */
    return trials->recipe.adopted || play_round(&at, &second, error);
}
