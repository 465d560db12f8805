/* The keys that are not one command's own. */
#include "core/words.h"
#include "plan/readers.h"

#include <assert.h>

static const eh_key shared_keys[] = {
    {"game", "GAME", EH_KEY_POSITIONAL, eh_take_game, "A built-in game, or a .lua or .so file."},
    {"agents", "A,B,...", 0, eh_take_agents,
     "The line-up, each as NAME[:option=value...]. A single name fills every seat."},
    {"players", "N", 0, eh_take_players,
     "Default: the length of a line-up of several, or else the game's usual count."},
    {"deck", "FILE", 0, eh_take_deck,
     "The card table: CSV, or BOOK.xlsx#TAB. `describe GAME --deck` prints one to start from."},
    {"set", "KEY=VALUE", EH_KEY_REPEATS, eh_take_set,
     "Change a rule, players, card.NAME.COLUMN or agentN.OPTION. Repeatable."},
    {"seats", "rotate|fixed", 0, eh_take_seats,
     "Whether the agents take every seat in turn (the default) or stay in line-up order."},
    {"roles", "A,B,...", 0, eh_take_roles,
     "The role of each entry of the line-up, in a game that has roles. Default: rotate."},
    {"variant", "NAME:K=V,...", EH_KEY_REPEATS, eh_take_variant,
     "A named set-up that changes rules, cards, players, agents, roles, seats or deck. "
     "Repeatable."},
    {"sweep", "KEY=VALUES", EH_KEY_REPEATS, eh_take_sweep,
     "A set-up for each value, as 4..6, 0..20:5 or a,b,c. Several sweeps make a full grid."},
    {"figure", "FIGURE", EH_KEY_REPEATS, eh_take_figure,
     "A figure to lead the tables and plots. Repeatable."},
    {"margin", "FIGURE=X", EH_KEY_REPEATS, eh_take_margin,
     "The largest difference that does not matter. Default: 0.01 for shares, and a tenth of the "
     "baseline's standard deviation for the rest."},
    {"games", "N", 0, eh_take_games,
     "Games for each set-up, as 250k, 1M or 1e6. Default: 100k if all agents are random, else "
     "10k."},
    {"precision", "H", 0, eh_take_precision,
     "Instead of --games: play until every win share (in a comparison, its difference) is known to "
     "within H, such as 0.005."},
    {"seed", "N", 0, eh_take_seed, "Any unsigned 64-bit number. Default: 1."},
    {"deal-seed", "N", 0, eh_take_deal_seed,
     "A seed for the cards and dice alone. The agents' luck still follows --seed."},
    {"hold", "deal|agents", 0, eh_take_hold,
     "Give every game the same deal, or its agents the same luck: that of game 0, or of another, "
     "as in deal:4711."},
    {"expect", "FIGURE=LOW..HIGH", EH_KEY_REPEATS, eh_take_expect,
     "Exit with 3 unless the figure's whole interval lies in this range. One end may be left out, "
     "and NAME:FIGURE picks one set-up. Repeatable."},
    {"title", "TEXT", 0, eh_take_title, "A heading for the result."},
    {"index", "I", 0, eh_take_index, "Which game of the run, from 0. Default: 0."},
    {"hint", "AGENT", 0, eh_take_hint, "The agent that gives hints. Default: mcts."},
    {"dry-run", NULL, EH_KEY_LOCAL, eh_take_dry_run,
     "Check the files, list their set-ups and estimate the time."},
    {"threads", "N", EH_KEY_LOCAL, eh_take_threads, "Default: all cores."},
    {"kernel", "K", EH_KEY_LOCAL, eh_take_kernel,
     "The fastest kernel to use: plain, inlined, bmi2, avx2, avx512 or auto (the default). All "
     "give the same results."},
    {"shard", "I/N", EH_KEY_LOCAL, eh_take_shard,
     "Play only part I of N (I from 1), and save it with --json or --out for `evenhand merge`."},
    {"seconds", "S", EH_KEY_LOCAL, eh_take_seconds, "How long to time each row. Default: 0.15."},
    {"out", "DIR", EH_KEY_LOCAL, eh_take_out,
     "Write result.json, figures.csv, report.html and the plots into this folder."},
    {"resume", NULL, EH_KEY_LOCAL, eh_take_resume,
     "With --out: go on from the games saved in that folder, or start if there are none. With more "
     "games, it tops up a finished run."},
    {"plots", "png,pdf", EH_KEY_LOCAL | EH_KEY_REPEATS, eh_take_plots,
     "With --out: draw the plots in these formats as well as SVG."},
    {"records", "FILE", EH_KEY_LOCAL, eh_take_records, "Write one CSV row for each game."},
    {"detail", NULL, EH_KEY_LOCAL, eh_take_detail,
     "Also print the evidence and the longer tables, which the page of --out always has."},
    {"json", NULL, EH_KEY_LOCAL, eh_take_json, "Print a JSON document instead of tables."},
};

eh_keys eh_keys_of(eh_pool *pool, const eh_command *command, const char *names)
{
    eh_strings list = names ? eh_split(pool, names, ' ') : (eh_strings){0};
    eh_keys keys = {0};

    EH_EACH (name, list) {
        int own = eh_find_exact(EH_NAMES(command->own_keys, command->own_key_count), *name, 0);
        int shared = eh_find_exact(EH_NAMES(shared_keys, EH_COUNT(shared_keys)), *name, 0);

        assert(own >= 0 || shared >= 0);
        EH_PUSH(pool, keys, own >= 0 ? &command->own_keys[own] : &shared_keys[shared]);
    }
    return keys;
}
