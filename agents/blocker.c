#include "agents/agents.h"
#include "agents/lookahead.h"

const eh_agent eh_blocker_agent = {
    .name = "blocker",
    .summary = "Leaves its rivals the worst best reply; in Dogs, cuts them off from the cards.",
    .options = eh_lookahead_options,
    .option_count = EH_LOOKAHEAD_OPTIONS,
    .open = eh_lookahead_open,
    .close = eh_lookahead_close,
    .choose = eh_best_after_replies,
};
