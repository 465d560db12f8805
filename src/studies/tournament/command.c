#include "studies/tournament/command.h"

#include "plan/readers.h"

static eh_tournament_options *options_of(eh_plan *plan)
{
    return plan->options;
}

static bool take_challenger(eh_plan *plan, eh_change *given, eh_error *error)
{
    options_of(plan)->challenger_place = given->place;
    return eh_given_agent(plan, given, &options_of(plan)->challenger, error);
}

static const eh_key keys[] = {
    {"challenger", "AGENT", 0, take_challenger,
     "Instead of a round robin: play this agent against each of the others."},
};

const eh_command eh_tournament_command = {
    .name = "tournament",
    .is_study = true,
    .operands = "GAME",
    .summary = "Rate agents against each other, to see how far skill pays.",
    .details = "Here --agents lists the entrants (by default random, greedy and blocker), and does "
               "not set the number of players. Each meets each, in every seat; with more than two "
               "players, one plays alone against a table of the other.",
    .examples = "evenhand tournament dogs --agents random,greedy,blocker,mcts\n"
                "evenhand tournament dogs --players 4 --challenger mcts --agents random,blocker\n"
                "evenhand tournament pig --precision 0.005 --expect elo.random=..-100",
    .keys = "game agents challenger players deck set seats " EH_PLANNED_KEYS,
    EH_OWN_KEYS(keys),
    .options_size = sizeof(eh_tournament_options),
};
