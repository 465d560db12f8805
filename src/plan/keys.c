/* The one table of flags and experiment keys: parsing, help and completion all come from it. */
#include "plan/readers.h"

#define PLANNED "run compare tournament cards" /* their cells are known before play */
#define ADAPTIVE "tune audit"                  /* they decide what to play as they go */
#define MEASURING PLANNED " " ADAPTIVE
#define STUDIES MEASURING " train"
#define ONE_GAME " replay play"
#define PLAYING STUDIES ONE_GAME " bench check"

const eh_key eh_keys[] = {
    {"game", "GAME", PLAYING " describe", EH_KEY_POSITIONAL, eh_take_game,
     "A built-in game, or a .lua or .so file."},
    {"agents", "A,B,...", MEASURING ONE_GAME " bench check", 0, eh_take_agents,
     "The line-up, each as NAME[:option=value...]. A single name fills every seat."},
    {"challenger", "AGENT", "tournament", 0, eh_take_challenger,
     "Instead of a round robin: play this agent against each of the others."},
    {"players", "N", PLAYING " describe", 0, eh_take_players,
     "Default: the length of a line-up of several, or else the game's usual count."},
    {"deck", "FILE", PLAYING, 0, eh_take_deck,
     "The card table, as CSV; `describe GAME --deck` prints one to start from."},
    {"set", "KEY=VALUE", PLAYING " describe", EH_KEY_REPEATS, eh_take_set,
     "Change a rule, players, or card.NAME.COLUMN. Repeatable."},
    {"seats", "rotate|fixed", PLANNED " replay", 0, eh_take_seats,
     "Whether the agents take every seat in turn (the default) or stay in line-up order."},
    {"roles", "A,B,...", "run compare cards tune describe" ONE_GAME, 0, eh_take_roles,
     "The role of each entry of the line-up, in a game that has roles. Default: rotate."},
    {"variant", "NAME:K=V,...", "compare cards", EH_KEY_REPEATS, eh_take_variant,
     "A named cell that changes rules, cards, players, agents, roles, seats or deck. Repeatable."},
    {"sweep", "KEY=VALUES", "compare cards", EH_KEY_REPEATS, eh_take_sweep,
     "A cell for each value, as 4..6, 0..20:5 or a,b,c. Several sweeps make a full grid."},
    {"vary", "KEY=VALUES", "tune", EH_KEY_REPEATS, eh_take_vary,
     "A rule, players or card.NAME.COLUMN, and the values that it may take, as 4..6, 0..20:5 or "
     "a,b,c. Repeatable."},
    {"goal", "FIGURE=LOW..HIGH", "tune", EH_KEY_REPEATS, eh_take_goal,
     "A range for a figure, a single value to come near (turns=50), `fair` for all seats at "
     "once, or `fair.roles` for all roles. Repeatable."},
    {"margin", "GOAL=X", "tune", EH_KEY_REPEATS, eh_take_margin,
     "How near to a single value, or to the fair share, is near enough. Default: 0.01 for shares, "
     "and 2% of the goal for the rest."},
    {"budget", "N", "tune", 0, eh_take_budget,
     "The most games to play in all. Default: 30 times --games, or else 500k (5M if all agents are "
     "random); a twentieth of that for a game in Lua."},
    {"games", "N", "tune", 0, eh_take_games,
     "Fresh games for the winner, and the most that a candidate plays. Default: a tenth of the "
     "budget, and more if some is left."},
    {"precision", "H", "tune", 0, eh_take_precision,
     "Instead of --games: enough of them to know any win share to within H, such as 0.005."},
    {"recheck", "AGENTS", "tune", EH_KEY_REPEATS, eh_take_recheck,
     "A line-up with which to try the winner again, or none. Repeatable. Default: weaker agents, "
     "and stronger ones."},
    {"figure", "FIGURE", "compare", EH_KEY_REPEATS, eh_take_figure,
     "A figure to lead the tables and plots. Repeatable."},
    {"margin", "FIGURE=X", "compare", EH_KEY_REPEATS, eh_take_margin,
     "The largest difference that does not matter. Default: 0.01 for shares, and a tenth of the "
     "baseline's standard deviation for the rest."},
    {"only", "CARD,...", "cards", EH_KEY_REPEATS, eh_take_only,
     "Measure only these cards, which saves time."},
    {"pairs", NULL, "cards", 0, eh_take_pairs,
     "Also look for synergy and overlap, with a cell for each pair of cards."},
    {"remove", NULL, "cards", 0, eh_take_remove, "Also play the game without each card."},
    {"games", "N", PLANNED, 0, eh_take_games,
     "Games for each cell, as 250k, 1M or 1e6. Default: 100k if all agents are random, else 10k."},
    {"precision", "H", PLANNED, 0, eh_take_precision,
     "Instead of --games: play until every win share (in a comparison, its difference) is known to "
     "within H, such as 0.005."},
    {"effort", "LEVEL", "audit", 0, eh_take_effort,
     "quick (seconds), normal (the default: about a minute on two cores) or thorough (ten times "
     "that)."},
    {"games", "N", "check", 0, eh_take_games,
     "Games for each set of rules and each line-up. Default: as many as take a few seconds in "
     "all."},
    {"games", "N", "train", 0, eh_take_training_games,
     "Games to learn from, as 30k or 1M. Default: 30k."},
    {"runs", "K", "train", 0, eh_take_runs,
     "Independent trainings, with one seed after another, to see whether they agree. Default: 1."},
    {"from", "MODEL", "train", 0, eh_take_from, "Go on from this model, and not from nothing."},
    {"against", "AGENT", "train", 0, eh_take_against,
     "Learn the best reply to this agent, which takes all the other seats."},
    {"seed", "N", "train", 0, eh_take_training_seed,
     "Another seed gives another training. Default: 1."},
    {"seed", "N", MEASURING ONE_GAME " check", 0, eh_take_seed,
     "Any unsigned 64-bit number. Default: 1."},
    {"expect", "FIGURE=LOW..HIGH", STUDIES, EH_KEY_REPEATS, eh_take_expect,
     "Exit with 3 unless the figure's whole interval lies in this range. One end may be left out, "
     "and CELL:FIGURE picks one cell. Repeatable."},
    {"title", "TEXT", STUDIES, 0, eh_take_title, "A heading for the result."},
    {"index", "I", "replay", 0, eh_take_index, "Which game of the run, from 0. Default: 0."},
    {"hint", "AGENT", "play", 0, eh_take_hint, "The agent that gives hints. Default: mcts."},
    {"dry-run", NULL, "batch", EH_KEY_LOCAL, eh_take_dry_run,
     "Check the files, list their cells and estimate the time."},
    {"threads", "N", STUDIES " batch", EH_KEY_LOCAL, eh_take_threads, "Default: all cores."},
    {"kernel", "K", STUDIES " batch", EH_KEY_LOCAL, eh_take_kernel,
     "The fastest kernel to use: plain, inlined, bmi2, avx2, avx512 or auto (the default). All "
     "give the same results."},
    {"shard", "I/N", PLANNED " batch", EH_KEY_LOCAL, eh_take_shard,
     "Play only part I of N (I from 1), and save it with --json or --out for `evenhand merge`."},
    {"shard", "I/N", ADAPTIVE, EH_KEY_LOCAL | EH_KEY_REFUSED, eh_take_shard,
     "Refused, since this study decides what to play as it goes; use evenhand-mpi."},
    {"seconds", "S", "bench", EH_KEY_LOCAL, eh_take_seconds,
     "How long to time each row. Default: 0.15."},
    {"deck", "[FILE]", "describe", EH_KEY_LOCAL | EH_KEY_BARE, eh_take_print_deck,
     "Alone: print only the card table, as CSV. With a file: show the game with those cards."},
    {"out", "DIR", STUDIES " batch merge report", EH_KEY_LOCAL, eh_take_out,
     "Write result.json, figures.csv, report.html and the plots into this folder."},
    {"resume", NULL, "train", EH_KEY_LOCAL, eh_take_resume,
     "With --out: go on with a training that was stopped. To train a finished model further, use "
     "--from."},
    {"resume", NULL, MEASURING " batch", EH_KEY_LOCAL, eh_take_resume,
     "With --out: go on from the games saved in that folder, or start if there are none. With more "
     "games, it tops up a finished run."},
    {"plots", "png,pdf", STUDIES " batch merge report", EH_KEY_LOCAL | EH_KEY_REPEATS,
     eh_take_plots, "With --out: draw the plots in these formats as well as SVG."},
    {"records", "FILE", PLANNED, EH_KEY_LOCAL, eh_take_records, "Write one CSV row for each game."},
    {"json", NULL, STUDIES " diff batch merge replay check bench describe list", EH_KEY_LOCAL,
     eh_take_json, "Print a JSON document instead of tables."},
};

const int eh_key_count = EH_COUNT(eh_keys);

bool eh_plan_can_shard(const eh_plan *plan, eh_error *error)
{
    bool adaptive = eh_key_serves(&(eh_key){.commands = ADAPTIVE " train"}, plan->command);

    return (!adaptive && plan->precision == 0) ||
           EH_REFUSE(error,
                     "%s decides what to play as it goes, so it cannot be cut into shards; %suse "
                     "evenhand-mpi to spread it over several machines",
                     adaptive ? plan->command : "--precision", adaptive ? "" : "give --games, or ");
}
