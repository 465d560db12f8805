/* The only other program is gnuplot, which the worker runs. It gets a folder and the arguments,
 * each ended by a zero, and answers with three messages: its exit code, its output and its
 * complaints. */
#include "platform/process.h"

#include "wasm/host.h"

#include <string.h>

char *eh_find_program(eh_pool *pool, const char *name)
{
    return strcmp(name, "gnuplot") == 0 ? eh_copy(pool, name) : NULL;
}

/* NOLINTNEXTLINE(readability-non-const-parameter) */
eh_process eh_process_start(char *const *arguments, char *variable, const char *folder,
                            unsigned seconds)
{
    eh_text order = {0};

    (void)variable;
    (void)seconds;
    eh_text_put(&order, folder, strlen(folder) + 1);
    while (*++arguments)
        eh_text_put(&order, *arguments, strlen(*arguments) + 1);
    host_send(WASM_GNUPLOT, order.data, order.length);
    eh_text_free(&order);
    return (eh_process){0};
}

bool eh_process_finish(eh_process *process, eh_text *output, eh_text *complaints)
{
    eh_text status = {0};

    (void)process;
    while (!wasm_receive(WASM_GNUPLOT, &status))
        wasm_listen(true);
    wasm_receive(WASM_GNUPLOT, output);
    wasm_receive(WASM_GNUPLOT, complaints);

    bool done = strcmp(eh_text_string(&status), "0") == 0;

    eh_text_free(&status);
    return done;
}
