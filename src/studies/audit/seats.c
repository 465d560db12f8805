/* Are the seats fair, at each player count and strength of play? */
#include "core/words.h"
#include "studies/audit/finding.h"

#include <math.h>

static const eh_limits limits = {1, {EH_SHARE_MARGIN, 0.025, 0.05}};

typedef struct {
    const eh_trial *table;
    eh_test tests[EH_MAX_PLAYERS]; /* each seat's win share minus the fair share */
    int seat;                      /* that is surely furthest from it, or -1 */
    bool fair;
    eh_severity severity;
} standing;

typedef EH_LIST(standing) standings;

static void pick_seat(standing *at)
{
    int players = at->table->cell->players;
    double most = 0;

    at->seat = -1;
    at->fair = true;
    for (int seat = 0; seat < players; seat++) {
        const eh_test *test = &at->tests[seat];
        bool sure = test->p_adjusted < EH_FALSE_ALARMS &&
                    (test->verdict == EH_HIGHER || (test->verdict == EH_LOWER && players > 2));

        at->fair &= test->verdict == EH_EQUIVALENT;
        if (sure && eh_magnitude(test->difference).low > most) {
            most = eh_magnitude(test->difference).low;
            at->seat = seat;
        }
    }
    if (at->seat >= 0)
        at->severity =
            eh_severity_among(at->table->strength,
                              eh_severity_of(eh_magnitude(at->tests[at->seat].difference), limits));
}

/* All seats of all tables are one family, so that many checks do not add up to a false alarm. */
static standings standings_of(eh_audit *audit)
{
    standings all = {0};
    EH_LIST(eh_test *) family = {0};

    EH_EACH (table, audit->tables)
        if (eh_trial_has_winners(*table) && !eh_audit_one_side(audit, (*table)->cell->players))
            EH_PUSH(audit->pool, all, (standing){.table = *table});
    EH_EACH (at, all) {
        const eh_cell *cell = at->table->cell;
        eh_term shares[EH_MAX_PLAYERS];

        for (int seat = 0; seat < cell->players; seat++)
            shares[seat] = (eh_term){at->table->index, cell->figures.seat_shares + seat};
        for (int seat = 0; seat < cell->players; seat++) {
            at->tests[seat] = eh_above_average(at->table->job, shares, cell->players, seat);
            EH_PUSH(audit->pool, family, &at->tests[seat]);
        }
    }
    if (family.count)
        eh_judge(family.at, family.count);
    EH_EACH (at, all)
        pick_seat(at);
    return all;
}

static double doubt_of(const standing *at)
{
    double doubt = 0;

    for (int seat = 0; seat < at->table->cell->players; seat++)
        doubt = fmax(doubt, eh_magnitude(at->tests[seat].difference).high);
    return doubt;
}

static const char fair_words[] = "every seat is within 1 point of its fair share";

static const char *standing_words(eh_pool *pool, const standing *at)
{
    if (at->fair)
        return fair_words;
    if (at->seat < 0)
        return eh_format(pool, "no seat is shown to be favoured, but one could be %.1f points off",
                         ceil(1000 * doubt_of(at)) / 10);

    eh_estimate edge = at->tests[at->seat].difference;

    return eh_format(pool, "seat %d is %s %s its fair share", at->seat + 1,
                     eh_effect_words(pool, eh_magnitude(edge), EH_POINTS),
                     edge.mean > 0 ? "above" : "below");
}

static int rank_of(const standing *at)
{
    return 2 * (int)at->severity + (at->fair || at->seat >= 0);
}

/* The worst; among equals, one that says something, with the strongest players. */
static const standing *lead_of(standings some)
{
    const standing *lead = some.at;

    EH_EACH (at, some)
        if (rank_of(at) >= rank_of(lead))
            lead = at;
    return lead;
}

/* With other players that seat's edge is surely under half as large, or over twice. */
static bool depends(standings some, const standing *lead)
{
    if (lead->severity == EH_INFO)
        return false;

    eh_estimate edge = lead->tests[lead->seat].difference;

    EH_EACH (at, some) {
        eh_estimate other = at->tests[lead->seat].difference;

        other = edge.mean < 0 ? eh_negated(other) : other;
        if (other.high < eh_magnitude(edge).low / 2 || other.low > 2 * eh_magnitude(edge).high)
            return true;
    }
    return false;
}

static const char *plot(eh_audit *audit, standings some, int players)
{
    eh_pool *pool = audit->pool;
    const char *name = eh_format(pool, "seats-%d", players);
    eh_evidence *points = eh_evidence_add(
        audit, (eh_evidence){name, eh_format(pool, "Seats with %d players", players),
                             "Win share minus the fair share (points)", true,
                             .reference = {"fair", 0, EH_SHARE_MARGIN}});

    for (int seat = 0; seat < players; seat++)
        EH_EACH (at, some)
            eh_evidence_add_point(audit, points, eh_format(pool, "Seat %d", seat + 1),
                                  at->table->strength->agent, at->tests[seat].difference);
    return name;
}

static void find(eh_audit *audit, standings some, int players)
{
    eh_pool *pool = audit->pool;
    const standing *lead = lead_of(some);
    int seat = EH_MAX(lead->seat, 0);
    bool varies = depends(some, lead);
    eh_text text = {0};
    eh_text others = {0};
    eh_strings fair = {0};

    eh_text_add(&text, "With %s, %s.%s", eh_table_words(audit, lead->table),
                standing_words(pool, lead), varies ? " This depends on who plays." : "");
    EH_EACH (at, some) {
        if (at == lead)
            continue;
        if (at->fair)
            EH_PUSH(pool, fair, at->table->strength->agent);
        else
            eh_text_add(&others, " With %s players, %s.", at->table->strength->agent,
                        standing_words(pool, at));
    }
    if (fair.count)
        eh_text_add(&text, " With %s players, %s.", eh_join_words(pool, fair, "or"),
                    lead->fair ? "the same holds" : fair_words);
    eh_text_add(&text, "%s", eh_keep(pool, &others));
    EH_PUSH(pool, audit->findings,
            (eh_finding){.check = "fairness",
                         .severity = lead->severity,
                         .text = eh_keep(pool, &text),
                         .trial = lead->table,
                         .figure = EH_FIGURE(EH_SEAT_SHARE, .number = seat + 1),
                         .effect = lead->tests[seat].difference,
                         .depends_on_agents = varies,
                         .evidence = plot(audit, some, players),
                         .command = eh_dig(audit, "run", lead->table, 1, "")});
}

static void conclude(eh_audit *audit, void *own)
{
    standings all = standings_of(audit);

    (void)own;
    for (int players = 2; players <= EH_MAX_PLAYERS; players++) {
        standings some = {0};

        EH_EACH (at, all)
            if (at->table->cell->players == players)
                EH_PUSH(audit->pool, some, *at);
        if (some.count)
            find(audit, some, players);
    }
}

const eh_topic eh_seats_topic = {"seats", NULL, conclude};
