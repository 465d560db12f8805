/* Are the seats fair, and the sides, at each player count and strength of play? */
#include "core/words.h"
#include "studies/audit/finding.h"

#include <math.h>

typedef struct {
    const char *noun, *title, *check;
    const char *fair, *axis;
    eh_limits limits;
} contest;

static const contest seats = {"seat",
                              "Seats",
                              "fairness",
                              "its fair share",
                              "Win share minus the fair share (points)",
                              {1, {EH_SHARE_MARGIN, 0.025, 0.05}}};
static const contest sides = {"side",
                              "Sides",
                              "sides",
                              "an even split",
                              "Games won minus an even split (points)",
                              {1, {0.025, 0.05, 0.10}}};

typedef struct {
    const eh_trial *table;
    const contest *of;
    int first, count;            /* the columns of the seats or the sides */
    eh_test tests[EH_MAX_SIDES]; /* each one's share minus the mean of them all */
    int seat;                    /* or side, that is surely furthest from it; or -1 */
    bool fair;
    eh_severity severity;
} standing;

typedef EH_LIST(standing) standings;

static void pick_seat(standing *at)
{
    double most = 0;

    at->seat = -1;
    at->fair = true;
    for (int seat = 0; seat < at->count; seat++) {
        const eh_test *test = &at->tests[seat];
        bool sure = test->p_adjusted < EH_FALSE_ALARMS &&
                    (test->verdict == EH_HIGHER || (test->verdict == EH_LOWER && at->count > 2));

        at->fair &= test->verdict == EH_EQUIVALENT;
        if (sure && eh_magnitude(test->difference).low > most) {
            most = eh_magnitude(test->difference).low;
            at->seat = seat;
        }
    }
    if (at->seat >= 0)
        at->severity = eh_severity_among(
            at->table->strength,
            eh_severity_of(eh_magnitude(at->tests[at->seat].difference), at->of->limits));
}

/* All seats of all tables are one family, so that many checks do not add up to a false alarm. */
static standings standings_of(eh_audit *audit, const contest *of)
{
    standings all = {0};
    EH_LIST(eh_test *) family = {0};

    EH_EACH (table, audit->tables)
        if (eh_trial_has_winners(*table) && !eh_audit_one_side(audit, (*table)->cell->players))
            EH_PUSH(audit->pool, all, (standing){.table = *table, .of = of});
    EH_EACH (at, all) {
        const eh_cell *cell = at->table->cell;
        eh_term shares[EH_MAX_SIDES];

        at->first = of == &sides ? cell->figures.sides : cell->figures.seat_shares;
        at->count = of == &sides ? cell->game->side_count : cell->players;
        for (int seat = 0; seat < at->count; seat++)
            shares[seat] = (eh_term){at->table->index, at->first + seat};
        for (int seat = 0; seat < at->count; seat++) {
            at->tests[seat] = eh_above_average(at->table->job, shares, at->count, seat);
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

    for (int seat = 0; seat < at->count; seat++)
        doubt = fmax(doubt, eh_magnitude(at->tests[seat].difference).high);
    return doubt;
}

static eh_figure_id figure_of(const standing *at, int seat)
{
    return at->table->cell->figures.list.at[at->first + seat].id;
}

static const char *fair_words(eh_pool *pool, const contest *of)
{
    return eh_format(pool, "every %s is within 1 point of %s", of->noun, of->fair);
}

static const char *standing_words(eh_pool *pool, const standing *at)
{
    if (at->fair)
        return fair_words(pool, at->of);
    if (at->seat < 0)
        return eh_format(pool, "no %s is shown to be favoured, but one could be %.1f points off",
                         at->of->noun, ceil(1000 * doubt_of(at)) / 10);

    eh_estimate edge = at->tests[at->seat].difference;

    return eh_format(pool, "%s is %s %s %s",
                     at->of == &sides
                         ? eh_format(pool, "the side %s", figure_of(at, at->seat).subject)
                         : eh_format(pool, "seat %d", at->seat + 1),
                     eh_effect_words(pool, eh_magnitude(edge), EH_POINTS),
                     edge.mean > 0 ? "above" : "below", at->of->fair);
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
    const contest *of = some.at->of;
    const char *name = eh_format(pool, "%ss-%d", of->noun, players);
    eh_evidence *points = eh_evidence_add(
        audit, (eh_evidence){name, eh_format(pool, "%s with %d players", of->title, players),
                             of->axis, true, .reference = {"fair", 0, EH_SHARE_MARGIN}});

    for (int seat = 0; seat < some.at->count; seat++)
        EH_EACH (at, some)
            eh_evidence_add_point(audit, points,
                                  of == &sides ? figure_of(at, seat).subject
                                               : eh_format(pool, "Seat %d", seat + 1),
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
                    lead->fair ? "the same holds" : fair_words(pool, lead->of));
    eh_text_add(&text, "%s", eh_keep(pool, &others));
    EH_PUSH(pool, audit->findings,
            (eh_finding){.check = lead->of->check,
                         .severity = lead->severity,
                         .text = eh_keep(pool, &text),
                         .trial = lead->table,
                         .subject = {lead->of == &sides ? EH_OF_SIDE : EH_OF_SEAT, seat,
                                     lead->of == &sides ? figure_of(lead, seat).subject : NULL},
                         .figure = figure_of(lead, seat),
                         .effect = lead->tests[seat].difference,
                         .depends_on_agents = varies,
                         .evidence = plot(audit, some, players),
                         .command = eh_dig(audit, "run", lead->table, 1, "")});
}

static void find_all(eh_audit *audit, const contest *of)
{
    standings all = standings_of(audit, of);

    for (int players = 2; players <= EH_MAX_PLAYERS; players++) {
        standings some = {0};

        EH_EACH (at, all)
            if (at->table->cell->players == players)
                EH_PUSH(audit->pool, some, *at);
        if (some.count)
            find(audit, some, players);
    }
}

static void conclude_seats(eh_audit *audit, void *own)
{
    (void)own;
    find_all(audit, &seats);
}

static void conclude_sides(eh_audit *audit, void *own)
{
    (void)own;
    if (audit->main->cell->game->side_count)
        find_all(audit, &sides);
}

const eh_topic eh_seats_topic = {"seats", .conclude = conclude_seats};
const eh_topic eh_sides_topic = {"sides", .conclude = conclude_sides};
