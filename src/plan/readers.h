/* How each shared key takes its value into a plan. */
#ifndef EH_PLAN_READERS_H
#define EH_PLAN_READERS_H

#include "plan/plan.h"

eh_key_reader eh_take_game, eh_take_agents, eh_take_players, eh_take_deck, eh_take_set,
    eh_take_seats, eh_take_roles, eh_take_variant, eh_take_sweep, eh_take_margin, eh_take_games,
    eh_take_precision, eh_take_figure, eh_take_seed, eh_take_deal_seed, eh_take_hold,
    eh_take_expect, eh_take_title, eh_take_index, eh_take_hint, eh_take_dry_run, eh_take_threads,
    eh_take_kernel, eh_take_shard, eh_take_seconds, eh_take_print_deck, eh_take_out, eh_take_resume,
    eh_take_plots, eh_take_records, eh_take_json, eh_take_detail;

/* For the readers of a command's own keys. Each leaves the value in its standard spelling. */
const char *eh_given_text(eh_plan *plan, eh_change *given);
bool eh_given_switch(eh_plan *plan, eh_change *given, bool *on, eh_error *error);
bool eh_given_count(eh_plan *plan, eh_change *given, uint64_t least, uint64_t most, uint64_t *count,
                    eh_error *error);
bool eh_given_path(eh_plan *plan, eh_change *given, const char **path, eh_error *error);
bool eh_given_agent(eh_plan *plan, eh_change *given, const char **agent, eh_error *error);
bool eh_given_axis(eh_plan *plan, eh_change *given, eh_axes *axes, eh_error *error);

#endif
