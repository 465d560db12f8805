#include "studies/audit/ladder.h"

#include "core/words.h"
#include "learn/training.h"
#include "studies/audit/budget.h"
#include "studies/audit/cost.h"
#include "studies/audit/finding.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    SHORTEST_TRAINING = 500,
    SPREAD_TRAINING = 3, /* times shorter than the longest, to make room for others */
    RIVALLED_TRAINING = 8,
    CARDS_A_TABLE = 4,  /* that take as many games to judge as the seats do */
    SEARCH_RESERVE = 4, /* a search judges only if it is so many times as fast as need be */
    RANKING_GAMES = 16, /* times fewer than the games that tell */
};

/* Of the planned seconds: for the fewest games at the table of one of the audit's own agents, of
 * one that the user named, and of the only one that thinks. */
static const double own_part = 0.04;
static const double named_part = 0.15;
static const double only_part = 0.5;
static const double judging_part = 0.25;
static const double ranking_part = 0.02; /* for one close match */

static const char *const labels[] = {"learner", "second learner", "third learner"};

static bool named(const eh_audit *audit)
{
    return audit->study->plan->agents.count > 0;
}

static eh_trial *usual_table(const eh_audit *audit, const eh_strength *strength)
{
    EH_EACH (table, audit->tables)
        if ((*table)->strength == strength && (*table)->cell->players == audit->players)
            return *table;
    return audit->main;
}

static double cost_of(const eh_audit *audit, const eh_strength *strength)
{
    return eh_cell_cost(audit, usual_table(audit, strength)->cell);
}

static bool fast_enough(const eh_audit *audit, const eh_strength *strength)
{
    double games = eh_games_for_seats(audit, audit->players) *
                   (1 + (double)audit->main->cell->deck.count / CARDS_A_TABLE) *
                   (strength->searches ? SEARCH_RESERVE : 1);

    return games * cost_of(audit, strength) <= judging_part * audit->seconds;
}

static void keep_those_with_a_strength(eh_trials *trials)
{
    int kept = 0;

    EH_EACH (trial, *trials)
        if ((*trial)->strength)
            trials->at[kept++] = *trial;
    trials->count = kept;
}

static bool comes_before(const eh_trial *a, const eh_trial *b)
{
    return a->cell->players != b->cell->players ? a->cell->players < b->cell->players
                                                : a->strength < b->strength;
}

/* Those strengths become the ladder, and the trials of any other are given up. */
static void rearrange(eh_audit *audit, const eh_strength *const *order, int count)
{
    eh_strength *moved = EH_NEW(audit->pool, eh_strength, EH_MOST_STRENGTHS);
    const eh_strength *places[EH_MOST_STRENGTHS] = {0};

    for (int i = 0; i < count; i++) {
        moved[i] = *order[i];
        places[order[i] - audit->strengths.at] = &moved[i];
    }
    EH_EACH (each, audit->trials) {
        eh_trial *trial = *each;

        trial->strength = places[trial->strength - audit->strengths.at];
        trial->field = trial->field ? places[trial->field - audit->strengths.at] : NULL;
    }
    audit->strengths.at = moved;
    audit->strengths.count = count;
    keep_those_with_a_strength(&audit->trials);
    keep_those_with_a_strength(&audit->tables);
    for (int i = 1; i < audit->tables.count; i++) {
        for (eh_trial **at = &audit->tables.at[i];
             at > audit->tables.at && comes_before(*at, at[-1]); at--) {
            eh_trial *table = *at;

            *at = at[-1];
            at[-1] = table;
        }
    }
}

static bool add_own_agent(eh_audit *audit, eh_error *error)
{
    const char *agent = audit->study->recipe.package->agent;
    int count = audit->strengths.count;
    eh_strength *own = agent ? eh_audit_add_strength(audit, agent, error) : NULL;
    eh_counts counts = eh_audit_counts(audit);

    if (!own || audit->strengths.count == count)
        return own || !agent;
    /* The audit sizes any training itself. */
    if (own->learns && !strstr(own->agent, ":model=")) {
        audit->strengths.count--;
        return true;
    }
    own->one_count = own->searches || own->learns;
    for (int i = 0; i < (own->one_count ? 1 : counts.count); i++)
        if (!eh_audit_table(audit, counts.at[i], own, error))
            return false;
    return true;
}

/* Round sizes let one audit use the models of the last. */
static double rounded_down(double games)
{
    static const double steps[] = {8, 6, 5, 4, 3, 2.5, 2, 1.5, 1.2, 1};
    double scale = 100;
    int step = 0;

    while (10 * scale <= games)
        scale *= 10;
    while (step < EH_COUNT(steps) - 1 && steps[step] * scale > games)
        step++;
    return steps[step] * scale;
}

/* Where a look-ahead is fast enough to judge with, the learner only has to check on it. */
static double training_seconds(const eh_audit *audit)
{
    double seconds = audit->effort->training_part * audit->seconds;

    EH_EACH (strength, audit->strengths)
        if (!named(audit) && !strength->random && !strength->learns && fast_enough(audit, strength))
            return seconds / RIVALLED_TRAINING;
    return seconds;
}

/* The longest training, up to `most` games, that costs no more. */
static double games_within(const eh_audit *audit, double seconds, double most)
{
    double games = rounded_down(most);

    while (games >= SHORTEST_TRAINING &&
           eh_training_cost(audit, audit->main->cell, games, false) > seconds)
        games = rounded_down(games - 1);
    return games;
}

static bool add_learners(eh_audit *audit, eh_error *error)
{
    const eh_effort_size *effort = audit->effort;
    double seconds = training_seconds(audit);
    int wanted = effort->trainings > 1 ? effort->trainings + eh_audit_counts(audit).count - 1 : 1;
    double games = fmax(games_within(audit, seconds / wanted, effort->longest_training),
                        games_within(audit, seconds, effort->longest_training / SPREAD_TRAINING));

    /* With no room for a second, the one may as well be longer. */
    if (2 * eh_training_cost(audit, audit->main->cell, games, false) > seconds)
        games = games_within(audit, seconds, effort->longest_training);

    double cost = eh_training_cost(audit, audit->main->cell, games, false);

    if (games < SHORTEST_TRAINING) {
        EH_PUSH(audit->pool, audit->gaps,
                "The game is too slow to train a learner at this effort.");
        return true;
    }
    for (int run = 0;
         run < EH_MIN(effort->trainings, EH_COUNT(labels)) && (run + 1) * cost <= seconds; run++) {
        uint64_t seed = audit->study->plan->seed % (EH_LAST_TRAINING_SEED / 2) + (uint64_t)run;
        const char *agent = eh_format(
            audit->pool, "learner%s%s",
            games == EH_USUAL_TRAINING ? "" : eh_format(audit->pool, ":games=%.0f", games),
            seed == 1 ? "" : eh_format(audit->pool, ":seed=%" PRIu64, seed));
        eh_strength *learner = eh_audit_add_strength(audit, agent, error);

        if (!learner || !eh_audit_table(audit, audit->players, learner, error))
            return false;
        learner->label = labels[run];
    }
    return true;
}

static void drop_the_slow(eh_audit *audit)
{
    const eh_strength *kept[EH_MOST_STRENGTHS] = {0};
    double limit = (named(audit) ? named_part : own_part) * audit->seconds / EH_FEWEST_GAMES;
    double only = only_part * audit->seconds / EH_FEWEST_GAMES;
    double cheapest = INFINITY;
    eh_strings slow = {0};
    int count = 0;

    EH_EACH (strength, audit->strengths)
        cheapest = strength->random ? cheapest : fmin(cheapest, cost_of(audit, strength));
    limit = fmax(limit, fmin(cheapest, only));
    EH_EACH (strength, audit->strengths)
        if (strength->random || cost_of(audit, strength) <= limit)
            kept[count++] = strength;
        else
            EH_PUSH(audit->pool, slow, strength->label);
    if (slow.count)
        EH_PUSH(audit->pool, audit->gaps,
                eh_format(audit->pool, "Too slow to play at this effort: %s.",
                          eh_join_words(audit->pool, slow, "and")));
    /* There is always a main table, even if it is never played. */
    if (!count)
        kept[count++] = audit->strengths.at;
    rearrange(audit, kept, count);
}

/* Where none is fast enough, the fastest that shows skill will do, or any about as fast. */
static const eh_strength *strongest_that_can_judge(const eh_audit *audit)
{
    const eh_strength *judge = audit->strengths.at;
    double cheapest[2] = {INFINITY, INFINITY};

    EH_EACH (strength, audit->strengths)
        if (!strength->random)
            cheapest[strength->gains] = fmin(cheapest[strength->gains], cost_of(audit, strength));
    EH_EACH (strength, audit->strengths) {
        bool fast = fast_enough(audit, strength) ||
                    cost_of(audit, strength) <= 2 * cheapest[isfinite(cheapest[1])];

        if (!strength->random && (judge->random || (fast && !(strength->searches && named(audit)))))
            judge = strength;
    }
    return judge;
}

bool eh_ladder_enrol(eh_audit *audit, eh_error *error)
{
    if (!named(audit) && !(add_own_agent(audit, error) && add_learners(audit, error)))
        return false;
    drop_the_slow(audit);
    return eh_audit_appoint(audit, strongest_that_can_judge(audit), error);
}

/* How much better the one does than the other: in a match, or else each at its own table. */
static bool gain_of(eh_audit *audit, const eh_strength *own, const eh_strength *other, double games,
                    eh_estimate *gain, eh_error *error)
{
    bool rivals = !eh_audit_one_side(audit, audit->players);
    eh_trial *first =
        rivals ? eh_audit_match(audit, own, own->agent, other, error) : usual_table(audit, own);
    eh_trial *second = rivals ? first : usual_table(audit, other);

    *gain = EH_NO_ESTIMATE;
    if (!first)
        return false;

    double cost = eh_trial_cost(audit, first) + (rivals ? 0 : eh_trial_cost(audit, second));

    games = fmax(EH_FEWEST_GAMES, fmin(games, ranking_part * audit->seconds / cost));
    if ((games - (double)first->job->totals.games) * cost > eh_audit_left(audit))
        return true;
    if (!eh_trial_play(audit, first, games, error) || !eh_trial_play(audit, second, games, error))
        return false;
    if (eh_trial_judged(first) && eh_trial_judged(second))
        *gain = rivals ? eh_lone_edge(first)
                       : eh_gap_between(eh_lone_share(first), eh_lone_share(second));
    return true;
}

/* The order in which a user names them stands, unless it is surely wrong. */
static bool is_weaker(eh_audit *audit, const eh_strength *own, const eh_strength *other,
                      bool *weaker, eh_error *error)
{
    eh_estimate gain;

    if (!gain_of(audit, own, other, EH_FEWEST_GAMES, &gain, error) ||
        (gain.low < 0 && gain.high > 0 &&
         !gain_of(audit, own, other, audit->effort->telling / RANKING_GAMES, &gain, error)))
        return false;
    *weaker = (named(audit) ? gain.high : gain.mean) < 0;
    return true;
}

/* A training that the user named comes on top of the budget. */
static bool play_usual_tables(eh_audit *audit, eh_error *error)
{
    EH_EACH (strength, audit->strengths) {
        eh_trial *table = usual_table(audit, strength);

        if (EH_FEWEST_GAMES * eh_trial_cost(audit, table) > only_part * audit->seconds)
            continue;
        audit->seconds += named(audit) ? eh_trainings_due(audit, table->job) : 0;
        if (!eh_trial_play(audit, table, EH_FEWEST_GAMES, error))
            return false;
    }
    return true;
}

/* The first is the yardstick of skill, and keeps its place. */
static bool sort_by_play(eh_audit *audit, eh_error *error)
{
    const eh_strength **order = EH_NEW(audit->pool, const eh_strength *, EH_MOST_STRENGTHS);
    int count = audit->strengths.count;

    order[0] = audit->strengths.at;
    for (int i = 1; i < count; i++) {
        const eh_strength *next = &audit->strengths.at[i];
        eh_estimate gain;
        bool weaker = true;
        int place = i;

        if (!gain_of(audit, next, order[0], EH_FEWEST_GAMES, &gain, error))
            return false;
        audit->strengths.at[i].gains = gain.low > 0;
        for (; place > 1; place--) {
            if (!is_weaker(audit, next, order[place - 1], &weaker, error))
                return false;
            if (!weaker)
                break;
            order[place] = order[place - 1];
        }
        order[place] = next;
    }
    rearrange(audit, order, count);
    /* The audit's own trainings go by their rank. */
    for (int i = count - 1, rank = 0; i >= 0; i--)
        if (audit->strengths.at[i].label != audit->strengths.at[i].agent)
            audit->strengths.at[i].label = labels[rank++];
    return true;
}

/* Each number of players is another game to learn. */
static bool train_other_counts(eh_audit *audit, double seconds, eh_error *error)
{
    eh_counts counts = eh_audit_counts(audit);

    for (int i = 1; i < counts.count && !audit->judge->one_count; i++) {
        eh_trial *table = eh_audit_table(audit, counts.at[i], audit->judge, error);

        if (!table)
            return false;

        double due = eh_trainings_due(audit, table->job);

        if (due > seconds) {
            table->enough = 0;
        } else if (due > 0) {
            seconds -= due;
            if (!eh_trial_play(audit, table, EH_FEWEST_GAMES, error))
                return false;
        }
    }
    return true;
}

bool eh_ladder_climb(eh_audit *audit, eh_error *error)
{
    double seconds = training_seconds(audit);

    EH_EACH (strength, audit->strengths)
        seconds -= named(audit) ? 0 : eh_trainings_due(audit, usual_table(audit, strength)->job);
    /* One training is all that the least effort makes of its own accord. */
    seconds = named(audit) || audit->effort->trainings > 1 ? fmax(0, seconds) : 0;
    return play_usual_tables(audit, error) && sort_by_play(audit, error) &&
           eh_audit_appoint(audit, strongest_that_can_judge(audit), error) &&
           train_other_counts(audit, seconds, error);
}
