/* Checking kernels against the plain loop. */
#ifndef TESTS_SUPPORT_KERNELS_H
#define TESTS_SUPPORT_KERNELS_H

#include "engine/kernel.h"

/* Fails unless each kernel that takes the cell gives the plain loop's records of these games. */
void compare_kernels(const eh_cell *cell, uint64_t first, int count);

#endif
