/* Looks for a remedy for the worst findings on seats, sides, roles, cards and difficulty. */
#include "studies/audit/remedy.h"

#include "catalog/learners.h"
#include "core/words.h"
#include "studies/audit/command.h"

#include <math.h>
#include <string.h>

enum { AT_NORMAL = 2, WALK_LOOKS = 6, MOST_TRIALS = 3, MOST_NAMED = 6 };

/* Of a finding's seconds; the walk has the rest. */
static const double screen_part = 0.25;
static const double fresh_part = 0.35;

static const char *const mendable[] = {"seats", "sides", "roles", "cards", "difficulty"};

eh_recipe eh_case_recipe(const eh_case *at, const eh_trial *table)
{
    const char *agent = table->strength->agent;
    eh_recipe recipe = eh_audit_recipe(at->audit, table->cell->players, agent, agent);

    eh_recipe_departs(at->pool, &recipe, 1);
    recipe.repertoire = table->cell->repertoire;
    return recipe;
}

/* The main agent's, unless the fault is with a number of players that it has not played. */
static const eh_trial *table_for(const eh_audit *audit, const eh_finding *finding)
{
    eh_trials tables = eh_audit_tables(audit, finding->players);

    EH_EACH (table, tables)
        if ((*table)->strength == audit->judge)
            return *table;
    return finding->trial;
}

static const char *keys_words(const eh_case *at)
{
    eh_strings names = {0};

    for (int axis = 0; axis < EH_MIN(at->screened, MOST_NAMED); axis++) {
        const eh_knob *knob = &at->space.dimensions[axis].knob;

        EH_PUSH(
            at->pool, names,
            at->card && knob->card >= 0
                ? eh_format(at->pool, "its %s", at->table->cell->deck.columns[knob->column].name)
                : knob->key);
    }
    if (at->screened > MOST_NAMED)
        EH_PUSH(at->pool, names, eh_format(at->pool, "%d more", at->screened - MOST_NAMED));
    return eh_join_words(at->pool, names, "and");
}

static const char *tried_words(const eh_case *at)
{
    bool thorough =
        ((const eh_audit_options *)at->audit->study->plan->options)->effort == EH_THOROUGH;

    if (!at->screened)
        return thorough ? "The game is too slow to look for a remedy."
                        : "There was no time to look for a remedy; --effort thorough has more.";
    return eh_format(
        at->pool, "No remedy was found in other values of %s.%s%s%s", keys_words(at),
        at->confined.count
            ? eh_format(
                  at->pool,
                  " Larger changes to %s make a game much longer or shorter, or cannot be played.",
                  at->confined.count > MOST_NAMED ? "several"
                                                  : eh_join_words(at->pool, at->confined, "or"))
            : "",
        at->spoilt ? eh_format(at->pool, " The nearest was %s, but %s.",
                               eh_case_change_words(at, at->spoilt), at->spoilt_by)
                   : "",
        !at->short_of_time ? ""
        : thorough         ? " Time ran out; `evenhand tune` can go on."
                           : " Time ran out; --effort thorough tries more.");
}

/* The table has played it already, but for a card's figure. */
static const eh_candidate *home_of(eh_case *at, eh_stage *walk)
{
    if (at->card)
        return eh_stage_look(at, walk, at->space.home, walk->games);

    eh_candidate *home = EH_NEW(at->pool, eh_candidate, 1);

    *home = (eh_candidate){.picks = at->space.home, .job = *at->table->job};
    home->readings = eh_goals_read(at->pool, (eh_goals){&at->goal, 1, 1}, &home->job, 0);
    return home;
}

static void search(eh_case *at, eh_finding *finding)
{
    eh_goals goals = {&at->goal, 1, 1};
    double seconds = at->seconds;
    eh_stage *walk =
        eh_stage_open(at, at->recipe, goals, (1 - screen_part - fresh_part) * seconds / WALK_LOOKS,
                      eh_case_games(at, 0.25));

    at->reserve = fresh_part * seconds;

    const eh_candidate *home = at->home = home_of(at, walk);

    if (home && eh_miss(goals, home->readings, 0) == 0) {
        finding->tried = eh_format(at->pool,
                                   "No remedy was looked for: with %s players the "
                                   "fault is too small to work on.",
                                   at->table->strength->label);
        return;
    }

    eh_candidates found =
        home ? eh_case_search(at, walk, screen_part * seconds) : (eh_candidates){0};

    at->reserve = 0;
    for (int i = 0; i < EH_MIN(found.count, MOST_TRIALS) && !finding->remedy; i++) {
        const char *why = "that is not enough";

        /* A card that cannot come down to most of its rivals may yet be level with the best. */
        if (eh_miss(goals, found.at[i]->readings, -1) <= 1 || at->bar)
            finding->remedy = eh_case_confirm(at, found.at[i]->picks, &why);
        if (!i && why) {
            at->spoilt = found.at[i]->picks;
            at->spoilt_by = why;
        }
    }
    if (!finding->remedy && !at->audit->study->interrupted)
        finding->tried = tried_words(at);
}

/* Returns the seconds that it took. */
static double mend(eh_case *at, eh_finding *finding, double seconds)
{
    eh_study *study = at->audit->study;
    eh_axes keys = eh_case_keys(at);
    int notes = study->plan->notes.count;

    at->seconds = seconds;
    if (keys.count && eh_space_open(study, keys, at->table->cell, &at->space, &(eh_error){0}))
        search(at, finding);
    else
        finding->tried = "There is no number to try as a remedy: put the game's numbers among its "
                         "rules or in its cards' columns.";
    EH_EACH (stage, at->stages)
        eh_race_close(&(*stage)->race);
    /* That a change of ours does nothing is no news for the user. */
    study->plan->notes.count = notes;
    return seconds - at->seconds;
}

static eh_case *case_of(eh_audit *audit, const eh_finding *finding)
{
    eh_case *at = EH_NEW(audit->pool, eh_case, 1);

    *at = (eh_case){audit, audit->pool, finding, .table = table_for(audit, finding)};
    if (strcmp(finding->topic, "cards") == 0 && finding->figure.subject) {
        const eh_deck *deck = &at->table->cell->deck;

        at->card = eh_verdict_on(audit->result->cards, finding->figure.subject);
        at->row = eh_find(EH_NAMES(deck->names, deck->count), finding->figure.subject);
    }
    at->recipe = eh_case_recipe(at, at->table);
    at->recipe.repertoire =
        at->recipe.repertoire ? at->recipe.repertoire : finding->trial->cell->repertoire;
    return eh_case_aim(at) ? at : NULL;
}

typedef EH_LIST(eh_case *) case_list;

/* The same seats or the same role, at another table or in a match-up. */
static bool repeats(case_list cases, const eh_finding *finding)
{
    EH_EACH (at, cases)
        if (strcmp((*at)->finding->topic, finding->topic) == 0 &&
            (!finding->figure.subject || eh_same_figure((*at)->finding->figure, finding->figure)))
            return true;
    return false;
}

static bool amend(eh_audit *audit, double seconds, eh_error *error)
{
    eh_effort effort = ((const eh_audit_options *)audit->study->plan->options)->effort;
    eh_findings all = audit->result->findings;
    case_list cases = {0};

    (void)error;
    EH_EACH (finding, all) {
        if (effort == EH_QUICK ||
            (effort == EH_NORMAL && (cases.count == AT_NORMAL || repeats(cases, finding))) ||
            finding->severity < (cases.count ? EH_MEDIUM : EH_LOW) ||
            eh_find(EH_NAMES(mendable, EH_COUNT(mendable)), finding->topic) < 0)
            continue;

        eh_case *at = case_of(audit, finding);

        /* A slight edge among learners may be only their habit, which no rule should pay for. */
        if (at && (at->card || finding->severity > EH_LOW || !at->table->strength->learns))
            EH_PUSH(audit->pool, cases, at);
        else if (finding->severity >= EH_MEDIUM)
            finding->tried = "No remedy was looked for, since no one number answers to this.";
    }
    /* A card that is too strong is often the cause of the rest. */
    for (int i = cases.count - 1; i > 0; i--) {
        eh_case *later = cases.at[i];

        if (later->card && !cases.at[i - 1]->card) {
            cases.at[i] = cases.at[i - 1];
            cases.at[i - 1] = later;
        }
    }
    /* The first gets twice the time of each that follows, and what it leaves goes to those. */
    for (int i = 0; i < cases.count && !audit->study->interrupted; i++)
        seconds -= mend(cases.at[i], &all.at[cases.at[i]->finding - all.at],
                        fmax(0, seconds) * (1 + !i) / (cases.count - i + !i));
    return true;
}

const eh_topic eh_remedies_topic = {.name = "remedies", .amend = amend};
