#include "platform/claim.h"

#include <errno.h>
#include <sys/file.h>

bool eh_claim(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void eh_claim_when_free(int descriptor)
{
    flock(descriptor, LOCK_EX);
}
