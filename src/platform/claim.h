/* Keeps other processes from an open file or folder, until it is closed or our process ends in any
 * way. Some network file systems have no locks, which is no reason not to play: there, every claim
 * succeeds. */
#ifndef EH_PLATFORM_CLAIM_H
#define EH_PLATFORM_CLAIM_H

#include <stdbool.h>

/* False if another process has it. */
bool eh_claim(int descriptor);
void eh_claim_when_free(int descriptor);

#endif
