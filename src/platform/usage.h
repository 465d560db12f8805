/* The memory of the whole process. No result may depend on it. */
#ifndef EH_PLATFORM_USAGE_H
#define EH_PLATFORM_USAGE_H

#include <stddef.h>

/* The most bytes that it has had in memory at once; 0 if that is not known. */
size_t eh_peak_memory(void);

/* Hands freed memory back to the system. What one thread has freed serves no other until then. */
void eh_return_memory(void);

#endif
