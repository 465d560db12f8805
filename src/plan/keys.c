/* The one table of flags and experiment keys: parsing, help and completion all come from it. */
#include "core/escape.h"
#include "core/setting.h"
#include "core/words.h"
#include "engine/runner.h"
#include "plan/plan.h"
#include "script/source.h"

#include <inttypes.h>
#include <string.h>

static const char *tidied(eh_plan *plan, eh_change *given)
{
    return given->value = eh_tidy(&plan->pool, given->value);
}

/* Reads the value as a setting without a name, since the place already names it. */
static bool read_as(eh_plan *plan, eh_change *given, eh_setting setting, eh_value *value,
                    eh_error *error)
{
    setting.name = "";
    setting.usual = "required";
    if (!eh_setting_read(&plan->pool, &setting, given->value, value, error))
        return false;
    given->value = value->text;
    return true;
}

static bool read_switch(eh_plan *plan, eh_change *given, bool *on, eh_error *error)
{
    eh_value value;

    if (!read_as(plan, given, (eh_setting){.type = EH_SWITCH}, &value, error))
        return false;
    *on = value.whole;
    return true;
}

static bool read_path(eh_plan *plan, eh_change *given, const char **path, eh_error *error)
{
    if (!given->value[0])
        return EH_REFUSE(error, "the path is empty");
    *path = given->value = eh_plan_path(plan, given->value);
    return true;
}

static bool read_game(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->game_place = given->place;
    plan->game = given->value;
    return (given->value[0] && !eh_names_a_file(given->value)) ||
           read_path(plan, given, &plan->game, error);
}

static bool read_title(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->title = tidied(plan, given);
    return plan->title[0] || EH_REFUSE(error, "the title is empty; write one, or leave it out");
}

static bool read_deck(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->deck_place = given->place;
    return read_path(plan, given, &plan->deck_path, error);
}

static bool read_agents(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_locate_agents(plan, &given->value, error) ||
        !eh_read_lineup(&plan->pool, given->value, &plan->agents, error))
        return false;
    plan->agents_place = given->place;
    given->value = eh_join(&plan->pool, plan->agents, ",");
    return true;
}

static bool read_challenger(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_locate_agents(plan, &given->value, error))
        return false;
    plan->challenger = tidied(plan, given);
    plan->challenger_place = given->place;
    return (plan->challenger[0] && !strchr(plan->challenger, ',')) ||
           EH_REFUSE(error, "name exactly one agent, such as mcts");
}

static bool read_players(eh_plan *plan, eh_change *given, eh_error *error)
{
    (void)error;
    EH_PUSH(&plan->pool, plan->changes, (eh_change){"players", tidied(plan, given), given->place});
    return true;
}

static bool read_set(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_read_changes(&plan->pool, tidied(plan, given), given->place, &plan->changes, error);
}

static bool read_seats(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_read_seats(&plan->pool, given->value, &plan->fixed_seats, error))
        return false;
    given->value = plan->fixed_seats ? "fixed" : "rotate";
    return true;
}

static bool read_roles(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->roles = tidied(plan, given);
    plan->roles_place = given->place;
    return plan->roles[0] || EH_REFUSE(error, "name a role for each player, or write rotate");
}

static bool read_variant(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_variant variant;

    if (!eh_read_variant(&plan->pool, tidied(plan, given), given->place, &variant, error))
        return false;
    if (!eh_locate_variant(plan, &variant, &given->value, error))
        return false;
    EH_PUSH(&plan->pool, plan->variants, variant);
    return true;
}

static bool read_axis(eh_plan *plan, eh_change *given, eh_axes *axes, eh_error *error)
{
    if (!eh_read_axis(&plan->pool, tidied(plan, given), given->place, axes, error))
        return false;
    return eh_locate_axis(plan, &axes->at[axes->count - 1], &given->value, error);
}

static bool read_sweep(eh_plan *plan, eh_change *given, eh_error *error)
{
    return read_axis(plan, given, &plan->sweep, error);
}

static bool read_margin(eh_plan *plan, eh_change *given, eh_error *error)
{
    const char *equals = strrchr(tidied(plan, given), '=');
    eh_margin margin = {.place = given->place};

    if (!equals)
        return EH_REFUSE(error, "write it as FIGURE=SIZE, such as turns=2");
    margin.figure = eh_unescaped(&plan->pool, given->value, equals);
    if (!eh_read_real(eh_tidy(&plan->pool, equals + 1), 0, 1e9, &margin.size, error))
        return false;
    EH_PUSH(&plan->pool, plan->margins, margin);
    return true;
}

static bool read_figure(eh_plan *plan, eh_change *given, eh_error *error)
{
    (void)error;
    tidied(plan, given);
    EH_PUSH(&plan->pool, plan->figures, *given);
    return true;
}

static bool read_expect(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_target target;

    if (!eh_read_target(&plan->pool, tidied(plan, given), given->place, &target, error))
        return false;
    EH_PUSH(&plan->pool, plan->expectations, target);
    return true;
}

static bool read_only(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_strings names = eh_split_bare(&plan->pool, tidied(plan, given), ',');

    EH_EACH (name, names) {
        if (!**name)
            return EH_REFUSE(error, "a card's name is empty; write them like knife,backstab");
        EH_PUSH(&plan->pool, plan->only,
                (eh_change){given->key, eh_unescaped(&plan->pool, *name, NULL), given->place});
    }
    return true;
}

static bool read_pairs(eh_plan *plan, eh_change *given, eh_error *error)
{
    return read_switch(plan, given, &plan->pairs, error);
}

static bool read_remove(eh_plan *plan, eh_change *given, eh_error *error)
{
    return read_switch(plan, given, &plan->remove, error);
}

static bool only_one_size(const eh_plan *plan, eh_error *error)
{
    return !plan->games || plan->precision == 0 ||
           EH_REFUSE(error, "games and precision both say how long to play; give only one");
}

static bool read_games(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_read_count(tidied(plan, given), 1, EH_MAX_GAMES, &plan->games, error))
        return false;
    given->value = eh_format(&plan->pool, "%" PRIu64, plan->games);
    return only_one_size(plan, error);
}

static bool read_precision(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_value value;

    if (!read_as(plan, given, (eh_setting){.type = EH_REAL, .min = 1e-6, .max = 0.5}, &value,
                 error))
        return false;
    plan->precision = value.real;
    return only_one_size(plan, error);
}

bool eh_plan_can_shard(const eh_plan *plan, eh_error *error)
{
    bool adaptive = strcmp(plan->command, "tune") == 0 || strcmp(plan->command, "audit") == 0;

    return (!adaptive && plan->precision == 0) ||
           EH_REFUSE(error,
                     "%s decides what to play as it goes, so it cannot be cut into shards; %suse "
                     "evenhand-mpi to spread it over several machines",
                     adaptive ? plan->command : "--precision", adaptive ? "" : "give --games, or ");
}

static bool read_shard(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_strings numbers = eh_split(&plan->pool, given->value, '/');
    eh_shard *shard = &plan->shard;

    if (numbers.count != 2 || !numbers.at[0][0] || !numbers.at[1][0])
        return EH_REFUSE(error, "write it as I/N, such as 3/8 for the third part of eight");
    if (!eh_read_count(numbers.at[1], 1, EH_MAX_SHARDS, &shard->count, error))
        return EH_AT(error, "the number of parts");
    if (!eh_read_count(numbers.at[0], 1, shard->count, &shard->index, error))
        return EH_AT(error, "parts count from 1");
    return true;
}

const char *const eh_effort_names[] = {"normal", "quick", "thorough"};

static bool read_effort(eh_plan *plan, eh_change *given, eh_error *error)
{
    int found =
        eh_look_up(EH_NAMES(eh_effort_names, EH_EFFORTS), tidied(plan, given), "effort", error);

    if (found < 0)
        return false;
    plan->effort = (eh_effort)found;
    given->value = eh_effort_names[found];
    return true;
}

static bool read_seed(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_read_count(tidied(plan, given), 0, UINT64_MAX, &plan->seed, error))
        return false;
    given->value = eh_format(&plan->pool, "%" PRIu64, plan->seed);
    return true;
}

static bool read_index(eh_plan *plan, eh_change *given, eh_error *error)
{
    return eh_read_count(tidied(plan, given), 0, EH_MAX_GAMES - 1, &plan->index, error);
}

static bool read_hint(eh_plan *plan, eh_change *given, eh_error *error)
{
    (void)error;
    plan->hint = tidied(plan, given);
    return true;
}

static bool read_vary(eh_plan *plan, eh_change *given, eh_error *error)
{
    return read_axis(plan, given, &plan->vary, error);
}

static bool read_goal(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_target target;

    if (!eh_read_goal(&plan->pool, tidied(plan, given), given->place, &target, error))
        return false;
    EH_PUSH(&plan->pool, plan->goals, target);
    return true;
}

static bool read_recheck(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_locate_agents(plan, &given->value, error))
        return false;
    tidied(plan, given);
    EH_PUSH(&plan->pool, plan->rechecks, *given);
    return true;
}

static bool read_budget(eh_plan *plan, eh_change *given, eh_error *error)
{
    if (!eh_read_count(tidied(plan, given), 1000, EH_MAX_GAMES, &plan->budget, error))
        return false;
    given->value = eh_format(&plan->pool, "%" PRIu64, plan->budget);
    return true;
}

static bool read_threads(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_setting threads = {.type = EH_WHOLE, .min = 1, .max = EH_MAX_THREADS};
    eh_value value;

    if (!read_as(plan, given, threads, &value, error))
        return false;
    plan->threads = value.whole;
    return true;
}

static bool read_kernel(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->ceiling = EH_KERNEL_LEVELS - 1;
    if (eh_same_name(tidied(plan, given), "auto"))
        return true;

    int level =
        eh_look_up(EH_NAMES(eh_kernel_names, EH_KERNEL_LEVELS), given->value, "kernel", error);

    if (level < 0)
        return false;
    plan->ceiling = (eh_kernel_level)level;
    return eh_kernel_runs_here(plan->ceiling) ||
           EH_REFUSE(error, "this machine cannot run %s; leave the kernel out", given->value);
}

static bool read_json(eh_plan *plan, eh_change *given, eh_error *error)
{
    return read_switch(plan, given, &plan->json, error);
}

static bool read_resume(eh_plan *plan, eh_change *given, eh_error *error)
{
    return read_switch(plan, given, &plan->resume, error);
}

static bool read_dry_run(eh_plan *plan, eh_change *given, eh_error *error)
{
    return read_switch(plan, given, &plan->dry_run, error);
}

static bool read_print_deck(eh_plan *plan, eh_change *given, eh_error *error)
{
    plan->print_deck |= !given->value[0];
    return !given->value[0] || read_deck(plan, given, error);
}

static bool read_records(eh_plan *plan, eh_change *given, eh_error *error)
{
    return read_path(plan, given, &plan->records, error);
}

static bool read_out(eh_plan *plan, eh_change *given, eh_error *error)
{
    return read_path(plan, given, &plan->out, error);
}

static bool read_plots(eh_plan *plan, eh_change *given, eh_error *error)
{
    static const char *const formats[] = {"svg", "png", "pdf"};
    eh_strings names = eh_split(&plan->pool, given->value, ',');

    EH_EACH (name, names) {
        int found = eh_look_up(EH_NAMES(formats, EH_COUNT(formats)), *name, "format", error);

        if (found < 0)
            return false;
        plan->png |= found == 1;
        plan->pdf |= found == 2;
    }
    return true;
}

static bool read_seconds(eh_plan *plan, eh_change *given, eh_error *error)
{
    eh_value value;

    if (!read_as(plan, given, (eh_setting){.type = EH_REAL, .min = 0.001, .max = 60}, &value,
                 error))
        return false;
    plan->seconds = value.real;
    return true;
}

#define PLANNED "run compare tournament cards" /* their cells are known before play */
#define STUDIES PLANNED " tune audit"
#define ONE_GAME " replay play"
#define PLAYING STUDIES ONE_GAME " bench check"

const eh_key eh_keys[] = {
    {"game", "GAME", PLAYING " describe", EH_KEY_POSITIONAL, read_game,
     "A built-in game, or a .lua or .so file."},
    {"agents", "A,B,...", PLAYING, 0, read_agents,
     "The line-up, each as NAME[:option=value...]. A single name fills every seat."},
    {"challenger", "AGENT", "tournament", 0, read_challenger,
     "Instead of a round robin: play this agent against each of the others."},
    {"players", "N", PLAYING " describe", 0, read_players,
     "Default: the length of a line-up of several, or else the game's usual count."},
    {"deck", "FILE", PLAYING, 0, read_deck,
     "The card table, as CSV; `describe GAME --deck` prints one to start from."},
    {"set", "KEY=VALUE", PLAYING " describe", EH_KEY_REPEATS, read_set,
     "Change a rule, players, or card.NAME.COLUMN. Repeatable."},
    {"seats", "rotate|fixed", PLANNED " replay", 0, read_seats,
     "Whether the agents take every seat in turn (the default) or stay in line-up order."},
    {"roles", "A,B,...", "run compare cards tune describe" ONE_GAME, 0, read_roles,
     "The role of each entry of the line-up, in a game that has roles. Default: rotate."},
    {"variant", "NAME:K=V,...", "compare cards", EH_KEY_REPEATS, read_variant,
     "A named cell that changes rules, cards, players, agents, roles, seats or deck. Repeatable."},
    {"sweep", "KEY=VALUES", "compare cards", EH_KEY_REPEATS, read_sweep,
     "A cell for each value, as 4..6, 0..20:5 or a,b,c. Several sweeps make a full grid."},
    {"vary", "KEY=VALUES", "tune", EH_KEY_REPEATS, read_vary,
     "A rule, players or card.NAME.COLUMN, and the values that it may take, as 4..6, 0..20:5 or "
     "a,b,c. Repeatable."},
    {"goal", "FIGURE=LOW..HIGH", "tune", EH_KEY_REPEATS, read_goal,
     "A range for a figure, a single value to come near (turns=50), `fair` for all seats at "
     "once, or `fair.roles` for all roles. Repeatable."},
    {"margin", "GOAL=X", "tune", EH_KEY_REPEATS, read_margin,
     "How near to a single value, or to the fair share, is near enough. Default: 0.01 for shares, "
     "and 2% of the goal for the rest."},
    {"budget", "N", "tune", 0, read_budget,
     "The most games to play in all. Default: 30 times --games, or else 500k (5M if all agents are "
     "random)."},
    {"games", "N", "tune", 0, read_games,
     "Fresh games for the winner, and the most that a candidate plays. Default: a tenth of the "
     "budget, and more if some is left."},
    {"precision", "H", "tune", 0, read_precision,
     "Instead of --games: enough of them to know any win share to within H, such as 0.005."},
    {"recheck", "AGENTS", "tune", EH_KEY_REPEATS, read_recheck,
     "A line-up with which to try the winner again, or none. Repeatable. Default: weaker agents, "
     "and stronger ones."},
    {"figure", "FIGURE", "compare", EH_KEY_REPEATS, read_figure,
     "A figure to lead the tables and plots. Repeatable."},
    {"margin", "FIGURE=X", "compare", EH_KEY_REPEATS, read_margin,
     "The largest difference that does not matter. Default: 0.01 for shares, and a tenth of the "
     "baseline's standard deviation for the rest."},
    {"only", "CARD,...", "cards", EH_KEY_REPEATS, read_only,
     "Measure only these cards, which saves time."},
    {"pairs", NULL, "cards", 0, read_pairs,
     "Also look for synergy and overlap, with a cell for each pair of cards."},
    {"remove", NULL, "cards", 0, read_remove, "Also play the game without each card."},
    {"games", "N", PLANNED, 0, read_games,
     "Games for each cell, as 250k, 1M or 1e6. Default: 100k if all agents are random, else 10k."},
    {"precision", "H", PLANNED, 0, read_precision,
     "Instead of --games: play until every win share (in a comparison, its difference) is known to "
     "within H, such as 0.005."},
    {"effort", "LEVEL", "audit", 0, read_effort,
     "quick (seconds), normal (the default: about a minute on two cores) or thorough (ten times "
     "that)."},
    {"games", "N", "check", 0, read_games,
     "Games for each set of rules and each line-up. Default: as many as take a few seconds in "
     "all."},
    {"seed", "N", STUDIES ONE_GAME " check", 0, read_seed,
     "Any unsigned 64-bit number. Default: 1."},
    {"expect", "FIGURE=LOW..HIGH", STUDIES, EH_KEY_REPEATS, read_expect,
     "Exit with 3 unless the figure's whole interval lies in this range. One end may be left out, "
     "and CELL:FIGURE picks one cell. Repeatable."},
    {"title", "TEXT", STUDIES, 0, read_title, "A heading for the result."},
    {"index", "I", "replay", 0, read_index, "Which game of the run, from 0. Default: 0."},
    {"hint", "AGENT", "play", 0, read_hint, "The agent that gives hints. Default: mcts."},
    {"dry-run", NULL, "batch", EH_KEY_LOCAL, read_dry_run,
     "Check the files, list their cells and estimate the time."},
    {"threads", "N", STUDIES " batch", EH_KEY_LOCAL, read_threads, "Default: all cores."},
    {"kernel", "K", STUDIES " batch", EH_KEY_LOCAL, read_kernel,
     "The fastest kernel to use: plain, inlined, bmi2, avx2, avx512 or auto (the default). All "
     "give the same results."},
    {"shard", "I/N", PLANNED " batch", EH_KEY_LOCAL, read_shard,
     "Play only part I of N (I from 1), and save it with --json or --out for `evenhand merge`."},
    {"shard", "I/N", "tune audit", EH_KEY_LOCAL, read_shard,
     "Refused, since this study decides what to play as it goes; use evenhand-mpi."},
    {"seconds", "S", "bench", EH_KEY_LOCAL, read_seconds,
     "How long to time each row. Default: 0.15."},
    {"deck", "[FILE]", "describe", EH_KEY_LOCAL | EH_KEY_BARE, read_print_deck,
     "Alone: print only the card table, as CSV. With a file: show the game with those cards."},
    {"out", "DIR", STUDIES " batch merge report", EH_KEY_LOCAL, read_out,
     "Write result.json, figures.csv, report.html and the plots into this folder."},
    {"resume", NULL, STUDIES " batch", EH_KEY_LOCAL, read_resume,
     "With --out: go on from the games saved in that folder, or start if there are none. With more "
     "games, it tops up a finished run."},
    {"plots", "png,pdf", STUDIES " batch merge report", EH_KEY_LOCAL | EH_KEY_REPEATS, read_plots,
     "With --out: draw the plots in these formats as well as SVG."},
    {"records", "FILE", PLANNED, EH_KEY_LOCAL, read_records, "Write one CSV row for each game."},
    {"json", NULL, STUDIES " diff batch merge replay check bench describe list", EH_KEY_LOCAL,
     read_json, "Print a JSON document instead of tables."},
};

const int eh_key_count = EH_COUNT(eh_keys);
