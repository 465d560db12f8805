/* Real Open MPI jobs on this machine alone: shared memory between ranks, loopback to the launcher.
 */
#ifndef TESTS_MPI_MPIRUN_H
#define TESTS_MPI_MPIRUN_H

#include "support/command.h"

/* Open MPI never frees much of what it takes, so leaks are not looked for in the ranks. The
 * loopback is named in the environment, since the launcher of version 5 refuses it as a flag. */
#define MPIRUN                                                                                     \
    "ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 OMPI_MCA_oob_tcp_if_include=lo " MPIEXEC            \
    " --timeout 120 "                                                                              \
    "--allow-run-as-root --oversubscribe --bind-to none --host localhost:3 --mca pml ob1 "         \
    "--mca btl self,vader --mca odls_base_sigkill_timeout 0 "

static inline outcome on_three_ranks(const char *arguments)
{
    return shell(MPIRUN "-n 3 evenhand-mpi %s", arguments);
}

static inline json_t *result_on_three_ranks(const char *arguments)
{
    outcome ran = on_three_ranks(eh_format(test_pool, "%s --json", arguments));

    if (ran.status != 0)
        fail_msg("evenhand-mpi %s exited with %d: %s", arguments, ran.status, ran.err);
    return parse(ran.out);
}

#endif
