#include "studies/audit/picks.h"

#include "core/words.h"
#include "engine/counters.h"
#include "engine/watch.h"
#include "studies/audit/budget.h"
#include "studies/audit/cost.h"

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

static double seconds_of(const eh_audit *audit, const eh_pick_survey *own, double part)
{
    return part * (eh_audit_left(audit) - own->reserve);
}

static void list_choices(eh_pool *pool, eh_pick_survey *own, const eh_cell *cell)
{
    const eh_repertoire *known = cell->repertoire;

    for (int i = 0; i < eh_counted_kinds(cell); i++)
        EH_PUSH(pool, own->choices,
                (eh_pick){known->kinds.at[i].verb, known->kinds.at[i].pattern, i, true, true,
                          .least_picked = 1});
    for (int i = 0; i < eh_counted_options(cell); i++) {
        const eh_known_option *option = &known->options.at[i];

        EH_PUSH(
            pool, own->choices,
            (eh_pick){option->phrase.name, option->pattern, option->kind, false,
                      !option->phrase.card_count && !strpbrk(option->phrase.words, "0123456789"),
                      .least_picked = 1});
    }
}

static void read_counts(eh_pick_survey *own, const eh_trial *counted, bool main)
{
    for (int i = 0; i < own->choices.count; i++) {
        eh_pick *at = &own->choices.at[i];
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
static bool count_choices(eh_audit *audit, eh_pick_survey *own, const eh_strength *strength,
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

static bool try_one(eh_audit *audit, const eh_pick_survey *own, eh_forcing forcing,
                    eh_trial **trial, eh_error *error)
{
    return eh_try_forcing(audit, forcing, audit->effort->telling / TESTED_PART,
                          seconds_of(audit, own, 0.35), trial, error);
}

/* A verb that is always picked leaves no choice, and one with a single option is that option. */
static bool is_distinct(const eh_pick_survey *own, const eh_pick *at)
{
    int options = 0;

    EH_EACH (other, own->choices)
        options += !other->whole_kind && other->kind == at->kind;
    return at->pattern && (!at->whole_kind || (options > 1 && at->picks < at->offers));
}

/* The rule is to pick one thing whenever it is on offer, and else to play at random. */
static bool try_simple_rules(eh_audit *audit, eh_pick_survey *own, eh_error *error)
{
    const eh_pick *rules[MOST_RULES] = {0};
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

static bool try_staple(eh_audit *audit, eh_pick_survey *own, eh_error *error)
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

/* A way to decline is there for when nothing else will do, so it need never be worth picking. */
static bool declines(const char *name)
{
    static const char *const words[] = {"pass", "end", "done", "skip", "no", "none", "nothing"};

    return eh_find_exact(EH_NAMES(words, EH_COUNT(words)), name, 0) >= 0 ||
           eh_starts_with(name, "end ");
}

static bool is_shunned(const eh_pick_survey *own, const eh_pick *at)
{
    EH_EACH (earlier, own->shunned)
        if (earlier->of == at || (earlier->of->whole_kind && earlier->of->kind == at->kind) ||
            strcmp(earlier->of->name, at->name) == 0)
            return false;
    return at->plain && !declines(at->name) && is_distinct(own, at) &&
           at->most_picked < shunned_below && at->offers * own->counted >= FEWEST_OFFERS;
}

static bool try_shunned(eh_audit *audit, eh_pick_survey *own, eh_error *error)
{
    while (own->shunned.count < MOST_SHUNNED) {
        eh_forcing forcing = own->forcing;
        eh_pick_test next = {0};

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

bool eh_survey_picks(eh_audit *audit, void *survey, double seconds, eh_error *error)
{
    eh_pick_survey *own = survey;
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
