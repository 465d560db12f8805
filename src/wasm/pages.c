/* WebAssembly has 4 GB of addresses, and a browser may charge for all that are taken. Few scripts
 * need a large block, so they are small until one does. */
#include "platform/pages.h"

#include "core/pool.h"
#include "wasm/host.h"

#include <stdlib.h>

static const size_t ample_bytes = (size_t)96 << 20;

static size_t taken;

static size_t backed(size_t size)
{
    return host_roomy() ? size : EH_MIN(size, EH_SURE_BYTES);
}

void *eh_pages_take(size_t size)
{
    taken += backed(size);
    /* On some processors a copy between blocks that are aligned differently is far slower. */
    return eh_required(aligned_alloc(64, backed(size)));
}

void eh_pages_reach_far(void)
{
    if (!host_roomy())
        host_outgrow();
}

void eh_pages_free(void *block, size_t size)
{
    taken -= backed(size);
    free(block);
}

bool eh_pages_are_scarce(void)
{
    return taken > ample_bytes;
}

void eh_reserve_stack(void)
{
}
