#include "studies/tune/keep.h"

#include "analysis/lineup.h"
#include "core/words.h"

#include <math.h>
#include <string.h>

/* More reward for skill is welcome, until the weaker player has next to no chance. Some must go,
 * since it takes little to spot a card that is too strong. */
static const double skill_leeway = 0.05;
static const double harsh_above = 0.9;
static const double least_skill = 0.4; /* of the edge before */

static const char duel_figure[] = "win_share.agent1";

static const char *weaker_than(eh_pool *pool, const eh_cell *cell)
{
    const char *weaker = eh_rung_from(pool, &cell->lineup[0], -1, false);

    for (int entry = 1; entry < cell->players; entry++)
        if (strcmp(cell->lineup[entry].text, cell->lineup[0].text) != 0)
            return NULL;
    if (cell->players == 1 || cell->game->cooperative || cell->all_random)
        return NULL;
    return weaker ? weaker : eh_random_agent.name;
}

void eh_keeper_open(eh_keeper *keeper, eh_race *race, eh_recipe plain, const eh_cell *baseline)
{
    eh_pool *pool = race->study->pool;
    const char *weaker = weaker_than(pool, baseline);
    eh_race like = {.study = race->study,
                    .recipe = plain,
                    .seed = race->seed,
                    .space = race->space,
                    .most_games = race->most_games};

    *keeper = (eh_keeper){race, like, like, NULL};
    EH_EACH (goal, race->goals)
        if (eh_kind_of_goal(goal) != EH_CARDS_GOAL)
            EH_PUSH(pool, keeper->table.goals, *goal);
    /* One without a margin gets its range from the first deck. */
    if (eh_find(EH_NAMES(race->goals.at, race->goals.count), "turns") < 0)
        EH_PUSH(pool, keeper->table.goals, (eh_goal){"turns", .value = (double)NAN});
    if (!weaker)
        return;
    keeper->duel.recipe.wanted = keeper->duel.recipe.agents = (eh_strings){0};
    for (int entry = 0; entry < baseline->players; entry++)
        EH_PUSH(pool, keeper->duel.recipe.agents, entry ? weaker : baseline->lineup[0].text);
    EH_PUSH(pool, keeper->duel.goals, (eh_goal){duel_figure, .value = (double)NAN});
}

static void set_range(const eh_keeper *keeper, eh_goal *goal, eh_estimate first)
{
    bool skill = goal == keeper->duel.goals.at;
    const eh_margin *given =
        eh_margin_given(keeper->race->study->plan, skill ? EH_SKILL : goal->figure);

    goal->margin = given   ? given->size
                   : skill ? skill_leeway
                           : fmax(EH_LENGTH_LEEWAY * first.mean, 0.5);
    goal->range.low = first.mean - goal->margin;
    goal->range.high = first.mean + goal->margin;
    if (!skill)
        return;

    double fair = 1.0 / keeper->duel.recipe.agents.count;

    goal->range.low = fmin(goal->range.low, fair + least_skill * (first.mean - fair));
    goal->range.high = fmax(goal->range.high, harsh_above);
}

static bool drops_a_card(const eh_space *space, const eh_candidate *before,
                         const eh_candidate *after)
{
    for (int axis = 0; axis < space->axes.count; axis++) {
        int card = space->dimensions[axis].knob.card;
        eh_term uses = {0, before->job.cells.at[0]->figures.uses + card};

        if (card >= 0 && before->picks[axis] != after->picks[axis] &&
            eh_term_estimate(&after->job, uses).mean <
                EH_LEAST_USES * eh_term_estimate(&before->job, uses).low)
            return true;
    }
    return false;
}

static bool check(eh_keeper *keeper, eh_race *watch, const int *picks, uint64_t games,
                  const char **upset, eh_error *error)
{
    eh_race *race = keeper->race;
    eh_candidate *both[] = {eh_race_enter(watch, race->space.home), eh_race_enter(watch, picks)};
    eh_candidates field = {both, 1 + (both[0] != both[1]), 2};
    uint64_t cost = eh_lap_cost(field, games);

    if (race->spent + cost > race->budget) {
        race->ran_out = true;
        return true;
    }
    race->spent -= watch->spent;
    if (!eh_race_play(watch, field, games, error))
        return false;
    race->spent += watch->spent;
    if (race->study->interrupted || !eh_has_played(both[0]))
        return true;
    *upset = !eh_has_played(both[1])                        ? "unfinished"
             : drops_a_card(&race->space, both[0], both[1]) ? EH_DROPS_A_CARD
                                                            : NULL;
    for (int i = 0; i < watch->goals.count && !*upset; i++) {
        eh_goals one = eh_one_goal(watch->goals, i);
        eh_estimate first = both[0]->readings[i].parts[0];

        if (one.at->margin == 0)
            set_range(keeper, one.at, first);

        /* Luck alone must not hold a card back, so few games allow more. */
        double doubt = fmax(0, 2 * first.se / one.at->margin - 0.5);

        if (eh_miss(one, &both[1]->readings[i], 0) > eh_miss(one, &both[0]->readings[i], 0) + doubt)
            *upset = watch == &keeper->duel ? EH_SKILL : one.at->figure;
    }
    return true;
}

bool eh_keeper_check(eh_keeper *keeper, const int *picks, uint64_t games, const char **upset,
                     eh_error *error)
{
    *upset = NULL;
    return (!keeper->duel.goals.count ||
            check(keeper, &keeper->duel, picks, games, upset, error)) &&
           (*upset || check(keeper, &keeper->table, picks, games, upset, error));
}

void eh_keeper_retry(eh_keeper *keeper, const eh_variant *winner, uint64_t games)
{
    if (!keeper->duel.goals.count)
        return;

    eh_study *study = keeper->race->study;
    eh_variant sides[] = {{"baseline against weaker players", "", {0}},
                          {"best against weaker players", winner->place, winner->changes}};
    const eh_cell *cells[2];

    for (int i = 0; i < 2; i++)
        if (!(cells[i] =
                  eh_variant_cell(study->plan, &sides[i], keeper->duel.recipe, &(eh_error){0})))
            return;
    keeper->fresh = eh_fresh_job(study, games);
    eh_job_add(study->pool, keeper->fresh, cells[0]);
    eh_job_add(study->pool, keeper->fresh, cells[1]);
}

const eh_skill_shift *eh_keeper_skill(const eh_keeper *keeper)
{
    const eh_job *job = keeper->fresh;

    if (!job || !job->totals.games)
        return NULL;

    eh_pool *pool = keeper->race->study->pool;
    eh_skill_shift *shift = EH_NEW(pool, eh_skill_shift, 1);

    *shift = (eh_skill_shift){
        eh_lineup_of(pool, job->cells.at[0]),
        eh_term_estimate(job, (eh_term){0, job->cells.at[0]->figures.agent_shares}),
        eh_term_estimate(job, (eh_term){1, job->cells.at[1]->figures.agent_shares})};
    return shift;
}

void eh_keeper_close(eh_keeper *keeper)
{
    eh_race_close(&keeper->table);
    eh_race_close(&keeper->duel);
}
