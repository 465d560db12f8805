#ifndef EH_CLI_BATCH_H
#define EH_CLI_BATCH_H

#include "cli/cli.h"

/* One file of a batch. */
typedef struct cli_experiment {
    const char *path;
    const char *name; /* the file's, without its ending */
    cli_call call;
    eh_inquiry inquiry;
} cli_experiment;

typedef EH_LIST(cli_experiment) cli_experiments;

/* dry_run.c: the inquiries are open. */
bool cli_dry_run(cli_call *call, cli_experiments experiments);

#endif
