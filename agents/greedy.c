#include "agents/agents.h"
#include "agents/lookahead.h"

const eh_agent eh_greedy_agent = {
    .name = "greedy",
    .summary = "Takes the best expected gain from this turn.",
    .options = eh_lookahead_options,
    .option_count = EH_LOOKAHEAD_OPTIONS,
    .open = eh_lookahead_open,
    .close = eh_lookahead_close,
    .choose = eh_best_after_turn,
};
