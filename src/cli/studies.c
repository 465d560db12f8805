/* The commands that carry out a study. */
#include "cli/cli.h"
#include "files/out_folder.h"
#include "harness/checkpointer.h"
#include "harness/expect.h"
#include "learn/store.h"
#include "page/gnuplot.h"
#include "report/folder.h"
#include "report/report.h"

#include <unistd.h>

static bool print_result(cli_call *call, json_t *result)
{
    eh_page page = {0};

    if (call->silent)
        return true;
    if (call->plan->json)
        return cli_print_json(json_incref(result), &call->error);
    eh_report(&page, result);
    return cli_print_page(&page, &call->error);
}

bool cli_prepare_out(cli_call *call)
{
    if (cli_follows())
        return true;
    if (call->plan->out)
        return eh_folder_prepare(call->plan->out, &call->error);
    if (call->plan->resume)
        return EH_REFUSE(&call->error, "--resume: name the run's folder; add --out DIR");
    return !eh_plan_has(call->plan, "plots") ||
           EH_REFUSE(&call->error, "--plots: the plots need a folder; add --out DIR");
}

bool cli_deliver(cli_call *call, json_t *result)
{
    eh_plan *plan = call->plan;
    unsigned formats = (plan->png ? EH_PNG : 0U) | (plan->pdf ? EH_PDF : 0U);
    bool written = !plan->out || eh_folder_write(&plan->pool, plan->out, result, formats,
                                                 &plan->notes, &call->error);

    return print_result(call, result) && written;
}

void cli_note_unmet(cli_call *call, const json_t *result)
{
    eh_strings unmet = eh_unmet_expectations(&call->plan->pool, result);

    EH_EACH (sentence, unmet)
        cli_message("%s", *sentence);
    if (!eh_expectations_hold(result))
        call->status = CLI_UNMET;
}

/* A file that is replaced moves to history/, as a result does. */
static bool deliver_files(cli_call *call, const eh_study *study)
{
    eh_plan *plan = call->plan;
    eh_out_folder out;

    if (!plan->out || !study->files.count)
        return true;

    bool done = eh_out_folder_open(&plan->pool, plan->out, &out, &call->error);

    EH_EACH (file, study->files)
        done = done && eh_out_folder_store(&out, file->name, file->bytes, file->size, &call->error);
    EH_EACH (note, out.moved)
        EH_PUSH(&plan->pool, plan->notes, *note);
    eh_out_folder_close(&out);
    if (done && !study->interrupted && study->training_folder) {
        eh_store_trim(study->training_folder, 0);
        rmdir(study->training_folder);
    }
    return done;
}

static bool play_and_deliver(cli_call *call, eh_study *study)
{
    study->stopped_by = cli_stopped_by;
    cli_watch(&study->runner);

    bool done = eh_study_finish(study, &call->error);

    cli_unwatch(&study->runner);
    done = done && deliver_files(call, study) && cli_deliver(call, study->result);
    if (done)
        cli_note_unmet(call, study->result);
    if (study->interrupted)
        call->status = CLI_INTERRUPTED;
    return done;
}

bool cli_carry_out(cli_call *call, eh_study *study)
{
    if (!call->plan->out || cli_follows())
        return play_and_deliver(call, study);

    eh_checkpointer checkpointer;
    bool done = eh_checkpointer_open(&checkpointer, study, &call->error);

    cli_notes(call->plan);
    done = done && play_and_deliver(call, study);
    if (checkpointer.error.status) {
        if (!done)
            cli_message("%s", call->error.message);
        if (!eh_runner_stopped(&study->runner))
            call->status = EH_FAILED;
        done = EH_FAIL(&call->error,
                       "%s; what was saved before is whole, and --resume goes on from it",
                       checkpointer.error.message);
    } else if (done && study->interrupted) {
        cli_message("To go on, repeat the command with --resume.");
    }
    eh_checkpointer_close(&checkpointer);
    return done;
}

bool cli_study(cli_call *call)
{
    eh_study study;
    bool done = eh_study_open(&study, call->plan, &call->error);

    cli_notes(call->plan);
    done = done && cli_enlist(&study, &call->error) && cli_prepare_out(call) &&
           cli_carry_out(call, &study);
    eh_study_close(&study);
    return done;
}

const cli_command cli_run = {
    .name = "run",
    .operands = "GAME",
    .summary = "Play a game many times and summarise it.",
    .details = "It shows who wins by seat and by agent, how long games run, and what each card "
               "does. The agents are random unless you name others.",
    .examples = "evenhand run dogs --agents blocker,random --games 1M\n"
                "evenhand run dogs --players 4 --set card.joker.copies=4 --precision 0.002\n"
                "evenhand run pig --agents greedy,greedy:noise=0.1 --json",
    .run = cli_study,
};

const cli_command cli_compare = {
    .name = "compare",
    .operands = "GAME",
    .summary = "See what a change to the rules, cards or players does.",
    .details = "Each variant, and each point of a sweep, plays the same seeded games as the "
               "baseline. The agents are the game's own, or blockers, unless you name others.",
    .examples = "evenhand compare dogs --variant plain:specials=false\n"
                "evenhand compare dogs --variant 'wild:chain=true,card.joker.copies=4'\n"
                "evenhand compare dogs --sweep width=4..6 --sweep players=2,3,4",
    .run = cli_study,
};

const cli_command cli_tournament = {
    .name = "tournament",
    .operands = "GAME",
    .summary = "Rate agents against each other, to see how far skill pays.",
    .details = "Here --agents lists the entrants (by default random, greedy and blocker), and does "
               "not set the number of players. Each meets each, in every seat; with more than two "
               "players, one plays alone against a table of the other.",
    .examples = "evenhand tournament dogs --agents random,greedy,blocker,mcts\n"
                "evenhand tournament dogs --players 4 --challenger mcts --agents random,blocker\n"
                "evenhand tournament pig --precision 0.005 --expect elo.random=..-100",
    .run = cli_study,
};

const cli_command cli_cards = {
    .name = "cards",
    .operands = "GAME",
    .summary = "Measure what each card is worth, and find broken or dead ones.",
    .details = "A card's power is the win share that a player loses when one copy is a dud for "
               "them alone. The agents are the game's own, or blockers, unless you name others.",
    .examples = "evenhand cards battlefield --agents greedy\n"
                "evenhand cards battlefield --pairs --only knife,backstab,all_out_attack\n"
                "evenhand cards dogs --only joker --sweep card.joker.points=0..4",
    .run = cli_study,
};

const cli_command cli_tune = {
    .name = "tune",
    .operands = "GAME",
    .summary = "Find the smallest change that meets your goals.",
    .details = "Candidates race, so that poor ones get few games. The winner is measured again on "
               "fresh games, which --expect judges, and with weaker and stronger agents. The "
               "agents are the game's own, or blockers, unless you name others.",
    .examples = "evenhand tune dogs --vary bonus.seat1=0..3 --vary starter=next,first --goal fair\n"
                "evenhand tune pig --vary goal=20..200 --goal turns=30 --budget 100k\n"
                "evenhand tune battlefield --vary hp=20..80 --goal turns=25..30 --games 2k",
    .run = cli_study,
};

const cli_command cli_audit = {
    .name = "audit",
    .operands = "GAME",
    .summary = "Check a game's balance, and list what is wrong with it.",
    .details = "It looks at seats, skill, length, choices, leaders and cards, and sizes its own "
               "runs. Here --agents lists the strengths of play, weakest first (by default random, "
               "greedy, blocker and, unless the effort is quick, mcts). Every number of players is "
               "checked unless you give --players. With --out, each finding has a plot.",
    .examples = "evenhand audit battlefield --out audit/\n"
                "evenhand audit dogs --players 3 --set chain=true --effort quick\n"
                "evenhand audit dogs --expect findings.high=..0",
    .run = cli_study,
};

const cli_command cli_train = {
    .name = "train",
    .operands = "GAME",
    .summary = "Teach the learner a game, and see the strategy that it finds.",
    .details =
        "It says what the learner takes and leaves at each kind of choice, and how far it can "
        "be trusted. With --out it writes learner.model, which any command plays as "
        "--agents learner:model=FILE.",
    .examples = "evenhand train pig --out pig/\n"
                "evenhand train mygame/game.lua --games 100k --runs 3\n"
                "evenhand train dogs --against blocker",
    .run = cli_study,
};
