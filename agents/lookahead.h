/* Weighs actions in any game by playing them out on samples. */
#ifndef EH_AGENTS_LOOKAHEAD_H
#define EH_AGENTS_LOOKAHEAD_H

#include <evenhand/agent.h>

enum { EH_OPTION_SAMPLES, EH_LOOKAHEAD_OPTIONS };

extern const eh_setting eh_lookahead_options[EH_LOOKAHEAD_OPTIONS];

/* For eh_agent.open and eh_agent.close. */
void *eh_lookahead_open(const eh_agent_setup *setup, eh_error *error);
void eh_lookahead_close(void *memory);

/* For eh_agent.choose: the action with the best mean prospects at the end of this turn, or once
 * every other player has made their best reply. */
int eh_best_after_turn(void *memory, const eh_decision *decision);
int eh_best_after_replies(void *memory, const eh_decision *decision);

#endif
