#include "studies/audit/standings.h"

#include "learn/training.h"
#include "studies/audit/budget.h"
#include "studies/audit/cost.h"
#include "studies/audit/forcing.h"

#include <math.h>

enum { MOST_OPENINGS = 64, RARE_OPENING = 20 }; /* is on offer in one game of so many */

/* Of the seconds that are left: for one check, and of that for the race between openings. */
static const double check_part = 0.7;
static const double race_part = 0.6;

eh_limits eh_seating_limits(bool sides)
{
    return sides ? (eh_limits){1, {0.025, 0.05, 0.10}}
                 : (eh_limits){1, {EH_SHARE_MARGIN, 0.025, 0.05}};
}

static eh_seating seating_at(const eh_trial *trial, bool sides)
{
    const eh_cell *cell = trial->cell;
    eh_seating at = {.table = trial,
                     .trial = trial,
                     .sides = sides,
                     .first = sides ? cell->figures.sides : cell->figures.seat_shares,
                     .count = sides ? cell->game->side_count : cell->players,
                     .seat = -1};
    eh_term shares[EH_MAX_SIDES];

    for (int seat = 0; seat < at.count; seat++)
        shares[seat] = (eh_term){trial->index, at.first + seat};
    for (int seat = 0; seat < at.count; seat++)
        at.tests[seat] = eh_above_average(trial->job, shares, at.count, seat);
    return at;
}

eh_estimate eh_edge_beside(const eh_seating *at, const eh_seating *other)
{
    eh_estimate edge = other->tests[at->seat].difference;

    return at->tests[at->seat].difference.mean < 0 ? eh_negated(edge) : edge;
}

static eh_severity severity_beside(const eh_seating *at, const eh_seating *other)
{
    return eh_severity_of(eh_edge_beside(at, other), eh_seating_limits(at->sides));
}

double eh_seating_doubt(const eh_seating *at)
{
    double doubt = 0;

    for (int seat = 0; seat < at->count; seat++)
        doubt = fmax(doubt, eh_magnitude(at->tests[seat].difference).high);
    return doubt;
}

static void pick_seat(eh_seating *at)
{
    double most = 0;

    for (int seat = 0; seat < at->count; seat++) {
        const eh_test *test = &at->tests[seat];
        bool sure = test->p_adjusted < EH_FALSE_ALARMS &&
                    (test->verdict == EH_HIGHER || (test->verdict == EH_LOWER && at->count > 2));

        if (sure && eh_magnitude(test->difference).low > most) {
            most = eh_magnitude(test->difference).low;
            at->seat = seat;
        }
    }
    if (at->seat >= 0)
        at->severity = eh_severity_among(at->table->strength, severity_beside(at, at));
}

/* Players that have learnt nothing give the same seat an edge that is as serious. */
static bool corroborated(eh_seatings all, const eh_seating *at)
{
    EH_EACH (other, all)
        if (!other->table->strength->learns && other->count == at->count &&
            eh_edge_beside(at, other).low > eh_edge_beside(at, at).low / 2 &&
            severity_beside(at, other) >= at->severity)
            return true;
    return false;
}

/* A learner's seats may settle on different strategies, of which one is better. What is left of its
 * edge when they borrow each other's play belongs to the game. */
static void discount_habits(eh_seatings all, eh_seating *at)
{
    const eh_trial *borrowed = at->check->borrowed;

    if (!at->severity || !at->table->strength->learns || corroborated(all, at))
        return;
    if (!borrowed) {
        at->unconfirmed = true;
        at->severity = EH_INFO;
        return;
    }

    eh_seating left = seating_at(borrowed, false);

    left.severity = EH_MIN(at->severity, severity_beside(at, &left));
    if (eh_edge_beside(at, &left).high >= eh_edge_beside(at, at).low &&
        eh_edge_beside(at, &left).low > 0 && left.severity)
        return;
    left.seat = left.severity ? at->seat : -1;
    left.table = at->table;
    left.check = at->check;
    *at = left;
}

static void discount_openings(eh_seating *at)
{
    if (!at->severity || !at->check->opened)
        return;

    eh_seating left = seating_at(at->check->opened, false);

    at->by_opening = eh_edge_beside(at, &left).high < eh_edge_beside(at, at).low;
    if (at->by_opening)
        at->severity = EH_MIN(at->severity, severity_beside(at, &left));
}

static void discount_weak_players(eh_seatings all, eh_seating *at)
{
    EH_EACH (other, all)
        if (at->severity > EH_OVERRULED && eh_outranks(other->table, at->table) &&
            !other->unconfirmed && eh_edge_beside(at, other).high < eh_edge_beside(at, at).low / 2)
            at->severity = EH_OVERRULED;
}

/* All seats of all tables are one family, so that many checks do not add up to a false alarm. */
eh_seatings eh_seatings_of(eh_audit *audit, eh_seat_checks *checks)
{
    eh_seatings all = {0};
    EH_LIST(eh_test *) family = {0};

    for (int i = 0; i < audit->tables.count; i++) {
        const eh_trial *table = audit->tables.at[i];

        if (!eh_trial_has_winners(table) || eh_audit_one_side(audit, table->cell->players))
            continue;
        EH_PUSH(audit->pool, all, seating_at(table, !checks));
        all.at[all.count - 1].check = checks ? &checks->at[i] : NULL;
    }
    EH_EACH (at, all)
        for (int seat = 0; seat < at->count; seat++)
            EH_PUSH(audit->pool, family, &at->tests[seat]);
    if (family.count)
        eh_judge(family.at, family.count);
    EH_EACH (at, all)
        pick_seat(at);
    EH_EACH (at, all) {
        if (checks) {
            discount_habits(all, at);
            discount_openings(at);
        }
    }
    EH_EACH (at, all)
        discount_weak_players(all, at);
    return all;
}

static int rank_of(const eh_audit *audit, const eh_seating *at)
{
    return 4 * (int)at->severity + 2 * eh_table_tells(at->table) +
           (!at->severity && at->table->strength == audit->judge);
}

const eh_seating *eh_leading_seating(const eh_audit *audit, eh_seatings all, int players)
{
    const eh_seating *lead = NULL;

    EH_EACH (at, all)
        if (at->table->cell->players == players &&
            (!lead || rank_of(audit, at) >= rank_of(audit, lead)))
            lead = at;
    return lead;
}

static bool borrow(eh_audit *audit, eh_seat_check *check, double seconds, eh_error *error)
{
    const eh_trial *table = check->table;
    const char *agent = table->strength->agent;
    eh_recipe recipe = eh_audit_recipe(audit, table->cell->players, agent, agent);
    double games = fmin((double)table->job->totals.games, seconds / eh_trial_cost(audit, table));
    eh_learner *learner = EH_NEW(audit->pool, eh_learner, 1);

    check->asked_borrowed = true;
    if (games < EH_FEWEST_GAMES)
        return true;
    recipe.name = eh_format(audit->pool, "%s, in each other's seats", recipe.name);

    eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);

    if (!cell)
        return false;
    *learner = *eh_learner_of(cell->lineup);
    learner->borrows = true;
    for (int entry = 0; entry < cell->players; entry++)
        cell->lineup[entry].shared = learner;
    cell->flags = NULL;

    eh_trial *trial = eh_audit_trial(audit, cell, table->strength, 0);

    trial->job->seed++;
    if (!eh_trial_play(audit, trial, games, error))
        return false;
    check->borrowed = eh_trial_has_winners(trial) ? trial : NULL;
    return true;
}

/* That seat's, those that are most often on offer first. */
static void list_openings(eh_pool *pool, const eh_repertoire *known, int seat, eh_strings *patterns,
                          eh_strings *names)
{
    for (int games = known->games; games && games * RARE_OPENING >= known->games; games--) {
        EH_EACH (option, known->options) {
            if (option->openings[seat] == games && patterns->count < MOST_OPENINGS) {
                EH_PUSH(pool, *patterns, option->pattern);
                EH_PUSH(pool, *names, option->phrase.name);
            }
        }
    }
}

static bool try_openings(eh_audit *audit, const eh_seating *at, double seconds, eh_error *error)
{
    eh_seat_check *check = at->check;
    eh_forcing forcing = {at->table, eh_repertoire_of(audit->pool, at->table->cell, error),
                          at->table->strength->agent, .kind = EH_OPENING};
    eh_strings patterns = {0};
    eh_strings names = {0};
    eh_trial *opened = NULL;
    int best = -1;

    check->asked_openings = true;
    if (!forcing.known)
        return false;
    for (int seat = 1; seat < at->count; seat++)
        if (at->tests[seat].difference.mean < at->tests[forcing.seat].difference.mean)
            forcing.seat = seat;
    list_openings(audit->pool, forcing.known, forcing.seat, &patterns, &names);
    if (patterns.count > 1 && !eh_race_forcings(audit, forcing, patterns, race_part * seconds,
                                                &best, &check->openings, error))
        return false;
    if (best < 0)
        return true;
    forcing.pattern = patterns.at[best];
    check->seat = forcing.seat;
    check->opening = names.at[best];

    bool sound = eh_try_forcing(audit, forcing, (double)at->table->job->totals.games,
                                (1 - race_part) * seconds, &opened, error);

    check->opened = opened;
    return sound;
}

/* Every doubtful learner comes first, and then the worst finding whose openings are untried. */
static const eh_seating *next_to_check(eh_audit *audit, eh_seat_checks *checks)
{
    eh_seatings all = eh_seatings_of(audit, checks);
    eh_counts counts = eh_audit_counts(audit);
    const eh_seating *next = NULL;

    EH_EACH (at, all)
        if (at->unconfirmed && !at->check->asked_borrowed && (!next || at->table == audit->main))
            next = at;
    if (next)
        return next;
    EH_EACH (players, counts) {
        const eh_seating *lead = eh_leading_seating(audit, all, *players);

        if (lead && lead->severity > (next ? next->severity : EH_INFO) &&
            !lead->table->strength->random && !lead->check->asked_openings)
            next = lead;
    }
    return next;
}

bool eh_check_seats(eh_audit *audit, void *checks, double seconds, eh_error *error)
{
    double reserve = eh_audit_left(audit) - seconds;
    const eh_seating *next = NULL;

    while (!audit->study->interrupted && (next = next_to_check(audit, checks))) {
        double allowed = check_part * (eh_audit_left(audit) - reserve);

        if (!(next->unconfirmed ? borrow(audit, next->check, allowed, error)
                                : try_openings(audit, next, allowed, error)))
            return false;
    }
    return true;
}
