#include "platform/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

char *eh_find_program(eh_pool *pool, const char *name)
{
    const char *path = getenv("PATH"); /* NOLINT(concurrency-mt-unsafe) */

    while (path && *path) {
        size_t length = strcspn(path, ":");
        char *folder =
            eh_unless_exhausted(realpath(eh_format(pool, "%.*s", (int)length, path), NULL));
        char *program = folder ? eh_format(pool, "%s/%s", folder, name) : NULL;
        struct stat status;

        free(folder);
        if (program && stat(program, &status) == 0 && S_ISREG(status.st_mode) &&
            access(program, X_OK) == 0)
            return program;
        path += length + (path[length] == ':');
    }
    return NULL;
}

static char **environment_with(char *variable)
{
    size_t count = 0;

    while (environ[count])
        count++;

    char **all = eh_allocate(count + 2, sizeof *all);

    all[0] = variable;
    memcpy(all + 1, environ, count * sizeof *all);
    return all;
}

eh_process eh_process_start(char *const *arguments, char *variable, const char *folder,
                            unsigned seconds)
{
    char **environment = environment_with(variable);
    eh_process process = {.output = tmpfile(), .complaints = tmpfile()};
    int out = process.output ? fileno(process.output) : -1;
    int err = process.complaints ? fileno(process.complaints) : -1;

    process.id = out >= 0 && err >= 0 ? fork() : -1;
    process.cause = errno;
    if (process.id == 0) {
        alarm(seconds);
        if (chdir(folder) == 0 && dup2(out, STDOUT_FILENO) >= 0 && dup2(err, STDERR_FILENO) >= 0)
            execve(arguments[0], arguments, environment);
        _exit(127);
    }
    free(environment);
    return process;
}

static void read_and_close(FILE *stream, eh_text *text)
{
    char buffer[8192];

    if (!stream)
        return;
    if (fseek(stream, 0, SEEK_SET) == 0)
        while (!feof(stream) && !ferror(stream))
            eh_text_put(text, buffer, fread(buffer, 1, sizeof buffer, stream));
    fclose(stream);
}

bool eh_process_finish(eh_process *process, eh_text *output, eh_text *complaints)
{
    int status = -1;

    while (process->id > 0 && waitpid(process->id, &status, 0) < 0 && errno == EINTR)
        continue;
    read_and_close(process->output, output);
    read_and_close(process->complaints, complaints);
    if (process->id < 0)
        eh_text_add(complaints, "%s", strerror(process->cause));
    return status == 0;
}
