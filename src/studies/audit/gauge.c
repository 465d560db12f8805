#include "studies/audit/gauge.h"

#include "core/words.h"
#include "engine/watch.h"

typedef struct {
    const eh_trial *table;
    eh_estimate value;
    eh_severity severity; /* whoever plays */
    bool overruled;
    double badness; /* the value against the first limit; more is worse */
} reading;

typedef EH_LIST(reading) readings;

static eh_term term_of(const eh_trial *table, eh_figure_id figure)
{
    int column = 0;

    while (!eh_same_figure(table->cell->figures.list.at[column].id, figure))
        column++;
    return (eh_term){table->index, column};
}

void eh_gauges_ask(eh_pool *pool, const eh_trial *table)
{
    static const int per_turn[] = {EH_FLOW_IDLE_TURNS, EH_FLOW_SAT_OUT};
    const eh_figures *at = &table->cell->figures;

    for (int i = 0; i < EH_COUNT(per_turn); i++)
        eh_ask_pairs(pool, table->job,
                     (eh_term[]){{table->index, at->flow + per_turn[i]}, {table->index, at->turns}},
                     2);
}

/* What never happened has no spread, but may yet happen in as many games as Wilson allows. */
static eh_estimate per_turn(const eh_trial *table, eh_term term)
{
    eh_estimate ratio = eh_term_ratio(table->job, term, term_of(table, EH_FIGURE(EH_TURNS)));

    if (ratio.mean == 0)
        ratio.high = eh_share_estimate(eh_term_moments(table->job, term), 1).high;
    ratio.low = ratio.low < 0 ? 0 : ratio.low;
    return ratio;
}

static readings read_tables(eh_audit *audit, const eh_gauge *gauge)
{
    eh_trials tables = eh_audit_tables(audit, 0);
    readings all = {0};

    EH_EACH (each, tables) {
        const eh_trial *table = *each;
        eh_term term = term_of(table, gauge->figure);
        eh_estimate value =
            gauge->per_turn ? per_turn(table, term) : eh_term_estimate(table->job, term);
        eh_limits limits = gauge->limits;

        if (value.n < EH_FEWEST_GAMES || !(value.mean >= 0) ||
            (gauge->needs_winners &&
             (!eh_trial_has_winners(table) || eh_audit_one_side(audit, table->cell->players))))
            continue;
        for (int step = 0; gauge->of_fair_share && step < EH_COUNT(limits.from); step++)
            limits.from[step] *= eh_trial_fair_share(table);
        EH_PUSH(audit->pool, all,
                (reading){table, value, eh_severity_of(value, limits), false,
                          limits.way * value.mean / limits.from[0]});
    }
    /* Random play at another count is no better a guide than it is at the usual one. */
    EH_EACH (at, all)
        EH_EACH (other, all)
            at->overruled |= !other->severity &&
                             (eh_outranks(other->table, at->table) ||
                              (at->table->strength->random && !other->table->strength->random));
    return all;
}

static eh_severity severity_of(const reading *at)
{
    eh_severity severity = eh_severity_among(at->table->strength, at->severity);

    if (at->overruled && at->table->strength->random && at->severity == EH_LOW)
        return EH_INFO;
    return at->overruled ? EH_MIN(severity, EH_OVERRULED) : severity;
}

/* Of two faults the worse one leads; where there is none, the table nearest to the main one. */
static bool leads(const eh_audit *audit, const reading *a, const reading *b)
{
    const eh_trial *x = a->table;
    const eh_trial *y = b->table;

    if (severity_of(a) != severity_of(b))
        return severity_of(a) > severity_of(b);
    if (x->strength->random != y->strength->random)
        return y->strength->random;
    if (a->severity)
        return a->badness > b->badness;
    if (x->cell->players != y->cell->players)
        return x->cell->players == audit->players;
    return x->strength == audit->judge;
}

/* One is surely at least a quarter larger than the other. */
static bool far_apart(eh_estimate a, eh_estimate b)
{
    return a.low > 1.25 * b.high || b.low > 1.25 * a.high;
}

static void plot(eh_audit *audit, const eh_gauge *gauge, readings all)
{
    eh_evidence *points = eh_evidence_add(audit, (eh_evidence){.name = gauge->check,
                                                               .title = gauge->title,
                                                               .axis = gauge->axis,
                                                               .share = gauge->percent});
    bool one_count = all.at[0].table->cell->players == all.at[all.count - 1].table->cell->players;

    EH_EACH (at, all) {
        const char *agent = at->table->strength->agent;

        eh_evidence_add_point(audit, points,
                              one_count
                                  ? eh_table_words(audit, at->table)
                                  : eh_counted(audit->pool, at->table->cell->players, "player"),
                              one_count ? NULL : agent, at->value);
    }
}

/* Only a comparison can be asked for a figure of the game's flow. */
static const char *command_of(eh_audit *audit, const eh_gauge *gauge, const eh_trial *table)
{
    const char *other = table->strength->random ? "greedy" : "random";

    if (gauge->figure.kind != EH_FLOW)
        return eh_dig(audit, "run", table, 1, "");
    return eh_dig(audit, "compare", table, 2,
                  eh_format(audit->pool, "--variant %s:agents=%s --figure %s", other, other,
                            eh_figure_spelt(audit->pool, gauge->figure).name));
}

static const char *headline_of(eh_audit *audit, const eh_gauge *gauge, const reading *lead)
{
    eh_pool *pool = audit->pool;
    bool faulty = lead->severity && gauge->fault;

    return eh_headline_at(audit, lead->table,
                          eh_format(pool, "%s%s%s%s%s", faulty ? gauge->fault : "",
                                    faulty ? ": " : "", gauge->before,
                                    gauge->percent ? eh_percent_words(pool, lead->value)
                                                   : eh_amount_words(pool, lead->value, 0),
                                    gauge->after));
}

eh_finding *eh_gauge_read(eh_audit *audit, const eh_gauge *gauge)
{
    eh_pool *pool = audit->pool;
    readings all = read_tables(audit, gauge);
    unsigned style = gauge->percent ? EH_PERCENT : 0;
    const reading *lead = NULL;
    eh_strings others = {0};
    bool happened = !gauge->silent_at_zero;
    bool depends = false;

    EH_EACH (at, all) {
        happened |= at->value.mean > 0;
        if (!lead || leads(audit, at, lead))
            lead = at;
    }
    if (!lead || !happened)
        return NULL;
    EH_EACH (at, all) {
        if (at == lead || at->table->cell->players != lead->table->cell->players)
            continue;
        depends |= lead->severity && !at->severity && far_apart(at->value, lead->value);
        EH_PUSH(pool, others,
                eh_format(pool, "%s with %s", eh_effect_words(pool, at->value, style),
                          at->table->strength->label));
    }
    plot(audit, gauge, all);

    const char *text =
        eh_format(pool, "With %s, %s%s%s.", eh_table_words(audit, lead->table), gauge->before,
                  eh_effect_words(pool, lead->value, style), gauge->after);

    if (others.count)
        text =
            eh_format(pool, "%s %s is %s.", text, depends ? "This depends on who plays: it" : "It",
                      eh_join_words(pool, others, "and"));
    EH_PUSH(pool, audit->findings,
            (eh_finding){.check = gauge->check,
                         .severity = severity_of(lead),
                         .headline = headline_of(audit, gauge, lead),
                         .unsure = !eh_table_tells(lead->table),
                         .text = text,
                         .trial = lead->table,
                         .figure = gauge->figure,
                         .effect = lead->value,
                         .depends_on_agents = depends,
                         .evidence = gauge->check,
                         .command = command_of(audit, gauge, lead->table)});
    return &audit->findings.at[audit->findings.count - 1];
}
