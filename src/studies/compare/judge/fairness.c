/* Is a variant fairer? It is if every seat, role or side is surely nearer its fair share than the
 * furthest was before. It reads only the result, so older results are judged too. */
#include "stats/distribution.h"
#include "studies/compare/judge/result.h"

/* The rivals of one kind, in one cell. */
typedef struct {
    const eh_cell_result *cell;
    eh_among among;
    eh_standings standings;
    int furthest;
} table;

typedef struct {
    eh_comparisons comparisons;
    double sure; /* standard errors, allowing for the number of variants */
    bool paired; /* the fair share is the same, so a share's change is that of its edge */
} evidence;

static eh_figure_id figure_of(const table *at, int nth)
{
    if (at->among == EH_AMONG_SEATS)
        return EH_FIGURE(EH_SEAT_SHARE, .number = nth + 1);
    return EH_FIGURE(at->among == EH_AMONG_SIDES ? EH_SIDE_WINS : EH_ROLE_SHARE,
                     .subject = at->standings.at[nth].role);
}

static eh_estimate edge_of(const table *at, int nth)
{
    return at->standings.at[nth].test.difference;
}

/* Where something else is tied to a seat or a role, its win share says nothing of fairness. */
static eh_standings standings_of(const eh_cell_result *cell, eh_among among)
{
    bool alike = eh_same_agents(cell->setup.agents);
    bool seated = cell->setup.seats == EH_SEATS_FIXED;
    bool cast = eh_has_fixed_roles(cell);
    bool together = eh_is_cooperative(cell);

    if (among == EH_AMONG_SIDES)
        return cell->fairness.sides;
    if (among == EH_AMONG_SEATS)
        return together || (seated && (!alike || cast)) ? (eh_standings){0} : cell->fairness.seats;
    return (cast && (seated || !alike)) ||
                   (together && cell->fairness.roles.count <= cell->setup.players)
               ? (eh_standings){0}
               : cell->fairness.roles;
}

/* False if they cannot be judged. Of two, who mirror each other, the first stands for both. */
static bool open_table(const eh_cell_result *cell, eh_among among, table *at)
{
    *at = (table){cell, among, standings_of(cell, among), 0};
    for (int nth = 0; nth < at->standings.count; nth++) {
        if (at->standings.at[nth].test.verdict == EH_WITHHELD || isnan(edge_of(at, nth).se))
            return false;
        if (at->standings.count > 2 &&
            fabs(edge_of(at, nth).mean) > fabs(edge_of(at, at->furthest).mean))
            at->furthest = nth;
    }
    return at->standings.count > 1;
}

/* The interval has the last word: it also allows for few games and for a learner's trainings. */
static double error_of(eh_estimate estimate)
{
    return eh_half_width(estimate) / EH_Z;
}

/* Of the difference between the sizes of two edges. For one rival it follows from the error of its
 * change, and for two it is taken at its worst. */
static double gap_error(const evidence *known, const table *a, int i, const table *b, int j)
{
    double x = error_of(edge_of(a, i));
    double y = error_of(edge_of(b, j));

    if (!known->paired || !eh_same_figure(figure_of(a, i), figure_of(b, j)))
        return x + y;
    EH_EACH (each, known->comparisons) {
        double change = error_of(each->test.difference);

        if (!eh_same_figure(each->figure, figure_of(a, i)))
            continue;
        /* An edge that has crossed over differs in size by the sum of the two. */
        return edge_of(a, i).mean * edge_of(b, j).mean >= 0
                   ? change
                   : sqrt(fmax(x * x + y * y, 2 * (x * x + y * y) - change * change));
    }
    return x + y;
}

static bool is_unfair(const table *at)
{
    return eh_has_moved(&at->standings.at[at->furthest].test);
}

static bool is_fairer(const evidence *known, const table *at, const table *other)
{
    double worst = fabs(edge_of(other, other->furthest).mean);

    for (int nth = 0; nth < (at->standings.count == 2 ? 1 : at->standings.count); nth++)
        if (!(worst - fabs(edge_of(at, nth).mean) >
              known->sure * gap_error(known, at, nth, other, other->furthest)))
            return false;
    return is_unfair(other);
}

static eh_fairness_verdict verdict_of(const evidence *known, const table *before,
                                      const table *after)
{
    eh_estimate old = edge_of(before, before->furthest);
    eh_estimate new = edge_of(after, after->furthest);
    double doubt = EH_Z * gap_error(known, before, before->furthest, after, after->furthest);

    if (fabs(fabs(new.mean) - fabs(old.mean)) + doubt <= EH_SHARE_MARGIN)
        return EH_AS_FAIR;
    if (is_fairer(known, after, before))
        return EH_FAIRER;
    return is_fairer(known, before, after) ? EH_LESS_FAIR : EH_FAIRNESS_UNDECIDED;
}

static eh_furthest furthest_of(eh_pool *pool, const table *at)
{
    return (eh_furthest){eh_figure_spelt(pool, figure_of(at, at->furthest)),
                         edge_of(at, at->furthest), is_unfair(at)};
}

void eh_judge_fairness(eh_pool *pool, const eh_result *result, const eh_cell_result *cell,
                       eh_comparisons comparisons, eh_fairness_changes *changes)
{
    const eh_cell_result *baseline = result->cells.at;
    evidence known = {comparisons, eh_t_critical(EH_ALPHA / (result->cells.count - 1), 1e6), false};

    for (eh_among among = 0; among < EH_AMONG_KINDS; among++) {
        table before;
        table after;

        known.paired = among == EH_AMONG_SIDES ||
                       fabs(cell->fairness.fair_share - baseline->fairness.fair_share) < 1e-3;
        if (open_table(baseline, among, &before) && open_table(cell, among, &after))
            EH_PUSH(pool, *changes,
                    (eh_fairness_change){cell->name, among, verdict_of(&known, &before, &after),
                                         furthest_of(pool, &before), furthest_of(pool, &after)});
    }
}
