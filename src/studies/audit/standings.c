#include "studies/audit/standings.h"

#include <math.h>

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

/* As one family, so that many checks do not add up to a false alarm. */
static void judge(eh_seatings all)
{
    EH_LIST(eh_test *) family = {0};
    eh_pool pool = {0};

    EH_EACH (at, all)
        for (int seat = 0; seat < at->count; seat++)
            EH_PUSH(&pool, family, &at->tests[seat]);
    if (family.count)
        eh_judge(family.at, family.count);
    EH_EACH (at, all)
        pick_seat(at);
    eh_pool_free(&pool);
}

/* Whether players that have learnt nothing surely give that seat an edge too, and one of at least
 * this part of it. */
static bool echoed(eh_seatings all, const eh_seating *at, double part)
{
    EH_EACH (other, all)
        if (!other->table->strength->learns && other->count == at->count &&
            other->tests[at->seat].p < EH_FALSE_ALARMS &&
            eh_edge_beside(at, other).low > part * eh_edge_beside(at, at).low)
            return true;
    return false;
}

/* How often the wins surely turn from falling to rising, or back, in the order of play. They count
 * as falling at first. */
static int turns_in_wins(const eh_seating *at, int starter)
{
    bool rising = false;
    int turns = 0;

    for (int place = 1; place < at->count; place++) {
        eh_estimate before = at->tests[(starter + place - 1) % at->count].difference;
        eh_estimate after = at->tests[(starter + place) % at->count].difference;

        if (rising ? after.high < before.low : after.low > before.high) {
            rising = !rising;
            turns++;
        }
    }
    return turns;
}

/* Wins that go up and down round the table come from whom the players pick, not from their order.
 * Moving later can pay too, but novices often hand the game to whoever moves after them. */
static bool follows_from_order(const eh_audit *audit, const eh_seating *at)
{
    int starter = at->check->starter;
    bool for_starter = (at->seat == starter) == (at->tests[at->seat].difference.mean > 0);

    return starter >= 0 && turns_in_wins(at, starter) < 2 &&
           (for_starter || !eh_only_novices(audit, (eh_trials){0}));
}

/* A learner's seats may settle on different strategies, of which one is better. What is left of its
 * edge when they borrow each other's play belongs to the game, unless they can still tell the seats
 * apart: so it also needs a cause, in the order of play or in other players' games. */
static void discount_habits(const eh_audit *audit, eh_seatings all, eh_seating *at)
{
    const eh_seat_check *check = at->check;

    if (!at->severity || !at->table->strength->learns || echoed(all, at, 0.5))
        return;
    if (check->borrowed) {
        eh_seating left = seating_at(check->borrowed, false);

        left.table = at->table;
        left.check = at->check;
        judge((eh_seatings){&left, 1, 1});
        /* A habit may have hidden another seat's real edge. */
        if (!left.severity || !echoed(all, &left, 0)) {
            left.severity = EH_MIN(at->severity, severity_beside(at, &left));
            left.seat = left.severity ? at->seat : -1;
        }
        if (!left.severity || eh_apart(eh_edge_beside(at, &left), eh_edge_beside(at, at)))
            *at = left;
    }
    at->unconfirmed =
        at->severity && !(check->borrowed && (follows_from_order(audit, at) || echoed(all, at, 0)));
    at->severity = at->unconfirmed ? EH_INFO : at->severity;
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

eh_seatings eh_seatings_of(eh_audit *audit, eh_seat_checks *checks)
{
    eh_seatings all = {0};

    for (int i = 0; i < audit->tables.count; i++) {
        const eh_trial *table = audit->tables.at[i];

        if (!eh_trial_has_winners(table) || eh_audit_one_side(audit, table->cell->players))
            continue;
        EH_PUSH(audit->pool, all, seating_at(table, !checks));
        all.at[all.count - 1].check = checks ? &checks->at[i] : NULL;
    }
    judge(all);
    EH_EACH (at, all) {
        if (checks) {
            discount_habits(audit, all, at);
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
