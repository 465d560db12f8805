/* Is one choice all that it takes to win, and is any never worth making? What the players pick only
 * suggests either: a player who is made to pick it shows it. Cards have a topic of their own. */
#include "core/words.h"
#include "engine/counters.h"
#include "engine/watch.h"
#include "studies/audit/budget.h"
#include "studies/audit/cost.h"
#include "studies/audit/finding.h"
#include "studies/audit/forcing.h"

#include <math.h>
#include <string.h>

enum {
    MOST_RULES = 8,
    MOST_SHUNNED = 3,
    FEWEST_OFFERS = 100, /* before a choice counts as shunned */
    COUNTED_PART = 16,   /* of the games that tell */
    TESTED_PART = 4,
};

/* Of the times that it is on offer, and of all real choices. */
static const double shunned_below = 0.01;
static const double staple_above = 0.95;
static const double staple_offers = 1.0 / 3;
/* Of what skill gains over random play: the most that a simple rule may lack. */
static const double simple_lack = 0.2;
/* In win share: skill that is worth the name, and a difference that matters. */
static const double real_skill = 0.1;
static const double margin = 0.03;

/* An option, or all those with one verb. */
typedef struct {
    const char *name, *pattern;
    int kind;
    bool whole_kind, plain; /* it names no card, number or square */
    double offers, picks;   /* a game, with the main agent */
    double most_picked;     /* of its offers, with any of the counted players; */
    double least_picked;
} choice;

typedef struct {
    const choice *of;
    eh_trial *always;
} test;

typedef struct {
    eh_forcing forcing;
    double reserve; /* of the audit's seconds, for others */
    EH_LIST(choice) choices;
    double counted; /* games */
    eh_trial *careless;
    test simple, staple;
    eh_trial *without_staple;
    EH_LIST(test) shunned;
} survey;

static double seconds_of(const eh_audit *audit, const survey *own, double part)
{
    return part * (eh_audit_left(audit) - own->reserve);
}

static void list_choices(eh_pool *pool, survey *own, const eh_cell *cell)
{
    const eh_repertoire *known = cell->repertoire;

    for (int i = 0; i < eh_counted_kinds(cell); i++)
        EH_PUSH(pool, own->choices,
                (choice){known->kinds.at[i].verb, known->kinds.at[i].pattern, i, true, true,
                         .least_picked = 1});
    for (int i = 0; i < eh_counted_options(cell); i++) {
        const eh_known_option *option = &known->options.at[i];

        EH_PUSH(pool, own->choices,
                (choice){option->phrase.name, option->pattern, option->kind, false,
                         !option->phrase.card_count && !strpbrk(option->phrase.words, "0123456789"),
                         .least_picked = 1});
    }
}

static void read_counts(survey *own, const eh_trial *counted, bool main)
{
    for (int i = 0; i < own->choices.count; i++) {
        choice *at = &own->choices.at[i];
        double offers =
            eh_trial_figure(counted, eh_kind_counter_column(counted->cell, i, EH_OFFERS)).mean;
        double picks =
            eh_trial_figure(counted, eh_kind_counter_column(counted->cell, i, EH_PICKS)).mean;

        at->offers = main ? offers : at->offers;
        at->picks = main ? picks : at->picks;
        at->most_picked = offers > 0 ? fmax(at->most_picked, picks / offers) : at->most_picked;
        at->least_picked = offers > 0 ? fmin(at->least_picked, picks / offers) : at->least_picked;
    }
}

/* With the main agent, and with any other training beside it. */
static bool count_choices(eh_audit *audit, survey *own, const eh_strength *strength,
                          eh_error *error)
{
    eh_recipe recipe = eh_audit_recipe(audit, audit->players, strength->agent, strength->agent);

    recipe.counts_choices = true;
    recipe.repertoire = own->forcing.known;

    const eh_cell *cell = eh_cell_make(audit->pool, &recipe, error);

    if (!cell)
        return false;

    double games = fmin(audit->effort->telling / COUNTED_PART,
                        seconds_of(audit, own, 0.2) / eh_cell_cost(audit, cell));
    eh_trial counted = {.job = eh_study_job(audit->study), .cell = cell};

    counted.index = eh_job_add(audit->pool, counted.job, cell);
    if (games < EH_FEWEST_GAMES / 2.0)
        return true;
    if (!eh_trial_play(audit, &counted, games, error))
        return false;
    if (audit->study->interrupted)
        return true;
    if (strength == audit->judge) {
        own->counted = games;
        list_choices(audit->pool, own, cell);
    }
    read_counts(own, &counted, strength == audit->judge);
    eh_audit_forget(audit, counted.job);
    return true;
}

static bool try_one(eh_audit *audit, const survey *own, eh_forcing forcing, eh_trial **trial,
                    eh_error *error)
{
    return eh_try_forcing(audit, forcing, audit->effort->telling / TESTED_PART,
                          seconds_of(audit, own, 0.35), trial, error);
}

/* A verb that is always picked leaves no choice, and one with a single option is that option. */
static bool is_distinct(const survey *own, const choice *at)
{
    int options = 0;

    EH_EACH (other, own->choices)
        options += !other->whole_kind && other->kind == at->kind;
    return at->pattern && (!at->whole_kind || (options > 1 && at->picks < at->offers));
}

/* The rule is to pick one thing whenever it is on offer, and else to play at random. */
static bool try_simple_rules(eh_audit *audit, survey *own, eh_error *error)
{
    const choice *rules[MOST_RULES] = {0};
    eh_strings patterns = {0};
    eh_forcing forcing = own->forcing;
    int best = -1;

    for (int i = 0; i < MOST_RULES; i++) {
        EH_EACH (at, own->choices)
            if (is_distinct(own, at) && at->offers > 0 &&
                eh_find_exact(EH_NAMES(patterns.at, patterns.count), at->pattern, 0) < 0 &&
                (!rules[i] || 4 * at->picks + at->offers > 4 * rules[i]->picks + rules[i]->offers))
                rules[i] = at;
        if (rules[i])
            EH_PUSH(audit->pool, patterns, rules[i]->pattern);
    }
    forcing.agent = eh_random_agent.name;
    if (!eh_race_forcings(audit, forcing, patterns, seconds_of(audit, own, 0.35), &best, NULL,
                          error))
        return false;
    if (best < 0)
        return true;
    own->simple.of = rules[best];
    if (!try_one(audit, own, forcing, &own->careless, error))
        return false;
    forcing.pattern = patterns.at[best];
    return try_one(audit, own, forcing, &own->simple.always, error);
}

static bool try_staple(eh_audit *audit, survey *own, eh_error *error)
{
    const eh_trial *main = audit->main;
    double choices = eh_trial_figure(main, main->cell->figures.flow + EH_FLOW_CHOICES).mean;
    eh_forcing forcing = own->forcing;

    EH_EACH (at, own->choices)
        if (!at->whole_kind && at->least_picked >= staple_above &&
            at->offers >= (own->staple.of ? own->staple.of->offers : staple_offers * choices))
            own->staple.of = at;
    if (!own->staple.of)
        return true;
    forcing.pattern = own->staple.of->pattern;
    if (!try_one(audit, own, forcing, &own->staple.always, error))
        return false;
    forcing.kind = EH_NEVER;
    return try_one(audit, own, forcing, &own->without_staple, error);
}

static bool is_shunned(const survey *own, const choice *at)
{
    EH_EACH (earlier, own->shunned)
        if (earlier->of == at || (earlier->of->whole_kind && earlier->of->kind == at->kind) ||
            strcmp(earlier->of->name, at->name) == 0)
            return false;
    return at->plain && is_distinct(own, at) && at->most_picked < shunned_below &&
           at->offers * own->counted >= FEWEST_OFFERS;
}

static bool try_shunned(eh_audit *audit, survey *own, eh_error *error)
{
    while (own->shunned.count < MOST_SHUNNED) {
        eh_forcing forcing = own->forcing;
        test next = {0};

        EH_EACH (at, own->choices)
            if (is_shunned(own, at) && (!next.of || at->offers > next.of->offers))
                next.of = at;
        if (!next.of)
            break;
        forcing.pattern = next.of->pattern;
        if (!try_one(audit, own, forcing, &next.always, error))
            return false;
        EH_PUSH(audit->pool, own->shunned, next);
    }
    return true;
}

static bool prepare(eh_audit *audit, void **own, eh_error *error)
{
    (void)error;
    *own = EH_NEW(audit->pool, survey, 1);
    return true;
}

static bool follow(eh_audit *audit, void *state, double seconds, eh_error *error)
{
    survey *own = state;
    const eh_strength *judge = audit->judge;

    if (judge->random || !eh_trial_has_winners(audit->main) || !eh_has_choices(audit->main))
        return true;
    own->reserve = eh_audit_left(audit) - seconds;
    own->forcing =
        (eh_forcing){audit->main,  eh_repertoire_of(audit->pool, audit->main->cell, error),
                     judge->agent, EH_ALWAYS,
                     NULL,         EH_EVERY_SEAT};
    if (!own->forcing.known || !count_choices(audit, own, judge, error))
        return false;
    EH_EACH (strength, audit->strengths)
        if (own->counted > 0 && strength != judge && strength->learns && strength->gains &&
            !count_choices(audit, own, strength, error))
            return false;
    return try_simple_rules(audit, own, error) && try_staple(audit, own, error) &&
           try_shunned(audit, own, error);
}

static void add(eh_audit *audit, const eh_trial *trial, const char *row, eh_finding finding)
{
    eh_evidence *points = eh_evidence_named(audit->result, "strategy")
                              ? &audit->result->evidence.at[audit->result->evidence.count - 1]
                              : NULL;

    if (!points)
        points = eh_evidence_add(
            audit,
            (eh_evidence){
                "strategy", "How a player fares who keeps to one rule", "Games won (%)", true,
                .reference = {"the others",
                              eh_lone_share(trial).mean - eh_gain_on_main(audit, trial).mean, 0}});
    eh_evidence_add_point(audit, points, row, NULL, eh_lone_share(trial));
    finding.trial = trial;
    finding.figure = (eh_figure_id){.kind = EH_AGENT_SHARE, .number = 1};
    finding.effect = eh_lone_share(trial);
    finding.evidence = "strategy";
    finding.command = eh_dig(audit, "run", trial, 1, "");
    EH_PUSH(audit->pool, audit->findings, finding);
}

static const char *wins_words(const eh_audit *audit, const eh_trial *trial)
{
    eh_estimate share = eh_lone_share(trial);

    return eh_format(audit->pool, "wins %s, where %s win %.0f%% among themselves",
                     eh_effect_words(audit->pool, share, EH_PERCENT),
                     eh_format(audit->pool, "%s players", audit->judge->label),
                     100 * (share.mean - eh_gain_on_main(audit, trial).mean));
}

static void doubt(eh_audit *audit, const choice *of)
{
    EH_PUSH(audit->pool, audit->doubts,
            eh_format(audit->pool, "A player who always picks \"%s\" does better than they do.",
                      of->name));
}

/* A rule that beats the players shows as much about them as about the game. */
static bool find_simple_rule(eh_audit *audit, const survey *own)
{
    eh_pool *pool = audit->pool;
    const eh_trial *trial = own->simple.always;

    if (!trial || !own->careless)
        return false;

    const char *name = own->simple.of->name;
    const char *share = eh_percent_words(pool, eh_lone_share(trial));
    eh_estimate gain = eh_gain_on_main(audit, trial);
    eh_estimate skill = eh_negated(eh_gain_on_main(audit, own->careless));
    bool matters = fmax(0, gain.low) + skill.low > real_skill;
    bool enough = matters && gain.low > -fmax(simple_lack * skill.mean, 0);
    bool cleared = gain.high < -simple_lack * skill.mean && skill.low > 0;

    if (gain.low > margin)
        doubt(audit, own->simple.of);
    add(audit, trial, eh_format(pool, "always %s, else random", name),
        (eh_finding){
            .check = "one-strategy",
            .severity = !enough ? EH_INFO
                        : gain.low > margin ||
                                eh_only_novices(audit, eh_audit_tables(audit, audit->players))
                            ? EH_LOW
                            : EH_MEDIUM,
            .unsure = !cleared,
            .headline = eh_format(
                pool,
                enough ? "Always picking \"%s\" is all it takes: a player who does nothing else "
                         "right wins %s."
                : cleared
                    ? "No simple rule is enough: the best, to always pick \"%s\", wins only %s."
                    : "It is not clear whether a simple rule is enough: to always pick \"%s\" wins "
                      "%s.",
                name, share),
            .text = eh_format(
                pool,
                "A player who picks \"%s\" whenever it is on offer, and else at random, %s. "
                "One who picks everything at random wins %s.",
                name, wins_words(audit, trial),
                eh_effect_words(pool, eh_lone_share(own->careless), EH_PERCENT))});
    return enough;
}

static void find_staple(eh_audit *audit, const survey *own)
{
    eh_pool *pool = audit->pool;
    const eh_trial *trial = own->staple.always;

    if (!trial || !own->without_staple || eh_gain_on_main(audit, trial).high < 0 ||
        eh_gain_on_main(audit, own->without_staple).high > -real_skill)
        return;

    const char *name = own->staple.of->name;

    add(audit, trial, eh_format(pool, "always %s", name),
        (eh_finding){
            .check = "always-right",
            .severity = EH_LOW,
            .headline = eh_format(
                pool, "\"%s\" is nearly always the right choice, so there is little to decide.",
                name),
            .text = eh_format(
                pool,
                "A player who picks \"%s\" whenever it is on offer %s. One who never does wins %s.",
                name, wins_words(audit, trial),
                eh_effect_words(pool, eh_lone_share(own->without_staple), EH_PERCENT))});
}

static void find_shunned(eh_audit *audit, const test *tested)
{
    eh_pool *pool = audit->pool;
    const char *name = tested->of->name;
    const eh_trial *trial = tested->always;

    if (!trial) {
        EH_PUSH(pool, audit->gaps,
                eh_format(pool,
                          "Whether \"%s\", which the players all but never pick, is worth picking.",
                          name));
        return;
    }

    eh_estimate gain = eh_gain_on_main(audit, trial);
    bool loses = gain.high < -margin;

    if (gain.low > 0)
        doubt(audit, tested->of);
    add(audit, trial, eh_format(pool, "always %s", name),
        (eh_finding){.check = "never-worth",
                     .severity = loses ? EH_LOW : EH_INFO,
                     .unsure = true,
                     .headline = eh_format(
                         pool,
                         loses ? "\"%s\" seems never worth picking: nobody does, and a player who "
                                 "must wins only %s."
                               : "Nobody picks \"%s\", though a player who must still wins %s.",
                         name, eh_percent_words(pool, eh_lone_share(trial))),
                     .text = eh_format(pool,
                                       "The players pick \"%s\" under once in a hundred offers. "
                                       "One who picks it whenever it is on offer %s.",
                                       name, wins_words(audit, trial))});
}

static void conclude(eh_audit *audit, void *state)
{
    const survey *own = state;

    if (!find_simple_rule(audit, own))
        find_staple(audit, own);
    EH_EACH (tested, own->shunned)
        find_shunned(audit, tested);
}

const eh_topic eh_strategy_topic = {"strategy", prepare, follow, 0.35, .conclude = conclude};
