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
     "quick (at most a minute of one core), normal (the default: ten minutes) or thorough (a "
     "hundred). A small game takes far less."},
    EH_NO_SHARD_KEY,
};

const eh_command eh_audit_command = {
    .name = "audit",
    .is_study = true,
    .operands = "GAME",
    .summary = "Check a game's balance, and list what is wrong with it.",
    .details =
        "It grades seats, cards, strategy, skill, length, choices and leaders, and sizes its own "
        "runs. It trains a learner, ranks it with random, greedy, blocker, the game's own agent "
        "and, unless the effort is quick, mcts, and judges with the strongest that is fast enough. "
        "Here --agents lists other strengths of play, weakest first. Every number of players is "
        "checked unless you give --players. With --out, each finding has a plot.",
    .examples = "evenhand audit battlefield --out audit/\n"
                "evenhand audit dogs --players 3 --set chain=true --effort quick\n"
                "evenhand audit dogs --expect findings.high=..0",
    .keys = "game agents players deck set effort " EH_ADAPTIVE_KEYS,
    EH_OWN_KEYS(keys),
    .options_size = sizeof(eh_audit_options),
};
