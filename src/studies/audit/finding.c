#include "studies/audit/finding.h"

#include "core/words.h"
#include "studies/audit/budget.h"
#include "studies/audit/cost.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* A command to dig further plays at least what the audit did, and else up to this much. */
static const double dig_games = 100e3;
static const double dig_seconds = 30;

static const double foregone_above = 0.98;
static const double one_sided_above = 0.9;

eh_severity eh_severity_of(eh_estimate estimate, eh_limits limits)
{
    double nearest = limits.way > 0 ? estimate.low : estimate.high;
    eh_severity severity = EH_INFO;

    for (int step = 0; step < EH_COUNT(limits.from); step++)
        if (limits.way * (nearest - limits.from[step]) > 0)
            severity = (eh_severity)(EH_LOW + step);
    return severity;
}

eh_severity eh_severity_among(const eh_strength *strength, eh_severity severity)
{
    return strength->random && severity > EH_LOW ? (eh_severity)(severity - 1) : severity;
}

bool eh_apart(eh_estimate a, eh_estimate b)
{
    return a.low > b.high || b.low > a.high;
}

eh_estimate eh_gap_between(eh_estimate a, eh_estimate b)
{
    double mean = a.mean - b.mean;
    double down = (a.mean - a.low) * (a.mean - a.low) + (b.high - b.mean) * (b.high - b.mean);
    double up = (a.high - a.mean) * (a.high - a.mean) + (b.mean - b.low) * (b.mean - b.low);

    return (eh_estimate){
        mean, sqrt(a.se * a.se + b.se * b.se), mean - sqrt(down), mean + sqrt(up), EH_MIN(a.n, b.n),
        false};
}

bool eh_outranks(const eh_trial *table, const eh_trial *other)
{
    return table->cell->players == other->cell->players && !table->strength->random &&
           table->strength > other->strength;
}

bool eh_only_novices(const eh_audit *audit, eh_trials trials)
{
    bool novices = audit->effort == &eh_effort_sizes[EH_QUICK] && !audit->study->plan->agents.count;

    EH_EACH (trial, trials)
        novices &= (*trial)->strength->learns || (*trial)->strength->random;
    return novices;
}

bool eh_foregone(const eh_audit *audit)
{
    const eh_trial *main = audit->main;

    for (int side = 0; side < main->cell->game->side_count && eh_trial_has_winners(main); side++)
        if (eh_trial_figure(main, main->cell->figures.sides + side).low > one_sided_above)
            return true;
    return main->cell->game->cooperative && eh_trial_has_winners(main) &&
           (eh_lone_share(main).low > foregone_above ||
            eh_lone_share(main).high < 1 - foregone_above);
}

const char *eh_headline_with(const eh_audit *audit, int players, const char *clause)
{
    return players != audit->players
               ? eh_format(audit->pool, "With %s, %s.", eh_counted(audit->pool, players, "player"),
                           clause)
               : eh_format(audit->pool, "%s.", eh_capitalised(audit->pool, clause));
}

const char *eh_headline_at(const eh_audit *audit, const eh_trial *table, const char *clause)
{
    int players = table->cell->players;

    if (table->strength >= audit->judge && eh_table_tells(table))
        return eh_headline_with(audit, players, clause);
    return eh_format(audit->pool, "With %s, %s.",
                     players == audit->players && players > 1
                         ? eh_format(audit->pool, "%s players", table->strength->label)
                         : eh_table_words(audit, table),
                     clause);
}

const char *eh_percent_words(eh_pool *pool, eh_estimate share)
{
    double percent = 100 * share.mean;

    return percent >= 1.5 && percent <= 98.5 ? eh_format(pool, "%.0f%%", percent)
                                             : eh_amount_words(pool, share, EH_PERCENT);
}

const char *eh_effect_words(eh_pool *pool, eh_estimate estimate, unsigned style)
{
    return eh_amount_words(pool, estimate,
                           (style & EH_POINTS ? style ^ (EH_POINTS | EH_IN_100) : style) |
                               EH_RANGE_IF_WIDE);
}

const char *eh_table_words(const eh_audit *audit, const eh_trial *table)
{
    const eh_cell *cell = table->cell;
    const char *agent = table->strength->label;

    if (cell->players == 1)
        return eh_format(audit->pool, "a lone %s player", agent);
    if (cell->game->min_players == cell->game->max_players)
        return eh_format(audit->pool, "%s players", agent);
    return eh_format(audit->pool, "%d %s players", cell->players, agent);
}

const char *eh_dig(const eh_audit *audit, const char *command, const eh_trial *trial, int cells,
                   const char *more)
{
    double cost = eh_trial_cost(audit, trial) / trial->job->cells.count * cells;
    uint64_t games =
        EH_MAX(trial->job->totals.games, (uint64_t)fmin(dig_games, dig_seconds / cost));
    uint64_t scale = 1;

    while (games / scale >= 100)
        scale *= 10;
    games = (games + scale - 1) / scale * scale;
    /* A cell's flags leave out what `run` takes by default, and other commands have other defaults.
     */
    if (strcmp(trial->strength->agent, eh_random_agent.name) == 0 && trial->cell->all_random)
        more = eh_format(audit->pool, "--agents random%s%s", more[0] ? " " : "", more);
    /* Another seed: what stood out among many checks should be seen again in fresh games. */
    return eh_format(audit->pool, "evenhand %s %s%s%s --games %" PRIu64 "%s --seed %" PRIu64,
                     command, trial->cell->flags, more[0] ? " " : "", more,
                     games % 1000 ? games : games / 1000, games % 1000 ? "" : "k",
                     trial->job->seed + 1);
}

eh_evidence *eh_evidence_add(eh_audit *audit, eh_evidence evidence)
{
    EH_PUSH(audit->pool, audit->result->evidence, evidence);
    return &audit->result->evidence.at[audit->result->evidence.count - 1];
}

void eh_evidence_add_point(eh_audit *audit, eh_evidence *evidence, const char *row,
                           const char *series, eh_estimate estimate)
{
    EH_PUSH(audit->pool, evidence->points, (eh_evidence_point){row, series, estimate});
}
