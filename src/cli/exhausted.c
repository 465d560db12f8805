/* How the command ends when memory or threads run out. */
#include "cli/cli.h"
#include "files/leftovers.h"
#include "platform/pages.h"
#include "platform/threads.h"

#include <stdio.h>
#include <stdlib.h>

/* Other threads may be anywhere, so nothing is unwound; and only the first to come gets past the
 * leftovers. A rank speaks for itself, and its launcher then ends the others. */
static void give_up(const char *cause)
{
    eh_leftovers_remove();
    cli_clear_bar();
    fprintf(stderr,
            "evenhand: %s; try fewer --threads. What was saved with --out is whole, and --resume "
            "goes on from it\n",
            cause);
    _Exit(EH_FAILED);
}

/* Told of a failure, jansson would leave a key out, or blame the file that it reads. */
static void *allocate_for_json(size_t size)
{
    return eh_reallocate(NULL, size);
}

void cli_guard_memory(void)
{
    eh_when_exhausted(give_up);
    eh_reserve_stack();
    eh_catch_failed_teams();
    json_set_alloc_funcs(allocate_for_json, free);
}
