#include "studies/audit/command.h"

#include "core/words.h"
#include "plan/readers.h"

static eh_audit_options *options_of(eh_plan *plan)
{
    return plan->options;
}

static bool take_effort(eh_plan *plan, eh_change *given, eh_error *error)
{
    int found = eh_look_up(EH_NAMES(eh_effort_names, EH_EFFORTS), eh_given_text(plan, given),
                           "effort", error);

    if (found < 0)
        return false;
    options_of(plan)->effort = (eh_effort)found;
    given->value = eh_effort_names[found];
    return true;
}

static const eh_key keys[] = {
    {"effort", "LEVEL", 0, take_effort,
     "quick (seconds), normal (the default: about a minute on two cores) or thorough (ten times "
     "that)."},
    EH_NO_SHARD_KEY,
};

const eh_command eh_audit_command = {
    .name = "audit",
    .is_study = true,
    .operands = "GAME",
    .summary = "Check a game's balance, and list what is wrong with it.",
    .details = "It looks at seats, skill, length, choices, leaders and cards, and sizes its own "
               "runs. Here --agents lists the strengths of play, weakest first (by default random, "
               "greedy, blocker and, unless the effort is quick, mcts). Every number of players is "
               "checked unless you give --players. With --out, each finding has a plot.",
    .examples = "evenhand audit battlefield --out audit/\n"
                "evenhand audit dogs --players 3 --set chain=true --effort quick\n"
                "evenhand audit dogs --expect findings.high=..0",
    .keys = "game agents players deck set effort " EH_ADAPTIVE_KEYS,
    EH_OWN_KEYS(keys),
    .options_size = sizeof(eh_audit_options),
};
