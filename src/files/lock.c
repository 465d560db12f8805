#include "files/lock.h"

#include "files/file.h"
#include "files/leftovers.h"
#include "platform/claim.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The last holder may have removed the file between our opening and our locking it. */
static bool is_gone(int descriptor, const char *path)
{
    struct stat ours;
    struct stat named;

    if (stat(path, &named) != 0)
        return errno == ENOENT;
    return fstat(descriptor, &ours) == 0 && ours.st_ino != named.st_ino;
}

bool eh_lock_folder(eh_pool *pool, const char *folder, eh_lock *lock, eh_error *error)
{
    const char *path = eh_path_in(pool, folder, ".evenhand-lock");

    for (;;) {
        int descriptor = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);

        if (descriptor < 0)
            return EH_FAIL(error, "%s: cannot write: %s", path, strerror(errno));

        bool ours = eh_claim(descriptor);

        if (ours && !is_gone(descriptor, path)) {
            *lock = (eh_lock){path, descriptor};
            eh_leftover_note(path);
            return true;
        }
        close(descriptor);
        if (!ours)
            return EH_REFUSE(error,
                             "%s: another run is using this folder; wait for it to end, or give "
                             "--out another folder",
                             folder);
    }
}

void eh_unlock(eh_lock *lock)
{
    if (!lock->path)
        return;
    eh_leftover_forget(lock->path);
    unlink(lock->path);
    close(lock->descriptor);
    *lock = (eh_lock){0};
}
