/* A vector kernel may meet a processor or a compiler that no test has, so it plays a few games
 * beside the plain loop before it is trusted. */
#ifndef EH_ENGINE_KERNEL_CHECK_H
#define EH_ENGINE_KERNEL_CHECK_H

#include "engine/kernel.h"

/* The kernel must accept the cell. The first cell of random players and the first of others decide
 * for the rest of the process. Any thread may call it. */
bool eh_kernel_is_sound(const eh_kernel *kernel, const eh_cell *cell);

/* Adds a note for the user on each level that has failed so far. */
void eh_add_kernel_notes(eh_pool *pool, eh_strings *notes);

#endif
