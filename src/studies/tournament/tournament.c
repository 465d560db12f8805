/* Agents against each other. In each cell one plays alone, and another holds the other seats. */
#include "analysis/cycle.h"
#include "core/words.h"
#include "harness/study.h"
#include "stats/ratings.h"
#include "studies/tournament/command.h"
#include "studies/tournament/report.h"

#include <string.h>

/* The sums that are kept grow as the square of this. */
enum { MOST_PAIRINGS = 200 };

typedef struct {
    const eh_tournament_options *options;
    eh_job *job;
    eh_strings agents; /* in standard spelling; a challenger comes first */
    int players;
    EH_LIST(eh_pairing) pairings; /* one for each cell */
} study_state;

/* Checks one agent, in every seat of a cell of its own. */
static bool enter(eh_study *study, const char *agent, const char *place, eh_error *error)
{
    study_state *own = study->own;
    eh_recipe recipe = study->recipe;

    recipe.agents = (eh_strings){&agent, 1, 1};
    recipe.agents_place = place;

    const eh_cell *cell = eh_cell_make(study->pool, &recipe, error);

    if (!cell)
        return false;
    own->players = cell->players;
    if (eh_find(EH_NAMES(own->agents.at, own->agents.count), cell->lineup[0].text) < 0)
        EH_PUSH(study->pool, own->agents, cell->lineup[0].text);
    else if (!own->options->challenger || strcmp(own->agents.at[0], cell->lineup[0].text) != 0)
        return EH_REFUSE(error, "%s: %.200s is entered twice; name each agent once", place,
                         cell->lineup[0].text);
    return true;
}

static bool enter_all(eh_study *study, eh_error *error)
{
    const eh_plan *plan = study->plan;
    const study_state *own = study->own;
    const char *place = plan->agents_place ? plan->agents_place : "--agents";
    eh_strings agents =
        plan->agents.count ? plan->agents : eh_split(study->pool, "random,greedy,blocker", ',');

    if (agents.count > MOST_PAIRINGS)
        return EH_REFUSE(error, "%s: that is %d agents, and the limit is %d; enter fewer", place,
                         agents.count, MOST_PAIRINGS);
    if (own->options->challenger &&
        !enter(study, own->options->challenger, own->options->challenger_place, error))
        return false;
    EH_EACH (agent, agents)
        if (!enter(study, *agent, place, error))
            return false;
    if (own->agents.count < 2)
        return EH_REFUSE(error, "%s: a tournament needs two agents or more, such as random,blocker",
                         place);
    return own->players > 1 ||
           EH_REFUSE(error, "a tournament needs two players or more; for one, use compare with "
                            "--variant NAME:agents=AGENT");
}

static bool list_pairings(eh_study *study, eh_error *error)
{
    const eh_plan *plan = study->plan;
    study_state *own = study->own;

    /* With two players, a pairing and its reverse are the same. */
    for (int lone = 0; lone < (own->options->challenger ? 1 : own->agents.count); lone++)
        for (int field = own->players == 2 ? lone : 0; field < own->agents.count; field++)
            if (field != lone)
                EH_PUSH(study->pool, own->pairings, (eh_pairing){lone, field, 0});
    return own->pairings.count <= MOST_PAIRINGS ||
           EH_REFUSE(error,
                     "%s: that makes %d pairings, and the limit is %d; enter fewer agents, or "
                     "name a challenger",
                     plan->agents_place, own->pairings.count, MOST_PAIRINGS);
}

static bool add_cell(eh_study *study, const eh_pairing *pairing, eh_error *error)
{
    eh_pool *pool = study->pool;
    study_state *own = study->own;
    eh_recipe recipe = study->recipe;

    recipe.name =
        eh_format(pool, "%s vs %s", own->agents.at[pairing->lone], own->agents.at[pairing->field]);
    recipe.agents = recipe.wanted = (eh_strings){0};
    for (int entry = 0; entry < own->players; entry++)
        EH_PUSH(pool, recipe.agents, own->agents.at[entry ? pairing->field : pairing->lone]);

    const eh_cell *cell = eh_cell_make(pool, &recipe, error);

    if (cell)
        eh_job_add(pool, own->job, cell);
    return cell;
}

/* The ratings count an unfinished game as a tie of all, so a pairing's share has two terms. */
static eh_term term_of(const eh_job *job, int cell, bool unfinished)
{
    const eh_figures *at = &job->cells.at[cell]->figures;

    return (eh_term){cell, unfinished ? at->unfinished : at->agent_shares};
}

static bool prepare(eh_study *study, eh_error *error)
{
    eh_pool *pool = study->pool;
    study_state *own = study->own = EH_NEW(pool, study_state, 1);
    EH_LIST(eh_term) terms = {0};

    own->options = study->plan->options;
    if (study->recipe.package->game->cooperative)
        return EH_REFUSE(error,
                         "the players of %s win or lose together, so none can beat another; use "
                         "compare with --sweep agents=random,greedy,mcts",
                         study->recipe.package->game->name);
    if (study->plan->fixed_seats)
        return EH_REFUSE(error, "seats: a tournament always rotates them, or it would rate the "
                                "seats too; for fixed seats, use run");
    if (!enter_all(study, error) || !list_pairings(study, error))
        return false;
    own->job = eh_study_job(study);
    for (int cell = 0; cell < own->pairings.count; cell++) {
        if (!add_cell(study, &own->pairings.at[cell], error))
            return false;
        EH_PUSH(pool, terms, term_of(own->job, cell, false));
        EH_PUSH(pool, terms, term_of(own->job, cell, true));
    }
    eh_ask_pairs(pool, own->job, terms.at, terms.count);
    EH_EACH (agent, own->agents)
        EH_PUSH(pool, study->own_figures,
                (eh_own_figure){
                    .name = eh_figure_spelt(pool, EH_FIGURE(EH_ELO, .subject = *agent)).name});
    return true;
}

static bool play(eh_study *study, eh_error *error)
{
    return eh_study_play_all(study, eh_widest_share, error);
}

/* The wins that a game hands out, on average: 1, unless a team wins or nobody does. */
static double wins_a_game(const eh_job *job, int cell)
{
    const eh_cell *own = job->cells.at[cell];
    eh_wide sum = eh_term_moments(job, term_of(job, cell, true))->sum * EH_WIN;

    for (int seat = 0; seat < own->players; seat++)
        sum += eh_term_moments(job, (eh_term){cell, own->figures.seat_shares + seat})->sum;
    return sum ? (double)sum / ((double)job->totals.games * EH_WIN) : 1;
}

static eh_ratings rate(eh_pool *pool, study_state *own)
{
    const eh_job *job = own->job;
    const double weights[] = {1, 1.0 / own->players};
    int count = own->pairings.count;
    double *covariance = eh_pool_take(pool, (size_t)count * (size_t)count, sizeof *covariance);

    for (int i = 0; i < count; i++) {
        for (int x = 0; x < 2; x++) {
            own->pairings.at[i].share +=
                weights[x] * eh_term_estimate(job, term_of(job, i, x)).mean / wins_a_game(job, i);
            for (int j = 0; j < count; j++)
                for (int y = 0; y < 2; y++)
                    covariance[i * count + j] +=
                        weights[x] * weights[y] *
                        (eh_term_covariance(job, term_of(job, i, x), term_of(job, j, y)) +
                         eh_runs_covariance(job, term_of(job, i, x), term_of(job, j, y))) /
                        (wins_a_game(job, i) * wins_a_game(job, j));
        }
    }
    return eh_ratings_fit(pool, (eh_league){own->agents.count, own->players, job->totals.games,
                                            own->pairings.at, count, covariance});
}

/* The strongest first; equals stay in the order of entry. */
static int *ranking_of(eh_pool *pool, const eh_ratings *ratings)
{
    int *order = EH_NEW(pool, int, ratings->league.agents);

    for (int agent = 0; agent < ratings->league.agents; agent++) {
        int place = agent;

        for (; place && ratings->strengths[order[place - 1]] < ratings->strengths[agent]; place--)
            order[place] = order[place - 1];
        order[place] = agent;
    }
    return order;
}

static void add_gaps(eh_study *study, const eh_ratings *ratings, const int *order, bool withheld)
{
    eh_strings agents = ((const study_state *)study->own)->agents;
    eh_tournament_result *result = study->result->own;
    EH_LIST(eh_test *) family = {0};

    for (int a = 0; a < agents.count; a++)
        for (int b = a + 1; b < agents.count; b++)
            EH_PUSH(study->pool, result->gaps,
                    (eh_rating_gap){agents.at[order[a]], agents.at[order[b]],
                                    eh_elo_gap(ratings, order[a], order[b])});
    EH_EACH (gap, result->gaps)
        EH_PUSH(study->pool, family, &gap->test);
    eh_judge(family.at, family.count);
    EH_EACH (gap, result->gaps) {
        if (withheld)
            gap->test.verdict = EH_WITHHELD;
        else if (gap->test.verdict == EH_EQUIVALENT &&
                 eh_pairing_is_uneven(study->result, gap->agent, gap->against))
            gap->test.verdict = EH_UNDECIDED;
    }
}

static const eh_cycle *cycle_of(eh_study *study, const eh_league *league)
{
    const study_state *own = study->own;
    int size = league->count * league->count;
    double *covariance = EH_NEW(study->pool, double, size);
    eh_meetings meetings = {0};

    /* The league's shares are of all the wins that a game hands out. */
    for (int i = 0; i < size; i++)
        covariance[i] = league->covariance[i] * wins_a_game(own->job, i / league->count) *
                        wins_a_game(own->job, i % league->count);
    for (int cell = 0; cell < own->pairings.count; cell++)
        EH_PUSH(study->pool, meetings,
                (eh_meeting){own->pairings.at[cell].lone, own->pairings.at[cell].field,
                             study->result->cells.at[cell].fairness.agents.at->test});
    return eh_cycle_among(study->pool, own->agents, meetings, covariance);
}

static void conclude(eh_study *study)
{
    study_state *own = study->own;
    eh_tournament_result *result = study->result->own;
    double *rated = EH_NEW(study->pool, double, own->pairings.count);
    bool withheld = false;

    for (int cell = 0; cell < own->pairings.count; cell++) {
        eh_result_add_cell(study, own->job, cell);
        withheld |= eh_mostly_unfinished(own->job, cell);
    }

    EH_EACH (figure, study->own_figures)
        figure->estimate = eh_mean_estimate(&(eh_moments){0}, 1);
    if (!own->job->totals.games)
        return;

    eh_ratings ratings = rate(study->pool, own);
    const int *order = ranking_of(study->pool, &ratings);

    for (int cell = 0; cell < own->pairings.count; cell++) {
        rated[cell] =
            eh_rated_share(&ratings, &own->pairings.at[cell]) * wins_a_game(own->job, cell);
        study->result->cells.at[cell].rated_share = &rated[cell];
    }
    for (int place = 0; place < own->agents.count; place++) {
        eh_own_figure *figure = &study->own_figures.at[order[place]];

        figure->estimate = eh_elo_limits(&ratings, order[place]);
        figure->withheld = withheld;
        EH_PUSH(study->pool, result->ratings,
                (eh_rating){own->agents.at[order[place]], eh_elo(&ratings, order[place])});
    }
    add_gaps(study, &ratings, order, withheld);
    result->cycle = withheld ? NULL : cycle_of(study, &ratings.league);
}

const eh_study_kind eh_tournament_study = {
    .command = &eh_tournament_command,
    .usual_agent = "blocker",
    .prepare = prepare,
    .play = play,
    .conclude = conclude,
    .addition = &eh_tournament_addition,
    .reporter = &eh_tournament_reporter,
};
