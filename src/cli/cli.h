/* The command line: a thin shell round the library, and the only code that prints or exits. */
#ifndef EH_CLI_CLI_H
#define EH_CLI_CLI_H

#include "page/page.h"
#include "plan/plan.h"
#include "studies/table.h"

enum { CLI_UNMET = 3, CLI_INTERRUPTED = 130 };

typedef struct cli_call {
    eh_plan *plan;
    eh_strings operands; /* the arguments that are not flags, but for GAME */
    eh_error error;
    int status;  /* the exit code, if the command returns true */
    bool silent; /* a study leaves its result for the caller to print */
} cli_call;

/* A command that is no study. */
typedef struct cli_command {
    eh_command usage; /* first, so that it leads back here */
    bool (*run)(cli_call *call);
} cli_command;

extern const cli_command cli_diff, cli_check, cli_replay, cli_play, cli_list, cli_describe,
    cli_bench, cli_batch, cli_merge, cli_report, cli_new, cli_cells, cli_rewrite;

/* main.c: the studies, and then the rest. */
eh_commands cli_commands(eh_pool *pool);

/* alone.c; in evenhand-mpi, mpi/ranks.c; in the page, wasm/crew.c: */
bool cli_start(eh_error *error);
/* A command that only this build has, or NULL. */
const cli_command *cli_extra_command(void);
/* Lets any other processes share the games of a study that has just been opened. */
bool cli_enlist(eh_study *study, eh_error *error);
/* This process only plays games for another: it prints and writes nothing. */
bool cli_follows(void);
/* What becomes of such a process's messages. */
void cli_confide(const char *message);
/* Returns the exit code. */
int cli_finish(int status);

/* exhausted.c: from now on, running out of memory or threads exits with 1. */
void cli_guard_memory(void);

/* flags.c */
bool cli_read_arguments(cli_call *call, int count, char **arguments);

/* help.c: NULL for the overview */
bool cli_help(const eh_command *command, eh_error *error);
/* Prints the man page, a shell's completion or a JSON Schema. */
bool cli_generate(const char *kind, eh_error *error);
extern const char cli_purpose[], cli_exit_codes[];
eh_keys cli_flags(eh_pool *pool, const eh_command *command);
const char *cli_flag_usage(eh_pool *pool, const eh_key *key);

/* manual.c and completion.c */
void cli_manual(eh_pool *pool, eh_text *text);
void cli_bash(eh_pool *pool, eh_text *text);
void cli_zsh(eh_pool *pool, eh_text *text);
void cli_fish(eh_pool *pool, eh_text *text);

/* print.c: each writes to standard output, and releases the text or the page. */
bool cli_print(eh_text *text, eh_error *error);
bool cli_print_page(eh_page *page, eh_error *error);
bool cli_print_json(const eh_schema *schema, const void *document, eh_error *error);
/* To standard error. */
void cli_message(const char *format, ...) EH_PRINTF(1, 2);
/* The plan's notes, but for those that any plan has already shown. */
void cli_notes(const eh_plan *plan);

/* bar.c, or in the page, wasm/bar.c. `rate` is in games a second. */
bool cli_shows_bar(void);
void cli_draw_bar(bool training, uint64_t played, uint64_t planned, double rate);
void cli_clear_bar(void);

/* progress.c: draws the bar, and makes Ctrl-C stop the runner. */
void cli_watch(eh_runner *runner);
void cli_unwatch(eh_runner *runner);

/* For a command that is no study: a runner that draws the bar and leaves Ctrl-C alone, and with it
 * the training of the cells' learners. */
void cli_open_runner(const eh_plan *plan, eh_runner *runner);
bool cli_train_for(cli_call *call, const eh_cell *const *cells, int count);
const char *cli_stopped_by(void);

/* typed.c: the positions of the moves that the typed words could mean, from the closest kind of
 * match that finds any. */
typedef EH_LIST(int) cli_matches;
cli_matches cli_match_move(eh_pool *pool, const char *typed, eh_strings moves);

/* studies.c: checks, plays and prints any study. */
bool cli_study(cli_call *call);
/* Checks --out and --records, once the rest of the input is known to be right. */
bool cli_prepare_out(cli_call *call, const eh_reporter *reporter, eh_strings inputs);
/* Writes a result to the folder of --out, and prints it even if that fails. */
bool cli_deliver(cli_call *call, const eh_result *result);
/* Names each expectation that is not shown to hold, and sets the exit code. */
void cli_note_unmet(cli_call *call, const eh_result *result);
/* The same for a study that is open; the caller closes it. */
bool cli_carry_out(cli_call *call, eh_study *study);

#endif
