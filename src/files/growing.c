#include "files/growing.h"

#include "core/hash.h"
#include "files/leftovers.h"
#include "platform/claim.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { END_BYTES = 1 << 14, COPIED_BYTES = 1 << 16 };

/* False if the file is shorter than that. */
static bool fingerprint_ends(int descriptor, uint64_t bytes, uint64_t *fingerprint)
{
    char ends[2 * END_BYTES];
    size_t size = (size_t)EH_MIN(bytes, END_BYTES);

    if (pread(descriptor, ends, size, 0) != (ssize_t)size ||
        pread(descriptor, ends + size, size, (off_t)(bytes - size)) != (ssize_t)size)
        return false;
    *fingerprint = eh_hash_bytes(bytes, ends, 2 * size);
    return true;
}

static bool reaches(int descriptor, eh_mark mark)
{
    uint64_t fingerprint = 0;

    return !mark.bytes || (fingerprint_ends(descriptor, mark.bytes, &fingerprint) &&
                           fingerprint == mark.fingerprint);
}

static bool copy_start(int from, eh_file *file, uint64_t bytes)
{
    char piece[COPIED_BYTES];

    while (bytes) {
        ssize_t size = read(from, piece, (size_t)EH_MIN(bytes, sizeof piece));

        if (size <= 0 || fwrite(piece, 1, (size_t)size, file->stream) != (size_t)size)
            return false;
        bytes -= (uint64_t)size;
    }
    return true;
}

static bool refuse_missing(eh_file *file, eh_error *error)
{
    eh_file_discard(file);
    return EH_REFUSE(error,
                     "%s: this does not hold the rows of the games that were saved; name the file "
                     "that does, or resume without --records",
                     file->path);
}

/* The run before this one ended in order, so its draft became the file. */
static bool go_on_from_file(eh_file *file, eh_mark mark, eh_error *error)
{
    int old = open(file->target, O_RDONLY | O_CLOEXEC);
    bool found = old >= 0 && reaches(old, mark);
    bool opened =
        found ? (ftruncate(fileno(file->stream), 0) == 0 && copy_start(old, file, mark.bytes)) ||
                    eh_file_fail(file, error)
              : refuse_missing(file, error);

    if (old >= 0)
        close(old);
    return opened;
}

bool eh_growing_open(eh_pool *pool, const char *path, eh_mark from, eh_file *file, eh_error *error)
{
    struct stat status;

    if (!eh_file_open(pool, path, file, error))
        return false;
    if (!file->draft)
        return !from.bytes || refuse_missing(file, error);
    if (fstat(fileno(file->stream), &status) != 0)
        return eh_file_fail(file, error);
    eh_file_discard(file);

    const char *draft = eh_format(pool, "%s.unfinished", file->target);
    int descriptor = open(draft, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, status.st_mode & 0777);

    file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "r+");
    if (!file->stream || fstat(descriptor, &status) != 0)
        return eh_file_fail(file, error);
    if (!eh_claim(descriptor)) {
        eh_file_discard(file);
        return EH_REFUSE(error, "%s: another run is writing this; give --records another file",
                         path);
    }
    file->draft = draft;
    file->lasting = from.bytes && status.st_size;
    if (!file->lasting)
        eh_leftover_note(draft);
    if (!reaches(descriptor, from))
        return go_on_from_file(file, from, error);
    return (ftruncate(descriptor, (off_t)from.bytes) == 0 &&
            fseeko(file->stream, 0, SEEK_END) == 0) ||
           eh_file_fail(file, error);
}

bool eh_growing_mark(eh_file *file, eh_mark *mark, eh_error *error)
{
    int descriptor = fileno(file->stream);

    *mark = (eh_mark){0};
    if (!file->draft)
        return true;
    if (fflush(file->stream) != 0 || fsync(descriptor) != 0)
        return eh_file_fail(file, error);
    mark->bytes = (uint64_t)ftello(file->stream);
    file->lasting = true;
    eh_leftover_forget(file->draft);
    return fingerprint_ends(descriptor, mark->bytes, &mark->fingerprint) ||
           eh_file_fail(file, error);
}
