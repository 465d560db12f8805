/* Starts MPI, checks that the launcher suits it, and shares out each node's cores. */
#include "mpi/world.h"

#include <mpi.h>
#include <omp.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

struct mpi_world world;

/* Where launchers tell a process how many were started, and which it is. One may run inside
 * another, so the innermost comes first. */
static const struct {
    const char *size, *rank;
} launchers[] = {{"OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_RANK"},
                 {"PMI_SIZE", "PMI_RANK"},
                 {"SLURM_STEP_NUM_TASKS", "SLURM_PROCID"}};

/* Under the launcher of another MPI, each process would play the whole study as a world of one. */
static bool check_launcher(eh_error *error)
{
    for (int i = 0; i < EH_COUNT(launchers) && world.size == 1; i++) {
        const char *size = getenv(launchers[i].size);
        const char *rank = getenv(launchers[i].rank);

        if (!size)
            continue;
        if (strcmp(size, "1") == 0)
            break;
        world.rank = rank && strcmp(rank, "0") != 0; /* so that only the first one speaks */
        return EH_REFUSE(error,
                         "%.20s processes were started (%s), but MPI did not connect them; use the "
                         "mpirun of the MPI that evenhand-mpi was built with, or srun --mpi=pmix",
                         size, launchers[i].size);
    }
    return true;
}

/* The most ranks that may run on any one of this rank's cores. */
static int count_sharers(void)
{
    MPI_Comm node = MPI_COMM_NULL;
    int sharers = 1;

    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
#ifdef CPU_SETSIZE
    int users[CPU_SETSIZE];
    cpu_set_t mine;
    bool known = sched_getaffinity(0, sizeof mine, &mine) == 0;

    for (size_t core = 0; core < CPU_SETSIZE; core++)
        users[core] = !known || CPU_ISSET(core, &mine);
    MPI_Allreduce(MPI_IN_PLACE, users, CPU_SETSIZE, MPI_INT, MPI_SUM, node);
    for (size_t core = 0; core < CPU_SETSIZE; core++)
        if (!known || CPU_ISSET(core, &mine))
            sharers = EH_MAX(sharers, users[core]);
#else
    MPI_Comm_size(node, &sharers);
#endif
    MPI_Comm_free(&node);
    return sharers;
}

bool mpi_start(eh_error *error)
{
    int level = 0;

    MPI_Init_thread(NULL, NULL, MPI_THREAD_SERIALIZED, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &world.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &world.size);

    int share = eh_core_count() / count_sharers();

    if (!getenv("OMP_NUM_THREADS"))
        omp_set_num_threads(EH_MAX(1, share));
    if (level < MPI_THREAD_SERIALIZED)
        return EH_FAIL(error, "this MPI does not allow threads; build evenhand-mpi with one that "
                              "has MPI_THREAD_SERIALIZED");
    return check_launcher(error);
}

void mpi_finish(void)
{
    MPI_Finalize();
}
