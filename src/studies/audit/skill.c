/* Does skill pay? Each agent plays alone against tables of weaker ones. */
#include "core/words.h"
#include "studies/audit/finding.h"

#include <math.h>

#define CASUAL_NOISE "0.2"

/* Of the best edge over the weakest agent, and of a casual player's part of a fair share. */
static const eh_limits luck_limits = {-1, {0.15, 0.10, 0.05}};
static const eh_limits casual_limits = {-1, {0.2, NAN, NAN}};
static const eh_limits depth_limits = {-1, {0.02, NAN, NAN}};

typedef struct {
    eh_trials over_weakest; /* each strength but the first */
    eh_trials rungs;        /* each from the third, against the one before it */
    eh_trial *casual;       /* may be NULL */
} ladder;

static eh_trial *add_match(eh_audit *audit, const eh_strength *strength, const char *lone,
                           const char *field, double weight, eh_error *error)
{
    eh_recipe recipe = eh_audit_recipe(audit, audit->players, lone, field);
    const eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);
    eh_trial *trial = cell ? eh_audit_trial(audit, cell, strength, weight) : NULL;

    if (trial)
        trial->enough /= 4;
    return trial;
}

static bool prepare(eh_audit *audit, void **own, eh_error *error)
{
    ladder *steps = *own = EH_NEW(audit->pool, ladder, 1);
    const eh_strength *all = audit->strengths.at;
    const eh_strength *judge = audit->judge;

    if (audit->players == 1 || audit->main->cell->game->cooperative)
        return true;
    for (int i = 1; i < audit->strengths.count; i++) {
        EH_PUSH(audit->pool, steps->over_weakest,
                add_match(audit, &all[i], all[i].agent, all[0].agent, all[i].searches ? 1 : 0.5,
                          error));
        if (i > 1)
            EH_PUSH(audit->pool, steps->rungs,
                    add_match(audit, &all[i], all[i].agent, all[i - 1].agent,
                              all[i].searches ? 2 : 0.5, error));
    }
    if (!judge->random && !judge->noisy) {
        const char *casual = eh_format(audit->pool, "%s:noise=" CASUAL_NOISE, judge->agent);

        if (eh_find(EH_NAMES(all, audit->strengths.count), casual) < 0)
            steps->casual = add_match(audit, judge, casual, judge->agent, 0.5, error);
    }
    return !error->status;
}

static eh_estimate share_of(const eh_trial *match)
{
    return eh_trial_figure(match, match->cell->figures.agent_shares);
}

/* The lone agent's win share minus the fair share. */
static eh_estimate edge_of(const eh_trial *match)
{
    eh_term shares[EH_MAX_PLAYERS];

    for (int entry = 0; entry < match->cell->players; entry++)
        shares[entry] = (eh_term){match->index, match->cell->figures.agent_shares + entry};
    return eh_above_average(match->job, shares, match->cell->players, 0).difference;
}

static eh_trials with_winners(eh_pool *pool, eh_trials matches)
{
    eh_trials kept = {0};

    EH_EACH (match, matches)
        if (*match && eh_trial_has_winners(*match))
            EH_PUSH(pool, kept, *match);
    return kept;
}

static const char *match_words(eh_pool *pool, const eh_trial *match)
{
    const eh_cell *cell = match->cell;

    return eh_format(pool, "%s wins %s against %s%s", cell->lineup[0].text,
                     eh_effect_words(pool, share_of(match), EH_PERCENT),
                     cell->players > 2 ? eh_format(pool, "%d of ", cell->players - 1) : "",
                     cell->lineup[1].text);
}

static void add(eh_audit *audit, const char *check, eh_severity severity, const eh_trial *match,
                const char *text)
{
    EH_PUSH(audit->pool, audit->findings,
            (eh_finding){.check = check,
                         .severity = severity,
                         .text = text,
                         .trial = match,
                         .figure = {.kind = EH_AGENT_SHARE, .number = 1},
                         .effect = share_of(match),
                         .evidence = "skill",
                         .command = eh_dig(audit, "run", match, 1, "")});
}

/* Only if every agent falls short is it the game's fault. */
static void find_edges(eh_audit *audit, eh_trials matches, const char *check, eh_limits limits,
                       const char *opening, const char *fault)
{
    eh_pool *pool = audit->pool;
    eh_severity severity = EH_HIGH;
    const eh_trial *best = NULL;
    eh_strings clauses = {0};

    EH_EACH (match, matches) {
        severity = EH_MIN(severity, eh_severity_of(edge_of(*match), limits));
        if (!best || edge_of(*match).low > edge_of(best).low)
            best = *match;
        EH_PUSH(pool, clauses, match_words(pool, *match));
    }
    if (best)
        add(audit, check, severity, best,
            eh_format(pool, "%s: %s. A fair share is %.0f%%.", severity ? fault : opening,
                      eh_join(pool, clauses, "; "), 100 * eh_trial_fair_share(best)));
}

static void find_casual(eh_audit *audit, const eh_trial *match)
{
    eh_limits limits = casual_limits;

    limits.from[0] *= eh_trial_fair_share(match);

    eh_severity severity = eh_severity_of(share_of(match), limits);

    add(audit, "casual", severity, match,
        eh_format(audit->pool, "A casual player makes one choice in five at random%s: %s.",
                  severity ? ", and has little chance" : "", match_words(audit->pool, match)));
}

/* With nobody to beat, skill shows in how often each table wins. */
static void find_for_one_side(eh_audit *audit)
{
    eh_pool *pool = audit->pool;
    eh_trials tables = with_winners(pool, eh_audit_tables(audit, audit->players));

    if (!tables.count)
        return;

    eh_evidence *points =
        eh_evidence_add(audit, (eh_evidence){.name = "skill",
                                             .title = "How often the players beat the game",
                                             .axis = "Games won (%)",
                                             .share = true});
    const eh_trial *best = tables.at[0];
    eh_severity severity = tables.count > 1 ? EH_HIGH : EH_INFO;
    eh_strings clauses = {0};

    EH_EACH (table, tables) {
        eh_estimate won = share_of(*table);
        eh_estimate most_gain = {.high = won.high - share_of(tables.at[0]).low};

        severity = EH_MIN(severity, eh_severity_of(most_gain, luck_limits));
        best = won.low > share_of(best).low ? *table : best;
        eh_evidence_add_point(audit, points, (*table)->strength->agent, NULL, won);
        EH_PUSH(pool, clauses,
                eh_format(pool, "%s with %s", eh_effect_words(pool, won, EH_PERCENT),
                          eh_table_words(audit, *table)));
    }
    add(audit, "luck", severity, best,
        eh_format(pool, "%sThe game is beaten in %s.",
                  severity ? "Skill makes little difference. " : "",
                  eh_join_words(pool, clauses, "and")));
}

static void conclude(eh_audit *audit, void *own)
{
    const ladder *steps = own;
    eh_pool *pool = audit->pool;
    eh_trials groups[] = {with_winners(pool, steps->over_weakest), with_winners(pool, steps->rungs),
                          with_winners(pool, (eh_trials){(eh_trial *[]){steps->casual}, 1, 1})};
    eh_evidence *points = NULL;

    if (eh_audit_one_side(audit, audit->players)) {
        find_for_one_side(audit);
        return;
    }
    for (int group = 0; group < EH_COUNT(groups); group++) {
        EH_EACH (match, groups[group]) {
            if (!points)
                points = eh_evidence_add(
                    audit,
                    (eh_evidence){
                        "skill",
                        eh_format(pool, "The ladder of agents, with %d players", audit->players),
                        "Win share of the first agent (%)", true,
                        .reference = {"fair share", eh_trial_fair_share(*match), 0}});
            eh_evidence_add_point(audit, points, (*match)->name, NULL, share_of(*match));
        }
    }
    /* Against a weakest agent that thinks, a small edge says nothing about luck. */
    if (audit->strengths.at[0].random)
        find_edges(audit, groups[0], "luck", luck_limits, "Skill against luck",
                   "Luck decides most games, as far as these agents can tell");
    else
        find_edges(audit, groups[0], "luck", depth_limits, "Against the weakest agent",
                   "No agent gains much on the weakest");
    find_edges(audit, groups[1], "depth", depth_limits, "Further up the ladder",
               "Thinking further gains these agents little or nothing");
    EH_EACH (match, groups[2])
        find_casual(audit, *match);
}

const eh_topic eh_skill_topic = {"skill", .prepare = prepare, .conclude = conclude};
