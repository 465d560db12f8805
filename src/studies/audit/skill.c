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

static eh_trial *add_match(eh_audit *audit, const eh_strength *lone, const eh_strength *field,
                           eh_error *error)
{
    eh_trial *match = eh_audit_match(audit, lone, lone->agent, field, error);

    if (match)
        match->weight = 0.5;
    return match;
}

static bool prepare(eh_audit *audit, void **own, eh_error *error)
{
    ladder *steps = *own = EH_NEW(audit->pool, ladder, 1);
    const eh_strength *all = audit->strengths.at;
    const eh_strength *judge = audit->judge;

    if (audit->players == 1 || audit->main->cell->game->cooperative)
        return true;
    /* The matches that only ranked the ladder have done their work. */
    EH_EACH (match, audit->matches)
        (*match)->weight = 0;
    for (int i = 1; i < audit->strengths.count && !error->status; i++) {
        EH_PUSH(audit->pool, steps->over_weakest, add_match(audit, &all[i], &all[0], error));
        if (i > 1 && !(all[i].learns && all[i - 1].learns))
            EH_PUSH(audit->pool, steps->rungs, add_match(audit, &all[i], &all[i - 1], error));
    }
    if (!judge->random && !judge->noisy && !error->status) {
        const char *casual = eh_format(audit->pool, "%s:noise=" CASUAL_NOISE, judge->agent);

        if (eh_find(EH_NAMES(all, audit->strengths.count), casual) < 0)
            steps->casual = eh_audit_match(audit, judge, casual, judge, error);
    }
    return !error->status;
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

    return eh_format(pool, "%s wins %s against %s%s",
                     match->field == match->strength ? "it" : match->strength->label,
                     eh_effect_words(pool, eh_lone_share(match), EH_PERCENT),
                     cell->players > 2 ? eh_format(pool, "%d of ", cell->players - 1) : "",
                     match->field->label);
}

static void add(eh_audit *audit, const eh_trial *match, eh_finding finding)
{
    finding.trial = match;
    finding.figure = (eh_figure_id){.kind = EH_AGENT_SHARE, .number = 1};
    finding.effect = eh_lone_share(match);
    finding.evidence = "skill";
    finding.command = eh_dig(audit, "run", match, 1, "");
    EH_PUSH(audit->pool, audit->findings, finding);
}

/* "wins 61% against a table of random players, where 25% is fair" */
static const char *wins_words(eh_pool *pool, const eh_trial *match, const char *field)
{
    const char *share = eh_percent_words(pool, eh_lone_share(match));

    return match->cell->players == 2
               ? eh_format(pool, "wins %s against a %s one", share, field)
               : eh_format(pool, "wins %s against %s ones, where %.0f%% is fair", share, field,
                           100 * eh_trial_fair_share(match));
}

typedef struct {
    const char *check;
    const eh_limits *limits;
    const char *opening, *fault;
} question;

static const question luck = {"luck", &luck_limits, "Skill against luck",
                              "Luck decides most games"};
/* Against a weakest agent that thinks, a small edge says nothing about luck. */
static const question gain = {"luck", &depth_limits, "Against the weakest agent",
                              "No agent gains much on the weakest"};
static const question depth = {"depth", &depth_limits, "Further up the ladder",
                               "Thinking further gains little or nothing"};

/* Only if every agent falls short is it the game's fault. */
static void find_edges(eh_audit *audit, eh_trials matches, const question *asked)
{
    eh_pool *pool = audit->pool;
    bool novices = eh_only_novices(audit, matches);
    eh_severity severity = eh_foregone(audit) ? EH_INFO : novices ? EH_LOW : EH_HIGH;
    const eh_trial *best = NULL;
    eh_strings clauses = {0};

    EH_EACH (match, matches) {
        severity = EH_MIN(severity, eh_severity_of(eh_lone_edge(*match), *asked->limits));
        if (!best || eh_lone_edge(*match).low > eh_lone_edge(best).low)
            best = *match;
        EH_PUSH(pool, clauses, match_words(pool, *match));
    }
    if (!best)
        return;

    const char *wins = wins_words(pool, best, best->field->random ? "careless" : "weaker");

    add(audit, best,
        (eh_finding){
            .check = asked->check,
            .severity = severity,
            .unsure = !(eh_lone_edge(best).low > 0) || eh_foregone(audit),
            .headline =
                severity
                    ? eh_format(pool, "%s%s: the best player tried %s.",
                                asked == &luck && severity == EH_LOW ? "Luck plays a large part"
                                                                     : asked->fault,
                                novices ? ", or the players need more training" : "", wins)
                    : eh_format(pool, "A %s player %s.",
                                best->strength->learns ? "trained" : "skilled", wins),
            .text = eh_format(pool, "%s: %s. A fair share is %.0f%%.", asked->opening,
                              eh_join(pool, clauses, "; "), 100 * eh_trial_fair_share(best))});
}

static void find_casual(eh_audit *audit, const eh_trial *match)
{
    eh_pool *pool = audit->pool;
    eh_limits limits = casual_limits;

    limits.from[0] *= eh_trial_fair_share(match);

    eh_severity severity = eh_severity_of(eh_lone_share(match), limits);

    add(audit, match,
        (eh_finding){
            .check = "casual",
            .severity = severity,
            .headline = eh_format(pool, "%s player %s.",
                                  severity ? "Slips are punished hard: a casual" : "A casual",
                                  wins_words(pool, match, "careful")),
            .text = eh_format(pool, "A casual player makes one choice in five at random: %s.",
                              match_words(pool, match))});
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
    bool novices = eh_only_novices(audit, tables);
    eh_severity severity = tables.count == 1 || eh_foregone(audit) ? EH_INFO
                           : novices                               ? EH_LOW
                                                                   : EH_HIGH;
    eh_strings clauses = {0};

    EH_EACH (table, tables) {
        eh_estimate won = eh_lone_share(*table);
        eh_estimate most_gain = {.high = won.high - eh_lone_share(tables.at[0]).low};

        severity = EH_MIN(severity, eh_severity_of(most_gain, luck_limits));
        best = won.low > eh_lone_share(best).low ? *table : best;
        eh_evidence_add_point(audit, points, (*table)->strength->agent, NULL, won);
        EH_PUSH(pool, clauses,
                eh_format(pool, "%s with %s", eh_effect_words(pool, won, EH_PERCENT),
                          eh_table_words(audit, *table)));
    }
    add(audit, best,
        (eh_finding){
            .check = "luck",
            .severity = severity,
            .unsure = !(eh_lone_share(best).low > eh_lone_share(tables.at[0]).high),
            .headline = eh_format(
                pool, "%s best players tried beat the game %s of the time, and %s ones %s.",
                !severity ? "The"
                : novices ? "Skill makes little difference, or the players need more training: the"
                          : "Skill makes little difference: the",
                eh_percent_words(pool, eh_lone_share(best)),
                tables.at[0]->strength->random ? "careless" : "the weakest",
                eh_percent_words(pool, eh_lone_share(tables.at[0]))),
            .text =
                eh_format(pool, "The game is beaten in %s.", eh_join_words(pool, clauses, "and"))});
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
            eh_evidence_add_point(audit, points,
                                  eh_format(pool, "%s against %s",
                                            group == 2 ? "casual" : (*match)->strength->label,
                                            (*match)->field->label),
                                  NULL, eh_lone_share(*match));
        }
    }
    find_edges(audit, groups[0], audit->strengths.at[0].random ? &luck : &gain);
    find_edges(audit, groups[1], &depth);
    EH_EACH (match, groups[2])
        find_casual(audit, *match);
}

const eh_topic eh_skill_topic = {"skill", .prepare = prepare, .conclude = conclude};
