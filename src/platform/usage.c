#include "platform/usage.h"

#include <malloc.h>
#include <sys/resource.h>

size_t eh_peak_memory(void)
{
    struct rusage usage;

    return getrusage(RUSAGE_SELF, &usage) == 0 ? (size_t)usage.ru_maxrss * 1024 : 0;
}

void eh_return_memory(void)
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}
