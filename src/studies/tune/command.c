#include "studies/tune/command.h"

#include "core/words.h"
#include "plan/readers.h"

#include <string.h>

static eh_tune_options *options_of(eh_plan *plan)
{
    return plan->options;
}

static bool take_vary(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_axes *vary = &options_of(plan)->vary;

    if (strchr(given->value, '='))
        return eh_given_axis(plan, given, vary, error);

    const char *key = eh_unescaped(&plan->pool, eh_given_text(plan, given), NULL);

    if (!key[0])
        return EH_REFUSE(error, "name a rule or card.NAME.COLUMN, as in card.*.cost");
    if (eh_find(EH_NAMES(vary->at, vary->count), key) >= 0)
        return EH_REFUSE(error, "%.200s is given twice; keep one", key);
    EH_PUSH(&plan->pool, *vary, (eh_axis){.key = key, .place = given->place});
    return true;
}

static bool take_goal(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_target target;

    if (!eh_read_goal(&plan->pool, eh_given_text(plan, given), given->place, &target, error))
        return false;
    EH_PUSH(&plan->pool, options_of(plan)->goals, target);
    return true;
}

static bool take_recheck(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_locate_agents(plan, &given->value, error))
        return false;
    eh_given_text(plan, given);
    EH_PUSH(&plan->pool, options_of(plan)->rechecks, *given);
    return true;
}

static bool take_budget(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_given_count(plan, given, 1000, EH_MAX_GAMES, &options_of(plan)->budget, error);
}

static const eh_key keys[] = {
    {"vary", "KEY[=VALUES]", EH_KEY_REPEATS, take_vary,
     "A rule, players, card.NAME.COLUMN or agentN.OPTION, and the values that it may take, as "
     "4..6, 0..20:5 or "
     "a,b,c; without them, round values near its own. A * stands for any name, as in "
     "'card.*.cost'. Repeatable."},
    {"goal", "FIGURE=LOW..HIGH", EH_KEY_REPEATS, take_goal,
     "A range for a figure, a single value to come near (turns=50), `fair` for all seats at "
     "once, `fair.roles` for all roles, or `even.cards` for cards of like power. Repeatable."},
    {"margin", "GOAL=X", EH_KEY_REPEATS, eh_take_margin,
     "How near to a single value, or to the fair share, is near enough. Default: 0.01 for shares, "
     "2% of the goal for the rest, and for even.cards two fifths of the average card's power."},
    {"budget", "N", 0, take_budget,
     "The most games to play in all. Default: 30 times --games, or else 500k (5M if all agents are "
     "random); a twentieth of that for a game in Lua."},
    {"games", "N", 0, eh_take_games,
     "Fresh games for the winner, and the most that a candidate plays. Default: a tenth of the "
     "budget, and more if some is left."},
    {"precision", "H", 0, eh_take_precision,
     "Instead of --games: enough of them to know any win share to within H, such as 0.005."},
    {"recheck", "AGENTS", EH_KEY_REPEATS, take_recheck,
     "A line-up with which to try the winner again, or none. Repeatable. Default: weaker agents, "
     "and stronger ones."},
    EH_NO_SHARD_KEY,
};

const eh_command eh_tune_command = {
    .name = "tune",
    .is_study = true,
    .operands = "GAME",
    .summary = "Find the smallest change that meets your goals.",
    .details = "Candidates race, so that poor ones get few games. The winner is measured again on "
               "fresh games, which --expect judges, and with weaker and stronger agents. The "
               "agents are the game's own, or blockers, unless you name others.",
    .examples = "evenhand tune dogs --vary bonus.seat1=0..3 --vary starter=next,first --goal fair\n"
                "evenhand tune pig --vary goal=20..200 --goal turns=30 --budget 100k\n"
                "evenhand tune dogs --goal even.cards --vary 'card.*.points' --budget 300k\n"
                "evenhand tune battlefield --vary hp=20..80 --goal turns=25..30 --games 2k",
    .keys = "game agents players deck set roles vary goal margin budget games precision "
            "recheck " EH_ADAPTIVE_KEYS,
    EH_OWN_KEYS(keys),
    .options_size = sizeof(eh_tune_options),
};
