/* Is one choice all that it takes to win, and is any never worth making? What the players pick only
 * suggests either: a player who is made to pick it shows it. Cards have a topic of their own. */
#include "studies/audit/finding.h"
#include "studies/audit/picks.h"

#include <math.h>

/* Of what skill gains over random play: the most that a simple rule may lack. */
static const double simple_lack = 0.2;
/* In win share: skill that is worth the name, and a difference that matters. */
static const double real_skill = 0.1;
static const double margin = 0.03;

static bool prepare(eh_audit *audit, void **own, eh_error *error)
{
    (void)error;
    *own = EH_NEW(audit->pool, eh_pick_survey, 1);
    return true;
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

static void doubt(eh_audit *audit, const eh_pick *of)
{
    EH_PUSH(audit->pool, audit->doubts,
            eh_format(audit->pool, "A player who always picks \"%s\" does better than they do.",
                      of->name));
}

/* A rule that beats the players shows as much about them as about the game. */
static bool find_simple_rule(eh_audit *audit, const eh_pick_survey *own)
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

static void find_staple(eh_audit *audit, const eh_pick_survey *own)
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

static void find_shunned(eh_audit *audit, const eh_pick_test *tested)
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
    const eh_pick_survey *own = state;

    if (!find_simple_rule(audit, own))
        find_staple(audit, own);
    EH_EACH (tested, own->shunned)
        find_shunned(audit, tested);
}

const eh_topic eh_strategy_topic = {"strategy", prepare, eh_survey_picks, 0.35,
                                    .conclude = conclude};
