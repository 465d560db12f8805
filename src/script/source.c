#include "script/source.h"

#include "files/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

bool eh_names_a_file(const char *name)
{
    return strpbrk(name, "./");
}

bool eh_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');

    return dot && strcasecmp(dot, extension) == 0;
}

bool eh_fingerprint_file(const char *path, uint64_t *fingerprint, eh_error *error)
{
    struct stat status;

    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return EH_REFUSE(error, "%s: this is not an ordinary file", path);

    FILE *stream = eh_unless_exhausted(fopen(path, "rb"));

    if (!stream)
        return EH_REFUSE(error, "%s: cannot read it: %s", path, strerror(errno));
    *fingerprint = eh_hash_stream(*fingerprint, stream);

    int failure = ferror(stream) ? errno : 0;

    fclose(stream);
    return !failure || EH_REFUSE(error, "%s: cannot read it: %s", path, strerror(failure));
}

bool eh_add_source_file(eh_pool *pool, eh_game_package *package, const char *path, eh_error *error)
{
    eh_source_file file = {eh_copy(pool, path), 0};

    if (!eh_fingerprint_file(path, &file.fingerprint, error) ||
        !eh_fingerprint_file(path, &package->fingerprint, error))
        return false;
    EH_EACH (earlier, package->files)
        if (strcmp(earlier->path, path) == 0)
            return true;
    EH_PUSH(pool, package->files, file);
    return true;
}
