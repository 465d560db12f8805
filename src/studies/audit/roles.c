/* Are the roles fair at each player count, and is any match-up lopsided? */
#include "analysis/roles.h"
#include "core/words.h"
#include "report/cell.h"
#include "studies/audit/finding.h"

#include <math.h>

static const eh_limits role_limits = {1, {0.025, 0.05, 0.10}};
static const eh_limits matchup_limits = {1, {0.10, 0.20, 0.30}};

enum { ALONE = -1 };

/* A role's win share minus the fair share, at one table. */
typedef struct {
    const eh_trial *table;
    int role, other; /* `other` is ALONE, or the rest of a match-up */
    eh_test test;
    eh_severity severity;
} edge;

typedef EH_LIST(edge) edges;

static bool is_sure(const edge *at)
{
    return at->test.p_adjusted < EH_FALSE_ALARMS;
}

static eh_estimate share_of(const edge *at)
{
    const eh_trial *table = at->table;

    return at->other == ALONE ? eh_trial_figure(table, table->cell->figures.role_shares + at->role)
                              : eh_matchup_share(table->job, table->index, at->role, at->other);
}

static void add_edges(eh_pool *pool, edges *all, const eh_trial *table, bool matchups)
{
    int roles = table->cell->game->role_count;
    int players = table->cell->players;

    /* Roles that are in every game have no match-ups, and on one side no edge either. */
    if (roles <= players && (matchups || table->cell->game->cooperative))
        return;
    for (int role = 0; role < roles; role++) {
        if (!matchups)
            EH_PUSH(
                pool, *all,
                (edge){table, role, ALONE, eh_role_edge(table->job, table->index, role), EH_INFO});
        for (int other = 0; matchups && players > 1 && other < roles; other++)
            if (other != role)
                EH_PUSH(pool, *all,
                        (edge){table, role, other,
                               eh_matchup_edge(table->job, table->index, role, other), EH_INFO});
    }
}

/* The other edge, seen from the side on which this one is positive. */
static eh_estimate beside(const edge *at, const edge *other)
{
    return at->test.difference.mean < 0 ? eh_negated(other->test.difference)
                                        : other->test.difference;
}

static bool overruled(edges all, const edge *at)
{
    EH_EACH (other, all)
        if (other->role == at->role && other->other == at->other &&
            eh_outranks(other->table, at->table) && beside(at, other).high < beside(at, at).low / 2)
            return true;
    return false;
}

/* One training may have learnt one role better than another. */
static bool rests_on_one_training(edges all, const edge *at)
{
    EH_EACH (other, all)
        if (other != at && other->role == at->role && other->other == at->other &&
            other->table->cell->players == at->table->cell->players && beside(at, other).low > 0)
            return false;
    return at->table->strength->learns && !at->table->cell->runs;
}

/* Those of all tables are one family. */
static edges edges_of(eh_audit *audit, bool matchups)
{
    edges all = {0};
    EH_LIST(eh_test *) family = {0};

    EH_EACH (table, audit->tables)
        if (eh_trial_has_winners(*table))
            add_edges(audit->pool, &all, *table, matchups);
    EH_EACH (at, all)
        EH_PUSH(audit->pool, family, &at->test);
    if (family.count)
        eh_judge(family.at, family.count);
    EH_EACH (at, all)
        if (is_sure(at))
            at->severity = eh_severity_among(
                at->table->strength, eh_severity_of(eh_magnitude(at->test.difference),
                                                    matchups ? matchup_limits : role_limits));
    EH_EACH (at, all)
        if (at->severity > EH_OVERRULED && (overruled(all, at) || rests_on_one_training(all, at)))
            at->severity = EH_OVERRULED;
    return all;
}

/* The worst; among equals, a sure one, with players who think, and then the largest. Of two mirror
 * images it is the winner. */
static const edge *lead_of(edges some)
{
    const edge *lead = NULL;
    double most = 0;

    EH_EACH (at, some) {
        double rank = 16 * (int)at->severity + 8 * is_sure(at) + 4 * !at->table->strength->random +
                      eh_magnitude(at->test.difference).low + 1e-6 * (at->test.difference.mean > 0);

        if (!lead || rank > most) {
            lead = at;
            most = rank;
        }
    }
    return lead;
}

/* With other players the same edge is surely under half as large, or over twice. */
static bool depends(edges some, const edge *lead)
{
    EH_EACH (at, some) {
        eh_estimate other = beside(lead, at);

        if (lead->severity != EH_INFO && at->role == lead->role && at->other == lead->other &&
            (other.high < eh_magnitude(lead->test.difference).low / 2 ||
             other.low > 2 * eh_magnitude(lead->test.difference).high))
            return true;
    }
    return false;
}

static const char *name_of(eh_pool *pool, const edge *at)
{
    const eh_cell *cell = at->table->cell;
    const char *const *names = cell->game->roles;
    const char *link = cell->game->cooperative ? "with"
                       : cell->players == 2    ? "against"
                                               : "at a table with";

    return at->other == ALONE
               ? names[at->role]
               : eh_format(pool, "%s %s %s", names[at->role], link, names[at->other]);
}

/* How far off any at the lead's table could be. */
static double doubt_of(edges some, const edge *lead)
{
    double doubt = 0;

    EH_EACH (at, some)
        if (at->table == lead->table)
            doubt = fmax(doubt, eh_magnitude(at->test.difference).high);
    return doubt;
}

static const char *headline_of(eh_audit *audit, edges some, const edge *lead)
{
    eh_pool *pool = audit->pool;
    double mean = share_of(lead).mean;
    double gain = lead->test.difference.mean;

    if (!lead->severity)
        return eh_headline_at(
            audit, lead->table,
            eh_format(pool, "no %s is more than %.0f in 100 from a fair share of the wins",
                      lead->other == ALONE ? "role" : "match-up",
                      ceil(100 * doubt_of(some, lead))));

    const char *fault = lead->other == ALONE
                            ? eh_format(pool, "the role %s is too %s: it", name_of(pool, lead),
                                        gain > 0 ? "strong" : "weak")
                            : eh_format(pool, "a match-up is lopsided: %s", name_of(pool, lead));

    return eh_headline_at(audit, lead->table,
                          eh_format(pool, "%s wins %s, where %.0f%% is fair", fault,
                                    eh_percent_words(pool, share_of(lead)), 100 * (mean - gain)));
}

static const char *words_of(eh_audit *audit, edges some, const edge *lead)
{
    eh_pool *pool = audit->pool;
    const char *fair = lead->table->cell->game->cooperative ? "the average" : "the fair share";
    eh_strings shares = {0};

    EH_EACH (at, some) {
        if (at->table == lead->table && at->other == ALONE)
            EH_PUSH(pool, shares,
                    eh_format(pool, "%s %s", name_of(pool, at),
                              eh_effect_words(pool, share_of(at), EH_PERCENT)));
    }

    const char *claim =
        is_sure(lead)
            ? eh_format(pool, "%s wins %s %s %s", name_of(pool, lead),
                        eh_effect_words(pool, eh_magnitude(lead->test.difference), EH_POINTS),
                        lead->test.difference.mean > 0 ? "above" : "below", fair)
            : eh_format(pool, "no %s is shown to be off %s, but one could be by %.0f in 100",
                        lead->other == ALONE ? "role" : "match-up", fair,
                        ceil(100 * doubt_of(some, lead)));

    return eh_format(
        pool, "With %s, %s.%s%s", eh_table_words(audit, lead->table), claim,
        lead->severity && rests_on_one_training(some, lead)
            ? " Only this training shows it, and it may have learnt one role better than another."
        : depends(some, lead) ? " This depends on who plays."
                              : "",
        shares.count ? eh_format(pool, " Win shares: %s.", eh_join(pool, shares, ", ")) : "");
}

static const char *plot(eh_audit *audit, edges some, const edge *lead)
{
    eh_pool *pool = audit->pool;
    int players = lead->table->cell->players;
    bool alone = lead->other == ALONE;
    const char *name = eh_format(pool, "%s-%d", alone ? "roles" : "matchups", players);
    eh_evidence *points = eh_evidence_add(
        audit,
        (eh_evidence){name,
                      eh_format(pool, "%s with %s", alone ? "Roles" : "Match-ups",
                                eh_counted(pool, players, "player")),
                      "Win share minus the fair share (in 100)", true,
                      .reference = {"fair", 0, (alone ? role_limits : matchup_limits).from[0]}});

    EH_EACH (at, some)
        if (alone || at->table == lead->table)
            eh_evidence_add_point(audit, points, name_of(pool, at), at->table->strength->agent,
                                  at->test.difference);
    return name;
}

/* A lopsided match-up in a cycle is no one role's doing. */
static void name_cycle(eh_audit *audit, eh_finding *finding)
{
    eh_pool *pool = audit->pool;
    const eh_trial *table = finding->trial;
    const eh_cycle *cycle = eh_role_cycle(pool, table->job, table->index);

    if (!cycle)
        return;

    const char *ring = eh_cycle_words(pool, cycle);
    bool leads = eh_find(EH_NAMES(cycle->order.at, cycle->order.count), finding->subject.name) >= 0;

    if (leads)
        finding->headline =
            eh_headline_at(audit, table, eh_format(pool, "the roles form a cycle: %s", ring));
    finding->text = eh_format(pool, "%s %s%s", finding->text,
                              leads ? "" : eh_format(pool, "Some roles form a cycle: %s. ", ring),
                              eh_mix_words(pool, cycle, table->cell->players));
}

static void find(eh_audit *audit, edges some)
{
    const edge *lead = lead_of(some);

    if (!lead)
        return;
    EH_PUSH(audit->pool, audit->findings,
            (eh_finding){
                .check = lead->other == ALONE ? "roles" : EH_MATCHUPS_CHECK,
                .severity = lead->severity,
                .headline = headline_of(audit, some, lead),
                .unsure = !eh_table_tells(lead->table) ||
                          doubt_of(some, lead) >
                              (lead->other == ALONE ? role_limits : matchup_limits).from[2],
                .text = words_of(audit, some, lead),
                .trial = lead->table,
                .subject = {EH_OF_ROLE, lead->role, lead->table->cell->game->roles[lead->role]},
                .figure =
                    EH_FIGURE(EH_ROLE_SHARE, .subject = lead->table->cell->game->roles[lead->role]),
                .effect = lead->test.difference,
                .depends_on_agents = depends(some, lead),
                .evidence = plot(audit, some, lead),
                .command = eh_dig(audit, "run", lead->table, 1, "")});
    if (lead->other != ALONE)
        name_cycle(audit, &audit->findings.at[audit->findings.count - 1]);
}

static void conclude(eh_audit *audit, void *own)
{
    eh_counts counts = eh_audit_counts(audit);

    (void)own;
    for (int matchups = 0; matchups < 2; matchups++) {
        edges all = edges_of(audit, matchups);

        EH_EACH (players, counts) {
            edges some = {0};

            EH_EACH (at, all)
                if (at->table->cell->players == *players && share_of(at).n)
                    EH_PUSH(audit->pool, some, *at);
            find(audit, some);
        }
    }
}

const eh_topic eh_roles_topic = {"roles", .conclude = conclude};
