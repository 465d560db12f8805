#ifndef EH_CLI_BATCH_H
#define EH_CLI_BATCH_H

#include "cli/cli.h"
#include "files/lock.h"

/* One file of a batch. */
typedef struct cli_experiment {
    const char *path;
    const char *name; /* the file's, without its ending */
    cli_call call;
    eh_study study;
} cli_experiment;

typedef EH_LIST(cli_experiment) cli_experiments;

/* batch_out.c: gives each experiment its folder; makes and locks the folders; writes the index
 * page. */
bool cli_place_batch(cli_call *call, cli_experiments experiments);
bool cli_prepare_batch(cli_call *call, cli_experiments experiments, eh_lock *lock);
bool cli_index_batch(cli_call *call, cli_experiments experiments);

/* dry_run.c: the studies are open. */
bool cli_dry_run(cli_call *call, cli_experiments experiments);

#endif
