/* WebAssembly cannot make memory read-only. */
#include "platform/guard.h"

size_t eh_guard_page_size(void)
{
    return 0;
}

eh_guard *eh_guard_new(void *block, size_t size, eh_guard_call *call, void *data)
{
    (void)block, (void)size, (void)call, (void)data;
    return NULL;
}

void eh_guard_free(eh_guard *guard)
{
    (void)guard;
}
