/* The ordinary program is one process. evenhand-mpi has mpi/ranks.c in place of this file. */
#include "cli/cli.h"

bool cli_start(eh_error *error)
{
    (void)error;
    return true;
}

bool cli_enlist(eh_study *study, eh_error *error)
{
    (void)study;
    (void)error;
    return true;
}

const cli_command *cli_extra_command(void)
{
    return NULL;
}

bool cli_follows(void)
{
    return false;
}

void cli_confide(const char *message)
{
    (void)message;
}

int cli_finish(int status)
{
    return status;
}
