/* Keeps a second run out of a folder. The system lifts a lock when its process ends in any way. */
#ifndef EH_FILES_LOCK_H
#define EH_FILES_LOCK_H

#include "core/pool.h"

/* Start one as {0}. */
typedef struct eh_lock {
    const char *path; /* NULL unless it is held */
    int descriptor;
} eh_lock;

/* Never waits. */
bool eh_lock_folder(eh_pool *pool, const char *folder, eh_lock *lock, eh_error *error);
void eh_unlock(eh_lock *lock);

#endif
