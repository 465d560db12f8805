#include "files/file.h"

#include "core/hash.h"
#include "core/number.h"
#include "files/leftovers.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool eh_file_fail(eh_file *file, eh_error *error)
{
    int cause = errno;

    eh_file_discard(file);
    return EH_FAIL(error, "%s: cannot write: %s", file->path, strerror(cause));
}

static bool is_standard_output(const struct stat *status)
{
    struct stat output;

    return fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == status->st_dev &&
           output.st_ino == status->st_ino;
}

static int open_draft(eh_pool *pool, eh_file *file, const struct stat *old)
{
    /* Through a link, it is the linked file that is replaced. */
    char *resolved = eh_unless_exhausted(realpath(file->path, NULL));
    int descriptor = -1;

    file->target = eh_copy(pool, resolved ? resolved : file->path);
    free(resolved);
    if (old && access(file->target, W_OK) != 0)
        return -1;
    for (int attempt = 0; descriptor < 0 && (!attempt || errno == EEXIST); attempt++) {
        const char *draft = eh_format(pool, "%s.draft%d", file->target, attempt);

        descriptor =
            open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? old->st_mode & 0777 : 0666);
        file->draft = descriptor < 0 ? NULL : draft;
    }
    if (file->draft)
        eh_leftover_note(file->draft);
    return descriptor;
}

bool eh_file_open(eh_pool *pool, const char *path, eh_file *file, eh_error *error)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    int descriptor = -1;

    *file = (eh_file){.path = path};
    if (exists && is_standard_output(&status))
        descriptor = dup(STDOUT_FILENO);
    else if (exists && !S_ISREG(status.st_mode))
        descriptor = open(path, O_WRONLY | O_CLOEXEC);
    else
        descriptor = open_draft(pool, file, exists ? &status : NULL);
    file->stream = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    return file->stream || eh_file_fail(file, error);
}

bool eh_file_write(eh_file *file, const eh_text *text, eh_error *error)
{
    return fwrite(eh_text_string(text), 1, text->length, file->stream) == text->length ||
           eh_file_fail(file, error);
}

void eh_text_spill(eh_text *text, FILE *stream)
{
    if (!ferror(stream))
        fwrite(eh_text_string(text), 1, text->length, stream);
    eh_text_clear(text);
}

bool eh_file_commit(eh_file *file, eh_error *error)
{
    if (ferror(file->stream) || fflush(file->stream) != 0 ||
        (file->draft && fsync(fileno(file->stream)) != 0))
        return eh_file_fail(file, error);

    bool closed = fclose(file->stream) == 0;

    file->stream = NULL;
    if (!closed || (file->draft && rename(file->draft, file->target) != 0))
        return eh_file_fail(file, error);
    eh_leftover_forget(file->draft);
    file->draft = NULL;
    return true;
}

void eh_file_discard(eh_file *file)
{
    if (file->stream)
        fclose(file->stream);
    eh_leftover_forget(file->draft);
    if (file->draft && !file->lasting)
        unlink(file->draft);
    file->stream = NULL;
    file->draft = NULL;
}

bool eh_read_file(const char *path, size_t most, eh_text *bytes, eh_error *error)
{
    FILE *stream = eh_unless_exhausted(fopen(path, "rb"));
    char buffer[1 << 14];
    eh_pool pool = {0};

    if (!stream)
        return EH_REFUSE(error, "%s: cannot read: %s", path, strerror(errno));
    while (bytes->length <= most && !feof(stream) && !ferror(stream))
        eh_text_put(bytes, buffer, fread(buffer, 1, sizeof buffer, stream));

    int cause = errno;
    bool failed = ferror(stream);

    fclose(stream);
    if (failed)
        return EH_REFUSE(error, "%s: cannot read: %s", path, strerror(cause));
    if (bytes->length > most)
        eh_error_set(error, EH_BAD_INPUT, "%s: the file is larger than the limit of %s bytes", path,
                     eh_grouped(&pool, most));
    eh_pool_free(&pool);
    return bytes->length <= most;
}

bool eh_write_file(const char *path, const eh_text *text, eh_error *error)
{
    eh_pool pool = {0};
    eh_file file;
    bool written = eh_file_open(&pool, path, &file, error) && eh_file_write(&file, text, error) &&
                   eh_file_commit(&file, error);

    eh_pool_free(&pool);
    return written;
}

char *eh_path_in(eh_pool *pool, const char *folder, const char *name)
{
    bool joined = !folder[0] || folder[strlen(folder) - 1] == '/';

    return eh_format(pool, "%s%s%s", folder, joined ? "" : "/", name);
}

static bool is_folder(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool eh_make_folders(eh_pool *pool, const char *path)
{
    for (const char *end = path; *end;) {
        end += strspn(end, "/");
        end += strcspn(end, "/");

        const char *step = eh_format(pool, "%.*s", (int)(end - path), path);

        if (!is_folder(step) && mkdir(step, 0777) != 0 && (errno != EEXIST || !is_folder(step)))
            return false;
    }
    return true;
}

uint64_t eh_hash_stream(uint64_t hash, FILE *stream)
{
    unsigned char bytes[1 << 14];

    while (!feof(stream) && !ferror(stream))
        for (size_t i = 0, count = fread(bytes, 1, sizeof bytes, stream); i < count; i++)
            hash = eh_hash(hash, bytes[i]);
    return hash;
}

bool eh_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;

    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
