#include "platform/library.h"

#include "core/words.h"

#include <dlfcn.h>
#include <link.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* The system's loader crashes on a file that is cut short. Linkers write the table of sections
 * last. */
static bool is_whole_library(const char *path, eh_error *error)
{
    FILE *stream = eh_unless_exhausted(fopen(path, "rb"));
    ElfW(Ehdr) header;
    struct stat status;
    bool is_elf = stream && fread(&header, sizeof header, 1, stream) == 1 &&
                  memcmp(header.e_ident, ELFMAG, SELFMAG) == 0 &&
                  fstat(fileno(stream), &status) == 0;

    if (stream)
        fclose(stream);
    if (!is_elf || header.e_type != ET_DYN)
        return EH_REFUSE(error, "this is not a shared library; build it with cc -shared -fPIC");
    return header.e_shoff + (uint64_t)header.e_shnum * header.e_shentsize <=
               (uint64_t)status.st_size ||
           EH_REFUSE(error, "the file is cut short, or is for another processor; build it again");
}

void *eh_library_open(eh_pool *pool, const char *path, eh_error *error)
{
    if (!is_whole_library(path, error))
        return NULL;

    /* Without a slash, dlopen would search the system's folders. */
    const char *located = strchr(path, '/') ? path : eh_format(pool, "./%s", path);
    void *library = dlopen(located, RTLD_NOW | RTLD_LOCAL);

    if (library)
        return library;

    const char *cause = dlerror();
    const char *prefix = eh_format(pool, "%s: ", located);

    eh_error_set(error, EH_BAD_INPUT, "cannot load it: %s%s",
                 cause + (eh_starts_with(cause, prefix) ? strlen(prefix) : 0),
                 strstr(cause, "symbol: eh_") ? "; this Evenhand has no such public function"
                 : strstr(cause, "symbol: ")  ? "; link the file or library that defines it"
                                              : "");
    return NULL;
}

const void *eh_library_symbol(void *library, const char *name)
{
    return dlsym(library, name);
}
