/* How each key of the table in keys.c takes its value into a plan. */
#ifndef EH_PLAN_READERS_H
#define EH_PLAN_READERS_H

#include "plan/plan.h"

eh_key_reader eh_take_game, eh_take_agents, eh_take_challenger, eh_take_players, eh_take_deck,
    eh_take_set, eh_take_seats, eh_take_roles, eh_take_variant, eh_take_sweep, eh_take_vary,
    eh_take_goal, eh_take_margin, eh_take_budget, eh_take_games, eh_take_precision, eh_take_recheck,
    eh_take_figure, eh_take_only, eh_take_pairs, eh_take_remove, eh_take_effort, eh_take_seed,
    eh_take_expect, eh_take_title, eh_take_index, eh_take_hint, eh_take_dry_run, eh_take_threads,
    eh_take_kernel, eh_take_shard, eh_take_seconds, eh_take_print_deck, eh_take_out, eh_take_resume,
    eh_take_plots, eh_take_records, eh_take_json, eh_take_training_games, eh_take_training_seed,
    eh_take_from, eh_take_runs, eh_take_against;

#endif
